//! A scene that uses every feature, in a spatial world and a planar one.
//!
//! tests/c/golden.c, test_golden.py and GoldenTests.cs build the same scene, call for call.

use crate::support::*;
use carom::shape::PartDef;
use carom::solver::{Drive, Motor, Spring};
use carom::world::World;

/// Enough bodies in the pile to give several threads work.
pub const FULL_PILE: u32 = 180;
/// The world times of the edits, and of the end. Each is a whole frame at 30, 60 and 144 Hz.
pub const EDIT_TIME: f64 = 0.5;
pub const END: f64 = 2.0;

pub struct Scene {
    pub space: World,
    pub plane: World,
    pub pile: Vec<BodyId>,
    ball: BodyDef,
    sleeper: BodyId,
}

fn def(shape: ShapeId, material: MaterialId, x: f64, y: f64, z: f64) -> BodyDef {
    BodyDef { position: v(x, y, z), ..BodyDef::new(shape, material) }
}

fn fixed(def: BodyDef) -> BodyDef {
    BodyDef { kind: BodyKind::Static, ..def }
}

fn weighing(mass: f64, def: BodyDef) -> BodyDef {
    BodyDef { mass: MassDef { mass: Some(mass), ..MassDef::default() }, ..def }
}

impl Scene {
    pub fn new(settings: WorldDef, pile: u32) -> Self {
        let mut w = World::new(&settings).unwrap();
        let stone = w.add_material(&Material { rolling_resistance: 0.05, ..Material::new(0.0, 0.6) }).unwrap();
        let rubber = w.add_material(&Material::new(0.75, 0.5)).unwrap();
        let felt =
            w.add_material(&Material { elastic: 1.0, inelastic: 2.0, heat: 1.0, ..Material::default() }).unwrap();
        w.set_pair_material(stone, rubber, Some(felt)).unwrap();

        let points = vec![v(0.3, 0.3, 0.3), v(0.3, -0.3, -0.3), v(-0.3, 0.3, -0.3), v(-0.3, -0.3, 0.3)];
        let triangles = vec![[0, 1, 2], [0, 3, 1], [0, 2, 3], [1, 3, 2]];
        let heights = vec![0.5, 0.3, 0.5, 0.3, 0.0, 0.3, 0.5, 0.3, 0.5];
        let [ground, hills, slab, dot, sphere, cube, capsule, cylinder, ellipsoid, hull, mesh] = [
            ShapeDef::Plane { normal: Y, offset: 0.0 },
            ShapeDef::HeightField { columns: 3, rows: 3, spacing: Vec2::splat(2.0), heights, materials: Vec::new() },
            ShapeDef::Box { half_extents: v(1.0, 0.1, 1.0) },
            ShapeDef::Point,
            ShapeDef::Sphere { radius: 0.25 },
            ShapeDef::Box { half_extents: Vec3::splat(0.25) },
            ShapeDef::Capsule { radius: 0.15, half_height: 0.2 },
            ShapeDef::Cylinder { radius: 0.2, half_height: 0.2 },
            ShapeDef::Ellipsoid { radii: v(0.3, 0.15, 0.2) },
            ShapeDef::Hull { points: points.clone() },
            ShapeDef::Mesh { vertices: points, triangles, materials: Vec::new() },
        ]
        .map(|shape| w.add_shape(&shape).unwrap());
        let part = |shape, x, material| PartDef {
            shape: w.shape(shape).unwrap().clone(),
            pose: Pose::at(x * X + 0.0),
            material,
            settings: Default::default(),
        };
        let parts = vec![part(cube, -0.25, 0), part(sphere, 0.25, rubber.0)];
        let compound = w.add_shape(&ShapeDef::Compound { parts }).unwrap();

        let mut add = |def: BodyDef| w.add_body(&def).unwrap();
        add(fixed(def(ground, stone, 0.0, 0.0, 0.0)));
        let pile = (0..pile).map(|i| {
            let [x, y, z] = [i % 6, i / 36, i / 6 % 6].map(f64::from);
            add(def(if i % 5 == 0 { cube } else { sphere }, stone, x * 0.52 + y * 0.02, 0.26 + y * 0.52, z * 0.52))
        });
        let pile = pile.collect();
        add(fixed(def(hills, rubber, 10.0, 0.1, 0.0)));
        for (k, shape) in (0..).zip([sphere, cube, capsule, cylinder, ellipsoid, hull, mesh, compound]) {
            let solid = def(shape, rubber, 11.0 + f64::from(k % 3), 1.5, 1.0 + f64::from(k / 3));
            add(BodyDef { angular_velocity: v(1.0, 2.0, 3.0), ..solid });
        }
        add(def(cube, stone, -20.0, 0.25, 0.0));
        add(def(cube, stone, -20.0, 0.75, 0.0));

        let behaving = |behaviour, def| BodyDef { behaviour, ..def };
        let belt = Behaviour { surface_velocity: 0.5 * X, ..Behaviour::default() };
        let lift = add(behaving(belt, BodyDef { kind: BodyKind::Kinematic, ..def(slab, stone, -10.0, 0.1, 0.0) }));
        add(def(sphere, stone, -10.0, 0.45, 0.0));
        add(behaving(
            Behaviour { one_way: Y, kick: 1.0, ..Behaviour::default() },
            fixed(def(slab, rubber, 20.0, 1.0, 0.0)),
        ));
        add(BodyDef { velocity: 6.0 * Y, ..def(sphere, rubber, 20.0, 0.3, 0.0) });
        let passing = Behaviour { on_impact: OnImpact::PassThrough, ..Behaviour::default() };
        add(behaving(passing, def(sphere, rubber, 20.75, 3.0, 0.75)));
        let bullet = BodyDef { velocity: 100.0 * X, ..weighing(5.0, def(dot, rubber, -5.0, 0.3, 0.0)) };
        add(behaving(Behaviour { on_impact: OnImpact::Vanish, ..Behaviour::default() }, bullet));

        add(BodyDef { sensor: true, ..fixed(def(cube, stone, 30.0, 0.25, 0.0)) });
        let shield = add(fixed(def(sphere, stone, 32.5, 0.25, 0.0)));
        let forces = Forces { linear_drag: 0.1, angular_drag: 0.1, ..Forces::default() };
        let roller = add(BodyDef { velocity: 3.0 * X, forces, ..weighing(1.0, def(sphere, stone, 29.0, 0.25, 0.0)) });
        let forces = Forces { torque: 2.0 * Y, gravity_scale: 0.0, ..Forces::default() };
        let filter = Filter { category: 2, mask: 2 };
        let top =
            add(BodyDef { forces, filter, locks: Locks(1), user_data: 7, ..def(capsule, stone, 30.0, 0.5, 0.39) });
        let ball = def(sphere, rubber, 1.0, 4.0, 1.0);
        let sleeper = add(BodyDef { disabled: true, ..def(sphere, rubber, 2.0, 4.0, 2.0) });
        let links = [40.0, 41.0, 42.0, 43.0, 44.0].map(|x| add(weighing(1.0, def(cube, stone, x, 3.0, 0.0))));

        w.move_to(lift, Pose::at(v(-10.0, 1.0, 0.0)), 1.5).unwrap();
        w.add_field(shield, &Field { radius: 1.5, stiffness: 20.0, damping: 0.5 }).unwrap();
        w.schedule_impulse(roller, 1.21, 0.2 * Z, 0.1 * Y).unwrap();
        w.set_pair_collides(top, roller, Some(true)).unwrap();
        let none = Drive::default();
        let joints = [
            (JointKind::Hinge, Drive { motor: Some(Motor { speed: 1.0, max_force: 50.0 }), ..none }),
            (JointKind::Pivot, Drive { cone: Some(0.5), ..none }),
            (JointKind::Slider, Drive { limit: Some([-0.1, 0.1]), ..none }),
            (JointKind::Distance, Drive { spring: Some(Spring { stiffness: 200.0, damping: 1.0, rest: 0.5 }), ..none }),
            (JointKind::Weld, Drive { break_force: Some(15.0), ..none }),
        ];
        for (k, (kind, drive)) in joints.into_iter().enumerate() {
            let (a, x) = (if k == 0 { BodyId::NONE } else { links[k - 1] }, 39.5 + k as f64);
            let (point, point_b) = (v(x, 3.0, 0.0), v(x + 0.5, 3.0, 0.0));
            w.add_joint(&JointDef { a, b: links[k], kind, point, point_b, axis: Z, drive, ..JointDef::default() })
                .unwrap();
        }
        Self { space: w, plane: planar(settings), pile, ball, sleeper }
    }

    /// To be called at [`EDIT_TIME`].
    pub fn edit(&mut self) {
        self.space.apply_impulse(self.pile[0], v(50.0, 200.0, 0.0), Some(v(0.0, 0.4, 0.1))).unwrap();
        self.space.remove_body(self.pile[1]).unwrap();
        self.space.remove_body(self.pile[2]).unwrap();
        self.space.add_body(&self.ball).unwrap();
        self.space.set_enabled(self.sleeper, true).unwrap();
        self.plane.set_gravity(v(1.0, -5.0, 0.0)).unwrap();
    }

    /// Plays frames of `1 / rate` seconds up to `end`, and shows the scene to `look` after each.
    pub fn play(&mut self, rate: f64, end: f64, mut look: impl FnMut(&mut Self)) {
        for frame in (self.space.time() * rate).round() as u32 + 1..=(end * rate).round() as u32 {
            let time = f64::from(frame) / rate;
            self.space.advance_to(time).unwrap();
            self.plane.advance_to(time).unwrap();
            look(self);
            if time == EDIT_TIME {
                self.edit();
            }
        }
    }
}

fn planar(settings: WorldDef) -> World {
    let mut w = World::new(&WorldDef { planar: true, ..settings }).unwrap();
    let wood = w.add_material(&Material::new(0.5, 0.4)).unwrap();
    let outline = |points: &[[f64; 2]]| points.iter().map(|&point| Vec2::from(point)).collect();
    let [bowl, arrow, disc] = [
        ShapeDef::Chain { points: outline(&[[-4.0, 4.0], [-2.0, 0.0], [2.0, 0.0], [4.0, 4.0]]), closed: true },
        ShapeDef::Polygon { points: outline(&[[0.0, 0.5], [-0.5, -0.5], [0.0, -0.2], [0.5, -0.5]]) },
        ShapeDef::Sphere { radius: 0.25 },
    ]
    .map(|shape| w.add_shape(&shape).unwrap());
    let mut add = |def: BodyDef| w.add_body(&def).unwrap();
    add(fixed(def(bowl, wood, 0.0, 0.0, 0.0)));
    let sun = add(fixed(def(disc, wood, 0.1, 1.0, 0.0)));
    let bodies = [0, 1, 2, 3].map(|k| add(def([arrow, disc][k % 2], wood, k as f64 - 1.5, 2.5, 0.0)));
    w.set_attraction(sun, 2.0).unwrap();
    w.add_joint(&JointDef { a: bodies[0], b: bodies[1], point: v(-1.0, 2.5, 0.0), ..JointDef::default() }).unwrap();
    w
}
