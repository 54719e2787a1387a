//! Setting a world going from its state alone, when its cache is of another version.
//!
//! The state says who touches whom and who rests. From that, balls are put back on their faces, other contacts go back
//! to the solver, and resting bodies sleep again in their islands. So nothing is reported that did not happen.

use super::State;
use super::build::read_pairs;
use crate::body::{Body, BodyKind, Mode, Path, Relation};
use crate::error::Result;
use crate::field::Immersion;
use crate::math::tolerance::SEAM;
use crate::math::{Aabb, Vec3};
use crate::scene::Touches;
use crate::snapshot::mirror::{FINITE, Mirror};
use crate::snapshot::require;
use crate::world::World;

impl State {
    /// Enables and launches the bodies of a world that has just been built.
    pub fn resume(&self, world: &mut World) -> Result<()> {
        let enabled = || self.core.contents.bodies.indexed().filter(|(_, form)| form.enabled);
        enabled().for_each(|(index, _)| world.bodies.set_enabled(index, true));
        self.resume_immersions(world)?;
        for (index, form) in enabled() {
            let (body, now) = (&world.bodies[index], world.time());
            let (state, is_kinematic) = (body.state_at(now), body.kind == BodyKind::Kinematic);
            if let Some(arrival) = form.arrival {
                require(
                    is_kinematic && (now..=FINITE).contains(&arrival),
                    "a body has an arrival that it cannot have",
                )?;
                world.launcher().set_path(index, &Path::steady(now, &state), arrival, Mode::Free);
            } else {
                world.launcher().launch(index, &state, None);
            }
            world.broad.refresh_kind(&world.bodies, index);
        }
        let contacts = read_pairs(world.bodies.slots(), &self.core.history.contacts)?;
        let are_solid = contacts.iter().all(|&([a, b], ())| world.bodies.intended_relation(a, b) == Relation::Solid);
        require(are_solid, "two bodies are in contact that cannot be")?;

        let mut rests = vec![false; world.bodies.all().len()];
        enabled().for_each(|(index, form)| rests[index as usize] = form.resting);
        resume_contacts(world, &contacts, &rests);
        for (index, form) in enabled() {
            let body = &world.bodies[index];
            let is_wet = crate::water::around(&world.bodies, index).next().is_some();
            if is_wet || body.joints > 0 || world.vehicles.of_chassis(index).is_some() || body.resting != form.resting {
                world.launcher().interrupt(index);
            }
        }
        resume_sleep(world, rests);
        for (index, _) in enabled() {
            let body = &world.bodies[index];
            let is_plane = body.radius == f64::INFINITY;
            world.broad.set(index, &if is_plane { Aabb::EVERYTHING } else { world.scene().swept_box(body, 0.0) }, 0.0);
            if body.is_dynamic() {
                world.broad.spread_to(&Aabb::around(body.path.centre, Vec3::ZERO));
            }
            // It may have been saved straight after it was put inside another.
            world.bodies.set_placed(index, body.is_dynamic() && !body.resting);
            world.request_plan(index);
        }
        self.install_history(world)?;
        // The steps that they lay in are taken again.
        world.log.withdraw(|_| true);
        Ok(())
    }

    /// Starts each pair that is in a field with the force of its spring, and a step that is due.
    fn resume_immersions(&self, world: &mut World) -> Result<()> {
        let mut immersions = Vec::new();
        for (bodies, absorbed) in read_pairs(world.bodies.slots(), &self.core.history.immersions)? {
            let [a, b] = bodies.map(|body| &world.bodies[body]);
            require(a.enabled && b.enabled, "an immersion is not of two bodies")?;
            let (position, absorbed) = (b.path.centre - a.path.centre, absorbed.read("absorbed", FINITE)?);
            let mut immersion = Immersion { bodies, time: world.time(), position, absorbed, ..Immersion::VACANT };
            if let Some(law) = world.fields.law(&world.bodies, bodies[0], bodies[1]) {
                immersion.force =
                    position.normalize_or_zero() * law.stiffness * (law.range - position.length()).max(0.0);
                immersion.stored = law.energy(position.length());
            }
            immersions.push(immersion);
        }
        let bodies: Vec<_> = immersions.iter().flat_map(|immersion| immersion.bodies).collect();
        world.fields.restore_immersions(immersions, Vec::new());
        for body in bodies {
            let force = if world.bodies[body].is_dynamic() { world.fields.force_on(body) } else { Vec3::ZERO };
            world.bodies.edit_extras(body, |extras| extras.field_force = force);
        }
        Ok(())
    }
}

/// Seats each ball whose one contact is with a face that can carry it, and gives the other contacts to the solver.
fn resume_contacts(world: &mut World, contacts: &[([u32; 2], ())], rests: &[bool]) {
    let mut counts = vec![0_u32; world.bodies.all().len()];
    contacts.iter().flat_map(|&(pair, ())| pair).for_each(|body| counts[body as usize] += 1);
    for &([a, b], ()) in contacts {
        let (index, other) = if world.bodies[a].is_dynamic() { (a, b) } else { (b, a) };
        let (scene, body, mut touches) = (world.scene(), &world.bodies[index], Touches::default());
        if body.ball && body.joints == 0 && counts[index as usize] == 1 {
            scene.add_touches(index, other, SEAM * body.size, &mut touches);
            scene.drop_hidden_touches(index, &mut touches.list);
        }
        let (state, lies) = (body.state_at(world.time()), |gap: f64| gap.abs() <= SEAM * body.size);
        let offered =
            touches.list.iter().filter(|touch| lies(touch.gap)).filter_map(|touch| scene.offered_support(touch, 0));
        if let Some(support) = { offered }.find(|support| scene.stays_on(support, &state, body.size)) {
            world.launcher().launch(index, &state, Some(support));
        }
        if world.bodies[index].support().is_none() || world.bodies[index].resting != rests[index as usize] {
            world.bodies.set_footing(index, Body::NONE);
            [a, b].into_iter().for_each(|body| _ = world.launcher().interrupt(body));
            let pair = world.solver.state_mut().1.link(&world.bodies, a, b);
            (pair.touching, pair.solved, pair.queued) = (true, true, false);
        }
    }
}

/// Puts the held bodies that `rests` names to sleep, an island for each group that contacts and joints connect.
fn resume_sleep(world: &mut World, mut rests: Vec<bool>) {
    let mut members = Vec::new();
    for first in 0..rests.len() as u32 {
        let mut take =
            |body: u32| world.bodies.get(body).is_some_and(Body::is_held) && std::mem::take(&mut rests[body as usize]);
        members.clear();
        members.extend(take(first).then_some(first));
        let mut at = 0;
        while let Some(&body) = members.get(at) {
            at += 1;
            members.extend(world.solver.partners(body).filter(|&other| take(other)));
        }
        if !members.is_empty() {
            members.sort_unstable();
            let island = world.solver.state_mut().2.add_island(&members);
            members.iter().for_each(|&body| world.launcher().stand(body, Mode::Asleep { island }));
        }
    }
}
