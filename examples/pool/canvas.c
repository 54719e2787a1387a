#include "canvas.h"

double segment_distance(Point point, Point a, Point b) {
    double x = point.x - a.x, y = point.y - a.y, dx = b.x - a.x, dy = b.y - a.y, square = dx * dx + dy * dy;
    double t = square > 0 ? clamp((x * dx + y * dy) / square, 0, 1) : 0;
    return norm(x - t * dx, y - t * dy);
}

double box_distance(Point point, Point half, double rounding) {
    double x = fabs(point.x) - half.x + rounding, y = fabs(point.y) - half.y + rounding;
    return (x > 0 && y > 0 ? norm(x, y) : x > y ? x : y) - rounding;
}

static uint32_t byte(double value) { return (uint32_t)(clamp(value, 0, 1) * 255 + 0.5); }

void blend(Canvas *canvas, int x, int y, Colour colour, double opacity) {
    if (opacity <= 0) return;
    Colour mixed = mix(rgb(canvas->pixels[y][x]), colour, opacity);
    canvas->pixels[y][x] = byte(mixed.r) << 16 | byte(mixed.g) << 8 | byte(mixed.b);
}

void draw_line(Canvas *canvas, Point a, Point b, double width, Colour colour, double opacity) {
    double reach = width / 2 + 1;
    FOR_PIXELS(x, y, fmin(a.x, b.x) - reach, fmin(a.y, b.y) - reach, fmax(a.x, b.x) + reach, fmax(a.y, b.y) + reach) {
        blend(canvas, x, y, colour, opacity * coverage(segment_distance((Point){x, y}, a, b) - width / 2));
    }
}

void draw_ring(Canvas *canvas, Point centre, double radius, double width, Colour colour, double opacity) {
    double reach = radius + width;
    FOR_PIXELS(x, y, centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach) {
        blend(canvas, x, y, colour, opacity * coverage(fabs(norm(x - centre.x, y - centre.y) - radius) - width / 2));
    }
}

void draw_box(Canvas *canvas, Point centre, Point half, double rounding, Colour colour, double opacity) {
    FOR_PIXELS(x, y, centre.x - half.x - 1, centre.y - half.y - 1, centre.x + half.x + 1, centre.y + half.y + 1) {
        double distance = box_distance((Point){x - centre.x, y - centre.y}, half, rounding);
        blend(canvas, x, y, colour, opacity * coverage(distance));
    }
}
