//! The settings file, the safe defaults, and `penpawn doctor`.

use std::fs;

use serde_json::json;

use crate::harness::*;

#[test]
fn a_settings_file_is_read_and_a_variable_wins_over_it() {
    let mut server = Server::unstarted(&[("SITE_NAME", "From the variable")]);
    let file = server.home.path().join(".env");
    fs::write(
        &file,
        "\u{feff}PENPAWN_CREATION_KEY = 'a $long key' # Mine\r\nexport PENPAWN_SITE_NAME=Filed\r\nPENPAWN_SMPT_URL=x",
    )
    .unwrap();
    server.restart();
    assert_eq!(server.get("/server").ok()["name"], "From the variable");
    assert_eq!(server.request("POST", "/api/v1/games", &[("Authorization", "Bearer a $long key")], b"{}").status, 201);
    server.post("/games", json!({})).refused(403, "not-allowed");
    assert!(server.log().contains("PENPAWN_SMPT_URL is no setting"));

    fs::write(&file, "PENPAWN_CREATION_KEY=a long key").unwrap();
    let said = server.run_in_vain(&[]);
    assert!(said.contains(".env, line 1") && !said.contains("long key"), "{said}");
    server.run(&["perft", "chess", "1"]);
}

#[test]
fn mail_needs_the_public_url_even_with_a_mail_server_on_this_machine() {
    let mailbox = Mailbox::start();
    let server =
        Server::unstarted(&[("SMTP_URL", &format!("smtp://{}", mailbox.address)), ("MAIL_FROM", "chess@example.org")]);
    assert!(server.run_in_vain(&[]).contains("PENPAWN_PUBLIC_URL"));
}

#[test]
fn sqlite_is_backed_up_unasked_and_an_empty_one_pushes_no_backup_out() {
    let mut server = Server::on_sqlite();
    let data = server.home.path().join("data");
    let backups = || {
        let files = fs::read_dir(data.join("backups")).into_iter().flatten().flatten().map(|file| file.path());
        files.filter(|path| path.extension() == Some("db".as_ref())).collect::<Vec<_>>()
    };
    let first = wait_for("backup", || backups().pop());
    assert!(server.page("/about").text().contains("for about 7 days more, also what you have erased"));
    server.kill();

    let older = data.join("backups/penpawn-20200101T000000Z.db");
    fs::rename(first, &older).unwrap();
    server.set("BACKUP_KEEP", "1");
    server.restart();
    wait_for("a look at the backups", || server.log().contains("the database is empty").then_some(()));
    assert_eq!(backups(), [older]);
    server.set("BACKUP_EVERY", "never");
    server.restart();
    assert!(server.page("/about").text().contains("if whoever runs the site makes any"));
}

/// A running server whose settings name its real port, so that the doctor finds it.
fn examined(mailbox: &Mailbox) -> Server {
    let mut server = Server::mailing(mailbox, &[]);
    let url = server.url.clone();
    server.set("LISTEN", url.trim_start_matches("http://"));
    server.set("PUBLIC_URL", &url);
    server
}

#[test]
fn the_doctor_passes_a_sound_server_and_sends_no_mail() {
    let mailbox = Mailbox::start();
    let said = examined(&mailbox).run(&["doctor"]);
    for line in ["ok    database", "leads to this server", "ok    mail out", "note  public address", "note  replies in"]
    {
        assert!(said.contains(line), "{line}: {said}");
    }
    assert_eq!(mailbox.times_heard("RCPT"), 0);
    assert!(Server::unstarted(&[("DATABASE_URL", "")]).run(&["doctor"]).contains("when the server first starts"));
}

#[test]
fn the_doctor_names_the_setting_to_change() {
    let mailbox = Mailbox::start();
    let fault = |name: &str, value: &str| {
        let mut server = examined(&mailbox);
        fs::write(server.home.path().join("KRvK.rtbw"), [7; 80]).unwrap();
        server.set("BACKUP_EVERY", "24h");
        server.set(name, value);
        let said = server.run_in_vain(&["doctor"]);
        said.lines().filter(|line| line.starts_with("FAULT")).collect::<String>()
    };
    assert!(fault("BACKUP_FOLDER", "log/below").contains("PENPAWN_BACKUP_FOLDER"));
    assert!(fault("SYZYGY", ".").contains("does not fit its checksum"));
    assert!(fault("ENGINES", "chess=./missing").contains("PENPAWN_ENGINES"));
    assert!(fault("REPLY_ADDRESS", "play@example.org").contains("PENPAWN_IMAP_URL"));
    assert!(fault("SECRET", "not the secret of this one").contains("PENPAWN_SECRET"));

    let with_login = format!("smtp://ada:right@{}", mailbox.address);
    mailbox.on("AUTH", Manner::Reply("535 5.7.8 wrong"));
    assert!(fault("SMTP_URL", &with_login).contains("PENPAWN_SMTP_PASSWORD"));
    mailbox.on("EHLO", Manner::Reply("250-localhost\r\n250 STARTTLS"));
    let said = fault("SMTP_URL", &with_login);
    assert!(said.contains("?tls=required") && !said.to_lowercase().contains("password"), "{said}");
}
