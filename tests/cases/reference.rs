//! The answers in tests/data, which were computed at 60 digits.

use crate::support::*;
use serde_json::Value;

/// In s.
const TIME_TOLERANCE: f64 = 1e-7;
const STATE_TOLERANCE: f64 = 1e-6;
const HORIZON: f64 = 10.0;

/// These leave the inputs' bits as they are.
const STAGINGS: &[Variant] = &[PLAIN, Variant { name: "one step, reversed", dt: HORIZON, reversed: true, ..PLAIN }];

fn lines(text: &str, count: usize) -> impl Iterator<Item = (Variant, Value)> {
    assert_eq!(text.lines().count(), count);
    text.lines().enumerate().flat_map(|(index, line)| {
        println!("line {}", index + 1);
        each(STAGINGS).map(|variant| (variant, serde_json::from_str(line).unwrap()))
    })
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn vector(value: &Value) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|i| number(&value[i])))
}

fn read_ball(value: &Value) -> Spec {
    let spec = ball(number(&value["radius"])).at(vector(&value["position"])).moving(vector(&value["velocity"]));
    spec.with(|def| def.forces.acceleration = vector(&value["acceleration"]))
}

#[track_caller]
fn check_first_touch(variant: Variant, bodies: [Spec; 2], line: &Value) {
    let mut sim = variant.space(elastic());
    sim.add_all(bodies);
    let right = line["time"].as_f64();
    sim.run_to(right.map_or(HORIZON, |time| time + 0.01));
    match (sim.hits.first().map(|hit| hit.time), right) {
        (Some(got), Some(right)) => within(got, right, TIME_TOLERANCE),
        (got, right) => assert_eq!(got, right, "{}", line["kind"]),
    }
}

#[test]
fn accelerating_balls_first_touch_at_the_reference_times() {
    for (variant, line) in lines(include_str!("../data/ball_ball.jsonl"), 200) {
        check_first_touch(variant, [read_ball(&line["a"]), read_ball(&line["b"])], &line);
    }
}

#[test]
fn balls_first_touch_triangles_at_the_reference_times() {
    for (variant, line) in lines(include_str!("../data/ball_triangle.jsonl"), 160) {
        let triangle = soup(&[[0, 1, 2].map(|i| vector(&line["triangle"][i]))]);
        check_first_touch(variant, [read_ball(&line["ball"]), triangle], &line);
    }
}

#[test]
fn six_balls_follow_the_reference_sequences() {
    for (variant, line) in lines(include_str!("../data/sequences.jsonl"), 20) {
        let mut sim = variant.space(elastic());
        let read = |ball: &Value| {
            read_ball(ball).mass(number(&ball["mass"])).made_of(weights(vector(&ball["material"]).into()))
        };
        let balls = sim.add_many(line["balls"].as_array().unwrap().iter().map(read));
        sim.run_to(number(&line["duration"]));

        let impacts = line["impacts"].as_array().unwrap();
        for (hit, right) in sim.hits.iter().zip(impacts) {
            let [a, b] = [0, 1].map(|side| balls[number(&right["pair"][side]) as usize]);
            assert_eq!((hit.a, hit.b), (a.min(b), a.max(b)));
            within(hit.time, number(&right["time"]), TIME_TOLERANCE);
        }
        assert_eq!(sim.hits.len(), impacts.len());
        for (i, &ball) in balls.iter().enumerate() {
            within(sim.position(ball), vector(&line["positions"][i]), STATE_TOLERANCE);
            within(sim.velocity(ball), vector(&line["velocities"][i]), STATE_TOLERANCE);
        }
    }
}
