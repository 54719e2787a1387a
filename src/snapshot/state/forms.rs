//! The forms of the settings that callers give.

use crate::body::{Behaviour, BodyKind, Filter, Forces, MassDef, Material, Mix, OnImpact};
use crate::limits::{MAX_COORDINATE, MAX_MASS, MAX_SIZE};
use crate::math::Pose;
use crate::schedule::Scheduled;
use crate::snapshot::mirror::{M3, Mirror, V3, V4, mirror};
use crate::world::{Counters, Event, EventKind, Field, Impact};

mirror! {
    enum MixForm = Mix { Mean, Min, Max, Product, GeometricMean }
    enum BodyKindForm = BodyKind { Dynamic, Static, Kinematic }
    enum OnImpactForm = OnImpact { Bounce, Vanish, PassThrough }
    enum EventKindForm = EventKind {
        ContactBegan, ContactEnded, Rested, Woke, SensorEntered, SensorLeft, FieldEntered, FieldLeft, JointBroke,
        Vanished,
    }

    struct MaterialForm = Material {
        elastic: f64,
        inelastic: f64,
        heat: f64,
        friction: f64,
        rolling_resistance: f64,
        spin_resistance: Option<f64>,
        density: f64,
    }
    struct PoseForm = Pose {
        position: V3,
        rotation: V4,
    }
    struct MassForm = MassDef {
        mass: Option<f64>,
        centre: Option<V3>,
        inertia: Option<M3>,
    }
    struct FilterForm = Filter {
        category: u64,
        mask: u64,
    }
    struct ForcesForm = Forces {
        acceleration: V3,
        force: V3,
        torque: V3,
        gravity_scale: f64,
        linear_drag: f64,
        angular_drag: f64,
    }
    struct BehaviourForm = Behaviour {
        on_impact: OnImpactForm,
        one_way: V3,
        surface_velocity: V3,
        kick: f64,
        reports: u8,
        report_speed: f64,
    }
    struct FieldForm = Field {
        radius: f64,
        stiffness: f64,
        damping: f64,
    }
    struct ScheduledForm = Scheduled {
        time: f64 = MAX_COORDINATE,
        body: u64,
        impulse: V3 = MAX_MASS,
        offset: V3 = MAX_SIZE,
    }
    struct ImpactForm = Impact [parts] {
        time: f64,
        a: u64,
        b: u64,
        point: V3,
        normal: V3,
        speed: f64,
        impulse: f64,
        energy_lost: f64,
    }
    struct EventForm = Event [parts] {
        time: f64,
        kind: EventKindForm,
        a: u64,
        b: u64,
        joint: u64,
        field: u64,
        value: f64,
    }
    struct CountersForm = Counters {
        events: u64,
        impacts: u64,
        freezes: u64,
        ticks: u64,
        dropped_reports: u64,
    }
}
