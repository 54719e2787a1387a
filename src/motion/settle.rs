//! The choice of what a ball stays on.

use super::Launcher;
use super::crease::LEAST_GLANCE;
use super::track::along;
use crate::body::{Path, Phase, State, Support};
use crate::detect::Bend;
use crate::handover::{ELASTIC_WINDOW, is_lasting};
use crate::math::Vec3;
use crate::math::tolerance::{SEAM, SINK};
use crate::scene::{Rail, SAME_SURFACE, Touch};
use arrayvec::ArrayVec;

/// No more of a ball's touches are weighed against each other.
pub(super) const MOST_RAILS: usize = 12;
/// A load under this share of the ball's acceleration is rounding, as on an upright wall.
const LEAST_LOAD: f64 = 1e-9;

impl Launcher<'_> {
    /// The rail of a ball's touch, if that could carry it.
    #[inline]
    fn rail_at(&self, index: u32, state: &State, touch: &Touch) -> Option<Rail> {
        let (scene, side) = (self.scene(), touch.bodies.iter().position(|&body| body == index)?);
        let hold = scene.offered_hold(touch, side)?;
        if touch.flat && scene.smooth_mesh(&self.bodies[hold.body]).is_none() {
            Some(Rail::flat(hold, touch.gap))
        } else {
            scene.rail(&self.bodies[index], &hold, [state.centre, state.velocity])
        }
    }

    /// Starts a ball from `state` on the one or two of its `touches` that it stays on, or else in flight. If it `hops`,
    /// it leaves them even for far less than a tick: along a wall, many such hops are how friction lifts it.
    pub fn settle<'t>(&mut self, index: u32, state: State, touches: impl Iterator<Item = &'t Touch>, hops: bool) {
        let mut rails = ArrayVec::<Rail, MOST_RAILS>::new();
        for touch in touches {
            if !rails.is_full()
                && let Some(rail) = self.rail_at(index, &state, touch)
            {
                rails.push(rail);
            }
        }
        let pull = self.scene().drive(index, &state).acceleration;
        let Some(first) = self.surest(index, rails.iter(), [state.velocity, pull], hops) else {
            return self.launch(index, &state, None);
        };
        let mut support = Support::on(&[first.footing()], Phase::Sliding);
        // A ball that has bounced off a wall may be brought back by its spin, but not at once.
        let may_press = |rail: &Rail| {
            let (normal, velocity) = (rail.hold.normal, self.relative(rail, state.velocity));
            normal.dot(first.hold.normal) < SAME_SURFACE
                && is_lasting(normal.dot(velocity), f64::INFINITY, false, self.schedule.clock().period())
        };
        if rails.iter().any(may_press) {
            support = self.with_others(index, &state, support, &rails);
        }
        if support.is_one_face() && support.main() == first.hold && first.cradle.is_none() {
            self.seat(index, state, support, first.gap);
        } else {
            self.launch(index, &state, Some(support));
        }
    }

    /// Of some rails, the one that a ball with this velocity and acceleration most surely stays on.
    fn surest<'r>(
        &self,
        index: u32,
        rails: impl Iterator<Item = &'r Rail>,
        [velocity, acceleration]: [Vec3; 2],
        hops: bool,
    ) -> Option<&'r Rail> {
        let (mut best, mut best_speed, period) = (None, f64::INFINITY, self.schedule.clock().period());
        for rail in rails {
            let (velocity, normal) = (self.relative(rail, velocity), rail.hold.normal);
            let (speed, load) = (normal.dot(velocity), rail.extra_load(velocity) - normal.dot(acceleration));
            let is_elastic = || self.skin(&self.bodies[index], &rail.hold).0.restitution == 1.0;
            let stays = is_lasting(speed, load, true, period)
                || (!hops && is_lasting(speed, load, false, period) && !is_elastic());
            if stays
                && load > LEAST_LOAD * acceleration.abs().max_element()
                && speed - load * ELASTIC_WINDOW < best_speed
            {
                (best, best_speed) = (Some(rail), speed - load * ELASTIC_WINDOW);
            }
        }
        best
    }

    /// Adds to a `support` the rails that the ball's path on it would press into, and drops those that it then leaves.
    #[inline(never)]
    fn with_others(&self, index: u32, state: &State, mut support: Support, rails: &[Rail]) -> Support {
        let drive = self.scene().drive(index, state);
        // What comes of a support, and the rail that its path presses into.
        let attempt = |support: Support| {
            let mut path = Path::steady(self.schedule.clock().time, state);
            let (_, support) = self.glide(index, &mut path, &drive, support)?;
            let is_new = |rail: &&Rail| support.holds().all(|hold| hold.normal.dot(rail.hold.normal) < SAME_SURFACE);
            let pressed = self.surest(index, rails.iter().filter(is_new), [path.velocity, path.acceleration], false);
            let closes = |rail: &Rail, velocity: Vec3| {
                rail.hold.normal.dot(self.relative(rail, velocity)) < -LEAST_GLANCE * velocity.length()
            };
            let is_turned_into = |rail: &&Rail| closes(rail, path.velocity) && !closes(rail, state.velocity);
            Some((support, pressed.or_else(|| rails.iter().filter(is_new).find(is_turned_into))))
        };
        let mut pressed = attempt(support).and_then(|(_, pressed)| pressed);
        for _ in 0..rails.len() {
            let Some(rail) = pressed else { break };
            let pairs = support.footings().map(|old| Support::on(&[old, rail.footing()], support.phase));
            let Some(best) = pairs.filter_map(attempt).min_by_key(|(_, pressed)| pressed.is_some()) else { break };
            (support, pressed) = best;
        }
        support
    }

    /// The support that a held ball in `state` can go back to, if its `touches` are with one or two rails that it runs
    /// along and that its `acceleration` keeps it on. Also gives its state there.
    pub fn regain_track(
        &self,
        index: u32,
        state: &State,
        acceleration: Vec3,
        touches: &[Touch],
    ) -> Option<(Support, State)> {
        let (scene, mut rails) = (self.scene(), ArrayVec::<Rail, 2>::new());
        for touch in touches {
            let rail = Rail::flat(scene.offered_hold(touch, 0)?, touch.gap);
            let slow = 0.5 * rail.hold.normal.dot(acceleration).abs() * scene.clock.period();
            if rail.hold.normal.dot(self.relative(&rail, state.velocity)).abs() >= slow {
                return None;
            }
            if rails.iter().all(|known| known.hold.normal.dot(rail.hold.normal) < SAME_SURFACE) {
                rails
                    .try_push(if touch.flat {
                        rail
                    } else {
                        Rail { bend: Bend::Point { radius: f64::INFINITY }, ..rail }
                    })
                    .ok()?;
            }
        }
        let shift = match rails[..] {
            [a, b] if a.hold.normal.dot(b.hold.normal) > -SAME_SURFACE => -along([a, b], [a.gap, b.gap]),
            [rail] => -rail.hold.normal * rail.gap,
            _ => return None,
        };
        let size = self.bodies[index].size;
        let moved = State {
            centre: state.centre + if shift.length() < 0.5 * SEAM * size { Vec3::ZERO } else { shift },
            ..*state
        };
        let state = self.lifted(index, *state, shift, rails[0].hold.body).unwrap_or(moved);
        let footings: ArrayVec<_, 2> = rails.iter().map(|rail| rail.footing()).collect();
        let mut path = Path::steady(scene.clock.time, &state);
        let (_, support) =
            self.glide(index, &mut path, &scene.drive(index, &state), Support::on(&footings, Phase::Sliding))?;
        (shift.length() < SINK * size && support.holds().count() == rails.len()).then_some((support, state))
    }
}
