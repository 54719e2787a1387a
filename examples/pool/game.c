#include "game.h"

#include <stdio.h>

// The aim line shows a shot of this power until the cue is drawn back.
static const double USUAL_POWER = 0.5;

Group group_of(int ball) {
    return ball <= CUE_BALL || ball == EIGHT_BALL ? OPEN : ball < EIGHT_BALL ? SOLIDS : STRIPES;
}

int balls_left(const Game *game, Group group) {
    int left = 0;
    for (int k = 0; k < BALLS; k++) left += group_of(k) == group && !game->table.balls[k].potted;
    return left;
}

void game_aim(Game *game, Shot shot) {
    game->shot = shot;
    if (game->phase == AIMING) shot.power = USUAL_POWER;
    table_forecast(&game->table, shot, &game->forecast);
}

static void begin_aiming(Game *game) {
    game->phase = AIMING;
    game_aim(game, (Shot){.direction = game->shot.direction});
}

static void announce(Game *game, const char *cause, const char *turn) {
    snprintf(game->news, sizeof game->news, "%splayer %d %s", cause, game->player + 1, turn);
}

void game_start(Game *game) {
    table_rack(&game->table);
    game->groups[0] = game->groups[1] = OPEN;
    game->broken = false;
    game->shot.direction = carom_vec2(1, 0);
    announce(game, "", "breaks");
    begin_aiming(game);
}

void game_shoot(Game *game) {
    Group own = game->groups[game->player];
    game->on_the_eight = own != OPEN && balls_left(game, own) == 0;
    table_strike(&game->table, game->shot);
    game->phase = ROLLING;
}

void game_place(Game *game) {
    if (!table_is_clear(&game->table, game->hand)) return;
    table_place(&game->table, CUE_BALL, game->hand);
    printf("placed at %.2f, %.2f\n", game->hand.x, game->hand.y);
    announce(game, "", "to shoot");
    begin_aiming(game);
}

// What made the shot a foul, or null.
static const char *foul(const Game *game) {
    int hit = game->table.outcome.first_hit;
    Group own = game->groups[game->player];
    bool fair = game->on_the_eight ? hit == EIGHT_BALL : hit != EIGHT_BALL && (own == OPEN || group_of(hit) == own);
    if (game->table.balls[CUE_BALL].potted) return "scratch: ";
    if (hit == NO_BALL) return "no ball was hit: ";
    return fair ? NULL : "wrong ball first: ";
}

// On an open table the first ball potted after the break decides the groups.
static bool potted_own(Game *game) {
    bool potted = false;
    for (int k = 0; k < game->table.outcome.potted_count; k++) {
        Group group = group_of(game->table.outcome.potted[k]);
        if (game->broken && game->groups[game->player] == OPEN) {
            game->groups[game->player] = group;
            game->groups[!game->player] = group == SOLIDS ? STRIPES : SOLIDS;
        }
        potted |= !game->broken || group == game->groups[game->player];
    }
    return potted;
}

// Returns what the player whose turn it then is has to do.
static const char *judge(Game *game, const char *fault) {
    if (game->table.balls[EIGHT_BALL].potted) {
        if (!game->broken) {
            game_start(game);
            return "breaks again";
        }
        game->player ^= fault || !game->on_the_eight;
        game->frames_won[game->player]++;
        game->phase = OVER;
        return "wins";
    }
    bool goes_on = !fault && potted_own(game);
    game->broken |= game->table.outcome.first_hit != NO_BALL;
    game->player ^= !goes_on;
    if (fault) {
        table_lift(&game->table, CUE_BALL);
        game->phase = PLACING;
        return "has ball in hand";
    }
    begin_aiming(game);
    return goes_on ? "shoots again" : "to shoot";
}

static void print_outcome(const Outcome *outcome) {
    int moved = 0;
    for (int k = 0; k < BALLS; k++) moved += outcome->moved[k];
    printf(outcome->first_hit == NO_BALL ? "first hit none" : "first hit %d", outcome->first_hit);
    printf(", %d moved, potted%s", moved, outcome->potted_count ? "" : " none");
    for (int k = 0; k < outcome->potted_count; k++) {
        printf(outcome->potted[k] == CUE_BALL ? " cue" : " %d", outcome->potted[k]);
    }
}

void game_advance(Game *game, double dt) {
    if (table_advance(&game->table, dt) || game->phase != ROLLING) return;
    const char *fault = foul(game), *turn = judge(game, fault);
    announce(game, fault ? fault : game->table.outcome.miscue ? "miscue: " : "", turn);
    print_outcome(&game->table.outcome);
    printf("; player %d %s\n", game->player + 1, turn);
}
