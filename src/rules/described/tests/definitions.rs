//! Reading a definition, writing it out, and putting it into words.

use std::collections::HashSet;

use super::*;
use crate::text::phrase;

fn faults(text: &str) -> Vec<String> {
    pasted(text).unwrap_err().iter().map(|fault| format!("{}: {}", fault.line, say(&fault.why))).collect()
}

#[test]
fn the_shipped_sections_have_no_faults_and_each_could_be_pasted() {
    assert_eq!(definition::read_all(include_str!("../games.ini")).1, []);
    assert_eq!(shipped().len(), shipped::GAMES.len() + 1);
    for variant in crate::rules::shipped() {
        let Some(text) = starting_text(variant, &Language::default()) else {
            assert!(variant.shuffle.is_some() || variant.id == "atomic", "{}", variant.id);
            continue;
        };
        let again = define(&text);
        assert_eq!(
            again.position(&again.start_fen).unwrap().perft(1),
            played(&variant.id, None, "").position().perft(1)
        );
        assert!(variant.described().is_none_or(|game| game.hash == again.id), "{}", variant.id);
        assert!(say(&again.rules).ends_with('.'));
    }
}

#[test]
fn every_shipped_piece_has_a_name_a_picture_of_its_own_and_a_lesson() {
    for variant in shipped() {
        for (index, &(kind, _)) in variant.kinds.iter().enumerate() {
            assert!(kind.has_name() && !kind.emblem.id().starts_with("letter"), "{} {kind:?}", variant.id);
            assert!(
                variant.kinds[..index].iter().all(|(other, _)| other.emblem != kind.emblem),
                "{} {kind:?}",
                variant.id
            );
            let lesson = variant.described().unwrap().lesson(kind).unwrap();
            assert!(!lesson.moves.is_empty() && !lesson.captures.is_empty(), "{} {kind:?}", variant.id);
            assert!(Language::offered().all(|language| !language.say(&lesson.words).is_empty()));
        }
    }
}

/// A reply may name a piece in any language.
#[test]
fn no_two_pieces_of_a_game_share_a_name() {
    for (variant, language) in
        shipped().iter().flat_map(|variant| Language::offered().map(move |language| (variant, language)))
    {
        let mut ids: Vec<&str> = variant.kinds.iter().map(|(kind, _)| kind.name).collect();
        ids.sort_unstable();
        ids.dedup();
        let names: HashSet<String> = ids.iter().map(|id| language.say(&phrase!(id, count = 1_u32))).collect();
        assert_eq!(names.len(), ids.len(), "{} {names:?}", variant.id);
    }
}

/// Ids are stored and passed between servers, so this one must never change.
#[test]
fn the_same_rules_give_the_same_id_however_they_are_spelled() {
    let spellings = [
        "[Camels:chess]\ncustomPiece1 = n:C\n",
        "\u{feff}; Mine\r\n[Other name : chess] # Heading\r\n  castling=TRUE \r\ncustomPiece7 = N:C ; Camel\r\npocketSize = 5\r\n",
        "[a:chess]\rknight = -\r[b:a]\rcustomPiece2 = n:C\rpromotionRank = 8\rstartFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
    ];
    assert_eq!(spellings.map(|text| define(text).id.clone()), ["custom-pvycfsjpu3yklgh5jk6asi4g"; 3]);
    assert_ne!(define("[Camels:chess]\ncustomPiece1 = n:Z").id, define(spellings[0]).id);
}

#[test]
fn each_fault_is_given_with_its_line() {
    let text = "[odd:chess]\nmaxRank = 30\nconnectN = 4\n\ncustomPiece1 = z:aW\npromotionRegionWhite = e-x\ncastlng = false\n\
                promotionRegion = *7\nflagPiece = z\nmustCapture\nqueen = q:QN\nmaxRank = 8";
    insta::assert_snapshot!(faults(text).join("\n"));
}

#[test]
fn a_start_that_is_impossible_or_over_is_refused() {
    for (lines, why) in [
        ("maxFile = j", "2: The start cannot be played. Rank 8 of the FEN is 8 files wide, but must be 10."),
        ("startFen = kk6/8/8/8/8/8/8/K6Q w", "Black has 2 kings"),
        ("startFen = k6R/8/8/8/8/8/8/K7 w", "Black is in check, but it is White’s turn."),
        ("startFen = k6R/8/K7/8/8/8/8/8 b", "already over there. White wins by checkmate."),
        ("startFen = k7/8/8/8/8/8/8/K6Q[Q] w", "has no drops"),
        (
            "extinctionValue = loss\nextinctionPieceTypes = q\nextinctionPieceCount = 1",
            "2: The start cannot be played. The game is already over",
        ),
        ("capturesToHand = true\nextinctionValue = loss", "2: Captured pieces that can never come back"),
        ("flagPiece = k\nflagRegionWhite = *1", "White has reached the goal"),
        ("promotionPieceTypes = qk", "2: No piece can become a king"),
        (
            "king = -\ncustomPiece1 = a:QNNCZ\npawnTypes = a\npromotionRegionWhite = *\nstartFen = p7/8/8/8/AAAAAAAA/AAAAAAAA/AAAAAAAA/AAAAAAAA w",
            "and the limit is 5000",
        ),
    ] {
        let found = faults(&format!("[odd:chess]\n{lines}")).concat();
        assert!(found.contains(why), "{found}");
    }
}

#[test]
fn a_definition_has_a_heading_and_a_bounded_size() {
    assert!(faults("castling = false")[0].starts_with("1: A definition starts with a heading"));
    assert!(faults("")[0].starts_with("1: A definition starts with a heading"));
    assert!(faults("[a:nowhere]")[0].contains("“nowhere” is neither"));
    assert_eq!(
        faults(&format!("[a:chess]\n#{}", " ".repeat(definition::MAX_BYTES))),
        ["1: A definition can have at most 32 KiB."]
    );
    let sections: String = (0..21).map(|number| format!("[s{number}:chess]\n")).collect();
    assert_eq!(faults(&sections), ["21: A definition can have at most 20 sections."]);
}

#[test]
fn what_would_be_slow_or_large_is_refused() {
    let letters = || ('a'..='z').filter(|&letter| letter != 'k').zip(1..);
    let pieces: String = letters().map(|(letter, number)| format!("customPiece{number} = {letter}:W\n")).collect();
    let hand: String = letters().map(|(letter, _)| letter.to_ascii_uppercase()).collect();
    let drops = format!(
        "[a]\nmaxFile = l\nmaxRank = 10\nking = k\n{pieces}pieceDrops = true\n\
         startFen = k11/12/12/12/12/12/12/12/12/K11[{hand}] w\n"
    );
    assert!(pasted(&drops).is_ok());
    assert!(faults(&format!("{drops}checking = false")).concat().contains("the limit is 2000"));
    assert!(faults(&format!("{drops}dropPromoted = true")).concat().contains("the limit is 5000"));
    let regions: String =
        (1..=25).map(|number| format!("mobilityRegionWhiteCustomPiece{number} = a* c* e* g* i* k*\n")).collect();
    assert!(faults(&(drops + &regions)).concat().contains("at most 4 KiB"));
}

#[test]
fn the_words_name_what_differs_between_the_sides() {
    for (lines, words) in [
        ("doubleStepRegionWhite = *3", "two squares forward. For White, that means rank 3."),
        ("mobilityRegionBlackQueen = *8", "For Black, it may stand only on rank 8."),
        ("mobilityRegionWhiteRook = a* h*", "only on file a or h."),
        ("startFen = r3k2r/8/8/8/8/8/8/R3K2R b kq", "White cannot castle. Black moves first."),
        ("castlingRookPieces = n\nstartFen = n3k2n/p7/8/8/8/8/P7/N3K2N w KQkq", "and the knight next to it"),
        ("nMoveRule = 1", "After one move each"),
        ("maxRank = 6\nstartFen = 4k3/p7/8/8/P7/4K3 w", "White’s pawns can never promote"),
        ("capturesToHand = true", "capturesToHand does nothing without pieceDrops."),
    ] {
        let variant = define(&format!("[a:chess]\n{lines}"));
        let game = variant.described().unwrap();
        let pieces = variant.kinds.iter().filter_map(|&(kind, _)| game.kind_in_words(kind));
        let said: String = pieces.chain(game.cautions()).chain([variant.rules.clone()]).map(|it| say(&it)).collect();
        assert!(said.contains(words), "{said}");
    }
    assert!(shipped().iter().all(|variant| variant.described().unwrap().cautions().is_empty()));
}

#[test]
fn a_file_is_read_as_notepad_saves_it() {
    let text = "\u{feff}[Mühle:chess]\r\ncastling = false\r\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let refusal = |bytes: &[u8]| say(&from_file(bytes).unwrap_err()[0].why);
    assert_eq!(from_file(&utf16(text)).unwrap().id, from_file(text.as_bytes()).unwrap().id);
    assert!(refusal(b"[M\xfchle:chess]").contains("UTF-8"));
    assert!(from_file(b"[Mill:chess] # M\xfchle").is_ok());
    assert!(refusal(&utf16(&format!("{text}{}", " ".repeat(MAX_BYTES / 2)))).contains("32 KiB"));
}

#[test]
fn a_stored_definition_outlives_a_change_to_the_shipped_one() {
    let old = played("makruk", None, "")
        .variant()
        .described()
        .unwrap()
        .section("makruk")
        .replace("doubleStep = false\n", "doubleStepRegionWhite = *3\n");
    let variant = Arc::new(stored("makruk", &old).unwrap());
    assert_eq!((variant.id.as_str(), say(&variant.name())), ("makruk", "Makruk".into()));
    assert_eq!(reading(&History::new(&variant, None, Options::default()).unwrap(), "e5"), "e3e5");
}

#[test]
fn a_piece_gets_the_art_of_the_likest_known_one_or_a_letter() {
    let variant =
        define("[x:chess]\ncustomPiece1 = a:NB\ncustomPiece2 = c:CF\ncustomPiece3 = g:GH\ncustomPiece4 = z:R3");
    let look = |letter| variant.kind(letter).map(|kind| format!("{} {}", kind.emblem.id(), say(&kind.name()))).unwrap();
    assert_eq!(
        ['a', 'c', 'g', 'r'].map(look),
        ["archbishop archbishop", "camel C piece", "letter-g G piece", "rook rook"]
    );
    assert_ne!(variant.kind('z').unwrap().emblem, variant.kind('r').unwrap().emblem);
}

#[test]
fn the_rules_and_the_pieces_are_put_into_words() {
    let said = |text: &str| {
        let variant = define(text);
        let pieces = variant.kinds.iter().map(|&(kind, _)| {
            format!("\n{}: {}", kind.symbol(), say(&variant.described().unwrap().kind_in_words(kind).unwrap()))
        });
        say(&variant.rules) + &pieces.collect::<String>()
    };
    insta::assert_snapshot!(["[a:spartan]", "[b:torishogi]", "[c:janggi]", "[d:dobutsu]"].map(said).join("\n\n"));
    assert!(said("[e:chess]\npromotionPieceTypes = -").contains("White’s pawns cannot move to rank 8"));
    assert!(said("[f:makruk]").contains("8 with 2 rooks, 16 with 1 rook"));
}
