//! What a change to a club does to its tournaments.

use std::sync::Arc;

use crate::app::App;
use crate::app::tournaments::PendingTournament;
use crate::app::tournaments::club::tournaments_of;
use crate::domain::club::{Club, ClubCommand};
use crate::domain::game::Moment;
use crate::domain::people::Place;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{Bulletin, Decision, Tournament};
use crate::store::Write;

/// A club before and after one command.
struct Change {
    before: Club,
    after: Club,
    /// Whether the organiser's links have been replaced on purpose, or have passed to a successor.
    ends_delegation: bool,
}

impl Change {
    fn has_new_link(&self) -> bool {
        self.after.organiser.generation != self.before.organiser.generation
    }

    fn has_new_staff(&self) -> bool {
        !self.after.serving().map(|(index, _)| index).eq(self.before.serving().map(|(index, _)| index))
    }

    fn reaches_tournaments(&self) -> bool {
        let shared = |club: &Club| (club.has_chat, club.public, club.delete_at);
        self.has_new_link() || self.has_new_staff() || shared(&self.after) != shared(&self.before)
    }

    /// The club's link leads to the organiser's link of each tournament, so that ends with it.
    fn follow_office(&self, office: &mut Place, at: Moment) {
        let (old, new) = (&self.before.organiser, &self.after.organiser);
        // Somebody else who runs a tournament keeps their mailed link, until the delegation is ended.
        if !self.ends_delegation && !office.has_address(old.address()) {
            return office.renew_own_link(at.fresh);
        }
        let mailed = office.mail_generation;
        office.become_like(new, at.fresh);
        // The organiser has only proven their address, which ends no mailed link and no appointment.
        if new.mail_generation == old.mail_generation {
            office.mail_generation = mailed;
        }
    }

    /// Gives a tournament the club's notice, or withdraws it. The club writes to its own people itself.
    fn follow_deletion(&self, tournament: &mut Tournament, at: Moment) -> Decision {
        let is_wanted = self.after.delete_at.is_some();
        // The tournament's own notice has come first, and stands.
        if !is_wanted && tournament.delete_at < self.before.delete_at {
            return Ok(Vec::new());
        }
        let mut bulletins = tournament.plan_deletion(is_wanted, at.now)?;
        let is_told = |place: &Place| place.is_taken && self.after.members.iter().any(|it| it.place.id == place.id);
        bulletins.retain(|&Bulletin { to, .. }| {
            !self.after.is_run_by(tournament, to) && !tournament.place(to).is_some_and(is_told)
        });
        Ok(bulletins)
    }

    fn apply(&self, tournament: &mut Tournament, at: Moment) -> Decision {
        let Self { before, after, .. } = self;
        if self.has_new_link() {
            self.follow_office(&mut tournament.organiser, at);
        }
        if self.has_new_staff() {
            // Whoever runs it now, a co-organiser who has left the club's office leaves this one too.
            let gone = after.officials.iter().filter(|official| !official.serves(&after.organiser));
            gone.for_each(|official| tournament.follow_club_official(&official.place, false));
            after.lend_officials(before.officials.len(), tournament);
        }
        // An event's organiser may have had reasons of their own to turn its chat off.
        if after.has_chat != before.has_chat && (!after.has_chat || tournament.format.system.is_friendly()) {
            tournament.set_chat(after.has_chat, at.now)?;
        }
        // A tournament's public page leads to the club's.
        if after.public != before.public {
            tournament.replace_public_links(at)?;
        }
        if after.delete_at == before.delete_at { Ok(Vec::new()) } else { self.follow_deletion(tournament, at) }
    }
}

/// Returns the writes with which a club's tournaments follow a command. The club's places must have been saved, and
/// these writes must come before the club's own.
pub(super) async fn follow(app: &App, before: Club, after: Club, command: &ClubCommand) -> Result<Vec<Write>, Refusal> {
    let by_organiser = after.organiser.mail_generation != before.organiser.mail_generation;
    let ends_delegation = by_organiser && matches!(command, ClubCommand::Rotate | ClubCommand::Accept(_));
    let (change, mut writes) = (Arc::new(Change { before, after, ends_delegation }), Vec::new());
    if change.reaches_tournaments() {
        for cached in tournaments_of(app, change.after.id).await? {
            let change = change.clone();
            let apply = move |tournament: &mut Tournament, at| change.apply(tournament, at);
            writes.extend(PendingTournament::decide(app, cached, apply).await?.into_write());
        }
    }
    Ok(writes)
}
