//! World time, and the grid of ticks on it.

/// A time within this share of a tick's length from a tick is that tick, so that repeated steps do not drift.
pub(super) const SNAP: f64 = 1e-6;

/// Impacts in one tick that bodies may have beyond their own budgets, shared by all.
const SPARE_IMPACTS: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// In s.
    pub time: f64,
    /// Ticks in a second.
    pub rate: f64,
    /// The number of the next tick, which is at or after `time`.
    pub tick: u64,
    pub tick_time: f64,
    /// What is left of the shared budget until that tick.
    pub spare_impacts: u32,
}

impl Clock {
    pub fn new(rate: f64) -> Self {
        Self { time: 0.0, rate, tick: 0, tick_time: 0.0, spare_impacts: SPARE_IMPACTS }
    }

    /// The time between ticks.
    #[inline]
    pub fn period(&self) -> f64 {
        1.0 / self.rate
    }

    /// The tick that `time` stands for, if any; otherwise `time`.
    pub fn snapped(&self, time: f64) -> f64 {
        let nearest = (time * self.rate).round();
        if (time * self.rate - nearest).abs() <= SNAP { nearest / self.rate } else { time }
    }

    /// The time of the first tick at or after `time`.
    pub fn tick_from(&self, time: f64) -> f64 {
        let mut later = *self;
        later.move_to(time);
        later.tick_time
    }

    /// Moves on to `time`, passing any ticks before it. The caller has run those that had work.
    #[inline]
    pub fn move_to(&mut self, time: f64) {
        self.time = time;
        if time > self.tick_time {
            let tick = (time * self.rate) as u64;
            self.set_tick(if tick as f64 / self.rate < time { tick + 1 } else { tick });
        }
    }

    /// Notes that the tick which is due has been run.
    pub fn finish_tick(&mut self) {
        self.set_tick(self.tick + 1);
    }

    fn set_tick(&mut self, tick: u64) {
        (self.tick, self.tick_time, self.spare_impacts) = (tick, tick as f64 / self.rate, SPARE_IMPACTS);
    }

    /// How many impacts a dynamic body has had since the last tick.
    #[inline]
    pub fn impacts_of(&self, body: &crate::body::Body) -> u16 {
        if body.impacts_tick == self.tick as u32 { body.impacts } else { 0 }
    }

    /// Whether the time is that of a tick which has been run.
    pub fn has_just_ticked(&self) -> bool {
        self.tick > 0 && (self.tick - 1) as f64 / self.rate == self.time
    }

    /// The end of a step that starts now, when a tick is cut into `parts`.
    pub fn step_end(&self, parts: u32) -> f64 {
        if parts == 1 { self.tick_time } else { self.next_on_grid(parts.into()).min(self.tick_time) }
    }

    /// The first time after now on a grid that cuts each tick into `parts`, a power of two.
    pub fn next_on_grid(&self, parts: f64) -> f64 {
        let rate = self.rate * parts;
        let next = (self.time * rate + SNAP).floor() + 1.0;
        // After some days on a fine grid, the product's rounding is larger than the snap.
        if next / rate > self.time { next / rate } else { (next + 1.0) / rate }
    }
}
