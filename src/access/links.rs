//! The addresses that Penpawn hands out.

use url::Url;
use uuid::Uuid;

use crate::access::token::{AddressGrant, MailGrant, OperatorGrant, ReportGrant, Signer};
use crate::domain::address::Address;
use crate::domain::club::ClubGrant;
use crate::domain::game::Grant;
use crate::domain::notebook::NotebookGrant;
use crate::domain::people::{PersonGrant, PersonId};
use crate::domain::tournament::TournamentGrant;

#[derive(Clone, Debug)]
pub struct Links {
    pub signer: Signer,
    base: String,
    prefix: String,
    /// `None` while moves by reply are off.
    pub replies: Option<ReplyAddress>,
}

#[derive(Clone, Debug)]
pub struct ReplyAddress {
    pub mailbox: Address,
    /// Whether the provider delivers `name+anything@` to `name@`.
    pub takes_tags: bool,
}

impl ReplyAddress {
    pub fn tagged(&self, tag: &str) -> Address {
        let plain = self.mailbox.as_str();
        Address::stored(if self.takes_tags { plain.replacen('@', &format!("+{tag}@"), 1) } else { plain.to_owned() })
    }
}

impl Links {
    pub fn new(signer: Signer, public_url: &Url) -> Self {
        let trimmed = |text: &str| text.trim_end_matches('/').to_owned();
        Self { signer, base: trimmed(public_url.as_str()), prefix: trimmed(public_url.path()), replies: None }
    }

    /// The public URL, with no slash at the end.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// The path of the public URL: empty, or like `/chess`.
    pub fn prefix(&self) -> &str {
        &self.prefix
    }

    /// Returns an id that names a person in public, but gives no access to anything.
    pub fn public_id(&self, person: PersonId) -> String {
        data_encoding::HEXLOWER.encode(&self.signer.pseudonym(&person.0))
    }

    pub fn game(&self, grant: Grant) -> String {
        format!("{}/g/{}", self.base, self.signer.sign(grant))
    }

    /// Returns the game's link as a path within the site, so that it works under any host name.
    pub fn game_path(&self, grant: Grant) -> String {
        format!("{}/g/{}", self.prefix, self.signer.sign(grant))
    }

    pub fn my_games(&self, grant: AddressGrant) -> String {
        format!("{}/my-games/{}", self.base, self.signer.sign_address(grant))
    }

    pub fn home_path(&self, grant: PersonGrant) -> String {
        format!("{}/p/{}", self.prefix(), self.signer.sign_player(grant))
    }

    /// Returns the path of the person's resource in the API.
    pub fn player_api_path(&self, grant: PersonGrant) -> String {
        format!("{}/api/v1/players/{}", self.prefix(), self.signer.sign_player(grant))
    }

    pub fn home(&self, grant: PersonGrant) -> String {
        format!("{}/p/{}", self.base, self.signer.sign_player(grant))
    }

    pub fn shared_notebook(&self, grant: NotebookGrant) -> String {
        format!("{}/n/{}", self.base, self.signer.sign_notebook(grant))
    }

    pub fn challenge(&self, id: Uuid) -> String {
        format!("{}/c/{}", self.base, self.signer.sign_challenge(id))
    }

    pub fn tournament(&self, grant: TournamentGrant) -> String {
        format!("{}/t/{}", self.base, self.signer.sign_tournament(grant))
    }

    pub fn tournament_path(&self, grant: TournamentGrant) -> String {
        format!("{}/t/{}", self.prefix, self.signer.sign_tournament(grant))
    }

    pub fn club(&self, grant: ClubGrant) -> String {
        format!("{}/club/{}", self.base, self.signer.sign_club(grant))
    }

    pub fn club_path(&self, grant: ClubGrant) -> String {
        format!("{}/club/{}", self.prefix, self.signer.sign_club(grant))
    }

    pub fn report(&self, grant: ReportGrant) -> String {
        format!("{}/not-for-me/{}", self.base, self.signer.sign_report(grant))
    }

    pub fn operator(&self, grant: OperatorGrant) -> String {
        format!("{}/operator/{}", self.base, self.signer.sign_operator(grant))
    }

    pub fn mail_choices(&self, grant: MailGrant) -> String {
        format!("{}/mail/{}", self.base, self.signer.sign_mail(grant))
    }
}
