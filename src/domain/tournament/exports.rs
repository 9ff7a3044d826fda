//! A tournament as a crosstable, and as files for other programs.

use super::{ByeKind, Score, Standing, System, Tiebreak, Tournament};
use crate::rules::Side;
use crate::text::{Language, phrase};

/// One round of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// `game` is an index of the pairings.
    Game {
        game: usize,
        opponent: usize,
        side: Side,
        score: Option<Score>,
    },
    Bye(ByeKind),
}

impl Cell {
    fn halves(self) -> u32 {
        match self {
            Self::Game { score, side, .. } => score.map_or(0, |score| score.halves(side)),
            Self::Bye(kind) => kind.halves(),
        }
    }

    pub fn opponent(self) -> Option<usize> {
        if let Self::Game { opponent, .. } = self { Some(opponent) } else { None }
    }
}

impl Tournament {
    /// For each player, their rounds in order.
    pub fn cells(&self) -> Vec<Vec<Cell>> {
        let mut cells = vec![vec![Cell::Bye(ByeKind::Zero); self.rounds_paired() as usize]; self.field.len()];
        let mut set = |player: usize, round: u32, cell| cells[player][round as usize - 1] = cell;
        for (game, pairing) in self.pairings.iter().enumerate() {
            for side in Side::BOTH {
                let opponent = pairing.players[(!side).index()];
                let cell = Cell::Game { game, opponent, side, score: pairing.result() };
                set(pairing.players[side.index()], pairing.round, cell);
            }
        }
        self.byes.iter().for_each(|bye| set(bye.player, bye.round, Cell::Bye(bye.kind)));
        cells
    }

    /// Whether showing the tournament takes clearly longer than showing a game.
    pub fn is_large(&self) -> bool {
        self.entrants.len() + self.pairings.len() > 150
    }

    /// Whether the crosstable has a column for each opponent, and not one for each round.
    pub fn is_square(&self) -> bool {
        matches!(self.format.system, System::RoundRobin { .. })
    }

    /// Converts quarters of a point into the points that this tournament's variant shows.
    pub fn shown_points(&self, quarters: u32) -> f64 {
        f64::from(quarters * self.format.points_for_a_win()) / 4.0
    }

    /// The tie-breaks that have a column.
    pub fn tiebreak_columns(&self) -> impl Iterator<Item = Tiebreak> {
        self.format.tiebreaks.iter().copied().filter(|&tiebreak| tiebreak != Tiebreak::DirectEncounter)
    }

    pub fn shown_tiebreak(&self, standing: &Standing, tiebreak: Tiebreak) -> f64 {
        let amount = standing.amount(tiebreak).unwrap_or(0);
        match tiebreak {
            Tiebreak::Wins => standing.wins.into(),
            // Sonneborn-Berger is a product of two scores, so it is scaled twice.
            Tiebreak::SonnebornBerger => self.shown_points(amount * self.format.points_for_a_win()),
            _ => self.shown_points(amount),
        }
    }

    /// What a round has brought: `1`, `½` or `0`, with `F` for a forfeit, or `*` while it runs.
    pub fn mark(&self, cell: Cell) -> String {
        let points = |halves| match halves * self.format.points_for_a_win() {
            1 => "½".to_owned(),
            halves => (halves / 2).to_string(),
        };
        match cell {
            Cell::Game { score: None, .. } => "*".into(),
            Cell::Game { score: Some(score), side, .. } => {
                points(score.halves(side)) + if score.is_forfeit() { "F" } else { "" }
            }
            Cell::Bye(kind) => points(kind.halves()),
        }
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.into() }
}

/// The crosstable. It starts with a byte-order mark, without which Excel misreads UTF-8.
pub fn csv(tournament: &Tournament, language: &Language) -> String {
    let (standings, cells) = (tournament.standings(), tournament.cells());
    let words = ["table-rank", "table-number", "table-name", "table-team", "table-rating", "table-points"];
    let mut header: Vec<_> = words.map(|id| language.word(id)).into();
    header.extend(tournament.tiebreak_columns().map(|tiebreak| language.say(&tiebreak.name())));
    if tournament.is_square() {
        header.extend(standings.iter().map(|standing| (standing.player + 1).to_string()));
    } else {
        header
            .extend((1..=tournament.rounds_paired()).map(|round| language.say(&phrase!("table-round", round = round))));
    }
    let row = |standing: &Standing| {
        let (entrant, own) = (tournament.player(standing.player), &cells[standing.player]);
        let mut row = vec![
            standing.rank.to_string(),
            (standing.player + 1).to_string(),
            as_text(entrant.name().unwrap_or_default()),
            as_text(entrant.team.as_ref().map_or("", |team| team.as_str())),
            entrant.rating.map(|rating| rating.to_string()).unwrap_or_default(),
            tournament.shown_points(standing.points).to_string(),
        ];
        row.extend(tournament.tiebreak_columns().map(|it| tournament.shown_tiebreak(standing, it).to_string()));
        let against = |other: &Standing| {
            let games = own.iter().filter(|cell| cell.opponent() == Some(other.player));
            games.map(|&cell| tournament.mark(cell)).collect::<Vec<_>>().join(" ")
        };
        let in_round = |&cell: &Cell| match cell {
            Cell::Game { opponent, side, .. } => format!("{}{}{}", opponent + 1, colour(side), tournament.mark(cell)),
            Cell::Bye(_) => tournament.mark(cell),
        };
        if tournament.is_square() {
            row.extend(standings.iter().map(against));
        } else {
            row.extend(own.iter().map(in_round));
        }
        row
    };
    // Every text is quoted, or a spreadsheet that splits at semicolons would find a formula inside a name.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    for row in [header].into_iter().chain(standings.iter().map(row)) {
        // The rows are equally long and go to memory, so nothing can fail.
        let _ = writer.write_record(row);
    }
    writer.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
}

fn colour(side: Side) -> char {
    if side == Side::White { 'w' } else { 'b' }
}

/// FIDE's tournament report, in which every field has fixed columns. It always counts 1, ½ and 0.
///
/// Some readers count those columns in bytes and others in characters, so a player's line is all ASCII. A name that had
/// to be changed for that is also given as it is written, in a comment.
pub fn trf(tournament: &Tournament) -> String {
    let date = |at: jiff::Timestamp| at.strftime("%Y/%m/%d");
    let kind = match tournament.format.system {
        System::RoundRobin { cycles: 1 } => "Individual: Round-Robin",
        System::RoundRobin { .. } => "Individual: Double Round-Robin",
        System::Match { .. } => "Individual: Match",
        System::TeamMatch { .. } => "Team: Match",
        System::Swiss { .. } => "Individual: Swiss-System",
        System::Groups { .. } => "Individual: Groups and Final",
        System::Knockout => "Individual: Knockout",
        System::Friendly { .. } => "Individual: Friendly Games",
    };
    let rounds = tournament.format.system.rounds().filter(|_| tournament.finished_at.is_none());
    let rounds = rounds.unwrap_or(tournament.rounds_paired());
    let mut lines = vec![
        format!("012 {}", tournament.name.as_str()),
        format!("042 {}", date(tournament.started_at.unwrap_or(tournament.created_at))),
    ];
    lines.extend(tournament.finished_at.map(|at| format!("052 {}", date(at))));
    lines.extend([format!("062 {}", tournament.field.len()), format!("092 {kind}"), format!("142 {rounds}")]);
    // `XXR` and `XXC` are for older pairing programs.
    lines.extend(["152 W".into(), format!("XXR {rounds}"), "XXC white1".into()]);
    let mut standings = tournament.standings();
    standings.sort_by_key(|standing| standing.player);
    let mut comments = Vec::new();
    for (standing, cells) in standings.iter().zip(tournament.cells()) {
        let entrant = tournament.player(standing.player);
        let (number, name, rank) = (standing.player + 1, entrant.name().unwrap_or("?"), standing.rank);
        let rating = entrant.rating.map(|rating| rating.to_string()).unwrap_or_default();
        // A standing after groups has the points of only one stage.
        let points = f64::from(cells.iter().map(|cell| cell.halves()).sum::<u32>()) / 2.0;
        let rounds: String = cells.into_iter().map(trf_round).collect();
        let ascii = deunicode::deunicode_with_tofu(name, "?").replace(|c: char| c.is_ascii_control(), " ");
        comments.extend((ascii != name).then(|| format!("### {number:>4} {name}")));
        lines.push(format!("001 {number:>4}      {ascii:<33.33} {rating:>4}{:28}{points:>4.1} {rank:>4}{rounds}", ""));
    }
    lines.into_iter().chain(comments).map(|line| line + "\r\n").collect()
}

fn trf_round(cell: Cell) -> String {
    match cell {
        Cell::Bye(kind) => format!("  0000 - {}", ['Z', 'H', 'U'][kind.halves() as usize]),
        Cell::Game { opponent, side, score, .. } => {
            let result = score.map_or(' ', |score| {
                let signs = if score.is_forfeit() { ['-', '-', '+'] } else { ['0', '=', '1'] };
                signs[score.halves(side) as usize]
            });
            format!("  {:>4} {} {result}", opponent + 1, colour(side))
        }
    }
}
