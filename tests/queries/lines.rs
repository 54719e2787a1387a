//! Debug lines.

use crate::support::*;
use carom::query::{Line, LineKind, LinesDef, Query};

fn lines(sim: &Sim, def: LinesDef) -> Vec<Line> {
    let mut all = Vec::new();
    sim.debug_lines(&def, &mut |line| all.push(line)).unwrap();
    all
}

fn length(lines: &[Line]) -> f64 {
    lines.iter().map(|line| line.from.distance(line.to)).sum()
}

#[test]
fn every_line_of_a_shape_ends_on_its_surface() {
    let (half, mut rng) = (v(0.3, 0.5, 0.7), Rng(1));
    let pair = compound([(ball(0.2).at(X), MaterialId::NONE), (cube(0.2).turned(rng.rotation()), MaterialId::NONE)]);
    let solids =
        [ball(0.5), cuboid(half), capsule(0.2, 0.5), cylinder(0.2, 0.5), ellipsoid(half), hull_box(half), pair];
    for spec in solids.into_iter().chain([point(1.0), floor(), terrain(3, 1.0, |x, z| x * z)]) {
        let mut sim = PLAIN.space(elastic());
        let id = sim.add(spec.at(rng.vector(5.0)).turned(rng.rotation()));
        let drawn = lines(&sim, LinesDef::default());
        assert!(!drawn.is_empty() && drawn.iter().all(|line| line.body == id && line.kind == LineKind::Shape));
        for end in drawn.iter().flat_map(|line| [line.from, line.to]) {
            within(sim.nearest_point(&Query::point(end), 1.0).unwrap().unwrap().distance, 0.0, 1e-8);
        }
    }
}

#[test]
fn planar_outlines_add_up_to_their_perimeters() {
    let points = [(0.0, 0.0), (2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0)].map(Vec2::from).to_vec();
    let corner = body("L", ShapeDef::Polygon { points });
    for (spec, perimeter) in [(ball(1.0), TAU), (capsule(1.0, 2.0), TAU + 8.0), (cube(1.0), 8.0), (corner, 8.0)] {
        let mut sim = FLAT.space(elastic());
        sim.add(spec);
        let drawn = lines(&sim, LinesDef { segments: 1024, ..LinesDef::default() });
        near(length(&drawn), perimeter, 1e-5);
        assert!(drawn.iter().all(|line| line.from.z == 0.0 && line.to.z == 0.0));
    }
}

#[test]
fn contacts_joints_fields_and_sensors_are_each_drawn_once_under_their_own_kind() {
    let mut sim = PLAIN.space(elastic());
    let [a, _, b, _] =
        sim.add_all([ball(0.5), ball(0.5).at(-X), ball(0.5).at(4.0 * X), cube(1.0).at(9.0 * Y).sensor()]);
    sim.join(JointDef { a, b, kind: JointKind::Distance, point: 0.5 * X, point_b: 3.5 * X, ..JointDef::default() });
    sim.add_field(b, &Field { radius: 2.0, stiffness: 1.0, damping: 0.0 }).unwrap();
    for (kind, total) in
        [(LineKind::Contact, 0.1), (LineKind::Joint, 4.0), (LineKind::Field, 6.0 * TAU), (LineKind::Sensor, 24.0)]
    {
        let drawn = lines(&sim, LinesDef { kinds: kind.bit(), segments: 1024, ..LinesDef::default() });
        assert!(drawn.iter().all(|line| line.kind == kind));
        near(length(&drawn), total, 1e-5);
    }
}
