// The table from above. Lengths here are in pixels from its centre.

#include "view.h"

static const double RAIL = 0.082 * SCALE, RAIL_ROUNDING = 36, POCKET_RIM = 7;
static const Point BED = {HALF_LENGTH * SCALE, HALF_WIDTH * SCALE};
static const Point INSIDE_RAILS = {(HALF_LENGTH + CUSHION_DEPTH) * SCALE, (HALF_WIDTH + CUSHION_DEPTH) * SCALE};

// The table is the same in each quarter, so these two measure in the first.
static double cushion_distance(Point point) {
    double nearest = INFINITY;
    Point place = {fabs(point.x) / SCALE, fabs(point.y) / SCALE};
    for (int cushion = 0; cushion < CUSHIONS; cushion += 4) {
        CaromVec2 corners[4];
        cushion_outline(cushion, corners);
        double distance = INFINITY;
        int turns = 0;
        for (int k = 0; k < 4; k++) {
            Point a = corners[k], b = corners[(k + 1) % 4];
            distance = fmin(distance, segment_distance(place, a, b));
            turns += (b.x - a.x) * (place.y - a.y) > (b.y - a.y) * (place.x - a.x);
        }
        nearest = fmin(nearest, turns % 4 == 0 ? -distance : distance);
    }
    return nearest * SCALE;
}

static double pocket_distance(Point point) {
    CaromVec2 centre = pocket_centre(fabs(point.x) < BED.x / 2 ? 1 : 2);
    return norm(fabs(point.x) - centre.x * SCALE, fabs(point.y) - centre.y * SCALE) - POCKET_RADIUS * SCALE;
}

// A lamp hangs over the middle.
static Colour cloth(Point point) {
    Colour felt = mix(rgb(0x1d9a6c), rgb(0x0a5a42), ramp(0, 1.5, norm(point.x / BED.x, 0.8 * point.y / BED.y)));
    double head_string = fmax(fabs(point.x + BED.x / 2) - 0.5, fabs(point.y) - BED.y);
    double foot_spot = norm(point.x - BED.x / 2, point.y) - 2.5;
    felt = mix(felt, rgb(0xffffff), 0.14 * coverage(fmin(head_string, foot_spot)));
    if (box_distance(point, BED, 0) < -20) return felt;
    double cushion = cushion_distance(point);
    Colour shaded = lit(felt, 1 - 0.5 * pow(1 - ramp(-4, 18, cushion), 2));
    // A cushion's nose catches the light, and its back is in the rail's shade.
    double nose = 0.22 * (1 - ramp(0, 5, -cushion)), back = 0.4 * ramp(-14, 2, box_distance(point, INSIDE_RAILS, 0));
    return mix(shaded, lit(felt, 1.2 + nose - back), coverage(cushion));
}

// The grain follows each rail, and the rails meet in mitres. `edge` is the distance from the table's outline.
static Colour wood(Point point, double edge) {
    bool end = fabs(point.x) - INSIDE_RAILS.x > fabs(point.y) - INSIDE_RAILS.y;
    double along = end ? point.y : point.x, across = end ? point.x : point.y;
    double wave = across + 2.2 * sin(along / 97 + across / 23);
    double grain = 0.5 + 0.2 * sin(wave * 0.83) + 0.14 * sin(wave * 1.9 + 1) + 0.16 * sin(wave * 0.27);
    double inner = box_distance(point, INSIDE_RAILS, 0);
    double light = (0.55 + 0.5 * ramp(0, 9, -edge)) * (0.62 + 0.38 * ramp(0, 4, inner));
    double varnish = 0.13 * (1 - ramp(0, 4, fabs(edge + 9)));
    return mix(lit(mix(rgb(0x4c2412), rgb(0x72391c), grain), light), rgb(0xffd9b0), varnish);
}

// The inlays that divide each rail, for judging angles.
static double diamond_distance(Point point) {
    double pitch = BED.x / 4, x = fabs(point.x), y = fabs(point.y), middle = RAIL * 0.45;
    double on_side = fabs(x - clamp(round(x / pitch), 1, 3) * pitch) * 1.4 + fabs(y - INSIDE_RAILS.y - middle);
    double on_end = fabs(y - clamp(round(y / pitch), 0, 1) * pitch) * 1.4 + fabs(x - INSIDE_RAILS.x - middle);
    return (fmin(on_side, on_end) - 6) / 1.7;
}

static Colour backdrop_at(Point point) {
    Point outside = {INSIDE_RAILS.x + RAIL, INSIDE_RAILS.y + RAIL};
    double edge = box_distance(point, outside, RAIL_ROUNDING), inner = box_distance(point, INSIDE_RAILS, 0);
    double shadow = box_distance((Point){point.x, point.y - 6}, outside, RAIL_ROUNDING);
    Colour room = lit(rgb(0x151a22), 0.35 + 0.65 * ramp(-8, 20, shadow));
    if (edge > 1) return room;

    Colour colour = inner < 1 ? cloth(point) : room;
    double pocket = pocket_distance(point);
    if (inner > -1) {
        Colour rail = mix(wood(point, edge), rgb(0xf2e9d4), coverage(diamond_distance(point)));
        Colour brass = mix(rgb(0x5f4a22), rgb(0xe3c47c), 1 - ramp(0, POCKET_RIM * 0.7, fabs(pocket - POCKET_RIM / 2)));
        rail = mix(lit(rail, 0.6 + 0.4 * ramp(0, 4, pocket - POCKET_RIM)), brass, coverage(pocket - POCKET_RIM));
        colour = mix(colour, rail, coverage(-inner));
    }
    if (inner < 0) colour = lit(colour, 0.6 + 0.4 * ramp(0, 7, pocket));
    colour = mix(colour, mix(rgb(0x020203), rgb(0x1c1815), ramp(-16, 2, pocket)), coverage(pocket));
    return mix(room, colour, coverage(edge));
}

void draw_backdrop(Canvas *canvas) {
    FOR_PIXELS(x, y, 0, 0, WIDTH, HEIGHT) blend(canvas, x, y, backdrop_at((Point){x - TABLE_X, y - TABLE_Y}), 1);
}
