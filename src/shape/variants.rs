//! Copies of a surface that differ from it in one way, and share the rest.

use super::mesh::Store;
use super::{Block, Geometry, Grid, Mesh, Shape, ShapeDef, Smoothing};
use crate::error::{self, Error, Result};
use crate::limits::MAX_SMOOTH_ANGLE;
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
        let smoothing = Smoothing::new(mesh, error::non_negative("smooth_angle", angle, MAX_SMOOTH_ANGLE)?);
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
        mesh.smoothing = Smoothing::new(&mesh, self.smooth_angle());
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
