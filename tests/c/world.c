// Worlds, their clocks, materials, impacts and events.

#include "check.h"

static void the_library_is_as_new_as_the_header(void) {
    unsigned major, minor, patch;
    CHECK(carom_library_get_abi_version() == CAROM_ABI_VERSION);
    CHECK(sscanf(carom_library_get_version(), "%u.%u.%u", &major, &minor, &patch) == 3);
}

static void a_null_definition_gives_the_documented_defaults(void) {
    CaromWorldDef def, defaults = carom_world_def();
    start_with(NULL);
    OK(carom_world_get_def(world, &def, sizeof def));
    CHECK(memcmp(&def, &defaults, sizeof def) == 0);
    NEAR3(def.gravity, 0, -9.81, 0, 0);
    CHECK(def.sleep == 1 && def.planar == 0 && def.threads == 1 && def.tick_rate == 60 && def.substeps == 4);
    CHECK(def.restitution_mix == CAROM_MIX_MEAN && def.friction_mix == CAROM_MIX_GEOMETRIC_MEAN);
    CHECK(def.resistance_mix == CAROM_MIX_MAX && def.simd == CAROM_SIMD_BEST && now() == 0);
}

static void settings_read_back_as_they_were_given(void) {
    CaromWorldDef read, def = carom_world_def();
    def.sleep = 0;
    def.tick_rate = 120;
    def.substeps = 8;
    def.restitution_mix = CAROM_MIX_MIN;
    def.friction_mix = CAROM_MIX_PRODUCT;
    def.resistance_mix = CAROM_MIX_MEAN;
    start_with(&def);
    OK(carom_world_set_gravity(world, def.gravity = carom_vec3(1, 2, 3)));
    OK(carom_world_set_threads(world, def.threads = 2));
    OK(carom_world_get_def(world, &read, sizeof read));
    CHECK(memcmp(&read, &def, sizeof def) == 0);
}

static void a_thrown_ball_follows_its_parabola(void) {
    start(10, 0);
    CaromBodyId body = ball(0, 3);
    OK(carom_world_step(world, 0.5));
    OK(carom_world_advance_to(world, 2));
    NEAR(now(), 2, 0);
    NEAR3(state_of(body).position, 6, -20, 0, EXACT);
    NEAR3(state_of(body).velocity, 3, -20, 0, EXACT);
}

static void an_impact_tells_its_time_place_impulse_and_loss(void) {
    start_in_space();
    CaromBodyDef light = ball_def(0, 4), heavy = ball_def(3, 0);
    light.material = heavy.material = material(0.5, 0);
    heavy.mass = 3;
    CaromBodyId a = add(&light), b = add(&heavy);
    OK(carom_world_step(world, 1));

    // The reduced mass is 3/4, so the impulse is 3/4 (1 + e) u and the loss 3/8 (1 - e^2) u^2.
    CaromImpact impact = first_impact();
    CHECK(impact_count() == 1 && impact.a == a && impact.b == b);
    NEAR(impact.time, 0.5, EXACT);
    NEAR3(impact.point, 2.5, 0, 0, EXACT);
    NEAR3(impact.normal, 1, 0, 0, EXACT);
    NEAR(impact.speed, 4, EXACT);
    NEAR(impact.impulse, 4.5, EXACT);
    NEAR(impact.energy_lost, 4.5, EXACT);

    CaromStatistics statistics;
    OK(carom_world_get_statistics(world, &statistics, sizeof statistics));
    CHECK(statistics.impacts == 1 && statistics.bodies == 2 && statistics.free_bodies == 2 && statistics.freezes == 0);
    NEAR(statistics.kinetic_energy, 8 - 4.5, EXACT);
    NEAR3(statistics.momentum, 4, 0, 0, EXACT);
}

static void a_material_reads_back_with_weights_that_sum_to_one(void) {
    start_in_space();
    CaromMaterialDef read, def = carom_material_def();
    CHECK(def.elastic == 0 && def.inelastic == 1 && def.heat == 0 && def.friction == 0.5 && def.density == 1000);
    def.elastic = 5;
    def.heat = 2;
    def.friction = 0.25;
    def.rolling_resistance = 0.01;
    def.spin_resistance = 0.03;
    def.has_spin_resistance = 1;
    def.density = 700;
    CaromMaterialId id;
    OK(carom_material_add(world, &def, &id));
    OK(carom_material_get_def(world, id, &read, sizeof read));
    def.elastic /= 8, def.inelastic /= 8, def.heat /= 8;
    CHECK(memcmp(&read, &def, sizeof def) == 0);
}

static void a_pair_material_replaces_the_mix_until_it_is_cleared(void) {
    for (int cleared = 0; cleared < 2; cleared++) {
        start_in_space();
        CaromBodyId a = ball(0, 2), b = ball(2, 0);
        OK(carom_material_set_pair(world, info_of(a).material, info_of(b).material, material(0.5, 0)));
        if (cleared) OK(carom_material_set_pair(world, info_of(b).material, info_of(a).material, CAROM_NONE));
        OK(carom_world_step(world, 1));
        NEAR(state_of(b).velocity.x, cleared ? 2 : 1.5, EXACT);
    }
}

static void a_world_stops_at_an_impact_and_goes_on_from_there(void) {
    start_in_space();
    ball(0, 10);
    CaromBodyId middle = ball(3, 0), last = ball(8, 0);
    CaromStop stop;
    CaromStopDef when = carom_stop_def();
    when.impact = 1;
    when.body = last;
    OK(carom_world_advance_until(world, 1, &when, &stop, sizeof stop));
    CHECK(stop.reason == CAROM_STOP_IMPACT && stop.index == 1);
    NEAR(now(), 0.6, EXACT);
    NEAR(state_of(middle).position.x, 7, EXACT);
    OK(carom_world_advance_until(world, 1, &when, &stop, sizeof stop));
    CHECK(stop.reason == CAROM_STOP_TIME && now() == 1);
}

static void a_sensor_reports_entering_and_leaving_and_can_stop_the_world(void) {
    start_in_space();
    CaromBodyDef def = ball_def(5, 0);
    def.kind = CAROM_BODY_STATIC;
    def.sensor = 1;
    CaromBodyId sensor = add(&def), body = ball(0, 100);
    CaromStop stop;
    CaromStopDef when = carom_stop_def();
    when.events = 1u << CAROM_EVENT_SENSOR_LEFT;
    OK(carom_world_advance_until(world, 1, &when, &stop, sizeof stop));
    CaromEvent entered = first_event(CAROM_EVENT_SENSOR_ENTERED);
    CHECK(stop.reason == CAROM_STOP_EVENT && entered.a == sensor && entered.b == body && impact_count() == 0);
    NEAR(entered.time, 0.04, 1e-6);
    NEAR(first_event(CAROM_EVENT_SENSOR_LEFT).time, 0.06, 1e-6);
    NEAR(now(), 0.06, 1e-6);
}

static void a_world_stops_when_a_bouncing_ball_rests(void) {
    start(9.81, 0);
    CaromShapeId plane;
    OK(carom_shape_add_plane(world, carom_vec3(0, 1, 0), -1.5, &plane));
    CaromBodyId floor = fixture(plane), body = ball(0, 0);
    OK(carom_material_set_pair(world, info_of(floor).material, info_of(body).material, material(0.5, 0)));
    CaromStop stop;
    CaromStopDef when = carom_stop_def();
    when.all_resting = 1;
    OK(carom_world_advance_until(world, 10, &when, &stop, sizeof stop));
    CHECK(stop.reason == CAROM_STOP_ALL_RESTING && state_of(body).resting);
    CHECK(first_event(CAROM_EVENT_RESTED).a == body);
    // The bounces of a fall of 1 m sum to (1 + e) / (1 - e) times its length. The last tiny ones are cut short.
    NEAR(now(), 3 * sqrt(2 / 9.81), 0.1);
}

int main(void) {
    RUN(the_library_is_as_new_as_the_header);
    RUN(a_null_definition_gives_the_documented_defaults);
    RUN(settings_read_back_as_they_were_given);
    RUN(a_thrown_ball_follows_its_parabola);
    RUN(an_impact_tells_its_time_place_impulse_and_loss);
    RUN(a_material_reads_back_with_weights_that_sum_to_one);
    RUN(a_pair_material_replaces_the_mix_until_it_is_cleared);
    RUN(a_world_stops_at_an_impact_and_goes_on_from_there);
    RUN(a_sensor_reports_entering_and_leaving_and_can_stop_the_world);
    RUN(a_world_stops_when_a_bouncing_ball_rests);
    return finish();
}
