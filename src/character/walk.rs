//! One move of a character: with the ground, out of the way of the level, along the level, and then up or down.

use super::CharacterMove;
use super::blows::Blows;
use super::surroundings::{Blow, STANDING, Surroundings};
use crate::body::{Body, BodyId, BodyKind, Mode};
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
    /// The level velocity from blows, and how much of that it holds back.
    knock: Vec3,
    lag: Vec3,
    crushed_by: Option<u32>,
    pub ground: Option<Blow>,
    wall: Option<Blow>,
    ceiling: Option<Blow>,
    /// The first blow against each dynamic body that was walked into.
    pub pushes: ArrayVec<Blow, MAX_BLOWS>,
    /// The body that lay on its head as it rose, and the impulse that this is owed.
    pub lifted: Option<(u32, Vec3)>,
}

impl<'a> Walker<'a> {
    pub fn new(
        mut around: Surroundings<'a>,
        position: Vec3,
        &Blows { velocity, knock, lag, .. }: &Blows,
        dt: f64,
    ) -> Self {
        let up = around.def.up;
        around.ploughs = knock.length() * dt > around.def.skin;
        let (level, rise, pushes) = (velocity.reject_from_normalized(up), velocity.dot(up), ArrayVec::new());
        Self {
            around,
            up,
            position,
            level,
            rise,
            knock,
            lag,
            crushed_by: None,
            ground: None,
            wall: None,
            ceiling: None,
            pushes,
            lifted: None,
        }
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
            crushed_by: self.crushed_by.map_or(BodyId::NONE, |index| self.around.world.bodies.id(index)),
            knock: self.knock,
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
        self.make_way(ground.map_or(Body::NONE, |ground| ground.body));
        self.shoulder(dt);
        let is_jumping = self.rise * dt > NEGLIGIBLE * self.around.def.skin;
        self.ground = ground.filter(|_| !is_jumping);
        let velocity = self.level + self.knock - self.lag;
        let strides = (velocity.length() * dt / (STRIDE * self.around.probe.size())).ceil().clamp(1.0, MAX_STRIDES);
        let stride = velocity * (dt / strides);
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

    /// Goes ahead of the pieces of the level that move, but for the `ground`, and then out of any overlaps.
    fn make_way(&mut self, ground: u32) {
        for at in 0..self.around.obstacles().len() {
            let obstacle = self.around.obstacles()[at];
            if let Some(motion) = self.around.shove(&obstacle, self.position).filter(|_| obstacle.body != ground) {
                self.give_way(motion, obstacle.body);
            }
        }
        let skin = self.around.def.skin;
        for attempt in 1..=MAX_ESCAPES {
            let (start, Some((body, escape))) = (self.position, self.around.way_out(self.position)) else { return };
            self.give_way(escape, body);
            if attempt == MAX_ESCAPES || self.position.distance(start) <= NEGLIGIBLE * skin {
                self.crushed_by = (self.position.distance(start + escape) > 2.0 * skin).then_some(body);
                return;
            }
        }
    }

    /// Makes as much of a `motion` that the `pusher` forces on it as the level allows. What stands still has the last
    /// word.
    fn give_way(&mut self, motion: Vec3, pusher: u32) {
        let bodies = &self.around.world.bodies;
        let is_firm = |blow: &Blow| match bodies[blow.body].kind {
            BodyKind::Static => blow.body != pusher,
            BodyKind::Kinematic => blow.body != pusher && bodies[pusher].kind != BodyKind::Static,
            BodyKind::Dynamic => false,
        };
        let (mut left, mut last) = (motion, None);
        for _ in 0..MAX_BLOWS {
            let (direction, length) = left.normalize_and_length();
            if length <= NEGLIGIBLE * self.around.def.skin || left.dot(motion) <= 0.0 {
                break;
            }
            let blow = self.around.sweep_for(self.position, direction, length, is_firm);
            self.position += direction * blow.map_or(length, |blow| blow.distance);
            let Some(blow) = blow else { break };
            (left, last) = (glanced(direction * (length - blow.distance), &blow, last), Some(blow));
        }
    }

    /// Shares a rise with a light body that is in its way, as far as that has room to go.
    fn shoulder(&mut self, dt: f64) {
        let (around, lift) = (&self.around, self.rise * dt);
        let is_burden = |blow: &Blow| around.is_light(blow.body) && around.is_walkable(-blow.normal);
        let Some(blow) = (lift > 0.0).then(|| around.sweep_for(self.position, self.up, lift, is_burden)).flatten()
        else {
            return;
        };
        let (world, def) = (around.world, around.def);
        let (body, room) = (&world.bodies[blow.body], around.headroom(blow.body, lift));
        if blow.distance + room < lift {
            self.position += self.up * self.clearance(self.position, blow.distance + room, Body::NONE);
            (self.ceiling, self.rise) = (Some(blow), 0.0);
            return;
        }
        // One without a mass counts for as much as it could lift.
        let own = if def.mass > 0.0 { def.mass } else { def.push_force / world.bodies.gravity().length() };
        let closing = self.rise - body.velocities_at(world.time()).0.dot(self.up).max(0.0);
        let lost = closing.max(0.0) / (1.0 + own * body.inertia.inverse_mass);
        self.rise -= lost;
        // The solver would take a tick to speed it up, and a quicker frame would then share with it again.
        if lost > 0.0 && matches!(body.mode, Mode::Held(_) | Mode::Asleep { .. }) {
            self.lifted = Some((blow.body, self.up * ((closing - lost) * body.inertia.mass())));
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
        self.knock = deflected(self.knock, &slid.walls);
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
            left = glanced(direction * (length - blow.distance), &blow, last);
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

/// What is left of a move along the surface of a `blow`, or along its crease with the `last` one.
fn glanced(rest: Vec3, blow: &Blow, last: Option<Blow>) -> Vec3 {
    let along = rest.reject_from_normalized(blow.normal);
    let crease = last.filter(|last| along.dot(last.normal) < 0.0).map(|last| last.normal.cross(blow.normal));
    crease.map_or(along, |crease| rest.project_onto_normalized(crease.normalize_or_zero()))
}

/// A level vector without its part into the last of the walls. It is zero if that leads into another: a corner.
fn deflected(vector: Vec3, walls: &[(Blow, Vec3)]) -> Vec3 {
    const ROUNDING: f64 = 1e-9;
    let Some(&(_, last)) = walls.last() else { return vector };
    let along = vector - last * vector.dot(last).min(0.0);
    let is_free = walls.iter().all(|&(_, across)| along.dot(across) >= -ROUNDING * vector.length());
    if is_free { along } else { Vec3::ZERO }
}
