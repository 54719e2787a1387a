//! Answering an instant, and what moves each body afterwards: its own forces, a support, or the solver.

use super::Instant;
use crate::body::{Body, Crowd, OnImpact, State, Surface, smaller_size};
use crate::handover::{self, Facts, Meeting, Owner, Side};
use crate::math::Vec3;
use crate::math::tolerance::{SINK, TOUCH};
use crate::motion::Launcher;
use crate::report::Impact;
use crate::respond::{Ball, Bounce};
use crate::scene::{Scene, Touch};
use crate::solver::Solver;

/// An impact glances if it changes a ball's velocity by under this share of its speed,
const GLANCING: f64 = 0.5;
/// after a path of this share of its size.
const PROGRESS: f64 = 1e-6;

impl Instant {
    /// The answer to the pair's own touches if nothing else shares their instant, where it has a closed form: for a
    /// ball's one touch with another ball or with something fixed.
    #[inline(always)]
    pub fn bounce_alone(&self, scene: Scene) -> Option<Bounce> {
        let [touch] = &self.touches.list[..] else { return None };
        let (first, second) = (&scene.bodies[touch.bodies[0]], &scene.bodies[touch.bodies[1]]);
        let suits = |body: &Body| {
            body.extras == 0 && body.joints == 0 && if body.is_dynamic() { body.ball } else { !body.path.turns() }
        };
        if !suits(first) || !suits(second) || (scene.bodies.is_planar() && touch.normal.z != 0.0) {
            return None;
        }
        let surface = scene.impact_surface(touch);
        (surface.heat == 0.0).then(|| Bounce::of([scene.as_ball(first), scene.as_ball(second)], touch.normal, &surface))
    }

    /// Whether nothing has joined the pair's one touch.
    #[inline]
    pub fn is_lone(&self) -> bool {
        self.touches.list.len() == 1 && self.members.len() == 2
    }

    /// Sends a lone pair on its way.
    #[inline(always)]
    pub fn apply_bounce(&mut self, launcher: &mut Launcher, solver: &mut Solver, bounce: &Bounce) {
        let touch = &self.touches.list[0];
        report_bounce(launcher, touch, bounce);
        let changed = touch.bodies.map(|body| launcher.bodies[body].is_dynamic());
        for side in (0..2).filter(|&side| changed[side]) {
            let ball = &bounce.balls[side];
            send_off(launcher, touch.bodies[side], ball.velocity, ball.spin, &self.touches.list);
        }
        if launcher.scene().owner_after(touch, true, bounce.impulse == 0.0) == Owner::Solver {
            hand_over(launcher, solver, touch.bodies, -launcher.scene().parting_speed(touch));
        }
        self.changed.clear();
        self.changed.extend(changed);
    }

    /// Answers all of the touches together, and sends each member that they change on its way.
    #[inline(never)]
    pub fn apply_group(&mut self, launcher: &mut Launcher, solver: &mut Solver) {
        self.fill_group(launcher.scene(), solver);
        if launcher.bodies.materials.has_curves() {
            self.read_curves(launcher.scene());
        }
        self.add_kick(launcher.scene());
        let lost = self.group.answer();
        self.report(launcher, lost);
        let Self { members, touches, group, changed, .. } = self;
        changed.clear();
        changed.resize(members.len(), false);
        for at in group.rows.iter().filter(|row| row.impulse != 0.0).flat_map(|row| row.bodies).chain([0, 1]) {
            changed[at] = launcher.bodies.get(members[at]).is_some_and(Body::is_dynamic);
        }
        for (at, body) in group.bodies.iter().enumerate().filter(|&(at, _)| changed[at]) {
            send_off(launcher, members[at], body.velocity, body.spin, &touches.list);
        }
        let is_idle = group.rows[..touches.list.len()].iter().all(|row| row.impulse == 0.0);
        for (touch, row) in touches.list.iter().zip(&group.rows) {
            let was_hit = row.impulse > 0.0 || row.bodies == [0, 1];
            if row.bodies.iter().any(|&at| changed[at])
                && launcher.scene().owner_after(touch, was_hit, is_idle) == Owner::Solver
            {
                hand_over(launcher, solver, touch.bodies, -launcher.scene().parting_speed(touch));
                row.bodies.iter().for_each(|&at| changed[at] = launcher.bodies[members[at]].is_dynamic());
            }
        }
        let sides = [0, 1].map(|at| launcher.scene().side(members[at]));
        let are_solved = members[..2].iter().all(|&body| launcher.bodies[body].is_solved());
        if touches.list.is_empty() && (are_solved || sides.iter().any(Side::chatters)) {
            // The search keeps finding a touch that is not there to answer.
            hand_over(launcher, solver, [members[0], members[1]], f64::INFINITY);
        }
    }

    /// Gives the pair's own contacts the kick of whichever is a bumper.
    #[inline]
    fn add_kick(&mut self, scene: Scene) {
        let pair = [self.members[0], self.members[1]];
        let kick: f64 = pair.iter().map(|&body| scene.bodies.extras(&scene.bodies[body]).behaviour.kick).sum();
        if kick > 0.0 {
            let contacts = self.group.contacts.iter_mut().zip(&self.touches.list);
            contacts.filter(|(_, touch)| touch.bodies == pair).for_each(|(contact, _)| contact.kick = kick);
        }
    }

    /// Records an impact for each face that closed, and shares the energy `lost` among them.
    #[inline]
    fn report(&self, launcher: &mut Launcher, lost: f64) {
        let (touches, group, bodies) = (&self.touches.list, &self.group, &*launcher.bodies);
        let closed = |at: usize| {
            let ([first, second], contact) = (touches[at].bodies.map(|body| &bodies[body]), &group.contacts[at]);
            (contact.approach > TOUCH * smaller_size(first, second) && !contact.lasting) || contact.kick > 0.0
        };
        let weight = |at: usize| match &group.contacts[at] {
            contact if closed(at) => group.rows[at].impulse * (contact.approach + contact.kick),
            _ => 0.0,
        };
        let total: f64 = (0..touches.len()).map(weight).sum();
        let mut first = 0;
        for face in touches.chunk_by(|a, b| a.bodies == b.bodies && a.normal == b.normal) {
            let (mut point, mut count, mut speed, mut impulse, mut share) = (Vec3::ZERO, 0.0, 0.0_f64, 0.0, 0.0);
            let mut witness = Vec3::ZERO;
            for (at, touch) in (first..).zip(face) {
                (impulse, share) = (impulse + group.rows[at].impulse, share + weight(at));
                if closed(at) {
                    witness = touch.point;
                    (point, count, speed) = (point + touch.point, count + 1.0, speed.max(group.contacts[at].approach));
                }
            }
            first += face.len();
            if count > 0.0 && impulse > 0.0 {
                let ([a, b], normal) = (face[0].bodies.map(|body| bodies.id(body)), face[0].normal);
                let energy_lost = if total > 0.0 { lost * (share / total) } else { 0.0 };
                let (time, point) = (launcher.schedule.clock().time, point / count);
                let impact = Impact { time, a, b, point, normal, speed, impulse, energy_lost, parts: [0; 2] };
                launcher.log.record_impact(bodies, impact, witness);
            }
        }
    }

    /// The first body that vanishes on impact and has had one in the group's answer, with what it hit.
    pub fn vanishing(&self, scene: Scene) -> Option<[u32; 2]> {
        let hit = self.touches.list.iter().zip(&self.group.rows).filter(|(_, row)| row.impulse > 0.0);
        let vanishes = |body: &Body| scene.bodies.extras(body).behaviour.on_impact == OnImpact::Vanish && body.enabled;
        let mut pairs = hit.flat_map(|(touch, _)| [touch.bodies, [touch.bodies[1], touch.bodies[0]]]);
        pairs.find(|pair| vanishes(&scene.bodies[pair[0]]))
    }
}

/// Gives a pair to the solver. Their paths close at `speed`, in m/s.
fn hand_over(launcher: &mut Launcher, solver: &mut Solver, [a, b]: [u32; 2], speed: f64) {
    for (index, other) in [(a, b), (b, a)] {
        let (body, partner) = (&launcher.bodies[index], &launcher.bodies[other]);
        // The speed of one point says nothing of a chord that has over a radian still to turn.
        let whirls =
            |body: &Body| !body.ball && body.path.spin.length() * (body.until - launcher.scene().clock.time) > 1.0;
        let can_stand =
            |body: &Body| body.is_held() && launcher.scene().tolerates(body, speed.max(0.0)) && !whirls(body);
        // A point has no depth to sink by while it waits for the tick.
        if body.is_dynamic() && !body.is_held() && body.radius > 0.0 && can_stand(partner) {
            launcher.bodies.set_crowd(index, Crowd::Pile);
            launcher.coast(index);
        } else if !can_stand(body) {
            launcher.interrupt(index);
        }
    }
    solver.claim(launcher.bodies, a, b);
}

#[inline]
fn report_bounce(launcher: &mut Launcher, touch: &Touch, &Bounce { approach, impulse, energy_lost, .. }: &Bounce) {
    let bodies = &*launcher.bodies;
    if approach > TOUCH * smaller_size(&bodies[touch.bodies[0]], &bodies[touch.bodies[1]]) {
        let (a, b) = (bodies.id(touch.bodies[0]), bodies.id(touch.bodies[1]));
        let (time, point, normal) = (launcher.schedule.clock().time, touch.point, touch.normal);
        let impact = Impact { time, a, b, point, normal, speed: approach, impulse, energy_lost, parts: [0; 2] };
        launcher.log.record_impact(bodies, impact, point);
    }
}

/// Gives a body the `velocity` and `spin` with which it leaves an impact at `touches`.
#[inline]
fn send_off(launcher: &mut Launcher, index: u32, mut velocity: Vec3, mut spin: Vec3, touches: &[Touch]) {
    if !is_glancing(launcher.scene(), index, velocity, touches)
        || !launcher.schedule.spend_path(launcher.bodies[index].path.start)
    {
        launcher.schedule.count_impact(launcher.bodies, index);
    }
    let body = &launcher.bodies[index];
    if body.is_held() {
        return launcher.redirect(index, velocity, spin);
    }
    let own = launcher.scene().support_touches(index);
    if let [touch] = &own[..] {
        (velocity, spin) = land(launcher.scene(), touch, velocity, spin);
    }
    let body = &launcher.bodies[index];
    let state = State { velocity, spin, ..body.state_at(launcher.schedule.clock().time) };
    let is_fixed = |touch: &Touch| touch.bodies.iter().any(|&body| !launcher.bodies[body].is_dynamic());
    if !body.ball || (own.is_empty() && !touches.iter().any(is_fixed)) {
        return launcher.launch(index, &state, None);
    }
    let hops = touches.iter().all(is_fixed);
    launcher.settle(index, state, touches.iter().chain(&own), hops);
}

/// Whether a ball that leaves with this `velocity` has only glanced off its track, some way on from its last event. A
/// fine curve makes many such impacts, and none of them is chatter.
#[inline(always)]
fn is_glancing(scene: Scene, index: u32, velocity: Vec3, touches: &[Touch]) -> bool {
    let track = |touch: &Touch| scene.offered_hold(touch, touch.bodies.iter().position(|&body| body == index)?);
    let (ball, now) = (&scene.bodies[index], scene.clock.time);
    touches.first().and_then(track).is_some_and(|hold| {
        let before = ball.path.velocity_at(now);
        let speed = before.distance(scene.bodies[hold.body].path.velocity);
        !ball.is_held()
            && velocity.distance(before) < GLANCING * speed
            && speed * (now - ball.path.start) > PROGRESS * ball.size
            && touches.iter().all(|touch| track(touch).is_some())
    })
}

/// Lets a ball's own support bear it up, if friction at a level hit has driven it down. Returns its velocity and spin
/// afterwards.
#[inline]
fn land(scene: Scene, touch: &Touch, velocity: Vec3, spin: Vec3) -> (Vec3, Vec3) {
    let (ground, ball) = (&scene.bodies[touch.bodies[0]], &scene.bodies[touch.bodies[1]]);
    let speed = touch.normal.dot(ground.path.velocity - velocity);
    if speed <= 0.0 {
        return (velocity, spin);
    }
    let surface = Surface { restitution: 0.0, ..scene.surface(touch) };
    let skin = ground.path.velocity + scene.belt(ground, touch.normal) - scene.belt(ball, touch.normal);
    let sides = [Ball { velocity: skin, ..Ball::default() }, Ball { velocity, spin, ..scene.as_ball(ball) }];
    let bounce = Bounce::of(sides, touch.normal, &surface);
    (bounce.balls[1].velocity, bounce.balls[1].spin)
}

impl Scene<'_> {
    /// A ball, or a body that is fixed and does not turn, as a bounce sees it now.
    #[inline(always)]
    pub fn as_ball(&self, body: &Body) -> Ball {
        if !body.is_dynamic() {
            return Ball { velocity: body.path.velocity_at(self.clock.time), ..Ball::default() };
        }
        let (inertia, (velocity, spin)) = (&body.inertia, body.velocities_at(self.clock.time));
        let (inverse_mass, inverse_inertia) = (inertia.inverse_mass, inertia.inverse_tensor.x_axis.x);
        Ball { inverse_mass, inverse_inertia, radius: body.radius, velocity, spin }
    }

    #[inline]
    fn side(&self, index: u32) -> Side {
        Side::of(&self.bodies[index], self.clock.impacts_of(&self.bodies[index]))
    }

    #[inline]
    fn surface(&self, touch: &Touch) -> Surface {
        self.bodies.materials.surface(touch.materials[0], touch.materials[1])
    }

    #[inline]
    fn is_lasting(&self, speed: f64, pressing: f64, elastic: bool) -> bool {
        handover::is_lasting(speed, pressing, elastic, self.clock.period())
    }

    /// How fast the pair's paths bend towards each other at a touch.
    #[inline]
    fn closing_acceleration(&self, touch: &Touch, accelerations: [Vec3; 2]) -> f64 {
        let closing = touch.normal.dot(accelerations[0] - accelerations[1]);
        let [first, second] = touch.bodies.map(|body| &self.bodies[body]);
        if closing <= 0.0 || touch.flat || !(first.ball && second.ball) {
            return closing;
        }
        // Two balls that slide past each other part by their curvature.
        let across = self.relative_velocity(touch).reject_from_normalized(touch.normal);
        closing - across.length_squared() / (first.radius + second.radius)
    }

    /// The coefficients for an impact of a pair on its own.
    #[inline]
    pub fn impact_surface(&self, touch: &Touch) -> Surface {
        let surface = if self.bodies.materials.has_curves() { self.varied_surface(touch) } else { self.surface(touch) };
        self.without_slight_bounce(touch, surface)
    }

    /// A landing too slow to bounce has no restitution.
    #[inline(always)]
    pub(super) fn without_slight_bounce(&self, touch: &Touch, mut surface: Surface) -> Surface {
        let [first, second] = touch.bodies.map(|body| &self.bodies[body]);
        if first.is_solved() != second.is_solved() && surface.restitution > 0.0 {
            let falling = |body: &Body| {
                if body.support().is_some() { self.bodies.steady_acceleration(body) } else { body.path.acceleration }
            };
            let closing = self.closing_acceleration(touch, [falling(first), falling(second)]);
            let elastic = surface.restitution == 1.0 && !first.is_held() && !second.is_held();
            // A contact that is not closing yet may be by the time that the impact has spread.
            let speed = -self.parting_speed(touch);
            if (speed > TOUCH * smaller_size(first, second) || !elastic)
                && speed > 0.0
                && self.is_lasting(surface.restitution * speed, closing, elastic)
            {
                surface.restitution = 0.0;
            }
        }
        surface
    }

    /// Whether a touch is of a ball that is not held with something that it could run on.
    #[inline]
    fn is_track(&self, touch: &Touch) -> bool {
        let side = usize::from(self.bodies[touch.bodies[1]].is_dynamic());
        let (ball, now) = (&self.bodies[touch.bodies[side]], self.clock.time);
        let has_rail = |hold| self.rail(ball, &hold, [ball.path.centre_at(now), ball.path.velocity_at(now)]).is_some();
        !ball.is_held() && self.offered_hold(touch, side).is_some_and(|hold| touch.flat || has_rail(hold))
    }

    /// Who has a touch on the bodies' new paths. `is_idle` says that the answer found nothing to do, as when only a
    /// chord was closing.
    #[inline]
    fn owner_after(&self, touch: &Touch, was_hit: bool, is_idle: bool) -> Owner {
        let ([first, second], sides) =
            (touch.bodies.map(|body| &self.bodies[body]), touch.bodies.map(|body| self.side(body)));
        let pressing = self.closing_acceleration(touch, [first.path.acceleration, second.path.acceleration]);
        let (chatters, one_held) = (was_hit && sides.iter().any(Side::chatters), first.is_held() || second.is_held());
        if !chatters
            && ((pressing <= 0.0 && !one_held) || self.own_support_side(touch).is_some() || self.is_track(touch))
        {
            return Owner::Queue;
        }
        // Each impact lets a pair that stays in touch sink a little, and only the solver pushes it out again.
        let has_sunk = chatters && touch.gap < -SINK * smaller_size(first, second);
        handover::owner(&Facts {
            sides,
            meeting: if has_sunk { Meeting::Lasting } else { Meeting::Answered { was_hit } },
            speed: if is_idle && one_held { 0.0 } else { self.parting_speed(touch) },
            pressing,
            restitution: self.surface(touch).restitution,
            reacts: false,
            size: smaller_size(first, second),
            period: self.clock.period(),
        })
    }
}
