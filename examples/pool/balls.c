// Balls, shaded as spheres. Their markings turn with the body's rotation.

#include "font.h"
#include "view.h"

#include <stdio.h>

// In radii: half the width of a stripe, the radius of the white disc, and the height of the number on it.
static const double STRIPE = 0.6, DISC = 0.53, NUMERAL = 0.56;
// Towards the lamp, and half way between that and the eye.
static const CaromVec3 LAMP = {-0.36, 0.48, 0.8}, GLINT = {-0.3, 0.4, 0.866};

Colour ball_colour(int number) {
    static const uint32_t COLOURS[] = {0x15151a, 0xffc61a, 0x1c5fe0, 0xe8281e, 0x7a35c2, 0xff7a14, 0x12853a, 0x931f26};
    return rgb(number == CUE_BALL ? 0xfbf7ea : COLOURS[number % EIGHT_BALL]);
}

static double dot(CaromVec3 a, CaromVec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static CaromVec3 cross(CaromVec3 a, CaromVec3 b) {
    return carom_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

// From the world's frame to the ball's.
static CaromVec3 unturn(CaromQuat rotation, CaromVec3 v) {
    CaromVec3 axis = {-rotation.x, -rotation.y, -rotation.z}, once = cross(axis, v), twice = cross(axis, once);
    double w = rotation.w;
    return carom_vec3(v.x + 2 * (w * once.x + twice.x), v.y + 2 * (w * once.y + twice.y),
                      v.z + 2 * (w * once.z + twice.z));
}

// The paint at a point of the unit sphere, on a ball of `radius` pixels. The cue ball has six dots to show its spin.
static Colour paint(int number, const char *label, CaromVec3 at, double radius) {
    Colour ivory = ball_colour(CUE_BALL), colour = ball_colour(number);
    if (number == CUE_BALL) {
        double off_axis = fmin(norm(at.x, at.y), fmin(norm(at.y, at.z), norm(at.z, at.x)));
        return mix(ivory, rgb(0xd8322a), coverage((off_axis - 0.13) * radius));
    }
    if (group_of(number) == STRIPES) colour = mix(ivory, colour, coverage((fabs(at.y) - STRIPE) * radius));
    double disc = coverage((norm(at.x, at.y) - DISC) * radius);
    if (disc == 0) return colour;
    double ink = text_distance(label, (Point){(at.z < 0 ? -at.x : at.x) / NUMERAL, at.y / NUMERAL}) * NUMERAL - 0.05;
    return mix(colour, mix(ivory, rgb(0x101014), coverage(ink * radius)), disc);
}

void draw_ball_shadow(Canvas *canvas, Point centre, double radius) {
    Point middle = {centre.x - LAMP.x * radius * 0.6, centre.y + LAMP.y * radius * 0.6};
    double reach = 1.5 * radius;
    FOR_PIXELS(x, y, middle.x - reach, middle.y - reach, middle.x + reach, middle.y + reach) {
        blend(canvas, x, y, rgb(0x00120c), 0.6 * (1 - ramp(0.55, 1.4, norm(x - middle.x, y - middle.y) / radius)));
    }
}

void draw_ball(Canvas *canvas, int number, Point centre, double radius, CaromQuat rotation, double opacity) {
    char label[12];
    snprintf(label, sizeof label, "%d", number);
    FOR_PIXELS(x, y, centre.x - radius - 1, centre.y - radius - 1, centre.x + radius + 1, centre.y + radius + 1) {
        double right = (x - centre.x) / radius, up = (centre.y - y) / radius, out = norm(right, up);
        double covered = coverage((out - 1) * radius);
        if (covered == 0) continue;
        CaromVec3 normal = out < 1 ? carom_vec3(right, up, sqrt(1 - out * out)) : carom_vec3(right / out, up / out, 0);
        double facing = clamp(dot(normal, LAMP), 0, 1), glint = clamp(dot(normal, GLINT), 0, 1);
        Colour colour = lit(paint(number, label, unturn(rotation, normal), radius), 0.42 + 0.64 * facing);
        colour = mix(colour, rgb(0xffffff), 0.9 * ramp(0.975, 0.997, glint) + 0.1 * pow(glint, 10));
        blend(canvas, x, y, colour, covered * opacity);
    }
}
