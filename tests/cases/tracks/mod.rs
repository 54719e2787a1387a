//! Balls that touch only fixed things, and so never need the solver.

mod creases;
mod edges;
mod flippers;
mod grooves;
mod integration;
mod smooth;

use crate::support::*;

/// The mesh between two rows of points.
fn strip(rows: impl IntoIterator<Item = [Vec3; 2]>) -> Spec {
    let rows: Vec<_> = rows.into_iter().collect();
    let quads = rows.windows(2).flat_map(|pair| quad([pair[0][0], pair[0][1], pair[1][1], pair[1][0]]));
    soup(&quads.collect::<Vec<_>>())
}

/// An upright loop whose lowest facet is level, and centred under the origin at the distance that is returned too.
fn hoop(facets: u32, radius: f64) -> (Spec, f64) {
    let row = |i: u32| {
        let angle = TAU * (f64::from(i % facets) - 0.5) / f64::from(facets);
        [-0.3, 0.3].map(|z| radius * v(angle.sin(), -angle.cos(), z))
    };
    (strip((0..=facets).map(row)), radius * (PI / f64::from(facets)).cos())
}

/// The lower half of a sphere about the origin.
fn bowl(facets: u32, radius: f64) -> Spec {
    let corner = |ring: u32, i: u32| {
        let [up, round] = [ring, i % facets].map(|k| TAU * f64::from(k) / f64::from(facets));
        radius * v(up.sin() * round.cos(), -up.cos(), up.sin() * round.sin())
    };
    let cell = |ring, i| quad([corner(ring, i), corner(ring, i + 1), corner(ring + 1, i + 1), corner(ring + 1, i)]);
    soup(&(0..facets / 4).flat_map(|ring| (0..facets).flat_map(move |i| cell(ring, i))).collect::<Vec<_>>())
}

/// A marble that would circle in a round bowl, a radian up its side.
fn circling_marble(facets: u32, radius: f64, marble: f64) -> Spec {
    let (reach, (sin, cos)) = (radius * (PI / f64::from(facets)).cos().powi(2) - marble, 1_f64.sin_cos());
    let speed = (G * reach * sin * sin / cos).sqrt();
    ball(marble).at(reach * v(sin, -cos, 0.0)).moving(speed * Z).spinning(v(cos, sin, 0.0) * speed / marble)
}

#[track_caller]
fn never_ticked(sim: &Sim) {
    assert_eq!(sim.statistics().counters.ticks, 0);
}
