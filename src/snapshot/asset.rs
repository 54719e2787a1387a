//! One shape as bytes. Its state is its geometries, as a snapshot has them, and its cache what was slow to build.

use super::envelope::ASSET;
use super::mirror::{FINITE, M3, Mirror, V3, mirror};
use super::require;
use super::state::geometry::{self, Catalogue};
use super::state::{GeometryForm, Parts};
use crate::error::Result;
use crate::memory;
use crate::shape::stored_bytes;
use crate::shape::{Filling, MassProperties, Prepared, Shape};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

mirror! {
    struct MassForm = MassProperties {
        mass: f64,
        centre: V3,
        inertia: M3,
    }
}

#[derive(Serialize, Deserialize)]
struct AssetState {
    planar: bool,
    /// The shape itself is the last.
    geometries: Vec<GeometryForm>,
    parts: Parts,
}

#[derive(Serialize, Deserialize)]
struct PreparedForm {
    joined: Vec<u32>,
    two_faced: Vec<u32>,
    tree: Vec<[u32; 4]>,
    mass: Option<MassForm>,
    hulls: Vec<(Vec<V3>, u64)>,
}

impl PreparedForm {
    fn of(Prepared { joined, two_faced, tree, filling }: Prepared) -> Self {
        let hulls = filling.iter().flat_map(|filling| &filling.hulls);
        let hulls = hulls.map(|(points, material)| (Mirror::of(points), *material)).collect();
        Self { joined, two_faced, tree, mass: filling.map(|filling| Mirror::of(&filling.mass)), hulls }
    }

    fn read(self) -> Result<Prepared> {
        let Self { joined, two_faced, tree, mass, hulls } = self;
        let hulls = hulls.iter().map(|(points, material)| Ok((points.read("a hull", FINITE)?, *material)));
        let hulls = hulls.collect::<Result<_>>()?;
        Ok(Prepared {
            joined,
            two_faced,
            tree,
            filling: mass.read("mass", FINITE)?.map(|mass| Filling { mass, hulls }),
        })
    }
}

impl Shape {
    /// The shape as bytes, which are the same on every platform. A mesh's hulls are kept if they have been found.
    pub fn save(self: &Arc<Self>) -> Result<Vec<u8>> {
        memory::need("the asset", stored_bytes([self]), memory::SAVED_ASSET_BYTE)?;
        let (mut catalogue, mut parts) = (Catalogue::default(), Parts::default());
        catalogue.place(self);
        parts.add_shapes(&catalogue.shapes);
        let cache: Vec<_> = catalogue.shapes.iter().map(|shape| shape.prepared().map(PreparedForm::of)).collect();
        ASSET.seal(&AssetState { planar: self.is_planar(), geometries: catalogue.forms, parts }, &cache)
    }

    /// The shape that [`Self::save`] wrote. If the data has another cache version, it is built afresh.
    pub fn load(data: &[u8]) -> Result<Arc<Self>> {
        let sections = ASSET.open(data)?;
        let AssetState { planar, geometries, parts } = ASSET.decode("state", sections.state)?;
        parts.check(&ASSET)?;
        let cache: Vec<Option<PreparedForm>> =
            sections.cache.map_or(Ok(Vec::new()), |own| ASSET.decode("cache", own))?;
        let build = || {
            require(!geometries.is_empty(), "it has no geometry")?;
            let prepared = cache.into_iter().map(|form| form.map(PreparedForm::read).transpose());
            let mut shapes =
                geometry::build(&geometries, &parts, prepared.collect::<Result<_>>()?, planar, data.len())?;
            Ok(shapes.swap_remove(geometries.len() - 1))
        };
        build().map_err(|error| ASSET.invalid("shape", error))
    }
}
