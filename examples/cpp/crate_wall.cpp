// A wall of crates hit by a cannon ball. The ball covers more than the wall's thickness in a frame, and needs no flag
// to keep it from passing through. Prints the first impact, and draws four moments.
// Usage: crate_wall [PICTURE.svg]

#include "../c/example.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

namespace {

constexpr int COLUMNS = 9, ROWS = 7;
// In m, kg, m/s and s.
constexpr double HALF_CRATE = 0.25, CRATE_GAP = 0.01, CRATE_MASS = 12;
constexpr double BALL_RADIUS = 0.55, BALL_MASS = 30, BALL_SPEED = 40, FIRING_TIME = 1;

using Vec = CaromVec3;
Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec operator*(Vec a, double k) { return {a.x * k, a.y * k, a.z * k}; }
Vec operator-(Vec a, Vec b) { return a + b * -1; }
double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
Vec unit(Vec a) { return a * (1 / std::sqrt(dot(a, a))); }

// Laid out as a bulk read of positions and rotations writes it.
struct Pose {
    Vec position;
    CaromQuat rotation;

    Vec turn(Vec local) const {
        Vec axis{rotation.x, rotation.y, rotation.z};
        return local + cross(axis, cross(axis, local) + local * rotation.w) * 2;
    }
};

class Scene {
public:
    Scene() : world_(nullptr, carom_world_destroy) {
        CaromWorld *made;
        check(carom_world_create(nullptr, &made));
        world_.reset(made);

        CaromMaterialDef wood = carom_material_def_simple(0.1, 0.6);
        CaromBodyDef ground = carom_body_def();
        ground.kind = CAROM_BODY_STATIC;
        check(carom_material_add(world(), &wood, &ground.material));
        check(carom_shape_add_plane(world(), {0, 1, 0}, 0, &ground.shape));
        check(carom_body_add(world(), &ground, nullptr));

        CaromBodyDef crate = carom_body_def();
        crate.material = ground.material;
        crate.mass = CRATE_MASS;
        check(carom_shape_add_box(world(), {HALF_CRATE, HALF_CRATE, HALF_CRATE}, &crate.shape));
        std::vector<CaromBodyDef> crates;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0, columns = COLUMNS - row; column < columns; column++) {
                double across = (column - (columns - 1) / 2.0) * (2 * HALF_CRATE + CRATE_GAP);
                crate.position = {across, (2 * row + 1) * HALF_CRATE, 0};
                crates.push_back(crate);
            }
        }
        bodies_.resize(crates.size());
        check(carom_bodies_add(world(), crates.data(), crates.size(), bodies_.data()));
    }

    CaromWorld *world() const { return world_.get(); }

    // Adds the ball, as the last body, and plays until it hits something.
    CaromImpact fire() {
        CaromMaterialDef rubber = carom_material_def_simple(0.1, 0.6);
        rubber.rolling_resistance = 0.1;
        CaromBodyDef def = carom_body_def();
        def.mass = BALL_MASS;
        def.position = {0.1, 1.2, 6};
        def.velocity = {0, 0, -BALL_SPEED};
        bodies_.emplace_back();
        check(carom_material_add(world(), &rubber, &def.material));
        check(carom_shape_add_sphere(world(), BALL_RADIUS, &def.shape));
        check(carom_body_add(world(), &def, &bodies_.back()));

        CaromStopDef when = carom_stop_def();
        when.impact = 1;
        when.body = bodies_.back();
        CaromStop stop;
        uint64_t count;
        check(carom_world_advance_until(world(), FIRING_TIME + 1, &when, &stop, sizeof stop));
        check(carom_world_get_impacts(world(), nullptr, 0, 0, &count));
        std::vector<CaromImpact> impacts(count);
        check(carom_world_get_impacts(world(), impacts.data(), sizeof(CaromImpact), impacts.size(), &count));
        return impacts.at(stop.index);
    }

    std::vector<Pose> poses() const {
        std::vector<Pose> poses(bodies_.size());
        CaromRead what = CAROM_READ_POSITION | CAROM_READ_ROTATION;
        check(carom_bodies_read_doubles(world(), bodies_.data(), poses.size(), what, &poses[0].position.x, 0));
        return poses;
    }

private:
    std::unique_ptr<CaromWorld, decltype(&carom_world_destroy)> world_;
    std::vector<CaromBodyId> bodies_;
};

// The camera, and the direction to the sun.
const Vec EYE{8, 5, 9.5}, AHEAD = unit(Vec{0.6, 1, -1.8} - EYE), RIGHT = unit(cross(AHEAD, {0, 1, 0}));
const Vec SUN = unit({-0.3, 1, 0.65});
constexpr int PANEL_WIDTH = 630, PANEL_HEIGHT = 390, MARGIN = 8;

double depth(Vec point) { return dot(point - EYE, AHEAD); }

CaromVec2 project(Vec point) {
    return {dot(point - EYE, RIGHT) / depth(point), dot(point - EYE, cross(RIGHT, AHEAD)) / depth(point)};
}

Vec shadow_of(Vec point) { return point - SUN * (point.y / SUN.y); }

void draw_polygon(const Svg &svg, const std::vector<Vec> &corners, const std::string &fill, const char *stroke) {
    std::vector<CaromVec2> outline;
    for (Vec corner : corners) outline.push_back(project(corner));
    outline.push_back(outline.front());
    svg_path(&svg, outline.data(), static_cast<int>(outline.size()), fill.c_str(), stroke, 0.6);
}

struct Face {
    Vec centre, normal, u, v;

    // A square on the face, `size` times as wide.
    std::vector<Vec> square(double size) const {
        return {centre + (u + v) * size, centre + (u - v) * size, centre - (u + v) * size, centre - (u - v) * size};
    }
};

std::vector<Face> faces_of(const Pose &crate) {
    const std::array<Vec, 3> axes{{crate.turn({1, 0, 0}), crate.turn({0, 1, 0}), crate.turn({0, 0, 1})}};
    std::vector<Face> faces;
    for (size_t k = 0; k < 6; k++) {
        Vec normal = axes[k % 3] * (k < 3 ? 1 : -1);
        faces.push_back({crate.position + normal * HALF_CRATE, normal, axes[(k + 1) % 3] * HALF_CRATE,
                         axes[(k + 2) % 3] * HALF_CRATE});
    }
    return faces;
}

std::string wood(double light) {
    auto channel = [light](int full) { return std::to_string(static_cast<int>(full * light)); };
    return "rgb(" + channel(240) + "," + channel(184) + "," + channel(112) + ")";
}

void draw_crate(const Svg &svg, const Pose &crate) {
    for (const Face &face : faces_of(crate)) {
        if (dot(face.normal, EYE - face.centre) <= 0) continue;
        double light = 0.68 + 0.32 * dot(face.normal, SUN);
        std::vector<Vec> panel = face.square(0.72);
        draw_polygon(svg, face.square(1), wood(light), "#3d2710");
        draw_polygon(svg, panel, wood(0.8 * light), "none");
        svg_line(&svg, project(panel[0]), project(panel[2]), wood(light).c_str(), 2.5);
    }
}

void draw_ground(const Svg &svg, const std::vector<Pose> &poses) {
    // The grid ends short of the camera, since what lies behind it cannot be projected.
    const double first = -40, last = 7;
    for (double at = first; at <= last; at++) {
        svg_line(&svg, project({at, 0, first}), project({at, 0, last}), "#415063", 0.8);
        svg_line(&svg, project({first, 0, at}), project({last, 0, at}), "#415063", 0.8);
    }
    svg_fade(&svg, 0.35);
    for (size_t k = 0; k + 1 < poses.size(); k++) {
        for (const Face &face : faces_of(poses[k])) {
            std::vector<Vec> corners = face.square(1);
            std::transform(corners.begin(), corners.end(), corners.begin(), shadow_of);
            if (dot(face.normal, SUN) > 0) draw_polygon(svg, corners, "#000", "#000");
        }
    }
    Vec across = unit(cross(SUN, {0, 1, 0})) * BALL_RADIUS, along = cross(SUN, across);
    std::vector<Vec> rim;
    for (double angle = 0; angle < 6.28; angle += 0.3) {
        rim.push_back(shadow_of(poses.back().position + across * std::cos(angle) + along * std::sin(angle)));
    }
    draw_polygon(svg, rim, "#000", "none");
    svg_end(&svg);
}

// Draws from the farthest body to the nearest. A nested picture clips the panel.
void draw_panel(Svg &svg, int panel, const std::vector<Pose> &poses, const char *caption) {
    std::fprintf(svg.file,
                 "<svg x='%d' y='%d' width='%d' height='%d'><rect width='100%%' height='100%%' fill='#334052'/>",
                 MARGIN + panel % 2 * (PANEL_WIDTH + MARGIN), MARGIN + panel / 2 * (PANEL_HEIGHT + MARGIN), PANEL_WIDTH,
                 PANEL_HEIGHT);
    draw_ground(svg, poses);
    std::vector<const Pose *> order;
    for (const Pose &pose : poses) order.push_back(&pose);
    auto distance = [](const Pose *pose) { return dot(pose->position - EYE, pose->position - EYE); };
    std::sort(order.begin(), order.end(), [&](const Pose *a, const Pose *b) { return distance(a) > distance(b); });
    for (const Pose *pose : order) {
        if (pose == &poses.back()) {
            svg_ball(&svg, project(pose->position), BALL_RADIUS / depth(pose->position), "#e5484d");
        } else {
            draw_crate(svg, *pose);
        }
    }
    svg_text(&svg, {0, (22 - PANEL_HEIGHT / 2) / svg.scale}, 17, "#eef2f7", caption);
    std::fputs("</svg>\n", svg.file);
}

}  // namespace

int main(int argc, char **argv) {
    Scene scene;
    check(carom_world_advance_to(scene.world(), FIRING_TIME));
    CaromImpact hit = scene.fire();
    std::printf("the ball hits %.6f s after it is fired, at %.1f m/s, with an impulse of %.0f N s\n",
                hit.time - FIRING_TIME, hit.speed, hit.impulse);

    const char *path = argc > 1 ? argv[1] : "crate_wall.svg";
    Svg svg = svg_open(path, 2 * PANEL_WIDTH + 3 * MARGIN, 2 * PANEL_HEIGHT + 3 * MARGIN);
    svg.origin = {PANEL_WIDTH / 2.0, PANEL_HEIGHT / 2.0};
    svg.scale = 800;
    const double delays[] = {0, 0.15, 0.7, 6};
    for (int panel = 0; panel < 4; panel++) {
        char caption[64];
        if (panel == 0) {
            std::snprintf(caption, sizeof caption, "The instant of impact, at %.0f m/s", hit.speed);
        } else {
            std::snprintf(caption, sizeof caption, "%g s later", delays[panel]);
        }
        check(carom_world_advance_to(scene.world(), hit.time + delays[panel]));
        draw_panel(svg, panel, scene.poses(), caption);
    }
    svg_close(&svg);
}
