//! The log, on standard error.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn start(level: LevelFilter, is_json: bool) {
    // Only our own lines are logged, because libraries quote paths and addresses in theirs.
    let ours = Targets::new().with_target("penpawn", level).with_default(LevelFilter::OFF);
    let lines =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false).log_internal_errors(false);
    let lines = if is_json { lines.json().flatten_event(true).with_span_list(false).boxed() } else { lines.boxed() };
    tracing_subscriber::registry().with(lines).with(ours).init();
}
