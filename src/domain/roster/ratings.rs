//! Telling ratings from other numbers.

/// Reads a rating: three or four digits, which a spreadsheet may have grouped or given decimals. It is rounded.
pub fn plain(text: &str) -> Option<u32> {
    let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    // Three digits before a point and three after it are a number in the thousands.
    if let Some((whole, decimals)) = text.split_once(['.', ','])
        && are_digits(whole)
        && are_digits(decimals)
        && (whole.len() == 4 || whole.len() == 3 && decimals.len() != 3)
    {
        return plain(whole).map(|rating| rating + u32::from(decimals >= "5"));
    }
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
    let digits = match whole.split_once([',', '.', ' ', '\'', '’']) {
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() == 3 => format!("{thousands}{rest}"),
        _ => whole.to_owned(),
    };
    digits.parse().ok().filter(|rating| (100..=4000).contains(rating) && !digits.starts_with(['0', '+']))
}

/// Reads a rating as a federation may list it, with a letter for its kind or a count of games after it: `1650K`,
/// `1399 E`, `1210P12`, `1650-45`, `1650/9`, `1650*`.
pub fn read(text: &str) -> Option<u32> {
    let (number, code) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let count = code.trim_start().trim_start_matches(|c: char| c.is_ascii_alphabetic() || "*?-/".contains(c));
    let has_one_sign = code.trim_start().len() == count.len() + 1;
    let is_coded = has_one_sign && count.len() <= 3 && count.bytes().all(|byte| byte.is_ascii_digit());
    plain(text).or_else(|| plain(number).filter(|_| is_coded))
}

/// Whether a cell is a number or a date of any kind, other than the 0 of a player with no rating.
pub fn is_a_number(text: &str) -> bool {
    text.contains(|c| matches!(c, '1'..='9')) && !text.contains(char::is_alphabetic)
}

/// Whether numbers could all be the years in which living people were born.
pub fn are_years(numbers: &[u32]) -> bool {
    numbers.iter().all(|number| (1925..=2035).contains(number))
}
