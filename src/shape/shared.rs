//! The checked, immutable shape that bodies share.

use super::mesh::Store;
use super::solid::{self, Filled};
use super::{
    Compound, Convex, Core, Grid, Label, MassProperties, Mesh, PartFilter, Piece, ShapeDef, Slabs, Triangle, build,
};
use crate::error::Result;
use crate::limits::MIN_SIZE;
use crate::math::{Aabb, Pose, Vec2, Vec3};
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
    pub(super) def: Arc<ShapeDef>,
    pub(super) geometry: Geometry,
    pub(super) planar: bool,
    faceted: bool,
    /// False if all of its parts are sensors. The geometry is then theirs.
    pub(super) has_solids: bool,
    pub(super) size: f64,
    /// The centre and radius of a sphere that holds a mesh or a compound.
    sphere: (Vec3, f64),
    materials: Vec<u64>,
    /// For each material tag, the mass that has it at unit density. Empty for surfaces and planes.
    pub(super) masses: Vec<(u64, MassProperties)>,
    pub(super) sensors: Box<[Shape]>,
    /// The shape that this one is a scaled copy of.
    pub(super) original: Option<Arc<Shape>>,
    /// For a mesh, worked out when it is first used as a solid.
    pub(super) filled: OnceLock<Arc<Result<Filled>>>,
    /// A hash of the definition, left here by the first world to need it.
    pub(crate) digest: OnceLock<u64>,
}

impl Shape {
    /// Checks `def` and prepares it for a world that is planar or not.
    pub fn new(def: &ShapeDef, planar: bool) -> Result<Self> {
        let geometry = build::geometry(def, planar)?;
        let masses = solid::masses(def, &geometry, planar)?;
        match *def {
            ShapeDef::HeightField { columns, rows, spacing, .. } => Ok(Self::of_grid(columns, rows, spacing, geometry)),
            _ => Self::with_sensors(Arc::new(def.clone()), geometry, planar, masses),
        }
    }

    /// As [`Self::new`] for a height field, without a second copy of its heights.
    pub fn height_field([columns, rows]: [u32; 2], spacing: Vec2, heights: &[f64], materials: &[u64]) -> Result<Self> {
        let geometry = build::height_field(Grid::new(columns, rows, spacing, heights, materials)?);
        Ok(Self::of_grid(columns, rows, spacing, geometry))
    }

    fn of_grid(columns: u32, rows: u32, spacing: Vec2, geometry: Geometry) -> Self {
        let def = ShapeDef::HeightField { columns, rows, spacing, heights: Vec::new(), materials: Vec::new() };
        Self::assemble(Arc::new(def), geometry, false, Vec::new())
    }

    /// Adds the sensors of a compound to the `geometry` of its solids.
    fn with_sensors(
        def: Arc<ShapeDef>,
        geometry: Geometry,
        planar: bool,
        masses: Vec<(u64, MassProperties)>,
    ) -> Result<Self> {
        let (ShapeDef::Compound { parts }, Geometry::Compound(solids)) = (&*def, &geometry) else {
            return Ok(Self::assemble(def, geometry, planar, masses));
        };
        let mut sensing = Vec::new();
        for (index, part) in (0..).zip(parts).filter(|(_, part)| part.settings.sensor || !part.shape.sensors.is_empty())
        {
            let [_, members] = build::members_of(index, part, &build::part_pose(&part.pose, planar)?);
            sensing.push(members);
        }
        let has_solids = !solids.parts().is_empty();
        let geometry = if has_solids { geometry } else { Geometry::Compound(Compound::new(sensing.concat())) };
        let sensor =
            |members| Self::assemble(def.clone(), Geometry::Compound(Compound::new(members)), planar, Vec::new());
        let sensors: Box<[_]> = sensing.into_iter().map(sensor).collect();
        let mut shape = Self::assemble(def, geometry, planar, masses);
        shape.materials.extend(sensors.iter().flat_map(|sensor| &sensor.materials));
        Ok(Self { materials: super::surface::distinct(&shape.materials), sensors, has_solids, ..shape })
    }

    pub(super) fn assemble(
        def: Arc<ShapeDef>,
        geometry: Geometry,
        planar: bool,
        masses: Vec<(u64, MassProperties)>,
    ) -> Self {
        let (mut materials, mut sphere) = (Vec::new(), (Vec3::ZERO, f64::INFINITY));
        let (faceted, size) = match &geometry {
            Geometry::Convex(convex) => (convex.triangle_ids() > 0, convex.size()),
            Geometry::Plane(_) => (false, f64::INFINITY),
            Geometry::Mesh(mesh) => {
                sphere = mesh.sphere();
                materials.extend(mesh.palette());
                (true, f64::INFINITY)
            }
            Geometry::Compound(compound) => {
                let whole = masses.iter().map(|one| one.1).reduce(|all, one| all.joined(&one, planar));
                let centre = whole.map_or(compound.bvh().bounds().centre(), |whole| whole.centre);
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
        Self {
            def,
            geometry,
            planar,
            faceted,
            has_solids: true,
            // The pieces of a concave shape can be thinner than any that a caller may make.
            size: size.max(MIN_SIZE),
            sphere,
            materials: super::surface::distinct(&materials),
            masses,
            sensors: Box::default(),
            original: None,
            filled: OnceLock::new(),
            digest: OnceLock::new(),
        }
    }

    /// Checks that it suits a world that is `planar` or not.
    pub fn check_dimensions(&self, planar: bool) -> Result<()> {
        build::check_dimensions(&self.def, planar)?;
        if self.planar == planar {
            return Ok(());
        }
        let [built, world] = if planar { ["three-dimensional", "planar"] } else { ["planar", "three-dimensional"] };
        Err(crate::error::Error::invalid(format!("the shape was built for a {built} world, but this one is {world}")))
    }

    /// In rad. Zero if all of its creases are sharp.
    pub fn smooth_angle(&self) -> f64 {
        if let Geometry::Mesh(mesh) = &self.geometry { mesh.smoothing.angle } else { 0.0 }
    }

    /// As it was given, and unscaled. A height field's has no heights or materials, which only [`Self::grid`] keeps.
    pub fn def(&self) -> &ShapeDef {
        &self.def
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let Geometry::Mesh(Mesh { store: Store::Grid(grid), .. }) = &self.geometry { Some(grid) } else { None }
    }

    #[inline]
    pub fn is_one_sided(&self) -> bool {
        matches!(self.geometry, Geometry::Mesh(Mesh { one_sided: true, .. }))
    }

    /// A point of a triangle or a link, and its normal, if only that side of it stops anything.
    #[inline]
    pub fn front(&self, id: u32) -> Option<(Vec3, Vec3)> {
        match &self.geometry {
            Geometry::Mesh(mesh) if mesh.one_sided && mesh.has_back(id) => Some(mesh.plane(id)),
            _ => None,
        }
    }

    /// Whether a local `point` is on the side of a triangle or a link that stops nothing.
    #[inline]
    pub fn is_behind(&self, id: u32, point: Vec3) -> bool {
        self.front(id).is_some_and(|(corner, normal)| (point - corner).dot(normal) < 0.0)
    }

    /// One compound for each part that senses, in the order of the parts. [`Self::geometry`] leaves them out.
    #[inline]
    pub fn sensors(&self) -> &[Self] {
        &self.sensors
    }

    /// False if all of its parts are sensors.
    #[inline]
    pub fn has_solids(&self) -> bool {
        self.has_solids
    }

    /// What the caller said of a piece. The parts of a mesh are its triangles.
    #[inline]
    pub fn label(&self, piece: u32) -> Label {
        match &self.geometry {
            Geometry::Compound(compound) => compound.label(piece),
            _ => Label { part: piece, filter: PartFilter::NONE },
        }
    }

    /// The distinct filters of its solid pieces.
    #[inline]
    pub fn filters(&self) -> &[PartFilter] {
        match &self.geometry {
            _ if !self.has_solids => &[],
            Geometry::Compound(compound) => compound.filters(),
            _ => &[PartFilter::NONE],
        }
    }

    /// The piece that one of [`Self::triangles`] belongs to.
    pub fn piece_of_triangle(&self, id: u32) -> u32 {
        match &self.geometry {
            Geometry::Compound(compound) => compound.piece_of_triangle(id),
            Geometry::Mesh(_) => id,
            Geometry::Convex(_) | Geometry::Plane(_) => 0,
        }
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
            Geometry::Mesh(mesh) => mesh.bounds().transformed(pose),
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

    /// Visits the ids of a mesh's or a compound's pieces, as [`super::Bvh::crossing`] does.
    #[inline]
    pub fn crossing(&self, region: &Aabb, slabs: Option<&Slabs>, mut visit: impl FnMut(u32)) {
        match &self.geometry {
            Geometry::Mesh(mesh) => mesh.crossing(region, slabs, &mut visit),
            Geometry::Compound(compound) => compound.bvh().crossing(region, slabs, &mut visit),
            Geometry::Convex(_) | Geometry::Plane(_) => {}
        }
    }

    /// Looks for the piece of least cost, as [`super::Bvh::search`] does. A convex shape's one piece is always visited.
    #[inline]
    pub fn search(&self, limit: f64, bound: impl FnMut(&Aabb) -> f64, visit: &mut impl FnMut(&Piece) -> f64) {
        match &self.geometry {
            Geometry::Convex(convex) => _ = visit(&whole(convex)),
            Geometry::Plane(_) => {}
            Geometry::Mesh(mesh) => mesh.search(limit, bound, |id| mesh.with_piece(id, &mut *visit)),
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
