#include "font.h"
#include "view.h"

#include <stdio.h>

enum { GOLD = 0xf0c766, BRIGHT = 0xeef1f5, DIM = 0x7d8898, PANEL = 0x202733, SOCKET = 0x10141b };
enum { MARGIN = 37, PANEL_HALF_WIDTH = 190, POWER_LEFT = 580, POWER_RIGHT = 806, CAPTION_Y = HEIGHT - 21 };

static const CaromQuat UPRIGHT = {0, 0, 0, 1};

// A name, the frames won, and the balls that are left to pot.
static void draw_player(Canvas *canvas, const Game *game, int player) {
    Point centre = {player ? WIDTH - MARGIN - PANEL_HALF_WIDTH : MARGIN + PANEL_HALF_WIDTH, SPIN_Y};
    bool active = player == game->player;
    Group group = game->groups[player];
    if (active) draw_box(canvas, centre, (Point){PANEL_HALF_WIDTH + 1.5, 39.5}, 13.5, rgb(GOLD), 1);
    draw_box(canvas, centre, (Point){PANEL_HALF_WIDTH, 38}, 12, rgb(PANEL), 1);

    char text[24];
    double left = centre.x - PANEL_HALF_WIDTH + 20, name_y = centre.y - 19;
    snprintf(text, sizeof text, "player %d", player + 1);
    draw_text(canvas, text, (Point){left, name_y}, 13, 0, rgb(active ? GOLD : BRIGHT));
    const char *name = group == OPEN ? "open table" : group == SOLIDS ? "solids" : "stripes";
    draw_text(canvas, name, (Point){left + 266, name_y}, 9, 1, rgb(DIM));
    snprintf(text, sizeof text, "%d", game->frames_won[player]);
    draw_text(canvas, text, (Point){left + 316, centre.y - 8}, 26, 0.5, rgb(BRIGHT));
    draw_text(canvas, "won", (Point){left + 316, centre.y + 21}, 8, 0.5, rgb(DIM));

    for (int k = 0; k < EIGHT_BALL; k++) {
        Point socket = {left + 14 + 34 * k, centre.y + 13};
        int number = k == 7 ? EIGHT_BALL : k + (group == SOLIDS ? 1 : 9);
        draw_line(canvas, socket, socket, 30, rgb(SOCKET), 1);
        if (group == OPEN || game->table.balls[number].potted) continue;
        draw_ball(canvas, number, socket, 14, UPRIGHT, number == EIGHT_BALL && balls_left(game, group) ? 0.3 : 1);
    }
}

static void draw_spin(Canvas *canvas, CaromVec2 tip) {
    Point centre = {SPIN_X, SPIN_Y}, mark = {SPIN_X + tip.x * SPIN_RADIUS, SPIN_Y - tip.y * SPIN_RADIUS};
    FOR_PIXELS(x, y, SPIN_X - SPIN_RADIUS - 1, SPIN_Y - SPIN_RADIUS - 1, SPIN_X + SPIN_RADIUS, SPIN_Y + SPIN_RADIUS) {
        double light = 1.02 - 0.5 * ramp(0, 1.7 * SPIN_RADIUS, norm(x - SPIN_X + 9, y - SPIN_Y + 11));
        blend(canvas, x, y, lit(ball_colour(CUE_BALL), light), coverage(norm(x - SPIN_X, y - SPIN_Y) - SPIN_RADIUS));
    }
    draw_ring(canvas, centre, SAFE_TIP * SPIN_RADIUS, 1, rgb(SOCKET), 0.2);
    draw_line(canvas, (Point){SPIN_X - 27, SPIN_Y}, (Point){SPIN_X + 27, SPIN_Y}, 1, rgb(SOCKET), 0.2);
    draw_line(canvas, (Point){SPIN_X, SPIN_Y - 27}, (Point){SPIN_X, SPIN_Y + 27}, 1, rgb(SOCKET), 0.2);
    draw_line(canvas, mark, mark, 12, rgb(0xd8322a), 1);

    char text[32];
    const char *height = tip.y > 0.05 ? "follow " : tip.y < -0.05 ? "draw " : "";
    const char *side = tip.x > 0.05 ? "right" : tip.x < -0.05 ? "left" : *height ? "" : "none";
    snprintf(text, sizeof text, "%s%s", height, side);
    draw_text(canvas, "spin", (Point){POWER_LEFT - 22, SPIN_Y - 19}, 9, 0, rgb(DIM));
    draw_text(canvas, text, (Point){POWER_LEFT + 36, SPIN_Y - 19}, 11, 0, rgb(BRIGHT));
}

static void draw_elevation(Canvas *canvas, double elevation) {
    char text[24];
    snprintf(text, sizeof text, "up %.0f", elevation);
    if (elevation > 0) draw_text(canvas, text, (Point){POWER_RIGHT + 2, SPIN_Y - 19}, 9, 1, rgb(GOLD));
}

static void draw_power(Canvas *canvas, double power) {
    enum { BARS = 24, LEFT = POWER_LEFT + 38 };
    draw_text(canvas, "power", (Point){POWER_LEFT - 22, SPIN_Y + 13}, 9, 0, rgb(DIM));
    for (int k = 0; k < BARS; k++) {
        double t = k / (BARS - 1.0);
        Colour heat = mix(mix(rgb(0x4ade80), rgb(GOLD), ramp(0, 0.5, t)), rgb(0xf0483a), ramp(0.5, 1, t));
        Point centre = {round(LEFT + (POWER_RIGHT - LEFT) * t), SPIN_Y + 13};
        draw_box(canvas, centre, (Point){2.5, 6 + 7 * t}, 2, k < power * BARS ? heat : rgb(0x2b3442), 1);
    }
}

void draw_panels(Canvas *canvas, const Game *game) {
    static const char *const HINTS[] = {
        [AIMING] = "pull back to shoot  .  big ball: spin  .  wheel: raise the cue  .  r: new rack",
        [PULLING] = "let go to shoot  .  right click to cancel",
        [ROLLING] = "hold space to hurry",
        [PLACING] = "click to put the cue ball down",
        [OVER] = "click for a new rack",
    };
    draw_player(canvas, game, 0);
    draw_player(canvas, game, 1);
    draw_spin(canvas, game->shot.tip);
    draw_elevation(canvas, game->shot.elevation);
    draw_power(canvas, game->shot.power);
    draw_text(canvas, game->news, (Point){MARGIN + 20, CAPTION_Y}, 12, 0, rgb(GOLD));
    draw_text(canvas, HINTS[game->phase], (Point){WIDTH - MARGIN - 20, CAPTION_Y}, 9, 1, rgb(DIM));
}
