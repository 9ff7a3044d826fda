//! The line that a phone or a mail program adds below what a person has typed.

/// The words that a footer starts with.
const STARTS: [&str; 28] = [
    "sent from ",
    "sent with ",
    "sent via ",
    "sent using ",
    "get outlook for",
    "envoyé de ",
    "envoyé à partir",
    "envoyé depuis",
    "von meinem ",
    "gesendet von",
    "enviado desde",
    "enviado do ",
    "inviato da",
    "verzonden vanaf",
    "verstuurd vanaf",
    "skickat från",
    "sendt fra",
    "wysłane z",
    "отправлено ",
    "发自",
    "從我的",
    "从我的",
    "获取 outlook",
    "télécharger outlook",
    "yahoo mail:",
    "get bluemail",
    "来自",
    "outlook für",
];

/// The makes that a footer names, in any language.
const MAKES: [&str; 18] = [
    "galaxy",
    "samsung",
    "iphone",
    "ipad",
    "android",
    "huawei",
    "xiaomi",
    "xperia",
    "pixel",
    "blackberry",
    "outlook",
    "yahoo",
    "aol",
    "proton",
    "bluemail",
    "gmx",
    "华为",
    "小米",
];
const DEVICES: [&str; 9] = ["mail", "phone", "mobil", "device", "tablet", "手机", "手機", "邮箱", "郵件"];

/// The lower-case words that may stand among the makes and devices in a footer.
const JOINTS: &str = "my the a for on with all new app secure wireless mon ma pour appareil de gesendet mi meu para mijn \
    min voor per il mio für из с моего для";

const MAX_CHARACTERS: usize = 120;

fn names_any(line: &str, names: &[&str]) -> bool {
    let line = line.to_lowercase();
    names.iter().any(|name| line.contains(name))
}

/// Whether a line is a footer. Every word must fit, or "Sent from my iPhone by mistake" would be passed over.
pub fn is_footer(line: &str) -> bool {
    let has_start = |start: &&&str| line.get(..start.len()).is_some_and(|own| own.to_lowercase() == **start);
    if let Some(device) = line.strip_suffix("から送信") {
        return MAKES.contains(&device.trim().to_lowercase().as_str());
    }
    let Some(rest) = STARTS.iter().find(has_start).map(|start| &line[start.len()..]) else { return false };
    let fits = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        !word.contains(char::is_lowercase)
            || word.contains(char::is_uppercase)
            || names_any(word, &MAKES)
            || names_any(word, &DEVICES)
            || JOINTS.split(' ').any(|joint| joint == word)
    };
    let words = rest.split_whitespace().map(|word| word.split("<http").next().unwrap_or(word));
    line.chars().nth(MAX_CHARACTERS).is_none()
        && (names_any(line, &MAKES) || names_any(line, &DEVICES))
        && !rest.contains(['!', '?', '，', '！'])
        && words.filter(|word| !word.contains("://")).all(fits)
}

/// Whether the script changes or a capital follows with no space, as from a move to "Sent" or "发自".
/// No person writes so.
fn is_seam(before: char, after: char) -> bool {
    let is_caseless = |c: char| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase();
    !before.is_whitespace() && after.is_uppercase()
        || (before.is_ascii_graphic() || before.is_numeric()) && is_caseless(after)
}

/// Splits a line into parts, each with whether a program has glued it on. Samsung's mail program writes its footer, and
/// the rule above its quote, straight after the last word.
pub fn unglued(line: &str) -> impl Iterator<Item = (&str, bool)> {
    let is_own = line.contains(char::is_alphanumeric) && !line.trim_start().starts_with(['>', '＞', '|', '-']);
    let (typed, rule) = line.split_at(line.find("-------- ").filter(|_| is_own).unwrap_or(line.len()));
    let is_added = |&(at, after): &(usize, char)| {
        let (own, added) = typed.split_at(at);
        let before = own.chars().next_back().unwrap_or(' ');
        // A footer in a language that we do not know must name a make, and come straight after a move's last character.
        let follows_a_move = before.is_numeric() || "+#O".contains(before);
        let is_unknown_footer =
            || follows_a_move && is_seam(before, after) && names_any(added, &MAKES) && !names_any(own, &MAKES);
        own.contains(char::is_alphanumeric) && (is_footer(added.trim_end()) || is_unknown_footer())
    };
    let last_starts =
        typed.char_indices().rev().take(if is_own && !is_footer(typed.trim()) { MAX_CHARACTERS } else { 0 });
    let footer_at = last_starts.filter(is_added).last().map_or(typed.len(), |(at, _)| at);
    let parts = [(&typed[..footer_at], false), (&typed[footer_at..], true), (rule, false)];
    parts.into_iter().enumerate().filter(|(index, (part, _))| *index == 0 || !part.is_empty()).map(|(_, part)| part)
}
