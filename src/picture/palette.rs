//! A small palette that is fitted to a picture. With one byte a pixel and few shades, a board compresses well.

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub type Rgb = [u8; 3];

/// The least by which two colours of a palette differ in some channel. This leaves about six shades for an edge.
const MIN_DIFFERENCE: u8 = 28;

pub struct Palette {
    pub colours: Vec<Rgb>,
    /// The index of the nearest colour, by a colour's `bucket`.
    nearest: Vec<u8>,
}

/// The top five bits of each channel.
fn bucket([red, green, blue]: Rgb) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

impl Palette {
    /// Fits a palette to a picture. The commonest colours are taken first, so that flat areas keep theirs exactly.
    pub fn fitted_to(pixels: &[Rgb]) -> Self {
        let mut counts = BTreeMap::<Rgb, usize>::new();
        for run in pixels.chunk_by(|a, b| a == b) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let mut candidates = Vec::from_iter(counts);
        candidates.sort_by_key(|&(_, count)| Reverse(count));

        let mut colours: Vec<Rgb> = Vec::new();
        for (candidate, count) in candidates {
            let is_flat_area = count > pixels.len() / 200;
            let differs =
                |taken: &Rgb| (0..3).any(|channel| taken[channel].abs_diff(candidate[channel]) >= MIN_DIFFERENCE);
            if colours.len() < 256 && (is_flat_area || colours.iter().all(differs)) {
                colours.push(candidate);
            }
        }
        let nearest = (0..1 << 15).map(|bucket| nearest_to(&colours, bucket)).collect();
        Self { colours, nearest }
    }

    pub fn index_of(&self, colour: Rgb) -> u8 {
        self.nearest[bucket(colour)]
    }
}

fn nearest_to(colours: &[Rgb], bucket: i32) -> u8 {
    let middle = [bucket >> 10, bucket >> 5 & 31, bucket & 31].map(|channel| channel * 8 + 4);
    let mut best = (i32::MAX, 0);
    for (index, &[red, green, blue]) in (0..=u8::MAX).zip(colours) {
        let [red, green, blue] =
            [middle[0] - i32::from(red), middle[1] - i32::from(green), middle[2] - i32::from(blue)];
        let distance = red * red + green * green + blue * blue;
        if distance < best.0 {
            best = (distance, index);
        }
    }
    best.1
}
