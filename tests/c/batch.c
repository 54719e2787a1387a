// Bulk writes, bulk calls on joints, and batches of worlds.

#include "check.h"

static uint64_t hash_of(const CaromWorld *of) {
    uint64_t hash;
    OK(carom_world_get_state_hash(of, &hash));
    return hash;
}

// A ball on a hinge about z through its centre. Its inertia is 0.1 kg m^2.
static CaromJointId hinge(CaromBodyId body) {
    CaromJointDef def = carom_joint_def();
    def.kind = CAROM_JOINT_HINGE, def.b = body, def.point = state_of(body).position, def.axis = carom_vec3(0, 0, 1);
    CaromJointId joint;
    OK(carom_joint_add(world, &def, NULL, &joint));
    return joint;
}

static void rows_set_poses_velocities_and_forces_and_give_impulses(void) {
    start_in_space();
    const CaromBodyId first = ball(0, 0), second = ball(5, 0), listed[2] = {second, first};
    const struct { float position[3], velocity[3], force[3], impulse[3], unused; } rows[2] = {
        {{0, 10, 0}, {1, 0, 0}, {0, 0, 2}, {2, 0, 0}, 0}, {{0, -10, 0}, {0, 0, 0}, {0, 0, 0}, {0, -1, 0}, 0}};
    const CaromWrite what = CAROM_WRITE_POSITION | CAROM_WRITE_VELOCITY | CAROM_WRITE_FORCE | CAROM_WRITE_IMPULSE;
    OK(carom_bodies_write(world, listed, 2, what, rows, sizeof(float), sizeof *rows, 0));
    OK(carom_world_step(world, 2));
    NEAR3(state_of(second).position, 6, 10, 4, EXACT);
    NEAR3(state_of(first).position, 0, -12, 0, EXACT);
}

static void a_travel_time_makes_poses_the_targets_of_kinematic_bodies(void) {
    start(0, 1);
    const CaromBodyId paddle = ball(0, 0), struck = ball(3, 0);
    const double target[3] = {4, 0, 1};
    const CaromWrite what = CAROM_WRITE_POSITION_2D | CAROM_WRITE_ANGLE;
    INVALID(carom_bodies_write(world, &paddle, 1, what, target, 8, 0, 1), "bodies[0]*kinematic");
    OK(carom_body_set_kind(world, paddle, CAROM_BODY_KINEMATIC));
    OK(carom_bodies_write(world, &paddle, 1, what, target, 8, 0, 1));
    OK(carom_world_step(world, 2));
    NEAR3(state_of(paddle).position, 4, 0, 0, EXACT);
    NEAR(carom_body2d_peek_angle(world, paddle), 1, EXACT);
    CHECK(isnan(carom_body2d_peek_angle(world, CAROM_NONE)) && isnan(carom_body2d_peek_angle(NULL, paddle)));
    NEAR(state_of(struck).velocity.x, 8, EXACT);
}

static void one_bad_row_changes_no_body(void) {
    start_in_space();
    const CaromBodyId listed[3] = {ball(0, 0), fixture(sphere(0.1)), CAROM_NONE};
    const double moving[9] = {1, 0, 0, 1, 0, 0, 1, 0, 0}, lost[6] = {1, 0, 0, NAN, 0, 0};
    INVALID(carom_bodies_write(world, NULL, 2, CAROM_WRITE_VELOCITY, moving, 8, 0, 0), "bodies[1]*static");
    INVALID(carom_bodies_write(world, listed, 2, CAROM_WRITE_IMPULSE, moving, 8, 0, 0), "bodies[1]*not dynamic");
    INVALID(carom_bodies_write(world, listed, 2, CAROM_WRITE_POSITION, lost, 8, 0, 0), "bodies[1]*position");
    BAD_ID(carom_bodies_write(world, listed, 3, CAROM_WRITE_POSITION, moving, 8, 0, 0), "bodies[2]");
    INVALID(carom_bodies_write(world, NULL, 1, CAROM_WRITE_VELOCITY, moving, 8, 0, 0), "1 rows*all 2");
    INVALID(carom_bodies_write(world, listed, 1, CAROM_WRITE_VELOCITY, moving, 2, 0, 0), "number_size");
    INVALID(carom_bodies_write(world, listed, 1, CAROM_WRITE_SPIN, moving, 8, 0, 0), "not planar");
    INVALID(carom_bodies_write(world, listed, 1, CAROM_WRITE_VELOCITY, NULL, 8, 0, 0), "numbers is null");
}

static void motors_are_set_and_joints_are_read_in_rows(void) {
    start_in_space();
    const CaromJointId joints[2] = {hinge(ball(0, 0)), hinge(ball(5, 0))};
    const double speeds[2] = {100, -3};
    OK(carom_joint_set_motor(world, joints[0], 0, 0.2));
    INVALID(carom_joints_write(world, joints, 2, CAROM_COMMAND_MOTOR_SPEED, speeds, 8, 0), "joints[1]*no motor");
    OK(carom_joint_set_motor(world, joints[1], 0, 1000));
    OK(carom_joints_write(world, joints, 2, CAROM_COMMAND_MOTOR_SPEED, speeds, 8, 0));
    OK(carom_world_step(world, 1));
    float rows[2][4];
    OK(carom_joints_read(world, joints, 2, CAROM_GAUGE_SPEED | CAROM_GAUGE_TORQUE, rows, sizeof(float), 0));
    NEAR(rows[0][0], 2, 1e-3);
    NEAR(rows[0][3], 0.2, 1e-3);
    NEAR(rows[1][0], -3, 1e-3);
}

static void each_world_of_a_batch_goes_as_a_lone_one_and_some_are_reset(void) {
    start(9.81, 0);
    const CaromBodyId wheel = ball(0, 0), thrown = ball(-3, 0);
    const CaromJointId axle = hinge(wheel);
    CaromBatch *batch;
    uint32_t count;
    OK(carom_batch_create(world, 20, 2, &batch));
    OK(carom_batch_get_count(batch, &count));
    double throws[20][3], motors[20][2], places[20][2][3], angles[20];
    for (uint32_t k = 0; k < count; k++) {
        throws[k][0] = 2 + k, throws[k][1] = 1, throws[k][2] = 0, motors[k][0] = k, motors[k][1] = 500;
    }
    const CaromCommand motor = CAROM_COMMAND_MOTOR_SPEED | CAROM_COMMAND_MOTOR_MAX_FORCE;
    OK(carom_batch_write_bodies(batch, NULL, count, &thrown, 1, CAROM_WRITE_VELOCITY, throws, 8, 0, 0));
    OK(carom_batch_write_joints(batch, NULL, count, &axle, 1, motor, motors, 8, 0));
    OK(carom_batch_step(batch, 0.5));
    OK(carom_batch_read_joints(batch, NULL, count, &axle, 1, CAROM_GAUGE_COORDINATE, angles, 8, 0));
    CaromWorld *own, *lone;
    for (uint32_t k = 0; k < count; k++) {
        OK(carom_world_clone(world, &lone));
        OK(carom_body_set_velocity(lone, thrown, carom_vec3(2 + k, 1, 0)));
        OK(carom_joint_set_motor(lone, axle, k, 500));
        OK(carom_world_step(lone, 0.5));
        OK(carom_batch_get_world(batch, k, &own));
        CHECK(hash_of(own) == hash_of(lone));
        NEAR(angles[k], 0.5 * k, 0.05);
        OK(carom_world_destroy(lone));
    }
    INVALID(carom_world_destroy(own), "belongs to a batch");

    const uint32_t some[3] = {19, 1, 19};
    INVALID(carom_batch_reset(batch, some, 3), "worlds[2]*already");
    INVALID(carom_batch_get_world(batch, 20, &own), "index is 20");
    OK(carom_batch_reset(batch, some, 2));
    CHECK(hash_of(own) == hash_of(world));
    OK(carom_body_remove(own, thrown));
    OK(carom_batch_read_bodies(batch, NULL, count, NULL, 2, CAROM_READ_POSITION, places, 8, 0));
    NEAR(places[0][1][0], -2, EXACT);
    NEAR(places[1][1][0], -3, EXACT);
    CHECK(isnan(places[19][1][0]));
    OK(carom_batch_destroy(batch));
}

int main(void) {
    RUN(rows_set_poses_velocities_and_forces_and_give_impulses);
    RUN(a_travel_time_makes_poses_the_targets_of_kinematic_bodies);
    RUN(one_bad_row_changes_no_body);
    RUN(motors_are_set_and_joints_are_read_in_rows);
    RUN(each_world_of_a_batch_goes_as_a_lone_one_and_some_are_reset);
    return finish();
}
