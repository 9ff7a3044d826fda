//! A token with its page, as answers give it.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::links::Links;
use crate::domain::club::ClubGrant;
use crate::domain::game::Grant;
use crate::domain::people::PersonGrant;

#[derive(Serialize, ToSchema)]
pub struct Link {
    token: String,
    /// The page for the token.
    link: String,
}

impl Link {
    pub fn of_player(grant: PersonGrant, links: &Links) -> Self {
        Self { token: links.signer.sign_player(grant), link: links.home(grant) }
    }

    pub fn of_club(grant: ClubGrant, links: &Links) -> Self {
        Self { token: links.signer.sign_club(grant), link: links.club(grant) }
    }

    pub fn of_challenge(id: Uuid, links: &Links) -> Self {
        Self { token: links.signer.sign_challenge(id), link: links.challenge(id) }
    }

    pub fn new(grant: Grant, links: &Links) -> Self {
        Self { token: links.signer.sign(grant), link: links.game(grant) }
    }
}
