// What the examples share: a check on each call, and enough SVG to draw with. It is both C99 and C++11.

#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <carom.h>

#include <stdio.h>
#include <stdlib.h>

static inline void check(CaromStatus status) {
    if (status != CAROM_OK) {
        fprintf(stderr, "carom: %s\n", carom_error_get_message());
        exit(EXIT_FAILURE);
    }
}

// A picture being written. Shapes are placed in metres, with y up; stroke widths and text are in pixels.
typedef struct {
    FILE *file;
    const char *path;
    // Where (0, 0) lies, in pixels from the top left.
    CaromVec2 origin;
    // Pixels to the metre.
    double scale;
} Svg;

static inline Svg svg_open(const char *path, int width, int height) {
    Svg svg = {fopen(path, "w"), path, {0, 0}, 1};
    if (!svg.file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fprintf(svg.file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'"
            " font-family='Helvetica, Arial, sans-serif' stroke-linecap='round' stroke-linejoin='round'>\n"
            "<radialGradient id='shine' cx='.36' cy='.3' r='.75'><stop stop-color='#fff' stop-opacity='.75'/>"
            "<stop offset='.35' stop-color='#fff' stop-opacity='0'/><stop offset='.55' stop-opacity='0'/>"
            "<stop offset='1' stop-opacity='.55'/></radialGradient>\n"
            "<rect width='100%%' height='100%%' fill='#151a21'/>\n",
            width, height, width, height);
    return svg;
}

static inline void svg_close(const Svg *svg) {
    fputs("</svg>\n", svg->file);
    int spoiled = ferror(svg->file);
    if (fclose(svg->file) != 0 || spoiled) {
        perror(svg->path);
        exit(EXIT_FAILURE);
    }
    printf("wrote %s\n", svg->path);
}

static inline CaromVec2 svg_pixel(const Svg *svg, CaromVec2 point) {
    return carom_vec2(svg->origin.x + svg->scale * point.x, svg->origin.y - svg->scale * point.y);
}

// Lines through the points, filled unless `fill` is "none". Colours are SVG's.
static inline void svg_path(const Svg *svg, const CaromVec2 *points, int count, const char *fill, const char *stroke,
                            double width) {
    fprintf(svg->file, "<polyline fill='%s' stroke='%s' stroke-width='%g' points='", fill, stroke, width);
    for (int k = 0; k < count; k++) {
        CaromVec2 pixel = svg_pixel(svg, points[k]);
        fprintf(svg->file, "%.1f,%.1f ", pixel.x, pixel.y);
    }
    fputs("'/>\n", svg->file);
}

static inline void svg_line(const Svg *svg, CaromVec2 from, CaromVec2 to, const char *stroke, double width) {
    CaromVec2 ends[2] = {from, to};
    svg_path(svg, ends, 2, "none", stroke, width);
}

static inline void svg_box(const Svg *svg, CaromVec2 centre, double half_x, double half_y, double corner,
                           const char *fill) {
    CaromVec2 pixel = svg_pixel(svg, carom_vec2(centre.x - half_x, centre.y + half_y));
    fprintf(svg->file, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='%.1f' fill='%s'/>\n", pixel.x, pixel.y,
            2 * half_x * svg->scale, 2 * half_y * svg->scale, corner * svg->scale, fill);
}

static inline void svg_disc(const Svg *svg, CaromVec2 centre, double radius, const char *fill) {
    CaromVec2 pixel = svg_pixel(svg, centre);
    fprintf(svg->file, "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s'/>\n", pixel.x, pixel.y, radius * svg->scale,
            fill);
}

// A disc shaded as a sphere.
static inline void svg_ball(const Svg *svg, CaromVec2 centre, double radius, const char *fill) {
    svg_disc(svg, centre, radius, fill);
    svg_disc(svg, centre, radius, "url(#shine)");
}

// Centred on `at`.
static inline void svg_text(const Svg *svg, CaromVec2 at, double size, const char *fill, const char *text) {
    CaromVec2 pixel = svg_pixel(svg, at);
    fprintf(svg->file, "<text x='%.1f' y='%.1f' font-size='%g' fill='%s' text-anchor='middle'>%s</text>\n", pixel.x,
            pixel.y + 0.36 * size, size, fill, text);
}

// What is drawn until `svg_end` shows as one layer of this opacity.
static inline void svg_fade(const Svg *svg, double opacity) { fprintf(svg->file, "<g opacity='%.2f'>\n", opacity); }
static inline void svg_end(const Svg *svg) { fputs("</g>\n", svg->file); }

#endif
