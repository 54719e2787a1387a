"""Game physics that finds each impact at its exact time.

Start from `World`. Units are SI, y is up by default, and quaternions are x, y, z, w. A vector is any sequence of three
numbers, or of two in a planar world. `carom.plot` draws worlds, and needs matplotlib.
"""

from . import geometry
from ._assets import Asset, Geometry
from ._batch import Batch
from ._blasts import Blown
from ._body import Body
from ._body_fields import BodyOptions
from ._character import CharacterMove
from ._compounds import Compound, Part
from ._cue import Cue, Stroke
from ._drive import Axis, Drive, Hold, Motor, Spring, Steering, Target
from ._errors import (
    ArgumentTypeError,
    BrokenWorldError,
    BufferTooSmallError,
    BusyError,
    CaromError,
    ClosedError,
    InvalidArgumentError,
    InvalidIdError,
    LibraryError,
    LimitError,
    SnapshotError,
)
from ._events import EVENT_KINDS, Event, Impact, SensorEvent, Stop
from ._fields import Field
from ._geometries import (
    Box,
    Capsule,
    Chain,
    Cylinder,
    Ellipsoid,
    HeightField,
    Hull,
    Mesh,
    Plane,
    Point,
    Polygon,
    Sphere,
)
from ._joining import Frame
from ._joints import Joint
from ._library import lib as _lib
from ._lines import Line
from ._materials import Material
from ._prediction import PredictedState, Prediction, TrialImpulse
from ._queries import Contact, Hit, QueryOptions
from ._search import ShotSearch
from ._shapes import PartSettings, Shape
from ._values import VectorLike
from ._vectors import Vec, Vector
from ._vehicle_options import VehicleOptions, Wheel
from ._vehicles import Vehicle, VehicleInput, WheelState
from ._water import Water
from ._world import Statistics, World

__version__: str = _lib.carom_library_get_version().decode()

__all__ = [
    "EVENT_KINDS",
    "ArgumentTypeError",
    "Asset",
    "Axis",
    "Batch",
    "Blown",
    "Body",
    "BodyOptions",
    "Box",
    "BrokenWorldError",
    "BufferTooSmallError",
    "BusyError",
    "Capsule",
    "CaromError",
    "Chain",
    "CharacterMove",
    "ClosedError",
    "Compound",
    "Contact",
    "Cue",
    "Cylinder",
    "Drive",
    "Ellipsoid",
    "Event",
    "Field",
    "Frame",
    "Geometry",
    "HeightField",
    "Hit",
    "Hold",
    "Hull",
    "Impact",
    "InvalidArgumentError",
    "InvalidIdError",
    "Joint",
    "LibraryError",
    "LimitError",
    "Line",
    "Material",
    "Mesh",
    "Motor",
    "Part",
    "PartSettings",
    "Plane",
    "Point",
    "Polygon",
    "PredictedState",
    "Prediction",
    "QueryOptions",
    "SensorEvent",
    "Shape",
    "ShotSearch",
    "SnapshotError",
    "Sphere",
    "Spring",
    "Statistics",
    "Steering",
    "Stop",
    "Stroke",
    "Target",
    "TrialImpulse",
    "Vec",
    "Vector",
    "VectorLike",
    "Vehicle",
    "VehicleInput",
    "VehicleOptions",
    "Water",
    "Wheel",
    "WheelState",
    "World",
    "geometry",
]
