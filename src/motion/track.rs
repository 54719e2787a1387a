//! The path of a ball on an edge, in a groove or on a smooth surface.

use super::Launcher;
use super::crease::LEAST_GLANCE;
use super::glide::Forces;
use crate::body::{Body, Foothold, Path, State, Support};
use crate::detect::Bend;
use crate::math::Vec3;
use crate::respond::{Bank, Glide, Groove, weights};
use crate::scene::{Rail, SAME_SURFACE};
use arrayvec::ArrayVec;

/// A slide in a groove or on an edge ends within this share of a tick.
const LEAST_SLIDE: f64 = 1.0 / 64.0;

/// In a crease that is not shallow, the speed across it is under this many times those along the normals.
const STEEP: f64 = 2.0;

/// The vector square to the way between two rails that has these parts along their normals.
pub(super) fn along(rails: [Rail; 2], parts: [f64; 2]) -> Vec3 {
    let normals = rails.map(|rail| rail.hold.normal);
    let [first, second] = weights(normals, parts);
    normals[0] * first + normals[1] * second
}

/// A ball's state once friction has ended its slip on a `skin` with this `normal`.
pub(super) fn rolling(ball: &Body, state: &State, normal: Vec3, skin: Vec3) -> State {
    let (slip, q) = (
        (state.velocity - skin).reject_from_normalized(normal) - state.spin.cross(normal) * ball.radius,
        ball.turnability(),
    );
    let friction = slip / -(1.0 + q);
    let twist = if q > 0.0 { normal.cross(friction) * (q / ball.radius) } else { Vec3::ZERO };
    State { velocity: state.velocity + friction, spin: state.spin - twist, ..*state }
}

impl Launcher<'_> {
    /// As [`Self::glide`], for a support whose rails must be looked for anew.
    #[inline(never)]
    pub(super) fn follow(
        &self,
        index: u32,
        path: &mut Path,
        forces: &Forces,
        support: Support,
    ) -> Option<(Glide, Support)> {
        let (scene, ball) = (self.scene(), &self.bodies[index]);
        let find = |hold: Foothold| {
            scene.can_support(&self.bodies[hold.body]).then(|| scene.rail(ball, &hold, [path.centre, path.velocity]))?
        };
        let rails: ArrayVec<Rail, 2> = support.holds().filter_map(find).collect();
        let mut alone = *rails.first()?;
        if let [a, b] = rails[..]
            && a.hold.normal.dot(b.hold.normal).abs() < SAME_SURFACE
            && ball.radius > 0.0
        {
            let speeds = [a, b].map(|rail| rail.hold.normal.dot(self.relative(&rail, path.velocity)));
            let across = along([a, b], speeds);
            let state = self.shifted(index, path, [-along([a, b], [a.gap, b.gap]), -across], a.hold.body);
            // A ball may leave a shallow crease's banks slowly, and yet cross it fast.
            let most =
                (STEEP * (speeds[0].abs() + speeds[1].abs())).max(forces.acceleration.length() * scene.clock.period());
            let glide = if across.length_squared() > most * most {
                Err(usize::from(speeds[1] < speeds[0]))
            } else {
                self.groove(index, &state, forces, [a, b])
            };
            match glide {
                Ok(glide) => {
                    path.centre = state.centre;
                    return Some((glide, Support::on(&[a, b].map(Rail::footing), glide.phase)));
                }
                // It cannot keep to a face that it is leaving, while it slides on another.
                Err(side) => {
                    let leaves = [a, b].iter().all(|rail| rail.bend == Bend::Flat)
                        && speeds[side] - speeds[1 - side] > LEAST_GLANCE * path.velocity.length();
                    alone = rails[side ^ usize::from(leaves)];
                }
            }
        }
        let state = self.shifted(index, path, [-alone.hold.normal * alone.gap, Vec3::ZERO], alone.hold.body);
        let state = if alone.bend == Bend::Flat && !alone.hold.is_on_facet() {
            state
        } else {
            self.gripped(index, state, forces.acceleration, &alone)
        };
        let glide = self.kept_to(index, state.centre, &[alone], self.roll(index, &state, forces, &alone)?);
        path.centre = state.centre;
        Some((glide, Support::on(&[alone.footing()], glide.phase)))
    }

    #[inline]
    pub(super) fn relative(&self, rail: &Rail, velocity: Vec3) -> Vec3 {
        velocity - self.bodies[rail.hold.body].path.velocity
    }

    /// The state with which `path` starts, once it has been put onto its rails by a `shift` and a `change` of velocity.
    fn shifted(&self, index: u32, path: &Path, [shift, change]: [Vec3; 2], ground: u32) -> State {
        let state = State { velocity: path.velocity + change, ..path.state_at(path.start) };
        self.lifted(index, state, shift, ground).unwrap_or(state)
    }

    /// A ball's state without the slight slip that each turn of a normal leaves, if friction would soon end that.
    fn gripped(&self, index: u32, state: State, pull: Vec3, rail: &Rail) -> State {
        let (ball, normal) = (&self.bodies[index], rail.hold.normal);
        let ((surface, skin), load) =
            (self.skin(ball, &rail.hold), rail.extra_load(self.relative(rail, state.velocity)) - normal.dot(pull));
        let most = surface.friction * load * LEAST_SLIDE * self.schedule.clock().period();
        Some(rolling(ball, &state, normal, skin))
            .filter(|rolling| rolling.velocity.distance(state.velocity) <= most)
            .unwrap_or(state)
    }

    fn groove(&self, index: u32, state: &State, forces: &Forces, rails: [Rail; 2]) -> Result<Glide, usize> {
        let ball = &self.bodies[index];
        let banks = rails.map(|rail| {
            let velocity = self.relative(&rail, state.velocity);
            let (surface, skin) = self.skin(ball, &rail.hold);
            let (fall, normal) = (rail.fall(velocity), rail.hold.normal);
            Bank { normal, surface, skin, fall, extra_load: rail.extra_load(velocity) + fall }
        });
        let (&State { velocity, spin, .. }, &Forces { acceleration, spin_rate }) = (state, forces);
        let (turnability, least) = (ball.turnability(), LEAST_SLIDE * self.schedule.clock().period());
        let back = self.spin_given_back(index, state, rails);
        let groove = Groove {
            banks,
            radius: ball.radius,
            turnability,
            velocity,
            spin,
            acceleration,
            spin_rate: spin_rate + back,
            least,
        };
        let mut glide = self.kept_to(index, state.centre, &rails, groove.glide()?);
        // At a steady rate it would lengthen the spin as well.
        let gain = 0.5 * glide.duration * back.dot(glide.spin_rate);
        if gain > 0.0 && gain < f64::INFINITY {
            glide.spin_rate -= spin * (gain / spin.length_squared());
        }
        Ok(glide)
    }

    /// Ends a glide before it strays from its rails.
    fn kept_to(&self, index: u32, centre: Vec3, rails: &[Rail], mut glide: Glide) -> Glide {
        let ball = &self.bodies[index];
        for (side, rail) in rails.iter().enumerate() {
            let (other, motion) =
                (rails.get(1 - side).map(|other| &other.hold), [centre, glide.velocity, glide.acceleration]);
            if let Some(facets) = self.scene().facets(ball, &rail.hold, other, motion) {
                glide.duration = facets.stay(glide.duration);
                continue;
            }
            let past = self.scene().touch_margin(ball, &self.bodies[rail.hold.body]);
            let motion = [self.relative(rail, glide.velocity), glide.acceleration];
            glide.duration = glide.duration.min(rail.stay(motion, [ball.size, past]));
        }
        for rail in rails.iter().filter(|rail| rail.cradle.is_some() && rail.bend != Bend::Flat) {
            // A smooth edge pulls the ball round itself. The pull turns with the normal, or it would do work.
            let velocity = self.relative(rail, glide.velocity);
            let pull = rail.fall(velocity) + rail.hold.normal.dot(self.bodies.steady_acceleration(ball));
            if pull > 0.0 && glide.duration < f64::INFINITY {
                glide.acceleration -= rail.swing(velocity) * (0.5 * pull * glide.duration);
            }
        }
        glide
    }
}
