//! Shogi with its handicaps, and minishogi, as data.

use super::Shogi;
use super::role::Role::{self, *};
use crate::rules::{Family, Handicap, Kind, Layout, Naming, Square, Surface, VariantInfo};

const fn listed(role: Role) -> (Kind, char) {
    (role.kind(), role.kind().letter)
}

const fn star(file: u8, rank: u8) -> Square {
    Square { file, rank, naming: Naming::NumberFirst }
}

macro_rules! handicaps {
    ($($id:literal $japanese:literal $ranks:literal,)*) => {
        &[$(Handicap {
            id: $id,
            native_name: $japanese,
            fen: concat!($ranks, "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"),
        }),*]
    };
}

/// The handicaps that are read in files, but not offered for new games.
pub const RARE_HANDICAPS: &[Handicap] = handicaps! {
    "three-piece" "三枚落ち" "lnsgkgsn1/9",
    "five-piece" "五枚落ち" "2sgkgsn1/9",
    "left-five-piece" "左五枚落ち" "1nsgkgs2/9",
    "left-seven-piece" "左七枚落ち" "2sgkg3/9",
    "right-seven-piece" "右七枚落ち" "3gkgs2/9",
};

#[rustfmt::skip]
const FULL: VariantInfo = VariantInfo {
    id: "shogi",
    family: Family::Shogi,
    name: "variant-shogi",
    rules: "rules-shogi",
    sides: ["side-sente", "side-gote"],
    move_hint: "shogi-move-hint",
    layout: Layout {
        files: 9,
        ranks: 9,
        first_rank: 1,
        naming: Naming::NumberFirst,
        surface: Surface::Grid,
        has_river: false,
        palaces: &[],
        has_file_numbers: false,
        goals: &[],
        marks: &[star(3, 4), star(3, 7), star(6, 4), star(6, 7)],
    },
    kinds: &[
        listed(Pawn), listed(Lance), listed(Knight), listed(Silver), listed(Gold), listed(Bishop), listed(Rook),
        listed(King), listed(Tokin), listed(PromotedLance), listed(PromotedKnight), listed(PromotedSilver),
        listed(Horse), listed(Dragon),
    ],
    in_hand: "PLNSGBR",
    promotions: "+=",
    castling_rights: "",
    start_fen: "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
    handicaps: handicaps! {
        "lance" "香落ち" "lnsgkgsn1/1r5b1",
        "right-lance" "右香落ち" "1nsgkgsnl/1r5b1",
        "bishop" "角落ち" "lnsgkgsnl/1r7",
        "rook" "飛車落ち" "lnsgkgsnl/7b1",
        "rook-lance" "飛香落ち" "lnsgkgsn1/7b1",
        "two-piece" "二枚落ち" "lnsgkgsnl/9",
        "four-piece" "四枚落ち" "1nsgkgsn1/9",
        "six-piece" "六枚落ち" "2sgkgs2/9",
        "eight-piece" "八枚落ち" "3gkg3/9",
        "ten-piece" "十枚落ち" "4k4/9",
    },
    numbered_starts: None,
    move_limit: None,
};

pub static SHOGI: Shogi = Shogi { info: FULL, set: [18, 4, 4, 4, 4, 2, 2] };

#[rustfmt::skip]
pub static MINISHOGI: Shogi = Shogi {
    info: VariantInfo {
        id: "minishogi",
        name: "variant-minishogi",
        rules: "rules-minishogi",
        move_hint: "minishogi-move-hint",
        layout: Layout { files: 5, ranks: 5, marks: &[], ..FULL.layout },
        kinds: &[
            listed(Pawn), listed(Silver), listed(Gold), listed(Bishop), listed(Rook), listed(King),
            listed(Tokin), listed(PromotedSilver), listed(Horse), listed(Dragon),
        ],
        in_hand: "PSGBR",
        start_fen: "rbsgk/4p/5/P4/KGSBR b - 1",
        handicaps: &[],
        ..FULL
    },
    set: [2, 0, 0, 2, 2, 2, 2],
};
