//! When and where two shapes touch.

mod contacts;
mod convex;
mod queries;
mod times;

pub use contacts::hidden::{Against, drop_hidden, is_hidden};
pub use contacts::manifold::{Manifold, ManifoldPoint, manifolds, manifolds_ahead};
pub use convex::cull::Heading;
pub use convex::parts::Placed;
pub use convex::sat::Axis;
pub use convex::separation::{Separation, rough_gap, separation};
pub use queries::cast::Cast;
pub use queries::crossing::{Overlap, intersect_polygons, intersect_segments};
pub use queries::pair::{Moving, PlaneSide, distance, first_impact, side_of_plane};
pub use queries::probe::{Found, Probe};
pub use times::advance::first_root;
pub use times::ball::Approach;
pub use times::ball_triangle::nearest_on_triangle;
pub use times::crossing::middle_crosses;
pub use times::cull::{BATCH, Spheres};
pub use times::feature::{Bend, Feature, features};
pub use times::impact::time_of_impact;
pub use times::sensor::{time_of_overlap, time_of_parting};
pub use times::sweep::{Sweep, Toi};
pub use times::touch::fastest_closing;
