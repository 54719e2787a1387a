//! All of a world's bodies, with the materials and shapes that they share.

use super::relation::Relations;
use super::{Behaviour, Body, BodyId, Filter, Forces, MassDef, MaterialId, Materials, Mode, Path, Phase};
use super::{Chords, Crowd, OnImpact, Shapes, Slots, Tracks, Water};
use crate::detect::Spheres;
use crate::error::Result;
use crate::math::Vec3;
use crate::refill::refill_fields;
use crate::shape::Shape;
use crate::workers::Shared;
use fearless_simd::Simd;

/// The settings that most bodies leave alone, kept apart so that those bodies stay small.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extras {
    pub forces: Forces,
    pub behaviour: Behaviour,
    /// What the caller gave for a body that is not dynamic, for when it becomes so.
    pub idle_mass: MassDef,
    /// The sum of the forces from soft fields, in N.
    pub field_force: Vec3,
    /// The index and the radius of the field that it carries.
    pub field: Option<(u32, f64)>,
    /// How many exceptions to the filters name it.
    pub exceptions: u32,
    /// Some of its parts sense, or have filters of their own.
    pub parted: bool,
    /// From its centre of mass to the farthest point of the parts that sense, in m.
    pub sensor_radius: f64,
    pub water: Option<Water>,
}

#[derive(Clone, Debug)]
pub struct Bodies {
    pub materials: Materials,
    pub shapes: Shapes,
    pub(super) relations: Relations,
    gravity: Vec3,
    planar: bool,
    slots: Slots<3>,
    /// A freed slot keeps a disabled body.
    items: Vec<Body>,
    extras: Vec<Extras>,
    free_extras: Vec<u32>,
    /// Which of the mass, centre and inertia the caller gave, as bits 0 to 2. They outlast a change of shape.
    given_mass: Vec<u8>,
    /// The sources of point gravity with their strengths, by rising body.
    attractors: Vec<(u32, f64)>,
    pub(super) tracks: Tracks,
    /// How many carry a field.
    carriers: usize,
    /// How many are water.
    waters: usize,
    /// How many enabled dynamic bodies are not resting.
    moving: usize,
}

refill_fields!(Bodies {
    materials, shapes, relations, slots, items, extras, free_extras, given_mass, attractors, tracks
} [gravity, planar, carriers, waters, moving]);

impl Bodies {
    pub fn new(materials: Materials, gravity: Vec3, planar: bool) -> Self {
        Self {
            materials,
            shapes: Shapes::default(),
            relations: Relations::default(),
            gravity,
            planar,
            slots: Slots::default(),
            items: Vec::new(),
            extras: vec![Extras::default()],
            free_extras: Vec::new(),
            given_mass: Vec::new(),
            attractors: Vec::new(),
            tracks: Tracks::default(),
            carriers: 0,
            waters: 0,
            moving: 0,
        }
    }

    #[inline]
    pub fn slots(&self) -> &Slots<3> {
        &self.slots
    }

    #[inline]
    pub fn id(&self, index: u32) -> BodyId {
        self.slots.id(index)
    }

    /// By index, vacant slots included.
    #[inline]
    pub fn all(&self) -> &[Body] {
        &self.items
    }

    /// `None` for [`Body::NONE`].
    #[inline]
    pub fn get(&self, index: u32) -> Option<&Body> {
        self.items.get(index as usize)
    }

    #[inline]
    pub fn gravity(&self) -> Vec3 {
        self.gravity
    }

    #[inline]
    pub fn is_planar(&self) -> bool {
        self.planar
    }

    #[inline]
    pub fn any_moves(&self) -> bool {
        self.moving > 0
    }

    #[inline]
    pub fn any_has_field(&self) -> bool {
        self.carriers > 0
    }

    #[inline]
    pub fn any_is_water(&self) -> bool {
        self.waters > 0
    }

    #[inline]
    pub fn attractors(&self) -> &[(u32, f64)] {
        &self.attractors
    }

    pub fn attraction(&self, index: u32) -> Option<f64> {
        self.attractors.binary_search_by_key(&index, |&(source, _)| source).ok().map(|at| self.attractors[at].1)
    }

    #[inline]
    pub fn tracks(&self) -> &Tracks {
        &self.tracks
    }

    /// The centre, velocity and acceleration of a body, from its track where that can tell.
    #[inline(always)]
    pub fn motion(&self, index: u32, time: f64) -> [Vec3; 3] {
        self.tracks.motion(index, time, self.gravity, &self.items)
    }

    /// As [`Tracks::spheres`].
    #[inline(always)]
    pub fn spheres<S: Simd>(&self, simd: S, batch: &[u32], time: f64) -> (Spheres<S>, u64) {
        self.tracks.spheres(simd, batch, time, &self.gravity, &self.items)
    }

    #[inline]
    pub fn extras(&self, body: &Body) -> &Extras {
        &self.extras[body.extras as usize]
    }

    /// The parts of the body's mass properties that the caller gave.
    pub fn given_mass(&self, index: u32) -> MassDef {
        if !self[index].is_dynamic() {
            return self.extras(&self[index]).idle_mass;
        }
        let (inertia, given) = (&self[index].inertia, self.given_mass[index as usize]);
        MassDef {
            mass: (given & 1 != 0).then(|| inertia.mass()),
            centre: (given & 2 != 0).then_some(inertia.centre),
            inertia: (given & 4 != 0).then(|| inertia.tensor()),
        }
    }

    /// The shape that a body collides as.
    #[inline]
    pub fn shape_of(&self, body: &Body) -> &Shape {
        let shape = self.shapes.get(body.shape);
        if body.is_dynamic() { shape.solid() } else { shape }
    }

    /// The index of the material that a shape's `tag` stands for on this body.
    #[inline]
    pub fn material_of(&self, body: &Body, tag: u64) -> u32 {
        if tag == 0 { body.material } else { MaterialId::from_bits(tag).index() }
    }

    /// The acceleration of a dynamic body from the forces that do not depend on where it is or how it moves.
    #[inline]
    pub fn steady_acceleration(&self, body: &Body) -> Vec3 {
        if body.extras == 0 && body.inertia.locks.0 == 0 {
            return self.gravity();
        }
        let forces = &self.extras(body).forces;
        let own = forces.acceleration + forces.force * body.inertia.inverse_mass;
        (self.gravity() * forces.gravity_scale + own) * body.inertia.locks.linear()
    }

    /// Zero if it has none.
    #[inline]
    pub fn field_radius(&self, body: &Body) -> f64 {
        if body.extras == 0 { 0.0 } else { self.extras(body).field.map_or(0.0, |(_, radius)| radius) }
    }

    /// How far its field and the parts that sense reach from its centre. Zero if it has neither.
    #[inline]
    pub fn outer_radius(&self, body: &Body) -> f64 {
        if body.extras == 0 {
            0.0
        } else {
            crate::math::greater(self.field_radius(body), self.extras(body).sensor_radius)
        }
    }

    /// Whether it kicks or vanishes at an impact, however slow.
    #[inline]
    pub fn reacts(&self, body: &Body) -> bool {
        let behaviour = &self.extras(body).behaviour;
        behaviour.kick > 0.0 || behaviour.on_impact == OnImpact::Vanish
    }
}

/// The changes. Each keeps the tracks and the counts true.
impl Bodies {
    pub fn has_spare_room(&self, more: usize) -> bool {
        self.items.len() + more <= self.items.capacity()
    }

    pub fn reserve(&mut self, more: usize) {
        self.items.reserve(more);
    }

    /// Adds a body that is disabled as yet.
    pub fn insert(&mut self, body: Body) -> BodyId {
        if self.items.len() == self.items.capacity() && self.slots.free.is_empty() {
            // Bodies are most of a world's memory, so they get less spare room than doubling would give.
            self.items.reserve_exact(self.items.len() / 8 + 16);
        }
        let id = self.slots.insert(&mut self.items, Body { enabled: false, ..body });
        self.given_mass.resize(self.items.len(), 0);
        self.tracks.resize(self.items.len());
        self.shapes.count_user(body.shape, true);
        self.note_parts(id.index());
        id
    }

    /// Frees the slot of a disabled body.
    pub fn remove(&mut self, index: u32) {
        self.edit_extras(index, |extras| *extras = Extras::default());
        self.shapes.count_user(self.items[index as usize].shape, false);
        self.shapes.prune();
        self.slots.release(index);
        self.tracks.free(index);
    }

    /// Replaces a body's path. Returns whether an enabled dynamic body has thereby come to rest or begun to move.
    #[inline]
    pub fn set_path(&mut self, index: u32, path: &Path, until: f64, mode: Mode) -> bool {
        let body = &mut self.items[index as usize];
        (body.path, body.until, body.mode) = (*path, until, mode);
        if let Mode::Held(lead) = &mut body.mode {
            lead.last = path.rotation_at(until);
        }
        let resting = match mode {
            Mode::Free => path.is_still() && until == f64::INFINITY,
            Mode::Supported(support) => support.phase == Phase::Stopped,
            Mode::Asleep { .. } | Mode::Parked { .. } => true,
            Mode::Tumbling(_) | Mode::Held(_) => false,
        };
        let has_changed = std::mem::replace(&mut body.resting, resting) != resting && body.is_dynamic() && body.enabled;
        if has_changed {
            self.moving = if resting { self.moving - 1 } else { self.moving + 1 };
        }
        self.refresh_track(index);
        has_changed
    }

    pub fn chords(&mut self) -> Chords<'_> {
        let Tracks { tracks, marks, .. } = &mut self.tracks;
        Chords { items: Shared::new(&mut self.items), tracks: Shared::new(tracks), marks: Shared::new(marks) }
    }

    #[inline]
    pub fn refresh_track(&mut self, index: u32) {
        let body = &self.items[index as usize];
        self.tracks.set(index, body, crate::math::greater(body.radius, self.outer_radius(body)), self.gravity);
    }

    pub fn set_enabled(&mut self, index: u32, enabled: bool) {
        let body = &mut self.items[index as usize];
        if std::mem::replace(&mut body.enabled, enabled) != enabled && body.is_dynamic() && !body.resting {
            self.moving = if enabled { self.moving + 1 } else { self.moving - 1 };
        }
    }

    /// Returns the footing that it had.
    #[inline]
    pub fn set_footing(&mut self, index: u32, footing: u32) -> u32 {
        std::mem::replace(&mut self.items[index as usize].footing, footing)
    }

    #[inline]
    pub fn set_placed(&mut self, index: u32, placed: bool) {
        self.items[index as usize].placed = placed;
    }

    #[inline]
    pub fn set_crowd(&mut self, index: u32, crowd: Crowd) {
        self.items[index as usize].crowd = crowd;
    }

    /// Whether a body can cover the edges of another that lies flush with it.
    #[inline]
    pub fn hides_seams(&self, body: &Body) -> bool {
        !body.is_dynamic() && self.extras(body).behaviour.one_way == Vec3::ZERO
    }

    /// Notes how many impacts it has had before the tick of this number.
    #[inline]
    pub fn set_impacts(&mut self, index: u32, impacts: u16, tick: u32) {
        let body = &mut self.items[index as usize];
        (body.impacts, body.impacts_tick) = (impacts, tick);
    }

    pub fn set_user_data(&mut self, index: u32, user_data: u64) {
        self.items[index as usize].user_data = user_data;
    }

    pub fn set_filter(&mut self, index: u32, filter: Filter) {
        self.items[index as usize].filter = filter;
    }

    /// Takes the shape, material and kind of `new`, with what follows from them.
    pub fn refit(&mut self, index: u32, new: &Body) {
        let body = &mut self.items[index as usize];
        self.shapes.count_user(body.shape, false);
        self.shapes.count_user(new.shape, true);
        (body.shape, body.material, body.kind, body.inertia) = (new.shape, new.material, new.kind, new.inertia);
        (body.radius, body.size, body.ball) = (new.radius, new.size, new.ball);
        self.note_parts(index);
    }

    /// Notes that a joint between these has been made, or undone. An end may be [`Body::NONE`].
    pub fn note_joint(&mut self, ends: [u32; 2], collide: bool, made: bool) {
        for body in ends.into_iter().filter(|&body| body != Body::NONE) {
            let joints = &mut self.items[body as usize].joints;
            *joints = if made { *joints + 1 } else { *joints - 1 };
        }
        if !collide && !ends.contains(&Body::NONE) {
            self.relations.note_joint(ends, made);
        }
    }

    pub fn set_gravity(&mut self, gravity: Vec3) {
        self.gravity = gravity;
        self.tracks.distrust_gravity();
    }

    /// Returns whether the dynamic bodies now need new paths.
    pub fn set_attraction(&mut self, index: u32, strength: f64) -> bool {
        match (self.attractors.binary_search_by_key(&index, |&(source, _)| source), strength == 0.0) {
            (Ok(at), true) => drop(self.attractors.remove(at)),
            (Ok(at), false) => self.attractors[at].1 = strength,
            (Err(at), false) => self.attractors.insert(at, (index, strength)),
            (Err(_), true) => return false,
        }
        true
    }

    /// Changes a body's extras, which take room only while they differ from the defaults.
    pub fn edit_extras(&mut self, index: u32, edit: impl FnOnce(&mut Extras)) {
        let mut slot = self[index].extras;
        let mut extras = self.extras[slot as usize];
        self.carriers -= usize::from(extras.field.is_some());
        self.waters -= usize::from(extras.water.is_some());
        edit(&mut extras);
        self.carriers += usize::from(extras.field.is_some());
        self.waters += usize::from(extras.water.is_some());
        if extras == self.extras[0] {
            self.free_extras.extend((slot != 0).then_some(slot));
            slot = 0;
        } else {
            if slot == 0 {
                slot = self.free_extras.pop().unwrap_or_else(|| {
                    self.extras.push(extras);
                    self.extras.len() as u32 - 1
                });
            }
            self.extras[slot as usize] = extras;
        }
        self.items[index as usize].extras = slot;
    }

    /// Notes which parts of the body's mass properties the caller gave.
    pub fn note_given_mass(&mut self, index: u32, def: &MassDef) {
        let idle = if self[index].is_dynamic() { MassDef::default() } else { *def };
        if idle != self.extras(&self[index]).idle_mass {
            self.edit_extras(index, |extras| extras.idle_mass = idle);
        }
        self.given_mass[index as usize] =
            u8::from(def.mass.is_some()) | u8::from(def.centre.is_some()) << 1 | u8::from(def.inertia.is_some()) << 2;
    }

    /// Prepares an empty store so that the next bodies to be inserted get the ids that `slots` has in use, rising.
    pub fn make_vacancies(&mut self, slots: &Slots<3>) -> Result<()> {
        let count = slots.generations.len();
        let room = self.items.try_reserve_exact(count);
        room.map_err(|_| crate::error::Error::limit(format!("there is no memory for {count} bodies")))?;
        self.items.resize(count, Body::vacant());
        self.given_mass.resize(count, 0);
        self.tracks.resize(count);
        self.slots.generations.clone_from(&slots.generations);
        self.slots.free.clone_from(&slots.free);
        for index in (0..count as u32).rev().filter(|&index| slots.is_used(index)) {
            self.slots.generations[index as usize] -= 1;
            self.slots.free.push(index);
        }
        Ok(())
    }
}

impl std::ops::Index<u32> for Bodies {
    type Output = Body;

    #[inline]
    fn index(&self, index: u32) -> &Body {
        &self.items[index as usize]
    }
}
