//! How many connections and event streams may be open.

use std::any::Any;
use std::collections::HashMap;
use std::net::{IpAddr, Shutdown};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::dev::Extensions;
use actix_web::web::Data;
use socket2::SockRef;
use tokio::net::TcpStream;

use super::Rates;
use crate::app::unavailable;
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::text::phrase;

const STREAMS_FOR_SERVER: usize = 20_000;
const STREAMS_FOR_CLIENT: usize = 256;
const CONNECTIONS_FOR_CLIENT: usize = 512;

#[derive(Default)]
pub struct Slots(Mutex<Taken>);

#[derive(Default)]
struct Taken {
    all: usize,
    by_client: HashMap<IpAddr, usize>,
}

/// Who has all the places that they may.
enum Full {
    Server,
    Client,
}

/// Counts for as long as it is kept.
pub struct Slot {
    slots: Arc<Slots>,
    client: Option<IpAddr>,
}

impl Slots {
    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count(&self) -> usize {
        self.taken().all
    }

    fn take(self: &Arc<Self>, client: Option<IpAddr>, for_client: usize, for_server: usize) -> Result<Slot, Full> {
        let mut taken = self.taken();
        if taken.all >= for_server {
            return Err(Full::Server);
        }
        if let Some(count) = client.map(|client| taken.by_client.entry(client).or_default()) {
            if *count >= for_client {
                return Err(Full::Client);
            }
            *count += 1;
        }
        taken.all += 1;
        Ok(Slot { slots: self.clone(), client })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.slots.taken();
        taken.all -= 1;
        if let Some(client) = self.client
            && let Some(count @ 2..) = taken.by_client.remove(&client)
        {
            taken.by_client.insert(client, count - 1);
        }
    }
}

impl Slot {
    pub fn for_stream(request: &HttpRequest) -> Result<Self, Refusal> {
        let rates = request.app_data::<Data<Rates>>().ok_or_else(|| unavailable("the rates are missing"))?;
        let wait = Detail::RetryAfter(Duration::from_secs(30));
        let place = rates.streams.take(rates.limited_client(request), STREAMS_FOR_CLIENT, STREAMS_FOR_SERVER);
        place.map_err(|full| match full {
            Full::Server => Code::Unavailable.because(phrase!("server-unavailable")).with(wait),
            Full::Client => Code::RateLimited.because(phrase!("rate-streams", most = STREAMS_FOR_CLIENT)).with(wait),
        })
    }
}

/// Closes a new connection at once if its client holds too many, so that slow and idle ones cannot use them all up.
pub fn admit(rates: &Rates, connection: &dyn Any, kept: &mut Extensions) {
    let Some(stream) = connection.downcast_ref::<TcpStream>() else { return };
    let socket = SockRef::from(stream);
    let client = stream.peer_addr().ok().and_then(|peer| rates.limited_peer(peer.ip()));
    // Finds peers that have vanished, and those that have stopped reading.
    let _ = socket.set_tcp_keepalive(&socket2::TcpKeepalive::new().with_time(Duration::from_secs(60)));
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_user_timeout(Some(Duration::from_secs(120)));
    match rates.connections.take(client, CONNECTIONS_FOR_CLIENT, usize::MAX) {
        Ok(place) => drop(kept.insert(place)),
        Err(_) => drop(socket.shutdown(Shutdown::Both)),
    }
}
