//! A body's box and its next event.

use super::{BoxForm, is_enabled};
use crate::body::{Body, BodyKind, Mode};
use crate::error::{self, Result};
use crate::limits::{MAX_COORDINATE, MAX_OBJECTS};
use crate::math::Aabb;
use crate::world::World;
use crate::world::snapshot::mirror::{ANY, Mirror, mirror};
use crate::world::snapshot::require;
use crate::world::store::{Due, Next, Plan};
use serde::{Deserialize, Serialize};

/// A reach doubles only while it is under the largest coordinate.
const GREATEST_REACH: f64 = 4.0 * MAX_COORDINATE;

mirror! {
    enum DueForm = Due { Look, Search, BoxEnd, PathEnd, Unseat, Impact, Crush, Enter, Leave, Immerse }
}

/// An event that has become void is stored as the look ahead that it would turn into, so no stamps are needed.
#[derive(Serialize, Deserialize)]
pub struct PlanCache {
    aabb: Option<BoxForm>,
    time: f64,
    due: DueForm,
    partner: Option<u32>,
    reach: f32,
    crowd: f32,
    looks: u8,
}

impl PlanCache {
    pub fn of(world: &World, index: u32) -> Self {
        let Plan { time, partner, partner_stamp, reach, crowd, due, looks, stamp: _, watching: _ } =
            world.plans[index as usize];
        let is_void = partner != Body::NONE && world.plans[partner as usize].stamp != partner_stamp;
        Self {
            aabb: BoxForm::finite(&world.broad.boxes()[index as usize]),
            time,
            due: Mirror::of(&if is_void { Due::Look } else { due }),
            partner: (partner != Body::NONE && !is_void).then_some(partner),
            reach,
            crowd,
            looks,
        }
    }

    pub fn install_box(&self, world: &mut World, index: u32) -> Result<()> {
        let reach = error::non_negative("reach", self.reach.into(), GREATEST_REACH)?;
        error::non_negative("crowd", self.crowd.into(), MAX_OBJECTS as f64)?;
        let plan = &mut world.plans[index as usize];
        (plan.reach, plan.crowd, plan.looks) = (self.reach, self.crowd, self.looks);
        let body = &world.bodies[index];
        require(self.aabb.is_some() == (body.enabled && body.radius.is_finite()), "its box is of the wrong kind")?;
        if let Some(form) = &self.aabb {
            let aabb = form.checked()?;
            require(aabb.overlaps(&world.swept_box(body, 0.0)), "it is outside its box")?;
            let travels = body.moves() && !body.is_held();
            world.broad.set(index, &aabb, if travels { 2.0 * body.radius + reach } else { 0.0 });
        } else if body.enabled {
            world.broad.set(index, &Aabb::EVERYTHING, 0.0);
        }
        Ok(())
    }

    /// To be called once every body is in place.
    pub fn install_event(&self, world: &mut World, index: u32) -> Result<()> {
        let (body, time, due) = (&world.bodies[index], self.time.read("time", ANY)?, self.due.read("due", ANY)?);
        let is_solved = matches!(body.mode, Mode::Held(_) | Mode::Asleep { .. });
        let plans = body.enabled && body.kind != BodyKind::Static;
        let in_time = time >= world.time() && (is_solved || time <= body.until) && (plans || time == f64::INFINITY);
        require(in_time, "its next event is at a time that it cannot be")?;
        let is_other = |partner: u32| partner != index && is_enabled(world, partner) && body.radius.is_finite();
        require(self.partner.is_none_or(is_other), "its next event is with a body that it cannot meet")?;
        let is_possible = match due {
            Due::Look | Due::BoxEnd | Due::Unseat => true,
            Due::PathEnd => !is_solved && time == body.until,
            Due::Impact | Due::Crush => {
                self.partner.is_some_and(|other| body.is_dynamic() || world.bodies[other].is_dynamic())
            }
            Due::Search | Due::Enter | Due::Leave | Due::Immerse => self.partner.is_some(),
        };
        require(is_possible || time == f64::INFINITY, "its next event cannot happen")?;
        world.set_next(index, Next { time, partner: self.partner.unwrap_or(Body::NONE), due });
        Ok(())
    }
}
