//! Options for an engine or a scene.

use crate::Body;
use std::{cell::RefCell, collections::BTreeMap};

/// `key=value,key=value`, or `default`. A key that nothing reads is an error.
pub struct Settings {
    values: BTreeMap<String, f64>,
    unread: RefCell<Vec<String>>,
}

impl Settings {
    pub fn parse(text: &str) -> Self {
        let values: BTreeMap<_, _> = text
            .split(',')
            .filter(|item| *item != "default")
            .map(|item| {
                let (key, value) = item.split_once('=').expect("settings are key=value");
                (key.to_owned(), value.parse().expect("setting values are numbers"))
            })
            .collect();
        Self { unread: RefCell::new(values.keys().cloned().collect()), values }
    }

    pub fn assert_all_read(&self) {
        assert!(self.unread.borrow().is_empty(), "unused settings: {:?}", self.unread.borrow());
    }

    pub fn get(&self, key: &str) -> Option<f64> {
        self.unread.borrow_mut().retain(|k| k != key);
        self.values.get(key).copied()
    }

    pub fn or(&self, key: &str, default: f64) -> f64 {
        self.get(key).unwrap_or(default)
    }

    pub fn flag(&self, key: &str, default: bool) -> bool {
        self.get(key).map_or(default, |value| value != 0.0)
    }

    /// `bullet=1` gives every body continuous collision, `bullet=2` only the strikers.
    pub fn is_bullet(&self, body: &Body) -> bool {
        let mode = self.or("bullet", 0.0);
        !body.fixed && (mode == 1.0 || (mode == 2.0 && body.striker))
    }
}
