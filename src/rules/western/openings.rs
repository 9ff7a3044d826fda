//! The names of chess openings, by position. assets/README.md credits them.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::Opening;

static BY_HASH: LazyLock<HashMap<u64, Opening>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let (hash, rest) = line.split_once('\t')?;
        let (eco, name) = rest.split_once('\t')?;
        Some((u64::from_str_radix(hash, 16).ok()?, Opening { eco, name }))
    };
    include_str!("../../../assets/openings.tsv").lines().filter_map(read).collect()
});

/// Returns the opening of the position with this Polyglot hash, if it has a name.
pub fn named(hash: u64) -> Option<Opening> {
    BY_HASH.get(&hash).copied()
}

#[cfg(test)]
mod tests {
    use crate::rules::tests::played;

    #[test]
    fn an_opening_is_the_last_named_position_however_it_was_reached() {
        let eco = |variant, moves| played(variant, None, moves).opening().map(|opening| opening.eco);
        assert_eq!(
            [eco("chess", "d4 Nf6 c4 e6 Nc3 Bb4"), eco("chess", "c4 e6 Nc3 Nf6 d4 Bb4 h4 h5")],
            [Some("E20"); 2]
        );
        assert_eq!([eco("chess", ""), eco("atomic", "e4 e5")], [None; 2]);
        assert_eq!(played("chess", None, "e4 c5 Nf3").until(1).unwrap().opening().unwrap().name, "King's Pawn Game");
    }
}
