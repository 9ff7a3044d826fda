//! Making a player, and changing it. `home` has its games.

use uuid::Uuid;

use super::commit::retry_on_conflict;
use super::limits::{Client, Rate};
use super::{App, games, home, my_games, tournaments, unavailable};
use crate::access::token::OwnerGrant;
use crate::domain::address::Address;
use crate::domain::game::{Game, Generation, Grant, Notifications, Occupant};
use crate::domain::player::{Player, PlayerGrant, PlayerId, PlayerPatch};
use crate::domain::refusal::{Code, Refusal};
use crate::store::format::player as stored;
use crate::store::{Guard, Write};
use crate::text::{Phrase, phrase};

const MAX_SEATS_AT_ONCE: usize = 100;

/// The player, and its version. Version 0 is a player that is not stored.
type Versioned = (Player, i64);

/// Also finds a player whose address has not been proven yet.
async fn load(app: &App, id: PlayerId) -> Result<Option<Versioned>, Refusal> {
    let Some(row) = app.store.player(&id.0).await.map_err(unavailable)? else { return Ok(None) };
    let version = row.version;
    Ok(Some((stored::read(row).map_err(unavailable)?, version)))
}

async fn load_by_link(app: &App, grant: PlayerGrant) -> Result<Versioned, Refusal> {
    load(app, grant.player).await?.filter(|(player, _)| player.grant() == grant).ok_or_else(Player::link_revoked)
}

/// Stores the version after `version`, with the writes. Gives `None` if another write came first.
async fn store(app: &App, (player, version): Versioned, writes: Vec<Write>) -> Result<Option<Player>, Refusal> {
    Ok(app.commit_guarded(Guard::Player(stored::row(&player, version + 1)), writes).await?.then_some(player))
}

/// Decides against the latest version, so that neither a limit nor a revocation can be raced.
pub(super) async fn change<F>(app: &App, grant: PlayerGrant, decide: impl Fn(Player) -> F) -> Result<Player, Refusal>
where
    F: Future<Output = Result<(Player, Vec<Write>), Refusal>>,
{
    retry_on_conflict(|| async {
        let (player, version) = load_by_link(app, grant).await?;
        let (player, writes) = decide(player).await?;
        store(app, (player, version), writes).await
    })
    .await
}

pub async fn open(app: &App, grant: PlayerGrant) -> Result<Player, Refusal> {
    Ok(load_by_link(app, grant).await?.0)
}

/// For the server's own work. No link is checked.
pub async fn by_id(app: &App, id: PlayerId) -> Result<Option<Player>, Refusal> {
    Ok(load(app, id).await?.map(|(player, _)| player))
}

/// A player with no address.
pub async fn create(app: &App, client: Client, who: &Occupant) -> Result<Player, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    create_for_seat(app, who).await
}

/// For somebody who has just been given a seat, which has counted against their rate.
pub async fn create_for_seat(app: &App, who: &Occupant) -> Result<Player, Refusal> {
    let at = app.moment();
    let player = Player::new(PlayerId(Uuid::new_v4().into_bytes()), who, at.fresh, at.now);
    store(app, (player, 0), Vec::new()).await?.ok_or_else(|| unavailable("a random id is in use"))
}

/// The player of a mailed link's address, which is made if need be. That proves the inbox.
pub async fn of_address(app: &App, grant: OwnerGrant) -> Result<Player, Refusal> {
    let (id, _) = home::HomeLink::Mailed(grant).open(app).await?;
    let player = retry_on_conflict(|| async {
        let (player, version) = match load(app, id).await? {
            Some((player, _)) if player.expires_at.is_none() => return Ok(Some(player)),
            Some(unproven) => unproven,
            None => {
                let address = app.store.address_of(&id.0).await.map_err(unavailable)?;
                let address = address.ok_or_else(|| Code::NotFound.because(phrase!("player-address-unknown")))?;
                let at = app.moment();
                (Player::of_address(Address::stored(address), at.fresh, at.now), 0)
            }
        };
        // The name that they use themselves comes before one that anybody could have typed.
        let seats = home::first_seats(app, id, home::PAGE.into()).await?;
        let named = seats.iter().filter(|seat| seat.game().seat(seat.side).name.is_some());
        let surest = named.max_by_key(|seat| (seat.game().is_own_seat(id, seat.side), seat.game().created_at));
        let name = surest.and_then(|seat| seat.game().seat(seat.side).name.clone());
        let proof = player.address.iter().map(|address| Write::ProveInbox(address.inbox().0.into())).collect();
        store(app, (Player { name, expires_at: None, ..player }, version), proof).await
    })
    .await?;
    app.wakeups.mail_due.notify_one();
    Ok(player)
}

/// Mails an address the link to its games, also if it has none. This player gets nothing by that: it is for whoever
/// reads the mail to join the two.
pub async fn mail_link(app: &App, client: Client, grant: PlayerGrant, to: &Occupant) -> Result<(), Refusal> {
    open(app, grant).await?;
    // Otherwise anybody could make a private server write to strangers.
    let is_welcome = !app.is_private() || !home::first_seats(app, grant.player, 1).await?.is_empty();
    if let Some(address) = to.address.as_ref().filter(|_| is_welcome) {
        app.limits.spend(client, Rate::NewGames)?;
        let at = app.moment();
        let found = load(app, address.id().into()).await?;
        let (player, version) = found.unwrap_or_else(|| (Player::of_address(address.clone(), at.fresh, at.now), 0));
        if version == 0 || player.expires_at.is_some() {
            // The mail may be held for a day before its link begins to work.
            let expires_at = Some(at.now + my_games::LIFE * 3);
            store(app, (Player { expires_at, ..player }, version), Vec::new()).await?;
        }
    }
    my_games::ask(app, client, to).await
}

/// A new language or time zone goes into every seat that is known to be the player's own. A name is for later games.
pub async fn patch(app: &App, grant: PlayerGrant, patch: &PlayerPatch) -> Result<(), Refusal> {
    change(app, grant, async |player: Player| Ok((player.patched(patch.clone()), Vec::new()))).await?;
    app.wakeups.homes.wake_player(grant.player);
    if patch.language.is_none() && patch.time_zone.is_none() {
        return Ok(());
    }
    let follow = |game: &mut Game, side| {
        game.follow_player(side, grant.player, patch);
        Ok(Vec::new())
    };
    home::change_each_seat(app, grant.player, follow).await
}

/// Adds seats by their tokens. If one is not a seat's working token, none is added, and the refusal says which.
pub async fn add_seats(app: &App, client: Client, grant: PlayerGrant, tokens: &[String]) -> Result<(), Refusal> {
    open(app, grant).await?;
    if tokens.len() > MAX_SEATS_AT_ONCE {
        return Err(Code::TooLarge.because(phrase!("lookup-too-many", count = tokens.len(), most = MAX_SEATS_AT_ONCE)));
    }
    let mut links = Vec::new();
    for (index, found) in games::look_up(app, client, tokens).await?.into_iter().enumerate() {
        let checked =
            found.and_then(|(link, visit)| visit.cached.game.after(|game| game.hold(link, grant.player)).map(|_| link));
        let numbered = |refusal: Refusal| Refusal {
            why: phrase!("player-token-refused", number = index + 1, why = refusal.why),
            ..refusal
        };
        links.push(checked.map_err(numbered)?);
    }
    for link in links {
        hold(app, grant.player, link).await?;
    }
    Ok(())
}

/// Adds one seat. The caller has checked the player's link.
pub async fn hold(app: &App, player: PlayerId, link: Grant) -> Result<(), Refusal> {
    app.change(link.game, |game, _| game.hold(link, player)).await.map(drop)
}

/// As `hold`, for a seat that the player is known to have taken.
pub async fn hold_as_occupant(app: &App, player: PlayerId, link: Grant) -> Result<(), Refusal> {
    app.change(link.game, |game, _| game.hold_as_occupant(link, player)).await.map(drop)
}

/// Revokes the link, and ends the channels that were made through it. With the same `idempotency_key`, the revoked
/// link gets the same answer again for as long as the new one works.
pub async fn rotate(app: &App, grant: PlayerGrant, idempotency_key: Option<&[u8]>) -> Result<PlayerGrant, Refusal> {
    let derived = idempotency_key.map(|key| {
        let [a, b, c, d, e, ..] =
            app.links.signer.pseudonym(&[b"rotate", &grant.player.0[..], &grant.generation.0, key].concat());
        Generation([a, b, c, d, e])
    });
    let next = PlayerGrant { generation: derived.unwrap_or_else(|| app.moment().fresh), ..grant };
    let renew = async |player| {
        Ok((
            Player { generation: next.generation, rotated_at: Some(app.now()), ..player },
            vec![Write::EndChannelsOf(grant.player.0.into())],
        ))
    };
    if let Err(refusal) = change(app, grant, renew).await {
        open(app, next).await.map_err(|_| refusal)?;
    }
    app.wakeups.homes.wake_player(grant.player);
    Ok(next)
}

/// Joins another player into this one: its seats and challenges pass over, and its link and channels end. So whoever
/// else has the other's link gains nothing.
pub async fn join(app: &App, grant: PlayerGrant, other: PlayerGrant) -> Result<(), Refusal> {
    open(app, grant).await?;
    let absorbed = open(app, other).await?;
    if other.player == grant.player {
        return Ok(());
    }
    if absorbed.address.is_some() {
        return Err(Code::NotAllowed.because(phrase!("player-join-has-address")));
    }
    let hand_over =
        || home::change_each_seat(app, other.player, |game, side| game.hand_over(side, other.player, grant.player));
    hand_over().await?;
    tournaments::hand_over(app, other.player, grant.player).await?;
    let (from, to) = (other.player.0.to_vec(), grant.player.0.to_vec());
    let writes = [Write::MoveChallenges { from: from.clone(), to }, Write::DeletePlayer(from)];
    change(app, grant, async |player: Player| Ok((player.joined_by(&absorbed), writes.to_vec()))).await?;
    app.wakeups.homes.wake_player(other.player);
    // A challenge may have been accepted meanwhile.
    hand_over().await
}

/// Makes an occupant's seat that of the player whose token this is, and fills in what the occupant has left out.
pub async fn seat_for(app: &App, client: Client, token: Option<&str>, who: Occupant) -> Result<Occupant, Refusal> {
    let Some(token) = token else { return Ok(who) };
    let player = open(app, verify(app, client, "player_token", token)?).await?;
    Ok(player.hold(with_mail_choice(app, &player, player.complete(who)).await?))
}

/// A seat follows its address's choice of mail. One with another address is given the player's.
pub async fn with_mail_choice(app: &App, player: &Player, who: Occupant) -> Result<Occupant, Refusal> {
    if who.address.as_ref().is_some_and(|address| player.id == address.id().into()) {
        return Ok(who);
    }
    let chosen =
        Some(home::notifications_of(app, player.id).await?).filter(|&chosen| chosen != Notifications::default());
    Ok(Occupant { notifications: chosen, ..who })
}

/// For a player's token in a field.
pub fn verify(app: &App, client: Client, field: &str, token: &str) -> Result<PlayerGrant, Refusal> {
    let unknown = || refuse_forged_field(app, client, field, phrase!("player-token-unknown"));
    app.links.signer.verify_player(token).ok_or_else(unknown)
}

/// A forged token in a field counts against its sender.
pub fn refuse_forged_field(app: &App, client: Client, field: &str, why: Phrase) -> Refusal {
    app.limits.spend(client, Rate::WrongLinks).err().unwrap_or_else(|| Refusal::invalid(field, why))
}
