//! What must hold after every frame of an ordinary scene.

use super::scene::{HALF, HEIGHT, Scene};
use crate::support::*;
use carom::detect::{Placed, separation};
use carom::shape::Shape;
use std::collections::BTreeMap;

/// How far a centre may be past the ground or a wall, in m. That of a card is only 0.15 mm from its faces.
const SLACK: f64 = 0.001;
/// Two bodies are inside each other when they overlap by this share of the smaller one's size.
const INSIDE: f64 = 0.5;
/// They may be so for this long, in s, after a hard blow.
const BRIEFLY: f64 = 0.1;
/// A body may give way to a blow from one that is this many times as heavy.
const CRUSHING: f64 = 100.0;

pub struct Laws {
    ground: BodyId,
    bodies: Vec<BodyId>,
    /// For each body, the mass of all that is joined to it, since a wheel presses with the weight of its car.
    weights: Vec<f64>,
    /// The pairs that do not collide. These and the pairs below are indices of `bodies`, the lower one first.
    jointed: Vec<[usize; 2]>,
    /// Since when each pair has been inside each other.
    inside: BTreeMap<[usize; 2], f64>,
    point: Shape,
}

pub fn centre(sim: &Sim, body: BodyId) -> Vec3 {
    sim.pose(body).unwrap().to_world(sim.info(body).unwrap().centre_of_mass)
}

fn placed(sim: &Sim, body: BodyId) -> Placed<'_> {
    Placed {
        shape: sim.shape(sim.info(body).unwrap().shape).unwrap(),
        pose: sim.pose(body).unwrap(),
        sieve: Default::default(),
    }
}

impl Laws {
    pub fn new(scene: &Scene, sim: &Sim, ground: BodyId, bodies: &[BodyId]) -> Self {
        let jointed: Vec<_> = scene.contents.joints.iter().map(|&(ends, _)| ends).collect();
        // A body's joint to its parent comes before those to its children.
        let mut roots: Vec<_> = (0..bodies.len()).collect();
        jointed.iter().for_each(|&[parent, child]| roots[child] = roots[parent]);
        let weight = |root| bodies.iter().zip(&roots).filter(|&(_, r)| r == root).map(|(&b, _)| sim.mass(b)).sum();
        let (weights, point) = (roots.iter().map(weight).collect(), Shape::new(&ShapeDef::Point, false).unwrap());
        Self { ground, bodies: bodies.to_vec(), weights, jointed, inside: BTreeMap::new(), point }
    }

    /// `room` is the room's pose.
    pub fn check(&mut self, sim: &Sim, room: &Pose) -> Result<(), String> {
        let freezes = sim.statistics().counters.freezes;
        if freezes > 0 {
            return Err(format!("{freezes} freezes"));
        }
        self.bodies.iter().try_for_each(|&body| self.check_place(sim, room, body))?;
        self.check_overlaps(sim)
    }

    fn check_place(&self, sim: &Sim, room: &Pose, body: BodyId) -> Result<(), String> {
        let (centre, index) = (centre(sim, body), body.index());
        if !(centre + sim.velocity(body) + sim.spin(body)).is_finite() {
            return Err(format!("body {index} is not finite"));
        }
        let place = room.to_local(centre);
        if place.x.abs().max(place.z.abs()) > HALF + SLACK || place.y > HEIGHT + SLACK {
            return Err(format!("body {index} has passed a wall, to {place:.3}"));
        }
        let point = Placed { shape: &self.point, pose: Pose::at(centre), sieve: Default::default() };
        let nearest = separation(&placed(sim, self.ground), &point, f64::INFINITY).expect("a point is no plane");
        // A mesh has no inside, so what is under it is clear of it, downwards.
        let depth = if nearest.normal.y < 0.0 { nearest.gap.abs() } else { -nearest.gap };
        if depth > SLACK { Err(format!("body {index} is {depth:.4} m under the ground")) } else { Ok(()) }
    }

    fn check_overlaps(&mut self, sim: &Sim) -> Result<(), String> {
        let shapes: Vec<_> = self.bodies.iter().map(|&body| placed(sim, body)).collect();
        let boxes: Vec<_> = shapes.iter().map(|body| body.shape.bounds(&body.pose).padded(SLACK)).collect();
        let pairs = (0..shapes.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let (mut deep, mut crushed) = (Vec::new(), vec![false; shapes.len()]);
        for [a, b] in pairs.filter(|pair| boxes[pair[0]].overlaps(&boxes[pair[1]]) && !self.jointed.contains(pair)) {
            let Some(nearest) = separation(&shapes[a], &shapes[b], SLACK) else { continue };
            crushed[a] |= self.weights[b] > CRUSHING * self.weights[a];
            crushed[b] |= self.weights[a] > CRUSHING * self.weights[b];
            if -nearest.gap > INSIDE * shapes[a].shape.size().min(shapes[b].shape.size()) {
                deep.push(([a, b], -nearest.gap));
            }
        }
        // What gives way may be pressed into whatever lies under it, which then bears the same weight.
        while let Some(at) = deep.iter().position(|&([a, b], _)| crushed[a] || crushed[b]) {
            deep.swap_remove(at).0.into_iter().for_each(|body| crushed[body] = true);
        }
        self.inside.retain(|pair, _| deep.iter().any(|(still, _)| still == pair));
        for (pair, depth) in deep {
            let since = *self.inside.entry(pair).or_insert(sim.time());
            if sim.time() - since > BRIEFLY {
                let [a, b] = pair.map(|i| self.bodies[i].index());
                return Err(format!("bodies {a} and {b} are {depth:.5} m inside each other, since {since:.2} s"));
            }
        }
        Ok(())
    }
}
