// Prediction and shot search.

#include "check.h"

static CaromTrialImpulse push(CaromBodyId body, double x) {
    CaromTrialImpulse trial;
    memset(&trial, 0, sizeof trial);
    trial.body = body;
    trial.impulse.x = x;
    return trial;
}

static void a_prediction_has_the_impact_and_paths_that_are_then_played(void) {
    start_in_space();
    OK(carom_world_step(world, 1));
    CaromBodyId a = ball(0, 0), b = ball(3, 0);
    CaromTrialImpulse trial = push(a, 2);
    CaromPrediction *prediction;
    OK(carom_prediction_create(&prediction));
    uint64_t before = fingerprint(), count;
    OK(carom_world_predict(world, 2, &trial, 1, 0, prediction));
    CHECK(fingerprint() == before);

    double time;
    OK(carom_prediction_get_start_time(prediction, &time));
    CHECK(time == 1);
    CaromImpact impact;
    OK(carom_prediction_get_impacts(prediction, &impact, sizeof impact, 1, &count));
    NEAR(impact.time, 2, EXACT);
    CaromEvent events[8];
    OK(carom_prediction_get_events(prediction, events, sizeof *events, COUNT(events), &count));
    CHECK(count == 3 && events[0].kind == CAROM_EVENT_WOKE && events[0].a == a);
    CaromBodyState state;
    OK(carom_prediction_get_state(prediction, b, 1.5, &state, sizeof state));
    NEAR3(state.position, 4, 0, 0, EXACT);
    CaromVec3 line[8];
    OK(carom_prediction_get_line(prediction, b, 1e-3, line, COUNT(line), &count));
    CHECK(count == 2);
    NEAR3(line[1], 5, 0, 0, EXACT);

    OK(carom_body_apply_impulse(world, a, trial.impulse));
    OK(carom_world_step(world, 2));
    CaromImpact played = first_impact();
    CHECK(memcmp(&played, &impact, sizeof impact) == 0);
    OK(carom_prediction_destroy(prediction));
}

static void a_refused_prediction_keeps_the_last_one(void) {
    start_in_space();
    CaromBodyId a = ball(0, 1);
    ball(3, 0);
    CaromPrediction *prediction;
    OK(carom_prediction_create(&prediction));
    OK(carom_world_predict(world, 10, NULL, 0, 1, prediction));
    CaromTrialImpulse trials[2] = {push(a, 1), push(a, NAN)};
    INVALID(carom_world_predict(world, 1, trials, 2, 0, prediction), "impulses[1]*NaN");
    INVALID(carom_world_predict(world, -1, NULL, 0, 0, prediction), "duration*negative");
    INVALID(carom_world_predict(world, 1, NULL, 1, 0, prediction), "impulses is null");
    INVALID(carom_world_predict(world, 1, NULL, 0, 0, NULL), "prediction is null");
    CaromBodyState state;
    INVALID(carom_prediction_get_state(prediction, a, 2.5, &state, sizeof state), "time*past");
    BAD_ID(carom_prediction_get_state(prediction, CAROM_NONE, 1, &state, sizeof state), "body is zero");
    double duration;
    OK(carom_prediction_get_duration(prediction, &duration));
    NEAR(duration, 2, EXACT);
    OK(carom_prediction_destroy(prediction));
    OK(carom_prediction_destroy(NULL));
}

static void each_shot_of_a_search_has_its_own_row(void) {
    start_in_space();
    CaromBodyId bodies[2] = {ball(0, 0), 0};
    bodies[1] = ball(3, 0);
    CaromTrialImpulse shots[3] = {push(bodies[0], 1), push(bodies[0], -1), push(bodies[0], 0)};
    CaromSearchDef def;
    OK(carom_search_def_init(&def, sizeof def));
    def.threads = 2;
    def.max_duration = 5;
    def.first_impacts = 2;
    def.first_events = 1;
    def.events = 1u << CAROM_EVENT_RESTED;
    CaromVec3 positions[3][2];
    CaromShotOutcome outcomes[3];
    CaromImpact impacts[3][2];
    CaromEvent events[3];
    OK(carom_world_search_shots(world, &def, NULL, shots, 3, bodies, 2, positions[0], outcomes, sizeof *outcomes,
                                impacts[0], sizeof **impacts, events, sizeof *events));
    NEAR(positions[0][0].x, 2, EXACT);
    NEAR(positions[0][1].x, 6, EXACT);
    NEAR(positions[1][0].x, -5, EXACT);
    CHECK(outcomes[0].reason == CAROM_STOP_TIME && outcomes[0].impact_count == 1 && outcomes[0].event_count == 1);
    CHECK(outcomes[2].reason == CAROM_STOP_ALL_RESTING && outcomes[2].duration == 0);
    NEAR(impacts[0][0].time, 2, EXACT);
    CHECK(impacts[0][1].a == CAROM_NONE && impacts[1][0].a == CAROM_NONE);
    CHECK(events[0].kind == CAROM_EVENT_RESTED && events[0].a == bodies[0]);

    shots[2].body = CAROM_NONE;
    BAD_ID(carom_world_search_shots(world, NULL, NULL, shots, 3, NULL, 0, NULL, NULL, 0, NULL, 0, NULL, 0), "shots[2]");
}

int main(void) {
    RUN(a_prediction_has_the_impact_and_paths_that_are_then_played);
    RUN(a_refused_prediction_keeps_the_last_one);
    RUN(each_shot_of_a_search_has_its_own_row);
    return finish();
}
