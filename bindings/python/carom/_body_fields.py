"""A body's plain settings, from carom.h. Made by `cargo xtask generate`; do not edit."""

from collections.abc import Iterable
from typing import TypedDict

from . import _codecs as codecs
from ._codecs import BodyKind, Lock, OnImpact, Report
from ._library import lib
from ._setting import HasSettings, Setting
from ._values import VectorLike


class BodyOptions(TypedDict, total=False):
    """The keywords of `World.add_body`. Each is described by the attribute of `Body` with its name."""

    kind: BodyKind
    position: VectorLike
    rotation: VectorLike
    velocity: VectorLike
    angular_velocity: VectorLike
    user_data: int
    mass: float | None
    centre_of_mass: VectorLike | None
    inertia: Iterable[VectorLike] | VectorLike | float | None
    locks: Lock | Iterable[Lock]
    acceleration: VectorLike
    force: VectorLike
    torque: VectorLike | float
    gravity_scale: float
    linear_drag: float
    angular_drag: float
    category: int
    mask: int
    sensor: bool
    enabled: bool
    on_impact: OnImpact
    reports: Report | Iterable[Report]
    report_speed: float
    one_way: VectorLike
    surface_velocity: VectorLike
    kick: float
    attraction: float
    scale: VectorLike | float
    angle: float
    spin: float


class BodyFields(HasSettings):
    """The part of `Body` whose attributes each stand for one field of `CaromBodyInfo`."""

    __slots__ = ()

    kind = Setting(
        codecs.KIND,
        lib.carom_body_set_kind,
        "What moves it.",
    )
    locks = Setting(
        codecs.LOCKS,
        lib.carom_body_set_locks,
        "The world's axes along or about which it cannot move.",
    )
    shape = Setting(
        codecs.SHAPE,
        lib.carom_body_set_shape,
        "Its shape. The mass properties that were not given follow it.",
    )
    material = Setting(
        codecs.MATERIAL,
        lib.carom_body_set_material,
        "Its material.",
    )
    acceleration = Setting(
        codecs.VECTOR,
        lib.carom_body_set_acceleration,
        "The body's own, added to gravity, in m/s².",
    )
    force = Setting(
        codecs.VECTOR,
        lib.carom_body_set_force,
        "Through its centre of mass, in the world's frame, in N. It acts until it is set again.",
    )
    torque = Setting(
        codecs.AXIAL,
        lib.carom_body_set_torque,
        "In the world's frame, in N·m. It acts until it is set again.",
    )
    gravity_scale = Setting(
        codecs.NUMBER,
        lib.carom_body_set_gravity_scale,
        "Multiplies the world's gravity and point gravity.",
    )
    linear_drag = Setting(
        codecs.NUMBER,
        lib.carom_body_set_drag,
        "Its velocity decays as exp(-drag * t), in 1/s.",
        ("linear_drag", "angular_drag"),
    )
    angular_drag = Setting(
        codecs.NUMBER,
        lib.carom_body_set_drag,
        "Its spin decays as exp(-drag * t), in 1/s.",
        ("linear_drag", "angular_drag"),
    )
    category = Setting(
        codecs.BITS,
        lib.carom_body_set_filter,
        "The 64 bits of the categories that it is in. Two bodies collide when each one's category shares a bit with "
        "the other's mask.",
        ("category", "mask"),
    )
    mask = Setting(
        codecs.BITS,
        lib.carom_body_set_filter,
        "The categories that it collides with.",
        ("category", "mask"),
    )
    enabled = Setting(
        codecs.FLAG,
        lib.carom_body_set_enabled,
        "A disabled body stands still and meets nothing.",
    )
    on_impact = Setting(
        codecs.ON_IMPACT,
        lib.carom_body_set_on_impact,
        "What becomes of it at an impact.",
    )
    reports = Setting(
        codecs.REPORTS,
        lib.carom_body_set_reports,
        "What it reports.",
        ("reports", "report_speed"),
    )
    report_speed = Setting(
        codecs.NUMBER,
        lib.carom_body_set_reports,
        "It does not ask for reports of impacts slower than this, in m/s.",
        ("reports", "report_speed"),
    )
    one_way = Setting(
        codecs.VECTOR,
        lib.carom_body_set_one_way,
        "The only side from which it stops others, in the body's frame; zero for every side.",
    )
    surface_velocity = Setting(
        codecs.VECTOR,
        lib.carom_body_set_surface_velocity,
        "Of its skin, as on a conveyor belt, in the body's frame, in m/s.",
    )
    kick = Setting(
        codecs.NUMBER,
        lib.carom_body_set_kick,
        "Added to the parting speed of each impact, as by a bumper, in m/s.",
    )
    attraction = Setting(
        codecs.NUMBER,
        lib.carom_body_set_attraction,
        "GM, in m³/s²: it pulls every other dynamic body with an acceleration of this over the distance squared.",
    )
    scale = Setting(
        codecs.SCALE,
        lib.carom_body_set_scale,
        "Multiplies each coordinate of its shape. A negative factor mirrors it.",
    )
