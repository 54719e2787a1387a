// A font of pen strokes, with capitals and digits. It needs no file, and is as smooth on a ball as in a caption.

#ifndef FONT_H
#define FONT_H

#include "canvas.h"

// From `point` to the nearest stroke of `text`, which is one unit high and centred on the origin, with y up.
double text_distance(const char *text, Point point);
// `anchor` is level with the middle of the letters, at the text's left (`align` 0), middle (0.5) or right (1).
void draw_text(Canvas *canvas, const char *text, Point anchor, double height, double align, Colour colour);

#endif
