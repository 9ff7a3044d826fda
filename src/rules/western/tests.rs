use crate::rules::tests::{fen_refusal, played, reading};
use crate::rules::{Claim, Judgement, Reason};

#[test]
fn perft_matches_the_published_counts() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197_281),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97_862),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43_238),
        ("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1", 3, 9467),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 0 1", 3, 62_379),
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 3, 19_073),
        ("8/6kR/8/8/8/bq6/1rqqqqqq/K1nqnbrq b - - 0 1", 4, 50_268),
        ("1n4kr/2B4p/2nb2b1/ppp5/P1PpP3/3P4/5K2/1N1R4 b - c3 0 1", 3, 16_823),
    ] {
        assert_eq!(played("chess", Some(fen), "").position().perft(depth), nodes, "{fen}");
    }
}

#[test]
fn games_end_as_fide_has_it() {
    let cases = include_str!("../../../tests/data/chess-endings.jsonl").lines();
    for case in cases.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()) {
        let got = match played("chess", case["fen"].as_str(), case["moves"].as_str().unwrap()).judge() {
            Judgement::Ongoing => "ongoing",
            Judgement::Claimable(Claim::Repetition) => "threefold-claimable",
            Judgement::Claimable(Claim::MoveLimit) => "fifty-claimable",
            Judgement::Over(outcome) if outcome.reason == Reason::Repetition => "fivefold",
            Judgement::Over(outcome) if outcome.reason == Reason::MoveLimit => "seventy-five",
            Judgement::Over(outcome) => outcome.reason.id(),
        };
        assert_eq!(got, case["expected"], "{}", case["id"]);
    }
}

const BUSY: &str = "r3k3/1P6/8/3pP3/2p5/1P3N2/4B3/RN2K2R w KQq d6 0 1";

#[test]
fn moves_are_read_as_people_type_them() {
    let history = played("chess", Some(BUSY), "");
    for (meant, texts) in [
        ("e5e6", &["e6", "E6", "e5e6", "E5-E6", "e5 e6", "Pe6", " 12. e6!? ", "ｅ６", "e6."][..]),
        ("f3d4", &["Nd4", "nd4", "ND4", "♘d4", "Nf3-d4", "Nfd4", "N3d4+", "1...Nd4"]),
        ("e5d6", &["exd6", "ed6", "exd6 e.p.", "exd6ep", "e5:d6", "xd6"]),
        ("e1g1", &["O-O", "0-0", "o-o", "O–O", "e1g1", "e1h1"]),
        ("b7a8n", &["bxa8=N", "ba8N", "b7a8n", "bxa8(N)"]),
        ("b3c4", &["bxc4", "b3c4", "B3C4"]),
        ("e2c4", &["Bxc4", "Bc4", "bexc4"]),
        ("e2d3", &["bd3"]),
        ("b3b4", &["b4", "B4"]),
        ("b1c3", &["B1c3"]),
    ] {
        for text in texts {
            assert_eq!(reading(&history, text), meant, "{text}");
        }
    }
}

#[test]
fn other_languages_letters_are_never_read_as_pawn_moves() {
    let history = played("chess", Some(BUSY), "");
    for text in ["Se6", "Exd6", "Le6", "e6 e7 e8", "e9", "b8=D", "b8=", "车", "", "--"] {
        assert!(reading(&history, text).starts_with("unreadable"), "{text}");
    }
}

#[test]
fn a_refused_move_says_why() {
    let pinned = "4r1k1/8/8/8/8/8/4N3/4K2R w K - 0 1";
    for (fen, text, why) in [
        (BUSY, "Nd2", "ambiguous: Two knights can go to d2. Say which: Nbd2, Nfd2."),
        (BUSY, "bc4", "ambiguous: “bc4” can mean more than one move. Say which: bxc4, Bxc4."),
        (BUSY, "b8", "ambiguous: Say what the pawn becomes: b8=B, b8=N, b8=Q+, b8=R+."),
        (BUSY, "b8=K", "illegal: A pawn can become a queen, a rook, a bishop or a knight."),
        (BUSY, "e6=Q", "illegal: Only a pawn that reaches the last rank is promoted."),
        (BUSY, "Nxd4", "illegal: There is nothing to capture on d4."),
        (BUSY, "Ne4", "illegal: You have no knight that can go to e4."),
        (BUSY, "c4", "illegal: You have no pawn that can go to c4."),
        (BUSY, "Ne5", "illegal: Your own pawn stands on e5."),
        (BUSY, "Bh5", "illegal: The bishop on e2 is blocked by the piece on f3."),
        (BUSY, "exf6", "illegal: A pawn moves diagonally only to capture, and there is nothing to capture on f6."),
        (BUSY, "d4d5", "illegal: There is no piece on d4."),
        (BUSY, "d5d4", "illegal: The pawn on d5 is Black’s."),
        (BUSY, "e5e7", "illegal: The pawn on e5 does not move that way, so it cannot go to e7."),
        (BUSY, "Qf3-d4", "illegal: The piece on f3 is your knight, not the one that the move names."),
        (BUSY, "O-O-O", "illegal: You cannot castle while a piece stands on b1."),
        (BUSY, "Kg1", "illegal: You have no king that can go to g1."),
        (pinned, "Nc3", "illegal: Your king would be in check."),
        (pinned, "e1c1", "illegal: You can no longer castle on that side: the king or the rook has moved."),
        ("4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2", "illegal: Your king is in check, and would still be in check."),
        ("4r1k1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "illegal: You cannot castle while your king is in check."),
        ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "illegal: You cannot castle through check: f1 is attacked."),
        ("6rk/8/8/8/8/8/8/4K2R b K - 0 1", "Kh7", "illegal: Your king would be in check."),
        ("4k3/8/8/8/8/4p3/4P3/4K3 w - - 0 1", "e3", "illegal: A pawn cannot capture straight ahead, and e3 is taken."),
    ] {
        assert_eq!(reading(&played("chess", Some(fen), ""), text), why, "{text}");
    }
}

#[test]
fn a_refused_fen_says_why() {
    for (fen, why) in [
        (" ", "The FEN is empty."),
        ("8/8/8 w", "The board needs 8 ranks"),
        ("4k3/8/8/8/8/8/ppppppppp/4K3", "Rank 2 of the FEN is 9 files wide"),
        ("4k3/8/8/8/8/8/8/4K3[Qn] w", "“[” on rank 1"),
        ("4k3/8/8/8/8/8/8/4K3 x", "The side to move"),
        ("4k3/8/8/8/8/8/8/4K3 w Z", "The castling rights must be"),
        ("4k3/8/8/8/8/8/8/R5K1 w Q", "The castling rights “Q” need"),
        ("4k3/8/8/8/8/8/8/4K1R1 w K", "The castling rights “K” need"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "“e6” cannot be the en passant square"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 3+3 0", "“3+3” is not one"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves", "goes on with “moves”"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "White needs exactly one king, but has 0."),
        ("P3k3/8/8/8/8/8/8/4K3", "A pawn cannot stand"),
        ("4k3/8/8/1B6/8/8/8/4K3 w", "Black is in check, but it is White’s turn."),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "more pieces than sixteen men"),
        ("4k3/8/8/8/8/8/8/r3K2r w", "No single move"),
    ] {
        let said = fen_refusal("chess", fen);
        assert!(said.contains(why), "{fen}: {said}");
    }
}

#[test]
fn a_fen_names_an_en_passant_square_only_where_the_capture_is_legal() {
    assert!(played("chess", None, "e4").position().fen().ends_with(" b KQkq - 0 1"));
    assert!(played("chess", None, "e4 a6 e5 d5").position().fen().ends_with(" w KQkq d6 0 3"));
}
