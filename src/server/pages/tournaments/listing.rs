//! A tournament or a club in a list.

use super::progress;
use crate::app::tournaments::TournamentVisit;
use crate::app::{App, clubs, tournaments};
use crate::domain::people::Resident;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{Participation, Status};
use crate::server::pages::shared::frame::Frame;
use crate::text::phrase;

pub struct Listing {
    pub href: String,
    pub title: String,
    pub state: String,
    pub is_over: bool,
}

impl Listing {
    pub fn new(app: &App, frame: &Frame, visit: &TournamentVisit) -> Self {
        let tournament = visit.tournament();
        let entrant = visit.viewer.entrant().map(|id| tournament.entrant(id));
        let role = match visit.viewer.entrant() {
            Some(id) => Some(phrase!("tournament-as-player", player = tournament.name_of(id))),
            None if visit.captains_team().is_some() => Some(phrase!("tournament-as-captain")),
            None => visit.is_organiser().then(|| phrase!("tournament-as-organiser")),
        };
        let has_left = entrant.is_some_and(|entrant| entrant.participation == Participation::Withdrawn);
        let lines: Vec<_> = [Some(progress(tournament)), role].iter().flatten().map(|line| frame.say(line)).collect();
        Self {
            href: app.links.tournament_path(visit.grant),
            title: tournament.name.as_str().into(),
            state: lines.join(" · "),
            is_over: tournament.status() == Status::Finished || has_left,
        }
    }

    pub fn group<'a>(all: &'a [Self], is_over: &bool) -> Vec<&'a Self> {
        all.iter().filter(|listing| listing.is_over == *is_over).collect()
    }

    pub async fn of_home(app: &App, frame: &Frame, resident: &Resident) -> Result<Vec<Self>, Refusal> {
        let visits = tournaments::of_home(app, resident).await?;
        let clubs = clubs::of_home(app, resident).await?.into_iter().map(|(club, grant)| Self {
            href: app.links.club_path(grant),
            title: club.name.as_str().into(),
            state: {
                let member = club.check_member(grant).ok().and_then(|(member, _)| member.place.name());
                let role = member
                    .map_or(phrase!("tournament-as-organiser"), |name| phrase!("tournament-as-player", player = name));
                format!("{} · {}", frame.say(&phrase!("club-summary", count = club.members.len())), frame.say(&role))
            },
            is_over: false,
        });
        Ok(visits.iter().map(|visit| Self::new(app, frame, visit)).chain(clubs).collect())
    }
}
