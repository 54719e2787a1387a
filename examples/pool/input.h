// The mouse and the keys.

#ifndef INPUT_H
#define INPUT_H

#include "view.h"

#include <SDL.h>

typedef struct {
    // Where the button went down, for a pull of the cue.
    Point grip;
    bool choosing_spin;
} Input;

void input_handle(Input *input, Game *game, const SDL_Event *event);

#endif
