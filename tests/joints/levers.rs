//! Joints whose levers are far longer than their bodies.

use crate::rig::*;

const RATIOS: [f64; 3] = [10.0, 100.0, 1000.0];

/// Balls of 1 kg and their joints.
struct Linkage {
    rig: Rig,
    radius: f64,
    balls: Vec<BodyId>,
    joints: Vec<JointId>,
}

impl Linkage {
    fn new(gravity: f64, radius: f64, places: impl IntoIterator<Item = Vec3>) -> Self {
        let mut rig = Rig::new(gravity);
        let balls = places.into_iter().map(|place| rig.ball(radius, 1.0, place)).collect();
        Self { rig, radius, balls, joints: Vec::new() }
    }

    fn join(&mut self, def: JointDef) {
        self.joints.push(self.rig.join(def));
    }

    fn energy(&self) -> f64 {
        let of = |&ball| {
            let state = self.rig.world.state(ball).unwrap();
            let turning = 0.4 * self.radius * self.radius * state.angular_velocity.length_squared();
            0.5 * (state.velocity.length_squared() + turning) - self.rig.world.def().gravity.dot(state.position)
        };
        self.balls.iter().map(of).sum()
    }

    /// The least and the greatest gain of energy, in J, and the widest gap, in m.
    fn play(&mut self, seconds: f64) -> [f64; 3] {
        let (first, mut found) = (self.energy(), [0.0_f64; 3]);
        for _ in 0..(seconds / TICK) as usize {
            self.rig.run(TICK);
            let gaps = self.joints.iter().map(|&joint| self.rig.joint(joint)).map(|state| match state.kind {
                JointKind::Slider | JointKind::Distance => 0.0,
                _ => state.point_a.distance(state.point_b),
            });
            let gain = self.energy() - first;
            found = [found[0].min(gain), found[1].max(gain), gaps.fold(found[2], f64::max)];
        }
        found
    }
}

/// A ball 1 m from its pivot, level with it.
fn pendulum(ratio: f64) -> Linkage {
    let mut linkage = Linkage::new(G, 1.0 / ratio, [Vec3::X]);
    linkage.join(JointDef { b: linkage.balls[0], ..JointDef::default() });
    linkage
}

#[test]
fn wide_swing_of_a_small_ball_keeps_its_energy_however_it_spins() {
    for (ratio, spin) in RATIOS.into_iter().flat_map(|ratio| [0.0, 30.0, 300.0].map(|spin| (ratio, spin))) {
        let mut linkage = pendulum(ratio);
        linkage.rig.world.set_angular_velocity(linkage.balls[0], Vec3::X * spin).unwrap();
        let [least, most, gap] = linkage.play(5.0);
        assert!(
            least > -0.01 * G && most < 0.01 * G && gap < 2e-4,
            "{ratio} radii, {spin} rad/s: {least} {most} {gap}"
        );
    }
}

#[test]
fn small_ball_that_is_struck_hard_whirls_at_that_speed() {
    for (ratio, speed) in RATIOS.into_iter().flat_map(|ratio| [30.0, 100.0].map(|speed| (ratio, speed))) {
        let mut linkage = pendulum(ratio);
        linkage.rig.world.set_velocity(linkage.balls[0], Vec3::new(0.0, 0.6, 0.8) * speed).unwrap();
        let ([least, most, gap], energy) = (linkage.play(1.0), 0.5 * speed * speed);
        assert!(
            least > -0.05 * energy && most < 0.01 * energy && gap < 0.002,
            "{ratio} radii, {speed} m/s: {least} {most} {gap}"
        );
    }
}

#[test]
fn distant_balls_on_any_joint_keep_their_momentum_and_gain_no_energy() {
    let kinds = [JointKind::Pivot, JointKind::Hinge, JointKind::Slider, JointKind::Distance, JointKind::Weld];
    for (kind, ratio) in kinds.into_iter().flat_map(|kind| RATIOS.map(|ratio| (kind, ratio))) {
        let lever = 0.25 * ratio;
        let mut linkage = Linkage::new(0.0, 0.25, [Vec3::NEG_X * lever, Vec3::X * lever]);
        let (a, b, point) = (linkage.balls[0], linkage.balls[1], Vec3::new(0.1, 0.3, 0.0) * lever);
        linkage.join(JointDef { a, b, kind, point, point_b: point + Vec3::X, axis: Vec3::Z, ..JointDef::default() });
        let velocity = Vec3::new(8.0, 5.0, 3.0) * lever.sqrt();
        linkage.rig.world.set_velocity(b, velocity).unwrap();
        linkage.rig.world.set_angular_velocity(a, Vec3::new(20.0, -9.0, 14.0)).unwrap();
        let (energy, [_, most, gap]) = (linkage.energy(), linkage.play(3.0));
        assert!(most < 0.01 * energy && gap < 0.01 * lever, "{kind:?}, {ratio} radii: {most} of {energy} J, {gap} m");
        let momentum: Vec3 = [a, b].iter().map(|&ball| linkage.rig.world.state(ball).unwrap().velocity).sum();
        near(momentum.distance(velocity) / velocity.length(), 0.0, 1e-3);
    }
}

#[test]
fn falling_chain_of_small_balls_holds_together_and_gains_no_energy() {
    for (kind, ratio) in [JointKind::Pivot, JointKind::Hinge].into_iter().flat_map(|kind| RATIOS.map(|r| (kind, r))) {
        let mut linkage = Linkage::new(G, 0.5 / ratio, (0..5).map(|k| Vec3::X * (0.5 + f64::from(k))));
        for k in 0..5 {
            let (a, b) = (if k == 0 { BodyId::NONE } else { linkage.balls[k - 1] }, linkage.balls[k]);
            linkage.join(JointDef { a, b, kind, point: Vec3::X * k as f64, axis: Vec3::Z, ..JointDef::default() });
        }
        // What it would lose by hanging straight down.
        let (energy, [_, most, gap]) = (12.5 * G, linkage.play(4.0));
        assert!(most < 0.01 * energy && gap < 0.06, "{kind:?}, {ratio} radii: {most} J, {gap} m");
    }
}

#[test]
fn row_of_balls_that_is_struck_again_and_again_gains_only_what_it_is_given() {
    for ratio in [4.0, 20.0, 80.0] {
        let lever = 0.25 * ratio;
        let mut linkage = Linkage::new(0.0, 0.25, (0..3).map(|k| Vec3::X * (2.0 * lever * f64::from(k))));
        for k in 1..3 {
            let (a, b, point) = (linkage.balls[k - 1], linkage.balls[k], Vec3::X * (lever * (2 * k - 1) as f64));
            linkage.join(JointDef { a, b, point, ..JointDef::default() });
        }
        for (k, speed) in [3.0, 10.0, 30.0, 100.0, 300.0].into_iter().enumerate() {
            let (ball, phase) = (linkage.balls[k % 3], k as f64);
            let impulse = Vec3::new(libm::cos(phase), libm::sin(phase), 0.3) * speed;
            linkage.rig.world.apply_impulse(ball, impulse, None).unwrap();
            let (energy, [_, most, gap]) = (linkage.energy(), linkage.play(0.5));
            assert!(most < 0.01 * energy && gap < 0.1 * lever, "{ratio} radii, {speed} m/s: {most} J, {gap} m");
        }
    }
}
