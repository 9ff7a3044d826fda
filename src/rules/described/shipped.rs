//! The described games that come with Penpawn. Each is a section of games.ini, and the little that is listed here.

use std::sync::LazyLock;

use super::definition::{self, Named};
use crate::rules::Art;
use crate::rules::Emblem::{self, *};

/// The sections of games.ini, any of which can be a parent.
pub static SECTIONS: LazyLock<Vec<Named>> = LazyLock::new(|| definition::read_all(include_str!("games.ini")).0);

/// A piece's symbol in FEN, its picture, and the id of its name.
type Renamed = (&'static str, Emblem, &'static str);

/// What a shipped game has besides its rules. Whatever it leaves out is worked out as for a pasted game.
#[derive(Clone, Copy, Default)]
pub struct Dress {
    pub id: &'static str,
    /// The ids of its name and its rules in `locales/`.
    pub name: &'static str,
    pub rules: &'static str,
    pub art: Option<Art>,
    pub sides: Option<[&'static str; 2]>,
    /// Whether its squares all have one colour.
    pub is_plain: bool,
    pub pieces: &'static [Renamed],
    /// Turned pieces that have a letter of their own in notation: the letter of the first face, and then theirs.
    pub face_letters: &'static [(char, char)],
}

const fn game(id: &'static str, name: &'static str, rules: &'static str) -> Dress {
    Dress { id, name, rules, art: None, sides: None, is_plain: false, pieces: &[], face_letters: &[] }
}

const SEIRAWAN: &[Renamed] = &[("H", Hawk, "piece-hawk"), ("E", Elephant, "piece-war-elephant")];

const MAKRUK: &[Renamed] = &[
    ("P", Bia, "piece-bia"),
    ("N", Ma, "piece-ma"),
    ("R", Ruea, "piece-ruea"),
    ("M", Met, "piece-met"),
    ("K", Khun, "piece-king"),
];

pub const GAMES: [Dress; 28] = [
    game("capablanca", "variant-capablanca", "rules-capablanca"),
    game("capahouse", "variant-capahouse", "rules-capahouse"),
    game("grand", "variant-grand", "rules-grand"),
    game("shako", "variant-shako", "rules-shako"),
    Dress { pieces: SEIRAWAN, ..game("seirawan", "variant-seirawan", "rules-seirawan") },
    Dress { pieces: SEIRAWAN, ..game("shouse", "variant-shouse", "rules-shouse") },
    game("amazon", "variant-amazon", "rules-amazon"),
    game("berolina", "variant-berolina", "rules-berolina"),
    Dress { art: Some(Art::Chessmen), ..game("extinction", "variant-extinction", "rules-extinction") },
    game("grasshopper", "variant-grasshopper", "rules-grasshopper"),
    game("knightmate", "variant-knightmate", "rules-knightmate"),
    game("nightrider", "variant-nightrider", "rules-nightrider"),
    Dress { art: Some(Art::Chessmen), ..game("placement", "variant-placement", "rules-placement") },
    Dress {
        sides: Some(["side-persians", "side-spartans"]),
        pieces: &[("H", Hoplite, "piece-hoplite"), ("W", Warlord, "piece-warlord")],
        ..game("spartan", "variant-spartan", "rules-spartan")
    },
    Dress { art: Some(Art::Chessmen), ..game("gardner", "variant-gardner", "rules-gardner") },
    Dress { art: Some(Art::Chessmen), ..game("losalamos", "variant-losalamos", "rules-losalamos") },
    game("shatranj", "variant-shatranj", "rules-shatranj"),
    Dress {
        pieces: &[("B", Bishop, "piece-courier"), ("W", Wazir, "piece-jester"), ("M", Commoner, "piece-sage")],
        ..game("courier", "variant-courier", "rules-courier")
    },
    Dress { is_plain: true, pieces: MAKRUK, ..game("makruk", "variant-makruk", "rules-makruk") },
    Dress {
        is_plain: true,
        pieces: &[
            ("P", Bia, "piece-trey"),
            ("N", Ma, "piece-ses"),
            ("S", Khon, "piece-koul"),
            ("R", Ruea, "piece-touk"),
            ("M", Met, "piece-neang"),
            ("K", Khun, "piece-king"),
        ],
        ..game("cambodian", "variant-cambodian", "rules-cambodian")
    },
    Dress {
        is_plain: true,
        sides: Some(["side-red", "side-black"]),
        pieces: &[
            ("P", Ne, "piece-pawn"),
            ("N", Myin, "piece-horse"),
            ("S", Sin, "piece-elephant"),
            ("R", Yahhta, "piece-chariot"),
            ("F", Sitke, "piece-general"),
            ("K", Mingyi, "piece-king"),
        ],
        ..game("sittuyin", "variant-sittuyin", "rules-sittuyin")
    },
    game("janggi", "variant-janggi", "rules-janggi"),
    game("minixiangqi", "variant-minixiangqi", "rules-minixiangqi"),
    game("manchu", "variant-manchu", "rules-manchu"),
    Dress {
        pieces: &[("S", Swallow, "piece-swallow"), ("K", Phoenix, "piece-phoenix")],
        ..game("torishogi", "variant-torishogi", "rules-torishogi")
    },
    Dress {
        art: Some(Art::Animals),
        pieces: &[
            ("C", Chick, "piece-chick"),
            ("E", Elephant, "piece-animal-elephant"),
            ("G", Giraffe, "piece-giraffe"),
            ("L", Lion, "piece-lion"),
            ("+C", Hen, "piece-hen"),
        ],
        ..game("dobutsu", "variant-dobutsu", "rules-dobutsu")
    },
    Dress {
        pieces: &[("+L", KyotoTokin, "piece-shogi-tokin"), ("+N", Gold, "piece-shogi-gold")],
        face_letters: &[('L', 'T')],
        ..game("kyotoshogi", "variant-kyotoshogi", "rules-kyotoshogi")
    },
    game("gorogoro", "variant-gorogoro", "rules-gorogoro"),
];
