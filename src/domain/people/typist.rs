//! Who has typed an address. Until it is confirmed, its mail counts against them.

use std::fmt;
use std::str::FromStr;

/// Stands for a client or a person, without showing which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pseudonym(pub [u8; 8]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typist {
    pub client: Pseudonym,
    /// The person, or the office of an organiser who has no home. It stays the same from one client to the next.
    pub person: Option<Pseudonym>,
    /// Whether they have the key of a private server.
    pub has_key: bool,
}

impl Typist {
    pub fn anonymous(client: Pseudonym) -> Self {
        Self { client, person: None, has_key: false }
    }

    pub fn pseudonyms(self) -> impl Iterator<Item = Pseudonym> {
        [self.client].into_iter().chain(self.person)
    }

    /// The client, then a byte for the key, then the person if there is one.
    pub fn to_bytes(self) -> Vec<u8> {
        let person = self.person.into_iter().flat_map(|person| person.0);
        self.client.0.into_iter().chain([self.has_key.into()]).chain(person).collect()
    }

    /// The client alone is a typist too.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (client, rest) = bytes.split_first_chunk()?;
        let person = rest.get(1..).and_then(Pseudonym::from_bytes);
        Some(Self { client: Pseudonym(*client), person, has_key: rest.first() == Some(&1) })
    }
}

impl Pseudonym {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        bytes.try_into().ok().map(Self)
    }
}

impl fmt::Display for Pseudonym {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", u64::from_be_bytes(self.0))
    }
}

impl FromStr for Pseudonym {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
        bits.map(|bits| Self(bits.to_be_bytes())).ok_or("a sender's id has 16 hexadecimal digits")
    }
}
