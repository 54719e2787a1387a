//! Copies of a surface that differ from it in one way, and share the rest.

use super::mesh::Store;
use super::{Block, Geometry, Grid, Mesh, Shape, ShapeDef, Smoothing};
use crate::error::{self, Error, Result};
use crate::limits::MAX_SMOOTH_ANGLE;
use crate::memory;
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::sync::Arc;

impl Shape {
    /// `what` is what only a surface can do.
    fn surface(&self, what: &str) -> Result<&Mesh> {
        match &self.geometry {
            Geometry::Mesh(mesh) => Ok(mesh),
            _ => Err(Error::invalid(format!("only a mesh, a height field or a chain can {what}"))),
        }
    }

    fn with_surface(&self, mesh: Mesh) -> Self {
        let mut shape = Self::assemble(self.def.clone(), Geometry::Mesh(mesh), self.planar, Vec::new());
        shape.filled.clone_from(&self.filled);
        shape
    }

    /// One whose creases of up to `angle` radians are smooth.
    pub fn smoothed(&self, angle: f64) -> Result<Self> {
        let mesh = self.surface("have a smooth angle")?;
        let smoothing = Smoothing::checked(mesh, error::non_negative("smooth_angle", angle, MAX_SMOOTH_ANGLE)?)?;
        Ok(self.with_surface(Mesh { store: mesh.store.clone(), smoothing, ..*mesh }))
    }

    /// One that stops only what is in front of it, or that stops everything.
    pub fn sided(&self, one_sided: bool) -> Result<Self> {
        Ok(self.with_surface(Mesh { one_sided, ..self.surface("be one-sided")?.clone() }))
    }

    pub fn checked_grid(&self) -> Result<&Grid> {
        self.grid().ok_or_else(|| Error::invalid("shape is not a height field"))
    }

    /// A height field after an `edit`, with the cells that this says it has changed.
    pub fn edited(&self, edit: impl FnOnce(&mut Grid) -> Result<Block>) -> Result<(Self, Block)> {
        let mut grid = self.checked_grid()?.clone();
        let cells = edit(&mut grid)?;
        let mut mesh = Mesh { one_sided: self.is_one_sided(), ..Mesh::new(Store::Grid(Arc::new(grid)), false) };
        mesh.smoothing = Smoothing::checked(&mesh, self.smooth_angle())?;
        Ok((self.with_surface(mesh), cells))
    }

    /// [`Self::def`], with a height field's present heights and its materials.
    pub fn whole_def(&self) -> Cow<'_, ShapeDef> {
        self.grid().map_or(Cow::Borrowed(&self.def), |grid| {
            let (samples @ Block { columns, rows, .. }, spacing) = (grid.samples(), grid.spacing());
            let (heights, materials) = (grid.heights(&samples).collect(), grid.materials());
            Cow::Owned(ShapeDef::HeightField { columns, rows, spacing, heights, materials })
        })
    }
}

impl Smoothing {
    pub(super) fn checked(mesh: &Mesh, angle: f64) -> Result<Self> {
        memory::need("the smooth shape", if angle > 0.0 { mesh.id_count() } else { 0 }, memory::SMOOTHED_TRIANGLE)?;
        Ok(Self::new(mesh, angle))
    }
}

/// About how many bytes the definitions of these shapes and of their parts take, with each counted once.
pub fn stored_bytes<'a>(shapes: impl IntoIterator<Item = &'a Arc<Shape>>) -> usize {
    let (mut left, mut seen, mut bytes) = (Vec::from_iter(shapes), FxHashSet::default(), 0);
    while let Some(shape) = left.pop() {
        if !seen.insert(Arc::as_ptr(shape)) {
            continue;
        }
        bytes += size_of::<ShapeDef>()
            + match &*shape.def {
                ShapeDef::Hull { points } => size_of_val(&points[..]),
                ShapeDef::Chain { points, .. } | ShapeDef::Polygon { points } => size_of_val(&points[..]),
                ShapeDef::Mesh { vertices, triangles, materials } => {
                    size_of_val(&vertices[..]) + size_of_val(&triangles[..]) + size_of_val(&materials[..])
                }
                // A height, and perhaps a material.
                ShapeDef::HeightField { columns, rows, .. } => {
                    2 * size_of::<f64>() * *columns as usize * *rows as usize
                }
                ShapeDef::Compound { parts } => {
                    left.extend(parts.iter().map(|part| &part.shape));
                    size_of_val(&parts[..])
                }
                _ => 0,
            };
    }
    bytes
}
