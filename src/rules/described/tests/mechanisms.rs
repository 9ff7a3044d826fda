//! Each mechanism in a position that shows it.

use super::*;

#[test]
fn moves_are_read_as_people_write_them() {
    for (variant, fen, text, expected) in [
        ("capablanca", None, "ad3", "c1d3"),
        ("capablanca", Some("5k4/10/10/10/10/10/10/R4K3R w KQ"), "0-0", "f1i1"),
        ("capablanca", Some("5k4/10/10/10/10/10/10/R4K3R w KQ"), "F1J1", "f1i1"),
        ("grand", Some("10/P9/9k/10/10/10/10/10/10/K9 w"), "a10=C", "a9a10c"),
        ("berolina", None, "ec4", "e2c4"),
        ("seirawan", None, "Nf3", "g1f3"),
        ("seirawan", None, "nf3/e", "g1f3e"),
        ("seirawan", Some("4k3/8/8/8/8/8/8/4K2R[H] w K"), "O-O/Hh1", "h1e1h"),
        ("gorogoro", Some("k4/5/4S/5/5/4K[] w"), "Se5", "e4e5"),
        ("gorogoro", Some("k4/5/4S/5/5/4K[] w"), "Se5+", "e4e5+"),
        ("kyotoshogi", Some("k4/5/5/5/4K[P] w"), "R@c3", "+P@c3"),
        ("kyotoshogi", Some("k4/5/5/5/4K[P] w"), "p*c3", "P@c3"),
        ("kyotoshogi", Some("k4/5/5/5/4K[LN] w"), "T@c3", "+L@c3"),
        ("kyotoshogi", Some("k4/5/5/5/4K[LN] w"), "G@c3", "+N@c3"),
        ("kyotoshogi", Some("2k2/5/5/5/L3K[] w"), "La3=T", "a1a3+"),
        ("kyotoshogi", None, "tb2", "a1b2-"),
        ("kyotoshogi", None, "+Lb2", "a1b2-"),
        ("kyotoshogi", None, "Gb2=L", "a1b2-"),
        ("sittuyin", Some("k7/8/8/3P4/8/8/8/K6R[] w"), "d5=F", "d5d5f"),
        ("janggi", None, "71졸72", "a4b4"),
        ("janggi", None, "1. 71楚卒72", "a4b4"),
        ("janggi", None, "H02-83", "b1c3"),
        ("janggi", None, "Pass", "e2e2"),
        ("janggi", None, "한수쉼", "e2e2"),
    ] {
        assert_eq!(reading(&game(variant, fen, ""), text), expected, "{variant} {text}");
    }
}

#[test]
fn kyotos_tokin_and_gold_have_different_letters() {
    let played =
        game("kyotoshogi", Some("4k/5/5/5/+L1+N1K[LN] w"), "a1b2- e5e4 c1c2- e4e5 +L@a3 e5e4 +N@a4 e4e5 b2b3+");
    let written: Vec<_> = played.plies().iter().step_by(2).map(|ply| ply.notation.to_string()).collect();
    assert_eq!(written, ["Tb2=L", "Gc2=N", "T@a3", "G@a4", "Lb3=T"]);
}

#[test]
fn a_refused_move_says_why() {
    let cases = [
        ("capablanca", None, "Ac3"),
        ("capablanca", None, "Ra3"),
        ("capablanca", None, "O-O"),
        ("capablanca", None, "k4"),
        ("capablanca", None, "pass"),
        ("capablanca", None, "Zf3"),
        ("grand", Some("10/10/P8k/10/10/10/10/10/10/KQ8 w"), "a9=Q"),
        ("grasshopper", None, "a2a5"),
        ("shako", None, "a1a2"),
        ("berolina", None, "e2e3"),
        ("kyotoshogi", None, "Gd3"),
        ("sittuyin", None, "R@c2"),
        ("makruk", None, "e5"),
        ("makruk", None, "O-O"),
        ("seirawan", None, "H@e4"),
        ("seirawan", None, "e4/H"),
        ("placement", None, "e4"),
        ("placement", None, "Q@d4"),
        ("placement", Some("q7/pppppppp/8/8/8/8/PPPPPPPP/B7[KBk] w"), "B@c1"),
        ("sittuyin", None, "R@a2"),
        ("sittuyin", Some("k7/8/8/8/3P4/4P3/8/K7[] w"), "d4=F"),
        ("spartan", Some("k6k/8/8/8/8/8/1h6/R3K2R b - - 0 1"), "b2c1"),
        ("janggi", None, "83-53"),
        ("janggi", None, "82-32"),
        ("janggi", None, "04-03"),
        ("janggi", Some("9/4k4/9/9/9/9/9/9/4K4/R8 w"), "01-91"),
        ("janggi", Some("9/3k5/9/9/9/9/9/9/r3K4/9 w"), "pass"),
        ("minixiangqi", Some("2k4/7/7/7/7/7/R2K3 w"), "Kc1"),
        ("gorogoro", Some("k4/5/5/2P2/5/4K[P] w"), "P@c2"),
        ("gorogoro", Some("k4/5/5/5/5/4K[P] w"), "P@c6"),
        ("gorogoro", Some("k4/2G2/1G3/5/5/4K[P] w"), "P@a5"),
        ("kyotoshogi", Some("k4/5/5/5/4K[N] w"), "+L@c3"),
        ("kyotoshogi", None, "Nd2"),
        ("kyotoshogi", None, "Td2"),
        ("seirawan", Some("4k3/8/8/8/8/8/8/1N2K2R[E] w KB"), "Nc3/H"),
        ("seirawan", Some("4k3/8/8/8/8/8/8/1N2K2R[E] w KB"), "O-O/H"),
        ("[a:kyotoshogi]", Some("k4/5/5/5/4K[LN] w"), "G@c3"),
        ("[a:antichess]", Some("k7/8/8/3p4/4P3/8/8/K7 w"), "e5"),
    ];
    let said =
        cases.map(|(variant, fen, text)| format!("{variant} {text}\n  {}", reading(&game(variant, fen, ""), text)));
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn each_ending_is_explained() {
    let shuffle = "01-91 11-21 91-01 21-11 ".repeat(2);
    for (variant, fen, moves, expected) in [
        ("janggi", None, "pass pass", "Han wins on points: both sides have passed. Points: Cho 72, Han 73.5."),
        (
            "janggi",
            None,
            &*shuffle,
            "Han wins on points: the same position has come 3 times. Points: Cho 72, Han 73.5.",
        ),
        (
            "janggi",
            Some("9/4k4/9/9/9/9/9/9/3K5/R8 w"),
            "94-95 pass",
            "Cho wins on points: the generals face each other (bikjang), and were not parted. Points: Cho 13, Han 1.5.",
        ),
        (
            "minixiangqi",
            Some("3k3/R6/7/7/7/7/2K4 w"),
            "Ra7 Kd6 Ra6 Kd7 Ra7 Kd6 Ra6 Kd7",
            "Black wins: Red gave perpetual check.",
        ),
        ("shatranj", Some("k7/8/8/8/8/p7/8/R6K w"), "Rxa3 Kb8", "White wins: Black has only its king left."),
        ("shatranj", Some("8/8/8/8/1k6/p7/8/R6K w"), "Rxa3 Kxa3", "Drawn: neither side has the material to win."),
        ("extinction", None, "e4 e5 Qh5 Qh4 Qxh4", "White wins: Black has no queens left."),
        ("dobutsu", Some("l2/2L/3/3[] w"), "Lc4", "Sente wins: Sente’s lion reached the goal."),
        ("dobutsu", Some("1l1/2L/3/3[] w"), "Lc4", "Ongoing"),
        ("dobutsu", Some("1l1/2L/3/3[] w"), "Lc4 Lxc4", "Gote wins: Sente has no lions left."),
        (
            "makruk",
            Some("k7/8/8/8/8/8/8/1RR4K w - 16 16 40"),
            "Kh2",
            "Drawn: the count has passed its limit of 8 moves.",
        ),
        ("capablanca", Some("k9/10/10/10/10/10/1q8/K8N w"), "Kxb2", "Drawn: neither side has the material to win."),
        ("capablanca", None, "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8", "Claimable(Repetition)"),
        ("dobutsu", Some("1g1/2L/l2/3[] w"), "Lc4 La3", "Ongoing"),
        (
            "[a:chess]\nflagRegionWhite = *8\nflagPieceSafe = true\nflagMove = true",
            Some("r7/7R/8/8/8/8/k7/7K w"),
            "Rh8 Kb2",
            "White wins: White’s piece reached the goal.",
        ),
        ("[a:chess]\ncheckmateValue = win", None, "f3 e5 g4 Qh4", "White wins: White is checkmated."),
        (
            "[a:chess]\nnFoldRule = 0\nmoveRepetitionIllegal = true",
            None,
            "Nc3 a6 Nb1 a5 Nc3 h6 Nb1 h5 Nc3",
            "Black wins: White moved between the same two squares five times in a row.",
        ),
    ] {
        assert_eq!(ending(&game(variant, fen, moves)), expected, "{variant} {moves}");
    }
}

#[test]
fn a_move_that_would_lose_by_repetition_is_known_beforehand() {
    let history = game("minixiangqi", Some("3k3/R6/7/7/7/7/2K4 w"), "Ra7 Kd6 Ra6 Kd7 Ra7 Kd6");
    assert_eq!(history.losing_repetitions().iter().map(ToString::to_string).collect::<Vec<_>>(), ["a7a6"]);
}

#[test]
fn counts_points_gates_and_passes_are_remarked_on() {
    let remarks = |variant, fen, moves| {
        game(variant, fen, moves).position().remarks().iter().map(say).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        remarks("janggi", None, "pass"),
        "Points: Cho 72, Han 73.5. Cho has passed. Another pass ends the game."
    );
    assert_eq!(
        remarks("makruk", Some("k7/8/8/8/8/m7/8/R6K w"), "Rxa3"),
        "The moves are being counted: 3 of 16. Past that, the game is drawn. Against a bare king, the count began at the \
         number of pieces on the board."
    );
    assert!(
        remarks("seirawan", None, "Nf3/H")
            .starts_with("White can still bring a piece in on a1, b1, c1, d1, e1, f1 or h1.")
    );
    assert!(remarks("cambodian", None, "Kb2").starts_with("White still has a first leap from e1."));
}

/// The cases in which Fairy-Stockfish is known to be wrong.
#[test]
fn terms_are_independent_and_a_hopper_needs_room() {
    let moves = |lines: &str, fen: &str| {
        let history = game(&format!("[a:chess]\n{lines}\nstartFen = {fen}"), None, "");
        let moves = history.position().legal_moves().into_iter().map(|legal| legal.to_string());
        moves.filter(|legal| legal.starts_with('a')).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(moves("customPiece1 = x:fR2fpR", "7k/8/p7/8/8/8/8/X6K w"), "a1a2 a1a3 a1a7 a1a8");
    assert_eq!(moves("customPiece1 = x:fRfW2", "7k/8/8/p7/8/8/8/X6K w"), "a1a2 a1a3 a1a4 a1a5");
    assert_eq!(moves("customPiece1 = x:fpR\nimmobilityIllegal = true", "7k/8/8/8/p7/8/8/X6K w"), "a1a5 a1a6");
    // A king that attacks by hopping checks as soon as it has a screen.
    let history = game("[a:chess]\nking = k:KgQ", Some("k7/8/8/8/8/8/1R6/K7 w"), "Rb7 Kxb7");
    assert_eq!(history.position().check(), None);
    assert!(
        game("[a:chess]\nking = k:KgQ\nstartFen = k7/8/8/8/8/8/1R5r/K7 w", None, "Rb7 Rh7 Ra7")
            .position()
            .check()
            .is_some()
    );
}

#[test]
fn a_wall_blocks_and_stays() {
    let history = game("[a:chess]\nstartFen = 7k/8/8/8/*7/8/8/R6K w", None, "Ra3");
    assert_eq!(history.position().fen(), "7k/8/8/8/*7/R7/8/7K b - - 1 1");
    assert!(say(&history.variant().position("7k/8/8/8/8/8/8/R6K w").unwrap_err()).starts_with("a4 is a wall"));
}

/// Whoever runs out of time against such a side draws.
#[test]
fn a_side_that_can_never_give_check_cannot_win() {
    for (variant, fen, can_win) in [
        ("knightmate", "4k3/8/8/8/8/8/8/R3K3 w", [true, false]),
        ("knightmate", "4k3/8/8/8/8/8/8/4K3 w", [false, false]),
        ("minixiangqi", "3k3/7/7/7/7/7/R1K4 w", [true, false]),
        ("manchu", "2bakab2/9/9/9/9/9/9/9/9/M2K5 w", [true, false]),
        ("capablanca", "5k4/10/10/10/10/10/10/1N3K4 w", [false, false]),
        ("capahouse", "5k4/10/10/10/10/10/10/1N3K4[] w", [true, true]),
        ("[a:chess]\nking = k:KfN", "4k3/8/8/8/8/8/8/4K3 w", [false, false]),
        ("[a:chess]\nking = k:KfrN", "4k3/8/8/8/8/8/8/4K3 w", [false, false]),
        ("[a:chess]\nking = k:KcnN", "4k3/8/8/8/8/8/8/4K3 w", [true, true]),
        ("[a:chess]\nstalemateValue = loss", "4k3/p7/8/8/8/8/8/4K3 w", [true, true]),
    ] {
        let history = game(variant, Some(fen), "");
        assert_eq!(Side::BOTH.map(|side| history.position().can_win(side)), can_win, "{variant} {fen}");
    }
}

#[test]
fn no_piece_castles_with_itself() {
    let rooks = "[a:crazyhouse]\ncastlingKingPiece = r\nchess960 = true\ncastlingDroppedPiece = true\n\
                 startFen = 7k/6rr/8/8/8/8/K7/R3R3[R] w E";
    let moves = game(rooks, None, "R@h1 g7g6").position().legal_moves();
    assert!(moves.iter().all(|legal| legal.from() != Some(legal.to())), "{moves:?}");
}
