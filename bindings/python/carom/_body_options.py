"""The keywords of `World.add_body`, and the definition that they make."""

import difflib
import math
from collections.abc import Iterable, Mapping
from typing import Any

from . import _native as native
from ._body_fields import BodyFields, BodyOptions
from ._core import Core
from ._errors import ArgumentTypeError, InvalidArgumentError
from ._library import defaults, lib
from ._values import VectorLike, axial, factors, flag, mat3, non_zero, number, numbers, quat, unsigned, vec2, vec3

BodyDef = native.CaromBodyDef | native.CaromBody2dDef

_KEYWORDS = BodyOptions.__optional_keys__
_DERIVED = ("mass", "centre_of_mass", "inertia")
_VECTORS = {name for name, kind, *_ in native.CaromBodyDef._fields_ if kind is native.CaromVec3}
_PLANAR_NAMES = {"rotation": "angle", "angular_velocity": "spin"}


def unknown_keyword(name: str, known: Iterable[str]) -> ArgumentTypeError:
    hints = "".join(f"; did you mean {hint}?" for hint in difflib.get_close_matches(name, sorted(known), 1))
    return ArgumentTypeError(f"there is no keyword {name}{hints}")


def body_definition(world: Core, options: Mapping[str, Any]) -> BodyDef:
    """A definition with all but the shape and the material."""
    definition: BodyDef
    if world._planar:
        definition = defaults(native.CaromBody2dDef, lib.carom_body2d_def_init)
    else:
        definition = defaults(native.CaromBodyDef, lib.carom_body_def_init)
    for name, value in options.items():
        if name not in _KEYWORDS:
            raise unknown_keyword(name, _KEYWORDS)
        if value is None and name in _DERIVED:
            continue
        field = _PLANAR_NAMES.get(name, name) if world._planar else name
        if field != name and field in options:
            raise InvalidArgumentError(f"give {name} or {field}, not both")
        setattr(definition, field, _encode(world, name, value))
    definition.has_centre_of_mass = options.get("centre_of_mass") is not None
    return definition


def _encode(world: Core, name: str, value: Any) -> object:
    planar = world._planar
    match name:
        case "scale":
            scale = factors(name, value, planar)
            return native.CaromVec2(scale.x, scale.y) if planar else scale
        case "mass":
            return non_zero(name, value)
        case "inertia":
            return non_zero(name, value) if planar else mat3(name, value)
        case "sensor":
            return flag(name, value)
        case "user_data":
            return unsigned(name, value)
        case "angle" | "spin":
            world._need_planar(name)
            return number(name, value)
        case "rotation":
            return _angle(value) if planar else quat(name, value)
        case "angular_velocity" | "torque":
            return _about_z(name, value) if planar else vec3(name, value)
    if name in _VECTORS:
        return vec2(name, value) if planar else vec3(name, value)
    return getattr(BodyFields, name).codec.encode(world, name, value)


def _angle(rotation: VectorLike) -> float:
    x, y, z, w = numbers("rotation", rotation, 4)
    if x or y or not 0 < math.hypot(z, w) < math.inf:
        raise InvalidArgumentError(f"rotation must be a turn about z in a planar world, not {(x, y, z, w)}")
    return 2 * math.atan2(z, w)


def _about_z(name: str, value: VectorLike | float) -> float:
    vector = axial(name, value, planar=True)
    if vector.x or vector.y:
        raise InvalidArgumentError(f"{name} must be about z in a planar world, not {(vector.x, vector.y, vector.z)}")
    return vector.z
