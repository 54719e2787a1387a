//! Copying into memory that is already there, so that rolling a world back allocates nothing.

use rustc_hash::FxHashMap;

/// What `Clone::clone_from` should be. The derived one allocates afresh.
pub trait Refill {
    fn refill(&mut self, source: &Self);
}

impl<T: Clone> Refill for Vec<T> {
    fn refill(&mut self, source: &Self) {
        self.clear();
        self.extend_from_slice(source);
    }
}

impl<K: Copy + Eq + std::hash::Hash, V: Copy> Refill for FxHashMap<K, V> {
    fn refill(&mut self, source: &Self) {
        self.clear();
        self.extend(source.iter().map(|(&key, &value)| (key, value)));
    }
}

/// Implements [`Refill`] for a struct: the fields in braces are refilled, those in brackets are assigned, and those in
/// parentheses are left alone. A new field does not compile until it is listed.
macro_rules! refill_fields {
    ($name:ident { $($field:ident),* } [$($plain:ident),*] $(($($kept:ident),*))?) => {
        impl crate::refill::Refill for $name {
            fn refill(&mut self, Self { $($field,)* $($plain,)* $($($kept: _,)*)? }: &Self) {
                $(crate::refill::Refill::refill(&mut self.$field, $field);)*
                $(self.$plain = *$plain;)*
            }
        }
    };
}
pub(crate) use refill_fields;
