//! Collecting the bodies, contacts and joints that one impact involves.

use super::Instant;
use super::relation::Relation;
use super::support::SAME_SURFACE;
use super::touch::Touch;
use crate::body::{Body, Mode, Support};
use crate::respond::{Contact, Group, Mover, Row};
use crate::world::World;

/// Most bodies and contacts that are answered together. The impact reaches further ones as impacts of their own.
const MAX_MEMBERS: usize = 48;
const MAX_TOUCHES: usize = 128;
/// Most bodies that are added for their joints. Those further along a chain feel the impact at the next tick.
const MAX_JOINED: usize = 16;
/// A normal whose part along a support's is smaller than this does not press a ball into that support.
const LEVEL: f64 = 1e-6;

impl World {
    /// Adds whatever touches the instant's members, and whatever touches those.
    ///
    /// It does not spread through held bodies, which never touch exactly.
    #[inline]
    pub(super) fn gather(&mut self, instant: &mut Instant) {
        let mut found = std::mem::take(&mut self.scratch.found);
        let spreads = |body: &Body| body.is_dynamic() && !body.is_held();
        let mut at = 0;
        while let Some(&member) = instant.members.get(at) {
            at += 1;
            if !spreads(&self.bodies[member]) {
                continue;
            }
            // The first two members are the impact's own pair, whose touches are known.
            self.find_near(member, if at <= 2 { instant.members[2 - at] } else { Body::NONE }, 0.0, &mut found);
            let body = &self.bodies[member];
            let ground = body.support().map_or(Body::NONE, |support| support.body);
            for &other in found.iter().filter(|&&other| other != ground || self.bodies[other].radius < f64::INFINITY) {
                let place = instant.members.iter().position(|&known| known == other);
                let neighbour = &self.bodies[other];
                let is_done = place.is_some_and(|place| place < at && spreads(neighbour));
                let is_full = instant.members.len() >= MAX_MEMBERS || instant.touches.len() >= MAX_TOUCHES;
                let is_out = neighbour.frozen || matches!(neighbour.mode, Mode::Asleep { .. });
                if is_done || is_full || is_out || self.relation(member, other) != Relation::Solid {
                    continue;
                }
                let before = instant.touches.len();
                self.add_touches(member, other, self.touch_margin(body, neighbour), instant);
                self.keep_real_touches(before, &mut instant.touches);
                if place.is_none() && instant.touches.len() > before {
                    instant.members.push(other);
                }
            }
            if body.ball && instant.touches.len() > 1 {
                self.drop_hidden_touches(member, &mut instant.touches);
            }
        }
        instant.touches.truncate(MAX_TOUCHES);
        self.scratch.found = found;
        self.add_pressed_supports(instant);
    }

    /// Of the touches from `first` on, drops those on the open side of a one-way body or with a ball's own support.
    fn keep_real_touches(&self, first: usize, touches: &mut Vec<Touch>) {
        let mut at = 0;
        touches.retain(|touch| {
            at += 1;
            at <= first || (self.is_stopped_by(touch) && self.own_support_side(touch).is_none())
        });
    }

    /// The side of a touch that is a supported ball, if the touch is with the surface that it is on.
    #[inline]
    pub(super) fn own_support_side(&self, touch: &Touch) -> Option<usize> {
        [(0, -1.0), (1, 1.0)].into_iter().find_map(|(side, sign)| {
            let (support, other) = (self.bodies[touch.bodies[side]].support()?, &self.bodies[touch.bodies[1 - side]]);
            let rises = support.normal.dot(other.path.velocity - self.bodies[support.body].path.velocity);
            let is_level = self.can_support(other) && rises == 0.0;
            (is_level && sign * touch.normal.dot(support.normal) >= SAME_SURFACE).then_some(side)
        })
    }

    /// A ball's touch with its support, the ball second.
    #[inline]
    pub(super) fn support_touch(&self, index: u32, support: &Support) -> Touch {
        let ball = &self.bodies[index];
        Touch {
            bodies: [support.body, index],
            point: ball.path.centre_at(self.clock.time) - support.normal * ball.radius,
            normal: support.normal,
            gap: 0.0,
            materials: [support.material, ball.material],
            flat: true,
        }
    }

    /// Adds the support of each ball that is struck towards it or away from it. A level hit leaves it out.
    #[inline]
    fn add_pressed_supports(&self, instant: &mut Instant) {
        for at in 0..instant.members.len() {
            let ball = instant.members[at];
            let Some(support) = self.bodies[ball].support() else { continue };
            let presses =
                |touch: &Touch| touch.bodies.contains(&ball) && touch.normal.dot(support.normal).abs() > LEVEL;
            if instant.touches.iter().any(presses) {
                instant.touches.push(self.support_touch(ball, support));
                place_of(&mut instant.members, support.body);
            }
        }
    }

    /// A body as an impulse finds it.
    #[inline]
    fn mover(&self, index: u32) -> Mover {
        let Some(body) = self.bodies.items.get(index as usize) else { return Mover::FIXED };
        let (now, path) = (self.clock.time, &body.path);
        let (rotation, (velocity, spin)) = if body.inertia.isotropic && !matches!(body.mode, Mode::Tumbling(_)) {
            (path.rotation, body.velocities_at(now))
        } else {
            let state = body.state_at(now);
            (state.rotation, (state.velocity, state.spin))
        };
        Mover { linear: body.inertia.linear(), angular: body.inertia.angular(rotation), velocity, spin }
    }

    #[inline]
    fn add_contact(&self, touch: &Touch, movers: [usize; 2], group: &mut Group) {
        let [first, second] = touch.bodies.map(|body| &self.bodies[body]);
        let mut contact = Contact::new(self.arms(touch), self.impact_surface(touch));
        if first.extras != 0 || second.extras != 0 {
            contact.belt = self.belt(second, touch.normal) - self.belt(first, touch.normal);
        }
        group.add_contact(movers, touch.normal, contact);
    }

    /// Fills the instant's group from its members and touches, and adds the members' joints.
    #[inline]
    pub(super) fn fill_group(&self, instant: &mut Instant) {
        let Instant { members, touches, group, .. } = instant;
        group.clear();
        group.movers.extend(members.iter().map(|&member| self.mover(member)));
        for touch in touches.iter() {
            self.add_contact(touch, touch.bodies.map(|body| place_of(members, body)), group);
        }
        let most = members.len() + MAX_JOINED;
        let mut at = 0;
        while let Some(&member) = members.get(at) {
            at += 1;
            if self.bodies.items.get(member as usize).is_none_or(|body| body.joints == 0 || !body.is_held()) {
                continue;
            }
            for joint in self.solver.joints.of(member) {
                let ends = self.solver.joints.ends(joint).map(|end| end.unwrap_or(Body::NONE));
                let other = if ends[0] == member { ends[1] } else { ends[0] };
                let (place, far) =
                    (members.iter().position(|&known| known == other), self.bodies.items.get(other as usize));
                let is_done = place.is_some_and(|place| place < at && far.is_some_and(Body::is_held));
                let is_out = far.is_some_and(|far| !far.enabled || !far.is_solved() || far.frozen);
                if is_done || is_out || (place.is_none() && members.len() >= most) {
                    continue;
                }
                if place.is_none() {
                    members.push(other);
                    group.movers.push(self.mover(other));
                }
                let movers = ends.map(|end| place_of(members, end));
                self.solver.joints.rows(joint, &self.bodies, self.clock.time, &mut |row| {
                    group.add_joint_row(Row::new(movers, row.linear, row.angular, !row.one_sided));
                });
            }
        }
    }
}

/// The place of a body among the members, which it joins if it is new.
#[inline]
fn place_of(members: &mut Vec<u32>, body: u32) -> usize {
    members.iter().position(|&member| member == body).unwrap_or_else(|| {
        members.push(body);
        members.len() - 1
    })
}
