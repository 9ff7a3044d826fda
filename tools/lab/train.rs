//! Trains the chess network in floating point, and writes it as the integers that `engine::western::network` reads.

use std::path::PathBuf;

use shakmaty::fen::Fen;

use crate::Fallible;
use crate::adam::Adam;
use crate::engine::western::network::*;
use crate::samples::{Labelled, expectation};

const BATCH: usize = 4096;
const ROWS: usize = OUTPUT_BIAS_ROW + 1;
/// No weight grows beyond this, so that the engine's sums fit in 16 bits.
const LARGEST: f32 = 1.98;
/// So many positions are kept out of training, to show whether it only learns the others by heart.
const HELD_OUT: usize = 50_000;

type Layer = [f32; HIDDEN];

#[derive(clap::Args)]
pub struct Arguments {
    output: PathBuf,
    #[command(flatten)]
    labelled: Labelled,
    #[arg(long, default_value_t = 20)]
    epochs: usize,
}

#[derive(Clone, Copy)]
struct Sample {
    /// The inputs as the side to move sees them, and as the other side does.
    inputs: [[u16; 32]; 2],
    pieces: u8,
    stage: u8,
    expected: f32,
}

impl Sample {
    fn new(expected: f32, fen: &str) -> Fallible<Self> {
        let setup = fen.parse::<Fen>()?.into_setup();
        let board = &setup.board;
        let inputs = [setup.turn, !setup.turn].map(|side| {
            let (view, mut inputs) = (Viewpoint::of(side, board), [0; 32]);
            inputs.iter_mut().zip(board).for_each(|(input, (square, piece))| *input = view.input(piece, square) as u16);
            inputs
        });
        let pieces = board.occupied().count().min(32) as u8;
        Ok(Self { inputs, pieces, stage: stage(board) as u8, expected })
    }

    /// The rows that are summed for one side's hidden layer.
    fn rows(&self, side: usize) -> impl Iterator<Item = usize> {
        self.inputs[side][..self.pieces.into()].iter().map(|&input| input.into()).chain([BIAS_ROW])
    }

    /// Returns the squared error. If there are `slopes`, the sample's own are added to them.
    fn learn(&self, weights: &[Layer], slopes: Option<&mut [Layer]>) -> f32 {
        let stage = usize::from(self.stage);
        let hidden = [0, 1].map(|side| {
            let mut layer = [0.0; HIDDEN];
            self.rows(side).for_each(|row| add(&mut layer, &weights[row]));
            layer.map(|sum| sum.clamp(0.0, 1.0))
        });
        let outgoing = [0, 1].map(|side| OUTPUT_ROWS + 2 * stage + side);
        let mut products = [0.0; HIDDEN];
        for (layer, row) in hidden.iter().zip(outgoing) {
            add(&mut products, &std::array::from_fn(|unit| layer[unit] * layer[unit] * weights[row][unit]));
        }
        let predicted = expectation(SCALE as f32 * (products.iter().sum::<f32>() + weights[OUTPUT_BIAS_ROW][stage]));
        let error = predicted - self.expected;
        let Some(slopes) = slopes else { return error * error };
        let slope = error * predicted * (1.0 - predicted);
        slopes[OUTPUT_BIAS_ROW][stage] += slope;
        for (side, (layer, row)) in hidden.iter().zip(outgoing).enumerate() {
            add(&mut slopes[row], &layer.map(|active| slope * active * active));
            let unclamped = |unit: usize| if layer[unit] < 1.0 { layer[unit] } else { 0.0 };
            let incoming = std::array::from_fn(|unit| 2.0 * slope * unclamped(unit) * weights[row][unit]);
            self.rows(side).for_each(|row| add(&mut slopes[row], &incoming));
        }
        error * error
    }
}

#[inline(always)]
fn add(sum: &mut Layer, other: &Layer) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
}

pub fn run(arguments: &Arguments) -> Fallible {
    let mut samples = arguments.labelled.read(Sample::new)?;
    let held_out = samples.split_off(samples.len().checked_sub(HELD_OUT).ok_or("there are too few positions")?);
    let mut dice = fastrand::Rng::with_seed(1);
    let mut weights: Vec<Layer> = (0..ROWS).map(|_| std::array::from_fn(|_| 0.1 * dice.f32() - 0.05)).collect();
    weights[BIAS_ROW] = [0.2; HIDDEN];
    weights[OUTPUT_BIAS_ROW] = [0.0; HIDDEN];
    let (mut slopes, mut adam) = (vec![[0.0; HIDDEN]; ROWS], Adam::new(ROWS * HIDDEN));
    let steps = arguments.epochs * (samples.len() / BATCH);
    let mut rates = (0..steps).map(|step| 0.002 * (1.0 - step as f32 / steps as f32));
    for epoch in 0..arguments.epochs {
        let mut loss = 0.0;
        dice.shuffle(&mut samples);
        for (batch, rate) in samples.chunks_exact(BATCH).zip(&mut rates) {
            loss += f64::from(batch.iter().map(|sample| sample.learn(&weights, Some(&mut slopes))).sum::<f32>());
            adam.step(weights.as_flattened_mut(), slopes.as_flattened_mut(), rate);
            let decayed = |weight: f32| (weight * (1.0 - 0.02 * rate)).clamp(-LARGEST, LARGEST);
            weights.as_flattened_mut().iter_mut().for_each(|weight| *weight = decayed(*weight));
        }
        let unseen = held_out.iter().map(|sample| sample.learn(&weights, None)).sum::<f32>() / HELD_OUT as f32;
        eprintln!("epoch {epoch}: mean squared error {:.5}, held out {unseen:.5}", loss / samples.len() as f64);
    }
    let bytes = weights.iter().enumerate().flat_map(|(row, layer)| {
        let one = f32::from(if row < OUTPUT_ROWS { HIDDEN_ONE } else { OUTPUT_ONE });
        layer.iter().flat_map(move |weight| ((weight * one).round() as i16).to_le_bytes())
    });
    Ok(std::fs::write(&arguments.output, bytes.collect::<Vec<_>>())?)
}
