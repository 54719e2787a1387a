// Joints and soft fields.

#include "check.h"

static CaromJointState joint_state(CaromJointId joint) {
    CaromJointState state;
    OK(carom_joint_get_state(world, joint, &state, sizeof state));
    return state;
}

// Joins a new ball at the origin to the world, there and along y.
static CaromJointId mount(CaromJointKind kind, const CaromDriveDef *drive) {
    CaromJointDef def = carom_joint_def();
    CaromJointId joint;
    def.kind = kind;
    def.b = ball(0, 0);
    if (kind == CAROM_JOINT_DISTANCE) def.point.y = 2;
    OK(carom_joint_add(world, &def, drive, &joint));
    return joint;
}

static void a_rod_carries_a_weight_until_it_is_removed(void) {
    start(10, 0);
    CaromJointId rod = mount(CAROM_JOINT_DISTANCE, NULL);
    OK(carom_world_step(world, 1));
    CaromJointState state = joint_state(rod);
    CHECK(state.kind == CAROM_JOINT_DISTANCE && state.a == CAROM_NONE);
    NEAR(state.coordinate, 2, 0.01);
    NEAR3(state.force, 0, 10, 0, 0.1);
    NEAR3(state.point_a, 0, 2, 0, EXACT);
    NEAR3(state.point_b, 0, 0, 0, 0.01);

    OK(carom_joint_remove(world, rod));
    OK(carom_world_step(world, 1));
    NEAR(state_of(state.b).velocity.y, -10, 0.2);
    BAD_ID(carom_joint_get_state(world, rod, &state, sizeof state), "joint*stale");
    BAD_ID(carom_joint_remove(world, rod), "joint*stale");
}

static void a_motor_turns_a_hinge_up_to_its_limit(void) {
    start_in_space();
    CaromDriveDef drive = carom_drive_def();
    drive.parts = CAROM_DRIVE_MOTOR | CAROM_DRIVE_LIMIT;
    drive.motor_speed = 2;
    drive.motor_max_force = 50;
    drive.lower = -1;
    drive.upper = 1.5;
    CaromJointId hinge = mount(CAROM_JOINT_HINGE, &drive);
    OK(carom_world_step(world, 0.5));
    NEAR(joint_state(hinge).speed, 2, 0.01);
    OK(carom_world_step(world, 1));
    NEAR(joint_state(hinge).coordinate, 1.5, 0.02);
}

static void a_spring_on_a_slider_sags_by_weight_over_stiffness(void) {
    start(10, 0);
    CaromDriveDef drive = carom_drive_def();
    drive.parts = CAROM_DRIVE_SPRING;
    drive.spring_stiffness = 100;
    drive.spring_damping = 20;
    drive.spring_rest = 0.5;
    CaromJointId slider = mount(CAROM_JOINT_SLIDER, &drive);
    OK(carom_world_step(world, 3));
    NEAR(joint_state(slider).coordinate, 0.4, 0.005);
}

static void a_drive_reads_back_as_it_was_set(void) {
    start_in_space();
    CaromDriveDef read, drive = {sizeof drive, 0,         -0.1, 0.2, 0.3, 4,  5,  6,  7, 0.08,    9, 10, 0.4, 11,
                                 {0, 1, 0, 0}, {1, 2, 3}, 12,   13,  14,  15, 16, 17, 0, HUGE_VAL};
    drive.parts = CAROM_DRIVE_LIMIT | CAROM_DRIVE_CONE | CAROM_DRIVE_MOTOR | CAROM_DRIVE_SPRING |
                  CAROM_DRIVE_BREAK_FORCE | CAROM_DRIVE_BREAK_TORQUE | CAROM_DRIVE_CONE_Y | CAROM_DRIVE_FRICTION |
                  CAROM_DRIVE_TARGET | CAROM_DRIVE_HOLD;
    CaromJointId pivot = mount(CAROM_JOINT_PIVOT, NULL);
    OK(carom_joint_set_drive(world, pivot, &drive));
    drive.lower = 1;
    INVALID(carom_joint_set_drive(world, pivot, &drive), "lower*upper");
    drive.lower = -0.1;
    OK(carom_joint_get_drive(world, pivot, &read, sizeof read));
    CHECK(memcmp(&read, &drive, sizeof drive) == 0);
}

static void a_weld_too_weak_for_its_load_breaks(void) {
    start(10, 0);
    CaromDriveDef drive = carom_drive_def();
    drive.parts = CAROM_DRIVE_BREAK_FORCE;
    drive.break_force = 5;
    CaromJointId weld = mount(CAROM_JOINT_WELD, &drive);
    OK(carom_world_step(world, 1));
    CHECK(first_event(CAROM_EVENT_JOINT_BROKE).joint == weld && first_event(CAROM_EVENT_JOINT_BROKE).value > 5);
}

static void a_six_axis_joint_drives_one_axis_and_springs_another(void) {
    start(10, 0);
    CaromJointDef def = carom_joint_def();
    CaromDriveDef read, axes[6];
    CaromJointId joint;
    for (int k = 0; k < 6; k++) {
        axes[k] = carom_drive_def();
        axes[k].parts = CAROM_DRIVE_LIMIT;
    }
    def.b = ball(0, 0);
    def.own_frames = 1;
    axes[CAROM_AXIS_Y].parts = CAROM_DRIVE_CONE;
    INVALID(carom_joint_add_six_axis(world, &def, NULL, axes, &joint), "axis*only a limit");
    axes[CAROM_AXIS_Y].parts = CAROM_DRIVE_SPRING;
    axes[CAROM_AXIS_Y].spring_stiffness = 100;
    axes[CAROM_AXIS_Y].spring_damping = 20;
    OK(carom_joint_add_six_axis(world, &def, NULL, axes, &joint));
    axes[0].parts = CAROM_DRIVE_MOTOR;
    axes[0].motor_speed = 2;
    axes[0].motor_max_force = 1000;
    OK(carom_joint_set_axis(world, joint, CAROM_AXIS_TWIST, &axes[0]));
    OK(carom_joint_get_axis(world, joint, CAROM_AXIS_TWIST, &read, sizeof read));
    CHECK(memcmp(&read, &axes[0], sizeof read) == 0);
    INVALID(carom_joint_set_axis(world, joint, 6, &axes[0]), "axis*6");
    OK(carom_world_step(world, 3));
    NEAR3(joint_state(joint).travel, 0, -0.1, 0, 1e-3);
    NEAR3(joint_state(joint).angles, 0, 0, 6, 1e-3);
}

static void a_wheel_steers_to_its_angle(void) {
    start_in_space();
    CaromJointDef def = carom_joint_def();
    CaromDriveDef drive = carom_drive_def();
    CaromJointId wheel;
    def.kind = CAROM_JOINT_WHEEL;
    def.b = ball(0, 0);
    drive.parts = CAROM_DRIVE_STEERING;
    drive.steering_angle = 0.5;
    INVALID(carom_joint_add(world, &def, &drive, &wheel), "strut");
    def.across.x = 1;
    OK(carom_joint_add(world, &def, &drive, &wheel));
    OK(carom_world_step(world, 1));
    NEAR(state_of(def.b).rotation.x, sin(0.25), 1e-3);
}

static void a_pulley_with_a_ratio_of_two_lifts_one_of_two_equal_weights(void) {
    start(10, 0);
    CaromJointDef def = carom_joint_def();
    def.kind = CAROM_JOINT_PULLEY;
    def.a = ball(0, 0);
    def.b = ball(3, 0);
    def.point_b.x = def.sheave_b.x = 3;
    def.sheave_a.y = def.sheave_b.y = 5;
    def.ratio = 2;
    OK(carom_joint_add(world, &def, NULL, NULL));
    OK(carom_world_step(world, 1));
    NEAR(state_of(def.b).velocity.y, 2, 0.01);
}

static void a_field_returns_a_ball_in_half_a_period(void) {
    start_in_space();
    CaromBodyId core = fixture(sphere(0.5)), body = ball(-4.5, 2), carrier;
    CaromFieldDef read, def = carom_field_def();
    CaromFieldId field;
    def.radius = 1;
    def.stiffness = 1;
    OK(carom_field_add(world, core, &def, &field));
    def.radius = 2;
    def.stiffness = 100;
    OK(carom_field_set_def(world, field, &def));
    OK(carom_field_get_def(world, field, &read, sizeof read));
    OK(carom_field_get_body(world, field, &carrier));
    CHECK(memcmp(&read, &def, sizeof def) == 0 && carrier == core);

    OK(carom_world_step(world, 2));
    CaromEvent entered = first_event(CAROM_EVENT_FIELD_ENTERED);
    CHECK(entered.field == field && entered.a == core && entered.b == body);
    NEAR(entered.time, 1, 1e-6);
    NEAR(first_event(CAROM_EVENT_FIELD_LEFT).time, 1 + PI / 10, 0.004);
    NEAR(state_of(body).velocity.x, -2, 0.02);

    OK(carom_field_remove(world, field));
    BAD_ID(carom_field_get_body(world, field, &carrier), "field*stale");
}

int main(void) {
    RUN(a_rod_carries_a_weight_until_it_is_removed);
    RUN(a_motor_turns_a_hinge_up_to_its_limit);
    RUN(a_spring_on_a_slider_sags_by_weight_over_stiffness);
    RUN(a_drive_reads_back_as_it_was_set);
    RUN(a_weld_too_weak_for_its_load_breaks);
    RUN(a_six_axis_joint_drives_one_axis_and_springs_another);
    RUN(a_wheel_steers_to_its_angle);
    RUN(a_pulley_with_a_ratio_of_two_lifts_one_of_two_equal_weights);
    RUN(a_field_returns_a_ball_in_half_a_period);
    return finish();
}
