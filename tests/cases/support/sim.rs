//! A world staged in a [`Variant`], with a log of all that it has reported.

use super::*;
use carom::world::{Impact, World};

/// Its own methods speak in the test's frame and units. Those of the world, which it derefs to, do not.
pub struct Sim {
    pub world: World,
    pub variant: Variant,
    /// Every impact so far.
    pub hits: Vec<Impact>,
    /// Every other event so far.
    pub log: Vec<Event>,
    material: Material,
    materials: Vec<(Material, MaterialId)>,
    /// The latest ball's radius and shape, so that equal balls share one as in a game.
    last_ball: Option<(f64, ShapeId)>,
}

impl std::ops::Deref for Sim {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl std::ops::DerefMut for Sim {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl Sim {
    pub fn new(variant: Variant, material: Material, def: WorldDef) -> Self {
        let def = WorldDef { gravity: variant.world_vector(def.gravity), planar: variant.planar, ..def };
        let world = World::new(&def).unwrap();
        Self { world, variant, hits: Vec::new(), log: Vec::new(), material, materials: Vec::new(), last_ball: None }
    }

    /// The same material always gets the same id.
    pub fn material_id(&mut self, material: Material) -> MaterialId {
        if let Some(&(_, id)) = self.materials.iter().find(|(known, _)| *known == material) {
            return id;
        }
        let density = material.density / self.variant.scale.powi(if self.variant.planar { 2 } else { 3 });
        let id = self.world.add_material(&Material { density, ..material }).unwrap();
        self.materials.push((material, id));
        id
    }

    pub fn shape_id(&mut self, shape: &ShapeDef) -> ShapeId {
        let radius = if let ShapeDef::Sphere { radius } = *shape { Some(radius) } else { None };
        if let Some((_, id)) = self.last_ball.filter(|&(last, _)| Some(last) == radius) {
            return id;
        }
        let id = self.world.add_shape(&scaled(shape, self.variant.scale)).unwrap();
        self.last_ball = radius.map(|radius| (radius, id));
        id
    }

    pub fn add(&mut self, spec: Spec) -> BodyId {
        let (variant, own) = (self.variant, spec.def);
        let def = BodyDef {
            shape: self.shape_id(&spec.shape),
            material: self.material_id(spec.material.unwrap_or(self.material)),
            position: variant.world_point(own.position),
            rotation: variant.turn * own.rotation,
            velocity: variant.world_vector(own.velocity),
            angular_velocity: variant.turn * own.angular_velocity,
            forces: Forces { acceleration: variant.world_vector(own.forces.acceleration), ..own.forces },
            ..own
        };
        if spec.smooth_angle > 0.0 {
            self.world.set_smooth_angle(def.shape, spec.smooth_angle).unwrap();
        }
        if spec.one_sided {
            self.world.set_one_sided(def.shape, true).unwrap();
        }
        self.world.add_body(&def).unwrap()
    }

    /// The ids are in the order given, whichever order the bodies were created in.
    pub fn add_many(&mut self, specs: impl IntoIterator<Item = Spec>) -> Vec<BodyId> {
        let specs: Vec<_> = specs.into_iter().collect();
        if !self.variant.reversed {
            return specs.into_iter().map(|spec| self.add(spec)).collect();
        }
        let ids: Vec<_> = specs.into_iter().rev().map(|spec| self.add(spec)).collect();
        ids.into_iter().rev().collect()
    }

    pub fn add_all<const N: usize>(&mut self, specs: [Spec; N]) -> [BodyId; N] {
        self.add_many(specs).try_into().unwrap()
    }

    pub fn join(&mut self, def: JointDef) -> JointId {
        let (point, point_b) = (self.variant.world_point(def.point), self.variant.world_point(def.point_b));
        let def = JointDef { point, point_b, axis: self.variant.turn * def.axis, ..def };
        self.world.add_joint(&def).unwrap()
    }

    /// Sets a body's velocity.
    pub fn launch(&mut self, body: BodyId, velocity: Vec3) {
        self.world.set_velocity(body, self.variant.world_vector(velocity)).unwrap();
    }

    /// Sends a kinematic body to a pose, where it arrives at the time `arrival`.
    pub fn send(&mut self, body: BodyId, to: Pose, arrival: f64) {
        let to = Pose { position: self.variant.world_point(to.position), rotation: self.variant.turn * to.rotation };
        self.world.move_to(body, to, arrival).unwrap();
    }

    /// Logs the reports of the latest advancing call.
    fn record(&mut self) {
        let variant = self.variant;
        self.hits.extend(self.world.impacts().iter().map(|hit| Impact {
            point: variant.own_point(hit.point),
            normal: variant.turn.conjugate() * hit.normal,
            speed: hit.speed / variant.scale,
            impulse: hit.impulse / variant.scale,
            energy_lost: hit.energy_lost / variant.scale.powi(2),
            ..*hit
        }));
        self.log.extend(self.world.events());
    }

    /// Steps to the time `end`, with a shorter last step if need be, and calls `look` after each step.
    pub fn watch_to(&mut self, end: f64, mut look: impl FnMut(&Self)) {
        loop {
            let last = end - self.time() < self.variant.dt * 1.001;
            if last { self.world.advance_to(end) } else { self.world.step(self.variant.dt) }.unwrap();
            self.record();
            look(self);
            if last {
                return;
            }
        }
    }

    pub fn run_to(&mut self, end: f64) {
        self.watch_to(end, |_| {});
    }

    pub fn run_until(&mut self, end: f64, when: StopWhen) -> Stop {
        let stop = self.world.advance_until(end, &when).unwrap();
        self.record();
        stop
    }

    pub fn position(&self, body: BodyId) -> Vec3 {
        self.variant.own_point(self.state(body).unwrap().position)
    }

    pub fn rotation(&self, body: BodyId) -> Quat {
        self.variant.turn.conjugate() * self.state(body).unwrap().rotation
    }

    pub fn velocity(&self, body: BodyId) -> Vec3 {
        self.variant.own_vector(self.state(body).unwrap().velocity)
    }

    pub fn spin(&self, body: BodyId) -> Vec3 {
        self.variant.turn.conjugate() * self.state(body).unwrap().angular_velocity
    }

    pub fn resting(&self, body: BodyId) -> bool {
        self.state(body).unwrap().resting
    }

    pub fn all_resting(&self) -> bool {
        self.dynamic().all(|body| self.resting(body))
    }

    pub fn mass(&self, body: BodyId) -> f64 {
        self.info(body).unwrap().mass
    }

    pub fn dynamic(&self) -> impl Iterator<Item = BodyId> {
        self.body_ids().filter(|&body| self.info(body).unwrap().kind == BodyKind::Dynamic)
    }

    fn centre(&self, body: BodyId) -> Vec3 {
        self.variant.own_point(self.pose(body).unwrap().to_world(self.info(body).unwrap().centre_of_mass))
    }

    /// The angular momentum about the body's own centre.
    fn spin_momentum(&self, body: BodyId) -> Vec3 {
        let (rotation, inertia) = (self.rotation(body), self.info(body).unwrap().inertia);
        rotation * (inertia * (rotation.conjugate() * self.spin(body))) / self.variant.scale.powi(2)
    }

    // The totals below come from the bodies' states, not from the world's statistics.

    pub fn kinetic_energy(&self) -> f64 {
        let twice = |b| self.mass(b) * self.velocity(b).length_squared() + self.spin(b).dot(self.spin_momentum(b));
        0.5 * self.dynamic().map(twice).sum::<f64>()
    }

    /// Kinetic, and potential in the world's gravity.
    pub fn energy(&self) -> f64 {
        let gravity = self.variant.own_vector(self.def().gravity);
        self.kinetic_energy() - self.dynamic().map(|b| self.mass(b) * gravity.dot(self.centre(b))).sum::<f64>()
    }

    pub fn momentum(&self) -> Vec3 {
        self.dynamic().map(|b| self.mass(b) * self.velocity(b)).sum()
    }

    /// About the origin.
    pub fn angular_momentum(&self) -> Vec3 {
        self.dynamic().map(|b| self.spin_momentum(b) + self.mass(b) * self.centre(b).cross(self.velocity(b))).sum()
    }

    pub fn logged(&self, kind: EventKind) -> Vec<Event> {
        self.log.iter().filter(|event| event.kind == kind).copied().collect()
    }

    /// The one event of its kind so far.
    #[track_caller]
    pub fn only(&self, kind: EventKind) -> Event {
        let found = self.logged(kind);
        assert!(found.len() == 1, "{} events of {kind:?}, not one: {:?}", found.len(), &found[..found.len().min(4)]);
        found[0]
    }

    /// The bits of every body's state.
    pub fn bits(&self) -> Vec<[u64; 13]> {
        let bits = |body| {
            let state = self.state(body).unwrap();
            let [p, v, w] = [state.position, state.velocity, state.angular_velocity];
            let q = state.rotation;
            [p.x, p.y, p.z, q.x, q.y, q.z, q.w, v.x, v.y, v.z, w.x, w.y, w.z].map(f64::to_bits)
        };
        self.body_ids().map(bits).collect()
    }
}
