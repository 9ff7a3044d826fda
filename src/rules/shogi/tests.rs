use crate::rules::tests::{fen_refusal, played, reading};
use crate::rules::{History, Move, Outcome, Reason, Side, Style};
use crate::text::Language;

fn ending(history: &History) -> Option<String> {
    history.judge().outcome().map(|outcome| Language::default().say(&history.describe(outcome)))
}

#[test]
fn perft_matches_the_published_counts() {
    for (id, fen, depth, nodes) in [
        ("shogi", None, 4, 719_731),
        ("shogi", Some("l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"), 3, 4_809_015),
        ("shogi", Some("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"), 1, 593),
        ("shogi", Some("4R2gk/9/7G1/9/9/9/9/9/K8 b P 1"), 2, 160),
        ("shogi", Some("3lkl3/9/3G1G3/4r4/9/9/9/4L4/K8 b P 1"), 2, 1040),
        ("minishogi", None, 5, 533_203),
    ] {
        assert_eq!(played(id, fen, "").position().perft(depth), nodes, "{fen:?}");
    }
}

#[test]
fn moves_are_written_in_both_notations() {
    const GOLDS: &str = "4k4/9/9/9/9/9/3G5/9/3GG3K b G 1";
    const DRAGONS: &str = "4k4/9/9/9/9/9/9/9/+R+R6K b - 1";
    const SILVERS: &str = "8k/3S5/9/3S1S3/9/9/9/9/K8 b - 1";
    for (fen, usi, western, japanese) in [
        (GOLDS, "5i5h", "G59-58", "５八金直"),
        (GOLDS, "6i5h", "G69-58", "５八金左"),
        (GOLDS, "6g6h", "G67-68", "６八金引"),
        (GOLDS, "G*5h", "G*58", "５八金打"),
        (GOLDS, "G*1e", "G*15", "１五金"),
        (DRAGONS, "8i8h", "+R89-88", "８八龍右"),
        (SILVERS, "6d5c+", "S64-53+", "５三銀左上成"),
        (SILVERS, "4d5c", "S44-53=", "５三銀右不成"),
    ] {
        let history = played("shogi", Some(fen), usi);
        assert_eq!([Style::Standard, Style::Japanese].map(|style| history.plies()[0].text(style)), [western, japanese]);
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let history = played("shogi", None, "7g7f 3c3d 8h2b+ 3a2b");
    for (meant, texts) in [
        (
            "2g2f",
            &["P-26", "p26", "P-2f", "2726", "26歩", "▲２六歩", "☗2六歩(27)", "+2726FU", "5. P-26!", "２六歩兵"][..],
        ),
        ("B*4e", &["B*45", "b*4e", "B'45", "B@45", "45角", "４五角打", "+0045KA"]),
        ("4i5h", &["G49-58", "G4i-5h", "５八金右", "58金右上", "５八金(49)"]),
    ] {
        for text in texts {
            assert_eq!(reading(&history, text), meant, "{text}");
        }
    }
    let history = played("shogi", None, "7g7f 3c3d 8h2b+");
    for text in ["同銀", "同　銀", "△２二同銀", "同２二銀", "Sx22"] {
        assert_eq!(reading(&history, text), "3a2b", "{text}");
    }
}

#[test]
fn a_person_is_asked_about_promoting_and_a_record_is_not() {
    let history = played("shogi", None, "7g7f 3c3d");
    assert_eq!(reading(&history, "Bx22"), "ambiguous: Say whether the piece promotes: Bx22=, Bx22+.");
    assert_eq!(reading(&history, "22角"), "ambiguous: Say whether the piece promotes: ２二角不成, ２二角成.");
    assert_eq!(["8h2b", "Bx22=", "２二角生"].map(|text| reading(&history, text)), ["8h2b"; 3]);
    assert_eq!(history.position().read_recorded("２二角(88)", 1).ok(), Move::from_uci("8h2b"));
    assert_eq!(reading(&played("shogi", Some("4k4/P8/9/9/9/9/9/9/4K4 b"), ""), "P-91"), "9b9a+");
}

#[test]
fn a_refused_move_says_why() {
    const BUSY: &str = "4r2lk/9/8S/9/9/9/P3G4/7L1/4K4 b NP 1";
    for (text, why) in [
        ("P*12", "A pawn may not be dropped to give mate"),
        ("P*95", "You already have an unpromoted pawn on file 9"),
        ("N*52", "The knight could never move again from 52"),
        ("R*55", "You have no rook in hand."),
        ("N*13", "A piece can be dropped only on an empty square"),
        ("G-47", "Your king would be in check."),
        ("9g9f+", "A piece promotes only on a move that starts or ends in the far 3 ranks."),
        ("2h2a", "The lance could never move again from 21, so it must promote."),
        ("9g9e", "The pawn on 97 does not move that way"),
        ("5a5b", "The rook on 51 is Gote’s."),
        ("△９六歩", "That is marked as Gote’s move"),
        ("同歩", "同 means the square of the last move"),
        ("５六金右引", "You have no gold that can go to 56."),
    ] {
        let said = reading(&played("shogi", Some(BUSY), ""), text);
        assert!(said.starts_with(&format!("illegal: {why}")), "{text}: {said}");
    }
}

#[test]
fn a_refused_sfen_says_why() {
    for (fen, why) in [
        ("4k4/9/9/9/9/9/9/9/4K4 b 19P", "There are 19 pawns"),
        ("4k4/9/9/9/9/9/9/+R8/4K4 b 2r", "There are 3 rooks"),
        ("4k4/9/9/9/P8/P8/9/9/4K4 b", "Sente has two unpromoted pawns on file 9."),
        ("4k4/9/9/9/9/9/9/n8/4K4 b", "Gote’s knight on 98 could never move."),
        ("4k4/4P4/9/9/9/9/9/9/4K4 b", "Gote is in check, but it is Sente’s turn."),
        ("4k4/9/9/9/9/9/9/9/3KK4 b", "Sente needs exactly one king"),
        ("4k4/9/9/9/9/9/9/9/3+GK4 b", "“+G” on rank 9"),
        ("4k4/9/9/9/9/9/9/9/4K4 b 2K", "“2K” is not"),
        ("4k4/9/9/9/9/9/9/9/4K4 b P2", "“P2” is not"),
        ("4k4/9/9/9/9/9/9/9/4K4 b - 0 1", "goes on with “1”"),
    ] {
        let said = fen_refusal("shogi", fen);
        assert!(said.contains(why), "{fen}: {said}");
    }
    let history = played("shogi", Some("sfen 4k4/9/9/9/9/9/9/9/9 w 2pPbRP"), "");
    assert_eq!(history.position().fen(), "4k4/9/9/9/9/9/9/9/9 w R2Pb2p 1");
}

#[test]
fn the_fourth_time_ends_the_game_and_a_losing_check_is_warned_of() {
    let quiet = "2h3h 8b7b 3h2h 7b8b ".repeat(3);
    assert_eq!(played("shogi", None, &quiet).judge().outcome(), Some(Outcome::draw(Reason::Repetition)));
    assert_eq!(played("shogi", None, &quiet).until(11).unwrap().judge().outcome(), None);
    let mini = played("minishogi", None, &"4e4d 2a2b 4d4e 2b2a ".repeat(3));
    assert_eq!(mini.judge().outcome(), Some(Outcome::win(Side::Black, Reason::Repetition)));

    let checks = played("shogi", Some("8k/9/9/9/9/9/9/7R1/K8 b - 1"), &"2h1h 1a2a 1h2h 2a1a ".repeat(3));
    assert_eq!(ending(&checks).unwrap(), "Gote wins: Sente gave perpetual check.");
    assert_eq!(checks.until(10).unwrap().losing_repetitions(), [Move::from_uci("1h2h").unwrap()]);
    assert_eq!(checks.until(6).unwrap().losing_repetitions(), []);
}

#[test]
fn impasse_is_counted_and_wins() {
    let entered = |hands| played("shogi", Some(&format!("G8/4K4/PPPPPPPPP/9/9/9/7sk/9/9 b {hands} 1")), "");
    assert_eq!(entered("2RB3P").judge().outcome(), Some(Outcome::win(Side::White, Reason::Impasse)));
    assert_eq!(ending(&entered("2RB2P")), None);
    let remarks = entered("2RB2P").position().remarks();
    assert!(Language::default().say(&remarks[0]).contains("27 of the 28 points"));
}

#[test]
fn five_hundred_plies_draw_once_the_checks_end() {
    let late = |moves| ending(&played("shogi", Some("8k/9/9/9/9/9/9/7R1/K8 b - 500"), moves)).is_some();
    assert_eq!(
        ["", "2h3h", "2h1h", "2h1h 1a2a", "2h1h 1a2a 1h2h", "2h1h 1a2a 1h3h"].map(late),
        [false, true, false, false, false, true]
    );
}
