//! Signing and checking links. A token is its own proof, so there are no token rows. docs/architecture.md has
//! the layout; it can never change for format 1, because links live for years.

use std::fmt;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::domain::address::{AddressId, InboxId};
use crate::domain::club::{ClubGrant, ClubRole};
use crate::domain::game::{Grant, Role, TurnId};
use crate::domain::notebook::NotebookGrant;
use crate::domain::people::{Generation, MemberId, PersonGrant, PersonId, Typist};
use crate::domain::topic::{Topic, TopicKind};
use crate::domain::tournament::{TournamentGrant, TournamentRole};
use crate::rules::Side;

/// The format, then the id of the signing key.
const HEADER: [u8; 2] = [1, 0];
const MAC_BYTES: usize = 16;

/// A role's byte in a token is its index in this array.
const ROLES: [Role; 6] = [
    Role::Seat(Side::White),
    Role::Seat(Side::Black),
    Role::Mailed(Side::White),
    Role::Mailed(Side::Black),
    Role::Invitation,
    Role::Spectator,
];

/// The alphabet has only letters and digits, so that no mail client or messenger cuts a link short.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let specification = Specification { symbols: "abcdefghijklmnopqrstuvwxyz234567".into(), ..Specification::new() };
    specification.encoding().unwrap_or(data_encoding::BASE32_NOPAD)
});

/// What the link at the foot of a mail says. It can stop mail and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MailGrant {
    /// Nil in mail about all of an address's games.
    pub game: Uuid,
    pub side: Side,
    pub inbox: InboxId,
}

/// What the link "This is not for me" says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReportGrant {
    pub inbox: InboxId,
    pub topic: Option<Topic>,
    pub typist: Option<Typist>,
}

/// The generation of the link to the operator's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperatorGrant(pub Uuid);

/// Lets `penpawn doctor` ask how a request reaches the server.
pub struct ProbeGrant;

/// What the link to all of an address's games says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddressGrant {
    pub identity: AddressId,
    pub expires_at: Timestamp,
}

/// What a reply address or a signed Message-ID says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplyGrant {
    /// The game's key.
    pub game: i64,
    pub side: Side,
    pub turn: TurnId,
}

/// The token and a mailbox's name together must fit the 64 octets of a local part. So the token has no header, and its
/// MAC has only 96 bits.
pub const REPLY_TOKEN_LENGTH: usize = 40;
const REPLY_MAC_BYTES: usize = 12;

/// The id of the challenge that a token opens.
#[derive(Clone, Copy)]
pub struct ChallengeGrant(pub Uuid);

#[derive(Clone)]
pub struct Signer(Hmac<Sha256>);

impl fmt::Debug for Signer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Signer(..)")
    }
}

impl Signer {
    pub fn new(secret: &str) -> Self {
        let mut key = hmac::digest::Key::<Hmac<Sha256>>::default();
        key[..32].copy_from_slice(&Sha256::digest(secret));
        Self(Hmac::new(&key))
    }

    /// Returns a text that tells one secret from another without revealing the secret.
    pub fn fingerprint(&self) -> String {
        BASE32.encode(&self.mac("fingerprint", &[]).finalize().into_bytes()[..MAC_BYTES])
    }

    /// Returns a stand-in for a value, which does not reveal the value.
    pub fn pseudonym(&self, value: &[u8]) -> [u8; 8] {
        let mac = self.mac("pseudonym", value).finalize().into_bytes();
        std::array::from_fn(|index| mac[index])
    }

    pub fn sign(&self, grant: Grant) -> String {
        self.seal("game", &grant.to_bytes())
    }

    pub fn verify(&self, token: &str) -> Option<Grant> {
        Grant::from_bytes(&self.open("game", token)?)
    }

    pub fn sign_mail(&self, grant: MailGrant) -> String {
        self.seal("mail", &[&[grant.side.index() as u8][..], grant.game.as_bytes(), &grant.inbox.0].concat())
    }

    pub fn verify_mail(&self, token: &str) -> Option<MailGrant> {
        let body = self.open("mail", token)?;
        let (&side, rest) = body.split_first()?;
        let (game, inbox) = rest.split_first_chunk()?;
        let side = *Side::BOTH.get(usize::from(side))?;
        Some(MailGrant { game: Uuid::from_bytes(*game), side, inbox: InboxId(inbox.try_into().ok()?) })
    }

    pub fn sign_notebook(&self, NotebookGrant { game, side, generation }: NotebookGrant) -> String {
        self.seal("notebook", &Grant { game, role: Role::Seat(side), generation }.to_bytes())
    }

    pub fn verify_notebook(&self, token: &str) -> Option<NotebookGrant> {
        let Grant { game, role, generation } = Grant::from_bytes(&self.open("notebook", token)?)?;
        Some(NotebookGrant { game, side: role.viewer().side()?, generation })
    }

    pub fn sign_report(&self, grant: ReportGrant) -> String {
        let kind = TopicKind::ALL.iter().position(|&kind| grant.topic.is_some_and(|topic| topic.kind == kind));
        let id = grant.topic.map(|topic| topic.id).unwrap_or_default();
        let typist = grant.typist.map(Typist::to_bytes).unwrap_or_default();
        self.seal("report", &[&grant.inbox.0[..], &[kind.unwrap_or(usize::MAX) as u8], id.as_bytes(), &typist].concat())
    }

    pub fn verify_report(&self, token: &str) -> Option<ReportGrant> {
        let body = self.open("report", token)?;
        let (inbox, rest) = body.split_first_chunk()?;
        let (&kind, rest) = rest.split_first()?;
        let (id, typist) = rest.split_first_chunk()?;
        let topic = TopicKind::ALL.get(usize::from(kind)).map(|kind| kind.with(Uuid::from_bytes(*id)));
        Some(ReportGrant { inbox: InboxId(*inbox), topic, typist: Typist::from_bytes(typist) })
    }

    pub fn sign_operator(&self, grant: OperatorGrant) -> String {
        self.seal("operator", grant.0.as_bytes())
    }

    pub fn verify_operator(&self, token: &str) -> Option<OperatorGrant> {
        Uuid::from_slice(&self.open("operator", token)?).ok().map(OperatorGrant)
    }

    pub fn sign_probe(&self) -> String {
        self.seal("probe", &[])
    }

    pub fn verify_probe(&self, token: &str) -> Option<ProbeGrant> {
        self.open("probe", token).map(|_| ProbeGrant)
    }

    pub fn sign_address(&self, grant: AddressGrant) -> String {
        self.seal("my-games", &[&grant.identity.0[..], &grant.expires_at.as_second().to_be_bytes()[2..]].concat())
    }

    pub fn verify_address(&self, token: &str) -> Option<AddressGrant> {
        let body = self.open("my-games", token)?;
        let (identity, expiry) = body.split_first_chunk()?;
        let second = i64::from_be_bytes([&[0, 0], expiry].concat().try_into().ok()?);
        Some(AddressGrant { identity: AddressId(*identity), expires_at: Timestamp::from_second(second).ok()? })
    }

    pub fn sign_player(&self, grant: PersonGrant) -> String {
        self.seal("player", &grant.to_bytes())
    }

    pub fn verify_player(&self, token: &str) -> Option<PersonGrant> {
        PersonGrant::from_bytes(&self.open("player", token)?)
    }

    /// Returns the code that is mailed to an address, and that the asker types to prove the address. Each calendar day
    /// has its own code.
    pub fn address_code(&self, asker: PersonGrant, address: AddressId, day: i64) -> String {
        let signed = [&asker.person.0[..], &asker.generation.0, &address.0, &day.to_be_bytes()].concat();
        BASE32.encode(&self.mac("address-code", &signed).finalize().into_bytes()[..5]).to_uppercase()
    }

    /// The same secret always gives the same person, so a form that is sent twice makes one.
    pub fn person_from(&self, secret: &[u8]) -> PersonGrant {
        let mac = self.mac("new-person", secret).finalize().into_bytes();
        let person = PersonId(std::array::from_fn(|index| mac[index]));
        PersonGrant { person, generation: Generation(std::array::from_fn(|index| mac[16 + index])) }
    }

    pub fn sign_challenge(&self, id: Uuid) -> String {
        self.seal("challenge", id.as_bytes())
    }

    pub fn verify_challenge(&self, token: &str) -> Option<ChallengeGrant> {
        Uuid::from_slice(&self.open("challenge", token)?).ok().map(ChallengeGrant)
    }

    pub fn sign_tournament(&self, grant: TournamentGrant) -> String {
        self.seal("tournament", &grant.to_bytes())
    }

    pub fn verify_tournament(&self, token: &str) -> Option<TournamentGrant> {
        TournamentGrant::from_bytes(&self.open("tournament", token)?)
    }

    pub fn sign_club(&self, grant: ClubGrant) -> String {
        self.seal("club", &grant.to_bytes())
    }

    pub fn verify_club(&self, token: &str) -> Option<ClubGrant> {
        ClubGrant::from_bytes(&self.open("club", token)?)
    }

    /// The key with which a webhook's calls are signed. It is derived, so the database does not hold it.
    pub fn webhook_key(&self, webhook: Uuid) -> [u8; 32] {
        self.mac("webhook", webhook.as_bytes()).finalize().into_bytes().into()
    }

    pub fn sign_reply(&self, grant: ReplyGrant) -> String {
        let place = grant.game.cast_unsigned() << 1 | grant.side.index() as u64;
        let body = [&place.to_be_bytes()[..], &grant.turn.0].concat();
        BASE32.encode(&[&body, &self.mac("reply", &body).finalize().into_bytes()[..REPLY_MAC_BYTES]].concat())
    }

    /// Accepts the token in upper or lower case, since mail servers change the case.
    pub fn verify_reply(&self, token: &str) -> Option<ReplyGrant> {
        let bytes = BASE32.decode(token.to_ascii_lowercase().as_bytes()).ok()?;
        let (body, tag) = bytes.split_last_chunk::<REPLY_MAC_BYTES>()?;
        self.mac("reply", body).verify_truncated_left(tag).ok()?;
        let (place, turn) = body.split_first_chunk()?;
        let place = u64::from_be_bytes(*place);
        Some(ReplyGrant {
            game: (place >> 1).cast_signed(),
            side: Side::BOTH[usize::from(place & 1 == 1)],
            turn: TurnId(turn.try_into().ok()?),
        })
    }

    /// The purpose is signed too, so that one kind of token never passes for another.
    fn mac(&self, purpose: &str, signed: &[u8]) -> Hmac<Sha256> {
        self.0.clone().chain_update(purpose).chain_update([0]).chain_update(signed)
    }

    fn seal(&self, purpose: &str, body: &[u8]) -> String {
        let mut bytes = [&HEADER, body].concat();
        bytes.extend_from_slice(&self.mac(purpose, &bytes).finalize().into_bytes()[..MAC_BYTES]);
        BASE32.encode(&bytes)
    }

    fn open(&self, purpose: &str, token: &str) -> Option<Vec<u8>> {
        let bytes = BASE32.decode(token.as_bytes()).ok()?;
        let (signed, tag) = bytes.split_last_chunk::<MAC_BYTES>()?;
        self.mac(purpose, signed).verify_truncated_left(tag).ok()?;
        signed.strip_prefix(&HEADER).map(<[u8]>::to_vec)
    }
}

impl Grant {
    /// The grant without a signature.
    pub fn to_bytes(self) -> Vec<u8> {
        let role = ROLES.iter().position(|&role| role == self.role).unwrap_or(usize::MAX) as u8;
        [&[role][..], self.game.as_bytes(), &self.generation.0].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&role, rest) = bytes.split_first()?;
        let (game, generation) = rest.split_first_chunk()?;
        let role = *ROLES.get(usize::from(role))?;
        Some(Self { game: Uuid::from_bytes(*game), role, generation: Generation(generation.try_into().ok()?) })
    }
}

impl TournamentGrant {
    /// Encodes the role, the entrant (two bytes), the tournament and the generation, in that order.
    pub fn to_bytes(self) -> Vec<u8> {
        let (role, entrant) = match self.role {
            TournamentRole::Organiser => (0, 0),
            TournamentRole::Signup => (1, 0),
            TournamentRole::Spectator => (2, 0),
            TournamentRole::Entrant(id) => (3, id),
            TournamentRole::Mailed(id) => (4, id),
            TournamentRole::Invitation(id) => (5, id),
            TournamentRole::MailedOrganiser => (6, 0),
            TournamentRole::Official(index) => (7, index),
            TournamentRole::MailedOfficial(index) => (8, index),
        };
        [&[role][..], &(entrant as u16).to_be_bytes(), self.tournament.as_bytes(), &self.generation.0].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        use TournamentRole::*;
        let (&[role, high, low], rest) = bytes.split_first_chunk()?;
        let id = u16::from_be_bytes([high, low]).into();
        let role = *[
            Organiser,
            Signup,
            Spectator,
            Entrant(id),
            Mailed(id),
            Invitation(id),
            MailedOrganiser,
            Official(id),
            MailedOfficial(id),
        ]
        .get(usize::from(role))?;
        let (tournament, generation) = rest.split_first_chunk()?;
        Some(Self {
            tournament: Uuid::from_bytes(*tournament),
            role,
            generation: Generation(generation.try_into().ok()?),
        })
    }
}

impl ClubGrant {
    /// Encodes the club's id, the generation, and what tells the role. The first public link is the id alone.
    pub fn to_bytes(self) -> Vec<u8> {
        let role = match self.role {
            ClubRole::Public if self.generation == Generation::FIRST => return self.club.into_bytes().into(),
            ClubRole::Office { is_mailed: false } => Vec::new(),
            ClubRole::Office { is_mailed: true } => vec![1],
            ClubRole::Public => vec![2],
            ClubRole::Member { id, is_mailed } => [&[3 + u8::from(is_mailed)][..], &id.0.to_be_bytes()].concat(),
        };
        [&self.club.as_bytes()[..], &self.generation.0, &role].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (club, rest) = bytes.split_first_chunk()?;
        let club = Uuid::from_bytes(*club);
        let Some((generation, role)) = rest.split_first_chunk() else {
            return Some(Self::public(club, Generation::FIRST));
        };
        let role = match role {
            [] | [1] => ClubRole::Office { is_mailed: !role.is_empty() },
            [2] => ClubRole::Public,
            [mark, id @ ..] => {
                ClubRole::Member { id: MemberId(i64::from_be_bytes(id.try_into().ok()?)), is_mailed: *mark == 4 }
            }
        };
        Some(Self { club, role, generation: Generation(*generation) })
    }
}

/// What a token of one kind grants, for a reader that is generic over the kinds.
pub trait Signed: Sized {
    fn verify(signer: &Signer, token: &str) -> Option<Self>;
}

macro_rules! signed {
    ($($grant:ty => $verify:expr,)*) => {$(
        impl Signed for $grant {
            fn verify(signer: &Signer, token: &str) -> Option<Self> {
                $verify(signer, token)
            }
        }
    )*};
}

signed! {
    Grant => Signer::verify,
    MailGrant => Signer::verify_mail,
    ReportGrant => Signer::verify_report,
    OperatorGrant => Signer::verify_operator,
    ProbeGrant => Signer::verify_probe,
    AddressGrant => Signer::verify_address,
    PersonGrant => Signer::verify_player,
    ChallengeGrant => Signer::verify_challenge,
    TournamentGrant => Signer::verify_tournament,
    ClubGrant => Signer::verify_club,
    NotebookGrant => Signer::verify_notebook,
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::rules::tests::seeded;

    prop_compose! {
        fn any_grant()(game: u128, role in select(&ROLES[..]), generation: [u8; 5]) -> Grant {
            Grant { game: Uuid::from_u128(game), role, generation: Generation(generation) }
        }
    }

    proptest! {
            #![proptest_config(seeded(512))]

            #[test]
            fn a_token_opens_only_under_its_own_secret_and_purpose(grant in any_grant(), inbox: [u8; 16]) {
    let signer = Signer::new("one secret");
    let other = Signer::new("another secret");
                let token = signer.sign(grant);
                prop_assert_eq!(signer.verify(&token), Some(grant));
                prop_assert_eq!(other.verify(&token), None);
                prop_assert_eq!(signer.verify_mail(&token), None);

                let mail = MailGrant { game: grant.game, side: Side::Black, inbox: InboxId(inbox) };
                prop_assert_eq!(signer.verify_mail(&signer.sign_mail(mail)), Some(mail));
                prop_assert_eq!(signer.verify(&signer.sign_mail(mail)), None);

                let reply = ReplyGrant { game: grant.game.as_u128() as i64 & i64::MAX, side: Side::Black, turn: TurnId(grant.generation.0) };
                let signed = signer.sign_reply(reply);
                prop_assert_eq!((signed.len(), signer.verify_reply(&signed.to_uppercase())), (REPLY_TOKEN_LENGTH, Some(reply)));
                prop_assert_eq!((other.verify_reply(&signed), signer.verify_reply(&token)), (None, None));

                let owner = AddressGrant { identity: AddressId(inbox), expires_at: Timestamp::from_second(1 << 33).unwrap() };
                prop_assert_eq!(signer.verify_address(&signer.sign_address(owner)), Some(owner));
                prop_assert_eq!((signer.verify(&signer.sign_address(owner)), signer.verify_address(&token)), (None, None));
            }

            #[test]
            fn a_tampered_token_is_refused(grant in any_grant(), at: Index, cut in 0..9_usize, put in "[a-zA-Z0-9=é]{0,8}") {
                let signer = Signer::new("one secret");
                let token = signer.sign(grant);
    let mut forged = token.clone();
    let at = at.index(token.len());
                forged.replace_range(at..token.len().min(at + cut), &put);
                prop_assert_eq!(signer.verify(&forged).is_some(), forged == token);
            }
        }

    /// The expected text comes from Python's hmac and base64 modules.
    #[test]
    fn format_1_never_changes() {
        let signer = Signer::new("one secret");
        let grant = Grant { game: Uuid::from_u128(7), role: Role::Mailed(Side::Black), generation: Generation([9; 5]) };
        assert_eq!(signer.sign(grant), "aeaagaaaaaaaaaaaaaaaaaaaaaaaabyjbeeqscih6ibiru6nacmlrpwfkzxbj7mm");
        let mail = MailGrant { game: grant.game, side: Side::Black, inbox: InboxId([9; 16]) };
        assert_eq!(
            signer.sign_mail(mail),
            "aeaacaaaaaaaaaaaaaaaaaaaaaaaabyjbeeqscijbeeqscijbeeqscij4yuu7sihvinyw55nhheuzj7kru"
        );
    }
}
