//! Turning a ball through the creases of a smooth surface.

use super::Launcher;
use super::settle::MOST_RAILS;
use super::track::{along, rolling};
use crate::body::{Foothold, State, Support};
use crate::math::tolerance::SINK;
use crate::math::{Quat, Vec3};
use crate::scene::{RAIL_MARGIN, Rail, SAME_DIRECTION, SAME_SURFACE, Touch};
use arrayvec::ArrayVec;

/// A ball that runs along a surface may close on it, or leave it, at this share of its speed.
const ALONG: f64 = 0.02;
/// A ball that closes on a surface at under this share of its speed may only seem to, by rounding.
pub(super) const LEAST_GLANCE: f64 = 1e-9;

/// At a crease, the cosine of the turn of a groove is at most this much less than that of its bank.
const SWERVE: f64 = 0.05;

impl Launcher<'_> {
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
        // The floor beside a curved wall turns it too, and so does a groove's other bank, which may bend at the same
        // place.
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
        state = match bank {
            Some(bank) => self.with_spin_carried(index, [&before, &state], frame, [to, bank]),
            None => self.still_rolling(index, [&before, &state], [&from, &to]).unwrap_or(state),
        };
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

    /// Starts the next path of a ball whose last was on the facets of a smooth mesh, and turns it if it has come to a
    /// crease. False, with no change, if the surface does not lead on from there.
    pub fn cross_facets(&mut self, index: u32, before: &State, support: &Support) -> bool {
        let (scene, ball) = (self.scene(), &self.bodies[index]);
        let (holds, mut rails) = (support.holds().collect::<ArrayVec<_, 2>>(), ArrayVec::<Rail, 2>::new());
        for (side, (hold, flat)) in support.footings().enumerate() {
            let rail =
                match scene.facets(ball, &hold, holds.get(1 - side), [before.centre, before.velocity, Vec3::ZERO]) {
                    Some(facets) => scene.facet_rail(&facets, &hold, true),
                    None if flat => Some(Rail::flat(hold, 0.0)),
                    None => scene.rail(ball, &hold, [before.centre, before.velocity]),
                };
            let Some(rail) = rail else { return false };
            rails.push(rail);
        }
        let turned =
            rails.iter().zip(&holds).position(|(rail, hold)| hold.is_on_facet() && rail.hold.normal != hold.normal);
        let Some(state) = turned.map_or(Some(*before), |side| self.turned(index, before, &holds, &rails, side)) else {
            return false;
        };
        let footings: ArrayVec<_, 2> = rails.iter().map(|rail| rail.footing()).collect();
        self.launch(index, &state, Some(Support::on(&footings, support.phase)));
        true
    }

    /// A ball's state once it has passed from some `holds` to some `rails`, by a crease of the one on this `side`.
    /// `None` if it would only rock in that crease.
    fn turned(&self, index: u32, before: &State, holds: &[Foothold], rails: &[Rail], side: usize) -> Option<State> {
        let (ball, from, to) = (&self.bodies[index], &holds[side], &rails[side].hold);
        let (frame, pull) = (self.bodies[to.body].path.velocity, self.bodies.steady_acceleration(ball));
        let velocity = before.velocity - frame;
        // With the ways across the crease before and after it.
        let (turned, shift, across) = if let &[a, b] = rails {
            let way = a.hold.normal.cross(b.hold.normal).try_normalize()?;
            let (old, new) = (velocity.try_normalize()?, way * way.dot(velocity).signum());
            // Two banks that all but meet do not say where the way leads.
            if old.dot(new) <= from.normal.dot(to.normal) - SWERVE {
                return None;
            }
            (new, -along([a, b], [a.gap, b.gap]), [old, new])
        } else {
            let (axis, cosine) = (from.normal.cross(to.normal), from.normal.dot(to.normal));
            let ahead = axis.try_normalize().unwrap_or(Vec3::ZERO).cross(from.normal);
            let ahead = ahead * ahead.dot(velocity).signum();
            let turn = |vector: Vec3| vector - (from.normal + to.normal) * (to.normal.dot(vector) / (1.0 + cosine));
            (turn(velocity.reject_from_normalized(from.normal)), to.normal * -rails[0].gap, [ahead, turn(ahead)])
        };
        let [onward, back] = [pull.dot(across[0]), -pull.dot(across[1])];
        if onward >= 0.0 && back >= 0.0 && velocity.dot(across[0]) < (onward + back) * self.schedule.clock().period() {
            return None;
        }
        // Near a corner, the next facet lies a little higher or lower.
        let speed = (velocity.length_squared() + 2.0 * pull.dot(shift)).max(0.0).sqrt();
        let state =
            State { centre: before.centre + shift, velocity: frame + turned.normalize_or_zero() * speed, ..*before };
        (shift.length() < SINK * ball.size).then(|| match rails {
            [a, b] => self.with_spin_carried(index, [before, &state], frame, [a.hold, b.hold]),
            _ => self.still_rolling(index, [before, &state], [from, to]).unwrap_or(state),
        })
    }

    /// The rate at which a ball's spin turns back between two `rails`, to undo what their creases do to it.
    pub(super) fn spin_given_back(&self, index: u32, state: &State, rails: [Rail; 2]) -> Vec3 {
        let loads = rails.map(|rail| rail.cradle.filter(|_| rail.hold.is_on_facet()).unwrap_or(0.0));
        if loads == [0.0; 2] || !self.carries_spin(index, rails.map(|rail| rail.hold)) {
            return Vec3::ZERO;
        }
        let velocity = self.relative(&rails[0], state.velocity);
        state.spin.cross(velocity.cross(along(rails, loads))) / velocity.length_squared().max(f64::MIN_POSITIVE)
    }

    /// Whether the creases between two holds turn a ball's spin with its way. If they left it alone, each would start a
    /// slip, and friction would take more energy than it does on the true curve.
    fn carries_spin(&self, index: u32, holds: [Foothold; 2]) -> bool {
        holds
            .iter()
            .any(|hold| self.bodies.materials.surface(self.bodies[index].material, hold.material).friction > 0.0)
    }

    fn with_spin_carried(&self, index: u32, [before, turned]: [&State; 2], frame: Vec3, holds: [Foothold; 2]) -> State {
        let [old, new] = [before, turned].map(|state| (state.velocity - frame).normalize_or_zero());
        if old.dot(new) <= 0.0 || !self.carries_spin(index, holds) {
            return *turned;
        }
        State { spin: Quat::from_rotation_arc(old, new) * turned.spin, ..*turned }
    }

    /// On a smooth surface a ball that rolls keeps rolling, and friction does no work. This is its state just past
    /// a crease, if it rolled before that and friction is strong enough.
    fn still_rolling(&self, index: u32, [before, turned]: [&State; 2], [from, to]: [&Foothold; 2]) -> Option<State> {
        let ball = &self.bodies[index];
        let ((surface, skin), q) = (self.skin(ball, to), ball.turnability());
        let slip =
            |state: &State, hold: &Foothold| rolling(ball, state, hold.normal, skin).velocity.distance(state.velocity);
        let pressure = turned.velocity.distance(before.velocity);
        if q == 0.0 || slip(before, from) > ALONG * pressure || slip(turned, to) > surface.friction * pressure {
            return None;
        }
        let energy =
            |state: &State| q * state.velocity.distance_squared(skin) + (state.spin * ball.radius).length_squared();
        let state = rolling(ball, turned, to.normal, skin);
        let scale = (energy(turned) / energy(&state)).sqrt();
        Some(State { velocity: skin + (state.velocity - skin) * scale, spin: state.spin * scale, ..state })
    }
}
