//! Random queries against every body in turn, and against the gap alone.

use crate::support::*;
use carom::detect::{Cast, Placed, Probe, separation};
use carom::query::{Hit, Query};
use carom::shape::{PartDef, Shape};
use std::sync::Arc;

fn flattened(planar: bool, vector: Vec3) -> Vec3 {
    if planar { vector.with_z(0.0) } else { vector }
}

fn pose(rng: &mut Rng, planar: bool, spread: f64) -> Pose {
    let rotation = if planar { Quat::from_rotation_z(rng.between(-PI, PI)) } else { rng.rotation() };
    Pose { position: flattened(planar, rng.vector(spread)), rotation }
}

/// Every kind of solid, about a metre across.
fn solids(rng: &mut Rng, planar: bool) -> Vec<ShapeDef> {
    let size = rng.vector(0.25) + 0.35;
    let mut all =
        [ball(size.x), cuboid(size), capsule(size.y, size.z), ellipsoid(size)].map(|spec| spec.shape).to_vec();
    let part = |def: &ShapeDef| PartDef {
        shape: Arc::new(Shape::new(def, planar).unwrap()),
        pose: pose(rng, planar, 0.5),
        material: 0,
        settings: Default::default(),
    };
    all.push(ShapeDef::Compound { parts: all.iter().map(part).collect() });
    if planar {
        let star = (0..7).map(|k| Vec2::from_angle(f64::from(k) * TAU / 7.0) * rng.between(0.2, 0.8));
        all.push(ShapeDef::Polygon { points: star.collect() });
    } else {
        all.extend([
            cylinder(size.z, size.x).shape,
            ShapeDef::Hull { points: (0..12).map(|_| rng.vector(0.6)).collect() },
        ]);
    }
    all
}

fn surface(rng: &mut Rng, planar: bool) -> ShapeDef {
    match planar {
        true => ShapeDef::Chain { points: (0..6).map(|_| rng.vector(1.0).truncate()).collect(), closed: false },
        false => soup(&[(); 4].map(|()| [(); 3].map(|()| rng.vector(1.0)))).shape,
    }
}

/// Steps by the gap, which can pass through nothing, until it is all but closed.
fn creep(mover: &Placed, direction: Vec3, target: &Placed, limit: f64) -> Option<(f64, bool)> {
    let mut distance = 0.0;
    for _ in 0..2000 {
        let pose = Pose { position: mover.pose.position + direction * distance, ..mover.pose };
        match separation(&Placed { pose, ..*mover }, target, f64::INFINITY).unwrap().gap {
            ..1e-11 => return Some((distance, true)),
            gap if distance + gap > limit => return None,
            gap => distance += gap,
        }
    }
    Some((distance, false))
}

#[test]
fn every_pair_of_shapes_meets_where_their_gap_closes() {
    let mut hits = 0;
    for (mut rng, planar) in seeds(24, 2000).zip([false, true].into_iter().cycle()) {
        let build = |defs: Vec<ShapeDef>| defs.iter().map(|def| Shape::new(def, planar).unwrap()).collect::<Vec<_>>();
        let movers = build([solids(&mut rng, planar), vec![ShapeDef::Point]].concat());
        let targets = build([solids(&mut rng, planar), vec![surface(&mut rng, planar), floor().shape]].concat());
        for (shape, target) in movers.iter().flat_map(|mover| targets.iter().map(move |target| (mover, target))) {
            let (mover, target) = (
                Placed { shape, pose: pose(&mut rng, planar, 3.0), sieve: Default::default() },
                Placed { shape: target, pose: pose(&mut rng, planar, 0.5), sieve: Default::default() },
            );
            let direction = (flattened(planar, rng.vector(0.8)) - mover.pose.position).normalize();
            let found = Cast { probe: Probe::of(mover), direction }.hit(&target, 8.0);
            let names = || format!("{:?} against {:?}: {found:?}", shape.def(), target.shape.def());
            match (creep(&mover, direction, &target, 8.0), found) {
                (None, None) | (Some((_, false)), _) => {}
                (Some((right, true)), Some(found)) => {
                    assert!((found.distance - right).abs() < 1e-8, "{right} for {}", names());
                    let touch = Probe::Ball { centre: found.point, radius: 0.0 }.nearest(&target, 1.0).unwrap();
                    assert!(
                        right == 0.0 || (touch.distance.abs() < 1e-6 && found.normal.dot(direction) < 0.0),
                        "{}",
                        names()
                    );
                    assert!((found.normal.length() - 1.0).abs() < 1e-9 && !(planar && found.normal.z != 0.0));
                    hits += u32::from(right > 0.0);
                }
                (right, _) => panic!("{right:?} for {}", names()),
            }
        }
    }
    assert!(hits > 500, "only {hits} casts hit");
}

/// Bodies of every kind and of mixed sizes, some way into a fall.
fn jumble(rng: &mut Rng, planar: bool, count: usize) -> Sim {
    let mut sim = if planar { FLAT } else { PLAIN }.earth(Material::new(0.5, 0.5));
    let (shapes, spread) =
        ([solids(rng, planar), vec![surface(rng, planar)]].concat(), if planar { 30.0 } else { 12.0 });
    sim.add(floor().at(-spread * Y));
    for k in 0..count {
        let (Pose { position, rotation }, kind) = (pose(rng, planar, spread), k % shapes.len());
        let spec = body("any", scaled(&shapes[kind], [1.0, 1.0, 0.1, 1.0, 3.0][k % 5])).at(position).turned(rotation);
        let moving =
            spec.clone().moving(flattened(planar, rng.vector(8.0))).spinning(if planar { Z } else { rng.vector(4.0) });
        sim.add(if kind + 1 == shapes.len() || k % 11 == 0 { spec.fixed() } else { moving });
    }
    sim.run_to(rng.between(0.0, 0.4));
    sim
}

/// What `ask` finds of each body, nearest first.
fn of_all(sim: &Sim, ask: impl Fn(&Placed) -> Option<f64>) -> Vec<(f64, BodyId)> {
    let placed = |id| Placed {
        shape: sim.shape(sim.info(id).unwrap().shape).unwrap(),
        pose: sim.pose(id).unwrap(),
        sieve: Default::default(),
    };
    let mut all: Vec<_> = sim.body_ids().filter_map(|id| Some((ask(&placed(id))?, id))).collect();
    all.sort_by(|a, b| a.partial_cmp(b).unwrap());
    all
}

#[track_caller]
fn same(hits: &[Hit], right: &[(f64, BodyId)]) {
    assert_eq!(hits.len(), right.len(), "{hits:?} against {right:?}");
    for (hit, &(distance, body)) in hits.iter().zip(right) {
        within(hit.distance, distance, 1e-8);
        assert_eq!(hit.body, body);
    }
}

#[test]
fn queries_of_a_world_find_what_asking_every_body_finds() {
    let (mut hits, mut total) = (Vec::new(), 0);
    for (round, mut rng) in seeds(8, 400).enumerate() {
        let planar = round % 2 == 1;
        let mut sim = jumble(&mut rng, planar, [20, 250, 250][round % 3]);
        let defs = [solids(&mut rng, planar), vec![ShapeDef::Point; 4]].concat();
        let shapes: Vec<_> = defs.iter().map(|def| sim.shape_id(def)).collect();
        for k in 0..120 {
            let (shape, pose) = (shapes[k % shapes.len()], pose(&mut rng, planar, [10.0, 25.0, 200.0][k / 40]));
            let query = Query { shape, rotation: pose.rotation, ..Query::point(pose.position) };
            let placed = Placed { shape: sim.shape(shape).unwrap(), pose, sieve: Default::default() };
            let aim = if k % 7 == 0 { -Y } else { flattened(planar, rng.vector(8.0)) - pose.position };
            let (cast, limit) =
                (Cast { probe: Probe::of(placed), direction: aim.normalize() }, [f64::INFINITY, 15.0][k % 5 / 3]);
            let right = of_all(&sim, |body| Some(cast.hit(body, limit)?.distance));
            // A clone has no tree, and the world gets one along the way.
            let first = sim.world.clone().cast(&query, aim, limit).unwrap();
            same(first.as_slice(), &right[..right.len().min(1)]);
            assert_eq!(sim.cast(&query, aim, limit).unwrap(), first);
            for world in [&sim.world.clone(), &sim.world] {
                world.cast_all(&query, aim, limit, &mut hits).unwrap();
                same(&hits, &right);
            }
            total += hits.len();

            let gaps = of_all(&sim, |body| Some(separation(&placed, body, f64::INFINITY)?.gap));
            sim.overlap(&query, 1.5, &mut hits).unwrap();
            same(&hits, &gaps[..gaps.partition_point(|gap| gap.0 <= 1.5)]);
            same(sim.nearest_point(&query, limit).unwrap().as_slice(), &gaps[..usize::from(gaps[0].0 <= limit)]);
        }
    }
    assert!(total > 1000, "only {total} hits");
}
