//! How a scene's room moves.

use crate::support::*;

/// The room turns only about y, on which the origin of each of its bodies lies.
#[derive(Clone, Copy, Debug)]
pub enum Ride {
    Still,
    Steady(Vec3),
    /// In rad/s.
    Turning(f64),
    /// Sent on frame by frame: it eases out to this shift and angle and back, and then stays.
    Animated(Vec3, f64),
}

/// How long an animated room takes to go out and back, in s.
const ANIMATION: f64 = 3.0;

impl Ride {
    /// The pose of the room at `time`, when `drift` is added to its velocity.
    pub fn pose(self, drift: Vec3, time: f64) -> Pose {
        let (shift, angle) = match self {
            Self::Still => (ZERO, 0.0),
            Self::Steady(velocity) => (time * velocity, 0.0),
            Self::Turning(spin) => (ZERO, time * spin),
            Self::Animated(shift, angle) => {
                let share = 0.5 - 0.5 * (TAU * (time / ANIMATION).min(1.0)).cos();
                (share * shift, share * angle)
            }
        };
        Pose { position: shift + time * drift, rotation: Quat::from_rotation_y(angle) }
    }

    /// The velocity of the point of the room's frame that is at `place` at `time`.
    pub fn velocity_at(self, place: Vec3, drift: Vec3, time: f64) -> Vec3 {
        const MOMENT: f64 = 1e-6;
        let local = self.pose(drift, time).to_local(place);
        (self.pose(drift, time + MOMENT).to_world(local) - place) / MOMENT
    }

    /// Whether the room's motion is still changing, so that its contents need not be at rest.
    pub fn is_shaking(self, time: f64) -> bool {
        matches!(self, Self::Animated(..)) && time < ANIMATION
    }

    /// The room's bodies, with the kind and motion that they start with.
    pub fn start(self, room: &[Spec]) -> Assembly {
        Assembly::of(room.iter().cloned().map(|spec| match self {
            Self::Still => spec.fixed(),
            Self::Steady(velocity) => spec.kinematic().moving(velocity),
            Self::Turning(spin) => spec.kinematic().spinning(spin * Y),
            Self::Animated(..) => spec.kinematic(),
        }))
    }

    /// Does what a game would before the frame that ends at `time`.
    pub fn drive(self, sim: &mut Sim, room: &[Spec], ids: &[BodyId], drift: Vec3, time: f64) {
        if let Self::Animated(..) = self {
            for (spec, &id) in room.iter().zip(ids) {
                sim.send(id, self.pose(drift, time).then(&Pose::at(spec.def.position)), time);
            }
        }
    }
}
