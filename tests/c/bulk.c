// Many bodies in one call.

#include "check.h"

enum { BODIES = 5 };
static const CaromRead EVERYTHING =
    CAROM_READ_POSITION | CAROM_READ_ROTATION | CAROM_READ_VELOCITY | CAROM_READ_ANGULAR_VELOCITY;

static CaromBodyDef defs[BODIES];
static CaromBodyId bodies[BODIES];

// After 1 s, body k is at (10 k, k, 0), and has turned by k / 2 about z.
static void start_a_row(void) {
    start_in_space();
    for (int k = 0; k < BODIES; k++) {
        defs[k] = ball_def(10 * k, 0);
        defs[k].velocity.y = k;
        defs[k].angular_velocity.z = 0.5 * k;
    }
    OK(carom_bodies_add(world, defs, BODIES, bodies));
    OK(carom_world_step(world, 1));
}

static void check_row(const double *row, double k) {
    const double wanted[] = {10 * k, k, 0, 0, 0, sin(k / 4), cos(k / 4), 0, k, 0, 0, 0, k / 2};
    for (size_t column = 0; column < COUNT(wanted); column++) NEAR(row[column], wanted[column], EXACT);
}

static void all_bodies_come_in_the_order_of_their_ids_without_the_removed(void) {
    start_a_row();
    OK(carom_body_remove(world, bodies[0]));
    CaromBodyId ids[BODIES];
    double rows[BODIES][13];
    uint64_t count;
    OK(carom_world_get_bodies(world, ids, BODIES, &count));
    CHECK(count == BODIES - 1 && memcmp(ids, bodies + 1, (BODIES - 1) * sizeof *ids) == 0);
    OK(carom_world_read_doubles(world, EVERYTHING, rows[0], 0, BODIES, &count));
    CHECK(count == BODIES - 1);
    for (int k = 1; k < BODIES; k++) check_row(rows[k - 1], k);
}

static void listed_bodies_come_in_the_order_of_the_list(void) {
    start_a_row();
    const CaromBodyId list[] = {bodies[3], bodies[1], bodies[3]};
    double rows[COUNT(list)][13];
    float velocities[COUNT(list)][3];
    OK(carom_bodies_read_doubles(world, list, COUNT(list), EVERYTHING, rows[0], sizeof *rows));
    check_row(rows[0], 3), check_row(rows[1], 1), check_row(rows[2], 3);
    OK(carom_bodies_read_floats(world, list, COUNT(list), CAROM_READ_VELOCITY, velocities[0], 0));
    CHECK(velocities[0][1] == 3 && velocities[1][1] == 1 && velocities[2][1] == 3);
}

static void floats_go_into_a_renderers_structs_and_spare_the_rest(void) {
    start_a_row();
    struct {
        uint32_t colour;
        float position[3], rotation[4], scale;
    } instances[BODIES];
    for (int k = 0; k < BODIES; k++) instances[k].colour = 0xff8800, instances[k].scale = 2;
    uint64_t count;
    CaromRead poses = CAROM_READ_POSITION | CAROM_READ_ROTATION;
    OK(carom_world_read_floats(world, poses, instances[0].position, sizeof *instances, BODIES, &count));
    for (int k = 0; k < BODIES; k++) {
        CHECK(instances[k].colour == 0xff8800 && instances[k].scale == 2);
        NEAR(instances[k].position[0], 10 * k, 1e-6);
        NEAR(instances[k].position[1], k, 1e-6);
        NEAR(instances[k].rotation[3], cos(0.25 * k), 1e-6);
    }
}

static void a_buffer_that_is_too_small_gets_only_the_count(void) {
    start_a_row();
    double rows[BODIES][3] = {{-1}};
    CaromBodyId id = CAROM_NONE;
    uint64_t count = 0;
    REFUSED(carom_world_read_doubles(world, CAROM_READ_POSITION, rows[0], 0, BODIES - 1, &count),
            CAROM_ERROR_BUFFER_TOO_SMALL, "numbers*4*needs 5");
    CHECK(count == BODIES && rows[0][0] == -1);
    REFUSED(carom_world_get_bodies(world, &id, 1, &count), CAROM_ERROR_BUFFER_TOO_SMALL, "bodies*needs 5");
    CHECK(id == CAROM_NONE);
    count = 0;
    OK(carom_world_read_floats(world, CAROM_READ_POSITION, NULL, 0, 0, &count));
    CHECK(count == BODIES);
}

static void one_bad_definition_or_id_spoils_the_whole_call(void) {
    start_a_row();
    defs[3].kind = 9;
    INVALID(carom_bodies_add(world, defs, BODIES, NULL), "defs[3]*kind is 9");
    defs[3].kind = CAROM_BODY_DYNAMIC;
    defs[4].position.y = NAN;
    INVALID(carom_bodies_add(world, defs, BODIES, bodies), "4*position*NaN");

    double rows[BODIES][3] = {{-1}};
    OK(carom_body_remove(world, bodies[2]));
    BAD_ID(carom_bodies_read_doubles(world, bodies, BODIES, CAROM_READ_POSITION, rows[0], 0), "bodies[2]*stale");
    CHECK(rows[0][0] == -1);
}

static void a_layout_that_cannot_be_is_refused(void) {
    start_a_row();
    double rows[BODIES][4];
    uint64_t count;
    INVALID(carom_world_read_doubles(world, 0, rows[0], 0, BODIES, &count), "what is zero");
    INVALID(carom_world_read_doubles(world, 256, rows[0], 0, BODIES, &count), "what*CAROM_READ_");
    INVALID(carom_world_read_doubles(world, CAROM_READ_POSITION, rows[0], 16, BODIES, &count), "stride*24 bytes");
    INVALID(carom_world_read_doubles(world, CAROM_READ_POSITION, rows[0], 28, BODIES, &count), "stride*multiple of 8");
    PAST_LIMIT(carom_world_read_doubles(world, CAROM_READ_POSITION, rows[0], 0, UINT64_MAX, &count), "overflows");
}

static void an_array_of_nothing_may_be_null(void) {
    start_a_row();
    uint64_t before = fingerprint();
    OK(carom_bodies_add(world, NULL, 0, NULL));
    OK(carom_bodies_read_doubles(world, NULL, 0, EVERYTHING, NULL, 0));
    CHECK(fingerprint() == before);
}

int main(void) {
    RUN(all_bodies_come_in_the_order_of_their_ids_without_the_removed);
    RUN(listed_bodies_come_in_the_order_of_the_list);
    RUN(floats_go_into_a_renderers_structs_and_spare_the_rest);
    RUN(a_buffer_that_is_too_small_gets_only_the_count);
    RUN(one_bad_definition_or_id_spoils_the_whole_call);
    RUN(a_layout_that_cannot_be_is_refused);
    RUN(an_array_of_nothing_may_be_null);
    return finish();
}
