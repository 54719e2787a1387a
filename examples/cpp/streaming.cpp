// A character runs across a level that is built in chunks on a second thread. No step waits for a build: the game takes
// the chunks that are ready, and drops those that it has left behind.

#include <carom.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <deque>
#include <future>
#include <thread>
#include <vector>

namespace {

// A chunk is a square of terrain with boulders on it. The chunks lie in a row along x. Lengths are in m.
constexpr uint32_t SAMPLES = 257;
constexpr double CHUNK = 64, SPACING = CHUNK / (SAMPLES - 1);
constexpr int CHUNKS = 8, AHEAD = 2, BOULDERS = 100;
constexpr double DT = 1.0 / 60, SPEED = 12;

using Clock = std::chrono::steady_clock;

double height(double x, double z) { return 3 * std::sin(0.05 * x) * std::cos(0.07 * z) + 0.2 * std::sin(0.6 * x + z); }

// It touches no world, so any thread may run it. A game might call `carom::Asset::load` on a file instead.
carom::Asset build_terrain(int chunk) {
    std::vector<double> heights;
    for (uint32_t row = 0; row < SAMPLES; row++) {
        for (uint32_t column = 0; column < SAMPLES; column++) {
            heights.push_back(height(chunk * CHUNK + column * SPACING, row * SPACING));
        }
    }
    CaromSurfaceDef surface = carom_surface_def();
    surface.one_sided = 1;
    return carom::Asset::height_field(heights, SAMPLES, {SPACING, SPACING}, surface);
}

// The chunks that are in the world, and the one that is on its way.
class Level {
public:
    Level(carom::World &world, CaromMaterialId stone) : world_(world), fixed_(carom_body_def()) {
        fixed_.kind = CAROM_BODY_STATIC;
        fixed_.material = stone;
        boulder_ = world.add_shape(carom::Asset::mesh({{0, 1, 0}, {1, -1, 0}, {0, -1, 1}, {-1, -1, 0}, {0, -1, -1}},
                                                      {0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 1, 4}));
    }

    // How far along x there is ground.
    double reach() const { return added_ * CHUNK; }

    // Call it each frame, with the player's place. It never blocks.
    void follow(double x) {
        if (!next_.valid() && added_ < CHUNKS && reach() < x + AHEAD * CHUNK) {
            next_ = std::async(std::launch::async, build_terrain, added_);
        }
        if (next_.valid() && next_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) add(next_.get());
        if (!chunks_.empty() && chunks_.front().end < x - CHUNK) {
            for (CaromBodyId body : chunks_.front().bodies) world_.body(body).remove();
            world_.shape(chunks_.front().terrain).remove();
            chunks_.pop_front();
        }
    }

private:
    struct Chunk {
        double end;
        CaromShapeId terrain;
        std::vector<CaromBodyId> bodies;
    };

    void add(const carom::Asset &terrain) {
        Chunk chunk{reach() + CHUNK, world_.add_shape(terrain), {}};
        CaromBodyDef def = fixed_;
        def.shape = chunk.terrain;
        def.position.x = reach();
        chunk.bodies.push_back(world_.add_body(def));
        // Each boulder scales the one mesh. They leave a path down the middle.
        def.shape = boulder_;
        for (int k = 0; k < BOULDERS; k++) {
            double x = reach() + std::fmod(k * 17.3, CHUNK), aside = 4 + std::fmod(k * 7.7, 26);
            double z = CHUNK / 2 + (k % 2 ? aside : -aside);
            def.position = {x, height(x, z), z};
            def.scale = {1 + 0.3 * (k % 5), 0.5 + 0.2 * (k % 7), k % 3 ? 1.5 : -1};
            chunk.bodies.push_back(world_.add_body(def));
        }
        chunks_.push_back(chunk);
        added_++;
    }

    carom::World &world_;
    CaromBodyDef fixed_;
    CaromShapeId boulder_;
    std::deque<Chunk> chunks_;
    std::future<carom::Asset> next_;
    int added_ = 0;
};

}  // namespace

int main() {
    carom::World world;
    CaromBodyDef def = carom_body_def();
    def.material = world.add_material(carom_material_def());
    def.kind = CAROM_BODY_KINEMATIC;
    def.shape = world.add_capsule(0.3, 0.6);
    def.position = {2, height(2, CHUNK / 2) + 1, CHUNK / 2};
    CaromBodyId player = world.add_body(def);
    Level level(world, def.material);

    CaromVec3 place = def.position;
    double rise = 0, longest = 0;
    int frames = 0, idle = 0;
    for (; place.x < CHUNKS * CHUNK - 4; frames++) {
        Clock::time_point start = Clock::now();
        level.follow(place.x);
        // If the ground ahead is late, the player waits for it while the world goes on.
        if (level.reach() > place.x + 2) {
            CaromCharacterMove move = world.body(player).move_character({SPEED, rise - 9.81 * DT, 0}, DT);
            place = move.position;
            rise = move.velocity.y;
        } else {
            idle++;
        }
        world.step(DT);
        longest = std::max(longest, std::chrono::duration<double>(Clock::now() - start).count());
        if (place.y < height(place.x, place.z) || (frames - idle) * DT > 2 * CHUNKS * CHUNK / SPEED) {
            std::fprintf(stderr, "the player fell through the ground or got stuck at x = %g\n", place.x);
            return 1;
        }
        std::this_thread::sleep_for(std::chrono::microseconds(200));  // A game draws here.
    }
    std::printf("ran %.0f m over %d chunks in %d frames, and stood for %d of them\n", place.x, CHUNKS, frames, idle);
    std::printf("the longest frame took %.2f ms\n", 1000 * longest);
}
