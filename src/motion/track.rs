//! Balls on edges, in grooves and on smooth surfaces, and the choice of what a ball stays on.

use super::Launcher;
use super::glide::Forces;
use crate::body::{Foothold, Path, Phase, State, Support};
use crate::detect::Bend;
use crate::handover::{ELASTIC_WINDOW, is_lasting};
use crate::math::tolerance::{SEAM, SINK};
use crate::math::{Quat, Vec3};
use crate::respond::{Bank, Glide, Groove, weights};
use crate::scene::{RAIL_MARGIN, Rail, SAME_DIRECTION, SAME_SURFACE, Touch};
use arrayvec::ArrayVec;

/// No more of a ball's touches are weighed against each other.
const MOST_RAILS: usize = 12;
/// A slide in a groove ends within this share of a tick.
const LEAST_SLIDE: f64 = 1.0 / 64.0;
/// A ball that runs along a surface may close on it, or leave it, at this share of its speed.
const ALONG: f64 = 0.02;
/// A ball that closes on a surface at under this share of its speed may only seem to, by rounding.
const LEAST_GLANCE: f64 = 1e-9;

/// A load under this share of the ball's acceleration is rounding, as on an upright wall.
const LEAST_LOAD: f64 = 1e-9;

/// The vector square to the way between two rails that has these parts along their normals.
fn along(rails: [Rail; 2], parts: [f64; 2]) -> Vec3 {
    let normals = rails.map(|rail| rail.hold.normal);
    let [first, second] = weights(normals, parts);
    normals[0] * first + normals[1] * second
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
            let closing = along([a, b], [a, b].map(|rail| rail.hold.normal.dot(self.relative(&rail, path.velocity))));
            let state = self.shifted(index, path, [-along([a, b], [a.gap, b.gap]), -closing], a.hold.body);
            match self.groove(index, &state, forces, [a, b]) {
                Ok(glide) => {
                    path.centre = state.centre;
                    return Some((
                        self.kept_to(index, &rails, glide),
                        Support::on(&[a, b].map(Rail::footing), glide.phase),
                    ));
                }
                Err(side) => alone = rails[side],
            }
        }
        let state = self.shifted(index, path, [-alone.hold.normal * alone.gap, Vec3::ZERO], alone.hold.body);
        let glide = self.kept_to(index, &[alone], self.roll(index, &state, forces, &alone)?);
        path.centre = state.centre;
        Some((glide, Support::on(&[alone.footing()], glide.phase)))
    }

    #[inline]
    fn relative(&self, rail: &Rail, velocity: Vec3) -> Vec3 {
        velocity - self.bodies[rail.hold.body].path.velocity
    }

    /// The state with which `path` starts, once it has been put onto its rails by a `shift` and a `change` of velocity.
    fn shifted(&self, index: u32, path: &Path, [shift, change]: [Vec3; 2], ground: u32) -> State {
        let state = State { velocity: path.velocity + change, ..path.state_at(path.start) };
        self.lifted(index, state, shift, ground).unwrap_or(state)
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
        Groove { banks, radius: ball.radius, turnability, velocity, spin, acceleration, spin_rate, least }.glide()
    }

    /// Ends a glide before it strays from its rails.
    fn kept_to(&self, index: u32, rails: &[Rail], mut glide: Glide) -> Glide {
        let ball = &self.bodies[index];
        for rail in rails {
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

    /// The rail of a ball's touch, if that could carry it.
    #[inline]
    pub fn rail_at(&self, index: u32, state: &State, touch: &Touch) -> Option<Rail> {
        let (scene, side) = (self.scene(), touch.bodies.iter().position(|&body| body == index)?);
        let hold = scene.offered_hold(touch, side)?;
        if touch.flat && scene.smooth_mesh(&self.bodies[hold.body]).is_none() {
            Some(Rail::flat(hold, touch.gap))
        } else {
            scene.rail(&self.bodies[index], &hold, [state.centre, state.velocity])
        }
    }

    /// Starts a ball from `state` on the one or two of its `touches` that it stays on, or else in flight. If it `hops`, it
    /// leaves them even for far less than a tick: along a wall, many such hops are how friction lifts it.
    pub fn settle<'t>(&mut self, index: u32, state: State, touches: impl Iterator<Item = &'t Touch>, hops: bool) {
        let rails: ArrayVec<Rail, MOST_RAILS> =
            touches.filter_map(|touch| self.rail_at(index, &state, touch)).take(MOST_RAILS).collect();
        let pull = self.scene().drive(index, &state).acceleration;
        let Some(first) = self.surest(index, rails.iter(), [state.velocity, pull], hops) else {
            return self.launch(index, &state, None);
        };
        let mut support = Support::on(&[first.footing()], Phase::Sliding);
        let mut others = rails.iter().filter(|rail| rail.hold.normal.dot(first.hold.normal) < SAME_SURFACE).peekable();
        if others.peek().is_some() {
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
    fn with_others(&self, index: u32, state: &State, mut support: Support, rails: &[Rail]) -> Support {
        let drive = self.scene().drive(index, state);
        // What comes of a support, and the rail that its path presses into.
        let attempt = |support: Support| {
            let mut path = Path::steady(self.schedule.clock().time, state);
            let (_, support) = self.glide(index, &mut path, &drive, support)?;
            let is_new = |rail: &&Rail| support.holds().all(|hold| hold.normal.dot(rail.hold.normal) < SAME_SURFACE);
            let pressed = self.surest(index, rails.iter().filter(is_new), [path.velocity, path.acceleration], false);
            Some((support, pressed))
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

    /// The support that a held ball in `state` can go back to, if its `touches` are with one or two rails that it runs along
    /// and that its `acceleration` keeps it on. Also gives its state there.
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

    /// Turns a ball through a smooth crease, or onto a smooth hollow that it meets at a glance, if that is all that its
    /// `touches` close on, and says whether it did.
    pub fn round_crease(&mut self, index: u32, touches: &[Touch]) -> bool {
        let (scene, ball) = (self.scene(), &self.bodies[index]);
        let hold = |touch: &Touch| scene.offered_hold(touch, usize::from(touch.bodies[1] == index));
        let parting =
            |hold: &Foothold, velocity: Vec3| hold.normal.dot(velocity - self.bodies[hold.body].path.velocity);
        let before = ball.state_at(scene.clock.time);
        let holds = || touches.iter().filter_map(hold);
        let fastest = holds().min_by(|a, b| parting(a, before.velocity).total_cmp(&parting(b, before.velocity)));
        let Some((to, mesh)) = fastest.and_then(|to| Some((to, scene.smooth_mesh(&self.bodies[to.body])?))) else {
            return false;
        };
        let (frame, own) = (self.bodies[to.body].path.velocity, scene.support_touches(index));
        let velocity = before.velocity - frame;
        let leads = |from: &Foothold, to: &Foothold| {
            from.body == to.body
                && from.normal.dot(to.normal) < SAME_DIRECTION
                && from.normal.dot(velocity).abs() < (ALONG * velocity.length()).min(-0.5 * to.normal.dot(velocity))
                && mesh
                    .smoothing()
                    .spans(libm::atan2(from.normal.cross(to.normal).length(), from.normal.dot(to.normal)))
        };
        // A ball that hops along a hollow meets each face at about the angle between faces, where on the true curve its
        // hops would die away. So one that lands at less than that is taken to have run along the surface already.
        let glancing = || {
            let (ground, sine) = (&self.bodies[to.body], -to.normal.dot(velocity) / velocity.length());
            let place = [before.centre - to.normal * ball.radius, to.normal, velocity];
            let is_glancing = sine > LEAST_GLANCE
                && sine < mesh.smoothing().angle
                && sine < scene.turn_of_face(ground, mesh, place, RAIL_MARGIN * ball.size);
            is_glancing.then(|| Foothold { normal: to.normal.reject_from(velocity).normalize(), ..to })
        };
        let behind = own.iter().filter_map(hold).chain(holds()).find(|from| leads(from, &to));
        let Some(from) = behind.or_else(glancing) else { return false };
        let mut turned = Quat::from_rotation_arc(from.normal, to.normal) * velocity.reject_from_normalized(from.normal);
        // The floor beside a curved wall turns it too, and so does a groove's other bank, which may bend at the same place.
        let is_beside = |hold: &Foothold| !leads(hold, &to) && hold.normal.dot(to.normal) < SAME_SURFACE;
        let floor = own.iter().filter(|touch| hold(touch).is_some_and(|hold| is_beside(&hold)));
        let bank = floor.clone().find_map(hold);
        let next_bank = bank
            .filter(|bank| bank.body == to.body)
            .and_then(|bank| holds().filter(is_beside).find(|to| leads(&bank, to)));
        if let Some(bank) = next_bank.or(bank).filter(|bank| parting(bank, turned + frame) < 0.0) {
            turned = turned.project_onto(bank.normal.cross(to.normal));
        }
        let mut state = State { velocity: frame + turned.normalize_or_zero() * velocity.length(), ..before };
        if bank.is_none() {
            state = self.still_rolling(index, [&before, &state], [&from, &to]).unwrap_or(state);
        }
        if !state.velocity.is_finite() {
            return false;
        }
        let left = [behind, next_bank.and(bank)];
        let is_ahead = |touch: &&Touch| {
            hold(touch)
                .is_some_and(|hold| left.iter().flatten().all(|old| hold.normal.dot(old.normal) < SAME_DIRECTION))
        };
        let touches: ArrayVec<Touch, MOST_RAILS> =
            floor.chain(touches).filter(is_ahead).take(MOST_RAILS).copied().collect();
        self.settle(index, state, touches.iter(), true);
        true
    }

    /// On a smooth surface a ball that rolls keeps rolling, and friction does no work. This is its state just past
    /// a crease, if it rolled before that and friction is strong enough.
    fn still_rolling(&self, index: u32, [before, turned]: [&State; 2], [from, to]: [&Foothold; 2]) -> Option<State> {
        let ball = &self.bodies[index];
        let ((surface, skin), q) = (self.skin(ball, to), ball.turnability());
        let slip = |state: &State, hold: &Foothold| state.velocity - skin - state.spin.cross(hold.normal) * ball.radius;
        let (friction, pressure) = (slip(turned, to) / -(1.0 + q), turned.velocity.distance(before.velocity));
        let was_rolling = slip(before, from).length() <= ALONG * pressure;
        if q == 0.0 || !was_rolling || friction.length() > surface.friction * pressure {
            return None;
        }
        let energy = |velocity: Vec3, rim: Vec3| q * velocity.length_squared() + rim.length_squared();
        let (velocity, rim) = (turned.velocity - skin, turned.spin * ball.radius);
        let (new_velocity, new_rim) = (velocity + friction, rim - to.normal.cross(friction) * q);
        let scale = (energy(velocity, rim) / energy(new_velocity, new_rim)).sqrt();
        Some(State { velocity: skin + new_velocity * scale, spin: new_rim * (scale / ball.radius), ..*turned })
    }
}
