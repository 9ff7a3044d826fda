//! Giving a lost link back, and the link to the operator's own page.

use crate::app::shared::announce;
use crate::app::tournaments::WriteLock;
use uuid::Uuid;

use super::failure::Failure;
use crate::access::token::OperatorGrant;
use crate::app::limits::Client;
use crate::app::{App, clubs, tournaments, unavailable};
use crate::domain::club::ClubCommand;
use crate::domain::game::{Moment, Role};
use crate::domain::people::LinkKind;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::topic::{Topic, TopicKind};
use crate::domain::tournament::{
    Bulletin, BulletinKind, EntrantId, Reader, Tournament, TournamentCommand, TournamentRole,
};
use crate::rules::Side;
use crate::store::{MailWrite, SettingWrite};
use crate::text::phrase;

/// The setting that holds the generation of the link to the operator's page.
pub(in crate::app::site) const LINK_SETTING: &str = "operator_link";

/// The present link to the operator's page. With `replaces`, every earlier one ends.
pub async fn page_grant(app: &App, replaces: bool) -> Result<OperatorGrant, Failure> {
    let (name, value) = (LINK_SETTING, Uuid::new_v4().to_string());
    let write = if replaces { SettingWrite::Set { name, value } } else { SettingWrite::Init { name, value } };
    app.store.write(write.into()).await?;
    let stored = app.store.setting(LINK_SETTING).await?.and_then(|id| id.parse().ok());
    stored.map(OperatorGrant).ok_or_else(|| Failure::mistake("the stored link is damaged. Add --replace"))
}

pub async fn check_grant(app: &App, grant: OperatorGrant) -> Result<(), Refusal> {
    let is_current = app.store.setting(LINK_SETTING).await.map_err(unavailable)? == Some(grant.0.to_string());
    is_current.then_some(()).ok_or_else(|| Code::LinkRevoked.because(phrase!("operator-link-replaced")))
}

/// The roles that have a link. In a tournament, a player's number is one too.
pub fn roles(kind: TopicKind) -> &'static [&'static str] {
    match kind {
        TopicKind::Game => &["white", "black", "invitation", "spectator"],
        TopicKind::Tournament => &["organiser", "signup", "spectator"],
        TopicKind::Club => &["organiser", "spectator"],
    }
}

/// Returns a role's link. With `replaces`, its earlier links end first, and its address is mailed the new one.
pub(super) async fn link(app: &App, topic: Topic, role: &str, replaces: bool) -> Result<String, Failure> {
    let link = match topic.kind {
        TopicKind::Game => game_link(app, topic.id, role, replaces).await?,
        TopicKind::Tournament => tournament_link(app, topic.id, role, replaces).await?,
        TopicKind::Club => club_link(app, topic.id, role, replaces).await?,
    };
    let number = if topic.kind == TopicKind::Tournament { ", or a player's number" } else { "" };
    link.ok_or_else(|| Failure::mistake(format!("the role must be one of: {}{number}", roles(topic.kind).join(", "))))
}

async fn game_link(app: &App, id: Uuid, role: &str, replaces: bool) -> Result<Option<String>, Failure> {
    let mut cached = app.load(id).await?;
    let role = match (Side::from_id(role), role) {
        (Some(side), _) => Role::Seat(side),
        (_, "spectator") => Role::Spectator,
        (_, "invitation") if cached.game.open_seat().is_some() => Role::Invitation,
        (_, "invitation") => return Err(Failure::mistake("both seats are taken, so there is no invitation")),
        _ => return Ok(None),
    };
    if replaces {
        let replaced = app.change(id, |game, at| {
            game.revoke(role, at);
            Ok(role.viewer().side().map(|side| game.link_replaced(side)).into_iter().collect())
        });
        cached = replaced.await?;
    }
    Ok(cached.game.grant(role).map(|grant| app.links.game(grant)))
}

async fn tournament_link(app: &App, id: Uuid, role: &str, replaces: bool) -> Result<Option<String>, Failure> {
    let tournament = &tournaments::load(app, id).await?.tournament;
    let entrant = role.parse::<usize>().ok().and_then(|number| tournament.field.get(number.checked_sub(1)?));
    if entrant.is_none() && role.parse::<usize>().is_ok() {
        return Err(Failure::mistake(format!("there is no player {role}. It has {}", tournament.field.len())));
    }
    let grant = tournament.grant(match (entrant, role) {
        (Some(&entrant), _) if replaces => return replace_entrants_link(app, id, entrant).await.map(Some),
        (Some(&entrant), _) => TournamentRole::Entrant(entrant),
        (_, "organiser") => TournamentRole::Organiser,
        (_, "signup") => TournamentRole::Signup,
        (_, "spectator") => TournamentRole::Spectator,
        _ => return Ok(None),
    });
    let organiser = tournament.grant(TournamentRole::Organiser);
    let grant = match replaces {
        true if grant == organiser => {
            tournaments::act(app, Client::UNKNOWN, grant, TournamentCommand::Rotate, None).await?
        }
        true => {
            tournaments::act(app, Client::UNKNOWN, organiser, TournamentCommand::ReplacePublicLinks, None).await?;
            tournaments::load(app, id).await?.tournament.grant(grant.role)
        }
        false => grant,
    };
    Ok(Some(app.links.tournament(grant)))
}

/// Unlike the entrant's own command, this does not count as their having come.
async fn replace_entrants_link(app: &App, id: Uuid, entrant: EntrantId) -> Result<String, Failure> {
    let reader = Reader::Entrant(entrant);
    let renew = move |tournament: &mut Tournament, at: Moment| {
        tournament.place_mut(reader).into_iter().for_each(|place| place.renew_links(at.fresh));
    };
    WriteLock::take(app, id).await.change(renew).await?;
    let tournament = &tournaments::load(app, id).await?.tournament;
    let owed = Bulletin { to: reader, kind: BulletinKind::Link };
    let mail = tournament.place(reader).and_then(|place| announce::bulletin(id, owed, place, app.now()));
    app.store.write(MailWrite::Queue(Vec::from_iter(mail)).into()).await?;
    Ok(app.links.tournament(tournament.link(reader, LinkKind::Own)))
}

async fn club_link(app: &App, id: Uuid, role: &str, replaces: bool) -> Result<Option<String>, Failure> {
    let (club, _) = tournaments::club::load(app, id).await?;
    let own = club.link(&club.organiser, LinkKind::Own);
    let grant = match (role, replaces) {
        ("organiser", true) => clubs::act(app, Client::UNKNOWN, own, &ClubCommand::Rotate, None).await?,
        ("organiser", false) => own,
        ("spectator", true) => {
            clubs::act(app, Client::UNKNOWN, own, &ClubCommand::ReplacePublicLinks, None).await?;
            tournaments::club::load(app, id).await?.0.public_link()
        }
        ("spectator", false) => club.public_link(),
        _ => return Ok(None),
    };
    Ok(Some(app.links.club(grant)))
}
