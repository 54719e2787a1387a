//! The checked, immutable shape that bodies share.

use super::closed::Closed;
use super::{
    Bvh, Compound, Convex, Core, MassProperties, Mesh, Piece, ShapeDef, Smoothing, Triangle, build, decompose,
};
use crate::error::{Error, Result};
use crate::limits::{MAX_SMOOTH_ANGLE, MIN_SIZE};
use crate::math::{Aabb, Pose, Vec3};
use std::sync::{Arc, OnceLock};

/// The half-space where `normal · x < offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// Of unit length.
    pub normal: Vec3,
    pub offset: f64,
}

/// What a shape collides as.
#[derive(Clone, Debug)]
pub enum Geometry {
    Convex(Convex),
    Plane(Plane),
    Mesh(Mesh),
    Compound(Compound),
}

/// A shape in its own frame.
#[derive(Debug)]
pub struct Shape {
    def: Arc<ShapeDef>,
    geometry: Geometry,
    planar: bool,
    faceted: bool,
    size: f64,
    /// The centre and radius of a sphere that holds a mesh or a compound.
    sphere: (Vec3, f64),
    materials: Vec<u64>,
    /// For each material tag, the mass that has it at unit density. Empty for surfaces and planes.
    masses: Vec<(u64, MassProperties)>,
    /// For a mesh, worked out when it is first used as a solid.
    closed: OnceLock<Box<Result<Closed>>>,
    solid: OnceLock<Option<Box<Shape>>>,
    /// A hash of the definition, left here by the first world to need it.
    pub(crate) digest: OnceLock<u64>,
}

impl Shape {
    /// Checks `def` and prepares it for a world that is planar or not.
    pub fn new(def: &ShapeDef, planar: bool) -> Result<Self> {
        let geometry = build::geometry(def, planar)?;
        let masses = masses(def, &geometry, planar)?;
        Ok(Self::assemble(Arc::new(def.clone()), geometry, planar, masses))
    }

    fn assemble(def: Arc<ShapeDef>, geometry: Geometry, planar: bool, masses: Vec<(u64, MassProperties)>) -> Self {
        let (mut materials, mut sphere) = (Vec::new(), (Vec3::ZERO, f64::INFINITY));
        let (faceted, size) = match &geometry {
            Geometry::Convex(convex) => (convex.triangle_ids() > 0, convex.size()),
            Geometry::Plane(_) => (false, f64::INFINITY),
            Geometry::Mesh(mesh) => {
                let centre = mesh.bvh().bounds().centre();
                let corners = mesh.bvh().items().iter().flat_map(|&id| mesh.corners(id));
                sphere = (centre, corners.map(|corner| corner.distance_squared(centre)).fold(0.0, f64::max).sqrt());
                materials.clone_from(&mesh.materials);
                (true, f64::INFINITY)
            }
            Geometry::Compound(compound) => {
                let centre = masses.iter().fold(MassProperties::ZERO, |all, one| all.joined(&one.1, planar)).centre;
                let parts = compound.parts().iter();
                let reach = parts.clone().map(|part| part.convex.radius_about(part.pose.to_local(centre)));
                sphere = (centre, reach.fold(0.0, f64::max));
                materials.extend(parts.clone().map(|part| part.material));
                let area = |convex: &Convex| {
                    let radius = convex.radius_about(convex.core.centre()).max(MIN_SIZE);
                    radius * radius
                };
                let total: f64 = parts.clone().map(|part| area(&part.convex)).sum();
                let size = parts.clone().map(|part| part.convex.size() * area(&part.convex)).sum::<f64>() / total;
                (parts.clone().all(|part| part.convex.triangle_ids() > 0), size)
            }
        };
        materials.extend(masses.iter().map(|one| one.0));
        materials.retain(|&tag| tag != 0);
        materials.sort_unstable();
        materials.dedup();
        materials.shrink_to_fit();
        // The pieces of a concave shape can be thinner than any that a caller may make.
        let size = size.max(MIN_SIZE);
        Self {
            def,
            geometry,
            planar,
            faceted,
            size,
            sphere,
            materials,
            masses,
            closed: OnceLock::new(),
            solid: OnceLock::new(),
            digest: OnceLock::new(),
        }
    }

    /// A copy of a mesh, a height field or a chain, whose creases of up to `angle` radians are smooth.
    pub fn smoothed(&self, angle: f64) -> Result<Self> {
        let Geometry::Mesh(mesh) = &self.geometry else {
            return Err(Error::invalid("only a mesh, a height field or a chain can have a smooth angle"));
        };
        let smoothing = Smoothing::new(mesh, crate::error::non_negative("smooth_angle", angle, MAX_SMOOTH_ANGLE)?);
        Ok(Self::assemble(
            self.def.clone(),
            Geometry::Mesh(Mesh { smoothing, ..mesh.clone() }),
            self.planar,
            Vec::new(),
        ))
    }

    /// In rad. Zero if all of its creases are sharp.
    pub fn smooth_angle(&self) -> f64 {
        if let Geometry::Mesh(mesh) = &self.geometry { mesh.smoothing.angle } else { 0.0 }
    }

    /// As it was given.
    pub fn def(&self) -> &ShapeDef {
        &self.def
    }

    #[inline]
    pub fn is_planar(&self) -> bool {
        self.planar
    }

    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The radius of a sphere or disc, or 0 for a point.
    #[inline]
    pub fn ball_radius(&self) -> Option<f64> {
        match self.geometry {
            Geometry::Convex(Convex { core: Core::Point, radius }) => Some(radius),
            _ => None,
        }
    }

    /// Half the least thickness, of a compound the mean of its parts' by area. It is `LEAST_SIZE` for a point, and
    /// infinite for planes, meshes and chains.
    #[inline]
    pub fn size(&self) -> f64 {
        self.size
    }

    /// The radius of a sphere about a local point that holds the shape; infinite for a plane.
    #[inline]
    pub fn radius_about(&self, centre: Vec3) -> f64 {
        match &self.geometry {
            Geometry::Convex(convex) => convex.radius_about(centre),
            _ => self.sphere.0.distance(centre) + self.sphere.1,
        }
    }

    /// A box that holds the shape at `pose`; the least one for a convex shape.
    #[inline]
    pub fn bounds(&self, pose: &Pose) -> Aabb {
        let mut bounds = match &self.geometry {
            Geometry::Convex(convex) => convex.bounds(pose),
            Geometry::Plane(_) => Aabb::EVERYTHING,
            Geometry::Mesh(mesh) => mesh.bvh().bounds().transformed(pose),
            Geometry::Compound(compound) => compound.bounds(pose),
        };
        if self.planar {
            (bounds.min.z, bounds.max.z) = (bounds.min.z.min(0.0), bounds.max.z.max(0.0));
        }
        bounds
    }

    /// The distinct material tags that the shape names, 0 aside, in rising order.
    pub fn materials(&self) -> &[u64] {
        &self.materials
    }

    /// The mass at the given densities (per area if planar), or why the shape cannot be dynamic. A point gives zeros.
    pub fn mass(&self, density_of_tag: &dyn Fn(u64) -> f64) -> Result<MassProperties> {
        let masses = self.masses()?.iter().map(|(tag, mass)| mass.scaled(density_of_tag(*tag)));
        Ok(masses.fold(MassProperties::ZERO, |all, one| all.joined(&one, self.planar)))
    }

    fn masses(&self) -> Result<&[(u64, MassProperties)]> {
        if let Some((_, closed)) = self.closed()? {
            return Ok(std::slice::from_ref(&closed.mass));
        }
        let name = match *self.def {
            ShapeDef::Plane { .. } => "plane",
            ShapeDef::HeightField { .. } => "height field",
            ShapeDef::Chain { .. } => "chain",
            _ => return Ok(&self.masses),
        };
        Err(Error::invalid(format!("a {name} has no mass, so it cannot be dynamic or part of a compound")))
    }

    /// For a triangle mesh, what it encloses or why it does not.
    fn closed(&self) -> Result<Option<(&Mesh, &Closed)>> {
        let (Geometry::Mesh(mesh), ShapeDef::Mesh { vertices, triangles, .. }) = (&self.geometry, &*self.def) else {
            return Ok(None);
        };
        let closed: &Result<_> = self.closed.get_or_init(|| Box::new(Closed::new(mesh, vertices, triangles)));
        Ok(Some((mesh, closed.as_ref().map_err(Error::clone)?)))
    }

    /// What a dynamic body collides as: the shape itself, or for a closed mesh the convex hulls that cover it. Those
    /// are found at the first call.
    #[inline]
    pub fn solid(&self) -> &Self {
        match self.geometry {
            Geometry::Mesh(_) => self.solid.get_or_init(|| self.decompose()).as_deref().unwrap_or(self),
            _ => self,
        }
    }

    fn decompose(&self) -> Option<Box<Self>> {
        let (mesh, closed) = self.closed().ok()??;
        let hulls = Some(decompose::hulls(mesh, closed)).filter(|hulls| !hulls.is_empty())?;
        Some(Box::new(Self::assemble(self.def.clone(), build::solid(hulls), false, vec![closed.mass])))
    }

    /// The one piece of a convex solid. A compound of one part is such a solid, turned or shifted.
    #[inline]
    pub fn sole_piece(&self) -> Option<Piece<'_>> {
        match &self.geometry {
            Geometry::Convex(convex) => Some(whole(convex)),
            Geometry::Compound(compound) if compound.parts().len() == 1 => Some(compound.piece(0)),
            _ => None,
        }
    }

    /// Whether it is neither one convex solid nor a plane.
    #[inline]
    pub fn has_pieces(&self) -> bool {
        !matches!(self.geometry, Geometry::Plane(_)) && self.sole_piece().is_none()
    }

    /// Visits, in a fixed order, the convex pieces whose bounds meet a local region. A plane has none.
    #[inline]
    pub fn pieces(&self, region: &Aabb, visit: &mut impl FnMut(&Piece)) {
        match &self.geometry {
            Geometry::Convex(convex) if convex.bounds(&Pose::IDENTITY).overlaps(region) => visit(&whole(convex)),
            Geometry::Convex(_) | Geometry::Plane(_) => {}
            Geometry::Mesh(mesh) => mesh.overlapping(region, |id| mesh.with_piece(id, &mut *visit)),
            Geometry::Compound(compound) => compound.pieces(region, visit),
        }
    }

    /// The tree over the pieces of a mesh or a compound.
    #[inline]
    pub fn bvh(&self) -> Option<&Bvh> {
        match &self.geometry {
            Geometry::Mesh(mesh) => Some(mesh.bvh()),
            Geometry::Compound(compound) => Some(compound.bvh()),
            Geometry::Convex(_) | Geometry::Plane(_) => None,
        }
    }

    /// Looks for the piece of least cost, as [`super::Bvh::search`] does. A convex shape's one piece is always visited.
    #[inline]
    pub fn search(&self, limit: f64, bound: impl FnMut(&Aabb) -> f64, visit: &mut impl FnMut(&Piece) -> f64) {
        match &self.geometry {
            Geometry::Convex(convex) => _ = visit(&whole(convex)),
            Geometry::Plane(_) => {}
            Geometry::Mesh(mesh) => mesh.bvh().search(limit, bound, |id| mesh.with_piece(id, &mut *visit)),
            Geometry::Compound(compound) => compound.bvh().search(limit, bound, |id| visit(&compound.piece(id))),
        }
    }

    /// Whether the surface is all flat: meshes, boxes, hulls, polygons, chains and compounds of those.
    #[inline]
    pub fn is_faceted(&self) -> bool {
        self.faceted
    }

    /// Visits the flat surface's triangles whose bounds meet a local region. In a planar shape each edge of the outline
    /// is one triangle that stands across z = 0.
    #[inline]
    pub fn triangles(&self, region: &Aabb, visit: &mut impl FnMut(&Triangle)) {
        match &self.geometry {
            Geometry::Convex(convex) => convex.triangles(region, visit),
            Geometry::Plane(_) => {}
            Geometry::Mesh(mesh) => mesh.overlapping(region, |id| visit(&mesh.triangle(id))),
            Geometry::Compound(compound) => compound.triangles(region, visit),
        }
    }
}

#[inline]
fn whole(convex: &Convex) -> Piece<'_> {
    Piece { convex, pose: Pose::IDENTITY, id: 0, material: 0 }
}

/// Each material's share of the mass at unit density, in rising order of tag.
fn masses(def: &ShapeDef, geometry: &Geometry, planar: bool) -> Result<Vec<(u64, MassProperties)>> {
    let mut masses = Vec::new();
    match (def, geometry) {
        (ShapeDef::Compound { parts }, _) => {
            for part in parts {
                let pose = build::part_pose(&part.pose, planar)?;
                for (tag, mass) in part.shape.masses()? {
                    masses.push((if *tag == 0 { part.material } else { *tag }, mass.transformed(&pose)));
                }
            }
        }
        (_, Geometry::Convex(convex)) => masses.push((0, MassProperties::of_convex(convex, planar))),
        (_, Geometry::Compound(compound)) => {
            masses.extend(compound.parts().iter().map(|part| (0, MassProperties::of_convex(&part.convex, planar))));
        }
        _ => {}
    }
    masses.sort_by_key(|one| one.0);
    let join = |same: &[(u64, MassProperties)]| {
        (same[0].0, same.iter().fold(MassProperties::ZERO, |all, one| all.joined(&one.1, planar)))
    };
    let joined: Vec<_> = masses.chunk_by(|a, b| a.0 == b.0).map(join).collect();
    // A copy has no spare room, which would be a third of a sphere's memory.
    Ok(joined.to_vec())
}
