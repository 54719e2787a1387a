// The typed ids, spans and arithmetic of include/carom.hpp, and the methods that convert their arguments.

#include "check.hpp"

#include <array>
#include <unordered_map>

// A template's method is compiled only where it is used, and these use them all.
template class carom::MaterialView<CaromWorld>;
template class carom::ShapeView<CaromWorld>;
template class carom::BodyView<CaromWorld>;
template class carom::JointView<CaromWorld>;
template class carom::FieldView<CaromWorld>;
template class carom::VehicleView<CaromWorld>;

using carom::BodyId;
using carom::Span;
using carom::Vec3;

static_assert(!std::is_convertible<carom::ShapeId, BodyId>::value, "a shape is no body");
static_assert(!std::is_assignable<carom::JointId &, BodyId>::value, "a body is no joint");
static_assert(std::is_convertible<BodyId, CaromBodyId>::value && std::is_convertible<CaromBodyId, BodyId>::value,
              "ids go into C's structs, and come out");
static_assert(!std::is_convertible<std::vector<float> &, Span<const double>>::value, "a span converts no items");
static_assert(!std::is_convertible<const std::vector<double> &, Span<double>>::value, "nor writes to constant ones");

namespace {

const double PI = 3.14159265358979323846;

bool same(Vec3 found, Vec3 wanted) { return carom::length(found - wanted) < 1e-9; }

// Three balls of 1 kg and radius 0.5 m, at x = 0, 2 and 4, with no gravity.
std::vector<BodyId> add_row(carom::World &world) {
    world.set_gravity({0, 0, 0});
    std::array<carom::BodyDef, 3> defs;
    for (std::size_t at = 0; at < defs.size(); at++) {
        defs[at].shape = world.add_sphere(0.5);
        defs[at].material = world.add_material(carom_material_def_simple(1, 0));
        defs[at].position = Vec3{2, 0, 0} * static_cast<double>(at);
        defs[at].mass = 1;
    }
    return world.add_bodies(defs);
}

void vectors_and_rotations_follow_the_right_hand() {
    Vec3 sum = Vec3{1, 2, 3} + 2 * Vec3{1, 0, -1};
    CHECK((sum == Vec3{3, 2, 1}) && (-sum / 2 == Vec3{-1.5, -1, -0.5}) && ((sum -= Vec3{3, 0, 0}) == Vec3{0, 2, 1}));
    CHECK((carom::cross(Vec3{1, 0, 0}, Vec3{0, 1, 0}) == Vec3{0, 0, 1}));
    CHECK(carom::cross(carom::Vec2{2, 0}, carom::Vec2{0, 3}) == 6 && carom::length(carom::Vec2{3, 4}) == 5);
    CHECK(same(carom::normalised(Vec3{0, 3, 4}), {0, 0.6, 0.8}) && same(carom::normalised(Vec3{0, 0, 0}), {0, 0, 0}));
    const carom::Quat yaw = carom::from_axis_angle({0, 2, 0}, PI / 2), roll = carom::from_axis_angle({1, 0, 0}, PI / 2);
    CHECK(same(yaw * Vec3{1, 0, 0}, {0, 0, -1}) && same(carom::inverse(yaw) * Vec3{1, 0, 0}, {0, 0, 1}));
    CHECK(same((roll * yaw) * Vec3{1, 0, 0}, {0, 1, 0}));
}

void a_view_sets_what_it_then_reads() {
    carom::World world;
    const std::vector<BodyId> balls = add_row(world);
    carom::Body ball = world.body(balls[0]);
    ball.set_drag(0.25, 0.5);
    ball.set_mass(4);
    ball.apply_impulse({0, 8, 0});
    CHECK(ball.linear_drag() == 0.25 && ball.angular_drag() == 0.5 && same(ball.velocity(), {0, 2, 0}));
    CHECK(near(ball.inertia().x.x, 0.4 * 4 * 0.25) && world.shape(ball.shape()).info().radius == 0.5);
    std::unordered_map<BodyId, int> scores = {{balls[0], 1}, {balls[1], 2}};
    ball.remove();
    CHECK(!ball.exists() && scores[world.bodies()[0]] == 2);
}

void bulk_reads_keep_within_their_spans() {
    carom::World world;
    const std::vector<BodyId> balls = add_row(world);
    float all[9];
    CHECK(world.read(CAROM_READ_POSITION, all) == 3 && all[3] == 2 && all[6] == 4);
    std::vector<double> spaced(7, -1);
    world.read({balls[2], balls[1]}, CAROM_READ_POSITION, spaced, 4 * sizeof(double));
    CHECK(spaced[0] == 4 && spaced[3] == -1 && spaced[4] == 2);
    CHECK(throws(CAROM_ERROR_BUFFER_TOO_SMALL, "", [&] { world.read(CAROM_READ_POSITION, spaced); }));
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "too short", [&] { world.read(balls, CAROM_READ_POSITION, spaced); }));
}

void casts_fill_a_span_or_a_vector_that_is_kept() {
    carom::World world;
    const std::vector<BodyId> balls = add_row(world);
    carom::Hit hits[2];
    world.cast_batch({{2, 5, 0}, {3, 5, 0}}, {{0, -1, 0}, {0, -1, 0}}, hits);
    CHECK(hits[0].body == balls[1] && near(hits[0].distance, 4.5) && hits[1].body == CAROM_NONE);
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "directions", [&] { world.cast_batch({{}, {}}, {}, hits); }));
    carom::QueryDef ray;
    ray.position = {-1, 0, 0};
    std::vector<carom::Hit> kept;
    world.cast_all(ray, {1, 0, 0}, 10, kept);
    CHECK(kept.size() == 3);
    const carom::Hit *memory = kept.data();
    world.cast_all(ray, {1, 0, 0}, 1, kept);
    CHECK(kept.size() == 1 && kept.data() == memory);
}

void a_search_passes_a_blow_along_the_row() {
    carom::World world;
    const std::vector<BodyId> balls = add_row(world);
    carom::SearchDef def;
    def.max_duration = 3;
    def.first_impacts = 2;
    const carom::Shots found = world.search_shots({{balls[0], {1, 0, 0}, {0, 0, 0}, 0, 0}}, {balls[2]}, def);
    CHECK(near(found.impacts[0].time, 1) && near(found.impacts[1].time, 2) && same(found.positions[0], {5, 0, 0}));
}

void a_batch_takes_and_gives_rows_of_floats_or_doubles() {
    carom::World world;
    const std::vector<BodyId> balls = add_row(world);
    carom::JointDef def;
    def.kind = CAROM_JOINT_SLIDER, def.b = balls[2], def.point = {4, 0, 0};
    const carom::JointId rail = world.add_joint(def);
    world.write({balls[0]}, CAROM_WRITE_VELOCITY, {0, 0, 1});
    world.write_joints({rail}, CAROM_COMMAND_MOTOR_SPEED | CAROM_COMMAND_MOTOR_MAX_FORCE, {0, 1e4});
    carom::Batch batch(world, 3, 2);
    const float pushes[] = {0, 0, 1, 0, 0, 2};
    batch.write({balls[0]}, CAROM_WRITE_IMPULSE, pushes, {2, 1});
    batch.write_joints({rail}, CAROM_COMMAND_MOTOR_SPEED, {1, 2, 3});
    batch.step(1);
    batch.reset(std::vector<uint32_t>());
    std::vector<double> found(9);
    batch.read({balls[0]}, CAROM_READ_POSITION, found);
    CHECK(near(found[2], 1) && near(found[5], 3) && near(found[8], 2));
    batch.reset({0});
    batch.read_joints({rail}, CAROM_GAUGE_SPEED, found);
    batch[2].read_joints({rail}, CAROM_GAUGE_SPEED, carom::Span<double>(&found[3], 1));
    CHECK(found[0] == 0 && std::fabs(found[1] - 2) < 1e-3 && found[3] == found[2] && batch[1].time() == 1);
    CHECK(throws(CAROM_ERROR_INVALID_ARGUMENT, "too short", [&] { batch.read(balls, CAROM_READ_POSITION, found); }));
}

void geometry_needs_no_world() {
    CHECK(near(carom::geometry::find_side({0, 3, 0}, 1, {0, 1, 0}, 1).distance, 2));
    const auto crossing = carom::geometry::intersect_polygons({{0, 0}, {2, 0}, {2, 2}, {0, 2}},
                                                              {{1, 1}, {3, 1}, {3, 3}, {1, 3}});
    CHECK(crossing.points.size() == 2 && (crossing.points[0] == carom::Vec2{1, 2}));
}

}  // namespace

int main() {
    vectors_and_rotations_follow_the_right_hand();
    a_view_sets_what_it_then_reads();
    bulk_reads_keep_within_their_spans();
    casts_fill_a_span_or_a_vector_that_is_kept();
    a_search_passes_a_blow_along_the_row();
    a_batch_takes_and_gives_rows_of_floats_or_doubles();
    geometry_needs_no_world();
    return failures != 0;
}
