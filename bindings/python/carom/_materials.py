"""Materials."""

from . import _native as native
from ._arrays import Rows, table
from ._core import Core, Entry, Handle
from ._errors import InvalidArgumentError, LimitError
from ._library import defaults, lib
from ._values import number, unsigned


def _curve(definition: native.CaromMaterialDef, name: str) -> list[tuple[float, float]]:
    points = zip(getattr(definition, f"{name}_speeds"), getattr(definition, f"{name}_values"), strict=True)
    return list(points)[: getattr(definition, f"{name}_points")]


def _set_curve(definition: native.CaromMaterialDef, name: str, curve: Rows | None) -> None:
    if curve is None:
        return
    points = table(f"{name}_curve", curve, 2)
    if points.rows == 0:
        raise InvalidArgumentError(f"{name}_curve has no points")
    if points.rows > (most := native.CAROM_MAX_CURVE_POINTS):
        raise LimitError(f"{name}_curve has {points.rows} points, past the limit of {most}")
    setattr(definition, f"{name}_points", points.rows)
    getattr(definition, f"{name}_speeds")[: points.rows] = points.column(0)
    getattr(definition, f"{name}_values")[: points.rows] = points.column(1)


class Material(Handle):
    """What a surface does at an impact, and how heavy it is. Made by `World.add_material`."""

    __slots__ = ()

    def _definition(self) -> native.CaromMaterialDef:
        return self._world._get(lib.carom_material_get_def, native.CaromMaterialDef, self._id)

    def _describe(self) -> str:
        it = self._definition()
        return f"elastic {it.elastic:g}, inelastic {it.inelastic:g}, heat {it.heat:g}, friction {it.friction:g}"

    @property
    def elastic(self) -> float:
        """The share of the approach speed that is returned. The three weights sum to one."""
        return self._definition().elastic

    @property
    def restitution(self) -> float:
        """Another name for `elastic`."""
        return self.elastic

    @property
    def inelastic(self) -> float:
        """The share of the approach speed that is lost with momentum kept."""
        return self._definition().inelastic

    @property
    def heat(self) -> float:
        """The share of the motion along the normal that is given to the air, momentum and all."""
        return self._definition().heat

    @property
    def friction(self) -> float:
        """The Coulomb coefficient."""
        return self._definition().friction

    @property
    def restitution_curve(self) -> list[tuple[float, float]]:
        """The points (speed of approach, restitution), if it has any. `restitution` is then the first value."""
        return _curve(self._definition(), "restitution")

    @property
    def friction_curve(self) -> list[tuple[float, float]]:
        """The points (speed of slip, friction), if it has any. `friction` is then the first value."""
        return _curve(self._definition(), "friction")

    @property
    def rolling_resistance(self) -> float:
        """The torque against rolling, over normal force times radius."""
        return self._definition().rolling_resistance

    @property
    def spin_resistance(self) -> float:
        """The torque against spin about the normal, over normal force times radius."""
        definition = self._definition()
        return definition.spin_resistance if definition.has_spin_resistance else definition.rolling_resistance

    @property
    def density(self) -> float:
        """In kg/m³, or kg/m² in a planar world."""
        return self._definition().density


class WorldMaterials(Core):
    """The part of `World` that registers materials."""

    __slots__ = ()

    def add_material(
        self,
        *,
        elastic: float | None = None,
        inelastic: float | None = None,
        heat: float | None = None,
        restitution: float | None = None,
        friction: float = 0.5,
        rolling_resistance: float = 0.0,
        spin_resistance: float | None = None,
        density: float = 1000.0,
        restitution_curve: Rows | None = None,
        friction_curve: Rows | None = None,
    ) -> Material:
        """Register a material, for any number of bodies to share.

        The weights `elastic`, `inelastic` and `heat` count only by their ratios. With none given the material is
        inelastic; otherwise those left out are 0. `restitution=e` is short for the weights (e, 1 - e, 0).
        `friction` is the Coulomb coefficient. The resistances are torques over normal force times radius, and
        `spin_resistance` follows `rolling_resistance` unless given. `density` is in kg/m³, or kg/m² in a planar world.

        A curve is up to 32 points (speed in m/s, value), by rising speed, and replaces the constant. As an impact
        begins, restitution is read at the speed of approach and friction at that of slip. Lasting contact uses the
        first value.
        """
        definition = defaults(native.CaromMaterialDef, lib.carom_material_def_init)
        weights = {"elastic": elastic, "inelastic": inelastic, "heat": heat}
        if any(weight is not None for weight in weights.values()):
            if restitution is not None:
                raise InvalidArgumentError("give restitution or the weights elastic, inelastic and heat, not both")
            for name, weight in weights.items():
                setattr(definition, name, 0.0 if weight is None else number(name, weight))
        elif restitution is not None:
            restitution = number("restitution", restitution)
            if not 0 <= restitution <= 1:
                raise InvalidArgumentError(f"restitution must be from 0 to 1, but is {restitution}")
            definition.elastic, definition.inelastic = restitution, 1 - restitution
        definition.friction = number("friction", friction)
        definition.rolling_resistance = number("rolling_resistance", rolling_resistance)
        if spin_resistance is not None:
            definition.has_spin_resistance = True
            definition.spin_resistance = number("spin_resistance", spin_resistance)
        definition.density = number("density", density)
        _set_curve(definition, "restitution", restitution_curve)
        _set_curve(definition, "friction", friction_curve)
        material = Material(self, self._make(lib.carom_material_add, definition))
        self._entries[material.id] = Entry()
        return material

    def material(self, id: int) -> Material:
        """The material with this id."""
        material = Material(self, unsigned("id", id))
        material._definition()
        return material

    def set_pair_material(self, a: Material, b: Material, material: Material | None) -> None:
        """Make the pair `a` and `b` behave as `material`, unmixed. With None they mix by the world's rules again."""
        pair = self._id("a", a, Material), self._id("b", b, Material)
        self._call(lib.carom_material_set_pair, *pair, self._optional_id("material", material, Material))
