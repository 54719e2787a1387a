// Random shots on the table of the pinball example, with the flippers left alone: none loses the ball or gains energy
// but from a kick, and each is predicted bit for bit.
// CAROM_SHOTS=N plays N shots, and CAROM_SEED=S starts from seed S. Each shot depends on its seed alone.

#define main play_pinball
#include "../../examples/c/pinball.c"
#undef main

// In s. A shot that has not drained by then is cut short.
static const double LONGEST = 12;
// The share of its radius by which the ball may sink into a surface while the solver holds it.
static const double SINK = 0.02;
static const double ROUNDING = 1e-9;

static unsigned long shot;
static long kicks, loops, drains;

static void require(int holds, const char *what) {
    if (holds) return;
    double time;
    check(carom_world_get_time(world, &time));
    CaromVec2 at = state_of(ball).position;
    printf("seed %lu, at %.4f s and (%.4f, %.4f): %s\n", shot, time, at.x, at.y, what);
    exit(EXIT_FAILURE);
}

static unsigned long setting(const char *name, unsigned long otherwise) {
    const char *text = getenv(name);
    return text ? strtoul(text, NULL, 10) : otherwise;
}

static CaromStatistics totals(void) {
    CaromStatistics statistics;
    check(carom_world_get_statistics(world, &statistics, sizeof statistics));
    return statistics;
}

// A flipper that the ball has lifted stores the work that its spring will do.
static double energy(const double rest[2]) {
    CaromStatistics now = totals();
    double lifted = fmax(state_of(flippers[0]).angle - rest[0], 0) + fmax(rest[1] - state_of(flippers[1]).angle, 0);
    return now.kinetic_energy + now.potential_energy + SPRING * lifted;
}

// From the plunger, or from just above the flippers in any direction up the table.
static void shoot(void) {
    double angle = PI * chance(), speed = 0.2 + 4 * chance();
    plunge();
    if (chance() < 0.3) return;
    check(carom_body2d_set_position(world, ball, carom_vec2(0.12 * chance() - 0.06, 0.16)));
    check(carom_body2d_set_velocity(world, ball, carom_vec2(speed * cos(angle), speed * sin(angle))));
    check(carom_body2d_set_spin(world, ball, 200 * chance() - 100));
}

static void play_shot(CaromPrediction *prediction) {
    static CaromImpact foreseen[16384], impacts[256];
    const double rest[2] = {state_of(flippers[0]).angle, state_of(flippers[1]).angle}, mass = info_of(ball).mass;
    double now = 0, lowest = energy(rest), in_contacts = mass * 9.81 * sin(SLOPE) * SINK * RADIUS;
    uint64_t foreseen_count, seen = 0, count;
    check(carom_world_predict(world, LONGEST, NULL, 0, 0, prediction));
    check(carom_prediction_get_impacts(prediction, foreseen, sizeof *foreseen, COUNT(foreseen), &foreseen_count));

    for (int drained = 0; !drained && now < LONGEST;) {
        // This ends the program if the ball goes through a wall or a flipper.
        advance(fmin(now + chance() / 120, LONGEST));
        check(carom_world_get_time(world, &now));
        check(carom_world_get_impacts(world, impacts, sizeof *impacts, COUNT(impacts), &count));
        require(seen + count <= foreseen_count && memcmp(impacts, foreseen + seen, count * sizeof *impacts) == 0,
                "the impacts differ from those predicted");
        seen += count;

        CaromBodyState got, wanted;
        check(carom_body_get_state(world, ball, &got, sizeof got));
        check(carom_prediction_get_state(prediction, ball, now, &wanted, sizeof wanted));
        // A stop at an impact may leave more to happen at that instant.
        require(count > 0 || memcmp(&got, &wanted, sizeof got) == 0, "the ball's state differs from that predicted");

        for (uint64_t k = 0; k < count; k++) {
            // The ball parts at no more than its speed of approach and the kick.
            double kick = info_of(impacts[k].a).kick + info_of(impacts[k].b).kick;
            lowest += mass * kick * (impacts[k].speed + kick / 2);
            kicks += kick > 0;
        }
        // The solver's contacts are springs, and what they store does not show in the totals.
        double rise = energy(rest) - lowest;
        if (rise > ROUNDING * lowest + in_contacts) printf("a rise of %g J from %g J\n", rise, lowest);
        require(rise <= ROUNDING * lowest + in_contacts, "the energy rose");
        lowest = fmin(lowest, energy(rest));

        CaromEvent events[64];
        check(carom_world_get_events(world, events, sizeof *events, COUNT(events), &count));
        for (uint64_t k = 0; k < count; k++) {
            if (events[k].kind != CAROM_EVENT_SENSOR_ENTERED) continue;
            drained |= events[k].a == drain;
            loops += info_of(events[k].a).user_data == LOOP_POINTS;
        }
        drains += drained;
    }
    require(totals().freezes == 0, "a body was frozen");
}

int main(void) {
    unsigned long first = setting("CAROM_SEED", 0), shots = setting("CAROM_SHOTS", 6);
    CaromWorld *fresh;
    CaromPrediction *prediction;
    build();
    check(carom_world_clone(world, &fresh));
    check(carom_prediction_create(&prediction));
    for (shot = first; shot < first + shots; shot++) {
        check(carom_world_copy_from(world, fresh));
        // An odd multiplier sets the generators of neighbouring seeds far apart.
        seed = shot * UINT64_C(0x9e3779b97f4a7c15);
        shoot();
        play_shot(prediction);
    }
    printf("%lu shots: %ld drained, %ld kicks, %ld times through the loop\n", shots, drains, kicks, loops);
    require(shots < 6 || (drains > 0 && kicks > 0 && (loops > 0 || shots < 200)),
            "the shots miss a part of the table");
    check(carom_prediction_destroy(prediction));
    check(carom_world_destroy(fresh));
    check(carom_world_destroy(world));
    return EXIT_SUCCESS;
}
