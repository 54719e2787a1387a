//! The scenes on offer: who runs each, with what settings, and what must hold.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Engine {
    Carom,
    Box3d,
    Rapier,
    Box2d,
}
use Engine::*;

impl Engine {
    pub fn title(self) -> &'static str {
        match self {
            Carom => "Carom",
            Box3d => "Box3D",
            Rapier => "Rapier",
            Box2d => "Box2D",
        }
    }
}

/// A figure that must be at most `limit`.
pub struct Bound {
    pub text: &'static str,
    pub figure: &'static str,
    pub limit: f64,
}

pub enum Kind {
    /// Timed against one peer, and judged for faults, with both engines' defaults. It names its group.
    Game(&'static str),
    /// Timed against the peers.
    Speed(Bound),
    /// The figures to show, each with its right value.
    Accuracy(&'static [(&'static str, f64)]),
    /// Timed on Carom alone, and compared with the scene `base`. It may take at most `limit` times as long.
    Growth { base: &'static str, limit: Option<f64> },
    /// Timed on one thread and on two.
    Threads,
}

pub struct Case {
    /// As given on the command line.
    pub name: &'static str,
    /// As `measure` knows it.
    pub scene: &'static str,
    pub title: &'static str,
    pub kind: Kind,
    /// Each peer with its settings for the scene. Carom always runs with its defaults.
    pub peers: &'static [(Engine, &'static str)],
}

impl Case {
    pub fn group(&self) -> &'static str {
        match self.kind {
            Kind::Game(group) => group,
            Kind::Speed(_) => "speed",
            Kind::Accuracy(_) => "accuracy",
            Kind::Growth { .. } => "growth",
            Kind::Threads => "threads",
        }
    }

    /// Whether Carom's time is set against the peers'.
    pub fn is_race(&self) -> bool {
        matches!(self.kind, Kind::Game(_) | Kind::Speed(_))
    }

    /// Whether the scene is a run of frames, whose count can be set.
    pub fn has_frames(&self) -> bool {
        !matches!(self.kind, Kind::Accuracy(_)) && !matches!(self.scene, "S3" | "S8" | "K24" | "E1" | "tied")
    }
}

type Peers = &'static [(Engine, &'static str)];

const GAS: Peers = &[(Box3d, "tuned=1,continuous=0"), (Rapier, "planes=0,ccd_substeps=0")];
const SPACE: Peers = &[(Box3d, "tuned=1,continuous=0"), (Rapier, "ccd_substeps=0")];
const POOL: Peers = &[(Box3d, "tuned=1,bullet=2,unit=0.01"), (Rapier, "tuned=1,planes=0,bullet=2,unit=0.01")];
const PILE: Peers = &[(Box3d, "continuous=0"), (Rapier, "planes=0,ccd_substeps=0")];
const TUNED: Peers = &[(Box3d, "tuned=1"), (Rapier, "tuned=1")];
const NET: Peers = &[(Box3d, "continuous=0"), (Rapier, "ccd_substeps=0")];
const PUTTS: Peers = &[(Box3d, "tuned=1,unit=0.3,continuous=0,substeps=2")];

const ENERGY: Bound = Bound { text: "energy error ≤ 1e-9", figure: "energy_error", limit: 1e-9 };
const NO_RISE: Bound = Bound { text: "energy rise in a frame ≤ 1e-9", figure: "worst_energy_rise", limit: 1e-9 };
const OVERLAP: Bound = Bound { text: "final overlap ≤ 52 mm", figure: "final_worst_overlap_mm", limit: 52.0 };
const TOP: Bound = Bound { text: "top moves ≤ 0.25 m", figure: "top_moved_m", limit: 0.25 };
const ABOVE: Bound = Bound { text: "none under the mesh", figure: "under_mesh", limit: 0.0 };
const HITS: Bound = Bound { text: "no cast misses", figure: "misses", limit: 0.0 };
const PATH: Bound = Bound { text: "within 2 % of the right path", figure: "worst_path_error", limit: 0.02 };
const GONE: Bound = Bound { text: "none is left", figure: "left", limit: 0.0 };
const GAP: Bound = Bound { text: "joint gap ≤ 0.084 m", figure: "worst_joint_gap_m", limit: 0.084 };

const fn game(name: &'static str, title: &'static str) -> Case {
    Case { name, scene: name, title, kind: Kind::Game("games"), peers: &[(Box3d, "default")] }
}

const fn spare(name: &'static str, title: &'static str) -> Case {
    Case { kind: Kind::Game("spare"), ..game(name, title) }
}

const fn planar(name: &'static str, title: &'static str) -> Case {
    Case { kind: Kind::Game("planar"), peers: &[(Box2d, "default")], ..game(name, title) }
}

const fn speed(name: &'static str, title: &'static str, peers: Peers, bound: Bound) -> Case {
    Case { name, scene: name, title, kind: Kind::Speed(bound), peers }
}

/// The peers have S3's settings, which are for accuracy: no threshold for bouncing, small margins, and bullets.
const fn accuracy(name: &'static str, title: &'static str, figures: &'static [(&'static str, f64)]) -> Case {
    Case { name, scene: name, title, kind: Kind::Accuracy(figures), peers: POOL }
}

const fn growth(name: &'static str, title: &'static str, base: &'static str) -> Case {
    Case { name, scene: name, title, kind: Kind::Growth { base, limit: None }, peers: &[] }
}

const fn threads(name: &'static str, scene: &'static str, title: &'static str) -> Case {
    Case { name, scene, title, kind: Kind::Threads, peers: &[] }
}

pub const CASES: &[Case] = &[
    game("W1", "100 ragdolls"),
    game("W2", "1,000 rocks in a bin"),
    game("W3", "200 chairs on a mesh"),
    game("W4", "1,000 cubes in a drum"),
    game("W5", "30 cars"),
    game("W6", "700 pieces of debris"),
    game("W7", "30 plank bridges"),
    game("W8", "town, 4,000 props"),
    game("W9", "level, props and ragdolls"),
    game("W10", "yard, one ragdoll"),
    spare("H1", "plough through 60 pallets"),
    spare("H2", "8 wrecking balls"),
    spare("H3", "1,500 pebbles in a dish"),
    spare("H4", "30 ragdolls on stairs"),
    spare("H5", "120 tables and tools"),
    planar("P3", "tumbler, 900 squares"),
    planar("P4", "6 loaded bridges"),
    planar("P5", "20 cars on hills"),
    planar("P6", "20 toppled towers"),
    Case { kind: Kind::Game("bones"), ..game("E2", "1,600 kinematic bones") },
    speed("S1a", "gas, 10,648 balls", GAS, ENERGY),
    speed("S1b", "gas, 97,336 balls", GAS, ENERGY),
    speed("S2", "97,336 asteroids", SPACE, ENERGY),
    speed("S3", "pool break, all 10 s", POOL, NO_RISE),
    speed("S4", "pit, 10,000 balls", PILE, OVERLAP),
    speed("S5", "pyramid, 1,830 cubes", PILE, TOP),
    speed("S6", "rubble, 4,096 bodies", TUNED, ABOVE),
    speed("S7", "net, 3,600 jointed balls", NET, GAP),
    speed("S7b", "net, balls a fifth of the size", NET, GAP),
    speed("S8", "putt on a curved course, all 5 s", PUTTS, PATH),
    speed("P1", "planar gas, 10,000 discs", &[(Box2d, "tuned=1,continuous=0")], ENERGY),
    speed("P2", "planar pyramid, 1,830 squares", &[(Box2d, "continuous=0")], TOP),
    speed("C1", "10,000 rays into S6's rubble", TUNED, HITS),
    speed("C2", "10,000 balls cast into it", TUNED, HITS),
    speed("C3", "100 rays into it", TUNED, HITS),
    speed("C4", "one ray across S2's asteroids", SPACE, HITS),
    speed("E1", "add and remove 10,000 crates", &[(Box3d, "default"), (Rapier, "planes=0")], GONE),
    threads("W1t", "W1", "100 ragdolls"),
    threads("W2t", "W2", "1,000 rocks in a bin"),
    threads("W4t", "W4", "1,000 cubes in a drum"),
    threads("S4t", "S4", "pit, 10,000 balls"),
    threads("S5t", "S5", "pyramid, 1,830 cubes"),
    growth("S2m", "1,000,000 asteroids", "S2"),
    growth("cylinders", "50 cylinders walk", "capsules"),
    growth("meshes", "a heap of 20 ring meshes", "rings"),
    growth("tied", "remove 40,000 balls from a sensor", "loose"),
    growth("rest100", "16 moving balls, 100 resting", "rest100"),
    growth("rest10k", "16 moving balls, 10,000 resting", "rest100"),
    growth("rest100k", "16 moving balls, 100,000 resting", "rest100"),
    Case {
        name: "K24",
        scene: "K24",
        title: "a crate lands on 16 times the triangles",
        kind: Kind::Growth { base: "K24c", limit: Some(24.0) },
        peers: &[],
    },
    accuracy("A1", "elastic bounce, 60 s", &[("worst_energy_error", 0.0)]),
    accuracy("A2", "Newton's cradle", &[("worst_error", 0.0)]),
    accuracy("A3", "half-ball hit", &[("worst_angle_deg", 0.0), ("misses", 0.0)]),
    accuracy("A3m", "half-ball hit, both moving", &[("worst_angle_deg", 0.0), ("misses", 0.0)]),
    accuracy("A4", "gas, 60 s", &[("energy_ratio", 1.0), ("escaped", 0.0)]),
    accuracy("A5", "bullets head on", &[("rebounded", 100.0), ("worst_position_error_m", 0.0)]),
    accuracy("A6", "rattle between walls", &[("speed", 100.0), ("worst_position_error_m", 0.0)]),
    accuracy("A7", "slow tap", &[("v_cue", 0.0), ("v_object", 0.2)]),
    accuracy("A8", "a break at 30, 60 and 144 Hz", &[("largest_difference_m", 0.0)]),
    accuracy(
        "A9",
        "rolling over seams",
        &[("largest_height_mm", 0.0), ("heading_change_deg", 0.0), ("speed_change_pct", 0.0)],
    ),
];

/// The cases that `wanted` names singly or by group, in the catalogue's order; all of them if it is empty.
pub fn select(wanted: &[String]) -> Result<Vec<&'static Case>, String> {
    let names = |case: &Case, word: &str| word.eq_ignore_ascii_case(case.name) || word == case.group();
    if let Some(word) = wanted.iter().find(|word| !CASES.iter().any(|case| names(case, word))) {
        let known: Vec<_> = CASES.iter().map(|case| case.name).collect();
        return Err(format!(
            "{word} is not a scene ({}) or a group (games, spare, planar, bones, speed, threads, growth, accuracy)",
            known.join(", ")
        ));
    }
    Ok(CASES.iter().filter(|case| wanted.is_empty() || wanted.iter().any(|word| names(case, word))).collect())
}
