//! A motor that is switched between ticks.

use crate::support::*;
use carom::solver::{Drive, JointKind, Motor};

/// A ball's velocity after a flipper of this `torque` and `length` is switched on at `moment`. The ball is then
/// `height` over it.
fn shot(planar: bool, [torque, length, height]: [f64; 3], moment: f64, tick_rate: f64) -> Vec3 {
    let def = WorldDef { gravity: -1.1 * Y, tick_rate, ..WorldDef::default() };
    let mut sim = Sim::new(if planar { FLAT } else { PLAIN }, Material::new(0.5, 0.3), def);
    let b = sim.add(cuboid(v(0.5 * length, 0.005, 0.02)).at(0.5 * length * X).mass(0.1));
    let drive = |speed, max_force| Drive {
        limit: Some([0.0, 0.9]),
        motor: Some(Motor { speed, max_force }),
        ..Drive::default()
    };
    let hinge =
        sim.join(JointDef { b, kind: JointKind::Hinge, axis: Z, drive: drive(-5.0, 2.0), ..JointDef::default() });
    let start = if height > 0.0 { height + 0.55 * moment * moment } else { 0.0 };
    let marble = sim.add(ball(0.0135).at(v(0.01, 0.0185 + start, 0.0)).rolling(0.3 * X).mass(0.08));
    sim.run_to(moment);
    sim.set_drive(hinge, &drive(45.0, torque)).unwrap();
    sim.run_to(moment + 0.1);
    sim.velocity(marble)
}

/// T6
#[test]
fn a_flipper_shoots_as_it_does_with_very_short_ticks() {
    for (planar, flipper) in each_of([
        (true, [3.0, 0.075, 0.0]),
        (false, [1.0, 0.1, 0.0]),
        (true, [10.0, 0.075, 0.005]),
        (false, [3.0, 0.08, 0.015]),
    ]) {
        for moment in each_of((0..6).map(|k| 0.08 + 0.007 * f64::from(k))) {
            let right = shot(planar, flipper, moment, 8000.0);
            at_least(right.length(), 1.0);
            within(shot(planar, flipper, moment, 60.0), right, 0.05 * right.length());
        }
    }
}
