use std::path::Path;

use super::*;
use crate::app::Keys;
use crate::notify::email::Folder;
use crate::store::Location;

fn settings(home: &Path) -> Settings {
    Settings {
        listen: "127.0.0.1:0".parse().unwrap(),
        public_url: None,
        data: home.into(),
        database: Location::Sqlite(home.join("test.db")),
        transport: Transport::Files(Folder(home.join("mail"))),
        mail_from: "chess@example.org".parse().unwrap(),
        replies: None,
        imap: None,
        oauth: None,
        keys: Keys::default(),
        outbound: Default::default(),
        engines: Default::default(),
        syzygy: None,
        lists_challenges: None,
        proxies: Proxies::default(),
        metrics_listen: None,
        unconfirmed_mail_cap: 500,
        new_inboxes_per_day: 40,
        secret: None,
        rate_limits: true,
        logs_json: false,
        about: Default::default(),
        backups: None,
        warnings: Vec::new(),
        log_level: tracing::level_filters::LevelFilter::OFF,
    }
}

#[test]
fn a_panic_in_a_background_task_stops_the_server_with_its_cause() {
    let home = tempfile::tempdir().unwrap();
    let broken_clock = Box::new(|| panic!("the clock is broken"));
    let served =
        actix_web::rt::System::new().block_on(run(settings(home.path()), broken_clock, std::future::pending()));
    let why = served.unwrap_err();
    assert!(why.starts_with("the background task") && why.contains("the clock is broken"), "{why}");
}

#[tokio::test]
async fn a_task_that_returns_is_named_too() {
    let mut tasks = Tasks::default();
    tasks.spawn("steady", std::future::pending());
    tasks.spawn("quitter", async {});
    assert_eq!(tasks.first_to_end().await, "the background task \"quitter\" has ended: it returned");
}
