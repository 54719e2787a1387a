//! Real roots of polynomials up to the fourth degree, on an interval.
//!
//! Closed forms for the cubic and quartic lose their digits when the leading coefficient is small, which is the usual
//! case here. So a polynomial is split at its derivative's roots, and each monotonic piece is refined on its own.
//! Coefficients are in rising order: `c[0] + c[1]·t + …`.

use super::{greater, lesser};
use std::ops::Deref;

/// Enough for bisection alone to narrow any interval that occurs to one rounding.
const MAX_REFINEMENTS: usize = 128;

/// Up to four roots, in rising order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Roots {
    values: [f64; 4],
    count: usize,
}

impl Roots {
    #[inline]
    fn push(&mut self, root: f64) {
        if self.count < self.values.len() && self.last() != Some(&root) {
            self.values[self.count] = root;
            self.count += 1;
        }
    }
}

impl Deref for Roots {
    type Target = [f64];

    #[inline]
    fn deref(&self) -> &[f64] {
        &self.values[..self.count]
    }
}

#[inline]
pub fn evaluate<const N: usize>(c: &[f64; N], t: f64) -> f64 {
    c[..N - 1].iter().rev().fold(c[N - 1], |sum, c| sum * t + c)
}

/// The roots in `from..=to`, a double root once. A constant has none.
#[inline]
pub fn quadratic([c, b, a]: [f64; 3], from: f64, to: f64) -> Roots {
    let mut roots = Roots::default();
    let discriminant = b * b - 4.0 * a * c;
    if discriminant < 0.0 {
        return roots;
    }
    // Adding terms of one sign avoids cancellation; the other root follows from their product.
    let q = -0.5 * (b + discriminant.sqrt().copysign(b));
    let first = q / a;
    let second = if discriminant == 0.0 { first } else { c / q };
    for root in if first <= second { [first, second] } else { [second, first] } {
        if root.is_finite() && (from..=to).contains(&root) {
            roots.push(root);
        }
    }
    roots
}

/// The roots in the finite interval `from..=to`.
pub fn cubic(c: [f64; 4], from: f64, to: f64) -> Roots {
    let slope = [c[1], 2.0 * c[2], 3.0 * c[3]];
    between_turns(&c, &slope, &quadratic(slope, from, to), from, to)
}

/// The roots in the finite interval `from..=to`, a double root once.
pub fn quartic(c: [f64; 5], from: f64, to: f64) -> Roots {
    let slope = quartic_slope(&c);
    between_turns(&c, &slope, &cubic(slope, from, to), from, to)
}

#[inline]
fn quartic_slope(c: &[f64; 5]) -> [f64; 4] {
    [c[1], 2.0 * c[2], 3.0 * c[3], 4.0 * c[4]]
}

fn between_turns<const N: usize, const M: usize>(
    c: &[f64; N],
    slope: &[f64; M],
    turns: &[f64],
    from: f64,
    to: f64,
) -> Roots {
    let mut roots = Roots::default();
    if slope.iter().all(|&term| term == 0.0) {
        return roots;
    }
    // A value within its own rounding error is a root: that is how a double root shows.
    let sizes = c.map(f64::abs);
    let value = |t: f64| {
        let value = evaluate(c, t);
        if value.abs() <= 2.0 * f64::EPSILON * evaluate(&sizes, t.abs()) { 0.0 } else { value }
    };
    let (mut left, mut at_left) = (from, value(from));
    if at_left == 0.0 {
        roots.push(from);
    }
    for &right in turns.iter().chain([&to]) {
        let at_right = value(right);
        if at_right == 0.0 {
            roots.push(right);
        } else if at_left != 0.0 && (at_left < 0.0) != (at_right < 0.0) {
            roots.push(refine(c, slope, (left, at_left), (right, at_right)));
        }
        (left, at_left) = (right, at_right);
    }
    roots
}

/// Newton's method, kept inside a bracket whose ends have values of opposite sign.
fn refine<const N: usize, const M: usize>(
    c: &[f64; N],
    slope: &[f64; M],
    (mut left, at_left): (f64, f64),
    (mut right, at_right): (f64, f64),
) -> f64 {
    let mut t = left + (right - left) * (at_left / (at_left - at_right));
    for _ in 0..MAX_REFINEMENTS {
        let value = evaluate(c, t);
        if (value < 0.0) == (at_left < 0.0) {
            left = t;
        } else {
            right = t;
        }
        let step = value / evaluate(slope, t);
        if value == 0.0 || step.abs() <= 4.0 * f64::EPSILON * t.abs() {
            break;
        }
        t = if t - step > left && t - step < right { t - step } else { 0.5 * (left + right) };
        if t <= left || t >= right {
            break;
        }
    }
    t
}

/// The first time in `0..=horizon` at which `c` is at most zero while falling, among those that `accept` agrees to.
///
/// A fall counts only if it goes on to pass `-slack` and to lose `slack` in all. So neither a graze nor the rounding of
/// a pair that has just parted is an impact. `horizon` must be finite.
#[inline]
pub fn first_fall(c: &[f64; 5], horizon: f64, slack: f64, accept: impl Fn(f64) -> bool) -> Option<f64> {
    let slope = quartic_slope(c);
    let is_quadratic = c[4] == 0.0 && c[3] == 0.0;
    let turns = if is_quadratic {
        // Most pairs cannot close their gap even if each falling term acts alone.
        if greater(c[0], 0.0) + horizon * (lesser(c[1], 0.0) + horizon * lesser(c[2], 0.0)) >= -slack {
            return None;
        }
        linear(c[1], 2.0 * c[2], horizon)
    } else {
        // The polynomial stays within the range of its control points, and turns no more often than they do.
        let steps = control_steps(c, horizon);
        let [first, second, third, fourth] = steps;
        let lowest = first + lesser(0.0, second + lesser(0.0, third + lesser(0.0, fourth)));
        if c[0] + lesser(0.0, lowest) >= -slack || steps.iter().all(|&step| step >= 0.0) {
            return None;
        }
        if steps.iter().all(|&step| step < 0.0) { Roots::default() } else { cubic(slope, 0.0, horizon) }
    };
    let (mut left, mut at_left) = (0.0, c[0]);
    for &right in turns.iter().chain([&horizon]) {
        let at_right = evaluate(c, right);
        if at_right < lesser(at_left, 0.0) - slack {
            let time = if at_left <= 0.0 {
                left
            } else if is_quadratic {
                falling_root(c[0], c[1], c[2]).clamp(left, right)
            } else {
                refine(c, &slope, (left, at_left), (right, at_right))
            };
            if accept(time) {
                return Some(time);
            }
        }
        (left, at_left) = (right, at_right);
    }
    None
}

/// From each control point of `c` on `0..=to`, as a Bézier curve, to the next.
#[inline]
fn control_steps(c: &[f64; 5], to: f64) -> [f64; 4] {
    let squared = to * to;
    let [a, b, c, d] =
        [0.25 * c[1] * to, (1.0 / 6.0) * c[2] * squared, 0.25 * c[3] * squared * to, c[4] * squared * squared];
    [a, a + b, a + 2.0 * b + c, a + 3.0 * (b + c) + d]
}

/// The root of `c + b·t`, if it lies inside `0..to`.
#[inline]
fn linear(c: f64, b: f64, to: f64) -> Roots {
    let root = -c / b;
    Roots { values: [root; 4], count: usize::from(root > 0.0 && root < to) }
}

/// The root of `c + b·t + a·t²` at which it falls, given that there is one.
#[inline]
fn falling_root(c: f64, b: f64, a: f64) -> f64 {
    let spread = greater(b * b - 4.0 * a * c, 0.0).sqrt();
    if b < 0.0 { 2.0 * c / (spread - b) } else { (b + spread) / (-2.0 * a) }
}
