//! Which bodies meet, and which of their parts.

use super::Shape;

/// Two bodies collide when each one's category shares a bit with the other's mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    pub category: u64,
    pub mask: u64,
}

impl Default for Filter {
    fn default() -> Self {
        Self { category: 1, mask: u64::MAX }
    }
}

impl Filter {
    #[inline]
    pub fn accepts(&self, other: &Self) -> bool {
        self.category & other.mask != 0 && other.category & self.mask != 0
    }
}

/// What a part has in place of its body's filter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartFilter {
    pub category: Option<u64>,
    pub mask: Option<u64>,
}

impl PartFilter {
    pub const NONE: Self = Self { category: None, mask: None };

    /// The part's filter on a body that has this one.
    #[inline]
    pub fn over(&self, body: &Filter) -> Filter {
        Filter { category: self.category.unwrap_or(body.category), mask: self.mask.unwrap_or(body.mask) }
    }

    /// Likewise within an `outer` part.
    pub(super) fn within(&self, outer: &Self) -> Self {
        Self { category: self.category.or(outer.category), mask: self.mask.or(outer.mask) }
    }
}

/// Which of a shape's pieces something else meets.
#[derive(Clone, Copy, Debug, Default)]
pub enum Sieve<'a> {
    #[default]
    All,
    /// By the filter of the shape's body, and that of the other body.
    Pair(&'a Filter, &'a Filter),
    /// By the filter of the shape's body, and the categories that a query sees.
    Query(&'a Filter, u64),
}

impl Sieve<'_> {
    /// Whether a `piece` of the shape is met by a piece of the `other` shape, or by something that has no parts.
    #[inline(always)]
    pub fn passes(&self, shape: &Shape, piece: u32, other: Option<(&Shape, u32)>) -> bool {
        matches!(self, Self::All) || self.sifts(shape, piece, other)
    }

    /// Likewise for one of [`Shape::triangles`].
    #[inline(always)]
    pub fn passes_triangle(&self, shape: &Shape, id: u32) -> bool {
        matches!(self, Self::All) || self.sifts(shape, shape.piece_of_triangle(id), None)
    }

    #[inline(never)]
    fn sifts(&self, shape: &Shape, piece: u32, other: Option<(&Shape, u32)>) -> bool {
        let own = shape.label(piece).filter;
        match *self {
            Self::All => true,
            Self::Pair(body, other_body) => {
                let its = other.map_or(PartFilter::NONE, |(shape, piece)| shape.label(piece).filter);
                own.over(body).accepts(&its.over(other_body))
            }
            Self::Query(body, categories) => own.over(body).category & categories != 0,
        }
    }
}
