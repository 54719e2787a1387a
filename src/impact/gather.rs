//! Collecting the bodies, contacts and joints that one impact involves.

use super::Instant;
use crate::body::{Body, Mode, Relation, moving_size, smaller_size};
use crate::broad::Broad;
use crate::handover::{Facts, bounces, least_hit};
use crate::math::Vec3;
use crate::math::tolerance::{DEEPEST, FLUSH, SEAM, SINK};
use crate::motion::Launcher;
use crate::respond::{ImpactContact, ImpulseBody, Row};
use crate::scene::{Scene, Touch};

use crate::solver::Solver;
/// Most bodies and contacts that are answered together. The impact reaches further ones as impacts of their own.
const MAX_MEMBERS: usize = 48;
const MAX_TOUCHES: usize = 128;
/// A blow spreads from a held body only while there are fewer contacts than this. The solver's next step does the rest.
const HELD_TOUCHES: usize = 24;
/// Most bodies that are added for their joints. Those further along a chain feel the impact in that step too.
const MAX_JOINED: usize = 16;
/// A normal whose part along a support's is smaller than this does not press a ball into that support.
const LEVEL: f64 = 1e-6;
/// A held body's place is known to about this share of its size.
const HELD_MARGIN: f64 = 1e-3;
/// A contact bears a blow as a constraint if it carries this share of a body's weight.
const BEARING: f64 = 0.05;
/// Two normals are opposite if their cosine is under this: within 11°.
const OPPOSITE: f64 = -0.98;
/// Two bodies are at rest against each other if their speeds differ by under this share of the blow's.
const AT_REST: f64 = 1e-6;

impl Instant {
    /// Starts with the touches of the pair that is due. Returns false if it is on the open side of a one-way body.
    #[inline]
    pub fn begin(&mut self, scene: Scene, a: u32, b: u32) -> bool {
        let (first, second) = (&scene.bodies[a], &scene.bodies[b]);
        let margin = if first.ball && second.ball {
            f64::INFINITY
        } else if first.is_solved() && second.is_solved() {
            scene.touch_margin(first, second).max(HELD_MARGIN * moving_size(first, second))
        } else {
            scene.touch_margin(first, second)
        };
        self.members.clear();
        self.members.extend([a, b]);
        self.touches.list.clear();
        scene.add_touches(a, b, margin, &mut self.touches);
        if (first.extras == 0 && second.extras == 0) || self.touches.list.is_empty() {
            return true;
        }
        self.touches.list.retain(|touch| scene.is_stopped_by(touch));
        !self.touches.list.is_empty()
    }

    /// The next face of a ball's own surface, a hair steeper, is no impact, and nor is a smooth crease. Moves the ball
    /// onto such a face, if that is all that it has met, and then returns it, with the time at which its last path
    /// began.
    #[inline]
    pub fn cross_crease(&mut self, launcher: &mut Launcher) -> Option<(u32, f64)> {
        let (scene, touches) = (launcher.scene(), &mut self.touches.list);
        let (first, second) = (&scene.bodies[self.members[0]], &scene.bodies[self.members[1]]);
        if first.ball == second.ball {
            return None;
        }
        let (ball, other) = if first.ball { (self.members[0], second) } else { (self.members[1], first) };
        let crossed = Some((ball, scene.bodies[ball].path.start));
        if scene.smooth_mesh(other).is_some()
            && !scene.bodies[ball].is_solved()
            && !scene.bodies.reacts(other)
            && launcher.round_crease(ball, touches)
        {
            return crossed;
        }
        let scene = launcher.scene();
        scene.bodies[ball].support()?;
        let is_own = |touch: &Touch| scene.own_support_side(touch).is_some();
        if touches.iter().all(is_own) {
            return crossed.filter(|_| launcher.cross_crease(touches));
        }
        touches.retain(|touch| !is_own(touch));
        None
    }

    /// The pair's solid, if it has only met the edge of a fixed body that lies flush with the one that it skims.
    /// Likewise if it has come into a one-sided surface from behind.
    #[inline]
    pub fn solid_on_seam(&mut self, scene: Scene, broad: &mut Broad, found: &mut Vec<u32>) -> Option<u32> {
        let side = usize::from(!scene.bodies[self.members[0]].is_dynamic());
        let [solid, fixed] = [self.members[side], self.members[1 - side]];
        let (body, other) = (&scene.bodies[solid], &scene.bodies[fixed]);
        if other.size == f64::INFINITY && scene.bodies.shape_of(other).is_one_sided() {
            let is_blow = self.touches.list.iter().any(|touch| scene.parting_speed(touch) < 0.0);
            if !is_blow || self.touches.list.iter().any(|touch| touch.gap < -DEEPEST * body.size) {
                return Some(solid);
            }
        }
        if !scene.has_seams(body, other) {
            return None;
        }
        broad.find_near(scene, solid, fixed, FLUSH * body.size, found);
        scene.is_on_seam(solid, fixed, found.iter().copied(), &mut self.touches).then_some(solid)
    }

    /// The speed at which a pair of the solver's meets, if it is too dull to part again.
    #[inline]
    pub fn dull_speed(&self, scene: Scene) -> Option<f64> {
        let [first, second] = [0, 1].map(|at| &scene.bodies[self.members[at]]);
        if !first.is_solved() || !second.is_solved() {
            return None;
        }
        let speed = self.touches.list.iter().map(|touch| scene.true_approach(touch)).reduce(f64::max)?;
        let facts = Facts { speed, pressing: scene.bodies.gravity().length(), ..scene.facts_ahead(first, second) };
        (speed > least_hit(facts.size, facts.pressing, facts.period) && !facts.reacts && !bounces(&facts))
            .then_some(speed)
    }

    /// Adds whatever touches the members, and whatever touches those. It does not spread through a pile.
    #[inline]
    pub fn gather(&mut self, scene: Scene, broad: &mut Broad, solver: &Solver, found: &mut Vec<u32>) {
        let mut at = 0;
        while let Some(&member) = self.members.get(at) {
            at += 1;
            let body = &scene.bodies[member];
            // The first two members are the impact's own pair, whose touches are known.
            let known = if at <= 2 { self.members[2 - at] } else { Body::NONE };
            if !body.is_dynamic() || (body.is_held() && (body.is_in_pile() || self.touches.list.len() >= HELD_TOUCHES))
            {
                continue;
            } else if body.is_held() {
                found.clear();
                found.extend(solver.pairs_of(member).filter(|(_, pair)| pair.solved).map(|(other, _)| other));
                found.retain(|&other| other != known && scene.bodies[other].is_solved());
                found.sort_unstable();
            } else {
                broad.find_near(scene, member, known, 0.0, found);
            }
            let is_ground = |other: u32| body.support().is_some_and(|support| support.is_on(other));
            for &other in found.iter().filter(|&&other| !is_ground(other) || scene.bodies[other].radius < f64::INFINITY)
            {
                let (before, neighbours) = (self.touches.list.len(), found.iter().copied().chain([known]));
                self.add_neighbour(scene, solver, at, other);
                if self.touches.list.len() > before && scene.is_on_seam(member, other, neighbours, &mut self.touches) {
                    self.touches.list.truncate(before);
                }
            }
            if body.ball && self.touches.list.len() > 1 {
                scene.drop_hidden_touches(member, &mut self.touches.list);
            }
        }
        self.touches.list.truncate(MAX_TOUCHES);
        self.add_pressed_supports(scene);
    }

    /// Whether two fixed bodies close on the members from opposite sides. The exact answer to that has no bound.
    #[inline]
    pub fn is_squeeze(&self, scene: Scene) -> bool {
        // Each with the way in which it pushes, and how fast it moves that way.
        let jaws = self.touches.list.iter().filter_map(|touch| {
            let side = touch.bodies.iter().position(|&body| !scene.bodies[body].is_dynamic())?;
            let (jaw, way) = (touch.bodies[side], if side == 0 { touch.normal } else { -touch.normal });
            Some((jaw, way, scene.outline_velocity(jaw, touch.point)))
        });
        jaws.clone().any(|(jaw, way, velocity)| {
            velocity != Vec3::ZERO
                && jaws
                    .clone()
                    .any(|other| other.0 != jaw && way.dot(other.1) < OPPOSITE && way.dot(velocity - other.2) > 0.0)
        })
    }

    /// Adds the touches of `other` with the last of the `done` members, and makes it a member if there are any.
    fn add_neighbour(&mut self, scene: Scene, solver: &Solver, done: usize, other: u32) {
        let (member, before) = (self.members[done - 1], self.touches.list.len());
        let (body, neighbour) = (&scene.bodies[member], &scene.bodies[other]);
        let place = self.members.iter().position(|&known| known == other);
        let is_known = |touch: &Touch| touch.bodies == [other, member];
        if (place.is_some_and(|place| place < done) && self.touches.list.iter().any(is_known))
            || self.members.len() >= MAX_MEMBERS
            || before >= MAX_TOUCHES
            || matches!(neighbour.mode, Mode::Asleep { .. })
            || scene.bodies.relation(member, other) != Relation::Solid
        {
            return;
        }
        let margin = if body.is_held() {
            moving_size(body, neighbour) * if is_bearing(scene, solver, member, other) { SINK } else { HELD_MARGIN }
        } else if self.lie_together(scene, body, neighbour) {
            SEAM * smaller_size(body, neighbour)
        } else {
            0.0
        };
        scene.add_touches(member, other, margin.max(scene.touch_margin(body, neighbour)), &mut self.touches);
        // Those on the open side of a one-way body, or with a ball's own support, are none.
        let mut at = 0;
        self.touches.list.retain(|touch| {
            at += 1;
            at <= before || (scene.is_stopped_by(touch) && scene.own_support_side(touch).is_none())
        });
        if place.is_none() && self.touches.list.len() > before {
            self.members.push(other);
        }
    }

    /// Whether two bodies are at rest against each other. Such neighbours share a blow across a gap of rounding.
    fn lie_together(&self, scene: Scene, body: &Body, neighbour: &Body) -> bool {
        let blow = scene.approach(&scene.bodies[self.members[0]], &scene.bodies[self.members[1]]).velocity.length();
        let rim = |body: &Body| if body.turns() { body.path.spin.length() * body.radius } else { 0.0 };
        scene.approach(body, neighbour).velocity.length() + rim(body) + rim(neighbour) <= AT_REST * blow
    }

    /// Adds the support of each ball that is struck towards it or away from it. A level hit leaves it out.
    #[inline]
    fn add_pressed_supports(&mut self, scene: Scene) {
        for at in 0..self.members.len() {
            let ball = self.members[at];
            let Some(support) = scene.bodies[ball].support() else { continue };
            let presses =
                |touch: &Touch| touch.bodies.contains(&ball) && touch.normal.dot(support.normal).abs() > LEVEL;
            if !support.is_one_face() || self.touches.list.iter().any(presses) {
                for touch in scene.support_touches(ball) {
                    self.touches.list.push(touch);
                    place_of(&mut self.members, touch.bodies[0]);
                }
            }
        }
    }

    /// Fills the group from the members and touches, and adds the members' joints.
    #[inline]
    pub(super) fn fill_group(&mut self, scene: Scene, solver: &Solver) {
        let Self { members, touches, group, .. } = self;
        group.clear();
        group.bodies.extend(members.iter().map(|&member| impulse_body(scene, member)));
        for touch in &touches.list {
            let [first, second] = touch.bodies.map(|body| &scene.bodies[body]);
            let mut contact = ImpactContact::new(scene.arms(touch), scene.impact_surface(touch));
            if first.extras != 0 || second.extras != 0 {
                contact.belt = scene.belt(second, touch.normal) - scene.belt(first, touch.normal);
            }
            if first.is_solved() && second.is_solved() && is_bearing(scene, solver, touch.bodies[0], touch.bodies[1]) {
                let pressing = scene.bodies.gravity().length();
                contact.lasting =
                    scene.true_approach(touch) <= least_hit(moving_size(first, second), pressing, scene.clock.period());
            } else if touches.list.len() > 1 && scene.holds_up(touch) {
                contact.lasting = true;
            }
            group.add_contact(touch.bodies.map(|body| place_of(members, body)), touch.normal, contact);
        }
        let most = members.len() + MAX_JOINED;
        let mut at = 0;
        while let Some(&member) = members.get(at) {
            at += 1;
            if scene.bodies.get(member).is_none_or(|body| body.joints == 0 || !body.is_held()) {
                continue;
            }
            for (joint, other) in solver.joints().around(member) {
                let (place, far) = (members.iter().position(|&known| known == other), scene.bodies.get(other));
                let is_done = place.is_some_and(|place| place < at && far.is_some_and(Body::is_held));
                let is_out = far.is_some_and(|far| !far.enabled || !far.is_solved());
                if is_done || is_out || (place.is_none() && members.len() >= most) {
                    continue;
                }
                if place.is_none() {
                    members.push(other);
                    group.bodies.push(impulse_body(scene, other));
                }
                let bodies = solver.joints().ends(joint).map(|end| place_of(members, end));
                solver.joints().rows(joint, scene.bodies, scene.clock.time, &mut |row, is_locked| {
                    group.add_joint_row(Row {
                        linear: row.linear,
                        ..Row::new(bodies, row.linear[1], row.angular, is_locked)
                    });
                });
            }
        }
    }
}

/// Whether the solver has a pair pressing on each other with some of their weight.
fn is_bearing(scene: Scene, solver: &Solver, a: u32, b: u32) -> bool {
    solver.load(a, b).is_some_and(|load| load > BEARING * scene.bodies.gravity().length())
}

/// A body as an impulse finds it.
#[inline]
fn impulse_body(scene: Scene, index: u32) -> ImpulseBody {
    let Some(body) = scene.bodies.get(index) else { return ImpulseBody::FIXED };
    let (now, path) = (scene.clock.time, &body.path);
    let (rotation, (velocity, spin)) = if body.inertia.isotropic && !matches!(body.mode, Mode::Tumbling(_)) {
        (path.rotation, body.velocities_at(now))
    } else {
        let state = body.state_at(now);
        (state.rotation, (state.velocity, state.spin))
    };
    ImpulseBody { linear: body.inertia.linear(), angular: body.inertia.angular(rotation), velocity, spin }
}

/// The place of a body among the members, which it joins if it is new.
#[inline]
fn place_of(members: &mut Vec<u32>, body: u32) -> usize {
    members.iter().position(|&member| member == body).unwrap_or_else(|| {
        members.push(body);
        members.len() - 1
    })
}
