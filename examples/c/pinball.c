// A pinball table: an arch, ramps and a loop made of smooth chains, flippers on motor-driven hinges, bumpers with a
// kick, a one-way gate and sensor switches. It plays with random flips, fails if a ball ever goes through a wall or a
// flipper, and draws the table from debug lines. The world's tick rate and substeps are the defaults.
// Usage: pinball [PICTURE.svg [MINUTES [SEED]]]

#include "example.h"

#include <math.h>
#include <string.h>

#define PI 3.14159265358979323846
#define COUNT(array) (sizeof(array) / sizeof *(array))

// The categories of the bodies.
enum { BALL = 1, WALL = 2, FLIPPER = 4, GATE = 8, SWITCH = 16, RAMP = 32 };
enum { LOOP_POINTS = 500 };
// Segments of a curve, looks at the table in a frame of 1/60 s, and looks in the trail that is drawn.
enum { ARC = 32, LOOKS = 4, TRAIL = 8 * 60 * LOOKS };

// In m and rad. The playfield is from -HALF to HALF across, with the plunger's lane to its right.
static const double RADIUS = 0.0135, HALF = 0.24, LANE = 0.036, SHOULDER = 0.74, SLOPE = 6.5 * PI / 180;
static const double PIVOT_X = 0.1, PIVOT_Y = 0.13, FLIPPER_LENGTH = 0.076, DROOP = 0.52, STROKE = 0.95;
static const double BUMPER_RADIUS = 0.03, LOOP_RADIUS = 0.06;
// In N m: what swings a flipper up, and what brings it back.
static const double COIL = 3, SPRING = 0.5;
static const CaromVec2 BUMPERS[3] = {{-0.08, 0.74}, {0.07, 0.73}, {-0.06, 0.6}}, LOOP = {0.11, 0.55};

static CaromWorld *world;
static CaromBodyId ball, drain, flippers[2];
static CaromJointId hinges[2];
static CaromVec2 outline[ARC + 3];
static uint64_t seed = 1;

typedef struct {
    long score;
    int length;
    CaromVec2 trail[TRAIL];
} Play;

static double chance(void) {
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (double)(seed >> 11) / 9007199254740992.0;
}

// A static body. `points` is what hitting it, or entering it, scores.
static CaromBody2dDef part(double restitution, uint64_t category, uint64_t points) {
    CaromMaterialDef material = carom_material_def_simple(restitution, 0.1);
    CaromBody2dDef def = carom_body2d_def();
    check(carom_material_add(world, &material, &def.material));
    def.kind = CAROM_BODY_STATIC;
    def.category = category;
    def.mask = BALL;
    def.sensor = category == SWITCH;
    def.user_data = points;
    return def;
}

static CaromBodyId add(const CaromBody2dDef *def) {
    CaromBodyId body;
    check(carom_body2d_add(world, def, &body));
    return body;
}

static CaromBodyId disc(CaromBody2dDef def, double x, double y, double radius) {
    check(carom_shape_add_sphere(world, radius, &def.shape));
    def.position = carom_vec2(x, y);
    return add(&def);
}

// A capsule between two points. Its own x axis points to the right of the way from the first to the second.
static CaromBodyId bar(CaromBody2dDef def, double x0, double y0, double x1, double y1, double radius) {
    check(carom_shape_add_capsule(world, radius, hypot(x1 - x0, y1 - y0) / 2, &def.shape));
    def.position = carom_vec2((x0 + x1) / 2, (y0 + y1) / 2);
    def.angle = atan2(x0 - x1, y1 - y0);
    return add(&def);
}

// Fills ARC + 1 points on a circle, between two angles in degrees.
static void arc(CaromVec2 *points, double x, double y, double radius, double from, double to) {
    for (int k = 0; k <= ARC; k++) {
        double angle = (from + (to - from) * k / ARC) * PI / 180;
        points[k] = carom_vec2(x + radius * cos(angle), y + radius * sin(angle));
    }
}

// A chain whose slight corners stand for a curve: the ball runs round them without rattling or slowing.
static void curve(CaromBody2dDef def, const CaromVec2 *points, uint64_t count, CaromFlag closed) {
    check(carom_shape_add_chain(world, points, count, closed, &def.shape));
    check(carom_shape_set_smooth_angle(world, def.shape, 10 * PI / 180));
    add(&def);
}

// The coil swings a flipper up to its stop, and a weaker spring brings it back.
static void press(int side, int is_pressed) {
    double up = side ? -1 : 1;
    CaromDriveDef drive = carom_drive_def();
    drive.parts = CAROM_DRIVE_LIMIT | CAROM_DRIVE_MOTOR;
    drive.lower = fmin(0, up * STROKE);
    drive.upper = fmax(0, up * STROKE);
    drive.motor_speed = up * (is_pressed ? 30 : -15);
    drive.motor_max_force = is_pressed ? COIL : SPRING;
    check(carom_joint_set_drive(world, hinges[side], &drive));
}

static void add_side(int side) {
    double s = side ? 1 : -1;
    CaromBody2dDef wall = part(0.4, WALL, 0), flipper = part(0.5, FLIPPER, 0), sling = part(0.6, WALL, 10);
    // One ramp throws a ball that comes down the side across the table, and one leads it onto the flipper.
    CaromVec2 jump[ARC + 1], inlane[ARC + 3];
    arc(jump, s * (HALF - 0.1), 0.48, 0.1, s * 90 - 90, s * 35 - 90);
    curve(part(0.4, RAMP, 0), jump, COUNT(jump), 0);
    inlane[0] = carom_vec2(s * 0.198, 0.33);
    arc(inlane + 1, s * 0.138, 0.238, 0.06, s * 90 - 90, s * 35 - 90);
    inlane[ARC + 2] = carom_vec2(s * (PIVOT_X + 0.006), PIVOT_Y + 0.013);
    curve(part(0.4, RAMP, 0), inlane, COUNT(inlane), 0);
    disc(part(0, SWITCH, 100), s * 0.22, 0.27, 0.008);

    CaromVec2 corners[3] = {{s * 0.158, 0.32}, {s * 0.158, 0.228}, {s * 0.108, 0.193}};
    check(carom_shape_add_polygon(world, corners, 3, &wall.shape));
    add(&wall);
    sling.kick = 0.7;
    bar(sling, s * 0.152, 0.308, s * 0.11, 0.203, 0.003);

    flipper.kind = CAROM_BODY_DYNAMIC;
    flipper.mass = 0.25;
    double tip_x = PIVOT_X - FLIPPER_LENGTH * cos(DROOP), tip_y = PIVOT_Y - FLIPPER_LENGTH * sin(DROOP);
    CaromJointDef hinge = carom_joint_def();
    hinge.kind = CAROM_JOINT_HINGE;
    hinge.b = flippers[side] = bar(flipper, s * PIVOT_X, PIVOT_Y, s * tip_x, tip_y, 0.009);
    hinge.point = carom_vec3(s * PIVOT_X, PIVOT_Y, 0);
    check(carom_joint_add(world, &hinge, NULL, &hinges[side]));
    press(side, 0);
}

static void build(void) {
    CaromWorldDef def = carom_world_def();
    def.planar = 1;
    def.gravity.y = -9.81 * sin(SLOPE);
    def.restitution_mix = CAROM_MIX_MIN;
    check(carom_world_create(&def, &world));

    CaromBody2dDef wall = part(0.4, WALL, 0), bumper = part(0.6, WALL, 50), gate = part(0.3, GATE, 0);
    arc(outline, LANE / 2, SHOULDER, HALF + LANE / 2, 0, 180);
    outline[ARC + 1] = carom_vec2(-HALF, 0);
    outline[ARC + 2] = carom_vec2(HALF + LANE, 0);
    curve(wall, outline, COUNT(outline), 1);
    bar(wall, HALF, 0, HALF, SHOULDER - 0.04, 0.002);
    gate.one_way = carom_vec2(-1, 0);
    bar(gate, HALF, SHOULDER - 0.04, HALF + LANE, SHOULDER, 0.002);

    // A shot from the left flipper goes right round the loop, past its switch, and leaves across its own way in.
    CaromVec2 loop[ARC + 1];
    arc(loop, LOOP.x, LOOP.y, LOOP_RADIUS, -20, 245);
    curve(part(0.4, RAMP, 0), loop, COUNT(loop), 0);
    disc(part(0, SWITCH, LOOP_POINTS), LOOP.x, LOOP.y + LOOP_RADIUS - RADIUS, 0.008);

    bumper.kick = 0.9;
    for (int k = 0; k < 3; k++) disc(bumper, BUMPERS[k].x, BUMPERS[k].y, BUMPER_RADIUS);
    for (int k = 0; k < 4; k++) bar(wall, 0.055 * k - 0.065, 0.84, 0.055 * k - 0.065, 0.89, 0.005);
    for (int k = 0; k < 3; k++) disc(part(0, SWITCH, 100), 0.055 * k - 0.0375, 0.865, 0.008);
    add_side(0);
    add_side(1);
    drain = bar(part(0, SWITCH, 0), -HALF + 0.02, 0.02, HALF - 0.02, 0.02, 0.01);

    CaromBody2dDef steel = part(1, BALL, 0);
    steel.kind = CAROM_BODY_DYNAMIC;
    steel.mass = 0.08;
    steel.mask = WALL | RAMP | FLIPPER | GATE | SWITCH;
    ball = disc(steel, 0, 0.5, RADIUS);
}

static CaromBody2dState state_of(CaromBodyId body) {
    CaromBody2dState state;
    check(carom_body2d_get_state(world, body, &state, sizeof state));
    return state;
}

static CaromBodyInfo info_of(CaromBodyId body) {
    CaromBodyInfo info;
    check(carom_body_get_info(world, body, &info, sizeof info));
    return info;
}

// The ball's centre in a flipper's own frame, in which the flipper lies along y.
static CaromVec2 seen_from(CaromBodyId flipper) {
    CaromBody2dState own = state_of(flipper), other = state_of(ball);
    double x = other.position.x - own.position.x, y = other.position.y - own.position.y;
    return carom_vec2(x * cos(own.angle) + y * sin(own.angle), y * cos(own.angle) - x * sin(own.angle));
}

static void fail(const char *what) {
    double time;
    check(carom_world_get_time(world, &time));
    CaromVec2 at = state_of(ball).position;
    fprintf(stderr, "at %.4f s the ball went through %s at (%.4f, %.4f)\n", time, what, at.x, at.y);
    exit(EXIT_FAILURE);
}

// Advances to `time`, or only to the next impact. The ball has gone nearly straight, so a ray checks its way.
static void advance(double time) {
    CaromVec2 from = state_of(ball).position, before[2] = {seen_from(flippers[0]), seen_from(flippers[1])};
    CaromStopDef when = carom_stop_def();
    CaromStop stop;
    when.impact = 1;
    check(carom_world_advance_until(world, time, &when, &stop, sizeof stop));

    CaromVec2 to = state_of(ball).position;
    CaromQueryDef ray = carom_query_def();
    CaromHit hit;
    double length = hypot(to.x - from.x, to.y - from.y);
    ray.categories = WALL | RAMP;
    ray.position = carom_vec3(from.x, from.y, 0);
    if (length > 0) {
        check(carom_world_cast(world, &ray, carom_vec3(to.x - from.x, to.y - from.y, 0), length, &hit, sizeof hit));
        if (hit.body != CAROM_NONE) fail("a wall");
    }
    for (int side = 0; side < 2; side++) {
        CaromVec2 after = seen_from(flippers[side]);
        CaromVec2 heel = {0, -FLIPPER_LENGTH / 2}, tip = {0, FLIPPER_LENGTH / 2};
        uint64_t crossings;
        check(carom_geometry_intersect_segments(before[side], after, heel, tip, NULL, 0, &crossings));
        if (crossings > 0) fail("a flipper");
    }
}

// Adds up the last call's impacts and switches, and says whether the ball has drained.
static int score(Play *play, long *flips) {
    static CaromImpact impacts[4096];
    CaromEvent events[256];
    uint64_t count;
    int drained = 0;
    check(carom_world_get_impacts(world, impacts, sizeof *impacts, COUNT(impacts), &count));
    for (uint64_t k = 0; k < count; k++) {
        CaromBodyInfo other = info_of(impacts[k].a == ball ? impacts[k].b : impacts[k].a);
        play->score += (long)other.user_data;
        *flips += other.category == FLIPPER && impacts[k].speed > 0.5;
    }
    check(carom_world_get_events(world, events, sizeof *events, COUNT(events), &count));
    for (uint64_t k = 0; k < count; k++) {
        if (events[k].kind != CAROM_EVENT_SENSOR_ENTERED) continue;
        play->score += (long)info_of(events[k].a).user_data;
        drained |= events[k].a == drain;
    }
    return drained;
}

static void plunge(void) {
    check(carom_body2d_set_position(world, ball, carom_vec2(HALF + LANE / 2, 0.03)));
    check(carom_body2d_set_velocity(world, ball, carom_vec2(0, 1.45 + chance())));
    check(carom_body2d_set_spin(world, ball, 0));
}

// Each body's lines join up into its outline.
static void draw_bodies(const Svg *svg) {
    static CaromLine lines[2048];
    CaromLinesDef def = carom_lines_def();
    uint64_t count;
    def.kinds = CAROM_LINE_SHAPE | CAROM_LINE_SENSOR;
    def.segments = 32;
    check(carom_world_get_lines(world, &def, lines, sizeof *lines, COUNT(lines), &count));
    for (uint64_t k = 0; k < count; k++) {
        CaromBodyInfo info = info_of(lines[k].body);
        const char *colour = info.category == FLIPPER ? "#ffd166" : info.category == GATE ? "#7dffb0"
                             : info.category == SWITCH ? "#35c9ff" : info.category == RAMP ? "#c49bff"
                             : info.kick > 0 ? "#ff5d8f" : "#c8d3e6";
        CaromVec2 from = {lines[k].start.x, lines[k].start.y}, to = {lines[k].end.x, lines[k].end.y};
        if (lines[k].body == ball) continue;
        svg_line(svg, from, to, colour, info.category == SWITCH ? 1.5 : 3);
    }
}

static void draw(const char *path, const Play *best) {
    const char *const key[6][2] = {{"#ffd166", "flippers"}, {"#ff5d8f", "bumpers"},  {"#c49bff", "ramps, loop"},
                                   {"#7dffb0", "gate"},     {"#35c9ff", "switches"}, {"#ffffff", "the ball"}};
    Svg svg = svg_open(path, 620, 1090);
    char caption[96];
    svg.scale = 960;
    svg.origin = carom_vec2(293, 1030);
    svg_path(&svg, outline, COUNT(outline), "#1c2747", "none", 0);
    for (int k = 0; k < 3; k++) {
        svg_disc(&svg, BUMPERS[k], BUMPER_RADIUS, "#7c1c44");
        svg_disc(&svg, BUMPERS[k], 0.55 * BUMPER_RADIUS, "#ffb3cb");
    }
    svg_fade(&svg, 0.55);
    svg_path(&svg, best->trail, best->length, "none", "#ffffff", 1.2);
    svg_end(&svg);
    draw_bodies(&svg);
    svg_disc(&svg, best->trail[best->length - 1], RADIUS, "#d5dbe5");
    snprintf(caption, sizeof caption, "The best start: %ld points in %.1f s", best->score,
             best->length / (60.0 * LOOKS));
    svg_text(&svg, carom_vec2(LANE / 2, 1.035), 22, "#dfe5ec", caption);
    for (int k = 0; k < 6; k++) svg_text(&svg, carom_vec2(0.092 * k - 0.22, -0.03), 15, key[k][0], key[k][1]);
    svg_close(&svg);
}

int main(int argc, char **argv) {
    static Play play, best;
    double minutes = argc > 2 ? atof(argv[2]) : 30, now = 0;
    long balls = 0, flips = 0;
    int held[2] = {0, 0};
    if (argc > 3) seed = strtoull(argv[3], NULL, 10);
    build();
    plunge();
    for (long look = 1; now < 60 * minutes; look++) {
        CaromVec2 at = state_of(ball).position;
        for (int side = 0; side < 2; side++) {
            // The player is keener when the ball is near.
            if (chance() < (held[side] ? 0.03 : at.y < 0.17 ? 0.04 : 0.002)) press(side, held[side] = !held[side]);
        }
        int drained = 0;
        for (double next = look / (60.0 * LOOKS); now < next; check(carom_world_get_time(world, &now))) {
            advance(next);
            drained |= score(&play, &flips);
        }
        if (play.length < TRAIL) {
            play.trail[play.length++] = at;
            if (play.score > best.score) best = play;
        }
        if (drained || (at.x > HALF && at.y < 0.02)) {
            memset(&play, 0, sizeof play);
            balls++;
            plunge();
        }
    }
    printf("%g minutes: %ld balls drained, %ld hard hits by a flipper, none through a wall or a flipper\n", minutes,
           balls, flips);
    if (best.length > 0) draw(argc > 1 ? argv[1] : "pinball.svg", &best);
    check(carom_world_destroy(world));
    // A ball that was stuck all along would have gone through nothing either.
    return balls >= (long)minutes && flips >= (long)minutes ? EXIT_SUCCESS : EXIT_FAILURE;
}
