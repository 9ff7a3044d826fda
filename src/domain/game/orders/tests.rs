use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::rules::VARIANTS;
use crate::rules::tests::{played, seeded};

fn read(history: &History, text: &str) -> Reading {
    let typed = Typed {
        lines: text.lines().map(str::to_owned).collect(),
        footer: Vec::new(),
        has_unmarked_quote: text.contains("/g/"),
    };
    let earlier = history.plies().len().checked_sub(1).and_then(|count| history.until(count));
    let reader = Reader {
        history,
        earlier,
        may_move: true,
        is_asked: false,
        is_offered: false,
        own_name: "Bo",
        opponents_name: "Ada",
    };
    reader.read(&typed)
}

/// `order | message` if it is certain, `order?` if it is proposed, `prose`, or the id of the error.
fn understood(history: &History, text: &str) -> String {
    let short = |order| match order {
        Order::Move(played, None) => played.to_string(),
        Order::Move(played, Some(with)) => format!("{played} {with:?}"),
        Order::Command(command) => format!("{command:?}"),
    };
    match read(history, text) {
        Reading::Certain(order, message) => format!("{} | {message}", short(order)),
        Reading::Likely(order, _) => format!("{}?", short(order)),
        Reading::Prose(_) => "prose".into(),
        Reading::OutOfTurn => "out of turn".into(),
        Reading::Unclear(why, _) => why.id.into(),
    }
}

#[track_caller]
fn check(history: &History, cases: &[(&str, &str)]) {
    let all = cases.iter().map(|&(text, meant)| (text, meant, understood(history, text)));
    let wrong: Vec<_> = all.filter(|(_, meant, found)| meant != found).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn words_about_promoting_and_dropping_are_never_passed_over() {
    let asks = "reply-several-moves";
    check(
        &played("shogi", None, "7g7f 3c3d"),
        &[
            ("Bx22 promote", "8h2b+ | "),
            ("bishop takes 22 and promotes. Ha!", "8h2b+ | Ha!"),
            ("Bx22, no promotion", "8h2b | "),
            ("8h2b(+)", "8h2b+ | "),
            ("２二角 成", "8h2b+ | "),
            ("２二角成りません", "8h2b | "),
            ("Bx22, promote?", "8h2b+?"),
            ("8h2b, promoting", asks),
            ("8h2b. Promote please.", asks),
            ("２二角成。\nいえ、不成で。", asks),
            ("P-26\nI got a promotion at work.", "2g2f | I got a promotion at work."),
            ("佐藤さん\n\n指し手は２六歩です。", "2g2f | 佐藤さん"),
            ("２六歩ですか", "2g2f?"),
            ("２六歩\nいや、やめます。", "2g2f?"),
        ],
    );
    check(
        &played("shogi", Some("4k4/9/9/9/9/5S3/9/9/4K4 b SGP 1"), ""),
        &[
            ("S55", "4f5e | "),
            ("５五銀（打）", "S*5e | "),
            ("S*55, a drop", "S*5e | a drop"),
            ("S55, drop", asks),
            ("S55*", asks),
            ("５五銀。持ち駒から打ちます。", asks),
        ],
    );
}

#[test]
fn what_fits_the_grammar_is_certain() {
    check(
        &played("chess", None, "e4"),
        &[
            ("\n e5 ", "e7e5 | "),
            ("*1... Nf6!?*", "g8f6 | "),
            ("1. c5", "c7c5 | "),
            ("e7 e5", "e7e5 | "),
            ("E5.", "e7e5 | "),
            ("e7 to e5", "e7e5 | "),
            ("Knight to f6", "g8f6 | "),
            ("pawn f6", "f7f6 | "),
            ("I'll play the knight to f6", "g8f6 | "),
            ("1. e4 c5", "c7c5 | "),
            ("Hi Ada,\n\nI’ll play c5 :)\n\nBo", "c7c5 | Hi Ada,\n\n:)\n\nBo"),
            ("Hi Ada, c5", "c7c5 | Hi Ada,"),
            ("Hallo Ada,\nc5", "c7c5 | Hallo Ada,"),
            ("My move is\ne5", "e7e5 | "),
            ("e5 - how are the kids?", "e7e5 | how are the kids?"),
            ("e5, hope you are well", "e7e5 | hope you are well"),
            ("c5\n\nI liked your e4.\n\nBo King\nLondon E1 6AN", "c7c5 | I liked your e4.\n\nBo King\nLondon E1 6AN"),
            ("e5, and I offer a draw. Deal?", "e7e5 OfferDraw | Deal?"),
            ("e5\nOffer draw", "e7e5 OfferDraw | "),
            ("Nf6(=)", "g8f6 OfferDraw | "),
            ("decline, e5", "e7e5 | "),
            ("e5 good luck", "e7e5 | good luck"),
            ("My move: e5👍", "e7e5 | 👍"),
            ("Hi Ada,\nI resign.\n\nBest wishes,\nBo", "Resign | Hi Ada,\nBest wishes,\nBo"),
            ("Accept the draw", "Answer(true, Some(Draw)) | "),
            ("Say: e5 or c5?\nWe'll see", "Say | e5 or c5?\nWe'll see"),
            ("e5\nYour move\nresign\nhttp://localhost/g/abc", "e7e5 | "),
        ],
    );
    check(
        &played("xiangqi", None, "h2e2"),
        &[
            ("馬８進７", "h9g7 | "),
            ("马8进7，该你了！", "h9g7 | 该你了！"),
            ("你好：\n马８进７。", "h9g7 | 你好："),
            ("H8+7 提和", "h9g7 OfferDraw | "),
            ("1. 炮二平五 马8进7", "h9g7 | "),
            ("horse to g7", "h9g7 | "),
            ("炮8平5\n\n我马上回来", "h7e7 | 我马上回来"),
            ("1... C2=5\nGood luck!", "b7e7 | Good luck!"),
            ("认输！", "Resign | "),
            ("不同意", "Answer(false, None) | "),
        ],
    );
}

#[test]
fn anything_else_with_a_likely_reading_is_proposed() {
    check(
        &played("chess", None, "e4"),
        &[
            ("e5?", "e7e5?"),
            ("e5 is tempting", "e7e5?"),
            ("e5, I think", "e7e5?"),
            ("e5, right?", "e7e5?"),
            ("e5... hmm", "e7e5?"),
            ("e5\n\nScratch that", "e7e5?"),
            ("e5\nbut I need more time", "e7e5?"),
            ("e5\n\nOops, I meant Nf3", "e7e5?"),
            ("e5\nresign", "e7e5?"),
            ("5...e5", "e7e5?"),
            ("Should I play e5", "e7e5?"),
            ("Not this one:\nc5", "c7c5?"),
            ("e4 again?\nc5", "c7c5?"),
            ("c6 with the knight", "b8c6?"),
            ("f6 N", "g8f6?"),
            ("Knight\nf6", "g8f6?"),
            ("f6, Springer", "f7f6?"),
            ("f6\n(Springer)", "f7f6?"),
            ("resign?", "Resign?"),
            ("Resign, Ada, you are lost!", "Resign?"),
            ("Ada, resign!", "Resign?"),
            ("Resign\nNever!", "Resign?"),
            ("I resign. Good game!", "Resign?"),
            ("It is hopeless.\nI resign.", "Resign?"),
        ],
    );
    check(
        &played("xiangqi", None, "h2e2"),
        &[
            ("炮二平五，好棋！", "b7e7?"),
            ("炮二平五", "b7e7?"),
            ("1. C2=5", "b7e7?"),
            ("马8进7不好", "h9g7?"),
            ("马8进7好吗？", "h9g7?"),
            ("认输\n才怪！", "Resign?"),
            ("投降\n是不可能的", "Resign?"),
        ],
    );
}

#[test]
fn no_reading_or_several_play_nothing() {
    check(
        &played("chess", None, "e4"),
        &[
            ("I won't resign", "prose"),
            ("Yes", "prose"),
            ("e4 was bold. More tomorrow.", "prose"),
            ("Tomorrow.\n\nBo\nFlat\nA6", "prose"),
            ("say: Back on Monday\ne5", "prose"),
            ("e5 or c5?", "reply-several-moves"),
            ("e5/c5", "reply-several-moves"),
            ("c5\n\nPS: change that to e5", "reply-several-moves"),
            ("Pf6", "move-several-readings"),
            ("Knight to e5", "move-illegal"),
            ("Thanks\nresign\nhttp://localhost/g/abc", "reply-unmarked-quote"),
        ],
    );
}

#[test]
fn a_move_that_may_repeat_the_opponents_needs_to_stand_alone() {
    check(
        &played("chess", None, "d4 d5 c4 c6 Nf3 Nf6 cxd5"),
        &[
            ("cxd5", "c6d5 | "),
            ("Cxd5", "move-several-readings"),
            ("4. cxd5 cxd5", "c6d5 | "),
            ("4... cxd5. Well played", "c6d5 | Well played"),
            ("4. cxd5", "c6d5?"),
            ("cxd5! Well played", "c6d5?"),
            ("Your cxd5 surprised me", "prose"),
        ],
    );
}

#[test]
fn castling_and_promoting_are_read_in_words() {
    check(
        &played("chess", Some("r3k2r/8/8/8/8/8/p6P/4K3 w kq - 0 1"), "h3"),
        &[
            ("castles", "move-several-readings"),
            ("Castle queenside", "e8c8 | "),
            ("短易位", "e8g8 | "),
            ("O-O -O", "e8c8 | "),
            ("O-O\n-O", "e8g8?"),
            ("0-0 queenside", "e8c8?"),
            ("O-O\n\nThe long one.", "e8c8?"),
            ("a1 = Q", "a2a1q | "),
            ("a1 promotes to knight", "a2a1n | "),
        ],
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_reply_that_names_two_legal_moves_plays_one_unless_it_repeats_the_game(
        variant in select(&VARIANTS[..]),
        game in prop::collection::vec(any::<Index>(), 0..12),
        [first, second] in any::<[Index; 2]>(),
        is_chinese in any::<bool>(),
        before in select(&["", "Hi Ada,\n", "I'll play ", "1. ", "*", "Yes, ", "我走"][..]),
        between in select(&[" ", ", ", "\n", "\n\n", ". ", "! ", "/", " or ", " (", " - ", "\n\nPS: make that ", "，换成", ". Thanks\nBo\n", " (=) "][..]),
        after in select(&["", ".", "!", ")", "\n\nBo"][..]),
    ) {
        let mut history = played(variant.info().id, None, "");
        for choice in game {
            let legal = history.position().legal_moves();
            prop_assume!(!legal.is_empty());
            history.play(*choice.get(&legal)).unwrap();
        }
        let legal: Vec<_> = history.as_plies(history.position().legal_moves()).collect();
        prop_assume!(legal.len() > 1);
        let style = if is_chinese { crate::rules::Style::Chinese } else { crate::rules::Style::Standard };
        let [first, second] = [first, second].map(|choice| choice.get(&legal));
        let repeats_the_game = history.plies().last().is_some_and(|last| {
            let then = history.until(history.plies().len() - 1).unwrap();
            then.position().read_move(&first.text(style)) == Ok(last.played)
        });
        prop_assume!(first != second && !repeats_the_game);

        prop_assert_eq!(read(&history, &first.text(style)), Reading::Certain(Order::Move(first.played, None), String::new()));
        let text = format!("{before}{}{between}{}{after}", first.text(style), second.text(style));
        prop_assert!(!matches!(read(&history, &text), Reading::Certain(..)), "{:?} in {}", text, history.position().fen());
    }
}
