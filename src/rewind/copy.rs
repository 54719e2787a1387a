//! Making one world a copy of another, in the memory that it already has.

use crate::error::Result;
use crate::memory;
use crate::refill::Refill;
use crate::world::{World, WorldDef};

impl World {
    /// Makes this world a copy of `source`, ids and the last call's reports included. It keeps its own threads and
    /// choice of SIMD. Shapes are shared, and nothing is allocated once it has held a world as large.
    pub fn copy_from(&mut self, source: &Self) {
        self.copy_state(source);
        self.log.copy_reports(&source.log);
    }

    /// About how many bytes it holds, apart from its shapes.
    pub(crate) fn bulk(&self) -> usize {
        let (joints, pairs, _) = self.solver.state();
        let lists = [&pairs.awake, &pairs.dormant].map(|list| size_of_val(&list[..]));
        let solver =
            size_of_val(&joints.items[..]) + size_of_val(&joints.loads[..]) + size_of_val(&pairs.manifolds.items[..]);
        self.bodies.all().len() * memory::BODY + lists[0] + lists[1] + solver
    }

    pub(crate) fn check_room_for_copies(&self, copies: usize) -> Result<()> {
        memory::need("a copy of the world", self.bulk(), copies * memory::COPIED_BYTE)
    }

    /// A world with one thread, in which to try out copies of this one.
    pub(super) fn sandbox(&self) -> Self {
        Self::new(&WorldDef { threads: 1, ..self.def }).expect("the settings were checked when they were made")
    }

    /// Copies all that the future depends on. A new owner does not compile until it is dealt with here.
    pub(super) fn copy_state(&mut self, source: &Self) {
        let Self {
            def,
            bodies,
            schedule,
            broad,
            solver,
            fields,
            vehicles,
            characters,
            log,
            crew: _,
            lookup: _,
            scratch: _,
        } = source;
        self.def = WorldDef { threads: self.def.threads, simd: self.def.simd, ..*def };
        self.bodies.refill(bodies);
        self.schedule.refill(schedule);
        self.broad.copy_from(broad);
        self.solver.refill(solver);
        self.fields.refill(fields);
        self.vehicles.refill(vehicles);
        self.characters.refill(characters);
        self.log.refill(log);
        self.lookup.forget();
    }
}
