//! How many connections a client may hold.

use std::any::Any;
use std::io::ErrorKind;
use std::net::Shutdown;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Extensions;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;

use super::http::Proxies;
use crate::app::limits::{Client, Slots};
use crate::app::shared::work::HangUp;

const CONNECTIONS_FOR_CLIENT: usize = 512;

pub struct Connections {
    is_limited: bool,
    proxies: Proxies,
    open: Arc<Slots>,
}

impl Connections {
    pub fn new(is_limited: bool, proxies: Proxies) -> Self {
        Self { is_limited, proxies, open: Arc::default() }
    }

    pub fn count(&self) -> usize {
        self.open.count()
    }

    /// Closes a new connection at once if its client holds too many, so that slow and idle ones cannot use them all up.
    pub fn admit(&self, connection: &dyn Any, kept: &mut Extensions) {
        let Some(stream) = connection.downcast_ref::<TcpStream>() else { return };
        let socket = SockRef::from(stream);
        // These find a peer that has vanished, and drop the answer of one that has read nothing for half a minute.
        let _ = socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(Duration::from_secs(60)));
        #[cfg(target_os = "linux")]
        let _ = socket.set_tcp_user_timeout(Some(Duration::from_secs(30)));
        // A proxy speaks for many clients, so it has no limit.
        let limited = stream.peer_addr().ok().filter(|peer| self.is_limited && !self.proxies.trusts(peer.ip()));
        match self.open.take(limited.map(|peer| Client::at(peer.ip())), CONNECTIONS_FOR_CLIENT, usize::MAX) {
            Ok(slot) => {
                kept.insert(slot);
                // actix-web tells a handler nothing of its connection, so this keeps a second handle on it.
                if let Ok(handle) = socket.try_clone() {
                    kept.insert(hang_up(handle.into()));
                }
            }
            Err(_) => {
                let _ = socket.shutdown(Shutdown::Both);
            }
        }
    }
}

/// It is also true of a client that has only finished sending, and still listens.
fn hang_up(stream: std::net::TcpStream) -> HangUp {
    Arc::new(move || {
        stream.peek(&mut [0]).map_or_else(|error| error.kind() != ErrorKind::WouldBlock, |bytes| bytes == 0)
    })
}
