// Carom for C++11: the whole of carom.h as classes, with typed ids, spans, exceptions and vector arithmetic.
// Made by `cargo xtask generate` from carom.h and xtask/src/abi/cpp; do not edit.
//
//     carom::World world;
//     carom::BodyDef def;
//     def.shape = world.add_sphere(0.1);
//     def.material = world.add_material();
//     carom::BodyId ball = world.add_body(def);
//     world.body(ball).apply_impulse({1, 0, 0});
//     world.step(1.0 / 60);
//     carom::Vec3 ahead = world.body(ball).position() + 0.5 * world.body(ball).velocity();
//
// The structs and constants are those of carom.h, so C and C++ mix freely.

#ifndef CAROM_HPP
#define CAROM_HPP

#include "carom.h"

#include <cmath>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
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

/// The library's release, such as "1.2.3".
inline const char *version() { return carom_library_get_version(); }

/// The library's `CAROM_ABI_VERSION`. It serves a program whose own is no greater.
inline uint32_t abi_version() { return carom_library_get_abi_version(); }

/// Names one thing in a world and in that world's copies. It converts to and from the plain ids in C's structs, but
/// never to an id of another kind. A new one is `CAROM_NONE`.
template <class Tag>
class Id {
public:
    constexpr Id(uint64_t value = CAROM_NONE) noexcept : value_(value) {}
    template <class Other>
    Id(Id<Other>) = delete;

    constexpr operator uint64_t() const noexcept { return value_; }

private:
    uint64_t value_;
};

/// A definition that starts with its defaults.
template <class Raw, CaromStatus (*init)(Raw *, uint32_t)>
struct Def : Raw {
    Def() { check(init(this, static_cast<uint32_t>(sizeof(Raw)))); }
    Def(const Raw &raw) : Raw(raw) {}
};

using JointId = Id<struct JointTag>;
using BodyId = Id<struct BodyTag>;
using FieldId = Id<struct FieldTag>;
using MaterialId = Id<struct MaterialTag>;
using ShapeId = Id<struct ShapeTag>;
using VehicleId = Id<struct VehicleTag>;

using Vec3 = CaromVec3;
using WorldDef = Def<CaromWorldDef, carom_world_def_init>;
using Statistics = CaromStatistics;
using Quat = CaromQuat;
using DriveDef = Def<CaromDriveDef, carom_drive_def_init>;
using StopDef = Def<CaromStopDef, carom_stop_def_init>;
using Stop = CaromStop;
using Impact = CaromImpact;
using Event = CaromEvent;
using MaterialDef = Def<CaromMaterialDef, carom_material_def_init>;
using Vec2 = CaromVec2;
using ShapeInfo = CaromShapeInfo;
using PartDef = Def<CaromPartDef, carom_part_def_init>;
using Part2dDef = Def<CaromPart2dDef, carom_part2d_def_init>;
using SurfaceDef = Def<CaromSurfaceDef, carom_surface_def_init>;
using FigureDef = Def<CaromFigureDef, carom_figure_def_init>;
using Mat3 = CaromMat3;
using BodyDef = Def<CaromBodyDef, carom_body_def_init>;
using BodyState = CaromBodyState;
using BodyInfo = CaromBodyInfo;
using Body2dDef = Def<CaromBody2dDef, carom_body2d_def_init>;
using Body2dState = CaromBody2dState;
using CueDef = Def<CaromCueDef, carom_cue_def_init>;
using Stroke = CaromStroke;
using TrialImpulse = CaromTrialImpulse;
using FieldDef = Def<CaromFieldDef, carom_field_def_init>;
using WaterDef = Def<CaromWaterDef, carom_water_def_init>;
using BlastDef = Def<CaromBlastDef, carom_blast_def_init>;
using Blown = CaromBlown;
using JointDef = Def<CaromJointDef, carom_joint_def_init>;
using JointState = CaromJointState;
using VehicleDef = Def<CaromVehicleDef, carom_vehicle_def_init>;
using WheelDef = Def<CaromWheelDef, carom_wheel_def_init>;
using VehicleState = CaromVehicleState;
using WheelState = CaromWheelState;
using CharacterDef = Def<CaromCharacterDef, carom_character_def_init>;
using CharacterMove = CaromCharacterMove;
using LinesDef = Def<CaromLinesDef, carom_lines_def_init>;
using Line = CaromLine;
using Separation = CaromSeparation;
using Meeting = CaromMeeting;
using Rebound = CaromRebound;
using QueryDef = Def<CaromQueryDef, carom_query_def_init>;
using Hit = CaromHit;
using Contact = CaromContact;
using SearchDef = Def<CaromSearchDef, carom_search_def_init>;
using ShotOutcome = CaromShotOutcome;

namespace detail {

/// The C type that has the same bytes.
template <class Item>
struct Plain {
    using Type = Item;
};
template <class Item>
struct Plain<const Item> {
    using Type = const typename Plain<Item>::Type;
};
template <class Tag>
struct Plain<Id<Tag>> {
    using Type = uint64_t;
};
template <class Raw, CaromStatus (*init)(Raw *, uint32_t)>
struct Plain<Def<Raw, init>> {
    using Type = Raw;
};

/// For the library to read or write, which is all that happens through the pointer.
template <class Item>
typename Plain<Item>::Type *plain(Item *items) noexcept {
    static_assert(sizeof(Item) == sizeof(typename Plain<Item>::Type), "a wrapper adds no bytes");
    return reinterpret_cast<typename Plain<Item>::Type *>(items);
}

template <class Type>
constexpr uint32_t size_of() {
    return static_cast<uint32_t>(sizeof(Type));
}

}  // namespace detail

/// Items that lie in a row and belong to someone else: a vector, an array, a `std::span`, a list in braces, or a
/// pointer and a count. Typed ids and definitions stand for C's.
template <class Item>
class Span {
    template <class Given>
    using Fits = typename std::enable_if<std::is_convertible<typename detail::Plain<Given>::Type (*)[1],
                                                             Item (*)[1]>::value>::type;
    template <class Row>
    using ItemOf = typename std::remove_pointer<decltype(std::declval<Row &>().data())>::type;

public:
    Span() noexcept : data_(nullptr), size_(0) {}
    template <class Given, class = Fits<Given>>
    Span(Given *data, std::size_t size) noexcept : data_(detail::plain(data)), size_(size) {}
    template <class Given, std::size_t size, class = Fits<Given>>
    Span(Given (&array)[size]) noexcept : Span(&array[0], size) {}
    template <class Row, class = Fits<ItemOf<Row>>>
    Span(Row &&row) : Span(row.data(), row.size()) {}
    /// Such a list lasts only until the end of its statement.
    Span(std::initializer_list<typename std::remove_const<Item>::type> list) noexcept
        : Span(list.begin(), list.size()) {}

    Item *data() const noexcept { return data_; }
    std::size_t size() const noexcept { return size_; }

private:
    Item *data_;
    std::size_t size_;
};

namespace detail {

[[noreturn]] inline void refuse(const char *name, const std::string &cause) {
    throw Error(CAROM_ERROR_INVALID_ARGUMENT, (name + (" " + cause)).c_str());
}

/// How many rows of `width` there are in `count` items.
inline uint32_t rows_of(const char *name, std::size_t count, uint32_t width) {
    if (width == 0 || count % width != 0 || static_cast<uint32_t>(count / width) != count / width) {
        refuse(name, "does not hold whole rows of " + std::to_string(width));
    }
    return static_cast<uint32_t>(count / width);
}

/// The items, which must be `count` in number.
template <class Item>
Item *exactly(const char *name, Span<Item> items, uint64_t count) {
    if (items.size() != count) {
        refuse(name, "has " + std::to_string(items.size()) + " items, but needs " + std::to_string(count));
    }
    return items.data();
}

/// Likewise, or null if there are none.
template <class Item>
Item *optional(const char *name, Span<Item> items, uint64_t count) {
    return items.size() == 0 ? nullptr : exactly(name, items, count);
}

/// How many cells lie between the samples of a height field.
inline uint64_t cells_of(uint32_t columns, uint32_t rows) {
    return columns == 0 || rows == 0 ? 0 : static_cast<uint64_t>(columns - 1) * (rows - 1);
}

/// Fills `items` through a call that takes an array, its capacity and its count. One call does if the vector is as long
/// as it must be, or can be made so cheaply; otherwise the first call tells the second how much room to make.
template <class Item, class Attempt>
void fill(std::vector<Item> &items, Attempt attempt) {
    const std::size_t spare = 8, wanted = 2 * items.size() + spare;
    items.resize(wanted < items.capacity() ? wanted : items.capacity());
    uint64_t count = 0;
    CaromStatus status = attempt(items.empty() ? nullptr : items.data(), items.size(), &count);
    if (count > items.size()) {
        items.resize(static_cast<std::size_t>(count));
        status = attempt(items.data(), count, &count);
    }
    items.resize(status == CAROM_OK ? static_cast<std::size_t>(count) : 0);
    check(status);
}

/// The ways in which a C call gives its result. `Self::invoke` supplies the call's first arguments.
template <class Self>
class Calls {
public:
    /// Makes a call that ends in a struct and its size, and returns the struct.
    template <class Result, class Function, class... Arguments>
    Result get(Function function, Arguments... arguments) const {
        Result result;
        check(self().invoke(function, arguments..., &result, size_of<Result>()));
        return result;
    }

    /// Makes a call that ends in an array, its element's size, its capacity and its count, and returns the array.
    template <class Item, class Function, class... Arguments>
    std::vector<Item> list(Function function, Arguments... arguments) const {
        std::vector<Item> items;
        list_into(items, function, arguments...);
        return items;
    }

    /// Likewise for a call that takes no size.
    template <class Item, class Function, class... Arguments>
    std::vector<Item> values(Function function, Arguments... arguments) const {
        std::vector<Item> items;
        values_into(items, function, arguments...);
        return items;
    }

    /// Makes a call that ends in a number or an id, and returns it.
    template <class Result, class Function, class... Arguments>
    Result value(Function function, Arguments... arguments) const {
        Result result = Result();
        check(self().invoke(function, arguments..., &result));
        return result;
    }

    template <class Item, class Function, class... Arguments>
    void list_into(std::vector<Item> &items, Function function, Arguments... arguments) const {
        fill(items, [&](Item *data, uint64_t capacity, uint64_t *count) {
            return self().invoke(function, arguments..., data, size_of<Item>(), capacity, count);
        });
    }

    template <class Item, class Function, class... Arguments>
    void values_into(std::vector<Item> &items, Function function, Arguments... arguments) const {
        fill(items, [&](Item *data, uint64_t capacity, uint64_t *count) {
            return self().invoke(function, arguments..., plain(data), capacity, count);
        });
    }

private:
    const Self &self() const { return static_cast<const Self &>(*this); }
};

/// For the calls that need no world.
struct Free : Calls<Free> {
    template <class Function, class... Arguments>
    CaromStatus invoke(Function function, Arguments... arguments) const {
        return function(arguments...);
    }
};

}  // namespace detail

namespace detail {

/// How many numbers `what` stands for, given how many each of its bits does.
inline std::size_t width_of(uint32_t what, std::initializer_list<std::size_t> widths) {
    std::size_t width = 0;
    for (std::size_t bit = 0; bit < widths.size(); bit++) width += (what >> bit & 1) * widths.begin()[bit];
    return width;
}

inline std::size_t read_width(CaromRead what) {
    return width_of(what, {3, 4, 3, 3, 2, 1, 2, 1});
}
inline std::size_t write_width(CaromWrite what) {
    return width_of(what, {3, 4, 3, 3, 2, 1, 2, 1, 3, 3, 3, 3, 2, 1, 2, 1});
}
inline std::size_t gauge_width(CaromGauge what) {
    return width_of(what, {1, 1, 3, 3, 3, 3, 4, 3, 3, 2, 1});
}
inline std::size_t command_width(CaromCommand what) {
    return width_of(what, {1, 1, 1, 1, 4, 3, 1, 1});
}

/// A span of floats or of doubles. `Void` is constant if they are.
template <class Void, class Float, class Double>
class AnyNumbers {
    template <class Row, class Item>
    using Holds = typename std::enable_if<std::is_convertible<Row, Span<Item>>::value, int>::type;

public:
    template <class Row, Holds<Row, Float> = 0>
    AnyNumbers(Row &&row) : AnyNumbers(Span<Float>(row), 0) {}
    template <class Row, Holds<Row, Double> = 0>
    AnyNumbers(Row &&row) : AnyNumbers(Span<Double>(row), 0) {}
    /// Such a list lasts only until the end of its statement.
    AnyNumbers(std::initializer_list<double> list) : AnyNumbers(Span<Double>(list), 0) {}

    /// That of one number, in bytes.
    uint32_t size() const noexcept { return size_; }

    /// The start of `count` rows of `width` numbers, which must fit.
    Void *rows(uint64_t count, std::size_t width, uint32_t stride) const {
        if (width != 0 && room(width, stride) < count) refuse("numbers", "is too short");
        return data_;
    }

    /// How many such rows fit.
    uint64_t room(std::size_t width, uint32_t stride) const {
        const std::size_t row = width * size_;
        return row == 0 || bytes_ < row ? 0 : (bytes_ - row) / (stride == 0 ? row : stride) + 1;
    }

private:
    template <class Item>
    AnyNumbers(Span<Item> span, int) : data_(span.data()), bytes_(span.size() * sizeof(Item)), size_(sizeof(Item)) {}

    Void *data_;
    std::size_t bytes_;
    uint32_t size_;
};

}  // namespace detail

/// The floats or doubles that a bulk call writes, and those that one reads.
using Numbers = detail::AnyNumbers<void, float, double>;
using ConstNumbers = detail::AnyNumbers<const void, const float, const double>;

}  // namespace carom

// Vector arithmetic. These are templates so that a program's own functions of the same names come first.

template <class = void> CaromVec2 operator+(CaromVec2 a, CaromVec2 b) { return {a.x + b.x, a.y + b.y}; }
template <class = void> CaromVec2 operator-(CaromVec2 a, CaromVec2 b) { return {a.x - b.x, a.y - b.y}; }
template <class = void> CaromVec2 operator-(CaromVec2 a) { return {-a.x, -a.y}; }
template <class = void> CaromVec2 operator*(CaromVec2 a, double k) { return {a.x * k, a.y * k}; }
template <class = void> CaromVec2 operator*(double k, CaromVec2 a) { return a * k; }
template <class = void> CaromVec2 operator/(CaromVec2 a, double k) { return {a.x / k, a.y / k}; }
template <class = void> CaromVec2 &operator+=(CaromVec2 &a, CaromVec2 b) { return a = a + b; }
template <class = void> CaromVec2 &operator-=(CaromVec2 &a, CaromVec2 b) { return a = a - b; }
template <class = void> CaromVec2 &operator*=(CaromVec2 &a, double k) { return a = a * k; }
template <class = void> CaromVec2 &operator/=(CaromVec2 &a, double k) { return a = a / k; }
template <class = void> bool operator==(CaromVec2 a, CaromVec2 b) { return a.x == b.x && a.y == b.y; }
template <class = void> bool operator!=(CaromVec2 a, CaromVec2 b) { return !(a == b); }

template <class = void> CaromVec3 operator+(CaromVec3 a, CaromVec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
template <class = void> CaromVec3 operator-(CaromVec3 a, CaromVec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
template <class = void> CaromVec3 operator-(CaromVec3 a) { return {-a.x, -a.y, -a.z}; }
template <class = void> CaromVec3 operator*(CaromVec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
template <class = void> CaromVec3 operator*(double k, CaromVec3 a) { return a * k; }
template <class = void> CaromVec3 operator/(CaromVec3 a, double k) { return {a.x / k, a.y / k, a.z / k}; }
template <class = void> CaromVec3 &operator+=(CaromVec3 &a, CaromVec3 b) { return a = a + b; }
template <class = void> CaromVec3 &operator-=(CaromVec3 &a, CaromVec3 b) { return a = a - b; }
template <class = void> CaromVec3 &operator*=(CaromVec3 &a, double k) { return a = a * k; }
template <class = void> CaromVec3 &operator/=(CaromVec3 &a, double k) { return a = a / k; }
template <class = void> bool operator==(CaromVec3 a, CaromVec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
template <class = void> bool operator!=(CaromVec3 a, CaromVec3 b) { return !(a == b); }

namespace carom {

template <class = void> double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
template <class = void> double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
template <class = void> double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
template <class = void>
Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
template <class = void> double length(Vec2 a) { return std::sqrt(dot(a, a)); }
template <class = void> double length(Vec3 a) { return std::sqrt(dot(a, a)); }

/// Of unit length, or zero if it was.
template <class = void> Vec2 normalised(Vec2 a) { return length(a) > 0 ? a / length(a) : a; }
template <class = void> Vec3 normalised(Vec3 a) { return length(a) > 0 ? a / length(a) : a; }

/// The rotation that undoes `q`, which has unit length.
template <class = void> Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }

/// A turn of `angle` radians about `axis`. It uses the platform's sine and cosine, whose last bit may differ between
/// platforms.
template <class = void>
Quat from_axis_angle(Vec3 axis, double angle) {
    const Vec3 v = normalised(axis) * std::sin(angle / 2);
    return {v.x, v.y, v.z, std::cos(angle / 2)};
}

}  // namespace carom

/// The rotation `b`, and then `a`.
template <class = void>
CaromQuat operator*(CaromQuat a, CaromQuat b) {
    const CaromVec3 u = {a.x, a.y, a.z}, v = {b.x, b.y, b.z}, w = a.w * v + b.w * u + carom::cross(u, v);
    return {w.x, w.y, w.z, a.w * b.w - carom::dot(u, v)};
}

/// Turns `v` by `q`, which has unit length.
template <class = void>
CaromVec3 operator*(CaromQuat q, CaromVec3 v) {
    const CaromVec3 axis = {q.x, q.y, q.z}, twice = 2 * carom::cross(axis, v);
    return v + q.w * twice + carom::cross(axis, twice);
}

template <class = void> CaromVec3 operator*(CaromMat3 m, CaromVec3 v) { return m.x * v.x + m.y * v.y + m.z * v.z; }

namespace carom {

/// Questions about plain geometry, which need no world.
namespace geometry {

/// On which side of a plane a ball lies, and how far its centre is from the plane, in m.
struct Side {
    CaromSide side;
    double distance;
};

/// The plane is where dot(`normal`, x) = `offset`. A ball within `tolerance` metres of it touches it.
inline Side find_side(Vec3 centre, double radius, Vec3 normal, double offset, double tolerance = 0) {
    Side found;
    check(carom_geometry_find_side(centre, radius, normal, offset, tolerance, &found.side, &found.distance));
    return found;
}

/// How two polygons lie, and the points that their outlines share, by rising x and then y.
struct Crossing {
    CaromOverlap overlap;
    std::vector<Vec2> points;
};

/// Each may be concave and wound either way, but must not cross itself.
inline Crossing intersect_polygons(Span<const Vec2> a, Span<const Vec2> b) {
    Crossing found = {CAROM_OVERLAP_APART, {}};
    detail::Free().values_into(found.points, carom_geometry_intersect_polygons, a.data(), a.size(), b.data(), b.size(),
                               &found.overlap);
    return found;
}

/// The distance between two shapes, or the depth of their overlap. For a world's shapes use `World::find_distance`.
inline Separation find_distance(const CaromFigureDef &a, const CaromFigureDef &b) {
    return detail::Free().get<Separation>(carom_geometry_find_distance, nullptr, &a, &b);
}

/// The first time within `duration` seconds at which two moving shapes touch while closing.
inline Meeting find_impact(const CaromFigureDef &a, const CaromFigureDef &b, double duration) {
    return detail::Free().get<Meeting>(carom_geometry_find_impact, nullptr, &a, &b, duration);
}

/// Gives what two segments share, and the of its points: none, one, or the two ends of a stretch, in the direction of
/// `a`.
inline std::vector<Vec2> intersect_segments(Vec2 a_from, Vec2 a_to, Vec2 b_from, Vec2 b_to) {
    return detail::Free().values<Vec2>(carom_geometry_intersect_segments, a_from, a_to, b_from, b_to);
}
/// The same, in a vector whose memory is used again.
inline void intersect_segments(Vec2 a_from, Vec2 a_to, Vec2 b_from, Vec2 b_to, std::vector<Vec2> &into) {
    detail::Free().values_into(into, carom_geometry_intersect_segments, a_from, a_to, b_from, b_to);
}

/// Gives the distinct real roots from `low` to `high`, rising, of the polynomial `coefficients[0] + coefficients[1] t +
/// ...` of up to five `terms`. The bounds may be infinite.
inline std::vector<double> find_roots(Span<const double> coefficients, double low, double high) {
    return detail::Free().values<double>(carom_geometry_find_roots, coefficients.data(), coefficients.size(), low,
                        high);
}
/// The same, in a vector whose memory is used again.
inline void find_roots(Span<const double> coefficients, double low, double high, std::vector<double> &into) {
    detail::Free().values_into(into, carom_geometry_find_roots, coefficients.data(), coefficients.size(), low, high);
}

/// Answers one impact between two bodies that do not turn, with masses in kg (one may be infinite), velocities in m/s
/// and `normal` from `a` to `b`. The materials mix as in a default world. Bodies that are not closing keep their
/// velocities.
inline CaromRebound answer_impact(double mass_a, Vec3 velocity_a, const CaromMaterialDef &material_a, double mass_b,
                                  Vec3 velocity_b, const CaromMaterialDef &material_b, Vec3 normal) {
    return detail::Free().get<CaromRebound>(carom_geometry_answer_impact, mass_a, velocity_a, &material_a, mass_b,
                        velocity_b, &material_b, normal);
}

}  // namespace geometry

/// Owns a C object, and makes calls whose first argument it is. It moves, and every call on what is left throws.
template <class Raw, CaromStatus (*destroy)(Raw *)>
class Owner : public detail::Calls<Owner<Raw, destroy>> {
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
        check(invoke(function, arguments...));
    }

protected:
    /// Takes what a call that ends in a `Raw **` makes.
    template <class Function, class... Arguments>
    void open(Function function, Arguments... arguments) {
        Raw *made = nullptr;
        check(function(arguments..., &made));
        raw_.reset(made);
    }

    /// Likewise for what something else will destroy.
    template <class Function, class... Arguments>
    void borrow(Function function, Arguments... arguments) {
        raw_.get_deleter().is_borrowed = true;
        open(function, arguments...);
    }

private:
    friend class detail::Calls<Owner>;

    template <class Function, class... Arguments>
    CaromStatus invoke(Function function, Arguments... arguments) const {
        return function(raw(), arguments...);
    }

    struct Destroy {
        Destroy() noexcept : is_borrowed(false) {}
        void operator()(Raw *object) const noexcept {
            if (!is_borrowed) destroy(object);
        }
        bool is_borrowed;
    };
    std::unique_ptr<Raw, Destroy> raw_;
};

/// A stretch of a world's future, which `World::predict` fills. Keep one to reuse its memory.
class Prediction : public Owner<CaromPrediction, carom_prediction_destroy> {
public:
    Prediction() { open(carom_prediction_create); }

    /// Gives the world time at which the prediction starts, in s.
    double start_time() const { return value<double>(carom_prediction_get_start_time); }

    /// Gives how far the prediction reaches, in s: as far as was asked, or to its last impact if their number ended it.
    double duration() const { return value<double>(carom_prediction_get_duration); }

    /// Gives the predicted impacts, in time order and with world times.
    std::vector<CaromImpact> impacts() const { return list<CaromImpact>(carom_prediction_get_impacts); }
    /// The same, in a vector whose memory is used again.
    void impacts(std::vector<CaromImpact> &into) const { list_into(into, carom_prediction_get_impacts); }

    /// Gives the other predicted events, in time order and with world times.
    std::vector<CaromEvent> events() const { return list<CaromEvent>(carom_prediction_get_events); }
    /// The same, in a vector whose memory is used again.
    void events(std::vector<CaromEvent> &into) const { list_into(into, carom_prediction_get_events); }

    /// Gives a body as it will be `time` seconds after the prediction's start, from zero to its duration. One that has
    /// vanished stays where it did.
    CaromBodyState state(BodyId body, double time) const {
        return get<CaromBodyState>(carom_prediction_get_state, body, time);
    }

    /// Gives an aim line: the corners of a line that stays within `tolerance` metres of the course of the body's
    /// origin. Every impact is a corner, exactly.
    std::vector<Vec3> line(BodyId body, double tolerance) const {
        return values<Vec3>(carom_prediction_get_line, body, tolerance);
    }
    /// The same, in a vector whose memory is used again.
    void line(BodyId body, double tolerance, std::vector<Vec3> &into) const {
        values_into(into, carom_prediction_get_line, body, tolerance);
    }
};

/// A shape that is ready built, for `World::add_shape`. It never changes, so any threads may build and use assets.
class Asset : public Owner<CaromAsset, carom_asset_destroy> {
public:
    /// Makes a call that ends in a new asset.
    template <class Function, class... Arguments>
    static Asset build(Function function, Arguments... arguments) {
        Asset asset;
        asset.open(function, arguments...);
        return asset;
    }

    /// `triangles` holds three vertex indices for each, and `materials` an id for each or nothing.
    static Asset mesh(Span<const Vec3> vertices, Span<const uint32_t> triangles,
                      const CaromSurfaceDef &def = SurfaceDef(), Span<const CaromMaterialId> materials = {}) {
        const uint32_t count = detail::rows_of("triangles", triangles.size(), 3);
        return build(carom_asset_build_mesh, vertices.data(), vertices.size(), triangles.data(), count,
                     detail::optional("materials", materials, count), &def);
    }

    /// `heights` holds whole rows of `columns` samples. `materials` and `holes` have an item for each cell, or none.
    static Asset height_field(Span<const double> heights, uint32_t columns, Vec2 spacing,
                              const CaromSurfaceDef &def = SurfaceDef(), Span<const CaromMaterialId> materials = {},
                              Span<const uint8_t> holes = {}) {
        const uint32_t rows = detail::rows_of("heights", heights.size(), columns);
        const uint64_t cells = detail::cells_of(columns, rows);
        return build(carom_asset_build_height_field, heights.data(), columns, rows, spacing,
                     detail::optional("materials", materials, cells), detail::optional("holes", holes, cells), &def);
    }

    /// Each part with its asset, which takes the place of its `shape`.
    static Asset compound(Span<const std::pair<CaromPartDef, const Asset *>> parts) {
        return join(carom_asset_build_compound, parts);
    }
    static Asset compound2d(Span<const std::pair<CaromPart2dDef, const Asset *>> parts) {
        return join(carom_asset_build_compound2d, parts);
    }

    /// Builds a sphere, point, plane, box, capsule, cylinder or ellipsoid. Only the `kind` of `def`, its measures and
    /// `planar` are used.
    static Asset primitive(const CaromFigureDef &def) { return Asset::build(carom_asset_build_primitive, &def); }

    /// Builds what `carom_shape_add_hull` would register.
    static Asset hull(Span<const CaromVec3> points) {
        return Asset::build(carom_asset_build_hull, points.data(), points.size());
    }

    /// Builds what `carom_shape_add_polygon` would register.
    static Asset polygon(Span<const CaromVec2> points) {
        return Asset::build(carom_asset_build_polygon, points.data(), points.size());
    }

    /// Builds what `carom_shape_add_chain` would register.
    static Asset chain(Span<const CaromVec2> points, bool closed, const CaromSurfaceDef &def = SurfaceDef()) {
        return Asset::build(carom_asset_build_chain, points.data(), points.size(), closed, &def);
    }

    /// Finds a mesh's mass and hulls now, which its first dynamic body would otherwise wait for. They are then saved
    /// with it. It is an error if the shape cannot be dynamic.
    void prepare_solid() const { call(carom_asset_prepare_solid); }

    /// Gives an asset's kind and measures.
    CaromShapeInfo info() const { return get<CaromShapeInfo>(carom_asset_get_info); }

    /// Writes an asset as bytes, which are the same on every platform, and gives their `count`.
    std::vector<uint8_t> save() const { return values<uint8_t>(carom_asset_save); }
    /// The same, in a vector whose memory is used again.
    void save(std::vector<uint8_t> &into) const { values_into(into, carom_asset_save); }

    /// Makes the asset that `carom_asset_save` wrote. Data that is truncated, corrupt, oversized or from a newer
    /// release gives `CAROM_ERROR_BAD_SNAPSHOT`.
    static Asset load(Span<const uint8_t> data) { return Asset::build(carom_asset_load, data.data(), data.size()); }

private:
    Asset() = default;

    template <class Function, class Part>
    static Asset join(Function function, Span<const std::pair<Part, const Asset *>> parts) {
        std::vector<Part> defs;
        std::vector<const CaromAsset *> shapes;
        for (std::size_t at = 0; at < parts.size(); at++) {
            const auto &part = parts.data()[at];
            defs.push_back(part.first);
            shapes.push_back(part.second ? part.second->raw() : nullptr);
        }
        return build(function, defs.data(), shapes.data(), defs.size());
    }
};

/// One thing in one world, as `World::body` and its kin give it. It is a pointer and an id: it is cheap to copy, and
/// must not outlive the world. Through a const world only the calls that read will compile.
template <class Raw, class ItsId>
class View : public detail::Calls<View<Raw, ItsId>> {
public:
    View(Raw *world, ItsId id) noexcept : world_(world), id_(id) {}

    ItsId id() const noexcept { return id_; }

protected:
    Raw *raw() const noexcept { return world_; }

    template <class Function, class... Arguments>
    void call(Function function, Arguments... arguments) const {
        check(invoke(function, arguments...));
    }

private:
    friend class detail::Calls<View>;

    template <class Function, class... Arguments>
    CaromStatus invoke(Function function, Arguments... arguments) const {
        return function(world_, id_, arguments...);
    }

    Raw *world_;
    ItsId id_;
};

/// What a surface does at an impact, and how heavy it is.
template <class Raw>
class MaterialView : public View<Raw, MaterialId> {
public:
    using View<Raw, MaterialId>::View;

    /// Gives a material's definition, with its weights scaled to sum to one, and with each curve's first value in place
    /// of what it replaces.
    CaromMaterialDef def() const { return this->template get<CaromMaterialDef>(carom_material_get_def); }
};
using Material = MaterialView<CaromWorld>;

/// A shape, which any number of bodies share.
template <class Raw>
class ShapeView : public View<Raw, ShapeId> {
public:
    using View<Raw, ShapeId>::View;

    /// Makes a mesh, a height field or a chain stand for a smooth surface. Its creases of up to `angle` radians then
    /// turn a ball without loss or a reported impact. The angle is from 0, where all are sharp, to a right angle. It is
    /// an error while a body has the shape.
    void set_smooth_angle(double angle) const { this->call(carom_shape_set_smooth_angle, angle); }

    /// Makes a mesh, a height field or a chain stop only what is in front of it, or with `one_sided` zero everything.
    /// From the front a triangle's corners run anticlockwise, a height field faces up, and a chain faces to its right
    /// as it runs. It is an error while a body has the shape.
    void set_one_sided(bool one_sided) const { this->call(carom_shape_set_one_sided, one_sided); }

    /// Removes a shape. It is an error while a body has it.
    void remove() const { this->call(carom_shape_remove); }

    /// Gives a shape's kind and measures.
    CaromShapeInfo info() const { return this->template get<CaromShapeInfo>(carom_shape_get_info); }

    /// Gives the part of a compound with this `index`, as it was given, but with no `shape`. In a planar world z is
    /// zero and the rotation is about z.
    CaromPartDef part(uint32_t index) const { return this->template get<CaromPartDef>(carom_shape_get_part, index); }

    /// Gives a shape as it is now, to save or to share with another world. Nothing is copied.
    Asset asset() const { return Asset::build(carom_shape_get_asset, this->raw(), this->id()); }

    /// Replaces a block of a height field's samples with whole rows of `columns`, from `column` and `row` on.
    void set_heights(uint32_t column, uint32_t row, uint32_t columns, Span<const double> heights) const {
        const uint32_t rows = detail::rows_of("heights", heights.size(), columns);
        this->call(carom_shape_set_heights, column, row, columns, rows, heights.data());
    }

    /// Fills `heights` with whole rows of such a block.
    void read_heights(uint32_t column, uint32_t row, uint32_t columns, Span<double> heights) const {
        const uint32_t rows = detail::rows_of("heights", heights.size(), columns);
        this->call(carom_shape_get_heights, column, row, columns, rows, heights.data());
    }

    /// In a block of a height field's cells, makes a hole of each whose byte is not zero, and closes the others.
    void set_holes(uint32_t column, uint32_t row, uint32_t columns, Span<const uint8_t> holes) const {
        const uint32_t rows = detail::rows_of("holes", holes.size(), columns);
        this->call(carom_shape_set_holes, column, row, columns, rows, holes.data());
    }

    /// Fills `holes` with whole rows of such a block.
    void read_holes(uint32_t column, uint32_t row, uint32_t columns, Span<uint8_t> holes) const {
        const uint32_t rows = detail::rows_of("holes", holes.size(), columns);
        this->call(carom_shape_get_holes, column, row, columns, rows, holes.data());
    }
};
using Shape = ShapeView<CaromWorld>;

/// A rigid body.
template <class Raw>
class BodyView : public View<Raw, BodyId> {
public:
    using View<Raw, BodyId>::View;

    /// Removes a body, with its joints and its field. Its id is an error from then on.
    void remove() const { this->call(carom_body_remove); }

    /// Tells whether `body` names a body of this world. Any id may be asked about.
    bool exists() const { return this->template value<CaromFlag>(carom_body_exists) != 0; }

    /// Gives a body's pose and motion at the world's time.
    CaromBodyState state() const { return this->template get<CaromBodyState>(carom_body_get_state); }

    /// Gives a body's settings.
    CaromBodyInfo info() const { return this->template get<CaromBodyInfo>(carom_body_get_info); }

    /// Gives the 64 bits that the caller keeps with a body. Those of a body that has vanished can be read until the
    /// world next advances.
    uint64_t user_data() const { return this->template value<uint64_t>(carom_body_get_user_data); }

    /// Puts a body's origin at `position`, in m, and turns it to `rotation`. It meets nothing on the way.
    void set_pose(Vec3 position, Quat rotation) const { this->call(carom_body_set_pose, position, rotation); }

    /// Puts a body's origin at `position`, in m. It meets nothing on the way.
    void set_position(Vec3 position) const { this->call(carom_body_set_position, position); }

    /// Turns a body about its origin to `rotation`. It meets nothing on the way.
    void set_rotation(Quat rotation) const { this->call(carom_body_set_rotation, rotation); }

    /// Sets the velocity of a body's centre of mass, in m/s.
    void set_velocity(Vec3 velocity) const { this->call(carom_body_set_velocity, velocity); }

    /// Sets a body's spin about the world's axes, in rad/s.
    void set_angular_velocity(Vec3 angular_velocity) const {
        this->call(carom_body_set_angular_velocity, angular_velocity);
    }

    /// Strikes a dynamic body through its centre of mass with `impulse`, in N s.
    void apply_impulse(Vec3 impulse) const { this->call(carom_body_apply_impulse, impulse); }

    /// Strikes a dynamic body with `impulse`, in N s, at `point` in the world's frame, in m. Off centre it gives spin.
    void apply_impulse_at(Vec3 impulse, Vec3 point) const { this->call(carom_body_apply_impulse_at, impulse, point); }

    /// Adds `impulse`, in N m s, to a dynamic body's angular momentum.
    void apply_angular_impulse(Vec3 impulse) const { this->call(carom_body_apply_angular_impulse, impulse); }

    /// Strikes a dynamic body with `impulse`, in N s, when the world reaches `time`, in s, even inside a step. It acts
    /// at `offset` from the centre of mass, along the world's axes, in m.
    void schedule_impulse(double time, Vec3 impulse, Vec3 offset) const {
        this->call(carom_body_schedule_impulse, time, impulse, offset);
    }

    /// Moves a kinematic body steadily so that it reaches `position`, in m, and `rotation` at the world time
    /// `arrival_time`, in s, and stops there, unless it is sent on at that time. It strikes what is in its way.
    void move_to(Vec3 position, Quat rotation, double arrival_time) const {
        this->call(carom_body_move_to, position, rotation, arrival_time);
    }

    /// Wakes a sleeping body, with the pile that it lies in.
    void wake() const { this->call(carom_body_wake); }

    /// Makes a body dynamic, static or kinematic.
    void set_kind(CaromBodyKind kind) const { this->call(carom_body_set_kind, kind); }

    /// Changes a body's shape. The mass properties that were not given follow it.
    void set_shape(ShapeId shape) const { this->call(carom_body_set_shape, shape); }

    /// Multiplies each coordinate of a body's shape by that of `scale`, in place of any earlier scale. A negative
    /// factor mirrors it. The mass properties that were not given follow. In a planar world z is ignored.
    void set_scale(Vec3 scale) const { this->call(carom_body_set_scale, scale); }

    /// Changes a body's material.
    void set_material(MaterialId material) const { this->call(carom_body_set_material, material); }

    /// Turns a body off or on. A disabled body stands still and meets nothing.
    void set_enabled(bool enabled) const { this->call(carom_body_set_enabled, enabled); }

    /// Keeps 64 bits of the caller's own with a body.
    void set_user_data(uint64_t user_data) const { this->call(carom_body_set_user_data, user_data); }

    /// Changes a body's mass, in kg, and keeps a centre of mass and an inertia that were given. An inertia that was not
    /// given is scaled to the mass. A zero `mass` comes from the density.
    void set_mass_only(double mass) const { this->call(carom_body_set_mass_only, mass); }

    /// Sets the world's axes along or about which a body cannot move.
    void set_locks(CaromLocks locks) const { this->call(carom_body_set_locks, locks); }

    /// Sets a body's own acceleration, which is added to gravity, in m/s^2.
    void set_acceleration(Vec3 acceleration) const { this->call(carom_body_set_acceleration, acceleration); }

    /// Sets the force through a body's centre of mass, in the world's frame, in N. It acts until it is set again.
    void set_force(Vec3 force) const { this->call(carom_body_set_force, force); }

    /// Sets the torque on a body, in the world's frame, in N m. It acts until it is set again.
    void set_torque(Vec3 torque) const { this->call(carom_body_set_torque, torque); }

    /// Sets the factor by which a body feels the world's gravity and point gravity.
    void set_gravity_scale(double gravity_scale) const { this->call(carom_body_set_gravity_scale, gravity_scale); }

    /// Sets a body's drags, in 1/s. Its velocity and its spin each decay as exp(-drag * t).
    void set_drag(double linear_drag, double angular_drag) const {
        this->call(carom_body_set_drag, linear_drag, angular_drag);
    }

    /// Makes a body pull every other dynamic one with an acceleration of `attraction` / distance^2. That is GM, in
    /// m^3/s^2; zero ends the pull.
    void set_attraction(double attraction) const { this->call(carom_body_set_attraction, attraction); }

    /// Sets a body's filter. Two bodies collide when each one's `category` shares a bit with the other's `mask`.
    void set_filter(uint64_t category, uint64_t mask) const { this->call(carom_body_set_filter, category, mask); }

    /// Sets what becomes of a body when it hits another.
    void set_on_impact(CaromOnImpact on_impact) const { this->call(carom_body_set_on_impact, on_impact); }

    /// Makes a body stop only what comes from the side `one_way`, a direction in its frame. Zero stops everything.
    void set_one_way(Vec3 one_way) const { this->call(carom_body_set_one_way, one_way); }

    /// Sets the velocity of a body's skin, as on a conveyor belt, in its own frame, in m/s.
    void set_surface_velocity(Vec3 surface_velocity) const {
        this->call(carom_body_set_surface_velocity, surface_velocity);
    }

    /// Makes a body a bumper, which adds `kick`, in m/s, to the parting speed of each impact.
    void set_kick(double kick) const { this->call(carom_body_set_kick, kick); }

    /// Sets what a body reports. It does not ask for impacts slower than `report_speed`, in m/s.
    void set_reports(CaromReports reports, double report_speed) const {
        this->call(carom_body_set_reports, reports, report_speed);
    }

    /// Gives a planar body's pose and motion at the world's time.
    CaromBody2dState state2d() const { return this->template get<CaromBody2dState>(carom_body2d_get_state); }

    /// Puts a planar body's origin at `position`, in m, and turns it to `angle`, in rad. It meets nothing on the way.
    void set_pose2d(Vec2 position, double angle) const { this->call(carom_body2d_set_pose, position, angle); }

    /// Puts a planar body's origin at `position`, in m. It meets nothing on the way.
    void set_position2d(Vec2 position) const { this->call(carom_body2d_set_position, position); }

    /// Turns a planar body about its origin to `angle`, in rad. It meets nothing on the way.
    void set_angle(double angle) const { this->call(carom_body2d_set_angle, angle); }

    /// Sets the velocity of a planar body's centre of mass, in m/s.
    void set_velocity2d(Vec2 velocity) const { this->call(carom_body2d_set_velocity, velocity); }

    /// Sets a planar body's spin, in rad/s.
    void set_spin(double spin) const { this->call(carom_body2d_set_spin, spin); }

    /// Strikes a dynamic planar body through its centre of mass with `impulse`, in N s.
    void apply_impulse2d(Vec2 impulse) const { this->call(carom_body2d_apply_impulse, impulse); }

    /// Strikes a dynamic planar body with `impulse`, in N s, at `point` in the world's frame, in m.
    void apply_impulse_at2d(Vec2 impulse, Vec2 point) const {
        this->call(carom_body2d_apply_impulse_at, impulse, point);
    }

    /// Adds `impulse`, in N m s, to a dynamic planar body's angular momentum.
    void apply_angular_impulse2d(double impulse) const { this->call(carom_body2d_apply_angular_impulse, impulse); }

    /// Moves a kinematic planar body steadily so that it reaches `position`, in m, and `angle`, in rad, at the world
    /// time `arrival_time`, in s, and stops there, unless it is sent on at that time. It turns the shorter way.
    void move_to2d(Vec2 position, double angle, double arrival_time) const {
        this->call(carom_body2d_move_to, position, angle, arrival_time);
    }

    /// Strikes `ball`, which is a dynamic sphere, with a cue. A ball that this drives into its support bounces off
    /// that.
    CaromStroke strike(const CaromCueDef &cue) const {
        return this->template get<CaromStroke>(carom_cue_strike, &cue);
    }

    /// Gives what `carom_cue_strike` would do, without doing it.
    CaromStroke stroke(const CaromCueDef &cue) const {
        return this->template get<CaromStroke>(carom_cue_get_stroke, &cue);
    }

    /// Gives the water in a body. If there is none its `density` is zero.
    CaromWaterDef water() const { return this->template get<CaromWaterDef>(carom_body_get_water); }

    /// Gives the share of a body's volume that is under water, from 0 to 1.
    double submerged_share() const { return this->template value<double>(carom_body_get_submerged_share); }

    /// Gives the places where a body touches others now, by their rising id.
    std::vector<CaromContact> contacts(const CaromQueryDef &def = QueryDef()) const {
        return this->template list<CaromContact>(carom_body_get_contacts, &def);
    }
    /// The same, in a vector whose memory is used again.
    void contacts(const CaromQueryDef &def, std::vector<CaromContact> &into) const {
        this->list_into(into, carom_body_get_contacts, &def);
    }

    /// Replaces its mass, in kg, its centre of mass, in m, and its inertia about that centre, in kg m^2, both in its
    /// frame. A zero `mass` comes from the density, and what is null from the shape.
    void set_mass(double mass, const Vec3 *centre_of_mass = nullptr, const Mat3 *inertia = nullptr) const {
        this->call(carom_body_set_mass, mass, centre_of_mass, inertia);
    }

    /// Likewise in a planar world, where a zero `inertia` comes from the shape.
    void set_mass2d(double mass, const Vec2 *centre_of_mass = nullptr, double inertia = 0) const {
        this->call(carom_body2d_set_mass, mass, centre_of_mass, inertia);
    }

    /// As `angle`, but NaN where that would throw.
    double peek_angle() const noexcept { return carom_body2d_peek_angle(this->raw(), this->id()); }

    /// Fills a static or kinematic sensor with water. Its shape must be a plane, a box, a hull or a convex polygon.
    void set_water(const CaromWaterDef &def = WaterDef()) const { this->call(carom_body_set_water, &def); }
    void remove_water() const { this->call(carom_body_set_water, nullptr); }

    /// Sends a kinematic body as far along `velocity` as it can walk in `dt` seconds. Step by `dt` afterwards.
    CharacterMove move_character(Vec3 velocity, double dt, const CaromCharacterDef &def = CharacterDef()) const {
        return this->template get<CharacterMove>(carom_character_move, &def, velocity, dt);
    }

    /// What striking a ball with each of `cues` would do, for a prediction or a search.
    std::vector<TrialImpulse> trials(Span<const CaromCueDef> cues) const {
        std::vector<TrialImpulse> result(cues.size());
        this->call(carom_cue_get_trials, cues.data(), cues.size(), result.data());
        return result;
    }

    /// Of the body's origin, in m.
    Vec3 position() const { return state().position; }
    /// From the body's frame to the world's.
    Quat rotation() const { return state().rotation; }
    /// Of the centre of mass, in m/s.
    Vec3 velocity() const { return state().velocity; }
    /// About the world's axes, in rad/s.
    Vec3 angular_velocity() const { return state().angular_velocity; }
    /// Whether it is still, or still on a moving support.
    bool resting() const { return state().resting != 0; }
    /// Of the body's origin, in m.
    Vec2 position2d() const { return state2d().position; }
    /// From x towards y, in rad, from -pi to pi.
    double angle() const { return state2d().angle; }
    /// Of the centre of mass, in m/s.
    Vec2 velocity2d() const { return state2d().velocity; }
    /// In rad/s.
    double spin() const { return state2d().spin; }
    /// What moves it.
    CaromBodyKind kind() const { return info().kind; }
    /// The world's axes along or about which it cannot move.
    CaromLocks locks() const { return info().locks; }
    /// Its shape. The mass properties that were not given follow it.
    ShapeId shape() const { return info().shape; }
    /// Its material.
    MaterialId material() const { return info().material; }
    /// In kg. Zero for static and kinematic bodies.
    double mass() const { return info().mass; }
    /// In the body's frame, in m.
    Vec3 centre_of_mass() const { return info().centre_of_mass; }
    /// About the centre of mass in the body's frame, in kg m^2. In a planar world only that about z counts.
    Mat3 inertia() const { return info().inertia; }
    /// The body's own, added to gravity, in m/s^2.
    Vec3 acceleration() const { return info().acceleration; }
    /// Through its centre of mass, in the world's frame, in N. It acts until it is set again.
    Vec3 force() const { return info().force; }
    /// In the world's frame, in N m. It acts until it is set again.
    Vec3 torque() const { return info().torque; }
    /// Multiplies the world's gravity and point gravity.
    double gravity_scale() const { return info().gravity_scale; }
    /// Its velocity decays as exp(-drag * t), in 1/s.
    double linear_drag() const { return info().linear_drag; }
    /// Its spin decays as exp(-drag * t), in 1/s.
    double angular_drag() const { return info().angular_drag; }
    /// The 64 bits of the categories that it is in. Two bodies collide when each one's category shares a bit with the
    /// other's mask.
    uint64_t category() const { return info().category; }
    /// The categories that it collides with.
    uint64_t mask() const { return info().mask; }
    /// Whether it only reports what enters and leaves it.
    bool sensor() const { return info().sensor != 0; }
    /// A disabled body stands still and meets nothing.
    bool enabled() const { return info().enabled != 0; }
    /// What becomes of it at an impact.
    CaromOnImpact on_impact() const { return info().on_impact; }
    /// What it reports.
    CaromReports reports() const { return info().reports; }
    /// It does not ask for reports of impacts slower than this, in m/s.
    double report_speed() const { return info().report_speed; }
    /// The only side from which it stops others, in the body's frame; zero for every side.
    Vec3 one_way() const { return info().one_way; }
    /// Of its skin, as on a conveyor belt, in the body's frame, in m/s.
    Vec3 surface_velocity() const { return info().surface_velocity; }
    /// Added to the parting speed of each impact, as by a bumper, in m/s.
    double kick() const { return info().kick; }
    /// GM, in m^3/s^2: it pulls every other dynamic body with an acceleration of this over the distance squared.
    double attraction() const { return info().attraction; }
    /// Multiplies each coordinate of its shape. A negative factor mirrors it.
    Vec3 scale() const { return info().scale; }
};
using Body = BodyView<CaromWorld>;

/// A joint between two bodies, or between one and the world.
template <class Raw>
class JointView : public View<Raw, JointId> {
public:
    using View<Raw, JointId>::View;

    /// Replaces a joint's limits, motor, spring and strength.
    void set_drive(const CaromDriveDef &drive) const { this->call(carom_joint_set_drive, &drive); }

    /// Gives a joint's limits, motor, spring and strength.
    CaromDriveDef drive() const { return this->template get<CaromDriveDef>(carom_joint_get_drive); }

    /// Replaces what acts on one axis of a six-axis joint: a limit, a motor, a spring and friction. With none of those
    /// the axis is free, and with equal limits it is locked.
    void set_axis(CaromAxis axis, const CaromDriveDef &drive) const { this->call(carom_joint_set_axis, axis, &drive); }

    /// Gives what acts on one axis of a six-axis joint.
    CaromDriveDef axis(CaromAxis axis) const { return this->template get<CaromDriveDef>(carom_joint_get_axis, axis); }

    /// Removes a joint.
    void remove() const { this->call(carom_joint_remove); }

    /// Gives a joint's coordinate, ends and reactions.
    CaromJointState state() const { return this->template get<CaromJointState>(carom_joint_get_state); }

    /// Gives a joint a motor that seeks `speed`, in m/s or rad/s, with at most `max_force`, in N or N m. The rest of
    /// its drive stays.
    void set_motor(double speed, double max_force) const { this->call(carom_joint_set_motor, speed, max_force); }
};
using Joint = JointView<CaromWorld>;

/// A soft zone about a body.
template <class Raw>
class FieldView : public View<Raw, FieldId> {
public:
    using View<Raw, FieldId>::View;

    /// Removes a field.
    void remove() const { this->call(carom_field_remove); }

    /// Changes a field in play.
    void set_def(const CaromFieldDef &def) const { this->call(carom_field_set_def, &def); }

    /// Gives a field's present definition.
    CaromFieldDef def() const { return this->template get<CaromFieldDef>(carom_field_get_def); }

    /// Gives the body that carries a field.
    BodyId body() const { return this->template value<CaromBodyId>(carom_field_get_body); }
};
using Field = FieldView<CaromWorld>;

/// A chassis on wheels.
template <class Raw>
class VehicleView : public View<Raw, VehicleId> {
public:
    using View<Raw, VehicleId>::View;

    /// Removes a vehicle. Its chassis stays, as a plain body.
    void remove() const { this->call(carom_vehicle_remove); }

    /// Sets what the driver does, from the next tick until it is set again. Only a change wakes the vehicle. `throttle`
    /// is from -1 to 1: under zero it brakes, and with an automatic gearbox then reverses. `brake` and `handbrake` are
    /// from 0 to 1. `steering` is from -1 for full left to 1 for full right.
    void set_input(double throttle, double brake, double handbrake, double steering) const {
        this->call(carom_vehicle_set_input, throttle, brake, handbrake, steering);
    }

    /// Shifts to reverse with -1, to neutral with 0, or to a forward gear counted from 1. An automatic gearbox goes on
    /// choosing for itself.
    void set_gear(int32_t gear) const { this->call(carom_vehicle_set_gear, gear); }

    /// Changes a vehicle in play.
    void set_def(const CaromVehicleDef &def) const { this->call(carom_vehicle_set_def, &def); }

    /// Gives a vehicle's definition, with the values that were worked out for `CAROM_AUTO`.
    CaromVehicleDef def() const { return this->template get<CaromVehicleDef>(carom_vehicle_get_def); }

    /// Changes a wheel in play. `wheel` counts from 0, in the order in which they were given.
    void set_wheel_def(uint32_t wheel, const CaromWheelDef &def) const {
        this->call(carom_vehicle_set_wheel_def, wheel, &def);
    }

    /// Gives a wheel's definition, with the values that were worked out for `CAROM_AUTO`.
    CaromWheelDef wheel_def(uint32_t wheel) const {
        return this->template get<CaromWheelDef>(carom_vehicle_get_wheel_def, wheel);
    }

    /// Gives a vehicle's input, speed, engine speed and gear.
    CaromVehicleState state() const { return this->template get<CaromVehicleState>(carom_vehicle_get_state); }

    /// Gives a vehicle's wheels, in the order in which they were given.
    std::vector<CaromWheelState> wheels() const {
        return this->template list<CaromWheelState>(carom_vehicle_get_wheels);
    }
    /// The same, in a vector whose memory is used again.
    void wheels(std::vector<CaromWheelState> &into) const { this->list_into(into, carom_vehicle_get_wheels); }
};
using Vehicle = VehicleView<CaromWorld>;

/// What `World::search_shots` found, in a row for each shot.
struct Shots {
    /// One in a row.
    std::vector<ShotOutcome> outcomes;
    /// Where each of the bodies that were asked for ended.
    std::vector<Vec3> positions;
    /// As many in a row as the search's definition says, with zeros after the last that happened.
    std::vector<Impact> impacts;
    std::vector<Event> events;
};

/// A simulation, with all that is in it.
class World : public Owner<CaromWorld, carom_world_destroy> {
public:
    World() { open(carom_world_create, nullptr); }
    explicit World(const CaromWorldDef &def) { open(carom_world_create, &def); }

    /// The calls on one thing, as in `world.body(ball).velocity()`.
    MaterialView<CaromWorld> material(MaterialId id) { return {raw(), id}; }
    MaterialView<const CaromWorld> material(MaterialId id) const { return {raw(), id}; }
    ShapeView<CaromWorld> shape(ShapeId id) { return {raw(), id}; }
    ShapeView<const CaromWorld> shape(ShapeId id) const { return {raw(), id}; }
    BodyView<CaromWorld> body(BodyId id) { return {raw(), id}; }
    BodyView<const CaromWorld> body(BodyId id) const { return {raw(), id}; }
    JointView<CaromWorld> joint(JointId id) { return {raw(), id}; }
    JointView<const CaromWorld> joint(JointId id) const { return {raw(), id}; }
    FieldView<CaromWorld> field(FieldId id) { return {raw(), id}; }
    FieldView<const CaromWorld> field(FieldId id) const { return {raw(), id}; }
    VehicleView<CaromWorld> vehicle(VehicleId id) { return {raw(), id}; }
    VehicleView<const CaromWorld> vehicle(VehicleId id) const { return {raw(), id}; }

    /// Short for `body(id).state()` and `body(id).user_data()`.
    BodyState state(BodyId id) const { return body(id).state(); }
    uint64_t user_data(BodyId id) const { return body(id).user_data(); }

    /// Makes a call that ends in a new id, and returns the id.
    template <class Function, class... Arguments>
    uint64_t add(Function function, Arguments... arguments) {
        uint64_t id = CAROM_NONE;
        call(function, arguments..., &id);
        return id;
    }

    /// Registers a mesh. `triangles` holds three vertex indices for each, and `materials` an id for each or nothing.
    ShapeId add_mesh(Span<const Vec3> vertices, Span<const uint32_t> triangles,
                     Span<const CaromMaterialId> materials = {}) {
        const uint32_t count = detail::rows_of("triangles", triangles.size(), 3);
        return add(carom_shape_add_mesh, vertices.data(), vertices.size(), triangles.data(), count,
                   detail::optional("materials", materials, count));
    }

    /// Registers terrain. `heights` holds whole rows of `columns` samples along x, and `materials` an id for each cell
    /// or nothing.
    ShapeId add_height_field(Span<const double> heights, uint32_t columns, Vec2 spacing,
                             Span<const CaromMaterialId> materials = {}) {
        const uint32_t rows = detail::rows_of("heights", heights.size(), columns);
        return add(carom_shape_add_height_field, heights.data(), columns, rows, spacing,
                   detail::optional("materials", materials, detail::cells_of(columns, rows)));
    }

    /// Adds all of them, or none.
    std::vector<BodyId> add_bodies(Span<const CaromBodyDef> defs) { return add_all(carom_bodies_add, defs); }
    std::vector<BodyId> add_bodies(Span<const CaromBody2dDef> defs) { return add_all(carom_bodies2d_add, defs); }

    /// Adds a six-axis joint, whatever the `kind` in `def`. `axes` has six, in the order of `CAROM_AXIS_*`.
    JointId add_six_axis(const CaromJointDef &def, Span<const CaromDriveDef> axes,
                         const CaromDriveDef &drive = DriveDef()) {
        return add(carom_joint_add_six_axis, &def, &drive, detail::exactly("axes", axes, 6));
    }

    /// Puts wheels under a dynamic body.
    VehicleId add_vehicle(BodyId chassis, Span<const CaromWheelDef> wheels, const CaromVehicleDef &def = VehicleDef()) {
        return add(carom_vehicle_add, chassis, &def, wheels.data(), wheels.size());
    }

    /// Advances to `time`, or only to the instant of the first thing that `def` matches.
    Stop advance_until(double time, const CaromStopDef &def) {
        Stop stop;
        call(carom_world_advance_until, time, &def, &stop, detail::size_of<Stop>());
        return stop;
    }

    /// Writes `what` of every body, in the order of `bodies()`, and returns how many there are. Each body's numbers
    /// start `stride` bytes after the last's, or straight after them if it is zero.
    std::size_t read(CaromRead what, Span<double> numbers, uint32_t stride = 0) const {
        return read_all(carom_world_read_doubles, what, numbers, stride);
    }
    std::size_t read(CaromRead what, Span<float> numbers, uint32_t stride = 0) const {
        return read_all(carom_world_read_floats, what, numbers, stride);
    }

    /// Likewise for some bodies.
    void read(Span<const CaromBodyId> ids, CaromRead what, Span<double> numbers, uint32_t stride = 0) const {
        Numbers(numbers).rows(ids.size(), detail::read_width(what), stride);
        call(carom_bodies_read_doubles, ids.data(), ids.size(), what, numbers.data(), stride);
    }
    void read(Span<const CaromBodyId> ids, CaromRead what, Span<float> numbers, uint32_t stride = 0) const {
        Numbers(numbers).rows(ids.size(), detail::read_width(what), stride);
        call(carom_bodies_read_floats, ids.data(), ids.size(), what, numbers.data(), stride);
    }

    /// Changes `what` of some bodies, all or none, from rows that lie as those of `read`. With a `travel_time`, in s,
    /// each pose is a target that a kinematic body reaches by then.
    void write(Span<const CaromBodyId> ids, CaromWrite what, ConstNumbers numbers, uint32_t stride = 0,
               double travel_time = 0) {
        call(carom_bodies_write, ids.data(), ids.size(), what,
             numbers.rows(ids.size(), detail::write_width(what), stride), numbers.size(), stride, travel_time);
    }

    /// Gives `what` of some joints, and changes `what` in their drives.
    void read_joints(Span<const CaromJointId> ids, CaromGauge what, Numbers numbers, uint32_t stride = 0) const {
        call(carom_joints_read, ids.data(), ids.size(), what,
             numbers.rows(ids.size(), detail::gauge_width(what), stride), numbers.size(), stride);
    }
    void write_joints(Span<const CaromJointId> ids, CaromCommand what, ConstNumbers numbers, uint32_t stride = 0) {
        call(carom_joints_write, ids.data(), ids.size(), what,
             numbers.rows(ids.size(), detail::command_width(what), stride), numbers.size(), stride);
    }

    /// Makes a cast from each origin along its direction, and fills as many `hits`. `max_distances` has one for each,
    /// in m, or none for no limit. The position in `def` is not used.
    void cast_batch(Span<const Vec3> origins, Span<const Vec3> directions, Span<Hit> hits,
                    Span<const double> max_distances = {}, const CaromQueryDef &def = QueryDef()) const {
        const std::size_t count = origins.size();
        call(carom_world_cast_batch, &def, origins.data(), detail::exactly("directions", directions, count),
             detail::optional("max_distances", max_distances, count), count, detail::exactly("hits", hits, count),
             detail::size_of<Hit>());
    }

    /// As those of `geometry`, for figures that name this world's shapes.
    Separation find_distance(const CaromFigureDef &a, const CaromFigureDef &b) const {
        return get<Separation>(carom_geometry_find_distance, &a, &b);
    }
    Meeting find_impact(const CaromFigureDef &a, const CaromFigureDef &b, double duration) const {
        return get<Meeting>(carom_geometry_find_impact, &a, &b, duration);
    }

    /// Fills `prediction` with what `impulses` and then `duration` seconds would bring about. Unless `max_impacts` is
    /// zero, it ends at that many impacts.
    void predict(Prediction &prediction, double duration, Span<const TrialImpulse> impulses = {},
                 uint32_t max_impacts = 0) const {
        call(carom_world_predict, duration, impulses.data(), impulses.size(), max_impacts, prediction.raw());
    }

    /// Plays each of `shots` on its own copy of the world until all is at rest or `stop` matches, across threads.
    Shots search_shots(Span<const TrialImpulse> shots, Span<const CaromBodyId> ids = {},
                       const CaromSearchDef &def = SearchDef(), const CaromStopDef &stop = StopDef()) const {
        Shots found;
        found.outcomes.resize(shots.size());
        found.positions.resize(shots.size() * ids.size());
        found.impacts.resize(shots.size() * def.first_impacts);
        found.events.resize(shots.size() * def.first_events);
        call(carom_world_search_shots, &def, &stop, shots.data(), shots.size(), ids.data(), ids.size(),
             found.positions.data(), found.outcomes.data(), detail::size_of<ShotOutcome>(), found.impacts.data(),
             detail::size_of<Impact>(), found.events.data(), detail::size_of<Event>());
        return found;
    }

    /// A copy with the same ids, which goes on as this world would.
    World clone() const { return World(raw()); }

    /// The world that `save` wrote.
    static World load(Span<const uint8_t> data) { return World(data.data(), data.size()); }

    /// Gives the world's present settings.
    CaromWorldDef def() const { return get<CaromWorldDef>(carom_world_get_def); }

    /// Changes gravity from now on, in m/s^2.
    void set_gravity(Vec3 gravity) { call(carom_world_set_gravity, gravity); }

    /// Changes how many threads work on a step, the caller's included. Results do not depend on it.
    void set_threads(uint32_t threads) { call(carom_world_set_threads, threads); }

    /// Gives the world's time, in s.
    double time() const { return value<double>(carom_world_get_time); }

    /// Advances the world by `dt` seconds, answering each impact at its own time. The length of a step does not change
    /// the motion.
    void step(double dt) { call(carom_world_step, dt); }

    /// Advances the world to `time`, in s, which must not be in its past.
    void advance_to(double time) { call(carom_world_advance_to, time); }

    /// Gives the world's counts and totals, which takes a pass over every body.
    CaromStatistics statistics() const { return get<CaromStatistics>(carom_world_get_statistics); }

    /// Gives the impacts of the last call that advanced the world, in time order.
    std::vector<CaromImpact> impacts() const { return list<CaromImpact>(carom_world_get_impacts); }
    /// The same, in a vector whose memory is used again.
    void impacts(std::vector<CaromImpact> &into) const { list_into(into, carom_world_get_impacts); }

    /// Gives the other events of the last call that advanced the world, in time order. An event that an edit raises
    /// comes with the next such call.
    std::vector<CaromEvent> events() const { return list<CaromEvent>(carom_world_get_events); }
    /// The same, in a vector whose memory is used again.
    void events(std::vector<CaromEvent> &into) const { list_into(into, carom_world_get_events); }

    /// Registers a material, for any number of bodies to share, and gives its id. It lasts as long as the world.
    MaterialId add_material(const CaromMaterialDef &def = MaterialDef()) { return add(carom_material_add, &def); }

    /// Makes the pair `a` and `b` behave as `material`, unmixed. With `CAROM_NONE` they mix by the world's rules again.
    void set_pair_material(MaterialId a, MaterialId b, MaterialId material) {
        call(carom_material_set_pair, a, b, material);
    }

    /// Registers a ball of `radius` metres, which in a planar world is a disc, and gives its id. Any number of bodies
    /// can share a shape.
    ShapeId add_sphere(double radius) { return add(carom_shape_add_sphere, radius); }

    /// Registers a point. A dynamic body of this shape must be given a mass.
    ShapeId add_point() { return add(carom_shape_add_point); }

    /// Registers an endless plane that is solid where dot(`normal`, x) < `offset`, in m. It cannot be dynamic.
    ShapeId add_plane(Vec3 normal, double offset) { return add(carom_shape_add_plane, normal, offset); }

    /// Registers a box that reaches `half_extents` metres from its centre. In a planar world it is a rectangle, and z
    /// is ignored.
    ShapeId add_box(Vec3 half_extents) { return add(carom_shape_add_box, half_extents); }

    /// Registers a capsule along y, in m. `half_height` leaves out the caps.
    ShapeId add_capsule(double radius, double half_height) {
        return add(carom_shape_add_capsule, radius, half_height);
    }

    /// Registers a true cylinder along y, in m. Not for a planar world.
    ShapeId add_cylinder(double radius, double half_height) {
        return add(carom_shape_add_cylinder, radius, half_height);
    }

    /// Registers an ellipsoid with `radii` along its axes, in m. In a planar world it is an ellipse, and z is ignored.
    ShapeId add_ellipsoid(Vec3 radii) { return add(carom_shape_add_ellipsoid, radii); }

    /// Registers the convex hull of points, in m. Not for a planar world.
    ShapeId add_hull(Span<const CaromVec3> points) { return add(carom_shape_add_hull, points.data(), points.size()); }

    /// Registers a solid polygon of corners, in m, in a planar world. It may be concave and wound either way, but must
    /// not cross itself.
    ShapeId add_polygon(Span<const CaromVec2> points) {
        return add(carom_shape_add_polygon, points.data(), points.size());
    }

    /// Registers two-sided segments through points, in m, in a planar world. If `closed`, the last point joins the
    /// first. It cannot be dynamic.
    ShapeId add_chain(Span<const CaromVec2> points, bool closed) {
        return add(carom_shape_add_chain, points.data(), points.size(), closed);
    }

    /// Registers one rigid shape made of others.
    ShapeId add_compound(Span<const CaromPartDef> parts) {
        return add(carom_shape_add_compound, parts.data(), parts.size());
    }

    /// Registers one rigid shape made of others, in a planar world.
    ShapeId add_compound2d(Span<const CaromPart2dDef> parts) {
        return add(carom_shape_add_compound2d, parts.data(), parts.size());
    }

    /// Registers an asset as a shape, and gives its id. Nothing is copied, so the time does not depend on its size.
    ShapeId add_shape(const Asset &asset) { return add(carom_shape_add_asset, asset.raw()); }

    BodyId add_body(const CaromBodyDef &def) { return add(carom_body_add, &def); }

    /// Says whether the bodies `a` and `b` collide, as an exception to their filters.
    void set_pair_rule(BodyId a, BodyId b, CaromPairRule rule) { call(carom_body_set_pair_rule, a, b, rule); }

    /// Every `carom_body_*` call works on it too, with z = 0 in vectors and only z in spins and torques.
    BodyId add_body(const CaromBody2dDef &def) { return add(carom_body2d_add, &def); }

    /// Gives the id of every body, in rising order.
    std::vector<BodyId> bodies() const { return values<BodyId>(carom_world_get_bodies); }
    /// The same, in a vector whose memory is used again.
    void bodies(std::vector<BodyId> &into) const { values_into(into, carom_world_get_bodies); }

    FieldId add_field(BodyId body, const CaromFieldDef &def) { return add(carom_field_add, body, &def); }

    /// Sets off an explosion now. It pushes dynamic bodies, and characters that have a mass.
    void explode(const CaromBlastDef &def) { call(carom_world_explode, &def); }

    /// Gives what an explosion would give each body that it reaches, by rising id.
    std::vector<CaromBlown> blast(const CaromBlastDef &def) const {
        return list<CaromBlown>(carom_world_get_blast, &def);
    }
    /// The same, in a vector whose memory is used again.
    void blast(const CaromBlastDef &def, std::vector<CaromBlown> &into) const {
        list_into(into, carom_world_get_blast, &def);
    }

    JointId add_joint(const CaromJointDef &def, const CaromDriveDef &drive = DriveDef()) {
        return add(carom_joint_add, &def, &drive);
    }

    /// Gives the id of every vehicle, in rising order.
    std::vector<VehicleId> vehicles() const { return values<VehicleId>(carom_world_get_vehicles); }
    /// The same, in a vector whose memory is used again.
    void vehicles(std::vector<VehicleId> &into) const { values_into(into, carom_world_get_vehicles); }

    /// Gives the enabled bodies' shapes, contacts, joints and fields as lines, by rising body.
    std::vector<CaromLine> lines(const CaromLinesDef &def = LinesDef()) const {
        return list<CaromLine>(carom_world_get_lines, &def);
    }
    /// The same, in a vector whose memory is used again.
    void lines(const CaromLinesDef &def, std::vector<CaromLine> &into) const {
        list_into(into, carom_world_get_lines, &def);
    }

    /// Moves the point or solid of `def` along `direction`, which may have any length, and gives the first body that it
    /// meets within `max_distance` metres, which may be infinite. What it starts inside, it meets at a distance of
    /// zero.
    CaromHit cast(const CaromQueryDef &def, Vec3 direction, double max_distance) const {
        return get<CaromHit>(carom_world_cast, &def, direction, max_distance);
    }

    /// As `carom_world_cast`, but gives where it first meets each body on its way, nearest first.
    std::vector<CaromHit> cast_all(const CaromQueryDef &def, Vec3 direction, double max_distance) const {
        return list<CaromHit>(carom_world_cast_all, &def, direction, max_distance);
    }
    /// The same, in a vector whose memory is used again.
    void cast_all(const CaromQueryDef &def, Vec3 direction, double max_distance, std::vector<CaromHit> &into) const {
        list_into(into, carom_world_cast_all, &def, direction, max_distance);
    }

    /// Gives the bodies that touch or overlap the point or solid of `def`, or are within `margin` metres of it, deepest
    /// first.
    std::vector<CaromHit> overlap(const CaromQueryDef &def, double margin) const {
        return list<CaromHit>(carom_world_overlap, &def, margin);
    }
    /// The same, in a vector whose memory is used again.
    void overlap(const CaromQueryDef &def, double margin, std::vector<CaromHit> &into) const {
        list_into(into, carom_world_overlap, &def, margin);
    }

    /// Gives the nearest point of any body to the point or solid of `def`, within `max_distance` metres, which may be
    /// infinite.
    CaromHit find_nearest(const CaromQueryDef &def, double max_distance) const {
        return get<CaromHit>(carom_world_find_nearest, &def, max_distance);
    }

    /// Makes `world` a copy of `source`, ids included. This saves a state, and the other way round restores it. `world`
    /// keeps its own threads and choice of SIMD, and nothing is allocated once it has held as much.
    void copy_from(const World &source) { call(carom_world_copy_from, source.raw()); }

    /// Writes the world as a snapshot, which is the same on every platform. A body that has strayed past the limits on
    /// position or speed gives `CAROM_ERROR_LIMIT`.
    std::vector<uint8_t> save() const { return values<uint8_t>(carom_world_save); }
    /// The same, in a vector whose memory is used again.
    void save(std::vector<uint8_t> &into) const { values_into(into, carom_world_save); }

    /// Gives a hash of the world's time and settings, and of every material, shape, body, joint and field with its id.
    /// Threads, SIMD, the platform and the lengths of past steps have no part in it.
    uint64_t state_hash() const { return value<uint64_t>(carom_world_get_state_hash); }

    /// Gives the body with the lowest id that only one of the worlds has, or whose state or settings differ between
    /// them; or `CAROM_NONE` if there is none.
    BodyId find_difference(const World &other) const {
        return value<CaromBodyId>(carom_world_find_difference, other.raw());
    }

private:
    friend class Batch;

    World(CaromBatch *batch, uint32_t index) { borrow(carom_batch_get_world, batch, index); }
    explicit World(const CaromWorld *source) { open(carom_world_clone, source); }
    World(const uint8_t *data, uint64_t count) { open(carom_world_load, data, count); }

    template <class Function, class Definition>
    std::vector<BodyId> add_all(Function function, Span<const Definition> defs) {
        std::vector<BodyId> ids(defs.size());
        call(function, defs.data(), defs.size(), detail::plain(ids.data()));
        return ids;
    }

    template <class Function, class Number>
    std::size_t read_all(Function function, CaromRead what, Span<Number> numbers, uint32_t stride) const {
        const uint64_t capacity = Numbers(numbers).room(detail::read_width(what), stride);
        const uint64_t count = value<uint64_t>(function, what, numbers.data(), stride, capacity);
        if (count > capacity) throw Error(CAROM_ERROR_BUFFER_TOO_SMALL, "numbers is empty, but there are bodies");
        return static_cast<std::size_t>(count);
    }
};

/// Copies of one world, which are stepped across threads. Each goes on bit for bit as a lone world would.
class Batch : public Owner<CaromBatch, carom_batch_destroy> {
public:
    /// All of a batch's worlds, or those with some indices. A list that is empty chooses none.
    class Worlds {
    public:
        Worlds() noexcept : is_all_(true) {}
        Worlds(std::initializer_list<uint32_t> indices) noexcept : indices_(indices), is_all_(false) {}
        template <class Row, class = typename std::enable_if<std::is_convertible<Row, Span<const uint32_t>>::value>::type>
        Worlds(Row &&indices) : indices_(indices), is_all_(false) {}

        const uint32_t *indices() const noexcept { return indices_.data(); }
        uint64_t count(const Batch &batch) const { return is_all_ ? batch.size() : indices_.size(); }

    private:
        Span<const uint32_t> indices_;
        bool is_all_;
    };

    /// `count` copies of `world` as it is now, with its ids. `threads` counts the caller's.
    Batch(const World &world, uint32_t count, uint32_t threads = 1) {
        open(carom_batch_create, world.raw(), count, threads);
    }

    uint32_t size() const { return value<uint32_t>(carom_batch_get_count); }

    /// One of its worlds, which must not be used once the batch has gone.
    World operator[](uint32_t index) { return World(raw(), index); }

    void step(double dt) { call(carom_batch_step, dt); }

    /// Puts worlds back to the state that the batch was made from.
    void reset(Worlds worlds = {}) { call(carom_batch_reset, worlds.indices(), worlds.count(*this)); }

    /// As those of `World`, with the rows of one world after another's. What has gone from its world reads as NaN, and
    /// is not written.
    void read(Span<const CaromBodyId> ids, CaromRead what, Numbers numbers,
              Worlds worlds = {}, uint32_t stride = 0) const {
        const uint64_t count = worlds.count(*this);
        call(carom_batch_read_bodies, worlds.indices(), count, ids.data(), ids.size(), what,
             numbers.rows(count * ids.size(), detail::read_width(what), stride), numbers.size(), stride);
    }
    void write(Span<const CaromBodyId> ids, CaromWrite what, ConstNumbers numbers,
               Worlds worlds = {}, uint32_t stride = 0, double travel_time = 0) {
        const uint64_t count = worlds.count(*this);
        call(carom_batch_write_bodies, worlds.indices(), count, ids.data(), ids.size(), what,
             numbers.rows(count * ids.size(), detail::write_width(what), stride), numbers.size(), stride, travel_time);
    }
    void read_joints(Span<const CaromJointId> ids, CaromGauge what, Numbers numbers,
                     Worlds worlds = {}, uint32_t stride = 0) const {
        const uint64_t count = worlds.count(*this);
        call(carom_batch_read_joints, worlds.indices(), count, ids.data(), ids.size(), what,
             numbers.rows(count * ids.size(), detail::gauge_width(what), stride), numbers.size(), stride);
    }
    void write_joints(Span<const CaromJointId> ids, CaromCommand what, ConstNumbers numbers,
                      Worlds worlds = {}, uint32_t stride = 0) {
        const uint64_t count = worlds.count(*this);
        call(carom_batch_write_joints, worlds.indices(), count, ids.data(), ids.size(), what,
             numbers.rows(count * ids.size(), detail::command_width(what), stride), numbers.size(), stride);
    }
};

}  // namespace carom

namespace std {
template <class Tag>
struct hash<carom::Id<Tag>> : hash<uint64_t> {};
}  // namespace std

#endif  // CAROM_HPP
