// Vehicles.

#include "check.h"

#define G 9.81
#define MASS 1200.0
#define RADIUS 0.3

static CaromBodyId ground, chassis;
static CaromWheelDef wheel_defs[4];

// A chassis on a floor with which the default tyre has a friction of 0.8, and the wheels that would stand under it.
static void start_chassis(double speed, CaromFlag planar) {
    start(G, planar);
    CaromBodyDef def = carom_body_def();
    def.material = material(0, 0.64);
    def.kind = CAROM_BODY_STATIC;
    OK(carom_shape_add_plane(world, carom_vec3(0, 1, 0), 0, &def.shape));
    ground = add(&def);
    def.kind = CAROM_BODY_DYNAMIC;
    OK(carom_shape_add_box(world, carom_vec3(2, 0.25, 0.85), &def.shape));
    def.position.y = 0.25 + RADIUS;
    def.velocity.x = speed;
    def.mass = MASS;
    chassis = add(&def);
    for (int k = 0; k < 4; k++) {
        wheel_defs[k] = carom_wheel_def_at(carom_vec3(k < 2 ? 1.3 : -1.3, -0.25, planar ? 0 : k % 2 ? 0.8 : -0.8));
        wheel_defs[k].radius = RADIUS;
    }
}

static CaromVehicleId add_car(const CaromVehicleDef *def) {
    CaromVehicleId car;
    OK(carom_vehicle_add(world, chassis, def, wheel_defs, 4, &car));
    return car;
}

static CaromVehicleState vehicle_state(CaromVehicleId car) {
    CaromVehicleState state;
    OK(carom_vehicle_get_state(world, car, &state, sizeof state));
    return state;
}

static CaromWheelState first_wheel(CaromVehicleId car) {
    CaromWheelState wheels[4];
    uint64_t count;
    OK(carom_vehicle_get_wheels(world, car, wheels, sizeof *wheels, COUNT(wheels), &count));
    CHECK(count == 4);
    return wheels[0];
}

static void sag_is_the_weight_over_the_springs(void) {
    start_chassis(0, 0);
    CaromVehicleId car = add_car(NULL);
    for (uint32_t k = 0; k < 4; k++) {
        CaromWheelDef def;
        OK(carom_vehicle_get_wheel_def(world, car, k, &def, sizeof def));
        NEAR(def.stiffness * def.travel / 2, MASS * G / 4, 1e-3);
        def.stiffness = 40000;
        def.damping = CAROM_AUTO;
        OK(carom_vehicle_set_wheel_def(world, car, k, &def));
    }
    OK(carom_world_step(world, 4));
    CaromWheelState wheel = first_wheel(car);
    NEAR(wheel.compression, MASS * G / 4 / 40000, 1e-4);
    NEAR(wheel.load, MASS * G / 4, 1);
    NEAR3(wheel.point, 1.3, 0, -0.8, 1e-4);
    NEAR3(wheel.normal, 0, 1, 0, EXACT);
    CHECK(wheel.ground == ground && wheel.material == info_of(ground).material && state_of(chassis).resting);
}

static void braking_distance_is_the_square_of_the_speed_over_twice_the_grip(void) {
    for (CaromFlag planar = 0; planar < 2; planar++) {
        start_chassis(30, planar);
        CaromVehicleId car = add_car(NULL);
        OK(carom_vehicle_set_input(world, car, 0, 1, 0, 0));
        OK(carom_world_step(world, 1));
        NEAR(first_wheel(car).forward_force, -0.8 * first_wheel(car).load, 1);
        OK(carom_world_step(world, 7));
        NEAR(state_of(chassis).position.x, 30 * 30 / (2 * 0.8 * G), 0.1);
        CHECK(vehicle_state(car).brake == 1 && vehicle_state(car).chassis == chassis);
    }
}

static void a_manual_gear_ends_at_the_engines_greatest_speed(void) {
    start_chassis(0, 0);
    CaromVehicleDef def;
    OK(carom_vehicle_def_init(&def, sizeof def));
    def.final_drive = 5;
    CaromVehicleId car = add_car(&def);
    OK(carom_vehicle_get_def(world, car, &def, sizeof def));
    def.manual = 1;
    def.gear_ratios[1] = 2;
    OK(carom_vehicle_set_def(world, car, &def));
    OK(carom_vehicle_set_gear(world, car, 2));
    OK(carom_vehicle_set_input(world, car, 1, 0, 0, 0));
    OK(carom_world_step(world, 20));
    CaromVehicleState state = vehicle_state(car);
    CHECK(state.gear == 2 && !state.shifting && state.wheel_count == 4 && state.wheels_on_ground == 4);
    NEAR(state.engine_speed, 680, 2);
    NEAR(state.speed, 680 / (2 * 5.0) * RADIUS, 0.1);
}

static void bad_input_is_refused_by_name(void) {
    start_chassis(0, 0);
    CaromVehicleId car, listed;
    CaromWheelState wheel;
    uint64_t count;
    INVALID(carom_vehicle_add(world, ground, NULL, wheel_defs, 4, &car), "chassis*dynamic");
    INVALID(carom_vehicle_add(world, chassis, NULL, NULL, 4, &car), "wheels is null");
    INVALID(carom_vehicle_add(world, chassis, NULL, NULL, 0, &car), "at least one");
    PAST_LIMIT(carom_vehicle_add(world, chassis, NULL, wheel_defs, UINT64_MAX, &car), "wheels*256");
    wheel_defs[3].travel = -2;
    INVALID(carom_vehicle_add(world, chassis, NULL, wheel_defs, 4, &car), "wheels[3]: travel*negative");
    OK(carom_wheel_def_init(&wheel_defs[3], sizeof *wheel_defs));

    car = add_car(NULL);
    INVALID(carom_vehicle_set_input(world, car, NAN, 0, 0, 0), "throttle*NaN");
    INVALID(carom_vehicle_set_gear(world, car, -2), "gear*-1 to 6");
    INVALID(carom_vehicle_set_wheel_def(world, car, 4, wheel_defs), "wheel is 4");
    BAD_ID(carom_vehicle_remove(world, chassis), "vehicle is the id of a body");
    REFUSED(carom_vehicle_get_wheels(world, car, &wheel, sizeof wheel, 1, &count), CAROM_ERROR_BUFFER_TOO_SMALL, "4");

    OK(carom_world_get_vehicles(world, &listed, 1, &count));
    CHECK(count == 1 && listed == car);
    OK(carom_vehicle_remove(world, car));
    BAD_ID(carom_vehicle_set_gear(world, car, 1), "vehicle*stale");
}

int main(void) {
    RUN(sag_is_the_weight_over_the_springs);
    RUN(braking_distance_is_the_square_of_the_speed_over_twice_the_grip);
    RUN(a_manual_gear_ends_at_the_engines_greatest_speed);
    RUN(bad_input_is_refused_by_name);
    return finish();
}
