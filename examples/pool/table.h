// The table and its balls: all of the game's physics, and every call to Carom.
// x runs along the table and y across it, from its centre. z is up, and the cloth is the plane z = 0.

#ifndef TABLE_H
#define TABLE_H

#include <carom.h>

#include <stdbool.h>

// A seven-foot table, in m.
#define HALF_LENGTH 0.99
#define HALF_WIDTH 0.495
#define CUSHION_DEPTH 0.046
#define POCKET_RADIUS 0.062
#define BALL_RADIUS 0.028575
// How far from the cue ball's centre the tip grips, and how far it may be put, in radii.
#define SAFE_TIP 0.6
#define MAX_TIP 0.7
// Of the cue, in degrees.
#define MAX_ELEVATION 80

// A ball's index is its number.
enum { NO_BALL = -1, CUE_BALL = 0, EIGHT_BALL = 8, BALLS = 16, CUSHIONS = 6, POCKETS = 6, MAX_CORNERS = 512 };

typedef struct {
    CaromBodyId body;
    CaromBodyState state;
    bool potted;
    // Where it fell, and the world's time then.
    CaromVec2 pocket;
    double potted_at;
} Ball;

typedef struct {
    // Of unit length.
    CaromVec2 direction;
    // From 0 to 1.
    double power;
    // Where the tip meets the cue ball, to the right of and above its centre, in radii.
    CaromVec2 tip;
    // How far the butt is raised, in degrees.
    double elevation;
} Shot;

// What the last shot has done so far.
typedef struct {
    bool miscue;
    int first_hit;
    int potted[BALLS], potted_count;
    bool moved[BALLS];
} Outcome;

typedef struct {
    CaromVec2 corners[MAX_CORNERS];
    int count;
} Path;

// What a shot will do: the cue ball's way to the first ball that it hits, and the ways of both from there.
typedef struct {
    int target;
    Path approach, cue_after, target_after;
} Forecast;

typedef struct {
    CaromWorld *world;
    CaromPrediction *prediction;
    double time;
    int racks;
    Ball balls[BALLS];
    Outcome outcome;
} Table;

CaromVec2 pocket_centre(int pocket);
// Seen from above: first the two ends of the nose, and then the back. The ends are jaws that slant into the pockets.
void cushion_outline(int cushion, CaromVec2 corners[4]);

void table_open(Table *table);
void table_close(Table *table);
void table_rack(Table *table);
// Whether a ball could be put there.
bool table_is_clear(const Table *table, CaromVec2 spot);
void table_place(Table *table, int ball, CaromVec2 spot);
// Takes a ball off the table, into the player's hand.
void table_lift(Table *table, int ball);
void table_strike(Table *table, Shot shot);
// Plays `dt` seconds, and tells whether any ball still moves.
bool table_advance(Table *table, double dt);
void table_forecast(Table *table, Shot shot, Forecast *forecast);

#endif
