import dataclasses
import itertools
import math
import pickle

import pytest

import carom

G = 9.81
PLACES = [(x, -0.25, z) for x in (1.3, -1.3) for z in (-0.8, 0.8)]


def build(scene, wheels=PLACES, speed=0, **options):
    """A car of 1,200 kg on a floor with which its tyres have a friction of 0.8."""
    floor = scene.floor(scene.world.add_material(friction=0.64))
    chassis = scene.add(carom.Box((2, 0.25, 0.85)), position=(0, 0.588, 0), velocity=(speed, 0, 0), mass=1200)
    return scene.world.add_vehicle(chassis, wheels, **options), floor


def test_sag_is_the_weight_over_the_springs(earth):
    car, floor = build(earth, [carom.Wheel(place, stiffness=40_000, radius=0.3) for place in PLACES])
    earth.world.step(4)
    assert car.chassis.resting
    assert car.wheels_on_ground == 4
    for wheel in car.wheels():
        assert wheel.compression == pytest.approx(300 * G / 40_000, rel=1e-3)
        assert wheel.load == pytest.approx(300 * G, rel=1e-3)
        assert wheel.position.y == pytest.approx(0.3, rel=1e-3)
        assert (wheel.ground, wheel.material) == (floor, floor.material)
        assert wheel.normal == pytest.approx((0, 1, 0))


def test_braking_distance_is_the_square_of_the_speed_over_twice_the_grip(earth):
    car, _ = build(earth, speed=30)
    car.drive(brake=1)
    earth.world.step(8)
    assert car.chassis.position.x == pytest.approx(900 / (2 * 0.8 * G), rel=0.01)
    assert car.input == carom.VehicleInput(throttle=0, brake=1, handbrake=0, steering=0)


def test_a_manual_gear_ends_at_the_engines_greatest_speed(earth):
    car, _ = build(earth, manual=True, gear_ratios=(4, 2), final_drive=5, max_engine_speed=500)
    car.gear = 2
    assert car.shifting
    car.drive(throttle=1)
    earth.world.step(20)
    assert (car.gear, car.engine_speed) == (2, pytest.approx(500, rel=0.01))
    assert car.speed == pytest.approx(500 / 10 * car.get_wheel(0).radius, rel=0.01)


def test_a_planar_vehicle_rolls_its_wheels_clockwise():
    world = carom.World(gravity=(0, -G), planar=True)
    stone = world.add_material()
    world.add_body(world.add_shape(carom.Plane((0, 1), 0)), stone, kind="static")
    chassis = world.add_body(world.add_shape(carom.Box((2, 0.25))), stone, position=(0, 0.75), velocity=(1, 0))
    car = world.add_vehicle(chassis, [carom.Wheel((x, -0.25), radius=0.5, rolling_resistance=0) for x in (-1, 1)])
    world.step(1)
    assert car.wheels()[1].position == pytest.approx((2, 0.5))
    assert car.wheels()[1].planar_angle == pytest.approx(-2)


def test_settings_read_back_and_change(earth):
    car, _ = build(earth, rays=True, gear_ratios=[3, 1], top_speed=34)
    before = earth.world.state_hash()
    car.configure(**car.settings)
    car.set_wheel(1, car.get_wheel(1))
    assert earth.world.state_hash() == before
    assert (car.settings["rays"], car.settings["gear_ratios"]) == (True, (3, 1))
    assert car.settings["final_drive"] == pytest.approx(680 * 0.338 / 34)
    car.set_wheel(1, dataclasses.replace(car.get_wheel(1), travel=0.5, stiffness=None))
    assert car.get_wheel(1).stiffness == pytest.approx(300 * G / 0.25)


def test_a_wheels_defaults_are_the_librarys():
    raw = carom._library.defaults(carom._native.CaromWheelDef, carom._library.lib.carom_wheel_def_init)
    for field in dataclasses.fields(carom.Wheel)[1:]:
        assert getattr(raw, field.name) == (-1 if field.default is None else field.default)


def test_a_pickled_vehicle_drives_on_bit_for_bit(earth):
    car, _ = build(earth)
    car.drive(throttle=1, steering=0.3)
    earth.world.step(1.01)
    world, twin = pickle.loads(pickle.dumps((earth.world, car)))
    assert world.vehicles() == [twin] == [world.vehicle(car.id)]
    world.step(2)
    earth.world.step(2)
    assert twin.chassis.position == car.chassis.position
    assert car.chassis.position.z > 1


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda car: car.drive(throttle=2), carom.InvalidArgumentError, "throttle must be from -1 to 1"),
        (lambda car: car.drive(steering="left"), carom.ArgumentTypeError, "steering must be a number"),
        (lambda car: setattr(car, "gear", 2**32 + 1), carom.InvalidArgumentError, "gear must fit"),
        (lambda car: setattr(car, "gear", 1.5), carom.ArgumentTypeError, "gear must be an integer"),
        (lambda car: car.configure(wings=2), carom.ArgumentTypeError, "no setting 'wings'"),
        (lambda car: car.configure(engine_torque=-1), carom.InvalidArgumentError, "engine_torque must not be negative"),
        (lambda car: car.configure(torque_curve=[1, 1]), carom.InvalidArgumentError, "sequence of 9 numbers"),
        (lambda car: car.get_wheel(4), carom.InvalidArgumentError, "has only 4"),
        (lambda car: car.set_wheel(2, carom.Wheel(PLACES[2], radius=math.nan)), carom.CaromError, r"\[2\]: radius"),
        (lambda car: car.world.add_vehicle(car.chassis, PLACES), carom.InvalidArgumentError, "has a vehicle already"),
        (lambda car: car.world.add_vehicle(car.chassis, 4), carom.ArgumentTypeError, "wheels must be a sequence"),
        (lambda car: car.world.add_vehicle(car.chassis, itertools.cycle(PLACES)), carom.LimitError, "limit of 256"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(earth, call, error, words):
    car, _ = build(earth)
    before = earth.world.state_hash()
    with pytest.raises(error, match=words):
        call(car)
    assert earth.world.state_hash() == before


def test_a_removed_vehicle_leaves_its_chassis(earth):
    car, _ = build(earth)
    chassis = car.chassis
    assert "4 wheels" in repr(car)
    car.remove()
    assert chassis.exists
    assert earth.world.vehicles() == []
    with pytest.raises(carom.InvalidIdError, match="was removed"):
        car.drive()
