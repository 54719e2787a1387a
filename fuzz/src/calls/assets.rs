//! Shapes, materials and fields.

use super::Scene;
use crate::abi::*;
use crate::builders::{add_hull, add_mesh, add_outline};
use crate::check::Traced;
use crate::input::Input;

/// The other targets try larger shapes.
const MOST_POINTS: usize = 8;
const MOST_PARTS: usize = 3;

pub fn material(input: &mut Input) -> CaromMaterialDef {
    let mut def: CaromMaterialDef = defaults!(carom_material_def_init);
    for _ in 0..input.below(6) {
        match input.below(10) {
            0 => (def.elastic, def.inelastic) = (1.0, 0.0),
            1 => def.elastic = input.number(),
            2 => def.inelastic = input.number(),
            3 => def.heat = input.number(),
            4 => def.friction = input.number(),
            5 => def.rolling_resistance = input.size(),
            6 => (def.has_spin_resistance, def.spin_resistance) = (input.code(2), input.size()),
            7 => def.restitution_points = curve(input, &mut def.restitution_speeds, &mut def.restitution_values),
            8 => def.friction_points = curve(input, &mut def.friction_speeds, &mut def.friction_values),
            _ => def.density = input.size(),
        }
    }
    def
}

/// Fills in a few points, most of them in order and in range, and returns the count to claim.
fn curve(input: &mut Input, speeds: &mut [f64], values: &mut [f64]) -> u32 {
    let (count, mut speed) = (input.code(5), input.number());
    for point in speeds.iter_mut().zip(values).take(count.min(4) as usize) {
        (*point.0, *point.1) = (speed, if input.flag() { input.number() } else { f64::from(input.byte()) / 255.0 });
        speed += input.size();
    }
    count
}

fn field(input: &mut Input) -> CaromFieldDef {
    CaromFieldDef {
        radius: input.size(),
        stiffness: input.size(),
        damping: input.number(),
        ..defaults!(carom_field_def_init)
    }
}

impl Scene {
    pub(super) fn use_shape(&mut self, input: &mut Input) {
        let Self { sim, shapes, materials, .. } = self;
        let shape = match input.below(16) {
            0 => add!(sim, carom_shape_add_sphere(input.size())),
            1 => add!(sim, carom_shape_add_point()),
            2 => add!(sim, carom_shape_add_plane(input.vec3(), input.number())),
            3 => add!(sim, carom_shape_add_box(input.sizes())),
            4 => add!(sim, carom_shape_add_capsule(input.size(), input.size())),
            5 => add!(sim, carom_shape_add_cylinder(input.size(), input.size())),
            6 => add!(sim, carom_shape_add_ellipsoid(input.sizes())),
            7 => add_hull(sim, input, MOST_POINTS),
            8 => add_mesh(sim, input, MOST_POINTS, materials),
            9 => add_outline(sim, input, MOST_POINTS),
            10 => {
                let (columns, rows) = (input.below(5) as u32, input.below(5) as u32);
                let heights: Vec<_> = (0..columns * rows).map(|_| input.number()).collect();
                let tags = vec![input.id(materials); heights.len()];
                let (heights, spacing) = ((&heights).traced().as_ptr(), CaromVec2 { x: input.size(), y: input.size() });
                add!(sim, carom_shape_add_height_field(heights, columns, rows, spacing, tags.as_ptr()))
            }
            11 => {
                let parts = input.several(MOST_PARTS, |input| CaromPartDef {
                    shape: input.id(shapes),
                    material: input.id(materials),
                    position: input.vec3(),
                    rotation: input.quat(),
                    sensor: input.code(2),
                    has_category: input.code(2),
                    category: input.byte().into(),
                    has_mask: input.code(2),
                    mask: input.byte().into(),
                    ..defaults!(carom_part_def_init)
                });
                add!(sim, carom_shape_add_compound((&parts).traced().as_ptr(), parts.len() as u64))
            }
            12 => {
                let parts = input.several(MOST_PARTS, |input| CaromPart2dDef {
                    shape: input.id(shapes),
                    material: input.id(materials),
                    position: input.vec2(),
                    angle: input.number(),
                    sensor: input.code(2),
                    has_category: input.code(2),
                    category: input.byte().into(),
                    has_mask: input.code(2),
                    mask: input.byte().into(),
                    ..defaults!(carom_part2d_def_init)
                });
                add!(sim, carom_shape_add_compound2d((&parts).traced().as_ptr(), parts.len() as u64))
            }
            13 => {
                edit!(sim, carom_shape_remove(input.id(shapes)));
                None
            }
            14 => {
                edit!(sim, carom_shape_set_smooth_angle(input.id(shapes), input.number()));
                None
            }
            _ => get!(carom_shape_get_info(sim.world, input.id(shapes))).and(None),
        };
        shapes.extend(shape);
    }

    pub(super) fn use_material_or_field(&mut self, input: &mut Input) {
        let Self { sim, materials, fields, bodies, .. } = self;
        match input.below(10) {
            0..2 => materials.extend(add!(sim, carom_material_add(&material(input)))),
            2 => _ = edit!(sim, carom_material_set_pair(input.id(materials), input.id(materials), input.id(materials))),
            3 => _ = get!(carom_material_get_def(sim.world, input.id(materials))),
            4..6 => fields.extend(add!(sim, carom_field_add(input.id(bodies), &field(input)))),
            6 => _ = edit!(sim, carom_field_set_def(input.id(fields), &field(input))),
            7 => _ = edit!(sim, carom_field_remove(input.id(fields))),
            8 => _ = get!(carom_field_get_def(sim.world, input.id(fields))),
            _ => _ = add!(sim, carom_field_get_body(input.id(fields))),
        }
    }
}
