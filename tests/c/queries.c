// Casts, overlaps, contacts, debug lines and the character mover.

#include "check.h"

static const CaromVec3 ALONG_X = {1, 0, 0}, DOWN = {0, -1, 0};

static CaromBodyId floor_plane(void) {
    CaromShapeId plane;
    OK(carom_shape_add_plane(world, carom_vec3(0, 1, 0), 0, &plane));
    return fixture(plane);
}

static CaromHit cast(const CaromQueryDef *def, CaromVec3 direction, double max_distance) {
    CaromHit hit;
    OK(carom_world_cast(world, def, direction, max_distance, &hit, sizeof hit));
    return hit;
}

static void rays_balls_and_shapes_stop_at_the_first_body(void) {
    start_in_space();
    CaromBodyId near = ball(3, 0), far = ball(6, 0);
    CaromQueryDef def;
    OK(carom_query_def_init(&def, sizeof def));
    CaromHit hit = cast(&def, carom_vec3(7, 0, 0), INFINITY);
    CHECK(hit.body == near && hit.material == info_of(near).material);
    NEAR(hit.distance, 2.5, EXACT);
    NEAR3(hit.point, 2.5, 0, 0, EXACT);
    NEAR3(hit.normal, -1, 0, 0, EXACT);
    CHECK(cast(&def, ALONG_X, 2.4).body == CAROM_NONE);
    def.ignore = near;
    def.radius = 0.25;
    CHECK(cast(&def, ALONG_X, 10).body == far);
    NEAR(cast(&def, ALONG_X, 10).distance, 5.25, EXACT);
    def.radius = 0;
    OK(carom_shape_add_box(world, carom_vec3(1, 1, 1), &def.shape));
    def.rotation = carom_quat(0, 0, sin(PI / 8), cos(PI / 8));
    NEAR(cast(&def, ALONG_X, 10).distance, 5.5 - sqrt(2.0), EXACT);
    def.categories = 2;
    CHECK(cast(&def, ALONG_X, 10).body == CAROM_NONE);
}

static void all_hits_come_nearest_first_and_batches_in_order(void) {
    start_in_space();
    CaromBodyId far = ball(6, 0), near = ball(3, 0);
    CaromQueryDef def = carom_query_def();
    CaromHit hits[3];
    uint64_t count;
    OK(carom_world_cast_all(world, &def, ALONG_X, 10, hits, sizeof *hits, COUNT(hits), &count));
    CHECK(count == 2 && hits[0].body == near && hits[1].body == far);
    REFUSED(carom_world_cast_all(world, &def, ALONG_X, 10, hits, sizeof *hits, 1, &count), CAROM_ERROR_BUFFER_TOO_SMALL,
            "hits*needs 2");

    CaromVec3 origins[3] = {{0, 0, 0}, {6, 2, 0}, {3, 2, 0}}, directions[3] = {{1, 0, 0}, {0, -1, 0}, {0, -1, 0}};
    double lengths[3] = {10, 10, 1};
    OK(carom_world_cast_batch(world, NULL, origins, directions, lengths, 3, hits, sizeof *hits));
    CHECK(hits[0].body == near && hits[1].body == far && hits[2].body == CAROM_NONE);
    OK(carom_world_cast_batch(world, NULL, origins, directions, NULL, 3, hits, sizeof *hits));
    NEAR(hits[2].distance, 1.5, EXACT);
    OK(carom_world_cast_batch(world, NULL, NULL, NULL, NULL, 0, NULL, 0));
    hits[0].distance = -1;
    directions[2].y = 0;
    INVALID(carom_world_cast_batch(world, NULL, origins, directions, NULL, 3, hits, sizeof *hits), "cast 2*direction");
    CHECK(hits[0].distance == -1);
    INVALID(carom_world_cast_batch(world, NULL, origins, directions, NULL, 2, NULL, sizeof *hits), "hits is null");
}

static void overlaps_and_the_nearest_point_give_gaps(void) {
    start_in_space();
    CaromBodyId far = ball(2, 0), near = ball(0, 0);
    CaromQueryDef def = carom_query_def();
    def.position.x = 0.75;
    def.radius = 0.5;
    CaromHit hits[2];
    uint64_t count;
    OK(carom_world_overlap(world, &def, 0, hits, sizeof *hits, 2, &count));
    CHECK(count == 1 && hits[0].body == near);
    NEAR(hits[0].distance, -0.25, EXACT);
    OK(carom_world_overlap(world, &def, 0.3, hits, sizeof *hits, 2, &count));
    CHECK(count == 2 && hits[1].body == far);
    def.radius = 0;
    def.position = carom_vec3(5, 4, 0);
    OK(carom_world_find_nearest(world, &def, INFINITY, hits, sizeof *hits));
    CHECK(hits[0].body == far);
    NEAR3(hits[0].point, 2.3, 0.4, 0, EXACT);
    OK(carom_world_find_nearest(world, &def, 4, hits, sizeof *hits));
    CHECK(hits[0].body == CAROM_NONE);
}

static void a_resting_ball_presses_with_its_weight_and_is_drawn(void) {
    start(10, 0);
    CaromBodyId ground = floor_plane();
    CaromBodyDef def = ball_def(0, 0);
    def.position.y = 0.5;
    CaromBodyId body = add(&def);
    OK(carom_world_step(world, 1));
    CaromContact contact;
    uint64_t count;
    OK(carom_body_get_contacts(world, body, NULL, &contact, sizeof contact, 1, &count));
    CHECK(count == 1 && contact.other == ground);
    NEAR3(contact.normal, 0, 1, 0, EXACT);
    NEAR(contact.force, 10, EXACT);

    CaromLinesDef drawing;
    CaromLine lines[25];
    OK(carom_lines_def_init(&drawing, sizeof drawing));
    drawing.body = body;
    drawing.segments = 8;
    OK(carom_world_get_lines(world, &drawing, lines, sizeof *lines, COUNT(lines), &count));
    CHECK(count == 25 && lines[0].kind == CAROM_LINE_SHAPE && lines[0].body == body);
    CHECK(lines[24].kind == CAROM_LINE_CONTACT);
    NEAR3(lines[24].end, 0, 0.1, 0, EXACT);
    OK(carom_world_get_lines(world, NULL, NULL, 0, 0, &count));
    CHECK(count == 22 + 3 * 24 + 1);
    drawing.kinds = 64;
    INVALID(carom_world_get_lines(world, &drawing, NULL, 0, 0, &count), "kinds*CAROM_LINE_");
}

static void a_character_lands_and_slides_along_a_wall(void) {
    start(10, 0);
    CaromShapeId plane;
    OK(carom_shape_add_plane(world, carom_vec3(-1, 0, 0), -2, &plane));
    CaromBodyId ground = floor_plane(), wall = fixture(plane);
    CaromBodyDef def = ball_def(0, 0);
    OK(carom_shape_add_capsule(world, 0.4, 0.5, &def.shape));
    def.kind = CAROM_BODY_KINEMATIC;
    def.position.y = 2;
    CaromBodyId body = add(&def);
    CaromCharacterDef walker;
    CaromCharacterMove moved;
    OK(carom_character_def_init(&walker, sizeof walker));
    for (int frame = 0; frame < 20; frame++) {
        OK(carom_character_move(world, body, &walker, carom_vec3(2, -1, 1), 0.1, &moved, sizeof moved));
        OK(carom_world_step(world, 0.1));
    }
    CHECK(moved.ground == ground && moved.wall == wall && moved.ceiling == CAROM_NONE);
    NEAR3(state_of(body).position, 1.59, 0.91, 2, 1e-6);
    NEAR3(moved.velocity, 0, 0, 1, EXACT);
    INVALID(carom_character_move(world, wall, NULL, DOWN, 0.1, &moved, sizeof moved), "body*kinematic");
    INVALID(carom_character_move(world, body, NULL, DOWN, 0, &moved, sizeof moved), "dt");
    INVALID(carom_character_move(world, body, NULL, DOWN, 0.1, NULL, sizeof moved), "result is null");
}

static void bad_queries_are_refused(void) {
    start(0, 1);
    CaromQueryDef def = carom_query_def();
    CaromHit hit;
    uint64_t count;
    INVALID(carom_world_cast(world, NULL, DOWN, 1, &hit, sizeof hit), "def is null");
    INVALID(carom_world_cast(world, &def, DOWN, NAN, &hit, sizeof hit), "max_distance*NaN");
    INVALID(carom_world_cast(world, &def, carom_vec3(0, 0, 1), 1, &hit, sizeof hit), "direction*planar");
    INVALID(carom_world_overlap(world, &def, -1, NULL, 0, 0, &count), "margin*negative");
    BAD_ID(carom_body_get_contacts(world, CAROM_NONE, NULL, NULL, 0, 0, &count), "body");
    def.shape = info_of(floor_plane()).shape;
    INVALID(carom_world_find_nearest(world, &def, 1, &hit, sizeof hit), "shape must be a solid");
}

int main(void) {
    RUN(rays_balls_and_shapes_stop_at_the_first_body);
    RUN(all_hits_come_nearest_first_and_batches_in_order);
    RUN(overlaps_and_the_nearest_point_give_gaps);
    RUN(a_resting_ball_presses_with_its_weight_and_is_drawn);
    RUN(a_character_lands_and_slides_along_a_wall);
    RUN(bad_queries_are_refused);
    return finish();
}
