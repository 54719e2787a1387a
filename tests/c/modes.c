// The host's floating-point mode changes no result, and is there again when a call returns.
//
// While the mode is changed this program does no arithmetic, so each run gives the library the same numbers.

#include "check.h"

#if defined(__x86_64__)
#include <xmmintrin.h>

// MXCSR: flush-to-zero with denormals-are-zero, the three other roundings, and every exception unmasked.
static const uint64_t STANDARD = 0x1f80, MODES[] = {0x9fc0, 0x3f80, 0x5f80, 0x7f80, 0};
static uint64_t mode(void) { return _mm_getcsr() & 0xffc0; }
static void set_mode(uint64_t bits) { _mm_setcsr((unsigned)bits); }
#else
// FPCR: flush-to-zero, the three other roundings, and default NaNs.
static const uint64_t STANDARD = 0, MODES[] = {1 << 24, 1 << 22, 2 << 22, 3 << 22, 1 << 25};
static uint64_t mode(void) {
    uint64_t bits;
    __asm__ volatile("mrs %0, fpcr" : "=r"(bits));
    return bits;
}
static void set_mode(uint64_t bits) { __asm__ volatile("msr fpcr, %0" : : "r"(bits)); }
#endif

#define SUBNORMAL 1e-310

static CaromVec3 places[98];

// A heap of three shapes on two threads, saved and loaded half way. Gives the state hash.
static uint64_t play(void) {
    static uint8_t data[1 << 20];
    CaromWorldDef settings = carom_world_def();
    settings.threads = 2;
    start_with(&settings);
    CaromShapeId floor, shapes[3] = {sphere(0.3), 0, 0};
    OK(carom_shape_add_plane(world, carom_vec3(0.1, 1, 0), 0, &floor));
    OK(carom_shape_add_box(world, carom_vec3(0.3, 0.2, 0.25), &shapes[1]));
    OK(carom_shape_add_capsule(world, 0.15, 0.2, &shapes[2]));
    fixture(floor);
    CaromBodyDef def = carom_body_def();
    def.material = material(0.3, 0.6);
    def.angular_velocity = carom_vec3(0.1, 0.7, 0.3);
    for (size_t k = 0; k < COUNT(places); k++) {
        def.shape = shapes[k % 3];
        def.position = places[k];
        add(&def);
    }
    uint64_t size, hash;
    OK(carom_world_step(world, 0.4));
    OK(carom_world_save(world, data, sizeof data, &size));
    OK(carom_world_destroy(world));
    OK(carom_world_load(data, size, &world));
    OK(carom_world_set_threads(world, 2));
    OK(carom_world_step(world, 0.1));
    OK(carom_world_get_state_hash(world, &hash));
    return hash;
}

static void a_heap_falls_alike_in_every_mode(void) {
    for (unsigned k = 0; k < COUNT(places); k++) places[k] = carom_vec3(k % 7 * 0.8, 0.5 + k / 49 * 0.8, k / 7 % 7 * 0.8);
    const uint64_t standard = play();
    for (size_t k = 0; k < COUNT(MODES); k++) {
        set_mode(MODES[k]);
        // Valgrind keeps only the rounding, so the mode is read back.
        const uint64_t before = mode(), hash = play(), after = mode();
        set_mode(STANDARD);
        CHECK(hash == standard);
        CHECK(after == before);
    }
}

static void a_subnormal_number_survives_a_host_that_flushes_them(void) {
    start_in_space();
    CaromBodyId body = ball(0, 1);
    set_mode(MODES[0]);
    const uint64_t before = mode();
    OK(carom_body_apply_impulse(world, body, carom_vec3(0, SUBNORMAL, 0)));
    const CaromBodyState state = state_of(body);
    const CaromStatus refused = carom_world_step(world, -1);
    const uint64_t after = mode();
    set_mode(STANDARD);
    CHECK(state.velocity.y == SUBNORMAL);
    CHECK(refused != CAROM_OK && after == before);
}

int main(void) {
    RUN(a_heap_falls_alike_in_every_mode);
    RUN(a_subnormal_number_survives_a_host_that_flushes_them);
    return finish();
}
