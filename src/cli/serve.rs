//! `penpawn serve`: starting everything, and stopping it in order.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::HttpServer;
use actix_web::web::Data;
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use super::settings::Settings;
use super::{admin, logging};
use crate::access::links::Links;
use crate::app::{Service, jobs};
use crate::notify::email::{Transport, imap};
use crate::notify::queue::{self, Caps, Sender};
use crate::server;
use crate::server::http::{self, Rates};
use crate::server::metrics::Metrics;
use crate::store::{Access, Store};

/// Seconds that requests under way get to finish. With the outbox's three, it fits Docker's ten.
const GRACE: u64 = 5;

pub fn run(settings: Settings) -> Result<(), String> {
    logging::start(settings.log_level, settings.logs_json);
    // Every event stream is an open file, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(65_536) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    let system = actix_web::rt::System::new();
    system.block_on(serve(settings))
}

async fn serve(settings: Settings) -> Result<(), String> {
    let stop_signal = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let cannot_listen = |error| format!("PENPAWN_LISTEN (--listen): cannot listen on {}: {error}", settings.listen);
    let listener = TcpListener::bind(settings.listen).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let public_url = settings.public_url_at(address)?;

    let opened = Store::open(&settings.database, Access::Serve, settings.secret.as_deref()).await;
    let (store, signer) = opened.map_err(|error| admin::cannot_open(&settings.database, error))?;
    let mut links = Links::new(signer, &public_url);
    links.replies = settings.replies;
    let sends_mail = matches!(settings.transport, Transport::Smtp(_));
    let service = Service::start(store, links, sends_mail, Box::new(jiff::Timestamp::now));
    let service = Arc::new(service.await.map_err(|error| format!("cannot read the database: {error}"))?);
    match &settings.transport {
        Transport::Smtp(relay) => tracing::info!("mail goes through {}:{}", relay.endpoint.host, relay.endpoint.port),
        Transport::Files(folder) => tracing::warn!(
            "no mail is sent, because PENPAWN_SMTP_URL is not set. It is written to {}, and `penpawn mail show` prints the latest",
            folder.0.display()
        ),
    }

    if service.links.replies.is_some() && settings.imap.is_none() && settings.keys.inbound.is_none() {
        tracing::warn!("replies are invited but not read: set PENPAWN_IMAP_URL or PENPAWN_INBOUND_SECRET");
    }

    // A full disk must not keep games from being read.
    if let Err(error) = queue::take_over(&service).await {
        tracing::error!(%error, "the outbox could not be tidied");
    }

    let keys = Data::new(settings.keys);
    let shared = Data::from(service.clone());
    let rates = Data::new(Rates::new(settings.rate_limits, settings.proxies));
    let subscribers = service.subscribers.clone();
    let mut jobs = JoinSet::new();
    let metrics = settings.metrics_listen.map(|_| Data::new(Metrics::new(shared.clone(), rates.clone())));
    if let Some((address, metrics)) = settings.metrics_listen.zip(metrics.clone()) {
        let (server, address) = Metrics::serve(metrics, address).map_err(|error| {
            format!("PENPAWN_METRICS_LISTEN (--metrics-listen): cannot listen on {address}: {error}")
        })?;
        tracing::info!("metrics are at http://{address}/metrics");
        jobs.spawn(async move { drop(server.await) });
    }
    let connection_rates = rates.clone();
    let server = HttpServer::new(move || server::app(shared.clone(), rates.clone(), keys.clone(), metrics.clone()))
        .on_connect(move |connection, kept| http::admit(&connection_rates, connection, kept))
        .tcp_nodelay(true)
        .shutdown_signal(async move {
            stop_signal.await;
            subscribers.close();
        })
        .shutdown_timeout(GRACE)
        .listen(listener)
        .map_err(cannot_listen)?;
    let caps = (sends_mail && settings.rate_limits).then(|| Caps::new(settings.unconfirmed_mail_cap));
    let sender = Sender { service: service.clone(), transport: settings.transport, from: settings.mail_from, caps };
    let (stop_outbox, stopped) = oneshot::channel();
    let outbox = tokio::spawn(queue::run(sender, stopped));
    jobs.spawn(jobs::run(service.clone()));
    if let Some(mailbox) = settings.imap {
        jobs.spawn(imap::run(service.clone(), mailbox));
    }

    tracing::info!(listen = %address, database = %settings.database, "Penpawn is ready at {}", service.links.base());
    let served = server.run().await;
    drop(stop_outbox);
    if let Err(error) = outbox.await {
        tracing::error!(%error, "the outbox did not stop cleanly");
    }
    // After the outbox, whose claims end with them.
    jobs.shutdown().await;
    service.store.close().await;
    tracing::info!("stopped");
    served.map_err(|error| format!("the server failed: {error}"))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
