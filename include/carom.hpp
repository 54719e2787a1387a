// Carom for C++11: owners for the C API's opaque types, exceptions for its statuses, and vectors for its arrays.
//
// The structs, ids and constants are those of carom.h. The common calls are methods, and `call`, `add`, `get` and
// `list` reach the rest:
//
//     world.call(carom_body_set_kick, bumper, 2.0);
//     CaromShapeId pin = world.add(carom_shape_add_capsule, 0.05, 0.2);
//     CaromBodyInfo info = world.get<CaromBodyInfo>(carom_body_get_info, ball);
//     std::vector<CaromLine> lines = world.list<CaromLine>(carom_world_get_lines, nullptr);

#ifndef CAROM_HPP
#define CAROM_HPP

#include "carom.h"

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

namespace carom {

/// A call failed and changed nothing. `what()` names the argument and the cause.
class Error : public std::runtime_error {
public:
    Error(CaromStatus status, const char *message) : std::runtime_error(message), status_(status) {}

    /// One of `CAROM_ERROR_*`.
    CaromStatus status() const noexcept { return status_; }

private:
    CaromStatus status_;
};

/// Throws an `Error` unless `status` is `CAROM_OK`.
inline void check(CaromStatus status) {
    if (status != CAROM_OK) throw Error(status, carom_error_get_message());
}

/// How many whole rows of `width` there are in `count` values. Throws if some are left over.
inline uint32_t rows_of(std::size_t count, uint32_t width) {
    if (width == 0 || count % width != 0 || count / width > UINT32_MAX) {
        throw Error(CAROM_ERROR_INVALID_ARGUMENT, "the vector does not hold whole rows");
    }
    return static_cast<uint32_t>(count / width);
}

/// Owns a C object, and makes calls whose first argument it is. It moves, and every call on what is left throws.
template <class Raw, CaromStatus (*destroy)(Raw *)>
class Owner {
public:
    /// For the C API. It stays owned.
    Raw *raw() noexcept { return raw_.get(); }
    const Raw *raw() const noexcept { return raw_.get(); }

    /// Makes any call. On a const owner only those that read will compile.
    template <class Function, class... Arguments>
    void call(Function function, Arguments... arguments) {
        check(function(raw(), arguments...));
    }
    template <class Function, class... Arguments>
    void call(Function function, Arguments... arguments) const {
        check(function(raw(), arguments...));
    }

    /// Makes a call that ends in a struct and its size, and returns the struct.
    template <class Result, class Function, class... Arguments>
    Result get(Function function, Arguments... arguments) const {
        Result result;
        call(function, arguments..., &result, size_of<Result>());
        return result;
    }

    /// Makes a call that ends in an array, its element's size, its capacity and its count, and returns the array.
    template <class Item, class Function, class... Arguments>
    std::vector<Item> list(Function function, Arguments... arguments) const {
        uint64_t count = 0;
        call(function, arguments..., nullptr, size_of<Item>(), count, &count);
        std::vector<Item> items(static_cast<std::size_t>(count));
        if (count > 0) call(function, arguments..., items.data(), size_of<Item>(), count, &count);
        return items;
    }

protected:
    /// Takes what a call that ends in a `Raw **` makes.
    template <class Function, class... Arguments>
    void open(Function function, Arguments... arguments) {
        Raw *made = nullptr;
        check(function(arguments..., &made));
        raw_.reset(made);
    }

    /// Makes a call that ends in an array of bytes, its capacity and its count, and returns the bytes.
    template <class Function>
    std::vector<uint8_t> bytes(Function function) const {
        uint64_t count = 0;
        call(function, nullptr, count, &count);
        std::vector<uint8_t> data(static_cast<std::size_t>(count));
        call(function, data.data(), count, &count);
        return data;
    }

    template <class Type>
    static constexpr uint32_t size_of() {
        return static_cast<uint32_t>(sizeof(Type));
    }

private:
    struct Destroy {
        void operator()(Raw *object) const noexcept { destroy(object); }
    };
    std::unique_ptr<Raw, Destroy> raw_;
};

/// A stretch of a world's future, which `World::predict` fills. Keep one to reuse its memory.
class Prediction : public Owner<CaromPrediction, carom_prediction_destroy> {
public:
    Prediction() { open(carom_prediction_create); }

    /// In time order, with world times.
    std::vector<CaromImpact> impacts() const { return list<CaromImpact>(carom_prediction_get_impacts); }
    std::vector<CaromEvent> events() const { return list<CaromEvent>(carom_prediction_get_events); }

    /// A body as it will be `time` seconds after the start.
    CaromBodyState state(CaromBodyId body, double time) const {
        return get<CaromBodyState>(carom_prediction_get_state, body, time);
    }

    /// An aim line: corners that keep within `tolerance` metres of the body's course.
    std::vector<CaromVec3> line(CaromBodyId body, double tolerance) const {
        uint64_t count = 0;
        call(carom_prediction_get_line, body, tolerance, nullptr, count, &count);
        std::vector<CaromVec3> points(static_cast<std::size_t>(count));
        call(carom_prediction_get_line, body, tolerance, points.data(), count, &count);
        return points;
    }
};

/// A shape that is ready built, for `World::add_shape`. It never changes, so any threads may build and use assets.
class Asset : public Owner<CaromAsset, carom_asset_destroy> {
public:
    /// Makes a call that ends in a new asset, as in `Asset::build(carom_asset_build_polygon, points, count)`.
    template <class Function, class... Arguments>
    static Asset build(Function function, Arguments... arguments) {
        Asset asset;
        asset.open(function, arguments...);
        return asset;
    }

    static Asset primitive(const CaromFigureDef &def) { return build(carom_asset_build_primitive, &def); }
    static Asset hull(const std::vector<CaromVec3> &points) {
        return build(carom_asset_build_hull, points.data(), points.size());
    }
    /// `triangles` holds three vertex indices for each.
    static Asset mesh(const std::vector<CaromVec3> &vertices, const std::vector<uint32_t> &triangles,
                      const CaromSurfaceDef &def = carom_surface_def()) {
        return build(carom_asset_build_mesh, vertices.data(), vertices.size(), triangles.data(),
                     rows_of(triangles.size(), 3), nullptr, &def);
    }
    /// `heights` holds whole rows of `columns` samples.
    static Asset height_field(const std::vector<double> &heights, uint32_t columns, CaromVec2 spacing,
                              const CaromSurfaceDef &def = carom_surface_def()) {
        return build(carom_asset_build_height_field, heights.data(), columns, rows_of(heights.size(), columns), spacing,
                     nullptr, nullptr, &def);
    }
    /// Each part with its asset, which takes the place of its `shape`.
    static Asset compound(const std::vector<std::pair<CaromPartDef, const Asset *>> &parts) {
        std::vector<CaromPartDef> defs;
        std::vector<const CaromAsset *> shapes;
        for (const auto &part : parts) {
            defs.push_back(part.first);
            shapes.push_back(part.second ? part.second->raw() : nullptr);
        }
        return build(carom_asset_build_compound, defs.data(), shapes.data(), defs.size());
    }

    /// Finds a mesh's mass and hulls now, which its first dynamic body would otherwise wait for.
    void prepare_solid() const { call(carom_asset_prepare_solid); }

    /// The asset as bytes, which are the same on every platform.
    std::vector<uint8_t> save() const { return bytes(carom_asset_save); }
    static Asset load(const std::vector<uint8_t> &data) { return build(carom_asset_load, data.data(), data.size()); }

private:
    Asset() = default;
};

/// A simulation, with all that is in it.
class World : public Owner<CaromWorld, carom_world_destroy> {
public:
    World() { open(carom_world_create, nullptr); }
    explicit World(const CaromWorldDef &def) { open(carom_world_create, &def); }

    /// Makes a call that ends in a new id, and returns the id.
    template <class Function, class... Arguments>
    uint64_t add(Function function, Arguments... arguments) {
        uint64_t id = CAROM_NONE;
        call(function, arguments..., &id);
        return id;
    }

    CaromMaterialId add_material(const CaromMaterialDef &def) { return add(carom_material_add, &def); }
    CaromShapeId add_sphere(double radius) { return add(carom_shape_add_sphere, radius); }
    CaromShapeId add_box(CaromVec3 half_extents) { return add(carom_shape_add_box, half_extents); }
    CaromShapeId add_plane(CaromVec3 normal, double offset) { return add(carom_shape_add_plane, normal, offset); }
    CaromBodyId add_body(const CaromBodyDef &def) { return add(carom_body_add, &def); }
    CaromBodyId add_body(const CaromBody2dDef &def) { return add(carom_body2d_add, &def); }

    /// Makes creases of up to `angle` radians turn a ball without loss, in a mesh, a height field or a chain that no body
    /// has yet.
    void set_smooth_angle(CaromShapeId shape, double angle) { call(carom_shape_set_smooth_angle, shape, angle); }

    /// The time that this takes does not depend on the asset's size.
    CaromShapeId add_shape(const Asset &asset) { return add(carom_shape_add_asset, asset.raw()); }
    /// A shape as it is now, to save or to share with another world.
    Asset asset(CaromShapeId shape) const { return Asset::build(carom_shape_get_asset, raw(), shape); }
    /// A compound's part, by the index that impacts, events and queries give.
    CaromPartDef part(CaromShapeId shape, uint32_t index) const {
        return get<CaromPartDef>(carom_shape_get_part, shape, index);
    }
    /// Replaces a block of a height field's samples with whole rows of `columns`, from `column` and `row` on.
    void set_heights(CaromShapeId shape, uint32_t column, uint32_t row, uint32_t columns,
                     const std::vector<double> &heights) {
        call(carom_shape_set_heights, shape, column, row, columns, rows_of(heights.size(), columns), heights.data());
    }
    /// Likewise makes a hole of each cell whose byte is not zero, and closes the others.
    void set_holes(CaromShapeId shape, uint32_t column, uint32_t row, uint32_t columns,
                   const std::vector<uint8_t> &holes) {
        call(carom_shape_set_holes, shape, column, row, columns, rows_of(holes.size(), columns), holes.data());
    }
    void set_scale(CaromBodyId body, CaromVec3 scale) { call(carom_body_set_scale, body, scale); }

    /// Fills a static or kinematic sensor.
    void set_water(CaromBodyId body, const CaromWaterDef &def = carom_water_def()) {
        call(carom_body_set_water, body, &def);
    }
    void explode(const CaromBlastDef &def) { call(carom_world_explode, &def); }
    /// What `explode` would give each body that it reaches.
    std::vector<CaromBlown> blast(const CaromBlastDef &def) const {
        return list<CaromBlown>(carom_world_get_blast, &def);
    }

    /// Sends a kinematic body as far along `velocity` as it can walk in `dt` seconds. Step by `dt` afterwards.
    CaromCharacterMove move_character(CaromBodyId body, CaromVec3 velocity, double dt,
                                      const CaromCharacterDef &def = carom_character_def()) {
        CaromCharacterMove move;
        call(carom_character_move, body, &def, velocity, dt, &move, size_of<CaromCharacterMove>());
        return move;
    }

    /// Puts wheels under a dynamic body.
    CaromVehicleId add_vehicle(CaromBodyId chassis, const std::vector<CaromWheelDef> &wheels,
                               const CaromVehicleDef &def = carom_vehicle_def()) {
        return add(carom_vehicle_add, chassis, &def, wheels.data(), wheels.size());
    }

    /// Sets all that the driver does: the throttle and steering from -1 to 1, and the brakes from 0 to 1.
    void drive(CaromVehicleId vehicle, double throttle, double brake = 0, double handbrake = 0, double steering = 0) {
        call(carom_vehicle_set_input, vehicle, throttle, brake, handbrake, steering);
    }

    CaromVehicleState vehicle_state(CaromVehicleId vehicle) const {
        return get<CaromVehicleState>(carom_vehicle_get_state, vehicle);
    }
    std::vector<CaromWheelState> wheels(CaromVehicleId vehicle) const {
        return list<CaromWheelState>(carom_vehicle_get_wheels, vehicle);
    }

    CaromJointId add_joint(const CaromJointDef &def, const CaromDriveDef &drive = carom_drive_def()) {
        return add(carom_joint_add, &def, &drive);
    }
    void set_drive(CaromJointId joint, const CaromDriveDef &drive) { call(carom_joint_set_drive, joint, &drive); }
    /// For a six-axis joint.
    void set_axis(CaromJointId joint, CaromAxis axis, const CaromDriveDef &drive) {
        call(carom_joint_set_axis, joint, axis, &drive);
    }
    CaromJointState joint(CaromJointId joint) const { return get<CaromJointState>(carom_joint_get_state, joint); }

    /// In seconds.
    void step(double dt) { call(carom_world_step, dt); }
    void advance_to(double time) { call(carom_world_advance_to, time); }
    double time() const {
        double now = 0;
        call(carom_world_get_time, &now);
        return now;
    }

    /// Advances to `time`, or only to the instant of the first thing that `def` matches.
    CaromStop advance_until(double time, const CaromStopDef &def) {
        CaromStop stop;
        call(carom_world_advance_until, time, &def, &stop, size_of<CaromStop>());
        return stop;
    }

    /// Those of the last call that advanced the world, in time order.
    std::vector<CaromImpact> impacts() const { return list<CaromImpact>(carom_world_get_impacts); }
    std::vector<CaromEvent> events() const { return list<CaromEvent>(carom_world_get_events); }

    CaromBodyState state(CaromBodyId body) const { return get<CaromBodyState>(carom_body_get_state, body); }

    /// That of a body which has vanished can be read until the world next advances.
    uint64_t user_data(CaromBodyId body) const {
        uint64_t data = 0;
        call(carom_body_get_user_data, body, &data);
        return data;
    }

    /// Strikes a dynamic sphere with a cue.
    CaromStroke strike(CaromBodyId ball, const CaromCueDef &cue) {
        CaromStroke stroke;
        call(carom_cue_strike, ball, &cue, &stroke, size_of<CaromStroke>());
        return stroke;
    }

    /// What striking with each of `cues` would do, for `predict` or a search.
    std::vector<CaromTrialImpulse> trials(CaromBodyId ball, const std::vector<CaromCueDef> &cues) const {
        std::vector<CaromTrialImpulse> result(cues.size());
        call(carom_cue_get_trials, ball, cues.data(), cues.size(), result.data());
        return result;
    }

    /// Fills `prediction` with what `impulses` and then `duration` seconds would bring about. Unless `max_impacts` is
    /// zero, it ends at that many impacts.
    void predict(Prediction &prediction, double duration, const std::vector<CaromTrialImpulse> &impulses = {},
                 uint32_t max_impacts = 0) const {
        call(carom_world_predict, duration, impulses.data(), impulses.size(), max_impacts, prediction.raw());
    }

    /// A copy with the same ids, which goes on as this world would.
    World clone() const { return World(raw()); }

    /// Saves or restores: makes this world a copy of `source`.
    void copy_from(const World &source) { call(carom_world_copy_from, source.raw()); }

    /// A snapshot, which is the same on every platform.
    std::vector<uint8_t> save() const { return bytes(carom_world_save); }
    static World load(const std::vector<uint8_t> &data) { return World(data.data(), data.size()); }

    uint64_t state_hash() const {
        uint64_t hash = 0;
        call(carom_world_get_state_hash, &hash);
        return hash;
    }

private:
    explicit World(const CaromWorld *source) { open(carom_world_clone, source); }
    World(const uint8_t *data, uint64_t count) { open(carom_world_load, data, count); }
};

}  // namespace carom

#endif  // CAROM_HPP
