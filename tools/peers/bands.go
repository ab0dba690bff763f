package main

// #include "peers.h"
import "C"

import (
	"image"
	"math"
	"unsafe"

	"example.com/glview/internal/base/parallel"
)

// A band is some rows of a stage, with textures of its own so that any thread may draw it.
// Blits are sorted into bands untimed, though glview does that in every frame.
type band struct {
	canvas *C.Texture
	frames [][]C.Blit
}

// cut divides the stage into bands of so many rows.
func (s *stage) cut(height int) (bands []band) {
	for top := 0; top < s.picture.Rect.Dy(); top += height {
		bands = append(bands, s.newBand(top, min(height, s.picture.Rect.Dy()-top)))
	}
	return bands
}

func (s *stage) newBand(top, height int) band {
	b, textures := band{canvas: s.openRows(s.canvas, top, height)}, map[*C.Texture]*C.Texture{}
	for _, frame := range s.frames {
		var blits []C.Blit
		for _, blit := range frame {
			whole, first, rows := blit.texture, 0, int(blit.texture.height)
			if rows == s.picture.Rect.Dy() { // or SDL would walk its runs from the top for each band
				first, rows = top, height
			}
			blit.y += C.int(first - top)
			if reach := overhang(&blit); int(blit.y)-reach >= height || int(blit.y)+rows+reach <= 0 {
				continue
			}
			if textures[whole] == nil {
				textures[whole] = s.openRows(whole, first, rows)
			}
			blit.texture = textures[whole]
			blits = append(blits, blit)
		}
		b.frames = append(b.frames, s.inC(blits))
	}
	return b
}

// inC copies blits to C's memory, or cgo would check each one's pointer at every call.
func (s *stage) inC(blits []C.Blit) []C.Blit {
	memory := C.calloc(C.size_t(len(blits)), C.sizeof_Blit)
	s.allocated = append(s.allocated, memory)
	return append(unsafe.Slice((*C.Blit)(memory), len(blits))[:0], blits...)
}

// overhang returns how far turning takes a blit above and below its rows.
func overhang(b *C.Blit) int {
	sin, cos := math.Sincos(float64(b.radians))
	width, height := float64(b.texture.width), float64(b.texture.height)
	return int(math.Ceil((math.Abs(sin)*width + math.Abs(cos)*height - height) / 2))
}

// openRows opens a texture that shares some rows of another's pixels.
func (s *stage) openRows(whole *C.Texture, top, rows int) *C.Texture {
	t := new(*whole)
	down := func(pixels *C.uint32_t) *C.uint32_t {
		return (*C.uint32_t)(unsafe.Add(unsafe.Pointer(pixels), 4*top*int(t.width)))
	}
	t.height, t.straight, t.premultiplied = C.int(rows), down(t.straight), down(t.premultiplied)
	s.pins.Pin(t)
	C.open_texture(t)
	s.opened = append(s.opened, t)
	return t
}

// A peer is a library, and how it draws a band.
type peer struct {
	name string
	draw func(canvas *C.Texture, blits *C.Blit, count C.int)
}

var (
	pixman = peer{"pixman", func(c *C.Texture, b *C.Blit, n C.int) { C.draw_pixman(c, b, n) }}
	sdl    = peer{"SDL", func(c *C.Texture, b *C.Blit, n C.int) { C.draw_sdl(c, b, n) }}
	libyuv = peer{"libyuv", func(c *C.Texture, b *C.Blit, n C.int) { C.draw_libyuv(c, b, n) }}
)

// A bandedFrame is one peer's job for a pool.
type bandedFrame struct {
	peer
	bands []band
	n     int
}

func (f *bandedFrame) Do(_, part int) {
	b := &f.bands[part]
	blits := b.frames[f.n%len(b.frames)]
	f.draw(b.canvas, &blits[0], C.int(len(blits)))
}

// contenders enters each peer with several heights of band, since short ones stay
// in cache and tall ones split fewer sprites. The last is one band for each thread.
func (s *stage) contenders(peers []peer, pool *parallel.Pool) (all []*contender) {
	for _, height := range []int{16, 64, (s.picture.Rect.Dy() + pool.Workers() - 1) / pool.Workers()} {
		bands := s.cut(height)
		for _, p := range peers {
			frame := &bandedFrame{peer: p, bands: bands}
			all = append(all, &contender{
				name: p.name, premultiplied: s.canvas.kind == C.SOFT,
				read: func() (*image.NRGBA, error) { return s.picture, nil },
				draw: func(n int) error {
					frame.n = n
					pool.Run(frame, len(bands))
					return nil
				},
			})
		}
	}
	return all
}
