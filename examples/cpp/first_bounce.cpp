// A first program: drop a ball on the floor, and print the exact time of each bounce.

#include <carom.hpp>

#include <cstdio>

int main() {
    carom::World world;

    CaromBodyDef ground = carom_body_def();
    ground.kind = CAROM_BODY_STATIC;
    ground.material = world.add_material(carom_material_def_simple(0.8, 0.5));  // restitution, friction
    ground.shape = world.add_plane({0, 1, 0}, 0);
    world.add_body(ground);

    CaromBodyDef ball = carom_body_def();
    ball.material = ground.material;
    ball.shape = world.add_sphere(0.1);
    ball.position = {0, 2.1, 0};
    world.add_body(ball);

    for (int frame = 0; frame < 240; frame++) {
        world.step(1.0 / 60);
        for (const CaromImpact &hit : world.impacts()) std::printf("bounce at %.6f s, %.3f m/s\n", hit.time, hit.speed);
    }
}
