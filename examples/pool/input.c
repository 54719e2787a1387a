#include "input.h"

// A weaker pull is taken for a click, and plays no shot.
static const double LEAST_POWER = 0.02;
// What an arrow key moves the tip by, in radii.
static const double TIP_STEP = 0.11;
// What a notch of the wheel raises the cue by, in degrees.
static const double ELEVATION_STEP = 5;

static bool is_on_spin_ball(Point mouse) { return norm(mouse.x - SPIN_X, mouse.y - SPIN_Y) <= SPIN_RADIUS; }

static void set_tip(Game *game, double right, double above) {
    Shot shot = game->shot;
    double excess = fmax(1, norm(right, above) / MAX_TIP);
    shot.tip = carom_vec2(right / excess, above / excess);
    game_aim(game, shot);
}

static void raise_cue(Game *game, int notches) {
    if (notches == 0 || (game->phase != AIMING && game->phase != PULLING)) return;
    Shot shot = game->shot;
    shot.elevation = clamp(shot.elevation + notches * ELEVATION_STEP, 0, MAX_ELEVATION);
    game_aim(game, shot);
}

static void move(const Input *input, Game *game, Point mouse) {
    Shot shot = game->shot;
    game->hand = to_table(mouse);
    if (game->phase == PULLING) {
        double pull = (input->grip.x - mouse.x) * shot.direction.x - (input->grip.y - mouse.y) * shot.direction.y;
        shot.power = clamp(pull / FULL_PULL, 0, 1);
        game_aim(game, shot);
    } else if (game->phase == AIMING && input->choosing_spin) {
        set_tip(game, (mouse.x - SPIN_X) / SPIN_RADIUS, (SPIN_Y - mouse.y) / SPIN_RADIUS);
    } else if (game->phase == AIMING && !is_on_spin_ball(mouse)) {
        Point ball = ball_on_screen(&game->table.balls[CUE_BALL]);
        double distance = norm(mouse.x - ball.x, mouse.y - ball.y);
        if (distance < 1) return;
        shot.direction = carom_vec2((mouse.x - ball.x) / distance, (ball.y - mouse.y) / distance);
        game_aim(game, shot);
    }
}

static void press(Input *input, Game *game, Point mouse) {
    input->choosing_spin = game->phase == AIMING && is_on_spin_ball(mouse);
    input->grip = mouse;
    move(input, game, mouse);
    if (game->phase == AIMING && !input->choosing_spin) {
        game->phase = PULLING;
    } else if (game->phase == PLACING) {
        game_place(game);
    } else if (game->phase == OVER) {
        game_start(game);
    }
}

static void cancel(Game *game) {
    if (game->phase != PULLING) return;
    game->phase = AIMING;
    game_aim(game, (Shot){game->shot.direction, 0, game->shot.tip, game->shot.elevation});
}

static void release(Input *input, Game *game) {
    input->choosing_spin = false;
    if (game->phase == PULLING && game->shot.power >= LEAST_POWER) game_shoot(game);
    cancel(game);
}

static void type(Game *game, SDL_Keycode key) {
    int right = (key == SDLK_RIGHT) - (key == SDLK_LEFT), above = (key == SDLK_UP) - (key == SDLK_DOWN);
    if (key == SDLK_r) game_start(game);
    if (key == SDLK_ESCAPE) cancel(game);
    raise_cue(game, (key == SDLK_w) - (key == SDLK_s));
    if ((right || above) && (game->phase == AIMING || game->phase == PULLING)) {
        set_tip(game, game->shot.tip.x + right * TIP_STEP, game->shot.tip.y + above * TIP_STEP);
    }
}

void input_handle(Input *input, Game *game, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        move(input, game, (Point){event->motion.x, event->motion.y});
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        press(input, game, (Point){event->button.x, event->button.y});
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        cancel(game);
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT) {
        release(input, game);
    } else if (event->type == SDL_MOUSEWHEEL) {
        raise_cue(game, event->wheel.y);
    } else if (event->type == SDL_KEYDOWN) {
        type(game, event->key.keysym.sym);
    }
}
