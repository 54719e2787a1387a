//! Scales, sides, terrain, assets, water and explosions.

use super::Scene;
use crate::abi::*;
use crate::check::{Traced, finite};
use crate::input::Input;
use crate::snapshot::mended;
use std::ptr::null_mut;

/// The bytes of a shape, as an asset.
fn saved(world: *mut CaromWorld, shape: CaromShapeId) -> Option<Vec<u8>> {
    let (mut asset, mut count) = (null_mut::<CaromAsset>(), 0_u64);
    call!(carom_shape_get_asset(world, shape, &raw mut asset)).then_some(())?;
    call!(carom_asset_prepare_solid(asset));
    assert!(call!(carom_asset_save(asset, null_mut::<u8>(), 0_u64, &raw mut count)));
    let mut data = vec![0_u8; count as usize];
    assert!(call!(carom_asset_save(asset, data.as_mut_ptr(), count, &raw mut count)));
    assert!(call!(carom_asset_destroy(asset)));
    Some(data)
}

impl Scene {
    pub(super) fn use_level(&mut self, input: &mut Input) {
        let (body, shape) = (input.id(&self.bodies), input.id(&self.shapes));
        let (sim, [column, row, columns, rows]) = (&self.sim, [(); 4].map(|()| input.below(3) as u32));
        match input.below(10) {
            0 => _ = edit!(sim, carom_body_set_scale(body, input.sizes())),
            1 => _ = edit!(sim, carom_body_set_scale(body, input.vec3())),
            2 => _ = edit!(sim, carom_shape_set_one_sided(shape, input.code(2))),
            3 => {
                let heights = [(); 4].map(|()| input.number()).traced();
                edit!(sim, carom_shape_set_heights(shape, column, row, columns, rows, heights.as_ptr()));
            }
            4 => {
                let holes = [(); 4].map(|()| input.byte() & 1).traced();
                edit!(sim, carom_shape_set_holes(shape, column, row, columns, rows, holes.as_ptr()));
            }
            5 => self.reload_shape(input, shape),
            6 | 7 => self.add_water(input, shape),
            _ => {
                let def = CaromBlastDef {
                    position: input.vec3(),
                    radius: input.size(),
                    strength: input.number(),
                    ..defaults!(carom_blast_def_init)
                };
                list!(carom_world_get_blast(sim.world, &def));
                edit!(sim, carom_world_explode(&def));
                let mut share = 0.0_f64;
                call!(carom_body_get_submerged_share(sim.world, body, &raw mut share));
                finite("a submerged share", &share);
            }
        }
    }

    /// Adds a shape again from its bytes, of which a few may be forged.
    fn reload_shape(&mut self, input: &mut Input, shape: CaromShapeId) {
        let Some(mut data) = saved(self.sim.world, shape) else { return };
        let forgeries = input
            .several(2, |input| (usize::from(input.byte()) << 8 | usize::from(input.byte()), input.byte()))
            .traced();
        let length = data.len();
        forgeries.iter().for_each(|&(at, byte)| data[at % length] = byte);
        let (data, mut asset) = (mended(&data).unwrap_or_default(), null_mut::<CaromAsset>());
        let loads = call!(carom_asset_load(data.as_ptr(), data.len() as u64, &raw mut asset));
        assert!(loads || !forgeries.is_empty(), "a saved asset does not load");
        // A forged mesh's hulls are not those that a snapshot would find for it.
        if loads && forgeries.is_empty() {
            self.shapes.extend(add!(self.sim, carom_shape_add_asset(asset)));
        }
        call!(carom_asset_destroy(asset));
    }

    fn add_water(&mut self, input: &mut Input, shape: CaromShapeId) {
        let (kind, material, position) = (1 + input.code(2).min(1), self.materials[0], input.vec3());
        let vessel = CaromBodyDef { kind, shape, material, position, sensor: 1, ..defaults!(carom_body_def_init) };
        let Some(body) = add!(self.sim, carom_body_add(&vessel)) else { return };
        let mut def: CaromWaterDef = defaults!(carom_water_def_init);
        match input.below(6) {
            0 => def.density = input.size(),
            1 => def.linear_drag = input.number(),
            2 => def.angular_drag = input.number(),
            3 => def.flow = input.vec3(),
            _ => {}
        }
        edit!(self.sim, carom_body_set_water(body, &def));
        get!(carom_body_get_water(self.sim.world, body));
        self.bodies.push(body);
    }
}
