//! Gradient descent with Adam.

pub struct Adam {
    /// The running means of each weight's slope, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], steps: 0 }
    }

    /// Moves each weight against its slope by about `rate`, and clears the slopes.
    pub fn step(&mut self, weights: &mut [f32], slopes: &mut [f32], rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(slopes).zip(&mut self.means).zip(&mut self.squares)
        {
            // The tiny addition keeps an unused weight's means from becoming subnormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.999 * *square + 0.001 * slope * slope;
            *weight -= rate * *mean / (square.sqrt() + 1e-7);
        }
    }
}
