//! One move of a character: with the ground, out of overlaps, along the level, and then up or down.

use super::CharacterMove;
use super::surroundings::{Blow, STANDING, Surroundings};
use crate::body::{Body, BodyId};
use crate::math::Vec3;
use arrayvec::ArrayVec;

/// Most surfaces that one slide is turned by, and most bodies pushed in one move.
const MAX_BLOWS: usize = 8;
/// Most overlaps undone in one move. A narrow wedge can take several moves.
const MAX_ESCAPES: usize = 16;
/// A stride is at most this share of the character's size, so that it meets one stair at a time.
const STRIDE: f64 = 0.5;
/// Bounds the work of one move. Past it strides get longer.
const MAX_STRIDES: f64 = 32.0;
/// A move shorter than this share of the skin is none.
const NEGLIGIBLE: f64 = 1e-6;

/// The end of a slide along the level.
struct Slid {
    position: Vec3,
    /// What turned it, each with the level direction that it forbids moving against.
    walls: ArrayVec<(Blow, Vec3), MAX_BLOWS>,
}

pub(super) struct Walker<'a> {
    around: Surroundings<'a>,
    up: Vec3,
    position: Vec3,
    /// The velocity's level part, and its part along `up`.
    level: Vec3,
    rise: f64,
    ground: Option<Blow>,
    wall: Option<Blow>,
    ceiling: Option<Blow>,
    /// The first blow against each dynamic body that was walked into.
    pub pushes: ArrayVec<Blow, MAX_BLOWS>,
}

impl<'a> Walker<'a> {
    pub fn new(around: Surroundings<'a>, position: Vec3, velocity: Vec3) -> Self {
        let up = around.def.up;
        let (level, rise) = (velocity.reject_from_normalized(up), velocity.dot(up));
        Self { around, up, position, level, rise, ground: None, wall: None, ceiling: None, pushes: ArrayVec::new() }
    }

    pub fn outcome(&self) -> CharacterMove {
        let body = |blow: Option<Blow>| blow.map_or(BodyId::NONE, |blow| self.around.world.bodies.id(blow.body));
        let normal = |blow: Option<Blow>| blow.map_or(Vec3::ZERO, |blow| blow.normal);
        CharacterMove {
            position: self.position,
            velocity: self.level + self.up * self.rise,
            ground: body(self.ground),
            ground_normal: normal(self.ground),
            wall: body(self.wall),
            wall_normal: normal(self.wall),
            ceiling: body(self.ceiling),
            ..CharacterMove::default()
        }
    }

    /// Moves for `dt` from `ground`, which carries it by `carry`.
    pub fn walk(&mut self, ground: Option<Blow>, carry: Vec3, dt: f64) {
        if let Some(ground) = ground {
            let lift = carry.dot(self.up);
            self.position += self.up * self.clearance(self.position, lift, ground.body);
            self.position = self.slide(self.position, carry - self.up * lift, ground.body).position;
        }
        for _ in 0..MAX_ESCAPES {
            let Some(escape) = self.around.way_out(self.position) else { break };
            self.position += escape;
        }
        let is_jumping = self.rise * dt > NEGLIGIBLE * self.around.def.skin;
        self.ground = ground.filter(|_| !is_jumping);
        let strides = (self.level.length() * dt / (STRIDE * self.around.probe.size())).ceil().clamp(1.0, MAX_STRIDES);
        let stride = self.level * (dt / strides);
        for _ in 0..strides as u32 {
            self.stride(stride);
            if self.ground.is_none() {
                self.fall(self.rise * dt / strides);
            }
        }
        if self.ground.is_some() {
            self.rise = 0.0;
        }
    }

    /// How much of a signed move along `up` is free.
    fn clearance(&self, from: Vec3, lift: f64, except: u32) -> f64 {
        let blow = self.around.sweep(from, self.up * lift.signum(), lift.abs(), except);
        blow.map_or(lift, |blow| blow.distance.copysign(lift))
    }

    /// Moves along the level, and if it is on the ground keeps it there.
    fn stride(&mut self, motion: Vec3) {
        let (start, def) = (self.position, self.around.def);
        let mut slid = self.slide(start, motion, Body::NONE);
        for &(blow, _) in &slid.walls {
            let is_new = self.pushes.iter().all(|push| push.body != blow.body);
            if self.around.world.bodies[blow.body].is_dynamic() && is_new && !self.pushes.is_full() {
                self.pushes.push(blow);
            }
        }
        if let Some(ground) = self.ground {
            if let Some((stepped, tread)) = self.step_up(start, motion, &slid, &ground) {
                (slid, self.ground) = (stepped, Some(tread));
            } else {
                let slope = motion.length() * libm::tan(def.max_slope);
                self.ground = self.around.ground(slid.position, def.snap_distance.max(slope) + STANDING * def.skin);
                slid.position -= self.up * self.ground.map_or(0.0, |ground| ground.distance);
            }
        }
        self.position = slid.position;
        self.level = deflected(self.level, &slid.walls);
        self.wall = slid.walls.last().map(|wall| wall.0).or(self.wall);
    }

    /// The same stride taken up, along and down, if a wall stopped the `plain` one and this gets further.
    fn step_up(&self, start: Vec3, motion: Vec3, plain: &Slid, ground: &Blow) -> Option<(Slid, Blow)> {
        let def = self.around.def;
        if plain.walls.is_empty() || def.step_height == 0.0 {
            return None;
        }
        let highest = self.around.highest_step();
        let lift = self.clearance(start, highest, Body::NONE);
        let mut raised = self.slide(start + self.up * lift, motion, Body::NONE);
        if (raised.position - plain.position).dot(motion) <= NEGLIGIBLE * def.skin * motion.length() {
            return None;
        }
        let tread = self.around.ground(raised.position, lift + def.snap_distance + STANDING * def.skin)?;
        raised.position -= self.up * tread.distance;
        // The step is measured from the ground as it would run on, so that one at the top of a ramp is no higher.
        let step = tread.point - ground.point;
        (step.dot(self.up).min(step.dot(ground.normal) / ground.normal.dot(self.up)) <= highest)
            .then_some((raised, tread))
    }

    /// Follows a level `motion` up walkable slopes and along everything else.
    fn slide(&self, from: Vec3, motion: Vec3, except: u32) -> Slid {
        let (mut slid, mut left, mut slope) = (Slid { position: from, walls: ArrayVec::new() }, motion, self.up);
        for _ in 0..MAX_BLOWS {
            let climb = (-left.dot(slope) / slope.dot(self.up)).max(0.0);
            let (direction, length) = (left + self.up * climb).normalize_and_length();
            if length <= NEGLIGIBLE * self.around.def.skin {
                break;
            }
            let Some(blow) = self.around.sweep(slid.position, direction, length, except) else {
                slid.position += direction * length;
                break;
            };
            slid.position += direction * blow.distance;
            left *= 1.0 - blow.distance / length;
            if self.around.is_walkable(blow.normal) {
                slope = blow.normal;
                continue;
            }
            // On a climb, what is free is the crease between the slope and the wall.
            let floor = if climb > 0.0 { slope } else { self.up };
            let across = blow.normal - floor * (blow.normal.dot(self.up) / floor.dot(self.up));
            slid.walls.push((blow, across.normalize_or_zero()));
            left = deflected(left, &slid.walls);
            if left.dot(motion) <= 0.0 {
                break;
            }
        }
        slid
    }

    /// Moves by `lift` along `up`, sliding off whatever it cannot stand on.
    fn fall(&mut self, lift: f64) {
        let (skin, start) = (self.around.def.skin, self.position);
        let (mut left, mut last) = (self.up * lift, None::<Blow>);
        for _ in 0..MAX_BLOWS {
            let (direction, length) = left.normalize_and_length();
            if length <= NEGLIGIBLE * skin {
                break;
            }
            let Some(blow) = self.around.sweep(self.position, direction, length, Body::NONE) else {
                self.position += left;
                break;
            };
            self.position += direction * blow.distance;
            if lift > 0.0 && self.around.is_walkable(-blow.normal) {
                (self.ceiling, self.rise) = (Some(blow), 0.0);
                return;
            } else if lift < 0.0 {
                self.ground = self.around.footing(self.position, Blow { distance: 0.0, ..blow });
                if self.ground.is_some() {
                    return;
                }
            }
            let rest = direction * (length - blow.distance);
            left = rest.reject_from_normalized(blow.normal);
            if let Some(last) = last.filter(|last| left.dot(last.normal) < 0.0) {
                left = rest.project_onto_normalized(last.normal.cross(blow.normal).normalize_or_zero());
            }
            left = if left.dot(self.up) * lift > 0.0 { left } else { Vec3::ZERO };
            last = Some(blow);
        }
        if let Some(blow) = last.filter(|_| (self.position - start).length() <= NEGLIGIBLE * skin) {
            // Wedged between steep faces, it stands on them, or it could never jump out.
            *(if lift < 0.0 { &mut self.ground } else { &mut self.ceiling }) = Some(Blow { normal: self.up, ..blow });
            self.rise = 0.0;
        } else if lift <= NEGLIGIBLE * skin {
            self.ground = self.around.ground(self.position, STANDING * skin);
            self.position -= self.up * self.ground.map_or(0.0, |ground| ground.distance);
        }
    }
}

/// A level vector without its part into the last of the walls. It is zero if that leads into another: a corner.
fn deflected(vector: Vec3, walls: &[(Blow, Vec3)]) -> Vec3 {
    const ROUNDING: f64 = 1e-9;
    let Some(&(_, last)) = walls.last() else { return vector };
    let along = vector - last * vector.dot(last).min(0.0);
    let is_free = walls.iter().all(|&(_, across)| along.dot(across) >= -ROUNDING * vector.length());
    if is_free { along } else { Vec3::ZERO }
}
