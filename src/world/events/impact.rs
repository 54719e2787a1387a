//! Answering an impact.

use super::Instant;
use super::predict::{CRUSHED, smaller_size};
use super::touch::Touch;
use crate::body::{Body, OnImpact};
use crate::math::Vec3;
use crate::math::tolerance::TOUCH;
use crate::respond::{Bounce, Group};
use crate::world::{EventKind, Impact, World};

impl World {
    /// Answers the impact that is due between `a` and `b`, with all that share its instant, and plans those it changed.
    pub(super) fn impact(&mut self, a: u32, b: u32) {
        if !self.spend_impact(a, b) {
            return self.freeze_pair(a, b);
        }
        let mut instant = self.take_instant();
        if self.find_first_touches(a, b, &mut instant) {
            self.wake_island(a);
            self.wake_island(b);
            self.release_lone_ball(a, b);
            instant.members.extend([a, b]);
            let bounce = self.bounce_alone(&instant.touches);
            if let Some(Bounce { balls, .. }) = &bounce {
                self.foresee(0, a, balls[0].velocity);
                self.foresee(1, b, balls[1].velocity);
            }
            self.gather(&mut instant);
            match &bounce {
                Some(bounce) if instant.touches.len() == 1 && instant.members.len() == 2 => {
                    self.settle_bounce(bounce, &mut instant);
                }
                _ => self.answer_group(a, b, &mut instant),
            }
            for (&member, _) in instant.members.iter().zip(&instant.changed).filter(|(_, changed)| **changed) {
                self.fields.hasten(member, self.clock.time);
                self.plan(member);
            }
            if !instant.changed[0] {
                self.plan(a);
            }
        } else {
            self.plan(a);
            self.request_plan(b);
        }
        self.scratch.nearby.forget();
        self.scratch.instants.push(instant);
    }

    #[inline(never)]
    fn answer_group(&mut self, a: u32, b: u32, instant: &mut Instant) {
        self.scratch.nearby.forget();
        self.fill_group(instant);
        self.add_kick(a, b, instant);
        let lost = instant.group.answer();
        self.spend_spread(a, b, instant.members.len() - 2);
        self.report(&instant.touches, &instant.group, lost);
        let pending = self.pending_gain(&instant.members);
        self.settle(instant);
        self.remove_vanished(instant);
        self.part_chords(instant);
        self.limit_pending_gain(instant, pending + lost.max(0.0));
    }

    /// Finds where the pair touches. Returns false if that turns out to be no impact, and has been dealt with.
    #[inline]
    fn find_first_touches(&mut self, a: u32, b: u32, instant: &mut Instant) -> bool {
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        let margin = if first.ball && second.ball { f64::INFINITY } else { self.touch_margin(first, second) };
        self.add_touches(a, b, margin, instant);
        let is_too_deep = |touch: &Touch| -touch.gap > CRUSHED * smaller_size(first, second);
        if first.is_solved() && second.is_solved() && instant.touches.iter().any(is_too_deep) {
            // Each of its impacts lets such a pair sink a little further.
            self.relieve(a, b);
            return false;
        }
        if first.extras != 0 || second.extras != 0 {
            let touched = !instant.touches.is_empty();
            instant.touches.retain(|touch| self.is_stopped_by(touch));
            if touched && instant.touches.is_empty() {
                self.begin_passing(a, b);
                return false;
            }
        }
        if first.ball != second.ball && first.support().or(second.support()).is_some() {
            // The next face of the ball's own surface, a hair steeper, is no impact.
            let is_own = |touch: &Touch| self.own_support_side(touch).is_some();
            if instant.touches.iter().all(is_own) {
                return !self.cross_crease(&instant.touches);
            }
            instant.touches.retain(|touch| !is_own(touch));
        }
        true
    }

    /// Moves a ball onto whichever of these touches with its own surface it closes on fastest, if any is a face.
    fn cross_crease(&mut self, touches: &[Touch]) -> bool {
        let offers = touches.iter().filter_map(|touch| {
            let side = self.own_support_side(touch)?;
            Some((self.parting_speed(touch), touch.bodies[side], self.offered_support(touch, side)?, touch.gap))
        });
        let best = offers.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|offer| offer.0 < 0.0);
        let Some((_, ball, support, gap)) = best else { return false };
        self.seat(ball, self.bodies[ball].state_at(self.clock.time), support, gap);
        true
    }

    /// Gives the pair's own contacts the kick of whichever is a bumper.
    #[inline]
    fn add_kick(&self, a: u32, b: u32, instant: &mut Instant) {
        let kick: f64 = [a, b].iter().map(|&body| self.bodies.extras(&self.bodies[body]).behaviour.kick).sum();
        if kick > 0.0 {
            let contacts = instant.group.contacts.iter_mut().zip(&instant.touches);
            contacts.filter(|(_, touch)| touch.bodies == [a, b]).for_each(|(contact, _)| contact.kick = kick);
        }
    }

    /// Records an impact for each face that closed, and shares the energy `lost` among them.
    #[inline]
    fn report(&mut self, touches: &[Touch], group: &Group, lost: f64) {
        let closed = |world: &Self, at: usize| {
            let [first, second] = touches[at].bodies.map(|body| &world.bodies[body]);
            let contact = &group.contacts[at];
            contact.approach > TOUCH * smaller_size(first, second) || contact.kick > 0.0
        };
        let weight = |at: usize| group.rows[at].impulse * (group.contacts[at].approach + group.contacts[at].kick);
        let total: f64 = (0..touches.len()).map(weight).sum();
        let mut first = 0;
        for face in touches.chunk_by(|a, b| a.bodies == b.bodies && a.normal == b.normal) {
            let (mut point, mut count, mut speed, mut impulse, mut share) = (Vec3::ZERO, 0.0, 0.0_f64, 0.0, 0.0);
            for (at, touch) in (first..).zip(face) {
                (impulse, share) = (impulse + group.rows[at].impulse, share + weight(at));
                if closed(self, at) {
                    (point, count, speed) = (point + touch.point, count + 1.0, speed.max(group.contacts[at].approach));
                }
            }
            first += face.len();
            if count > 0.0 && impulse > 0.0 {
                let ([a, b], normal) = (face[0].bodies.map(|body| self.bodies.slots.id(body)), face[0].normal);
                let energy_lost = if total > 0.0 { lost * (share / total) } else { 0.0 };
                let time = self.clock.time;
                self.record_impact(Impact { time, a, b, point: point / count, normal, speed, impulse, energy_lost });
            }
        }
    }

    /// Removes the bodies that vanish on impact and have had one.
    #[inline]
    fn remove_vanished(&mut self, instant: &Instant) {
        for (touch, row) in instant.touches.iter().zip(&instant.group.rows) {
            for [body, other] in [touch.bodies, [touch.bodies[1], touch.bodies[0]]] {
                let vanishes = |body: &Body| self.bodies.extras(body).behaviour.on_impact == OnImpact::Vanish;
                if row.impulse > 0.0 && vanishes(&self.bodies[body]) && self.bodies[body].enabled {
                    // The other may have vanished already.
                    let mut event = self.event(EventKind::Vanished, body, Body::NONE);
                    event.b = self.bodies.slots.last_id(other);
                    self.record(event);
                    self.remove(body);
                }
            }
        }
    }
}
