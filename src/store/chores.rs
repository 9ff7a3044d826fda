//! Writes that belong to no version of a game.

use sqlx::SqliteConnection;

use super::OutboxRow;
use super::rows::TableRow;

pub enum Chore {
    /// Mail that no change to a game causes.
    Queue(OutboxRow),
    /// The mail is sent, refused or no longer needed. `capped` counts it against an inbox at a time.
    Done {
        mail: OutboxRow,
        capped: Option<(Vec<u8>, i64)>,
    },
    /// Stores the mail's new `due_at` and `attempts`.
    Later(OutboxRow),
    StopInbox {
        inbox: Vec<u8>,
        at: i64,
    },
    ResumeInbox {
        inbox: Vec<u8>,
    },
    /// Makes all mail due that is held and has not been tried.
    Release,
    /// Forgets expired receipts, and mail that no longer counts against a cap.
    Sweep {
        now: i64,
        counted_before: i64,
    },
    /// Moves a game's place in the queue of due games, unless a change has moved it meanwhile.
    Postpone {
        game: i64,
        from: i64,
        to: Option<i64>,
    },
    Set {
        name: &'static str,
        value: String,
    },
    ChooseForAddress {
        identity: Vec<u8>,
        notifications: &'static str,
    },
    /// Forgets an address's choice, and the mail to it that belongs to no game.
    ForgetAddress {
        identity: Vec<u8>,
        address: String,
    },
    /// Forgets a game's stored answers, which hold its players' names, and its mail to an address.
    ForgetPlayer {
        game: i64,
        address: String,
    },
}

pub(super) async fn apply(connection: &mut SqliteConnection, chore: &Chore) -> sqlx::Result<()> {
    // Matching the id leaves alone a newer mail that has replaced this one meanwhile.
    let queries = match chore {
        Chore::Queue(mail) => return OutboxRow::upsert(&[mail], 4).build().execute(connection).await.map(drop),
        Chore::Done { mail, capped } => {
            let delete = sqlx::query("DELETE FROM outbox WHERE game = $1 AND id = $2").bind(mail.game).bind(&mail.id);
            let count = |(inbox, at)| {
                sqlx::query("INSERT INTO capped_mail (inbox, sent_at) VALUES ($1, $2)").bind(inbox).bind(at)
            };
            [delete].into_iter().chain(capped.clone().map(count)).collect()
        }
        Chore::Later(mail) => {
            let update = sqlx::query("UPDATE outbox SET due_at = $1, attempts = $2 WHERE game = $3 AND id = $4");
            vec![update.bind(mail.due_at).bind(mail.attempts).bind(mail.game).bind(&mail.id)]
        }
        Chore::StopInbox { inbox, at } => {
            let insert = "INSERT INTO stopped_inboxes (inbox, stopped_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            vec![sqlx::query(insert).bind(inbox).bind(at)]
        }
        Chore::ResumeInbox { inbox } => vec![sqlx::query("DELETE FROM stopped_inboxes WHERE inbox = $1").bind(inbox)],
        Chore::Release => vec![sqlx::query("UPDATE outbox SET due_at = created_at WHERE attempts = 0")],
        Chore::Sweep { now, counted_before } => vec![
            sqlx::query("DELETE FROM receipts WHERE expires_at < $1").bind(now),
            sqlx::query("DELETE FROM capped_mail WHERE sent_at < $1").bind(counted_before),
        ],
        Chore::Postpone { game, from, to } => {
            vec![
                sqlx::query("UPDATE games SET due_at = $1 WHERE key = $2 AND due_at = $3")
                    .bind(to)
                    .bind(game)
                    .bind(from),
            ]
        }
        Chore::Set { name, value } => {
            let upsert =
                "INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
            vec![sqlx::query(upsert).bind(name).bind(value)]
        }
        Chore::ChooseForAddress { identity, notifications } => {
            let upsert = "INSERT INTO address_choices (identity, notifications) VALUES ($1, $2) \
                ON CONFLICT (identity) DO UPDATE SET notifications = $2";
            // What the digest was holding is looked at again.
            let release = "UPDATE outbox SET due_at = created_at WHERE (game, side) IN (SELECT game, side FROM seats WHERE identity = $1)";
            vec![sqlx::query(upsert).bind(identity).bind(notifications), sqlx::query(release).bind(identity)]
        }
        Chore::ForgetAddress { identity, address } => vec![
            sqlx::query("DELETE FROM address_choices WHERE identity = $1").bind(identity),
            sqlx::query("DELETE FROM outbox WHERE game = 0 AND lower(address) = lower($1)").bind(address),
        ],
        Chore::ForgetPlayer { game, address } => vec![
            sqlx::query("DELETE FROM receipts WHERE game = $1").bind(game),
            sqlx::query("DELETE FROM outbox WHERE game = $1 AND lower(address) = lower($2)").bind(game).bind(address),
        ],
    };
    for query in queries {
        query.execute(&mut *connection).await?;
    }
    Ok(())
}
