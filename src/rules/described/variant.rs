//! Making a variant of a definition, whether it is shipped, pasted or stored.

use std::sync::Arc;

use encoding_rs::UTF_8;
use sha2::{Digest, Sha256};

use super::board::{Man, Past};
use super::definition::{self, Fault, Named};
use super::role::Role;
use super::rules::Rules;
use super::shipped::{Dress, GAMES, SECTIONS};
use super::{Game, MAX_BYTES, fen};
use crate::rules::variant::Checks;
use crate::rules::{Art, FileFormat, Generator, Kind, Notation, Shuffle, Side, Surface, Variant};
use crate::text::{Language, Phrase, phrase};

const ID_PREFIX: &str = "custom-";
/// Every game keeps a copy of its definition as we write it out, so that must stay small.
const MAX_WRITTEN_BYTES: usize = 4 << 10;

/// Whether an id is of the form that pasted games have.
pub fn is_pasted_id(id: &str) -> bool {
    id.starts_with(ID_PREFIX)
}

/// The described games that come with Penpawn.
pub fn shipped() -> Vec<Variant> {
    let build = |section: &str, dress| {
        build(SECTIONS.iter().find(|named| named.name == section)?, Some(dress), Checks::Readable).ok()
    };
    let shuffled = build("capablanca960", GAMES[0]).map(|variant| variant.shuffled(Shuffle::TenFiles));
    GAMES.into_iter().filter_map(|dress| build(dress.id, dress)).chain(shuffled).collect()
}

/// The variant that a user's text describes in its last section, or all that is wrong with the text.
pub fn pasted(text: &str) -> Result<Variant, Vec<Fault>> {
    build(&definition::read(text, &SECTIONS)?, None, Checks::Plausible).map_err(|fault| vec![fault])
}

/// The same for a file. It is enough to read one byte more than `MAX_BYTES` of it.
pub fn from_file(bytes: &[u8]) -> Result<Variant, Vec<Fault>> {
    if bytes.len() > MAX_BYTES { Err(vec![Fault::of_size()]) } else { pasted(&UTF_8.decode(bytes).0) }
}

/// The variant of a definition that was once written out by `Game::section`. If `id` is that of a shipped game, the
/// variant has its texts and its pictures, but the rules are those of the text.
pub fn stored(id: &str, text: &str) -> Result<Variant, Phrase> {
    let named = definition::read(text, &[]);
    let named = named.map_err(|faults| Fault::first(faults).why)?;
    let dress = GAMES.into_iter().find(|dress| id.strip_suffix("960").unwrap_or(id) == dress.id);
    let variant = build(&named, dress, Checks::Readable).map_err(|fault| fault.why)?;
    let is_shuffled = dress.is_some_and(|dress| dress.id != id);
    Ok(Variant { id: id.into(), ..if is_shuffled { variant.shuffled(Shuffle::TenFiles) } else { variant } })
}

/// A definition from which somebody can start on a game like this one. `None` if the format cannot describe it.
pub fn starting_text(variant: &Variant, language: &Language) -> Option<String> {
    let name = language.say(&phrase!("design-copy-name", variant = variant.name()));
    let name: String = name.chars().filter(|c| !"[]:".contains(*c)).take(40).collect();
    match variant.described() {
        Some(game) => Some(game.section(if is_pasted_id(&variant.id) { &game.title } else { &name })),
        None => SECTIONS
            .iter()
            .find(|named| named.name.trim_end_matches("-without-chases") == variant.id)
            .map(|named| format!("[{name}]\n{}", named.definition.written())),
    }
}

fn build(named: &Named, dress: Option<Dress>, checks: Checks) -> Result<Variant, Fault> {
    let of_start = |why| named.fault(&["startFen", "maxFile", "maxRank"], phrase!("definition-start", why = why));
    let mut definition = named.definition.clone();
    definition.forget_missing_pieces();
    let walls = fen::walls(&definition).map_err(of_start)?;
    let mut rules = Rules::new(definition, walls);
    if let Some((key, why)) = rules.contradiction() {
        return Err(named.fault(&[key], why));
    }
    let (start, number) = rules.read_fen(&rules.definition.start_fen).map_err(of_start)?;
    rules.definition.start_fen = rules.write_fen(&start, number);

    let (men, looks) = (rules.men_in_play(&start), dress.unwrap_or_default());
    let art = looks.art.unwrap_or_else(|| rules.art(&men));
    let mut game = Game::new(rules, start, named.name.clone(), art, looks);
    if checks == Checks::Plausible && game.text.len() > MAX_WRITTEN_BYTES {
        return Err(named.fault(&[], phrase!("definition-too-intricate", most = MAX_WRITTEN_BYTES / 1024)));
    }
    game.kinds = men
        .iter()
        .zip(game.rules.likenesses(art, &men))
        .map(|(&man, (emblem, name))| {
            let kind = Kind { emblem, name, ..game.plain_kind(man) };
            let renamed = looks.pieces.iter().find(|(symbol, ..)| *symbol == kind.symbol());
            (man, renamed.map_or(kind, |&(_, emblem, name)| Kind { emblem, name, ..kind }))
        })
        .collect();

    let variant = game.into_variant(art, dress);
    if checks == Checks::Plausible {
        let start = Arc::new(variant.clone()).position(&variant.start_fen).map_err(of_start)?;
        if let Some(outcome) = start.judge(Default::default()).outcome() {
            let how = start.explain(outcome).unwrap_or_else(|| outcome.describe(&variant));
            let why = phrase!("definition-start", why = phrase!("definition-over", how = how));
            return Err(named.fault(&["startFen", "flagRegion", "extinction", "maxFile", "maxRank"], why));
        }
    }
    Ok(variant)
}

impl Game {
    fn new(rules: Rules, start: super::Board, title: String, art: Art, looks: Dress) -> Self {
        let (definition, options) = (&rules.definition, rules.options());
        let (mut letters, mut worths) = (['?'; Role::COUNT], [0; Role::COUNT]);
        // A letter that a move's coordinates can hold must be the same in its notation.
        let is_simple = !rules.has_hands()
            && options.promoted_forms.is_empty()
            && options.promotion_choices.iter().all(|choices| choices.is_empty());
        for role in definition.pieces.roles().roles() {
            let usual = match role {
                Role::HORSE => Some('H'),
                Role::ELEPHANT | Role::JANGGI_ELEPHANT => Some('E'),
                _ => None,
            };
            let is_free = |&letter: &char| definition.pieces.role(letter).is_none() && !letters.contains(&letter);
            let usual = usual.filter(|_| is_simple && matches!(art, Art::Discs | Art::Octagons)).filter(is_free);
            (letters[role.index()], worths[role.index()]) = (usual.unwrap_or(rules.letter(role)), rules.worth(role));
        }
        let janggi = [
            Role::KING,
            Role::WAZIR,
            Role::HORSE,
            Role::JANGGI_ELEPHANT,
            Role::ROOK,
            Role::JANGGI_CANNON,
            Role::SOLDIER,
        ];
        let is_janggi = is_simple
            && (definition.files, definition.ranks) == (9, 10)
            && definition.pieces.roles() == janggi.into_iter().collect();
        let text = definition.written();
        Self {
            hash: format!(
                "{ID_PREFIX}{}",
                data_encoding::BASE32_NOPAD.encode(&Sha256::digest(&text)[..15]).to_ascii_lowercase()
            ),
            notation: if is_janggi { Notation::Janggi } else { Notation::Algebraic },
            sides: looks.sides.unwrap_or(match art {
                Art::Chessmen | Art::Fairy => ["side-white", "side-black"],
                Art::Discs => ["side-red", "side-black"],
                Art::Octagons => ["side-cho", "side-han"],
                Art::Koma | Art::Animals => ["side-sente", "side-gote"],
            }),
            kinds: Vec::new(),
            rules,
            start,
            text,
            title,
            letters,
            face_letters: looks.face_letters,
            worths,
        }
    }

    /// A piece's kind, before it has a name and a picture.
    fn plain_kind(&self, man: Man) -> Kind {
        let (first, is_promoted) = if let Past::Turned(first) = man.past { (first, true) } else { (man.role, false) };
        let by_worth = if man.role == Role::KING { 0 } else { (self.worth(man.role) as usize + 25) / 50 };
        let half_points = self.rules.janggi_half_points(man.role).unwrap_or(by_worth).min(u8::MAX.into()) as u8;
        Kind { is_promoted, half_points, ..self.kind(first.into()) }
    }

    fn into_variant(self, art: Art, dress: Option<Dress>) -> Variant {
        let (rules, options) = (&self.rules, self.rules.options());
        let mut layout = rules.layout(art);
        if dress.is_some_and(|dress| dress.is_plain) {
            layout.surface = Surface::Plain;
            layout.has_diagonals = options.sittuyin_promotion;
        }
        let first_face = |man: Man| if let Past::Turned(first) = man.past { first } else { man.role };
        let mut unturned: Vec<_> =
            self.kinds.iter().filter(|(_, kind)| !kind.is_promoted).map(|&(man, _)| man.role).collect();
        let is_held = |&role: &Role| {
            let is_at_start = Side::BOTH.iter().any(|&side| self.start.in_hand(side, role) > 0);
            rules.has_hands() && (is_at_start || options.captures_to_hand && role != Role::KING)
        };
        let in_hand = unturned.iter().copied().filter(is_held).map(|role| rules.letter(role)).collect();
        unturned.sort_by_key(|&role| -self.worth(role));
        let (turns, by_worth) =
            (!options.promoted_forms.is_empty(), unturned.into_iter().map(|role| rules.letter(role)));
        let choices = match options.seirawan_gating {
            true => "=".chars().chain(by_worth).collect(),
            false => by_worth.chain(if turns { "+-=" } else { "=" }.chars()).collect(),
        };
        Variant {
            id: dress.map_or(self.hash.clone(), |dress| dress.id.into()),
            art,
            notation: self.notation,
            // A .gib file has no room for a definition, so a pasted game keeps to PGN.
            file_format: if self.notation == Notation::Janggi && dress.is_some() {
                FileFormat::Gib
            } else {
                FileFormat::Pgn
            },
            name: dress
                .map_or_else(|| phrase!("variant-invented", name = self.title.as_str()), |dress| phrase!(dress.name)),
            rules: dress.map_or_else(|| self.rules_in_words(), |dress| phrase!(dress.rules)),
            sides: self.sides,
            move_hint: self.move_hint(),
            layout,
            kinds: self.kinds.iter().map(|&(man, kind)| (kind, rules.letter(first_face(man)))).collect(),
            in_hand,
            choices,
            castling_rights: rules.possible_rights(&self.start),
            start_fen: rules.definition.start_fen.clone(),
            handicaps: &[],
            shuffle: None,
            move_limit: None,
            generator: Generator::Described(Arc::new(self)),
        }
    }
}
