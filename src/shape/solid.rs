//! A shape's mass, and what it collides as when it is dynamic.

use super::mesh::Store;
use super::{Core, Filling, Geometry, MassProperties, Mesh, Shape, ShapeDef, build, fill, hull};
use crate::error::{Error, Result};
use crate::limits::MAX_SOLID_TRIANGLES;
use crate::memory;
use std::sync::Arc;

/// A mesh as a solid.
#[derive(Debug)]
pub(super) struct Filled {
    pub shape: Shape,
    /// What that was made from, unless it is a scaled copy.
    pub filling: Option<Filling>,
}

impl Filled {
    pub fn new(def: &Arc<ShapeDef>, filling: Filling) -> Result<Self> {
        let piece = |(points, tag): &(Vec<_>, u64)| Some((Core::Hull(Arc::new(hull::build(points)?)), *tag));
        let pieces: Vec<_> = filling.hulls.iter().filter_map(piece).collect();
        if pieces.is_empty() {
            return Err(fill::no_volume());
        }
        // The materials of triangles are only skin, so all of the mass has the tag of the body's own.
        let shape = Shape::assemble(def.clone(), build::solid(pieces), false, vec![(0, filling.mass)]);
        Ok(Self { shape, filling: Some(filling) })
    }
}

impl Shape {
    /// The mass at the given densities (per area if planar), or why the shape cannot be dynamic. A point gives zeros.
    pub fn mass(&self, density_of_tag: &dyn Fn(u64) -> f64) -> Result<MassProperties> {
        let masses = self.checked_solid()?.masses.iter().map(|(tag, mass)| mass.scaled(density_of_tag(*tag)));
        Ok(masses.fold(MassProperties::ZERO, |all, one| all.joined(&one, self.planar)))
    }

    /// [`Self::solid`], or why it is none.
    pub fn checked_solid(&self) -> Result<&Self> {
        let name = match (&self.geometry, &*self.def) {
            (Geometry::Mesh(mesh), ShapeDef::Mesh { triangles, .. }) => {
                // A lack of memory may pass, so it is not kept as the mesh's other faults are.
                if self.filled.get().is_none() && self.original.is_none() && triangles.len() <= MAX_SOLID_TRIANGLES {
                    memory::need("the mesh's solid", triangles.len() + memory::SOLID_GRID, memory::SOLID_TRIANGLE)?;
                }
                let filled = self.filled.get_or_init(|| Arc::new(self.fill(mesh)));
                return (**filled).as_ref().map(|filled| &filled.shape).map_err(Error::clone);
            }
            (_, ShapeDef::Plane { .. }) => "plane",
            (_, ShapeDef::HeightField { .. }) => "height field",
            (_, ShapeDef::Chain { .. }) => "chain",
            _ => return Ok(self),
        };
        Err(Error::invalid(format!("a {name} has no mass, so it cannot be dynamic or part of a compound")))
    }

    /// What a dynamic body collides as: the shape itself, or for a mesh the convex hulls that cover it. Those are found
    /// at the first call.
    #[inline]
    pub fn solid(&self) -> &Self {
        match self.geometry {
            Geometry::Mesh(_) => self.checked_solid().unwrap_or(self),
            _ => self,
        }
    }

    #[cold]
    fn fill(&self, mesh: &Mesh) -> Result<Filled> {
        match (&self.original, mesh.scale, &mesh.store, &*self.def) {
            (Some(original), Some(scale), ..) => {
                Ok(Filled { shape: original.checked_solid()?.stretched(scale)?, filling: None })
            }
            (.., Store::Listed(all), ShapeDef::Mesh { triangles, .. }) => {
                Filled::new(&self.def, fill::fill(all, triangles)?)
            }
            _ => Err(fill::no_volume()),
        }
    }
}

/// Each material's share of the mass at unit density, in rising order of tag.
pub(super) fn masses(def: &ShapeDef, geometry: &Geometry, planar: bool) -> Result<Vec<(u64, MassProperties)>> {
    let ShapeDef::Compound { parts } = def else { return Ok(masses_of_pieces(geometry, planar)) };
    let mut masses = Vec::new();
    for part in parts.iter().filter(|part| !part.settings.sensor) {
        let pose = build::part_pose(&part.pose, planar)?;
        for (tag, mass) in &part.shape.checked_solid()?.masses {
            masses.push((if *tag == 0 { part.material } else { *tag }, mass.transformed(&pose)));
        }
    }
    Ok(by_material(masses, planar))
}

/// Likewise where each convex piece weighs for itself.
pub(super) fn masses_of_pieces(geometry: &Geometry, planar: bool) -> Vec<(u64, MassProperties)> {
    let masses = match geometry {
        Geometry::Convex(convex) => vec![(0, MassProperties::of_convex(convex, planar))],
        Geometry::Compound(compound) => {
            let mass = |part: &super::Part| MassProperties::of_convex(&part.convex, planar).transformed(&part.pose);
            compound.parts().iter().map(|part| (part.material, mass(part))).collect()
        }
        Geometry::Plane(_) | Geometry::Mesh(_) => Vec::new(),
    };
    by_material(masses, planar)
}

fn by_material(mut masses: Vec<(u64, MassProperties)>, planar: bool) -> Vec<(u64, MassProperties)> {
    masses.sort_by_key(|one| one.0);
    let join = |same: &[(u64, MassProperties)]| {
        (same[0].0, same.iter().fold(MassProperties::ZERO, |all, one| all.joined(&one.1, planar)))
    };
    let joined: Vec<_> = masses.chunk_by(|a, b| a.0 == b.0).map(join).collect();
    // A copy has no spare room, which would be a third of a sphere's memory.
    joined.to_vec()
}
