//! Random changes to a scene in play.

use crate::scene::Scene;
use carom::body::{Behaviour, BodyId, BodyKind, Filter, Forces, Locks, OnImpact};
use carom::error::Result;
use carom::math::Quat;

pub fn edit(scene: &mut Scene) {
    let (body, side) = scene.body();
    match scene.rng.below(8) {
        0 | 1 => change_motion(scene, body),
        2 | 3 => change_settings(scene, body),
        4 if scene.takes_links() && scene.rng.chance(0.3) => change_links(scene),
        5..=7 if scene.is_driven => add_energy(scene, body, side),
        _ => change_presence(scene, body),
    }
    .unwrap();
}

fn change_motion(scene: &mut Scene, body: BodyId) -> Result<()> {
    let info = scene.world.info(body)?;
    let (velocity, spin) = (scene.vector(0.5 * scene.speed), scene.spin(info.shape));
    match scene.rng.below(5) {
        0 => scene.world.set_velocity(body, velocity),
        1 => scene.world.set_angular_velocity(body, spin),
        2 => scene.world.apply_impulse(body, velocity * info.mass, None),
        3 => scene.world.apply_angular_impulse(body, info.inertia * spin * 0.1),
        _ => scene.world.wake(body),
    }
}

fn change_settings(scene: &mut Scene, body: BodyId) -> Result<()> {
    let (material, mass, other) = (scene.material(), scene.mass(), scene.body().0);
    let (linear_drag, angular_drag) = (scene.rng.between(0.0, 2.0), scene.rng.between(0.0, 2.0));
    match scene.rng.below(5) {
        0 => scene.world.set_material(body, material),
        1 => scene.world.set_mass(body, &mass),
        2 => scene.world.set_forces(body, &Forces { linear_drag, angular_drag, ..scene.world.info(body)?.forces }),
        3 if other != body => scene.world.set_pair_collides(body, other, Some(false)),
        // Those that have had this meet all but each other.
        _ => scene.world.set_filter(body, Filter { category: 2, mask: 1 }),
    }
}

fn change_presence(scene: &mut Scene, body: BodyId) -> Result<()> {
    match scene.rng.below(3) {
        0 if scene.bodies.len() > 2 => {
            scene.bodies.retain(|&(other, _)| other != body);
            scene.world.remove_body(body)
        }
        1 => scene.world.set_enabled(body, false).and_then(|()| scene.world.set_enabled(body, true)),
        _ => {
            let velocity = scene.world.state(body)?.velocity;
            scene.world.set_kind(body, BodyKind::Static)?;
            scene.world.set_kind(body, BodyKind::Dynamic)?;
            scene.world.set_velocity(body, velocity)
        }
    }
}

fn change_links(scene: &mut Scene) -> Result<()> {
    let joint = scene.joints.iter().find_map(|&id| Some((id, scene.world.joint(id).ok()?)));
    let field = scene.fields.iter().find_map(|&id| Some((id, scene.world.field(id).ok()?.0)));
    match (scene.rng.below(6), joint, field) {
        (0, ..) => scene.add_joint(),
        (1, Some((id, _)), _) => scene.world.remove_joint(id)?,
        (2, Some((id, joint)), _) if scene.is_driven => {
            let drive = scene.drive(joint.kind, joint.b, joint.coordinate);
            scene.world.set_drive(id, &drive)?;
        }
        (3, ..) if scene.is_driven => scene.add_field(),
        (4, _, Some((id, body))) if scene.is_driven => {
            let field = scene.field(body);
            scene.world.set_field(id, &field)?;
        }
        (5, _, Some((id, _))) => scene.world.remove_field(id)?,
        _ => {}
    }
    Ok(())
}

/// Edits whose energy comes later, or cannot be read from the bodies' states.
fn add_energy(scene: &mut Scene, body: BodyId, side: f64) -> Result<()> {
    let room = scene.half - 1.5 * scene.unit;
    let place = scene.vector(room).with_x(side * scene.rng.between(1.5 * scene.unit, room));
    let (info, velocity) = (scene.world.info(body)?, scene.vector(0.5 * scene.speed));
    let (offset, turn) = (scene.vector(0.02 * scene.unit), scene.axial(crate::PI));
    // Moving one end of a joint would tear it, and pull the other through anything.
    let is_loose = scene.joints.iter().flat_map(|&id| scene.world.joint(id)).all(|j| j.a != body && j.b != body);
    let choice = scene.rng.below(11);
    if choice < 3 && is_loose {
        scene.world.set_position(body, scene.origin + place)?;
    }
    match choice {
        1 if is_loose => scene.world.set_rotation(body, Quat::from_scaled_axis(turn)),
        2 if is_loose => {
            let shape = scene.shape();
            scene.world.set_shape(body, shape)
        }
        3 | 4 => {
            scene.add_body(place);
            Ok(())
        }
        5 => scene.world.schedule_impulse(body, scene.world.time() + 0.01, velocity * info.mass, offset),
        6 => scene.world.set_gravity(Quat::from_scaled_axis(turn) * scene.world.def().gravity.with_z(0.0)),
        7 => scene.world.set_locks(body, Locks(scene.rng.below(64) as u8)),
        // A point's pull would be past the limit at its surface.
        8 if info.inertia.z_axis.z > 0.0 => {
            scene.world.set_attraction(body, scene.unit.powi(3) * scene.rng.magnitude(1.0, 100.0))
        }
        9 => {
            let on_impact = if scene.bodies.len() > 8 { OnImpact::Vanish } else { OnImpact::Bounce };
            scene.world.set_behaviour(body, &Behaviour { on_impact, ..info.behaviour })
        }
        _ => scene.world.set_forces(body, &Forces { acceleration: velocity, ..info.forces }),
    }
}
