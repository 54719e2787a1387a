//! What a character can feel of the bodies around it.

use super::CharacterDef;
use crate::body::Body;
use crate::detect::{self, Cast, Found, Placed, Probe};
use crate::math::{Aabb, Pose, Vec3, turn, turn_between};

use crate::world::World;

/// Ground within this many skins of the feet is stood on.
pub(super) const STANDING: f64 = 2.0;
/// A slide may dent the skin slightly. Looking for the ground from this many skins higher wins that back.
const REGAINED: f64 = 0.05;
/// How much higher than `step_height` a step may measure, in skins.
const STEP_SLACK: f64 = 0.1;
/// A slope within this of the limit's cosine is at the limit.
const ROUNDING: f64 = 1e-9;

/// A body near the character.
#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    pub body: u32,
    /// Where the character must reckon with it, and where it is now.
    pose: Pose,
    present: Pose,
}

/// Where the character meets a body.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub body: u32,
    pub distance: f64,
    pub point: Vec3,
    /// Out of the body.
    pub normal: Vec3,
}

impl Blow {
    fn new(body: u32, Found { distance, point, normal, .. }: Found) -> Self {
        Self { body, distance, point, normal }
    }
}

pub(super) struct Surroundings<'a> {
    pub world: &'a World,
    pub def: &'a CharacterDef,
    pub probe: Probe<'a>,
    own: u32,
    /// It has been knocked so hard that it scatters whatever it could lift.
    pub ploughs: bool,
    /// Of the steepest ground.
    cosine: f64,
    obstacles: &'a mut Vec<Obstacle>,
}

impl<'a> Surroundings<'a> {
    pub fn new(world: &'a World, own: u32, def: &'a CharacterDef, obstacles: &'a mut Vec<Obstacle>) -> Self {
        let body = &world.bodies[own];
        let probe = Probe::Shape(Placed::new(world.bodies.shape_of(body), world.scene().pose_of(body)));
        Self { world, def, probe, own, ploughs: false, cosine: libm::cos(def.max_slope) - ROUNDING, obstacles }
    }

    /// Takes the bodies in `region` as the obstacles. Kinematic ones, and the ground, are put where they will be at
    /// the world time `end`. Other dynamic ones stay where they are, since something may yet stop them.
    pub fn gather(&mut self, region: &Aabb, end: f64, ground: Option<Blow>) {
        let world = self.world;
        self.obstacles.clear();
        world.each_near(region, |index| {
            let body = &world.bodies[index];
            if !body.sensor && world.bodies.may_meet(self.own, index) {
                let waits = body.is_dynamic() && ground.is_none_or(|ground| ground.body != index);
                let present = world.scene().pose_of(body);
                let pose = if waits || body.path.is_still() { present } else { pose_at(body, world.time(), end) };
                self.obstacles.push(Obstacle { body: index, pose, present });
            }
        });
    }

    /// The ground under `position` now, how far it carries the character by `end`, and how far it turns it.
    pub fn ride(&mut self, position: Vec3, end: f64) -> (Option<Blow>, Vec3, f64) {
        let (world, reach) = (self.world, STANDING * self.def.skin);
        self.gather(&self.probe.bounds().padded(2.0 * reach), world.time(), None);
        let Some(ground) = self.ground(position, reach) else { return (None, Vec3::ZERO, 0.0) };
        let (body, now) = (&world.bodies[ground.body], world.time());
        let (from, to) = (pose_at(body, now, now), pose_at(body, now, end));
        let belt = from.rotation * world.bodies.extras(body).behaviour.surface_velocity;
        // It stays upright, so it follows the point under its axis.
        let feet = position + self.def.up * (ground.point - position).dot(self.def.up);
        let carry = if from == to { Vec3::ZERO } else { to.to_world(from.to_local(feet)) - feet };
        let carry = carry + belt.reject_from_normalized(ground.normal) * (end - now);
        let angle = turn_between(from.rotation, to.rotation).dot(self.def.up);
        (Some(Blow { point: ground.point + carry, ..ground }), carry, angle)
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        self.obstacles
    }

    fn placed(&self, obstacle: &Obstacle) -> Placed<'a> {
        let bodies = &self.world.bodies;
        Placed {
            shape: bodies.shape_of(&bodies[obstacle.body]),
            pose: obstacle.pose,
            sieve: bodies.sieve(obstacle.body, self.own),
        }
    }

    /// The side from which a one-way body stops things; zero for any other.
    fn one_way(&self, obstacle: &Obstacle) -> Vec3 {
        obstacle.pose.rotation * self.world.bodies.extras(&self.world.bodies[obstacle.body]).behaviour.one_way
    }

    /// Whether a body is dynamic, and the character's strength can bear its weight.
    pub fn is_light(&self, index: u32) -> bool {
        let (bodies, body) = (&self.world.bodies, &self.world.bodies[index]);
        body.is_dynamic() && body.joints == 0 && body.inertia.mass() * bodies.gravity().length() < self.def.push_force
    }

    /// Where a `cast` of the character would come within its skin of one obstacle, within `length`.
    fn meet(&self, obstacle: &Obstacle, cast: &Cast, length: f64) -> Option<Blow> {
        let (placed, way) = (self.placed(obstacle), self.one_way(obstacle));
        let found = cast.slide(&placed, length, self.def.skin)?;
        let stops = way == Vec3::ZERO
            || (found.normal.dot(way) > ROUNDING * way.length() && cast.probe.nearest(&placed, 0.0).is_none());
        stops.then(|| Blow::new(obstacle.body, found))
    }

    /// Likewise for a `motion` against an obstacle where that is now. It comes with the gap along its normal, less the
    /// skin.
    pub fn meet_now(&self, obstacle: &Obstacle, from: Vec3, motion: Vec3) -> Option<(Blow, f64)> {
        let (direction, length) = (motion.try_normalize()?, motion.length());
        let cast = Cast { probe: self.probe.at(from), direction };
        let blow = self.meet(&Obstacle { pose: obstacle.present, ..*obstacle }, &cast, length)?;
        Some((blow, blow.distance * -direction.dot(blow.normal)))
    }

    /// The first blow that `counts`, among those of a move from `from`.
    pub fn sweep_for(&self, from: Vec3, direction: Vec3, length: f64, counts: impl Fn(&Blow) -> bool) -> Option<Blow> {
        let (cast, mut first) = (Cast { probe: self.probe.at(from), direction }, None::<Blow>);
        for obstacle in self.obstacles.iter() {
            let blow = self.meet(obstacle, &cast, first.map_or(length, |first| first.distance));
            first =
                blow.filter(|blow| counts(blow) && first.is_none_or(|first| blow.distance < first.distance)).or(first);
        }
        first
    }

    /// The first thing but the body `except` that the character would come within its skin of. It lifts what is light
    /// and lies on its head.
    pub fn sweep(&self, from: Vec3, direction: Vec3, length: f64, except: u32) -> Option<Blow> {
        let gives_way = |blow: &Blow| {
            self.is_light(blow.body)
                && (self.is_walkable(-blow.normal) || (self.ploughs && !self.is_walkable(blow.normal)))
        };
        self.sweep_for(from, direction, length, |blow| blow.body != except && !gives_way(blow))
    }

    /// How far a body that the character lifts can rise within `length`, before something that is not light stops it.
    pub fn headroom(&self, burden: u32, length: f64) -> f64 {
        let (bodies, body) = (&self.world.bodies, &self.world.bodies[burden]);
        let cast = Cast { probe: Probe::of(self.world.scene().placed(body)), direction: self.def.up };
        let stops = |obstacle: &&Obstacle| {
            !self.is_light(obstacle.body)
                && self.one_way(obstacle) == Vec3::ZERO
                && bodies.may_meet(burden, obstacle.body)
        };
        let blows = self.obstacles.iter().filter(stops).filter(|_| body.radius > 0.0).filter_map(|obstacle| {
            let placed = Placed { sieve: bodies.sieve(obstacle.body, burden), ..self.placed(obstacle) };
            cast.slide(&placed, length, self.def.skin).filter(|found| self.is_walkable(-found.normal))
        });
        blows.fold(length, |least, found| least.min(found.distance))
    }

    /// The move by which a piece of the level that moves would push the character at `position` ahead of it. Characters
    /// keep out of each other's way by themselves.
    pub fn shove(&self, obstacle: &Obstacle, position: Vec3) -> Option<Vec3> {
        let is_level =
            || !self.world.bodies[obstacle.body].is_dynamic() && self.world.characters.get(obstacle.body).is_none();
        if obstacle.pose == obstacle.present || !is_level() {
            return None;
        }
        let motion = obstacle.pose.to_world(obstacle.present.to_local(position)) - position;
        let (blow, gap) = self.meet_now(obstacle, position, -motion)?;
        Some(blow.normal * (motion.dot(blow.normal) - gap).max(0.0))
    }

    /// The body of the worst overlap at `position`, and the move that undoes that, if there is one to undo.
    pub fn way_out(&self, position: Vec3) -> Option<(u32, Vec3)> {
        let (probe, skin) = (self.probe.at(position), self.def.skin);
        let solid = self.obstacles.iter().filter(|obstacle| self.one_way(obstacle) == Vec3::ZERO);
        let moves = solid.filter_map(|obstacle| {
            // What merely leans on the character does not shift it.
            let is_loose = self.world.bodies[obstacle.body].is_dynamic();
            let (allowed, wanted) = if is_loose { (-skin, 0.0) } else { (0.5 * skin, skin) };
            let (normal, gap) = deepest(&probe, &self.placed(obstacle), allowed)?;
            Some((obstacle.body, normal * (wanted - gap)))
        });
        moves.reduce(|a, b| if b.1.length_squared() > a.1.length_squared() { b } else { a })
    }

    pub fn highest_step(&self) -> f64 {
        self.def.step_height + STEP_SLACK * self.def.skin
    }

    pub fn is_walkable(&self, normal: Vec3) -> bool {
        normal.dot(self.def.up) >= self.cosine
    }

    /// What the character would land on within `depth` below `position`, if it can stand there.
    pub fn ground(&self, position: Vec3, depth: f64) -> Option<Blow> {
        let (up, lift) = (self.def.up, REGAINED * self.def.skin);
        let below = |from: Vec3, depth: f64| {
            let blow = self.sweep(from + up * lift, -up, depth + lift, Body::NONE)?;
            Some(Blow { distance: blow.distance - lift, ..blow })
        };
        let first = below(position, depth)?;
        self.footing(position, first).or_else(|| {
            // At the foot of a steep face, that face can come first by a hair.
            let aside = position + first.normal.reject_from_normalized(up).normalize_or_zero() * (4.0 * lift);
            self.footing(aside, below(aside, first.distance.max(0.0) + 2.0 * lift)?)
        })
    }

    /// A blow on the way down from `position` as ground, with the normal of its surface, if it can be stood on.
    pub fn footing(&self, position: Vec3, blow: Blow) -> Option<Blow> {
        let (up, skin) = (self.def.up, self.def.skin);
        // A round foot meets the edge of a step at a slant. What counts is the tread just beyond that edge.
        let beyond = blow.point - blow.normal.reject_from_normalized(up).normalize_or_zero() * skin;
        let height = skin * (1.0 + 1.0 / self.cosine);
        let ray = Cast { probe: Probe::Ball { centre: beyond + up * height, radius: 0.0 }, direction: -up };
        let treads = self.obstacles.iter().filter_map(|obstacle| ray.hit(&self.placed(obstacle), 2.0 * height));
        let tread = treads.min_by(|a, b| a.distance.total_cmp(&b.distance));
        let tread = tread.filter(|tread| tread.distance > 0.0 && self.is_walkable(tread.normal));
        if self.is_walkable(blow.normal) {
            return Some(Blow { normal: tread.map_or(blow.normal, |tread| tread.normal), ..blow });
        }
        let above_feet = (blow.point - position).dot(up) + blow.distance + self.depth() + skin;
        tread.filter(|_| above_feet <= self.highest_step()).map(|tread| Blow { normal: tread.normal, ..blow })
    }

    /// From the character's origin down to its feet.
    fn depth(&self) -> f64 {
        let body = &self.world.bodies[self.own];
        let down = self.world.scene().pose_of(body).rotation.conjugate() * -self.def.up;
        let mut depth = f64::NEG_INFINITY;
        self.world.bodies.shape_of(body).pieces(&Aabb::EVERYTHING, &mut |piece| {
            depth =
                depth.max(piece.pose.to_world(piece.convex.support(piece.pose.rotation.conjugate() * down)).dot(down));
        });
        depth
    }
}

/// The way out of an obstacle and the gap along it, if that is at most `within`.
fn deepest(probe: &Probe, obstacle: &Placed, within: f64) -> Option<(Vec3, f64)> {
    let found = probe.nearest(obstacle, within)?;
    let (Probe::Shape(own), true) = (probe, obstacle.shape.is_one_sided()) else {
        return Some((found.normal, found.distance));
    };
    // The shortest way out of a one-sided surface may lead behind it.
    let mut manifolds = Vec::new();
    detect::manifolds(obstacle, own, within.max(0.0), &mut manifolds);
    manifolds.iter().map(|manifold| (manifold.normal, manifold.deepest().gap)).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Where a body will be at the world time `end` if nothing disturbs it.
fn pose_at(body: &Body, now: f64, end: f64) -> Pose {
    if body.is_dynamic() {
        let state = body.state_at(now);
        return body.pose(state.centre + state.velocity * (end - now), turn(state.spin * (end - now)) * state.rotation);
    }
    let state = body.state_at(end.min(body.until).max(now));
    body.pose(state.centre, state.rotation)
}
