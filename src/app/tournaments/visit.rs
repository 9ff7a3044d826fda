//! What one link shows of a tournament and its games.

use super::club;
use crate::domain::club::ClubGrant;
use crate::domain::names::Name;
use crate::store::QueueState;
use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};

use super::commit::{CachedTournament, load, load_all};
use crate::app::games::Visit;
use crate::app::games::my_seat::MySeat;
use crate::app::{App, CachedGame, unavailable};
use crate::domain::game::{Game, Grant, Viewer};
use crate::domain::people::{Place, Resident, Tie};
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{
    EntrantId, Pairing, Reader, Status, Tournament, TournamentGrant, TournamentRole, TournamentViewer,
};
use crate::records::pgn;
use crate::rules::Style;
use crate::store::format::bulletin;
use crate::store::format::people::home_keys;

/// A tournament, opened by one link.
#[derive(Clone)]
pub struct TournamentVisit {
    cached: Arc<CachedTournament>,
    pub grant: TournamentGrant,
    pub viewer: TournamentViewer,
}

/// Whether an entrant has heard of the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The entrant has used one of their links.
    Appeared,
    /// The entrant will be told at the start.
    NotYet,
    Waiting,
    /// The mail was sent, or the entrant's address has stopped all mail, which an organiser must not learn.
    Sent,
    /// The entrant's mail is waiting for an allowance.
    Held,
    /// The entrant's mail is waiting for the operator's word.
    Awaiting,
    Refused,
    NoAddress,
    /// The entrant has a card of their club's, which leads here.
    Card,
    NoMailServer,
}

impl Reach {
    /// Whether the organiser must pass a link on.
    pub fn needs_invitation(self) -> bool {
        matches!(self, Self::Held | Self::Awaiting | Self::Refused | Self::NoAddress | Self::NoMailServer)
    }
}

pub async fn open(app: &App, grant: TournamentGrant) -> Result<TournamentVisit, Refusal> {
    TournamentVisit::new(load(app, grant.tournament).await?, grant)
}

/// A home's newest tournaments, once for each link that it has in them.
pub async fn of_home(app: &App, resident: &Resident) -> Result<Vec<TournamentVisit>, Refusal> {
    const LISTED: i64 = 50;
    let [person, address] = home_keys(&resident.person);
    let listed = app.store.tournaments_of_home([&person, &address], LISTED).await.map_err(unavailable)?;
    let mut visits = Vec::new();
    // A club's own games are in the home as games, and are no event.
    for cached in load_all(app, listed).await?.into_iter().filter(|it| !it.tournament.format.system.is_friendly()) {
        let grants = cached.tournament.grants_of(resident).into_iter();
        visits.extend(grants.filter_map(|(_, grant)| TournamentVisit::new(cached.clone(), grant).ok()));
    }
    Ok(visits)
}

impl TournamentVisit {
    pub fn new(cached: Arc<CachedTournament>, grant: TournamentGrant) -> Result<Self, Refusal> {
        Ok(Self { viewer: cached.tournament.viewer(grant)?, cached, grant })
    }

    pub fn tournament(&self) -> &Tournament {
        &self.cached.tournament
    }

    /// Whether the link is the organiser's or a co-organiser's.
    pub fn is_organiser(&self) -> bool {
        self.viewer.organises()
    }

    /// The team whose captain's link it is.
    pub fn captains_team(&self) -> Option<&Name> {
        let TournamentViewer::Captain(index) = self.viewer else { return None };
        self.tournament().officials[index].team.as_ref()
    }

    /// Whether the link's holder must see to it that an entrant gets their link.
    pub fn looks_after(&self, id: EntrantId) -> bool {
        let team = self.tournament().entrant(id).team.as_ref();
        self.is_organiser() || self.captains_team().zip(team).is_some_and(|(own, team)| own.is_like(team))
    }

    /// The link that the organiser can pass on to an official who has used none.
    pub fn link_for_official(&self, index: usize) -> Option<TournamentGrant> {
        let kind = self.tournament().officials[index].link_to_pass_on()?;
        (self.viewer == TournamentViewer::Organiser).then(|| self.tournament().link(Reader::Official(index), kind))
    }

    /// The links to its club: the one that this link leads to, which is a member's own for a member, and the public one.
    pub async fn club_links(&self, app: &App) -> Result<Option<[ClubGrant; 2]>, Refusal> {
        let Some(id) = self.tournament().club else { return Ok(None) };
        let Some(outline) = club::outline(app, id).await? else { return Ok(None) };
        let public = ClubGrant::public(id, outline.public);
        let membership = self.place().filter(|place| place.member.is_some() && outline.memberships.contains(&place.id));
        let own = membership.zip(self.tournament().reader_link(self.grant));
        Ok(Some([own.map_or(public, |(place, (_, link))| ClubGrant::to_place(id, place, link.kind)), public]))
    }

    /// The place that the link is to, if it is somebody's own.
    pub fn place(&self) -> Option<&Place> {
        self.tournament().place(self.viewer.reader()?)
    }

    /// The number of the link's holder, counting from 0.
    pub fn player(&self) -> Option<usize> {
        self.tournament().player_of(self.viewer.entrant()?)
    }

    /// The link with which a game is watched, unless this viewer sees it only some moves behind.
    pub fn spectator(&self, pairing: &Pairing) -> Option<Grant> {
        (self.tournament().delay_for(self.viewer, pairing) == 0).then(|| pairing.grant())
    }

    /// The entrant's seat in a game, if they have one.
    pub async fn seat(&self, app: &App, pairing: &Pairing) -> Result<Option<MySeat>, Refusal> {
        let is_own = self.player().is_some_and(|player| pairing.players.contains(&player));
        let Some(id) = self.viewer.entrant().filter(|_| is_own) else { return Ok(None) };
        let Some(cached) = Refusal::unless_gone(app.load(pairing.game).await)? else { return Ok(None) };
        let link = self.tournament().reader_link(self.grant);
        let found = link
            .and_then(|(_, link)| cached.game.grant_of_entrant(id, self.tournament().entrant(id).place.id, link.kind));
        Ok(found.map(|(side, grant)| MySeat {
            grant,
            side,
            tie: Tie::Holds,
            visit: Visit { cached, viewer: Viewer::Player(side) },
        }))
    }

    /// Returns all of the entrant's seats, by the index of their pairing.
    pub async fn seats(&self, app: &App) -> Result<BTreeMap<usize, MySeat>, Refusal> {
        let mut seats = BTreeMap::new();
        for (index, pairing) in self.player().into_iter().flat_map(|player| self.tournament().pairings_of(player)) {
            seats.extend(self.seat(app, pairing).await?.map(|seat| (index, seat)));
        }
        Ok(seats)
    }

    /// A game as far as this viewer may see it. `None` if the operator has deleted it.
    pub async fn watch(&self, app: &App, pairing: &Pairing) -> Result<Option<Arc<CachedGame>>, Refusal> {
        let Some(cached) = Refusal::unless_gone(app.load(pairing.game).await)? else { return Ok(None) };
        let (game, delay) = (&cached.game, self.tournament().delay_for(self.viewer, pairing));
        if delay == 0 || game.end.is_some() {
            return Ok(Some(cached));
        }
        let history = game.history.until(game.ply().saturating_sub(delay)).unwrap_or_else(|| game.history.at_start());
        let stamps = game.stamps.iter().take(history.plies().len()).copied().collect();
        Ok(Some(Arc::new(CachedGame::new(Game { history, stamps, ..game.clone() }, cached.version))))
    }

    /// Returns each entrant's `Reach` to the organisers and captains, and an empty list to anybody else.
    pub async fn reach(&self, app: &App) -> Result<Vec<Reach>, Refusal> {
        if !self.grant.role.is_staff() {
            return Ok(Vec::new());
        }
        let tournament = self.tournament();
        let mail = app.store.waiting_bulletins(&tournament.id.to_string()).await.map_err(unavailable)?;
        let mut unsent: BTreeMap<EntrantId, Reach> = BTreeMap::new();
        for row in &mail {
            if let Some(Reader::Entrant(id)) = bulletin::read(row).map(|(_, bulletin)| bulletin.to) {
                let reach = unsent.entry(id).or_insert(Reach::Waiting);
                if row.held_by.is_some() {
                    *reach = if row.state == QueueState::Awaiting { Reach::Awaiting } else { Reach::Held };
                }
            }
        }
        let by_mail = |id, place: &Place| match (place.address(), unsent.get(&id)) {
            (None, _) if place.has_card() => Reach::Card,
            (None, _) => Reach::NoAddress,
            _ if !app.sends_mail => Reach::NoMailServer,
            _ if tournament.status() == Status::Open => Reach::NotYet,
            _ if place.failure.is_some() => Reach::Refused,
            (_, Some(&reach)) => reach,
            (_, None) => Reach::Sent,
        };
        let entrants = tournament.entrants.iter().enumerate();
        Ok(entrants.map(|(id, it)| if it.has_appeared { Reach::Appeared } else { by_mail(id, &it.place) }).collect())
    }

    /// What an organiser or a captain passes on to an entrant whom no mail reaches.
    pub fn invitation(&self, id: EntrantId, reach: &[Reach]) -> Option<TournamentGrant> {
        let entrant = self.tournament().entrants.get(id)?;
        let is_wanted = reach.get(id)?.needs_invitation() && !entrant.has_withdrawn() && entrant.name().is_some();
        // A member's invitation would give an official all that the member has in the club, even after a dismissal.
        let is_member = entrant.place.member.is_some();
        let may_pass_on = self.viewer == TournamentViewer::Organiser || self.looks_after(id) && !is_member;
        (is_wanted && may_pass_on).then(|| self.tournament().grant(TournamentRole::Invitation(id)))
    }

    async fn pgn_of(&self, app: &App, index: usize, style: Style) -> Result<String, Refusal> {
        let pairing = &self.tournament().pairings[index];
        // The chunk must not be empty, since an empty chunk would end the answer.
        let Some(cached) = self.watch(app, pairing).await? else { return Ok("\n".into()) };
        let site = app.links.base().to_owned();
        app.run_blocking(move || pgn::write(&cached.game.record(Viewer::Spectator, None, &site), style)).await
    }
}

/// The PGN of each game. Each is written only when it is asked for.
pub fn pgn(app: Arc<App>, visit: TournamentVisit, style: Style) -> impl Stream<Item = Result<String, Refusal>> {
    stream::iter(0..visit.tournament().pairings.len()).then(move |index| {
        let (app, visit) = (app.clone(), visit.clone());
        async move { visit.pgn_of(&app, index, style).await }
    })
}
