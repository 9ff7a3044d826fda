//! The files of shogi: KIF and KI2, which share all but their moves, and CSA.

pub mod csa;
mod diagram;
mod endings;
pub mod kif;
mod kif_lines;
#[cfg(test)]
mod tests;
mod write;

pub use diagram::handicap_named;
pub use endings::LastWord;
pub use write::KifFile;

/// Lines with their numbers.
type Lines<'a> = Vec<(usize, &'a str)>;

/// Cuts a text into games. `starts_game` is asked of each line in turn.
fn games<'a>(text: &'a str, mut starts_game: impl FnMut(&str) -> bool) -> impl Iterator<Item = Lines<'a>> {
    let lines = (1..).zip(text.lines().map(str::trim_end)).filter(|(_, line)| !line.is_empty());
    let mut lines = lines.map(move |line| (starts_game(line.1), line)).peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?.1;
        let rest = std::iter::from_fn(|| Some(lines.next_if(|&(is_start, _)| !is_start)?.1));
        Some([first].into_iter().chain(rest).collect())
    })
}
