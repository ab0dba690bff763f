#include "peers.h"

#include <libyuv.h>
#include <math.h>
#include <string.h>

static int stride(const Texture *t) { return 4 * t->width; }

void premultiply(Texture *t) {
  size_t area = (size_t)t->width * t->height;
  if (t->kind == SOFT)
    ARGBAttenuate((uint8_t *)t->straight, stride(t), (uint8_t *)t->premultiplied, stride(t), t->width, t->height);
  if (t->kind == KEYED)
    for (size_t i = 0; i < area; i++) t->premultiplied[i] = t->straight[i] == KEY_COLOUR ? 0 : t->straight[i];
}

void open_texture(Texture *t) {
  pixman_format_code_t format = t->kind == SOFT || t->kind == KEYED ? PIXMAN_a8r8g8b8 : PIXMAN_x8r8g8b8;
  t->pixman = pixman_image_create_bits(format, t->width, t->height, t->premultiplied, stride(t));
  t->sdl = SDL_CreateRGBSurfaceWithFormatFrom(t->straight, t->width, t->height, 32, stride(t),
                                              t->kind == SOFT ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888);
  if (t->kind == KEYED) {
    SDL_SetColorKey(t->sdl, SDL_TRUE, KEY_COLOUR);
    SDL_SetSurfaceRLE(t->sdl, 1);
  }
  if (t->kind == FADED) {
    t->pixman_opacity = pixman_image_create_solid_fill(&(pixman_color_t){.alpha = t->opacity * 257});
    SDL_SetSurfaceBlendMode(t->sdl, SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceAlphaMod(t->sdl, t->opacity);
  }
}

void close_texture(Texture *t) {
  pixman_image_unref(t->pixman);
  if (t->pixman_opacity) pixman_image_unref(t->pixman_opacity);
  SDL_FreeSurface(t->sdl);
}

static void copy_background(Texture *canvas, const Texture *background) {
  memcpy(canvas->straight, background->straight, (size_t)stride(canvas) * canvas->height);
}

// turn_pixman samples bilinearly, within the turned texture's bounding box.
static void turn_pixman(Texture *canvas, const Blit *b) {
  const Texture *t = b->texture;
  double c = cos(b->radians), s = sin(b->radians), mx = t->width / 2.0, my = t->height / 2.0;
  pixman_transform_t inverse;
  pixman_transform_from_pixman_f_transform(
      &inverse, &(pixman_f_transform_t){{{c, s, mx - c * mx - s * my}, {-s, c, my + s * mx - c * my}, {0, 0, 1}}});
  pixman_image_set_transform(t->pixman, &inverse);
  pixman_image_set_filter(t->pixman, PIXMAN_FILTER_BILINEAR, NULL, 0);
  int left = floor(mx - fabs(c) * mx - fabs(s) * my), top = floor(my - fabs(s) * mx - fabs(c) * my);
  pixman_image_composite32(b->op, t->pixman, NULL, canvas->pixman, left, top, 0, 0, b->x + left, b->y + top,
                           t->width - 2 * left, t->height - 2 * top);
  pixman_image_set_transform(t->pixman, NULL);
}

void draw_pixman(Texture *canvas, const Blit *blits, int count) {
  copy_background(canvas, blits->texture);
  for (const Blit *b = blits + 1; b < blits + count; b++) {
    const Texture *t = b->texture;
    if (b->radians != 0)
      turn_pixman(canvas, b);
    else
      pixman_image_composite32(b->op, t->pixman, t->pixman_opacity, canvas->pixman, 0, 0, 0, 0, b->x, b->y, t->width,
                               t->height);
  }
}

void draw_sdl(Texture *canvas, const Blit *blits, int count) {
  copy_background(canvas, blits->texture);
  for (const Blit *b = blits + 1; b < blits + count; b++)
    SDL_BlitSurface(b->texture->sdl, NULL, canvas->sdl, &(SDL_Rect){.x = b->x, .y = b->y});
}

// libyuv reads two pictures and writes a third, so under a layer that fills
// the canvas the background need not be copied.
void draw_libyuv(Texture *canvas, const Blit *blits, int count) {
  const Texture *under = blits->texture;
  if (count == 1 || blits[1].texture->width < canvas->width) {
    copy_background(canvas, under);
    under = canvas;
  }
  for (const Blit *b = blits + 1; b < blits + count; b++, under = canvas) {
    const Texture *t = b->texture;
    int y = SDL_max(b->y, 0), rows = SDL_min(b->y + t->height, canvas->height) - y;
    size_t at = (size_t)y * canvas->width + b->x;
    const uint8_t *from = (uint8_t *)(under->straight + at), *top = (uint8_t *)(t->premultiplied + (y - b->y) * t->width);
    uint8_t *to = (uint8_t *)(canvas->straight + at);
    if (t->kind == FADED)
      ARGBInterpolate(from, stride(canvas), top, stride(t), to, stride(canvas), t->width, rows, t->opacity);
    else
      ARGBBlend(top, stride(t), from, stride(canvas), to, stride(canvas), t->width, rows);
  }
}
