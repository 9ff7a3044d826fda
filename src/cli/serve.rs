//! `penpawn serve`: starting everything, and stopping it in order.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use actix_web::HttpServer;
use actix_web::web::Data;
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use url::Url;

use super::settings::Settings;
use crate::http::{self, Rates};
use crate::links::Links;
use crate::mail::Transport;
use crate::outbox::{self, Caps, Courier};
use crate::service::Service;
use crate::store::Store;
use crate::{inbox, jobs};

/// Seconds that requests under way get to finish. With the outbox's three, it fits Docker's ten.
const GRACE: u64 = 5;

pub fn run(settings: Settings) -> Result<(), String> {
    start_logging(&settings);
    let system = actix_web::rt::System::new();
    system.block_on(serve(settings))
}

fn start_logging(settings: &Settings) {
    // Only our own lines: libraries quote paths and addresses in theirs.
    let ours = Targets::new().with_target("penpawn", settings.log_level).with_default(LevelFilter::OFF);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines =
        if settings.logs_json { lines.json().flatten_event(true).with_span_list(false).boxed() } else { lines.boxed() };
    tracing_subscriber::registry().with(lines).with(ours).init();
}

async fn serve(settings: Settings) -> Result<(), String> {
    let stop_signal = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let cannot_listen = |error| format!("PENPAWN_LISTEN (--listen): cannot listen on {}: {error}", settings.listen);
    let listener = TcpListener::bind(settings.listen).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let public_url = settings.public_url.map_or_else(|| own_url(address), Ok)?;

    let (store, signer) = Store::open(&settings.database, settings.secret.as_deref()).await.map_err(|error| {
        format!(
            "cannot open the database {} (PENPAWN_DATA, PENPAWN_DATABASE_URL): {error}",
            settings.database.display()
        )
    })?;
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

    let keys = Data::new(settings.keys);
    let (shared, rates) = (Data::from(service.clone()), Data::new(Rates::new(settings.rate_limits)));
    let followers = service.followers.clone();
    let server = HttpServer::new(move || http::app(shared.clone(), rates.clone(), keys.clone()))
        .tcp_nodelay(true)
        .shutdown_signal(async move {
            stop_signal.await;
            followers.dismiss();
        })
        .shutdown_timeout(GRACE)
        .listen(listener)
        .map_err(cannot_listen)?;
    let caps = (sends_mail && settings.rate_limits).then(|| Caps::new(settings.unconfirmed_mail_cap));
    let courier = Courier { service: service.clone(), transport: settings.transport, from: settings.mail_from, caps };
    let (stop_outbox, stopped) = oneshot::channel();
    let outbox = tokio::spawn(outbox::run(courier, stopped));
    let mut jobs = JoinSet::new();
    jobs.spawn(jobs::run(service.clone()));
    if let Some(mailbox) = settings.imap {
        jobs.spawn(inbox::imap::run(service.clone(), mailbox));
    }

    tracing::info!(listen = %address, database = %settings.database.display(), "Penpawn is ready at {}", service.links.base());
    let served = server.run().await;
    jobs.shutdown().await;
    drop(stop_outbox);
    if let Err(error) = outbox.await {
        tracing::error!(%error, "the outbox did not stop cleanly");
    }
    service.store.close().await;
    tracing::info!("stopped");
    served.map_err(|error| format!("the server failed: {error}"))
}

fn own_url(address: SocketAddr) -> Result<Url, String> {
    let host =
        if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { address.to_string() };
    Url::parse(&format!("http://{host}"))
        .map_err(|_| format!("PENPAWN_PUBLIC_URL (--public-url) is needed with {address}"))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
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
