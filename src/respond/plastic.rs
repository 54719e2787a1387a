//! The impulses that bring a set of rows up to their target speeds with the least change of energy.
//!
//! This is a non-negative least-squares problem, solved by the active-set method of Lawson and Hanson. Iterating row by
//! row would be simpler, but is neither exact nor symmetric, and stalls on large ratios of mass.

use super::{ImpulseBody, Row};

/// A row whose pivot is under this share of its softness depends on those already taken, as a box's fourth corner does.
const DEPENDENT: f64 = 1e-12;
/// Rows are rarely taken more than once or twice. This only guards against a cycle caused by rounding.
const MAX_VISITS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Plastic {
    /// The rows that push, with their impulses.
    active: Vec<(usize, f64)>,
    /// Those that are being factored again.
    waiting: Vec<(usize, f64)>,
    /// The Cholesky factor of their coupling, row after row of a lower triangle.
    factor: Vec<f64>,
    /// How many zeros each of its rows begins with. Along a chain of joints that is nearly all of them.
    zeros: Vec<usize>,
    /// How many of the first active rows are two-sided, once those have been factored.
    locks: Option<usize>,
    solution: Vec<f64>,
    /// By row: taken, or found dependent.
    settled: Vec<bool>,
    trial: Vec<ImpulseBody>,
}

impl Plastic {
    /// Must be called whenever the rows or the bodies' masses have changed.
    pub fn reset(&mut self) {
        self.locks = None;
    }

    fn keep_first(&mut self, count: usize) {
        self.active.truncate(count);
        self.zeros.truncate(count);
        self.factor.truncate(count * (count + 1) / 2);
    }

    /// Solves the `chosen` rows, which must include all that are two-sided, and gives `scale` times the impulses.
    /// Returns whether there were any.
    pub fn apply(
        &mut self,
        rows: &mut [Row],
        chosen: &[usize],
        bodies: &mut [ImpulseBody],
        noise: f64,
        scale: f64,
    ) -> bool {
        self.keep_first(self.locks.unwrap_or(0));
        self.active.iter_mut().for_each(|(_, impulse)| *impulse = 0.0);
        self.settled.clear();
        self.settled.extend(rows.iter().map(|row| row.two_sided));
        if self.locks.is_none() {
            for &index in chosen.iter().filter(|&&index| rows[index].two_sided) {
                self.take(index, 0.0, rows, bodies);
            }
            self.locks = Some(self.active.len());
        }
        self.descend(rows, bodies);
        for _ in 0..MAX_VISITS * chosen.len() {
            let Some(index) = self.most_violated(rows, chosen, bodies, noise) else { break };
            if self.take(index, 0.0, rows, bodies) {
                self.descend(rows, bodies);
            }
        }
        for &(index, impulse) in &self.active {
            rows[index].push(scale * impulse, bodies);
        }
        self.active.iter().any(|&(index, impulse)| impulse > 0.0 && !rows[index].two_sided)
    }

    fn most_violated(&mut self, rows: &[Row], chosen: &[usize], bodies: &[ImpulseBody], noise: f64) -> Option<usize> {
        self.trial.clear();
        self.trial.extend_from_slice(bodies);
        for &(index, impulse) in &self.active {
            rows[index].push_side(0, -impulse, &mut self.trial);
            rows[index].push_side(1, impulse, &mut self.trial);
        }
        let (mut worst, mut shortfall) = (None, noise);
        for &index in chosen.iter().filter(|&&index| !self.settled[index]) {
            let short = rows[index].target - rows[index].speed(&self.trial);
            if short > shortfall {
                (worst, shortfall) = (Some(index), short);
            }
        }
        worst
    }

    /// Extends the factor by one row, unless that row is dependent.
    fn take(&mut self, index: usize, impulse: f64, rows: &[Row], bodies: &[ImpulseBody]) -> bool {
        self.settled[index] = true;
        let (start, softness) = (self.factor.len(), rows[index].softness(bodies));
        let mut pivot = softness;
        let shares_body =
            |&(other, _): &(usize, f64)| rows[other].bodies.iter().any(|body| rows[index].bodies.contains(body));
        let zeros = self.active.iter().position(shares_body).unwrap_or(self.active.len());
        self.factor.resize(start + zeros, 0.0);
        for (k, &(other, _)) in self.active.iter().enumerate().skip(zeros) {
            let (above, first) = (&self.factor[k * (k + 1) / 2..][..=k], zeros.max(self.zeros[k]));
            let known: f64 = above[first..].iter().zip(&self.factor[start + first..]).map(|(a, b)| a * b).sum();
            let entry = (rows[index].coupling(&rows[other], bodies) - known) / above[k];
            pivot -= entry * entry;
            self.factor.push(entry);
        }
        let independent = pivot > DEPENDENT * softness;
        if independent {
            self.factor.push(pivot.sqrt());
            self.zeros.push(zeros);
            self.active.push((index, impulse));
        } else {
            self.factor.truncate(start);
        }
        independent
    }

    /// Moves the impulses to the solution for the active rows, dropping each one-sided row that would have to pull.
    fn descend(&mut self, rows: &[Row], bodies: &[ImpulseBody]) {
        loop {
            self.solve(rows, bodies);
            let (mut step, mut blocker) = (1.0, None);
            for (k, (&(index, now), &wanted)) in self.active.iter().zip(&self.solution).enumerate() {
                if !rows[index].two_sided && wanted < 0.0 && now / (now - wanted) < step {
                    (step, blocker) = (now / (now - wanted), Some(k));
                }
            }
            for ((_, impulse), wanted) in self.active.iter_mut().zip(&self.solution) {
                *impulse += step * (wanted - *impulse);
            }
            let Some(dropped) = blocker else { return };
            self.drop_row(dropped, rows, bodies);
        }
    }

    /// Removes the `k`th active row, and factors those after it again.
    fn drop_row(&mut self, k: usize, rows: &[Row], bodies: &[ImpulseBody]) {
        self.waiting.clear();
        self.waiting.extend_from_slice(&self.active[k + 1..]);
        self.keep_first(k);
        for (settled, row) in self.settled.iter_mut().zip(rows) {
            *settled = row.two_sided;
        }
        self.active.iter().for_each(|&(index, _)| self.settled[index] = true);
        for at in 0..self.waiting.len() {
            let (index, impulse) = self.waiting[at];
            self.take(index, impulse, rows, bodies);
        }
    }

    fn solve(&mut self, rows: &[Row], bodies: &[ImpulseBody]) {
        self.solution.clear();
        for (k, &(index, _)) in self.active.iter().enumerate() {
            let line = &self.factor[k * (k + 1) / 2..][..=k];
            let known: f64 = line.iter().zip(&self.solution).skip(self.zeros[k]).map(|(a, b)| a * b).sum();
            self.solution.push((rows[index].target - rows[index].speed(bodies) - known) / line[k]);
        }
        for k in (0..self.active.len()).rev() {
            let line = &self.factor[k * (k + 1) / 2..][..=k];
            let value = self.solution[k] / line[k];
            self.solution[k] = value;
            self.solution[..k]
                .iter_mut()
                .zip(line)
                .skip(self.zeros[k])
                .for_each(|(earlier, entry)| *earlier -= entry * value);
        }
    }
}
