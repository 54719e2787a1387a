//! Mass, centre of mass and inertia.

use super::{Convex, Core};
use crate::math::{Mat3, Pose, Vec3};
use std::f64::consts::PI;

/// How a shape's mass is spread, in its own frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MassProperties {
    /// In kilograms.
    pub mass: f64,
    pub centre: Vec3,
    /// About `centre`, in kg·m². A flat shape has its moment about z on all three axes, so that it can be inverted.
    pub inertia: Mat3,
}

impl MassProperties {
    pub(super) const ZERO: Self = Self { mass: 0.0, centre: Vec3::ZERO, inertia: Mat3::ZERO };

    fn centred(mass: f64, moments_per_kilogram: Vec3) -> Self {
        Self { mass, centre: Vec3::ZERO, inertia: Mat3::from_diagonal(moments_per_kilogram * mass) }
    }

    pub(super) fn scaled(&self, density: f64) -> Self {
        Self { mass: self.mass * density, centre: self.centre, inertia: self.inertia * density }
    }

    pub(super) fn transformed(&self, pose: &Pose) -> Self {
        let rotation = Mat3::from_quat(pose.rotation);
        Self { centre: pose.to_world(self.centre), inertia: rotation * self.inertia * rotation.transpose(), ..*self }
    }

    /// Those of a solid with each coordinate multiplied by that of `scale`, at the same density.
    pub(super) fn stretched(&self, scale: Vec3) -> Self {
        let (volume, stretch) = (scale.element_product().abs(), Mat3::from_diagonal(scale));
        let half_trace = 0.5 * self.inertia.diagonal().element_sum();
        let spread = Mat3::from_diagonal(Vec3::splat(half_trace)) - self.inertia;
        Self {
            mass: self.mass * volume,
            centre: self.centre * scale,
            inertia: inertia(stretch * spread * stretch * volume),
        }
    }

    /// Whether they could be a real solid's, by Sylvester's test.
    pub(super) fn is_sound(&self) -> bool {
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = self.inertia / self.inertia.x_axis.x;
        self.mass > 0.0 && self.inertia.x_axis.x > 0.0 && x.cross(y).z > 0.0 && x.cross(y).dot(z) > 0.0
    }

    /// The two as one body, by the parallel axis theorem.
    pub(super) fn joined(&self, other: &Self, planar: bool) -> Self {
        if self.mass == 0.0 {
            return *other;
        }
        let (mass, apart) = (self.mass + other.mass, other.centre - self.centre);
        let spread = outer(apart) * (self.mass * other.mass / mass);
        let inertia = self.inertia + other.inertia + if planar { flat_inertia(spread) } else { inertia(spread) };
        Self { mass, centre: self.centre + apart * (other.mass / mass), inertia }
    }

    /// At unit density.
    pub(super) fn of_convex(convex: &Convex, planar: bool) -> Self {
        let r = convex.radius;
        let across = |v: Vec3| Vec3::new(v.y + v.z, v.z + v.x, v.x + v.y);
        let ellipsoid = |radii: Vec3| match planar {
            true => Self::centred(PI * radii.x * radii.y, Vec3::splat(radii.truncate().length_squared() / 4.0)),
            false => Self::centred(4.0 / 3.0 * PI * radii.element_product(), across(radii * radii) / 5.0),
        };
        let cylinder = |r: f64, h: f64| {
            Self::centred(2.0 * PI * r * r * h, across(Vec3::new(r * r / 4.0, h * h / 3.0, r * r / 4.0)))
        };
        match convex.core {
            Core::Point => ellipsoid(Vec3::splat(r)),
            Core::Segment { half_height: h } => {
                // Moving each half of a ball out by h adds h² + 2 h c per kilogram, where c is the half's centroid.
                let (middle, centroid, axes) = match planar {
                    true => {
                        (Self::centred(4.0 * r * h, Vec3::splat((r * r + h * h) / 3.0)), 4.0 / (3.0 * PI), Vec3::ONE)
                    }
                    false => (cylinder(r, h), 3.0 / 8.0, Vec3::new(1.0, 0.0, 1.0)),
                };
                let mut caps = ellipsoid(Vec3::splat(r));
                caps.inertia += Mat3::from_diagonal(axes * (caps.mass * h * (h + 2.0 * centroid * r)));
                middle.joined(&caps, planar)
            }
            Core::Box { half, .. } => Self::centred(8.0 * half.element_product(), across(half * half) / 3.0),
            Core::Cylinder { radius, half_height } => cylinder(radius, half_height),
            Core::Ellipsoid { radii } => ellipsoid(radii),
            Core::Hull(ref polytope) => polytope.mass(),
            Core::Polygon(ref polygon) => polygon.mass(),
            Core::Triangle(_) | Core::Link(_) => Self::ZERO,
        }
    }
}

/// The integrals of 1, x and x xᵀ over a region, summed over signed simplices that share one corner.
pub(super) struct Moments {
    /// The shared corner. It should lie near the region, or the sums cancel.
    apex: Vec3,
    measure: f64,
    first: Vec3,
    second: Mat3,
}

impl Moments {
    pub fn about(apex: Vec3) -> Self {
        Self { apex, measure: 0.0, first: Vec3::ZERO, second: Mat3::ZERO }
    }

    /// Adds the tetrahedron under a triangle that is anticlockwise from outside.
    pub fn add_cone(&mut self, corners: [Vec3; 3]) {
        let [a, b, c] = corners.map(|corner| corner - self.apex);
        // A sliver's two long sides are nearly parallel, and their product would be all rounding.
        let mut sides = [b - a, c - b, a - c];
        let longest = (0..3).max_by(|&i, &j| sides[i].length_squared().total_cmp(&sides[j].length_squared()));
        sides.rotate_left(longest.unwrap_or(0));
        self.add(a.dot(sides[1].cross(sides[2])) / 6.0, &[a, b, c]);
    }

    /// Adds the triangle under a side of an anticlockwise outline.
    pub fn add_sector(&mut self, ends: [Vec3; 2]) {
        let [a, b] = ends.map(|end| end - self.apex);
        self.add(a.cross(b).z / 2.0, &[a, b]);
    }

    /// Adds a thin rod of this `measure`, which may be negative.
    pub fn add_rod(&mut self, measure: f64, ends: [Vec3; 2]) {
        let (middle, along) = (ends[0].midpoint(ends[1]) - self.apex, ends[1] - ends[0]);
        self.measure += measure;
        self.first += middle * measure;
        self.second += (outer(middle) + outer(along) / 12.0) * measure;
    }

    /// Over a simplex with n corners pᵢ whose sum is s, the mean of x xᵀ is (Σ pᵢ pᵢᵀ + s sᵀ) / (n (n + 1)).
    fn add(&mut self, measure: f64, corners: &[Vec3]) {
        let (n, sum) = (corners.len() as f64 + 1.0, corners.iter().sum::<Vec3>());
        self.measure += measure;
        self.first += sum * (measure / n);
        self.second += corners.iter().fold(outer(sum), |all, &p| all + outer(p)) * (measure / (n * (n + 1.0)));
    }

    pub fn solid(&self) -> MassProperties {
        self.finish(inertia)
    }

    pub fn flat(&self) -> MassProperties {
        self.finish(flat_inertia)
    }

    fn finish(&self, inertia: fn(Mat3) -> Mat3) -> MassProperties {
        let centre = self.first / self.measure;
        let spread = self.second - outer(centre) * self.measure;
        MassProperties { mass: self.measure, centre: self.apex + centre, inertia: inertia(spread) }
    }
}

fn outer(v: Vec3) -> Mat3 {
    Mat3::from_cols(v * v.x, v * v.y, v * v.z)
}

/// The inertia of mass whose integral of x xᵀ is `spread`.
fn inertia(spread: Mat3) -> Mat3 {
    let mut inertia = -spread;
    // Summed directly, since the trace less one term would lose a thin rod's small moment.
    inertia.x_axis.x = spread.y_axis.y + spread.z_axis.z;
    inertia.y_axis.y = spread.z_axis.z + spread.x_axis.x;
    inertia.z_axis.z = spread.x_axis.x + spread.y_axis.y;
    inertia
}

fn flat_inertia(spread: Mat3) -> Mat3 {
    Mat3::from_diagonal(Vec3::splat(spread.x_axis.x + spread.y_axis.y))
}
