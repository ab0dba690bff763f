// The peers, behind one interface. A band of a frame is a single call from Go.
#include <SDL.h>
#include <pixman.h>
#include <stdint.h>

// Pixels are RGBA bytes, which the peers take for BGRA. No blend can tell.
#define KEY_COLOUR 0xffff00ff

typedef enum { OPAQUE, KEYED, FADED, SOFT } Kind;

// A Texture is a picture in the form that each peer is fastest on.
// An open one is for one thread at a time.
typedef struct {
  Kind kind;
  int width, height;
  uint8_t opacity;    // if FADED
  uint32_t *straight; // if KEYED, clear pixels are KEY_COLOUR
  uint32_t *premultiplied;
  pixman_image_t *pixman, *pixman_opacity;
  SDL_Surface *sdl;
} Texture;

// A Blit may reach above and below the canvas, and past its sides only if it is turned.
typedef struct {
  Texture *texture;
  int x, y;
  double radians; // clockwise, about the middle
  pixman_op_t op;
} Blit;

void premultiply(Texture *t);
void open_texture(Texture *t);
void close_texture(Texture *t);

// The first of the blits is the background.
void draw_pixman(Texture *canvas, const Blit *blits, int count);
void draw_sdl(Texture *canvas, const Blit *blits, int count);
void draw_libyuv(Texture *canvas, const Blit *blits, int count);
