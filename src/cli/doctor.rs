//! `penpawn doctor`.

use tracing::level_filters::LevelFilter;

use super::common::say;
use super::settings::Flags;
use crate::app::App;
use crate::app::site::health::{Finding, Grade};
use crate::server::Settings;
use crate::server::doctor::{self, Database};
use crate::store::{Access, OpenError, Store};

pub fn run(flags: &Flags) -> Result<(), String> {
    let settings = flags.settings()?;
    super::logging::start(LevelFilter::ERROR, false);
    let findings = actix_web::rt::System::new().block_on(examine(&settings));
    for Finding { subject, grade, text } in &findings {
        say(format!("{:<5} {subject}: {text}", grade.label()));
    }
    match findings.iter().filter(|finding| finding.grade == Grade::Fault).count() {
        0 => Ok(()),
        faults => Err(format!("faults: {faults}")),
    }
}

async fn examine(settings: &Settings) -> Vec<Finding> {
    let (store, signer) = match Store::open(&settings.database, Access::Beside, settings.secret.as_deref()).await {
        Ok((store, signer)) => (std::sync::Arc::new(store), signer),
        Err(OpenError::Missing) => return doctor::examine(settings, Database::Missing).await,
        Err(error) => return doctor::examine(settings, Database::Unusable(settings.cannot_open(&error))).await,
    };
    let started = async {
        let config = settings.app_config(signer, settings.listen, Box::new(jiff::Timestamp::now))?;
        App::start(store.clone(), config).await.map_err(super::common::failed)
    };
    let findings = match started.await {
        Ok(app) => doctor::examine(settings, Database::Open(&app)).await,
        Err(why) => doctor::examine(settings, Database::Unusable(why)).await,
    };
    store.close().await;
    findings
}
