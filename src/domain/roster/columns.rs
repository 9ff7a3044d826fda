//! What a table's columns hold, by their headings.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    FirstName,
    MiddleName,
    LastName,
    /// A contact's label, for where there is no other name.
    DisplayName,
    Address,
    Rating,
    Team,
    /// The club, which is used as the team where there is no team column.
    Club,
}

/// Words that can be ignored in the heading of a name column. Any other word changes the meaning, as in "Club name".
const FILLERS: &[&str] =
    &["your", "full", "the", "of", "s", "what", "is", "player", "member", "participant", "student", "ihr", "dein"];

/// Whole headings, without their fillers and spaces.
const NAMES: [(Column, &[&str]); 5] = [
    (
        Column::Name,
        &[
            "name",
            "names",
            "spieler",
            "teilnehmer",
            "nom",
            "joueur",
            "nombre",
            "jugador",
            "nome",
            "naam",
            "speler",
            "姓名",
            "名字",
            "棋手",
            "选手",
            "選手",
            "氏名",
            "名前",
            "你的姓名",
            "您的姓名",
            "имя",
            "фио",
        ],
    ),
    (Column::FirstName, &["firstname", "first", "givenname", "forename", "vorname", "prénom", "voornaam", "名"]),
    (Column::MiddleName, &["middlename", "additionalname", "weiterevornamen", "tussenvoegsel"]),
    (
        Column::LastName,
        &[
            "lastname",
            "last",
            "familyname",
            "surname",
            "nachname",
            "familienname",
            "apellido",
            "apellidos",
            "sobrenome",
            "cognome",
            "achternaam",
            "姓",
            "фамилия",
        ],
    ),
    (Column::DisplayName, &["displayname", "anzeigename"]),
];

/// Words that mark a column wherever they stand in its heading.
const MARKS: [(Column, &[&str]); 4] = [
    (Column::Address, &["email", "mail", "courriel", "correo", "邮箱", "郵箱", "邮件", "郵件", "電郵", "メール"]),
    (Column::Rating, &["rating", "elo", "dwz", "rtg", "рейтинг", "等级分", "等級分"]),
    (Column::Team, &["team", "mannschaft", "équipe", "equipo", "队", "隊"]),
    (Column::Club, &["club", "verein", "单位", "單位"]),
];

impl Column {
    pub fn of(heading: &str) -> Option<Self> {
        if heading.contains('@') {
            return None;
        }
        let heading = heading.to_lowercase();
        // What follows a bracket is advice to whoever fills it in.
        let main = heading.split(['(', '（']).next().unwrap_or_default();
        let words: Vec<_> = main.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let core: String = words.iter().copied().filter(|word| !FILLERS.contains(word)).collect();
        let is_person = matches!(words[..], ["player" | "players" | "member" | "participant" | "student"]);
        let named = NAMES.iter().find(|(_, headings)| headings.contains(&core.as_str()));
        let has = |mark: &&str| if mark.is_ascii() { words.contains(mark) } else { main.contains(mark) };
        let marked = || MARKS.iter().find(|(_, marks)| marks.iter().any(has));
        is_person.then_some(Self::Name).or(named.or_else(marked).map(|&(column, _)| column))
    }

    pub fn is_a_name(self) -> bool {
        NAMES.iter().any(|&(column, _)| column == self)
    }
}
