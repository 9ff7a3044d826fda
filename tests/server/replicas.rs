//! Several servers on one PostgreSQL database. `tools/faults.py` also cuts their network.

use serde_json::json;

use crate::harness::{BO, Events, Mailbox, Manner, Server, at_once, wait_for};

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn each_replica_reads_what_the_other_has_just_written() {
    let one = Server::start();
    let (two, tokens) = (one.replica(), one.both());
    for (index, text) in "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6".split(' ').enumerate() {
        let (writer, reader, token) =
            if index % 2 == 0 { (&one, &two, &tokens.white) } else { (&two, &one, &tokens.black) };
        assert_eq!(writer.moves(token, text), reader.game(token));
    }
    let answers = at_once(8, |index| {
        let text = format!("{}3", ["a", "b", "c", "d", "g", "h", "Nc", "Na"][index]);
        [&one, &two][index % 2].act(&tokens.white, "moves", json!({"move": text})).status
    });
    assert_eq!(answers.iter().filter(|&&status| status == 200).count(), 1, "{answers:?}");
    one.act(&tokens.white, "seat/rotate", json!({})).ok();
    two.get(&format!("/games/{}", tokens.white)).refused(410, "link-revoked");
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn events_cross_replicas_also_after_a_lost_connection() {
    let one = Server::start();
    let (two, tokens, postgres) = (one.replica(), one.both(), one.postgres.as_ref().unwrap());
    let mut events = Events::open(&two, &tokens.black);
    assert_eq!(events.next().unwrap()["ply"], 0);
    one.play(&tokens, "e4");
    assert_eq!(events.next().unwrap()["ply"], 1);

    // Neither listens again for a second, so this move is announced to nobody.
    postgres.lock_out();
    postgres.admit();
    one.play(&tokens, "e5");
    assert_eq!(events.next().unwrap()["ply"], 2);
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn without_its_database_a_server_is_alive_but_not_ready_and_shows_nothing_stale() {
    let server = Server::start();
    let (tokens, postgres) = (server.both(), server.postgres.as_ref().unwrap());
    postgres.lock_out();
    assert_eq!(["/healthz", "/readyz"].map(|path| server.page(path).status), [200, 503]);
    server.get(&format!("/games/{}", tokens.white)).refused(503, "unavailable");
    postgres.admit();
    assert_eq!(server.page("/readyz").status, 200);
    server.play(&tokens, "e4");
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn each_mail_is_sent_by_one_replica_that_has_a_mail_server() {
    let mailbox = Mailbox::start();
    let one = Server::mailing(&mailbox, &[]);
    let mut unfit = one.replica();
    unfit.set("SMTP_URL", "");
    unfit.restart();
    let replicas = [&one, &one.replica(), &unfit];
    let address = |number| format!("p{number}@example.org");
    let games = at_once(24, |number| replicas[number % 3].create(json!({"player": {"email": address(number)}})));
    games.iter().for_each(|tokens| one.drain_mail(&tokens.white));
    assert_eq!((0..24).map(|number| mailbox.to(&address(number)).len()).collect::<Vec<_>>(), [1; 24]);
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn the_mail_deadlines_and_computer_moves_of_a_dead_replica_are_taken_over() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT", Manner::Hang);
    let mut doomed = Server::mailing(&mailbox, &[]);
    doomed.create(json!({"player": {"email": BO}}));
    mailbox.hear("RCPT", 1);
    mailbox.mend();
    let heir = doomed.replica();
    let hurried = doomed.create(json!({"side": "both", "time_control": {"kind": "per-move", "seconds": 2}}));
    doomed.play(&hurried, "e4 e5");
    let white = doomed.create(json!({"opponent": {"computer": 8}})).white;
    doomed.moves(&white, "e4");
    assert!(mailbox.to(BO).is_empty());
    doomed.kill();

    mailbox.saying(BO, "your link");
    wait_for("timeout", || (heir.game(&hurried.white)["reason"] == "timeout").then_some(()));
    wait_for("answer", || (heir.game(&white)["ply"] == 2).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn writes_resume_after_a_read_only_spell() {
    let server = Server::start();
    let (tokens, postgres) = (server.both(), server.postgres.as_ref().unwrap());
    postgres.set("default_transaction_read_only = on");
    postgres.lock_out();
    postgres.admit();
    server.act(&tokens.white, "moves", json!({"move": "e4"})).refused(503, "unavailable");
    postgres.set("default_transaction_read_only = off");
    assert_eq!(server.moves(&tokens.white, "e4")["ply"], 1);
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn a_row_that_a_frozen_replica_holds_delays_only_its_own_game() {
    let server = Server::start();
    let (held, postgres) = (server.both(), server.postgres.as_ref().unwrap());
    let lock = postgres.hold("SELECT 1 FROM games FOR UPDATE");
    let other = server.both();
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| server.moves(&held.white, "e4"));
        let is_waiting =
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
        wait_for("wait for the lock", || (postgres.execute(is_waiting) > 0).then_some(()));
        assert_eq!(server.play(&other, "e4 e5")["ply"], 2);
        assert!(!waiting.is_finished());
        drop(lock);
        assert_eq!(waiting.join().unwrap()["ply"], 1);
    });
}
