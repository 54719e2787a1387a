"""The settings of a vehicle and of its wheels, on their way to and from the library."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict, cast

from . import _native as native
from ._core import Core
from ._errors import ArgumentTypeError, InvalidArgumentError
from ._library import defaults, lib
from ._values import VectorLike, flag, number, numbers, unsigned


@dataclasses.dataclass(frozen=True, slots=True)
class Wheel:
    """A wheel of a vehicle, with its suspension, brakes and tyre. None is worked out to suit the chassis."""

    position: VectorLike
    """Of its centre, half way through its travel, in the chassis's frame."""
    _: dataclasses.KW_ONLY
    radius: float | None = None
    """In m."""
    travel: float | None = None
    """From where it hangs, with a slack spring, to the bump stop, in m."""
    stiffness: float | None = None
    """In N/m."""
    damping: float | None = None
    """In N·s/m."""
    anti_roll: float | None = None
    """The force for each metre by which it is more compressed than the wheel across from it, in N/m."""
    inertia: float | None = None
    """About its axle, in kg·m²."""
    max_steer: float | None = None
    """In radians. Zero if it does not steer."""
    drive: float = 1.0
    """Its weight in the sharing of the drive. Zero if it is not driven."""
    brake_torque: float | None = None
    """In N·m."""
    handbrake_torque: float | None = None
    """In N·m."""
    friction: float = 1.0
    """The tyre's coefficient, which mixes with the ground's as a material's does."""
    rolling_resistance: float = 0.015
    """The force against rolling, over the load. It mixes likewise."""
    sliding_grip: float = 1.0
    """The share of its grip that it keeps in a full skid."""
    peak_slip: float = 0.1
    """The slip along the wheel, as a share of its speed, at which the tyre gives all its grip."""
    peak_side_slip: float | None = None
    """Likewise across it."""


class VehicleOptions(TypedDict, total=False):
    """The keywords of `World.add_vehicle` and `Vehicle.configure`. None is worked out to suit the chassis."""

    forward: VectorLike
    """In the chassis's frame. Default x."""
    up: VectorLike
    """In the chassis's frame. Default y."""
    mask: int
    """The categories that the wheels meet, of those that the chassis would collide with. Default all."""
    rays: bool
    """Each wheel is a ray, which has no width and jolts at edges, and not a ball. Default False."""
    manual: bool
    """Only the caller changes gear. Default False."""
    anti_lock: bool
    """The brakes keep the wheels from locking. Default True."""
    traction_control: bool
    """The engine keeps the wheels from spinning. Default True."""
    stability_control: bool
    """It runs wide at the limit instead of spinning, unless the handbrake is on. Default True."""
    engine_torque: float | None
    """In N·m."""
    torque_curve: Iterable[float]
    """Nine shares of that torque, at even steps from no speed to the engine's greatest."""
    idle_speed: float
    """In rad/s. Default 90."""
    max_engine_speed: float
    """In rad/s. Default 680."""
    engine_braking: float
    """The share of its torque with which the engine drags at its greatest speed, off the throttle. Default 0.15."""
    gear_ratios: Iterable[float]
    """Up to twelve, falling from first gear."""
    reverse_ratio: float
    """It is positive too. Default 3.2."""
    final_drive: float | None
    """Turns of the gearbox for one of the wheels."""
    top_speed: float
    """In m/s. Above zero, it replaces the final drive with that at which top gear ends there, and reads back as 0."""
    shift_point: float
    """The share of the engine's greatest speed at which an automatic gearbox shifts up. Default 0.88."""
    shift_time: float | None
    """For which a shift cuts the drive, in s."""
    differential_lock: float
    """The share of a wheel's drive that the differential can move: 0 is open, and 1 is locked. Default 0.4."""


_WHEEL_NUMBERS = {field.name: field.default is None for field in dataclasses.fields(Wheel)[1:]}
_AXES = ("forward", "up")
_FLAGS = ("rays", "manual", "anti_lock", "traction_control", "stability_control")
_TUNED = ("engine_torque", "final_drive", "shift_time")


def _setting(name: str, value: object, is_tuned: bool) -> float:
    """The library reads -1 as "work it out", which in Python is None."""
    if value is None and is_tuned:
        return native.CAROM_AUTO
    result = number(name, value)
    if result == native.CAROM_AUTO:
        raise InvalidArgumentError(f"{name} must not be negative, but is -1")
    return result


def wheel_definition(world: Core, name: str, wheel: Wheel | VectorLike) -> native.CaromWheelDef:
    given = wheel if isinstance(wheel, Wheel) else Wheel(wheel)
    definition = defaults(native.CaromWheelDef, lib.carom_wheel_def_init)
    definition.position = world._vec3(f"{name}: position", given.position)
    for field, is_tuned in _WHEEL_NUMBERS.items():
        setattr(definition, field, _setting(f"{name}: {field}", getattr(given, field), is_tuned))
    return definition


def wheel_of(world: Core, definition: native.CaromWheelDef) -> Wheel:
    return Wheel(world._vector(definition.position), **{field: getattr(definition, field) for field in _WHEEL_NUMBERS})


def apply_vehicle_options(world: Core, definition: native.CaromVehicleDef, options: Mapping[str, object]) -> None:
    for name, value in options.items():
        if name not in VehicleOptions.__annotations__:
            raise ArgumentTypeError(f"a vehicle has no setting {name!r}")
        if name in _AXES:
            setattr(definition, name, world._vec3(name, value))
        elif name in _FLAGS:
            setattr(definition, name, flag(name, value))
        elif name == "mask":
            definition.mask = unsigned(name, value)
        elif name in ("torque_curve", "gear_ratios"):
            room = getattr(definition, name)
            given = numbers(name, value, *range(1 if name == "gear_ratios" else len(room), len(room) + 1))
            room[:] = given + [0.0] * (len(room) - len(given))
        else:
            setattr(definition, name, _setting(name, value, name in _TUNED))


def vehicle_options_of(world: Core, definition: native.CaromVehicleDef) -> VehicleOptions:
    options: dict[str, Any] = {name: getattr(definition, name) for name in VehicleOptions.__annotations__}
    options |= {name: world._vector(options[name]) for name in _AXES} | {name: bool(options[name]) for name in _FLAGS}
    options["torque_curve"] = tuple(options["torque_curve"])
    options["gear_ratios"] = tuple(filter(None, options["gear_ratios"]))
    return cast("VehicleOptions", options)
