//! What a column's heading says, word by word. No list has every heading, so the words that are not known are kept:
//! they tell "Name" from "School name", and the cells decide the rest.

use super::{ColumnUse, is_east_asian};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Word {
    Name,
    /// "First", which says which part of a name is meant.
    Part(ColumnUse),
    /// "Prénom", which is both a name and its part.
    PartName(ColumnUse),
    Email,
    Rating,
    Team,
    Club,
    Player,
    Parent,
    /// A number that is no rating.
    Number,
    Filler,
}

use ColumnUse::{FamilyName, GivenName, MiddleName};

/// Latin letters are given without their accents. Chinese, Japanese and Korean words are found inside a heading, so a
/// longer one is listed before any that is a part of it.
const WORDS: [(Word, &str); 17] = [
    (Word::Email, "email emails mail mails courriel correo epost posta почта 邮箱 郵箱 邮件 郵件 電郵 メール 이메일"),
    (
        Word::Rating,
        "rating ratings rated rtg ranking elo fide iccf uscf ecf cfc acf knsb dwz twz nwz ffe feda irtg nrtg frtg \
         classement wertung рейтинг 等级分 等級分 レーティング レート",
    ),
    (Word::Team, "team mannschaft equipe equipo squadra команда 队伍 隊伍 队名 隊名 チーム名 チーム 队 隊"),
    (Word::Club, "club klub verein vereins клуб 俱乐部 俱樂部 单位 單位 所属"),
    (
        Word::Player,
        "player players child children kid junior pupil student member participant entrant spieler kind kindes \
         schuler teilnehmer joueur enfant eleve jugador alumno hijo participante giocatore speler игрока участника \
         棋手 选手 選手 学生 學生 孩子 参加者 お子様 生徒",
    ),
    (
        Word::Parent,
        "parent parents guardian carer mother father eltern ouder padre madre tutor tuteur genitore родителя 家长 家長 \
         保護者",
    ),
    (Word::Name, "name names nom nombre nome naam namn navn nimi imie jmeno имя фио 姓名 名字 氏名 名前 이름 성명"),
    (Word::Part(GivenName), "first given fore christian vor voor etu 名"),
    (Word::Part(MiddleName), "middle additional weitere"),
    (Word::Part(FamilyName), "last family sur nach familien famille achter efter etter suku 姓"),
    (Word::PartName(GivenName), "prenom fornamn fornavn"),
    (Word::PartName(MiddleName), "tussenvoegsel отчество"),
    (Word::PartName(FamilyName), "apellido apellidos sobrenome apelido cognome nazwisko prijmeni фамилия"),
    (Word::Number, "id no nr num number code ref pin born birth year dob date jahrgang 编号 編號 番号 年"),
    (Word::Filler, "your full complete display anzeige the of s what is please enter and or address value e current"),
    (Word::Filler, "standard national ihr dein und des adresse de du l et votre y i del completo primer segundo"),
    (Word::Filler, "direccion electronico 你的 您的 电子 電子 地址 アドレス お の 的"),
];

/// Words for "name" that other words are joined to, as in "surname" and "Spielername".
const NAME_ENDINGS: [&str; 6] = ["name", "namen", "naam", "namn", "navn", "nimi"];

/// What a spreadsheet's last row is called.
const SUMS: &str = "total totals subtotal sum count average mean summe gesamt durchschnitt moyenne totale totaal итого \
                    合计 合計 总计 總計 平均";

/// Whether the text in a player's place is the label of a sum or an average. Sum and Mean are also surnames, so a name
/// with any other word in it is not.
pub fn labels_a_sum(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.next().is_some_and(|first| SUMS.split_whitespace().any(|sum| sum == first))
        && words.all(|word| matches!(known(word), Some(Word::Player | Word::Rating)))
}

/// Whom a column is about. The player is preferred to somebody who is not named, and anybody to a parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Whose {
    Parents,
    #[default]
    Unsaid,
    Players,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub meaning: ColumnUse,
    pub whose: Whose,
    /// The words that are not known, outside any brackets.
    pub other_words: String,
    /// Whether it says what the column holds, where "Child" only says whom it is about.
    pub is_explicit: bool,
    /// Whether it speaks of a club, which is used as the team only where no column has teams.
    pub is_club: bool,
    /// Whether it speaks of a number that is no rating, such as an ID or a year.
    pub is_other_number: bool,
}

fn known(word: &str) -> Option<Word> {
    let unaccented = deunicode::deunicode(word);
    let has = |list: &str| list.split_whitespace().any(|known| known == word || known == unaccented);
    WORDS.iter().find(|(_, list)| has(list)).map(|&(kind, _)| kind)
}

/// Returns the known words of a text, and then the others.
fn words(text: &str) -> (Vec<Word>, Vec<String>) {
    // A capital after a small letter starts a word, as in "FirstName".
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let (mut spaced, mut found, mut others) = (spaced.to_lowercase(), Vec::new(), Vec::new());
    if spaced.contains(is_east_asian) {
        for (kind, word) in WORDS.iter().flat_map(|&(kind, list)| list.split_whitespace().map(move |it| (kind, it))) {
            if word.starts_with(is_east_asian) && spaced.contains(word) {
                found.push(kind);
                spaced = spaced.replace(word, " ");
            }
        }
    }
    for word in spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        let stem = NAME_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)).filter(|_| known(word).is_none());
        found.extend(stem.map(|_| Word::Name));
        let word = stem.unwrap_or(word);
        match known(word).or_else(|| word.contains("mail").then_some(Word::Email)) {
            Some(kind) => found.push(kind),
            None => others.push(word.to_owned()),
        }
    }
    (found, others)
}

impl Heading {
    pub fn read(text: &str) -> Self {
        const LONGEST: usize = 120;
        if text.contains('@') {
            return Self::default();
        }
        let text = &text[..text.floor_char_boundary(LONGEST)];
        let (main, aside) = text.split_once(['(', '（', '[']).unwrap_or((text, ""));
        let (mut found, others) = words(main);
        // What follows a bracket is mostly advice, but forms also have "Name (first)" and "Name (child)".
        found.extend(words(aside).0.into_iter().filter_map(|word| match word {
            Word::Part(part) | Word::PartName(part) => Some(Word::Part(part)),
            Word::Player | Word::Parent => Some(word),
            _ => None,
        }));
        let has = |word| found.contains(&word);
        let whose = match (has(Word::Parent), has(Word::Player)) {
            (true, _) => Whose::Parents,
            (false, true) => Whose::Players,
            (false, false) => Whose::Unsaid,
        };
        let is_other_number = has(Word::Number) || main.contains('#');
        let name = name_part(&found, others.is_empty());
        let meaning = if has(Word::Email) {
            ColumnUse::Email
        } else if is_other_number {
            ColumnUse::None
        } else if has(Word::Team) || has(Word::Club) && !has(Word::Rating) {
            ColumnUse::Team
        } else if has(Word::Rating) && name.is_none() {
            ColumnUse::Rating
        } else {
            name.unwrap_or(if whose == Whose::Players && others.is_empty() { ColumnUse::Name } else { ColumnUse::None })
        };
        let is_explicit = meaning != ColumnUse::Name || name.is_some();
        Self { meaning, whose, other_words: others.join(" "), is_explicit, is_club: !has(Word::Team), is_other_number }
    }

    /// Whether every word was understood.
    pub fn is_plain(&self) -> bool {
        self.meaning != ColumnUse::None && self.other_words.is_empty()
    }
}

/// Returns the part of a name that some words ask for. "Name and surname" has two names and one part, so it asks for
/// the whole.
fn name_part(found: &[Word], is_understood: bool) -> Option<ColumnUse> {
    let names = found.iter().filter(|word| matches!(word, Word::Name | Word::PartName(_))).count();
    let part = |word: &Word| if let Word::Part(part) | Word::PartName(part) = word { Some(*part) } else { None };
    let parts: Vec<_> = found.iter().filter_map(part).collect();
    match parts[..] {
        _ if names == 0 && (parts.is_empty() || !is_understood) => None,
        [first, ..] if names <= parts.len() && parts.iter().all(|&part| part == first) => Some(first),
        _ => Some(ColumnUse::Name),
    }
}
