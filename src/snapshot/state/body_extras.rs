//! What the core has no place for of a body: its scale, its water, how it walks, and its stays in parts that sense.

use crate::body::{BodyKind, Visit, Water};
use crate::character::{Gait, Load};
use crate::error::Result;
use crate::limits::{MAX_MASS, MAX_RATE, MAX_SIZE, MIN_MASS};
use crate::math::Vec3;
use crate::snapshot::mirror::{FINITE, Mirror, V2, V3, check_unit, mirror};
use crate::snapshot::require;
use crate::world::World;
use serde::{Deserialize, Serialize};

mirror! {
    struct WaterForm = Water {
        density: f64,
        linear_drag: f64,
        angular_drag: f64,
        flow: V3,
    }
    struct LoadForm = Load {
        body: u64,
        arm: V3 = 8.0 * MAX_SIZE,
        way: V3,
        force: f64,
        speed: f64,
    }
    struct GaitForm = Gait {
        mass: f64 = MAX_MASS,
        times: V2,
        knock: V3 = 2.0 * MAX_RATE,
        stands: bool,
        weight: Option<LoadForm>,
        pushes: [Option<LoadForm>; 4],
    }
    // Its bodies are indices.
    struct VisitForm = Visit {
        host: u32,
        part: u32,
        visitor: u32,
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct BodyExtras {
    scale: Option<V3>,
    water: Option<WaterForm>,
    gait: Option<GaitForm>,
}

impl BodyExtras {
    pub fn of(world: &World, index: u32) -> Self {
        let body = &world.bodies[index];
        Self {
            scale: Mirror::of(&world.bodies.shapes.scale(body.shape)),
            water: Mirror::of(&world.bodies.extras(body).water),
            gait: Mirror::of(&world.characters.get(index)),
        }
    }

    /// By rising index, those that are not the defaults.
    pub fn all(world: &World) -> Vec<(u32, Self)> {
        let all = world.bodies.slots().indices().map(|index| (index, Self::of(world, index)));
        all.filter(|(_, extras)| *extras != Self::default()).collect()
    }

    /// Adding the body checks it.
    pub fn scale(&self) -> Option<Vec3> {
        self.scale.map(Vec3::from_array)
    }

    /// Gives the rest to a body that has just been added, and will be `enabled` or not.
    pub fn install(&self, world: &mut World, index: u32, enabled: bool) -> Result<()> {
        if let Some(water) = self.water.read("water", FINITE)? {
            world.check_water(&world.bodies[index], &water)?;
            world.bodies.edit_extras(index, |extras| extras.water = Some(water));
        }
        if let Some(form) = self.gait {
            let gait: Gait = form.read("gait", FINITE)?;
            let walks = enabled && world.bodies[index].kind == BodyKind::Kinematic;
            require(walks && (gait.mass == 0.0 || gait.mass >= MIN_MASS), "it cannot be a character")?;
            gait.loads().try_for_each(|load| check_unit("the way of a load", load.way.length_squared()))?;
            world.characters.set(index, Some(gait));
        }
        Ok(())
    }
}

impl VisitForm {
    pub fn all(world: &World) -> Vec<Self> {
        world.bodies.visits().map(|visit| Mirror::of(&visit)).collect()
    }

    /// `enabled` is by body.
    pub fn install(&self, world: &mut World, enabled: &[bool]) -> Result<()> {
        let visit @ Visit { host, part, visitor } = self.read("a visit", FINITE)?;
        let are_present = host != visitor && [host, visitor].iter().all(|&at| enabled.get(at as usize) == Some(&true));
        let senses = || {
            let sensors = world.bodies.shapes.get(world.bodies[host].shape).sensors();
            sensors.binary_search_by_key(&part, |sensor| sensor.label(0).part).is_ok()
        };
        require(are_present && senses(), "a body is in a part that cannot sense it")?;
        world.bodies.set_visiting(&visit, true);
        Ok(())
    }
}
