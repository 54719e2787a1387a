// Planar worlds, without a quaternion.

#include "check.h"

#define NEAR2(found, x_, y_) (NEAR((found).x, x_, EXACT), NEAR((found).y, y_, EXACT))

// An elastic, frictionless disc of 1 kg and radius 0.5 m, whose inertia is m r^2 / 2 = 0.125 kg m^2.
static CaromBody2dDef disc_def(void) {
    CaromBody2dDef def = carom_body2d_def();
    def.shape = sphere(0.5);
    def.material = material(1, 0);
    def.mass = 1;
    return def;
}

static CaromBodyId add2d(CaromBody2dDef def) {
    CaromBodyId body;
    OK(carom_body2d_add(world, &def, &body));
    return body;
}

static CaromBody2dState state2d_of(CaromBodyId body) {
    CaromBody2dState state;
    OK(carom_body2d_get_state(world, body, &state, sizeof state));
    return state;
}

static void a_body_moves_and_turns_as_it_was_defined_and_its_angle_wraps(void) {
    start(0, 1);
    CaromBody2dDef def = disc_def();
    def.position = carom_vec2(1, 2);
    def.velocity = carom_vec2(3, 4);
    def.angle = 3;
    def.spin = 0.5;
    def.force = carom_vec2(2, 0);
    def.acceleration = carom_vec2(0, -2);
    CaromBodyId body = add2d(def);
    OK(carom_world_step(world, 1));
    NEAR2(state2d_of(body).position, 5, 5);
    NEAR2(state2d_of(body).velocity, 5, 2);
    NEAR(state2d_of(body).angle, 3.5 - 2 * PI, EXACT);
    NEAR(state2d_of(body).spin, 0.5, EXACT);
}

static void a_torque_spins_up_the_inertia_that_was_given(void) {
    start(0, 1);
    CaromBody2dDef def = disc_def();
    def.inertia = 2;
    def.torque = 3;
    CaromBodyId body = add2d(def);
    OK(carom_world_step(world, 1));
    NEAR(state2d_of(body).spin, 1.5, EXACT);

    CaromVec2 centre = {0.1, 0.2};
    OK(carom_body2d_set_mass(world, body, 5, &centre, 7));
    NEAR(info_of(body).mass, 5, EXACT);
    NEAR(info_of(body).inertia.z.z, 7, EXACT);
    NEAR2(info_of(body).centre_of_mass, 0.1, 0.2);
}

static void pose_and_motion_read_back_as_they_were_set(void) {
    start(0, 1);
    CaromBodyId body = add2d(disc_def());
    OK(carom_body2d_set_pose(world, body, carom_vec2(1, 2), -1));
    NEAR2(state2d_of(body).position, 1, 2);
    NEAR(state2d_of(body).angle, -1, EXACT);
    OK(carom_body2d_set_position(world, body, carom_vec2(3, 4)));
    OK(carom_body2d_set_angle(world, body, 2));
    OK(carom_body2d_set_velocity(world, body, carom_vec2(5, 6)));
    OK(carom_body2d_set_spin(world, body, 7));

    const double wanted[] = {3, 4, 2, 5, 6, 7};
    double row[COUNT(wanted)];
    CaromRead what = CAROM_READ_POSITION_2D | CAROM_READ_ANGLE | CAROM_READ_VELOCITY_2D | CAROM_READ_SPIN;
    OK(carom_bodies_read_doubles(world, &body, 1, what, row, 0));
    for (size_t k = 0; k < COUNT(row); k++) NEAR(row[k], wanted[k], EXACT);
}

static void impulses_give_speed_and_spin(void) {
    start(0, 1);
    CaromBodyId body = add2d(disc_def());
    OK(carom_body2d_apply_impulse(world, body, carom_vec2(3, 0)));
    OK(carom_body2d_apply_impulse_at(world, body, carom_vec2(0, 2), carom_vec2(0.25, 0)));
    OK(carom_body2d_apply_angular_impulse(world, body, 1));
    NEAR2(state2d_of(body).velocity, 3, 2);
    NEAR(state2d_of(body).spin, 12, EXACT);
}

static void a_kinematic_body_is_half_way_at_half_time(void) {
    start(0, 1);
    CaromBody2dDef def = disc_def();
    def.kind = CAROM_BODY_KINEMATIC;
    CaromBodyId body = add2d(def);
    OK(carom_body2d_move_to(world, body, carom_vec2(2, 4), 1, 2));
    OK(carom_world_step(world, 1));
    NEAR2(state2d_of(body).position, 1, 2);
    NEAR(state2d_of(body).angle, 0.5, EXACT);
}

static void a_turned_polygon_in_a_compound_has_the_mass_of_its_area(void) {
    start(0, 1);
    const CaromVec2 corners[] = {{0, 0}, {3, 0}, {0, 6}};
    CaromPart2dDef part = carom_part2d_def();
    OK(carom_shape_add_polygon(world, corners, COUNT(corners), &part.shape));
    part.position = carom_vec2(10, 0);
    part.angle = PI / 2;
    CaromBody2dDef def = disc_def();
    def.mass = 0;
    OK(carom_shape_add_compound2d(world, &part, 1, &def.shape));
    CaromBodyInfo info = info_of(add2d(def));
    NEAR(info.mass, 9000, 1e-6);
    NEAR2(info.centre_of_mass, 8, 1);
}

static void only_a_closed_chain_has_its_last_side(void) {
    const CaromVec2 corners[] = {{2, -2}, {-2, -2}, {-2, 2}, {2, 2}};
    for (CaromFlag closed = 0; closed < 2; closed++) {
        start(0, 1);
        CaromBody2dDef defs[2] = {disc_def(), disc_def()};
        OK(carom_shape_add_chain(world, corners, COUNT(corners), closed, &defs[0].shape));
        defs[0].kind = CAROM_BODY_STATIC;
        defs[1].velocity.x = 1;
        OK(carom_bodies2d_add(world, defs, COUNT(defs), NULL));
        OK(carom_world_step(world, 2));
        CHECK(impact_count() == closed);
        if (closed) NEAR(first_impact().time, 1.5, EXACT);
    }
}

static void what_leaves_the_plane_is_refused(void) {
    start(0, 1);
    const CaromVec2 bow_tie[] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    CaromBodyId body = add2d(disc_def());
    CaromShapeId shape;
    INVALID(carom_body_set_velocity(world, body, carom_vec3(0, 0, 1)), "velocity*planar");
    INVALID(carom_body2d_set_angle(world, body, NAN), "angle*NaN");
    INVALID(carom_shape_add_cylinder(world, 1, 1, &shape), "planar");
    INVALID(carom_shape_add_polygon(world, bow_tie, COUNT(bow_tie), &shape), "cross");
}

static void a_world_that_is_not_planar_takes_no_2d_call(void) {
    start_in_space();
    CaromBodyId body = ball(0, 0);
    CaromBody2dDef def = disc_def();
    CaromBody2dState state;
    double angle;
    INVALID(carom_body2d_add(world, &def, NULL), "not planar");
    INVALID(carom_bodies2d_add(world, &def, 1, NULL), "not planar");
    INVALID(carom_body2d_set_spin(world, body, 1), "not planar");
    INVALID(carom_body2d_get_state(world, body, &state, sizeof state), "not planar");
    INVALID(carom_bodies_read_doubles(world, &body, 1, CAROM_READ_ANGLE, &angle, 0), "not planar");
}

int main(void) {
    RUN(a_body_moves_and_turns_as_it_was_defined_and_its_angle_wraps);
    RUN(a_torque_spins_up_the_inertia_that_was_given);
    RUN(pose_and_motion_read_back_as_they_were_set);
    RUN(impulses_give_speed_and_spin);
    RUN(a_kinematic_body_is_half_way_at_half_time);
    RUN(a_turned_polygon_in_a_compound_has_the_mass_of_its_area);
    RUN(only_a_closed_chain_has_its_last_side);
    RUN(what_leaves_the_plane_is_refused);
    RUN(a_world_that_is_not_planar_takes_no_2d_call);
    return finish();
}
