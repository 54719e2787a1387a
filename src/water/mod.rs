//! Buoyancy and drag. A dynamic body in water is held, and each of its steps is given the water's forces.

mod cut;

use crate::body::{Bodies, Water};
use crate::limits::MAX_RATE;
use crate::math::{Aabb, Pose, Vec3, turn};
use crate::scene::Scene;
use crate::shape::{Core, Geometry, Plane, Shape};
use crate::solver::Held;

/// Buoyancy is at most this many times as stiff as its force over the depth of the body's lowest point.
const TAPER: f64 = 2.0;

/// The planes that bound a body of water. There are none if the shape cannot hold any.
pub fn sides(shape: &Shape) -> impl Iterator<Item = Plane> {
    let (plane, core) = match shape.geometry() {
        Geometry::Plane(plane) => (Some(*plane), None),
        Geometry::Convex(convex) => (None, Some(&convex.core)),
        _ => (None, None),
    };
    let faces = core.and_then(Core::polytope).map_or(&[][..], |polytope| polytope.faces());
    let edges = if let Some(Core::Polygon(polygon)) = core { polygon.sides() } else { &[] };
    let faces = faces.iter().map(|face| Plane { normal: face.normal, offset: face.offset });
    let edges = edges.iter().map(|side| Plane { normal: side.normal, offset: side.normal.dot(side.start) });
    plane.into_iter().chain(faces).chain(edges)
}

/// The bodies of water that one touches.
pub fn around(bodies: &Bodies, index: u32) -> impl Iterator<Item = (u32, Water)> {
    let partners = bodies.any_is_water().then(|| bodies.overlaps().partners(index)).into_iter().flatten();
    partners.filter_map(|(other, ())| Some((other, bodies.extras(&bodies[other]).water?)))
}

/// What a body has in one body of water.
struct Dip {
    /// Of its volume.
    share: f64,
    /// The middle of that.
    centre: Vec3,
    /// Of its lowest point, under the side that faces up most, in m.
    depth: f64,
}

/// For a body at a `pose`. A piece that several sides cut has the product of the shares behind each. So it has as much
/// in two bodies of water that adjoin as it would in one.
fn dip(scene: Scene, index: u32, pose: &Pose, water: u32) -> Option<Dip> {
    let (bodies, vessel) = (scene.bodies, scene.placed(&scene.bodies[water]));
    let (shape, sieve, planar) = (bodies.shape_of(&bodies[index]), bodies.sieve(index, water), bodies.is_planar());
    let (seen, down) = (vessel.pose.relative(pose), vessel.pose.rotation.conjugate() * bodies.gravity());
    let top = sides(vessel.shape).min_by(|a, b| a.normal.dot(down).total_cmp(&b.normal.dot(down)))?;
    let (mut whole, mut volume, mut moment, mut depth) = (0.0, 0.0, Vec3::ZERO, 0.0_f64);
    shape.pieces(&Aabb::EVERYTHING, &mut |piece| {
        let (frame, middle, own) = (seen.then(&piece.pose), piece.convex.core.centre(), piece.convex.volume(planar));
        let local = |side: Plane| Plane {
            normal: frame.rotation.conjugate() * side.normal,
            offset: side.offset - side.normal.dot(frame.position),
        };
        let cut = |(share, centre): (f64, Vec3), side: Plane| {
            let (its_share, its_centre) = cut::behind(piece.convex, &local(side), planar)?;
            Some((share * its_share, centre + (its_centre - middle)))
        };
        whole += own;
        if sieve.passes(shape, piece.id, None)
            && let Some((share, centre)) = sides(vessel.shape).try_fold((1.0, middle), cut)
        {
            let Plane { normal, offset } = local(top);
            (volume, moment) = (volume + own * share, moment + piece.pose.to_world(centre) * (own * share));
            depth = depth.max(offset - normal.dot(piece.convex.support(-normal)));
        }
    });
    (volume > 0.0 && depth > 0.0).then(|| Dip { share: volume / whole, centre: pose.to_world(moment / volume), depth })
}

/// The share of a body's volume that is under water now.
pub fn submerged_share(scene: Scene, index: u32) -> f64 {
    let pose = scene.pose_of(&scene.bodies[index]);
    let dips = around(scene.bodies, index).filter_map(|(water, _)| dip(scene, index, &pose, water));
    dips.fold(0.0, |sum, dip| sum + dip.share).min(1.0)
}

/// Adds the forces of the water to a held body's, and returns whether it is in any.
#[inline(never)]
pub fn float(scene: Scene, held: &mut Held) -> bool {
    let (bodies, clock, state, mut is_wet) = (scene.bodies, scene.clock, held.state, false);
    let body = &bodies[held.body];
    for (index, water) in around(bodies, held.body) {
        is_wet = true;
        // Taking the force where half a step's drift leads is the leapfrog method, which adds no energy.
        let (vessel, half) = (bodies[index].state_at(clock.time), 0.5 * (clock.tick_time - clock.time));
        let centre = state.centre + (state.velocity - vessel.velocity_at(state.centre)) * half;
        let pose = body.pose(centre, turn(state.spin * half) * state.rotation);
        let Some(dip) = dip(scene, held.body, &pose, index) else { continue };
        // The hulls of a mesh cover more than it does, so the volume is the one that it is weighed by.
        let displaced = dip.share * bodies.shape_of(body).mass(&|_| water.density).map_or(0.0, |all| all.mass);
        let (lift, ratio) = (-bodies.gravity() * displaced, displaced * body.inertia.inverse_mass);

        // What would bob faster than steps can follow is damped just enough. The damping falls with the fourth power of
        // the rate, so a crate has none to speak of.
        let ease = body.inertia.ease(state.rotation, dip.centre - centre, lift.normalize_or_zero());
        let phase = TAPER * lift.length() * ease / dip.depth * clock.period() * clock.period();
        let calming = 2.0 * clock.rate * phase * phase / (1.0 + phase);

        let drag = (water.linear_drag * ratio + calming).min(MAX_RATE);
        let current = vessel.velocity_at(dip.centre) + vessel.rotation * water.flow;
        held.add(bodies, lift + current * (drag * body.inertia.mass()), (dip.centre - centre).cross(lift));
        held.linear_drag += drag;
        held.angular_drag += (water.angular_drag * ratio + calming).min(MAX_RATE);
    }
    is_wet
}
