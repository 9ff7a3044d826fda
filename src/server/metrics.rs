//! Figures for Prometheus, on a port of their own. No label comes from a request's text.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::http::{Method, StatusCode};
use actix_web::web::{self, Data};
use actix_web::{HttpResponse, HttpServer};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::Connections;
use crate::app::App;
use crate::app::site::health;
use crate::app::site::health::Figures;
use crate::store::schedule::Schedule;

type Labels<const N: usize> = [(&'static str, String); N];

pub struct Metrics {
    app: Arc<App>,
    connections: Arc<Connections>,
    backups: Option<Schedule>,
    requests: Family<Labels<3>, Counter>,
    durations: Family<Labels<1>, Histogram, fn() -> Histogram>,
}

impl Metrics {
    pub fn new(app: Arc<App>, connections: Arc<Connections>, backups: Option<Schedule>) -> Self {
        let durations =
            Family::new_with_constructor((|| Histogram::new(exponential_buckets(0.001, 4.0, 8))) as fn() -> _);
        Self { app, connections, backups, requests: Family::default(), durations }
    }

    /// Gives the server to run, and the address that it has bound.
    pub fn serve(metrics: Data<Self>, address: SocketAddr) -> std::io::Result<(Server, SocketAddr)> {
        let listener = TcpListener::bind(address)?;
        let address = listener.local_addr()?;
        let app = move || actix_web::App::new().app_data(metrics.clone()).route("/metrics", web::get().to(report));
        Ok((HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run(), address))
    }

    pub(super) fn count(&self, method: &Method, route: &str, status: StatusCode, took: Duration) {
        // A client can make up any method.
        let method = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]
            .into_iter()
            .find(|known| method == known)
            .unwrap_or("other");
        self.requests
            .get_or_create(&[("method", method.into()), ("route", route.into()), ("status", status.as_str().into())])
            .inc();
        self.durations.get_or_create(&[("route", route.into())]).observe(took.as_secs_f64());
    }
}

async fn report(metrics: Data<Metrics>) -> HttpResponse {
    let mut registry = Registry::with_prefix("penpawn");
    let app = &metrics.app;
    registry.register("requests", "Requests answered", metrics.requests.clone());
    registry.register("request_seconds", "Time until an answer began", metrics.durations.clone());
    let now = app.now().as_millisecond();
    let Figures { backlog, is_writing, event_streams } = health::figures(app).await;
    let gauges = [
        ("connections", "Open connections", Some(metrics.connections.count() as i64)),
        ("event_streams", "Open event streams", Some(event_streams as i64)),
        ("database_readable", "1 if the database answers", Some(backlog.is_some().into())),
        ("database_writable", "1 if the latest write worked", Some(is_writing.into())),
        ("outbox_depth", "Mail that is queued, also for a digest", backlog.map(|it| it.mail)),
        ("outbox_held", "Mail that waits for an allowance", backlog.map(|it| it.held_mail)),
        (
            "outbox_age_seconds",
            "Age of the oldest mail that is due, is held or has failed",
            backlog.map(|it| (now - it.oldest_mail.unwrap_or(now)) / 1000),
        ),
        (
            "deadlines_overdue",
            "Games with a deadline or reminder that has passed and is not dealt with",
            backlog.map(|it| it.overdue_games),
        ),
        (
            "last_backup_timestamp_seconds",
            "When the last good scheduled backup was made, or 0",
            metrics.backups.as_ref().map(|backups| backups.latest().map_or(0, jiff::Timestamp::as_second)),
        ),
        ("computer_turns_due", "Games that wait for the computer", backlog.map(|it| it.computer_turns)),
    ];
    for (name, help, value) in gauges {
        if let Some(value) = value {
            registry.register(name, help, ConstGauge::new(value));
        }
    }
    let mut text = String::new();
    match encode(&mut text, &registry) {
        Ok(()) => {
            HttpResponse::Ok().content_type("application/openmetrics-text; version=1.0.0; charset=utf-8").body(text)
        }
        Err(_) => HttpResponse::InternalServerError().finish(),
    }
}
