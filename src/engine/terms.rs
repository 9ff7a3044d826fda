//! What the linear evaluations share. Each counts terms in a position, and `lab fit` finds what each term is worth.

/// The phase of a game at its start. It falls to 0 as the pieces leave.
pub const FULL_PHASE: i32 = 24;

/// A term's worth in the middlegame and in the endgame.
pub type Weight = [i16; 2];

/// Adds up terms by their weights.
pub struct Sum {
    weights: &'static [Weight],
    middlegame: i32,
    endgame: i32,
}

impl Sum {
    pub fn by(weights: &'static [Weight]) -> Self {
        Self { weights, middlegame: 0, endgame: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, term: usize, times: i32) {
        let [middlegame, endgame] = self.weights[term];
        self.middlegame += times * i32::from(middlegame);
        self.endgame += times * i32::from(endgame);
    }

    pub fn at_phase(&self, phase: i32) -> i32 {
        (self.middlegame * phase + self.endgame * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

/// Gives each group of terms the index of its first.
macro_rules! terms {
    ($($(#[$info:meta])* $name:ident $size:literal,)*) => {
        /// The name and size of each group.
        #[allow(dead_code, reason = "for `lab fit`")]
        pub const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $size)),*];
        terms!(0; $($(#[$info])* $name $size,)*);
    };
    ($start:expr; $(#[$info:meta])* $name:ident $size:literal, $($rest:tt)*) => {
        $(#[$info])* const $name: usize = $start;
        terms!($name + $size; $($rest)*);
    };
    ($start:expr;) => { pub const COUNT: usize = $start; };
}
pub(super) use terms;
