//! A character driven as a game would drive it.

use crate::support::*;
use carom::character::{CharacterDef, CharacterMove};

pub const RADIUS: f64 = 0.3;
pub const SKIN: f64 = 0.01;
/// From its origin down to the ground that it stands on.
pub const STANCE: f64 = 0.9 + SKIN;

pub struct Walker {
    pub sim: Sim,
    pub body: BodyId,
    pub def: CharacterDef,
    pub last: CharacterMove,
}

/// The frame rates and frames of reference that a character is tried in, planar ones too.
pub fn settings() -> impl Iterator<Item = Variant> {
    each(FULL_SIZE).chain(each(&[FLAT, Variant { name: "flat, quick", dt: 1.0 / 240.0, ..FLAT }]))
}

/// A static box between two corners in x and y. It is 20 m wide.
pub fn block([left, bottom]: [f64; 2], [right, top]: [f64; 2]) -> Spec {
    let (low, high) = (v(left, bottom, -10.0), v(right, top, 10.0));
    cuboid(0.5 * (high - low)).at(low.midpoint(high)).fixed()
}

/// A plane through the origin that rises along x.
pub fn ramp(degrees: f64) -> Spec {
    wall(Quat::from_rotation_z(degrees.to_radians()) * Y, ZERO)
}

impl Walker {
    /// With its feet at `feet`. The scene's ids are returned in order.
    pub fn among(variant: Variant, feet: Vec3, scene: impl IntoIterator<Item = Spec>) -> (Self, Vec<BodyId>) {
        let mut sim = variant.earth(stone());
        let (ids, body) = (sim.add_many(scene), sim.add(capsule(RADIUS, 0.6).at(feet + STANCE * Y).kinematic()));
        let def = CharacterDef { up: variant.turn * Y, ..CharacterDef::default() };
        (Self { sim, body, def, last: CharacterMove::default() }, ids)
    }

    pub fn feet(&self) -> Vec3 {
        self.sim.position(self.body) - STANCE * Y
    }

    pub fn is_grounded(&self) -> bool {
        self.last.ground != BodyId::NONE
    }

    pub fn jump(&mut self, speed: f64) {
        self.last.velocity = self.def.up * (speed + 0.5 * G * self.sim.variant.dt);
    }

    /// Walks at a level velocity, under gravity, for the whole frames nearest to `seconds`. Returns their time.
    pub fn watch(&mut self, velocity: Vec3, seconds: f64, mut look: impl FnMut(&Self)) -> f64 {
        let (dt, up) = (self.sim.variant.dt, self.def.up);
        let frames = (seconds / dt).round();
        for _ in 0..frames as u32 {
            let wanted = self.sim.variant.turn * velocity + up * (self.last.velocity.dot(up) - G * dt);
            self.last = self.sim.move_character(self.body, &self.def, wanted, dt).unwrap();
            self.sim.step(dt).unwrap();
            within(self.sim.state(self.body).unwrap().position, self.last.position, 1e-9);
            look(self);
        }
        frames * dt
    }

    pub fn walk(&mut self, velocity: Vec3, seconds: f64) -> f64 {
        self.watch(velocity, seconds, |_| {})
    }

    /// Likewise, and it must not leave the ground.
    #[track_caller]
    pub fn tread(&mut self, velocity: Vec3, seconds: f64) -> f64 {
        let mut airborne = None;
        let time = self
            .watch(velocity, seconds, |walker| airborne = airborne.or((!walker.is_grounded()).then(|| walker.feet())));
        assert_eq!(airborne, None, "it left the ground");
        time
    }
}
