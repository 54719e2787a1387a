// A first program: drop a ball on the floor, and print the exact time of each bounce.

#include <carom.h>

#include <stdio.h>
#include <stdlib.h>

static void check(CaromStatus status) {
    if (status != CAROM_OK) {
        fprintf(stderr, "carom: %s\n", carom_error_get_message());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    CaromWorld *world;
    check(carom_world_create(NULL, &world));

    CaromMaterialDef rubber = carom_material_def_simple(0.8, 0.5);  // restitution, friction
    CaromBodyDef ground = carom_body_def();
    ground.kind = CAROM_BODY_STATIC;
    check(carom_material_add(world, &rubber, &ground.material));
    check(carom_shape_add_plane(world, carom_vec3(0, 1, 0), 0, &ground.shape));
    check(carom_body_add(world, &ground, NULL));

    CaromBodyDef ball = carom_body_def();
    ball.material = ground.material;
    ball.position = carom_vec3(0, 2.1, 0);
    check(carom_shape_add_sphere(world, 0.1, &ball.shape));
    check(carom_body_add(world, &ball, NULL));

    for (int frame = 0; frame < 240; frame++) {
        CaromImpact impacts[16];
        uint64_t count;
        check(carom_world_step(world, 1.0 / 60));
        check(carom_world_get_impacts(world, impacts, sizeof *impacts, 16, &count));
        for (uint64_t k = 0; k < count; k++) printf("bounce at %.6f s, %.3f m/s\n", impacts[k].time, impacts[k].speed);
    }

    check(carom_world_destroy(world));
    return 0;
}
