//! A body's box and its next event.

use super::{BoxForm, is_enabled};
use crate::body::{Body, BodyKind, Mode};
use crate::error::{self, Result};
use crate::limits::{MAX_COORDINATE, MAX_OBJECTS};
use crate::math::Aabb;
use crate::schedule::{Due, Next, Plan};
use crate::snapshot::mirror::{ANY, Mirror, mirror};
use crate::snapshot::require;
use crate::world::World;
use serde::{Deserialize, Serialize};

/// A reach doubles only while it is under the largest coordinate.
const GREATEST_REACH: f64 = 4.0 * MAX_COORDINATE;

mirror! {
    enum DueForm = Due { Look, Search, BoxEnd, PathEnd, Arrival, Unseat, Impact, Enter, Leave, Immerse, Visit }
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
        let (&Plan { time, reach, crowd, looks, .. }, (due, partner)) =
            (world.schedule.plan(index), world.schedule.due(index));
        Self {
            aabb: BoxForm::finite(&world.broad.boxes()[index as usize]),
            time,
            due: Mirror::of(&due),
            partner: (partner != Body::NONE).then_some(partner),
            reach,
            crowd,
            looks,
        }
    }

    pub fn install_box(&self, world: &mut World, index: u32) -> Result<()> {
        let reach = error::non_negative("reach", self.reach.into(), GREATEST_REACH)?;
        error::non_negative("crowd", self.crowd.into(), MAX_OBJECTS as f64)?;
        world.schedule.set_reach(index, self.reach, self.crowd, self.looks);
        let body = &world.bodies[index];
        require(self.aabb.is_some() == (body.enabled && body.radius.is_finite()), "its box is of the wrong kind")?;
        if let Some(form) = &self.aabb {
            let aabb = form.checked()?;
            require(aabb.overlaps(&world.scene().swept_box(body, 0.0)), "it is outside its box")?;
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
        let in_time =
            time >= world.time() && (is_solved || time <= body.path_end()) && (plans || time == f64::INFINITY);
        require(in_time, "its next event is at a time that it cannot be")?;
        let is_other = |partner: u32| partner != index && is_enabled(world, partner) && body.radius.is_finite();
        require(self.partner.is_none_or(is_other), "its next event is with a body that it cannot meet")?;
        let is_possible = match due {
            Due::Look | Due::BoxEnd | Due::Unseat => true,
            Due::PathEnd | Due::Arrival => {
                !is_solved && time == body.path_end() && body.is_dynamic() == (due == Due::PathEnd)
            }
            Due::Impact => self.partner.is_some_and(|other| body.is_dynamic() || world.bodies[other].is_dynamic()),
            Due::Search | Due::Enter | Due::Leave | Due::Immerse | Due::Visit => self.partner.is_some(),
        };
        require(is_possible || time == f64::INFINITY, "its next event cannot happen")?;
        world.schedule.set_next(index, Next { time, partner: self.partner.unwrap_or(Body::NONE), due });
        Ok(())
    }
}
