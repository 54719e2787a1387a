// Eight-ball for two players, without called shots.

#ifndef GAME_H
#define GAME_H

#include "table.h"

typedef enum { AIMING, PULLING, ROLLING, PLACING, OVER } Phase;
typedef enum { OPEN, SOLIDS, STRIPES } Group;

typedef struct {
    Table table;
    Phase phase;
    // Whose turn it is, 0 or 1.
    int player;
    Group groups[2];
    int frames_won[2];
    bool broken;
    // Whether the player had only the eight left when the shot began.
    bool on_the_eight;
    Shot shot;
    Forecast forecast;
    // Where the mouse holds the cue ball, while it is in hand.
    CaromVec2 hand;
    char news[80];
} Game;

Group group_of(int ball);
// How many of a group's balls are on the table.
int balls_left(const Game *game, Group group);

// Racks up for a new frame.
void game_start(Game *game);
// Changes the shot that is being lined up.
void game_aim(Game *game, Shot shot);
void game_shoot(Game *game);
// Puts the cue ball down, if there is room.
void game_place(Game *game);
void game_advance(Game *game, double dt);

#endif
