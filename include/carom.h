// Carom: game physics that finds each impact at its exact time. For C99 and C++11.
// Made by `cargo xtask generate` from src/ffi; do not edit.
//
// - Units are SI, y is up by default, and quaternions are x, y, z, w.
// - A call that can fail returns a CaromStatus. If that is not CAROM_OK the call changed nothing, and
//   carom_error_get_message() names the argument and the cause.
// - A pointer must not be null unless its comment says so, or it is an array of no elements. The library keeps none.
// - Start each Carom...Def from its defaults, as in `CaromBodyDef def = carom_body_def();`.
// - Structs grow at their ends, so a call that fills one takes its `size`.
// - An array of results takes a `capacity` and gives a `count`. If it is too small, only the count is written.
// - A world takes one writer or many readers at a time. Worlds share only assets, which never change.

#ifndef CAROM_H
#define CAROM_H

#include <stddef.h>
#include <stdint.h>

/// Rises with each release that adds to this header. Nothing is ever changed or taken away.
#define CAROM_ABI_VERSION 2

/// The id that names nothing.
#define CAROM_NONE 0

/// Most points of a material's curve.
#define CAROM_MAX_CURVE_POINTS 32

/// In a vehicle's or a wheel's definition: work this value out from the chassis and the wheels' positions.
#define CAROM_AUTO -1.0

/// A shape that is ready to be added to any number of worlds. It never changes, so any threads may use it at once.
/// Materials that it names are ids, which each of those worlds must have. End it with `carom_asset_destroy`.
typedef struct CaromAsset CaromAsset;

/// Copies of one world, which are stepped across threads. Each goes on bit for bit as a lone world would. A call on a
/// batch is a call on each world that it works on.
typedef struct CaromBatch CaromBatch;

/// The impacts and paths of a stretch of a world's future. It does not depend on the world that filled it, and keeps
/// its memory from one use to the next. It takes one writer or many readers at a time.
typedef struct CaromPrediction CaromPrediction;

/// A simulation with its materials, shapes, bodies, joints, fields and vehicles. It takes one writer or many readers
/// at a time; a call that takes a `const CaromWorld *` is a reader.
typedef struct CaromWorld CaromWorld;

/// `CAROM_OK`, or one of the `CAROM_ERROR_*` codes.
typedef uint32_t CaromStatus;

/// Zero for no, and anything else for yes. The library writes 0 or 1.
typedef uint32_t CaromFlag;

/// A point or vector.
typedef struct {
    double x;
    double y;
    double z;
} CaromVec3;

/// Which vector instructions a world uses: one of `CAROM_SIMD_*`. Every choice gives the same bits.
typedef uint32_t CaromSimd;

/// How a pair's coefficient follows from those of its two materials: one of `CAROM_MIX_*`.
typedef uint32_t CaromMix;

/// A world's settings. Start from `carom_world_def()`.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Keeps all motion in the xy plane, and makes shapes flat. Default no.
    CaromFlag planar;
    /// In m/s^2. Default (0, -9.81, 0).
    CaromVec3 gravity;
    /// Whether piles and jointed bodies that have settled are put to sleep. Default yes.
    CaromFlag sleep;
    /// How many threads work on a step, the caller's included. Results do not depend on it. Default 1.
    uint32_t threads;
    /// The least rate at which lasting contacts and joints are solved, in ticks per second of world time. Default 60.
    double tick_rate;
    /// The least number of solver substeps in a tick. Default 4.
    uint32_t substeps;
    /// A choice that the processor lacks is an error. Default `CAROM_SIMD_BEST`.
    CaromSimd simd;
    /// For the elastic weight. Default `CAROM_MIX_MEAN`.
    CaromMix restitution_mix;
    /// Default `CAROM_MIX_GEOMETRIC_MEAN`.
    CaromMix friction_mix;
    /// For resistance to rolling and to spin. Default `CAROM_MIX_MAX`.
    CaromMix resistance_mix;
    /// Zero.
    uint32_t padding;
} CaromWorldDef;

/// Counts since a world was made, and totals over its enabled dynamic bodies at its present time.
typedef struct {
    /// Entries taken from the event queue, a measure of the work done.
    uint64_t events;
    /// Impacts answered, whether reported or not.
    uint64_t impacts;
    /// Times that the last resort took a body's own motion for the rest of a step. Only extreme input causes any.
    uint64_t freezes;
    /// Ticks on which the solver had work.
    uint64_t ticks;
    /// Impacts and events left out of a call's report because it was full.
    uint64_t dropped_reports;
    /// Bodies of every kind, disabled ones included.
    uint64_t bodies;
    /// Bodies in free flight.
    uint64_t free_bodies;
    /// Balls that slide or roll on a face.
    uint64_t supported_bodies;
    /// Bodies that the solver moves.
    uint64_t held_bodies;
    /// Bodies at rest.
    uint64_t resting_bodies;
    /// Spin included, in J.
    double kinetic_energy;
    /// In gravity and the bodies' own constant accelerations and forces, zero at the origin, in J.
    double potential_energy;
    /// In kg m/s.
    CaromVec3 momentum;
    /// About the origin, in kg m^2/s.
    CaromVec3 angular_momentum;
} CaromStatistics;

/// The parts of a `CaromDriveDef` that are in use: any of the bits `CAROM_DRIVE_*`.
typedef uint32_t CaromDriveParts;

/// A rotation; (0, 0, 0, 1) is none. Any length but zero is accepted, and is scaled to one.
typedef struct {
    double x;
    double y;
    double z;
    double w;
} CaromQuat;

/// A joint's limits, motor, spring and strength, which can change in play. Start from `carom_drive_def()`, which has
/// none of them. The units are m and N, or rad and N m, as the joint's coordinate is a length or an angle.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Which of the fields below are in use. The others are ignored.
    CaromDriveParts parts;
    /// The least coordinate, in m or rad.
    double lower;
    /// The greatest coordinate, in m or rad.
    double upper;
    /// The half angle of the cone within which the axis of a pivot or six-axis joint swings, in rad.
    double cone;
    /// The rate of the coordinate that the motor seeks, in m/s or rad/s.
    double motor_speed;
    /// The most that the motor exerts, in N or N m.
    double motor_max_force;
    /// In N/m or N m/rad.
    double spring_stiffness;
    /// In N s/m or N m s/rad.
    double spring_damping;
    /// The coordinate at which the spring is slack, in m or rad.
    double spring_rest;
    /// A greater force breaks the joint, in N.
    double break_force;
    /// A greater torque breaks the joint, in N m.
    double break_torque;
    /// Makes the cone elliptic. This bounds the swing about the frame's y, in rad, and `cone` that about its x.
    double cone_y;
    /// The most with which the joint resists moving, in N or N m. A pivot or six-axis joint resists turning about any
    /// axis, and a wheel about its axle, as a brake.
    double friction;
    /// The rotation of the frame on `b`, seen from that on `a`, that a pivot, hinge, weld or six-axis joint is turned
    /// to. It makes a weld's turning soft.
    CaromQuat target_rotation;
    /// The relative spin that the damping seeks, in the frame on `a`, in rad/s.
    CaromVec3 target_spin;
    /// In N m/rad.
    double target_stiffness;
    /// In N m s/rad.
    double target_damping;
    /// In N m. Default infinite.
    double target_max_torque;
    /// Of a spring that takes the place of the lock between the two points of a weld or pivot, in N/m.
    double hold_stiffness;
    /// In N s/m.
    double hold_damping;
    /// In N. Default infinite.
    double hold_max_force;
    /// The turn of a wheel about its strut, in rad, up to a quarter turn either way.
    double steering_angle;
    /// In N m. Default infinite.
    double steering_max_torque;
} CaromDriveDef;

/// Names a joint in one world and its copies.
typedef uint64_t CaromJointId;

/// One of a joint's six axes, in its frame on `a`: one of `CAROM_AXIS_*`.
typedef uint32_t CaromAxis;

/// Names a body in one world and its copies.
typedef uint64_t CaromBodyId;

/// What stops a world early. Only reported impacts and events count. Start from `carom_stop_def()`, which stops for
/// nothing.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Stop at an impact.
    CaromFlag impact;
    /// Stop at an event of these kinds: `1u << kind` for each.
    uint32_t events;
    /// Stop once no dynamic body moves.
    CaromFlag all_resting;
    /// If not `CAROM_NONE`, only the impacts and events of this body count.
    CaromBodyId body;
    /// If not zero, only those with a body in one of these categories count.
    uint64_t categories;
    /// Slower impacts do not count, in m/s.
    double least_speed;
} CaromStopDef;

/// Why `carom_world_advance_until` stopped: one of `CAROM_STOP_*`.
typedef uint32_t CaromStopReason;

/// Why a world stopped advancing.
typedef struct {
    /// What stopped it.
    CaromStopReason reason;
    /// Zero.
    uint32_t padding;
    /// Of the match among the call's impacts (`CAROM_STOP_IMPACT`) or events (`CAROM_STOP_EVENT`); otherwise zero.
    uint64_t index;
} CaromStop;

/// Two bodies hit each other, whether or not they bounced. Lasting contact is not an impact.
typedef struct {
    /// World time, in s.
    double time;
    /// The body with the lower id.
    CaromBodyId a;
    /// The body with the higher id.
    CaromBodyId b;
    /// Where they touched, in the world's frame, in m.
    CaromVec3 point;
    /// Of unit length, from `a` to `b`.
    CaromVec3 normal;
    /// Of approach along the normal, in m/s.
    double speed;
    /// Exchanged along the normal, in N s. What heat gives to the air is not in it.
    double impulse;
    /// Kinetic energy lost, in J. Negative when a kick adds more than is lost.
    double energy_lost;
    /// Of `a`: the index of a compound's part as it was given, of a mesh's triangle or of a chain's segment. Otherwise
    /// zero.
    uint32_t part_a;
    /// Likewise of `b`.
    uint32_t part_b;
} CaromImpact;

/// What a `CaromEvent` tells of: one of `CAROM_EVENT_*`. Skip a kind that you do not know, as a release may add some.
typedef uint32_t CaromEventKind;

/// Names a soft field in one world and its copies.
typedef uint64_t CaromFieldId;

/// Anything that happens but an impact. The fields that its kind does not use are zero.
typedef struct {
    /// World time, in s.
    double time;
    /// Says what the other fields mean.
    CaromEventKind kind;
    /// Zero.
    uint32_t padding;
    /// The first body.
    CaromBodyId a;
    /// The second body.
    CaromBodyId b;
    /// The joint that broke.
    CaromJointId joint;
    /// The field entered or left.
    CaromFieldId field;
    /// A speed in m/s, an energy in J or a force in N.
    double value;
    /// In a sensor's event, the part of `a` that senses, numbered as in `CaromImpact`.
    uint32_t part_a;
    /// In a sensor's event, the part of `b` that entered first or left last.
    uint32_t part_b;
} CaromEvent;

/// What a surface does at an impact, and how heavy it is. The three weights count only by their ratios, and must not
/// sum to zero. Start from `carom_material_def()` or `carom_material_def_simple(restitution, friction)`.
///
/// Restitution and friction may each be a curve, which is read once as an impact begins. Straight lines join its
/// points, and its first and last values hold beyond them. Lasting contact uses the first.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Whether `spin_resistance` is given. If not, it follows `rolling_resistance`. Default no.
    CaromFlag has_spin_resistance;
    /// Weight of the approach speed that is returned. Its share of the three is the restitution. Default 0.
    double elastic;
    /// Weight of the approach speed that is lost with momentum kept. Default 1.
    double inelastic;
    /// Weight of the motion along the normal that is given to the air, momentum and all. Default 0.
    double heat;
    /// Coulomb coefficient. Default 0.5.
    double friction;
    /// Torque against rolling, over normal force times radius. Default 0.
    double rolling_resistance;
    /// Torque against spin about the normal, over normal force times radius.
    double spin_resistance;
    /// In kg/m^3, or kg/m^2 in a planar world. Default 1000.
    double density;
    /// How many points the curve of restitution has. With any, it replaces the elastic weight's share. Default 0.
    uint32_t restitution_points;
    /// How many points the curve of friction has. With any, it replaces `friction`. Default 0.
    uint32_t friction_points;
    /// Speeds of approach, rising, in m/s.
    double restitution_speeds[32];
    /// The restitution at each, from 0 to 1.
    double restitution_values[32];
    /// Speeds of slip, rising, in m/s.
    double friction_speeds[32];
    /// The friction at each.
    double friction_values[32];
} CaromMaterialDef;

/// Names a material in one world and its copies.
typedef uint64_t CaromMaterialId;

/// Names a shape in one world and its copies.
typedef uint64_t CaromShapeId;

/// A point or vector of a planar world.
typedef struct {
    double x;
    double y;
} CaromVec2;

/// Which function made a shape: one of `CAROM_SHAPE_*`.
typedef uint32_t CaromShapeKind;

/// A shape's kind and measures. Those that its kind does not have are zero.
typedef struct {
    /// Says which of the other fields count.
    CaromShapeKind kind;
    /// Zero.
    uint32_t padding;
    /// Of a sphere, capsule or cylinder, in m.
    double radius;
    /// Of a capsule or cylinder, in m.
    double half_height;
    /// Those of a box, or the radii of an ellipsoid, in m.
    CaromVec3 half_extents;
    /// Of a plane.
    CaromVec3 normal;
    /// Of a plane, in m.
    double offset;
    /// Of a mesh, a height field or a chain, in rad.
    double smooth_angle;
    /// Of a height field, along x and along z, in m.
    CaromVec2 spacing;
    /// A height field's samples along x.
    uint32_t columns;
    /// A height field's samples along z.
    uint32_t rows;
    /// Whether a mesh, a height field or a chain stops only what is in front of it.
    CaromFlag one_sided;
    /// Of a compound.
    uint32_t part_count;
    /// Whether it is for a planar world.
    CaromFlag planar;
    /// Zero.
    uint32_t end_padding;
} CaromShapeInfo;

/// One part of a compound shape. Start from `carom_part_def()`.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// Required. It may be removed once the compound is made.
    CaromShapeId shape;
    /// `CAROM_NONE`, the default, for the body's own.
    CaromMaterialId material;
    /// In the compound's frame, in m.
    CaromVec3 position;
    /// In the compound's frame.
    CaromQuat rotation;
    /// The caller's own. The library only keeps it.
    uint64_t user_data;
    /// In place of the body's. Used only with `has_category`.
    uint64_t category;
    /// In place of the body's. Used only with `has_mask`.
    uint64_t mask;
    /// Whether `category` replaces the body's.
    CaromFlag has_category;
    /// Whether `mask` replaces the body's.
    CaromFlag has_mask;
    /// A sensor weighs nothing and stops nothing, and reports what enters and leaves it.
    CaromFlag sensor;
    /// Zero.
    uint32_t end_padding;
} CaromPartDef;

/// One part of a compound shape in a planar world. Start from `carom_part2d_def()`.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// Required. It may be removed once the compound is made.
    CaromShapeId shape;
    /// `CAROM_NONE`, the default, for the body's own.
    CaromMaterialId material;
    /// In the compound's frame, in m.
    CaromVec2 position;
    /// In the compound's frame, from x towards y, in rad.
    double angle;
    /// The caller's own. The library only keeps it.
    uint64_t user_data;
    /// In place of the body's. Used only with `has_category`.
    uint64_t category;
    /// In place of the body's. Used only with `has_mask`.
    uint64_t mask;
    /// Whether `category` replaces the body's.
    CaromFlag has_category;
    /// Whether `mask` replaces the body's.
    CaromFlag has_mask;
    /// A sensor weighs nothing and stops nothing, and reports what enters and leaves it.
    CaromFlag sensor;
    /// Zero.
    uint32_t end_padding;
} CaromPart2dDef;

/// How a mesh, a height field or a chain is met. Start from `carom_surface_def()`.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// As for `carom_shape_set_one_sided`. Default no.
    CaromFlag one_sided;
    /// As for `carom_shape_set_smooth_angle`, in rad. Default 0.
    double smooth_angle;
} CaromSurfaceDef;

/// A shape in its place, and for a time of impact its motion. Start from `carom_figure_def()`, and give either `kind`
/// with its measures or `shape`.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// A sphere (the default), point, plane, box, capsule, cylinder or ellipsoid.
    CaromShapeKind kind;
    /// Whether `kind` is flat, as in a planar world.
    CaromFlag planar;
    /// Zero.
    uint32_t padding;
    /// If not `CAROM_NONE`, a shape of any kind from the call's world, in place of `kind`.
    CaromShapeId shape;
    /// Of a sphere, capsule or cylinder, in m.
    double radius;
    /// Of a capsule or cylinder, in m.
    double half_height;
    /// Those of a box, or the radii of an ellipsoid, in m.
    CaromVec3 half_extents;
    /// Of a plane.
    CaromVec3 normal;
    /// Of a plane, in m.
    double offset;
    /// In m.
    CaromVec3 position;
    /// Default none.
    CaromQuat rotation;
    /// In m/s.
    CaromVec3 velocity;
    /// In m/s^2.
    CaromVec3 acceleration;
    /// About `position`, in rad/s.
    CaromVec3 angular_velocity;
} CaromFigureDef;

/// What moves a body: one of `CAROM_BODY_*`.
typedef uint32_t CaromBodyKind;

/// A matrix, as its three columns.
typedef struct {
    CaromVec3 x;
    CaromVec3 y;
    CaromVec3 z;
} CaromMat3;

/// The world's axes along or about which a body cannot move: any of the bits `CAROM_LOCK_*`.
typedef uint32_t CaromLocks;

/// What becomes of a body when it hits another: one of `CAROM_ON_IMPACT_*`.
typedef uint32_t CaromOnImpact;

/// What a body reports: any of the bits `CAROM_REPORT_*`. An event between two is reported if either asks for it.
typedef uint32_t CaromReports;

/// Everything that a new body starts with. Start from `carom_body_def()` and set the shape and material. A default that
/// is not stated is zero.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// What moves it. Default `CAROM_BODY_DYNAMIC`.
    CaromBodyKind kind;
    /// Required.
    CaromShapeId shape;
    /// Required.
    CaromMaterialId material;
    /// Of the body's origin, in m.
    CaromVec3 position;
    /// From the body's frame to the world's. Default (0, 0, 0, 1).
    CaromQuat rotation;
    /// Of the centre of mass, in m/s.
    CaromVec3 velocity;
    /// About the world's axes, in rad/s.
    CaromVec3 angular_velocity;
    /// The caller's own. The library only keeps it.
    uint64_t user_data;
    /// In kg. Zero takes it from the density.
    double mass;
    /// In the body's frame, in m. Used only with `has_centre_of_mass`.
    CaromVec3 centre_of_mass;
    /// About the centre of mass in the body's frame, in kg m^2. All zeros scale the shape's to the mass.
    CaromMat3 inertia;
    /// Whether `centre_of_mass` replaces the shape's.
    CaromFlag has_centre_of_mass;
    /// The axes along or about which it cannot move.
    CaromLocks locks;
    /// The body's own, added to gravity, in m/s^2.
    CaromVec3 acceleration;
    /// Acts all the time through the centre of mass, in the world's frame, in N.
    CaromVec3 force;
    /// Acts all the time, in the world's frame, in N m.
    CaromVec3 torque;
    /// Multiplies the world's gravity and point gravity. Default 1.
    double gravity_scale;
    /// Velocity decays as exp(-drag * t), in 1/s.
    double linear_drag;
    /// Spin decays as exp(-drag * t), in 1/s.
    double angular_drag;
    /// Two bodies collide when each one's category shares a bit with the other's mask. Default 1.
    uint64_t category;
    /// The categories that it collides with. Default every bit.
    uint64_t mask;
    /// A sensor reports what enters and leaves it, and stops nothing.
    CaromFlag sensor;
    /// A disabled body stands still and meets nothing. Default yes.
    CaromFlag enabled;
    /// What becomes of it at an impact. Default `CAROM_ON_IMPACT_BOUNCE`.
    CaromOnImpact on_impact;
    /// What it reports. Default impacts, contacts and rest.
    CaromReports reports;
    /// The body does not ask for reports of impacts slower than this, in m/s.
    double report_speed;
    /// A direction in the body's frame. The body stops only what comes from that side. Zero stops everything.
    CaromVec3 one_way;
    /// The velocity of its skin, as on a conveyor belt, in the body's frame, in m/s.
    CaromVec3 surface_velocity;
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    double kick;
    /// GM, in m^3/s^2: it pulls every other dynamic body with an acceleration of this over the distance squared.
    double attraction;
    /// Multiplies each coordinate of the shape. A negative factor mirrors it. Default (1, 1, 1).
    CaromVec3 scale;
} CaromBodyDef;

/// Where a body is and how it moves, at the world's time.
typedef struct {
    /// Of the body's origin, in m.
    CaromVec3 position;
    /// From the body's frame to the world's.
    CaromQuat rotation;
    /// Of the centre of mass, in m/s.
    CaromVec3 velocity;
    /// About the world's axes, in rad/s.
    CaromVec3 angular_velocity;
    /// Whether it is still, or still on a moving support.
    CaromFlag resting;
    /// Zero.
    uint32_t padding;
} CaromBodyState;

/// A body's present settings.
typedef struct {
    /// What moves it.
    CaromBodyKind kind;
    /// The world's axes along or about which it cannot move.
    CaromLocks locks;
    /// Its shape. The mass properties that were not given follow it.
    CaromShapeId shape;
    /// Its material.
    CaromMaterialId material;
    /// The caller's own.
    uint64_t user_data;
    /// In kg. Zero for static and kinematic bodies.
    double mass;
    /// In the body's frame, in m.
    CaromVec3 centre_of_mass;
    /// About the centre of mass in the body's frame, in kg m^2. In a planar world only that about z counts.
    CaromMat3 inertia;
    /// The body's own, added to gravity, in m/s^2.
    CaromVec3 acceleration;
    /// Through its centre of mass, in the world's frame, in N. It acts until it is set again.
    CaromVec3 force;
    /// In the world's frame, in N m. It acts until it is set again.
    CaromVec3 torque;
    /// Multiplies the world's gravity and point gravity.
    double gravity_scale;
    /// Its velocity decays as exp(-drag * t), in 1/s.
    double linear_drag;
    /// Its spin decays as exp(-drag * t), in 1/s.
    double angular_drag;
    /// The 64 bits of the categories that it is in. Two bodies collide when each one's category shares a bit with the
    /// other's mask.
    uint64_t category;
    /// The categories that it collides with.
    uint64_t mask;
    /// Whether it only reports what enters and leaves it.
    CaromFlag sensor;
    /// A disabled body stands still and meets nothing.
    CaromFlag enabled;
    /// What becomes of it at an impact.
    CaromOnImpact on_impact;
    /// What it reports.
    CaromReports reports;
    /// It does not ask for reports of impacts slower than this, in m/s.
    double report_speed;
    /// The only side from which it stops others, in the body's frame; zero for every side.
    CaromVec3 one_way;
    /// Of its skin, as on a conveyor belt, in the body's frame, in m/s.
    CaromVec3 surface_velocity;
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    double kick;
    /// GM, in m^3/s^2: it pulls every other dynamic body with an acceleration of this over the distance squared.
    double attraction;
    /// Multiplies each coordinate of its shape. A negative factor mirrors it.
    CaromVec3 scale;
} CaromBodyInfo;

/// Whether two particular bodies collide: one of `CAROM_PAIR_*`.
typedef uint32_t CaromPairRule;

/// Everything that a new body of a planar world starts with. Start from `carom_body2d_def()` and set the shape and
/// material. A default that is not stated is zero. Angles, spins and torques are positive from x towards y.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// What moves it. Default `CAROM_BODY_DYNAMIC`.
    CaromBodyKind kind;
    /// Required.
    CaromShapeId shape;
    /// Required.
    CaromMaterialId material;
    /// Of the body's origin, in m.
    CaromVec2 position;
    /// In rad.
    double angle;
    /// Of the centre of mass, in m/s.
    CaromVec2 velocity;
    /// In rad/s.
    double spin;
    /// The caller's own. The library only keeps it.
    uint64_t user_data;
    /// In kg. Zero takes it from the density.
    double mass;
    /// In the body's frame, in m. Used only with `has_centre_of_mass`.
    CaromVec2 centre_of_mass;
    /// About the centre of mass, in kg m^2. Zero scales the shape's to the mass.
    double inertia;
    /// Whether `centre_of_mass` replaces the shape's.
    CaromFlag has_centre_of_mass;
    /// The axes along or about which it cannot move.
    CaromLocks locks;
    /// The body's own, added to gravity, in m/s^2.
    CaromVec2 acceleration;
    /// Acts all the time through the centre of mass, in the world's frame, in N.
    CaromVec2 force;
    /// Acts all the time, in N m.
    double torque;
    /// Multiplies the world's gravity and point gravity. Default 1.
    double gravity_scale;
    /// Velocity decays as exp(-drag * t), in 1/s.
    double linear_drag;
    /// Spin decays as exp(-drag * t), in 1/s.
    double angular_drag;
    /// Two bodies collide when each one's category shares a bit with the other's mask. Default 1.
    uint64_t category;
    /// The categories that it collides with. Default every bit.
    uint64_t mask;
    /// A sensor reports what enters and leaves it, and stops nothing.
    CaromFlag sensor;
    /// A disabled body stands still and meets nothing. Default yes.
    CaromFlag enabled;
    /// What becomes of it at an impact. Default `CAROM_ON_IMPACT_BOUNCE`.
    CaromOnImpact on_impact;
    /// What it reports. Default impacts, contacts and rest.
    CaromReports reports;
    /// The body does not ask for reports of impacts slower than this, in m/s.
    double report_speed;
    /// A direction in the body's frame. The body stops only what comes from that side. Zero stops everything.
    CaromVec2 one_way;
    /// The velocity of its skin, as on a conveyor belt, in the body's frame, in m/s.
    CaromVec2 surface_velocity;
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    double kick;
    /// GM, in m^3/s^2: it pulls every other dynamic body with an acceleration of this over the distance squared.
    double attraction;
    /// Multiplies each coordinate of the shape. A negative factor mirrors it. Default (1, 1).
    CaromVec2 scale;
} CaromBody2dDef;

/// Where a body of a planar world is and how it moves, at the world's time.
typedef struct {
    /// Of the body's origin, in m.
    CaromVec2 position;
    /// From x towards y, in rad, from -pi to pi.
    double angle;
    /// Of the centre of mass, in m/s.
    CaromVec2 velocity;
    /// In rad/s.
    double spin;
    /// Whether it is still, or still on a moving support.
    CaromFlag resting;
    /// Zero.
    uint32_t padding;
} CaromBody2dState;

/// What a bulk read gives of each body: any of the bits `CAROM_READ_*`. The numbers follow each other in the order of
/// the bits, lowest first.
typedef uint32_t CaromRead;

/// What a bulk write does to each body: any of the bits `CAROM_WRITE_*`. The numbers follow each other in the order of
/// the bits, lowest first. The first eight have the values of `CAROM_READ_*`, so what was read can be written back.
typedef uint32_t CaromWrite;

/// A cue, and how it is swung. Start from `carom_cue_def()`, which is a pool cue with a chalked tip. Up is against the
/// world's gravity, or y if there is none. In a planar world it is z, and `elevation` and `offset.y` must be zero.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// The aim. Only its level part counts. Default (1, 0, 0).
    CaromVec3 direction;
    /// Of the cue along its shaft, in m/s. Default 1.
    double speed;
    /// How far the butt is raised, in rad, up to a right angle. Default 0.
    double elevation;
    /// Where the tip touches, as seen along the shaft: to the right of and above the ball's centre, in radii. Default
    /// the centre.
    CaromVec2 offset;
    /// In kg. Default 0.54.
    double mass;
    /// The mass that the tip has across the shaft, in kg. It causes squirt, and zero gives none. Default 0.007.
    double end_mass;
    /// Between the tip and the ball. Default 0.75.
    double restitution;
    /// Between the tip and the ball. The default of 0.7 miscues from an offset of about 0.6.
    double friction;
} CaromCueDef;

/// What a cue does to a ball.
typedef struct {
    /// In N s. Zero if the ball outruns the cue.
    CaromVec3 impulse;
    /// Where the tip touches, in the world's frame, in m.
    CaromVec3 point;
    /// The angle from the shaft to the impulse, towards the player's left, in rad.
    double squirt;
    /// Whether the tip slid off.
    CaromFlag miscue;
    /// Zero.
    uint32_t padding;
} CaromStroke;

/// An impulse to try, as `carom_body_apply_impulse` or `carom_body_apply_impulse_at` would give it. In a planar world
/// each z is zero.
typedef struct {
    /// A dynamic body.
    CaromBodyId body;
    /// In N s.
    CaromVec3 impulse;
    /// In the world's frame, in m.
    CaromVec3 point;
    /// Whether it acts at `point`, rather than through the centre of mass.
    CaromFlag at_point;
    /// Zero.
    uint32_t padding;
} CaromTrialImpulse;

/// A sphere around a body that pushes others away with a force proportional to their overlap with it, as a shield does.
/// The body's own shape still collides. Start from `carom_field_def()`, and set the radius and stiffness.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// In m.
    double radius;
    /// Force for each metre of overlap, in N/m.
    double stiffness;
    /// Force against the rate of change of the overlap, in N s/m. Default 0.
    double damping;
} CaromFieldDef;

/// What fills a sensor, so that the dynamic bodies in it float. Start from `carom_water_def()`, which is still water.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// In kg/m^3, or kg/m^2 in a planar world. Default 1000.
    double density;
    /// The rate at which a body that floats freely loses its speed through the water, in 1/s. Default 2.
    double linear_drag;
    /// Likewise its spin, in 1/s. Default 2.
    double angular_drag;
    /// The velocity of its current, in the sensor's frame, in m/s.
    CaromVec3 flow;
} CaromWaterDef;

/// An explosion, which pushes on the surfaces that face it. Start from `carom_blast_def()`, and set the position,
/// radius and strength.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// In m.
    CaromVec3 position;
    /// At which its push has fallen evenly to nothing, in m.
    double radius;
    /// The impulse on a square metre that faces it at its centre, in N s/m^2. In a planar world it is that on a metre.
    /// A negative one pulls.
    double strength;
    /// Those that it pushes. Default all.
    uint64_t categories;
    /// Those of the static and kinematic bodies that shelter what is behind them. Default all.
    uint64_t shelters;
} CaromBlastDef;

/// What an explosion gives one body.
typedef struct {
    /// A dynamic or kinematic body.
    CaromBodyId body;
    /// In N s.
    CaromVec3 impulse;
    /// About its centre of mass, in N m s.
    CaromVec3 angular_impulse;
} CaromBlown;

/// What a joint allows: one of `CAROM_JOINT_*`. Most have a coordinate, which a `CaromDriveDef` acts on.
typedef uint32_t CaromJointKind;

/// What a joint joins, and where, with the bodies as they stand when it is added. Start from `carom_joint_def()`.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Default `CAROM_JOINT_PIVOT`.
    CaromJointKind kind;
    /// The first body, or `CAROM_NONE` for the world.
    CaromBodyId a;
    /// The second body, or `CAROM_NONE` for the world.
    CaromBodyId b;
    /// Where they are joined, in the world's frame, in m. For a distance joint, gear, rack or pulley, its end on `a`.
    CaromVec3 point;
    /// The end of one of those on `b`.
    CaromVec3 point_b;
    /// The z of the joint's frame, in the world's: the axis of a hinge, a slider, or a pivot's cone and twist. Default
    /// (0, 1, 0). In a planar world it is always z, except for a slider.
    CaromVec3 axis;
    /// Whether the two bodies still collide with each other. Default no.
    CaromFlag collide;
    /// Zero.
    uint32_t padding;
    /// The y of the joint's frame, in the world's, or zero for any. A wheel needs it, as its strut.
    CaromVec3 across;
    /// The axle of a gear's `b`, or the way that a rack travels, in the world's frame. Default (0, 1, 0).
    CaromVec3 axis_b;
    /// Of a gear, a rack or a pulley. Default 1.
    double ratio;
    /// The fixed point over which a pulley's rope runs to `a`, in the world's frame, in m.
    CaromVec3 sheave_a;
    /// Likewise to `b`.
    CaromVec3 sheave_b;
    /// With `own_frames`, the rotation of the joint's frame in that of `a`.
    CaromQuat rotation_a;
    /// Likewise in that of `b`.
    CaromQuat rotation_b;
    /// Whether the joint's two frames are given in the bodies' own, by `point` with `rotation_a` and `point_b` with
    /// `rotation_b`. The bodies may then stand in any pose, and `axis`, `across` and `axis_b` are ignored. Default no.
    CaromFlag own_frames;
    /// Zero.
    uint32_t padding_2;
} CaromJointDef;

/// A joint at the world's time.
typedef struct {
    /// What it allows.
    CaromJointKind kind;
    /// Zero.
    uint32_t padding;
    /// The first body, or `CAROM_NONE` for the world.
    CaromBodyId a;
    /// The second body, or `CAROM_NONE` for the world.
    CaromBodyId b;
    /// Its angle, in rad, or its travel or length, in m.
    double coordinate;
    /// The rate of the coordinate, in rad/s or m/s.
    double speed;
    /// What it exerted on `b` over the last tick, in N.
    CaromVec3 force;
    /// What it exerted on `b` over the last tick, about `point_b`, in N m.
    CaromVec3 torque;
    /// Its end on `a`, in the world's frame, in m.
    CaromVec3 point_a;
    /// Its end on `b`, in the world's frame, in m.
    CaromVec3 point_b;
    /// Along the x, y and z of its frame on `a`, in m. This and the next three are zero for a distance joint, gear,
    /// rack or pulley.
    CaromVec3 travel;
    /// Their rates, in m/s.
    CaromVec3 travel_speeds;
    /// The swings about that x and y, and the twist about z, in rad. A wheel's are its lean, steering and spin.
    CaromVec3 angles;
    /// Their rates, in rad/s.
    CaromVec3 angle_speeds;
    /// Of its frame on `b`, seen from its frame on `a`.
    CaromQuat rotation;
} CaromJointState;

/// What a bulk read gives of each joint: any of the bits `CAROM_GAUGE_*`. The numbers are those of `CaromJointState`,
/// in the order of the bits, lowest first.
typedef uint32_t CaromGauge;

/// What a bulk write changes in each joint's drive: any of the bits `CAROM_COMMAND_*`. The numbers are those of
/// `CaromDriveDef`, in the order of the bits, lowest first. The joint must have that part of a drive already, except
/// that a speed with a greatest force gives it a motor.
typedef uint32_t CaromCommand;

/// A vehicle's axes, engine, gearbox and differential. Start from `carom_vehicle_def()`, which suits any mass and size.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Whether only the caller changes gear. Default no.
    CaromFlag manual;
    /// In the chassis's frame. Default (1, 0, 0).
    CaromVec3 forward;
    /// In the chassis's frame, at right angles to forward. Default (0, 1, 0).
    CaromVec3 up;
    /// The wheels meet only bodies whose category shares a bit with this, and that the chassis would collide with.
    /// Default all.
    uint64_t mask;
    /// Whether each wheel is a ray, which has no width and jolts at edges, and not a ball. Default no.
    CaromFlag rays;
    /// Whether the brakes keep the wheels from locking. Default yes.
    CaromFlag anti_lock;
    /// Whether the engine keeps the wheels from spinning. Default yes.
    CaromFlag traction_control;
    /// Whether it runs wide at the limit instead of spinning, unless the handbrake is on. Default yes.
    CaromFlag stability_control;
    /// In N m. Default `CAROM_AUTO`: a pull of 0.7 of the weight in first gear.
    double engine_torque;
    /// Shares of that torque at even steps from no speed to the engine's greatest.
    double torque_curve[9];
    /// In rad/s. Default 90.
    double idle_speed;
    /// In rad/s. Default 680.
    double max_engine_speed;
    /// The share of its torque with which the engine drags at its greatest speed, off the throttle. Default 0.15.
    double engine_braking;
    /// Turns of the engine for one of the gearbox, falling from first gear, and then zeros. Default six, from 3.2 to
    /// 0.75.
    double gear_ratios[12];
    /// Likewise in reverse, and also positive. Default 3.2.
    double reverse_ratio;
    /// Turns of the gearbox for one of the wheels. Default `CAROM_AUTO`: 56 m/s in top gear for a wheelbase of 2.6 m.
    double final_drive;
    /// If above zero, it replaces the final drive with that at which top gear ends at this speed, in m/s. It reads
    /// back as zero.
    double top_speed;
    /// The share of the engine's greatest speed at which an automatic gearbox shifts up, to 0.95. Default 0.88.
    double shift_point;
    /// For which a shift cuts the drive, in s. Default `CAROM_AUTO`: 0.2 for a wheelbase of 2.6 m.
    double shift_time;
    /// The share of a wheel's drive that the differential can move to wheels that slip less. Zero is open. From 1 it
    /// also resists the difference of speed that a turn needs. Default 0.4.
    double differential_lock;
} CaromVehicleDef;

/// A wheel with its suspension, brakes and tyre. Start from `carom_wheel_def()`, and set the position.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// Of its centre, half way through its travel, in the chassis's frame, in m.
    CaromVec3 position;
    /// In m. Default `CAROM_AUTO`: 0.13 of the wheelbase, or more if the chassis needs it to clear the ground.
    double radius;
    /// From where it hangs, with a slack spring, to the bump stop, in m. Default `CAROM_AUTO`: 0.1 of the wheelbase.
    double travel;
    /// In N/m. Default `CAROM_AUTO`: the chassis sags by half of the travel.
    double stiffness;
    /// In N s/m. Default `CAROM_AUTO`: half of critical.
    double damping;
    /// Force for each metre by which it is more compressed than the wheel across from it, in N/m. The pair takes its
    /// mean. Default `CAROM_AUTO`: half of the stiffness if it steers, and 0.3 if not.
    double anti_roll;
    /// About its axle, in kg m^2. Default `CAROM_AUTO`: 2.5 % of the mass that it carries, at its rim.
    double inertia;
    /// In rad, up to 1.5. Default `CAROM_AUTO`: 0.6 for the front wheels, and zero for the others.
    double max_steer;
    /// Its weight in the sharing of the drive; zero if it is not driven. Default 1.
    double drive;
    /// In N m. Default `CAROM_AUTO`: enough to lock it.
    double brake_torque;
    /// In N m. Default `CAROM_AUTO`: enough to lock a back wheel, and zero for the others.
    double handbrake_torque;
    /// The tyre's coefficient, which mixes with the ground's as a material's does. Default 1.
    double friction;
    /// Force against rolling, over the load. It mixes likewise. Default 0.015.
    double rolling_resistance;
    /// The share of its grip that it keeps in a full skid. Default 1.
    double sliding_grip;
    /// The slip along the wheel, as a share of its speed, at which the tyre gives all its grip. Default 0.1.
    double peak_slip;
    /// Likewise across it. Default `CAROM_AUTO`: 0.12 if it steers and 0.07 if not, which keeps a vehicle stable.
    double peak_side_slip;
} CaromWheelDef;

/// Names a vehicle in one world and its copies.
typedef uint64_t CaromVehicleId;

/// A vehicle at the world's time.
typedef struct {
    /// The body that the wheels are under.
    CaromBodyId chassis;
    /// As it was last set.
    double throttle;
    /// As it was last set.
    double brake;
    /// As it was last set.
    double handbrake;
    /// As it was last set.
    double steering;
    /// Forward, over the ground that the wheels are on, or through the world if they are on none, in m/s.
    double speed;
    /// In rad/s.
    double engine_speed;
    /// -1 for reverse, 0 for neutral, or a forward gear counted from 1.
    int32_t gear;
    /// Whether a shift has cut the drive.
    CaromFlag shifting;
    /// How many wheels it has.
    uint32_t wheel_count;
    /// How many of them are on the ground.
    uint32_t wheels_on_ground;
} CaromVehicleState;

/// A wheel's pose at the world's time, and its contact at the last tick. In the air, all from `ground` on is zero.
typedef struct {
    /// Of its centre, in the world's frame, in m.
    CaromVec3 position;
    /// In the world's frame. It is the chassis's when the wheel is neither steered nor rolled.
    CaromQuat rotation;
    /// In a planar world, that rotation from x towards y, in rad. Otherwise zero.
    double planar_angle;
    /// By which it has rolled forward, in rad, from 0 to 2 pi.
    double angle;
    /// By which it is steered to the right, in rad.
    double steer;
    /// Forward, in rad/s.
    double spin;
    /// Of its spring, from zero to its travel, in m.
    double compression;
    /// What it stands on.
    CaromBodyId ground;
    /// Of the ground there.
    CaromMaterialId material;
    /// Where it touches, in m.
    CaromVec3 point;
    /// Out of the ground.
    CaromVec3 normal;
    /// Along the normal, in N.
    double load;
    /// Of the ground on the tyre, forward, in N.
    double forward_force;
    /// Likewise to the right.
    double side_force;
    /// The rim's speed less the hub's, over the hub's: -1 when locked going forward, and positive in wheelspin.
    double slip;
    /// Of the hub's course, to the right of the wheel's plane, in rad.
    double slip_angle;
    /// At which the tread slides over the ground, in m/s. It suits skid marks and sound.
    double slip_speed;
} CaromWheelState;

/// How a character gets about. Start from `carom_character_def()`, which suits a person.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Zero.
    uint32_t padding;
    /// Default (0, 1, 0).
    CaromVec3 up;
    /// The steepest ground that it stands on, in rad, up to 89 degrees. Default 45 degrees.
    double max_slope;
    /// The highest step that it walks up, in m. Default 0.3.
    double step_height;
    /// The deepest step that it walks down without leaving the ground, in m. Default 0.3.
    double snap_distance;
    /// The gap that it keeps from everything, in m. Default 0.01.
    double skin;
    /// The most that it pushes dynamic bodies with, or resists being knocked along the ground with, in N. Default 500.
    double push_force;
    /// In kg. With a mass it weighs on what it stands on, and heavy bodies knock it aside. Default 0, for none.
    double mass;
} CaromCharacterDef;

/// How a character will be at the end of its move.
typedef struct {
    /// Of its origin, in m.
    CaromVec3 position;
    /// The one asked for, less what walls, the ground and ceilings stopped, in m/s.
    CaromVec3 velocity;
    /// What it stands on. `CAROM_NONE` in the air, or on a slope that is too steep.
    CaromBodyId ground;
    /// Out of that ground.
    CaromVec3 ground_normal;
    /// At which the ground that it started on carried it, in m/s.
    CaromVec3 ground_velocity;
    /// By which that ground turned it about `up`, in rad.
    double turn;
    /// The last body that stopped or deflected its level motion, or `CAROM_NONE`.
    CaromBodyId wall;
    /// Out of that body.
    CaromVec3 wall_normal;
    /// The body that stopped its rise, or `CAROM_NONE`.
    CaromBodyId ceiling;
    /// The body that presses into it where it has no room to give way, or `CAROM_NONE`.
    CaromBodyId crushed_by;
    /// The last body that knocked it in this move, or `CAROM_NONE`.
    CaromBodyId struck_by;
    /// The level velocity that blows have left it with, beyond the one asked for, in m/s. The library keeps it.
    CaromVec3 knock;
} CaromCharacterMove;

/// Where a ball lies against a plane: one of `CAROM_SIDE_*`.
typedef uint32_t CaromSide;

/// How two polygons lie: one of `CAROM_OVERLAP_*`.
typedef uint32_t CaromOverlap;

/// What `carom_world_get_lines` draws. Start from `carom_lines_def()`, which draws everything.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// The `CAROM_LINE_*` to draw, joined.
    uint32_t kinds;
    /// Lines in a full circle, from 4 to 1,024, rounded up to a multiple of four. Default 24.
    uint32_t segments;
    /// Zero.
    uint32_t padding;
    /// If not `CAROM_NONE`, only this body's lines are drawn.
    CaromBodyId body;
    /// Half the side of the square that stands for a plane, in m. Default 10.
    double plane_size;
    /// Of a contact's line, in m. Default 0.1.
    double normal_length;
} CaromLinesDef;

/// What a line belongs to: one of `CAROM_LINE_*`. Each is a bit, so that they can be joined to choose what is drawn.
typedef uint32_t CaromLineKind;

/// A segment to draw.
typedef struct {
    /// In the world's frame, in m.
    CaromVec3 start;
    /// In the world's frame, in m. For a point it is the same as `start`.
    CaromVec3 end;
    /// Whose line it is.
    CaromBodyId body;
    /// What it shows.
    CaromLineKind kind;
    /// Zero.
    uint32_t padding;
} CaromLine;

/// The nearest points of two shapes, or the deepest of their overlap.
typedef struct {
    /// In m. For an overlap it is negative, and its size is the shortest move that parts two convex pieces.
    double distance;
    /// Of unit length, from `a` to `b`.
    CaromVec3 normal;
    /// In m.
    CaromVec3 point_a;
    /// In m.
    CaromVec3 point_b;
} CaromSeparation;

/// When and where two moving shapes meet. If they do not, all is zero.
typedef struct {
    /// Whether they meet.
    CaromFlag found;
    /// Zero.
    uint32_t padding;
    /// In s.
    double time;
    /// In m.
    CaromVec3 point;
    /// Of unit length, from `a` to `b`.
    CaromVec3 normal;
} CaromMeeting;

/// What one impact does.
typedef struct {
    /// Afterwards, in m/s.
    CaromVec3 velocity_a;
    /// Afterwards, in m/s.
    CaromVec3 velocity_b;
    /// Exchanged along the normal, in N s.
    double impulse;
    /// Kinetic energy lost, in J.
    double energy_lost;
} CaromRebound;

/// What a query holds up to the world, and which bodies it sees. Start from `carom_query_def()`: a point at the origin,
/// whose cast is a ray, that sees every enabled body but sensors.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// Whether it sees sensors. Default no.
    CaromFlag sensors;
    /// It sees a body whose category shares a bit with these. Default all.
    uint64_t categories;
    /// A body that it does not see, such as the one that asks. Default `CAROM_NONE`.
    CaromBodyId ignore;
    /// A solid shape, or by default `CAROM_NONE` for a ball, capsule or box with the measures here.
    CaromShapeId shape;
    /// In m. Default 0, which makes a point. It must be 0 if there is a `shape`.
    double radius;
    /// In m.
    CaromVec3 position;
    /// Of `shape`, or of the capsule or box.
    CaromQuat rotation;
    /// With a `radius`, it makes a capsule along y. It leaves out the caps, in m. Default 0.
    double half_height;
    /// Unless they are zero, the default, they make a box, in m. There must then be no `shape` or `radius`.
    CaromVec3 half_extents;
} CaromQueryDef;

/// The place on a body that a query found. If it found none, all is zero.
typedef struct {
    /// `CAROM_NONE` for a miss.
    CaromBodyId body;
    /// In m. For a cast, how far it went. Otherwise the gap, which is negative for an overlap.
    double distance;
    /// On the body, in the world's frame, in m.
    CaromVec3 point;
    /// Of unit length, out of the body.
    CaromVec3 normal;
    /// The material at that place.
    CaromMaterialId material;
    /// The index of a mesh's triangle, a chain's segment or a compound's convex piece; otherwise zero.
    uint32_t piece;
    /// Zero.
    uint32_t padding;
    /// The index of a compound's part as it was given, of a mesh's triangle or of a chain's segment. Otherwise zero.
    uint32_t part;
    /// Zero.
    uint32_t end_padding;
} CaromHit;

/// One place where a body touches another: a point, an edge or a face.
typedef struct {
    /// The body that it touches.
    CaromBodyId other;
    /// The middle of the place, in the world's frame, in m.
    CaromVec3 point;
    /// Of unit length, out of `other`.
    CaromVec3 normal;
    /// In m; negative for an overlap.
    double gap;
    /// Along the normal, in N. Two bodies that touch in several places share their force evenly among them.
    double force;
    /// The body's own part, numbered as in `CaromHit`.
    uint32_t part;
    /// That of `other`.
    uint32_t other_part;
} CaromContact;

/// How to play the shots of a search, and how much to keep of each. Start from `carom_search_def()`.
typedef struct {
    /// Of this struct, in bytes.
    uint32_t size;
    /// How many threads play shots, the caller's included. Results do not depend on it. Default 0: the world's own.
    uint32_t threads;
    /// A shot that has not come to rest after this many seconds ends there. Default 60.
    double max_duration;
    /// How many of each shot's first impacts to keep. Default 0.
    uint32_t first_impacts;
    /// How many of each shot's first events to keep. Default 0.
    uint32_t first_events;
    /// The kinds of event that are kept and counted: `1u << kind` for each. Default 0, which is every kind.
    uint32_t events;
    /// Zero.
    uint32_t padding;
} CaromSearchDef;

/// How one shot of a search ended.
typedef struct {
    /// From the shot to its end, in s.
    double duration;
    /// `CAROM_STOP_ALL_RESTING`, `CAROM_STOP_TIME` if it ran out of time, or what else stopped it.
    CaromStopReason reason;
    /// How many impacts it had, kept or not.
    uint32_t impact_count;
    /// How many events of the chosen kinds it had, kept or not.
    uint32_t event_count;
    /// Zero.
    uint32_t padding;
} CaromShotOutcome;

/// The call did what was asked.
#define CAROM_OK 0

/// A pointer is null or misaligned, a value is malformed or out of range, or the call does not apply to the object.
#define CAROM_ERROR_INVALID_ARGUMENT 1

/// An id is zero, stale, of another type or unknown to this world.
#define CAROM_ERROR_INVALID_ID 2

/// A count or magnitude is past one of the library's limits, or there is too little memory for the call.
#define CAROM_ERROR_LIMIT 3

/// The bytes of a snapshot or an asset are truncated, corrupt or from a newer release.
#define CAROM_ERROR_BAD_SNAPSHOT 4

/// An array has too little room. Only the count was written, and it is the capacity needed.
#define CAROM_ERROR_BUFFER_TOO_SMALL 5

/// Another call is changing the world, or is reading the world that this call would change.
#define CAROM_ERROR_BUSY 6

/// A fault in the library stopped this call or an earlier one. The world can now only be destroyed.
#define CAROM_ERROR_BROKEN 7

/// (a + b) / 2.
#define CAROM_MIX_MEAN 0

/// The smaller.
#define CAROM_MIX_MIN 1

/// The larger.
#define CAROM_MIX_MAX 2

/// a * b.
#define CAROM_MIX_PRODUCT 3

/// sqrt(a * b).
#define CAROM_MIX_GEOMETRIC_MEAN 4

/// The widest that the processor has.
#define CAROM_SIMD_BEST 0

/// SSE2, on x86.
#define CAROM_SIMD_SSE2 1

/// AVX2, on x86.
#define CAROM_SIMD_AVX2 2

/// AVX-512, on x86.
#define CAROM_SIMD_AVX512 3

/// NEON, on 64-bit Arm.
#define CAROM_SIMD_NEON 4

/// `lower` and `upper`.
#define CAROM_DRIVE_LIMIT 1

/// `cone`.
#define CAROM_DRIVE_CONE 2

/// `motor_speed` and `motor_max_force`.
#define CAROM_DRIVE_MOTOR 4

/// `spring_stiffness`, `spring_damping` and `spring_rest`.
#define CAROM_DRIVE_SPRING 8

/// `break_force`.
#define CAROM_DRIVE_BREAK_FORCE 16

/// `break_torque`.
#define CAROM_DRIVE_BREAK_TORQUE 32

/// `cone_y`.
#define CAROM_DRIVE_CONE_Y 64

/// `friction`.
#define CAROM_DRIVE_FRICTION 128

/// The five `target_*`.
#define CAROM_DRIVE_TARGET 256

/// The three `hold_*`.
#define CAROM_DRIVE_HOLD 512

/// `steering_angle` and `steering_max_torque`.
#define CAROM_DRIVE_STEERING 1024

/// Travel along x, in m.
#define CAROM_AXIS_X 0

/// Travel along y, in m.
#define CAROM_AXIS_Y 1

/// Travel along z, in m.
#define CAROM_AXIS_Z 2

/// The swing of the z axis about x, in rad.
#define CAROM_AXIS_SWING_X 3

/// Its swing about y, in rad.
#define CAROM_AXIS_SWING_Y 4

/// The turn about z, in rad.
#define CAROM_AXIS_TWIST 5

/// `a` and `b` began to press on each other. `a` has the lower id. If they met in a hit that the solver stopped,
/// which is also reported as an impact, `value` is its speed, in m/s.
#define CAROM_EVENT_CONTACT_BEGAN 0

/// `a` and `b` ceased to press on each other. `a` has the lower id.
#define CAROM_EVENT_CONTACT_ENDED 1

/// `a` came to rest.
#define CAROM_EVENT_RESTED 2

/// `a` began to move.
#define CAROM_EVENT_WOKE 3

/// `b` entered the sensor `a`, or a part of `a` that is one.
#define CAROM_EVENT_SENSOR_ENTERED 4

/// `b` left the sensor `a`, or a part of `a` that is one.
#define CAROM_EVENT_SENSOR_LEFT 5

/// `b` entered `field`, which `a` carries.
#define CAROM_EVENT_FIELD_ENTERED 6

/// `b` left `field`, which `a` carries. `value` is the energy that the field's damping absorbed, in J.
#define CAROM_EVENT_FIELD_LEFT 7

/// `joint`, between `a` and `b`, broke and was removed. `value` is the force that broke it, in N.
#define CAROM_EVENT_JOINT_BROKE 8

/// `a` was removed by its impact with `b`. `carom_body_get_user_data` still reads it.
#define CAROM_EVENT_VANISHED 9

/// It reached the time asked for.
#define CAROM_STOP_TIME 0

/// An impact matched.
#define CAROM_STOP_IMPACT 1

/// An event matched.
#define CAROM_STOP_EVENT 2

/// No dynamic body moves.
#define CAROM_STOP_ALL_RESTING 3

/// From `carom_shape_add_sphere`.
#define CAROM_SHAPE_SPHERE 0

/// From `carom_shape_add_point`.
#define CAROM_SHAPE_POINT 1

/// From `carom_shape_add_plane`.
#define CAROM_SHAPE_PLANE 2

/// From `carom_shape_add_box`.
#define CAROM_SHAPE_BOX 3

/// From `carom_shape_add_capsule`.
#define CAROM_SHAPE_CAPSULE 4

/// From `carom_shape_add_cylinder`.
#define CAROM_SHAPE_CYLINDER 5

/// From `carom_shape_add_ellipsoid`.
#define CAROM_SHAPE_ELLIPSOID 6

/// From `carom_shape_add_hull`.
#define CAROM_SHAPE_HULL 7

/// From `carom_shape_add_mesh`.
#define CAROM_SHAPE_MESH 8

/// From `carom_shape_add_height_field`.
#define CAROM_SHAPE_HEIGHT_FIELD 9

/// From `carom_shape_add_compound` or `carom_shape_add_compound2d`.
#define CAROM_SHAPE_COMPOUND 10

/// From `carom_shape_add_polygon`.
#define CAROM_SHAPE_POLYGON 11

/// From `carom_shape_add_chain`.
#define CAROM_SHAPE_CHAIN 12

/// Moved by forces and impacts.
#define CAROM_BODY_DYNAMIC 0

/// Never moves by itself.
#define CAROM_BODY_STATIC 1

/// Moves as told, whatever it meets.
#define CAROM_BODY_KINEMATIC 2

/// The impact is answered as the materials say.
#define CAROM_ON_IMPACT_BOUNCE 0

/// The impact is answered and reported, and then the body is removed.
#define CAROM_ON_IMPACT_VANISH 1

/// The impact is reported with no impulse, and the bodies go on through each other.
#define CAROM_ON_IMPACT_PASS_THROUGH 2

/// No moving along x.
#define CAROM_LOCK_MOVE_X 1

/// No moving along y.
#define CAROM_LOCK_MOVE_Y 2

/// No moving along z.
#define CAROM_LOCK_MOVE_Z 4

/// No turning about x.
#define CAROM_LOCK_TURN_X 8

/// No turning about y.
#define CAROM_LOCK_TURN_Y 16

/// No turning about z, which in a planar world is no turning at all.
#define CAROM_LOCK_TURN_Z 32

/// Its impacts.
#define CAROM_REPORT_IMPACTS 1

/// Lasting contacts begun and ended.
#define CAROM_REPORT_CONTACTS 2

/// Coming to rest and waking.
#define CAROM_REPORT_REST 4

/// As their categories and masks say.
#define CAROM_PAIR_FILTERED 0

/// Whatever their categories and masks.
#define CAROM_PAIR_ALWAYS 1

/// They pass through each other.
#define CAROM_PAIR_NEVER 2

/// Three numbers: the origin's x, y, z, in m.
#define CAROM_READ_POSITION 1

/// Four numbers: the quaternion's x, y, z, w.
#define CAROM_READ_ROTATION 2

/// Three numbers: the velocity of the centre of mass, in m/s.
#define CAROM_READ_VELOCITY 4

/// Three numbers: the spin about the world's axes, in rad/s.
#define CAROM_READ_ANGULAR_VELOCITY 8

/// Two numbers, in a planar world: the origin's x, y, in m.
#define CAROM_READ_POSITION_2D 16

/// One number, in a planar world: the angle, in rad, from -pi to pi.
#define CAROM_READ_ANGLE 32

/// Two numbers, in a planar world: the velocity of the centre of mass, in m/s.
#define CAROM_READ_VELOCITY_2D 64

/// One number, in a planar world: the spin, in rad/s.
#define CAROM_READ_SPIN 128

/// Three numbers: the origin's x, y, z, in m.
#define CAROM_WRITE_POSITION 1

/// Four numbers: the quaternion's x, y, z, w.
#define CAROM_WRITE_ROTATION 2

/// Three numbers: the velocity of the centre of mass, in m/s.
#define CAROM_WRITE_VELOCITY 4

/// Three numbers: the spin about the world's axes, in rad/s.
#define CAROM_WRITE_ANGULAR_VELOCITY 8

/// Two numbers, in a planar world: the origin's x, y, in m.
#define CAROM_WRITE_POSITION_2D 16

/// One number, in a planar world: the angle, in rad.
#define CAROM_WRITE_ANGLE 32

/// Two numbers, in a planar world: the velocity of the centre of mass, in m/s.
#define CAROM_WRITE_VELOCITY_2D 64

/// One number, in a planar world: the spin, in rad/s.
#define CAROM_WRITE_SPIN 128

/// Three numbers: the force that acts until it is set again, in N.
#define CAROM_WRITE_FORCE 256

/// Three numbers: the torque that acts until it is set again, in N m.
#define CAROM_WRITE_TORQUE 512

/// Three numbers: an impulse through the centre of mass, in N s. Any kind of body takes one of zero.
#define CAROM_WRITE_IMPULSE 1024

/// Three numbers: an angular impulse, in N m s.
#define CAROM_WRITE_ANGULAR_IMPULSE 2048

/// Two numbers, in a planar world: the force, in N.
#define CAROM_WRITE_FORCE_2D 4096

/// One number, in a planar world: the torque, in N m.
#define CAROM_WRITE_TORQUE_2D 8192

/// Two numbers, in a planar world: an impulse, in N s.
#define CAROM_WRITE_IMPULSE_2D 16384

/// One number, in a planar world: an angular impulse, in N m s.
#define CAROM_WRITE_ANGULAR_IMPULSE_2D 32768

/// The bodies share a point, and turn freely. The coordinate is the twist about the axis, in rad, 0 at creation.
#define CAROM_JOINT_PIVOT 0

/// They turn only about the axis. The coordinate is the angle of `b` relative to `a`, in rad, 0 at creation.
#define CAROM_JOINT_HINGE 1

/// They move only along the axis. The coordinate is the travel of `b` relative to `a`, in m, 0 at creation.
#define CAROM_JOINT_SLIDER 2

/// The coordinate is the length between two points, in m. With no limit, motor or spring it is a rod of its first
/// length; with limits of 0 and a length it is a rope.
#define CAROM_JOINT_DISTANCE 3

/// They move as one.
#define CAROM_JOINT_WELD 4

/// Each of its six axes is free, locked, limited, sprung or driven. See `carom_joint_add_six_axis`.
#define CAROM_JOINT_SIX_AXIS 5

/// `b` spins about the axis, and travels and steers along and about `across`, its strut. The coordinate is that travel,
/// in m, on which the limit and spring act. The motor and friction act about the axis.
#define CAROM_JOINT_WHEEL 6

/// `b` turns back about `axis_b` by `ratio` for each turn of `a` about `axis`. The coordinate is the slip, in rad, of
/// which there is none without a limit, motor or spring.
#define CAROM_JOINT_GEAR 7

/// `b` travels along `axis_b` by `ratio` metres for each radian that `a` turns about `axis`. The coordinate is the
/// slip, in m.
#define CAROM_JOINT_RACK 8

/// The coordinate is the length from `point` to `sheave_a`, plus `ratio` times that from `point_b` to `sheave_b`, in m.
/// With no limit, motor or spring it is a rope of its first length.
#define CAROM_JOINT_PULLEY 9

/// One number: its angle, travel or length, in rad or m.
#define CAROM_GAUGE_COORDINATE 1

/// One number: the rate of that.
#define CAROM_GAUGE_SPEED 2

/// Three numbers: along its frame's x, y and z, in m.
#define CAROM_GAUGE_TRAVEL 4

/// Three numbers: the rates of those.
#define CAROM_GAUGE_TRAVEL_SPEEDS 8

/// Three numbers: its two swings and its twist, in rad.
#define CAROM_GAUGE_ANGLES 16

/// Three numbers: the rates of those.
#define CAROM_GAUGE_ANGLE_SPEEDS 32

/// Four numbers: the quaternion of its frame on `b`, as that on `a` sees it.
#define CAROM_GAUGE_ROTATION 64

/// Three numbers: what it put on `b`, in N.
#define CAROM_GAUGE_FORCE 128

/// Three numbers: likewise, in N m.
#define CAROM_GAUGE_TORQUE 256

/// Two numbers, in a planar world: the force, in N.
#define CAROM_GAUGE_FORCE_2D 512

/// One number, in a planar world: the torque, in N m.
#define CAROM_GAUGE_TORQUE_2D 1024

/// One number, in m/s or rad/s.
#define CAROM_COMMAND_MOTOR_SPEED 1

/// One number, in N or N m.
#define CAROM_COMMAND_MOTOR_MAX_FORCE 2

/// One number, in m or rad. It makes a spring a servo.
#define CAROM_COMMAND_SPRING_REST 4

/// One number, in rad.
#define CAROM_COMMAND_STEERING_ANGLE 8

/// Four numbers: the quaternion's x, y, z, w.
#define CAROM_COMMAND_TARGET_ROTATION 16

/// Three numbers, in rad/s.
#define CAROM_COMMAND_TARGET_SPIN 32

/// One number, in a planar world: the target's rotation, in rad.
#define CAROM_COMMAND_TARGET_ANGLE 64

/// One number, in a planar world: the target's spin, in rad/s.
#define CAROM_COMMAND_TARGET_SPIN_2D 128

/// It crosses or touches the plane.
#define CAROM_SIDE_TOUCHING 0

/// It is wholly on the side that the normal points to.
#define CAROM_SIDE_IN_FRONT 1

/// It is wholly on the other side.
#define CAROM_SIDE_BEHIND 2

/// They share no point.
#define CAROM_OVERLAP_APART 0

/// Their outlines cross or touch.
#define CAROM_OVERLAP_CROSSING 1

/// `a` lies within `b`, clear of its outline.
#define CAROM_OVERLAP_A_INSIDE 2

/// `b` lies within `a`, clear of its outline.
#define CAROM_OVERLAP_B_INSIDE 3

/// The shape that a body collides as.
#define CAROM_LINE_SHAPE 1

/// The shape of a sensor.
#define CAROM_LINE_SENSOR 2

/// From a place of contact along its normal.
#define CAROM_LINE_CONTACT 4

/// From a body's centre of mass to a joint's anchor, or between the two anchors.
#define CAROM_LINE_JOINT 8

/// The sphere of a soft field.
#define CAROM_LINE_FIELD 16

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// Why the last failed call on this thread failed, in UTF-8; empty if none has. Never null. The text belongs to the
/// library, and lasts until another call fails on this thread or the thread ends.
const char *carom_error_get_message(void);

/// The library's `CAROM_ABI_VERSION`. It serves a program whose own `CAROM_ABI_VERSION` is no greater.
uint32_t carom_library_get_abi_version(void);

/// The library's release, such as "1.2.3". The text belongs to the library.
const char *carom_library_get_version(void);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_world_def_init(CaromWorldDef *def, uint32_t size);

/// Makes an empty world at time zero. `def` may be null, for the defaults. End it with `carom_world_destroy`.
CaromStatus carom_world_create(const CaromWorldDef *def, CaromWorld **world);

/// Frees a world, broken or not, with all that is in it, and ends its threads. Does nothing if `world` is null.
CaromStatus carom_world_destroy(CaromWorld *world);

/// Gives the world's present settings. `size` is `sizeof *def`.
CaromStatus carom_world_get_def(const CaromWorld *world, CaromWorldDef *def, uint32_t size);

/// Changes gravity from now on, in m/s^2.
CaromStatus carom_world_set_gravity(CaromWorld *world, CaromVec3 gravity);

/// Changes how many threads work on a step, the caller's included. Results do not depend on it.
CaromStatus carom_world_set_threads(CaromWorld *world, uint32_t threads);

/// Gives the world's time, in s.
CaromStatus carom_world_get_time(const CaromWorld *world, double *time);

/// Advances the world by `dt` seconds, answering each impact at its own time. The length of a step does not change
/// the motion.
CaromStatus carom_world_step(CaromWorld *world, double dt);

/// Advances the world to `time`, in s, which must not be in its past.
CaromStatus carom_world_advance_to(CaromWorld *world, double time);

/// Gives the world's counts and totals, which takes a pass over every body. `size` is `sizeof *statistics`.
CaromStatus carom_world_get_statistics(const CaromWorld *world, CaromStatistics *statistics, uint32_t size);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_drive_def_init(CaromDriveDef *def, uint32_t size);

/// Replaces a joint's limits, motor, spring and strength.
CaromStatus carom_joint_set_drive(CaromWorld *world, CaromJointId joint, const CaromDriveDef *drive);

/// Gives a joint's limits, motor, spring and strength. `size` is `sizeof *drive`.
CaromStatus carom_joint_get_drive(const CaromWorld *world, CaromJointId joint, CaromDriveDef *drive, uint32_t size);

/// Replaces what acts on one axis of a six-axis joint: a limit, a motor, a spring and friction. With none of those the
/// axis is free, and with equal limits it is locked.
CaromStatus carom_joint_set_axis(CaromWorld *world, CaromJointId joint, CaromAxis axis, const CaromDriveDef *drive);

/// Gives what acts on one axis of a six-axis joint. `size` is `sizeof *drive`.
CaromStatus carom_joint_get_axis(const CaromWorld *world,
                                 CaromJointId joint,
                                 CaromAxis axis,
                                 CaromDriveDef *drive,
                                 uint32_t size);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_stop_def_init(CaromStopDef *def, uint32_t size);

/// Advances the world to `time`, in s, or only to the instant of the first thing that `def` matches, so that the game
/// can react there and go on. `size` is `sizeof *stop`.
CaromStatus carom_world_advance_until(CaromWorld *world,
                                      double time,
                                      const CaromStopDef *def,
                                      CaromStop *stop,
                                      uint32_t size);

/// Gives the impacts of the last call that advanced the world, in time order, and their `count`. `size` is
/// `sizeof *impacts`. With `impacts` null and `capacity` zero it only counts.
CaromStatus carom_world_get_impacts(const CaromWorld *world,
                                    CaromImpact *impacts,
                                    uint32_t size,
                                    uint64_t capacity,
                                    uint64_t *count);

/// Gives the other events of the last call that advanced the world, in time order, and their `count`. An event that an
/// edit raises comes with the next such call. `size` is `sizeof *events`. With `events` null and `capacity` zero it
/// only counts.
CaromStatus carom_world_get_events(const CaromWorld *world,
                                   CaromEvent *events,
                                   uint32_t size,
                                   uint64_t capacity,
                                   uint64_t *count);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_material_def_init(CaromMaterialDef *def, uint32_t size);

/// Registers a material, for any number of bodies to share, and gives its id. It lasts as long as the world.
CaromStatus carom_material_add(CaromWorld *world, const CaromMaterialDef *def, CaromMaterialId *material);

/// Gives a material's definition, with its weights scaled to sum to one, and with each curve's first value in place of
/// what it replaces. `size` is `sizeof *def`.
CaromStatus carom_material_get_def(const CaromWorld *world,
                                   CaromMaterialId material,
                                   CaromMaterialDef *def,
                                   uint32_t size);

/// Makes the pair `a` and `b` behave as `material`, unmixed. With `CAROM_NONE` they mix by the world's rules again.
CaromStatus carom_material_set_pair(CaromWorld *world, CaromMaterialId a, CaromMaterialId b, CaromMaterialId material);

/// Registers a ball of `radius` metres, which in a planar world is a disc, and gives its id. Any number of bodies can
/// share a shape.
CaromStatus carom_shape_add_sphere(CaromWorld *world, double radius, CaromShapeId *shape);

/// Registers a point. A dynamic body of this shape must be given a mass.
CaromStatus carom_shape_add_point(CaromWorld *world, CaromShapeId *shape);

/// Registers an endless plane that is solid where dot(`normal`, x) < `offset`, in m. It cannot be dynamic.
CaromStatus carom_shape_add_plane(CaromWorld *world, CaromVec3 normal, double offset, CaromShapeId *shape);

/// Registers a box that reaches `half_extents` metres from its centre. In a planar world it is a rectangle, and z is
/// ignored.
CaromStatus carom_shape_add_box(CaromWorld *world, CaromVec3 half_extents, CaromShapeId *shape);

/// Registers a capsule along y, in m. `half_height` leaves out the caps.
CaromStatus carom_shape_add_capsule(CaromWorld *world, double radius, double half_height, CaromShapeId *shape);

/// Registers a true cylinder along y, in m. Not for a planar world.
CaromStatus carom_shape_add_cylinder(CaromWorld *world, double radius, double half_height, CaromShapeId *shape);

/// Registers an ellipsoid with `radii` along its axes, in m. In a planar world it is an ellipse, and z is ignored.
CaromStatus carom_shape_add_ellipsoid(CaromWorld *world, CaromVec3 radii, CaromShapeId *shape);

/// Registers the convex hull of `count` points, in m. Not for a planar world.
CaromStatus carom_shape_add_hull(CaromWorld *world, const CaromVec3 *points, uint64_t count, CaromShapeId *shape);

/// Registers a mesh of two-sided triangles, with `vertices` in m. `triangles` holds three vertex indices for each.
/// `materials` holds one id for each triangle, `CAROM_NONE` meaning the body's own, or may be null. A dynamic body has
/// the solid that the mesh looks like, closed or not. Not for a planar world.
CaromStatus carom_shape_add_mesh(CaromWorld *world,
                                 const CaromVec3 *vertices,
                                 uint64_t vertex_count,
                                 const uint32_t *triangles,
                                 uint64_t triangle_count,
                                 const CaromMaterialId *materials,
                                 CaromShapeId *shape);

/// Registers terrain of `columns` samples along x by `rows` along z, the first at the origin. `spacing` is the distance
/// between them along x and along z, and `heights[row * columns + column]` their y, in m. `materials` holds one id for
/// each of the (columns - 1) * (rows - 1) cells, or may be null. It cannot be dynamic. Not for a planar world.
CaromStatus carom_shape_add_height_field(CaromWorld *world,
                                         const double *heights,
                                         uint32_t columns,
                                         uint32_t rows,
                                         CaromVec2 spacing,
                                         const CaromMaterialId *materials,
                                         CaromShapeId *shape);

/// Registers a solid polygon of `count` corners, in m, in a planar world. It may be concave and wound either way, but
/// must not cross itself.
CaromStatus carom_shape_add_polygon(CaromWorld *world, const CaromVec2 *points, uint64_t count, CaromShapeId *shape);

/// Registers two-sided segments through `count` points, in m, in a planar world. If `closed`, the last point joins the
/// first. It cannot be dynamic.
CaromStatus carom_shape_add_chain(CaromWorld *world,
                                  const CaromVec2 *points,
                                  uint64_t count,
                                  CaromFlag closed,
                                  CaromShapeId *shape);

/// Makes a mesh, a height field or a chain stand for a smooth surface. Its creases of up to `angle` radians then turn a
/// ball without loss or a reported impact. The angle is from 0, where all are sharp, to a right angle. It is an error
/// while a body has the shape.
CaromStatus carom_shape_set_smooth_angle(CaromWorld *world, CaromShapeId shape, double angle);

/// Makes a mesh, a height field or a chain stop only what is in front of it, or with `one_sided` zero everything. From
/// the front a triangle's corners run anticlockwise, a height field faces up, and a chain faces to its right as it
/// runs. It is an error while a body has the shape.
CaromStatus carom_shape_set_one_sided(CaromWorld *world, CaromShapeId shape, CaromFlag one_sided);

/// Removes a shape. It is an error while a body has it.
CaromStatus carom_shape_remove(CaromWorld *world, CaromShapeId shape);

/// Gives a shape's kind and measures. `size` is `sizeof *info`.
CaromStatus carom_shape_get_info(const CaromWorld *world, CaromShapeId shape, CaromShapeInfo *info, uint32_t size);

/// Registers one rigid shape made of `count` others.
CaromStatus carom_shape_add_compound(CaromWorld *world, const CaromPartDef *parts, uint64_t count, CaromShapeId *shape);

/// Registers one rigid shape made of `count` others, in a planar world.
CaromStatus carom_shape_add_compound2d(CaromWorld *world,
                                       const CaromPart2dDef *parts,
                                       uint64_t count,
                                       CaromShapeId *shape);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_part_def_init(CaromPartDef *def, uint32_t size);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_part2d_def_init(CaromPart2dDef *def, uint32_t size);

/// Gives the part of a compound with this `index`, as it was given, but with no `shape`. In a planar world z is zero
/// and the rotation is about z. `size` is `sizeof *def`.
CaromStatus carom_shape_get_part(const CaromWorld *world,
                                 CaromShapeId shape,
                                 uint32_t index,
                                 CaromPartDef *def,
                                 uint32_t size);

/// Replaces a block of `columns` by `rows` of a height field's samples, from `column` and `row` on, with `heights`, row
/// by row, in m. Every body with the shape changes. What lies on the block wakes, and is lifted if the ground has
/// risen. Copies of the world, and an asset that the shape came from, keep their heights.
CaromStatus carom_shape_set_heights(CaromWorld *world,
                                    CaromShapeId shape,
                                    uint32_t column,
                                    uint32_t row,
                                    uint32_t columns,
                                    uint32_t rows,
                                    const double *heights);

/// Gives such a block of `columns` * `rows` heights, in m.
CaromStatus carom_shape_get_heights(const CaromWorld *world,
                                    CaromShapeId shape,
                                    uint32_t column,
                                    uint32_t row,
                                    uint32_t columns,
                                    uint32_t rows,
                                    double *heights);

/// As `carom_shape_set_heights`, for a block of cells. Each one whose byte in `holes` is not zero becomes a hole, and
/// the others are closed.
CaromStatus carom_shape_set_holes(CaromWorld *world,
                                  CaromShapeId shape,
                                  uint32_t column,
                                  uint32_t row,
                                  uint32_t columns,
                                  uint32_t rows,
                                  const uint8_t *holes);

/// Gives 1 for each hole in such a block of `columns` * `rows` cells, and 0 for the others.
CaromStatus carom_shape_get_holes(const CaromWorld *world,
                                  CaromShapeId shape,
                                  uint32_t column,
                                  uint32_t row,
                                  uint32_t columns,
                                  uint32_t rows,
                                  uint8_t *holes);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_surface_def_init(CaromSurfaceDef *def, uint32_t size);

/// Builds a sphere, point, plane, box, capsule, cylinder or ellipsoid. Only the `kind` of `def`, its measures and
/// `planar` are used.
CaromStatus carom_asset_build_primitive(const CaromFigureDef *def, CaromAsset **asset);

/// Builds what `carom_shape_add_hull` would register.
CaromStatus carom_asset_build_hull(const CaromVec3 *points, uint64_t count, CaromAsset **asset);

/// Builds what `carom_shape_add_mesh` would register. `def` may be null.
CaromStatus carom_asset_build_mesh(const CaromVec3 *vertices,
                                   uint64_t vertex_count,
                                   const uint32_t *triangles,
                                   uint64_t triangle_count,
                                   const CaromMaterialId *materials,
                                   const CaromSurfaceDef *def,
                                   CaromAsset **asset);

/// Builds what `carom_shape_add_height_field` would register. `holes` has a byte for each cell, which is not zero for a
/// hole. It may be null, as may `def`.
CaromStatus carom_asset_build_height_field(const double *heights,
                                           uint32_t columns,
                                           uint32_t rows,
                                           CaromVec2 spacing,
                                           const CaromMaterialId *materials,
                                           const uint8_t *holes,
                                           const CaromSurfaceDef *def,
                                           CaromAsset **asset);

/// Builds what `carom_shape_add_polygon` would register.
CaromStatus carom_asset_build_polygon(const CaromVec2 *points, uint64_t count, CaromAsset **asset);

/// Builds what `carom_shape_add_chain` would register. `def` may be null.
CaromStatus carom_asset_build_chain(const CaromVec2 *points,
                                    uint64_t count,
                                    CaromFlag closed,
                                    const CaromSurfaceDef *def,
                                    CaromAsset **asset);

/// Builds one rigid shape made of `count` others. `shapes` has an asset for each of the `parts`, in place of its
/// `shape`.
CaromStatus carom_asset_build_compound(const CaromPartDef *parts,
                                       const CaromAsset *const *shapes,
                                       uint64_t count,
                                       CaromAsset **asset);

/// Likewise for a planar world.
CaromStatus carom_asset_build_compound2d(const CaromPart2dDef *parts,
                                         const CaromAsset *const *shapes,
                                         uint64_t count,
                                         CaromAsset **asset);

/// Finds a mesh's mass and hulls now, which its first dynamic body would otherwise wait for. They are then saved with
/// it. It is an error if the shape cannot be dynamic.
CaromStatus carom_asset_prepare_solid(const CaromAsset *asset);

/// Gives an asset's kind and measures. `size` is `sizeof *info`.
CaromStatus carom_asset_get_info(const CaromAsset *asset, CaromShapeInfo *info, uint32_t size);

/// Writes an asset as bytes, which are the same on every platform, and gives their `count`. With `data` null and
/// `capacity` zero it only counts, which takes as long.
CaromStatus carom_asset_save(const CaromAsset *asset, uint8_t *data, uint64_t capacity, uint64_t *count);

/// Makes the asset that `carom_asset_save` wrote. Data that is truncated, corrupt, oversized or from a newer release
/// gives `CAROM_ERROR_BAD_SNAPSHOT`.
CaromStatus carom_asset_load(const uint8_t *data, uint64_t count, CaromAsset **asset);

/// Lets an asset go, once no other call is using it. Worlds and compounds that have it keep their share. Does nothing
/// if
/// `asset` is null.
CaromStatus carom_asset_destroy(CaromAsset *asset);

/// Registers an asset as a shape, and gives its id. Nothing is copied, so the time does not depend on its size.
CaromStatus carom_shape_add_asset(CaromWorld *world, const CaromAsset *asset, CaromShapeId *shape);

/// Gives a shape as it is now, to save or to share with another world. Nothing is copied.
CaromStatus carom_shape_get_asset(const CaromWorld *world, CaromShapeId shape, CaromAsset **asset);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_body_def_init(CaromBodyDef *def, uint32_t size);

/// Adds a body, and gives its id in `body`, which may be null.
CaromStatus carom_body_add(CaromWorld *world, const CaromBodyDef *def, CaromBodyId *body);

/// Removes a body, with its joints and its field. Its id is an error from then on.
CaromStatus carom_body_remove(CaromWorld *world, CaromBodyId body);

/// Tells whether `body` names a body of this world. Any id may be asked about.
CaromStatus carom_body_exists(const CaromWorld *world, CaromBodyId body, CaromFlag *exists);

/// Gives a body's pose and motion at the world's time. `size` is `sizeof *state`.
CaromStatus carom_body_get_state(const CaromWorld *world, CaromBodyId body, CaromBodyState *state, uint32_t size);

/// Gives a body's settings. `size` is `sizeof *info`.
CaromStatus carom_body_get_info(const CaromWorld *world, CaromBodyId body, CaromBodyInfo *info, uint32_t size);

/// Gives the 64 bits that the caller keeps with a body. Those of a body that has vanished can be read until the world
/// next advances.
CaromStatus carom_body_get_user_data(const CaromWorld *world, CaromBodyId body, uint64_t *user_data);

/// Puts a body's origin at `position`, in m, and turns it to `rotation`. It meets nothing on the way.
CaromStatus carom_body_set_pose(CaromWorld *world, CaromBodyId body, CaromVec3 position, CaromQuat rotation);

/// Puts a body's origin at `position`, in m. It meets nothing on the way.
CaromStatus carom_body_set_position(CaromWorld *world, CaromBodyId body, CaromVec3 position);

/// Turns a body about its origin to `rotation`. It meets nothing on the way.
CaromStatus carom_body_set_rotation(CaromWorld *world, CaromBodyId body, CaromQuat rotation);

/// Sets the velocity of a body's centre of mass, in m/s.
CaromStatus carom_body_set_velocity(CaromWorld *world, CaromBodyId body, CaromVec3 velocity);

/// Sets a body's spin about the world's axes, in rad/s.
CaromStatus carom_body_set_angular_velocity(CaromWorld *world, CaromBodyId body, CaromVec3 angular_velocity);

/// Strikes a dynamic body through its centre of mass with `impulse`, in N s.
CaromStatus carom_body_apply_impulse(CaromWorld *world, CaromBodyId body, CaromVec3 impulse);

/// Strikes a dynamic body with `impulse`, in N s, at `point` in the world's frame, in m. Off centre it gives spin.
CaromStatus carom_body_apply_impulse_at(CaromWorld *world, CaromBodyId body, CaromVec3 impulse, CaromVec3 point);

/// Adds `impulse`, in N m s, to a dynamic body's angular momentum.
CaromStatus carom_body_apply_angular_impulse(CaromWorld *world, CaromBodyId body, CaromVec3 impulse);

/// Strikes a dynamic body with `impulse`, in N s, when the world reaches `time`, in s, even inside a step. It acts at
/// `offset` from the centre of mass, along the world's axes, in m.
CaromStatus carom_body_schedule_impulse(CaromWorld *world,
                                        CaromBodyId body,
                                        double time,
                                        CaromVec3 impulse,
                                        CaromVec3 offset);

/// Moves a kinematic body steadily so that it reaches `position`, in m, and `rotation` at the world time
/// `arrival_time`, in s, and stops there, unless it is sent on at that time. It strikes what is in its way.
CaromStatus carom_body_move_to(CaromWorld *world,
                               CaromBodyId body,
                               CaromVec3 position,
                               CaromQuat rotation,
                               double arrival_time);

/// Wakes a sleeping body, with the pile that it lies in.
CaromStatus carom_body_wake(CaromWorld *world, CaromBodyId body);

/// Makes a body dynamic, static or kinematic.
CaromStatus carom_body_set_kind(CaromWorld *world, CaromBodyId body, CaromBodyKind kind);

/// Changes a body's shape. The mass properties that were not given follow it.
CaromStatus carom_body_set_shape(CaromWorld *world, CaromBodyId body, CaromShapeId shape);

/// Multiplies each coordinate of a body's shape by that of `scale`, in place of any earlier scale. A negative factor
/// mirrors it. The mass properties that were not given follow. In a planar world z is ignored.
CaromStatus carom_body_set_scale(CaromWorld *world, CaromBodyId body, CaromVec3 scale);

/// Changes a body's material.
CaromStatus carom_body_set_material(CaromWorld *world, CaromBodyId body, CaromMaterialId material);

/// Turns a body off or on. A disabled body stands still and meets nothing.
CaromStatus carom_body_set_enabled(CaromWorld *world, CaromBodyId body, CaromFlag enabled);

/// Keeps 64 bits of the caller's own with a body.
CaromStatus carom_body_set_user_data(CaromWorld *world, CaromBodyId body, uint64_t user_data);

/// Replaces a body's mass, in kg, its centre of mass, in m, and its inertia about that centre, in kg m^2, both in the
/// body's frame. A zero `mass` comes from the density, and a null `centre_of_mass` or `inertia` from the shape.
CaromStatus carom_body_set_mass(CaromWorld *world,
                                CaromBodyId body,
                                double mass,
                                const CaromVec3 *centre_of_mass,
                                const CaromMat3 *inertia);

/// Changes a body's mass, in kg, and keeps a centre of mass and an inertia that were given. An inertia that was not
/// given is scaled to the mass. A zero `mass` comes from the density.
CaromStatus carom_body_set_mass_only(CaromWorld *world, CaromBodyId body, double mass);

/// Sets the world's axes along or about which a body cannot move.
CaromStatus carom_body_set_locks(CaromWorld *world, CaromBodyId body, CaromLocks locks);

/// Sets a body's own acceleration, which is added to gravity, in m/s^2.
CaromStatus carom_body_set_acceleration(CaromWorld *world, CaromBodyId body, CaromVec3 acceleration);

/// Sets the force through a body's centre of mass, in the world's frame, in N. It acts until it is set again.
CaromStatus carom_body_set_force(CaromWorld *world, CaromBodyId body, CaromVec3 force);

/// Sets the torque on a body, in the world's frame, in N m. It acts until it is set again.
CaromStatus carom_body_set_torque(CaromWorld *world, CaromBodyId body, CaromVec3 torque);

/// Sets the factor by which a body feels the world's gravity and point gravity.
CaromStatus carom_body_set_gravity_scale(CaromWorld *world, CaromBodyId body, double gravity_scale);

/// Sets a body's drags, in 1/s. Its velocity and its spin each decay as exp(-drag * t).
CaromStatus carom_body_set_drag(CaromWorld *world, CaromBodyId body, double linear_drag, double angular_drag);

/// Makes a body pull every other dynamic one with an acceleration of `attraction` / distance^2. That is GM, in
/// m^3/s^2; zero ends the pull.
CaromStatus carom_body_set_attraction(CaromWorld *world, CaromBodyId body, double attraction);

/// Sets a body's filter. Two bodies collide when each one's `category` shares a bit with the other's `mask`.
CaromStatus carom_body_set_filter(CaromWorld *world, CaromBodyId body, uint64_t category, uint64_t mask);

/// Says whether the bodies `a` and `b` collide, as an exception to their filters.
CaromStatus carom_body_set_pair_rule(CaromWorld *world, CaromBodyId a, CaromBodyId b, CaromPairRule rule);

/// Sets what becomes of a body when it hits another.
CaromStatus carom_body_set_on_impact(CaromWorld *world, CaromBodyId body, CaromOnImpact on_impact);

/// Makes a body stop only what comes from the side `one_way`, a direction in its frame. Zero stops everything.
CaromStatus carom_body_set_one_way(CaromWorld *world, CaromBodyId body, CaromVec3 one_way);

/// Sets the velocity of a body's skin, as on a conveyor belt, in its own frame, in m/s.
CaromStatus carom_body_set_surface_velocity(CaromWorld *world, CaromBodyId body, CaromVec3 surface_velocity);

/// Makes a body a bumper, which adds `kick`, in m/s, to the parting speed of each impact.
CaromStatus carom_body_set_kick(CaromWorld *world, CaromBodyId body, double kick);

/// Sets what a body reports. It does not ask for impacts slower than `report_speed`, in m/s.
CaromStatus carom_body_set_reports(CaromWorld *world, CaromBodyId body, CaromReports reports, double report_speed);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_body2d_def_init(CaromBody2dDef *def, uint32_t size);

/// Adds a body to a planar world, and gives its id in `body`, which may be null. Every `carom_body_*` call works on it
/// too, with z = 0 in vectors and only z in spins and torques.
CaromStatus carom_body2d_add(CaromWorld *world, const CaromBody2dDef *def, CaromBodyId *body);

/// Gives a planar body's pose and motion at the world's time. `size` is `sizeof *state`.
CaromStatus carom_body2d_get_state(const CaromWorld *world, CaromBodyId body, CaromBody2dState *state, uint32_t size);

/// Returns the `angle` that `carom_body2d_get_state` gives, or NaN where that would fail. It is for languages in which
/// an output argument costs more than the call.
double carom_body2d_peek_angle(const CaromWorld *world, CaromBodyId body);

/// Puts a planar body's origin at `position`, in m, and turns it to `angle`, in rad. It meets nothing on the way.
CaromStatus carom_body2d_set_pose(CaromWorld *world, CaromBodyId body, CaromVec2 position, double angle);

/// Puts a planar body's origin at `position`, in m. It meets nothing on the way.
CaromStatus carom_body2d_set_position(CaromWorld *world, CaromBodyId body, CaromVec2 position);

/// Turns a planar body about its origin to `angle`, in rad. It meets nothing on the way.
CaromStatus carom_body2d_set_angle(CaromWorld *world, CaromBodyId body, double angle);

/// Sets the velocity of a planar body's centre of mass, in m/s.
CaromStatus carom_body2d_set_velocity(CaromWorld *world, CaromBodyId body, CaromVec2 velocity);

/// Sets a planar body's spin, in rad/s.
CaromStatus carom_body2d_set_spin(CaromWorld *world, CaromBodyId body, double spin);

/// Strikes a dynamic planar body through its centre of mass with `impulse`, in N s.
CaromStatus carom_body2d_apply_impulse(CaromWorld *world, CaromBodyId body, CaromVec2 impulse);

/// Strikes a dynamic planar body with `impulse`, in N s, at `point` in the world's frame, in m.
CaromStatus carom_body2d_apply_impulse_at(CaromWorld *world, CaromBodyId body, CaromVec2 impulse, CaromVec2 point);

/// Adds `impulse`, in N m s, to a dynamic planar body's angular momentum.
CaromStatus carom_body2d_apply_angular_impulse(CaromWorld *world, CaromBodyId body, double impulse);

/// Moves a kinematic planar body steadily so that it reaches `position`, in m, and `angle`, in rad, at the world time
/// `arrival_time`, in s, and stops there, unless it is sent on at that time. It turns the shorter way.
CaromStatus carom_body2d_move_to(CaromWorld *world,
                                 CaromBodyId body,
                                 CaromVec2 position,
                                 double angle,
                                 double arrival_time);

/// Replaces a planar body's mass, in kg, its centre of mass in its own frame, in m, and its inertia about that centre,
/// in kg m^2. A zero `mass` comes from the density, and a null `centre_of_mass` or zero `inertia` from the shape.
CaromStatus carom_body2d_set_mass(CaromWorld *world,
                                  CaromBodyId body,
                                  double mass,
                                  const CaromVec2 *centre_of_mass,
                                  double inertia);

/// Adds `count` bodies, all or none, and gives their ids in `bodies`, which may be null.
CaromStatus carom_bodies_add(CaromWorld *world, const CaromBodyDef *defs, uint64_t count, CaromBodyId *bodies);

/// Adds `count` bodies to a planar world, all or none, and gives their ids in `bodies`, which may be null.
CaromStatus carom_bodies2d_add(CaromWorld *world, const CaromBody2dDef *defs, uint64_t count, CaromBodyId *bodies);

/// Gives the id of every body, in rising order, and their `count`. With `bodies` null and `capacity` zero it only
/// counts.
CaromStatus carom_world_get_bodies(const CaromWorld *world, CaromBodyId *bodies, uint64_t capacity, uint64_t *count);

/// Gives `what` of every body, in the order of `carom_world_get_bodies`, and their `count`. This is the fastest way to
/// read poses. Each body's numbers start `stride` bytes after the last's, or straight after them if `stride` is zero;
/// the bytes between are left alone. `capacity` is in bodies. With `numbers` null and `capacity` zero it only counts.
CaromStatus carom_world_read_doubles(const CaromWorld *world,
                                     CaromRead what,
                                     double *numbers,
                                     uint32_t stride,
                                     uint64_t capacity,
                                     uint64_t *count);

/// As `carom_world_read_doubles`, in floats for a renderer.
CaromStatus carom_world_read_floats(const CaromWorld *world,
                                    CaromRead what,
                                    float *numbers,
                                    uint32_t stride,
                                    uint64_t capacity,
                                    uint64_t *count);

/// Gives `what` of each of `count` bodies. Each body's numbers start `stride` bytes after the last's, or straight after
/// them if `stride` is zero; the bytes between are left alone.
CaromStatus carom_bodies_read_doubles(const CaromWorld *world,
                                      const CaromBodyId *bodies,
                                      uint64_t count,
                                      CaromRead what,
                                      double *numbers,
                                      uint32_t stride);

/// As `carom_bodies_read_doubles`, in floats for a renderer.
CaromStatus carom_bodies_read_floats(const CaromWorld *world,
                                     const CaromBodyId *bodies,
                                     uint64_t count,
                                     CaromRead what,
                                     float *numbers,
                                     uint32_t stride);

/// Changes `what` of each of `count` bodies, all or none, as the calls for one body would. With `bodies` null they are
/// all the world's, in the order of `carom_world_get_bodies`. `number_size` is that of a float or a double. Each body's
/// numbers start `stride` bytes after the last's, or straight after them if `stride` is zero. With a `travel_time` of
/// zero a pose is taken at once. Otherwise it is a target, which a kinematic body reaches after that many seconds.
CaromStatus carom_bodies_write(CaromWorld *world,
                               const CaromBodyId *bodies,
                               uint64_t count,
                               CaromWrite what,
                               const void *numbers,
                               uint32_t number_size,
                               uint32_t stride,
                               double travel_time);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_cue_def_init(CaromCueDef *def, uint32_t size);

/// Strikes `ball`, which is a dynamic sphere, with a cue. A ball that this drives into its support bounces off that.
/// `stroke` may be null, and `size` is `sizeof *stroke`.
CaromStatus carom_cue_strike(CaromWorld *world,
                             CaromBodyId ball,
                             const CaromCueDef *cue,
                             CaromStroke *stroke,
                             uint32_t size);

/// Gives what `carom_cue_strike` would do, without doing it. `size` is `sizeof *stroke`.
CaromStatus carom_cue_get_stroke(const CaromWorld *world,
                                 CaromBodyId ball,
                                 const CaromCueDef *cue,
                                 CaromStroke *stroke,
                                 uint32_t size);

/// Gives a trial for each of `count` cues, for `carom_world_predict` or `carom_world_search_shots`. Until the ball's
/// state changes, each does what `carom_cue_strike` would, bit for bit.
CaromStatus carom_cue_get_trials(const CaromWorld *world,
                                 CaromBodyId ball,
                                 const CaromCueDef *cues,
                                 uint64_t count,
                                 CaromTrialImpulse *trials);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_field_def_init(CaromFieldDef *def, uint32_t size);

/// Puts a field around a body, which can carry one, and gives its id in `field`, which may be null.
CaromStatus carom_field_add(CaromWorld *world, CaromBodyId body, const CaromFieldDef *def, CaromFieldId *field);

/// Removes a field.
CaromStatus carom_field_remove(CaromWorld *world, CaromFieldId field);

/// Changes a field in play.
CaromStatus carom_field_set_def(CaromWorld *world, CaromFieldId field, const CaromFieldDef *def);

/// Gives a field's present definition. `size` is `sizeof *def`.
CaromStatus carom_field_get_def(const CaromWorld *world, CaromFieldId field, CaromFieldDef *def, uint32_t size);

/// Gives the body that carries a field.
CaromStatus carom_field_get_body(const CaromWorld *world, CaromFieldId field, CaromBodyId *body);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_water_def_init(CaromWaterDef *def, uint32_t size);

/// Fills a static or kinematic sensor with water, or with `def` null empties it. Its shape must be a plane, a box, a
/// hull or a convex polygon.
CaromStatus carom_body_set_water(CaromWorld *world, CaromBodyId body, const CaromWaterDef *def);

/// Gives the water in a body. If there is none its `density` is zero. `size` is `sizeof *def`.
CaromStatus carom_body_get_water(const CaromWorld *world, CaromBodyId body, CaromWaterDef *def, uint32_t size);

/// Gives the share of a body's volume that is under water, from 0 to 1.
CaromStatus carom_body_get_submerged_share(const CaromWorld *world, CaromBodyId body, double *share);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_blast_def_init(CaromBlastDef *def, uint32_t size);

/// Sets off an explosion now. It pushes dynamic bodies, and characters that have a mass.
CaromStatus carom_world_explode(CaromWorld *world, const CaromBlastDef *def);

/// Gives what an explosion would give each body that it reaches, by rising id, and their `count`. `size` is
/// `sizeof *blown`. With `blown` null and `capacity` zero it only counts.
CaromStatus carom_world_get_blast(const CaromWorld *world,
                                  const CaromBlastDef *def,
                                  CaromBlown *blown,
                                  uint32_t size,
                                  uint64_t capacity,
                                  uint64_t *count);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_joint_def_init(CaromJointDef *def, uint32_t size);

/// Adds a joint, and gives its id in `joint`, which may be null. `drive` may be null, for none.
CaromStatus carom_joint_add(CaromWorld *world,
                            const CaromJointDef *def,
                            const CaromDriveDef *drive,
                            CaromJointId *joint);

/// Likewise for a six-axis joint, whatever the `kind` in `def`. `axes` is an array of six, in the order of
/// `CAROM_AXIS_*`, each as for
/// `carom_joint_set_axis`. One that `carom_joint_add` makes starts with all of them locked.
CaromStatus carom_joint_add_six_axis(CaromWorld *world,
                                     const CaromJointDef *def,
                                     const CaromDriveDef *drive,
                                     const CaromDriveDef *axes,
                                     CaromJointId *joint);

/// Removes a joint.
CaromStatus carom_joint_remove(CaromWorld *world, CaromJointId joint);

/// Gives a joint's coordinate, ends and reactions. `size` is `sizeof *state`.
CaromStatus carom_joint_get_state(const CaromWorld *world, CaromJointId joint, CaromJointState *state, uint32_t size);

/// Gives `what` of each of `count` joints. The numbers lie as for `carom_bodies_write`.
CaromStatus carom_joints_read(const CaromWorld *world,
                              const CaromJointId *joints,
                              uint64_t count,
                              CaromGauge what,
                              void *numbers,
                              uint32_t number_size,
                              uint32_t stride);

/// Changes `what` in the drive of each of `count` joints, all or none. The numbers lie as for `carom_bodies_write`.
CaromStatus carom_joints_write(CaromWorld *world,
                               const CaromJointId *joints,
                               uint64_t count,
                               CaromCommand what,
                               const void *numbers,
                               uint32_t number_size,
                               uint32_t stride);

/// Gives a joint a motor that seeks `speed`, in m/s or rad/s, with at most `max_force`, in N or N m. The rest of its
/// drive stays.
CaromStatus carom_joint_set_motor(CaromWorld *world, CaromJointId joint, double speed, double max_force);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_vehicle_def_init(CaromVehicleDef *def, uint32_t size);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_wheel_def_init(CaromWheelDef *def, uint32_t size);

/// Puts `count` wheels, from 1 to 256, under a dynamic body, which can be the chassis of one vehicle. Gives its id in
/// `vehicle`, which may be null, as may `def`. It starts in first gear, and goes when its chassis is removed.
CaromStatus carom_vehicle_add(CaromWorld *world,
                              CaromBodyId chassis,
                              const CaromVehicleDef *def,
                              const CaromWheelDef *wheels,
                              uint64_t count,
                              CaromVehicleId *vehicle);

/// Removes a vehicle. Its chassis stays, as a plain body.
CaromStatus carom_vehicle_remove(CaromWorld *world, CaromVehicleId vehicle);

/// Gives the id of every vehicle, in rising order, and their `count`. With `vehicles` null and `capacity` zero it only
/// counts.
CaromStatus carom_world_get_vehicles(const CaromWorld *world,
                                     CaromVehicleId *vehicles,
                                     uint64_t capacity,
                                     uint64_t *count);

/// Sets what the driver does, from the next tick until it is set again. Only a change wakes the vehicle. `throttle` is
/// from -1 to 1: under zero it brakes, and with an automatic gearbox then reverses. `brake` and `handbrake` are from 0
/// to 1. `steering` is from -1 for full left to 1 for full right.
CaromStatus carom_vehicle_set_input(CaromWorld *world,
                                    CaromVehicleId vehicle,
                                    double throttle,
                                    double brake,
                                    double handbrake,
                                    double steering);

/// Shifts to reverse with -1, to neutral with 0, or to a forward gear counted from 1. An automatic gearbox goes on
/// choosing for itself.
CaromStatus carom_vehicle_set_gear(CaromWorld *world, CaromVehicleId vehicle, int32_t gear);

/// Changes a vehicle in play.
CaromStatus carom_vehicle_set_def(CaromWorld *world, CaromVehicleId vehicle, const CaromVehicleDef *def);

/// Gives a vehicle's definition, with the values that were worked out for `CAROM_AUTO`. `size` is `sizeof *def`.
CaromStatus carom_vehicle_get_def(const CaromWorld *world, CaromVehicleId vehicle, CaromVehicleDef *def, uint32_t size);

/// Changes a wheel in play. `wheel` counts from 0, in the order in which they were given.
CaromStatus carom_vehicle_set_wheel_def(CaromWorld *world,
                                        CaromVehicleId vehicle,
                                        uint32_t wheel,
                                        const CaromWheelDef *def);

/// Gives a wheel's definition, with the values that were worked out for `CAROM_AUTO`. `size` is `sizeof *def`.
CaromStatus carom_vehicle_get_wheel_def(const CaromWorld *world,
                                        CaromVehicleId vehicle,
                                        uint32_t wheel,
                                        CaromWheelDef *def,
                                        uint32_t size);

/// Gives a vehicle's input, speed, engine speed and gear. `size` is `sizeof *state`.
CaromStatus carom_vehicle_get_state(const CaromWorld *world,
                                    CaromVehicleId vehicle,
                                    CaromVehicleState *state,
                                    uint32_t size);

/// Gives a vehicle's wheels, in the order in which they were given, and their `count`. `size` is `sizeof *wheels`. With
/// `wheels` null and `capacity` zero it only counts.
CaromStatus carom_vehicle_get_wheels(const CaromWorld *world,
                                     CaromVehicleId vehicle,
                                     CaromWheelState *wheels,
                                     uint32_t size,
                                     uint64_t capacity,
                                     uint64_t *count);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_character_def_init(CaromCharacterDef *def, uint32_t size);

/// Sends a kinematic capsule, or other solid, as far along `velocity` as it can walk in the next `dt` seconds.
/// Step the world by `dt` afterwards. The velocity is in m/s, relative to the ground, and includes any fall or jump.
/// `def` may be null. `size` is `sizeof *result`.
CaromStatus carom_character_move(CaromWorld *world,
                                 CaromBodyId body,
                                 const CaromCharacterDef *def,
                                 CaromVec3 velocity,
                                 double dt,
                                 CaromCharacterMove *result,
                                 uint32_t size);

/// Gives the side of the plane dot(`normal`, x) = `offset` on which a ball lies, or with a `radius` of zero a point.
/// Within `tolerance` it counts as touching. `distance`, which may be null, gets the signed distance of the centre.
/// Lengths are in m, and the normal is first given unit length.
CaromStatus carom_geometry_find_side(CaromVec3 centre,
                                     double radius,
                                     CaromVec3 normal,
                                     double offset,
                                     double tolerance,
                                     CaromSide *side,
                                     double *distance);

/// Gives what two segments share, and the `count` of its points: none, one, or the two ends of a stretch, in the
/// direction of `a`. A `capacity` of two is always enough. With `points` null and `capacity` zero it only counts.
CaromStatus carom_geometry_intersect_segments(CaromVec2 a_from,
                                              CaromVec2 a_to,
                                              CaromVec2 b_from,
                                              CaromVec2 b_to,
                                              CaromVec2 *points,
                                              uint64_t capacity,
                                              uint64_t *count);

/// Gives how two polygons lie, and the points that their outlines share, by rising x and then y, with their `count`.
/// Each may be concave and wound either way, but must not cross itself. With `points` null and `capacity` zero it only
/// counts them.
CaromStatus carom_geometry_intersect_polygons(const CaromVec2 *a,
                                              uint64_t a_count,
                                              const CaromVec2 *b,
                                              uint64_t b_count,
                                              CaromOverlap *overlap,
                                              CaromVec2 *points,
                                              uint64_t capacity,
                                              uint64_t *count);

/// Gives the distinct real roots from `low` to `high`, rising, of the polynomial `coefficients[0] + coefficients[1] t +
/// ...` of up to five `terms`, and their `count`. The bounds may be infinite. A `capacity` of four is always enough.
CaromStatus carom_geometry_find_roots(const double *coefficients,
                                      uint64_t terms,
                                      double low,
                                      double high,
                                      double *roots,
                                      uint64_t capacity,
                                      uint64_t *count);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_lines_def_init(CaromLinesDef *def, uint32_t size);

/// Gives the enabled bodies' shapes, contacts, joints and fields as lines, by rising body, and their `count`. `def` may
/// be null. `size` is `sizeof *lines`. With `lines` null and `capacity` zero it only counts.
CaromStatus carom_world_get_lines(const CaromWorld *world,
                                  const CaromLinesDef *def,
                                  CaromLine *lines,
                                  uint32_t size,
                                  uint64_t capacity,
                                  uint64_t *count);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_figure_def_init(CaromFigureDef *def, uint32_t size);

/// Gives the distance between two shapes, or the depth of their overlap. `world` only lends shapes, and may be null if
/// neither figure names one. `size` is `sizeof *separation`.
CaromStatus carom_geometry_find_distance(const CaromWorld *world,
                                         const CaromFigureDef *a,
                                         const CaromFigureDef *b,
                                         CaromSeparation *separation,
                                         uint32_t size);

/// Gives the first time within `duration` seconds at which two moving shapes touch while closing. `world` only lends
/// shapes, and may be null if neither figure names one. `size` is `sizeof *meeting`.
CaromStatus carom_geometry_find_impact(const CaromWorld *world,
                                       const CaromFigureDef *a,
                                       const CaromFigureDef *b,
                                       double duration,
                                       CaromMeeting *meeting,
                                       uint32_t size);

/// Answers one impact between two bodies that do not turn, with masses in kg (one may be infinite), velocities in m/s
/// and `normal` from `a` to `b`. The materials mix as in a default world. Bodies that are not closing keep their
/// velocities. `size` is `sizeof *rebound`.
CaromStatus carom_geometry_answer_impact(double mass_a,
                                         CaromVec3 velocity_a,
                                         const CaromMaterialDef *material_a,
                                         double mass_b,
                                         CaromVec3 velocity_b,
                                         const CaromMaterialDef *material_b,
                                         CaromVec3 normal,
                                         CaromRebound *rebound,
                                         uint32_t size);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_query_def_init(CaromQueryDef *def, uint32_t size);

/// Moves the point or solid of `def` along `direction`, which may have any length, and gives the first body that
/// it meets within `max_distance` metres, which may be infinite. What it starts inside, it meets at a distance of
/// zero. `size` is `sizeof *hit`.
CaromStatus carom_world_cast(const CaromWorld *world,
                             const CaromQueryDef *def,
                             CaromVec3 direction,
                             double max_distance,
                             CaromHit *hit,
                             uint32_t size);

/// As `carom_world_cast`, but gives where it first meets each body on its way, nearest first, and their `count`.
/// `size` is `sizeof *hits`. With `hits` null and `capacity` zero it only counts.
CaromStatus carom_world_cast_all(const CaromWorld *world,
                                 const CaromQueryDef *def,
                                 CaromVec3 direction,
                                 double max_distance,
                                 CaromHit *hits,
                                 uint32_t size,
                                 uint64_t capacity,
                                 uint64_t *count);

/// Makes `count` casts, each from its origin along its direction, and fills as many `hits`. `max_distances` holds one
/// for each, in m, or is null for no limit. The position in `def` is not used, and `def` may be null for plain rays.
/// `size` is `sizeof *hits`.
CaromStatus carom_world_cast_batch(const CaromWorld *world,
                                   const CaromQueryDef *def,
                                   const CaromVec3 *origins,
                                   const CaromVec3 *directions,
                                   const double *max_distances,
                                   uint64_t count,
                                   CaromHit *hits,
                                   uint32_t size);

/// Gives the bodies that touch or overlap the point or solid of `def`, or are within `margin` metres of it,
/// deepest first, and their `count`. `size` is `sizeof *hits`. With `hits` null and `capacity` zero it only counts.
CaromStatus carom_world_overlap(const CaromWorld *world,
                                const CaromQueryDef *def,
                                double margin,
                                CaromHit *hits,
                                uint32_t size,
                                uint64_t capacity,
                                uint64_t *count);

/// Gives the nearest point of any body to the point or solid of `def`, within `max_distance` metres, which may be
/// infinite. `size` is `sizeof *hit`.
CaromStatus carom_world_find_nearest(const CaromWorld *world,
                                     const CaromQueryDef *def,
                                     double max_distance,
                                     CaromHit *hit,
                                     uint32_t size);

/// Gives the places where a body touches others now, by their rising id, and their `count`. Only `sensors`,
/// `categories` and `ignore` of `def` are used, and it may be null. `size` is `sizeof *contacts`. With `contacts` null
/// and `capacity` zero it only counts.
CaromStatus carom_body_get_contacts(const CaromWorld *world,
                                    CaromBodyId body,
                                    const CaromQueryDef *def,
                                    CaromContact *contacts,
                                    uint32_t size,
                                    uint64_t capacity,
                                    uint64_t *count);

/// Makes an empty prediction, for `carom_world_predict` to fill. End it with `carom_prediction_destroy`.
CaromStatus carom_prediction_create(CaromPrediction **prediction);

/// Frees a prediction. Does nothing if `prediction` is null.
CaromStatus carom_prediction_destroy(CaromPrediction *prediction);

/// Fills `prediction` with what `impulses` and then a step of `duration` seconds would bring about, bit for bit,
/// without changing the world. Unless `max_impacts` is zero, it ends at the instant of that many reported impacts.
/// It allocates nothing once `prediction` has held as much.
CaromStatus carom_world_predict(const CaromWorld *world,
                                double duration,
                                const CaromTrialImpulse *impulses,
                                uint64_t impulse_count,
                                uint32_t max_impacts,
                                CaromPrediction *prediction);

/// Gives the world time at which the prediction starts, in s.
CaromStatus carom_prediction_get_start_time(const CaromPrediction *prediction, double *time);

/// Gives how far the prediction reaches, in s: as far as was asked, or to its last impact if their number ended it.
CaromStatus carom_prediction_get_duration(const CaromPrediction *prediction, double *duration);

/// Gives the predicted impacts, in time order and with world times, and their `count`. `size` is `sizeof *impacts`.
/// With `impacts` null and `capacity` zero it only counts.
CaromStatus carom_prediction_get_impacts(const CaromPrediction *prediction,
                                         CaromImpact *impacts,
                                         uint32_t size,
                                         uint64_t capacity,
                                         uint64_t *count);

/// Gives the other predicted events, in time order and with world times, and their `count`. `size` is
/// `sizeof *events`. With `events` null and `capacity` zero it only counts.
CaromStatus carom_prediction_get_events(const CaromPrediction *prediction,
                                        CaromEvent *events,
                                        uint32_t size,
                                        uint64_t capacity,
                                        uint64_t *count);

/// Gives a body as it will be `time` seconds after the prediction's start, from zero to its duration. One that has
/// vanished stays where it did. `size` is `sizeof *state`.
CaromStatus carom_prediction_get_state(const CaromPrediction *prediction,
                                       CaromBodyId body,
                                       double time,
                                       CaromBodyState *state,
                                       uint32_t size);

/// Gives an aim line: the corners of a line that stays within `tolerance` metres of the course of the body's origin,
/// and their `count`. Every impact is a corner, exactly. With `points` null and `capacity` zero it only counts.
CaromStatus carom_prediction_get_line(const CaromPrediction *prediction,
                                      CaromBodyId body,
                                      double tolerance,
                                      CaromVec3 *points,
                                      uint64_t capacity,
                                      uint64_t *count);

/// Makes a copy of a world that shares its shapes, has the same ids and goes on as it would. The copy has as many
/// threads of its own. End it with `carom_world_destroy`.
CaromStatus carom_world_clone(const CaromWorld *world, CaromWorld **copy);

/// Makes `world` a copy of `source`, ids included. This saves a state, and the other way round restores it. `world`
/// keeps its own threads and choice of SIMD, and nothing is allocated once it has held as much.
CaromStatus carom_world_copy_from(CaromWorld *world, const CaromWorld *source);

/// Writes the world as a snapshot, which is the same on every platform, and gives its `count` of bytes. With `data`
/// null and `capacity` zero it only counts, which takes as long. A body that has strayed past the limits on position or
/// speed gives `CAROM_ERROR_LIMIT`.
CaromStatus carom_world_save(const CaromWorld *world, uint8_t *data, uint64_t capacity, uint64_t *count);

/// Makes the world that `carom_world_save` wrote, with the same ids and one thread. It goes on bit for bit as the saved
/// one would, if this release wrote it. Data that is truncated, corrupt, oversized or from a newer release gives
/// `CAROM_ERROR_BAD_SNAPSHOT`. End the world with `carom_world_destroy`.
CaromStatus carom_world_load(const uint8_t *data, uint64_t count, CaromWorld **world);

/// Gives a hash of the world's time and settings, and of every material, shape, body, joint and field with its id.
/// Threads, SIMD, the platform and the lengths of past steps have no part in it.
CaromStatus carom_world_get_state_hash(const CaromWorld *world, uint64_t *hash);

/// Gives the body with the lowest id that only one of the worlds has, or whose state or settings differ between them;
/// or `CAROM_NONE` if there is none.
CaromStatus carom_world_find_difference(const CaromWorld *world, const CaromWorld *other, CaromBodyId *body);

/// Fills `def` with the defaults. `size` is `sizeof *def`.
CaromStatus carom_search_def_init(CaromSearchDef *def, uint32_t size);

/// Plays each of `shots` on its own copy of the world until all is at rest or `stop` matches, across threads and
/// without changing the world. `def` and `stop` may be null, for the defaults.
///
/// Each result has one row for each shot, and may be null if it is not wanted. A row of `outcomes` has one element; of
/// `positions`, one for each of `bodies`; of `impacts` and `events`, as many as `def` says, with zeros after the last
/// that happened. Their times are world times. Each `*_size` is that of one element.
CaromStatus carom_world_search_shots(const CaromWorld *world,
                                     const CaromSearchDef *def,
                                     const CaromStopDef *stop,
                                     const CaromTrialImpulse *shots,
                                     uint64_t shot_count,
                                     const CaromBodyId *bodies,
                                     uint64_t body_count,
                                     CaromVec3 *positions,
                                     CaromShotOutcome *outcomes,
                                     uint32_t outcome_size,
                                     CaromImpact *impacts,
                                     uint32_t impact_size,
                                     CaromEvent *events,
                                     uint32_t event_size);

/// Makes `count` copies of `world` as it is now, with its ids. `threads` work on them, the caller's included. End it
/// with
/// `carom_batch_destroy`.
CaromStatus carom_batch_create(const CaromWorld *world, uint32_t count, uint32_t threads, CaromBatch **batch);

/// Ends a batch, its worlds and its threads. Null does nothing.
CaromStatus carom_batch_destroy(CaromBatch *batch);

/// Gives how many worlds it has.
CaromStatus carom_batch_get_count(const CaromBatch *batch, uint32_t *count);

/// Gives one of its worlds, for any call but `carom_world_destroy`. It lasts as long as the batch.
CaromStatus carom_batch_get_world(CaromBatch *batch, uint32_t index, CaromWorld **world);

/// Advances every world by `dt` seconds.
CaromStatus carom_batch_step(CaromBatch *batch, double dt);

/// Puts `world_count` worlds back to the state that the batch was made from, its time included. `worlds` has their
/// indices, or is null for the first so many.
CaromStatus carom_batch_reset(CaromBatch *batch, const uint32_t *worlds, uint64_t world_count);

/// Gives `what` of `count` bodies in each of the worlds, which are chosen as for `carom_batch_reset`. The rows lie as
/// for
/// `carom_bodies_write`, world after world. With `bodies` null they are all that the batch was made with. The row of a
/// body that has gone from its world is NaN.
CaromStatus carom_batch_read_bodies(const CaromBatch *batch,
                                    const uint32_t *worlds,
                                    uint64_t world_count,
                                    const CaromBodyId *bodies,
                                    uint64_t count,
                                    CaromRead what,
                                    void *numbers,
                                    uint32_t number_size,
                                    uint32_t stride);

/// As `carom_bodies_write`, in all of the worlds or none. The rows lie as for `carom_batch_read_bodies`. That of a body
/// which has gone from its world is passed over.
CaromStatus carom_batch_write_bodies(CaromBatch *batch,
                                     const uint32_t *worlds,
                                     uint64_t world_count,
                                     const CaromBodyId *bodies,
                                     uint64_t count,
                                     CaromWrite what,
                                     const void *numbers,
                                     uint32_t number_size,
                                     uint32_t stride,
                                     double travel_time);

/// As `carom_batch_read_bodies`, for `count` joints.
CaromStatus carom_batch_read_joints(const CaromBatch *batch,
                                    const uint32_t *worlds,
                                    uint64_t world_count,
                                    const CaromJointId *joints,
                                    uint64_t count,
                                    CaromGauge what,
                                    void *numbers,
                                    uint32_t number_size,
                                    uint32_t stride);

/// As `carom_batch_write_bodies`, for the drives of `count` joints.
CaromStatus carom_batch_write_joints(CaromBatch *batch,
                                     const uint32_t *worlds,
                                     uint64_t world_count,
                                     const CaromJointId *joints,
                                     uint64_t count,
                                     CaromCommand what,
                                     const void *numbers,
                                     uint32_t number_size,
                                     uint32_t stride);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

/// The vector (x, y).
static inline CaromVec2 carom_vec2(double x, double y) { CaromVec2 v = {x, y}; return v; }

/// The vector (x, y, z).
static inline CaromVec3 carom_vec3(double x, double y, double z) { CaromVec3 v = {x, y, z}; return v; }

/// The quaternion (x, y, z, w).
static inline CaromQuat carom_quat(double x, double y, double z, double w) { CaromQuat q = {x, y, z, w}; return q; }

// Each `carom_x_def()` returns what `carom_x_def_init` fills in.
#define CAROM_DEFAULTS(Type, name) \
    static inline Type name(void) { Type def; (void)name##_init(&def, sizeof def); return def; }
CAROM_DEFAULTS(CaromWorldDef, carom_world_def)
CAROM_DEFAULTS(CaromStopDef, carom_stop_def)
CAROM_DEFAULTS(CaromMaterialDef, carom_material_def)
CAROM_DEFAULTS(CaromPartDef, carom_part_def)
CAROM_DEFAULTS(CaromPart2dDef, carom_part2d_def)
CAROM_DEFAULTS(CaromSurfaceDef, carom_surface_def)
CAROM_DEFAULTS(CaromBodyDef, carom_body_def)
CAROM_DEFAULTS(CaromBody2dDef, carom_body2d_def)
CAROM_DEFAULTS(CaromCueDef, carom_cue_def)
CAROM_DEFAULTS(CaromFieldDef, carom_field_def)
CAROM_DEFAULTS(CaromWaterDef, carom_water_def)
CAROM_DEFAULTS(CaromBlastDef, carom_blast_def)
CAROM_DEFAULTS(CaromJointDef, carom_joint_def)
CAROM_DEFAULTS(CaromDriveDef, carom_drive_def)
CAROM_DEFAULTS(CaromVehicleDef, carom_vehicle_def)
CAROM_DEFAULTS(CaromWheelDef, carom_wheel_def)
CAROM_DEFAULTS(CaromQueryDef, carom_query_def)
CAROM_DEFAULTS(CaromLinesDef, carom_lines_def)
CAROM_DEFAULTS(CaromCharacterDef, carom_character_def)
CAROM_DEFAULTS(CaromFigureDef, carom_figure_def)
CAROM_DEFAULTS(CaromSearchDef, carom_search_def)
#undef CAROM_DEFAULTS

/// A material with the weights (`restitution`, 1 - `restitution`, 0), `friction`, and otherwise the defaults.
static inline CaromMaterialDef carom_material_def_simple(double restitution, double friction) {
    CaromMaterialDef def = carom_material_def();
    def.elastic = restitution;
    def.inelastic = 1 - restitution;
    def.friction = friction;
    return def;
}

/// A wheel at `position` in the chassis's frame, and otherwise the defaults.
static inline CaromWheelDef carom_wheel_def_at(CaromVec3 position) {
    CaromWheelDef def = carom_wheel_def();
    def.position = position;
    return def;
}

#endif  // CAROM_H
