// Each kind of shape arrives with the measures that it was given.

#include "check.h"

static CaromShapeInfo shape_info(CaromShapeId shape) {
    CaromShapeInfo info;
    OK(carom_shape_get_info(world, shape, &info, sizeof info));
    return info;
}

// The settings of a body of this shape and the default density, 1000.
static CaromBodyInfo weigh(CaromShapeId shape) {
    CaromBodyDef def = carom_body_def();
    def.shape = shape;
    def.material = material(0, 0);
    CaromBodyId body = add(&def);
    CaromBodyInfo info = info_of(body);
    OK(carom_body_remove(world, body));
    return info;
}

// The first impact of an elastic ball of radius 0.5 that comes down at 1 m/s from a height of 5 m.
static CaromImpact probe(double x, double z) {
    CaromBodyDef def = ball_def(0, 0);
    def.position = carom_vec3(x, 5, z);
    def.velocity.y = -1;
    CaromBodyId body = add(&def);
    double started = now();
    OK(carom_world_step(world, 6));
    CaromImpact impact = first_impact();
    impact.time -= started;
    OK(carom_body_remove(world, body));
    return impact;
}

static void solids_weigh_what_their_volumes_say(void) {
    start_in_space();
    CaromShapeId shape = sphere(0.5);
    CHECK(shape_info(shape).kind == CAROM_SHAPE_SPHERE && shape_info(shape).radius == 0.5);
    NEAR(weigh(shape).mass, 1000 * PI / 6, 1e-6);

    OK(carom_shape_add_box(world, carom_vec3(0.1, 0.2, 0.3), &shape));
    CHECK(shape_info(shape).kind == CAROM_SHAPE_BOX);
    NEAR3(shape_info(shape).half_extents, 0.1, 0.2, 0.3, 0);
    NEAR(weigh(shape).mass, 48, 1e-6);

    OK(carom_shape_add_capsule(world, 0.5, 2, &shape));
    CHECK(shape_info(shape).kind == CAROM_SHAPE_CAPSULE && shape_info(shape).half_height == 2);
    NEAR(weigh(shape).mass, 1000 * (PI + PI / 6), 1e-6);

    OK(carom_shape_add_cylinder(world, 0.5, 2, &shape));
    CHECK(shape_info(shape).kind == CAROM_SHAPE_CYLINDER && shape_info(shape).radius == 0.5);
    NEAR(weigh(shape).mass, 1000 * PI, 1e-6);

    OK(carom_shape_add_ellipsoid(world, carom_vec3(0.5, 0.3, 0.2), &shape));
    CHECK(shape_info(shape).kind == CAROM_SHAPE_ELLIPSOID);
    NEAR(weigh(shape).mass, 40 * PI, 1e-6);
    NEAR(weigh(shape).inertia.x.x, 40 * PI * 0.026, 1e-6);
}

static void a_tetrahedron_is_the_same_as_a_hull_and_as_a_mesh(void) {
    start_in_space();
    const CaromVec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}};
    const uint32_t faces[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    CaromShapeId shapes[2];
    OK(carom_shape_add_hull(world, corners, COUNT(corners), &shapes[0]));
    OK(carom_shape_add_mesh(world, corners, COUNT(corners), faces, 4, NULL, &shapes[1]));
    CHECK(shape_info(shapes[0]).kind == CAROM_SHAPE_HULL && shape_info(shapes[1]).kind == CAROM_SHAPE_MESH);
    for (size_t k = 0; k < COUNT(shapes); k++) {
        CaromBodyInfo info = weigh(shapes[k]);
        NEAR(info.mass, 1000, 1e-6);
        NEAR3(info.centre_of_mass, 0.25, 0.5, 0.75, EXACT);
    }
}

static void a_compound_weighs_its_parts_where_they_lie(void) {
    start_in_space();
    CaromMaterialDef dense = carom_material_def();
    dense.density = 3000;
    CaromPartDef parts[2] = {carom_part_def(), carom_part_def()};
    OK(carom_shape_add_box(world, carom_vec3(0.5, 0.5, 0.5), &parts[0].shape));
    OK(carom_material_add(world, &dense, &parts[1].material));
    parts[1].shape = parts[0].shape;
    parts[1].position.x = 4;
    CaromShapeId shape;
    OK(carom_shape_add_compound(world, parts, COUNT(parts), &shape));
    OK(carom_shape_remove(world, parts[0].shape));
    CaromBodyInfo info = weigh(shape);
    CHECK(shape_info(shape).kind == CAROM_SHAPE_COMPOUND);
    NEAR(info.mass, 4000, 1e-6);
    NEAR3(info.centre_of_mass, 3, 0, 0, EXACT);
}

static void a_point_meets_a_plane_at_its_offset(void) {
    start_in_space();
    CaromShapeId plane;
    CaromBodyDef def = ball_def(5, -1);
    OK(carom_shape_add_point(world, &def.shape));
    OK(carom_shape_add_plane(world, carom_vec3(1, 0, 0), 2, &plane));
    CHECK(shape_info(def.shape).kind == CAROM_SHAPE_POINT && shape_info(plane).kind == CAROM_SHAPE_PLANE);
    CHECK(shape_info(plane).normal.x == 1 && shape_info(plane).offset == 2);
    fixture(plane);
    add(&def);
    OK(carom_world_step(world, 4));
    NEAR(first_impact().time, 3, EXACT);
}

static void each_triangle_of_a_mesh_has_its_own_material(void) {
    start_in_space();
    const CaromVec3 corners[] = {{0, 0, 0}, {9, 0, 0}, {9, 0, 9}, {0, 0, 9}};
    const uint32_t faces[] = {0, 1, 2, 0, 2, 3};
    const CaromMaterialId materials[] = {CAROM_NONE, material(0, 0)};
    CaromShapeId shape;
    OK(carom_shape_add_mesh(world, corners, COUNT(corners), faces, 2, materials, &shape));
    fixture(shape);
    NEAR(probe(7, 2).impulse, 2, EXACT);
    NEAR(probe(2, 7).impulse, 1.5, EXACT);
}

static void a_height_field_has_columns_along_x_and_rows_along_z(void) {
    start_in_space();
    const double heights[] = {1, 1, 3, 3, 1, 1, 3, 3};
    const CaromMaterialId materials[] = {CAROM_NONE, CAROM_NONE, material(0, 0)};
    CaromShapeId shape;
    OK(carom_shape_add_height_field(world, heights, 4, 2, carom_vec2(10, 20), materials, &shape));
    CHECK(shape_info(shape).kind == CAROM_SHAPE_HEIGHT_FIELD);
    fixture(shape);
    CaromImpact low = probe(5, 17), high = probe(25, 17);
    NEAR(low.time, 3.5, EXACT);
    NEAR(high.time, 1.5, EXACT);
    NEAR(low.impulse, 2, EXACT);
    NEAR(high.impulse, 1.5, EXACT);
}

static void a_smooth_crease_turns_a_ball_without_loss(void) {
    start_in_space();
    const double heights[] = {0, 0, 3, 0, 0, 3};
    CaromShapeId shape;
    OK(carom_shape_add_height_field(world, heights, 3, 2, carom_vec2(4, 4), NULL, &shape));
    INVALID(carom_shape_set_smooth_angle(world, shape, -1), "smooth_angle");
    OK(carom_shape_set_smooth_angle(world, shape, 0.7));
    CHECK(shape_info(shape).smooth_angle == 0.7);
    fixture(shape);
    INVALID(carom_shape_set_smooth_angle(world, shape, 0), "in use");

    CaromBodyDef def = carom_body_def();
    OK(carom_shape_add_sphere(world, 0.5, &def.shape));
    def.material = material(0, 0);
    def.position = carom_vec3(1, 0.5, 2);
    def.velocity = carom_vec3(5, 0, 0);
    CaromBodyId marble = add(&def);
    OK(carom_world_step(world, 1));
    NEAR3(state_of(marble).velocity, 4, 3, 0, EXACT);
}

static void a_shape_can_be_removed_only_when_no_body_has_it(void) {
    start_in_space();
    CaromShapeId shape = sphere(1);
    CaromBodyId body = fixture(shape);
    INVALID(carom_shape_remove(world, shape), "shape*bod");
    OK(carom_body_remove(world, body));
    OK(carom_shape_remove(world, shape));
    BAD_ID(carom_shape_remove(world, shape), "shape*stale");
}

int main(void) {
    RUN(solids_weigh_what_their_volumes_say);
    RUN(a_tetrahedron_is_the_same_as_a_hull_and_as_a_mesh);
    RUN(a_compound_weighs_its_parts_where_they_lie);
    RUN(a_point_meets_a_plane_at_its_offset);
    RUN(each_triangle_of_a_mesh_has_its_own_material);
    RUN(a_height_field_has_columns_along_x_and_rows_along_z);
    RUN(a_smooth_crease_turns_a_ball_without_loss);
    RUN(a_shape_can_be_removed_only_when_no_body_has_it);
    return finish();
}
