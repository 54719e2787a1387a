//! What is kept of each character from one move to the next, and giving its forces to a step of the solver.

use crate::body::BodyId;
use crate::limits::MAX_RATE;
use crate::math::{Vec3, lesser};
use crate::scene::Scene;
use crate::solver::Held;
use crate::sorted::Sorted;

/// Most bodies that a character pushes at once.
pub const MOST_PUSHES: usize = 4;

/// A steady force on a dynamic body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    /// It may have been removed since.
    pub body: BodyId,
    /// From the body's centre of mass, in its frame.
    pub arm: Vec3,
    /// Of unit length.
    pub way: Vec3,
    /// In N. For a push, the most that it may be.
    pub force: f64,
    /// Along `way`, in m/s: for a push the character's, and for a weight that of the ground when it was found.
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gait {
    /// In kg, or zero.
    pub mass: f64,
    /// The world times at which its last move began and ends. Its loads end with that.
    pub times: [f64; 2],
    /// The velocity that blows have given it, and that it has not yet lost.
    pub knock: Vec3,
    /// Whether it ended that move on the ground.
    pub stands: bool,
    pub weight: Option<Load>,
    pub pushes: [Option<Load>; MOST_PUSHES],
}

impl Gait {
    pub fn loads(&self) -> impl Iterator<Item = &Load> {
        self.weight.iter().chain(self.pushes.iter().flatten())
    }
}

/// The bodies that have been moved as characters, by rising index.
#[derive(Clone, Debug, Default)]
pub struct Characters {
    gaits: Sorted<u32, Gait>,
    /// How many of them have a load.
    pressing: usize,
}

crate::refill::refill_fields!(Characters { gaits }[pressing]);

impl Characters {
    #[inline]
    pub fn get(&self, body: u32) -> Option<Gait> {
        self.gaits.get(body)
    }

    pub fn set(&mut self, body: u32, gait: Option<Gait>) {
        let presses = |gait: Option<Gait>| usize::from(gait.is_some_and(|gait| gait.loads().next().is_some()));
        self.pressing = self.pressing + presses(gait) - presses(self.gaits.set(body, gait));
    }

    /// Gives an impulse to a body, if it is a character with a mass.
    pub fn knock(&mut self, body: u32, impulse: Vec3) {
        if let Some(gait) = self.get(body).filter(|gait| gait.mass > 0.0) {
            self.set(body, Some(Gait { knock: (gait.knock + impulse / gait.mass).clamp_length_max(MAX_RATE), ..gait }));
        }
    }

    /// Adds the characters' forces to those of the `held` bodies, which are in rising order.
    pub fn press(&self, Scene { bodies, clock }: Scene, held: &mut [Held]) {
        for (_, gait) in
            self.gaits.iter().take_while(|_| self.pressing > 0).filter(|(_, gait)| gait.times[1] > clock.time)
        {
            for (at, load) in gait.loads().enumerate() {
                let slot = held.binary_search_by_key(&load.body.index(), |own| own.body);
                let Some(slot) = slot.ok().filter(|_| bodies.id(load.body.index()) == load.body) else { continue };
                let own = &mut held[slot];
                let arm = own.state.rotation * load.arm;
                // A push only brings its point up to the character's speed.
                let lag = load.speed - own.state.velocity_at(own.state.centre + arm).dot(load.way);
                let most =
                    if at < usize::from(gait.weight.is_some()) { MAX_RATE } else { lesser(lag * clock.rate, MAX_RATE) };
                let ease = bodies[own.body].inertia.ease(own.state.rotation, arm, load.way);
                let force = (most / ease).min(load.force).max(0.0);
                own.add(bodies, load.way * force, arm.cross(load.way) * force);
                own.sleeps_with = Some(slot as u32);
            }
        }
    }
}
