//! The comparison as Markdown tables.

use crate::catalogue::{Case, Engine, Kind};
use crate::results::{Job, Results, number};

type Row = Vec<String>;

fn cell(value: Option<f64>) -> String {
    value.map_or("–".into(), number)
}

fn times(ratio: Option<f64>) -> String {
    ratio.map_or("–".into(), |ratio| format!("{}×", number(ratio)))
}

fn ratio(above: Option<f64>, below: Option<f64>) -> String {
    times(above.zip(below).map(|(above, below)| above / below))
}

fn label(case: &Case) -> String {
    format!("{}: {}", case.name, case.title)
}

fn table(title: &str, header: &[&str], rows: Vec<Row>) {
    if rows.is_empty() {
        return;
    }
    println!("### {title}\n\n| {} |\n|{}", header.join(" | "), "---|".repeat(header.len()));
    rows.iter().for_each(|row| println!("| {} |", row.join(" | ")));
    println!();
}

/// The engines that gave figures for any of `cases`.
fn engines(cases: &[&Case], results: &Results, threads: u32) -> Vec<Engine> {
    let mut engines: Vec<_> = cases.iter().flat_map(|case| results.jobs(case, threads)).map(|job| job.engine).collect();
    engines.sort();
    engines.dedup();
    engines
}

fn clock(threads: u32) -> String {
    if threads == 1 { "CPU ms, one thread".into() } else { format!("wall ms, {threads} threads") }
}

/// `None` if any value is missing, since a mean of the rest would hide a scene that failed.
fn geometric_mean(values: &[Option<f64>]) -> Option<f64> {
    #[allow(clippy::disallowed_methods, reason = "the figure is only printed")]
    values.iter().map(|value| Some((*value)?.powf(1.0 / values.len() as f64))).product()
}

fn game_times(cases: &[&Case], results: &Results, threads: u32) {
    let Some(peer) = cases.first().map(|case| case.peers[0].0) else { return };
    let mut rows: Vec<Row> = cases.iter().map(|case| vec![label(case)]).collect();
    let mut last = vec!["geometric mean".to_owned()];
    for which in ["mean", "worst"] {
        let mut leads = Vec::new();
        for (case, row) in cases.iter().zip(&mut rows) {
            let time = |engine| results.time(Job { scene: case.scene, engine, threads }, which);
            let (ours, theirs) = (time(Engine::Carom), time(peer));
            let lead = theirs.zip(ours).map(|(theirs, ours)| theirs / ours);
            row.extend([cell(ours), cell(theirs), times(lead)]);
            leads.push(lead);
        }
        last.extend([String::new(), String::new(), times(geometric_mean(&leads))]);
    }
    rows.extend((cases.len() > 1).then_some(last));
    let [mean, worst, lead] = ["mean", "worst", "÷ Carom"].map(|what| format!("{} {what}", peer.title()));
    let header = ["scene", "Carom mean", &mean, &lead, "Carom worst", &worst, &lead];
    table(&format!("Games: mean and worst frame ({})", clock(threads)), &header, rows);
}

fn game_quality(cases: &[&Case], results: &Results, threads: u32) {
    let row = |job: Job| {
        let figures = ["joint_opening_mm", "lost", "awake", "freezes", "stalls", "engine_mib"]
            .map(|name| cell(results.get(job, name)));
        [job.scene.into(), job.engine.title().into()].into_iter().chain(figures).collect()
    };
    let header =
        ["scene", "engine", "widest joint opening, mm", "lost", "awake at the end", "freezes", "stalls", "MiB"];
    table("Games: quality", &header, cases.iter().flat_map(|case| results.jobs(case, threads)).map(row).collect());
}

fn speed(cases: &[&Case], results: &Results, threads: u32) {
    let engines = engines(cases, results, threads);
    let (mut means, mut details) = (Vec::new(), Vec::new());
    for case in cases {
        let Kind::Speed(bound) = &case.kind else { continue };
        let mut row = vec![label(case)];
        row.extend(
            engines.iter().map(|&engine| cell(results.time(Job { scene: case.scene, engine, threads }, "mean"))),
        );
        row.push(times(results.lead(case, threads)));
        means.push(row);
        for job in results.jobs(case, threads) {
            let (first, later) = (results.time(job, "first"), results.time(job, "worst_after_first"));
            let figure = results.get(job, bound.figure);
            let holds = figure.is_some_and(|figure| figure <= bound.limit);
            details.push(vec![
                case.name.into(),
                job.engine.title().into(),
                cell(first.zip(later).map(|(first, later)| first.max(later))),
                cell(later),
                cell(results.get(job, "cpu_setup_ms")),
                cell(results.get(job, "peak_rss_mib")),
                cell(results.get(job, "bytes_per_body")),
                bound.text.into(),
                format!("{} ({})", if holds { "yes" } else { "no" }, cell(figure)),
            ]);
        }
    }
    let clock = clock(threads);
    let mut header = vec!["scene"];
    header.extend(engines.iter().map(|engine| engine.title()));
    header.push("faster peer ÷ Carom");
    table(&format!("Mean frame ({clock})"), &header, means);
    let header = [
        "scene",
        "engine",
        "worst frame",
        "worst after the first",
        "set-up",
        "peak MiB",
        "bytes a body",
        "bound",
        "holds",
    ];
    table(&format!("Worst frame ({clock}), memory and bounds"), &header, details);
}

fn threads(cases: &[&Case], results: &Results) {
    let row = |case: &&Case| {
        let [one, two] = [1, 2].map(|threads| results.get(Job::carom(case.scene, threads), "wall_mean_ms"));
        one.map(|_| vec![label(case), cell(one), cell(two), ratio(one, two)])
    };
    let header = ["scene", "one thread", "two threads", "speed-up"];
    table("Carom on two threads (wall ms a frame)", &header, cases.iter().filter_map(row).collect());
}

fn growth(cases: &[&Case], results: &Results) {
    let row = |case: &&Case| {
        let Kind::Growth { base, limit } = case.kind else { return None };
        let both = |figure| [case.scene, base].map(|scene| results.get(Job::carom(scene, 1), figure));
        let ([time, base_time], [memory, base_memory]) = (both("cpu_mean_ms"), both("engine_mib"));
        let micros = number(time? * 1e3);
        let holds = |limit: f64| time.zip(base_time).is_some_and(|(time, base_time)| time <= limit * base_time);
        let verdict = |limit| format!("{} (time ≤ {limit}×)", if holds(limit) { "yes" } else { "no" });
        let (slower, larger) = (ratio(time, base_time), ratio(memory, base_memory));
        Some(vec![label(case), micros, cell(memory), base.into(), slower, larger, limit.map_or("–".into(), verdict)])
    };
    let header = ["scene", "CPU µs a frame", "engine MiB", "against", "time", "memory", "holds"];
    table("Carom as scenes grow", &header, cases.iter().filter_map(row).collect());
}

fn accuracy(cases: &[&Case], results: &Results) {
    let engines = engines(cases, results, 1);
    let mut rows = Vec::new();
    for case in cases {
        let Kind::Accuracy(figures) = case.kind else { continue };
        for &(figure, right) in figures {
            let mut row = vec![label(case), figure.replace('_', " "), number(right)];
            let error =
                |&engine| results.get(Job { scene: case.scene, engine, threads: 1 }, figure).map(|got| got - right);
            row.extend(engines.iter().map(error).map(cell));
            rows.push(row);
        }
    }
    let mut header = vec!["scene", "figure", "right value"];
    header.extend(engines.iter().map(|engine| engine.title()));
    table("Accuracy (each engine's figure less the right value)", &header, rows);
}

pub fn print(cases: &[&Case], results: &Results, thread_count: u32) {
    let group = |name: &str| cases.iter().copied().filter(|case| case.group() == name).collect::<Vec<_>>();
    for games in ["games", "spare", "planar", "bones"].map(group) {
        game_times(&games, results, thread_count);
        game_quality(&games, results, thread_count);
    }
    speed(&group("speed"), results, thread_count);
    threads(&group("threads"), results);
    growth(&group("growth"), results);
    accuracy(&group("accuracy"), results);
}
