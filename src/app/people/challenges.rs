//! Challenge links: a player's standing offers, which anybody may take up.

use crate::app::shared::senders;
use uuid::Uuid;

use crate::app::games::{CreationPermit, SideChoice};
use crate::app::limits::{Client, Rate};
use crate::app::shared::commit::PendingCommit;
use crate::app::shared::positions::Setup;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::shared::{persons, positions};
use crate::app::{App, IdempotencyKey, IssuedLinks, unavailable};
use crate::domain::challenge::Challenge;
use crate::domain::game::{Game, Terms};
use crate::domain::people::{LinkKind, Newcomer, Person, PersonGrant, PersonId};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{History, Side};
use crate::store::PeopleWrite;
use crate::store::format::people as stored;
use crate::store::format::receipts::StoredLinks;
use crate::text::phrase;

const MAX_CHALLENGES: usize = 20;

pub struct NewChallenge<'a> {
    pub setup: Setup<'a>,
    pub terms: Option<Terms>,
    pub side: SideChoice,
    pub max_games: Option<u32>,
}

/// A challenge, as anybody who has its link may see it.
pub struct OpenChallenge {
    pub challenge: Challenge,
    /// The challenge's owner, of whom only the name may be shown.
    owner: Person,
    /// The place numbers that the challenge's running games have taken.
    pub taken: Vec<u32>,
}

impl OpenChallenge {
    pub fn new(challenge: Challenge, owner: Person) -> Self {
        Self { challenge, owner, taken: Vec::new() }
    }

    pub fn owner_name(&self) -> Option<&str> {
        self.owner.name.as_ref().map(|name| name.as_str())
    }

    pub fn is_owned_by(&self, player: PersonId) -> bool {
        self.owner.id == player
    }

    /// Where a game starts. `dice` picks among numbered starts, if the challenge has not.
    pub fn start(&self, dice: Option<u32>) -> Result<History, Refusal> {
        let Challenge { variant, fen, start_number, move_limit, tablebase_claims, .. } = &self.challenge;
        Setup {
            variant: Some(variant),
            fen: fen.as_deref(),
            start_number: *start_number,
            move_limit: *move_limit,
            tablebase_claims: *tablebase_claims,
            handicap: None,
        }
        .history(dice)
    }
}

fn gone() -> Refusal {
    Code::LinkRevoked.because(phrase!("challenge-gone"))
}

async fn with_games(app: &App, challenge: Challenge, owner: Person) -> Result<OpenChallenge, Refusal> {
    let taken = app.store.taken_slots(&challenge.id.to_string()).await.map_err(unavailable)?;
    Ok(OpenChallenge { challenge, owner, taken: taken.into_iter().filter_map(|place| place.try_into().ok()).collect() })
}

/// Creates a challenge. Its games need no permit of their own: the owner's permit covers them all.
pub async fn create(
    app: &App,
    permit: CreationPermit,
    grant: PersonGrant,
    new: NewChallenge<'_>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<OpenChallenge, Refusal> {
    app.limits.spend(permit.client, Rate::NewGames)?;
    let history = new.setup.history(Some(0))?;
    positions::check_tablebase_offer(app, new.setup.tablebase_claims)?;
    if let Some(outcome) = history.judge().outcome() {
        return Err(Code::InvalidPosition.because(phrase!("game-is-over", outcome = history.describe(outcome))));
    }
    let challenge = Challenge {
        id: Uuid::new_v4(),
        owner: grant.person,
        created_at: app.now(),
        variant: history.info().id.into(),
        fen: new.setup.names_a_position().then(|| history.start_fen().into()),
        start_number: new.setup.start_number,
        move_limit: new.setup.move_limit,
        tablebase_claims: new.setup.tablebase_claims,
        terms: new.terms,
        side: match new.side {
            SideChoice::One(side) => Some(side),
            SideChoice::Random => None,
            SideChoice::Both => return Err(Refusal::invalid("side", phrase!("challenge-one-side"))),
        },
        max_games: Challenge::check_max_games(new.max_games)?,
    };
    let earlier = async || app.earlier_link(idempotency_key, |bytes| Uuid::from_slice(bytes).ok()).await;
    let add = async |player| {
        if earlier().await?.is_some() {
            return Ok((player, Vec::new()));
        }
        if app.store.challenges_of(&grant.person.0).await.map_err(unavailable)?.len() >= MAX_CHALLENGES {
            return Err(Code::NotAllowed.because(phrase!("challenge-too-many", most = MAX_CHALLENGES)));
        }
        let receipt = app.link_receipt(idempotency_key, challenge.id.as_bytes().into());
        Ok((
            player,
            [PeopleWrite::AddChallenge(stored::challenge_row(&challenge)).into()].into_iter().chain(receipt).collect(),
        ))
    };
    persons::change(app, grant, add).await?;
    open(app, earlier().await?.unwrap_or(challenge.id)).await
}

/// Returns a person's challenges, oldest first.
pub async fn list(app: &App, grant: PersonGrant) -> Result<Vec<OpenChallenge>, Refusal> {
    let owner = persons::open(app, grant).await?;
    let mut challenges = Vec::new();
    for row in app.store.challenges_of(&owner.id.0).await.map_err(unavailable)? {
        challenges.push(with_games(app, stored::read_challenge(row).map_err(unavailable)?, owner.clone()).await?);
    }
    Ok(challenges)
}

/// Ends a challenge. Its games go on.
pub async fn end(app: &App, grant: PersonGrant, id: &str) -> Result<(), Refusal> {
    let owner = persons::open(app, grant).await?;
    if !app.store.challenges_of(&owner.id.0).await.map_err(unavailable)?.iter().any(|row| row.id == id) {
        return Err(Code::NotFound.because(phrase!("challenge-unknown")));
    }
    app.store.write(PeopleWrite::DeleteChallenge(id.into()).into()).await.map_err(unavailable)
}

pub async fn open(app: &App, id: Uuid) -> Result<OpenChallenge, Refusal> {
    let row = app.store.challenge(&id.to_string()).await.map_err(unavailable)?.ok_or_else(gone)?;
    let challenge = stored::read_challenge(row).map_err(unavailable)?;
    let owner = persons::by_id(app, challenge.owner).await?.ok_or_else(gone)?;
    with_games(app, challenge, owner).await
}

/// Starts a game, and returns the links for the accepter's seat.
pub async fn accept(
    app: &App,
    client: Client,
    id: Uuid,
    accepter: Newcomer,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    retry_on_conflict(|| async {
        // The challenge is read before the receipt, so if the first request has taken a place,
        // its receipt is found too.
        let opened = open(app, id).await;
        if let Some(earlier) = app.earlier_answer::<StoredLinks>(idempotency_key).await? {
            return Ok(Some(earlier.into()));
        }
        let opened = opened?;
        persons::check_present(app, &accepter).await?;
        let typist = app.typist(client, accepter.person.as_ref());
        senders::check_not_blocked(app, typist, accepter.address.as_ref()).await?;
        let OpenChallenge { challenge, owner, taken } = &opened;
        let place = challenge.free_slot(taken)?;
        let owners_side = challenge.side.unwrap_or_else(|| Side::BOTH[fastrand::usize(..2)]);
        let occupants = Side::BOTH.map(|side| {
            if side == owners_side { Newcomer::default().completed_by(owner.clone()) } else { accepter.clone() }
        });
        let history = opened.start(Some(fastrand::u32(..)))?;
        let at = app.moment();
        let (mut game, _) = Game::create(Uuid::new_v4(), history, challenge.terms, Some(owners_side), occupants, at);
        let events = game.start_as_challenge(id, place);
        game.note_typist(typist);
        let own = game.link(!owners_side, LinkKind::Own);
        app.commit_and_issue(PendingCommit::new(None, game, &events, at), own, idempotency_key).await
    })
    .await
}
