//! A world's threads, and the two ways to share data among them.

mod pool;
mod share;

pub use share::{Chunks, Shared, Split};

use pool::Pool;
use std::sync::Mutex;

/// Threads that start at the first job worth sharing and end when this is dropped.
pub struct Workers {
    threads: u32,
    pool: Mutex<Option<Pool>>,
}

impl Workers {
    /// `threads` counts the caller's.
    pub fn new(threads: u32) -> Self {
        Self { threads: threads.max(1), pool: Mutex::new(None) }
    }

    #[inline]
    pub fn threads(&self) -> u32 {
        self.threads
    }

    /// Calls `job` once for each number below `tasks`, in any order, and returns when all calls have.
    ///
    /// Each thread starts on its own run of neighbouring tasks, so that successive jobs over the same data find it in
    /// their caches. A job started from within another runs on the calling thread.
    #[inline]
    pub fn run(&self, tasks: usize, job: impl Fn(usize) + Sync) {
        if self.threads == 1 || tasks < 2 || !self.share(tasks, &job) {
            (0..tasks).for_each(job);
        }
    }

    /// Like [`Self::run`], with one task for each part of `data`.
    #[inline]
    pub fn for_each<D: Split>(&self, data: D, job: impl Fn(usize, D::Part) + Sync) {
        // SAFETY: `run` gives each number below the count to exactly one call.
        self.run(data.parts(), |task| job(task, unsafe { data.part(task) }));
    }

    fn share(&self, tasks: usize, job: &(dyn Fn(usize) + Sync)) -> bool {
        let (Ok(mut guard), Ok(tasks)) = (self.pool.try_lock(), u32::try_from(tasks)) else { return false };
        let pool = guard.get_or_insert_with(|| Pool::new(self.threads));
        let outcome = pool.run(tasks, job);
        if !outcome.helped && pool.is_orphaned() {
            *guard = None;
        }
        drop(guard);
        if let Some(panic) = outcome.panic {
            std::panic::resume_unwind(panic);
        }
        true
    }
}

impl Default for Workers {
    fn default() -> Self {
        Self::new(1)
    }
}

/// A clone has threads of its own.
impl Clone for Workers {
    fn clone(&self) -> Self {
        Self::new(self.threads)
    }
}

impl std::fmt::Debug for Workers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Workers").field("threads", &self.threads).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    #[test]
    fn every_item_is_visited_once_by_any_number_of_threads() {
        for threads in [1, 2, 5] {
            let workers = Workers::new(threads);
            let mut items = vec![0; 1001];
            for round in 0..500 {
                workers.for_each(Chunks::new(&mut items, 1 + round), |_, part| part.iter_mut().for_each(|n| *n += 1));
            }
            assert!(items.iter().all(|&visits| visits == 500));
        }
    }

    #[test]
    fn a_job_may_start_another() {
        let (workers, calls) = (Workers::new(3), AtomicU32::new(0));
        workers.run(7, |_| workers.run(5, |_| _ = calls.fetch_add(1, Relaxed)));
        assert_eq!(calls.into_inner(), 35);
    }

    #[test]
    fn a_panic_reaches_the_caller_and_leaves_the_threads_usable() {
        let (workers, calls) = (Workers::new(2), AtomicU32::new(0));
        assert!(std::panic::catch_unwind(|| workers.run(8, |task| assert_ne!(task, 6))).is_err());
        workers.run(8, |_| _ = calls.fetch_add(1, Relaxed));
        assert_eq!(calls.into_inner(), 8);
    }
}
