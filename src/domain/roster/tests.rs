use proptest::prelude::*;

use super::*;
use crate::rules::tests::seeded;

/// `name|address|rating|team`, without the empty parts at the end.
fn players(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let written = |player: &ListedPlayer| {
        let rating = player.rating.map(|rating| rating.to_string());
        let [name, team] = [&player.name, &player.team].map(|name| name.as_ref().map(Name::as_str));
        let parts = [name, player.address.as_ref().map(Address::as_str), rating.as_deref(), team];
        parts.map(Option::unwrap_or_default).join("|").trim_end_matches('|').to_owned()
    };
    read(bytes.as_ref()).unwrap().players.iter().map(written).collect()
}

fn faults(text: &str) -> Vec<(usize, &'static str)> {
    let roster = read(text.as_bytes()).unwrap();
    roster.errors.iter().chain(&roster.warnings).map(|remark| (remark.line, remark.why.id)).collect()
}

#[test]
fn the_same_two_players_read_alike_in_every_form() {
    let forms = [
        "Name,Email\nAda Brook,ada@example.org\nBo Lind,bo@example.org",
        "Winter league\r\n\r\nNachname;Vorname;E-Mail\r\nBrook;Ada;ada@example.org\r\n;;\r\nLind;Bo;bo@example.org\r\n",
        "Timestamp\tEmail address\tClub name\tYour name\n1/2\tada@example.org\t\tAda Brook\n1/3\tbo@example.org\t\tBo Lind",
        "Ada Brook\tada@example.org\nBo Lind\tbo@example.org",
        "To: Ada Brook <ada@example.org>; Bo Lind <bo@example.org>",
        "\"Ada Brook\" <ada@example.org>, Bo\n Lind <bo@example.org>",
        "Our players:\n1. Ada Brook - ada@example.org\n2) Bo\u{a0}Lind (bo@example.org)\n\nSee you!",
        "Ada Brook, ada@example.org\nBo Lind, bo@example.org",
        "ada@example.org Ada Brook, bo@example.org Bo Lind",
        "Ada Brook\nada@example.org\nBo Lind\nbo@example.org",
        "BEGIN:VCARD\nFN:Ada Brook\nEMAIL;TYPE=HOME:ada@example.org\nEND:VCARD\nBEGIN:VCARD\nFN:Bo Lind\nEMAIL:bo@example.org\nEND:VCARD",
    ];
    for form in forms {
        assert_eq!(players(form), ["Ada Brook|ada@example.org", "Bo Lind|bo@example.org"], "{form}");
    }
}

#[test]
fn ratings_teams_and_names_alone_are_read() {
    assert_eq!(
        players("Player,Elo,Team\n\"Vale, Cy\",\"1,850\",North\nDi,,South"),
        ["Vale, Cy||1850|North", "Di|||South"]
    );
    assert_eq!(players("Ada 1800\nBo (1650)\nCy"), ["Ada||1800", "Bo||1650", "Cy"]);
    assert_eq!(players("王明　ｗ＠example.org　１８００"), ["王明|w@example.org|1800"]);
    assert_eq!(players("Ada, Bo, Cy"), ["Ada", "Bo", "Cy"]);
}

#[test]
fn other_encodings_are_read() {
    let chinese = "姓,名,邮箱\n王,小明,wang@example.org\n李,建国,li@example.org";
    let utf16: Vec<_> = format!("\u{feff}{chinese}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&*encoding_rs::GBK.encode(chinese).0, &utf16] {
        assert_eq!(players(bytes), ["王小明|wang@example.org", "李建国|li@example.org"]);
    }
    assert_eq!(
        players(encoding_rs::WINDOWS_1252.encode("Name;Mail\nJürgen Weiß;j@example.org").0),
        ["Jürgen Weiß|j@example.org"]
    );
}

#[test]
fn two_children_share_an_address_and_nobody_is_dropped_in_silence() {
    let text =
        "Name,Email\nNoor,home@example.org\nSami,home@example.org\nNOOR,Home@example.org\nBo,bo@\nCy,\n,di@example.org";
    assert_eq!(players(text), ["Noor|home@example.org", "Sami|home@example.org", "Bo", "Cy", "|di@example.org"]);
    assert_eq!(faults(text).iter().map(|fault| fault.0).collect::<Vec<_>>(), [5, 6, 4, 7]);
    assert_eq!(
        faults("Name,Email\nAda,ada@example.org\n\"Bo,bo@example.org\nCy,cy@example.org"),
        [(3, "roster-unclosed")]
    );
}

#[test]
fn whatever_may_be_misread_gets_a_remark() {
    let text = "Ada Brook,no email\nBo,bo@example.org\nCy,cy@example.org";
    assert_eq!((players(text).len(), faults(text).len()), (3, 1));
    assert_eq!(players("Club championship 2027\nAda\nBo"), ["Ada", "Bo"]);
    assert_eq!(players("Ada\tBo\tCy\tDi"), ["Ada", "Bo", "Cy", "Di"]);
    for text in ["Ada Brook +44 7700 900 123", "Bo 555-1234", "Ada Brook, Bo Lind", "From: Olga <o@example.org>"] {
        assert_eq!(faults(text), [(1, "roster-odd-name")], "{text}");
    }
    assert_eq!(faults("Name;Ranking\nAda;1800"), [(1, "roster-columns-unread")]);
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let why = |bytes: &[u8]| read(bytes).unwrap_err().id;
    assert_eq!(
        [why(b"PK\x03\x04.."), why(b"%PDF-1.7"), why(b" \n")],
        ["roster-workbook", "roster-not-text", "roster-none"]
    );
    assert_eq!(why((0..2001).map(|number| format!("P{number}\n")).collect::<String>().as_bytes()), "roster-too-long");
}

proptest! {
    #![proptest_config(seeded(4096))]

    #[test]
    fn any_text_is_read_or_refused(text in "(Name|Email|Ada|王|é|a@b\\.org|@|1800|1\\.|[,;\t\n\r\"<>() :：]){0,24}") {
        crate::fuzz::roster(text.as_bytes());
    }
}
