//! Trying the site's address before there is a server.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use url::Url;
use uuid::Uuid;

use crate::server::doctor::reach::fetch;

/// Finds out whether a URL leads to whatever listens on an address. If nothing does yet, this does for a moment.
pub fn leads_here(url: &Url, listen: SocketAddr) -> Result<(), String> {
    let page = format!("{}/healthz", url.as_str().trim_end_matches('/'));
    let (listener, wanted) = match TcpListener::bind(listen) {
        Ok(listener) => (Some(listener), Uuid::new_v4().to_string()),
        Err(error) if error.kind() == ErrorKind::AddrInUse => (None, "ok\n".into()),
        Err(error) => return Err(format!("nothing can listen on {listen}: {error}")),
    };
    listener.iter().try_for_each(|listener| listener.set_nonblocking(true)).map_err(|error| error.to_string())?;
    let fetching = std::thread::spawn(move || fetch(&page));
    while !fetching.is_finished() {
        match listener.as_ref().map(TcpListener::accept) {
            Some(Ok((stream, _))) => drop(answer(&stream, &wanted)),
            _ => std::thread::sleep(Duration::from_millis(20)),
        }
    }
    let text = fetching.join().map_err(|_| "it could not be fetched")??;
    (text == wanted).then_some(()).ok_or("something else answers there".into())
}

fn answer(mut stream: &TcpStream, text: &str) -> std::io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_read_timeout(Some(Duration::from_secs(2)))?;
    BufReader::new(stream).lines().map_while(Result::ok).take(100).find(String::is_empty);
    write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{text}", text.len())
}
