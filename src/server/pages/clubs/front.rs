//! A club's first page, where a member starts.

use actix_web::web::Data;
use askama::Template;
use uuid::Uuid;

use super::about_variant;
use crate::app::App;
use crate::app::challenges::{OpenChallenge, in_club};
use crate::app::clubs::{self, ClubVisit};
use crate::app::tournaments::{Plan, TournamentVisit};
use crate::domain::club::{ClubGrant, ClubReader};
use crate::domain::people::{MemberId, Place};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::Status;
use crate::server::http::{Answer, Token};
use crate::server::pages::games::game_list::{self, GameEntry};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::challenges::{terms, terms_for_onlooker};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::who::AtPlace;
use crate::server::pages::tournaments::{Listing, Thumbnail};
use crate::text::{Phrase, instant, phrase};

/// The most games of other members that the page shows. Each tournament's page has all of its own.
const BOARDS: usize = 6;
/// Older news is folded away.
const FRESH_NEWS: usize = 3;

#[derive(Template)]
#[template(path = "pages/club/page.html")]
struct FrontPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    visit: &'a ClubVisit,
    at_place: AtPlace,
    /// The reader's own running games.
    entries: Vec<GameEntry>,
    boards: Vec<Thumbnail>,
    challenges: Vec<Offer>,
    /// The events that the reader can enter, each with its id.
    open_events: Vec<(Uuid, Listing)>,
    events: Vec<Listing>,
    /// The tournaments in which something waits for an organiser.
    chores: Vec<Listing>,
    seasons: Vec<Season>,
    path: String,
    own_link: String,
    sends_mail: bool,
}

/// A challenge, as the reader sees it.
struct Offer {
    id: Uuid,
    headline: Phrase,
    terms: String,
    can_accept: bool,
    /// The id of the label of the button that ends it, if the reader may.
    ending: Option<&'static str>,
}

/// The button that starts a next season, and what it does.
struct Season {
    last: Uuid,
    label: Phrase,
    help: Phrase,
}

impl Offer {
    fn new(frame: &Frame, visit: &ClubVisit, open: &OpenChallenge) -> Option<Self> {
        let (in_club, own) = (open.challenge.in_club?, visit.viewer.member());
        let (is_own, name) = (own == Some(in_club.member), open.owner_name()?);
        let (headline, ending) = match open.opponent_name.as_ref().map(|name| name.as_str()) {
            Some(_) if own == in_club.opponent => (phrase!("club-challenges-you", name = name), Some("game-decline")),
            Some(opponent) => {
                (phrase!("club-challenges-one", name = name, opponent = opponent), Some("challenge-withdraw"))
            }
            None => (
                phrase!("club-challenges-any", name = name),
                (is_own || visit.is_organiser()).then_some("challenge-withdraw"),
            ),
        };
        let rated = frame.word(if in_club.is_rated { "challenge-is-rated" } else { "challenge-is-unrated" });
        let can_accept = own.is_some_and(|own| in_club.is_open_to(own));
        let terms = if is_own || can_accept { terms(frame, open, is_own) } else { terms_for_onlooker(frame, open) };
        Some(Self { id: open.challenge.id, headline, terms: format!("{terms} {rated}"), can_accept, ending })
    }
}

impl Season {
    fn new(visit: &ClubVisit, plan: Plan) -> Option<Self> {
        let count = plan.entries.map_or(visit.club.members.len(), |entries| entries.len());
        let (label, help) =
            if plan.starts { ("club-next", "club-next-help") } else { ("club-next-open", "club-next-open-help") };
        let help = phrase!(help, format = plan.format.describe(), count = count);
        Some(Self { last: plan.follows?, label: phrase!(label, name = plan.name.as_str()), help })
    }
}

impl FrontPage<'_> {
    fn is_successor(&self) -> bool {
        self.visit.viewer.reader() == Some(ClubReader::Successor)
    }

    fn offer(&self) -> Phrase {
        self.visit.club.describe_handover(str::to_owned)
    }

    fn member(&self) -> Option<&Place> {
        self.visit.place().filter(|_| self.visit.viewer.member().is_some())
    }

    fn greeting(&self, member: &Place) -> Phrase {
        phrase!("club-you-are", name = member.name().unwrap_or_default())
    }

    fn is_own(&self, member: &MemberId) -> bool {
        self.visit.viewer.member() == Some(*member)
    }

    fn address(&self) -> &str {
        let stored = self.visit.place().and_then(Place::address).map(|address| address.as_str());
        self.form.get("email").or(stored).unwrap_or_default()
    }
}

fn chore(app: &App, frame: &Frame, visit: &TournamentVisit) -> Option<Listing> {
    let tournament = Some(visit.tournament()).filter(|_| visit.is_organiser())?;
    let appeals = tournament.appeals.iter().filter(|appeal| appeal.answer.is_none()).count();
    let applicants = tournament.applicants().count();
    let waiting = [
        (appeals > 0).then(|| phrase!("chore-appeals", count = appeals)),
        (applicants > 0).then(|| phrase!("chore-applicants", count = applicants)),
        tournament.draft.as_ref().map(|_| phrase!("draft-waiting", round = tournament.rounds_paired() + 1)),
        tournament.is_overdue(app.now()).then(|| phrase!("tournament-overdue")),
    ];
    let state = waiting.iter().flatten().map(|line| frame.say(line)).reduce(|all, line| format!("{all} · {line}"))?;
    let listing = Listing::new(app, frame, visit);
    Some(Listing { href: format!("{}/manage", listing.href), state, is_over: false, ..listing })
}

/// The reader's own running games, and some of the others.
async fn running_games(
    app: &App,
    frame: &Frame,
    club: &ClubVisit,
) -> Result<(Vec<GameEntry>, Vec<Thumbnail>), Refusal> {
    let (mut seats, mut boards) = (Vec::new(), Vec::new());
    for visit in club.tournaments.iter().filter(|visit| visit.tournament().status() == Status::Running) {
        let mut others = Vec::new();
        for (index, pairing) in visit.tournament().pairings.iter().enumerate().filter(|(_, it)| it.result().is_none()) {
            match visit.seat(app, pairing).await? {
                Some(seat) => seats.push(seat),
                None => others.push(index),
            }
        }
        others.truncate(BOARDS - boards.len());
        boards.extend(Thumbnail::of_event(app, frame, visit, others).await?);
    }
    Ok((game_list::entries(app, frame, &seats), boards))
}

pub async fn show(
    app: Data<App>,
    Token(grant): Token<ClubGrant>,
    browser: Browser,
    frame: Frame,
    form: Form,
) -> Answer {
    let visit = clubs::open(&app, grant).await?;
    let at_place = match browser.resident().await?.zip(visit.place().filter(|_| visit.shows_members())) {
        Some((kept, place)) => {
            AtPlace::of(&app, &kept, place, &clubs::scopes_of(&app, grant.club).await?, false).await?
        }
        None => AtPlace::default(),
    };
    let (entries, boards) = running_games(&app, &frame, &visit).await?;
    let (open, others): (Vec<_>, Vec<_>) = visit.events().partition(|event| visit.can_enter(event.tournament()));
    let for_entry = |event: &TournamentVisit| {
        let (listing, format) = (Listing::new(&app, &frame, event), frame.say(&event.tournament().format.describe()));
        (event.grant.tournament, Listing { state: format!("{format} · {}", listing.state), ..listing })
    };
    let plans = if visit.is_organiser() { visit.next_seasons(app.now()) } else { Vec::new() };
    frame.render(&FrontPage {
        frame: &frame,
        form: &form,
        at_place,
        entries,
        boards,
        challenges: in_club::list(&app, &visit).await?.iter().filter_map(|it| Offer::new(&frame, &visit, it)).collect(),
        open_events: open.into_iter().map(for_entry).collect(),
        events: others.into_iter().map(|event| Listing::new(&app, &frame, event)).collect(),
        chores: visit.tournaments.iter().filter_map(|tournament| chore(&app, &frame, tournament)).collect(),
        seasons: plans.into_iter().flatten().filter_map(|plan| Season::new(&visit, plan)).collect(),
        path: app.links.club_path(grant),
        own_link: app.links.club(grant),
        sends_mail: app.sends_mail,
        visit: &visit,
    })
}
