"""The raw declarations of carom.h. Made by `cargo xtask generate`; do not edit."""

import ctypes
from typing import Any, Final

CAROM_ABI_VERSION: Final = 2
CAROM_NONE: Final = 0
CAROM_MAX_CURVE_POINTS: Final = 32
CAROM_AUTO: Final = -1.0
CAROM_OK: Final = 0
CAROM_ERROR_INVALID_ARGUMENT: Final = 1
CAROM_ERROR_INVALID_ID: Final = 2
CAROM_ERROR_LIMIT: Final = 3
CAROM_ERROR_BAD_SNAPSHOT: Final = 4
CAROM_ERROR_BUFFER_TOO_SMALL: Final = 5
CAROM_ERROR_BUSY: Final = 6
CAROM_ERROR_BROKEN: Final = 7
CAROM_MIX_MEAN: Final = 0
CAROM_MIX_MIN: Final = 1
CAROM_MIX_MAX: Final = 2
CAROM_MIX_PRODUCT: Final = 3
CAROM_MIX_GEOMETRIC_MEAN: Final = 4
CAROM_SIMD_BEST: Final = 0
CAROM_SIMD_SSE2: Final = 1
CAROM_SIMD_AVX2: Final = 2
CAROM_SIMD_AVX512: Final = 3
CAROM_SIMD_NEON: Final = 4
CAROM_DRIVE_LIMIT: Final = 1
CAROM_DRIVE_CONE: Final = 2
CAROM_DRIVE_MOTOR: Final = 4
CAROM_DRIVE_SPRING: Final = 8
CAROM_DRIVE_BREAK_FORCE: Final = 16
CAROM_DRIVE_BREAK_TORQUE: Final = 32
CAROM_DRIVE_CONE_Y: Final = 64
CAROM_DRIVE_FRICTION: Final = 128
CAROM_DRIVE_TARGET: Final = 256
CAROM_DRIVE_HOLD: Final = 512
CAROM_DRIVE_STEERING: Final = 1024
CAROM_AXIS_X: Final = 0
CAROM_AXIS_Y: Final = 1
CAROM_AXIS_Z: Final = 2
CAROM_AXIS_SWING_X: Final = 3
CAROM_AXIS_SWING_Y: Final = 4
CAROM_AXIS_TWIST: Final = 5
CAROM_EVENT_CONTACT_BEGAN: Final = 0
CAROM_EVENT_CONTACT_ENDED: Final = 1
CAROM_EVENT_RESTED: Final = 2
CAROM_EVENT_WOKE: Final = 3
CAROM_EVENT_SENSOR_ENTERED: Final = 4
CAROM_EVENT_SENSOR_LEFT: Final = 5
CAROM_EVENT_FIELD_ENTERED: Final = 6
CAROM_EVENT_FIELD_LEFT: Final = 7
CAROM_EVENT_JOINT_BROKE: Final = 8
CAROM_EVENT_VANISHED: Final = 9
CAROM_STOP_TIME: Final = 0
CAROM_STOP_IMPACT: Final = 1
CAROM_STOP_EVENT: Final = 2
CAROM_STOP_ALL_RESTING: Final = 3
CAROM_SHAPE_SPHERE: Final = 0
CAROM_SHAPE_POINT: Final = 1
CAROM_SHAPE_PLANE: Final = 2
CAROM_SHAPE_BOX: Final = 3
CAROM_SHAPE_CAPSULE: Final = 4
CAROM_SHAPE_CYLINDER: Final = 5
CAROM_SHAPE_ELLIPSOID: Final = 6
CAROM_SHAPE_HULL: Final = 7
CAROM_SHAPE_MESH: Final = 8
CAROM_SHAPE_HEIGHT_FIELD: Final = 9
CAROM_SHAPE_COMPOUND: Final = 10
CAROM_SHAPE_POLYGON: Final = 11
CAROM_SHAPE_CHAIN: Final = 12
CAROM_BODY_DYNAMIC: Final = 0
CAROM_BODY_STATIC: Final = 1
CAROM_BODY_KINEMATIC: Final = 2
CAROM_ON_IMPACT_BOUNCE: Final = 0
CAROM_ON_IMPACT_VANISH: Final = 1
CAROM_ON_IMPACT_PASS_THROUGH: Final = 2
CAROM_LOCK_MOVE_X: Final = 1
CAROM_LOCK_MOVE_Y: Final = 2
CAROM_LOCK_MOVE_Z: Final = 4
CAROM_LOCK_TURN_X: Final = 8
CAROM_LOCK_TURN_Y: Final = 16
CAROM_LOCK_TURN_Z: Final = 32
CAROM_REPORT_IMPACTS: Final = 1
CAROM_REPORT_CONTACTS: Final = 2
CAROM_REPORT_REST: Final = 4
CAROM_PAIR_FILTERED: Final = 0
CAROM_PAIR_ALWAYS: Final = 1
CAROM_PAIR_NEVER: Final = 2
CAROM_READ_POSITION: Final = 1
CAROM_READ_ROTATION: Final = 2
CAROM_READ_VELOCITY: Final = 4
CAROM_READ_ANGULAR_VELOCITY: Final = 8
CAROM_READ_POSITION_2D: Final = 16
CAROM_READ_ANGLE: Final = 32
CAROM_READ_VELOCITY_2D: Final = 64
CAROM_READ_SPIN: Final = 128
CAROM_WRITE_POSITION: Final = 1
CAROM_WRITE_ROTATION: Final = 2
CAROM_WRITE_VELOCITY: Final = 4
CAROM_WRITE_ANGULAR_VELOCITY: Final = 8
CAROM_WRITE_POSITION_2D: Final = 16
CAROM_WRITE_ANGLE: Final = 32
CAROM_WRITE_VELOCITY_2D: Final = 64
CAROM_WRITE_SPIN: Final = 128
CAROM_WRITE_FORCE: Final = 256
CAROM_WRITE_TORQUE: Final = 512
CAROM_WRITE_IMPULSE: Final = 1024
CAROM_WRITE_ANGULAR_IMPULSE: Final = 2048
CAROM_WRITE_FORCE_2D: Final = 4096
CAROM_WRITE_TORQUE_2D: Final = 8192
CAROM_WRITE_IMPULSE_2D: Final = 16384
CAROM_WRITE_ANGULAR_IMPULSE_2D: Final = 32768
CAROM_JOINT_PIVOT: Final = 0
CAROM_JOINT_HINGE: Final = 1
CAROM_JOINT_SLIDER: Final = 2
CAROM_JOINT_DISTANCE: Final = 3
CAROM_JOINT_WELD: Final = 4
CAROM_JOINT_SIX_AXIS: Final = 5
CAROM_JOINT_WHEEL: Final = 6
CAROM_JOINT_GEAR: Final = 7
CAROM_JOINT_RACK: Final = 8
CAROM_JOINT_PULLEY: Final = 9
CAROM_GAUGE_COORDINATE: Final = 1
CAROM_GAUGE_SPEED: Final = 2
CAROM_GAUGE_TRAVEL: Final = 4
CAROM_GAUGE_TRAVEL_SPEEDS: Final = 8
CAROM_GAUGE_ANGLES: Final = 16
CAROM_GAUGE_ANGLE_SPEEDS: Final = 32
CAROM_GAUGE_ROTATION: Final = 64
CAROM_GAUGE_FORCE: Final = 128
CAROM_GAUGE_TORQUE: Final = 256
CAROM_GAUGE_FORCE_2D: Final = 512
CAROM_GAUGE_TORQUE_2D: Final = 1024
CAROM_COMMAND_MOTOR_SPEED: Final = 1
CAROM_COMMAND_MOTOR_MAX_FORCE: Final = 2
CAROM_COMMAND_SPRING_REST: Final = 4
CAROM_COMMAND_STEERING_ANGLE: Final = 8
CAROM_COMMAND_TARGET_ROTATION: Final = 16
CAROM_COMMAND_TARGET_SPIN: Final = 32
CAROM_COMMAND_TARGET_ANGLE: Final = 64
CAROM_COMMAND_TARGET_SPIN_2D: Final = 128
CAROM_SIDE_TOUCHING: Final = 0
CAROM_SIDE_IN_FRONT: Final = 1
CAROM_SIDE_BEHIND: Final = 2
CAROM_OVERLAP_APART: Final = 0
CAROM_OVERLAP_CROSSING: Final = 1
CAROM_OVERLAP_A_INSIDE: Final = 2
CAROM_OVERLAP_B_INSIDE: Final = 3
CAROM_LINE_SHAPE: Final = 1
CAROM_LINE_SENSOR: Final = 2
CAROM_LINE_CONTACT: Final = 4
CAROM_LINE_JOINT: Final = 8
CAROM_LINE_FIELD: Final = 16


class CaromVec3(ctypes.Structure):
    """See CaromVec3 in carom.h."""

    x: float
    y: float
    z: float

    _fields_ = (
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
    )


class CaromWorldDef(ctypes.Structure):
    """See CaromWorldDef in carom.h."""

    size: int
    planar: int
    gravity: CaromVec3
    sleep: int
    threads: int
    tick_rate: float
    substeps: int
    simd: int
    restitution_mix: int
    friction_mix: int
    resistance_mix: int
    padding: int

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("planar", ctypes.c_uint32),
        ("gravity", CaromVec3),
        ("sleep", ctypes.c_uint32),
        ("threads", ctypes.c_uint32),
        ("tick_rate", ctypes.c_double),
        ("substeps", ctypes.c_uint32),
        ("simd", ctypes.c_uint32),
        ("restitution_mix", ctypes.c_uint32),
        ("friction_mix", ctypes.c_uint32),
        ("resistance_mix", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


class CaromStatistics(ctypes.Structure):
    """See CaromStatistics in carom.h."""

    events: int
    impacts: int
    freezes: int
    ticks: int
    dropped_reports: int
    bodies: int
    free_bodies: int
    supported_bodies: int
    held_bodies: int
    resting_bodies: int
    kinetic_energy: float
    potential_energy: float
    momentum: CaromVec3
    angular_momentum: CaromVec3

    _fields_ = (
        ("events", ctypes.c_uint64),
        ("impacts", ctypes.c_uint64),
        ("freezes", ctypes.c_uint64),
        ("ticks", ctypes.c_uint64),
        ("dropped_reports", ctypes.c_uint64),
        ("bodies", ctypes.c_uint64),
        ("free_bodies", ctypes.c_uint64),
        ("supported_bodies", ctypes.c_uint64),
        ("held_bodies", ctypes.c_uint64),
        ("resting_bodies", ctypes.c_uint64),
        ("kinetic_energy", ctypes.c_double),
        ("potential_energy", ctypes.c_double),
        ("momentum", CaromVec3),
        ("angular_momentum", CaromVec3),
    )


class CaromQuat(ctypes.Structure):
    """See CaromQuat in carom.h."""

    x: float
    y: float
    z: float
    w: float

    _fields_ = (
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("z", ctypes.c_double),
        ("w", ctypes.c_double),
    )


class CaromDriveDef(ctypes.Structure):
    """See CaromDriveDef in carom.h."""

    size: int
    parts: int
    lower: float
    upper: float
    cone: float
    motor_speed: float
    motor_max_force: float
    spring_stiffness: float
    spring_damping: float
    spring_rest: float
    break_force: float
    break_torque: float
    cone_y: float
    friction: float
    target_rotation: CaromQuat
    target_spin: CaromVec3
    target_stiffness: float
    target_damping: float
    target_max_torque: float
    hold_stiffness: float
    hold_damping: float
    hold_max_force: float
    steering_angle: float
    steering_max_torque: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("parts", ctypes.c_uint32),
        ("lower", ctypes.c_double),
        ("upper", ctypes.c_double),
        ("cone", ctypes.c_double),
        ("motor_speed", ctypes.c_double),
        ("motor_max_force", ctypes.c_double),
        ("spring_stiffness", ctypes.c_double),
        ("spring_damping", ctypes.c_double),
        ("spring_rest", ctypes.c_double),
        ("break_force", ctypes.c_double),
        ("break_torque", ctypes.c_double),
        ("cone_y", ctypes.c_double),
        ("friction", ctypes.c_double),
        ("target_rotation", CaromQuat),
        ("target_spin", CaromVec3),
        ("target_stiffness", ctypes.c_double),
        ("target_damping", ctypes.c_double),
        ("target_max_torque", ctypes.c_double),
        ("hold_stiffness", ctypes.c_double),
        ("hold_damping", ctypes.c_double),
        ("hold_max_force", ctypes.c_double),
        ("steering_angle", ctypes.c_double),
        ("steering_max_torque", ctypes.c_double),
    )


class CaromStopDef(ctypes.Structure):
    """See CaromStopDef in carom.h."""

    size: int
    impact: int
    events: int
    all_resting: int
    body: int
    categories: int
    least_speed: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("impact", ctypes.c_uint32),
        ("events", ctypes.c_uint32),
        ("all_resting", ctypes.c_uint32),
        ("body", ctypes.c_uint64),
        ("categories", ctypes.c_uint64),
        ("least_speed", ctypes.c_double),
    )


class CaromStop(ctypes.Structure):
    """See CaromStop in carom.h."""

    reason: int
    padding: int
    index: int

    _fields_ = (
        ("reason", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("index", ctypes.c_uint64),
    )


class CaromImpact(ctypes.Structure):
    """See CaromImpact in carom.h."""

    time: float
    a: int
    b: int
    point: CaromVec3
    normal: CaromVec3
    speed: float
    impulse: float
    energy_lost: float
    part_a: int
    part_b: int

    _fields_ = (
        ("time", ctypes.c_double),
        ("a", ctypes.c_uint64),
        ("b", ctypes.c_uint64),
        ("point", CaromVec3),
        ("normal", CaromVec3),
        ("speed", ctypes.c_double),
        ("impulse", ctypes.c_double),
        ("energy_lost", ctypes.c_double),
        ("part_a", ctypes.c_uint32),
        ("part_b", ctypes.c_uint32),
    )


class CaromEvent(ctypes.Structure):
    """See CaromEvent in carom.h."""

    time: float
    kind: int
    padding: int
    a: int
    b: int
    joint: int
    field: int
    value: float
    part_a: int
    part_b: int

    _fields_ = (
        ("time", ctypes.c_double),
        ("kind", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("a", ctypes.c_uint64),
        ("b", ctypes.c_uint64),
        ("joint", ctypes.c_uint64),
        ("field", ctypes.c_uint64),
        ("value", ctypes.c_double),
        ("part_a", ctypes.c_uint32),
        ("part_b", ctypes.c_uint32),
    )


class CaromMaterialDef(ctypes.Structure):
    """See CaromMaterialDef in carom.h."""

    size: int
    has_spin_resistance: int
    elastic: float
    inelastic: float
    heat: float
    friction: float
    rolling_resistance: float
    spin_resistance: float
    density: float
    restitution_points: int
    friction_points: int
    restitution_speeds: "ctypes.Array[ctypes.c_double]"
    restitution_values: "ctypes.Array[ctypes.c_double]"
    friction_speeds: "ctypes.Array[ctypes.c_double]"
    friction_values: "ctypes.Array[ctypes.c_double]"

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("has_spin_resistance", ctypes.c_uint32),
        ("elastic", ctypes.c_double),
        ("inelastic", ctypes.c_double),
        ("heat", ctypes.c_double),
        ("friction", ctypes.c_double),
        ("rolling_resistance", ctypes.c_double),
        ("spin_resistance", ctypes.c_double),
        ("density", ctypes.c_double),
        ("restitution_points", ctypes.c_uint32),
        ("friction_points", ctypes.c_uint32),
        ("restitution_speeds", ctypes.c_double * 32),
        ("restitution_values", ctypes.c_double * 32),
        ("friction_speeds", ctypes.c_double * 32),
        ("friction_values", ctypes.c_double * 32),
    )


class CaromVec2(ctypes.Structure):
    """See CaromVec2 in carom.h."""

    x: float
    y: float

    _fields_ = (
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
    )


class CaromShapeInfo(ctypes.Structure):
    """See CaromShapeInfo in carom.h."""

    kind: int
    padding: int
    radius: float
    half_height: float
    half_extents: CaromVec3
    normal: CaromVec3
    offset: float
    smooth_angle: float
    spacing: CaromVec2
    columns: int
    rows: int
    one_sided: int
    part_count: int
    planar: int
    end_padding: int

    _fields_ = (
        ("kind", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("radius", ctypes.c_double),
        ("half_height", ctypes.c_double),
        ("half_extents", CaromVec3),
        ("normal", CaromVec3),
        ("offset", ctypes.c_double),
        ("smooth_angle", ctypes.c_double),
        ("spacing", CaromVec2),
        ("columns", ctypes.c_uint32),
        ("rows", ctypes.c_uint32),
        ("one_sided", ctypes.c_uint32),
        ("part_count", ctypes.c_uint32),
        ("planar", ctypes.c_uint32),
        ("end_padding", ctypes.c_uint32),
    )


class CaromPartDef(ctypes.Structure):
    """See CaromPartDef in carom.h."""

    size: int
    padding: int
    shape: int
    material: int
    position: CaromVec3
    rotation: CaromQuat
    user_data: int
    category: int
    mask: int
    has_category: int
    has_mask: int
    sensor: int
    end_padding: int

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("shape", ctypes.c_uint64),
        ("material", ctypes.c_uint64),
        ("position", CaromVec3),
        ("rotation", CaromQuat),
        ("user_data", ctypes.c_uint64),
        ("category", ctypes.c_uint64),
        ("mask", ctypes.c_uint64),
        ("has_category", ctypes.c_uint32),
        ("has_mask", ctypes.c_uint32),
        ("sensor", ctypes.c_uint32),
        ("end_padding", ctypes.c_uint32),
    )


class CaromPart2dDef(ctypes.Structure):
    """See CaromPart2dDef in carom.h."""

    size: int
    padding: int
    shape: int
    material: int
    position: CaromVec2
    angle: float
    user_data: int
    category: int
    mask: int
    has_category: int
    has_mask: int
    sensor: int
    end_padding: int

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("shape", ctypes.c_uint64),
        ("material", ctypes.c_uint64),
        ("position", CaromVec2),
        ("angle", ctypes.c_double),
        ("user_data", ctypes.c_uint64),
        ("category", ctypes.c_uint64),
        ("mask", ctypes.c_uint64),
        ("has_category", ctypes.c_uint32),
        ("has_mask", ctypes.c_uint32),
        ("sensor", ctypes.c_uint32),
        ("end_padding", ctypes.c_uint32),
    )


class CaromSurfaceDef(ctypes.Structure):
    """See CaromSurfaceDef in carom.h."""

    size: int
    one_sided: int
    smooth_angle: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("one_sided", ctypes.c_uint32),
        ("smooth_angle", ctypes.c_double),
    )


class CaromFigureDef(ctypes.Structure):
    """See CaromFigureDef in carom.h."""

    size: int
    kind: int
    planar: int
    padding: int
    shape: int
    radius: float
    half_height: float
    half_extents: CaromVec3
    normal: CaromVec3
    offset: float
    position: CaromVec3
    rotation: CaromQuat
    velocity: CaromVec3
    acceleration: CaromVec3
    angular_velocity: CaromVec3

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("planar", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("shape", ctypes.c_uint64),
        ("radius", ctypes.c_double),
        ("half_height", ctypes.c_double),
        ("half_extents", CaromVec3),
        ("normal", CaromVec3),
        ("offset", ctypes.c_double),
        ("position", CaromVec3),
        ("rotation", CaromQuat),
        ("velocity", CaromVec3),
        ("acceleration", CaromVec3),
        ("angular_velocity", CaromVec3),
    )


class CaromMat3(ctypes.Structure):
    """See CaromMat3 in carom.h."""

    x: CaromVec3
    y: CaromVec3
    z: CaromVec3

    _fields_ = (
        ("x", CaromVec3),
        ("y", CaromVec3),
        ("z", CaromVec3),
    )


class CaromBodyDef(ctypes.Structure):
    """See CaromBodyDef in carom.h."""

    size: int
    kind: int
    shape: int
    material: int
    position: CaromVec3
    rotation: CaromQuat
    velocity: CaromVec3
    angular_velocity: CaromVec3
    user_data: int
    mass: float
    centre_of_mass: CaromVec3
    inertia: CaromMat3
    has_centre_of_mass: int
    locks: int
    acceleration: CaromVec3
    force: CaromVec3
    torque: CaromVec3
    gravity_scale: float
    linear_drag: float
    angular_drag: float
    category: int
    mask: int
    sensor: int
    enabled: int
    on_impact: int
    reports: int
    report_speed: float
    one_way: CaromVec3
    surface_velocity: CaromVec3
    kick: float
    attraction: float
    scale: CaromVec3

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("shape", ctypes.c_uint64),
        ("material", ctypes.c_uint64),
        ("position", CaromVec3),
        ("rotation", CaromQuat),
        ("velocity", CaromVec3),
        ("angular_velocity", CaromVec3),
        ("user_data", ctypes.c_uint64),
        ("mass", ctypes.c_double),
        ("centre_of_mass", CaromVec3),
        ("inertia", CaromMat3),
        ("has_centre_of_mass", ctypes.c_uint32),
        ("locks", ctypes.c_uint32),
        ("acceleration", CaromVec3),
        ("force", CaromVec3),
        ("torque", CaromVec3),
        ("gravity_scale", ctypes.c_double),
        ("linear_drag", ctypes.c_double),
        ("angular_drag", ctypes.c_double),
        ("category", ctypes.c_uint64),
        ("mask", ctypes.c_uint64),
        ("sensor", ctypes.c_uint32),
        ("enabled", ctypes.c_uint32),
        ("on_impact", ctypes.c_uint32),
        ("reports", ctypes.c_uint32),
        ("report_speed", ctypes.c_double),
        ("one_way", CaromVec3),
        ("surface_velocity", CaromVec3),
        ("kick", ctypes.c_double),
        ("attraction", ctypes.c_double),
        ("scale", CaromVec3),
    )


class CaromBodyState(ctypes.Structure):
    """See CaromBodyState in carom.h."""

    position: CaromVec3
    rotation: CaromQuat
    velocity: CaromVec3
    angular_velocity: CaromVec3
    resting: int
    padding: int

    _fields_ = (
        ("position", CaromVec3),
        ("rotation", CaromQuat),
        ("velocity", CaromVec3),
        ("angular_velocity", CaromVec3),
        ("resting", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


class CaromBodyInfo(ctypes.Structure):
    """See CaromBodyInfo in carom.h."""

    kind: int
    locks: int
    shape: int
    material: int
    user_data: int
    mass: float
    centre_of_mass: CaromVec3
    inertia: CaromMat3
    acceleration: CaromVec3
    force: CaromVec3
    torque: CaromVec3
    gravity_scale: float
    linear_drag: float
    angular_drag: float
    category: int
    mask: int
    sensor: int
    enabled: int
    on_impact: int
    reports: int
    report_speed: float
    one_way: CaromVec3
    surface_velocity: CaromVec3
    kick: float
    attraction: float
    scale: CaromVec3

    _fields_ = (
        ("kind", ctypes.c_uint32),
        ("locks", ctypes.c_uint32),
        ("shape", ctypes.c_uint64),
        ("material", ctypes.c_uint64),
        ("user_data", ctypes.c_uint64),
        ("mass", ctypes.c_double),
        ("centre_of_mass", CaromVec3),
        ("inertia", CaromMat3),
        ("acceleration", CaromVec3),
        ("force", CaromVec3),
        ("torque", CaromVec3),
        ("gravity_scale", ctypes.c_double),
        ("linear_drag", ctypes.c_double),
        ("angular_drag", ctypes.c_double),
        ("category", ctypes.c_uint64),
        ("mask", ctypes.c_uint64),
        ("sensor", ctypes.c_uint32),
        ("enabled", ctypes.c_uint32),
        ("on_impact", ctypes.c_uint32),
        ("reports", ctypes.c_uint32),
        ("report_speed", ctypes.c_double),
        ("one_way", CaromVec3),
        ("surface_velocity", CaromVec3),
        ("kick", ctypes.c_double),
        ("attraction", ctypes.c_double),
        ("scale", CaromVec3),
    )


class CaromBody2dDef(ctypes.Structure):
    """See CaromBody2dDef in carom.h."""

    size: int
    kind: int
    shape: int
    material: int
    position: CaromVec2
    angle: float
    velocity: CaromVec2
    spin: float
    user_data: int
    mass: float
    centre_of_mass: CaromVec2
    inertia: float
    has_centre_of_mass: int
    locks: int
    acceleration: CaromVec2
    force: CaromVec2
    torque: float
    gravity_scale: float
    linear_drag: float
    angular_drag: float
    category: int
    mask: int
    sensor: int
    enabled: int
    on_impact: int
    reports: int
    report_speed: float
    one_way: CaromVec2
    surface_velocity: CaromVec2
    kick: float
    attraction: float
    scale: CaromVec2

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("shape", ctypes.c_uint64),
        ("material", ctypes.c_uint64),
        ("position", CaromVec2),
        ("angle", ctypes.c_double),
        ("velocity", CaromVec2),
        ("spin", ctypes.c_double),
        ("user_data", ctypes.c_uint64),
        ("mass", ctypes.c_double),
        ("centre_of_mass", CaromVec2),
        ("inertia", ctypes.c_double),
        ("has_centre_of_mass", ctypes.c_uint32),
        ("locks", ctypes.c_uint32),
        ("acceleration", CaromVec2),
        ("force", CaromVec2),
        ("torque", ctypes.c_double),
        ("gravity_scale", ctypes.c_double),
        ("linear_drag", ctypes.c_double),
        ("angular_drag", ctypes.c_double),
        ("category", ctypes.c_uint64),
        ("mask", ctypes.c_uint64),
        ("sensor", ctypes.c_uint32),
        ("enabled", ctypes.c_uint32),
        ("on_impact", ctypes.c_uint32),
        ("reports", ctypes.c_uint32),
        ("report_speed", ctypes.c_double),
        ("one_way", CaromVec2),
        ("surface_velocity", CaromVec2),
        ("kick", ctypes.c_double),
        ("attraction", ctypes.c_double),
        ("scale", CaromVec2),
    )


class CaromBody2dState(ctypes.Structure):
    """See CaromBody2dState in carom.h."""

    position: CaromVec2
    angle: float
    velocity: CaromVec2
    spin: float
    resting: int
    padding: int

    _fields_ = (
        ("position", CaromVec2),
        ("angle", ctypes.c_double),
        ("velocity", CaromVec2),
        ("spin", ctypes.c_double),
        ("resting", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


class CaromCueDef(ctypes.Structure):
    """See CaromCueDef in carom.h."""

    size: int
    padding: int
    direction: CaromVec3
    speed: float
    elevation: float
    offset: CaromVec2
    mass: float
    end_mass: float
    restitution: float
    friction: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("direction", CaromVec3),
        ("speed", ctypes.c_double),
        ("elevation", ctypes.c_double),
        ("offset", CaromVec2),
        ("mass", ctypes.c_double),
        ("end_mass", ctypes.c_double),
        ("restitution", ctypes.c_double),
        ("friction", ctypes.c_double),
    )


class CaromStroke(ctypes.Structure):
    """See CaromStroke in carom.h."""

    impulse: CaromVec3
    point: CaromVec3
    squirt: float
    miscue: int
    padding: int

    _fields_ = (
        ("impulse", CaromVec3),
        ("point", CaromVec3),
        ("squirt", ctypes.c_double),
        ("miscue", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


class CaromTrialImpulse(ctypes.Structure):
    """See CaromTrialImpulse in carom.h."""

    body: int
    impulse: CaromVec3
    point: CaromVec3
    at_point: int
    padding: int

    _fields_ = (
        ("body", ctypes.c_uint64),
        ("impulse", CaromVec3),
        ("point", CaromVec3),
        ("at_point", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


class CaromFieldDef(ctypes.Structure):
    """See CaromFieldDef in carom.h."""

    size: int
    padding: int
    radius: float
    stiffness: float
    damping: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("radius", ctypes.c_double),
        ("stiffness", ctypes.c_double),
        ("damping", ctypes.c_double),
    )


class CaromWaterDef(ctypes.Structure):
    """See CaromWaterDef in carom.h."""

    size: int
    padding: int
    density: float
    linear_drag: float
    angular_drag: float
    flow: CaromVec3

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("density", ctypes.c_double),
        ("linear_drag", ctypes.c_double),
        ("angular_drag", ctypes.c_double),
        ("flow", CaromVec3),
    )


class CaromBlastDef(ctypes.Structure):
    """See CaromBlastDef in carom.h."""

    size: int
    padding: int
    position: CaromVec3
    radius: float
    strength: float
    categories: int
    shelters: int

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("position", CaromVec3),
        ("radius", ctypes.c_double),
        ("strength", ctypes.c_double),
        ("categories", ctypes.c_uint64),
        ("shelters", ctypes.c_uint64),
    )


class CaromBlown(ctypes.Structure):
    """See CaromBlown in carom.h."""

    body: int
    impulse: CaromVec3
    angular_impulse: CaromVec3

    _fields_ = (
        ("body", ctypes.c_uint64),
        ("impulse", CaromVec3),
        ("angular_impulse", CaromVec3),
    )


class CaromJointDef(ctypes.Structure):
    """See CaromJointDef in carom.h."""

    size: int
    kind: int
    a: int
    b: int
    point: CaromVec3
    point_b: CaromVec3
    axis: CaromVec3
    collide: int
    padding: int
    across: CaromVec3
    axis_b: CaromVec3
    ratio: float
    sheave_a: CaromVec3
    sheave_b: CaromVec3
    rotation_a: CaromQuat
    rotation_b: CaromQuat
    own_frames: int
    padding_2: int

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kind", ctypes.c_uint32),
        ("a", ctypes.c_uint64),
        ("b", ctypes.c_uint64),
        ("point", CaromVec3),
        ("point_b", CaromVec3),
        ("axis", CaromVec3),
        ("collide", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("across", CaromVec3),
        ("axis_b", CaromVec3),
        ("ratio", ctypes.c_double),
        ("sheave_a", CaromVec3),
        ("sheave_b", CaromVec3),
        ("rotation_a", CaromQuat),
        ("rotation_b", CaromQuat),
        ("own_frames", ctypes.c_uint32),
        ("padding_2", ctypes.c_uint32),
    )


class CaromJointState(ctypes.Structure):
    """See CaromJointState in carom.h."""

    kind: int
    padding: int
    a: int
    b: int
    coordinate: float
    speed: float
    force: CaromVec3
    torque: CaromVec3
    point_a: CaromVec3
    point_b: CaromVec3
    travel: CaromVec3
    travel_speeds: CaromVec3
    angles: CaromVec3
    angle_speeds: CaromVec3
    rotation: CaromQuat

    _fields_ = (
        ("kind", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("a", ctypes.c_uint64),
        ("b", ctypes.c_uint64),
        ("coordinate", ctypes.c_double),
        ("speed", ctypes.c_double),
        ("force", CaromVec3),
        ("torque", CaromVec3),
        ("point_a", CaromVec3),
        ("point_b", CaromVec3),
        ("travel", CaromVec3),
        ("travel_speeds", CaromVec3),
        ("angles", CaromVec3),
        ("angle_speeds", CaromVec3),
        ("rotation", CaromQuat),
    )


class CaromVehicleDef(ctypes.Structure):
    """See CaromVehicleDef in carom.h."""

    size: int
    manual: int
    forward: CaromVec3
    up: CaromVec3
    mask: int
    rays: int
    anti_lock: int
    traction_control: int
    stability_control: int
    engine_torque: float
    torque_curve: "ctypes.Array[ctypes.c_double]"
    idle_speed: float
    max_engine_speed: float
    engine_braking: float
    gear_ratios: "ctypes.Array[ctypes.c_double]"
    reverse_ratio: float
    final_drive: float
    top_speed: float
    shift_point: float
    shift_time: float
    differential_lock: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("manual", ctypes.c_uint32),
        ("forward", CaromVec3),
        ("up", CaromVec3),
        ("mask", ctypes.c_uint64),
        ("rays", ctypes.c_uint32),
        ("anti_lock", ctypes.c_uint32),
        ("traction_control", ctypes.c_uint32),
        ("stability_control", ctypes.c_uint32),
        ("engine_torque", ctypes.c_double),
        ("torque_curve", ctypes.c_double * 9),
        ("idle_speed", ctypes.c_double),
        ("max_engine_speed", ctypes.c_double),
        ("engine_braking", ctypes.c_double),
        ("gear_ratios", ctypes.c_double * 12),
        ("reverse_ratio", ctypes.c_double),
        ("final_drive", ctypes.c_double),
        ("top_speed", ctypes.c_double),
        ("shift_point", ctypes.c_double),
        ("shift_time", ctypes.c_double),
        ("differential_lock", ctypes.c_double),
    )


class CaromWheelDef(ctypes.Structure):
    """See CaromWheelDef in carom.h."""

    size: int
    padding: int
    position: CaromVec3
    radius: float
    travel: float
    stiffness: float
    damping: float
    anti_roll: float
    inertia: float
    max_steer: float
    drive: float
    brake_torque: float
    handbrake_torque: float
    friction: float
    rolling_resistance: float
    sliding_grip: float
    peak_slip: float
    peak_side_slip: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("position", CaromVec3),
        ("radius", ctypes.c_double),
        ("travel", ctypes.c_double),
        ("stiffness", ctypes.c_double),
        ("damping", ctypes.c_double),
        ("anti_roll", ctypes.c_double),
        ("inertia", ctypes.c_double),
        ("max_steer", ctypes.c_double),
        ("drive", ctypes.c_double),
        ("brake_torque", ctypes.c_double),
        ("handbrake_torque", ctypes.c_double),
        ("friction", ctypes.c_double),
        ("rolling_resistance", ctypes.c_double),
        ("sliding_grip", ctypes.c_double),
        ("peak_slip", ctypes.c_double),
        ("peak_side_slip", ctypes.c_double),
    )


class CaromVehicleState(ctypes.Structure):
    """See CaromVehicleState in carom.h."""

    chassis: int
    throttle: float
    brake: float
    handbrake: float
    steering: float
    speed: float
    engine_speed: float
    gear: int
    shifting: int
    wheel_count: int
    wheels_on_ground: int

    _fields_ = (
        ("chassis", ctypes.c_uint64),
        ("throttle", ctypes.c_double),
        ("brake", ctypes.c_double),
        ("handbrake", ctypes.c_double),
        ("steering", ctypes.c_double),
        ("speed", ctypes.c_double),
        ("engine_speed", ctypes.c_double),
        ("gear", ctypes.c_int32),
        ("shifting", ctypes.c_uint32),
        ("wheel_count", ctypes.c_uint32),
        ("wheels_on_ground", ctypes.c_uint32),
    )


class CaromWheelState(ctypes.Structure):
    """See CaromWheelState in carom.h."""

    position: CaromVec3
    rotation: CaromQuat
    planar_angle: float
    angle: float
    steer: float
    spin: float
    compression: float
    ground: int
    material: int
    point: CaromVec3
    normal: CaromVec3
    load: float
    forward_force: float
    side_force: float
    slip: float
    slip_angle: float
    slip_speed: float

    _fields_ = (
        ("position", CaromVec3),
        ("rotation", CaromQuat),
        ("planar_angle", ctypes.c_double),
        ("angle", ctypes.c_double),
        ("steer", ctypes.c_double),
        ("spin", ctypes.c_double),
        ("compression", ctypes.c_double),
        ("ground", ctypes.c_uint64),
        ("material", ctypes.c_uint64),
        ("point", CaromVec3),
        ("normal", CaromVec3),
        ("load", ctypes.c_double),
        ("forward_force", ctypes.c_double),
        ("side_force", ctypes.c_double),
        ("slip", ctypes.c_double),
        ("slip_angle", ctypes.c_double),
        ("slip_speed", ctypes.c_double),
    )


class CaromCharacterDef(ctypes.Structure):
    """See CaromCharacterDef in carom.h."""

    size: int
    padding: int
    up: CaromVec3
    max_slope: float
    step_height: float
    snap_distance: float
    skin: float
    push_force: float
    mass: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("up", CaromVec3),
        ("max_slope", ctypes.c_double),
        ("step_height", ctypes.c_double),
        ("snap_distance", ctypes.c_double),
        ("skin", ctypes.c_double),
        ("push_force", ctypes.c_double),
        ("mass", ctypes.c_double),
    )


class CaromCharacterMove(ctypes.Structure):
    """See CaromCharacterMove in carom.h."""

    position: CaromVec3
    velocity: CaromVec3
    ground: int
    ground_normal: CaromVec3
    ground_velocity: CaromVec3
    turn: float
    wall: int
    wall_normal: CaromVec3
    ceiling: int
    crushed_by: int
    struck_by: int
    knock: CaromVec3

    _fields_ = (
        ("position", CaromVec3),
        ("velocity", CaromVec3),
        ("ground", ctypes.c_uint64),
        ("ground_normal", CaromVec3),
        ("ground_velocity", CaromVec3),
        ("turn", ctypes.c_double),
        ("wall", ctypes.c_uint64),
        ("wall_normal", CaromVec3),
        ("ceiling", ctypes.c_uint64),
        ("crushed_by", ctypes.c_uint64),
        ("struck_by", ctypes.c_uint64),
        ("knock", CaromVec3),
    )


class CaromLinesDef(ctypes.Structure):
    """See CaromLinesDef in carom.h."""

    size: int
    kinds: int
    segments: int
    padding: int
    body: int
    plane_size: float
    normal_length: float

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kinds", ctypes.c_uint32),
        ("segments", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("body", ctypes.c_uint64),
        ("plane_size", ctypes.c_double),
        ("normal_length", ctypes.c_double),
    )


class CaromLine(ctypes.Structure):
    """See CaromLine in carom.h."""

    start: CaromVec3
    end: CaromVec3
    body: int
    kind: int
    padding: int

    _fields_ = (
        ("start", CaromVec3),
        ("end", CaromVec3),
        ("body", ctypes.c_uint64),
        ("kind", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


class CaromSeparation(ctypes.Structure):
    """See CaromSeparation in carom.h."""

    distance: float
    normal: CaromVec3
    point_a: CaromVec3
    point_b: CaromVec3

    _fields_ = (
        ("distance", ctypes.c_double),
        ("normal", CaromVec3),
        ("point_a", CaromVec3),
        ("point_b", CaromVec3),
    )


class CaromMeeting(ctypes.Structure):
    """See CaromMeeting in carom.h."""

    found: int
    padding: int
    time: float
    point: CaromVec3
    normal: CaromVec3

    _fields_ = (
        ("found", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("time", ctypes.c_double),
        ("point", CaromVec3),
        ("normal", CaromVec3),
    )


class CaromRebound(ctypes.Structure):
    """See CaromRebound in carom.h."""

    velocity_a: CaromVec3
    velocity_b: CaromVec3
    impulse: float
    energy_lost: float

    _fields_ = (
        ("velocity_a", CaromVec3),
        ("velocity_b", CaromVec3),
        ("impulse", ctypes.c_double),
        ("energy_lost", ctypes.c_double),
    )


class CaromQueryDef(ctypes.Structure):
    """See CaromQueryDef in carom.h."""

    size: int
    sensors: int
    categories: int
    ignore: int
    shape: int
    radius: float
    position: CaromVec3
    rotation: CaromQuat
    half_height: float
    half_extents: CaromVec3

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("sensors", ctypes.c_uint32),
        ("categories", ctypes.c_uint64),
        ("ignore", ctypes.c_uint64),
        ("shape", ctypes.c_uint64),
        ("radius", ctypes.c_double),
        ("position", CaromVec3),
        ("rotation", CaromQuat),
        ("half_height", ctypes.c_double),
        ("half_extents", CaromVec3),
    )


class CaromHit(ctypes.Structure):
    """See CaromHit in carom.h."""

    body: int
    distance: float
    point: CaromVec3
    normal: CaromVec3
    material: int
    piece: int
    padding: int
    part: int
    end_padding: int

    _fields_ = (
        ("body", ctypes.c_uint64),
        ("distance", ctypes.c_double),
        ("point", CaromVec3),
        ("normal", CaromVec3),
        ("material", ctypes.c_uint64),
        ("piece", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
        ("part", ctypes.c_uint32),
        ("end_padding", ctypes.c_uint32),
    )


class CaromContact(ctypes.Structure):
    """See CaromContact in carom.h."""

    other: int
    point: CaromVec3
    normal: CaromVec3
    gap: float
    force: float
    part: int
    other_part: int

    _fields_ = (
        ("other", ctypes.c_uint64),
        ("point", CaromVec3),
        ("normal", CaromVec3),
        ("gap", ctypes.c_double),
        ("force", ctypes.c_double),
        ("part", ctypes.c_uint32),
        ("other_part", ctypes.c_uint32),
    )


class CaromSearchDef(ctypes.Structure):
    """See CaromSearchDef in carom.h."""

    size: int
    threads: int
    max_duration: float
    first_impacts: int
    first_events: int
    events: int
    padding: int

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("threads", ctypes.c_uint32),
        ("max_duration", ctypes.c_double),
        ("first_impacts", ctypes.c_uint32),
        ("first_events", ctypes.c_uint32),
        ("events", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


class CaromShotOutcome(ctypes.Structure):
    """See CaromShotOutcome in carom.h."""

    duration: float
    reason: int
    impact_count: int
    event_count: int
    padding: int

    _fields_ = (
        ("duration", ctypes.c_double),
        ("reason", ctypes.c_uint32),
        ("impact_count", ctypes.c_uint32),
        ("event_count", ctypes.c_uint32),
        ("padding", ctypes.c_uint32),
    )


# The argument types of the functions that return a CaromStatus.
FALLIBLE: Final[dict[str, list[Any]]] = {
    "carom_world_def_init": [
        ctypes.POINTER(CaromWorldDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_world_create": [
        ctypes.POINTER(CaromWorldDef),  # def
        ctypes.POINTER(ctypes.c_void_p),  # world
    ],
    "carom_world_destroy": [
        ctypes.c_void_p,  # world
    ],
    "carom_world_get_def": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromWorldDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_world_set_gravity": [
        ctypes.c_void_p,  # world
        CaromVec3,  # gravity
    ],
    "carom_world_set_threads": [
        ctypes.c_void_p,  # world
        ctypes.c_uint32,  # threads
    ],
    "carom_world_get_time": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_double),  # time
    ],
    "carom_world_step": [
        ctypes.c_void_p,  # world
        ctypes.c_double,  # dt
    ],
    "carom_world_advance_to": [
        ctypes.c_void_p,  # world
        ctypes.c_double,  # time
    ],
    "carom_world_get_statistics": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromStatistics),  # statistics
        ctypes.c_uint32,  # size
    ],
    "carom_drive_def_init": [
        ctypes.POINTER(CaromDriveDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_joint_set_drive": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # joint
        ctypes.POINTER(CaromDriveDef),  # drive
    ],
    "carom_joint_get_drive": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # joint
        ctypes.POINTER(CaromDriveDef),  # drive
        ctypes.c_uint32,  # size
    ],
    "carom_joint_set_axis": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # joint
        ctypes.c_uint32,  # axis
        ctypes.POINTER(CaromDriveDef),  # drive
    ],
    "carom_joint_get_axis": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # joint
        ctypes.c_uint32,  # axis
        ctypes.POINTER(CaromDriveDef),  # drive
        ctypes.c_uint32,  # size
    ],
    "carom_stop_def_init": [
        ctypes.POINTER(CaromStopDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_world_advance_until": [
        ctypes.c_void_p,  # world
        ctypes.c_double,  # time
        ctypes.POINTER(CaromStopDef),  # def
        ctypes.POINTER(CaromStop),  # stop
        ctypes.c_uint32,  # size
    ],
    "carom_world_get_impacts": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromImpact),  # impacts
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_world_get_events": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromEvent),  # events
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_material_def_init": [
        ctypes.POINTER(CaromMaterialDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_material_add": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromMaterialDef),  # def
        ctypes.POINTER(ctypes.c_uint64),  # material
    ],
    "carom_material_get_def": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # material
        ctypes.POINTER(CaromMaterialDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_material_set_pair": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # a
        ctypes.c_uint64,  # b
        ctypes.c_uint64,  # material
    ],
    "carom_shape_add_sphere": [
        ctypes.c_void_p,  # world
        ctypes.c_double,  # radius
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_point": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_plane": [
        ctypes.c_void_p,  # world
        CaromVec3,  # normal
        ctypes.c_double,  # offset
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_box": [
        ctypes.c_void_p,  # world
        CaromVec3,  # half_extents
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_capsule": [
        ctypes.c_void_p,  # world
        ctypes.c_double,  # radius
        ctypes.c_double,  # half_height
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_cylinder": [
        ctypes.c_void_p,  # world
        ctypes.c_double,  # radius
        ctypes.c_double,  # half_height
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_ellipsoid": [
        ctypes.c_void_p,  # world
        CaromVec3,  # radii
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_hull": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromVec3),  # points
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_mesh": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromVec3),  # vertices
        ctypes.c_uint64,  # vertex_count
        ctypes.POINTER(ctypes.c_uint32),  # triangles
        ctypes.c_uint64,  # triangle_count
        ctypes.POINTER(ctypes.c_uint64),  # materials
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_height_field": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_double),  # heights
        ctypes.c_uint32,  # columns
        ctypes.c_uint32,  # rows
        CaromVec2,  # spacing
        ctypes.POINTER(ctypes.c_uint64),  # materials
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_polygon": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromVec2),  # points
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_chain": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromVec2),  # points
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # closed
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_set_smooth_angle": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.c_double,  # angle
    ],
    "carom_shape_set_one_sided": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.c_uint32,  # one_sided
    ],
    "carom_shape_remove": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
    ],
    "carom_shape_get_info": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.POINTER(CaromShapeInfo),  # info
        ctypes.c_uint32,  # size
    ],
    "carom_shape_add_compound": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromPartDef),  # parts
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_add_compound2d": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromPart2dDef),  # parts
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_part_def_init": [
        ctypes.POINTER(CaromPartDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_part2d_def_init": [
        ctypes.POINTER(CaromPart2dDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_shape_get_part": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.c_uint32,  # index
        ctypes.POINTER(CaromPartDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_shape_set_heights": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.c_uint32,  # column
        ctypes.c_uint32,  # row
        ctypes.c_uint32,  # columns
        ctypes.c_uint32,  # rows
        ctypes.POINTER(ctypes.c_double),  # heights
    ],
    "carom_shape_get_heights": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.c_uint32,  # column
        ctypes.c_uint32,  # row
        ctypes.c_uint32,  # columns
        ctypes.c_uint32,  # rows
        ctypes.POINTER(ctypes.c_double),  # heights
    ],
    "carom_shape_set_holes": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.c_uint32,  # column
        ctypes.c_uint32,  # row
        ctypes.c_uint32,  # columns
        ctypes.c_uint32,  # rows
        ctypes.POINTER(ctypes.c_uint8),  # holes
    ],
    "carom_shape_get_holes": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.c_uint32,  # column
        ctypes.c_uint32,  # row
        ctypes.c_uint32,  # columns
        ctypes.c_uint32,  # rows
        ctypes.POINTER(ctypes.c_uint8),  # holes
    ],
    "carom_surface_def_init": [
        ctypes.POINTER(CaromSurfaceDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_asset_build_primitive": [
        ctypes.POINTER(CaromFigureDef),  # def
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_build_hull": [
        ctypes.POINTER(CaromVec3),  # points
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_build_mesh": [
        ctypes.POINTER(CaromVec3),  # vertices
        ctypes.c_uint64,  # vertex_count
        ctypes.POINTER(ctypes.c_uint32),  # triangles
        ctypes.c_uint64,  # triangle_count
        ctypes.POINTER(ctypes.c_uint64),  # materials
        ctypes.POINTER(CaromSurfaceDef),  # def
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_build_height_field": [
        ctypes.POINTER(ctypes.c_double),  # heights
        ctypes.c_uint32,  # columns
        ctypes.c_uint32,  # rows
        CaromVec2,  # spacing
        ctypes.POINTER(ctypes.c_uint64),  # materials
        ctypes.POINTER(ctypes.c_uint8),  # holes
        ctypes.POINTER(CaromSurfaceDef),  # def
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_build_polygon": [
        ctypes.POINTER(CaromVec2),  # points
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_build_chain": [
        ctypes.POINTER(CaromVec2),  # points
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # closed
        ctypes.POINTER(CaromSurfaceDef),  # def
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_build_compound": [
        ctypes.POINTER(CaromPartDef),  # parts
        ctypes.POINTER(ctypes.c_void_p),  # shapes
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_build_compound2d": [
        ctypes.POINTER(CaromPart2dDef),  # parts
        ctypes.POINTER(ctypes.c_void_p),  # shapes
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_prepare_solid": [
        ctypes.c_void_p,  # asset
    ],
    "carom_asset_get_info": [
        ctypes.c_void_p,  # asset
        ctypes.POINTER(CaromShapeInfo),  # info
        ctypes.c_uint32,  # size
    ],
    "carom_asset_save": [
        ctypes.c_void_p,  # asset
        ctypes.POINTER(ctypes.c_uint8),  # data
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_asset_load": [
        ctypes.POINTER(ctypes.c_uint8),  # data
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_asset_destroy": [
        ctypes.c_void_p,  # asset
    ],
    "carom_shape_add_asset": [
        ctypes.c_void_p,  # world
        ctypes.c_void_p,  # asset
        ctypes.POINTER(ctypes.c_uint64),  # shape
    ],
    "carom_shape_get_asset": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # shape
        ctypes.POINTER(ctypes.c_void_p),  # asset
    ],
    "carom_body_def_init": [
        ctypes.POINTER(CaromBodyDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_body_add": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromBodyDef),  # def
        ctypes.POINTER(ctypes.c_uint64),  # body
    ],
    "carom_body_remove": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
    ],
    "carom_body_exists": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(ctypes.c_uint32),  # exists
    ],
    "carom_body_get_state": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromBodyState),  # state
        ctypes.c_uint32,  # size
    ],
    "carom_body_get_info": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromBodyInfo),  # info
        ctypes.c_uint32,  # size
    ],
    "carom_body_get_user_data": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(ctypes.c_uint64),  # user_data
    ],
    "carom_body_set_pose": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # position
        CaromQuat,  # rotation
    ],
    "carom_body_set_position": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # position
    ],
    "carom_body_set_rotation": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromQuat,  # rotation
    ],
    "carom_body_set_velocity": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # velocity
    ],
    "carom_body_set_angular_velocity": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # angular_velocity
    ],
    "carom_body_apply_impulse": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # impulse
    ],
    "carom_body_apply_impulse_at": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # impulse
        CaromVec3,  # point
    ],
    "carom_body_apply_angular_impulse": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # impulse
    ],
    "carom_body_schedule_impulse": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # time
        CaromVec3,  # impulse
        CaromVec3,  # offset
    ],
    "carom_body_move_to": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # position
        CaromQuat,  # rotation
        ctypes.c_double,  # arrival_time
    ],
    "carom_body_wake": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
    ],
    "carom_body_set_kind": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint32,  # kind
    ],
    "carom_body_set_shape": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint64,  # shape
    ],
    "carom_body_set_scale": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # scale
    ],
    "carom_body_set_material": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint64,  # material
    ],
    "carom_body_set_enabled": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint32,  # enabled
    ],
    "carom_body_set_user_data": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint64,  # user_data
    ],
    "carom_body_set_mass": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # mass
        ctypes.POINTER(CaromVec3),  # centre_of_mass
        ctypes.POINTER(CaromMat3),  # inertia
    ],
    "carom_body_set_mass_only": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # mass
    ],
    "carom_body_set_locks": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint32,  # locks
    ],
    "carom_body_set_acceleration": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # acceleration
    ],
    "carom_body_set_force": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # force
    ],
    "carom_body_set_torque": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # torque
    ],
    "carom_body_set_gravity_scale": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # gravity_scale
    ],
    "carom_body_set_drag": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # linear_drag
        ctypes.c_double,  # angular_drag
    ],
    "carom_body_set_attraction": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # attraction
    ],
    "carom_body_set_filter": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint64,  # category
        ctypes.c_uint64,  # mask
    ],
    "carom_body_set_pair_rule": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # a
        ctypes.c_uint64,  # b
        ctypes.c_uint32,  # rule
    ],
    "carom_body_set_on_impact": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint32,  # on_impact
    ],
    "carom_body_set_one_way": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # one_way
    ],
    "carom_body_set_surface_velocity": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec3,  # surface_velocity
    ],
    "carom_body_set_kick": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # kick
    ],
    "carom_body_set_reports": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_uint32,  # reports
        ctypes.c_double,  # report_speed
    ],
    "carom_body2d_def_init": [
        ctypes.POINTER(CaromBody2dDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_body2d_add": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromBody2dDef),  # def
        ctypes.POINTER(ctypes.c_uint64),  # body
    ],
    "carom_body2d_get_state": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromBody2dState),  # state
        ctypes.c_uint32,  # size
    ],
    "carom_body2d_set_pose": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec2,  # position
        ctypes.c_double,  # angle
    ],
    "carom_body2d_set_position": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec2,  # position
    ],
    "carom_body2d_set_angle": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # angle
    ],
    "carom_body2d_set_velocity": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec2,  # velocity
    ],
    "carom_body2d_set_spin": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # spin
    ],
    "carom_body2d_apply_impulse": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec2,  # impulse
    ],
    "carom_body2d_apply_impulse_at": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec2,  # impulse
        CaromVec2,  # point
    ],
    "carom_body2d_apply_angular_impulse": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # impulse
    ],
    "carom_body2d_move_to": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        CaromVec2,  # position
        ctypes.c_double,  # angle
        ctypes.c_double,  # arrival_time
    ],
    "carom_body2d_set_mass": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.c_double,  # mass
        ctypes.POINTER(CaromVec2),  # centre_of_mass
        ctypes.c_double,  # inertia
    ],
    "carom_bodies_add": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromBodyDef),  # defs
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_uint64),  # bodies
    ],
    "carom_bodies2d_add": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromBody2dDef),  # defs
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_uint64),  # bodies
    ],
    "carom_world_get_bodies": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # bodies
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_world_read_doubles": [
        ctypes.c_void_p,  # world
        ctypes.c_uint32,  # what
        ctypes.POINTER(ctypes.c_double),  # numbers
        ctypes.c_uint32,  # stride
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_world_read_floats": [
        ctypes.c_void_p,  # world
        ctypes.c_uint32,  # what
        ctypes.POINTER(ctypes.c_float),  # numbers
        ctypes.c_uint32,  # stride
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_bodies_read_doubles": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # bodies
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.POINTER(ctypes.c_double),  # numbers
        ctypes.c_uint32,  # stride
    ],
    "carom_bodies_read_floats": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # bodies
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.POINTER(ctypes.c_float),  # numbers
        ctypes.c_uint32,  # stride
    ],
    "carom_bodies_write": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # bodies
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.c_void_p,  # numbers
        ctypes.c_uint32,  # number_size
        ctypes.c_uint32,  # stride
        ctypes.c_double,  # travel_time
    ],
    "carom_cue_def_init": [
        ctypes.POINTER(CaromCueDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_cue_strike": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # ball
        ctypes.POINTER(CaromCueDef),  # cue
        ctypes.POINTER(CaromStroke),  # stroke
        ctypes.c_uint32,  # size
    ],
    "carom_cue_get_stroke": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # ball
        ctypes.POINTER(CaromCueDef),  # cue
        ctypes.POINTER(CaromStroke),  # stroke
        ctypes.c_uint32,  # size
    ],
    "carom_cue_get_trials": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # ball
        ctypes.POINTER(CaromCueDef),  # cues
        ctypes.c_uint64,  # count
        ctypes.POINTER(CaromTrialImpulse),  # trials
    ],
    "carom_field_def_init": [
        ctypes.POINTER(CaromFieldDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_field_add": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromFieldDef),  # def
        ctypes.POINTER(ctypes.c_uint64),  # field
    ],
    "carom_field_remove": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # field
    ],
    "carom_field_set_def": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # field
        ctypes.POINTER(CaromFieldDef),  # def
    ],
    "carom_field_get_def": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # field
        ctypes.POINTER(CaromFieldDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_field_get_body": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # field
        ctypes.POINTER(ctypes.c_uint64),  # body
    ],
    "carom_water_def_init": [
        ctypes.POINTER(CaromWaterDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_body_set_water": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromWaterDef),  # def
    ],
    "carom_body_get_water": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromWaterDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_body_get_submerged_share": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(ctypes.c_double),  # share
    ],
    "carom_blast_def_init": [
        ctypes.POINTER(CaromBlastDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_world_explode": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromBlastDef),  # def
    ],
    "carom_world_get_blast": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromBlastDef),  # def
        ctypes.POINTER(CaromBlown),  # blown
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_joint_def_init": [
        ctypes.POINTER(CaromJointDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_joint_add": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromJointDef),  # def
        ctypes.POINTER(CaromDriveDef),  # drive
        ctypes.POINTER(ctypes.c_uint64),  # joint
    ],
    "carom_joint_add_six_axis": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromJointDef),  # def
        ctypes.POINTER(CaromDriveDef),  # drive
        ctypes.POINTER(CaromDriveDef),  # axes
        ctypes.POINTER(ctypes.c_uint64),  # joint
    ],
    "carom_joint_remove": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # joint
    ],
    "carom_joint_get_state": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # joint
        ctypes.POINTER(CaromJointState),  # state
        ctypes.c_uint32,  # size
    ],
    "carom_joints_read": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # joints
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.c_void_p,  # numbers
        ctypes.c_uint32,  # number_size
        ctypes.c_uint32,  # stride
    ],
    "carom_joints_write": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # joints
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.c_void_p,  # numbers
        ctypes.c_uint32,  # number_size
        ctypes.c_uint32,  # stride
    ],
    "carom_joint_set_motor": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # joint
        ctypes.c_double,  # speed
        ctypes.c_double,  # max_force
    ],
    "carom_vehicle_def_init": [
        ctypes.POINTER(CaromVehicleDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_wheel_def_init": [
        ctypes.POINTER(CaromWheelDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_vehicle_add": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # chassis
        ctypes.POINTER(CaromVehicleDef),  # def
        ctypes.POINTER(CaromWheelDef),  # wheels
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_uint64),  # vehicle
    ],
    "carom_vehicle_remove": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
    ],
    "carom_world_get_vehicles": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # vehicles
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_vehicle_set_input": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.c_double,  # throttle
        ctypes.c_double,  # brake
        ctypes.c_double,  # handbrake
        ctypes.c_double,  # steering
    ],
    "carom_vehicle_set_gear": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.c_int32,  # gear
    ],
    "carom_vehicle_set_def": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.POINTER(CaromVehicleDef),  # def
    ],
    "carom_vehicle_get_def": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.POINTER(CaromVehicleDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_vehicle_set_wheel_def": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.c_uint32,  # wheel
        ctypes.POINTER(CaromWheelDef),  # def
    ],
    "carom_vehicle_get_wheel_def": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.c_uint32,  # wheel
        ctypes.POINTER(CaromWheelDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_vehicle_get_state": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.POINTER(CaromVehicleState),  # state
        ctypes.c_uint32,  # size
    ],
    "carom_vehicle_get_wheels": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # vehicle
        ctypes.POINTER(CaromWheelState),  # wheels
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_character_def_init": [
        ctypes.POINTER(CaromCharacterDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_character_move": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromCharacterDef),  # def
        CaromVec3,  # velocity
        ctypes.c_double,  # dt
        ctypes.POINTER(CaromCharacterMove),  # result
        ctypes.c_uint32,  # size
    ],
    "carom_geometry_find_side": [
        CaromVec3,  # centre
        ctypes.c_double,  # radius
        CaromVec3,  # normal
        ctypes.c_double,  # offset
        ctypes.c_double,  # tolerance
        ctypes.POINTER(ctypes.c_uint32),  # side
        ctypes.POINTER(ctypes.c_double),  # distance
    ],
    "carom_geometry_intersect_segments": [
        CaromVec2,  # a_from
        CaromVec2,  # a_to
        CaromVec2,  # b_from
        CaromVec2,  # b_to
        ctypes.POINTER(CaromVec2),  # points
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_geometry_intersect_polygons": [
        ctypes.POINTER(CaromVec2),  # a
        ctypes.c_uint64,  # a_count
        ctypes.POINTER(CaromVec2),  # b
        ctypes.c_uint64,  # b_count
        ctypes.POINTER(ctypes.c_uint32),  # overlap
        ctypes.POINTER(CaromVec2),  # points
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_geometry_find_roots": [
        ctypes.POINTER(ctypes.c_double),  # coefficients
        ctypes.c_uint64,  # terms
        ctypes.c_double,  # low
        ctypes.c_double,  # high
        ctypes.POINTER(ctypes.c_double),  # roots
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_lines_def_init": [
        ctypes.POINTER(CaromLinesDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_world_get_lines": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromLinesDef),  # def
        ctypes.POINTER(CaromLine),  # lines
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_figure_def_init": [
        ctypes.POINTER(CaromFigureDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_geometry_find_distance": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromFigureDef),  # a
        ctypes.POINTER(CaromFigureDef),  # b
        ctypes.POINTER(CaromSeparation),  # separation
        ctypes.c_uint32,  # size
    ],
    "carom_geometry_find_impact": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromFigureDef),  # a
        ctypes.POINTER(CaromFigureDef),  # b
        ctypes.c_double,  # duration
        ctypes.POINTER(CaromMeeting),  # meeting
        ctypes.c_uint32,  # size
    ],
    "carom_geometry_answer_impact": [
        ctypes.c_double,  # mass_a
        CaromVec3,  # velocity_a
        ctypes.POINTER(CaromMaterialDef),  # material_a
        ctypes.c_double,  # mass_b
        CaromVec3,  # velocity_b
        ctypes.POINTER(CaromMaterialDef),  # material_b
        CaromVec3,  # normal
        ctypes.POINTER(CaromRebound),  # rebound
        ctypes.c_uint32,  # size
    ],
    "carom_query_def_init": [
        ctypes.POINTER(CaromQueryDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_world_cast": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromQueryDef),  # def
        CaromVec3,  # direction
        ctypes.c_double,  # max_distance
        ctypes.POINTER(CaromHit),  # hit
        ctypes.c_uint32,  # size
    ],
    "carom_world_cast_all": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromQueryDef),  # def
        CaromVec3,  # direction
        ctypes.c_double,  # max_distance
        ctypes.POINTER(CaromHit),  # hits
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_world_cast_batch": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromQueryDef),  # def
        ctypes.POINTER(CaromVec3),  # origins
        ctypes.POINTER(CaromVec3),  # directions
        ctypes.POINTER(ctypes.c_double),  # max_distances
        ctypes.c_uint64,  # count
        ctypes.POINTER(CaromHit),  # hits
        ctypes.c_uint32,  # size
    ],
    "carom_world_overlap": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromQueryDef),  # def
        ctypes.c_double,  # margin
        ctypes.POINTER(CaromHit),  # hits
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_world_find_nearest": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromQueryDef),  # def
        ctypes.c_double,  # max_distance
        ctypes.POINTER(CaromHit),  # hit
        ctypes.c_uint32,  # size
    ],
    "carom_body_get_contacts": [
        ctypes.c_void_p,  # world
        ctypes.c_uint64,  # body
        ctypes.POINTER(CaromQueryDef),  # def
        ctypes.POINTER(CaromContact),  # contacts
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_prediction_create": [
        ctypes.POINTER(ctypes.c_void_p),  # prediction
    ],
    "carom_prediction_destroy": [
        ctypes.c_void_p,  # prediction
    ],
    "carom_world_predict": [
        ctypes.c_void_p,  # world
        ctypes.c_double,  # duration
        ctypes.POINTER(CaromTrialImpulse),  # impulses
        ctypes.c_uint64,  # impulse_count
        ctypes.c_uint32,  # max_impacts
        ctypes.c_void_p,  # prediction
    ],
    "carom_prediction_get_start_time": [
        ctypes.c_void_p,  # prediction
        ctypes.POINTER(ctypes.c_double),  # time
    ],
    "carom_prediction_get_duration": [
        ctypes.c_void_p,  # prediction
        ctypes.POINTER(ctypes.c_double),  # duration
    ],
    "carom_prediction_get_impacts": [
        ctypes.c_void_p,  # prediction
        ctypes.POINTER(CaromImpact),  # impacts
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_prediction_get_events": [
        ctypes.c_void_p,  # prediction
        ctypes.POINTER(CaromEvent),  # events
        ctypes.c_uint32,  # size
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_prediction_get_state": [
        ctypes.c_void_p,  # prediction
        ctypes.c_uint64,  # body
        ctypes.c_double,  # time
        ctypes.POINTER(CaromBodyState),  # state
        ctypes.c_uint32,  # size
    ],
    "carom_prediction_get_line": [
        ctypes.c_void_p,  # prediction
        ctypes.c_uint64,  # body
        ctypes.c_double,  # tolerance
        ctypes.POINTER(CaromVec3),  # points
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_world_clone": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_void_p),  # copy
    ],
    "carom_world_copy_from": [
        ctypes.c_void_p,  # world
        ctypes.c_void_p,  # source
    ],
    "carom_world_save": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint8),  # data
        ctypes.c_uint64,  # capacity
        ctypes.POINTER(ctypes.c_uint64),  # count
    ],
    "carom_world_load": [
        ctypes.POINTER(ctypes.c_uint8),  # data
        ctypes.c_uint64,  # count
        ctypes.POINTER(ctypes.c_void_p),  # world
    ],
    "carom_world_get_state_hash": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(ctypes.c_uint64),  # hash
    ],
    "carom_world_find_difference": [
        ctypes.c_void_p,  # world
        ctypes.c_void_p,  # other
        ctypes.POINTER(ctypes.c_uint64),  # body
    ],
    "carom_search_def_init": [
        ctypes.POINTER(CaromSearchDef),  # def
        ctypes.c_uint32,  # size
    ],
    "carom_world_search_shots": [
        ctypes.c_void_p,  # world
        ctypes.POINTER(CaromSearchDef),  # def
        ctypes.POINTER(CaromStopDef),  # stop
        ctypes.POINTER(CaromTrialImpulse),  # shots
        ctypes.c_uint64,  # shot_count
        ctypes.POINTER(ctypes.c_uint64),  # bodies
        ctypes.c_uint64,  # body_count
        ctypes.POINTER(CaromVec3),  # positions
        ctypes.POINTER(CaromShotOutcome),  # outcomes
        ctypes.c_uint32,  # outcome_size
        ctypes.POINTER(CaromImpact),  # impacts
        ctypes.c_uint32,  # impact_size
        ctypes.POINTER(CaromEvent),  # events
        ctypes.c_uint32,  # event_size
    ],
    "carom_batch_create": [
        ctypes.c_void_p,  # world
        ctypes.c_uint32,  # count
        ctypes.c_uint32,  # threads
        ctypes.POINTER(ctypes.c_void_p),  # batch
    ],
    "carom_batch_destroy": [
        ctypes.c_void_p,  # batch
    ],
    "carom_batch_get_count": [
        ctypes.c_void_p,  # batch
        ctypes.POINTER(ctypes.c_uint32),  # count
    ],
    "carom_batch_get_world": [
        ctypes.c_void_p,  # batch
        ctypes.c_uint32,  # index
        ctypes.POINTER(ctypes.c_void_p),  # world
    ],
    "carom_batch_step": [
        ctypes.c_void_p,  # batch
        ctypes.c_double,  # dt
    ],
    "carom_batch_reset": [
        ctypes.c_void_p,  # batch
        ctypes.POINTER(ctypes.c_uint32),  # worlds
        ctypes.c_uint64,  # world_count
    ],
    "carom_batch_read_bodies": [
        ctypes.c_void_p,  # batch
        ctypes.POINTER(ctypes.c_uint32),  # worlds
        ctypes.c_uint64,  # world_count
        ctypes.POINTER(ctypes.c_uint64),  # bodies
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.c_void_p,  # numbers
        ctypes.c_uint32,  # number_size
        ctypes.c_uint32,  # stride
    ],
    "carom_batch_write_bodies": [
        ctypes.c_void_p,  # batch
        ctypes.POINTER(ctypes.c_uint32),  # worlds
        ctypes.c_uint64,  # world_count
        ctypes.POINTER(ctypes.c_uint64),  # bodies
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.c_void_p,  # numbers
        ctypes.c_uint32,  # number_size
        ctypes.c_uint32,  # stride
        ctypes.c_double,  # travel_time
    ],
    "carom_batch_read_joints": [
        ctypes.c_void_p,  # batch
        ctypes.POINTER(ctypes.c_uint32),  # worlds
        ctypes.c_uint64,  # world_count
        ctypes.POINTER(ctypes.c_uint64),  # joints
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.c_void_p,  # numbers
        ctypes.c_uint32,  # number_size
        ctypes.c_uint32,  # stride
    ],
    "carom_batch_write_joints": [
        ctypes.c_void_p,  # batch
        ctypes.POINTER(ctypes.c_uint32),  # worlds
        ctypes.c_uint64,  # world_count
        ctypes.POINTER(ctypes.c_uint64),  # joints
        ctypes.c_uint64,  # count
        ctypes.c_uint32,  # what
        ctypes.c_void_p,  # numbers
        ctypes.c_uint32,  # number_size
        ctypes.c_uint32,  # stride
    ],
}

# The result and argument types of the others.
INFALLIBLE: Final[dict[str, tuple[Any, list[Any]]]] = {
    "carom_error_get_message": (
        ctypes.c_char_p,
        [],
    ),
    "carom_library_get_abi_version": (
        ctypes.c_uint32,
        [],
    ),
    "carom_library_get_version": (
        ctypes.c_char_p,
        [],
    ),
    "carom_body2d_peek_angle": (
        ctypes.c_double,
        [
            ctypes.c_void_p,  # world
            ctypes.c_uint64,  # body
        ],
    ),
}


def declare(library: ctypes.CDLL) -> None:
    """Give each function of the loaded library its argument and result types."""
    for name, arguments in FALLIBLE.items():
        function = getattr(library, name)
        function.argtypes = arguments
        function.restype = ctypes.c_uint32
    for name, (result, arguments) in INFALLIBLE.items():
        function = getattr(library, name)
        function.argtypes = arguments
        function.restype = result
