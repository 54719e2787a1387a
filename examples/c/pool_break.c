// A pool break with follow and side spin. Prints the impacts, and draws every ball's path.
// Usage: pool_break [PICTURE.svg]
//
// The cloth is the plane y = 0, with x along the table. The picture looks down on it, so its y is the world's -z.

#include "example.h"

#include <math.h>

enum { BALLS = 16, POCKETS = 6, CUSHIONS = 6, MAX_SAMPLES = 4096, MAX_REPORTS = 1024 };

// A nine-foot table and its balls, in m and kg.
static const double HALF_LENGTH = 1.27, HALF_WIDTH = 0.635, CUSHION_DEPTH = 0.05, CUSHION_HEIGHT = 0.08;
static const double CORNER_JAW = 0.085, SIDE_JAW = 0.068, POCKET_RADIUS = 0.064;
static const double RADIUS = 0.028575, MASS = 0.17;
// A cushion's nose is above a ball's centre, and its foot lies further back, in m.
static const double NOSE_HEIGHT = 0.0363, UNDERCUT = 0.015;
// In m/s, and in radii from the cue ball's centre.
static const double CUE_SPEED = 8.5, CUE_ABOVE = 0.15, CUE_SIDE = 0.2;
// Paths are sampled this often and at every impact, for at most this long, in s.
static const double SAMPLE_TIME = 1.0 / 60, LONGEST_SHOT = 40;

// The number of the ball at each place in the rack, row by row, after the cue ball.
static const int NUMBERS[BALLS] = {0, 1, 9, 2, 10, 8, 3, 11, 7, 14, 4, 5, 13, 15, 6, 12};
static const char *const COLOURS[] = {"#f6f2e6", "#f7c723", "#3b82f0", "#ee4136", "#a267e0",
                                      "#fb8a24", "#58d36e", "#b5483c", "#17171a"};

typedef struct {
    CaromBodyId body;
    int number, potted, samples;
    CaromVec2 path[MAX_SAMPLES];
} Ball;

static Ball balls[BALLS];
static CaromBodyId cloth;
static int impact_total;

static CaromVec3 on_table(CaromVec2 point, double height) { return carom_vec3(point.x, height, -point.y); }

static CaromVec2 pocket_centre(int pocket) {
    double along = pocket % 3 - 1, across = pocket < 3 ? 1 : -1;
    return carom_vec2(along * (HALF_LENGTH + 0.025), across * (HALF_WIDTH + (along == 0 ? 0.058 : 0.025)));
}

// The four corners of a cushion seen from above, whose ends slant into the pockets.
static void cushion_outline(int cushion, CaromVec2 corners[4]) {
    double x = HALF_LENGTH, y = HALF_WIDTH, depth = CUSHION_DEPTH, end = x - CORNER_JAW, top = y - CORNER_JAW;
    const CaromVec2 long_side[] = {{SIDE_JAW, y}, {end, y}, {end + depth, y + depth}, {SIDE_JAW - 0.012, y + depth}};
    const CaromVec2 short_side[] = {{x, -top}, {x, top}, {x + depth, top + depth}, {x + depth, -top - depth}};
    for (int k = 0; k < 4; k++) {
        CaromVec2 corner = cushion < 4 ? long_side[k] : short_side[k];
        corners[k] = carom_vec2(cushion & 1 ? -corner.x : corner.x, cushion & 2 ? -corner.y : corner.y);
    }
}

// A material for whatever a ball meets, which decides that pair alone.
static CaromMaterialId add_surface(CaromWorld *world, CaromMaterialId resin, CaromMaterialDef def) {
    CaromMaterialId material;
    check(carom_material_add(world, &def, &material));
    check(carom_material_set_pair(world, resin, material, material));
    return material;
}

static void build_table(CaromWorld *world, CaromMaterialId resin) {
    CaromMaterialDef wool = carom_material_def_simple(0.5, 0.2);
    wool.rolling_resistance = 0.014;
    CaromBodyDef def = carom_body_def();
    def.kind = CAROM_BODY_STATIC;
    def.material = add_surface(world, resin, wool);
    check(carom_shape_add_plane(world, carom_vec3(0, 1, 0), 0, &def.shape));
    check(carom_body_add(world, &def, &cloth));

    def.material = add_surface(world, resin, carom_material_def_simple(0.9, 0.14));
    for (int cushion = 0; cushion < CUSHIONS; cushion++) {
        CaromVec2 outline[4];
        CaromVec3 corners[12];
        cushion_outline(cushion, outline);
        for (int k = 0; k < 4; k++) {
            CaromVec2 foot = outline[k];
            double *outward = cushion < 4 ? &foot.y : &foot.x;
            if (k < 2) *outward += copysign(UNDERCUT, *outward);
            corners[k] = on_table(foot, 0);
            corners[4 + k] = on_table(outline[k], NOSE_HEIGHT);
            corners[8 + k] = on_table(outline[k], CUSHION_HEIGHT);
        }
        check(carom_shape_add_hull(world, corners, 12, &def.shape));
        check(carom_body_add(world, &def, NULL));
    }

    // A ball touches this sensor when its centre is over the pocket's edge.
    def.sensor = 1;
    check(carom_shape_add_capsule(world, POCKET_RADIUS - RADIUS, CUSHION_HEIGHT, &def.shape));
    for (int pocket = 0; pocket < POCKETS; pocket++) {
        def.position = on_table(pocket_centre(pocket), RADIUS);
        check(carom_body_add(world, &def, NULL));
    }
}

static void rack_up(CaromWorld *world, CaromMaterialId resin) {
    CaromBodyDef def = carom_body_def();
    def.material = resin;
    def.mass = MASS;
    check(carom_shape_add_sphere(world, RADIUS, &def.shape));
    // The balls touch, so the cue ball's blow passes through the whole rack at one instant.
    double pitch = 2 * RADIUS;
    for (int k = 0, row = 0, place = 0; k < BALLS; k++) {
        CaromVec2 spot = carom_vec2(-HALF_LENGTH / 2, -0.06);
        if (k > 0) {
            spot = carom_vec2(HALF_LENGTH / 2 + row * pitch * sqrt(0.75), (place - row / 2.0) * pitch);
            if (++place > row) row++, place = 0;
        }
        def.position = on_table(spot, RADIUS);
        check(carom_body_add(world, &def, &balls[k].body));
        balls[k].number = NUMBERS[k];
        balls[k].path[balls[k].samples++] = spot;
    }
}

// Aims at the apex ball. A tip off the centre gives spin.
static void strike(CaromWorld *world) {
    CaromVec2 from = balls[0].path[0], to = balls[1].path[0];
    CaromCueDef cue = carom_cue_def();
    cue.direction = on_table(carom_vec2(to.x - from.x, to.y - from.y), 0);
    cue.speed = CUE_SPEED;
    cue.offset = carom_vec2(CUE_SIDE, CUE_ABOVE);
    check(carom_cue_strike(world, balls[0].body, &cue, NULL, 0));
}

static Ball *find_ball(CaromBodyId body) {
    for (int k = 0; k < BALLS; k++) {
        if (balls[k].body == body) return &balls[k];
    }
    return NULL;
}

static void print_body(CaromBodyId body) {
    const Ball *ball = find_ball(body);
    if (ball && ball->number > 0) {
        printf("  ball %-4d", ball->number);
    } else {
        printf("  %-9s", ball ? "cue ball" : body == cloth ? "cloth" : "cushion");
    }
}

static void print_impacts(const CaromWorld *world) {
    static CaromImpact impacts[MAX_REPORTS];
    uint64_t count;
    check(carom_world_get_impacts(world, impacts, sizeof *impacts, MAX_REPORTS, &count));
    for (uint64_t k = 0; k < count; k++) {
        impact_total++;
        printf("%11.9f", impacts[k].time);
        print_body(impacts[k].a);
        print_body(impacts[k].b);
        printf("  %11.4f  %13.4f  %8.4f\n", impacts[k].speed, impacts[k].impulse, impacts[k].energy_lost);
    }
}

// Takes a ball's path on to where `body` is now.
static void extend_path(const CaromWorld *world, Ball *ball, CaromBodyId body) {
    CaromBodyState state;
    check(carom_body_get_state(world, body, &state, sizeof state));
    CaromVec2 last = ball->path[ball->samples - 1], point = carom_vec2(state.position.x, -state.position.z);
    int moved = point.x != last.x || point.y != last.y;
    if (moved && ball->samples < MAX_SAMPLES) ball->path[ball->samples++] = point;
}

static void pot_balls(CaromWorld *world) {
    static CaromEvent events[MAX_REPORTS];
    uint64_t count;
    check(carom_world_get_events(world, events, sizeof *events, MAX_REPORTS, &count));
    for (uint64_t k = 0; k < count; k++) {
        Ball *ball = events[k].kind == CAROM_EVENT_SENSOR_ENTERED ? find_ball(events[k].b) : NULL;
        if (ball && !ball->potted) {
            ball->potted = 1;
            extend_path(world, ball, events[k].a);
            check(carom_body_remove(world, ball->body));
        }
    }
}

// Plays until every ball has stopped, and gives the time at which the last did.
static double play(CaromWorld *world) {
    CaromStopDef when = carom_stop_def();
    when.impact = when.all_resting = 1;
    when.events = 1u << CAROM_EVENT_SENSOR_ENTERED;
    double time = 0;
    printf("%11s  %-9s  %-9s  %11s  %13s  %8s\n", "time (s)", "a", "b", "speed (m/s)", "impulse (N s)", "lost (J)");
    while (time < LONGEST_SHOT) {
        CaromStop stop;
        check(carom_world_advance_until(world, time + SAMPLE_TIME, &when, &stop, sizeof stop));
        check(carom_world_get_time(world, &time));
        print_impacts(world);
        for (Ball *ball = balls; ball < balls + BALLS; ball++) {
            if (!ball->potted) extend_path(world, ball, ball->body);
        }
        pot_balls(world);
        if (stop.reason == CAROM_STOP_ALL_RESTING) return time;
    }
    fprintf(stderr, "the balls still move after %g s\n", time);
    exit(EXIT_FAILURE);
}

static const char *colour_of(const Ball *ball) { return COLOURS[ball->number > 8 ? ball->number - 8 : ball->number]; }

static void draw_table(const Svg *svg) {
    double x = HALF_LENGTH + CUSHION_DEPTH, y = HALF_WIDTH + CUSHION_DEPTH;
    CaromVec2 middle = {0, 0};
    fputs("<radialGradient id='cloth' r='.7'><stop stop-color='#17805f'/><stop offset='1' stop-color='#0c5540'/>"
          "</radialGradient>\n", svg->file);
    svg_box(svg, middle, x + 0.095, y + 0.095, 0.085, "#38200f");
    svg_box(svg, middle, x + 0.085, y + 0.085, 0.075, "#62391c");
    svg_box(svg, middle, x, y, 0, "url(#cloth)");
    for (int pocket = 0; pocket < POCKETS; pocket++) {
        svg_disc(svg, pocket_centre(pocket), POCKET_RADIUS + 0.006, "#24150a");
        svg_disc(svg, pocket_centre(pocket), POCKET_RADIUS, "#060708");
    }
    for (int cushion = 0; cushion < CUSHIONS; cushion++) {
        CaromVec2 outline[4];
        cushion_outline(cushion, outline);
        svg_path(svg, outline, 4, "#0a4433", "none", 0);
    }
    for (int side = -1; side <= 1; side += 2) {
        for (int k = -3; k <= 3; k++) {
            if (k != 0) svg_disc(svg, carom_vec2(k * HALF_LENGTH / 4, side * (y + 0.043)), 0.007, "#ecdfc0");
            if (abs(k) < 2) svg_disc(svg, carom_vec2(side * (x + 0.043), k * HALF_WIDTH / 2), 0.007, "#ecdfc0");
        }
    }
}

static void draw_ball(const Svg *svg, const Ball *ball) {
    CaromVec2 centre = ball->path[ball->samples - 1];
    char number[16];
    snprintf(number, sizeof number, "%d", ball->number);
    svg_fade(svg, 0.35);
    svg_disc(svg, carom_vec2(centre.x + 0.006, centre.y - 0.008), RADIUS, "#000");
    svg_end(svg);
    svg_disc(svg, centre, RADIUS, ball->number > 8 ? COLOURS[0] : colour_of(ball));
    if (ball->number > 8) svg_box(svg, centre, RADIUS, 0.62 * RADIUS, 0.55 * RADIUS, colour_of(ball));
    svg_disc(svg, centre, 0.48 * RADIUS, COLOURS[0]);
    svg_disc(svg, centre, RADIUS, "url(#shine)");
    if (ball->number > 0) svg_text(svg, centre, 9, "#000", number);
}

static void draw(const char *path, const char *caption) {
    Svg svg = svg_open(path, 1280, 760);
    svg.origin = carom_vec2(640, 362);
    svg.scale = 430;
    draw_table(&svg);
    svg_fade(&svg, 0.22);
    for (int k = 0; k < BALLS; k++) svg_disc(&svg, balls[k].path[0], RADIUS, COLOURS[0]);
    svg_end(&svg);
    svg_fade(&svg, 0.8);
    for (int k = BALLS - 1; k >= 0; k--) {
        svg_path(&svg, balls[k].path, balls[k].samples, "none", colour_of(&balls[k]), k == 0 ? 3 : 1.8);
    }
    svg_end(&svg);
    for (int k = 0; k < BALLS; k++) draw_ball(&svg, &balls[k]);
    svg_text(&svg, carom_vec2(0, -0.85), 19, "#c6cfda", caption);
    svg_close(&svg);
}

int main(int argc, char **argv) {
    CaromWorld *world;
    CaromMaterialId resin;
    CaromMaterialDef resin_def = carom_material_def_simple(0.95, 0.05);
    check(carom_world_create(NULL, &world));
    check(carom_material_add(world, &resin_def, &resin));
    build_table(world, resin);
    rack_up(world, resin);
    strike(world);
    double duration = play(world);
    check(carom_world_destroy(world));

    int potted = 0;
    for (int k = 0; k < BALLS; k++) potted += balls[k].potted;
    char summary[160];
    snprintf(summary, sizeof summary,
             "A break with a cue at %g m/s, follow and side: %d impacts, %d potted, at rest after %.2f s", CUE_SPEED,
             impact_total, potted, duration);
    printf("\n%s\n", summary);
    draw(argc > 1 ? argv[1] : "pool_break.svg", summary);
    return 0;
}
