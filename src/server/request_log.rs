//! One log line for each request, with an id that the answer carries too.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::HeaderName;
use actix_web::middleware::Next;
use actix_web::web::Data;
use tracing::Instrument;
use uuid::Uuid;

use super::metrics::Metrics;

/// Starts anywhere, so that ids from different runs differ.
static NEXT_ID: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(Uuid::new_v4().as_u64_pair().0));

pub async fn log(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
    metrics: Option<Data<Metrics>>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let id = format!("{:016x}", NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let start = Instant::now();
    // At the highest level, so that errors carry the id whatever the log level is.
    let span = tracing::error_span!("request", id = %id);
    let mut response = next.call(request).instrument(span.clone()).await?;
    span.in_scope(|| {
        let request = response.request();
        // The pattern, never the path: the path holds the token.
        let route = || request.match_pattern().unwrap_or_else(|| "unknown".into());
        if let Some(metrics) = metrics {
            metrics.count(request.method(), &route(), response.status(), start.elapsed());
        }
        // A health check every few seconds would drown the rest.
        if !request.path().ends_with("/healthz") && !request.path().ends_with("/readyz") {
            tracing::info!(
                method = %request.method(),
                route = %route(),
                status = response.status().as_u16(),
                ms = start.elapsed().as_micros() as f64 / 1000.0,
                "answered",
            );
        }
    });
    if let Ok(id) = id.parse() {
        response.headers_mut().insert(HeaderName::from_static("x-request-id"), id);
    }
    Ok(response)
}
