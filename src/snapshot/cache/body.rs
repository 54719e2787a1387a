//! A body's exact path, and what decides it.

use super::{EXTREME, is_enabled};
use crate::body::{Body, BodyKind, Crowd, Extras, Foothold, Inertia, Lead, Mode, Path, Phase, Support, Tumble};
use crate::error::Result;
use crate::limits::MAX_RATE;
use crate::math::{Mat3, Vec3};
use crate::snapshot::mirror::{ANY, F3, FINITE, M3, Mirror, V3, V4, check_unit, mirror};
use crate::snapshot::require;
use crate::solver::graph::NONE;
use crate::world::World;
use serde::{Deserialize, Serialize};

/// How far the stored inverse mass and inertia may be from those that the state gives, as a share. Both went through an
/// inversion, which for a needle loses most of the digits.
const MISMATCH: f64 = 1e-3;
/// A path's speed may be that of an earlier moment, and a lead is the difference of two.
const FASTEST: f64 = 4.0 * MAX_RATE;

mirror! {
    enum PhaseForm = Phase { Sliding, Rolling, Spinning, Stopped }

    struct PathForm = Path {
        start: f64,
        centre: V3,
        velocity: V3 = FASTEST,
        acceleration: V3,
        rotation: V4,
        spin: V3 = FASTEST,
        spin_rate: V3,
    }
    struct FootholdForm = Foothold {
        body: u32,
        material: u32,
        facet: u32,
        normal: V3,
    }
    struct SupportForm = Support {
        body: u32,
        material: u32,
        facet: u32,
        normal: V3,
        side: FootholdForm,
        flat: [bool; 2],
        phase: PhaseForm,
    }

    struct TumbleForm = Tumble {
        momentum: V3,
        torque: V3,
        ends: f64 = ANY,
    }
}

#[derive(Serialize, Deserialize)]
enum ModeForm {
    Free,
    Tumbling(TumbleForm),
    Supported(SupportForm),
    Held {
        velocity: V3,
        spin: V3,
        rates: [F3; 2],
    },
    /// The solver's cache says in which island.
    Asleep,
    Parked {
        velocity: V3,
        spin: V3,
    },
}

impl Mirror<Mode> for ModeForm {
    fn of(mode: &Mode) -> Self {
        match mode {
            Mode::Free => Self::Free,
            Mode::Tumbling(tumble) => Self::Tumbling(Mirror::of(tumble)),
            Mode::Supported(support) => Self::Supported(Mirror::of(support)),
            Mode::Held(Lead { velocity, spin, rates, last: _ }) => {
                Self::Held { velocity: Mirror::of(velocity), spin: Mirror::of(spin), rates: Mirror::of(rates) }
            }
            Mode::Asleep { island: _ } => Self::Asleep,
            Mode::Parked { velocity, spin } => Self::Parked { velocity: Mirror::of(velocity), spin: Mirror::of(spin) },
        }
    }

    fn read(&self, name: &str, limit: f64) -> Result<Mode> {
        Ok(match self {
            Self::Free => Mode::Free,
            Self::Tumbling(tumble) => Mode::Tumbling(tumble.read(name, FINITE)?),
            Self::Supported(support) => Mode::Supported(support.read(name, limit)?),
            Self::Held { velocity, spin, rates } => Mode::Held(Lead {
                rates: rates.read("rates", limit)?,
                ..Lead::steady(velocity.read("velocity", FASTEST)?, spin.read("spin", FASTEST)?)
            }),
            Self::Asleep => Mode::Asleep { island: NONE },
            Self::Parked { velocity, spin } => {
                Mode::Parked { velocity: velocity.read("velocity", limit)?, spin: spin.read("spin", limit)? }
            }
        })
    }
}

#[derive(Serialize, Deserialize)]
enum TensorForm {
    Isotropic(f64),
    Full(M3),
}

#[derive(Serialize, Deserialize)]
pub struct BodyCache {
    path: PathForm,
    until: f64,
    mode: ModeForm,
    inverse_mass: f64,
    inverse_tensor: TensorForm,
    field_force: Option<V3>,
    footing: Option<u32>,
    impacts_tick: u32,
    impacts: u16,
    /// A [`Crowd`], counted from zero.
    crowd: u8,
    placed: bool,
}

impl BodyCache {
    pub fn of(world: &World, index: u32) -> Self {
        let body = &world.bodies[index];
        let Body {
            path,
            until,
            mode,
            inertia: Inertia { inverse_mass, inverse_tensor, isotropic, locks: _, centre: _ },
            footing,
            impacts_tick,
            impacts,
            crowd,
            placed,
            // The state section has the rest, or what it follows from.
            radius: _,
            size: _,
            shape: _,
            material: _,
            filter: _,
            extras: _,
            joints: _,
            kind: _,
            ball: _,
            sensor: _,
            enabled: _,
            resting: _,
            user_data: _,
        } = *body;
        let Extras {
            field_force,
            forces: _,
            behaviour: _,
            idle_mass: _,
            field: _,
            exceptions: _,
            parted: _,
            sensor_radius: _,
            water: _,
        } = *world.bodies.extras(body);
        Self {
            path: Mirror::of(&path),
            until,
            mode: Mirror::of(&mode),
            inverse_mass,
            inverse_tensor: match isotropic {
                true => TensorForm::Isotropic(inverse_tensor.x_axis.x),
                false => TensorForm::Full(Mirror::of(&inverse_tensor)),
            },
            field_force: (field_force != Vec3::ZERO).then(|| field_force.to_array()),
            footing: (footing != Body::NONE).then_some(footing),
            impacts_tick,
            impacts,
            crowd: crowd as u8,
            placed,
        }
    }

    pub fn install(&self, world: &mut World, index: u32, enabled: bool) -> Result<()> {
        let mut fitted = world.bodies[index];
        self.set_inertia(&mut fitted.inertia)?;
        world.bodies.refit(index, &fitted);
        if let Some(force) = self.field_force {
            let force: Vec3 = force.read("field_force", EXTREME / self.inverse_mass.max(1.0 / FINITE))?;
            world.bodies.edit_extras(index, |extras| extras.field_force = force);
        }
        let (path, mode) = (self.path.read("path", EXTREME)?, self.mode.read("mode", EXTREME)?);
        let support =
            if let Mode::Supported(support) = mode { Some(support.holds().map(|hold| hold.body)) } else { None };
        let is_known = |other: u32| other != index && (other as usize) < world.bodies.all().len();
        require(self.footing.into_iter().chain(support.into_iter().flatten()).all(is_known), "it stands on no body")?;
        let (until, now) = (self.until.read("until", ANY)?, world.time());
        require(path.start >= 0.0 && path.start <= now && now <= until, "its path does not cover the world's time")?;
        world.launcher().set_path(index, &path, until, mode);
        world.bodies.set_impacts(index, self.impacts, self.impacts_tick);
        let crowd = [Crowd::Few, Crowd::Small, Crowd::Pile].get(usize::from(self.crowd)).copied();
        require(crowd.is_some(), "its island's size is unknown")?;
        world.bodies.set_crowd(index, crowd.unwrap_or_default());
        world.bodies.set_enabled(index, enabled);
        world.bodies.set_placed(index, self.placed);
        world.bodies.set_footing(index, self.footing.unwrap_or(Body::NONE));
        let body = &world.bodies[index];
        check_path(body)?;
        check_mode(world, body)?;

        world.broad.refresh_kind(&world.bodies, index);
        Ok(())
    }

    /// Replaces an inertia with the same one to the last bit.
    fn set_inertia(&self, inertia: &mut Inertia) -> Result<()> {
        let inverse_tensor = match &self.inverse_tensor {
            TensorForm::Isotropic(inverse) => Mat3::from_diagonal(Vec3::splat(*inverse)),
            TensorForm::Full(inverse) => inverse.read("inverse_tensor", ANY)?,
        };
        let same_mass = (self.inverse_mass - inertia.inverse_mass).abs() <= MISMATCH * inertia.inverse_mass;
        let same_tensor = inverse_tensor == inertia.inverse_tensor
            || (inverse_tensor * inertia.tensor()).abs_diff_eq(Mat3::IDENTITY, MISMATCH);
        require(same_mass && same_tensor, "its two sections disagree on its mass")?;
        (inertia.inverse_mass, inertia.inverse_tensor) = (self.inverse_mass, inverse_tensor);
        Ok(())
    }
}

fn check_path(body: &Body) -> Result<()> {
    let path = &body.path;
    check_unit("rotation", path.rotation.length_squared())?;
    require(body.ball || path.spin_rate == Vec3::ZERO, "its spin changes, but it is not a ball")?;
    let may_move = body.kind != BodyKind::Static && !matches!(body.mode, Mode::Asleep { .. } | Mode::Parked { .. });
    require(may_move || (path.is_still() && body.until == f64::INFINITY), "it moves, but cannot")?;
    require(body.is_dynamic() || path.acceleration.abs().max_element() <= MAX_RATE, "it accelerates too fast")
}

fn check_mode(world: &World, body: &Body) -> Result<()> {
    let fits = match &body.mode {
        Mode::Parked { .. } => !body.enabled,
        _ if !body.enabled => false,
        Mode::Free => true,
        _ if !body.is_dynamic() => false,
        Mode::Tumbling(tumble) => {
            let spin_rate = body.inertia.inverse_tensor.abs() * tumble.torque.abs();
            !body.ball && body.until < f64::INFINITY && body.until <= tumble.ends && spin_rate.max_element() <= EXTREME
        }
        Mode::Supported(_) => body.ball,
        Mode::Held(_) => body.until <= world.schedule.clock().tick_time,
        Mode::Asleep { .. } => true,
    };
    require(fits, "it is in a mode that it cannot be in")
}

/// Checks what a ball stands on, once every body is in place.
pub fn check_support(world: &World, index: u32) -> Result<()> {
    world.bodies[index]
        .support()
        .into_iter()
        .flat_map(Support::holds)
        .try_for_each(|hold| check_hold(world, index, &hold))
}

fn check_hold(world: &World, index: u32, support: &Foothold) -> Result<()> {
    check_unit("the normal of its support", support.normal.length_squared())?;
    // A support finds its riders by their boxes, to let go of them before it is removed.
    let boxes = world.broad.boxes();
    let carries = is_enabled(world, support.body)
        && !world.bodies[support.body].is_dynamic()
        && world.bodies.materials.slots.is_used(support.material)
        && boxes[index as usize].overlaps(&boxes[support.body as usize]);
    require(carries, "its support cannot carry it")
}
