// A car drives over rough ground, takes a jump, and parks. It is given only a chassis and four wheel positions.
// Prints what happens, and draws it from the side in car_jump.svg.

#include "example.h"

#include <math.h>

// The ground is a height field along x, in m.
#define COLUMNS 361
#define ROWS 33
#define SPACING 0.5
#define RAMP_START 60.0
#define RAMP_END 72.0
#define RAMP_HEIGHT 1.8
#define BRAKING_POINT 125.0
// In m/s.
#define CRUISE 20.0
#define FRAME_RATE 144
#define WHEELS 4
// The picture has this many strips, one under another, each of this length in m.
#define STRIPS 3
#define STRIP_LENGTH 60.0

static const CaromVec3 HALF_EXTENTS = {2, 0.3, 0.85};

// Bumps of up to 12 cm, and a ramp that curves up and ends in a drop.
static double height(double x, double z) {
    if (x >= RAMP_START && x <= RAMP_END) return RAMP_HEIGHT * pow((x - RAMP_START) / (RAMP_END - RAMP_START), 1.5);
    return 0.08 * sin(0.8 * x) * cos(0.6 * z) + 0.04 * sin(2.1 * x + 1.3 * z);
}

static void add_ground(CaromWorld *world) {
    static double heights[ROWS * COLUMNS];
    CaromMaterialDef dirt = carom_material_def_simple(0, 0.6);
    CaromBodyDef def = carom_body_def();
    def.kind = CAROM_BODY_STATIC;
    def.position.z = -SPACING * (ROWS - 1) / 2;
    for (int k = 0; k < ROWS * COLUMNS; k++) {
        heights[k] = height(SPACING * (k % COLUMNS), def.position.z + SPACING * (k / COLUMNS));
    }
    check(carom_material_add(world, &dirt, &def.material));
    check(carom_shape_add_height_field(world, heights, COLUMNS, ROWS, carom_vec2(SPACING, SPACING), NULL, &def.shape));
    check(carom_body_add(world, &def, NULL));
}

static CaromVehicleId add_car(CaromWorld *world) {
    CaromMaterialDef steel = carom_material_def();
    CaromBodyDef def = carom_body_def();
    CaromBodyId chassis;
    def.position = carom_vec3(4, 1, 0);
    def.mass = 1300;
    check(carom_material_add(world, &steel, &def.material));
    check(carom_shape_add_box(world, HALF_EXTENTS, &def.shape));
    check(carom_body_add(world, &def, &chassis));

    CaromWheelDef wheels[WHEELS];
    for (int k = 0; k < WHEELS; k++) {
        wheels[k] = carom_wheel_def_at(carom_vec3(k < 2 ? 1.4 : -1.4, -0.4, k % 2 ? 0.8 : -0.8));
    }
    CaromVehicleId car;
    check(carom_vehicle_add(world, chassis, NULL, wheels, WHEELS, &car));
    return car;
}

static double clamp(double value, double least, double most) { return fmin(fmax(value, least), most); }

// Holds the speed, steers for the middle of the track, and then stops.
static void drive(CaromWorld *world, CaromVehicleId car, const CaromVehicleState *state, const CaromBodyState *body) {
    double brake = body->position.x > BRAKING_POINT;
    double throttle = brake ? 0 : clamp(CRUISE - state->speed, 0, 1);
    double steering = brake ? 0 : clamp(-0.03 * (body->position.z + body->velocity.z), -1, 1);
    check(carom_vehicle_set_input(world, car, throttle, brake, 0, steering));
}

// A point of a body's xy plane, as it is seen from the side.
static CaromVec2 seen(CaromVec3 origin, CaromQuat q, double x, double y) {
    return carom_vec2(origin.x + x * (1 - 2 * (q.y * q.y + q.z * q.z)) + y * 2 * (q.x * q.y - q.z * q.w),
                      origin.y + x * 2 * (q.x * q.y + q.z * q.w) + y * (1 - 2 * (q.x * q.x + q.z * q.z)));
}

static Svg strip(Svg svg, int index) {
    svg.scale = 20;
    svg.origin = carom_vec2(-svg.scale * STRIP_LENGTH * index, 150.0 * index + 125);
    return svg;
}

static void draw_ground(const Svg *svg) {
    CaromVec2 outline[COLUMNS + 2] = {{SPACING * (COLUMNS - 1), -0.8}, {0, -0.8}};
    for (int k = 0; k < COLUMNS; k++) outline[k + 2] = carom_vec2(SPACING * k, height(SPACING * k, 0.8));
    svg_path(svg, outline, COLUMNS + 2, "#5b4a36", "none", 0);
}

static void draw_car(const Svg *svg, const CaromWorld *world, CaromVehicleId car, const CaromBodyState *body) {
    CaromVec2 corners[4];
    for (int k = 0; k < 4; k++) {
        double x = k < 2 ? HALF_EXTENTS.x : -HALF_EXTENTS.x, y = k % 3 ? HALF_EXTENTS.y : -HALF_EXTENTS.y;
        corners[k] = seen(body->position, body->rotation, x, y);
    }
    svg_path(svg, corners, 4, "#d9534f", "none", 0);

    CaromWheelState wheels[WHEELS];
    uint64_t count;
    check(carom_vehicle_get_wheels(world, car, wheels, sizeof *wheels, WHEELS, &count));
    for (uint32_t k = 1; k < count; k += 2) {
        CaromWheelDef def;
        check(carom_vehicle_get_wheel_def(world, car, k, &def, sizeof def));
        CaromVec2 hub = seen(wheels[k].position, wheels[k].rotation, 0, 0);
        svg_disc(svg, hub, def.radius, wheels[k].ground == CAROM_NONE ? "#8a93a0" : "#e8ecf1");
        svg_line(svg, hub, seen(wheels[k].position, wheels[k].rotation, def.radius, 0), "#151a21", 1.5);
    }
}

int main(void) {
    CaromWorld *world;
    check(carom_world_create(NULL, &world));
    add_ground(world);
    CaromVehicleId car = add_car(world);

    Svg svg = svg_open("car_jump.svg", 1200, 150 * STRIPS), strips[STRIPS];
    for (int k = 0; k < STRIPS; k++) {
        strips[k] = strip(svg, k);
        draw_ground(&strips[k]);
    }
    CaromVehicleState state;
    CaromBodyState body;
    double grounded = 0, longest_flight = 0, next_drawing = 0;
    int gear = 1, frame = 0;
    do {
        double time = (double)frame++ / FRAME_RATE;
        check(carom_world_advance_to(world, time));
        check(carom_vehicle_get_state(world, car, &state, sizeof state));
        check(carom_body_get_state(world, state.chassis, &body, sizeof body));
        drive(world, car, &state, &body);

        if (state.gear != gear) printf("%5.2f s: gear %d at %4.1f m/s\n", time, gear = state.gear, state.speed);
        if (state.wheels_on_ground > 0) {
            if (time - grounded > 0.5) printf("%5.2f s: lands after %.2f s in the air\n", time, time - grounded);
            longest_flight = fmax(longest_flight, time - grounded);
            grounded = time;
        }
        if (body.position.x > next_drawing) {
            for (int k = 0; k < STRIPS; k++) draw_car(&strips[k], world, car, &body);
            next_drawing = body.position.x + 5.5;
        }
    } while (!body.resting && frame < 30 * FRAME_RATE);

    printf("%5.2f s: %s at x = %.1f m\n", grounded, body.resting ? "asleep" : "still moving", body.position.x);
    svg_close(&svg);
    carom_world_destroy(world);
    return body.resting && state.wheels_on_ground == WHEELS && longest_flight > 0.5 ? EXIT_SUCCESS : EXIT_FAILURE;
}
