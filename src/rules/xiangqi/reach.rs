//! Where each piece reaches from each point, looked up in tables that are built once.

use std::sync::LazyLock;

use super::point::{Point, Points, forward};
use crate::rules::Side;

pub static REACH: LazyLock<Reach> = LazyLock::new(Reach::new);

const STRAIGHT: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Which points are taken, kept rank by rank and also file by file, so that either line is one shift away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Occupancy {
    pub points: Points,
    by_file: u128,
}

impl Occupancy {
    pub fn with(self, point: Point) -> Self {
        Self { points: self.points | point.into(), by_file: self.by_file | Self::file_bit(point) }
    }

    pub fn without(self, point: Point) -> Self {
        Self { points: self.points & !Points::from(point), by_file: self.by_file & !Self::file_bit(point) }
    }

    fn file_bit(point: Point) -> u128 {
        1 << (point.file() * 10 + point.rank())
    }
}

/// What is seen from a point along its rank and file.
#[derive(Clone, Copy)]
pub struct Lines {
    /// The empty points up to the first piece in each direction, and that piece.
    pub open: Points,
    /// The second piece in each direction: what a cannon hits.
    pub screened: Points,
}

/// Targets that are reached only while another point is empty: a horse's leg, an elephant's eye.
#[derive(Clone, Copy, Default)]
struct Leap {
    over: Points,
    targets: Points,
}

type ByPoint<T> = Vec<T>;

pub struct Reach {
    /// The `open` and `screened` points as bits of a line of ten, indexed by the place on the line and its occupancy.
    line: Vec<[(u16, u16); 1024]>,
    /// For each set of ten bits, the same bits as points on the a-file.
    spread: Vec<u128>,
    general: ByPoint<Points>,
    advisor: ByPoint<Points>,
    elephant: ByPoint<[Leap; 4]>,
    horse: ByPoint<[Leap; 4]>,
    horse_origins: ByPoint<[Leap; 4]>,
    soldier: [ByPoint<Points>; 2],
    soldier_origins: [ByPoint<Points>; 2],
}

impl Reach {
    fn new() -> Self {
        let soldier = Side::BOTH.map(|side| by_point(|from| soldier_steps(side, from)));
        let origins =
            |steps: &ByPoint<Points>| by_point(|to| Point::all().filter(|from| steps[from.index()].has(to)).collect());
        Self {
            line: (0..10).map(|place| std::array::from_fn(|taken| look_along(place, taken))).collect(),
            spread: (0..1024_u128).map(|bits| (0..10).map(|rank| (bits >> rank & 1) << (rank * 9)).sum()).collect(),
            general: by_point(|from| palace_steps(from, STRAIGHT)),
            advisor: by_point(|from| palace_steps(from, DIAGONAL)),
            elephant: by_point(|from| {
                let same_half = |to: &Point| to.is_in_half_of(Side::White) == from.is_in_half_of(Side::White);
                DIAGONAL.map(|(x, y)| leap(from.offset(x, y), [from.offset(2 * x, 2 * y).filter(same_half), None]))
            }),
            horse: by_point(|from| {
                STRAIGHT
                    .map(|(x, y)| leap(from.offset(x, y), [1, -1].map(|s| from.offset(2 * x + s * y, 2 * y + s * x))))
            }),
            // Seen from the target, a horse's leg is a diagonal neighbour.
            horse_origins: by_point(|to| {
                DIAGONAL.map(|(x, y)| leap(to.offset(x, y), [to.offset(2 * x, y), to.offset(x, 2 * y)]))
            }),
            soldier_origins: [origins(&soldier[0]), origins(&soldier[1])],
            soldier,
        }
    }

    pub fn lines(&self, from: Point, occupancy: Occupancy) -> Lines {
        let file = from.file() as usize;
        let rank = from.rank() as usize;
        let across = self.line[file][(occupancy.points.0 >> (rank * 9)) as usize & 0x1ff];
        let along = self.line[rank][(occupancy.by_file >> (file * 10)) as usize & 0x3ff];
        let join = |across: u16, along: u16| {
            Points(u128::from(across & 0x1ff) << (rank * 9) | self.spread[usize::from(along)] << file)
        };
        Lines { open: join(across.0, along.0), screened: join(across.1, along.1) }
    }

    pub fn rank_and_file(&self, of: Point) -> [Points; 2] {
        [Points(0x1ff << (of.rank() * 9)), Points(self.spread[0x3ff] << of.file())]
    }

    pub fn general(&self, from: Point) -> Points {
        self.general[from.index()]
    }

    pub fn advisor(&self, from: Point) -> Points {
        self.advisor[from.index()]
    }

    pub fn elephant(&self, from: Point, occupied: Points) -> Points {
        unblocked(&self.elephant[from.index()], occupied)
    }

    pub fn horse(&self, from: Point, occupied: Points) -> Points {
        unblocked(&self.horse[from.index()], occupied)
    }

    pub fn soldier(&self, side: Side, from: Point) -> Points {
        self.soldier[side.index()][from.index()]
    }

    /// The points from which a horse would attack this one.
    pub fn horse_origins(&self, to: Point, occupied: Points) -> Points {
        unblocked(&self.horse_origins[to.index()], occupied)
    }

    /// The legs over which these horses would attack the point.
    pub fn legs(&self, to: Point, horses: Points) -> Points {
        let leaps = self.horse_origins[to.index()].iter().filter(|leap| (leap.targets & horses).any_point());
        leaps.fold(Points::NONE, |legs, leap| legs | leap.over)
    }

    pub fn soldier_origins(&self, side: Side, to: Point) -> Points {
        self.soldier_origins[side.index()][to.index()]
    }
}

/// The points strictly between two on one rank or file.
pub fn between(a: Point, b: Point) -> Points {
    let x = (b.file() - a.file()).signum();
    let y = (b.rank() - a.rank()).signum();
    (1..10).map_while(|step| a.offset(x * step, y * step)).take_while(|&point| point != b).collect()
}

fn by_point<T>(entry: impl FnMut(Point) -> T) -> ByPoint<T> {
    Point::all().map(entry).collect()
}

fn leap(over: Option<Point>, targets: [Option<Point>; 2]) -> Leap {
    Leap { over: over.into_iter().collect(), targets: targets.into_iter().flatten().collect() }
}

fn unblocked(leaps: &[Leap; 4], occupied: Points) -> Points {
    leaps.iter().filter(|leap| !(leap.over & occupied).any_point()).fold(Points::NONE, |all, leap| all | leap.targets)
}

fn palace_steps(from: Point, steps: [(i32, i32); 4]) -> Points {
    let in_a_palace = |to: &Point| Side::BOTH.into_iter().any(|side| to.is_in_palace_of(side));
    steps.into_iter().filter_map(|(x, y)| from.offset(x, y)).filter(in_a_palace).collect()
}

fn soldier_steps(side: Side, from: Point) -> Points {
    let sideways = [-1, 1].into_iter().filter(|_| !from.is_in_half_of(side)).filter_map(|x| from.offset(x, 0));
    sideways.chain(from.offset(0, forward(side))).collect()
}

fn look_along(place: i32, taken: usize) -> (u16, u16) {
    let mut open = 0;
    let mut screened = 0;
    for direction in [-1, 1] {
        let mut ahead = (1..10).map(|step| place + direction * step).take_while(|at| (0..10).contains(at));
        for at in ahead.by_ref() {
            open |= 1 << at;
            if taken >> at & 1 == 1 {
                break;
            }
        }
        screened |= ahead.find(|at| taken >> at & 1 == 1).map_or(0, |at| 1 << at);
    }
    (open, screened)
}
