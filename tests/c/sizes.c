// Programs compiled against older and newer headers, whose structs end sooner or later than the library's.
// The short ones lie on the heap, so that Valgrind sees any byte touched past their ends.

#include "check.h"

// A body's definition as it would be had it ended after the velocity.
typedef struct {
    uint32_t size, kind;
    uint64_t shape, material;
    CaromVec3 position;
    CaromQuat rotation;
    CaromVec3 velocity;
} OldBodyDef;

typedef struct {
    double time;
    uint64_t a, b;
} OldImpact;

static void init_writes_the_size_that_it_is_given_and_no_further(void) {
#define CHECK_INIT(Type, init)                                       \
    do {                                                             \
        Type whole, part;                                            \
        memset(&part, 0x55, sizeof part);                            \
        OK(init(&whole, sizeof whole));                              \
        OK(init(&part, 16));                                         \
        const char *bytes = (const char *)&part;                     \
        CHECK(whole.size == sizeof whole && part.size == 16);        \
        CHECK(memcmp(bytes + 4, (const char *)&whole + 4, 12) == 0); \
        CHECK(bytes[16] == 0x55 && bytes[sizeof part - 1] == 0x55);  \
        INVALID(init(NULL, sizeof whole), "def is null");            \
        INVALID(init(&whole, 0), "size of def is 0");                \
    } while (0)
    CHECK_INIT(CaromWorldDef, carom_world_def_init);
    CHECK_INIT(CaromStopDef, carom_stop_def_init);
    CHECK_INIT(CaromMaterialDef, carom_material_def_init);
    CHECK_INIT(CaromPartDef, carom_part_def_init);
    CHECK_INIT(CaromPart2dDef, carom_part2d_def_init);
    CHECK_INIT(CaromBodyDef, carom_body_def_init);
    CHECK_INIT(CaromBody2dDef, carom_body2d_def_init);
    CHECK_INIT(CaromFieldDef, carom_field_def_init);
    CHECK_INIT(CaromJointDef, carom_joint_def_init);
    CHECK_INIT(CaromDriveDef, carom_drive_def_init);
}

static void an_older_definition_gets_defaults_for_what_it_lacks(void) {
    start_in_space();
    OldBodyDef *old = (OldBodyDef *)malloc(3 * sizeof *old);
    CaromBodyId bodies[4];
    for (int k = 0; k < 3; k++) {
        OK(carom_body_def_init((CaromBodyDef *)&old[k], sizeof *old));
        old[k].shape = sphere(0.5);
        old[k].material = material(1, 0);
        old[k].position.x = 2 * k;
        old[k].velocity.z = k;
    }
    OK(carom_bodies_add(world, (const CaromBodyDef *)old, 3, bodies));
    old[2].position.x = 6;
    old[2].velocity.z = 3;
    OK(carom_body_add(world, (const CaromBodyDef *)&old[2], &bodies[3]));
    for (int k = 0; k < 4; k++) {
        CaromBodyInfo info = info_of(bodies[k]);
        CHECK(state_of(bodies[k]).position.x == 2 * k && state_of(bodies[k]).velocity.z == k);
        CHECK(info.enabled && info.gravity_scale == 1 && info.category == 1 && info.mask == UINT64_MAX);
        NEAR(info.mass, 1000 * PI / 6, 1e-6);
    }
    old[1].size -= 8;
    INVALID(carom_bodies_add(world, (const CaromBodyDef *)old, 3, NULL), "defs[1]*size*first");
    free(old);
}

static void older_results_are_cut_short(void) {
    start_in_space();
    CaromBodyId first = ball(0, 10), middle = ball(3, 0), last = ball(8, 0);
    OK(carom_world_step(world, 1));
    OldImpact *impacts = (OldImpact *)malloc(2 * sizeof *impacts);
    uint64_t count;
    OK(carom_world_get_impacts(world, (CaromImpact *)impacts, sizeof *impacts, 2, &count));
    CHECK(count == 2 && impacts[0].a == first && impacts[0].b == middle && impacts[1].b == last);
    NEAR(impacts[0].time, 0.2, EXACT);
    NEAR(impacts[1].time, 0.6, EXACT);
    free(impacts);

    CaromBodyState state;
    state.rotation.x = 99;
    OK(carom_body_get_state(world, last, &state, offsetof(CaromBodyState, rotation)));
    NEAR(state.position.x, 12, EXACT);
    CHECK(state.rotation.x == 99);
}

static void newer_results_end_in_zeros(void) {
    start_in_space();
    ball(0, 10), ball(3, 0), ball(8, 0);
    OK(carom_world_step(world, 1));
    struct {
        CaromImpact known;
        double later;
    } impacts[2];
    uint64_t count;
    impacts[0].later = impacts[1].later = 99;
    OK(carom_world_get_impacts(world, &impacts[0].known, sizeof *impacts, 2, &count));
    NEAR(impacts[1].known.time, 0.6, EXACT);
    CHECK(impacts[0].later == 0 && impacts[1].later == 0);
}

static void a_newer_or_unfilled_definition_is_refused(void) {
    start_in_space();
    struct {
        CaromMaterialDef known;
        double later;
    } def;
    CaromMaterialId id;
    OK(carom_material_def_init(&def.known, sizeof def));
    INVALID(carom_material_add(world, &def.known, &id), "def.size*header is newer");
    memset(&def, 0, sizeof def);
    INVALID(carom_material_add(world, &def.known, &id), "def.size is 0*init");
    memset(&def, 0xcc, sizeof def);
    INVALID(carom_material_add(world, &def.known, &id), "def.size*init");
}

static void a_size_that_no_struct_has_is_refused(void) {
    start_in_space();
    CaromBodyId body = ball(0, 0);
    CaromBodyState state;
    INVALID(carom_body_get_state(world, body, &state, 0), "size of state is 0");
    INVALID(carom_body_get_state(world, body, &state, 13), "size of state is 13");
    INVALID(carom_body_get_state(world, body, &state, UINT32_MAX - 7), "size of state");
}

int main(void) {
    RUN(init_writes_the_size_that_it_is_given_and_no_further);
    RUN(an_older_definition_gets_defaults_for_what_it_lacks);
    RUN(older_results_are_cut_short);
    RUN(newer_results_end_in_zeros);
    RUN(a_newer_or_unfilled_definition_is_refused);
    RUN(a_size_that_no_struct_has_is_refused);
    return finish();
}
