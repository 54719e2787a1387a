// Where things are on the screen, and drawing them.

#ifndef VIEW_H
#define VIEW_H

#include "canvas.h"
#include "game.h"

// In pixels a metre.
#define SCALE 540.0
// The pixel of the table's centre, and that of the cue ball on which spin is chosen, with its radius.
enum { TABLE_X = WIDTH / 2, TABLE_Y = 440, SPIN_X = 500, SPIN_Y = 53, SPIN_RADIUS = 34 };
// How far the mouse is drawn back for full power, in pixels.
enum { FULL_PULL = 200 };

static inline Point to_screen(CaromVec2 place) { return (Point){TABLE_X + place.x * SCALE, TABLE_Y - place.y * SCALE}; }

static inline CaromVec2 to_table(Point pixel) {
    return carom_vec2((pixel.x - TABLE_X) / SCALE, (TABLE_Y - pixel.y) / SCALE);
}

static inline Point ball_on_screen(const Ball *ball) {
    return to_screen(carom_vec2(ball->state.position.x, ball->state.position.y));
}

// The room and the empty table, which never change.
void draw_backdrop(Canvas *canvas);

Colour ball_colour(int number);
void draw_ball_shadow(Canvas *canvas, Point centre, double radius);
void draw_ball(Canvas *canvas, int number, Point centre, double radius, CaromQuat rotation, double opacity);

// The players, the spin, the power and the captions.
void draw_panels(Canvas *canvas, const Game *game);
// All but the backdrop.
void draw_game(Canvas *canvas, const Game *game);

#endif
