//! Queries, bulk reads, the character mover and geometry.

use super::{Scene, assets::material};
use crate::abi::*;
use crate::check::{Traced, finite, size};
use crate::input::Input;

/// Of each output array.
const ROOM: usize = 64;

impl Scene {
    fn query_def(&self, input: &mut Input) -> CaromQueryDef {
        let mut def =
            CaromQueryDef { position: input.vec3(), sensors: input.code(2), ..defaults!(carom_query_def_init) };
        match input.below(6) {
            4 => (def.half_extents, def.rotation) = (input.sizes(), input.quat()),
            5 => (def.radius, def.half_height) = (input.size(), input.size()),
            0 => def.ignore = input.id(&self.bodies),
            1 => def.radius = input.size(),
            _ => (def.shape, def.rotation) = (input.id(&self.shapes), input.quat()),
        }
        def
    }

    pub(super) fn query(&mut self, input: &mut Input) {
        let (world, body, mut count) = (self.sim.world, input.id(&self.bodies), 0_u64);
        match input.below(10) {
            0 => _ = get!(carom_world_cast(world, &self.query_def(input), input.vec3(), input.size())),
            1 => list!(carom_world_cast_all(world, &self.query_def(input), input.vec3(), input.size())),
            2 => {
                let (def, mut hits) = (self.query_def(input), [CaromHit::default(); 2]);
                let [from, along] = [(); 2].map(|()| [input.vec3(), input.vec3()].traced());
                let (reach, size) = ([input.size(), f64::INFINITY], size(&hits[0]));
                let (from, along, reach) = (from.as_ptr(), along.as_ptr(), reach.as_ptr());
                call!(carom_world_cast_batch(world, &def, from, along, reach, 2_u64, hits.as_mut_ptr(), size));
                finite("a batch of hits", &hits);
            }
            3 => list!(carom_world_overlap(world, &self.query_def(input), input.number())),
            4 => _ = get!(carom_world_find_nearest(world, &self.query_def(input), input.size())),
            5 => list!(carom_body_get_contacts(world, body, &self.query_def(input))),
            6 => {
                let (kinds, segments) = (input.code(32), input.code(16));
                let (plane_size, normal_length) = (input.size(), input.size());
                let body = if input.flag() { body } else { CAROM_NONE };
                let def = CaromLinesDef {
                    kinds,
                    segments,
                    body,
                    plane_size,
                    normal_length,
                    ..defaults!(carom_lines_def_init)
                };
                list!(carom_world_get_lines(world, &def));
            }
            7 => {
                // A body has at most 19 numbers, and no stride here is longer than 32.
                let (what, stride) = (input.code(256), input.below(256) as u32);
                let (mut doubles, mut floats) = ([0.0_f64; 32 * ROOM], [0.0_f32; 64 * ROOM]);
                let (wide, narrow, room) = (doubles.as_mut_ptr(), floats.as_mut_ptr(), ROOM as u64);
                call!(carom_world_read_doubles(world, what, wide, stride, room, &raw mut count));
                call!(carom_world_read_floats(world, what, narrow, stride, room, &raw mut count));
                call!(carom_bodies_read_doubles(world, &body, 1_u64, what, wide, stride));
                call!(carom_bodies_read_floats(world, &body, 1_u64, what, narrow, stride));
                call!(carom_body_exists(world, body, &mut 0_u32));
            }
            _ => {
                let mut def: CaromCharacterDef = defaults!(carom_character_def_init);
                match input.below(8) {
                    0 => def.up = input.vec3(),
                    1 => def.max_slope = input.number(),
                    2 => def.step_height = input.number(),
                    3 => def.snap_distance = input.number(),
                    4 => def.skin = input.size(),
                    5 => def.push_force = input.size(),
                    6 => def.mass = input.size(),
                    _ => {}
                }
                if input.flag() {
                    edit!(self.sim, carom_body_set_kind(body, CAROM_BODY_KINEMATIC));
                }
                let mut moved = CaromCharacterMove::default();
                let size = size(&moved);
                edit!(self.sim, carom_character_move(body, &def, input.vec3(), input.size(), &raw mut moved, size));
                finite("a character's move", &moved);
            }
        }
    }

    fn figure(&self, input: &mut Input) -> CaromFigureDef {
        let planar = input.planar.into();
        let mut def = CaromFigureDef {
            planar,
            position: input.vec3(),
            velocity: input.vec3(),
            ..defaults!(carom_figure_def_init)
        };
        if input.flag() {
            def.shape = input.id(&self.shapes);
        } else {
            (def.kind, def.radius, def.half_height) = (input.code(8), input.size(), input.size());
            (def.half_extents, def.normal, def.offset) = (input.sizes(), input.vec3(), input.number());
        }
        if input.flag() {
            (def.rotation, def.acceleration, def.angular_velocity) = (input.quat(), input.vec3(), input.axial());
        }
        def
    }

    pub(super) fn use_geometry(&mut self, input: &mut Input) {
        let (world, mut count, room) = (self.sim.world, 0_u64, ROOM as u64);
        let (mut points, mut numbers, mut code) = ([CaromVec2::default(); ROOM], [0.0_f64; ROOM], 0_u32);
        let (to_points, to_numbers, count, code) =
            (points.as_mut_ptr(), numbers.as_mut_ptr(), &raw mut count, &raw mut code);
        match input.below(7) {
            0 => _ = get!(carom_geometry_find_distance(world, &self.figure(input), &self.figure(input))),
            1 => _ = get!(carom_geometry_find_impact(world, &self.figure(input), &self.figure(input), input.size())),
            2 => {
                let [a, b] = [(); 2].map(|()| (input.size(), input.vec3(), material(input)));
                get!(carom_geometry_answer_impact(a.0, a.1, &a.2, b.0, b.1, &b.2, input.vec3()));
            }
            3 => {
                let (centre, radius, normal, offset) = (input.vec3(), input.size(), input.vec3(), input.number());
                call!(carom_geometry_find_side(centre, radius, normal, offset, input.number(), code, to_numbers));
            }
            4 => {
                let [a, b, c, d] = [(); 4].map(|()| input.vec2());
                call!(carom_geometry_intersect_segments(a, b, c, d, to_points, room, count));
            }
            5 => {
                let [a, b] = [(); 2].map(|()| input.several(6, Input::vec2).traced());
                let (a, m, b, n) = (a.as_ptr(), a.len() as u64, b.as_ptr(), b.len() as u64);
                call!(carom_geometry_intersect_polygons(a, m, b, n, code, to_points, room, count));
            }
            _ => {
                let (terms, low, high) = (input.several(6, Input::number).traced(), input.number(), input.number());
                call!(carom_geometry_find_roots(
                    terms.as_ptr(),
                    terms.len() as u64,
                    low,
                    high,
                    to_numbers,
                    room,
                    count
                ));
            }
        }
        finite("a point of geometry", &points);
        finite("a number of geometry", &numbers);
    }
}
