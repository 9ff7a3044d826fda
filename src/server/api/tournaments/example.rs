//! The tournament from which the examples in openapi.yaml are made.

use std::sync::Arc;

use serde_json::Value;
use uuid::Uuid;

use super::view::{Extras, TournamentView};
use crate::app::shared::positions::Setup;
use crate::app::tournaments;
use crate::app::tournaments::{CachedTournament, TournamentVisit};
use crate::domain::game::Seat;
use crate::domain::names::Name;
use crate::domain::people::Newcomer;
use crate::domain::tournament::{
    Entry, NewTournament, Occasion, System, Tournament, TournamentCommand, TournamentRole,
};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;

/// Ada and Bo have just started.
pub fn visit(example: &Example, role: TournamentRole) -> Option<TournamentVisit> {
    let entry = |seat: &Seat| {
        let who = Newcomer { name: seat.name().cloned(), address: seat.address().cloned(), ..Newcomer::default() };
        Entry::new(who, None, None).ok()
    };
    let terms = example.game.clock.map(|clock| clock.terms);
    let new = NewTournament {
        name: Name::stored("Winter league".into()),
        format: tournaments::format(Setup::default(), terms, System::RoundRobin { cycles: 1 }).ok()?,
        club: None,
        follows: None,
        organiser: Newcomer::default(),
        entries: example.game.seats.iter().map(entry).collect::<Option<_>>()?,
    };
    let (id, occasion) =
        (Uuid::from_u128(0x5b0e77a2_91c4_4f0b_8d21_c3a6f4e9d058), Occasion { at: example.at, typist: None });
    let (mut tournament, _) = Tournament::create(id, new, occasion).ok()?;
    tournament.act(tournament.grant(TournamentRole::Organiser), &TournamentCommand::Start, occasion).ok()?;
    let grant = tournament.grant(role);
    TournamentVisit::new(Arc::new(CachedTournament::unsaved(tournament)), grant).ok()
}

pub fn view(example: &Example) -> Option<Value> {
    examples::value(TournamentView::new(
        &visit(example, TournamentRole::Spectator)?,
        &Extras::default(),
        &example.links,
    ))
}
