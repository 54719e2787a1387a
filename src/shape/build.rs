//! Checks a definition and turns it into geometry.

use super::compound::Member;
use super::mesh::Store;
use super::{
    Compound, Convex, Core, Geometry, Grid, Label, Mesh, PartDef, Plane, Polygon, Polytope, Shape, ShapeDef, hull,
    outline, surface,
};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_NESTING, MAX_PARTS, MAX_PIECES, MAX_SIZE, MAX_TRIANGLES, MIN_SIZE};
use crate::math::{Aabb, Pose, Quat, Vec3};
use crate::memory;
use std::sync::Arc;

/// A unit normal or quaternion this near to the plane is taken to be in it; single precision rounds by less.
const OUT_OF_PLANE: f64 = 1e-6;

/// A compound's has only its solid parts.
pub(super) fn geometry(def: &ShapeDef, planar: bool) -> Result<Geometry> {
    check_dimensions(def, planar)?;
    check_memory(def)?;
    let rounded = |core, radius| Geometry::Convex(Convex { core, radius });
    let sharp = |core| rounded(core, 0.0);
    Ok(match def {
        ShapeDef::Sphere { radius } => rounded(Core::Point, size("radius", *radius)?),
        ShapeDef::Point => sharp(Core::Point),
        ShapeDef::Plane { normal, offset } => Geometry::Plane(plane(*normal, *offset, planar)?),
        ShapeDef::Box { half_extents } => {
            let half = sizes("half_extents", *half_extents, planar)?;
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            sharp(match planar {
                true => {
                    Core::Polygon(Arc::new(Polygon::new(&corners.map(|(x, y)| (half * Vec3::new(x, y, 0.0), false)))))
                }
                false => Core::Box { half, polytope: Arc::new(Polytope::cuboid(half)) },
            })
        }
        ShapeDef::Capsule { radius, half_height } => {
            let half_height = error::non_negative("half_height", *half_height, MAX_SIZE)?;
            rounded(
                if half_height == 0.0 { Core::Point } else { Core::Segment { half_height } },
                size("radius", *radius)?,
            )
        }
        ShapeDef::Cylinder { radius, half_height } => {
            sharp(Core::Cylinder { radius: size("radius", *radius)?, half_height: size("half_height", *half_height)? })
        }
        ShapeDef::Ellipsoid { radii } => sharp(Core::Ellipsoid { radii: sizes("radii", *radii, planar)? }),
        ShapeDef::Compound { parts } => Geometry::Compound(Compound::new(members(parts, planar)?)),
        ShapeDef::Hull { points } => sharp(Core::Hull(Arc::new(hull::checked(points)?))),
        ShapeDef::Mesh { vertices, triangles, materials } => {
            Geometry::Mesh(surface::mesh(vertices, triangles, materials)?)
        }
        ShapeDef::HeightField { columns, rows, spacing, heights, materials } => {
            height_field(Grid::new(*columns, *rows, *spacing, heights, materials)?)
        }
        ShapeDef::Polygon { points } => {
            let pieces = outline::pieces(points)?.into_iter();
            solid(pieces.map(|piece| (Core::Polygon(Arc::new(piece)), 0)).collect())
        }
        ShapeDef::Chain { points, closed } => Geometry::Mesh(surface::chain(points, *closed)?),
    })
}

fn check_memory(def: &ShapeDef) -> Result<()> {
    match def {
        ShapeDef::Hull { points } => memory::need("the hull", points.len(), memory::HULL_POINT),
        ShapeDef::Mesh { vertices, triangles, .. } => {
            let triangles = triangles.len() + vertices.len() / (memory::TRIANGLE / memory::VERTEX);
            memory::need("the mesh", triangles, memory::TRIANGLE)
        }
        ShapeDef::Chain { points, .. } => memory::need("the chain", points.len(), memory::TRIANGLE),
        _ => Ok(()),
    }
}

pub(super) fn height_field(grid: Grid) -> Geometry {
    Geometry::Mesh(Mesh::new(Store::Grid(Arc::new(grid)), false))
}

/// The union of cores, each with a material, that share one frame.
pub(super) fn solid(pieces: Vec<(Core, u64)>) -> Geometry {
    match &pieces[..] {
        [(core, 0)] => Geometry::Convex(core.clone().into()),
        _ => {
            let member = |(core, tag): (Core, u64)| (core.into(), Pose::IDENTITY, tag, Label::default());
            Geometry::Compound(Compound::new(pieces.into_iter().map(member).collect()))
        }
    }
}

/// Checks each point with [`error::vector`], naming the first bad one by its index.
pub(super) fn check_points(name: &str, points: impl Iterator<Item = Vec3>, limit: f64) -> Result<()> {
    match points.enumerate().find(|(_, point)| !point.abs().cmple(Vec3::splat(limit)).all()) {
        Some((index, point)) => error::vector(&format!("{name}[{index}]"), point, limit).map(drop),
        None => Ok(()),
    }
}

pub(super) fn check_dimensions(def: &ShapeDef, planar: bool) -> Result<()> {
    let name = match (def, planar) {
        (ShapeDef::Cylinder { .. }, true) => "cylinder",
        (ShapeDef::Hull { .. }, true) => "hull",
        (ShapeDef::Mesh { .. }, true) => "mesh",
        (ShapeDef::HeightField { .. }, true) => "height field",
        (ShapeDef::Polygon { .. }, false) => "polygon",
        (ShapeDef::Chain { .. }, false) => "chain",
        _ => return Ok(()),
    };
    Err(Error::invalid(format!("a {name} {} a planar world", if planar { "cannot be used in" } else { "needs" })))
}

pub(super) fn size(name: &str, value: f64) -> Result<f64> {
    error::positive(name, value, MIN_SIZE, MAX_SIZE)
}

/// In the plane, z need only be finite, and comes back as zero.
pub(super) fn sizes(name: &str, value: Vec3, planar: bool) -> Result<Vec3> {
    error::bounded(name, value.z, f64::MAX)?;
    Ok(Vec3::new(size(name, value.x)?, size(name, value.y)?, if planar { 0.0 } else { size(name, value.z)? }))
}

pub(super) fn plane(normal: Vec3, offset: f64, planar: bool) -> Result<Plane> {
    let unit = error::direction("normal", normal)?;
    if planar && unit.z.abs() > OUT_OF_PLANE {
        return Err(Error::invalid(format!("normal must have z = 0 in a planar world, but has {}", normal.z)));
    }
    let normal = if planar { normal.with_z(0.0) } else { normal };
    let length = normal.length();
    Ok(Plane { normal: normal / length, offset: error::bounded("offset", offset / length, MAX_COORDINATE)? })
}

/// Checks a part's pose, and returns it with a unit rotation.
pub(super) fn part_pose(pose: &Pose, planar: bool) -> Result<Pose> {
    let position = error::vector("position", pose.position, MAX_SIZE)?;
    let rotation = error::rotation("rotation", pose.rotation)?;
    if !planar {
        Ok(Pose { position, rotation })
    } else if position.z.abs() > MIN_SIZE || rotation.x.abs().max(rotation.y.abs()) > OUT_OF_PLANE {
        Err(Error::invalid("a part in a planar world must lie at z = 0 and turn only about z"))
    } else {
        let rotation = Quat::from_xyzw(0.0, 0.0, rotation.z, rotation.w).normalize();
        Ok(Pose { position: position.with_z(0.0), rotation })
    }
}

/// Checks the parts, and gives the convex pieces of those that are solid.
fn members(parts: &[PartDef], planar: bool) -> Result<Vec<Member>> {
    if error::count("the number of parts", parts.len(), MAX_PARTS)? == 0 {
        return Err(Error::invalid("a compound needs at least one part, but has none"));
    }
    let (mut members, mut pieces, mut corners) = (Vec::new(), 0, 0_usize);
    for (index, part) in (0..).zip(parts) {
        let named = |error: Error| Error::new(error.kind, format!("part {index}: {error}"));
        let pose = check_part(part, planar).map_err(named)?;
        let [solids, sensors] = members_of(index, part, &pose);
        for (convex, ..) in solids.iter().chain(&sensors) {
            (pieces, corners) = (pieces + 1, corners.saturating_add(convex.triangle_ids()));
        }
        error::count("the number of convex pieces in the parts", pieces, MAX_PIECES)?;
        members.extend(solids);
    }
    error::count("the number of face corners in the parts", corners, MAX_TRIANGLES)?;
    error::count("the depth of compounds within compounds", nesting(parts), MAX_NESTING)?;
    Ok(members)
}

/// The convex pieces of the part with this `index`: those that are solid, and those that sense.
pub(super) fn members_of(index: u32, part: &PartDef, pose: &Pose) -> [Vec<Member>; 2] {
    let mut members = [Vec::new(), Vec::new()];
    let mut add = |shape: &Shape, senses: bool| {
        shape.pieces(&Aabb::EVERYTHING, &mut |piece| {
            let material = if piece.material == 0 { part.material } else { piece.material };
            let label = Label { part: index, filter: shape.label(piece.id).filter.within(&part.settings.filter) };
            members[usize::from(senses)].push((piece.convex.clone(), pose.then(&piece.pose), material, label));
        });
    };
    if part.shape.has_solids() {
        add(part.shape.solid(), part.settings.sensor);
    }
    part.shape.sensors().iter().for_each(|sensor| add(sensor, true));
    members
}

fn check_part(part: &PartDef, planar: bool) -> Result<Pose> {
    if part.shape.is_planar() != planar {
        return Err(Error::invalid("planar and three-dimensional shapes cannot be mixed"));
    }
    if part.shape.mass(&|_| 1.0)?.mass == 0.0 && part.shape.has_solids() {
        return Err(Error::invalid("a point is not a solid, so it cannot be part of a compound"));
    }
    part_pose(&part.pose, planar)
}

/// Each step of this walk leads to a piece, so the limits on pieces and on depth bound it.
fn nesting(parts: &[PartDef]) -> usize {
    let depth = |part: &PartDef| if let ShapeDef::Compound { parts } = part.shape.def() { nesting(parts) } else { 0 };
    1 + parts.iter().map(depth).max().unwrap_or(0)
}
