// include/carom.hpp. Valgrind's run of this program shows that each owner frees its object, once.

#include "check.hpp"

#include <type_traits>
#include <utility>

static_assert(!std::is_copy_constructible<carom::World>::value, "a copy must be asked for by name");
static_assert(std::is_nothrow_move_constructible<carom::World>::value, "worlds can be kept in a vector");

namespace {

void a_ball_lands_at_its_exact_time() {
    carom::World world;
    CaromBodyId ball = drop_ball(world);
    world.step(0.5);
    CHECK(world.impacts().empty());
    CaromStopDef until = carom_stop_def();
    until.impact = 1;
    CHECK(world.advance_until(1, until).reason == CAROM_STOP_IMPACT);
    CHECK(near(world.time(), FALL_TIME));
    CHECK(world.impacts().size() == 1 && near(world.impacts()[0].speed, FALL_SPEED));
    CHECK(near(world.state(ball).velocity.y, FALL_SPEED / 2));
    CHECK(world.user_data(ball) == 7);
    world.advance_to(5);
    bool rested = false;
    for (const CaromEvent &event : world.events()) rested |= event.kind == CAROM_EVENT_RESTED && event.a == ball;
    CHECK(rested);
}

void a_failed_call_throws_its_status_and_cause() {
    carom::World world;
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "radius", [&] { world.add_sphere(-1); }));
    CHECK(throws(CAROM_ERROR_INVALID_ID, "body", [&] { world.state(CAROM_NONE); }));
    CaromWorldDef def = carom_world_def();
    def.tick_rate = -1;
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "tick_rate", [&] { carom::World refused(def); }));
}

void a_move_hands_the_world_over() {
    carom::World first, second;
    first.step(2);
    second = std::move(first);
    CHECK(near(second.time(), 2));
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "world", [&] { first.step(1); }));
}

void a_clone_keeps_the_state_to_go_back_to() {
    carom::World world;
    CaromBodyId ball = drop_ball(world);
    const carom::World saved = world.clone();
    world.step(1);
    CHECK(near(saved.state(ball).position.y, 2.1));
    world.copy_from(saved);
    CHECK(world.time() == 0 && near(world.state(ball).position.y, 2.1));
}

void a_snapshot_goes_on_as_its_world_would() {
    carom::World world;
    drop_ball(world);
    std::vector<uint8_t> data = world.save();
    carom::World loaded = carom::World::load(data);
    world.step(1);
    CHECK(loaded.state_hash() != world.state_hash());
    loaded.step(1);
    CHECK(loaded.state_hash() == world.state_hash());
    data.pop_back();
    CHECK(throws(CAROM_ERROR_BAD_SNAPSHOT, "", [&] { carom::World::load(data); }));
}

void a_prediction_outlives_its_world() {
    carom::Prediction prediction;
    CaromBodyId ball;
    {
        carom::World world;
        ball = drop_ball(world);
        world.predict(prediction, 5, {{ball, {3, 0, 0}, {0, 0, 0}, 0, 0}}, 1);
    }
    CHECK(prediction.impacts().size() == 1 && near(prediction.impacts()[0].time, FALL_TIME));
    CHECK(near(prediction.state(ball, 0.5).position.x, 1.5));
    CHECK(near(prediction.line(ball, 0.01).back().x, 3 * FALL_TIME));
    for (const CaromEvent &event : prediction.events()) CHECK(event.kind != CAROM_EVENT_RESTED);
}

void the_general_calls_take_any_c_function() {
    CaromWorldDef flat = carom_world_def();
    flat.planar = 1;
    carom::World world(flat);
    CaromBody2dDef def = carom_body2d_def();
    def.material = world.add_material(carom_material_def());
    def.shape = world.add_box({1, 2, 0});
    CaromBodyId body = world.add_body(def);
    CHECK(world.list<CaromLine>(carom_world_get_lines, nullptr).size() == 4);
    world.call(carom_body_set_kick, body, 2.0);
    CHECK(world.get<CaromBodyInfo>(carom_body_get_info, body).kick == 2);
    CaromShapeId pin = world.add(carom_shape_add_capsule, 0.05, 0.2);
    CHECK(world.get<CaromShapeInfo>(carom_shape_get_info, pin).half_height == 0.2);
}

void a_vehicle_shares_its_weight_and_brakes_at_its_grip() {
    carom::World world;
    CaromBodyDef def = carom_body_def();
    def.material = world.add_material(carom_material_def_simple(0, 0.25));
    CaromBodyDef floor = def;
    floor.kind = CAROM_BODY_STATIC;
    floor.shape = world.add_plane({0, 1, 0}, 0);
    world.add_body(floor);
    def.shape = world.add_box({2, 0.25, 0.85});
    def.position = {0, 0.588, 0};
    def.velocity = {20, 0, 0};
    def.mass = 1000;
    std::vector<CaromWheelDef> wheels;
    for (double x : {1.3, -1.3}) {
        for (double z : {-0.8, 0.8}) wheels.push_back(carom_wheel_def_at({x, -0.25, z}));
    }
    CaromVehicleId car = world.add_vehicle(world.add_body(def), wheels);
    world.vehicle(car).set_input(0, 1, 0, 0);
    world.step(2);
    CHECK(std::fabs(world.vehicle(car).state().speed - (20 - 2 * 0.5 * 9.81)) < 0.01);
    double load = 0;
    for (const CaromWheelState &wheel : world.vehicle(car).wheels()) load += wheel.load;
    CHECK(std::fabs(load - 9810) < 10);
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "throttle", [&] { world.vehicle(car).set_input(2, 0, 0, 0); }));
}

void a_six_axis_joint_lets_a_ball_fall_to_the_limit_of_its_one_open_axis() {
    carom::World world;
    CaromJointDef def = carom_joint_def();
    def.kind = CAROM_JOINT_SIX_AXIS;
    def.b = drop_ball(world);
    def.axis = {0, 0, 1};
    CaromJointId joint = world.add_joint(def);
    CaromDriveDef drive = carom_drive_def();
    drive.parts = CAROM_DRIVE_LIMIT;
    drive.lower = -0.5;
    world.joint(joint).set_axis(CAROM_AXIS_Y, drive);
    world.step(1);
    CHECK(std::fabs(world.joint(joint).state().travel.y + 0.5) < 1e-3);
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "on its axes", [&] { world.joint(joint).set_drive(drive); }));
}

void a_cue_drives_a_ball_into_a_floor_whose_bounce_fades_with_speed() {
    CaromWorldDef space = carom_world_def();
    space.gravity = {0, 0, 0};
    carom::World world(space);
    CaromMaterialDef fading = carom_material_def();
    fading.restitution_points = 2;
    fading.restitution_values[0] = 1;
    fading.restitution_speeds[1] = 10;
    CaromBodyDef def = carom_body_def();
    def.material = world.add_material(fading);
    CaromBodyDef floor = def;
    floor.kind = CAROM_BODY_STATIC;
    floor.shape = world.add_plane({0, 1, 0}, -1);
    world.add_body(floor);
    def.shape = world.add_sphere(0.5);
    CaromCueDef cue = carom_cue_def();
    def.mass = cue.mass;
    CaromBodyId ball = world.add_body(def);

    cue.speed = 4;
    cue.elevation = std::asin(0.5);
    cue.restitution = 1;
    carom::Prediction prediction;
    world.predict(prediction, 1, world.body(ball).trials({cue}));
    CHECK(!world.body(ball).strike(cue).miscue);
    world.step(1);
    CHECK(near(world.state(ball).velocity.y, 0.8 * 2));
    CHECK(prediction.state(ball, 1).position.x == world.state(ball).position.x);
}

void a_smooth_crease_turns_a_ball_without_loss() {
    carom::World world;
    world.call(carom_world_set_gravity, carom_vec3(0, 0, 0));
    const double heights[] = {0, 0, 3, 0, 0, 3};
    CaromMaterialDef slick = carom_material_def();
    slick.friction = 0;
    CaromBodyDef def = carom_body_def();
    def.material = world.add_material(slick);
    def.shape = world.add_height_field(heights, 3, {4, 4});
    def.kind = CAROM_BODY_STATIC;
    world.shape(def.shape).set_smooth_angle(0.7);
    world.add_body(def);

    def.shape = world.add_sphere(0.5);
    def.kind = CAROM_BODY_DYNAMIC;
    def.position = carom_vec3(1, 0.5, 2);
    def.velocity = carom_vec3(5, 0, 0);
    CaromBodyId ball = world.add_body(def);
    world.step(1);
    CHECK(near(world.state(ball).velocity.y, 3));
}

void assets_outlive_their_owners_and_terrain_is_edited() {
    carom::World world;
    CaromBodyDef def = carom_body_def();
    def.material = world.add_material(carom_material_def());
    {
        const std::vector<CaromVec3> corners = {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}};
        carom::Asset hull = carom::Asset::hull(corners);
        carom::Asset mesh = carom::Asset::mesh(corners, {0, 2, 1, 0, 3, 2, 1, 2, 3});
        mesh.prepare_solid();
        CaromPartDef eye = carom_part_def();
        eye.sensor = 1;
        carom::Asset both = carom::Asset::compound({{carom_part_def(), &mesh}, {eye, &hull}});
        def.shape = world.add_shape(carom::Asset::load(both.save()));
        CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "whole rows", [&] { carom::Asset::mesh(corners, {0, 1}); }));
    }
    CaromBodyId prop = world.add_body(def);
    world.body(prop).set_scale({2, 1, 1});
    CHECK(std::fabs(world.body(prop).mass() - 2000) < 1e-6);
    CHECK(world.shape(def.shape).part(1).sensor);

    CaromShapeId field = world.add_shape(carom::Asset::height_field({0, 0, 0, 0}, 2, {1, 1}));
    world.shape(field).set_heights(1, 0, 1, {3, 4});
    world.shape(field).set_holes(0, 0, 1, {1});
    double height = 0;
    world.shape(world.add_shape(world.shape(field).asset())).read_heights(1, 1, 1, {&height, 1});
    CHECK(height == 4);
}

void a_raft_floats_until_a_blast_shoves_it() {
    carom::World world;
    CaromBodyDef def = carom_body_def();
    def.material = world.add_material(carom_material_def());
    CaromBodyDef sea = def;
    sea.kind = CAROM_BODY_STATIC;
    sea.sensor = 1;
    sea.shape = world.add_plane({0, 1, 0}, 0);
    world.body(world.add_body(sea)).set_water();
    CaromFigureDef slab = carom_figure_def();
    slab.kind = CAROM_SHAPE_BOX;
    slab.half_extents = {1, 0.25, 1};
    def.shape = world.add_shape(carom::Asset::primitive(slab));
    def.mass = 500;
    CaromBodyId raft = world.add_body(def);
    world.step(10);
    CHECK(std::fabs(world.state(raft).position.y - 0.125) < 1e-3);
    CaromBlastDef blast = carom_blast_def();
    blast.position = {-500, 0.125, 0};
    blast.radius = 1000;
    blast.strength = 200;
    CHECK(world.blast(blast).size() == 1);
    world.explode(blast);
    CHECK(std::fabs(world.state(raft).velocity.x - 0.2) < 1e-3);
}

}  // namespace

int main() {
    a_ball_lands_at_its_exact_time();
    a_failed_call_throws_its_status_and_cause();
    a_move_hands_the_world_over();
    a_clone_keeps_the_state_to_go_back_to();
    a_snapshot_goes_on_as_its_world_would();
    a_prediction_outlives_its_world();
    the_general_calls_take_any_c_function();
    a_vehicle_shares_its_weight_and_brakes_at_its_grip();
    a_six_axis_joint_lets_a_ball_fall_to_the_limit_of_its_one_open_axis();
    a_cue_drives_a_ball_into_a_floor_whose_bounce_fades_with_speed();
    a_smooth_crease_turns_a_ball_without_loss();
    assets_outlive_their_owners_and_terrain_is_edited();
    a_raft_floats_until_a_blast_shoves_it();
    return failures != 0;
}
