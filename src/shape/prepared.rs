//! The slow results of building a mesh, which can be stored with it. What is given back is not trusted.

use super::mesh::Store;
use super::solid::Filled;
use super::{Bvh, Filling, Geometry, Mesh, Shape, ShapeDef, surface};
use crate::error::{Error, Result};
use crate::math::Vec3;
use std::sync::Arc;

pub struct Prepared {
    /// For each vertex, the number of its place.
    pub joined: Vec<u32>,
    /// The triangles that were also given wound the other way.
    pub two_faced: Vec<u32>,
    /// The children of each node of its tree. Boxes are worked out again, so they cannot be wrong.
    pub tree: Vec<[u32; 4]>,
    /// If it has been used as a solid.
    pub filling: Option<Filling>,
}

impl Shape {
    /// `None` unless it is a triangle mesh.
    pub fn prepared(&self) -> Option<Prepared> {
        let (Geometry::Mesh(Mesh { store: Store::Listed(all), .. }), ShapeDef::Mesh { vertices, .. }) =
            (&self.geometry, &*self.def)
        else {
            return None;
        };
        Some(Prepared {
            joined: surface::join_equal(vertices).1,
            two_faced: (0..).zip(&all.items).filter(|(_, element)| element.two_faced).map(|(id, _)| id).collect(),
            tree: all.bvh.outline(),
            filling: self.filled.get().and_then(|filled| (**filled).as_ref().ok()?.filling.clone()),
        })
    }

    /// The same as [`Self::new`] gives for a triangle mesh, in a time that only grows in step with its size.
    pub fn from_prepared(def: ShapeDef, prepared: Prepared) -> Result<Self> {
        let misfit = |what: &str| Error::invalid(format!("its stored {what} do not fit it"));
        let ShapeDef::Mesh { vertices, triangles, materials } = &def else { return Err(misfit("triangles")) };
        surface::check_mesh(vertices, triangles, materials)?;
        let places = places(vertices, &prepared.joined).ok_or_else(|| misfit("places"))?;
        let mut elements = surface::elements(&places, &prepared.joined, triangles);
        for id in prepared.two_faced {
            elements.get_mut(id as usize).ok_or_else(|| misfit("sides"))?.two_faced = true;
        }
        let mut is_listed = vec![false; elements.len()];
        let bounds_of = |id: u32| {
            let is_repeat = std::mem::replace(is_listed.get_mut(id as usize)?, true);
            surface::bounds(&places, &elements[id as usize]).filter(|_| !is_repeat)
        };
        let bvh = Bvh::from_outline(&prepared.tree, bounds_of).ok_or_else(|| misfit("boxes"))?;
        let mesh = surface::assemble(places, elements, bvh, materials, false);
        if !prepared.filling.iter().all(|filling| filling.fits(&mesh)) {
            return Err(misfit("hulls"));
        }
        let shape = Self::assemble(Arc::new(def), Geometry::Mesh(mesh), false, Vec::new());
        if let Some(filling) = prepared.filling {
            _ = shape.filled.set(Arc::new(Ok(Filled::new(&shape.def, filling)?)));
        }
        Ok(shape)
    }
}

/// The places that `joined` numbers, if it gives one number only to vertices that are the same.
fn places(vertices: &[Vec3], joined: &[u32]) -> Option<Vec<Vec3>> {
    let count = *joined.iter().max()? as usize + 1;
    let mut places = (joined.len() == vertices.len() && count <= vertices.len()).then(|| vec![None; count])?;
    let agrees = |(&vertex, &place): (&Vec3, &u32)| *places[place as usize].get_or_insert(vertex) == vertex;
    vertices.iter().zip(joined).all(agrees).then(|| places.into_iter().collect())?
}
