use std::io::{BufRead, BufReader, Lines, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

use super::Server;

/// An open event stream.
pub struct Events {
    pub status: u16,
    lines: Lines<BufReader<TcpStream>>,
}

impl Events {
    pub fn open(server: &Server, token: &str) -> Self {
        Self::at(server, &format!("/games/{token}"))
    }

    pub fn at(server: &Server, path: &str) -> Self {
        let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(format!("GET /api/v1{path}/events HTTP/1.1\r\nHost: x\r\n\r\n").as_bytes()).unwrap();
        let mut lines = BufReader::new(stream).lines();
        Self { status: lines.next().unwrap().unwrap().split(' ').nth(1).unwrap().parse().unwrap(), lines }
    }

    /// The next event's data, or `None` at the end of the stream.
    pub fn next(&mut self) -> Option<Value> {
        // Each event is one chunk, and a chunk of size 0 is the last.
        let mut lines = self.lines.by_ref().map(Result::unwrap).take_while(|line| line != "0");
        lines.find_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok())
    }
}
