//! Materials, and how two of them mix.

use super::{Curves, MaterialId, Slots, Speeds};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MIN_MASS};
use crate::math::{greater, lesser};
use std::sync::Arc;

/// Far above any real coefficient, and small enough to multiply any force.
pub const MAX_COEFFICIENT: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// Weight of the approach speed that is returned. Once normalised, the restitution.
    pub elastic: f64,
    /// Weight of the approach speed that is lost with momentum kept.
    pub inelastic: f64,
    /// Weight of the motion along the normal that is given to the air.
    pub heat: f64,
    /// Coulomb coefficient.
    pub friction: f64,
    /// Torque against rolling, over normal force × radius.
    pub rolling_resistance: f64,
    /// Torque against spin about the normal, over normal force × radius. `None` follows `rolling_resistance`.
    pub spin_resistance: Option<f64>,
    /// In kg/m³, or kg/m² in a planar world.
    pub density: f64,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            elastic: 0.0,
            inelastic: 1.0,
            heat: 0.0,
            friction: 0.5,
            rolling_resistance: 0.0,
            spin_resistance: None,
            density: 1000.0,
        }
    }
}

impl Material {
    /// The weights (`restitution`, 1 − `restitution`, 0) with `friction`.
    pub fn new(restitution: f64, friction: f64) -> Self {
        Self { elastic: restitution, inelastic: 1.0 - restitution, friction, ..Self::default() }
    }

    /// A checked copy whose weights sum to one.
    pub fn normalised(&self) -> Result<Self> {
        let sum = error::non_negative("elastic", self.elastic, MAX_MASS)?
            + error::non_negative("inelastic", self.inelastic, MAX_MASS)?
            + error::non_negative("heat", self.heat, MAX_MASS)?;
        if sum == 0.0 {
            return Err(Error::invalid("the weights elastic, inelastic and heat sum to zero"));
        }
        error::non_negative("friction", self.friction, MAX_COEFFICIENT)?;
        error::non_negative("rolling_resistance", self.rolling_resistance, MAX_COEFFICIENT)?;
        error::non_negative("spin_resistance", self.spin_resistance.unwrap_or(0.0), MAX_COEFFICIENT)?;
        error::positive("density", self.density, MIN_MASS, MAX_MASS)?;
        Ok(Self { elastic: self.elastic / sum, inelastic: self.inelastic / sum, heat: self.heat / sum, ..*self })
    }

    /// This normalised material with the values that `curves` have at rest.
    fn at_rest(&self, curves: &Curves) -> Self {
        let Surface { restitution: elastic, heat, friction, .. } = curves.read(self.surface(), Speeds::default());
        if curves.restitution.is_empty() {
            Self { friction, ..*self }
        } else {
            Self { elastic, inelastic: 1.0 - elastic - heat, heat, friction, ..*self }
        }
    }

    /// How a pair that is made of this normalised material behaves.
    #[inline]
    pub fn surface(&self) -> Surface {
        Surface {
            restitution: self.elastic,
            heat: self.heat,
            friction: self.friction,
            rolling_resistance: self.rolling_resistance,
            spin_resistance: self.spin_resistance.unwrap_or(self.rolling_resistance),
        }
    }
}

/// How a pair's coefficient follows from those of its two materials.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    Mean,
    Min,
    Max,
    Product,
    GeometricMean,
}

impl Mix {
    #[inline]
    fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Mean => 0.5 * (a + b),
            Self::Min => lesser(a, b),
            Self::Max => greater(a, b),
            Self::Product => a * b,
            Self::GeometricMean if a == b => a,
            Self::GeometricMean => (a * b).sqrt(),
        }
    }
}

/// The coefficients of a pair of materials.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    pub restitution: f64,
    pub heat: f64,
    pub friction: f64,
    pub rolling_resistance: f64,
    pub spin_resistance: f64,
}

impl Surface {
    /// Mixes two surfaces by `rules` for restitution, friction and resistance, in that order.
    #[inline(always)]
    pub fn mixed(&self, other: &Self, rules: [Mix; 3]) -> Self {
        let restitution = rules[0].apply(self.restitution, other.restitution);
        Self {
            restitution,
            heat: lesser(Mix::Mean.apply(self.heat, other.heat), 1.0 - restitution),
            friction: rules[1].apply(self.friction, other.friction),
            rolling_resistance: rules[2].apply(self.rolling_resistance, other.rolling_resistance),
            spin_resistance: rules[2].apply(self.spin_resistance, other.spin_resistance),
        }
    }
}

/// A world's materials.
#[derive(Clone, Debug)]
pub struct Materials {
    pub slots: Slots<1>,
    /// Normalised, and with their curves' values at rest.
    pub items: Vec<Material>,
    /// By index, as far as the last material that has any.
    pub curves: Vec<Option<Arc<Curves>>>,
    /// For restitution, friction and resistance.
    pub rules: [Mix; 3],
    /// Pairs (lower index first) that behave as a third material, sorted.
    pub overrides: Vec<([u32; 2], u32)>,
}

crate::refill::refill_fields!(Materials { slots, items, curves, overrides }[rules]);

impl Materials {
    pub const DEFAULT_RULES: [Mix; 3] = [Mix::Mean, Mix::GeometricMean, Mix::Max];

    pub fn new(rules: [Mix; 3]) -> Self {
        Self { slots: Slots::default(), items: Vec::new(), curves: Vec::new(), rules, overrides: Vec::new() }
    }

    pub fn add(&mut self, material: &Material, curves: &Curves) -> Result<MaterialId> {
        let material = material.normalised()?;
        curves.check()?;
        self.slots.check_room(1)?;
        let id = self.slots.insert(&mut self.items, material.at_rest(curves));
        self.set_curves(id.index(), curves);
        Ok(id)
    }

    /// Keeps checked `curves` for the material at `index`, which is above that of any other that has some.
    pub fn set_curves(&mut self, index: u32, curves: &Curves) {
        if !curves.is_empty() {
            self.curves.resize(index as usize, None);
            self.curves.push(Some(Arc::new(curves.clone())));
        }
    }

    #[inline(always)]
    pub fn has_curves(&self) -> bool {
        !self.curves.is_empty()
    }

    pub fn curves_of(&self, index: u32) -> Option<&Curves> {
        self.curves.get(index as usize)?.as_deref()
    }

    /// Makes the pair behave as `material`, or mix again if there is none.
    pub fn set_pair(&mut self, a: u32, b: u32, material: Option<u32>) {
        match (self.find(a, b), material) {
            (Ok(at), Some(material)) => self.overrides[at].1 = material,
            (Ok(at), None) => drop(self.overrides.remove(at)),
            (Err(at), Some(material)) => self.overrides.insert(at, ([a.min(b), a.max(b)], material)),
            (Err(_), None) => {}
        }
    }

    #[inline]
    fn find(&self, a: u32, b: u32) -> std::result::Result<usize, usize> {
        self.overrides.binary_search_by_key(&[a.min(b), a.max(b)], |entry| entry.0)
    }

    /// The coefficients between the materials at two indices, at rest and in lasting contact.
    #[inline(always)]
    pub fn surface(&self, a: u32, b: u32) -> Surface {
        self.pair(a, b, |index| self.items[index as usize].surface())
    }

    /// Likewise in an impact that begins at these `speeds`. Each material's curves are read, and the values are mixed.
    pub fn surface_at(&self, [a, b]: [u32; 2], speeds: Speeds) -> Surface {
        self.pair(a, b, |index| {
            let surface = self.items[index as usize].surface();
            self.curves_of(index).map_or(surface, |curves| curves.read(surface, speeds))
        })
    }

    /// Whether a pair's coefficients depend on its speeds.
    pub fn vary(&self, [a, b]: [u32; 2]) -> bool {
        let deciding = self.find(a, b).map_or([a, b], |at| [self.overrides[at].1; 2]);
        deciding.into_iter().any(|index| self.curves_of(index).is_some())
    }

    /// The greater of a pair's restitutions at rest and at this `approach`.
    #[inline(always)]
    pub fn restitution_up_to(&self, pair: [u32; 2], approach: f64) -> f64 {
        let at_rest = self.surface(pair[0], pair[1]).restitution;
        if self.has_curves() {
            greater(at_rest, self.surface_at(pair, Speeds { approach, slip: 0.0 }).restitution)
        } else {
            at_rest
        }
    }

    /// Combines what `surface` says of the materials that decide a pair.
    #[inline(always)]
    fn pair(&self, a: u32, b: u32, surface: impl Fn(u32) -> Surface) -> Surface {
        match self.find(a, b) {
            Ok(at) => surface(self.overrides[at].1),
            Err(_) => surface(a).mixed(&surface(b), self.rules),
        }
    }
}
