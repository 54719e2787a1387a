//! The scenes. Each prints one TSV row per figure: engine, settings, scene, figure, value.

mod accuracy;
mod casts;
#[cfg(feature = "carom")]
mod chores;
mod churn;
pub(crate) mod observe;
pub(crate) mod parts;
mod putts;
mod scaling;
mod speed;
pub(crate) mod timing;

use crate::{Engine, Settings, games};

pub(crate) type Figures = Vec<(&'static str, f64)>;

/// Runs a comma-separated list of scenes. Peak RSS is the process's, so run speed scenes singly.
pub fn run<E: Engine>(scene_names: &str, settings_text: &str) {
    let s = &Settings::parse(settings_text);
    for name in scene_names.split(',') {
        let figures = match name {
            "A1" => accuracy::bounce::<E>(s),
            "A2" => accuracy::cradle::<E>(s),
            "A3" => accuracy::cut::<E>(s, 0.0),
            "A3m" => accuracy::cut::<E>(s, -2.0),
            "A4" => accuracy::gas::<E>(s),
            "A5" => accuracy::bullets::<E>(s),
            "A6" => accuracy::rattle::<E>(s),
            "A7" => accuracy::tap::<E>(s),
            "A8" => accuracy::frame_rate::<E>(s),
            "A9" => accuracy::seams::<E>(s),
            "S1a" => speed::gas::<E>(s, 22, 600),
            "S1b" => speed::gas::<E>(s, 46, 120),
            "S2" => speed::asteroids::<E>(s, 46),
            "S2m" => speed::asteroids::<E>(s, 100),
            "S3" => speed::pool_break::<E>(s),
            "S4" => speed::ball_pit::<E>(s),
            "S5" => speed::pyramid::<E>(s, false),
            "S6" => speed::rubble::<E>(s),
            "S7" => speed::net::<E>(s, 0.4),
            "S7b" => speed::net::<E>(s, 0.08),
            "S8" => putts::putts::<E>(s),
            "P1" => speed::planar_gas::<E>(s),
            "P2" => speed::pyramid::<E>(s, true),
            "C1" => casts::into_rubble::<E>(s, 0.0, 10_000),
            "C2" => casts::into_rubble::<E>(s, 0.25, 10_000),
            "C3" => casts::into_rubble::<E>(s, 0.0, 100),
            "C4" => casts::across_asteroids::<E>(s),
            "E1" => churn::crates::<E>(s),
            "rest100" => scaling::resting::<E>(s, 100),
            "rest10k" => scaling::resting::<E>(s, 10_000),
            "rest100k" => scaling::resting::<E>(s, 100_000),
            "K24" => games::landing::<E>(s, 400),
            "K24c" => games::landing::<E>(s, 100),
            #[cfg(feature = "carom")]
            _ if let Some(figures) = chores::run(name, s) => figures,
            _ => games::run::<E>(name, s).unwrap_or_else(|| panic!("unknown scene {name}")),
        };
        for (figure, value) in figures {
            println!("{}\t{settings_text}\t{name}\t{figure}\t{value:e}", E::NAME);
        }
    }
    s.assert_all_read();
}
