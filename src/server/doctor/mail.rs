//! Trying the mail server and the mailbox, and saying in plain words what is wrong with them.

use super::{Verdicts, fault, remark, sound};
use crate::notify::email::imap::{ImapError, ImapSession};
use crate::notify::email::{Endpoint, NEEDS_STARTTLS, Security, SendError, Transport};
use crate::server::Settings;

pub(super) async fn mail_out(settings: &Settings) -> Verdicts {
    let Transport::Smtp(relay) = &settings.transport else {
        return remark("PENPAWN_SMTP_URL is not set, so mail is only written to files. `penpawn setup` helps");
    };
    let Endpoint { host, port, .. } = &relay.endpoint;
    match relay.try_login(&settings.mail_from.email).await {
        Ok(()) => {
            sound(format!("{host}:{port} takes our login and our sender. `penpawn mail test ADDRESS` sends a mail"))
        }
        Err(error) => fault(explain_smtp(&relay.endpoint, &error)),
    }
}

pub(super) async fn replies_in(settings: &Settings) -> Verdicts {
    match (&settings.replies, &settings.imap) {
        (None, _) => remark("moves by reply are off, since PENPAWN_REPLY_ADDRESS is not set"),
        (Some(_), Some(mailbox)) => match ImapSession::open(mailbox).await {
            Ok(_) => sound(format!(
                "{}:{} takes our login, and has the folder {}",
                mailbox.host, mailbox.port, mailbox.folder
            )),
            Err(error) => fault(explain_imap(mailbox, &error)),
        },
        (Some(_), None) if settings.keys.inbound.is_none() && settings.keys.mailgun.is_none() => fault(UNREAD),
        (Some(_), None) => remark("replies come through /api/v1/inbound-mail, which only a real reply can try"),
    }
}

pub const UNREAD: &str = "nothing reads the replies. Set PENPAWN_IMAP_URL or PENPAWN_INBOUND_SECRET";

pub fn explain_smtp(server: &Endpoint, error: &SendError) -> String {
    let (what, reply) = match (error, server.security) {
        (SendError::Rejected(reply), _) if reply.text.starts_with(NEEDS_STARTTLS) => {
            ("refuses us on a plain connection", reply)
        }
        (SendError::Outage(reply), Security::Plain) => (
            "cannot be reached. Check the host and port in PENPAWN_SMTP_URL, and that no firewall is in the way",
            reply,
        ),
        (SendError::Outage(reply), _) => (
            "cannot be reached over TLS. Check PENPAWN_SMTP_URL: smtps:// goes with port 465, smtp://host?tls=required with 587, and the host must be the one in the certificate",
            reply,
        ),
        (SendError::Rejected(reply), _) => (
            "refuses our login or sender. Check PENPAWN_SMTP_USER and PENPAWN_SMTP_PASSWORD. Most providers want an app password or OAuth, and a PENPAWN_MAIL_FROM that belongs to the account",
            reply,
        ),
        (SendError::Deferred(reply) | SendError::Crowded(reply), _) => {
            ("cannot take the message now. A running server would try again", reply)
        }
        (SendError::Unanswered(reply), _) => ("took the message but gave no answer that can be read", reply),
        (SendError::Refused(reply), _) => (
            "refuses the message. If the address is right, the fault is the login's or the sender's, whatever it says",
            reply,
        ),
    };
    format!("the mail server at {}:{} {what}. In detail: {}", server.host, server.port, reply.text)
}

pub fn explain_imap(mailbox: &Endpoint, error: &ImapError) -> String {
    let advice = match error {
        ImapError::Login if mailbox.security == Security::Plain => {
            "It may want encryption, so try ?tls=required at the end of PENPAWN_IMAP_URL. Or check PENPAWN_IMAP_USER and PENPAWN_IMAP_PASSWORD"
        }
        ImapError::Login => {
            "Check PENPAWN_IMAP_USER and PENPAWN_IMAP_PASSWORD. Most providers want the whole address and an app password, with IMAP turned on"
        }
        ImapError::OAuth(_) => "Check the PENPAWN_OAUTH settings",
        ImapError::Search => "Penpawn cannot work with a mailbox that it may not search",
        ImapError::Folder => "Check the end of PENPAWN_IMAP_URL, or leave the folder out",
        _ => "Check PENPAWN_IMAP_URL: imaps:// goes with port 993, and imap://host?tls=required with 143",
    };
    format!("the mailbox at {}:{} cannot be read: {error}. {advice}", mailbox.host, mailbox.port)
}
