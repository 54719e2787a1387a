// Eight-ball on Carom and SDL2. `cargo xtask pool` builds and runs it; README.md has the controls.
//
// Given arguments, it plays them as the mouse would and exits. X,Y,POWER shoots at a point of the table, in m, with a
// power from 0 to 1, and X,Y puts down a ball in hand.

#include "input.h"

#include <stdio.h>
#include <stdlib.h>

// In s. After a stall the game slows rather than jumps.
static const double LONGEST_FRAME = 0.1, LONGEST_SHOT = 60;
// How much faster the balls roll while space is held.
static const double HURRY = 4;

static Game game;
static Input input;
static Canvas backdrop, canvas;
static SDL_Renderer *renderer;
static SDL_Texture *texture;

static void fail(const char *what, const char *detail) {
    fprintf(stderr, "pool: %s: %s\n", what, detail);
    exit(EXIT_FAILURE);
}

static void open_window(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("cannot start SDL", SDL_GetError());
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Rect room = {0, 0, WIDTH, HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    SDL_Window *window = SDL_CreateWindow("Carom pool", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          SDL_min(WIDTH, room.w), SDL_min(HEIGHT, room.h), SDL_WINDOW_RESIZABLE);
    renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    if (!renderer) fail("cannot open a window", SDL_GetError());
    texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, WIDTH, HEIGHT);
    if (!texture) fail("cannot make a texture", SDL_GetError());
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT);
}

static void show(void) {
    canvas = backdrop;
    draw_game(&canvas, &game);
    SDL_UpdateTexture(texture, NULL, canvas.pixels, sizeof canvas.pixels[0]);
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, NULL);
    SDL_RenderPresent(renderer);
}

// Frames take as long as they take: the length of a step does not change what the balls do.
static void play(void) {
    enum { FRAME_MS = 16, IDLE_MS = 50 };
    for (Uint32 last = SDL_GetTicks();;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) return;
            // A mouse can report far more often than the aim line is drawn.
            SDL_Event next;
            bool more = SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP) == 1;
            if (event.type == SDL_MOUSEMOTION && more && next.type == SDL_MOUSEMOTION) continue;
            input_handle(&input, &game, &event);
        }
        Uint32 now = SDL_GetTicks();
        double pace = SDL_GetKeyboardState(NULL)[SDL_SCANCODE_SPACE] ? HURRY : 1;
        game_advance(&game, pace * fmin((now - last) / 1000.0, LONGEST_FRAME));
        last = now;
        show();
        Uint32 spent = SDL_GetTicks() - now;
        if (spent < FRAME_MS) SDL_Delay(FRAME_MS - spent);
        if (game.phase != ROLLING) SDL_WaitEventTimeout(NULL, IDLE_MS);
    }
}

static void use_mouse(Uint32 type, Point at) {
    SDL_Event event;
    Sint32 x = (Sint32)lround(at.x), y = (Sint32)lround(at.y);
    if (type == SDL_MOUSEMOTION) {
        event.motion = (SDL_MouseMotionEvent){.type = type, .x = x, .y = y};
    } else {
        event.button = (SDL_MouseButtonEvent){.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
    }
    input_handle(&input, &game, &event);
    show();
}

static void play_move(const char *move) {
    CaromVec2 place;
    double power = 0;
    int numbers = sscanf(move, "%lf,%lf,%lf", &place.x, &place.y, &power);
    if (numbers < 2 || !(norm(place.x, place.y) < 10 && power >= 0 && power <= 1)) fail("not X,Y or X,Y,POWER", move);
    Point at = to_screen(place);
    use_mouse(SDL_MOUSEBUTTONDOWN, at);
    at.x -= game.shot.direction.x * power * FULL_PULL;
    at.y += game.shot.direction.y * power * FULL_PULL;
    use_mouse(SDL_MOUSEMOTION, at);
    int foreseen = game.forecast.target;
    use_mouse(SDL_MOUSEBUTTONUP, at);
    for (double start = game.table.time; game.phase == ROLLING; show()) {
        game_advance(&game, HURRY * LONGEST_FRAME);
        if (game.table.time > start + LONGEST_SHOT) fail("the balls never stopped after", move);
    }
    if (power > 0 && foreseen != NO_BALL) printf("the aim line showed %d\n", foreseen);
}

int main(int count, char **arguments) {
    open_window();
    draw_backdrop(&backdrop);
    table_open(&game.table);
    game_start(&game);
    if (count == 1) play();
    for (int k = 1; k < count; k++) play_move(arguments[k]);
    table_close(&game.table);
    SDL_Quit();
    return 0;
}
