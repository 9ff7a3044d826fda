//! What is said about somebody who is to get a place.

use super::Person;
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::refusal::Refusal;
use crate::engine::{LEVELS, OUTSIDE_LEVEL};
use crate::text::{Language, Zone, phrase};

/// The details of somebody who is to get a place. A `Newcomer` is only input, and is never stored.
#[derive(Clone, Debug, Default)]
pub struct Newcomer {
    pub name: Option<Name>,
    pub address: Option<Address>,
    pub language: Option<Language>,
    /// The time zone that their browser reported.
    pub time_zone: Option<Zone>,
    /// The level, if the newcomer is the computer.
    pub computer: Option<u8>,
    /// Who is to hold the place.
    pub person: Option<Person>,
    /// Whether the address comes from an earlier game, and so must not be shown to whoever invites.
    pub is_address_hidden: bool,
}

impl Newcomer {
    /// Checks what somebody typed. A refusal names the field, after `prefix`.
    pub fn parse(prefix: &str, [name, email, language]: [Option<&str>; 3]) -> Result<Self, Refusal> {
        let invalid = |field| move |why| Refusal::invalid(format!("{prefix}{field}"), why);
        Ok(Self {
            name: Name::parse(name.unwrap_or_default()).map_err(invalid("name"))?,
            address: Address::parse(email.unwrap_or_default()).map_err(invalid("email"))?,
            language: Language::parse(language.unwrap_or_default()).map_err(invalid("language"))?,
            ..Self::default()
        })
    }

    /// Makes the newcomer the computer, if there is a level. A computer with no name gets one in `language`.
    pub fn or_computer(self, prefix: &str, level: Option<u32>, language: &Language) -> Result<Self, Refusal> {
        let Some(level) = level else { return Ok(self) };
        let computer = u8::try_from(level).ok().filter(|level| LEVELS.contains(level) || *level == OUTSIDE_LEVEL);
        if computer.is_none() {
            return Err(Refusal::invalid(format!("{prefix}computer"), phrase!("computer-level")));
        }
        if self.address.is_some() {
            return Err(Refusal::invalid(format!("{prefix}email"), phrase!("computer-has-no-address")));
        }
        let name = self.name.or_else(|| Some(Name::stored(language.say(&phrase!("computer-name", level = level)))));
        Ok(Self { name, computer, ..self })
    }

    /// Gives the place to a person, whose name and address stand for any that were left out.
    pub fn completed_by(self, person: Person) -> Self {
        let address = self.address.or(person.address.clone()).filter(|_| self.computer.is_none());
        Self { name: self.name.or(person.name.clone()), address, person: Some(person), ..self }
    }
}
