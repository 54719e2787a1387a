// One body at a time: its definition, settings and motion.

#include "check.h"

static CaromMat3 diagonal(double x, double y, double z) {
    CaromMat3 matrix = {{x, 0, 0}, {0, y, 0}, {0, 0, z}};
    return matrix;
}

static void check_unusual_settings(CaromBodyId body) {
    CaromBodyInfo info = info_of(body);
    CHECK(info.user_data == UINT64_MAX - 1 && info.category == UINT64_C(1) << 40 && info.mask == 6);
    CHECK(info.locks == (CAROM_LOCK_MOVE_Y | CAROM_LOCK_TURN_X) && info.on_impact == CAROM_ON_IMPACT_PASS_THROUGH);
    CHECK(info.reports == CAROM_REPORT_REST && info.report_speed == 0.75 && info.kick == 1.5 && !info.enabled);
    CHECK(info.gravity_scale == 0.5 && info.linear_drag == 0.25 && info.angular_drag == 0.125);
    NEAR(info.attraction, 13, 0);
    NEAR(info.mass, 4, EXACT);
    NEAR3(info.centre_of_mass, 0.1, 0.2, 0.3, EXACT);
    NEAR3(carom_vec3(info.inertia.x.x, info.inertia.y.y, info.inertia.z.z), 2, 3, 4, EXACT);
    NEAR3(info.acceleration, 1, 2, 3, 0);
    NEAR3(info.force, 4, 5, 6, 0);
    NEAR3(info.torque, 7, 8, 9, 0);
    NEAR3(info.one_way, 0, 1, 0, 0);
    NEAR3(info.surface_velocity, 10, 11, 12, 0);
}

static void every_setting_arrives_by_definition_and_by_its_own_call(void) {
    start_in_space();
    CaromBodyDef def = ball_def(0, 0);
    CaromBodyId body = ball(5, 0);
    def.centre_of_mass = carom_vec3(0.1, 0.2, 0.3);
    def.has_centre_of_mass = 1;
    def.inertia = diagonal(2, 3, 4);
    OK(carom_body_set_mass(world, body, 9, &def.centre_of_mass, &def.inertia));
    OK(carom_body_set_mass_only(world, body, def.mass = 4));
    OK(carom_body_set_attraction(world, body, def.attraction = 13));
    OK(carom_body_set_user_data(world, body, def.user_data = UINT64_MAX - 1));
    OK(carom_body_set_filter(world, body, def.category = UINT64_C(1) << 40, def.mask = 6));
    OK(carom_body_set_locks(world, body, def.locks = CAROM_LOCK_MOVE_Y | CAROM_LOCK_TURN_X));
    OK(carom_body_set_on_impact(world, body, def.on_impact = CAROM_ON_IMPACT_PASS_THROUGH));
    OK(carom_body_set_reports(world, body, def.reports = CAROM_REPORT_REST, def.report_speed = 0.75));
    OK(carom_body_set_kick(world, body, def.kick = 1.5));
    OK(carom_body_set_gravity_scale(world, body, def.gravity_scale = 0.5));
    OK(carom_body_set_drag(world, body, def.linear_drag = 0.25, def.angular_drag = 0.125));
    OK(carom_body_set_acceleration(world, body, def.acceleration = carom_vec3(1, 2, 3)));
    OK(carom_body_set_force(world, body, def.force = carom_vec3(4, 5, 6)));
    OK(carom_body_set_torque(world, body, def.torque = carom_vec3(7, 8, 9)));
    OK(carom_body_set_one_way(world, body, def.one_way = carom_vec3(0, 1, 0)));
    OK(carom_body_set_surface_velocity(world, body, def.surface_velocity = carom_vec3(10, 11, 12)));
    OK(carom_body_set_enabled(world, body, def.enabled = 0));
    check_unusual_settings(body);
    check_unusual_settings(add(&def));
}

static void mass_follows_shape_and_density_unless_it_is_given(void) {
    start_in_space();
    CaromBodyId body = ball(0, 0);
    OK(carom_body_set_shape(world, body, sphere(2)));
    NEAR(info_of(body).mass, 1, EXACT);
    OK(carom_body_set_mass(world, body, 0, NULL, NULL));
    NEAR(info_of(body).mass, 1000 * 4 * PI * 8 / 3, 1e-6);

    CaromMaterialId other = material(0, 0);
    OK(carom_body_set_material(world, body, other));
    OK(carom_body_set_kind(world, body, CAROM_BODY_KINEMATIC));
    CHECK(info_of(body).material == other && info_of(body).kind == CAROM_BODY_KINEMATIC && info_of(body).mass == 0);
}

static void pose_and_motion_read_back_as_they_were_set(void) {
    start_in_space();
    CaromBodyId body = ball(0, 0);
    OK(carom_body_set_pose(world, body, carom_vec3(1, 2, 3), carom_quat(1, 2, 2, 4)));
    NEAR3(state_of(body).position, 1, 2, 3, 0);
    NEAR3(state_of(body).rotation, 0.2, 0.4, 0.4, EXACT);
    NEAR(state_of(body).rotation.w, 0.8, EXACT);

    OK(carom_body_set_position(world, body, carom_vec3(4, 5, 6)));
    OK(carom_body_set_rotation(world, body, carom_quat(0, 0, 0, 1)));
    OK(carom_body_set_velocity(world, body, carom_vec3(1, 0, -1)));
    OK(carom_body_set_angular_velocity(world, body, carom_vec3(0, PI / 2, 0)));
    OK(carom_world_step(world, 1));
    NEAR3(state_of(body).position, 5, 5, 5, EXACT);
    NEAR3(state_of(body).rotation, 0, sqrt(0.5), 0, EXACT);
    CHECK(!state_of(body).resting);
}

// The ball's inertia is 2/5 m r^2 = 0.1 kg m^2.
static void impulses_change_momentum_and_angular_momentum(void) {
    start_in_space();
    CaromBodyId body = ball(10, 0);
    OK(carom_body_apply_impulse(world, body, carom_vec3(0, 0, 3)));
    OK(carom_body_apply_impulse_at(world, body, carom_vec3(2, 0, 0), carom_vec3(10, 0.25, 0)));
    OK(carom_body_apply_angular_impulse(world, body, carom_vec3(0.7, 0, 0)));
    NEAR3(state_of(body).velocity, 2, 0, 3, EXACT);
    NEAR3(state_of(body).angular_velocity, 7, 0, -5, EXACT);
}

static void a_scheduled_impulse_acts_inside_a_step(void) {
    start_in_space();
    CaromBodyId body = ball(0, 0);
    OK(carom_body_schedule_impulse(world, body, 0.33, carom_vec3(2, 0, 0), carom_vec3(0, 0.25, 0)));
    OK(carom_world_step(world, 1));
    NEAR3(state_of(body).position, 2 * 0.67, 0, 0, EXACT);
    NEAR3(state_of(body).angular_velocity, 0, 0, -5, EXACT);
}

static void a_kinematic_body_arrives_on_time_and_strikes_on_the_way(void) {
    start_in_space();
    CaromBodyDef def = ball_def(0, 0);
    def.kind = CAROM_BODY_KINEMATIC;
    CaromBodyId bat = add(&def), target = ball(2, 0);
    OK(carom_body_move_to(world, bat, carom_vec3(4, 0, 0), def.rotation, 2));
    OK(carom_world_step(world, 3));
    NEAR(first_impact().time, 0.5, EXACT);
    NEAR3(state_of(bat).position, 4, 0, 0, EXACT);
    NEAR3(state_of(target).velocity, 4, 0, 0, EXACT);
}

static void a_pair_rule_overrides_the_filters(void) {
    const CaromPairRule rules[] = {CAROM_PAIR_FILTERED, CAROM_PAIR_ALWAYS, CAROM_PAIR_NEVER};
    for (size_t k = 0; k < COUNT(rules); k++) {
        for (uint64_t mask = 0; mask < 2; mask++) {
            start_in_space();
            CaromBodyId a = ball(0, 2), b = ball(2, 0);
            OK(carom_body_set_filter(world, a, 1, mask));
            OK(carom_body_set_pair_rule(world, a, b, CAROM_PAIR_NEVER));
            OK(carom_body_set_pair_rule(world, a, b, rules[k]));
            OK(carom_world_step(world, 1));
            CHECK(impact_count() == (rules[k] == CAROM_PAIR_FILTERED ? mask : rules[k] == CAROM_PAIR_ALWAYS));
        }
    }
}

static void a_body_that_is_removed_or_vanishes_no_longer_exists(void) {
    start_in_space();
    CaromBodyId bullet = ball(0, 2), target = ball(2, 0);
    CaromFlag exists;
    OK(carom_body_set_on_impact(world, bullet, CAROM_ON_IMPACT_VANISH));
    OK(carom_world_step(world, 1));
    CHECK(first_event(CAROM_EVENT_VANISHED).a == bullet && first_event(CAROM_EVENT_VANISHED).b == target);
    OK(carom_body_exists(world, bullet, &exists));
    CHECK(!exists);
    OK(carom_body_exists(world, target, &exists));
    CHECK(exists);
    OK(carom_body_remove(world, target));
    OK(carom_body_exists(world, target, &exists));
    CHECK(!exists);
}

static void user_data_outlives_a_vanished_body_until_the_next_step(void) {
    start_in_space();
    CaromBodyDef def = ball_def(0, 10);
    def.on_impact = CAROM_ON_IMPACT_VANISH;
    def.user_data = 77;
    CaromBodyId bullet = add(&def), target = ball(3, 0);
    uint64_t user_data = 0;
    OK(carom_world_step(world, 1));
    OK(carom_body_get_user_data(world, first_event(CAROM_EVENT_VANISHED).a, &user_data));
    CHECK(user_data == 77);
    OK(carom_body_get_user_data(world, target, &user_data));
    CHECK(user_data == 0);
    OK(carom_world_step(world, 1));
    CHECK(carom_body_get_user_data(world, bullet, &user_data) == CAROM_ERROR_INVALID_ID);
}

static void attraction_holds_a_circular_orbit(void) {
    start_in_space();
    CaromBodyId planet = fixture(sphere(1)), moon = ball(10, 0);
    OK(carom_body_set_attraction(world, planet, 250));
    OK(carom_body_set_velocity(world, moon, carom_vec3(0, 5, 0)));
    OK(carom_world_step(world, PI));
    NEAR(info_of(planet).attraction, 250, 0);
    NEAR3(state_of(moon).position, 0, 10, 0, 0.05);
}

static void a_sleeping_crate_can_be_woken(void) {
    start(9.81, 0);
    CaromShapeId plane;
    CaromBodyDef def = carom_body_def();
    OK(carom_shape_add_plane(world, carom_vec3(0, 1, 0), -0.5, &plane));
    OK(carom_shape_add_box(world, carom_vec3(0.5, 0.5, 0.5), &def.shape));
    def.material = material(0, 0.5);
    CaromBodyId crate = add(&def);
    OK(carom_body_set_material(world, fixture(plane), def.material));
    OK(carom_world_step(world, 3));
    CHECK(state_of(crate).resting);
    OK(carom_body_wake(world, crate));
    CHECK(!state_of(crate).resting);
}

int main(void) {
    RUN(every_setting_arrives_by_definition_and_by_its_own_call);
    RUN(mass_follows_shape_and_density_unless_it_is_given);
    RUN(pose_and_motion_read_back_as_they_were_set);
    RUN(impulses_change_momentum_and_angular_momentum);
    RUN(a_scheduled_impulse_acts_inside_a_step);
    RUN(a_kinematic_body_arrives_on_time_and_strikes_on_the_way);
    RUN(a_pair_rule_overrides_the_filters);
    RUN(a_body_that_is_removed_or_vanishes_no_longer_exists);
    RUN(user_data_outlives_a_vanished_body_until_the_next_step);
    RUN(attraction_holds_a_circular_orbit);
    RUN(a_sleeping_crate_can_be_woken);
    return finish();
}
