//! Scaled copies of a shape. That of a mesh shares its triangles and its tree.

use super::compound::Member;
use super::{
    Compound, Convex, Core, Geometry, MassProperties, Mesh, Polygon, Polytope, Shape, Smoothing, build, hull, solid,
};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_SCALE, MAX_SIZE, MIN_SIZE};
use crate::math::{Aabb, Mat3, Pose, Quat, Vec3};
use std::sync::Arc;

/// Lengths that differ by under this share are equal, and likewise a right angle. Scales and poses come from floats.
const ROUNDING: f64 = 1e-6;
/// A round section that a scale has made oval gets this many sides, which is true to a thousandth of its radius.
const SIDES: usize = 64;
/// Each sweep doubles the digits to which three axes are square.
const SWEEPS: usize = 8;

impl Shape {
    /// Checks a caller's scale. In a plane z need only be finite, and comes back as one.
    pub fn check_scale(&self, scale: Vec3) -> Result<Vec3> {
        let scale = if self.planar { error::vector("scale", scale, f64::MAX)?.with_z(1.0) } else { scale };
        for factor in scale.abs().to_array() {
            error::positive("scale", factor, 1.0 / MAX_SCALE, MAX_SCALE)?;
        }
        Ok(scale)
    }

    /// A copy with each coordinate multiplied by that of a checked `scale`.
    pub fn scaled(self: &Arc<Self>, scale: Vec3) -> Result<Self> {
        let mut copy = self.stretched(scale)?;
        copy.original = Some(self.clone());
        Ok(copy)
    }

    /// What a scaled copy takes of memory, in corners of faces.
    pub fn bulk(&self) -> usize {
        /// A convex piece takes as much as this many.
        const PIECE: usize = 4;
        let own = match &self.geometry {
            Geometry::Convex(convex) => convex.triangle_ids(),
            Geometry::Compound(compound) => {
                compound.parts().iter().map(|part| PIECE + part.convex.triangle_ids()).sum()
            }
            Geometry::Mesh(mesh) if mesh.smoothing.angle > 0.0 => 3 * mesh.id_count(),
            Geometry::Mesh(_) | Geometry::Plane(_) => 0,
        };
        own + self.sensors.iter().map(Self::bulk).sum::<usize>()
    }

    pub(super) fn stretched(&self, scale: Vec3) -> Result<Self> {
        self.check_stretch(scale)?;
        let geometry = match &self.geometry {
            Geometry::Plane(plane) => Geometry::Plane(build::plane(plane.normal / scale, plane.offset, self.planar)?),
            Geometry::Mesh(mesh) => {
                let (store, smoothing) = (mesh.store.clone(), Smoothing::default());
                let mut copy = Mesh { store, scale: Some(scale), smoothing, ..*mesh };
                copy.smoothing = Smoothing::checked(&copy, mesh.smoothing.angle)?;
                Geometry::Mesh(copy)
            }
            Geometry::Convex(_) | Geometry::Compound(_) => self.stretched_pieces(scale)?,
        };
        // A flat shape keeps only its moment about z, which does not tell what an uneven scale makes of it.
        let masses = match self.planar && !self.masses.is_empty() {
            true => {
                // An oval's polygon has a little less area than it should.
                let (masses, area) = (solid::masses_of_pieces(&geometry, true).into_iter(), (scale.x * scale.y).abs());
                let mended = |own: MassProperties, old: f64| {
                    if own.mass > 0.0 { own.scaled(old * area / own.mass) } else { own }
                };
                masses.zip(&self.masses).map(|((tag, own), old)| (tag, mended(own, old.1.mass))).collect()
            }
            false => self.masses.iter().map(|(tag, mass)| (*tag, mass.stretched(scale))).collect(),
        };
        let mut copy = Self::assemble(self.def.clone(), geometry, self.planar, masses);
        copy.sensors = self.sensors.iter().map(|sensor| sensor.stretched(scale)).collect::<Result<_>>()?;
        copy.has_solids = self.has_solids;
        Ok(copy)
    }

    fn check_stretch(&self, scale: Vec3) -> Result<()> {
        if !matches!(self.geometry, Geometry::Plane(_)) {
            let Aabb { min, max } = self.bounds(&Pose::IDENTITY).scaled(scale);
            error::vector("the reach of the scaled shape", min.abs().max(max.abs()), 2.0 * MAX_SIZE)?;
        }
        let least = if self.planar { scale.truncate().abs().min_element() } else { scale.abs().min_element() };
        if self.size.is_finite() && self.ball_radius() != Some(0.0) && least < 1.0 {
            error::positive("half the thickness of the scaled shape", self.size * least, MIN_SIZE, f64::MAX)?;
        }
        Ok(())
    }

    fn stretched_pieces(&self, scale: Vec3) -> Result<Geometry> {
        let (mut members, mut is_whole) = (Vec::<Member>::new(), true);
        let mut add = |convex: &Convex, pose: &Pose, material: u64, id: u32| {
            let mut push = |convex, pose| members.push((convex, pose, material, self.label(id)));
            is_whole &= stretch(convex, pose, scale, self.planar, &mut push).is_some();
        };
        match &self.geometry {
            Geometry::Compound(all) => {
                (0..).zip(all.parts()).for_each(|(id, part)| add(&part.convex, &part.pose, part.material, id));
            }
            _ => self.pieces(&Aabb::EVERYTHING, &mut |piece| add(piece.convex, &piece.pose, 0, 0)),
        }
        match (&self.geometry, &members[..]) {
            _ if !is_whole => Err(Error::limit("scale is so uneven that it leaves a piece of the shape no volume")),
            (Geometry::Convex(_), [(convex, ..)]) => Ok(Geometry::Convex(convex.clone())),
            _ => Ok(Geometry::Compound(Compound::new(members))),
        }
    }
}

/// Gives `add` the convex solids that a scale makes of one at a `pose`. `None` if it is flattened.
fn stretch(convex: &Convex, pose: &Pose, scale: Vec3, planar: bool, add: &mut dyn FnMut(Convex, Pose)) -> Option<()> {
    let (map, position) = (Mat3::from_diagonal(scale) * Mat3::from_quat(pose.rotation), pose.position * scale);
    let (lengths, Convex { core, radius }) = (lengths(&map), convex);
    let are_equal = |a: f64, b: f64| (a - b).abs() <= ROUNDING * a;
    let is_square = [(0, 1), (1, 2), (2, 0)]
        .into_iter()
        .all(|(i, j)| map.col(i).dot(map.col(j)).abs() <= ROUNDING * lengths[i] * lengths[j]);
    let is_round = is_square && (planar || are_equal(lengths.x, lengths.z));
    let is_even = is_round && are_equal(lengths.x, lengths.y);
    let mut turned =
        |core: Core, radius: f64, axes: &Mat3| add(Convex { core, radius }, Pose { position, rotation: frame(axes) });
    let mut skin = Vec::new();
    match *core {
        Core::Point if is_even || *radius == 0.0 => turned(Core::Point, radius * lengths.x, &Mat3::IDENTITY),
        Core::Point => {
            let radii = scale.abs().with_z(if planar { 0.0 } else { scale.z.abs() }) * *radius;
            turned(Core::Ellipsoid { radii }, 0.0, &Mat3::IDENTITY);
        }
        Core::Ellipsoid { radii } => {
            let axes = squared(map.mul_diagonal_scale(if planar { radii.with_z(1.0) } else { radii }));
            let radii = if planar { self::lengths(&axes).with_z(0.0) } else { self::lengths(&axes) };
            turned(Core::Ellipsoid { radii }, 0.0, &axes);
        }
        Core::Box { half, .. } if is_square => {
            let half = half * lengths;
            turned(Core::Box { half, polytope: Arc::new(Polytope::cuboid(half)) }, 0.0, &map);
        }
        Core::Cylinder { radius, half_height } if is_round => {
            turned(Core::Cylinder { radius: radius * lengths.x, half_height: half_height * lengths.y }, 0.0, &map);
        }
        Core::Segment { half_height } if is_even => {
            turned(Core::Segment { half_height: half_height * lengths.y }, radius * lengths.x, &map);
        }
        Core::Segment { half_height } if !planar => {
            let ball = Convex { core: Core::Point, radius: *radius };
            stretch(&Core::Cylinder { radius: *radius, half_height }.into(), pose, scale, planar, add)?;
            for end in [-half_height, half_height] {
                stretch(&ball, &pose.then(&Pose::at(Vec3::Y * end)), scale, planar, add)?;
            }
        }
        _ if planar => {
            convex.skin(Vec3::X, SIDES, planar, &mut |ends| skin.extend(ends.iter().map(|&end| map * end)));
            let is_inner = |k: usize| matches!(core, Core::Polygon(polygon) if polygon.sides()[k].inner);
            let is_mirrored = scale.element_product() < 0.0;
            let mut corners: Vec<_> =
                skin.chunks(2).enumerate().map(|(k, ends)| (ends[usize::from(is_mirrored)], is_inner(k))).collect();
            if is_mirrored {
                corners.reverse();
            }
            let polygon = Polygon::new(&corners);
            let is_sound = polygon.size() > 0.0 && polygon.sides().iter().all(|side| side.normal.is_finite());
            add(Core::Polygon(Arc::new(is_sound.then_some(polygon)?)).into(), Pose::at(position));
        }
        _ => {
            match core.polytope() {
                Some(polytope) => skin.extend(polytope.vertices()),
                None => convex.skin(Vec3::X, SIDES, planar, &mut |corners| skin.push(corners[0])),
            }
            skin.iter_mut().for_each(|point| *point = map * *point);
            add(Core::Hull(Arc::new(hull::build(&skin)?)).into(), Pose::at(position));
        }
    }
    Some(())
}

fn lengths(axes: &Mat3) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|k| axes.col(k).length()))
}

/// The rotation whose axes lie along some that are square to each other. Either way along an axis will do for a
/// symmetric solid, so those of a mere mirror give none.
fn frame(axes: &Mat3) -> Quat {
    let forwards = |k: usize, axis: Vec3| axis.normalize() * 1.0_f64.copysign(axis[k] + 0.0);
    let y = forwards(1, axes.y_axis);
    let z = forwards(2, axes.z_axis.reject_from_normalized(y));
    Quat::from_mat3(&Mat3::from_cols(y.cross(z), y, z))
}

/// Axes that are square to each other, and make the same ellipsoid of a unit ball. Jacobi's method turns each pair in
/// turn.
fn squared(mut axes: Mat3) -> Mat3 {
    for (i, j) in [(0, 1), (1, 2), (0, 2)].into_iter().cycle().take(3 * SWEEPS) {
        let (u, v) = (axes.col(i), axes.col(j));
        if u.dot(v) != 0.0 {
            let (sin, cos) = libm::sincos(0.5 * libm::atan(2.0 * u.dot(v) / (u.length_squared() - v.length_squared())));
            (*axes.col_mut(i), *axes.col_mut(j)) = (u * cos + v * sin, v * cos - u * sin);
        }
    }
    axes
}
