//! Convex solids, each a core grown by a radius.

use super::{Facet, Link, MassProperties, Polygon, Polytope, Triangle};
use crate::math::tolerance::LEAST_SIZE;
use crate::math::{Aabb, Mat3, Pose, Vec3};
use std::sync::Arc;

/// The points within `radius` of `core`.
#[derive(Clone, Debug)]
pub struct Convex {
    pub core: Core,
    /// Zero unless the core is a point or a segment.
    pub radius: f64,
}

/// A convex set in its own frame. In planar shapes it lies in z = 0.
#[derive(Clone, Debug)]
pub enum Core {
    /// The origin: a ball, a disc or a point mass.
    Point,
    /// Along y: a capsule or a stadium.
    Segment {
        half_height: f64,
    },
    /// Face `2 * axis` of the polytope looks along that axis, and the next one against it. Bit `axis` of a vertex's
    /// index is set where that coordinate is positive.
    Box {
        half: Vec3,
        polytope: Arc<Polytope>,
    },
    /// Along y.
    Cylinder {
        radius: f64,
        half_height: f64,
    },
    /// An ellipse has a z radius of zero.
    Ellipsoid {
        radii: Vec3,
    },
    Hull(Arc<Polytope>),
    Triangle(Facet),
    /// Planar only; rectangles too.
    Polygon(Arc<Polygon>),
    /// Planar only.
    Link(Link),
}

/// A convex piece of a shape.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    pub convex: &'a Convex,
    /// In the shape's frame.
    pub pose: Pose,
    /// The index of a mesh's triangle or a compound's part; otherwise 0.
    pub id: u32,
    pub material: u64,
}

impl From<Core> for Convex {
    #[inline]
    fn from(core: Core) -> Self {
        Self { core, radius: 0.0 }
    }
}

impl Core {
    /// A point that lies farthest along `direction`, which may have any length, even zero.
    #[inline]
    pub fn support(&self, direction: Vec3) -> Vec3 {
        let signed = |size: f64, along: f64| if along < 0.0 { -size } else { size };
        let farther = |a: Vec3, b: Vec3| if (b - a).dot(direction) > 0.0 { b } else { a };
        match self {
            Self::Point => Vec3::ZERO,
            Self::Segment { half_height } => Vec3::new(0.0, signed(*half_height, direction.y), 0.0),
            Self::Box { half, .. } => Vec3::select(direction.cmplt(Vec3::ZERO), -*half, *half),
            Self::Cylinder { radius, half_height } => {
                let rim = direction.with_y(0.0).normalize_or_zero() * *radius;
                rim.with_y(signed(*half_height, direction.y))
            }
            Self::Ellipsoid { radii } => *radii * (*radii * direction).normalize_or(Vec3::X),
            Self::Hull(polytope) => polytope.vertices()[polytope.support(direction)],
            Self::Triangle(Facet { corners: [a, b, c], .. }) => farther(farther(*a, *b), *c),
            Self::Polygon(polygon) => polygon.sides()[polygon.support(direction)].start,
            Self::Link(Link { ends: [a, b], .. }) => farther(*a, *b),
        }
    }

    /// Those of its least box, if that lies about the origin and is worth turning with it.
    #[inline]
    pub fn half_extents(&self) -> Option<Vec3> {
        match *self {
            Self::Segment { half_height } => Some(Vec3::Y * half_height),
            Self::Box { half, .. } | Self::Ellipsoid { radii: half } => Some(half),
            Self::Cylinder { radius, half_height } => Some(Vec3::new(radius, half_height, radius)),
            _ => None,
        }
    }

    /// A point well inside.
    #[inline]
    pub fn centre(&self) -> Vec3 {
        match self {
            Self::Hull(polytope) => polytope.centre(),
            Self::Triangle(Facet { corners: [a, b, c], .. }) => (*a + *b + *c) / 3.0,
            Self::Polygon(polygon) => polygon.centre(),
            Self::Link(Link { ends: [a, b], .. }) => (*a + *b) * 0.5,
            _ => Vec3::ZERO,
        }
    }

    /// The faces and edges of a box or a hull.
    #[inline]
    pub fn polytope(&self) -> Option<&Polytope> {
        match self {
            Self::Box { polytope, .. } | Self::Hull(polytope) => Some(polytope),
            _ => None,
        }
    }
}

impl Convex {
    /// A point of the whole solid that lies farthest along `direction`.
    #[inline]
    pub fn support(&self, direction: Vec3) -> Vec3 {
        let core = self.core.support(direction);
        if self.radius == 0.0 { core } else { core + direction.normalize_or(Vec3::X) * self.radius }
    }

    /// The least box that holds the solid at `pose`.
    #[inline]
    pub fn bounds(&self, pose: &Pose) -> Aabb {
        let rotation = || Mat3::from_quat(pose.rotation);
        let half = match &self.core {
            Core::Point => Vec3::ZERO,
            Core::Segment { half_height } => rotation().y_axis.abs() * *half_height,
            Core::Box { half, .. } => rotation().abs() * *half,
            Core::Cylinder { radius, half_height } => {
                let Mat3 { x_axis: x, y_axis: y, z_axis: z } = rotation();
                y.abs() * *half_height + (x * x + z * z).map(f64::sqrt) * *radius
            }
            Core::Ellipsoid { radii } => {
                let Mat3 { x_axis: x, y_axis: y, z_axis: z } = rotation().mul_diagonal_scale(*radii);
                (x * x + y * y + z * z).map(f64::sqrt)
            }
            Core::Hull(polytope) => return polytope.bounds(pose),
            Core::Triangle(facet) => return Aabb::of_points(facet.corners.map(|corner| pose.to_world(corner))),
            Core::Polygon(polygon) => return polygon.bounds(pose),
            Core::Link(link) => return Aabb::of_points(link.ends.map(|end| pose.to_world(end))),
        };
        Aabb::around(pose.position, half + self.radius)
    }

    /// The radius of a sphere about `centre` that holds the solid. It is the least one about the solid's own centre.
    #[inline]
    pub fn radius_about(&self, centre: Vec3) -> f64 {
        let farthest = |points: &[Vec3]| points.iter().map(|p| p.distance_squared(centre)).fold(0.0, f64::max).sqrt();
        self.radius
            + match &self.core {
                Core::Point => centre.length(),
                Core::Segment { half_height } => centre.with_y(centre.y.abs() + half_height).length(),
                Core::Box { half, .. } => (centre.abs() + *half).length(),
                Core::Cylinder { radius, half_height } => {
                    Vec3::new(centre.with_y(0.0).length() + radius, centre.y.abs() + half_height, 0.0).length()
                }
                Core::Ellipsoid { radii } => centre.length() + radii.max_element(),
                Core::Hull(polytope) => centre.distance(polytope.centre()) + polytope.radius(),
                Core::Triangle(facet) => farthest(&facet.corners),
                Core::Polygon(polygon) => centre.distance(polygon.centre()) + polygon.radius(),
                Core::Link(link) => farthest(&link.ends),
            }
    }

    /// Half the least thickness: `LEAST_SIZE` for a point, and infinite for a piece of a surface.
    pub fn size(&self) -> f64 {
        match &self.core {
            Core::Point if self.radius == 0.0 => LEAST_SIZE,
            Core::Point | Core::Segment { .. } => self.radius,
            Core::Box { half, .. } => half.min_element(),
            Core::Cylinder { radius, half_height } => radius.min(*half_height),
            Core::Ellipsoid { radii } if radii.z == 0.0 => radii.x.min(radii.y),
            Core::Ellipsoid { radii } => radii.min_element(),
            Core::Hull(polytope) => polytope.size(),
            Core::Polygon(polygon) => polygon.size(),
            Core::Triangle(_) | Core::Link(_) => f64::INFINITY,
        }
    }

    /// In a plane, the area.
    pub fn volume(&self, planar: bool) -> f64 {
        self.core.polytope().map_or_else(|| MassProperties::of_convex(self, planar).mass, Polytope::volume)
    }

    /// One more than the largest id that [`Self::triangles`] gives, or 0 for a curved solid.
    pub(super) fn triangle_ids(&self) -> usize {
        match &self.core {
            Core::Polygon(polygon) => polygon.sides().len(),
            core => core.polytope().map_or(0, Polytope::triangle_ids),
        }
    }

    /// The surface triangles of a box, hull or polygon whose bounds meet `region`.
    #[inline]
    pub(super) fn triangles(&self, region: &Aabb, visit: &mut impl FnMut(&Triangle)) {
        if let Core::Polygon(polygon) = &self.core {
            polygon.triangles(region, visit);
        } else if let Some(polytope) = self.core.polytope() {
            polytope.triangles(region, visit);
        }
    }
}
