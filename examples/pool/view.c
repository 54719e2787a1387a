// What lies on the table: the aim line, the balls and the cue.

#include "view.h"

#include "font.h"

// In pixels.
static const double RADIUS = BALL_RADIUS * SCALE, CUE_LENGTH = 560, CUE_TRAVEL = 110, DOT_SPACING = 9;
// How long a ball takes to drop out of sight, in s.
static const double DROP_TIME = 0.4;
// A ball that jumps looks twice as large at this height, in m.
static const double DOUBLING_HEIGHT = 0.5;

// Evenly spaced dots, from the edge of the ball at the path's start. They fade by the fraction `fade` on the way.
static void draw_path(Canvas *canvas, const Path *path, Colour colour, double size, double fade) {
    double total = 0, done = 0, next = RADIUS + 5;
    for (int k = 1; k < path->count; k++) {
        total += SCALE * norm(path->corners[k].x - path->corners[k - 1].x, path->corners[k].y - path->corners[k - 1].y);
    }
    for (int k = 1; k < path->count; k++) {
        Point a = to_screen(path->corners[k - 1]), b = to_screen(path->corners[k]);
        double length = norm(b.x - a.x, b.y - a.y);
        for (; next < done + length; next += DOT_SPACING) {
            double t = (next - done) / length;
            Point dot = {a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
            draw_line(canvas, dot, dot, size, colour, 0.95 * (1 - fade * next / total));
        }
        done += length;
    }
}

static void draw_forecast(Canvas *canvas, const Forecast *forecast) {
    Colour white = rgb(0xffffff);
    draw_path(canvas, &forecast->approach, white, 3.4, forecast->target == NO_BALL ? 0.8 : 0);
    if (forecast->target == NO_BALL) return;
    Point ghost = to_screen(forecast->cue_after.corners[0]);
    draw_line(canvas, ghost, ghost, 2 * RADIUS, white, 0.16);
    draw_ring(canvas, ghost, RADIUS - 0.7, 1.4, white, 0.9);
    draw_path(canvas, &forecast->cue_after, rgb(0xbfe9ff), 3, 0.75);
    draw_path(canvas, &forecast->target_after, rgb(0xffdf70), 4, 0.4);
}

// At `t` from the tip (0) to the butt (1), and `across` from one side (-1) to the other (1).
static Colour cue_paint(double t, double across) {
    static const struct {
        double end;
        uint32_t colour;
    } BANDS[] = {{0.007, 0x4b8fd6}, {0.03, 0xf7f3e8}, {0.52, 0xe6c48d}, {0.535, 0xd9dde2}, {0.76, 0xe6c48d},
                 {0.768, 0xe3c47c}, {0.93, 0x1b1c22}, {0.938, 0xe3c47c}, {0.99, 0x5a1f16},  {2, 0x0e0e10}};
    int band = 0;
    while (t > BANDS[band].end) band++;
    Colour colour = rgb(BANDS[band].colour);
    // The dark wood of the butt is spliced into the maple in points.
    if (band == 4) colour = mix(colour, rgb(0x5a1f16), ramp(-0.01, 0.01, t - 0.55 - 0.17 * fabs(across)));
    return mix(lit(colour, 1 - 0.5 * across * across), rgb(0xffffff), 0.25 * (1 - ramp(0, 0.4, fabs(across + 0.3))));
}

static void draw_cue(Canvas *canvas, Point ball, Shot shot) {
    Point back = {-shot.direction.x, shot.direction.y};
    double gap = RADIUS + 7 + CUE_TRAVEL * shot.power, side = shot.tip.x * RADIUS, reach = 40;
    Point tip = {ball.x + back.x * gap + back.y * side, ball.y + back.y * gap - back.x * side};
    Point butt = {tip.x + back.x * CUE_LENGTH, tip.y + back.y * CUE_LENGTH};
    // The butt is held higher, so its shadow falls further off.
    Point tip_shadow = {tip.x + 3, tip.y + 5}, butt_shadow = {butt.x + 14, butt.y + 20};
    FOR_PIXELS(x, y, fmin(tip.x, butt.x) - reach, fmin(tip.y, butt.y) - reach, fmax(tip.x, butt.x) + reach,
               fmax(tip.y, butt.y) + reach) {
        double along = (x - tip.x) * back.x + (y - tip.y) * back.y;
        double across = (y - tip.y) * back.x - (x - tip.x) * back.y;
        if (fabs(across) > reach) continue;
        double t = clamp(along / CUE_LENGTH, 0, 1), half = 3.2 + 4.6 * t;
        double shadow = segment_distance((Point){x, y}, tip_shadow, butt_shadow) - half;
        blend(canvas, x, y, rgb(0), 0.3 * (1 - ramp(-3 - 3 * t, 3 + 5 * t, shadow)));
        double distance = box_distance((Point){along - CUE_LENGTH / 2, across}, (Point){CUE_LENGTH / 2, half}, 2.5);
        if (distance < 1) blend(canvas, x, y, cue_paint(t, clamp(across / half, -1, 1)), coverage(distance));
    }
}

static void draw_balls(Canvas *canvas, const Table *table) {
    for (int k = 0; k < BALLS; k++) {
        if (!table->balls[k].potted) draw_ball_shadow(canvas, ball_on_screen(&table->balls[k]), RADIUS);
    }
    for (int k = 0; k < BALLS; k++) {
        const Ball *ball = &table->balls[k];
        double drop = ball->potted ? (table->time - ball->potted_at) / DROP_TIME : 0;
        if (drop >= 1) continue;
        Point at = ball_on_screen(ball), pocket = to_screen(ball->pocket);
        double slid = 1 - pow(1 - drop, 3);
        Point centre = {at.x + (pocket.x - at.x) * slid, at.y + (pocket.y - at.y) * slid};
        double size = (1 + (ball->state.position.z - BALL_RADIUS) / DOUBLING_HEIGHT) * (1 - 0.3 * drop);
        draw_ball(canvas, k, centre, RADIUS * size, ball->state.rotation, 1 - drop * drop);
    }
}

void draw_game(Canvas *canvas, const Game *game) {
    bool aiming = game->phase == AIMING || game->phase == PULLING;
    if (aiming) draw_forecast(canvas, &game->forecast);
    draw_balls(canvas, &game->table);
    if (aiming) draw_cue(canvas, ball_on_screen(&game->table.balls[CUE_BALL]), game->shot);
    if (game->phase == PLACING) {
        bool clear = table_is_clear(&game->table, game->hand);
        draw_ball(canvas, CUE_BALL, to_screen(game->hand), RADIUS, carom_quat(0, 0, 0, 1), clear ? 1 : 0.5);
        draw_ring(canvas, to_screen(game->hand), RADIUS + 6, 2, rgb(clear ? 0xffffff : 0xf0483a), 0.8);
    }
    if (game->phase == OVER) {
        draw_box(canvas, (Point){TABLE_X, TABLE_Y}, (Point){420, 48}, 16, rgb(0x10141b), 0.85);
        draw_text(canvas, game->news, (Point){TABLE_X, TABLE_Y}, 26, 0.5, rgb(0xf0c766));
    }
    draw_panels(canvas, game);
}
