//! The speeds at which a group's contacts meet. Some lie at rest until the blow has spread to them.

use super::Group;
use super::group::MAX_REFLECTIONS;
use crate::body::Speeds;

impl Group {
    /// Fills `speeds` with those at which each contact closes fastest in the elastic answer. Nothing is changed.
    pub fn rehearse(&mut self, speeds: &mut Vec<Speeds>) {
        self.begin();
        speeds.clear();
        speeds.resize(self.contacts.len(), Speeds { approach: f64::NEG_INFINITY, slip: 0.0 });
        for _ in 0..MAX_REFLECTIONS {
            for ((contact, row), fastest) in self.contacts.iter().zip(&self.rows).zip(&mut *speeds) {
                let now = Speeds::of(contact.relative_velocity(row, &self.bodies), row.linear[1]);
                if now.approach > fastest.approach + self.noise {
                    *fastest = now;
                }
            }
            if self.rows.len() == 1 || !self.reflect_once() {
                break;
            }
        }
        self.undo();
        self.contacts.iter_mut().for_each(|contact| contact.approach = 0.0);
    }
}
