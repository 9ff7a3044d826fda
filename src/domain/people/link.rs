//! The kinds of link that a place has.

use sha2::{Digest, Sha256};

/// Names one issue of a link. Random, so that a restored backup never repeats one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation(pub [u8; 5]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// Handed to whoever set the place up, or took it by invitation.
    Own,
    /// Sent to the place's address. It ends with that address, and using it proves the address.
    Mailed,
    /// Handed to whoever changes the address through the mailed link. It ends when the own or the mailed link does, so
    /// a stranger at a mistyped address cannot turn their link into one that outlasts the correction.
    Interim,
}

impl LinkKind {
    pub const ALL: [Self; 3] = [Self::Own, Self::Mailed, Self::Interim];
}

/// One link to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub kind: LinkKind,
    pub generation: Generation,
}

impl Link {
    /// Returns the link of this kind for a place whose own and mailed links have these generations.
    pub fn new(kind: LinkKind, own: Generation, mailed: Generation) -> Self {
        let generation = match kind {
            LinkKind::Own => own,
            LinkKind::Mailed => mailed,
            LinkKind::Interim => Generation::derived(&[&own.0, &mailed.0]),
        };
        Self { kind, generation }
    }
}

impl Generation {
    /// That of a public link which has never been replaced.
    pub const FIRST: Self = Self([0; 5]);

    /// Returns a generation that changes whenever any of the parts does.
    pub fn derived(parts: &[&[u8]]) -> Self {
        let digest = Sha256::digest(parts.concat());
        Self(std::array::from_fn(|index| digest[index]))
    }

    /// Masking twice gives the generation back.
    pub fn masked(self, mask: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] ^ mask.0[index]))
    }
}
