//! The curves of materials.

use crate::body::{Curves, Materials, Speeds};
use crate::error::Result;
use crate::snapshot::{about, require};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct CurvesForm {
    /// Its index.
    material: u32,
    restitution: Vec<[f64; 2]>,
    friction: Vec<[f64; 2]>,
}

impl CurvesForm {
    /// Those of the materials that have any, by rising index.
    pub fn all(materials: &Materials) -> Vec<Self> {
        let form = |material: u32| {
            let Curves { restitution, friction } = materials.curves_of(material)?.clone();
            Some(Self { material, restitution, friction })
        };
        (0..materials.curves.len() as u32).filter_map(form).collect()
    }

    pub fn add_all(forms: Vec<Self>, materials: &mut Materials) -> Result<()> {
        require(forms.is_sorted_by(|a, b| a.material < b.material), "the curves of materials are out of order")?;
        for Self { material, restitution, friction } in forms {
            let curves = Curves { restitution, friction };
            require(materials.slots.is_used(material), "a curve belongs to no material")?;
            curves.check().map_err(about("material", material))?;
            let stored = materials.items[material as usize].surface();
            let at_rest = curves.read(stored, Speeds::default());
            let agrees = (at_rest.restitution, at_rest.friction) == (stored.restitution, stored.friction);
            require(agrees, "a curve does not start at its material's own value")?;
            materials.set_curves(material, &curves);
        }
        Ok(())
    }
}
