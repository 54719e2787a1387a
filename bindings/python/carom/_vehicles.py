"""Vehicles."""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from . import _native as native
from ._body import Body
from ._core import Core, Handle
from ._errors import InvalidArgumentError, LimitError
from ._library import defaults, lib
from ._materials import Material
from ._values import NOT_SEQUENCES, Vector, VectorLike, from_quat, number, unsigned, wrong_type
from ._vehicle_options import (
    VehicleOptions,
    Wheel,
    apply_vehicle_options,
    vehicle_options_of,
    wheel_definition,
    wheel_of,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The library's limit. It is also checked here, since an iterable may never end.
_MAX_WHEELS = 256


class WheelState(NamedTuple):
    """A wheel's pose now, and its contact at the last tick. In the air `ground` is None, and what follows is zero.

    `rotation` is the chassis's when the wheel is neither steered nor rolled, and `planar_angle` is that rotation in a
    planar world. It has rolled forward by `angle`, turns at `spin`, and is steered to the right by `steer`. `load` is
    along the `normal`, in N, and the ground's other forces on it are forward and to the right. `slip` is -1 when it is
    locked going forward and positive in wheelspin. The tread slides at `slip_speed`, which suits skid marks and sound.
    """

    position: Vector
    rotation: Vector
    planar_angle: float
    angle: float
    steer: float
    spin: float
    compression: float
    ground: Body | None
    material: Material | None
    point: Vector
    normal: Vector
    load: float
    forward_force: float
    side_force: float
    slip: float
    slip_angle: float
    slip_speed: float


class VehicleInput(NamedTuple):
    """What the driver does: see `Vehicle.drive`."""

    throttle: float
    brake: float
    handbrake: float
    steering: float


class Vehicle(Handle):
    """A chassis on wheels that are casts. Made by `World.add_vehicle`."""

    __slots__ = ()

    def _state(self) -> native.CaromVehicleState:
        return self._world._get(lib.carom_vehicle_get_state, native.CaromVehicleState, self._id)

    def _definition(self) -> native.CaromVehicleDef:
        return self._world._get(lib.carom_vehicle_get_def, native.CaromVehicleDef, self._id)

    def _describe(self) -> str:
        state = self._state()
        return f"{state.wheel_count} wheels, {state.speed:g} m/s in gear {state.gear}"

    def drive(self, throttle: float = 0.0, brake: float = 0.0, handbrake: float = 0.0, steering: float = 0.0) -> None:
        """Set all that the driver does, from the next tick until it is set again.

        `throttle` is from -1 to 1: under zero it brakes, and with an automatic gearbox then reverses. The brakes are
        from 0 to 1. `steering` is from -1 for full left to 1 for full right.
        """
        self._call(
            lib.carom_vehicle_set_input, *map(number, VehicleInput._fields, (throttle, brake, handbrake, steering))
        )

    @property
    def input(self) -> VehicleInput:
        """What `drive` last set."""
        state = self._state()
        return VehicleInput(state.throttle, state.brake, state.handbrake, state.steering)

    @property
    def chassis(self) -> Body:
        """The body that the wheels are under."""
        return Body(self._world, self._state().chassis)

    @property
    def speed(self) -> float:
        """Forward, over the ground that the wheels are on, or through the world if they are on none, in m/s."""
        return self._state().speed

    @property
    def engine_speed(self) -> float:
        """In rad/s."""
        return self._state().engine_speed

    @property
    def gear(self) -> int:
        """-1 for reverse, 0 for neutral, or a forward gear counted from 1."""
        return self._state().gear

    @gear.setter
    def gear(self, value: int) -> None:
        try:
            gear = operator.index(value)
        except TypeError:
            raise wrong_type("gear", "an integer", value) from None
        if ctypes.c_int32(gear).value != gear:
            raise InvalidArgumentError("gear must fit in 32 bits")
        self._call(lib.carom_vehicle_set_gear, gear)

    @property
    def shifting(self) -> bool:
        """Whether a shift has cut the drive."""
        return bool(self._state().shifting)

    @property
    def wheels_on_ground(self) -> int:
        """How many of its wheels are on the ground."""
        return self._state().wheels_on_ground

    def wheels(self) -> list[WheelState]:
        """Its wheels as they are now, in the order in which they were given."""
        world = self._world
        return [
            WheelState(
                world._vector(raw.position),
                from_quat(raw.rotation),
                raw.planar_angle,
                raw.angle,
                raw.steer,
                raw.spin,
                raw.compression,
                Body(world, raw.ground) if raw.ground else None,
                Material(world, raw.material) if raw.material else None,
                world._vector(raw.point),
                world._vector(raw.normal),
                raw.load,
                raw.forward_force,
                raw.side_force,
                raw.slip,
                raw.slip_angle,
                raw.slip_speed,
            )
            for raw in world._list(lib.carom_vehicle_get_wheels, native.CaromWheelState, self._id)
        ]

    @property
    def settings(self) -> VehicleOptions:
        """A copy of its settings, with the values that were worked out."""
        return vehicle_options_of(self._world, self._definition())

    def configure(self, **options: Unpack[VehicleOptions]) -> None:
        """Change these settings, and keep the others."""
        definition = self._definition()
        apply_vehicle_options(self._world, definition, options)
        self._call(lib.carom_vehicle_set_def, definition)

    def get_wheel(self, index: int) -> Wheel:
        """The settings of a wheel, with the values that were worked out."""
        place = self._id, unsigned("index", index, 32)
        return wheel_of(self._world, self._world._get(lib.carom_vehicle_get_wheel_def, native.CaromWheelDef, *place))

    def set_wheel(self, index: int, wheel: Wheel) -> None:
        """Replace the settings of a wheel. To change a few, use `dataclasses.replace` on what `get_wheel` gives."""
        definition = wheel_definition(self._world, "wheel", wheel)
        self._call(lib.carom_vehicle_set_wheel_def, unsigned("index", index, 32), definition)

    def remove(self) -> None:
        """Remove it. Its chassis stays, as a plain body."""
        self._call(lib.carom_vehicle_remove)


class WorldVehicles(Core):
    """The part of `World` that adds vehicles."""

    __slots__ = ()

    def add_vehicle(
        self, chassis: Body, wheels: Iterable[Wheel | VectorLike], **options: Unpack[VehicleOptions]
    ) -> Vehicle:
        """Put `wheels`, each a `Wheel` or only its position, under a dynamic body. `VehicleOptions` has the keywords.

        It starts in first gear, and goes when its chassis is removed.
        """
        if isinstance(wheels, NOT_SEQUENCES) or not isinstance(wheels, Iterable):
            raise wrong_type("wheels", "a sequence of wheels or positions", wheels)
        given = list(islice(wheels, _MAX_WHEELS + 1))
        if len(given) > _MAX_WHEELS:
            raise LimitError(f"the count of wheels is past the limit of {_MAX_WHEELS}")
        raws = [wheel_definition(self, f"wheels[{index}]", wheel) for index, wheel in enumerate(given)]
        definition = defaults(native.CaromVehicleDef, lib.carom_vehicle_def_init)
        apply_vehicle_options(self, definition, options)
        body, array = self._id("chassis", chassis, Body), (native.CaromWheelDef * len(raws))(*raws)
        return Vehicle(self, self._make(lib.carom_vehicle_add, body, definition, array, len(raws)))

    def vehicle(self, id: int) -> Vehicle:
        """The vehicle with this id."""
        vehicle = Vehicle(self, unsigned("id", id))
        vehicle._state()
        return vehicle

    def vehicles(self) -> list[Vehicle]:
        """Every vehicle, by rising id."""
        ids = (ctypes.c_uint64 * self._make(lib.carom_world_get_vehicles, None, 0))()
        return [Vehicle(self, id) for id in ids[: self._make(lib.carom_world_get_vehicles, ids, len(ids))]]
