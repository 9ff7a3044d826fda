//! How many event streams may be open.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::web::Data;

use super::Rates;
use crate::refusal::{Code, Detail, Refusal};
use crate::service::unavailable;
use crate::text::phrase;

const FOR_SERVER: usize = 20_000;
const FOR_CLIENT: usize = 256;

#[derive(Default)]
pub(super) struct Streams(Mutex<Open>);

#[derive(Default)]
struct Open {
    all: usize,
    by_client: HashMap<IpAddr, usize>,
}

impl Streams {
    fn open(&self) -> MutexGuard<'_, Open> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Counts one stream for as long as it is kept.
pub struct StreamPlace {
    rates: Data<Rates>,
    client: Option<IpAddr>,
}

impl StreamPlace {
    pub fn take(request: &HttpRequest) -> Result<Self, Refusal> {
        let rates = request.app_data::<Data<Rates>>().ok_or_else(|| unavailable("the rates are missing"))?;
        let (client, mut open) = (rates.limited_client(request), rates.streams.open());
        let wait = Detail::RetryAfter(Duration::from_secs(30));
        if open.all >= FOR_SERVER {
            return Err(Code::Unavailable.because(phrase!("server-unavailable")).with(wait));
        }
        if let Some(count) = client.map(|client| open.by_client.entry(client).or_default()) {
            if *count >= FOR_CLIENT {
                return Err(Code::RateLimited.because(phrase!("rate-streams", most = FOR_CLIENT)).with(wait));
            }
            *count += 1;
        }
        open.all += 1;
        Ok(Self { rates: rates.clone(), client })
    }
}

impl Drop for StreamPlace {
    fn drop(&mut self) {
        let mut open = self.rates.streams.open();
        open.all -= 1;
        if let Some(client) = self.client
            && let Some(count @ 2..) = open.by_client.remove(&client)
        {
            open.by_client.insert(client, count - 1);
        }
    }
}
