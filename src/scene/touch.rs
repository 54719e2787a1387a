//! Where two bodies touch now.

use super::{SAME_DIRECTION, Scene};
use crate::body::{Body, Relation, smaller_size};
use crate::detect::{self, Manifold};
use crate::math::tolerance::{FLUSH, SEAM, SEAM_ANGLE};
use crate::math::{Aabb, Vec3, greater, lesser};
use crate::shape::Geometry;
/// An impact's contacts are those within this many tolerances, which takes in every one that prediction calls touching.
const MARGINS: f64 = 4.0;
/// The points of a face that lands flat are looked for up to this share of the smaller size above the lowest.
const FLAT_RISE: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub bodies: [u32; 2],
    pub point: Vec3,
    /// From the first body to the second.
    pub normal: Vec3,
    pub gap: f64,
    pub materials: [u32; 2],
    /// It is between a ball and the inside of a flat face that does not turn.
    pub flat: bool,
}

impl Touch {
    fn reversed(self) -> Self {
        let swap = |[a, b]: [u32; 2]| [b, a];
        Self { bodies: swap(self.bodies), normal: -self.normal, materials: swap(self.materials), ..self }
    }
}

/// A list of touches, with the room that finding them takes.
#[derive(Default)]
pub struct Touches {
    pub list: Vec<Touch>,
    manifolds: [Vec<Manifold>; 2],
}

impl Scene<'_> {
    #[inline]
    pub fn touch_margin(&self, a: &Body, b: &Body) -> f64 {
        MARGINS * self.tolerance(a, b)
    }

    /// The one touch of a ball with a ball or a steady plane, at any distance. `None` for other pairs.
    #[inline]
    fn simple_touch(&self, a: u32, b: u32) -> Option<Touch> {
        let (ball, other) = (&self.bodies[a], &self.bodies[b]);
        if !ball.ball {
            return if other.ball { self.simple_touch(b, a).map(Touch::reversed) } else { None };
        }
        let centre = ball.path.centre_at(self.clock.time);
        let offset = other.path.centre_at(self.clock.time) - centre;
        let (normal, gap) = if other.ball {
            let distance = offset.length();
            (if distance > 0.0 { offset / distance } else { Vec3::X }, distance - (ball.radius + other.radius))
        } else {
            let (up, level) = self.steady_plane(other)?;
            (-up, -up.dot(offset) - (level + ball.radius))
        };
        let (point, materials) = (centre + normal * (ball.radius + 0.5 * gap), [ball.material, other.material]);
        Some(Touch { bodies: [a, b], point, normal, gap, materials, flat: !other.ball })
    }

    /// The pair's nearest or deepest points, if their gap is at most `within`.
    #[inline]
    pub fn nearest(&self, a: u32, b: u32, within: f64) -> Option<Touch> {
        if let Some(touch) = self.simple_touch(a, b) {
            return (touch.gap <= within).then_some(touch);
        }
        let (first, second) = (&self.bodies[a], &self.bodies[b]);
        detect::separation(&self.placed_for(a, b), &self.placed(second), within).map(|found| Touch {
            bodies: [a, b],
            point: (found.on_a + found.on_b) * 0.5,
            normal: found.normal,
            gap: found.gap,
            materials: [
                self.bodies.material_of(first, found.materials[0]),
                self.bodies.material_of(second, found.materials[1]),
            ],
            flat: false,
        })
    }

    /// Appends the pair's touches with a gap of at most `margin`, and the rest of any face that lies flat but for
    /// [`SEAM_ANGLE`]. Otherwise a tilt of one rounding would put a whole blow on one corner.
    #[inline]
    pub fn add_touches(&self, a: u32, b: u32, margin: f64, Touches { list, manifolds: [manifolds, _] }: &mut Touches) {
        if let Some(touch) = self.simple_touch(a, b) {
            return list.extend((touch.gap <= margin).then_some(touch));
        }
        let (first, second, before) = (&self.bodies[a], &self.bodies[b], list.len());
        if first.is_round() && self.has_steady_faces(second) {
            return self.add_face_touches(a, b, margin, list);
        }
        if second.is_round() && self.has_steady_faces(first) {
            self.add_face_touches(b, a, margin, list);
            return list[before..].iter_mut().for_each(|touch| *touch = touch.reversed());
        }
        let rise =
            lesser(2.0 * SEAM_ANGLE * lesser(first.arm(), second.arm()), FLAT_RISE * smaller_size(first, second));
        manifolds.clear();
        detect::manifolds(&self.placed_for(a, b), &self.placed(second), greater(margin, rise), manifolds);
        let least = manifolds.iter().map(|manifold| manifold.deepest().gap).fold(f64::INFINITY, lesser);
        // A tie between two faces may move the lowest point by a tenth of the width that was searched.
        let level = if least <= margin + 0.1 * rise { greater(margin, least) } else { return };
        for manifold in manifolds.iter().filter(|manifold| manifold.deepest().gap <= level) {
            let materials = [0, 1].map(|side| self.bodies.material_of([first, second][side], manifold.materials[side]));
            let lowest = manifold.deepest();
            let lands = manifold.points().iter().filter(|found| {
                found.gap <= level || found.gap - lowest.gap <= SEAM_ANGLE * found.point.distance(lowest.point)
            });
            list.extend(lands.map(|found| Touch {
                bodies: [a, b],
                point: found.point,
                normal: manifold.normal,
                gap: found.gap,
                materials,
                flat: false,
            }));
        }
    }

    fn add_face_touches(&self, a: u32, b: u32, margin: f64, touches: &mut Vec<Touch>) {
        let (ball, other) = (&self.bodies[a], &self.bodies[b]);
        let (pose, tolerance) = (other.outline_at(self.clock.time), self.tolerance(ball, other));
        let world_centre = ball.path.centre_at(self.clock.time);
        let (centre, radius) = (pose.to_local(world_centre), Self::radius_against_faces(ball, tolerance));
        let (shape, sieve) = (self.bodies.shape_of(other), self.bodies.sieve(b, a));
        shape.triangles(&Aabb::around(centre, Vec3::splat(radius + margin)), &mut |triangle| {
            // A ball leaves a face a whole touch margin past its rim, and must not count as on it there.
            let (point, flat) = detect::nearest_on_triangle(triangle, centre, 0.5 * MARGINS * tolerance);
            let height = triangle.normal.dot(centre - triangle.corners[0]);
            let distance = if flat { height.abs() } else { point.distance(centre) };
            if distance - radius <= margin
                && sieve.passes_triangle(shape, triangle.id)
                && !shape.is_behind(triangle.id, centre)
            {
                let towards = if flat || distance == 0.0 {
                    triangle.normal * -(1.0_f64.copysign(height))
                } else {
                    (point - centre) / distance
                };
                let normal = pose.rotation * towards;
                let materials = [ball.material, self.bodies.material_of(other, triangle.material)];
                let point = world_centre + normal * distance;
                touches.push(Touch { bodies: [a, b], point, normal, gap: distance - radius, materials, flat });
            }
        });
    }

    /// Drops a ball's touches with bodies that are not dynamic where another covers them: repeats, and seams.
    pub fn drop_hidden_touches(&self, ball: u32, touches: &mut Vec<Touch>) {
        let seen = |touch: &Touch| match touch.bodies {
            [first, other] if first == ball && !self.bodies[other].is_dynamic() => Some(*touch),
            [other, second] if second == ball && !self.bodies[other].is_dynamic() => Some(touch.reversed()),
            _ => None,
        };
        let step = SEAM * self.bodies[ball].size;
        let covers = |cover: &Touch, touch: &Touch| {
            let velocities = [cover, touch].map(|touch| self.bodies[touch.bodies[1]].path.velocity.dot(touch.normal));
            let is_rim_under = !touch.flat
                && (cover.flat || cover.gap <= touch.gap)
                && cover.normal.dot(touch.normal) > 0.0
                && cover.normal.dot(cover.point - touch.point) <= step;
            // Where two faces of different bodies or materials meet, a rolling ball has to choose between them.
            let is_alike = cover.flat && (cover.bodies, cover.materials) == (touch.bodies, touch.materials);
            let is_repeat = cover.normal.dot(touch.normal) >= SAME_DIRECTION && (is_alike || !touch.flat);
            (is_rim_under || is_repeat) && velocities[0] == velocities[1]
        };
        for at in (0..touches.len()).rev() {
            let Some(touch) = seen(&touches[at]) else { continue };
            let mut others = touches.iter().enumerate().filter(|&(other, _)| other != at);
            if others.any(|(_, cover)| seen(cover).is_some_and(|cover| covers(&cover, &touch))) {
                touches.remove(at);
            }
        }
    }

    /// Whether a dynamic body could meet `other` at a seam that only manifolds can tell from an edge.
    #[inline]
    pub fn has_seams(&self, body: &Body, other: &Body) -> bool {
        !body.ball && !other.is_dynamic() && !matches!(self.bodies.shape_of(other).geometry(), Geometry::Plane(_))
    }

    /// Whether a solid touches a `fixed` body only along edges that lie flush with one of its `neighbours`.
    pub fn is_on_seam(
        &self,
        solid: u32,
        fixed: u32,
        neighbours: impl Iterator<Item = u32>,
        touches: &mut Touches,
    ) -> bool {
        let (body, edge, [found, others]) = (&self.bodies[solid], &self.bodies[fixed], &mut touches.manifolds);
        let covers = |&other: &u32| {
            other != fixed
                && other != Body::NONE
                && self.bodies.hides_seams(&self.bodies[other])
                && self.bodies.relation(solid, other) == Relation::Solid
        };
        let mut covers = neighbours.filter(covers).peekable();
        if !self.has_seams(body, edge) || covers.peek().is_none() {
            return false;
        }
        let (pair, step) = ([self.placed_for(fixed, solid), self.placed(body)], FLUSH * body.size);
        found.clear();
        detect::manifolds(&pair[0], &pair[1], step, found);
        !found.is_empty()
            && covers.any(|other| {
                detect::drop_hidden((&pair, 0), self.placed_for(other, solid), [step; 2], found, others);
                found.is_empty()
            })
    }

    /// False if either body is one-way and the other comes from its open side.
    #[inline]
    pub fn is_stopped_by(&self, touch: &Touch) -> bool {
        [(0, 1.0), (1, -1.0)].into_iter().all(|(side, sign)| {
            let body = &self.bodies[touch.bodies[side]];
            let way = self.bodies.extras(body).behaviour.one_way;
            way == Vec3::ZERO
                || sign * touch.normal.dot(body.path.rotation_at(self.clock.time) * way) > SEAM * way.length()
        })
    }

    /// From each body's centre of mass to the touch. A ball's runs exactly along the normal.
    #[inline]
    pub fn arms(&self, touch: &Touch) -> [Vec3; 2] {
        let [first, second] = touch.bodies.map(|body| &self.bodies[body]);
        let rims = [touch.normal * first.radius, touch.normal * -second.radius];
        if first.ball && second.ball {
            return rims;
        }
        // Both end at one point, or friction would not keep angular momentum.
        let centres = [first, second].map(|body| body.path.centre_at(self.clock.time));
        if first.ball {
            [rims[0], centres[0] - centres[1] + rims[0]]
        } else if second.ball {
            [centres[1] - centres[0] + rims[1], rims[1]]
        } else {
            centres.map(|centre| touch.point - centre)
        }
    }

    /// The velocity of the second body's outline relative to the first's at a touch, by their paths.
    #[inline]
    pub fn relative_velocity(&self, touch: &Touch) -> Vec3 {
        self.outline_velocity(touch.bodies[1], touch.point) - self.outline_velocity(touch.bodies[0], touch.point)
    }

    #[inline]
    pub fn outline_velocity(&self, body: u32, point: Vec3) -> Vec3 {
        let (body, now) = (&self.bodies[body], self.clock.time);
        let turning = if body.turns() { body.path.spin.cross(point - body.path.centre_at(now)) } else { Vec3::ZERO };
        body.path.velocity_at(now) + turning
    }

    #[inline]
    pub fn parting_speed(&self, touch: &Touch) -> f64 {
        self.relative_velocity(touch).dot(touch.normal)
    }

    /// How fast two bodies truly approach at a touch. Their paths may say otherwise.
    pub fn true_approach(&self, touch: &Touch) -> f64 {
        0.0 - touch.normal.dot(self.true_velocity(touch))
    }

    /// The true velocity of the second body's surface relative to the first's at a touch.
    pub fn true_velocity(&self, touch: &Touch) -> Vec3 {
        let [first, second] = touch.bodies.map(|body| self.bodies[body].velocities_at(self.clock.time));
        let [from, to] = self.arms(touch);
        -(first.0 + first.1.cross(from) - second.0 - second.1.cross(to))
    }
}
