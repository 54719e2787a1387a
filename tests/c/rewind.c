// Copies of a world, in memory and as bytes.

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

static uint64_t hash_of(const CaromWorld *any) {
    uint64_t hash;
    OK(carom_world_get_state_hash(any, &hash));
    return hash;
}

static void a_loaded_world_is_the_same_until_it_is_changed(void) {
    start_in_space();
    ball(0, 1);
    CaromBodyId b = ball(3, 0), found;
    uint8_t data[4096];
    uint64_t size, needed;
    OK(carom_world_save(world, data, sizeof data, &size));
    REFUSED(carom_world_save(world, data, size - 1, &needed), CAROM_ERROR_BUFFER_TOO_SMALL, "data");
    CHECK(needed == size);

    CaromWorld *loaded = NULL;
    REFUSED(carom_world_load(data, size - 1, &loaded), CAROM_ERROR_BAD_SNAPSHOT, "truncated");
    REFUSED(carom_world_load(NULL, 0, &loaded), CAROM_ERROR_BAD_SNAPSHOT, "truncated");
    INVALID(carom_world_load(NULL, size, &loaded), "data is null");
    CHECK(loaded == NULL);
    OK(carom_world_load(data, size, &loaded));
    OK(carom_world_step(world, 3));
    OK(carom_world_step(loaded, 3));
    OK(carom_world_find_difference(world, loaded, &found));
    CHECK(found == CAROM_NONE && hash_of(loaded) == hash_of(world));

    OK(carom_body_set_user_data(loaded, b, 1));
    OK(carom_world_find_difference(world, loaded, &found));
    CHECK(found == b && hash_of(loaded) != hash_of(world));
    OK(carom_world_destroy(loaded));
}

int main(void) {
    RUN(a_loaded_world_is_the_same_until_it_is_changed);
    RUN(a_restored_world_has_its_old_bodies_and_ids);
    return finish();
}
