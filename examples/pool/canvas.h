// Smooth drawing into an array of pixels. A shape is its signed distance in pixels, negative inside.

#ifndef CANVAS_H
#define CANVAS_H

#include <carom.h>

#include <math.h>

enum { WIDTH = 1280, HEIGHT = 820 };

typedef CaromVec2 Point;
// From 0 to 1.
typedef struct {
    double r, g, b;
} Colour;
typedef struct {
    uint32_t pixels[HEIGHT][WIDTH];
} Canvas;

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

// Rises smoothly from 0 at `from` to 1 at `to`.
static inline double ramp(double from, double to, double value) {
    double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

// How much of a pixel a shape covers.
static inline double coverage(double distance) { return clamp(0.5 - distance, 0, 1); }

static inline double norm(double x, double y) { return sqrt(x * x + y * y); }

static inline Colour rgb(uint32_t hex) {
    return (Colour){(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0};
}

static inline Colour mix(Colour a, Colour b, double t) {
    return (Colour){a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t};
}

static inline Colour lit(Colour colour, double light) {
    return (Colour){colour.r * light, colour.g * light, colour.b * light};
}

// Visits the pixels (x, y) of a rectangle that are on the canvas.
#define FOR_PIXELS(x, y, left, top, right, bottom)                                                      \
    for (int y = (int)clamp(top, 0, HEIGHT), y##_end = (int)clamp(bottom + 1, 0, HEIGHT); y < y##_end; y++) \
        for (int x = (int)clamp(left, 0, WIDTH), x##_end = (int)clamp(right + 1, 0, WIDTH); x < x##_end; x++)

double segment_distance(Point point, Point a, Point b);
// Of a rounded box about the origin.
double box_distance(Point point, Point half, double rounding);

void blend(Canvas *canvas, int x, int y, Colour colour, double opacity);
// With round ends, so that it makes dots and bars too.
void draw_line(Canvas *canvas, Point a, Point b, double width, Colour colour, double opacity);
void draw_ring(Canvas *canvas, Point centre, double radius, double width, Colour colour, double opacity);
void draw_box(Canvas *canvas, Point centre, Point half, double rounding, Colour colour, double opacity);

#endif
