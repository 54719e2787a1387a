//! Random changes to a scene in play.

use crate::scene::Scene;
use carom::body::{BodyKind, Forces};
use carom::math::Vec3;

/// A place in one half of the room, clear of its walls, from the room's centre.
fn clear_place(scene: &mut Scene, side: f64) -> Vec3 {
    let room = scene.half - 1.5 * scene.unit;
    let place = scene.vector(room);
    place.with_x(side * scene.rng.between(1.5 * scene.unit, room))
}

pub fn edit(scene: &mut Scene) {
    let at = scene.rng.below(scene.bodies.len());
    let (body, side) = scene.bodies[at];
    let (info, state) = (scene.world.info(body).unwrap(), scene.world.state(body).unwrap());
    let (velocity, place) = (scene.vector(0.5 * scene.speed), clear_place(scene, side));
    // Moving one end of a joint would tear it, and pull the other through anything.
    let is_loose = scene.joints == 0;
    match scene.rng.below(11) {
        0 => scene.world.set_velocity(body, velocity),
        1 => {
            let spin = scene.axial(20.0);
            scene.world.set_angular_velocity(body, spin)
        }
        2 => scene.world.apply_impulse(body, velocity * info.mass, None),
        3 if is_loose => scene.world.set_position(body, scene.origin + place),
        4 if scene.bodies.len() > 2 => scene.world.remove_body(scene.bodies.swap_remove(at).0),
        5 => return scene.add_body(place),
        6 => {
            let material = scene.material();
            scene.world.set_material(body, material)
        }
        7 if is_loose => {
            let shape = scene.shape();
            scene.world.set_position(body, scene.origin + place).and_then(|()| scene.world.set_shape(body, shape))
        }
        8 => scene.world.set_enabled(body, false).and_then(|()| scene.world.set_enabled(body, true)),
        9 => {
            let kinds = [BodyKind::Static, BodyKind::Dynamic];
            kinds.into_iter().for_each(|kind| scene.world.set_kind(body, kind).unwrap());
            scene.world.set_velocity(body, state.velocity)
        }
        _ => {
            let (linear_drag, angular_drag) = (scene.rng.between(0.0, 2.0), scene.rng.between(0.0, 2.0));
            scene.world.set_forces(body, &Forces { linear_drag, angular_drag, ..info.forces })
        }
    }
    .unwrap();
}
