//! What goes out as one message: a seat's notice, a list of several, a tournament's bulletin, or the link to all
//! of an address's games.

use crate::app::mail::reports;
use crate::app::shared::senders;
use crate::domain::topic::{Topic, TopicKind};
use crate::store::format::mail::Subject;
use jiff::Timestamp;
use tracing::field::DisplayValue;
use uuid::Uuid;

use crate::access::token::{MailGrant, ReportGrant};
use crate::app::people::{self, addresses};
use crate::app::{App, unavailable};
use crate::domain::address::Address;
use crate::domain::game::{Game, Role};
use crate::domain::notice::NoticeKind;
use crate::domain::people::{PersonId, Place, PlaceKind, Typist};
use crate::domain::refusal::Refusal;
use crate::notify::email::bulletins::BulletinMail;
use crate::notify::email::{Button, DigestEntry, Letter, Quote, Reply, cut_short, inert};
use crate::notify::queue::owed_mail::OwedMail;
use crate::notify::queue::schedule;
use crate::rules::Side;
use crate::store::format::mail::{MailDetail, PassedOn};
use crate::store::{OutboxRow, Store};
use crate::text::{Language, Phrase, Zone, phrase};

/// The most notices in a digest. Any more go in a second one.
const MAX_DIGEST: i64 = 200;

pub enum OutgoingMail {
    /// A single notice, or a digest of several.
    Notices(Vec<OwedMail>),
    /// Notices that were held because an allowance was used up.
    Bundle(Vec<OwedMail>),
    /// A mail for an address, and not for one of its places.
    ToAddress(Box<OutboxRow>, Language),
    Bulletin(Box<BulletinMail>),
}

pub enum Readiness {
    Ready(OutgoingMail),
    Wait(Box<OwedMail>, i64),
    Unwanted,
}

impl OutgoingMail {
    pub async fn prepare(app: &App, store: &Store, row: &OutboxRow) -> Result<Readiness, Refusal> {
        let now = app.now().as_millisecond();
        let to = Address::stored(row.address.clone());
        if store.is_closed(&row.inbox).await.map_err(unavailable)? {
            return Ok(Readiness::Unwanted);
        }
        let kind = NoticeKind::from_id(&row.kind);
        if kind == Some(NoticeKind::ForOperator) && reports::waiting_for_operator(app).await? == (0, 0) {
            return Ok(Readiness::Unwanted);
        }
        let needs_no_place =
            matches!(kind, Some(NoticeKind::PersonMoved | NoticeKind::PassedOn | NoticeKind::ForOperator));
        if needs_no_place || matches!(kind, Some(NoticeKind::MyGames | NoticeKind::AlertsEnded)) {
            if !needs_no_place && store.address_of(&to.id().0).await.map_err(unavailable)?.is_none() {
                return Ok(Readiness::Unwanted);
            }
            let language = match MailDetail::of(row).language.and_then(|tag| Language::parse(&tag).ok()?) {
                Some(asked) => asked,
                None => addresses::language_of(app, &to).await?,
            };
            return Ok(Readiness::Ready(Self::ToAddress(Box::new(row.clone()), language)));
        }
        if matches!(row.about(), Some(Subject::Tournament(_) | Subject::Club(_))) {
            let mail = BulletinMail::load(app, row).await?;
            return Ok(mail.map_or(Readiness::Unwanted, |mail| Readiness::Ready(Self::Bulletin(Box::new(mail)))));
        }
        let Some(notice) = OwedMail::load(app, row).await? else { return Ok(Readiness::Unwanted) };
        if let Some(until) = notice.not_before().filter(|&until| now < until) {
            return Ok(Readiness::Wait(Box::new(notice), until));
        }
        let mut notices = vec![notice];
        if notices[0].is_for_digest {
            let morning = schedule::next_digest(now) - schedule::DAY;
            let others = store.mail_of(row, morning, MAX_DIGEST).await.map_err(unavailable)?;
            for other in others.iter().filter(|other| other.id != row.id) {
                notices.extend(OwedMail::load(app, other).await?.filter(|notice| notice.is_for_digest));
            }
            // Sorting gives every attempt the same Message-ID, whichever of the digest's rows comes up first.
            notices.sort_by_key(|notice| (notice.row.created_at, notice.id));
        }
        Ok(Readiness::Ready(Self::Notices(notices)))
    }

    pub fn notices(&self) -> &[OwedMail] {
        if let Self::Notices(notices) | Self::Bundle(notices) = self { notices } else { &[] }
    }

    pub fn rows(&self) -> Vec<&OutboxRow> {
        match self {
            Self::Notices(notices) | Self::Bundle(notices) => notices.iter().map(|notice| &notice.row).collect(),
            Self::ToAddress(row, _) => vec![row],
            Self::Bulletin(mail) => vec![&mail.row],
        }
    }

    pub fn bulletin(&self) -> Option<&BulletinMail> {
        if let Self::Bulletin(mail) = self { Some(mail) } else { None }
    }

    /// The games whose turns the mail may tell of, each with its row.
    pub fn turns(&self) -> Vec<(Uuid, &OutboxRow)> {
        let paired =
            self.bulletin().into_iter().flat_map(|mail| mail.game_ids().into_iter().map(|game| (game, &mail.row)));
        self.notices().iter().map(|notice| (notice.game().id, &notice.row)).chain(paired).collect()
    }

    /// What stands before the @ of its Message-ID, unless that holds a reply token.
    pub fn id_without_token(&self) -> Option<String> {
        let is_a_seats = matches!(self, Self::Notices(notices) if notices.len() == 1);
        self.rows().first().filter(|_| !is_a_seats).map(|first| first.id.replace('-', ""))
    }

    pub fn is_confirmed(&self) -> bool {
        self.notices().iter().any(|notice| notice.is_confirmed)
            || matches!(self, Self::ToAddress(row, _) if row.was_confirmed)
            || self.bulletin().is_some_and(|mail| mail.is_confirmed())
    }

    /// The place that the mail goes to, if it is for one.
    pub fn place(&self) -> Option<&Place> {
        let of_notice = self.notices().first().map(|notice| &notice.game().seat(notice.news.side).place);
        of_notice.or(self.bulletin().map(|mail| &mail.place))
    }

    /// Whom the mail counts against, as long as its address is not confirmed.
    pub fn typist(&self, app: &App) -> Option<Typist> {
        let in_detail = self.rows().first().and_then(|row| MailDetail::of(row).typist());
        in_detail.or_else(|| self.place()?.named_by).or_else(|| Some(senders::typist_for(app, self.topic()?)))
    }

    /// Whether its typist gave the address as their own.
    pub fn is_to_typist(&self) -> bool {
        self.place().is_none_or(|place| matches!(place.kind, PlaceKind::Office | PlaceKind::CreatorsSeat))
    }

    /// What the mail is about. For a tournament's game that is the tournament.
    pub fn topic(&self) -> Option<Topic> {
        let of_game = |game: &Game| match game.fixture() {
            Some(fixture) => TopicKind::Tournament.with(fixture.tournament),
            None => TopicKind::Game.with(game.id),
        };
        self.notices().first().map(|notice| of_game(notice.game())).or(self.bulletin().map(BulletinMail::topic))
    }

    /// Fits a letter to an inbox with no proof, whose reader may never have heard of us or of its sender.
    pub fn for_stranger(&self, app: &App, letter: Letter) -> Letter {
        let language = &letter.language;
        let subject = match self {
            Self::Notices(notices) if let [only] = &notices[..] => language.say(&only.plain_subject()),
            Self::Bulletin(mail) => language.say(&mail.plain_subject()),
            // These subjects are all our own words, but for a name that is cut short anyway.
            Self::Notices(_) | Self::Bundle(_) | Self::ToAddress(..) => letter.subject.clone(),
        };
        let link =
            app.links.report(ReportGrant { inbox: letter.to.inbox(), topic: self.topic(), typist: self.typist(app) });
        Letter { subject, not_for_me: Some(Button { label: language.word("report-title"), link }), ..letter }
    }

    pub fn game_for_log(&self) -> Option<DisplayValue<Uuid>> {
        self.notices().first().map(|notice| tracing::field::display(notice.game().id))
    }

    pub fn kind_for_log(&self) -> &str {
        match (self, self.notices()) {
            (Self::ToAddress(row, _), _) => &row.kind,
            (Self::Bulletin(mail), _) => &mail.row.kind,
            (Self::Bundle(_), _) => "bundle",
            (_, [only]) => only.news.kind.id(),
            _ => "digest",
        }
    }

    pub fn warn(&self, reply: &Reply, what: &str) {
        tracing::warn!(game = self.game_for_log(), kind = self.kind_for_log(), reply = reply.for_log, "{what}");
    }

    pub async fn letter(&self, app: &App) -> Result<Letter, Refusal> {
        match (self, self.notices()) {
            (Self::ToAddress(row, language), _) => address_letter(app, row, language).await,
            (Self::Bulletin(mail), _) => mail.letter(app).await,
            (Self::Bundle(_), all @ [first, ..]) => {
                let language = first.news.language.clone();
                let entries = digest_entries(app, all, &language);
                let mut letter = about_all_games(
                    app,
                    &first.row,
                    language.clone(),
                    phrase!("mail-digest", count = entries.len()),
                    entries,
                );
                letter.lead.push(language.word("mail-bundle"));
                for button in &mut letter.buttons {
                    button.label = language.word("mail-button-confirm");
                }
                Ok(letter)
            }
            (_, [only]) => only.letter(app).await,
            (_, all @ [first, ..]) => {
                let language = first.news.language.clone();
                let entries = digest_entries(app, all, &language);
                Ok(about_all_games(app, &first.row, language, phrase!("mail-digest", count = entries.len()), entries))
            }
            (_, []) => Err(unavailable("a mail has no content")),
        }
    }
}

async fn address_letter(app: &App, row: &OutboxRow, language: &Language) -> Result<Letter, Refusal> {
    let (detail, to) = (MailDetail::of(row), Address::stored(row.address.clone()));
    if let Some(passed_on) = detail.passed_on {
        return Ok(passed_on_letter(app, row, language, passed_on));
    }
    if row.kind == NoticeKind::ForOperator.id() {
        let letter = gameless_letter(app, row, language.clone(), &phrase!("mail-for-operator"));
        let (mails, reports) = reports::waiting_for_operator(app).await?;
        let causes =
            [(mails > 0).then_some("mail-for-operator-waiting"), (reports > 0).then_some("mail-for-operator-reported")];
        let lead =
            causes.into_iter().flatten().chain(["mail-for-operator-detail"]).map(|id| language.word(id)).collect();
        return Ok(Letter { lead, mail_choices: None, ..letter });
    }
    let person = match detail.asker {
        Some(id) => people::by_id(app, PersonId(id)).await?,
        None => None,
    };
    let name = person.as_ref().and_then(|person| person.name.as_ref());
    let who = name.map_or(phrase!("mail-somebody"), |name| phrase!("player-name", name = cut_short(name.as_str())));
    if row.kind == NoticeKind::PersonMoved.id() {
        let letter = gameless_letter(app, row, language.clone(), &phrase!("mail-moved", who = who));
        return Ok(Letter { lead: vec![language.word("mail-moved-detail")], ..letter });
    }
    let asker = person.filter(|it| it.wanted_address.as_ref().is_some_and(|it| it.is_like(&to)));
    let forget_at = detail.forget_at.and_then(|at| Timestamp::from_millisecond(at).ok());
    let (headline, lead) = match (asker, forget_at) {
        _ if row.kind == NoticeKind::AlertsEnded.id() => {
            (phrase!("mail-alerts-ended"), vec![phrase!("mail-alerts-ended-detail", who = who)])
        }
        (Some(asker), _) => {
            let code = addresses::code(app, &asker, 0).unwrap_or_default();
            (
                phrase!("mail-confirm"),
                vec![phrase!("mail-confirm-how", who = who, code = code), phrase!("mail-confirm-not-you")],
            )
        }
        (_, Some(at)) => (
            phrase!("forget-address-subject"),
            vec![phrase!("forget-address", at = Zone::default().date(at)), phrase!("forget-address-how")],
        ),
        _ if detail.is_rotation => (phrase!("mail-rotated"), vec![phrase!("mail-rotated-detail")]),
        _ => (phrase!("mail-my-games"), vec![phrase!("mail-my-games-asked")]),
    };
    let lead = lead.iter().map(|line| language.say(line)).collect();
    Ok(Letter { lead, ..about_all_games(app, row, language.clone(), headline, Vec::new()) })
}

/// Builds the letter that passes a mail on to the operator, who can answer its writer by replying.
fn passed_on_letter(app: &App, row: &OutboxRow, language: &Language, mail: PassedOn) -> Letter {
    let from = mail.from.and_then(|from| Address::parse(&from).ok()?);
    let writer = from.as_ref().map_or(language.word("mail-somebody"), |from| from.as_str().into());
    let introduction = language.say(&phrase!("mail-comment", opponent = writer));
    Letter {
        lead: vec![language.word("mail-passed-on-detail")],
        quote: Some(Quote { introduction, text: mail.text }),
        reply_to: from,
        // There is no link to stop mail, since the operator's reply would quote it to a stranger.
        mail_choices: None,
        ..gameless_letter(app, row, language.clone(), &phrase!("mail-passed-on", subject = inert(&mail.subject)))
    }
}

/// Returns one entry for each seat, the nearest deadline first.
fn digest_entries(app: &App, notices: &[OwedMail], language: &Language) -> Vec<DigestEntry> {
    let mut notices: Vec<_> = notices.iter().collect();
    notices.sort_by_key(|notice| {
        let game = notice.game();
        (!game.is_turn_of(notice.news.side), game.expiry().is_none(), game.expiry(), game.id, notice.news.side.index())
    });
    let entry = |of_seat: &[&OwedMail]| {
        let first = of_seat.first()?;
        let news = of_seat.iter().map(|notice| notice.news.headline(app.now())).chain(first.news.time_left(app.now()));
        Some(DigestEntry {
            title: language.say(&first.addressed(first.news.subject(first.game().seat(!first.news.side).name()))),
            lines: news.map(|line| language.say(&line)).collect(),
            link: app.links.game(first.game().grant(Role::Mailed(first.news.side))?),
        })
    };
    notices.chunk_by(|a, b| (a.game().id, a.news.side) == (b.game().id, b.news.side)).filter_map(entry).collect()
}

fn about_all_games(
    app: &App,
    row: &OutboxRow,
    language: Language,
    headline: Phrase,
    entries: Vec<DigestEntry>,
) -> Letter {
    let link = app.links.my_games(addresses::grant_for(app, &Address::stored(row.address.clone())));
    Letter {
        paragraphs: vec![language.word("mail-my-games-expires")],
        entries,
        buttons: vec![Button { label: language.word("mail-button-my-games"), link }],
        ..gameless_letter(app, row, language, &headline)
    }
}

/// Builds a letter that is about no single game, and has nothing but its headline.
pub(super) fn gameless_letter(app: &App, row: &OutboxRow, language: Language, headline: &Phrase) -> Letter {
    let to = Address::stored(row.address.clone());
    let id = row.id.replace('-', "");
    Letter {
        id: id.clone(),
        thread: id,
        reference: None,
        reply_to: None,
        reply_hint: None,
        is_answer: false,
        subject: language.say(headline),
        headline: language.say(headline),
        named_moves: Vec::new(),
        lead: Vec::new(),
        list: Vec::new(),
        paragraphs: Vec::new(),
        rules: None,
        attached: None,
        quote: None,
        entries: Vec::new(),
        board: None,
        buttons: Vec::new(),
        caution: "mail-do-not-forward",
        mail_choices: Some(Button {
            label: language.word("choices-stop-all"),
            link: app.links.mail_choices(MailGrant { game: Uuid::nil(), side: Side::White, inbox: to.inbox() }),
        }),
        not_for_me: None,
        to,
        language,
    }
}
