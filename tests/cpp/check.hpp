// What the C++ tests share.

#include <carom.hpp>

#include <cmath>
#include <cstdio>
#include <cstring>

static int failures;

#define CHECK(condition) ((condition) ? 0 : (std::printf("line %d: not true: %s\n", __LINE__, #condition), failures++))

// A fall of 2 m.
const double FALL_TIME = std::sqrt(2 * 2 / 9.81), FALL_SPEED = 9.81 * FALL_TIME;

inline bool near(double found, double wanted) { return std::fabs(found - wanted) < 1e-9; }

template <class Action>
bool throws(CaromStatus status, const char *word, Action action) {
    try {
        action();
    } catch (const carom::Error &error) {
        return error.status() == status && std::strstr(error.what(), word);
    }
    return false;
}

// A ball of 1 kg, 2 m above a floor.
inline CaromBodyId drop_ball(carom::World &world) {
    CaromBodyDef def = carom_body_def();
    def.material = world.add_material(carom_material_def_simple(0.5, 0));
    CaromBodyDef floor = def;
    floor.kind = CAROM_BODY_STATIC;
    floor.shape = world.add_plane({0, 1, 0}, 0);
    world.add_body(floor);
    def.shape = world.add_sphere(0.1);
    def.position = {0, 2.1, 0};
    def.mass = 1;
    def.user_data = 7;
    return world.add_body(def);
}
