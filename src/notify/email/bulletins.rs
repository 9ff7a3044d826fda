//! The mail of tournaments and clubs. Each has its reader's one link, and is worded when it is sent.

use crate::domain::topic::{Topic, TopicKind};
use std::sync::Arc;

use jiff::SignedDuration;
use uuid::Uuid;

use super::outgoing::gameless_letter;
use super::{Button, Letter, Quote, cut_short, inert};
use crate::app::shared::caps::Purpose;
use crate::app::shared::{delays, places};
use crate::app::tournaments::{self, CachedTournament};
use crate::app::{App, clubs, mail, people};
use crate::domain::address::Address;
use crate::domain::club::Club;
use crate::domain::people::{DeliveryFailure, LinkKind, Notifications, Place};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{
    Act, Bulletin, BulletinKind, EntrantId, LogEntry, Pairing, Participation, Reader, Status, Tournament,
};
use crate::notify::news::{language_of, zone_of};
use crate::rules::{self, Side};
use crate::store::OutboxRow;
use crate::store::format::bulletin::{CLUB_HANDOVER, CLUB_LINK};
use crate::text::{Language, Phrase, Zone, phrase};

/// The most games or players that an organiser's mail lists.
const MAX_LISTED: usize = 50;

pub struct BulletinMail {
    pub row: OutboxRow,
    pub place: Place,
    /// Whether several people share its address.
    is_shared: bool,
    bulletin: Bulletin,
    sender: Origin,
    language: Language,
    zone: Zone,
    /// How long the mail has been delayed, which its games' clocks will make up for.
    delay: SignedDuration,
}

enum Origin {
    Tournament(Arc<CachedTournament>),
    Club(Box<Club>),
}

#[derive(Default)]
struct Words {
    lead: Vec<Phrase>,
    list: Vec<Phrase>,
    paragraphs: Vec<Phrase>,
}

/// Whether a bulletin is still worth sending.
fn is_news(tournament: &Tournament, bulletin: Bulletin) -> bool {
    let is_running = tournament.status() == Status::Running;
    let Reader::Entrant(id) = bulletin.to else {
        return match bulletin.kind {
            BulletinKind::Applicants => tournament.applicants().next().is_some(),
            BulletinKind::Left => is_running,
            BulletinKind::Closing => is_running && tournament.noted_closing == tournament.closing(),
            _ => true,
        };
    };
    let entrant = tournament.entrant(id);
    match (bulletin.kind, entrant.participation) {
        (BulletinKind::Removed | BulletinKind::Replaced, _) => true,
        (_, Participation::Removed) => false,
        (BulletinKind::Link, _) => true,
        (BulletinKind::Absent, participation) => participation == Participation::Absent && is_running,
        (BulletinKind::Reminder, participation) => {
            participation == Participation::Playing && is_running && !entrant.has_appeared
        }
        (_, participation) => participation == Participation::Playing,
    }
}

impl BulletinMail {
    /// Loads a bulletin's mail. Returns `None` if it is no longer news, or not wanted.
    pub async fn load(app: &App, row: &OutboxRow, owner: Uuid, bulletin: Bulletin) -> Result<Option<Self>, Refusal> {
        let found = match row.kind.as_str() {
            kind @ (CLUB_LINK | CLUB_HANDOVER) => clubs::by_id(app, owner).await?.and_then(|club| {
                let office = if kind == CLUB_LINK { club.organiser.clone() } else { club.successor.clone()? };
                Some((office, Origin::Club(Box::new(club))))
            }),
            _ => tournaments::by_id(app, owner).await?.and_then(|cached| {
                let place = cached.tournament.place(bulletin.to)?.clone();
                is_news(&cached.tournament, bulletin).then_some((place, Origin::Tournament(cached)))
            }),
        };
        let to = Address::stored(row.address.clone());
        let is_to_former = bulletin.kind == BulletinKind::Replaced;
        let Some((place, sender)) = found else { return Ok(None) };
        if place.has_address(Some(&to)) == is_to_former {
            if !is_to_former && place.is_confirmed() {
                mail::readdress(app, row, &place).await?;
            }
            return Ok(None);
        }
        let reader = places::reader_of(app, &place).await?;
        let is_optional = matches!(bulletin.kind, BulletinKind::Announcement(_) | BulletinKind::End);
        if is_optional && reader.as_ref().is_some_and(|reader| reader.notifications == Notifications::None) {
            return Ok(None);
        }
        Ok(Some(Self {
            row: row.clone(),
            language: language_of(&place, reader.as_ref()),
            zone: zone_of(&place, reader.as_ref()),
            delay: delays::allowance_for(row, app.now()),
            is_shared: people::addresses::is_shared(app, &to).await?,
            place,
            bulletin,
            sender,
        }))
    }

    /// The games that the mail tells an entrant of.
    pub fn game_ids(&self) -> Vec<Uuid> {
        let (Origin::Tournament(cached), Reader::Entrant(id)) = (&self.sender, self.bulletin.to) else {
            return Vec::new();
        };
        let player = cached.tournament.player_of(id).filter(|_| self.bulletin.kind == BulletinKind::Games);
        let own =
            cached.tournament.pairings.iter().filter(|it| player.is_some_and(|player| it.players.contains(&player)));
        own.map(|pairing| pairing.game).collect()
    }

    pub fn is_confirmed(&self) -> bool {
        self.place.is_confirmed() && self.bulletin.kind != BulletinKind::Replaced
    }

    pub fn purpose(&self) -> Purpose {
        match self.bulletin.kind {
            BulletinKind::Games => Purpose::Invitation,
            BulletinKind::Link | BulletinKind::Absent => Purpose::Link,
            BulletinKind::Reminder => Purpose::Warning,
            _ => Purpose::Play,
        }
    }

    pub async fn note_delivery(&self, app: &App, failure: Option<DeliveryFailure>) -> Result<(), Refusal> {
        match &self.sender {
            Origin::Tournament(cached) if failure != self.place.failure => {
                let to = Address::stored(self.row.address.clone());
                tournaments::note_delivery(app, cached.tournament.id, self.bulletin.to, to, failure).await
            }
            _ => Ok(()),
        }
    }

    pub fn topic(&self) -> Topic {
        match &self.sender {
            Origin::Tournament(cached) => TopicKind::Tournament.with(cached.tournament.id),
            Origin::Club(club) => TopicKind::Club.with(club.id),
        }
    }

    /// Returns the headline and the rest, for a tournament or a club that is called `name`.
    fn news(&self, name: Phrase) -> (Phrase, Words) {
        match (&self.sender, self.bulletin.to) {
            (Origin::Club(club), _) => {
                let (headline, lead) = match self.row.kind == CLUB_HANDOVER {
                    true => (phrase!("bulletin-handover", name = name), club.describe_handover(inert)),
                    false => (phrase!("bulletin-organiser", name = name), phrase!("bulletin-club-lead")),
                };
                (headline, Words { lead: vec![lead], ..Words::default() })
            }
            (Origin::Tournament(cached), Reader::Organiser) => self.for_organiser(&cached.tournament, name),
            (Origin::Tournament(cached), Reader::Entrant(id)) => self.for_entrant(&cached.tournament, id, name),
        }
    }

    /// The reader's name, if the subject must say whom the mail is for.
    fn addressee(&self) -> Option<&str> {
        self.place.name().filter(|_| self.is_shared && self.bulletin.to != Reader::Organiser)
    }

    /// The subject for an inbox with no proof. Its one name is the reader's, where that is needed, or else the organiser's.
    pub fn plain_subject(&self) -> Phrase {
        let (name, organiser) = match &self.sender {
            Origin::Club(club) => (phrase!("bulletin-some-club"), &club.organiser),
            Origin::Tournament(cached) => (phrase!("bulletin-some-tournament"), &cached.tournament.organiser),
        };
        let (subject, _) = self.news(name);
        match (self.addressee(), organiser.name().filter(|_| organiser.id != self.place.id)) {
            (Some(name), _) => phrase!("mail-subject-for", name = cut_short(name), subject = subject),
            (None, Some(name)) => phrase!("mail-subject-from", name = cut_short(name), subject = subject),
            (None, None) => subject,
        }
    }

    pub fn letter(&self, app: &App) -> Letter {
        let language = &self.language;
        let (name, label, link) = match &self.sender {
            Origin::Club(club) => {
                (&club.name, "bulletin-open-club", app.links.club(club.link(&self.place, LinkKind::Mailed)))
            }
            Origin::Tournament(cached) => {
                let link = app.links.tournament(cached.tournament.link(self.bulletin.to, LinkKind::Mailed));
                (&cached.tournament.name, "bulletin-open", link)
            }
        };
        let (headline, words) = self.news(phrase!("player-name", name = inert(name.as_str())));
        let say_all = |phrases: Vec<Phrase>| phrases.iter().map(|phrase| language.say(phrase)).collect();
        let button = (!matches!(self.bulletin.kind, BulletinKind::Removed | BulletinKind::Replaced))
            .then(|| Button { label: language.word(label), link });
        let subject = match self.addressee() {
            Some(name) => phrase!("mail-subject-for", name = inert(name), subject = headline.clone()),
            None => headline.clone(),
        };
        Letter {
            subject: language.say(&subject),
            lead: say_all(words.lead),
            list: say_all(words.list),
            paragraphs: say_all(words.paragraphs),
            quote: self.announcement().map(|text| Quote { introduction: language.word("bulletin-quote"), text }),
            buttons: button.into_iter().collect(),
            caution: if self.bulletin.to == Reader::Organiser {
                "bulletin-do-not-forward"
            } else {
                "mail-do-not-forward"
            },
            ..gameless_letter(app, &self.row, language.clone(), &headline)
        }
    }

    /// Returns an announcement's text, but only for a confirmed address,
    /// or anybody could mail their own words to a stranger.
    fn announcement(&self) -> Option<String> {
        let (Origin::Tournament(cached), BulletinKind::Announcement(index)) = (&self.sender, self.bulletin.kind) else {
            return None;
        };
        let text = cached.tournament.log.get(index)?.note.as_ref()?;
        self.is_confirmed().then(|| text.as_str().into())
    }

    fn for_organiser(&self, tournament: &Tournament, name: Phrase) -> (Phrase, Words) {
        let lead = |line| Words { lead: vec![line], ..Words::default() };
        match self.bulletin.kind {
            BulletinKind::Applicants => {
                (phrase!("bulletin-applicants", name = name, count = tournament.applicants().count()), Words::default())
            }
            BulletinKind::Closing => {
                let running = tournament.pairings.iter().filter(|pairing| pairing.result().is_none());
                let describe = |pairing: &Pairing| {
                    let [white, black] = pairing.players.map(|player| name_of(tournament, player));
                    phrase!("tournament-game", white = white, black = black, round = pairing.round)
                };
                let headline = phrase!("bulletin-closing", name = name, count = running.clone().count());
                let list = running.take(MAX_LISTED).map(describe).collect();
                (headline, Words { list, ..lead(phrase!("tournament-overdue-help")) })
            }
            BulletinKind::Left => {
                let gone = (0..tournament.field.len()).filter(|&player| tournament.player(player).has_withdrawn());
                let list = gone.take(MAX_LISTED).map(|player| name_of(tournament, player)).collect();
                (phrase!("bulletin-left", name = name), Words { list, ..lead(phrase!("bulletin-left-detail")) })
            }
            BulletinKind::End => (phrase!("bulletin-end", name = name), lead(winners(tournament))),
            _ => {
                let lead = vec![tournament.format.describe(), phrase!("bulletin-organiser-lead")];
                (phrase!("bulletin-organiser", name = name), Words { lead, ..Words::default() })
            }
        }
    }

    fn for_entrant(&self, tournament: &Tournament, id: EntrantId, name: Phrase) -> (Phrase, Words) {
        let entrant = tournament.entrant(id);
        // The mail names its entrant, since two children may share an address.
        let you = phrase!("bulletin-for", player = inert(entrant.name().unwrap_or("?")));
        let words = |lines: Vec<Phrase>| Words { lead: [vec![you.clone()], lines].concat(), ..Words::default() };
        let player = tournament.player_of(id);
        match (self.bulletin.kind, player) {
            (BulletinKind::Replaced, _) => {
                (phrase!("bulletin-replaced", name = name), words(vec![phrase!("bulletin-replaced-detail")]))
            }
            (BulletinKind::Removed, _) => (phrase!("bulletin-removed", name = name), words(Vec::new())),
            (BulletinKind::Absent, _) => {
                (phrase!("bulletin-absent", name = name), words(vec![phrase!("tournament-absent-help")]))
            }
            (BulletinKind::Announcement(_), _) => {
                let waits = self.announcement().is_none().then(|| phrase!("bulletin-announcement-waits"));
                (phrase!("bulletin-announcement", name = name), words(waits.into_iter().collect()))
            }
            (BulletinKind::End, _) => {
                let own = tournament.standings().into_iter().find(|standing| Some(standing.player) == player);
                let place = own.map(|own| tournament.describe_standing(&own));
                (phrase!("bulletin-end", name = name), words([winners(tournament)].into_iter().chain(place).collect()))
            }
            (BulletinKind::Games | BulletinKind::Reminder, Some(player)) if tournament.status() == Status::Running => {
                let headline = match tournament.format.system.is_swiss() {
                    _ if self.bulletin.kind == BulletinKind::Reminder => phrase!("bulletin-reminder", name = name),
                    true => phrase!("bulletin-round", name = name, round = tournament.rounds_paired()),
                    false => phrase!("bulletin-started", name = name),
                };
                let games = self.games(tournament, player);
                (headline, Words { lead: words(games.lead).lead, ..games })
            }
            _ if entrant.participation == Participation::Applying => {
                (phrase!("bulletin-link", name = name), words(vec![phrase!("tournament-applying")]))
            }
            _ => (phrase!("bulletin-link", name = name), words(vec![tournament.format.describe()])),
        }
    }

    fn games(&self, tournament: &Tournament, player: usize) -> Words {
        let running = tournament.pairings_of(player).filter(|(_, pairing)| pairing.result().is_none());
        let describe = |(_, pairing): (usize, &Pairing)| {
            let side = pairing.side_of(player).unwrap_or(Side::White);
            let info = rules::variant(Some(&tournament.format.variant)).ok()?.info();
            let opponent = name_of(tournament, pairing.players[(!side).index()]);
            Some(phrase!("bulletin-game", round = pairing.round, side = info.side_name(side), opponent = opponent))
        };
        let list: Vec<_> = running.filter_map(describe).collect();
        let moves_first =
            tournament.pairings_of(player).any(|(_, it)| it.result().is_none() && it.players[0] == player);
        let is_new = !tournament.player(player).has_appeared;
        let entered = match &tournament.organiser.name {
            Some(name) => phrase!("bulletin-entered-by", organiser = inert(name.as_str())),
            None => phrase!("bulletin-entered"),
        };
        let lead = [
            is_new.then_some(entered),
            Some(tournament.format.describe()),
            Some(phrase!("bulletin-games", count = list.len())),
        ];
        // After a substitution the games no longer share one date, and each game's page has its own.
        let is_reseated =
            |entry: &LogEntry| matches!(entry.act, Act::Substituted { .. }) && Some(entry.at) >= tournament.paired_at;
        let paired_at = tournament.paired_at.filter(|_| !tournament.log.iter().any(is_reseated));
        let forfeit_at = paired_at.map(|at| at + tournament.format.terms.time_to_start() + self.delay);
        let paragraphs = [
            forfeit_at.filter(|_| moves_first).map(|at| phrase!("bulletin-forfeit", at = self.zone.instant(at))),
            tournament.closing().map(|at| phrase!("bulletin-closes", at = self.zone.instant(at))),
            Some(phrase!("bulletin-no-moves-by-reply")),
            is_new.then(|| phrase!("bulletin-decline")),
        ];
        Words {
            lead: lead.into_iter().flatten().collect(),
            list,
            paragraphs: paragraphs.into_iter().flatten().collect(),
        }
    }
}

fn name_of(tournament: &Tournament, player: usize) -> Phrase {
    tournament
        .player(player)
        .name()
        .map_or(phrase!("tournament-unnamed"), |name| phrase!("player-name", name = inert(name)))
}

fn winners(tournament: &Tournament) -> Phrase {
    tournament.describe_winners(inert)
}
