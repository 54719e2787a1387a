//! The threads themselves.
//!
//! Each thread has a queue, which is a range of task numbers in one atomic word. It takes from the front of its own
//! and then from the back of the others. The caller does likewise, so a job never waits for a thread to wake up, and
//! finishes even in a forked child, which has no other threads.

use crate::math::mode::in_standard_mode;
use std::any::Any;
use std::cell::UnsafeCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// Polls before a waiting thread offers its core to others: some microseconds, the gap between a solver's stages.
const SPINS: u32 = 256;
/// The caller polls for longer, as long as the longest task, since all else waits on it once it has lost its core.
const CALLER_SPINS: u32 = 8192;
/// Offers of its core before an idle thread parks: about a millisecond, which spans the serial parts of a tick.
const YIELDS: u32 = 2000;

type Job<'a> = &'a (dyn Fn(usize) + Sync);
type Panic = Box<dyn Any + Send>;

/// On cache lines of its own, since its thread polls it.
#[derive(Default)]
#[repr(align(128))]
struct Queue {
    /// The first task left in the low half, and one past the last in the high half.
    tasks: AtomicU64,
    parked: AtomicBool,
}

impl Queue {
    fn is_empty(&self) -> bool {
        let tasks = self.tasks.load(SeqCst);
        tasks as u32 == (tasks >> 32) as u32
    }

    fn take(&self, from_front: bool) -> Option<u32> {
        let shorten = |tasks: u64| {
            (tasks as u32 != (tasks >> 32) as u32).then(|| if from_front { tasks + 1 } else { tasks - (1 << 32) })
        };
        let before = self.tasks.fetch_update(Acquire, Relaxed, shorten).ok()?;
        Some(if from_front { before as u32 } else { (before >> 32) as u32 - 1 })
    }
}

struct Board {
    queues: Box<[Queue]>,
    job: UnsafeCell<Job<'static>>,
    /// Tasks of this job that threads other than the caller have finished.
    finished: AtomicU32,
    panic: Mutex<Option<Panic>>,
    closing: AtomicBool,
}

// SAFETY: `job` is written only while no task is queued or running, and read only by a thread that holds a task.
unsafe impl Sync for Board {}

impl Board {
    /// Runs tasks until none is left, and returns how many.
    fn work(&self, thread: usize) -> u32 {
        let mut done = 0;
        for other in (thread..self.queues.len()).chain(0..thread) {
            while let Some(task) = self.queues[other].take(other == thread) {
                // SAFETY: taking the task acquired the write of its job, and `Pool::run` neither returns nor writes
                // another until this task is counted as finished.
                let job = unsafe { *self.job.get() };
                if let Err(panic) = catch_unwind(AssertUnwindSafe(|| job(task as usize))) {
                    *self.panic.lock().unwrap_or_else(PoisonError::into_inner) = Some(panic);
                }
                done += 1;
            }
        }
        done
    }

    fn serve(&self, thread: usize) {
        let (queue, mut polls) = (&self.queues[thread], 0);
        while !self.closing.load(Relaxed) {
            if !queue.is_empty() {
                self.finished.fetch_add(self.work(thread), Release);
                polls = 0;
            } else if polls < SPINS + YIELDS {
                pause(&mut polls, SPINS);
            } else {
                // The caller fills the queue and then reads the flag, so one side sees the other.
                queue.parked.store(true, SeqCst);
                if queue.is_empty() {
                    thread::park();
                }
                queue.parked.store(false, SeqCst);
                polls = 0;
            }
        }
    }
}

fn pause(polls: &mut u32, spins: u32) {
    if *polls < spins {
        std::hint::spin_loop();
    } else {
        thread::yield_now();
    }
    *polls = polls.saturating_add(1);
}

pub struct Pool {
    board: Arc<Board>,
    /// `None` where the system refused a thread. The others then take its tasks.
    helpers: Vec<Option<JoinHandle<()>>>,
    process: u32,
}

pub struct Outcome {
    /// Whether any thread but the caller did a task.
    pub helped: bool,
    pub panic: Option<Panic>,
}

impl Pool {
    pub fn new(threads: u32) -> Self {
        let board = Arc::new(Board {
            queues: (0..threads).map(|_| Queue::default()).collect(),
            job: UnsafeCell::new(&|_| {}),
            finished: AtomicU32::new(0),
            panic: Mutex::new(None),
            closing: AtomicBool::new(false),
        });
        let spawn = |index| {
            let board = Arc::clone(&board);
            thread::Builder::new().name("carom".into()).spawn(move || in_standard_mode(|| board.serve(index))).ok()
        };
        Self { helpers: (1..threads as usize).map(spawn).collect(), board, process: std::process::id() }
    }

    /// Whether this is the copy that a fork made, without the threads.
    pub fn is_orphaned(&self) -> bool {
        self.process != std::process::id()
    }

    pub fn run(&mut self, tasks: u32, job: Job) -> Outcome {
        let board = &*self.board;
        // SAFETY: no task is queued or running, so nothing reads the cell. The lifetime may be extended because the job
        // is called only for the tasks queued here, and this function waits for them all without unwinding.
        unsafe { *board.job.get() = std::mem::transmute::<Job<'_>, Job<'static>>(job) };
        let bound = |thread: usize| (u64::from(tasks) * thread as u64).div_ceil(board.queues.len() as u64);
        for (thread, queue) in board.queues.iter().enumerate().rev() {
            queue.tasks.store(bound(thread) | bound(thread + 1) << 32, SeqCst);
        }
        for (queue, helper) in board.queues[1..].iter().zip(&self.helpers) {
            if let Some(helper) = helper
                && queue.parked.load(SeqCst)
                && queue.parked.swap(false, SeqCst)
            {
                helper.thread().unpark();
            }
        }
        let (elsewhere, mut polls) = (tasks - board.work(0), 0);
        while board.finished.load(Acquire) != elsewhere {
            pause(&mut polls, CALLER_SPINS);
        }
        board.finished.store(0, Relaxed);
        Outcome { helped: elsewhere > 0, panic: board.panic.lock().unwrap_or_else(PoisonError::into_inner).take() }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        if self.is_orphaned() {
            // The handles name threads of the parent process, which can be neither joined nor detached from here.
            return std::mem::forget(std::mem::take(&mut self.helpers));
        }
        self.board.closing.store(true, SeqCst);
        for helper in self.helpers.drain(..).flatten() {
            helper.thread().unpark();
            // Panics are caught task by task, so there is none to pass on.
            _ = helper.join();
        }
    }
}
