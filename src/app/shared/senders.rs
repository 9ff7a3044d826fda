//! What one sender may do to addresses that have not asked for its mail: how many new inboxes it reaches in a day, and
//! whether a reader or the operator has stopped it.

use jiff::SignedDuration;
use tokio::sync::Mutex;

use crate::app::limits::Client;
use crate::app::{App, unavailable};
use crate::domain::address::Address;
use crate::domain::people::{Person, Place, Pseudonym, Typist};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::topic::Topic;
use crate::store::{MailReportRow, SenderInboxRow, SenderWrite, StoreError};
use crate::text::phrase;

const DAY: SignedDuration = SignedDuration::from_hours(24);

/// Besides the inboxes of others, a sender reaches one a day that they give as their own. So an organiser who does not
/// play can still fill the largest round-robin.
const OWN_INBOXES_PER_DAY: u32 = 1;

#[derive(Default)]
pub struct SenderLimit {
    /// `None` while the rates are off.
    pub new_inboxes_per_day: Option<u32>,
    /// Held from counting a sender's inboxes until the next one is stored.
    counting: Mutex<()>,
}

/// A mail to an address that is not confirmed.
#[derive(Clone, Copy)]
pub struct UnaskedMail<'a> {
    pub to: &'a Address,
    pub is_proven: bool,
    /// Whether the typist gave it as their own address.
    pub is_own: bool,
    pub typist: Option<Typist>,
    pub topic: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Send,
    Drop,
    /// It waits for the operator's word on this sender.
    Await {
        sender: Pseudonym,
        /// Whether the inbox did not wait before.
        is_new: bool,
    },
}

impl SenderLimit {
    pub fn new(new_inboxes_per_day: Option<u32>) -> Self {
        Self { new_inboxes_per_day, ..Self::default() }
    }
}

impl App {
    pub(in crate::app) fn pseudonym_of(&self, client: Client) -> Pseudonym {
        Pseudonym(self.links.signer.pseudonym(client.to_string().as_bytes()))
    }

    pub(in crate::app) fn typist(&self, client: Client, person: Option<&Person>) -> Typist {
        let person = person.map(|person| Pseudonym(self.links.signer.pseudonym(&person.id.0)));
        Typist { person, ..Typist::anonymous(self.pseudonym_of(client)) }
    }

    /// Somebody who has just been permitted to create something. On a private server, that took the key.
    pub(in crate::app) fn creating_typist(&self, client: Client, person: Option<&Person>) -> Typist {
        Typist { has_key: self.is_private(), ..self.typist(client, person) }
    }

    /// The organiser of a tournament or a club. If they have no home, their office stands in for them.
    pub(in crate::app) fn organising_typist(&self, client: Client, office: &Place) -> Typist {
        let typist = self.creating_typist(client, office.holder.as_deref());
        let of_office = || Pseudonym(self.links.signer.pseudonym(&office.id.0.to_be_bytes()));
        Typist { person: Some(typist.person.unwrap_or_else(of_office)), ..typist }
    }
}

/// Stands in for a typist who is not known, so that no mail of a game, a tournament or a club escapes the limit.
pub fn typist_for(app: &App, topic: Topic) -> Typist {
    Typist::anonymous(Pseudonym(app.links.signer.pseudonym(topic.id.as_bytes())))
}

fn ids_of(typist: Typist) -> Vec<Vec<u8>> {
    typist.pseudonyms().map(|pseudonym| pseudonym.0.into()).collect()
}

/// The typist's client and person as they are stored, where one that is not known is empty.
pub(in crate::app) fn stored(typist: Option<Typist>) -> [Vec<u8>; 2] {
    [typist.map(|it| it.client), typist.and_then(|it| it.person)].map(|it| it.map_or(Vec::new(), |it| it.0.into()))
}

/// Refuses a new game, tournament or club to a sender or an address that the operator has blocked.
pub(in crate::app) async fn check_not_blocked(app: &App, typist: Typist, own: Option<&Address>) -> Result<(), Refusal> {
    let ids = [ids_of(typist), Vec::from_iter(own.map(|address| address.inbox().0.into()))].concat();
    match app.store.marks_on(&ids).await.map_err(unavailable)?.iter().any(|mark| mark.is_blocked) {
        true => Err(Code::NotAllowed.because(phrase!("sender-blocked"))),
        false => Ok(()),
    }
}

/// The client whose share of the server's cap a mail uses. One that the operator has vouched for may use all of it.
pub async fn client_to_charge(app: &App, mail: UnaskedMail<'_>) -> Result<Option<Pseudonym>, Refusal> {
    let Some(typist) = mail.typist.filter(|typist| !typist.has_key && !mail.is_proven) else { return Ok(None) };
    let is_trusted =
        app.store.marks_on(&ids_of(typist)).await.map_err(unavailable)?.iter().any(|mark| !mark.is_blocked);
    let known = app.store.sender_inbox(&ids_of(typist), [&mail.to.inbox().0; 2]).await.map_err(unavailable)?;
    let is_released = known.iter().any(|row| row.allowance == "released");
    Ok(Some(typist.client).filter(|_| !is_trusted && !is_released))
}

/// Decides about a mail, and counts its inbox against its sender. Asking again gives the same answer, until a reader or
/// the operator acts.
pub async fn judge(app: &App, mail: UnaskedMail<'_>) -> Result<Judgement, Refusal> {
    let _counting = app.sender_limit.counting.lock().await;
    let (judgement, row) = foresee(app, mail).await.map_err(unavailable)?;
    if let Some(row) = row {
        app.store.write(SenderWrite::NoteInbox(row).into()).await.map_err(unavailable)?;
    }
    Ok(judgement)
}

/// Returns what `judge` would decide, with the row that it would store.
pub(in crate::app) async fn foresee(
    app: &App,
    mail: UnaskedMail<'_>,
) -> Result<(Judgement, Option<SenderInboxRow>), StoreError> {
    let (inbox, now) = (mail.to.inbox().0, app.now());
    let topic = mail.topic.map(|topic| topic.to_string()).unwrap_or_default();
    let [client, person] = stored(mail.typist);
    let covers = |report: &MailReportRow| {
        (!topic.is_empty() && report.topic == topic)
            || (!client.is_empty() && report.client == client)
            || (!person.is_empty() && report.person == person)
    };
    if app.store.reports_from(&inbox).await?.iter().any(covers) {
        return Ok((Judgement::Drop, None));
    }
    let Some(typist) = mail.typist else { return Ok((Judgement::Send, None)) };
    let marks = app.store.marks_on(&ids_of(typist)).await?;
    let (is_blocked, is_trusted) = (marks.iter().any(|it| it.is_blocked), marks.iter().any(|it| !it.is_blocked));
    // Somebody who shares a blocked sender's network can still ask for the link to their own games.
    if is_blocked && (mail.topic.is_some() || !mail.is_proven) {
        return Ok((Judgement::Drop, None));
    }
    if mail.is_proven || !app.sends_mail {
        return Ok((Judgement::Send, None));
    }

    let known = app.store.sender_inbox(&ids_of(typist), [&inbox, &mail.to.id().0]).await?;
    let is_reached = known.iter().any(|row| row.reached_at.is_some());
    let was_waiting = !is_reached && known.iter().any(|row| row.topic == topic);
    let day_ago = (now - DAY).as_millisecond();
    let allowance = match app.sender_limit.new_inboxes_per_day.filter(|_| !typist.has_key && !is_trusted) {
        // It is no new inbox, also if the same person has come through another client.
        _ if is_reached => Some("none"),
        None => Some("others"),
        Some(_) if was_waiting => None,
        Some(_) if mail.is_own && has_room(app, typist, "own", OWN_INBOXES_PER_DAY, day_ago).await? => Some("own"),
        Some(most) => has_room(app, typist, "others", most, day_ago).await?.then_some("others"),
    };
    let (judgement, reached_at) = match allowance {
        Some(_) => (Judgement::Send, Some(now.as_millisecond())),
        None => (Judgement::Await { sender: typist.client, is_new: !was_waiting }, None),
    };
    let is_as_before = is_reached || was_waiting && allowance.is_none();
    if is_as_before && known.iter().any(|row| row.client == client && row.last_at > day_ago) {
        return Ok((judgement, None));
    }
    let (inbox, allowance, last_at) = (inbox.into(), allowance.unwrap_or("none").into(), now.as_millisecond());
    Ok((judgement, Some(SenderInboxRow { client, person, inbox, topic, reached_at, allowance, last_at })))
}

/// Whether both the client and the person have used an allowance fewer than `most` times after a time.
async fn has_room(app: &App, typist: Typist, allowance: &str, most: u32, after: i64) -> Result<bool, StoreError> {
    for pseudonym in typist.pseudonyms() {
        if app.store.inboxes_reached(&pseudonym.0, allowance, after).await? >= most.into() {
            return Ok(false);
        }
    }
    Ok(true)
}
