// Water, explosions, and a character that they move.

#include "check.h"

// A cube of 1 m and 250 kg at the origin.
static CaromBodyDef crate_def(void) {
    CaromBodyDef def = ball_def(0, 0);
    OK(carom_shape_add_box(world, carom_vec3(0.5, 0.5, 0.5), &def.shape));
    def.mass = 250;
    return def;
}

static void a_raft_floats_at_the_depth_of_its_density(void) {
    start(9.81, 0);
    CaromBodyDef sea = ball_def(0, 0), def = crate_def();
    CaromWaterDef water;
    double share;
    sea.kind = CAROM_BODY_STATIC;
    sea.sensor = 1;
    OK(carom_shape_add_plane(world, carom_vec3(0, 1, 0), 0, &sea.shape));
    def.scale = carom_vec3(2, 0.25, 2);
    CaromBodyId lake = add(&sea), raft = add(&def);
    OK(carom_water_def_init(&water, sizeof water));
    INVALID(carom_body_set_water(world, raft, &water), "sensor");
    OK(carom_body_set_water(world, lake, &water));
    OK(carom_world_step(world, 10));
    OK(carom_body_get_submerged_share(world, raft, &share));
    NEAR(share, 0.25, 0.0025);
    OK(carom_body_set_water(world, lake, NULL));
    OK(carom_body_get_water(world, lake, &water, sizeof water));
    CHECK(water.density == 0);
}

// Its push is 100 N s/m^2 at the origin.
static CaromBlastDef far_blast(void) {
    CaromBlastDef blast;
    OK(carom_blast_def_init(&blast, sizeof blast));
    blast.position.x = -500;
    blast.radius = 1000;
    blast.strength = 200;
    return blast;
}

static void a_blast_pushes_on_the_side_that_faces_it(void) {
    start_in_space();
    CaromBodyDef def = crate_def();
    CaromBodyId crate = add(&def);
    CaromBlastDef blast = far_blast();
    CaromBlown blown;
    uint64_t count;
    OK(carom_world_get_blast(world, &blast, &blown, sizeof blown, 1, &count));
    CHECK(count == 1 && blown.body == crate);
    NEAR3(blown.impulse, 100, 0, 0, 0.2);
    OK(carom_world_explode(world, &blast));
    NEAR3(state_of(crate).velocity, 0.4, 0, 0, 0.001);
    blast.radius = -1;
    INVALID(carom_world_explode(world, &blast), "radius");
}

static void a_blast_knocks_a_character_that_has_a_mass(void) {
    start_in_space();
    CaromBodyDef def = crate_def();
    def.kind = CAROM_BODY_KINEMATIC;
    CaromBodyId hero = add(&def);
    CaromCharacterDef walker = carom_character_def();
    CaromBlastDef blast = far_blast();
    CaromCharacterMove move;
    walker.mass = 50;
    OK(carom_character_move(world, hero, &walker, carom_vec3(0, 0, 0), 0.1, &move, sizeof move));
    OK(carom_world_explode(world, &blast));
    OK(carom_character_move(world, hero, &walker, carom_vec3(0, 0, 0), 0.1, &move, sizeof move));
    NEAR3(move.knock, 2, 0, 0, 0.01);
    NEAR(move.position.x, 0.2, 0.001);
}

int main(void) {
    RUN(a_raft_floats_at_the_depth_of_its_density);
    RUN(a_blast_pushes_on_the_side_that_faces_it);
    RUN(a_blast_knocks_a_character_that_has_a_mass);
    return finish();
}
