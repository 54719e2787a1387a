// Copies of a world.

#include "check.h"

static void a_restored_world_has_its_old_bodies_and_ids(void) {
    start_in_space();
    CaromBodyId a = ball(0, 1), b = ball(3, 0);
    CaromWorld *saved;
    OK(carom_world_clone(world, &saved));
    OK(carom_world_step(world, 1));
    OK(carom_world_copy_from(saved, world));
    uint64_t before = fingerprint();

    OK(carom_body_remove(world, b));
    CaromBodyId later = ball(-3, 0);
    OK(carom_world_step(world, 3));
    OK(carom_world_copy_from(world, saved));
    OK(carom_world_copy_from(world, world));
    CHECK(fingerprint() == before);
    BAD_ID(carom_body_remove(world, later), "body");
    INVALID(carom_world_copy_from(world, NULL), "source is null");
    OK(carom_world_destroy(saved));

    OK(carom_world_step(world, 3));
    NEAR(state_of(a).position.x, 2, EXACT);
    NEAR(state_of(b).position.x, 5, EXACT);
}

int main(void) {
    RUN(a_restored_world_has_its_old_bodies_and_ids);
    return finish();
}
