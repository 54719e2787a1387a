//! The solver's pairs, warm starts and sleeping islands.

use super::{EXTREME, is_enabled};
use crate::body::{Bodies, Mode};
use crate::error::{self, Result};
use crate::limits::{MAX_COORDINATE, MAX_RATE};
use crate::snapshot::mirror::{ANY, F3, FINITE, Mirror, V3, check_unit, mirror};
use crate::snapshot::{about, require};
use crate::solver::graph::{Edge, Graph, NONE};
use crate::solver::joint::{Loads, Strain};
use crate::solver::manifold::{CachedManifold, Stance};
use crate::solver::pairs::{Pair, Pairs};
use crate::solver::sleep::{Calm, Sleep};
use crate::solver::{Solver, WarmStart};
use crate::world::World;
use serde::{Deserialize, Serialize};

mirror! {
    struct StanceForm = Stance {
        offset: V3,
        rotation: [f32; 4],
        margin: f32 = ANY,
        play: f32 = ANY,
    }
    struct CachedManifoldForm = CachedManifold {
        next: u32,
        count: u8,
        colour: u8,
        touched: bool,
        flat: bool,
        ahead: f32 = 1.0,
        stance: StanceForm,
        normal: F3,
        points: [[f32; 4]; 3] = MAX_COORDINATE,
        gaps: [f32; 4] = MAX_COORDINATE,
        ids: [u16; 4],
        materials: [u32; 2],
        loads: [f32; 4],
        friction: F3,
        torque: F3 = FINITE,
    }
    struct CalmForm = Calm {
        time: f32,
        shift: F3,
        angle: F3,
        before: Option<[F3; 2]>,
steady: bool,
still: f32,
        centre: V3 = ANY,
        rotation: [f32; 4],
        stayed: f32,
        ready: bool,
    }
    struct StrainForm = Strain {
        tier: u8,
        kept: u8,
        wary: u8,
    }
}

#[derive(Serialize, Deserialize)]
struct PairForm {
    bodies: [u32; 2],
    loads: [f32; 4],
    colour: u8,
    touching: bool,
    solved: bool,
    queued: bool,
    /// Their `next` is zero.
    manifolds: Vec<CachedManifoldForm>,
}

#[derive(Serialize, Deserialize)]
struct JointCache {
    colour: u8,
    strain: StrainForm,
    warm: WarmStart,
    rate: f64,
    until: f64,
}

#[derive(Serialize, Deserialize)]
pub struct SolverCache {
    disorder: u32,
    /// The awake ones, and then the dormant.
    pairs: Vec<PairForm>,
    awake: u32,
    /// For each body, in order: the places of its pairs in that list, and the indices of its joints.
    edges: Vec<[Vec<u32>; 2]>,

    /// In the order of the state's joints.
    warm_starts: Vec<JointCache>,
    /// By index, vacant ones included.
    calm: Vec<CalmForm>,
    islands: Vec<Vec<u32>>,
}

impl SolverCache {
    pub fn of(solver: &Solver, bodies: &Bodies) -> Self {
        let (joints, pairs, sleep) = solver.state();
        let Pairs { awake, dormant, graph, manifolds, disorder, places, .. } = pairs;
        let Sleep { calm, islands, free_islands: _, members: _, waste: _ } = sleep;
        let mut order = vec![NONE; places.len()];
        (0..).zip(awake.iter().chain(dormant)).for_each(|(place, pair)| order[pair.edge as usize] = place);
        let pair_form = |&Pair {
                             bodies,
                             loads,
                             colour,
                             touching,
                             solved,
                             queued,
                             manifolds: first,
                             edge: _,
                             grounded: _,
                         }: &Pair| {
            let manifolds = manifolds
                .chain(first)
                .map(|(_, cached)| CachedManifoldForm { next: 0, ..Mirror::of(cached) })
                .collect();
            PairForm { bodies, loads, colour, touching, solved, queued, manifolds }
        };
        let edges_of = |body| {
            [
                graph.around(body).map(|(edge, _)| order[edge as usize]).collect(),
                joints.around(body).map(|(joint, _)| joint).collect(),
            ]
        };
        let warm_start = |joint: u32| {
            let Loads { colour, strain, warm, rate, until, force: _, torque: _, count: _ } =
                joints.loads[joint as usize];
            JointCache { colour, strain: Mirror::of(&strain), warm, rate, until }
        };
        let mut islands: Vec<_> = (0..islands.len() as u32).map(|island| solver.island(island).to_vec()).collect();
        islands.retain(|members| !members.is_empty());
        islands.sort_unstable();
        Self {
            disorder: *disorder,
            pairs: awake.iter().chain(dormant).map(pair_form).collect(),
            awake: awake.len() as u32,
            edges: bodies.slots().indices().map(edges_of).collect(),

            warm_starts: joints.slots.indices().map(warm_start).collect(),
            calm: Mirror::of(calm),
            islands,
        }
    }

    pub fn install(&self, world: &mut World) -> Result<()> {
        for (place, pair) in self.pairs.iter().enumerate() {
            pair.add(world, place >= self.awake as usize).map_err(about("pair", place))?;
        }
        let (bodies, (joints, pairs, _)) = (&world.bodies, world.solver.state_mut());
        require(self.edges.len() == bodies.slots().count(), "the lists of pairs are not one to a body")?;
        for (kind, graph) in [&mut pairs.graph, &mut joints.graph].into_iter().enumerate() {
            for (body, lists) in bodies.slots().indices().zip(&self.edges) {
                reorder(graph, body, &lists[kind]).map_err(about("body", body))?;
            }
        }
        pairs.disorder = self.disorder;
        self.set_warm_starts(world)?;
        self.set_sleep(world)
    }

    fn set_warm_starts(&self, world: &mut World) -> Result<()> {
        let joints = world.solver.joints_mut();
        require(self.warm_starts.len() == joints.slots.count(), "the warm starts are not one to a joint")?;
        for (joint, warm) in joints.slots.indices().zip(&self.warm_starts) {
            let (clock, loads) = (world.schedule.clock(), &mut joints.loads[joint as usize]);
            (loads.colour, loads.strain) = (warm.colour, warm.strain.read("a joint's strain", ANY)?);
            loads.warm = hint(&warm.warm, Loads::most(clock.period()))?;
            loads.rate = warm.rate.read("a joint's rate", 2.0 * MAX_RATE)?;
            loads.until = warm.until.read("the end of a joint's step", clock.time + 2.0 * clock.period())?;
        }
        Ok(())
    }

    fn set_sleep(&self, world: &mut World) -> Result<()> {
        const FAULT: &str = "the islands are not those of the sleeping bodies";
        let (bodies, sleep) = (&mut world.bodies, world.solver.state_mut().2);
        error::count("the count of sleep timers", self.calm.len(), bodies.all().len())?;
        sleep.calm = self.calm.read("a sleep timer", ANY)?;
        for members in &self.islands {
            require(!members.is_empty(), FAULT)?;
            let island = sleep.add_island(members);
            for &member in members {
                require(bodies.get(member).is_some_and(|body| body.mode == Mode::Asleep { island: NONE }), FAULT)?;
                bodies.set_path(member, &{ bodies[member].path }, f64::INFINITY, Mode::Asleep { island });
            }
        }
        require(bodies.all().iter().all(|body| body.mode != Mode::Asleep { island: NONE }), FAULT)
    }
}

impl PairForm {
    /// Adds the pair at the end of its list. Its edge is its place among all the pairs.
    fn add(&self, world: &mut World, dormant: bool) -> Result<()> {
        let [a, b] = self.bodies;
        require(a < b && is_enabled(world, a) && is_enabled(world, b), "it is not of two bodies")?;
        let size = world.bodies[a].size.min(world.bodies[b].size).min(1.0);
        let most = MAX_RATE * world.schedule.clock().rate * size;
        let mut manifolds: Vec<CachedManifold> = self.manifolds.read("a manifold", EXTREME)?;
        for (cached, form) in manifolds.iter_mut().zip(&self.manifolds) {
            (cached.loads, cached.friction) = (hint(&form.loads, most)?, hint(&form.friction, most)?);
            cached.torque = hint(&form.torque, most * size)?;
        }
        for cached in manifolds.iter().filter(|cached| cached.count > 0) {
            error::count("the count of a manifold's points", cached.count.into(), cached.gaps.len())?;
            check_unit("a manifold's normal", cached.normal.length_squared().into())?;
            check_unit("a manifold's rotation", cached.stance.rotation.length_squared().into())?;
            require(
                cached.materials.iter().all(|&at| world.bodies.materials.slots.is_used(at)),
                "a manifold has no material",
            )?;
        }
        let loads = hint(&self.loads, most)?;
        let pairs = world.solver.state_mut().1;
        require(pairs.find(a, b).is_none(), "it is listed twice")?;
        let first = pairs.manifolds.store(&manifolds);
        let pair = pairs.link(&world.bodies, a, b);
        (pair.solved, pair.queued) = (self.solved, self.queued);
        (pair.manifolds, pair.loads, pair.colour, pair.touching) = (first, loads, self.colour, self.touching);
        let edge = pair.edge;
        pairs.set_dormant(edge, dormant);
        Ok(())
    }
}

/// Reads a warm start. One that is past `most` would take a body past the limit on speed or spin within a tick. It is
/// only a first guess, so it is dropped.
fn hint<T: Default>(form: &impl Mirror<T>, most: f64) -> Result<T> {
    form.read("a load", FINITE).map(|_| form.read("a load", most).unwrap_or_default())
}

/// Puts a body's edges in the order of `list`, which must name each of them once.
fn reorder(graph: &mut Graph, body: u32, list: &[u32]) -> Result<()> {
    let (mut present, mut listed): (Vec<_>, _) = (graph.around(body).map(|(edge, _)| edge).collect(), list.to_vec());
    present.sort_unstable();
    listed.sort_unstable();
    require(present == listed, "its list of pairs or joints is wrong")?;
    for (at, &edge) in list.iter().enumerate() {
        let Edge { ends, next, previous } = &mut graph.edges[edge as usize];
        let side = usize::from(ends[0] != body);
        next[side] = list.get(at + 1).copied().unwrap_or(NONE);
        previous[side] = at.checked_sub(1).map_or(NONE, |before| list[before]);
        graph.heads[body as usize] = list[0];
    }
    Ok(())
}
