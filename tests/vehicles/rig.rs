//! A car on a floor, and ways to drive and measure it.

pub use carom::body::{BodyDef, BodyId, BodyKind, MassDef, Material, VehicleId};
pub use carom::math::{Quat, Vec2, Vec3, turn};
pub use carom::shape::ShapeDef;
pub use carom::vehicle::{VehicleDef, VehicleInput, VehicleState, WheelDef, WheelState};
pub use carom::world::{BodyState, World, WorldDef};

pub const G: f64 = 9.81;
pub const TICK: f64 = 1.0 / 60.0;
/// Of a car of scale one, in m. Its centre of mass stands this high on the default springs.
pub const WHEELBASE: f64 = 2.6;
pub const TRACK: f64 = 1.6;
pub const RADIUS: f64 = 0.13 * WHEELBASE;
pub const HEIGHT: f64 = 0.25 + RADIUS;
/// The masses and scales of a toy, a kart, a car and a mining truck.
pub const BUILDS: [(f64, f64); 4] = [(0.5, 0.08), (150.0, 0.45), (1500.0, 1.0), (200_000.0, 3.0)];

pub const COAST: VehicleInput = VehicleInput { throttle: 0.0, brake: 0.0, handbrake: 0.0, steering: 0.0 };
pub const THROTTLE: VehicleInput = VehicleInput { throttle: 1.0, ..COAST };
pub const BRAKE: VehicleInput = VehicleInput { brake: 1.0, ..COAST };
pub const HANDBRAKE: VehicleInput = VehicleInput { handbrake: 1.0, ..COAST };

#[derive(Clone, Copy)]
pub struct Spec {
    pub world: WorldDef,
    pub mass: f64,
    pub scale: f64,
    /// The floor's own. With the default tyre, the pair's is its square root.
    pub friction: f64,
    /// Of the floor and the car together.
    pub tilt: Quat,
    /// Of the floor and the car together, and of the car forward over the floor.
    pub drift: Vec3,
    pub speed: f64,
    /// How far the car starts above where it would stand.
    pub lift: f64,
    pub def: VehicleDef,
    /// All but the position.
    pub wheel: WheelDef,
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            world: WorldDef::default(),
            mass: 1500.0,
            scale: 1.0,
            friction: 0.5,
            tilt: Quat::IDENTITY,
            drift: Vec3::ZERO,
            speed: 0.0,
            lift: 0.0,
            def: VehicleDef::default(),
            wheel: WheelDef::default(),
        }
    }
}

impl Spec {
    pub fn builds() -> impl Iterator<Item = Self> {
        BUILDS.into_iter().map(|(mass, scale)| Self { mass, scale, ..Self::default() })
    }

    pub fn planar() -> Self {
        Self { world: WorldDef { planar: true, ..WorldDef::default() }, ..Self::default() }
    }

    /// With no rolling resistance and no engine braking.
    pub fn lossless(self) -> Self {
        let def = VehicleDef { engine_braking: 0.0, ..self.def };
        Self { def, wheel: WheelDef { rolling_resistance: 0.0, ..self.wheel }, ..self }
    }

    /// Front left, front right, back left and back right. In a plane, front and back.
    pub fn wheels(&self) -> Vec<WheelDef> {
        let sides: &[f64] = if self.world.planar { &[0.0] } else { &[-0.5, 0.5] };
        let places = [0.5, -0.5].into_iter().flat_map(|x| sides.iter().map(move |z| (x * WHEELBASE, z * TRACK)));
        places.map(|(x, z)| WheelDef { position: Vec3::new(x, -0.25, z) * self.scale, ..self.wheel }).collect()
    }

    pub fn build(&self) -> Rig {
        self.build_with(&self.wheels())
    }

    pub fn build_with(&self, wheels: &[WheelDef]) -> Rig {
        let mut world = World::new(&self.world).unwrap();
        let plane = ShapeDef::Plane { normal: self.tilt * Vec3::Y, offset: 0.0 };
        let kind = if self.drift == Vec3::ZERO { BodyKind::Static } else { BodyKind::Kinematic };
        let floor = BodyDef { kind, velocity: self.drift, ..body(&mut world, &plane, self.friction) };
        let floor = world.add_body(&floor).unwrap();
        let (chassis, car) = self.add_car(&mut world, Vec3::ZERO, wheels);
        Rig { world, floor, chassis, car }
    }

    pub fn add_car(&self, world: &mut World, place: Vec3, wheels: &[WheelDef]) -> (BodyId, VehicleId) {
        let shape = ShapeDef::Box { half_extents: Vec3::new(2.0, 0.25, 0.85) * self.scale };
        let def = BodyDef {
            position: place + self.tilt * Vec3::Y * (HEIGHT * self.scale + self.lift),
            rotation: self.tilt,
            velocity: self.drift + self.tilt * Vec3::X * self.speed,
            mass: mass(self.mass),
            ..body(world, &shape, 0.5)
        };
        let chassis = world.add_body(&def).unwrap();
        (chassis, world.add_vehicle(chassis, &self.def, wheels).unwrap())
    }
}

pub fn mass(mass: f64) -> MassDef {
    MassDef { mass: Some(mass), ..MassDef::default() }
}

pub fn body(world: &mut World, shape: &ShapeDef, friction: f64) -> BodyDef {
    BodyDef::new(world.add_shape(shape).unwrap(), world.add_material(&Material::new(0.0, friction)).unwrap())
}

#[derive(Clone)]
pub struct Rig {
    pub world: World,
    pub floor: BodyId,
    pub chassis: BodyId,
    pub car: VehicleId,
}

impl Rig {
    pub fn run(&mut self, seconds: f64) {
        self.world.step(seconds).unwrap();
    }

    pub fn drive(&mut self, input: VehicleInput, seconds: f64) {
        self.world.set_vehicle_input(self.car, &input).unwrap();
        self.run(seconds);
    }

    /// Drives for whole ticks, with the input that `driver` chooses before each.
    pub fn drive_by(&mut self, seconds: f64, mut driver: impl FnMut(&Self) -> VehicleInput) {
        for _ in 0..(seconds / TICK).round() as usize {
            let input = driver(self);
            self.drive(input, TICK);
        }
    }

    /// The throttle that holds a speed.
    pub fn cruise(&self, speed: f64) -> VehicleInput {
        VehicleInput { throttle: (30.0 * (1.0 - self.state().speed / speed)).clamp(0.0, 1.0), ..COAST }
    }

    pub fn body(&self) -> BodyState {
        self.world.state(self.chassis).unwrap()
    }

    pub fn state(&self) -> VehicleState {
        self.world.vehicle_state(self.car).unwrap()
    }

    pub fn wheels(&self) -> Vec<WheelState> {
        self.world.wheel_states(self.car).unwrap().collect()
    }

    /// The cosine of its lean.
    pub fn uprightness(&self) -> f64 {
        (self.body().rotation * Vec3::Y).y
    }

    /// A box of friction 0.5, changed by `change`.
    pub fn block(&mut self, half_extents: Vec3, position: Vec3, change: impl FnOnce(&mut BodyDef)) -> BodyId {
        let mut def = BodyDef { position, ..body(&mut self.world, &ShapeDef::Box { half_extents }, 0.5) };
        change(&mut def);
        self.world.add_body(&def).unwrap()
    }
}

/// The tolerance is relative, or absolute where the right value is zero.
#[track_caller]
pub fn near(value: f64, right: f64, tolerance: f64) {
    let allowed = if right == 0.0 { tolerance } else { tolerance * right.abs() };
    assert!((value - right).abs() <= allowed, "{value} is not within {allowed:e} of {right}");
}
