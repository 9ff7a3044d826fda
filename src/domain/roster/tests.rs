use proptest::prelude::*;

use super::*;
use crate::fuzz::{ods_with, xlsx_with};
use crate::rules::tests::seeded;
use crate::text::Language;

fn guess(bytes: impl AsRef<[u8]>) -> Result<Roster, Phrase> {
    read(bytes.as_ref(), &Choices::default())
}

/// `name|address|rating|team`, without the empty parts at the end.
fn players(bytes: impl AsRef<[u8]>) -> Vec<String> {
    players_of(&guess(bytes).unwrap())
}

fn players_of(roster: &Roster) -> Vec<String> {
    let written = |player: &ListedPlayer| {
        let rating = player.rating.map(|rating| rating.to_string());
        let [name, team] = [&player.name, &player.team].map(|name| name.as_ref().map(Name::as_str));
        let parts = [name, player.address.as_ref().map(Address::as_str), rating.as_deref(), team];
        parts.map(Option::unwrap_or_default).join("|").trim_end_matches('|').to_owned()
    };
    roster.players.iter().map(written).collect()
}

fn faults(text: impl AsRef<[u8]>) -> Vec<(usize, &'static str)> {
    let roster = guess(text).unwrap();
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
}

#[test]
fn what_is_no_list_is_refused_with_its_cause() {
    let why = |bytes: &[u8]| guess(bytes).unwrap_err().id;
    assert_eq!(
        [why(b"PK\x03\x04.."), why(b"\xd0\xcf\x11\xe0.."), why(b"%PDF-1.7"), why(b" \n")],
        ["roster-workbook-damaged", "roster-workbook", "roster-not-text", "roster-none"]
    );
    assert_eq!(why((0..2001).map(|number| format!("P{number}\n")).collect::<String>().as_bytes()), "roster-too-long");
}

#[test]
fn the_players_name_is_found_whatever_else_a_form_asks() {
    for (headings, cells) in [
        ("Timestamp,Email Address,Section,First and last name", "1/2 10:00,@,Open,Ada Brook"),
        ("Parent's email,Parent's name,Child's name", "@,Cy Brook,Ada Brook"),
        ("Parent first name,Parent last name,Student first name,Student last name,Parent email", "Cy,Vale,Ada,Brook,@"),
        ("Child's first name,Surname,School name,E-mail", "Ada,Brook,Hill Top,@"),
        ("Name (Prefix),Name (First),Name (Last),Email", ",Ada,Brook,@"),
        ("ID,Email,Name,Your full name,Your email address", "1,anonymous,,Ada Brook,@"),
        ("Marca temporal,Dirección de correo electrónico,Categoría,Nombre y apellidos", "1/2,@,Absoluta,Ada Brook"),
        ("Name,Vorname,Verein ID,Mailadresse", "Brook,Ada,17,@"),
        ("Vor- und Nachname,Benutzername,E-Mail-Adresse", "Ada Brook,ada99,@"),
        ("Nom,Prénom,Courriel", "Brook,Ada,@"),
        ("Name,Last name,Email", "Ada Brook,Brook,@"),
        ("firstName,lastName,emailAddress", "Ada,Brook,@"),
        ("Sygnatura czasowa,Kto gra?,Adres", "2026-01-02,Ada Brook,@"),
        ("报名时间,家长姓名,学生姓名,电子邮箱", "1/2,Cy Vale,Ada Brook,@"),
    ] {
        let text = format!("{headings}\n{}", cells.replace('@', "ada@example.org"));
        assert_eq!((players(&text), faults(&text)), (vec!["Ada Brook|ada@example.org".into()], vec![]), "{text}");
    }
    assert_eq!(players("Nombre;Primer apellido;Segundo apellido\nLucía;Prado;Ruiz"), ["Lucía Prado Ruiz"]);
    assert_eq!(players("氏名（姓）,氏名（名）\n佐々木,花子"), ["佐々木花子"]);
    let juniors = "Name,Parent email,Email\nAda,home@example.org,\nBo,,bo@example.org";
    assert_eq!(
        (players(juniors), faults(juniors).len()),
        (vec!["Ada|home@example.org".into(), "Bo|bo@example.org".into()], 0)
    );
}

#[test]
fn half_a_name_or_another_kind_of_name_is_not_taken_in_silence() {
    for (text, wanted, warning) in [
        ("First name,Last name\nLee,Lee", "Lee Lee", None),
        ("Name,Last name\nBrook,Brook", "Brook", None),
        ("First name,Year\nAda,Five\nBo,Five", "Ada", None),
        ("Preferred first name,Legal last name\nAda,Brook", "Ada Brook", Some("roster-column-guessed")),
        ("First name,Last initial\nAda,B", "Ada", Some("roster-half-names")),
        ("Keresztnév,Surname\nAda,Brook", "Brook", Some("roster-half-names")),
        ("Child's first name,Parent's last name\nAda,Vale", "Ada", None),
        ("Timestamp,Username,Name\n1/2,a@example.org,Ada Brook", "Ada Brook|a@example.org", None),
        (
            "Username,Who plays?,Email\nada99,Ada Brook,a@example.org",
            "Ada Brook|a@example.org",
            Some("roster-two-columns"),
        ),
    ] {
        assert_eq!((&*players(text)[0], faults(text).first().map(|fault| fault.1)), (wanted, warning), "{text}");
    }
}

#[test]
fn sums_and_missing_values_are_no_players() {
    let text = "Name,Elo\nSum Yee,1600\nNan,1700\nAverage rating,1650\nTotal:,2";
    assert_eq!(players(text), ["Sum Yee||1600", "Nan||1700"]);
    assert_eq!(faults(text), [(4, "roster-skipped"), (5, "roster-skipped")]);
    assert_eq!(faults("Name,Elo\nAda,1600\nBo,unrated\nCy,#REF!"), [(4, "roster-rating")]);
    for name in ["#N/A", "NaN", "17", "\u{1b}[31mBo\u{1b}[0m"] {
        assert_eq!(faults(format!("Name,Elo\nAda,1600\n{name},1700")), [(3, "roster-odd-name")], "{name}");
    }
}

#[test]
fn only_a_rating_becomes_the_rating() {
    for (text, wanted, warning) in [
        ("Name,Rating ID,Rating\nAda,1234,1650", "Ada||1650", None),
        ("Name,Rating ID\nAda,1234", "Ada", None),
        ("Name,Year of birth,FIDE,DWZ\nAda,1987,4100018,1650-45", "Ada||1650", None),
        ("Name,ECF code,ECF standard\nAda,1234,1650K", "Ada||1650", None),
        ("Name,USCF\nAda,1650P12", "Ada||1650", None),
        ("Name,Elo\nAda,1987", "Ada||1987", None),
        ("Name,Elo\nAda,1650.5", "Ada||1651", None),
        ("Name;Elo\nAda;950,49", "Ada||950", None),
        ("Name,FIDE\nAda,150.018", "Ada", None),
        ("Name,Rapid rating,Rating\nAda,1500,1650", "Ada||1650", Some("roster-two-columns")),
        ("Name,Postcode\nAda,2600", "Ada", Some("roster-maybe-ratings")),
        ("Ada\t1987\t1650\nBo\t2011\t1210", "Ada||1650", Some("roster-two-columns")),
        (
            "Ada, 1987, 1650, a@example.org\nBo, 2011, 1210, b@example.org",
            "Ada|a@example.org|1650",
            Some("roster-two-columns"),
        ),
        ("Ada\t1987\nBo\t2011", "Ada", Some("roster-maybe-ratings")),
        ("Ada 2014\nBo 2011", "Ada", Some("roster-years")),
        ("101\tAda\t1650\n102\tBo\t1210", "Ada||1650", None),
    ] {
        assert_eq!((&*players(text)[0], faults(text).first().map(|fault| fault.1)), (wanted, warning), "{text}");
    }
}

#[test]
fn two_columns_that_would_do_are_named_and_the_reader_can_choose() {
    let text = "Name,Child,Email,Coach email\nCy Vale,Ada Brook,cy@example.org,di@example.org";
    let guessed = guess(text).unwrap();
    assert_eq!(players_of(&guessed), ["Ada Brook|cy@example.org"]);
    let said: Vec<_> = guessed.warnings.iter().map(|it| Language::default().say(&it.why)).collect();
    assert!(said[0].contains("column 4 (“Coach email”)") && said[1].contains("column 1 (“Name”)"), "{said:?}");
    let uses: Vec<_> = guessed.columns.iter().map(|column| column.taken_for.id()).collect();
    assert_eq!(uses, ["none", "name", "email", "none"]);

    let with = |text: &str, uses: &str| {
        let columns = Some(uses.split(',').map(|id| ColumnUse::parse(id).unwrap()).collect());
        read(text.as_bytes(), &Choices { columns, ..Choices::default() })
    };
    let chosen = with(text, "name,team,none,email").unwrap();
    assert_eq!((players_of(&chosen), chosen.warnings), (vec!["Cy Vale|di@example.org||Ada Brook".into()], vec![]));
    assert_eq!(players_of(&with("Brook, Ada, a@example.org", "family-name,given-name").unwrap()), ["Ada Brook"]);
    assert_eq!(with(text, "name,none,none,none,email").unwrap_err().id, "roster-too-many-uses");
}

#[test]
fn a_guessed_encoding_is_named_at_the_first_line_that_it_decides() {
    let bytes =
        ["Name,Email\nAnn,a@example.org\nJörg,j@example.org\n".as_bytes(), b"Anke Wei\xdf,w@example.org"].concat();
    assert_eq!(faults(&bytes), [(3, "encoding-guessed")]);
    let encoding = EncodingHints::default().with_choice(Some("utf-8")).unwrap();
    let chosen = read(&bytes, &Choices { encoding, ..Choices::default() }).unwrap();
    assert_eq!(players_of(&chosen)[1], "Jörg|j@example.org");
    assert_eq!((chosen.warnings[0].line, chosen.warnings[0].why.id), (4, "encoding-misfit"));
}

#[test]
fn cards_are_read_as_phones_write_them() {
    for card in [
        &b"FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=4A=C3=\r\n=B6rg M=C3=B6ller\r\nEMAIL;HOME:jorg@example.org"[..],
        b"fn;quoted-printable:J=C3=B6rg M=C3=B6ller\nemail;internet:jorg@example.org",
        b"FN;CHARSET=Windows-1252:J\xf6rg M\xf6ller\r\nEMAIL:jorg@example.or\r\n g",
        b"FN:J\xc3\r\n \xb6rg M\xc3\xb6ller\r\nitem1.EMAIL;X-ID=\"a:b\":jorg@example.org",
        b"N:M\xc3\xb6ller;J\xc3\xb6rg;;Dr.;\nEMAIL;TYPE=WORK:old@example.org\nEMAIL;TYPE=HOME,PREF:jorg@example.org",
        b"FN:J\xc3\xb6rg M\xc3\xb6ller\nNOTE:Name,Email\nPHOTO;BASE64:AAAA\nAAAA\n\nEMAIL;PREF=2:old@example.org\nEMAIL;PREF=1:jorg@example.org",
        b"AGENT:\nBEGIN:VCARD\nFN:Agent\nEMAIL:agent@example.org\nEND:VCARD\nFN:J\xc3\xb6rg M\xc3\xb6ller\nEMAIL:jorg@example.org",
    ] {
        let file = [b"BEGIN:VCARD\r\nVERSION:2.1\r\n", card, b"\r\nEND:VCARD\r\n"].concat();
        let shown = String::from_utf8_lossy(card);
        assert_eq!((players(&file), faults(&file)), (vec!["Jörg Möller|jorg@example.org".into()], vec![]), "{shown}");
    }
    let several = "BEGIN:VCARD\nFN:Mr. Bo Lind\\, Esq.\\, Jr.\nEMAIL:bo@example.org\nEND:VCARD\n\nBEGIN:VCARD\nTEL:1\nEND:VCARD\n\
        BEGIN:VCARD\nKIND:group\nFN:Juniors\nEND:VCARD\nBEGIN:VCARD\nN:王;伟\nEND:VCARD";
    assert_eq!(players(several), ["Mr. Bo Lind, Esq., Jr.|bo@example.org", "王伟"]);
    assert_eq!(faults(several), [(13, "roster-no-address"), (6, "roster-empty-card"), (9, "roster-skipped")]);
}

fn excel_rows(first: usize, rows: &[&str]) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!("<c><v>{text}</v></c>"),
        Err(_) => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |(number, row): (usize, &&str)| {
        format!(r#"<row r="{number}">{}</row>"#, row.split(',').map(cell).collect::<String>())
    };
    (first..).zip(rows).map(row).collect::<String>().into()
}

fn open_document_row(repeats: usize, cells: &str, cell_repeats: usize) -> String {
    let cell = |text| {
        format!(
            r#"<table:table-cell table:number-columns-repeated="{cell_repeats}" office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let cells: String = cells.split(',').map(cell).collect();
    format!(
        r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}<table:table-cell table:number-columns-repeated="16000"/></table:table-row>"#
    )
}

#[test]
fn workbooks_read_as_their_cells_would() {
    let rows = ["Name,Email,Elo", "Ada Brook,ada@example.org,1800.0", "Bo Lind,bo@,"];
    let empty = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let ods = ods_with((rows.map(|row| open_document_row(1, row, 1)).concat() + empty).as_bytes());
    for workbook in [xlsx_with(&[("Sheet", &excel_rows(1, &rows))]), ods] {
        assert_eq!(players(&workbook), ["Ada Brook|ada@example.org|1800", "Bo Lind"]);
        assert_eq!(faults(&workbook).iter().map(|fault| fault.0).collect::<Vec<_>>(), [3]);
    }

    let (notes, names) = (excel_rows(1, &["Name", "Cy Vale", "Di Roy"]), excel_rows(1_000_000, &rows));
    let workbook = xlsx_with(&[("Waiting", &notes), ("Empty", b""), ("Entries", &names)]);
    assert_eq!(faults(&workbook)[1], (1, "roster-sheets-unread"));
    assert_eq!(guess(&workbook).unwrap().sheets, ["Waiting", "Entries"]);
    let sheet = |name: &str| read(&workbook, &Choices { sheet: Some(name.into()), ..Choices::default() });
    assert_eq!(players_of(&sheet("Waiting").unwrap()), ["Cy Vale", "Di Roy"]);
    assert_eq!(sheet("Other").unwrap_err().id, "roster-sheet-unknown");

    let cover = excel_rows(1, &["Organiser,olga@example.org"]);
    let entries = excel_rows(1, &["Ada,ada@example.org", "Bo,bo@example.org"]);
    assert_eq!(guess(xlsx_with(&[("Cover", &cover), ("Entries", &entries)])).unwrap().sheet.unwrap(), "Entries");
}

#[test]
fn a_formula_without_its_value_is_pointed_out() {
    let rows = ["Name,Elo", "Ada,1800", "Bo,FORMULA"];
    let excel = |cell: &str| {
        let sheet = String::from_utf8(excel_rows(1, &rows)).unwrap();
        xlsx_with(&[("Sheet", sheet.replace(r#"<c t="inlineStr"><is><t>FORMULA</t></is></c>"#, cell).as_bytes())])
    };
    let open_document = |value: &str| {
        let sheet = rows.map(|row| open_document_row(1, row, 1)).concat();
        let cell = format!(r#"table:formula="of:=[.B2]" {value}>"#);
        ods_with(sheet.replace(r#"office:value-type="string"><text:p>FORMULA</text:p>"#, &cell).as_bytes())
    };
    for workbook in [excel("<c><f>B2</f></c>"), excel("<c><f>B2</f><v></v></c>"), open_document("")] {
        assert_eq!(players(&workbook), ["Ada||1800", "Bo"]);
        assert_eq!(faults(&workbook), [(3, "roster-bare-formula")]);
    }
    for (workbook, wanted) in [
        (excel("<c><f>B2</f><v>1800</v></c>"), "Bo||1800"),
        (excel(r#"<c t="str"><f>""</f><v></v></c>"#), "Bo"),
        (open_document(r#"office:value-type="float" office:value="1800""#), "Bo||1800"),
    ] {
        assert_eq!((&*players(&workbook)[1], faults(&workbook)), (wanted, vec![]));
    }
}

#[test]
fn a_workbook_has_the_same_limits_once_it_is_unpacked() {
    use std::io::Write;

    let mut packed = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    packed.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    packed.write_all(&vec![b' '; 13 << 20]).unwrap();
    let spaces = r#"<text:s text:c="32000"/>"#;
    for (workbook, why) in [
        (packed.finish().unwrap().into_inner(), "roster-workbook-too-large"),
        (ods_with(open_document_row(1_000_000, "Ada", 90).as_bytes()), "roster-workbook-too-large"),
        (ods_with(open_document_row(3000, spaces, 1).as_bytes()), "roster-workbook-too-large"),
        (ods_with(open_document_row(1500, &"x".repeat(1000), 1).as_bytes()), "roster-workbook-too-large"),
        (ods_with(open_document_row(2100, "Ada,Brook", 1).as_bytes()), "roster-too-long"),
        (xlsx_with(&[("Sheet", &excel_rows(1, &["Ada,Brook"; 2100]))]), "roster-too-long"),
    ] {
        assert_eq!(guess(workbook).unwrap_err().id, why);
    }
}

proptest! {
    #![proptest_config(seeded(4096))]

    #[test]
    fn any_text_is_read_or_refused(text in "(Name|Email|Ada|王|é|a@b\\.org|@|1800|1\\.|[,;\t\n\r\"<>() :：]){0,24}") {
        crate::fuzz::roster(text.as_bytes());
    }
}
