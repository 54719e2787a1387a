// A thousand pendulums in a batch, each kicked a little harder than the last, to find the least kick that loops over.

#include <carom.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define WORLDS 1000
#define PI 3.14159265358979323846

static void check(CaromStatus status) {
    if (status != CAROM_OK) {
        fprintf(stderr, "%s\n", carom_error_get_message());
        exit(1);
    }
}

int main(void) {
    CaromWorldDef settings = carom_world_def();
    settings.planar = 1;
    CaromWorld *world;
    check(carom_world_create(&settings, &world));

    // A small weight, 1 m under its hinge.
    CaromMaterialDef brass = carom_material_def();
    CaromBody2dDef def = carom_body2d_def();
    def.position = carom_vec2(0, -1);
    def.mass = 1;
    check(carom_material_add(world, &brass, &def.material));
    check(carom_shape_add_sphere(world, 0.05, &def.shape));
    CaromJointDef hinge = carom_joint_def();
    hinge.kind = CAROM_JOINT_HINGE;
    check(carom_body2d_add(world, &def, &hinge.b));
    CaromJointId joint;
    check(carom_joint_add(world, &hinge, NULL, &joint));

    CaromBatch *batch;
    check(carom_batch_create(world, WORLDS, 2, &batch));
    static double kicks[WORLDS][2], angles[WORLDS];
    for (int k = 0; k < WORLDS; k++) kicks[k][0] = 0.01 * k;
    check(carom_batch_write_bodies(batch, NULL, WORLDS, &hinge.b, 1, CAROM_WRITE_IMPULSE_2D, kicks, sizeof(double), 0, 0));
    check(carom_batch_step(batch, 2));
    check(carom_batch_read_joints(batch, NULL, WORLDS, &joint, 1, CAROM_GAUGE_COORDINATE, angles, sizeof(double), 0));

    int first = 0;
    while (first < WORLDS - 1 && angles[first] < PI) first++;
    printf("it loops from %.2f N s; its energy alone says %.2f\n", kicks[first][0], sqrt(4 * 9.81));
    check(carom_batch_destroy(batch));
    check(carom_world_destroy(world));
    return 0;
}
