//! The nine Western variants, as data.

use shakmaty::CastlingMode::{Chess960, Standard};
use shakmaty::Role;
use shakmaty::variant::Variant as Rules;

use super::{Western, kind};
use crate::rules::{Family, Layout, Naming, Square, Surface, VariantInfo};

pub(super) const BOARD: Layout = Layout {
    files: 8,
    ranks: 8,
    first_rank: 1,
    naming: Naming::LetterFirst,
    surface: Surface::Chequered,
    has_river: false,
    palaces: &[],
    has_file_numbers: false,
    goals: &[],
    marks: &[],
};

/// What the variants have in common with chess.
pub(in crate::rules) const ORTHODOX: VariantInfo = VariantInfo {
    id: "chess",
    family: Family::Western,
    name: "variant-chess",
    rules: "rules-chess",
    sides: ["side-white", "side-black"],
    move_hint: "chess-move-hint",
    layout: BOARD,
    kinds: &[
        (kind(Role::Pawn), 'P'),
        (kind(Role::Knight), 'N'),
        (kind(Role::Bishop), 'B'),
        (kind(Role::Rook), 'R'),
        (kind(Role::Queen), 'Q'),
        (kind(Role::King), 'K'),
    ],
    in_hand: "",
    promotions: "QRBNK",
    castling_rights: "KQkq",
    start_fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    handicaps: &[],
    numbered_starts: None,
    move_limit: None,
};

const fn square(file: u8, rank: u8) -> Square {
    Square::new(file, rank)
}

pub static CHESS: Western = Western { rules: Rules::Chess, castling: Standard, info: ORTHODOX };

pub static CHESS960: Western = Western {
    rules: Rules::Chess,
    castling: Chess960,
    info: VariantInfo {
        id: "chess960",
        name: "variant-chess960",
        rules: "rules-chess960",
        numbered_starts: Some(960),
        ..ORTHODOX
    },
};

pub static CRAZYHOUSE: Western = Western {
    rules: Rules::Crazyhouse,
    castling: Standard,
    info: VariantInfo {
        id: "crazyhouse",
        name: "variant-crazyhouse",
        rules: "rules-crazyhouse",
        move_hint: "crazyhouse-move-hint",
        in_hand: "PNBRQ",
        start_fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[] w KQkq - 0 1",
        ..ORTHODOX
    },
};

pub static ATOMIC: Western = Western {
    rules: Rules::Atomic,
    castling: Standard,
    info: VariantInfo { id: "atomic", name: "variant-atomic", rules: "rules-atomic", ..ORTHODOX },
};

pub static ANTICHESS: Western = Western {
    rules: Rules::Antichess,
    castling: Standard,
    info: VariantInfo {
        id: "antichess",
        name: "variant-antichess",
        rules: "rules-antichess",
        start_fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
        ..ORTHODOX
    },
};

pub static KING_OF_THE_HILL: Western = Western {
    rules: Rules::KingOfTheHill,
    castling: Standard,
    info: VariantInfo {
        id: "king-of-the-hill",
        name: "variant-king-of-the-hill",
        rules: "rules-king-of-the-hill",
        layout: Layout { goals: &[square(3, 4), square(4, 4), square(3, 5), square(4, 5)], ..BOARD },
        ..ORTHODOX
    },
};

pub static THREE_CHECK: Western = Western {
    rules: Rules::ThreeCheck,
    castling: Standard,
    info: VariantInfo {
        id: "three-check",
        name: "variant-three-check",
        rules: "rules-three-check",
        start_fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 3+3 0 1",
        ..ORTHODOX
    },
};

pub static HORDE: Western = Western {
    rules: Rules::Horde,
    castling: Standard,
    info: VariantInfo {
        id: "horde",
        name: "variant-horde",
        rules: "rules-horde",
        start_fen: "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
        ..ORTHODOX
    },
};

const LAST_RANK: [Square; 8] =
    [square(0, 8), square(1, 8), square(2, 8), square(3, 8), square(4, 8), square(5, 8), square(6, 8), square(7, 8)];

pub static RACING_KINGS: Western = Western {
    rules: Rules::RacingKings,
    castling: Standard,
    info: VariantInfo {
        id: "racing-kings",
        name: "variant-racing-kings",
        rules: "rules-racing-kings",
        layout: Layout { goals: &LAST_RANK, ..BOARD },
        start_fen: "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
        ..ORTHODOX
    },
};

/// The Chess960 start with this number in Scharnagl's scheme, where 518 is the ordinary one.
pub(super) fn chess960_start(number: usize) -> String {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    // The scheme puts each piece on one of the squares that are still empty, so the rank is built by inserting the
    // pieces in reverse order.
    let mut rank = vec!['R', 'K', 'R'];
    let (first, second) = KNIGHTS[number / 96 % 10];
    rank.insert(first, 'N');
    rank.insert(second, 'N');
    rank.insert(number / 16 % 6, 'Q');
    let light = number % 4 * 2 + 1;
    let dark = number / 4 % 4 * 2;
    rank.insert(light.min(dark), 'B');
    rank.insert(light.max(dark), 'B');
    let white: String = rank.into_iter().collect();
    format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{white} w KQkq - 0 1", white.to_ascii_lowercase())
}
