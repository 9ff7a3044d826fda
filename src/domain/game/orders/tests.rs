use super::*;
use crate::rules::tests::played;

/// Black's answer to the usual first move, as `order | message`, or the id of the error.
fn understood(variant: &str, text: &str) -> String {
    let history = played(variant, None, if variant == "chess" { "e4" } else { "h2e2" });
    let typed = Typed { lines: text.lines().map(str::to_owned).collect(), has_unmarked_quote: text.contains("/g/") };
    match read(&typed, history.position()) {
        Ok((Order::Move(played, None), message)) => format!("{played} | {message}"),
        Ok((Order::Move(played, Some(with)), message)) => format!("{played} {with:?} | {message}"),
        Ok((Order::Command(command), message)) => format!("{command:?} | {message}"),
        Err(why) => why.id.trim_end_matches("-because").to_owned(),
    }
}

#[test]
fn a_move_or_a_command_is_found_among_the_words() {
    for (text, meant) in [
        ("\n e5 ", "e7e5 | "),
        ("*1... Nf6!?*", "g8f6 | "),
        ("e7 e5", "e7e5 | "),
        ("E5.", "e7e5 | "),
        ("Hi Ada,\n\nc5 :)\n\nBo", "c7c5 | Hi Ada,\n\n:)\n\nBo"),
        ("My move is\ne5", "e7e5 | My move is"),
        ("I'm not ill, just slow.\ne5", "e7e5 | I'm not ill, just slow."),
        ("e5 - how are the kids?", "e7e5 | how are the kids?"),
        ("e4 again?\nc5", "c7c5 | e4 again?"),
        ("e5, and I offer a draw. Deal?", "e7e5 OfferDraw | Deal?"),
        ("e5\nOffer draw", "e7e5 OfferDraw | "),
        ("decline, e5", "e7e5 | "),
        ("e5 good luck", "e7e5 | good luck"),
        ("e5 thanks for waiting", "e7e5 | thanks for waiting"),
        ("My move: e5👍", "e7e5 | 👍"),
        ("Hi Ada,\n\ne5. No hurry!", "e7e5 | Hi Ada,\n\nNo hurry!"),
        (
            "Sorry I could not answer sooner\ne5\nIs your mum better?",
            "e7e5 | Sorry I could not answer sooner\nIs your mum better?",
        ),
        ("say: Back on Monday\ne5", "e7e5 | Back on Monday"),
        ("I resign. Good game!", "Resign | Good game!"),
        ("decline\ne5", "e7e5 | "),
        ("I resign.\nWell played", "Resign | Well played"),
        ("Accept the draw", "Answer(true, Some(Draw)) | "),
        ("Say: e5 or c5?\nWe'll see", "Say | e5 or c5?\nWe'll see"),
        ("e5\nYour move\nresign\nhttp://localhost/g/abc", "e7e5 | "),
    ] {
        assert_eq!(understood("chess", text), meant, "{text:?}");
    }
    for (text, meant) in [
        ("馬８進７", "h9g7 | "),
        ("马8进7，该你了！", "h9g7 | 该你了！"),
        ("你好：\n马８进７。", "h9g7 | 你好："),
        ("H8+7 提和", "h9g7 OfferDraw | "),
        ("好久不见\n我走马8进7", "h9g7 | 好久不见"),
        ("马8进7，不好意思让你久等了", "h9g7 | 不好意思让你久等了"),
        ("认输！", "Resign | "),
        ("不同意", "Answer(false, None) | "),
    ] {
        assert_eq!(understood("xiangqi", text), meant, "{text:?}");
    }
}

#[test]
fn any_doubt_plays_nothing() {
    let wrapped = "You are making this so very hard for me that I am almost ready to\nresign";
    for text in [
        "e5 or c5?",
        "e5?",
        "e5 ?",
        "e5? Hmm",
        "e5, c5",
        "e5 is tempting",
        "e5, I think",
        "e5\nor\nc5",
        "e5\nc5",
        "e5\nNo wait, I meant c5",
        "resign?",
        "I won't\nresign",
        "resign\nis not a word I know",
        "resign\ne5",
        wrapped,
        "e5\nNo, c5!",
        "e5\n\nScratch that",
        "e5\n\nOops, I meant Nf3",
        "e5, right?",
        "e5 draw?",
        "e5... hmm",
        "e5 tempts me",
        "If you play Nf3 then:\nNc6",
        "Resign, please",
        "Resign\nNever!",
        "What happens if I write this?\nresign",
        "Hmm. Do I\naccept",
    ] {
        assert_eq!(understood("chess", text), "reply-doubt", "{text:?}");
    }
    for text in [
        "Please resign",
        "e5, offers a draw.\nhttp://localhost/g/abc",
        "I won't resign",
        "Should I play e5",
        "e5/c5",
        "Thanks\nresign\nhttp://localhost/g/abc",
    ] {
        assert_eq!(understood("chess", text), "reply-no-order", "{text:?}");
    }
    for text in [
        "马8进7还是炮8平5？",
        "马8进7不好",
        "马8进7好吗？",
        "马8进7\n错了，炮8平5",
        "认输\n才怪！",
        "投降\n是不可能的",
        "我不会\n认输",
    ] {
        assert_eq!(understood("xiangqi", text), "reply-doubt", "{text:?}");
    }
    assert!(!understood("chess", "Ke3\ne5").contains('|'));
}
