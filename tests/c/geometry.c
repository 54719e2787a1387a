// Geometry without a world.

#include "check.h"

static void a_ball_is_in_front_of_a_plane_on_it_or_behind(void) {
    CaromSide side;
    double distance;
    CaromVec3 up = carom_vec3(0, 2, 0);
    OK(carom_geometry_find_side(carom_vec3(5, 3, 0), 1, up, 1, 0, &side, &distance));
    CHECK(side == CAROM_SIDE_IN_FRONT && distance == 2);
    OK(carom_geometry_find_side(carom_vec3(5, 3, 0), 1, up, 1, 1.5, &side, NULL));
    CHECK(side == CAROM_SIDE_TOUCHING);
    OK(carom_geometry_find_side(carom_vec3(5, 0, 0), 0, up, 1, 0, &side, NULL));
    CHECK(side == CAROM_SIDE_BEHIND);
    INVALID(carom_geometry_find_side(up, -1, up, 1, 0, &side, NULL), "radius");
}

static void segments_and_polygons_give_their_crossings(void) {
    CaromVec2 square[4] = {{0, 0}, {2, 0}, {2, 2}, {0, 2}}, other[4] = {{1, 1}, {1, 3}, {3, 3}, {3, 1}}, points[2];
    CaromVec2 bow[4] = {{0, 0}, {2, 2}, {2, 0}, {0, 2}};
    CaromOverlap overlap;
    uint64_t count;
    OK(carom_geometry_intersect_segments(bow[0], bow[1], bow[2], bow[3], points, 2, &count));
    CHECK(count == 1 && points[0].x == 1 && points[0].y == 1);
    OK(carom_geometry_intersect_polygons(square, 4, other, 4, &overlap, points, 2, &count));
    CHECK(overlap == CAROM_OVERLAP_CROSSING && count == 2 && points[0].x == 1 && points[0].y == 2);
    INVALID(carom_geometry_intersect_polygons(square, 4, bow, 4, &overlap, NULL, 0, &count), "b: *crosses itself");
}

static void roots_are_found_on_an_endless_interval(void) {
    double quartic[5] = {4, 0, -5, 0, 1}, roots[4];
    uint64_t count;
    OK(carom_geometry_find_roots(quartic, 5, -1.5, INFINITY, roots, 4, &count));
    CHECK(count == 3);
    NEAR(roots[0], -1, EXACT);
    NEAR(roots[2], 2, EXACT);
    INVALID(carom_geometry_find_roots(quartic, 5, 1, 0, roots, 4, &count), "interval*empty");
}

static void two_shapes_have_a_distance_and_a_time_of_impact(void) {
    CaromFigureDef a, b = carom_figure_def();
    OK(carom_figure_def_init(&a, sizeof a));
    a.radius = 0.5;
    a.position.y = 6.5;
    a.acceleration.y = -10;
    b.kind = CAROM_SHAPE_BOX;
    b.half_extents = carom_vec3(1, 1, 1);
    CaromSeparation separation;
    CaromMeeting meeting;
    OK(carom_geometry_find_distance(NULL, &a, &b, &separation, sizeof separation));
    NEAR(separation.distance, 5, EXACT);
    NEAR3(separation.point_b, 0, 1, 0, EXACT);
    OK(carom_geometry_find_impact(NULL, &a, &b, 2, &meeting, sizeof meeting));
    CHECK(meeting.found);
    NEAR(meeting.time, 1, EXACT);
    NEAR3(meeting.normal, 0, -1, 0, EXACT);
    OK(carom_geometry_find_impact(NULL, &a, &b, 0.9, &meeting, sizeof meeting));
    CHECK(!meeting.found);

    start_in_space();
    b.shape = sphere(6.25);
    OK(carom_geometry_find_distance(world, &a, &b, &separation, sizeof separation));
    NEAR(separation.distance, -0.25, EXACT);
    INVALID(carom_geometry_find_distance(NULL, &a, &b, &separation, sizeof separation), "world is null");
    a.kind = CAROM_SHAPE_HULL;
    INVALID(carom_geometry_find_distance(world, &a, &b, &separation, sizeof separation), "a: kind*give a shape");
}

static void one_impact_keeps_momentum(void) {
    CaromMaterialDef steel = carom_material_def_simple(1, 0);
    CaromVec3 fast = carom_vec3(4, 0, 0), still = carom_vec3(0, 0, 0);
    CaromRebound rebound;
    OK(carom_geometry_answer_impact(1, fast, &steel, 3, still, &steel, fast, &rebound, sizeof rebound));
    NEAR3(rebound.velocity_a, -2, 0, 0, EXACT);
    NEAR3(rebound.velocity_b, 2, 0, 0, EXACT);
    NEAR(rebound.impulse, 6, EXACT);
    INVALID(carom_geometry_answer_impact(1, fast, &steel, 0, still, &steel, fast, &rebound, sizeof rebound), "b: mass");
}

int main(void) {
    RUN(a_ball_is_in_front_of_a_plane_on_it_or_behind);
    RUN(segments_and_polygons_give_their_crossings);
    RUN(roots_are_found_on_an_endless_interval);
    RUN(two_shapes_have_a_distance_and_a_time_of_impact);
    RUN(one_impact_keeps_momentum);
    return finish();
}
