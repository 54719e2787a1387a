#include "table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double BALL_MASS = 0.17;
// From a pocket to where its cushions end, in m.
static const double CORNER_JAW = 0.084, SIDE_JAW = 0.066;
// A cushion's nose is above a ball's centre, and its foot lies further back, in m.
static const double NOSE_HEIGHT = 0.635 * 2 * BALL_RADIUS, UNDERCUT = 0.015;
// Above its nose a cushion goes straight up this far, so that no ball jumps off the table, in m.
static const double CUSHION_HEIGHT = 2;
// In m/s. The friction between two balls is given at each.
static const double SLIPS[] = {0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5};
static const double DEGREE = 3.14159265358979323846 / 180;
// Of the cue, in m/s. Speed grows with the square of the power, which makes soft shots easy to judge.
static const double SOFTEST = 0.11, HARDEST = 7.5;
// How far a forecast looks, in s, and how much of it is shown before and after the first hit, in m.
static const double FORECAST_TIME = 4, APPROACH_LENGTH = 3, AFTER_LENGTH = 0.9;
// A fifth of a pixel, in m.
static const double LINE_TOLERANCE = 0.0004;
// Between racked balls, in m.
static const double RACK_GAP = 0.0001;
// Row by row from the apex.
static const int RACK[BALLS - 1] = {1, 9, 2, 10, 8, 3, 11, 7, 14, 4, 5, 13, 15, 6, 12};

static void check(CaromStatus status) {
    if (status != CAROM_OK) {
        fprintf(stderr, "carom: %s\n", carom_error_get_message());
        exit(EXIT_FAILURE);
    }
}

static void *allocate(uint64_t count, size_t size) {
    void *array = calloc((size_t)count + 1, size);
    if (!array) abort();
    return array;
}

static CaromVec2 flat(CaromVec3 point) { return carom_vec2(point.x, point.y); }

static double distance(CaromVec2 a, CaromVec2 b) { return hypot(a.x - b.x, a.y - b.y); }

CaromVec2 pocket_centre(int pocket) {
    double along = pocket % 3 - 1, across = pocket < 3 ? 1 : -1;
    return carom_vec2(along * (HALF_LENGTH + 0.018), across * (HALF_WIDTH + (along == 0 ? 0.046 : 0.018)));
}

static CaromVec2 nearest_pocket(CaromVec2 point) {
    return pocket_centre((point.y > 0 ? 1 : 4) + (point.x > HALF_LENGTH / 2) - (point.x < -HALF_LENGTH / 2));
}

void cushion_outline(int cushion, CaromVec2 corners[4]) {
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

// Each corner of the outline gives three: at the foot, at the nose and at the top. The jaws are undercut like the rest.
static CaromShapeId add_cushion_shape(CaromWorld *world, int cushion) {
    CaromVec2 outline[4];
    cushion_outline(cushion, outline);
    double length = distance(outline[0], outline[1]);
    CaromVec2 along = {(outline[1].x - outline[0].x) / length, (outline[1].y - outline[0].y) / length};
    CaromVec2 out = cushion < 4 ? carom_vec2(0, copysign(1, outline[0].y)) : carom_vec2(copysign(1, outline[0].x), 0);
    const CaromVec2 feet[4] = {{1, 1}, {-1, 1}, {-2, 0}, {2, 0}};
    CaromVec3 corners[12];
    for (int k = 0; k < 4; k++) {
        double x = outline[k].x, y = outline[k].y, inward = UNDERCUT * feet[k].x, back = UNDERCUT * feet[k].y;
        corners[k] = carom_vec3(x + along.x * inward + out.x * back, y + along.y * inward + out.y * back, 0);
        corners[4 + k] = carom_vec3(x, y, NOSE_HEIGHT);
        corners[8 + k] = carom_vec3(x, y, CUSHION_HEIGHT);
    }
    CaromShapeId shape;
    check(carom_shape_add_hull(world, corners, 12, &shape));
    return shape;
}

// Friction between balls falls as they slip faster, so a soft shot throws the object ball further off its line.
static CaromMaterialDef resin_def(void) {
    CaromMaterialDef def = carom_material_def_simple(0.95, 0);
    def.friction_points = sizeof SLIPS / sizeof *SLIPS;
    for (uint32_t k = 0; k < def.friction_points; k++) {
        def.friction_speeds[k] = SLIPS[k];
        def.friction_values[k] = 0.009951 + 0.108 * exp(-1.088 * SLIPS[k]);
    }
    return def;
}

static void add_furniture(CaromWorld *world, CaromMaterialId resin) {
    CaromMaterialDef wool = carom_material_def_simple(0.5, 0.2);
    wool.rolling_resistance = 0.014;
    wool.has_spin_resistance = 1;
    wool.spin_resistance = 0.03;
    CaromBodyDef def = carom_body_def();
    def.kind = CAROM_BODY_STATIC;
    def.material = add_surface(world, resin, wool);
    check(carom_shape_add_plane(world, carom_vec3(0, 0, 1), 0, &def.shape));
    check(carom_body_add(world, &def, NULL));

    def.material = add_surface(world, resin, carom_material_def_simple(0.9, 0.14));
    for (int cushion = 0; cushion < CUSHIONS; cushion++) {
        def.shape = add_cushion_shape(world, cushion);
        check(carom_body_add(world, &def, NULL));
    }

    // A ball touches this upright sensor when its centre is over the pocket's edge.
    def.sensor = 1;
    def.rotation = carom_quat(1, 0, 0, 1);
    check(carom_shape_add_capsule(world, POCKET_RADIUS - BALL_RADIUS, CUSHION_HEIGHT, &def.shape));
    for (int pocket = 0; pocket < POCKETS; pocket++) {
        def.position = carom_vec3(pocket_centre(pocket).x, pocket_centre(pocket).y, 0);
        check(carom_body_add(world, &def, NULL));
    }
}

void table_open(Table *table) {
    memset(table, 0, sizeof *table);
    CaromWorldDef settings = carom_world_def();
    settings.gravity = carom_vec3(0, 0, -9.81);
    check(carom_world_create(&settings, &table->world));
    check(carom_prediction_create(&table->prediction));

    CaromMaterialDef resin = resin_def();
    CaromBodyDef def = carom_body_def();
    check(carom_material_add(table->world, &resin, &def.material));
    add_furniture(table->world, def.material);
    check(carom_shape_add_sphere(table->world, BALL_RADIUS, &def.shape));
    def.mass = BALL_MASS;
    def.enabled = 0;
    for (int k = 0; k < BALLS; k++) check(carom_body_add(table->world, &def, &table->balls[k].body));
}

void table_close(Table *table) {
    check(carom_prediction_destroy(table->prediction));
    check(carom_world_destroy(table->world));
}

void table_rack(Table *table) {
    for (int k = 0; k < BALLS; k++) table_lift(table, k);
    table_place(table, CUE_BALL, carom_vec2(-HALF_LENGTH / 2, 0));
    table->racks++;
    for (int k = 0, row = 0, place = 0; k < BALLS - 1; k++) {
        // Each ball lies somewhere in its gap, so that no two racks break alike.
        double pitch = 2 * BALL_RADIUS + RACK_GAP, turn = (k + 1.0) * (k + table->racks), off = 0.4 * RACK_GAP;
        double x = HALF_LENGTH / 2 + row * pitch * sqrt(0.75), y = (place - row / 2.0) * pitch;
        table_place(table, RACK[k], carom_vec2(x + off * cos(turn), y + off * sin(turn)));
        if (++place > row) row++, place = 0;
    }
}

bool table_is_clear(const Table *table, CaromVec2 spot) {
    CaromQueryDef ball = carom_query_def();
    ball.sensors = 1;
    ball.radius = BALL_RADIUS;
    // A hair above the cloth, which it would otherwise touch.
    ball.position = carom_vec3(spot.x, spot.y, 1.01 * BALL_RADIUS);
    uint64_t touched;
    check(carom_world_overlap(table->world, &ball, 0, NULL, 0, 0, &touched));
    return touched == 0 && fabs(spot.x) < HALF_LENGTH && fabs(spot.y) < HALF_WIDTH;
}

void table_place(Table *table, int number, CaromVec2 spot) {
    Ball *ball = &table->balls[number];
    // Each lies a little askew, as if racked by hand.
    CaromQuat askew = carom_quat(0.16 * sin(number * 2.4), 0.16 * cos(number * 1.7), 0.3 * sin(number * 5.1), 1);
    check(carom_body_set_pose(table->world, ball->body, carom_vec3(spot.x, spot.y, BALL_RADIUS), askew));
    check(carom_body_set_velocity(table->world, ball->body, carom_vec3(0, 0, 0)));
    check(carom_body_set_angular_velocity(table->world, ball->body, carom_vec3(0, 0, 0)));
    check(carom_body_set_enabled(table->world, ball->body, 1));
    check(carom_body_get_state(table->world, ball->body, &ball->state, sizeof ball->state));
    ball->potted = false;
}

void table_lift(Table *table, int number) {
    Ball *ball = &table->balls[number];
    check(carom_body_set_enabled(table->world, ball->body, 0));
    if (!ball->potted) ball->potted_at = -INFINITY;
    ball->potted = true;
}

static CaromCueDef cue_for(Shot shot) {
    CaromCueDef cue = carom_cue_def();
    cue.direction = carom_vec3(shot.direction.x, shot.direction.y, 0);
    cue.speed = SOFTEST + (HARDEST - SOFTEST) * shot.power * shot.power;
    cue.elevation = shot.elevation * DEGREE;
    cue.offset = shot.tip;
    return cue;
}

void table_strike(Table *table, Shot shot) {
    CaromCueDef cue = cue_for(shot);
    CaromStroke stroke;
    check(carom_cue_strike(table->world, table->balls[CUE_BALL].body, &cue, &stroke, sizeof stroke));
    table->outcome = (Outcome){.miscue = stroke.miscue, .first_hit = NO_BALL};
}

static int ball_of(const Table *table, CaromBodyId body) {
    for (int k = 0; k < BALLS; k++) {
        if (table->balls[k].body == body) return k;
    }
    return NO_BALL;
}

// The first of these impacts between the cue ball and another ball, or null. The cue ball has the lower id.
static const CaromImpact *first_hit(const Table *table, const CaromImpact *impacts, uint64_t count) {
    for (uint64_t k = 0; k < count; k++) {
        if (ball_of(table, impacts[k].a) == CUE_BALL && ball_of(table, impacts[k].b) != NO_BALL) return &impacts[k];
    }
    return NULL;
}

static void note_first_hit(Table *table) {
    uint64_t count;
    check(carom_world_get_impacts(table->world, NULL, 0, 0, &count));
    CaromImpact *impacts = allocate(count, sizeof *impacts);
    check(carom_world_get_impacts(table->world, impacts, sizeof *impacts, count, &count));
    const CaromImpact *hit = first_hit(table, impacts, count);
    if (hit) table->outcome.first_hit = ball_of(table, hit->b);
    free(impacts);
}

static void pot_balls(Table *table) {
    uint64_t count;
    check(carom_world_get_events(table->world, NULL, 0, 0, &count));
    CaromEvent *events = allocate(count, sizeof *events);
    check(carom_world_get_events(table->world, events, sizeof *events, count, &count));
    for (uint64_t k = 0; k < count; k++) {
        int number = events[k].kind == CAROM_EVENT_SENSOR_ENTERED ? ball_of(table, events[k].b) : NO_BALL;
        if (number == NO_BALL || table->balls[number].potted) continue;
        Ball *ball = &table->balls[number];
        table_lift(table, number);
        ball->pocket = nearest_pocket(flat(ball->state.position));
        ball->potted_at = events[k].time;
        table->outcome.potted[table->outcome.potted_count++] = number;
    }
    free(events);
}

static bool read_balls(Table *table) {
    bool moving = false;
    for (int k = 0; k < BALLS; k++) {
        Ball *ball = &table->balls[k];
        if (ball->potted) continue;
        CaromVec2 before = flat(ball->state.position);
        check(carom_body_get_state(table->world, ball->body, &ball->state, sizeof ball->state));
        table->outcome.moved[k] |= distance(before, flat(ball->state.position)) > 0;
        moving |= !ball->state.resting;
    }
    return moving;
}

// The world stops at the instant that a ball reaches a pocket, so the ball is gone before it can hit anything else.
bool table_advance(Table *table, double dt) {
    CaromStopDef at_pockets = carom_stop_def();
    at_pockets.events = 1u << CAROM_EVENT_SENSOR_ENTERED;
    for (double end = table->time + dt;;) {
        CaromStop stop;
        check(carom_world_advance_until(table->world, end, &at_pockets, &stop, sizeof stop));
        check(carom_world_get_time(table->world, &table->time));
        bool moving = read_balls(table);
        if (table->outcome.first_hit == NO_BALL) note_first_hit(table);
        pot_balls(table);
        if (stop.reason == CAROM_STOP_TIME) return moving;
        end = fmax(end, table->time);
    }
}

// Keeps at most `length` metres of a ball's predicted path, from the corner at `from`.
static void trace(const Table *table, int number, CaromVec2 from, double length, Path *path) {
    uint64_t count, start = 0;
    CaromBodyId body = table->balls[number].body;
    check(carom_prediction_get_line(table->prediction, body, LINE_TOLERANCE, NULL, 0, &count));
    CaromVec3 *line = allocate(count, sizeof *line);
    check(carom_prediction_get_line(table->prediction, body, LINE_TOLERANCE, line, count, &count));
    for (uint64_t k = 1; k < count; k++) {
        if (distance(flat(line[k]), from) < distance(flat(line[start]), from)) start = k;
    }
    path->corners[0] = from;
    path->count = 1;
    for (uint64_t k = start + 1; k < count && path->count < MAX_CORNERS && length > 0; k++) {
        CaromVec2 a = path->corners[path->count - 1], b = flat(line[k]);
        double step = distance(a, b), part = step > length ? length / step : 1;
        path->corners[path->count++] = carom_vec2(a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part);
        length -= step;
    }
    free(line);
}

// A prediction does not take potted balls away as the game does, so it is made again to end at the first pot.
static void predict_until_pot(Table *table, const CaromTrialImpulse *trial) {
    uint64_t count, pot = 0;
    check(carom_world_predict(table->world, FORECAST_TIME, trial, 1, 0, table->prediction));
    check(carom_prediction_get_events(table->prediction, NULL, 0, 0, &count));
    CaromEvent *events = allocate(count, sizeof *events);
    check(carom_prediction_get_events(table->prediction, events, sizeof *events, count, &count));
    while (pot < count && events[pot].kind != CAROM_EVENT_SENSOR_ENTERED) pot++;
    if (pot < count) {
        check(carom_world_predict(table->world, events[pot].time - table->time, trial, 1, 0, table->prediction));
    }
    free(events);
}

void table_forecast(Table *table, Shot shot, Forecast *forecast) {
    CaromCueDef cue = cue_for(shot);
    CaromTrialImpulse trial;
    check(carom_cue_get_trials(table->world, table->balls[CUE_BALL].body, &cue, 1, &trial));
    predict_until_pot(table, &trial);
    uint64_t count;
    check(carom_prediction_get_impacts(table->prediction, NULL, 0, 0, &count));
    CaromImpact *impacts = allocate(count, sizeof *impacts);
    check(carom_prediction_get_impacts(table->prediction, impacts, sizeof *impacts, count, &count));
    const CaromImpact *hit = first_hit(table, impacts, count);
    forecast->target = hit ? ball_of(table, hit->b) : NO_BALL;
    if (hit) {
        // The normal points from the cue ball to the other.
        CaromVec2 ghost = {hit->point.x - hit->normal.x * BALL_RADIUS, hit->point.y - hit->normal.y * BALL_RADIUS};
        CaromVec2 target = flat(table->balls[forecast->target].state.position);
        trace(table, CUE_BALL, ghost, AFTER_LENGTH, &forecast->cue_after);
        trace(table, forecast->target, target, AFTER_LENGTH, &forecast->target_after);
        check(carom_world_predict(table->world, hit->time - table->time, &trial, 1, 0, table->prediction));
    }
    CaromVec2 start = flat(table->balls[CUE_BALL].state.position);
    trace(table, CUE_BALL, start, hit ? INFINITY : APPROACH_LENGTH, &forecast->approach);
    free(impacts);
}
