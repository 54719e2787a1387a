//! A convex piece in its place, and its corners, edges and faces.

use super::parts::Part;
use crate::math::{Mat3, Pose, Vec3, greater, lesser};
use crate::shape::{Core, Facet, Polytope};
use std::f64::consts::FRAC_1_SQRT_2;
use std::hint::select_unpredictable;

/// A part in the frame that it shares with the part it is tested against. Its methods speak of the core.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Solid<'a> {
    pub core: &'a Core,
    pub radius: f64,
    pub basis: Mat3,
    pub origin: Vec3,
    /// A half-space's outward normal. Its core is a point of its surface, which supports it along that normal only.
    pub plane: Option<Vec3>,
    pub planar: bool,
}

/// A flat face; in a planar world, a straight side.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Face {
    pub normal: Vec3,
    pub index: usize,
}

/// A vertex, with the normal of one of its faces and the way of one of its edges.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Corner {
    pub at: Vec3,
    pub face: Vec3,
    pub edge: Vec3,
}

/// A straight line of the surface.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Edge {
    pub ends: [Vec3; 2],
    pub ids: [u32; 2],
}

impl<'a> Solid<'a> {
    /// `pose` is the whole shape's.
    #[inline]
    pub fn new(part: &Part<'a>, pose: &Pose) -> Self {
        let pose = part.pose.map_or(*pose, |own| pose.then(&own));
        let core = &part.convex.core;
        Self {
            core,
            radius: part.convex.radius,
            basis: if matches!(core, Core::Point) { Mat3::IDENTITY } else { Mat3::from_quat(pose.rotation) },
            origin: pose.position,
            plane: part.plane.map(|normal| pose.rotation * normal),
            planar: part.planar,
        }
    }

    /// A part in its shape's own frame.
    #[inline]
    pub fn unmoved(part: &Part<'a>) -> Self {
        let (basis, origin) =
            part.pose.map_or((Mat3::IDENTITY, Vec3::ZERO), |own| (Mat3::from_quat(own.rotation), own.position));
        Self {
            core: &part.convex.core,
            radius: part.convex.radius,
            basis,
            origin,
            plane: part.plane,
            planar: part.planar,
        }
    }

    #[inline]
    pub fn place(&self, local: Vec3) -> Vec3 {
        self.origin + self.basis * local
    }

    /// The ends of a segment, a link, or a cylinder's axis.
    #[inline]
    pub fn spine(&self) -> Option<[Vec3; 2]> {
        match self.core {
            Core::Segment { half_height } | Core::Cylinder { half_height, .. } => {
                let half = self.basis.y_axis * *half_height;
                Some([self.origin - half, self.origin + half])
            }
            Core::Link(link) => Some(link.ends.map(|end| self.place(end))),
            _ => None,
        }
    }

    /// The core where it stands, if it is a triangle.
    #[inline]
    pub fn facet(&self) -> Option<Facet> {
        let Core::Triangle(Facet { corners, normal }) = self.core else { return None };
        Some(Facet { corners: corners.map(|corner| self.place(corner)), normal: self.basis * *normal })
    }

    /// A direction in the core's own frame.
    #[inline]
    pub fn unturn(&self, direction: Vec3) -> Vec3 {
        self.basis.transpose_mul_vec3(direction)
    }

    #[inline(always)]
    pub fn support(&self, direction: Vec3) -> Vec3 {
        // The commonest cores are spared the call.
        match self.core {
            Core::Point => self.origin,
            Core::Box { half, .. } => self.place(Vec3::select(self.unturn(direction).cmplt(Vec3::ZERO), -*half, *half)),
            core => self.place(core.support(self.unturn(direction))),
        }
    }

    /// How far the whole solid reaches along a unit direction.
    #[inline]
    pub fn height(&self, direction: Vec3) -> f64 {
        if let Core::Triangle(facet) = self.core {
            let local = self.unturn(direction);
            return Vec3::from_array(facet.corners.map(|corner| corner.dot(local))).max_element()
                + self.origin.dot(direction);
        }
        self.support(direction).dot(direction) + self.radius
    }

    #[inline]
    pub fn centre(&self) -> Vec3 {
        self.place(self.core.centre())
    }

    /// Within a small factor, the distance from the centre to the farthest point.
    #[inline]
    pub fn reach(&self) -> f64 {
        match self.core {
            Core::Point => 0.0,
            Core::Segment { half_height } => *half_height,
            Core::Box { half: extents, .. } | Core::Ellipsoid { radii: extents } => extents.max_element(),
            Core::Cylinder { radius, half_height } => radius.max(*half_height),
            Core::Hull(polytope) => polytope.radius(),
            Core::Polygon(polygon) => polygon.radius(),
            Core::Triangle(facet) => {
                let [p, q, r] = facet.corners;
                (p.max(q).max(r) - p.min(q).min(r)).max_element()
            }
            Core::Link(link) => (link.ends[1] - link.ends[0]).abs().max_element(),
        }
    }

    #[inline]
    pub fn is_curved(&self) -> bool {
        matches!(self.core, Core::Cylinder { .. } | Core::Ellipsoid { .. })
    }

    /// How many points one of its manifolds may have.
    #[inline]
    pub fn most_points(&self) -> usize {
        if self.planar { 2 } else { 4 }
    }

    /// Whether it touches anything convex at one point only.
    #[inline]
    pub fn is_round(&self) -> bool {
        self.plane.is_none() && matches!(self.core, Core::Point | Core::Ellipsoid { .. })
    }

    /// The face that looks most nearly along a unit direction, among those that hold the support point.
    #[inline]
    pub fn face(&self, direction: Vec3) -> Option<Face> {
        let local = self.unturn(direction);
        let either_way = |normal: Vec3, index: usize| {
            if normal.dot(local) < 0.0 { (-normal, 2 * index + 1) } else { (normal, 2 * index) }
        };
        let better = |x: (Vec3, usize), y: (Vec3, usize)| if y.0.dot(local) > x.0.dot(local) { y } else { x };
        let (normal, index) = match self.core {
            Core::Box { .. } => {
                let axis = local.abs().max_position();
                either_way(Vec3::AXES[axis], axis)
            }
            Core::Hull(polytope) => facing_at(polytope, polytope.support(local), local),
            Core::Polygon(polygon) => {
                let (sides, corner) = (polygon.sides(), polygon.support(local));
                let before = corner.checked_sub(1).unwrap_or(sides.len() - 1);
                better((sides[before].normal, before), (sides[corner].normal, corner))
            }
            Core::Triangle(facet) => either_way(facet.normal, 0),
            Core::Link(link) => either_way(link.normal, 0),
            Core::Segment { .. } if self.planar => either_way(Vec3::X, 0),
            Core::Cylinder { .. } if local.y.abs() > FRAC_1_SQRT_2 => either_way(Vec3::Y, 0),
            _ => return self.plane.map(|normal| Face { normal, index: 0 }),
        };
        Some(Face { normal: self.basis * normal, index })
    }

    /// The straight line through the support point that lies most nearly square to a unit direction.
    pub fn edge(&self, direction: Vec3) -> Option<Edge> {
        let local = self.unturn(direction);
        let (ends, ids) = match self.core {
            Core::Point | Core::Ellipsoid { .. } => return None,
            Core::Segment { half_height } | Core::Cylinder { half_height, .. } => {
                let side = self.core.support(local);
                ([side.with_y(-half_height), side.with_y(*half_height)], [0, 1])
            }
            Core::Link(link) => (link.ends, [0, 1]),
            Core::Box { polytope, .. } => {
                let (corner, along) = (local.cmpge(Vec3::ZERO).bitmask(), 1 << local.abs().min_position());
                let ids = [corner & !along, corner | along];
                (ids.map(|id| polytope.vertices()[id as usize]), ids)
            }
            Core::Hull(polytope) => flattest_at(polytope, polytope.support(local), local)?,
            Core::Triangle(facet) => {
                let top = Vec3::from_array(facet.corners.map(|corner| corner.dot(local))).max_position() as u32;
                flattest(top, [(top + 1) % 3, (top + 2) % 3], |id| facet.corners[id as usize], local)?
            }
            Core::Polygon(polygon) => {
                let side = self.face(direction)?.index;
                (polygon.ends(side), [side as u32, ((side + 1) % polygon.sides().len()) as u32])
            }
        };
        Some(Edge { ends: ends.map(|end| self.place(end)), ids })
    }

    /// The support point of a box or a hull along a unit direction, with its face and its edge.
    #[inline]
    pub fn corner(&self, direction: Vec3) -> Option<Corner> {
        let (polytope, local) = (self.core.polytope()?, self.unturn(direction));
        let top = polytope.support(local);
        let (([from, to], _), (face, _)) = (flattest_at(polytope, top, local)?, facing_at(polytope, top, local));
        Some(Corner {
            at: self.place(polytope.vertices()[top]),
            face: self.basis * face,
            edge: self.basis * (to - from),
        })
    }

    /// The unit direction of [`Self::edge`], if it is square to `direction` to within `angle`.
    pub fn edge_across(&self, direction: Vec3, angle: f64) -> Option<Vec3> {
        let [from, to] = self.edge(direction)?.ends;
        (to - from).try_normalize().filter(|along| along.dot(direction).abs() <= angle)
    }

    /// Whether no edge or face is within `angle` of sharing the support point's place.
    pub fn is_pointed(&self, direction: Vec3, angle: f64) -> bool {
        self.edge_across(direction, angle).is_none()
            && self.face(direction).is_none_or(|face| face.normal.distance_squared(direction) > angle * angle)
    }

    /// How fast the support point moves as the unit `direction` changes at the rate `turn`.
    pub fn bend(&self, direction: Vec3, turn: Vec3) -> Vec3 {
        // The support point of D·(unit ball) is D·u for u = D·n / |D·n|. A cylinder's rim is such a set, flattened.
        let radii = match self.core {
            Core::Ellipsoid { radii } => *radii,
            Core::Cylinder { radius, .. } => Vec3::new(*radius, 0.0, *radius),
            _ => return Vec3::ZERO,
        };
        let (unit, length) = (radii * self.unturn(direction)).normalize_and_length();
        self.basis * (radii * (radii * self.unturn(turn)).reject_from_normalized(unit) / length)
    }
}

/// Of the faces at a `vertex`, the normal and the index of the one that looks most nearly along `direction`.
#[inline]
fn facing_at(polytope: &Polytope, vertex: usize, direction: Vec3) -> (Vec3, usize) {
    let (mut best, mut most) = (0, f64::NEG_INFINITY);
    for &face in polytope.vertex_faces(vertex) {
        let along = polytope.faces()[face as usize].normal.dot(direction);
        (best, most) = (select_unpredictable(along > most, face as usize, best), greater(along, most));
    }
    (polytope.faces()[best].normal, best)
}

#[inline]
fn flattest_at(polytope: &Polytope, vertex: usize, direction: Vec3) -> Option<([Vec3; 2], [u32; 2])> {
    let others = polytope.neighbours(vertex).iter().copied();
    flattest(vertex as u32, others, |id| polytope.vertices()[id as usize], direction)
}

/// Of the edges from `top` to each of `others`, the one that falls least steeply along `direction`.
fn flattest(
    top: u32,
    others: impl IntoIterator<Item = u32>,
    at: impl Fn(u32) -> Vec3,
    direction: Vec3,
) -> Option<([Vec3; 2], [u32; 2])> {
    let steepness = |other: u32| {
        let edge = at(other) - at(top);
        edge.dot(direction) * edge.dot(direction) / edge.length_squared()
    };
    let flatter = |x: (u32, f64), y: (u32, f64)| (select_unpredictable(y.1 < x.1, y.0, x.0), lesser(y.1, x.1));
    let (other, _) = others.into_iter().map(|id| (id, steepness(id))).reduce(flatter)?;
    let ids = [top.min(other), top.max(other)];
    Some((ids.map(at), ids))
}
