//! The checksum with which every Syzygy table ends, as its generator's `tbcheck` computes it.
//!
//! It is made of CityHash 1.0.3. No crate has that version's CRC variant, whose results later versions changed.

use std::fs::File;
use std::io::{self, Read};
use std::num::Wrapping;
use std::path::Path;

type Word = Wrapping<u64>;

/// The table is hashed in parts of this size, and then those hashes are hashed.
const PART: u64 = 1 << 24;
const CHECKSUM_BYTES: u64 = 16;

const PRIME: Word = Wrapping(0xc3a5_c85c_97cb_3127);
/// The hash takes five words in each step, and six steps in each round.
const STEP: usize = 40;
const ROUND: usize = 6 * STEP;

/// Reads a whole table, and fails unless it fits its checksum.
pub fn verify(path: &Path) -> io::Result<()> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len();
    if length % 64 != CHECKSUM_BYTES {
        return Err(io::Error::other("it is cut short, or has no checksum"));
    }
    let computed = checksum(file.by_ref().take(length - CHECKSUM_BYTES))?;
    let mut stored = [0; CHECKSUM_BYTES as usize];
    file.read_exact(&mut stored)?;
    (stored == computed).then_some(()).ok_or_else(|| io::Error::other("it does not fit its checksum"))
}

fn checksum(mut table: impl Read) -> io::Result<[u8; 16]> {
    let (mut hashes, mut part) = (Vec::new(), Vec::new());
    while table.by_ref().take(PART).read_to_end(&mut part)? > 0 {
        hashes.extend(crc_256(&part).iter().flat_map(|word| word.0.to_le_bytes()));
        part.clear();
    }
    let (first, second) = if hashes.len() <= 900 {
        let hash = cityhash_rs::cityhash_103_128(&hashes);
        ((hash >> 64) as u64, hash as u64)
    } else {
        let [_, _, third, fourth] = crc_256(&hashes);
        (third.0, fourth.0)
    };
    Ok((u128::from(second) << 64 | u128::from(first)).to_le_bytes())
}

fn word_at(bytes: &[u8], start: usize) -> Word {
    Wrapping(u64::from_le_bytes(bytes.get(start..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default()))
}

fn shift_mix(word: Word) -> Word {
    word ^ (word >> 47)
}

/// Hashes two words into one.
fn fold(low: Word, high: Word) -> Word {
    const FACTOR: Word = Wrapping(0x9ddf_ea08_eb38_2d69);
    shift_mix((high ^ shift_mix((low ^ high) * FACTOR)) * FACTOR) * FACTOR
}

/// Five lanes that pass their values on to each other, with a running CRC of each.
struct Lanes {
    values: [Word; 5],
    /// What the first lane held before the last step.
    spare: Word,
    crcs: [u32; 5],
}

impl Lanes {
    fn step(&mut self, bytes: &[u8], is_light: bool) {
        let [first, second, third, fourth, fifth] = self.values;
        let sources = [(second, 41), (third, 27), (fourth, 41), (fifth, 33), (self.spare, 25)];
        for (lane, (source, turn)) in sources.into_iter().enumerate() {
            let turned = Wrapping(source.0.rotate_right(turn ^ u32::from(is_light)));
            let value = if is_light { turned } else { turned * PRIME } + word_at(bytes, 8 * lane);
            // The processor's instruction, unlike the usual CRC-32C, inverts nothing.
            self.crcs[lane] = !crc32c::crc32c_append(!self.crcs[lane], &value.0.to_le_bytes());
            self.values[lane] = value;
        }
        self.spare = first;
    }
}

/// CityHashCrc256. Its input is padded to one round.
fn crc_256(bytes: &[u8]) -> [Word; 4] {
    if bytes.len() >= ROUND {
        return crc_256_seeded(bytes, 0);
    }
    let mut padded = bytes.to_vec();
    padded.resize(ROUND, 0);
    crc_256_seeded(&padded, !(bytes.len() as u32))
}

fn crc_256_seeded(bytes: &[u8], seed: u32) -> [Word; 4] {
    let (at, length) = (|start| word_at(bytes, start), Wrapping(bytes.len() as u64));
    let (head, side) = (fold(at(96) + PRIME, length), at(120) * PRIME + length);
    let values = [at(56) + PRIME, at(96) + PRIME, head, side, at(184) + Wrapping(seed.into())];
    let mut lanes = Lanes { values, spare: head + side, crcs: [seed, 0, 0, 0, 0] };
    let steps_in_rounds = bytes.len() / ROUND * 6;
    for (index, step) in bytes.chunks_exact(STEP).enumerate() {
        lanes.step(step, index < steps_in_rounds && index % 2 == 0);
    }
    if !bytes.len().is_multiple_of(STEP) {
        lanes.step(&bytes[bytes.len() - STEP..], false);
    }

    let (values, crcs) = (lanes.values, lanes.crcs.map(|crc| Wrapping(u64::from(crc))));
    let (early_crcs, late_crcs) = (crcs[2] + (crcs[1] << 32), crcs[4] + (crcs[3] << 32));
    let first = fold(values[0], late_crcs);
    let second = values[1] + early_crcs;
    let third = fold(values[2], crcs[0]) + crcs[3];
    let rest = late_crcs + values[4];
    let outer = fold(first, fold(values[3], values[4] + head)) + rest;
    let inner = fold(rest, crcs[3] + fold(early_crcs, lanes.spare)) + third;
    let stirred_once = shift_mix((first + inner) * PRIME) * PRIME + second;
    let stirred_twice = shift_mix(stirred_once * PRIME) * PRIME + third;
    let stirred_thrice = shift_mix((stirred_twice + outer) * PRIME) * PRIME;
    // Each word of the hash is the one before it, and more.
    let terms =
        [outer + fold(second, third) + first + inner + early_crcs, side + stirred_once, stirred_twice, stirred_thrice];
    std::array::from_fn(|index| terms[..=index].iter().sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_with_any_byte_changed_fails() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let passes = |bytes: &[u8]| std::fs::write(file.path(), bytes).and_then(|()| verify(file.path())).is_ok();
        let mut table: Vec<u8> = (0..=255).cycle().take(640).collect();
        table.extend(checksum(&table[..]).unwrap());
        assert!(passes(&table) && !passes(&table[..table.len() - 64]));
        for index in 0..table.len() {
            let mut damaged = table.clone();
            damaged[index] ^= 2;
            assert!(!passes(&damaged), "{index}");
        }
    }
}
