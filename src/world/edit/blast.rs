//! Setting off an explosion.

use crate::error::Result;
use crate::query::{BlastDef, Blown};
use crate::world::World;

impl World {
    /// Gives the dynamic bodies, and the characters that have a mass, the impulses that [`Self::blast`] finds.
    pub fn explode(&mut self, def: &BlastDef) -> Result<()> {
        let (mut blown, mut states) = (Vec::new(), Vec::new());
        self.blast(def, &mut blown)?;
        for Blown { body, impulse, angular_impulse } in
            blown.iter().filter(|one| self.bodies[one.body.index()].is_dynamic())
        {
            let (index, state) = self.find(*body)?;
            states.push((index, self.pushed(index, state, *impulse, *angular_impulse)?));
        }
        blown.iter().for_each(|one| self.characters.knock(one.body.index(), one.impulse));
        states.into_iter().try_for_each(|(index, state)| self.set_velocities(index, state))
    }
}
