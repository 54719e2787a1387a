//! What a joint is made of, as the kernels see it.

/// Stands for a limit, a strength or a stiffness without bound. Its products in a substep stay within a float.
pub const NO_LIMIT: f32 = 1e18;

/// Of each axis, of the cone, a spare, and three each for the target, the hold and the friction.
pub type WarmStart = [f32; 17];

/// A set of parts, which says what rows a joint has. Forces are over the pair's reduced mass.
///
/// | when it has | the row holds |
/// |---|---|
/// | always | each body's arm, and its share |
/// | always | the span, the reach squared, each lean's weight or a tie's ratio, the count, and the parts |
/// | always | the first seven of the warm start, and the slot of a stand-in or zero |
/// | `TURNS` | the two frames |
/// | `PULLEY`, `GEAR` or `RACK` | from each sheave to its anchor, or the two axes |
/// | each `axis` | lower and upper limit, the motor's speed and force, friction, stiffness, damping, and the origin |
/// | `CONE` | the half angles |
/// | `TARGET` | a servo: its warm start, strength, stiffness and damping. Then a row with the rotation and the spin |
/// | `HOLD`, `FRICTION` | a servo each |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts(u32);

impl Parts {
    pub const NONE: Self = Self(0);
    /// Only the three locks that keep two points together.
    pub const POINT: Self = Self(0b111);
    /// Its angles are followed.
    pub const TURNS: Self = Self(1 << 12);
    /// Its travel is measured in its own frame, since not all of that is locked at zero.
    pub const SLIDES: Self = Self(1 << 13);
    pub const CONE: Self = Self(1 << 14);
    pub const TARGET: Self = Self(1 << 15);
    pub const HOLD: Self = Self(1 << 16);
    pub const FRICTION: Self = Self(1 << 17);
    pub const DISTANCE: Self = Self(1 << 18);
    pub const PULLEY: Self = Self(1 << 19);
    pub const GEAR: Self = Self(1 << 20);
    pub const RACK: Self = Self(1 << 21);
    /// Where the servos' loads begin in a warm start.
    pub const SERVO_LOADS: usize = 8;

    pub const fn locked(axis: usize) -> Self {
        Self(1 << axis)
    }

    /// The axis has settings. It may be locked too, at an origin other than zero.
    pub const fn axis(axis: usize) -> Self {
        Self(1 << (6 + axis))
    }

    /// Whether it has any of `parts`.
    #[inline(always)]
    pub const fn has(self, parts: Self) -> bool {
        self.0 & parts.0 != 0
    }

    #[inline(always)]
    pub const fn with(self, parts: Self, wanted: bool) -> Self {
        Self(self.0 | if wanted { parts.0 } else { 0 })
    }

    /// Without the locks on swinging, which a planar world sees to if the frame's z is its own.
    #[inline(always)]
    pub const fn flattened(self) -> Self {
        Self(self.0 & !(Self::locked(3).0 | Self::locked(4).0))
    }

    /// As a place in a row holds it.
    #[inline(always)]
    pub fn to_float(self) -> f32 {
        f32::from_bits(self.0)
    }

    #[inline(always)]
    pub fn from_float(number: f32) -> Self {
        Self(number.to_bits())
    }
}
