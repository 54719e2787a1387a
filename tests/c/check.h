// The checks and small scenes that the C tests share. Like them it is both C99 and C++11.

#ifndef CHECK_H
#define CHECK_H

// For the settings of threads, which plain C99 hides.
#define _POSIX_C_SOURCE 200809L

#include <carom.h>

#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Job systems give a call this much stack, and here so does every test, its own arrays included. Emscripten's main
// stack is no larger. Elsewhere a thread's cannot be made so small.
#if defined(__linux__) && defined(__x86_64__) && !defined(ANY_STACK)
#include <pthread.h>
#define SMALL_STACK (64 * 1024)
#endif

#define PI 3.14159265358979323846
// What holds of results that the engine has in closed form.
#define EXACT 1e-9
#define COUNT(array) (sizeof(array) / sizeof *(array))

static int failures;
static const char *current_test;
// The world that the running test works on. `start` replaces it, and `RUN` destroys it.
static CaromWorld *world;

#define FAIL(file, line, ...) \
    (failures++, printf("%s:%d: %s: ", file, line, current_test), printf(__VA_ARGS__), (void)printf("\n"))
#define CHECK(condition) ((condition) ? (void)0 : FAIL(__FILE__, __LINE__, "not true: %s", #condition))
#define OK(call) check_ok(call, __FILE__, __LINE__)
#define NEAR(found, wanted, tolerance) check_near(#found, found, wanted, tolerance, __FILE__, __LINE__)
#define NEAR3(found, x_, y_, z_, tolerance) \
    (NEAR((found).x, x_, tolerance), NEAR((found).y, y_, tolerance), NEAR((found).z, z_, tolerance))

// The call fails with this status, leaves `world` as it was, and its message has the `*`-separated `words` in order.
#define REFUSED(call, status, words)                              \
    do {                                                          \
        uint64_t before = fingerprint();                          \
        check_refused(call, status, words, __FILE__, __LINE__);   \
        CHECK(fingerprint() == before);                           \
    } while (0)
#define INVALID(call, words) REFUSED(call, CAROM_ERROR_INVALID_ARGUMENT, words)
#define BAD_ID(call, words) REFUSED(call, CAROM_ERROR_INVALID_ID, words)
#define PAST_LIMIT(call, words) REFUSED(call, CAROM_ERROR_LIMIT, words)

#define RUN(test) run(#test, test)

// What follows a failed call would read outputs that were never written, so this ends the program.
static inline void check_ok(CaromStatus status, const char *file, int line) {
    if (status != CAROM_OK) {
        FAIL(file, line, "status %u: %s", (unsigned)status, carom_error_get_message());
        exit(EXIT_FAILURE);
    }
}

static inline void *play_test(void *test) {
    (*(void (**)(void))test)();
    OK(carom_world_destroy(world));
    world = NULL;
    return NULL;
}

static inline void run(const char *name, void (*test)(void)) {
    current_test = name;
#ifdef SMALL_STACK
    pthread_attr_t small;
    pthread_t thread;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, SMALL_STACK) == 0);
    // A guard of one page could be jumped by a large frame.
    CHECK(pthread_attr_setguardsize(&small, 4 * SMALL_STACK) == 0);
    CHECK(pthread_create(&thread, &small, play_test, &test) == 0 && pthread_join(thread, NULL) == 0);
    pthread_attr_destroy(&small);
#else
    play_test(&test);
#endif
}

static inline void check_near(const char *name, double found, double wanted, double tolerance, const char *file,
                              int line) {
    if (!(fabs(found - wanted) <= tolerance)) {
        FAIL(file, line, "%s is %.12g, not within %g of %.12g", name, found, tolerance, wanted);
    }
}

static inline int has_words(const char *text, const char *words) {
    while (*words) {
        size_t length = strcspn(words, "*");
        while (*text && strncmp(text, words, length) != 0) text++;
        if (!*text) return 0;
        text += length;
        words += length + (words[length] == '*');
    }
    return 1;
}

static inline void check_refused(CaromStatus found, CaromStatus wanted, const char *words, const char *file, int line) {
    const char *message = found == CAROM_OK ? "" : carom_error_get_message();
    if (found != wanted || !has_words(message, words)) {
        FAIL(file, line, "got status %u \"%s\", not %u \"%s\"", (unsigned)found, message, (unsigned)wanted, words);
    }
}

// Destroys the last world and makes the next.
static inline void start_with(const CaromWorldDef *def) {
    OK(carom_world_destroy(world));
    OK(carom_world_create(def, &world));
}

// `gravity` is downwards, in m/s^2.
static inline void start(double gravity, CaromFlag planar) {
    CaromWorldDef def = carom_world_def();
    def.gravity.y = -gravity;
    def.planar = planar;
    start_with(&def);
}

static inline void start_in_space(void) { start(0, 0); }

static inline CaromMaterialId material(double restitution, double friction) {
    CaromMaterialDef def = carom_material_def_simple(restitution, friction);
    CaromMaterialId id;
    OK(carom_material_add(world, &def, &id));
    return id;
}

static inline CaromShapeId sphere(double radius) {
    CaromShapeId id;
    OK(carom_shape_add_sphere(world, radius, &id));
    return id;
}

// An elastic, frictionless ball of 1 kg and radius 0.5 m on the x axis, moving along it.
static inline CaromBodyDef ball_def(double x, double speed) {
    CaromBodyDef def = carom_body_def();
    def.shape = sphere(0.5);
    def.material = material(1, 0);
    def.mass = 1;
    def.position.x = x;
    def.velocity.x = speed;
    return def;
}

static inline CaromBodyId add(const CaromBodyDef *def) {
    CaromBodyId id;
    OK(carom_body_add(world, def, &id));
    return id;
}

static inline CaromBodyId ball(double x, double speed) {
    CaromBodyDef def = ball_def(x, speed);
    return add(&def);
}

// An elastic, frictionless static body at the origin.
static inline CaromBodyId fixture(CaromShapeId shape) {
    CaromBodyDef def = carom_body_def();
    def.kind = CAROM_BODY_STATIC;
    def.shape = shape;
    def.material = material(1, 0);
    return add(&def);
}

static inline double now(void) {
    double time;
    OK(carom_world_get_time(world, &time));
    return time;
}

static inline CaromBodyState state_of(CaromBodyId body) {
    CaromBodyState state;
    OK(carom_body_get_state(world, body, &state, sizeof state));
    return state;
}

static inline CaromBodyInfo info_of(CaromBodyId body) {
    CaromBodyInfo info;
    OK(carom_body_get_info(world, body, &info, sizeof info));
    return info;
}

static inline uint64_t impact_count(void) {
    uint64_t count;
    OK(carom_world_get_impacts(world, NULL, 0, 0, &count));
    return count;
}

// The first impact of the last step, or zeros if it had none.
static inline CaromImpact first_impact(void) {
    CaromImpact impacts[64];
    uint64_t count;
    memset(impacts, 0, sizeof *impacts);
    OK(carom_world_get_impacts(world, impacts, sizeof *impacts, COUNT(impacts), &count));
    return impacts[0];
}

// The first event of this kind in the last step. Its time is -1 if there was none.
static inline CaromEvent first_event(CaromEventKind kind) {
    CaromEvent events[64];
    uint64_t count;
    OK(carom_world_get_events(world, events, sizeof *events, COUNT(events), &count));
    for (uint64_t k = 0; k < count; k++) {
        if (events[k].kind == kind) return events[k];
    }
    memset(events, 0, sizeof events);
    events[0].time = -1;
    return events[0];
}

// FNV-1a.
static inline uint64_t mix_in(uint64_t hash, const void *bytes, size_t size) {
    for (size_t k = 0; k < size; k++) hash = (hash ^ ((const unsigned char *)bytes)[k]) * UINT64_C(0x100000001b3);
    return hash;
}

// A hash of the world's time, settings, totals and bodies.
static inline uint64_t fingerprint(void) {
    if (!world) return 0;
    double time = now();
    CaromWorldDef def;
    CaromStatistics statistics;
    CaromBodyId bodies[64];
    uint64_t count, hash = impact_count();
    OK(carom_world_get_def(world, &def, sizeof def));
    OK(carom_world_get_statistics(world, &statistics, sizeof statistics));
    OK(carom_world_get_bodies(world, bodies, COUNT(bodies), &count));
    hash = mix_in(mix_in(mix_in(hash, &time, sizeof time), &def, sizeof def), &statistics, sizeof statistics);
    for (uint64_t k = 0; k < count; k++) {
        CaromBodyState state = state_of(bodies[k]);
        CaromBodyInfo info = info_of(bodies[k]);
        hash = mix_in(mix_in(mix_in(hash, &bodies[k], sizeof *bodies), &state, sizeof state), &info, sizeof info);
    }
    return hash;
}

// What `main` returns.
static inline int finish(void) { return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE; }

#endif
