//! The outlines of faces and edges, and how one is cut to another.

use crate::detect::convex::solid::{Edge, Face, Solid};
use crate::math::Vec3;
use crate::shape::Core;
use arrayvec::ArrayVec;
use std::f64::consts::FRAC_1_SQRT_2;

/// A face with more corners stands in as this many of them, and so does a circle.
const MOST_CORNERS: usize = 16;

/// Cutting one convex outline to another leaves at most the corners of both.
pub(in crate::detect) const CAPACITY: usize = 2 * MOST_CORNERS;

/// The cosine and sine of each sixteenth of a turn in the first quarter.
const QUARTER: [[f64; 2]; 4] =
    [[1.0, 0.0], [COS_SIXTEENTH, SIN_SIXTEENTH], [FRAC_1_SQRT_2, FRAC_1_SQRT_2], [SIN_SIXTEENTH, COS_SIXTEENTH]];
const COS_SIXTEENTH: f64 = 0.923_879_532_511_286_7;
const SIN_SIXTEENTH: f64 = 0.382_683_432_365_089_8;

/// Set in the id of a corner that a cut has made.
const CUT: u32 = 1 << 30;
/// The id of two solids' nearest point. The ids of their own corners are under it.
pub(in crate::detect) const NEAREST: u32 = CUT - 1;

#[derive(Clone, Copy)]
pub(in crate::detect) struct Corner {
    pub at: Vec3,
    pub id: u32,
    /// Names the line on which the outline leaves this corner.
    onward: u32,
}

/// One corner, the two ends of an edge, or a convex polygon that runs anticlockwise seen from outside.
/// It has room to write a cut outline after the old one.
#[derive(Default)]
pub(in crate::detect) struct Outline(pub ArrayVec<Corner, { 2 * CAPACITY }>);

/// An id for the meeting of two features.
#[inline]
pub(in crate::detect) fn meeting(first: u32, second: u32) -> u32 {
    // Odd multipliers with well-mixed bits; the top bits of the product depend on all of both.
    CUT | (first.wrapping_mul(0x9E37_79B1) ^ second).wrapping_mul(0x85EB_CA6B) >> 2
}

impl Outline {
    #[inline]
    fn push(&mut self, at: Vec3, id: u32) {
        self.0.push(Corner { at, id, onward: id });
    }

    #[inline]
    pub fn add_edge(&mut self, edge: Edge) {
        (0..2).for_each(|end| self.push(edge.ends[end], edge.ids[end]));
    }

    /// Adds the corners of a face; a plane has none. A cap's ring keeps to the body, unless its rim leans towards
    /// `direction` by more than `slack`: then the ring starts at the rim's farthest point.
    #[inline]
    pub fn add_face(&mut self, solid: &Solid, face: Face, direction: Vec3, slack: f64) {
        match solid.core {
            Core::Box { polytope, .. } | Core::Hull(polytope) => {
                let ids = polytope.face_vertices(face.index);
                let stride = if ids.len() <= MOST_CORNERS { 1 } else { ids.len().div_ceil(MOST_CORNERS) };
                for id in (0..MOST_CORNERS).map_while(|k| ids.get(k * stride).copied()) {
                    self.push(solid.place(polytope.vertices()[id as usize]), id);
                }
            }
            Core::Polygon(polygon) => {
                let next = if face.index + 1 < polygon.sides().len() { face.index + 1 } else { 0 };
                [face.index, next]
                    .into_iter()
                    .for_each(|id| self.push(solid.place(polygon.sides()[id].start), id as u32));
            }
            Core::Triangle(facet) => {
                for id in if face.index == 0 { [0, 1, 2] } else { [0, 2, 1] } {
                    self.push(solid.place(facet.corners[id]), id as u32);
                }
            }
            Core::Cylinder { radius, half_height } => {
                let (lean, sine) = solid.unturn(direction).with_y(0.0).normalize_and_length();
                let first = solid.basis * if sine * radius > slack { lean } else { Vec3::X } * *radius;
                let (centre, second) = (solid.origin + face.normal * *half_height, face.normal.cross(first));
                for (u, v) in [(first, second), (second, -first), (-first, -second), (-second, first)] {
                    for [cos, sin] in QUARTER {
                        // The ids 0 and 1 are the ends of the line along its side.
                        self.push(centre + u * cos + v * sin, (2 + face.index * MOST_CORNERS + self.0.len()) as u32);
                    }
                }
            }
            _ => solid.edge(face.normal).into_iter().for_each(|edge| self.add_edge(edge)),
        }
    }

    /// Adds the face, edge or point with which a solid meets something that lies along the unit `direction`, and
    /// returns the face if it is one.
    #[inline]
    pub fn add_facing(&mut self, solid: &Solid, direction: Vec3, slack: f64) -> Option<Face> {
        let face = solid.face(direction);
        if let Some(face) = face {
            self.add_face(solid, face, direction, slack);
        } else if let Some(edge) = solid.edge(direction) {
            self.add_edge(edge);
        } else {
            self.push(solid.support(direction), 0);
        }
        face
    }

    /// Keeps what lies over `frame`, looking along the unit `axis`. A corner within `slack` of the border stays as it
    /// is, so that flush faces keep their ids.
    #[inline]
    pub fn cut_to(&mut self, frame: &Self, axis: Vec3, slack: f64) {
        let corners = &frame.0[..];
        for (k, from) in corners.iter().enumerate() {
            let edge = corners.get(k + 1).unwrap_or(&corners[0]).at - from.at;
            let outward = if corners.len() == 2 { -edge.reject_from_normalized(axis) } else { edge.cross(axis) };
            let (border, band_squared) = (outward.dot(from.at), slack * slack * outward.length_squared());
            let beyond = |corner: &Corner| {
                let beyond = outward.dot(corner.at) - border;
                if beyond * beyond <= band_squared { 0.0 } else { beyond }
            };
            if self.0.iter().any(|corner| beyond(corner) > 0.0) {
                self.cut(beyond, CUT | from.id);
            }
        }
    }

    /// Whether a point lies over this face, looking along the unit `axis`.
    pub fn surrounds(&self, point: Vec3, axis: Vec3) -> bool {
        let mut spot = Self::default();
        spot.push(point, 0);
        spot.cut_to(self, axis, 0.0);
        !spot.0.is_empty()
    }

    /// Removes what lies where `beyond` is positive. `line` names the border.
    #[inline]
    fn cut(&mut self, beyond: impl Fn(&Corner) -> f64, line: u32) {
        let count = self.0.len();
        let mut at_to = beyond(&self.0[0]);
        for k in 0..count {
            let (from, to, at_from) = (self.0[k], self.0[if k + 1 < count { k + 1 } else { 0 }], at_to);
            at_to = beyond(&to);
            // Only rounding could overfill the outline, and a corner that it makes is not missed.
            if at_from <= 0.0 {
                _ = self.0.try_push(if at_from == 0.0 && at_to > 0.0 { Corner { onward: line, ..from } } else { from });
            }
            let is_way_back = count == 2 && k == 1;
            if at_from * at_to < 0.0 && !is_way_back {
                let at = from.at + (to.at - from.at) * (at_from / (at_from - at_to));
                let onward = if at_to > 0.0 { line } else { from.onward };
                _ = self.0.try_push(Corner { at, id: meeting(from.onward, line), onward });
            }
        }
        let kept = (self.0.len() - count).min(CAPACITY);
        self.0.copy_within(count..count + kept, 0);
        self.0.truncate(kept);
    }
}
