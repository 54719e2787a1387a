//! Ways to stage one scene that must not change its result.

use super::*;

/// A test is written in its own frame and units. [`Sim`] carries it into the world's, and the results back.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub name: &'static str,
    pub turn: Quat,
    pub origin: Vec3,
    /// Multiplies every length, and so speeds and gravity too. Times and masses stay as they are.
    pub scale: f64,
    /// The length of a step, in s.
    pub dt: f64,
    /// Whether bodies that are added together are created last first.
    pub reversed: bool,
    pub planar: bool,
}

pub const PLAIN: Variant =
    Variant { name: "plain", turn: Quat::IDENTITY, origin: ZERO, scale: 1.0, dt: TICK, reversed: false, planar: false };

/// These two swap the axes without rounding.
const CYCLED: Quat = Quat::from_xyzw(0.5, 0.5, 0.5, 0.5);
const FLIPPED: Quat = Quat::from_xyzw(0.0, 0.0, 1.0, 0.0);
/// Of unit length, since 1 + 4 + 16 + 100 = 121.
const ASKEW: Quat = Quat::from_xyzw(1.0 / 11.0, -4.0 / 11.0, 10.0 / 11.0, 2.0 / 11.0);

const SWAPPED: Variant = Variant { name: "swapped", turn: CYCLED, dt: 1.0 / 7.0, reversed: true, ..PLAIN };
const SMALL: Variant = Variant { name: "small", turn: FLIPPED, scale: 0.125, dt: 1.0 / 144.0, ..PLAIN };
const LARGE: Variant = Variant { name: "large", scale: 16.0, dt: 1.0 / 30.0, reversed: true, ..PLAIN };
const OBLIQUE: Variant = Variant { name: "oblique", turn: ASKEW, origin: v(3.0, -2.0, 5.0), dt: 0.013, ..PLAIN };

pub const ALL: &[Variant] = &[PLAIN, SWAPPED, SMALL, LARGE, OBLIQUE];
/// For scenes that are balanced on a knife's edge, where one rounding sideways grows without bound.
pub const SQUARE: &[Variant] = &[PLAIN, SWAPPED, SMALL, LARGE];
/// For scenes whose bounds are in metres, or that take long.
pub const FULL_SIZE: &[Variant] = &[PLAIN, SWAPPED, OBLIQUE];

pub const FLAT: Variant = Variant { name: "flat", planar: true, ..PLAIN };
pub const PLANAR: &[Variant] = &[
    FLAT,
    Variant { name: "flat, small", turn: FLIPPED, scale: 0.125, dt: 1.0 / 144.0, reversed: true, ..FLAT },
    Variant { name: "flat, oblique", turn: Quat::from_xyzw(0.0, 0.0, 0.6, 0.8), dt: 1.0 / 7.0, ..FLAT },
];

/// Prints each variant's name as it is taken, so that a failure shows which it was.
pub fn each(variants: &[Variant]) -> impl Iterator<Item = Variant> {
    variants.iter().copied().inspect(|variant| println!("variant: {}", variant.name))
}

/// Every item in every variant, printed likewise.
pub fn each_with<T: Clone + std::fmt::Debug>(
    variants: &[Variant],
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = (Variant, T)> {
    let pairs = items.into_iter().flat_map(|item| variants.iter().map(move |&variant| (variant, item.clone())));
    pairs.inspect(|(variant, item)| println!("variant: {}, with {item:?}", variant.name))
}

/// Every item, printed likewise.
pub fn each_of<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    items.into_iter().inspect(|item| println!("with {item:?}"))
}

impl Variant {
    /// A world without gravity, whose bodies are of `material` unless they say otherwise.
    pub fn space(self, material: Material) -> Sim {
        Sim::new(self, material, WorldDef { gravity: ZERO, ..WorldDef::default() })
    }

    /// Likewise, with gravity.
    pub fn earth(self, material: Material) -> Sim {
        Sim::new(self, material, WorldDef::default())
    }

    pub fn stepping(self, dt: f64) -> Self {
        Self { dt, ..self }
    }

    pub fn world_vector(&self, vector: Vec3) -> Vec3 {
        self.turn * vector * self.scale
    }

    pub fn world_point(&self, point: Vec3) -> Vec3 {
        self.origin + self.world_vector(point)
    }

    pub fn own_vector(&self, vector: Vec3) -> Vec3 {
        self.turn.conjugate() * vector / self.scale
    }

    pub fn own_point(&self, point: Vec3) -> Vec3 {
        self.own_vector(point - self.origin)
    }
}
