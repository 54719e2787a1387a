// Every kind of bad input gets a status and a message that names it, and leaves the world as it was.

#include "check.h"

static CaromBodyId body, other;
static CaromBodyDef good;
// For results that a refused call must not write.
static uint64_t id;

// Two balls that have just met, so that a spoiled call would have something to spoil.
static void start_a_scene(CaromFlag planar) {
    start(0, planar);
    good = ball_def(20, 0);
    body = ball(0, 2);
    other = ball(2, 0);
    OK(carom_world_step(world, 1));
}

static void check_every_body_call(CaromWorld *in, CaromBodyId of, CaromStatus status, const char *words) {
    const CaromVec3 v = {0, 0, 0};
    const CaromVec2 u = {0, 0};
    const CaromQuat q = {0, 0, 0, 1};
    CaromBodyState state;
    CaromBody2dState state2d;
    CaromBodyInfo info;
    CaromFieldDef field = {sizeof field, 0, 1, 1, 0};
    CaromJointDef joint = carom_joint_def();
    double numbers[3];
    uint64_t user_data;
    joint.a = other;
    joint.b = of;
#define EACH(call) REFUSED(call, status, words)
    EACH(carom_body_remove(in, of));
    EACH(carom_body_get_state(in, of, &state, sizeof state));
    EACH(carom_body_get_info(in, of, &info, sizeof info));
    EACH(carom_body_get_user_data(in, of, &user_data));
    EACH(carom_body_set_pose(in, of, v, q));
    EACH(carom_body_set_position(in, of, v));
    EACH(carom_body_set_rotation(in, of, q));
    EACH(carom_body_set_velocity(in, of, v));
    EACH(carom_body_set_angular_velocity(in, of, v));
    EACH(carom_body_apply_impulse(in, of, v));
    EACH(carom_body_apply_impulse_at(in, of, v, v));
    EACH(carom_body_apply_angular_impulse(in, of, v));
    EACH(carom_body_schedule_impulse(in, of, 2, v, v));
    EACH(carom_body_move_to(in, of, v, q, 2));
    EACH(carom_body_wake(in, of));
    EACH(carom_body_set_kind(in, of, CAROM_BODY_STATIC));
    EACH(carom_body_set_shape(in, of, good.shape));
    EACH(carom_body_set_material(in, of, good.material));
    EACH(carom_body_set_enabled(in, of, 0));
    EACH(carom_body_set_user_data(in, of, 1));
    EACH(carom_body_set_mass(in, of, 2, NULL, NULL));
    EACH(carom_body_set_mass_only(in, of, 2));
    EACH(carom_body_set_locks(in, of, CAROM_LOCK_MOVE_X));
    EACH(carom_body_set_acceleration(in, of, v));
    EACH(carom_body_set_force(in, of, v));
    EACH(carom_body_set_torque(in, of, v));
    EACH(carom_body_set_gravity_scale(in, of, 2));
    EACH(carom_body_set_drag(in, of, 1, 1));
    EACH(carom_body_set_attraction(in, of, 1));
    EACH(carom_body_set_filter(in, of, 2, 2));
    EACH(carom_body_set_pair_rule(in, other, of, CAROM_PAIR_NEVER));
    EACH(carom_body_set_on_impact(in, of, CAROM_ON_IMPACT_VANISH));
    EACH(carom_body_set_one_way(in, of, v));
    EACH(carom_body_set_surface_velocity(in, of, v));
    EACH(carom_body_set_kick(in, of, 1));
    EACH(carom_body_set_reports(in, of, 0, 1));
    EACH(carom_body2d_get_state(in, of, &state2d, sizeof state2d));
    EACH(carom_body2d_set_pose(in, of, u, 1));
    EACH(carom_body2d_set_position(in, of, u));
    EACH(carom_body2d_set_angle(in, of, 1));
    EACH(carom_body2d_set_velocity(in, of, u));
    EACH(carom_body2d_set_spin(in, of, 1));
    EACH(carom_body2d_apply_impulse(in, of, u));
    EACH(carom_body2d_apply_impulse_at(in, of, u, u));
    EACH(carom_body2d_apply_angular_impulse(in, of, 1));
    EACH(carom_body2d_move_to(in, of, u, 1, 2));
    EACH(carom_body2d_set_mass(in, of, 2, NULL, 0));
    EACH(carom_bodies_read_doubles(in, &of, 1, CAROM_READ_POSITION, numbers, 0));
    EACH(carom_field_add(in, of, &field, NULL));
    if (of != CAROM_NONE) EACH(carom_joint_add(in, &joint, NULL, NULL));
}

static void every_body_call_refuses_a_null_world_and_every_kind_of_bad_id(void) {
    start_a_scene(1);
    check_every_body_call(NULL, body, CAROM_ERROR_INVALID_ARGUMENT, "world is null");
    check_every_body_call(world, CAROM_NONE, CAROM_ERROR_INVALID_ID, "is zero");
    check_every_body_call(world, good.shape, CAROM_ERROR_INVALID_ID, "id of a shape, not of a body");
    check_every_body_call(world, UINT64_MAX, CAROM_ERROR_INVALID_ID, "not the id of a body");
    OK(carom_body_remove(world, body));
    // The newcomer takes the removed body's place, but not its id.
    add(&good);
    check_every_body_call(world, body, CAROM_ERROR_INVALID_ID, "stale");
}

static void ids_of_other_things_are_checked_too(void) {
    start_a_scene(0);
    const CaromVec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    const uint32_t face[] = {0, 1, 2};
    CaromBodyDef def = carom_body_def();
    CaromPartDef part = carom_part_def();
    BAD_ID(carom_body_add(world, &def, &id), "is zero");
    def.shape = def.material = good.shape;
    BAD_ID(carom_body_add(world, &def, &id), "material*id of a shape");
    BAD_ID(carom_body_set_shape(world, body, good.material), "shape*id of a material");
    BAD_ID(carom_material_set_pair(world, good.material, good.material, body), "id of a body");
    BAD_ID(carom_shape_add_mesh(world, corners, 3, face, 1, &body, &id), "material*id of a body");
    BAD_ID(carom_shape_add_compound(world, &part, 1, &id), "parts[0]*shape is zero");
    BAD_ID(carom_joint_remove(world, body), "joint*id of a body");
    BAD_ID(carom_field_remove(world, body), "field*id of a body");
}

static void null_pointers_are_named(void) {
    start_a_scene(0);
    CaromMaterialDef def = carom_material_def();
    CaromStopDef when = carom_stop_def();
    CaromStop stop;
    CaromImpact impact;
    INVALID(carom_world_create(NULL, NULL), "world is null");
    INVALID(carom_world_step(NULL, 1), "world is null");
    INVALID(carom_world_get_time(world, NULL), "time is null");
    INVALID(carom_world_get_statistics(world, NULL, sizeof(CaromStatistics)), "statistics is null");
    INVALID(carom_world_advance_until(world, 2, NULL, &stop, sizeof stop), "def is null");
    INVALID(carom_world_advance_until(world, 2, &when, NULL, sizeof stop), "stop is null");
    INVALID(carom_world_get_impacts(world, NULL, sizeof impact, 1, &id), "impacts is null");
    INVALID(carom_world_get_impacts(world, &impact, sizeof impact, 1, NULL), "count is null");
    INVALID(carom_material_add(world, NULL, &id), "def is null");
    INVALID(carom_material_add(world, &def, NULL), "material is null");
    INVALID(carom_shape_add_sphere(world, 1, NULL), "shape is null");
    INVALID(carom_shape_add_hull(world, NULL, 4, &id), "points is null");
    INVALID(carom_shape_add_height_field(world, NULL, 2, 2, carom_vec2(1, 1), NULL, &id), "heights is null");
    INVALID(carom_body_add(world, NULL, &id), "def is null");
    INVALID(carom_bodies_add(world, NULL, 1, &id), "defs is null");
    INVALID(carom_body_get_state(world, body, NULL, sizeof(CaromBodyState)), "state is null");
    INVALID(carom_bodies_read_floats(world, &body, 1, CAROM_READ_POSITION, NULL, 0), "numbers is null");
    INVALID(carom_joint_add(world, NULL, NULL, &id), "def is null");
    INVALID(carom_field_add(world, body, NULL, &id), "def is null");
}

static void misaligned_pointers_are_named(void) {
    start_a_scene(0);
    double memory[128] = {0};
    void *odd = (char *)memory + 1;
    INVALID(carom_world_step((CaromWorld *)odd, 1), "world is not aligned");
    INVALID(carom_world_destroy((CaromWorld *)odd), "world is not aligned");
    INVALID(carom_world_get_time(world, (double *)odd), "time is not aligned");
    INVALID(carom_body_add(world, (CaromBodyDef *)odd, &id), "def is not aligned");
    INVALID(carom_body_add(world, &good, (CaromBodyId *)odd), "body is not aligned");
    INVALID(carom_bodies_add(world, &good, 1, (CaromBodyId *)odd), "bodies is not aligned");
    INVALID(carom_body_set_mass(world, body, 2, (CaromVec3 *)odd, NULL), "centre_of_mass is not aligned");
    INVALID(carom_shape_add_hull(world, (CaromVec3 *)odd, 4, &id), "points is not aligned");
    INVALID(carom_bodies_read_floats(world, &body, 1, CAROM_READ_POSITION, (float *)odd, 0), "numbers is not aligned");
}

// The arrays lie on the heap and hold nothing, so Valgrind sees any attempt to read them.
static void impossible_counts_are_refused_before_anything_is_read(void) {
    start_a_scene(1);
    void *empty = malloc(1);
    const CaromVec3 *points = (const CaromVec3 *)empty;
    const uint64_t counts[] = {UINT64_C(1) << 32, UINT64_C(1) << 61, UINT64_MAX};
    for (size_t k = 0; k < COUNT(counts); k++) {
        uint64_t huge = counts[k];
        PAST_LIMIT(carom_shape_add_mesh(world, points, 3, (uint32_t *)empty, huge, NULL, &id), "triangles*limit");
        PAST_LIMIT(carom_shape_add_mesh(world, points, huge, (uint32_t *)empty, 1, NULL, &id), "vertices*limit");
        PAST_LIMIT(carom_shape_add_hull(world, points, huge, &id), "points*limit");
        PAST_LIMIT(carom_shape_add_polygon(world, (CaromVec2 *)empty, huge, &id), "points*limit");
        PAST_LIMIT(carom_shape_add_chain(world, (CaromVec2 *)empty, huge, 0, &id), "points*limit");
        PAST_LIMIT(carom_shape_add_compound(world, (CaromPartDef *)empty, huge, &id), "parts*limit");
        PAST_LIMIT(carom_bodies_add(world, (CaromBodyDef *)empty, huge, NULL), "defs*limit");
        PAST_LIMIT(carom_bodies_read_floats(world, &body, huge, CAROM_READ_ANGLE, (float *)empty, 0), "bodies*limit");
    }
    CaromVec2 step = {1, 1};
    PAST_LIMIT(carom_shape_add_height_field(world, (double *)empty, 65536, 65536, step, NULL, &id), "cells*limit");
    PAST_LIMIT(carom_shape_add_height_field(world, (double *)empty, 1, UINT32_MAX, step, NULL, &id), "heights*limit");
    PAST_LIMIT(carom_world_get_impacts(world, (CaromImpact *)empty, sizeof(CaromImpact), UINT64_MAX, &id), "overflows");
    free(empty);
}

static void numbers_that_are_not_finite_are_named(void) {
    start_a_scene(0);
    for (int infinite = 0; infinite < 2; infinite++) {
        double bad = infinite ? INFINITY : NAN;
        CaromVec3 vector = {0, bad, 0};
        CaromBodyDef def = good;
        CaromMaterialDef stuff = carom_material_def_simple(0.5, bad);
        CaromFieldDef field = {sizeof field, 0, 1, bad, 0};
        def.velocity = vector;
        INVALID(carom_world_step(world, bad), "dt*finite");
        INVALID(carom_world_advance_to(world, bad), "time*finite");
        INVALID(carom_world_set_gravity(world, vector), "gravity*finite");
        INVALID(carom_material_add(world, &stuff, &id), "friction*finite");
        INVALID(carom_shape_add_sphere(world, bad, &id), "radius*finite");
        INVALID(carom_body_add(world, &def, &id), "velocity*finite");
        INVALID(carom_body_set_position(world, body, vector), "position*finite");
        INVALID(carom_body_set_pose(world, body, good.position, carom_quat(bad, 0, 0, 1)), "rotation*finite");
        INVALID(carom_body_apply_impulse(world, body, vector), "impulse*finite");
        INVALID(carom_body_apply_impulse_at(world, body, good.position, vector), "point*finite");
        INVALID(carom_body_set_force(world, body, vector), "force*finite");
        INVALID(carom_body_set_mass(world, body, bad, NULL, NULL), "mass*finite");
        INVALID(carom_body_set_mass_only(world, body, bad), "mass*finite");
        INVALID(carom_body_set_kick(world, body, bad), "kick*finite");
        INVALID(carom_field_add(world, body, &field, &id), "stiffness*finite");
    }
}

static void values_out_of_range_are_named(void) {
    start_a_scene(0);
    const CaromVec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    const uint32_t face[] = {0, 1, 3};
    CaromMaterialDef weightless = carom_material_def();
    weightless.inelastic = 0;
    INVALID(carom_world_step(world, -1), "dt*negative");
    INVALID(carom_world_advance_to(world, 0.5), "time");
    PAST_LIMIT(carom_world_step(world, 1e6), "limit");
    INVALID(carom_world_set_threads(world, 0), "threads*zero");
    PAST_LIMIT(carom_world_set_threads(world, 1000000), "threads*limit");
    INVALID(carom_material_add(world, &weightless, &id), "weights*sum to zero");
    INVALID(carom_shape_add_sphere(world, -1, &id), "radius*negative");
    INVALID(carom_shape_add_box(world, carom_vec3(1, 0, 1), &id), "half_extents*zero");
    INVALID(carom_shape_add_plane(world, carom_vec3(0, 0, 0), 0, &id), "normal*zero length");
    INVALID(carom_shape_add_mesh(world, corners, 3, face, 1, NULL, &id), "triangle*3");
    INVALID(carom_body_set_rotation(world, body, carom_quat(0, 0, 0, 0)), "rotation*zero");
    INVALID(carom_body_set_mass(world, body, -1, NULL, NULL), "mass*negative");
    INVALID(carom_body_move_to(world, body, good.position, good.rotation, 2), "kinematic");
    PAST_LIMIT(carom_body_set_position(world, body, carom_vec3(1e300, 0, 0)), "position*limit");
}

static void unknown_enums_and_bits_are_named(void) {
    start_a_scene(0);
    CaromWorld *made = NULL;
    CaromWorldDef settings = carom_world_def();
    CaromJointDef joint = carom_joint_def();
    CaromDriveDef drive = carom_drive_def();
    CaromStopDef when = carom_stop_def();
    CaromStop stop;
    settings.friction_mix = 5;
    INVALID(carom_world_create(&settings, &made), "friction_mix is 5*CAROM_MIX_");
    settings.simd = UINT32_MAX;
    INVALID(carom_world_create(&settings, &made), "simd*CAROM_SIMD_");
    CHECK(made == NULL);
    when.events = 1u << 31;
    INVALID(carom_world_advance_until(world, 2, &when, &stop, sizeof stop), "events*CAROM_EVENT_");
    INVALID(carom_body_set_kind(world, body, 3), "kind is 3*CAROM_BODY_");
    INVALID(carom_body_set_on_impact(world, body, 3), "on_impact is 3*CAROM_ON_IMPACT_");
    INVALID(carom_body_set_pair_rule(world, body, other, 3), "rule is 3*CAROM_PAIR_");
    INVALID(carom_body_set_locks(world, body, 256), "locks*CAROM_LOCK_");
    INVALID(carom_body_set_reports(world, body, 8, 0), "reports*CAROM_REPORT_");
    joint.a = body;
    drive.parts = 1u << 30;
    INVALID(carom_joint_add(world, &joint, &drive, &id), "parts*CAROM_DRIVE_");
    joint.kind = 55;
    INVALID(carom_joint_add(world, &joint, NULL, &id), "kind is 55*CAROM_JOINT_");
}

int main(void) {
    RUN(every_body_call_refuses_a_null_world_and_every_kind_of_bad_id);
    RUN(ids_of_other_things_are_checked_too);
    RUN(null_pointers_are_named);
    RUN(misaligned_pointers_are_named);
    RUN(impossible_counts_are_refused_before_anything_is_read);
    RUN(numbers_that_are_not_finite_are_named);
    RUN(values_out_of_range_are_named);
    RUN(unknown_enums_and_bits_are_named);
    CHECK(id == 0);
    return finish();
}
