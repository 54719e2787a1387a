// Newton's cradle: five steel balls on strings, of which one is let go. Prints the speeds after the first click, and
// draws three swings as if by a strobe.
// Usage: newtons_cradle [PICTURE.svg]

#include "example.h"

#include <math.h>

enum { BALLS = 5, PANELS = 3, FLASHES = 9 };

// In m, m/s^2 and rad.
static const double RADIUS = 0.025, LENGTH = 0.5, GRAVITY = 9.81, RELEASE_ANGLE = 3.14159265358979323846 / 6;

static CaromBodyId balls[BALLS];

// Where a ball's string hangs from.
static CaromVec2 hook(int ball) { return carom_vec2((ball - (BALLS - 1) / 2.0) * 2 * RADIUS, 0); }

static CaromWorld *build(void) {
    CaromWorld *world;
    CaromMaterialDef steel = carom_material_def_simple(1, 0);
    steel.density = 7850;
    CaromBodyDef def = carom_body_def();
    check(carom_world_create(NULL, &world));
    check(carom_material_add(world, &steel, &def.material));
    check(carom_shape_add_sphere(world, RADIUS, &def.shape));

    // A string is a distance joint that may be shorter than its length, but no longer.
    CaromDriveDef slack = carom_drive_def();
    slack.parts = CAROM_DRIVE_LIMIT;
    slack.upper = LENGTH;
    for (int k = 0; k < BALLS; k++) {
        double angle = k == 0 ? RELEASE_ANGLE : 0;
        def.position = carom_vec3(hook(k).x - LENGTH * sin(angle), -LENGTH * cos(angle), 0);
        check(carom_body_add(world, &def, &balls[k]));

        CaromJointDef string = carom_joint_def();
        string.kind = CAROM_JOINT_DISTANCE;
        string.b = balls[k];
        string.point = carom_vec3(hook(k).x, 0, 0);
        string.point_b = def.position;
        check(carom_joint_add(world, &string, &slack, NULL));
    }
    return world;
}

// Plays to the first click, prints the speeds a moment later, and gives its time.
static double first_click(void) {
    CaromWorld *world = build();
    CaromStopDef when = carom_stop_def();
    CaromStop stop;
    double time, velocities[BALLS][3];
    when.impact = 1;
    check(carom_world_advance_until(world, 1, &when, &stop, sizeof stop));
    check(carom_world_get_time(world, &time));
    check(carom_world_step(world, 0.001));
    check(carom_bodies_read_doubles(world, balls, BALLS, CAROM_READ_VELOCITY, velocities[0], 0));
    check(carom_world_destroy(world));

    double ideal = sqrt(2 * GRAVITY * LENGTH * (1 - cos(RELEASE_ANGLE)));
    printf("click at %.4f s; the fall gives %.3f m/s\n", time, ideal);
    for (int k = 0; k < BALLS; k++) printf("ball %d leaves at %.3f m/s\n", k + 1, fabs(velocities[k][0]));
    if (fabs(velocities[BALLS - 1][0] - ideal) > 0.02 * ideal) {
        fprintf(stderr, "the last ball should have taken the first one's speed\n");
        exit(EXIT_FAILURE);
    }
    return time;
}

static void draw_balls(const Svg *svg, const CaromWorld *world) {
    double positions[BALLS][3];
    check(carom_bodies_read_doubles(world, balls, BALLS, CAROM_READ_POSITION, positions[0], 0));
    for (int k = 0; k < BALLS; k++) {
        CaromVec2 centre = carom_vec2(positions[k][0], positions[k][1]);
        svg_line(svg, hook(k), centre, "#8794a5", 1);
        svg_ball(svg, centre, RADIUS, k == 0 ? "#f2a541" : k == BALLS - 1 ? "#4fb6e8" : "#b9c2cd");
    }
}

// Each panel is a quarter of the pendulum's period, with its later flashes the brighter.
static void draw(const char *path, double quarter) {
    const char *const captions[PANELS] = {"The first ball falls", "The last takes all its speed", "and sends it back"};
    const double spans[PANELS][2] = {{0, 1}, {1, 2}, {3, 4}};
    const double centres[PANELS] = {260, 620, 1130};
    CaromWorld *world = build();
    Svg svg = svg_open(path, 1320, 460);
    svg.scale = 560;
    for (int panel = 0; panel < PANELS; panel++) {
        double from = spans[panel][0] * quarter, to = spans[panel][1] * quarter;
        svg.origin = carom_vec2(centres[panel], 52);
        for (int flash = 0; flash <= FLASHES; flash++) {
            check(carom_world_advance_to(world, flash == FLASHES ? to : from + (to - from) * flash / FLASHES));
            svg_fade(&svg, flash == FLASHES ? 1 : 0.1 + 0.035 * flash);
            draw_balls(&svg, world);
            svg_end(&svg);
        }
        char times[64];
        snprintf(times, sizeof times, "%.2f to %.2f s", from, to);
        svg_box(&svg, carom_vec2(0, 0.008), 0.16, 0.011, 0.008, "#8a5a33");
        svg_text(&svg, carom_vec2(0, -0.61), 19, "#dfe5ec", captions[panel]);
        svg_text(&svg, carom_vec2(0, -0.66), 15, "#8794a5", times);
    }
    svg_close(&svg);
    check(carom_world_destroy(world));
}

int main(int argc, char **argv) {
    draw(argc > 1 ? argv[1] : "newtons_cradle.svg", first_click());
    return 0;
}
