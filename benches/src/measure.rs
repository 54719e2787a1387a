//! `measure ENGINE SCENE[,SCENE...] [SETTINGS]` runs scenes in this process and prints TSV; see README.md.

use std::process::ExitCode;

type Run = fn(&str, &str);

/// Those that this build holds.
const ENGINES: &[(&str, Run)] = &[
    #[cfg(feature = "carom")]
    ("carom", carom_bench::run::<carom_bench::engines::carom::Carom>),
    #[cfg(feature = "peers")]
    ("box3d", carom_bench::run::<carom_bench::engines::box3d::Box3d>),
    #[cfg(feature = "peers")]
    ("rapier", carom_bench::run::<carom_bench::engines::rapier::Rapier>),
    #[cfg(feature = "peers")]
    ("box2d", carom_bench::run::<carom_bench::engines::box2d::Box2d>),
];

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [engine, scenes, settings @ ..] = args.as_slice()
        && let Some((_, run)) = ENGINES.iter().find(|(name, _)| name == engine)
    {
        run(scenes, settings.first().map_or("default", String::as_str));
        return ExitCode::SUCCESS;
    }
    let names: Vec<_> = ENGINES.iter().map(|(name, _)| name).collect();
    eprintln!("usage: measure ENGINE SCENE[,SCENE...] [key=value,...]");
    eprintln!("This build has the engines {names:?}; the features `carom` and `peers` choose them.");
    ExitCode::from(2)
}
