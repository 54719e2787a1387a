//! A world, and the checks of all that can be read from it.

use crate::abi::*;
use crate::check::{finite, size, trace};
use std::ptr::null_mut;

pub struct Sim {
    pub world: *mut CaromWorld,
}

impl Sim {
    pub fn new(def: &CaromWorldDef) -> Option<Self> {
        let mut world = null_mut::<CaromWorld>();
        call!(carom_world_create(def, &raw mut world)).then(|| Self { world })
    }

    pub fn load(data: &[u8]) -> Option<Self> {
        let mut world = null_mut::<CaromWorld>();
        call!(carom_world_load(data.as_ptr(), data.len() as u64, &raw mut world)).then(|| Self { world })
    }

    /// `None` if a body has strayed past the limits.
    pub fn save(&self) -> Option<Vec<u8>> {
        let mut count = 0_u64;
        call!(carom_world_save(self.world, null_mut::<u8>(), 0_u64, &raw mut count)).then_some(())?;
        let mut data = vec![0_u8; count as usize];
        assert!(call!(carom_world_save(self.world, data.as_mut_ptr(), count, &raw mut count)));
        Some(data)
    }

    /// The world as it loads from its own snapshot.
    pub fn reloaded(&self) -> Option<Self> {
        self.save().map(|data| Self::load(&data).expect("a saved world loads"))
    }

    pub fn copy(&self) -> Self {
        let mut world = null_mut::<CaromWorld>();
        assert!(call!(carom_world_clone(self.world, &raw mut world)));
        Self { world }
    }

    pub fn hash(&self) -> u64 {
        let mut hash = 0;
        // SAFETY: the world is live.
        assert_eq!(unsafe { carom_world_get_state_hash(self.world, &raw mut hash) }, CAROM_OK);
        hash
    }

    pub fn def(&self) -> CaromWorldDef {
        get!(carom_world_get_def(self.world)).expect("a world has settings")
    }

    pub fn time(&self) -> f64 {
        let mut time = 0.0_f64;
        assert!(call!(carom_world_get_time(self.world, &raw mut time)));
        time
    }

    pub fn bodies(&self) -> Vec<CaromBodyId> {
        let mut count = 0_u64;
        assert!(call!(carom_world_get_bodies(self.world, null_mut::<u64>(), 0_u64, &raw mut count)));
        let mut bodies = vec![CAROM_NONE; count as usize];
        assert!(call!(carom_world_get_bodies(self.world, bodies.as_mut_ptr(), count, &raw mut count)));
        bodies
    }

    /// Steps by a number of ticks, and checks the outcome.
    pub fn run(&self, ticks: f64) {
        let dt = ticks / self.def().tick_rate;
        call!(carom_world_step(self.world, dt));
        self.inspect();
    }

    /// Checks that the bodies' states, the reports and the totals are finite.
    pub fn inspect(&self) {
        for body in self.bodies() {
            let state = get!(carom_body_get_state(self.world, body)).expect("a listed body has a state");
            trace(format_args!("    {state:?}\n"));
        }
        list!(carom_world_get_impacts(self.world));
        list!(carom_world_get_events(self.world));
        get!(carom_world_get_statistics(self.world));
    }

    /// A body's settings, with its mass properties checked.
    pub fn info(&self, body: CaromBodyId) -> Option<CaromBodyInfo> {
        let mut info = CaromBodyInfo::default();
        let size = size(&info);
        call!(carom_body_get_info(self.world, body, &raw mut info, size)).then(|| {
            finite("a body's info", &CaromBodyInfo { user_data: 0, category: 0, mask: 0, ..info });
            info
        })
    }
}

impl Drop for Sim {
    fn drop(&mut self) {
        assert!(call!(carom_world_destroy(self.world)));
    }
}
