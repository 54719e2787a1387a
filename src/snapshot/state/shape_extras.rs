//! What the core has no place for of a shape: its sides, its holes and the settings of its parts.

use crate::error::Result;
use crate::shape::{PartFilter, PartSettings, Prepared, Shape, ShapeDef};
use crate::snapshot::mirror::{FINITE, Mirror, mirror};
use crate::snapshot::require;
use serde::{Deserialize, Serialize};

mirror! {
    struct PartFilterForm = PartFilter {
        category: Option<u64>,
        mask: Option<u64>,
    }
    struct PartSettingsForm = PartSettings {
        sensor: bool,
        filter: PartFilterForm,
        user_data: u64,
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct ShapeExtras {
    one_sided: bool,
    /// The cells of a height field that are holes, rising.
    holes: Vec<u32>,
    /// The rising indices of the parts of a compound whose settings are not the defaults, each with those.
    parts: Vec<(u32, PartSettingsForm)>,
}

impl ShapeExtras {
    /// `None` for the defaults.
    pub fn of(shape: &Shape) -> Option<Self> {
        let mut extras = Self { one_sided: shape.is_one_sided(), ..Self::default() };
        if let Some(grid) = shape.grid() {
            extras.holes.extend((0..).zip(grid.holes(&grid.cells())).filter(|cell| cell.1).map(|cell| cell.0));
        } else if let ShapeDef::Compound { parts } = shape.def() {
            let special = (0..).zip(parts).filter(|(_, part)| part.settings != PartSettings::default());
            extras.parts.extend(special.map(|(index, part)| (index, Mirror::of(&part.settings))));
        }
        (extras != Self::default()).then_some(extras)
    }

    /// The shape of `def` with these.
    pub fn build(&self, mut def: ShapeDef, prepared: Option<Prepared>, planar: bool) -> Result<Shape> {
        for &(index, form) in &self.parts {
            let part = if let ShapeDef::Compound { parts } = &mut def { parts.get_mut(index as usize) } else { None };
            let settings = form.read("a part", FINITE)?;
            require(part.map(|part| part.settings = settings).is_some(), "it has settings for no part")?;
        }
        let mut shape = match prepared.filter(|_| !planar) {
            Some(prepared) => Shape::from_prepared(def, prepared)?,
            None => Shape::new(&def, planar)?,
        };
        if !self.holes.is_empty() {
            let cells = shape.checked_grid()?.cells();
            let mut holes = vec![0; cells.count()];
            let fits = self.holes.iter().all(|&cell| holes.get_mut(cell as usize).map(|hole| *hole = 1).is_some());
            require(fits, "a hole is in no cell")?;
            shape = shape.edited(|grid| grid.set_holes(&cells, &holes))?.0;
        }
        if self.one_sided { shape.sided(true) } else { Ok(shape) }
    }
}
