//! Fits the weights of the Western evaluation to Stockfish's opinion of quiet positions from its own quick games.
//!
//! Usage: cargo run --release --example tune > weights.rs && mv weights.rs src/engine/western/
//! Needs Debian's stockfish, and takes a few minutes.

#[path = "../src/engine/western/terms.rs"]
mod terms;

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode, Position};

const POSITIONS: usize = 250_000;
const ROUNDS: i32 = 600;

/// The advantages, in our units and in Stockfish's, at which one side is expected to score 73%.
const SCALES: (f32, f32) = (210.0, 190.0);

struct Sample {
    terms: Vec<(u16, f32)>,
    /// The shares of the middlegame and the endgame.
    shares: [f32; 2],
    /// 1 if White is to move, and otherwise -1.
    turn: f32,
    expected_score: f32,
}

fn expectation(advantage: f32, scale: f32) -> f32 {
    1.0 / (1.0 + (-advantage / scale).exp())
}

fn sample(position: &Chess, advantage: f32) -> Sample {
    let mut counts = [0; terms::COUNT];
    terms::count(position.board(), 1, |term, times| counts[term] += times);
    let middle = terms::phase(position.board()) as f32 / 24.0;
    let turn = position.turn().fold_wb(1.0, -1.0);
    let terms = (0..).zip(counts).filter(|&(_, times)| times != 0).map(|(term, times)| (term, times as f32)).collect();
    Sample { terms, shares: [middle, 1.0 - middle], turn, expected_score: expectation(turn * advantage, SCALES.1) }
}

fn gather() -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut engine = Command::new("/usr/games/stockfish").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut ask, answers) = engine.stdin.take().zip(engine.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(answers).lines();
    let mut dice = fastrand::Rng::with_seed(1);
    let mut samples = Vec::new();
    let mut position = Chess::default();
    while samples.len() < POSITIONS {
        let fen = Fen::from_position(&position, EnPassantMode::Legal);
        ask.write_all(format!("position fen {fen}\ngo depth 5\n").as_bytes())?;
        let mut advantage = None;
        let best = loop {
            let line = answers.next().ok_or("Stockfish has stopped")??;
            let after = |word: &str| line.split_once(word).and_then(|(_, rest)| rest.split(' ').next());
            if let Some(best) = after("bestmove ") {
                break best.parse::<UciMove>()?.to_move(&position)?;
            }
            advantage = after("score cp ").and_then(|number| number.parse::<f32>().ok());
        };
        let is_quiet = !position.is_check() && !best.is_capture() && !best.is_promotion();
        samples.extend(advantage.filter(|_| is_quiet).map(|advantage| sample(&position, advantage)));
        // Slips bring in the lopsided positions that a search must judge too.
        let slips = position.fullmoves().get() <= 2 || dice.u8(..25) == 0;
        position.play_unchecked(if slips { dice.choice(position.legal_moves()).unwrap_or(best) } else { best });
        if position.is_game_over() || position.halfmoves() > 16 || advantage.is_none_or(|score| score.abs() > 800.0) {
            position = Chess::default();
        }
    }
    drop(ask);
    engine.wait()?;
    Ok(samples)
}

/// Gradient descent with Adam. A pull towards the first guess keeps rare terms small.
fn fit(samples: &[Sample]) -> [[f32; 2]; terms::COUNT] {
    let mut guess = [[0.0; 2]; terms::COUNT];
    guess[..5].copy_from_slice(&[100.0, 320.0, 320.0, 500.0, 950.0].map(|worth| [worth; 2]));
    let mut weights = guess;
    let mut moments = [[(0.0_f32, 0.0_f32); 2]; terms::COUNT];
    for round in 1..=ROUNDS {
        let mut slopes = [[0.0_f32; 2]; terms::COUNT];
        let mut loss = 0.0;
        for Sample { terms, shares, turn, expected_score } in samples {
            let worth = |&(term, times): &(u16, f32)| {
                let [middle, end] = weights[usize::from(term)];
                times * (middle * shares[0] + end * shares[1])
            };
            let expected = expectation(terms.iter().map(worth).sum::<f32>() + turn * terms::TEMPO as f32, SCALES.0);
            let slope = (expected - expected_score) * expected * (1.0 - expected);
            loss += (expected - expected_score).powi(2);
            for &(term, times) in terms {
                (0..2).for_each(|phase| slopes[usize::from(term)][phase] += slope * times * shares[phase]);
            }
        }
        for (term, phase) in (0..terms::COUNT).flat_map(|term| [(term, 0), (term, 1)]) {
            let weight = &mut weights[term][phase];
            let (mean, square) = &mut moments[term][phase];
            let slope = slopes[term][phase] + (*weight - guess[term][phase]) * if term < 5 { 0.001 } else { 0.02 };
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            *weight -= 2.0 * (1.0 - round as f32 / ROUNDS as f32) * *mean / (square.sqrt() + 1e-6);
        }
        if round % 100 == 1 {
            eprintln!("round {round}: mean squared error {:.5}", loss / samples.len() as f32);
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut weights =
        fit(&gather()?).map(|pair| format!("{:?},", pair.map(|weight| weight.round() as i32))).into_iter();
    println!("//! Written by tools/tune.rs: each term's worth in the middlegame and in the endgame.\n");
    println!("#[rustfmt::skip]\npub static WEIGHTS: [[i32; 2]; super::terms::COUNT] = [");
    for &(name, size) in terms::GROUPS {
        println!("    // {name}");
        weights.by_ref().take(size).collect::<Vec<_>>().chunks(8).for_each(|row| println!("    {}", row.join(" ")));
    }
    println!("];");
    Ok(())
}
