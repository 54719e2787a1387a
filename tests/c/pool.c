// Curves of materials, and the cue.

#include "check.h"

// From 0.9 at 1 m/s to 0.5 at 5 m/s.
static CaromMaterialDef fading(void) {
    CaromMaterialDef def = carom_material_def();
    def.restitution_points = 2;
    def.restitution_speeds[0] = 1, def.restitution_values[0] = 0.9;
    def.restitution_speeds[1] = 5, def.restitution_values[1] = 0.5;
    return def;
}

static void a_curve_is_read_at_the_speed_of_approach(void) {
    start_in_space();
    CaromMaterialDef def = fading(), kept;
    CaromBodyDef first = ball_def(0, 3), second = ball_def(2, 0);
    OK(carom_material_add(world, &def, &first.material));
    second.material = first.material;
    add(&first);
    CaromBodyId struck = add(&second);
    OK(carom_world_step(world, 1));
    NEAR(state_of(struck).velocity.x, 1.7 * 3 / 2, EXACT);
    OK(carom_material_get_def(world, first.material, &kept, sizeof kept));
    CHECK(kept.elastic == 0.9 && kept.restitution_points == 2 && kept.restitution_values[1] == 0.5);

    CaromRebound rebound;
    CaromVec3 along = carom_vec3(3, 0, 0), still = carom_vec3(0, 0, 0);
    OK(carom_geometry_answer_impact(1, along, &def, 1, still, &def, along, &rebound, sizeof rebound));
    NEAR(rebound.velocity_b.x, 1.7 * 3 / 2, EXACT);
}

static void a_definition_that_ends_before_the_curves_has_none(void) {
    start_in_space();
    CaromMaterialDef def = fading();
    CaromMaterialId id;
    def.size = offsetof(CaromMaterialDef, restitution_points);
    OK(carom_material_add(world, &def, &id));
    OK(carom_material_get_def(world, id, &def, sizeof def));
    CHECK(def.elastic == 0 && def.restitution_points == 0);
}

static void a_bad_curve_is_refused(void) {
    start_in_space();
    CaromMaterialDef def = fading();
    CaromMaterialId id;
    def.friction_points = CAROM_MAX_CURVE_POINTS + 1;
    PAST_LIMIT(carom_material_add(world, &def, &id), "friction_points");
    def.friction_points = 2;
    INVALID(carom_material_add(world, &def, &id), "speed of point 1 of the friction curve");
}

static void a_cue_does_what_its_stroke_and_its_trial_say(void) {
    start_in_space();
    CaromBodyId body = ball(0, 0);
    CaromCueDef cues[2] = {carom_cue_def(), carom_cue_def()};
    cues[0].offset.x = 0.9;
    cues[1].offset.y = 0.4;
    cues[1].end_mass = 0;
    CaromStroke stroke;
    OK(carom_cue_get_stroke(world, body, &cues[0], &stroke, sizeof stroke));
    CHECK(stroke.miscue && stroke.squirt > 0);
    CaromTrialImpulse trials[2];
    OK(carom_cue_get_trials(world, body, cues, 2, trials));
    CHECK(trials[0].body == body && trials[0].at_point && trials[0].impulse.z == stroke.impulse.z);

    OK(carom_cue_strike(world, body, &cues[1], NULL, 0));
    double speed = 1.75 / (1 + 1 / 0.54 + 2.5 * 0.4 * 0.4);
    NEAR3(state_of(body).velocity, speed, 0, 0, EXACT);
    NEAR3(state_of(body).angular_velocity, 0, 0, -speed / 0.5, EXACT);
    CHECK(trials[1].impulse.x == state_of(body).velocity.x);
}

static void a_bad_cue_is_refused(void) {
    start_in_space();
    CaromBodyId body = ball(0, 0);
    CaromCueDef cues[2] = {carom_cue_def(), carom_cue_def()};
    CaromStroke stroke;
    CaromTrialImpulse trials[2];
    cues[1].speed = -1;
    INVALID(carom_cue_def_init(cues, 3), "size");
    INVALID(carom_cue_strike(world, body, NULL, NULL, 0), "cue is null");
    INVALID(carom_cue_strike(world, body, cues, &stroke, 0), "size of stroke");
    BAD_ID(carom_cue_strike(world, CAROM_NONE, cues, NULL, 0), "body");
    INVALID(carom_cue_get_trials(world, body, cues, 2, trials), "cues[1]*speed");
    INVALID(carom_cue_get_trials(world, body, cues, 1, NULL), "trials is null");
}

int main(void) {
    RUN(a_curve_is_read_at_the_speed_of_approach);
    RUN(a_definition_that_ends_before_the_curves_has_none);
    RUN(a_bad_curve_is_refused);
    RUN(a_cue_does_what_its_stroke_and_its_trial_say);
    RUN(a_bad_cue_is_refused);
    return finish();
}
