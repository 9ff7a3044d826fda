//! Guessing what each column of a table is for, from its heading and its cells together. Where two would do, or the
//! guess is weak, there is a warning.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::headings::{Heading, Whose};
use super::{addresses, is_east_asian, ratings};
use crate::text::{Phrase, excerpt, phrase};

/// What a column is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColumnUse {
    Name,
    GivenName,
    MiddleName,
    FamilyName,
    Email,
    Rating,
    Team,
    #[default]
    None,
}

impl ColumnUse {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Name,
        Self::GivenName,
        Self::MiddleName,
        Self::FamilyName,
        Self::Email,
        Self::Rating,
        Self::Team,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::GivenName => "given-name",
            Self::MiddleName => "middle-name",
            Self::FamilyName => "family-name",
            Self::Email => "email",
            Self::Rating => "rating",
            Self::Team => "team",
            Self::None => "none",
        }
    }

    pub fn parse(id: &str) -> Result<Self, Phrase> {
        let unknown = || phrase!("roster-use-unknown", text = excerpt(id), known = Self::ALL.map(Self::id).join(", "));
        Self::ALL.into_iter().find(|known| known.id() == id.trim()).ok_or_else(unknown)
    }

    pub fn name(self) -> Phrase {
        phrase!("roster-use", id = self.id())
    }

    pub fn is_of_a_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::MiddleName | Self::FamilyName)
    }
}

/// A column of a table, with a cell for each row.
pub struct Column<'a> {
    pub index: usize,
    /// The heading as it is written. It is `None` in a table that has no headings.
    pub title: Option<&'a str>,
    pub heading: Heading,
    pub cells: Vec<&'a str>,
}

impl<'a> Column<'a> {
    pub fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    fn mostly(&self, is: impl Fn(&str) -> bool) -> bool {
        2 * self.filled().filter(|cell| is(cell)).count() > self.filled().count()
    }

    fn has_words(&self) -> bool {
        self.mostly(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'))
    }

    /// Whether the cells could be names. Sections, answers of yes or no, and times could not.
    fn is_like_names(&self) -> bool {
        let is_varied = 2 * self.filled().collect::<HashSet<_>>().len() > self.filled().count();
        self.has_words() && is_varied && self.mostly(|cell| !cell.contains(|c: char| c == ':' || c.is_numeric()))
    }

    fn has_whole_names(&self) -> bool {
        self.mostly(|cell| cell.contains(' ') || cell.chars().filter(|&c| is_east_asian(c)).count() > 1)
    }

    fn differs_from(&self, other: &Self) -> bool {
        self.cells.iter().zip(&other.cells).any(|(own, theirs)| !own.is_empty() && !own.eq_ignore_ascii_case(theirs))
    }

    /// The part that completes this column's given or family names.
    fn other_half(&self) -> Option<ColumnUse> {
        match self.heading.meaning {
            ColumnUse::GivenName => Some(ColumnUse::FamilyName),
            ColumnUse::FamilyName => Some(ColumnUse::GivenName),
            _ => None,
        }
    }

    /// How a warning refers to the column.
    fn label(&self) -> Phrase {
        let text = self.title.filter(|title| !title.is_empty()).or(self.filled().next()).unwrap_or_default();
        phrase!("roster-column", number = self.index + 1, text = excerpt(text))
    }

    /// The order in which columns of one use are tried, the likeliest first.
    pub fn precedence(&self) -> impl Ord + use<> {
        Reverse((self.heading.whose != Whose::Parents, self.heading.is_plain(), self.heading.whose))
    }
}

pub struct Guess {
    pub uses: Vec<ColumnUse>,
    pub warnings: Vec<Phrase>,
}

pub fn guess(columns: &[Column<'_>]) -> Guess {
    let mut guess = Guess { uses: vec![ColumnUse::None; columns.len()], warnings: Vec::new() };
    guess.find_addresses(columns);
    guess.find_ratings(columns);
    guess.find_teams(columns);
    guess.find_names(columns);
    guess
}

impl Guess {
    /// The columns that have no use yet and fit, the likeliest first.
    fn free<'c, 'a>(&self, columns: &'c [Column<'a>], fits: impl Fn(&Column<'a>) -> bool) -> Vec<&'c Column<'a>> {
        let is_free = |column: &&Column<'a>| self.uses[column.index] == ColumnUse::None && fits(column);
        let mut found: Vec<_> = columns.iter().filter(is_free).collect();
        found.sort_by_key(|column| column.precedence());
        found
    }

    fn warn_of_rival(&mut self, taken: &Column<'_>, rival: &Column<'_>) {
        let what = self.uses[taken.index].name();
        self.warnings.push(phrase!("roster-two-columns", what = what, taken = taken.label(), other = rival.label()));
    }

    fn warn_of_guess(&mut self, taken: &Column<'_>) {
        let what = self.uses[taken.index].name();
        self.warnings.push(phrase!("roster-column-guessed", what = what, column = taken.label()));
    }

    fn find_addresses(&mut self, columns: &[Column<'_>]) {
        // A mail program also has "E-mail Display Name", which holds the address where it knows no name.
        let is_labelled = |column: &Column<'_>| column.heading.meaning == ColumnUse::Email;
        let mut found = self.free(columns, |it| it.mostly(addresses::starts) && !it.heading.meaning.is_of_a_name());
        if found.is_empty() {
            found = self.free(columns, |it| it.filled().any(|cell| cell.contains('@')) && is_labelled(it));
        }
        if found.is_empty() {
            // Google's forms put the address under "Username".
            found = self.free(columns, |it| it.mostly(addresses::starts));
        }
        if found.is_empty() {
            found = self.free(columns, |it| it.filled().next().is_some() && is_labelled(it) && it.heading.is_plain());
        }
        found.sort_by_key(|column| !is_labelled(column));
        let Some((best, others)) = found.split_first() else { return };
        self.uses[best.index] = ColumnUse::Email;
        // A second address of the player's, or a parent's, stands in where the first is missing.
        others.iter().filter(|it| it.heading.is_plain()).for_each(|it| self.uses[it.index] = ColumnUse::Email);
        let is_rival = |other: &&&Column<'_>| {
            let is_unused = |row: usize| self.uses[other.index] == ColumnUse::None || !best.cells[row].is_empty();
            let differs = |row: usize| !other.cells[row].eq_ignore_ascii_case(best.cells[row]);
            (0..best.cells.len()).any(|row| other.cells[row].contains('@') && differs(row) && is_unused(row))
        };
        if let Some(rival) = others.iter().find(is_rival) {
            self.warn_of_rival(best, rival);
        }
    }

    fn find_ratings(&mut self, columns: &[Column<'_>]) {
        let numbers = |column: &Column<'_>| column.filled().filter_map(ratings::read).collect::<Vec<_>>();
        let has_other_numbers =
            |column: &Column<'_>| column.mostly(|cell| ratings::read(cell).is_none() && ratings::is_a_number(cell));
        let is_labelled = |column: &Column<'_>| {
            let is_sure = column.heading.is_plain() && column.filled().next().is_some();
            let fits = is_sure || !numbers(column).is_empty() && !ratings::are_years(&numbers(column));
            column.heading.meaning == ColumnUse::Rating && fits && !has_other_numbers(column)
        };
        let mut labelled = self.free(columns, is_labelled);
        labelled.sort_by_key(|column| Reverse(numbers(column).len()));
        if let Some((best, others)) = labelled.split_first() {
            self.uses[best.index] = ColumnUse::Rating;
            let rival = others.iter().find(|other| !numbers(other).is_empty() && other.differs_from(best));
            return rival.into_iter().for_each(|rival| self.warn_of_rival(best, rival));
        }

        let is_like_ratings = |column: &Column<'_>| {
            let values = numbers(column);
            let is_a_count = values.len() > 1 && values.windows(2).all(|pair| pair[1] == pair[0] + 1);
            let is_numeric = !values.is_empty() && !has_other_numbers(column) && !column.mostly(|it| it.len() > 8);
            is_numeric && !is_a_count && !column.heading.is_other_number && column.heading.meaning == ColumnUse::None
        };
        let mut found = self.free(columns, is_like_ratings);
        found.sort_by_key(|column| ratings::are_years(&numbers(column)));
        let Some((best, others)) = found.split_first() else { return };
        // A wrong rating changes who plays whom, so a number under a heading that is not known is only pointed out.
        if best.title.is_some() || ratings::are_years(&numbers(best)) {
            return self.warnings.push(phrase!("roster-maybe-ratings", column = best.label()));
        }
        self.uses[best.index] = ColumnUse::Rating;
        others.iter().take(1).for_each(|rival| self.warn_of_rival(best, rival));
    }

    fn find_teams(&mut self, columns: &[Column<'_>]) {
        let mut found = self.free(columns, |it| it.heading.meaning == ColumnUse::Team && it.filled().next().is_some());
        found.sort_by_key(|column| (!column.heading.is_plain(), column.heading.is_club));
        let Some((best, others)) = found.split_first() else { return };
        self.uses[best.index] = ColumnUse::Team;
        let is_rival = |other: &&&Column<'_>| other.heading == best.heading && other.differs_from(best);
        match others.iter().find(is_rival) {
            Some(rival) => self.warn_of_rival(best, rival),
            None if !best.heading.is_plain() || best.heading.whose != Whose::Unsaid => self.warn_of_guess(best),
            None => {}
        }
    }

    fn find_names(&mut self, columns: &[Column<'_>]) {
        let is_labelled = |it: &Column<'_>| {
            let has_a_word = it.filled().any(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'));
            it.heading.meaning.is_of_a_name() && if it.heading.is_explicit { has_a_word } else { it.is_like_names() }
        };
        let mut labelled = self.free(columns, is_labelled);
        // "Member" may be answered with a word that is no name.
        labelled.sort_by_key(|column| !column.heading.is_explicit && !column.has_whole_names());
        let Some(&best) = labelled.first() else { return self.find_names_by_their_looks(columns) };
        // "Username" is some other kind of name, and gives way to whole names under a heading that is not known.
        let is_other_kind = best.heading.meaning == ColumnUse::Name
            && !best.heading.is_plain()
            && !best.mostly(|cell| cell.contains(char::is_uppercase) || cell.contains(is_east_asian));
        let has_names =
            |it: &Column<'_>| it.heading.meaning == ColumnUse::None && it.is_like_names() && it.has_whole_names();
        if let Some(names) = self.free(columns, has_names).first().filter(|_| is_other_kind && !best.has_whole_names())
        {
            self.uses[names.index] = ColumnUse::Name;
            return self.warn_of_rival(names, best);
        }
        let is_same_person = |it: &Column<'_>| {
            (it.heading.whose, &it.heading.other_words) == (best.heading.whose, &best.heading.other_words)
        };
        let mut taken: Vec<&Column<'_>> = Vec::new();
        for &column in &labelled {
            // "Child's first name" may stand beside a bare "Surname".
            let completes = column.heading.is_plain()
                && column.heading.whose == Whose::Unsaid
                && column.heading.meaning != ColumnUse::Name
                && !taken.iter().any(|it| [column.heading.meaning, ColumnUse::Name].contains(&it.heading.meaning));
            // Only a family name comes in two columns.
            let is_repeat = column.heading.meaning != ColumnUse::FamilyName
                && taken.iter().any(|it| it.heading.meaning == column.heading.meaning)
                || taken.iter().any(|it| !column.differs_from(it) && it.other_half() != Some(column.heading.meaning));
            if (is_same_person(column) || completes) && !is_repeat {
                self.uses[column.index] = column.heading.meaning;
                taken.push(column);
            }
        }

        taken.extend(self.find_other_half(columns, best));

        let is_sure = best.heading.is_plain() && best.heading.whose != Whose::Parents;
        let is_rival = |other: &Column<'_>| {
            let could_be_names = match other.heading.meaning.is_of_a_name() {
                true => {
                    other.has_words() && (!is_sure || other.heading.is_plain() && other.heading.whose != Whose::Parents)
                }
                false => !is_sure && other.heading.meaning == ColumnUse::None && other.is_like_names(),
            };
            could_be_names && taken.iter().all(|it| other.differs_from(it))
        };
        match self.free(columns, is_rival).first() {
            Some(rival) => self.warn_of_rival(best, rival),
            None if !is_sure => self.warn_of_guess(best),
            None => {}
        }
    }

    /// Where only a given or only a family name has been found, looks for the other. One that its heading names is
    /// taken, and one that only stands beside it is pointed out.
    fn find_other_half<'c, 'a>(&mut self, columns: &'c [Column<'a>], half: &Column<'a>) -> Option<&'c Column<'a>> {
        let missing = half.other_half()?;
        if self.uses.contains(&missing) || self.uses.contains(&ColumnUse::Name) {
            return None;
        }
        let is_of_a_parent = |column: &Column<'_>| column.heading.whose == Whose::Parents;
        let is_named = |it: &Column<'_>| {
            it.heading.meaning == missing && it.has_words() && is_of_a_parent(it) == is_of_a_parent(half)
        };
        if let Some(&other) = self.free(columns, is_named).first() {
            self.uses[other.index] = missing;
            self.warn_of_guess(other);
            return Some(other);
        }
        let is_beside =
            |it: &Column<'_>| it.index.abs_diff(half.index) == 1 && !is_of_a_parent(it) && it.is_like_names();
        if let Some(beside) = self.free(columns, is_beside).first() {
            self.warnings.push(phrase!("roster-half-names", taken = half.label(), other = beside.label()));
        }
        None
    }

    /// Takes the first column of whole names, unless two of single words stand side by side before it.
    fn find_names_by_their_looks(&mut self, columns: &[Column<'_>]) {
        let is_unknown = |column: &Column<'_>| column.heading.meaning == ColumnUse::None;
        let mut found = self.free(columns, |it| is_unknown(it) && it.is_like_names());
        if found.is_empty() {
            found = self.free(columns, |it| is_unknown(it) && it.has_words());
        }
        let is_word = |column: &Column<'_>| !column.has_whole_names();
        let whole = found.iter().find(|column| column.has_whole_names());
        let taken = match found[..] {
            [given, family, ..] if family.index == given.index + 1 && is_word(given) && is_word(family) => {
                vec![(given, ColumnUse::GivenName), (family, ColumnUse::FamilyName)]
            }
            [first, ..] => vec![(*whole.unwrap_or(&first), ColumnUse::Name)],
            [] => return,
        };
        taken.iter().for_each(|&(column, part)| self.uses[column.index] = part);
        let others = self.free(columns, |it| is_unknown(it) && it.has_words());
        match others.first() {
            Some(rival) => self.warn_of_rival(taken[0].0, rival),
            None if taken.len() > 1 => self.warn_of_guess(taken[0].0),
            None => {}
        }
    }
}
