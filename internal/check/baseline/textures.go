//go:build cgo

package baseline

import (
	"image"
	"image/color"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// idleBudget is how many bytes of textures stay that the last frame did not use.
const idleBudget = 1 << 30

// A role is what a texture holds of its picture.
type role uint8

const (
	asColour role = iota // keyed and premultiplied
	asStored             // as it is
	asMask
	asDepth
	asLuma
	asCb
	asCr
	asAlpha
)

type source struct {
	picture *scene.Picture
	role    role
	key     scene.Key
	keyed   bool
}

type texture struct {
	id       uint32
	bytes    int
	lastUsed int
}

// textures keeps pictures on the device from one frame to the next.
type textures struct {
	held  map[source]*texture
	frame int
}

// bind puts a source on a texture unit, and uploads it the first time.
func (ts *textures) bind(unit int, s source, filter int32) {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(unit))
	t, found := ts.held[s]
	if !found {
		if ts.held == nil {
			ts.held = map[source]*texture{}
		}
		t = &texture{id: s.upload(), bytes: s.picture.Bytes()}
		ts.held[s] = t
	}
	t.lastUsed = ts.frame
	gl.BindTexture(gl.TEXTURE_2D, t.id)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
}

func (ts *textures) endFrame() {
	idle := 0
	for s, t := range ts.held {
		if t.lastUsed == ts.frame {
			continue
		}
		if idle += t.bytes; idle > idleBudget {
			gl.DeleteTextures(1, &t.id)
			delete(ts.held, s)
		}
	}
	ts.frame++
}

func (s source) upload() uint32 {
	size := s.picture.Size()
	if s.role >= asLuma {
		v, _ := s.picture.YUV()
		if size = v.Size; s.role == asCb || s.role == asCr {
			size = v.Format.ChromaSize(size)
		}
		return newTexture(size, gl.R8, gl.RED, gl.Ptr([][]uint8{v.Y, v.Cb, v.Cr, v.A}[s.role-asLuma]))
	}
	if s.role >= asMask {
		levels, byAlpha := make([]uint8, 0, size.X*size.Y), s.role == asMask && s.picture.Alpha() != scene.Opaque
		for y := range size.Y {
			for _, c := range s.picture.Row(y) {
				if !byAlpha {
					c.A = pixel.Grey(c)
				}
				levels = append(levels, c.A)
			}
		}
		return newTexture(size, gl.R8, gl.RED, gl.Ptr(levels))
	}
	texels, stride := s.colours().Pixels()
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(stride))
	defer gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	return newTexture(size, gl.RGBA8, gl.RGBA, unsafe.Pointer(&texels[0]))
}

func (s source) colours() *scene.Picture {
	if s.role == asStored || !s.keyed && s.picture.Alpha() == scene.Opaque {
		return s.picture
	}
	return prepare.Build(s.picture.Size(), func(dst []color.NRGBA, y int) {
		for x, c := range s.picture.Row(y) {
			if s.keyed && pixel.KeyMatches(c, s.key.Color, s.key.Tolerance) {
				c.A = 0
			}
			dst[x] = premultiplied(c)
		}
	})
}

func newTexture(size image.Point, storage int32, format uint32, texels unsafe.Pointer) (id uint32) {
	gl.GenTextures(1, &id)
	gl.BindTexture(gl.TEXTURE_2D, id)
	gl.TexImage2D(gl.TEXTURE_2D, 0, storage, int32(size.X), int32(size.Y), 0, format, gl.UNSIGNED_BYTE, texels)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return id
}

func premultiplied(c color.NRGBA) color.NRGBA {
	return color.NRGBA{R: pixel.Mul(c.R, c.A), G: pixel.Mul(c.G, c.A), B: pixel.Mul(c.B, c.A), A: c.A}
}

// unit returns a colour's channels from 0 to 1.
func unit(c color.NRGBA) [4]float32 {
	return [4]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}
