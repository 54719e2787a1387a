//! Real roots of a caller's polynomial, whose coefficients and interval may be of any size.

use super::roots;
use crate::error::{self, Error, Result};
use arrayvec::ArrayVec;

/// Each band of the search spans this many powers of two, and is scaled so that nothing in it overflows.
const BAND: i32 = 8;
/// Bands meet at this multiple of a power of two. It is no round number, since a double root there could show twice.
const BORDER: f64 = 0.730_326_918_471_204_3;
/// The powers of two between which a double can lie.
const EXPONENTS: (i32, i32) = (f64::MIN_EXP, f64::MAX_EXP);

/// The distinct roots of `c[0] + c[1]·t + …` in `from..=to`, rising. The bounds may be infinite.
pub fn real_roots(coefficients: &[f64], from: f64, to: f64) -> Result<ArrayVec<f64, 4>> {
    let mut c = [0.0; 5];
    error::count("the number of coefficients", coefficients.len(), c.len())?;
    for (term, &given) in c.iter_mut().zip(coefficients) {
        *term = error::bounded("a coefficient", given, f64::MAX)?;
    }
    if from.is_nan() || to.is_nan() || from > to {
        return Err(Error::invalid(format!("the interval from {from} to {to} is empty")));
    }
    let terms: ArrayVec<_, 5> = (0..).zip(c).filter(|term| term.1 != 0.0).map(|(k, c)| (k, libm::frexp(c).1)).collect();
    if terms.is_empty() {
        return Err(Error::invalid("the coefficients are all zero, so every number is a root"));
    }
    // At a root other than zero, two terms are within a small factor of each other.
    let balances = terms.iter().flat_map(|a| terms.iter().filter(|b| b.0 > a.0).map(|b| (a.1 - b.1) / (b.0 - a.0)));
    let lowest = balances.clone().min().map_or(0, |power| (power - BAND).max(EXPONENTS.0));
    let highest = balances.max().map_or(0, |power| (power + BAND).min(EXPONENTS.1));
    let mut found: ArrayVec<f64, 4> = ArrayVec::new();
    found.extend((c[0] == 0.0 && (from..=to).contains(&0.0)).then_some(0.0));
    for power in (lowest..highest).step_by(BAND as usize) {
        let largest = terms.iter().map(|&(k, exponent)| exponent + k * power).max().unwrap_or(0);
        let scaled = std::array::from_fn(|k| libm::ldexp(c[k], k as i32 * power - largest));
        let far = libm::ldexp(BORDER, BAND);
        for (low, high) in [(-far, -BORDER), (BORDER, far)] {
            let (low, high) = (low.max(libm::ldexp(from, -power)), high.min(libm::ldexp(to, -power)));
            let roots = if low <= high { roots::quartic(scaled, low, high) } else { continue };
            for root in roots.iter().map(|&root| libm::ldexp(root, power)) {
                if root.is_finite() && !found.contains(&root) && !found.is_full() {
                    found.push(root);
                }
            }
        }
    }
    found.sort_unstable_by(f64::total_cmp);
    Ok(found)
}
