//! XQF, the binary format of XQStudio: a header of 1,024 bytes, then a tree of moves. Versions after 10 are
//! scrambled with keys from the header.

use super::draft::Draft;
use super::numbered_pieces::{Point, PointTree};
use super::tree::ROOT;
use crate::text::{Phrase, phrase};

const HEADER: usize = 1024;

/// The header's texts, each with its offset, the size of its field, and its tag.
const TEXTS: [(usize, usize, &str); 11] = [
    (0x50, 64, "Title"),
    (0xd0, 64, "Event"),
    (0x110, 16, "Date"),
    (0x120, 16, "Site"),
    (0x130, 16, "Red"),
    (0x140, 16, "Black"),
    (0x150, 64, "TimeRule"),
    (0x190, 16, "RedTime"),
    (0x1a0, 16, "BlackTime"),
    (0x1d0, 16, "Annotator"),
    (0x1e0, 16, "Author"),
];

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"XQ") && bytes.iter().take(HEADER).any(|&byte| byte == 0)
}

pub fn draft(bytes: &[u8]) -> Draft<'static> {
    Draft::filled(0, |draft| read(draft, bytes))
}

#[derive(Default)]
struct Cipher {
    piece: u8,
    from: u8,
    to: u8,
    comment: u32,
    stream: [u8; 32],
}

impl Cipher {
    fn of(header: &[u8; HEADER]) -> Self {
        const MASK: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";
        let next = |seed: u8, key: u8| seed.wrapping_mul(seed).wrapping_mul(54).wrapping_add(221).wrapping_mul(key);
        let piece = next(header[13], header[13]);
        let from = next(header[14], piece);
        Self {
            piece,
            from,
            to: next(header[15], from),
            comment: u32::from(u16::from_be_bytes([header[12], header[13]])) % 32000 + 767,
            stream: std::array::from_fn(|at| MASK[at] & (header[8 + at % 4] | (header[12 + at % 4] & header[3]))),
        }
    }
}

fn read(draft: &mut Draft<'_>, bytes: &[u8]) -> Result<(), Phrase> {
    let (header, body) = bytes.split_first_chunk::<HEADER>().ok_or(phrase!("xqf-cut-short"))?;
    let version = header[2];
    let keys = if version > 10 { Cipher::of(header) } else { Cipher::default() };
    for (at, room, tag) in TEXTS {
        draft.set(tag, &text(&header[at + 1..][..usize::from(header[at]).min(room - 1)]));
    }
    draft.result = ["*", "1-0", "0-1", "1/2-1/2"].get(usize::from(header[51])).copied();

    let mut pieces: [_; 32] = std::array::from_fn(|index| point(header[16 + index].wrapping_sub(keys.piece)));
    if version >= 12 {
        pieces.rotate_right((usize::from(keys.piece) + 1) % 32);
    }
    let body: Vec<u8> =
        body.iter().zip(keys.stream.iter().cycle()).map(|(byte, key)| byte.wrapping_sub(*key)).collect();
    moves(&body, version, &keys)?.into_draft(draft, Some(pieces))
}

/// Reads the tree of moves. Nodes come depth first, the continuation before the alternative. The first is the root.
fn moves(mut body: &[u8], version: u8, keys: &Cipher) -> Result<PointTree, Phrase> {
    let mut tree = PointTree::new();
    let mut parent = None;
    let mut awaiting_alternatives = Vec::new();
    loop {
        let [from, to, flags, _] = take(&mut body)?;
        let [continues, has_alternative, has_comment] = if version > 10 {
            [0x80, 0x40, 0x20].map(|bit| flags & bit != 0)
        } else {
            [flags & 0xf0 != 0, flags & 0x0f != 0, true]
        };
        let points =
            [from.wrapping_sub(24).wrapping_sub(keys.from), to.wrapping_sub(32).wrapping_sub(keys.to)].map(point);
        let node = match (parent, points) {
            (None, _) => ROOT,
            (Some(parent), [Some(from), Some(to)]) => tree.add(parent, [from, to], 0),
            _ => return Err(phrase!("xqf-damaged")),
        };
        if has_comment {
            let length = u32::from_le_bytes(take(&mut body)?).wrapping_sub(keys.comment);
            tree.comment(node, &text(body.split_off(..length as usize).ok_or(phrase!("xqf-cut-short"))?));
        }
        awaiting_alternatives.extend(parent.filter(|_| has_alternative));
        parent = if continues { Some(node) } else { awaiting_alternatives.pop() };
        if parent.is_none() {
            return Ok(tree);
        }
    }
}

fn take(body: &mut &[u8]) -> Result<[u8; 4], Phrase> {
    body.split_off(..4).and_then(|bytes| bytes.try_into().ok()).ok_or(phrase!("xqf-cut-short"))
}

fn point(byte: u8) -> Option<Point> {
    (byte < 90).then_some((byte / 10, byte % 10))
}

fn text(bytes: &[u8]) -> String {
    encoding_rs::GB18030.decode_without_bom_handling(bytes).0.into_owned()
}
