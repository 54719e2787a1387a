//! One body as the engine keeps it.

use super::{BodyKind, Filter, Inertia, Path, State, Support, Tumble};
use crate::math::{Pose, Quat, Vec3, lesser, tolerance};

/// How a held body's true motion differs from its chord.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lead {
    /// The true velocity and spin less the chord's, at the chord's end.
    ///
    /// For a body that wobbles, this spin and its rate are in the body's own frame. Its energy depends on its spin in
    /// that frame, and so is the same however the chord turns it.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// The rates at which those grow until then. They only shape what is read between ticks, so floats do.
    pub rates: [glam::Vec3; 2],
    /// The chord's rotation at its end, which most reads are for. The store keeps it true.
    pub last: Quat,
}

impl Lead {
    /// One that stays as it is.
    #[inline]
    pub fn steady(velocity: Vec3, spin: Vec3) -> Self {
        Self { velocity, spin, ..Self::default() }
    }

    /// The velocity and spin that are yet to be gained in the last `remaining` seconds of the chord.
    #[inline]
    pub fn to_come(&self, remaining: f64) -> [Vec3; 2] {
        self.rates.map(|rate| rate.as_dvec3() * remaining)
    }
}

/// What decides a body's path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// Its own forces. Static and kinematic bodies are always free.
    Free,
    /// Its own forces, with a spin that wobbles.
    Tumbling(Tumble),
    Supported(Support),
    /// The solver. The path is a chord to the end of its island's step.
    Held(Lead),
    /// Nothing: it belongs to a sleeping island.
    Asleep {
        island: u32,
    },
    /// Nothing: it is disabled. It will go on with this velocity and spin.
    Parked {
        velocity: Vec3,
        spin: Vec3,
    },
}

/// The size of an island, which decides how many of its blows can be answered exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Crowd {
    /// Every hard blow can.
    #[default]
    Few,
    /// Those that bounce can.
    Small,
    /// It is too large to be solved again for every blow.
    Pile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Body {
    pub path: Path,
    /// World time at which the path ends and the next is planned, in s. May be infinite.
    pub until: f64,
    /// From the centre of mass to the farthest point, in m. Exactly the radius for a ball; infinite for a plane.
    pub radius: f64,
    /// Half the shape's least thickness, which scales tolerances, in m. Infinite for planes and meshes.
    pub size: f64,
    pub shape: u32,
    pub material: u32,
    pub filter: Filter,
    /// Index into the store's extras. Zero holds the defaults.
    pub extras: u32,
    /// The body with which a contact stands reported on account of a support, or [`Body::NONE`].
    pub footing: u32,
    /// The tick interval that `impacts` counts in, wrapped.
    pub impacts_tick: u32,
    pub impacts: u16,
    /// How many joints hold it.
    pub joints: u16,
    pub kind: BodyKind,
    /// A sphere or point with its centre of mass in the middle, an even inertia and no locks of its own.
    pub ball: bool,
    pub sensor: bool,
    pub enabled: bool,
    /// As last reported.
    pub resting: bool,
    /// How large its island was at its last step.
    pub crowd: Crowd,
    /// Put here by the caller, so it may overlap others. Cleared when it is next planned.
    pub placed: bool,
    pub inertia: Inertia,
    pub mode: Mode,
    pub user_data: u64,
}

impl Body {
    /// The index of no body.
    pub const NONE: u32 = u32::MAX;

    #[inline]
    pub fn is_in_pile(&self) -> bool {
        self.crowd == Crowd::Pile
    }

    /// How far it can sink into a sheet before its middle is through, in m. That is no way at all for a point.
    #[inline]
    pub fn depth(&self) -> f64 {
        self.size.min(self.radius)
    }

    /// A disabled body that has not been given a shape or anything else.
    pub fn vacant() -> Self {
        Self {
            path: Path::default(),
            until: f64::INFINITY,
            radius: 0.0,
            size: 0.0,
            shape: 0,
            material: 0,
            filter: Filter::default(),
            extras: 0,
            footing: Self::NONE,
            impacts_tick: 0,
            impacts: 0,
            joints: 0,
            kind: BodyKind::Static,
            ball: false,
            sensor: false,
            enabled: false,
            resting: true,
            crowd: Crowd::Few,
            placed: false,
            inertia: Inertia::IMMOVABLE,
            mode: Mode::Free,
            user_data: 0,
        }
    }

    /// Whether it is the solver that answers for its lasting contacts: it is held, or not dynamic.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.is_held() || !self.is_dynamic()
    }

    /// Whether it is a solid, dynamic ball with default settings that the solver has no part in. Any two such collide,
    /// and their paths and radii are enough to tell when.
    #[inline]
    pub fn is_plain(&self) -> bool {
        matches!(self.mode, Mode::Free | Mode::Supported(_))
            && (self.ball & self.is_dynamic() & (self.radius > 0.0))
            && self.meets_all()
    }

    /// Whether it has no setting that keeps it from colliding, or that changes how it does.
    #[inline]
    pub fn meets_all(&self) -> bool {
        !self.sensor & (self.extras == 0) && self.filter == Filter::default()
    }

    /// Whether it meets faces as a ball does. A point must, even with locks, to know which side of them it is on.
    #[inline]
    pub fn is_round(&self) -> bool {
        self.ball || self.radius == 0.0
    }

    /// Whether it is held, and its step has been ended early. The next is due at once.
    #[inline]
    pub fn is_interrupted(&self) -> bool {
        self.is_held() && self.path.start == self.until
    }

    /// The world time at which its centre's path ends. A tumbling body's spin is renewed before that.
    #[inline]
    pub fn path_end(&self) -> f64 {
        if let Mode::Tumbling(tumble) = &self.mode { tumble.ends } else { self.until }
    }

    /// The most that a turn of one radian moves its outline, in m.
    #[inline]
    pub fn arm(&self) -> f64 {
        if self.ball { 0.0 } else { self.radius }
    }

    /// Whether its outline turns.
    #[inline]
    pub fn turns(&self) -> bool {
        !self.ball && self.path.turns()
    }

    /// Whether its outline moves.
    #[inline]
    pub fn moves(&self) -> bool {
        self.path.velocity != Vec3::ZERO || self.path.acceleration != Vec3::ZERO || self.turns()
    }

    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.kind == BodyKind::Dynamic
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        matches!(self.mode, Mode::Held(_))
    }

    #[inline]
    pub fn support(&self) -> Option<&Support> {
        if let Mode::Supported(support) = &self.mode { Some(support) } else { None }
    }

    /// A ball's m r²/I. Zero for a point.
    #[inline]
    pub fn turnability(&self) -> f64 {
        self.radius * self.radius * self.inertia.inverse_tensor.x_axis.x / self.inertia.inverse_mass
    }

    /// Its path's rotation at `time`.
    #[inline(always)]
    pub fn rotation_at(&self, time: f64) -> Quat {
        match &self.mode {
            Mode::Held(lead) if time == self.until => lead.last,
            _ => self.path.rotation_at(time),
        }
    }

    /// The true state at `time`, which for held and tumbling bodies differs from the path's.
    #[inline]
    pub fn state_at(&self, time: f64) -> State {
        let (centre, rough) = (self.path.centre_at(time), self.rotation_at(time));
        let (velocity, spin) = self.velocities(time, || rough);
        let (rotation, spin) = match &self.mode {
            Mode::Tumbling(tumble) => tumble.state(&self.inertia, self.path.rotation, rough, time - self.path.start),
            _ => (rough, spin),
        };
        State { centre, rotation, velocity, spin }
    }

    /// The true velocity and spin at `time`. A tumbling body's spin takes [`Self::state_at`].
    #[inline]
    pub fn velocities_at(&self, time: f64) -> (Vec3, Vec3) {
        self.velocities(time, || self.rotation_at(time))
    }

    /// `rotation` gives the path's at that time.
    #[inline(always)]
    fn velocities(&self, time: f64, rotation: impl FnOnce() -> Quat) -> (Vec3, Vec3) {
        let (velocity, spin) = (self.path.velocity_at(time), self.path.spin_at(time));
        match &self.mode {
            Mode::Held(lead) => {
                let to_come = lead.to_come(self.until - time);
                let ahead = lead.spin - to_come[1];
                let ahead = if self.inertia.wobbles() { rotation() * ahead } else { ahead };
                (velocity + (lead.velocity - to_come[0]), spin + ahead)
            }
            Mode::Parked { velocity, spin } => (*velocity, *spin),
            _ => (velocity, spin),
        }
    }

    /// A spin in the frame that a [`Lead`] keeps it in, when the body has this `rotation`.
    #[inline]
    pub fn to_lead_frame(&self, rotation: Quat, spin: Vec3) -> Vec3 {
        if self.inertia.wobbles() { rotation.conjugate() * spin } else { spin }
    }

    /// The pose of the body's origin when its centre of mass and rotation are as given.
    #[inline]
    pub fn pose(&self, centre: Vec3, rotation: Quat) -> Pose {
        let centred = self.inertia.centre == Vec3::ZERO;
        Pose { position: if centred { centre } else { centre - rotation * self.inertia.centre }, rotation }
    }

    /// The pose that collisions see at `time`. A ball's rotation does not matter to them, and is left out.
    #[inline]
    pub fn outline_at(&self, time: f64) -> Pose {
        let centre = self.path.centre_at(time);
        if self.ball { Pose::at(centre) } else { self.pose(centre, self.rotation_at(time)) }
    }
}

/// The size that scales a pair's tolerances.
#[inline]
pub fn smaller_size(a: &Body, b: &Body) -> f64 {
    match lesser(a.size, b.size) {
        f64::INFINITY => tolerance::LEAST_SIZE,
        size => size,
    }
}

/// Likewise for a pair of the solver's. Only what can move counts: a crate needs no finer care beside a thin wall.
#[inline]
pub fn moving_size(a: &Body, b: &Body) -> f64 {
    let size = |body: &Body| if body.is_dynamic() { body.size } else { f64::INFINITY };
    lesser(size(a), size(b))
}
