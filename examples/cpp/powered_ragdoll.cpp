// A ragdoll marches on the spot under its own power, is hit by a ball, and goes limp. Prints how closely it followed
// its animation, and draws six moments. Usage: powered_ragdoll [PICTURE.svg]

#include "../c/example.h"

#include <carom.hpp>

#include <cmath>
#include <vector>

namespace {

constexpr double FRAME = 1.0 / 60, PI = 3.141592653589793, STRIDE_RATE = 2 * PI / 1.2;

// Every bone stands along its own y. It faces +x, so all its joints swing about z.
struct Bone {
    int parent;
    double radius, length;
    // Where it is joined, from its parent's centre. It hangs from there, or with `way` at 1 stands on it.
    double y, z, way;
    // The animation: its angle against its parent is `mean + swing * sin(phase)`, with the phase ahead by `lead`.
    double mean, swing, lead;
};

const std::vector<Bone> BONES = {
    {-1, 0.11, 0.24, 0, 0, 1, 0, 0, 0},                // pelvis
    {0, 0.13, 0.42, 0.12, 0, 1, -0.05, 0.05, 0},       // chest
    {1, 0.10, 0.26, 0.23, 0, 1, 0, 0.1, PI},           // head
    {0, 0.07, 0.44, -0.08, -0.1, -1, 0.35, 0.5, 0},    // thigh
    {3, 0.055, 0.46, -0.22, 0, -1, -0.7, 0.5, PI},     // shin
    {0, 0.07, 0.44, -0.08, 0.1, -1, 0.35, 0.5, PI},    // thigh
    {5, 0.055, 0.46, -0.22, 0, -1, -0.7, 0.5, 0},      // shin
    {1, 0.045, 0.3, 0.17, -0.24, -1, 0, 0.7, PI},      // upper arm
    {7, 0.04, 0.32, -0.15, 0, -1, 0.9, 0.3, PI},       // forearm
    {1, 0.045, 0.3, 0.17, 0.24, -1, 0, 0.7, 0},        // upper arm
    {9, 0.04, 0.32, -0.15, 0, -1, 0.9, 0.3, 0},        // forearm
};

CaromQuat about_z(double angle) { return {0, 0, std::sin(angle / 2), std::cos(angle / 2)}; }

double angle_at(const Bone &bone, double time) { return bone.mean + bone.swing * std::sin(STRIDE_RATE * time + bone.lead); }

class Ragdoll {
public:
    // It is built in the animation's first pose. The joints are given in each bone's own frame, so that pose is not
    // zero.
    Ragdoll(carom::World &world, CaromMaterialId flesh) : world_(world) {
        std::vector<CaromVec3> places;
        std::vector<double> angles;
        for (const Bone &bone : BONES) {
            CaromVec3 place{0, 1.05, 0};
            double angle = 0, reach = bone.way * bone.length / 2;
            if (bone.parent >= 0) {
                CaromVec3 from = places[bone.parent];
                double before = angles[bone.parent];
                angle = before + angle_at(bone, 0);
                place = {from.x - bone.y * std::sin(before) - reach * std::sin(angle),
                         from.y + bone.y * std::cos(before) + reach * std::cos(angle), from.z + bone.z};
            }
            places.push_back(place);
            angles.push_back(angle);
            CaromBodyDef body = carom_body_def();
            body.shape = world.add_capsule(bone.radius, bone.length / 2 - bone.radius);
            body.material = flesh;
            body.position = place;
            body.rotation = about_z(angle);
            bodies_.push_back(world.add_body(body));

            // The pelvis is held up by a weld to the world, as it would be to a character's kinematic capsule.
            CaromJointDef joint = carom_joint_def();
            joint.kind = bone.parent < 0 ? CAROM_JOINT_WELD : CAROM_JOINT_PIVOT;
            joint.a = bone.parent < 0 ? CAROM_NONE : bodies_[bone.parent];
            joint.b = bodies_.back();
            joint.own_frames = 1;
            joint.point = bone.parent < 0 ? place : CaromVec3{0, bone.y, bone.z};
            joint.point_b = {0, bone.parent < 0 ? 0 : -reach, 0};
            joints_.push_back(world.add_joint(joint, bone.parent < 0 ? carom_drive_def() : limp()));
        }
    }

    // Aims each joint at the animation's pose in the middle of the coming frame.
    void follow() {
        double time = world_.time() + FRAME / 2;
        for (size_t k = 1; k < BONES.size(); k++) {
            CaromDriveDef drive = limp();
            drive.parts |= CAROM_DRIVE_TARGET;
            drive.target_rotation = about_z(angle_at(BONES[k], time));
            drive.target_spin = {0, 0, BONES[k].swing * STRIDE_RATE * std::cos(STRIDE_RATE * time + BONES[k].lead)};
            drive.target_stiffness = 2000;
            drive.target_damping = 100;
            drive.target_max_torque = 200;
            world_.joint(joints_[k]).set_drive(drive);
        }
    }

    void go_limp() {
        world_.joint(joints_[0]).remove();
        for (size_t k = 1; k < BONES.size(); k++) world_.joint(joints_[k]).set_drive(limp());
    }

    // The mean angle between each joint and the animation, in degrees.
    double error() const {
        double sum = 0;
        for (size_t k = 1; k < BONES.size(); k++) {
            CaromQuat now = world_.joint(joints_[k]).state().rotation;
            CaromQuat wanted = about_z(angle_at(BONES[k], world_.time()));
            sum += 2 * std::acos(std::fmin(std::fabs(now.z * wanted.z + now.w * wanted.w), 1));
        }
        return sum / static_cast<double>(BONES.size() - 1) * 180 / PI;
    }

    bool is_resting() const { return world_.state(bodies_[0]).resting != 0; }

    // From the side, with the world's origin at `x`.
    void draw(const Svg &svg, double x) const {
        for (size_t k = 0; k < BONES.size(); k++) {
            CaromBodyState state = world_.state(bodies_[k]);
            CaromQuat q = state.rotation;
            double half = BONES[k].length / 2 - BONES[k].radius;
            CaromVec2 along{2 * (q.x * q.y - q.z * q.w) * half, (1 - 2 * (q.x * q.x + q.z * q.z)) * half};
            CaromVec2 at{x + state.position.x, state.position.y};
            const char *colour = state.position.z < -0.05 ? "#9c6b3c" : "#f0b870";
            svg_line(&svg, {at.x - along.x, at.y - along.y}, {at.x + along.x, at.y + along.y}, colour,
                     2 * BONES[k].radius * svg.scale);
        }
    }

private:
    // Limits and a little friction, with which it comes to rest.
    static CaromDriveDef limp() {
        CaromDriveDef drive = carom_drive_def();
        drive.parts = CAROM_DRIVE_CONE | CAROM_DRIVE_LIMIT | CAROM_DRIVE_FRICTION;
        drive.cone = 0.5;
        drive.lower = -1.4;
        drive.upper = 1.4;
        drive.friction = 1.5;
        return drive;
    }

    carom::World &world_;
    std::vector<CaromBodyId> bodies_;
    std::vector<CaromJointId> joints_;
};

}  // namespace

int main(int argc, char **argv) {
    carom::World world;
    CaromBodyDef floor = carom_body_def();
    floor.kind = CAROM_BODY_STATIC;
    floor.material = world.add_material(carom_material_def());
    floor.shape = world.add_plane({0, 1, 0}, 0);
    world.add_body(floor);
    Ragdoll doll(world, floor.material);

    Svg svg = svg_open(argc > 1 ? argv[1] : "powered_ragdoll.svg", 1300, 300);
    svg.origin = {100, 270};
    svg.scale = 120;
    svg_line(&svg, {-1, 0}, {11, 0}, "#415063", 2);

    double error = 0;
    for (int frame = 1; frame <= 144; frame++) {
        doll.follow();
        world.step(FRAME);
        error += doll.error() / 144;
        if (frame == 90 || frame == 126) doll.draw(svg, frame == 90 ? 0 : 1.3);
    }
    std::printf("it follows its animation to %.1f degrees\n", error);

    CaromBodyDef ball = carom_body_def();
    ball.material = floor.material;
    ball.shape = world.add_sphere(0.12);
    ball.position = {3, 1.6, 0};
    ball.velocity = {-15, 0, 0};
    CaromStopDef when = carom_stop_def();
    when.impact = 1;
    when.body = world.add_body(ball);
    while (world.time() < 4) {
        doll.follow();
        if (world.advance_until(world.time() + FRAME, when).reason == CAROM_STOP_IMPACT) break;
    }
    double hit = world.time();
    std::printf("the ball hits at %.3f s, with an impulse of %.0f N s\n", hit, world.impacts().at(0).impulse);

    doll.go_limp();
    const double delays[] = {0, 0.25, 0.5, 8}, places[] = {2.8, 4.6, 6.9, 9.8};
    for (int k = 0; k < 4; k++) {
        world.advance_to(hit + delays[k]);
        doll.draw(svg, places[k]);
    }
    svg_close(&svg);
    std::printf("8 s later it %s\n", doll.is_resting() ? "is asleep" : "still moves");
    return error < 3 && doll.is_resting() ? 0 : 1;
}
