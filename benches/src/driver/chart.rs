//! The game and speed scenes as an SVG bar chart.

use crate::catalogue::{Case, Engine};
use crate::results::{Results, number};

// In pixels.
const WIDTH: f64 = 800.0;
const MARGIN: f64 = 16.0;
const HEADING: f64 = 64.0;
const BARS_LEFT: f64 = 280.0;
const LONGEST_BAR: f64 = 430.0;
const ROW: f64 = 17.0;
const SCENE_GAP: f64 = 14.0;

/// Told apart by colour-blind readers too.
fn colour(engine: Engine) -> &'static str {
    match engine {
        Engine::Carom => "#0072b2",
        Engine::Box3d | Engine::Box2d => "#e69f00",
        Engine::Rapier => "#999999",
    }
}

fn text(x: f64, y: f64, attributes: &str, words: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' {attributes}>{words}</text>\n")
}

/// `None` if no game or speed scene was timed. Times differ a hundredfold between scenes, so each has its own scale.
pub fn draw(cases: &[&Case], results: &Results, threads: u32) -> Option<String> {
    let (mut body, mut y) = (String::new(), HEADING);
    for case in cases.iter().filter(|case| case.is_race()) {
        let jobs = results.jobs(case, threads).into_iter();
        let bars: Vec<_> = jobs.filter_map(|job| Some((job.engine, results.time(job, "mean")?))).collect();
        let Some(slowest) = bars.iter().map(|bar| bar.1).reduce(f64::max) else { continue };
        let baseline = 0.7 * ROW;
        body += &text(MARGIN, y + baseline, "font-weight='bold'", &format!("{}: {}", case.name, case.title));
        if let Some(lead) = results.lead(case, threads) {
            let peer = if let [(peer, _)] = case.peers { peer.title() } else { "the faster peer" };
            body += &text(MARGIN, y + ROW + baseline, "fill='#555'", &format!("{}× {peer}'s speed", number(lead)));
        }
        for (engine, time) in bars {
            let (length, height, fill) = ((LONGEST_BAR * time / slowest).max(1.0), ROW - 3.0, colour(engine));
            body += &text(BARS_LEFT - 6.0, y + baseline, "text-anchor='end'", engine.title());
            body += &format!("<rect x='{BARS_LEFT}' y='{y}' width='{length:.1}' height='{height}' fill='{fill}'/>\n");
            body += &text(BARS_LEFT + length + 6.0, y + baseline, "", &format!("{} ms", number(time)));
            y += ROW;
        }
        y += SCENE_GAP;
    }
    if body.is_empty() {
        return None;
    }
    let title = format!("Mean time a frame on {threads} thread{}", if threads == 1 { "" } else { "s" });
    let heading = text(MARGIN, 26.0, "font-size='16' font-weight='bold'", &title)
        + &text(MARGIN, 44.0, "fill='#555'", "Shorter is better. Each scene has its own scale.");
    Some(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{y}' viewBox='0 0 {WIDTH} {y}' \
         font-family='sans-serif' font-size='12' fill='#222'>\n\
         <rect width='{WIDTH}' height='{y}' fill='white'/>\n{heading}{body}</svg>\n"
    ))
}
