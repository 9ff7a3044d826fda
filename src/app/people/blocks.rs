//! Blocking an opponent. That closes the game's chat, and keeps two people with homes from challenging each other.

use jiff::Timestamp;
use uuid::Uuid;

use crate::app::limits::{Client, Rate};
use crate::app::shared::blocked::Party;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::shared::{persons, places};
use crate::app::{App, unavailable};
use crate::domain::game::{Game, Grant};
use crate::domain::names::Name;
use crate::domain::people::{Person, PersonGrant, PersonId};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::store::{BlockRow, PeopleWrite, Write};
use crate::text::phrase;

const MAX_BLOCKS: usize = 200;

pub struct Block {
    pub id: String,
    /// The name under which they played. `None` if they had none, or it is gone.
    pub name: Option<Name>,
    pub created_at: Timestamp,
}

async fn rows_of(app: &App, person: PersonId) -> Result<Vec<BlockRow>, Refusal> {
    app.store.blocks_of(&person.0).await.map_err(unavailable)
}

/// Returns the writes that make a person's list say whether they have blocked the opponent of a side.
async fn follow(app: &App, blocker: PersonId, game: &Game, side: Side) -> Result<Vec<Write>, Refusal> {
    let (all, game_id) = (rows_of(app, blocker).await?, game.id.to_string());
    let earlier = all.iter().find(|row| row.game.as_ref() == Some(&game_id));
    let write = match (game.seat(side).has_blocked, earlier) {
        (false, Some(row)) => PeopleWrite::DeleteBlock(row.id.clone()),
        (true, None) if all.len() >= MAX_BLOCKS => {
            return Err(Code::NotAllowed.because(phrase!("block-too-many", most = MAX_BLOCKS)));
        }
        (true, None) => {
            let place = &game.seat(!side).place;
            let other = Party::of_place(place).stored();
            PeopleWrite::AddBlock(BlockRow {
                id: Uuid::new_v4().to_string(),
                player: blocker.0.into(),
                place: place.id.0,
                person: other.person,
                identity: other.identity,
                game: Some(game_id),
                side: Some(side.id().into()),
                created_at: app.now().as_millisecond(),
            })
        }
        _ => return Ok(Vec::new()),
    };
    Ok(vec![write.into()])
}

/// Blocks a seat's opponent, or with false lifts that. It holds for `person`, or else for the seat's holder.
pub async fn set(
    app: &App,
    client: Client,
    grant: Grant,
    person: Option<&Person>,
    is_wanted: bool,
) -> Result<(), Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    let come = |game: &mut Game, at| {
        let side = game.come(grant, at)?;
        game.is_between_two().then_some(side).ok_or_else(|| Code::NotAllowed.because(phrase!("block-nobody")))
    };
    // The seat is taken first, so that it has the holder whom the block is for.
    app.change(grant.game, |game, at| come(game, at).map(|_| Vec::new())).await?;
    let command = |game: &mut Game, at| come(game, at).and_then(|side| game.set_block(side, is_wanted));
    retry_on_conflict(|| async {
        let Some((before, at)) = app.load_up_to_date(grant.game).await? else { return Ok(None) };
        let (side, pending) = (before.game.player(grant)?, app.decide(&before, at, command).await?);
        let game = &pending.cached.game;
        let writes = match person.or(game.seat(side).place.holder.as_deref()) {
            Some(blocker) => follow(app, blocker.id, game, side).await?,
            None => Vec::new(),
        };
        Ok(app.commit(pending.with_writes(writes), None).await?.map(drop))
    })
    .await
}

/// Returns a person's blocks, oldest first.
pub async fn list(app: &App, grant: PersonGrant) -> Result<Vec<Block>, Refusal> {
    let rows = rows_of(app, persons::open(app, grant).await?.id).await?;
    let places = places::load(app, &Vec::from_iter(rows.iter().map(|row| row.place))).await?;
    let block = |row: BlockRow| Block {
        name: places.iter().find(|place| place.id.0 == row.place).and_then(|place| place.name.clone()),
        created_at: Timestamp::from_millisecond(row.created_at).unwrap_or_default(),
        id: row.id,
    };
    Ok(rows.into_iter().map(block).collect())
}

/// Lifts a block, and opens its game's chat again.
pub async fn lift(app: &App, grant: PersonGrant, id: &str) -> Result<(), Refusal> {
    let rows = rows_of(app, persons::open(app, grant).await?.id).await?;
    let row =
        rows.into_iter().find(|row| row.id == id).ok_or_else(|| Code::NotFound.because(phrase!("block-unknown")))?;
    if let Some((game, side)) = row.game.and_then(|id| id.parse().ok()).zip(row.side.as_deref().and_then(Side::from_id))
    {
        Refusal::unless_gone(app.change(game, |game, _| game.set_block(side, false)).await)?;
    }
    app.store.write(PeopleWrite::DeleteBlock(row.id).into()).await.map_err(unavailable)
}
