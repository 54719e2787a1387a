//! Groups of held bodies that this step's constraints connect.

use super::batch::Batch;

#[derive(Default)]
pub struct Islands {
    /// By slot, the lowest slot of its island.
    pub roots: Vec<u32>,
    /// A number for each island, at its root, for the caller to use.
    pub marks: Vec<u32>,
}

impl Islands {
    /// A union-find in which a parent is always the lower slot, so that one rising pass flattens it.
    pub fn find(&mut self, batches: &[Batch], held: usize) {
        let parents = &mut self.roots;
        parents.clear();
        parents.extend(0..held as u32);
        for entry in batches.iter().flat_map(|batch| &batch.entries) {
            if (entry.slots[0].max(entry.slots[1]) as usize) < held {
                let [a, b] = entry.slots.map(|mut slot| {
                    while parents[slot as usize] != slot {
                        parents[slot as usize] = parents[parents[slot as usize] as usize];
                        slot = parents[slot as usize];
                    }
                    slot
                });
                parents[a.max(b) as usize] = a.min(b);
            }
        }
        for slot in 0..held {
            parents[slot] = parents[parents[slot] as usize];
        }
    }

    pub fn clear_marks(&mut self) {
        self.marks.clear();
        self.marks.resize(self.roots.len(), 0);
    }

    /// The mark of the island that `slot` is in.
    #[inline]
    pub fn mark(&mut self, slot: usize) -> &mut u32 {
        &mut self.marks[self.roots[slot] as usize]
    }
}
