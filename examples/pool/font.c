#include "font.h"

#include <ctype.h>
#include <stdbool.h>

// A glyph is drawn on a grid 8 high. Its distances are tabled over the grid and a margin, at 4 samples a unit.
enum { GRID = 8, MARGIN = 2, DETAIL = 4, SAMPLES = (GRID + 2 * MARGIN) * DETAIL + 1, CURVE_STEPS = 8 };
// Between letters, and the width of a pen stroke, in grid units.
static const double TRACKING = 2.6, PEN = 1.1;

// M moves to a point, L draws a line to one, and Q a curve by a control point to one. A point is two digits.
static const char *const STROKES[128] = {
    ['A'] = "M00L38L60M12L52",
    ['B'] = "M00L08L28Q5856Q5424L04M24Q5452Q5030L00",
    ['C'] = "M67Q5838Q0804Q0030Q5061",
    ['D'] = "M00L08L28Q6864Q6020L00",
    ['E'] = "M58L08L00L50M04L44",
    ['F'] = "M58L08L00M04L44",
    ['G'] = "M67Q5838Q0804Q0030Q6062L64L44",
    ['H'] = "M00L08M60L68M04L64",
    ['I'] = "M00L08",
    ['J'] = "M48L42Q4020Q0002",
    ['K'] = "M00L08M58L03M25L50",
    ['L'] = "M08L00L40",
    ['M'] = "M00L08L42L88L80",
    ['N'] = "M00L08L60L68",
    ['O'] = "M38Q0804Q0030Q6064Q6838",
    ['P'] = "M00L08L28Q5856Q5323L03",
    ['Q'] = "M38Q0804Q0030Q6064Q6838M42L60",
    ['R'] = "M00L08L28Q5856Q5424L04M24L50",
    ['S'] = "M57Q4838Q0806Q0524Q5452Q5020Q1001",
    ['T'] = "M08L68M38L30",
    ['U'] = "M08L03Q0030Q6063L68",
    ['V'] = "M08L30L68",
    ['W'] = "M08L20L47L60L88",
    ['X'] = "M00L68M08L60",
    ['Y'] = "M08L34L68M34L30",
    ['Z'] = "M08L58L00L50",
    ['0'] = "M28Q0804Q0020Q4044Q4828",
    ['1'] = "M06L28L20",
    ['2'] = "M06Q0828Q4846Q4534L00L40",
    ['3'] = "M07Q1828Q4846Q4424Q4442Q4020Q1001",
    ['4'] = "M40L48L02L52",
    ['5'] = "M48L08L04Q1525Q4543Q4020Q1001",
    ['6'] = "M38Q0703Q0020Q4042Q4525Q0503",
    ['7'] = "M08L48L10",
    ['8'] = "M24Q0406Q0828Q4846Q4424Q0402Q0020Q4042Q4424",
    ['9'] = "M10Q4145Q4828Q0806Q0323Q4345",
    [':'] = "M01L01M05L05",
    ['.'] = "M04L04",
    [' '] = "M20",
};

typedef struct {
    bool ready;
    double width;
    float distances[SAMPLES][SAMPLES];
} Glyph;

static void add_stroke(Glyph *glyph, Point a, Point b) {
    for (int k = 0; k < SAMPLES * SAMPLES; k++) {
        int row = k / SAMPLES, column = k % SAMPLES;
        Point sample = {(double)column / DETAIL - MARGIN, (double)row / DETAIL - MARGIN};
        double distance = segment_distance(sample, a, b);
        if (distance < glyph->distances[row][column]) glyph->distances[row][column] = (float)distance;
    }
}

static Point read_point(const char **text) {
    *text += 2;
    return (Point){(*text)[-2] - '0', (*text)[-1] - '0'};
}

static const Glyph *glyph_of(char letter) {
    static Glyph glyphs[128];
    int code = toupper(letter & 127);
    Glyph *glyph = &glyphs[code];
    if (glyph->ready) return glyph;
    for (int k = 0; k < SAMPLES * SAMPLES; k++) glyph->distances[k / SAMPLES][k % SAMPLES] = GRID;
    Point pen = {0, 0};
    for (const char *text = STROKES[code]; text && *text;) {
        char command = *text++;
        Point from = pen, control = read_point(&text), to = command == 'Q' ? read_point(&text) : control;
        for (int step = 1; step <= CURVE_STEPS; step++) {
            double t = (double)step / CURVE_STEPS, a = (1 - t) * (1 - t), b = 2 * t * (1 - t), c = t * t;
            Point next = {a * from.x + b * control.x + c * to.x, a * from.y + b * control.y + c * to.y};
            if (command != 'M') add_stroke(glyph, pen, next);
            pen = next;
        }
        glyph->width = fmax(glyph->width, to.x);
    }
    glyph->ready = true;
    return glyph;
}

static double glyph_distance(const Glyph *glyph, double x, double y) {
    double column = (x + MARGIN) * DETAIL, row = (y + MARGIN) * DETAIL;
    if (column < 0 || row < 0 || column >= SAMPLES - 1 || row >= SAMPLES - 1) return GRID;
    const float *low = &glyph->distances[(int)row][(int)column], *high = &glyph->distances[(int)row + 1][(int)column];
    double across = column - (int)column, up = row - (int)row;
    return (low[0] + (low[1] - low[0]) * across) * (1 - up) + (high[0] + (high[1] - high[0]) * across) * up;
}

static double text_width(const char *text) {
    double width = -TRACKING;
    for (; *text; text++) width += glyph_of(*text)->width + TRACKING;
    return width;
}

double text_distance(const char *text, Point point) {
    double nearest = GRID, x = point.x * GRID + text_width(text) / 2;
    for (; *text; x -= glyph_of(*text++)->width + TRACKING) {
        nearest = fmin(nearest, glyph_distance(glyph_of(*text), x, (point.y + 0.5) * GRID));
    }
    return nearest / GRID;
}

void draw_text(Canvas *canvas, const char *text, Point anchor, double height, double align, Colour colour) {
    double unit = height / GRID, left = anchor.x - align * text_width(text) * unit, base = anchor.y + height / 2;
    for (; *text; left += (glyph_of(*text++)->width + TRACKING) * unit) {
        const Glyph *glyph = glyph_of(*text);
        double margin = MARGIN * unit;
        FOR_PIXELS(x, y, left - margin, base - height - margin, left + glyph->width * unit + margin, base + margin) {
            double distance = glyph_distance(glyph, (x - left) / unit, (base - y) / unit);
            blend(canvas, x, y, colour, coverage((distance - PEN / 2) * unit));
        }
    }
}
