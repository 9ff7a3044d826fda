//! The server: starting the HTTP application and the background tasks, and stopping them in order.

mod api;
mod connections;
pub mod doctor;
mod health;
mod http;
mod metrics;
mod pages;
mod request_log;
mod settings;
mod site;
mod tasks;
#[cfg(test)]
mod tests;

use crate::app::site::health::Doctor;
use crate::app::site::restore;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::HttpServer;
use actix_web::web::Data;
use connections::Connections;
pub use http::Proxies;
use http::SetupWarnings;
use metrics::Metrics;
pub use settings::Settings;
use site::Site;
use tasks::Tasks;
use tokio::sync::oneshot;

use crate::app::games::live;
use crate::app::{App, AppConfig, TimeSource, jobs};
use crate::engine::tablebase::Tablebase;
use crate::notify::calls::{CallMaker, PushKey};
use crate::notify::email::{Transport, imap};
use crate::notify::queue::Sender;
use crate::notify::{calls, queue};
use crate::store::Access;

/// Seconds that requests under way get to finish. With the outbox's three, it fits Docker's ten.
const GRACE: u64 = 5;

/// Serves until `stop` completes. If a background task ends before that, it stops too, and gives an error.
pub async fn run(settings: Settings, time: TimeSource, stop: impl Future<Output = ()>) -> Result<(), String> {
    log_settings(&settings);
    let cannot_listen = |error| format!("PENPAWN_LISTEN (--listen): cannot listen on {}: {error}", settings.listen);
    let listener = TcpListener::bind(settings.listen).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    if settings.engines.are_named {
        settings.engines.check().map_err(|why| format!("PENPAWN_ENGINES (--engines): {why}"))?;
    }
    let tablebase = settings.syzygy.as_deref().map(Tablebase::open).transpose();
    let tablebase = tablebase.map_err(|why| format!("PENPAWN_SYZYGY (--syzygy): {why}"))?.map(Arc::new);
    let (store, signer) = settings.open_store(Access::Serve).await?;
    let push_key = if settings.outbound.push.is_on() {
        PushKey::load(&store).await.inspect_err(|error| tracing::error!(error, "Web Push has no key, and is off")).ok()
    } else {
        None
    };
    let config = AppConfig {
        tablebase,
        push_key: push_key.as_ref().map(PushKey::public),
        ..settings.app_config(signer, address, time)?
    };
    let app = App::start(store.clone(), config).await;
    let app = Arc::new(app.map_err(|error| format!("cannot read the database: {error}"))?);
    if let Some(oauth) = &settings.oauth {
        oauth.keep_tokens_in(store.clone());
    }
    if restore::repeat_erasures(&app).await.is_err() {
        return Err(
            "what was erased has come back with a backup, and could not be erased again. The log says why".into()
        );
    }
    // A full disk must not keep games from being read.
    if let Err(error) = queue::take_over(&store, app.sends_mail).await {
        tracing::error!(%error, "the outbox could not be tidied");
    }

    let mut tasks = Tasks::default();
    let connections = Arc::new(Connections::new(settings.rate_limits, settings.proxies.clone()));
    let metrics = settings
        .metrics_listen
        .map(|_| Data::new(Metrics::new(app.clone(), connections.clone(), settings.backups.clone())));
    if let Some((address, metrics)) = settings.metrics_listen.zip(metrics.clone()) {
        let (server, address) = Metrics::serve(metrics, address).map_err(|error| {
            format!("PENPAWN_METRICS_LISTEN (--metrics-listen): cannot listen on {address}: {error}")
        })?;
        tracing::info!("metrics are at http://{address}/metrics");
        tasks.spawn("metrics", async move {
            if let Err(error) = server.await {
                tracing::error!(%error, "the metrics server failed");
            }
        });
    }
    let warnings =
        SetupWarnings::new(settings.proxies.clone(), settings.public_url.is_none().then(|| app.links.base()));
    let doctor = doctor_for(Settings { listen: address, ..settings.clone() });
    let site =
        Site { app: Data::from(app.clone()), proxies: settings.proxies, warnings: Arc::new(warnings), metrics, doctor };
    let server = HttpServer::new(move || site::application(site.clone()))
        .on_connect(move |connection, kept| connections.admit(connection, kept))
        .tcp_nodelay(true)
        .disable_signals()
        .shutdown_timeout(GRACE)
        .listen(listener)
        .map_err(cannot_listen)?;

    let sender = Sender::new(app.clone(), store.clone(), settings.transport, settings.mail_from);
    let (stop_outbox, outbox_stopped) = oneshot::channel();
    let outbox = tasks.spawn("outbox", queue::run(sender, outbox_stopped));
    tasks.spawn("calls", calls::run(CallMaker::new(app.clone(), store.clone(), push_key), settings.rate_limits));
    tasks.spawn("database writer", store.writer_ended());
    for (name, job) in jobs::all(&app) {
        tasks.spawn(name, job);
    }
    if let Some(schedule) = settings.backups {
        tasks.spawn("backups", schedule.run(settings.database.clone()));
    }
    if let Some(mailbox) = settings.imap {
        tasks.spawn("IMAP", imap::run(app.clone(), mailbox));
    }

    tracing::info!(listen = %address, database = %settings.database, "Penpawn is ready at {}", app.links.base());
    let mut server = server.run();
    let outcome = tokio::select! {
        () = stop => Ok(()),
        why = tasks.first_to_end() => Err(why),
        served = &mut server => return served.map_err(|error| format!("the server failed: {error}")),
    };
    if let Err(why) = &outcome {
        tracing::error!("{why}; stopping");
    }
    live::close_all(&app);
    let ((), served) = tokio::join!(server.handle().stop(true), server);
    drop(stop_outbox);
    // The outbox goes first, since its locks on PostgreSQL belong to a session that another task keeps.
    tasks.wait_for(outbox).await;
    tasks.shut_down().await;
    store.close().await;
    tracing::info!("stopped");
    outcome.and(served.map_err(|error| format!("the server failed: {error}")))
}

fn doctor_for(settings: Settings) -> Data<Doctor> {
    let settings = Arc::new(settings);
    let doctor: Arc<Doctor> = Arc::new(move |app| {
        let settings = settings.clone();
        Box::pin(async move { doctor::examine(&settings, doctor::Database::Open(app)).await })
    });
    Data::from(doctor)
}

fn log_settings(settings: &Settings) {
    let access = if settings.keys.creation.is_some() {
        "this server is private: a new game needs its key"
    } else {
        "this server is public: anybody can start a game"
    };
    match &settings.transport {
        Transport::Smtp(relay) => {
            tracing::info!("{access}; mail goes through {}:{}", relay.endpoint.host, relay.endpoint.port);
        }
        Transport::Files(folder) => tracing::warn!(
            "{access}; no mail is sent, because PENPAWN_SMTP_URL is not set. It is written to {}, and `penpawn mail show` prints the latest",
            folder.0.display()
        ),
    }
    settings.log_warnings();
    if matches!(settings.transport, Transport::Smtp(_))
        && settings.public_url.as_ref().is_some_and(doctor::reach::is_loopback)
    {
        tracing::warn!("PENPAWN_PUBLIC_URL is a loopback address, so the links in mail work only on this machine");
    }
    if settings.replies.is_some()
        && settings.imap.is_none()
        && settings.keys.inbound.is_none()
        && settings.keys.mailgun.is_none()
    {
        tracing::warn!(
            "replies are invited but not read: set PENPAWN_IMAP_URL, PENPAWN_INBOUND_SECRET or PENPAWN_MAILGUN_SIGNING_KEY"
        );
    }
}
