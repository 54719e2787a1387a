//! Shapes as they were given. All that is worked out from them is worked out again.

use super::Parts;
use super::forms::PoseForm;

use crate::error::{Error, Result};
use crate::limits::MAX_SNAPSHOT_PIECES;
use crate::shape::{Geometry, PartDef, PartSettings, Prepared, Shape, ShapeDef};
use crate::snapshot::mirror::{ANY, Mirror, V2, V3};
use crate::snapshot::{about, require};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub enum GeometryForm {
    Sphere { radius: f64 },
    Point,
    Plane { normal: V3, offset: f64 },
    Box { half_extents: V3 },
    Capsule { radius: f64, half_height: f64 },
    Cylinder { radius: f64, half_height: f64 },
    Ellipsoid { radii: V3 },
    Hull { points: Vec<V3> },
    Mesh { vertices: Vec<V3>, triangles: Vec<[u32; 3]>, materials: Vec<u64> },
    HeightField { columns: u32, rows: u32, spacing: V2, heights: Vec<f64>, materials: Vec<u64> },
    Compound { parts: Vec<PartForm> },
    Polygon { points: Vec<V2> },
    Chain { points: Vec<V2>, closed: bool },
}

#[derive(Serialize, Deserialize)]
pub struct PartForm {
    geometry: u64,
    pose: PoseForm,
    material: u64,
}

/// Gives the number that stands for a shape: in a snapshot its place among the geometries, and in a hash its digest.
pub type Naming<'a> = dyn FnMut(&Arc<Shape>) -> u64 + 'a;

/// Converts both ways between the variants of [`ShapeDef`] and [`GeometryForm`], compounds aside.
macro_rules! conversions {
    ($($variant:ident { $($field:ident),* })*) => {
        impl GeometryForm {
            pub fn of(def: &ShapeDef, name: &mut Naming) -> Self {
                match def {
                    $(ShapeDef::$variant { $($field),* } => Self::$variant { $($field: Mirror::of($field)),* },)*
                    ShapeDef::Compound { parts } => {
                        Self::Compound { parts: parts.iter().map(|part| PartForm::of(part, name)).collect() }
                    }
                }
            }

            /// Its numbers are checked when the shape is built.
            fn def(&self, earlier: &[Arc<Shape>]) -> Result<ShapeDef> {
                Ok(match self {
                    $(Self::$variant { $($field),* } => {
                        ShapeDef::$variant { $($field: $field.read(stringify!($field), ANY)?),* }
                    })*
                    Self::Compound { parts } => {
                        ShapeDef::Compound { parts: parts.iter().map(|part| part.def(earlier)).collect::<Result<_>>()? }
                    }
                })
            }
        }
    };
}

conversions! {
    Sphere { radius }
    Point {}
    Plane { normal, offset }
    Box { half_extents }
    Capsule { radius, half_height }
    Cylinder { radius, half_height }
    Ellipsoid { radii }
    Hull { points }
    Mesh { vertices, triangles, materials }
    HeightField { columns, rows, spacing, heights, materials }
    Polygon { points }
    Chain { points, closed }
}

impl PartForm {
    fn of(PartDef { shape, pose, material, settings: _ }: &PartDef, name: &mut Naming) -> Self {
        Self { geometry: name(shape), pose: Mirror::of(pose), material: *material }
    }

    fn def(&self, earlier: &[Arc<Shape>]) -> Result<PartDef> {
        Ok(PartDef {
            shape: pick(earlier, self.geometry)?,
            pose: self.pose.read("pose", ANY)?,
            material: self.material,
            settings: PartSettings::default(),
        })
    }
}

/// The geometries of a snapshot that is being written.
#[derive(Default)]
pub struct Catalogue {
    pub forms: Vec<GeometryForm>,
    /// Those that the forms are of.
    pub shapes: Vec<Arc<Shape>>,
    places: FxHashMap<*const Shape, u64>,
}

impl Catalogue {
    /// Adds a shape and its parts, unless they are there already.
    pub fn place(&mut self, shape: &Arc<Shape>) -> u64 {
        if let Some(&place) = self.places.get(&Arc::as_ptr(shape)) {
            return place;
        }
        let form = GeometryForm::of(&shape.whole_def(), &mut |part| self.place(part));
        let place = self.forms.len() as u64;
        self.forms.push(form);
        self.shapes.push(shape.clone());
        self.places.insert(Arc::as_ptr(shape), place);
        place
    }
}

pub fn pick(shapes: &[Arc<Shape>], place: u64) -> Result<Arc<Shape>> {
    let shape = usize::try_from(place).ok().and_then(|place| shapes.get(place));
    shape.cloned().ok_or_else(|| Error::invalid(format!("there is no geometry {place} before it")))
}

/// Builds the geometries of a file of `size` bytes. What is `prepared` is by place, and may be left out.
pub fn build(
    forms: &[GeometryForm],
    parts: &Parts,
    prepared: Vec<Option<Prepared>>,
    planar: bool,
    size: usize,
) -> Result<Vec<Arc<Shape>>> {
    let (mut smooth_angles, mut prepared) = (parts.smooth_angles()?.into_iter().peekable(), prepared.into_iter());
    let mut extras = parts.shape_extras()?.into_iter().peekable();
    // A few bytes can nest compounds into very many pieces.
    let (mut shapes, mut pieces, most) = (Vec::new(), 0, MAX_SNAPSHOT_PIECES.saturating_add(size));
    for (place, form) in forms.iter().enumerate() {
        let own = extras.next_if(|own| own.0 == place as u64).map(|own| own.1).unwrap_or_default();
        let smooth = smooth_angles.next_if(|smooth| smooth.0 == place as u64);
        let built = form.def(&shapes).and_then(|def| {
            let shape = own.build(def, prepared.next().flatten(), planar)?;
            if let Some((_, angle)) = smooth { shape.smoothed(angle) } else { Ok(shape) }
        });
        let shape = built.map_err(about("geometry", place))?;
        for own in shape.sensors().iter().chain([&shape]) {
            if let Geometry::Compound(compound) = own.geometry() {
                pieces += compound.parts().len();
            }
        }
        if pieces > most {
            return Err(Error::limit(format!("its compounds have over {most} convex pieces, the limit for its size")));
        }
        shapes.push(Arc::new(shape));
    }
    require(smooth_angles.next().is_none(), "a smooth angle is of no geometry")?;
    require(extras.next().is_none(), "there are settings for a geometry that it does not have")?;
    Ok(shapes)
}
