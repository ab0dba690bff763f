package fastpng

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math"
	"time"

	"example.com/glview/internal/base/raster"
)

// An Animator writes the parts of an animated PNG, with alpha. The start, which
// counts the frames, is the last that it can make.
type Animator struct{ frames, sequence int }

// WriteFrame writes a part of the canvas. The first must be all of it.
func (a *Animator) WriteFrame(w io.Writer, src raster.Grid, at image.Point, delay time.Duration, blends bool) error {
	ticks, perSecond := delay.Milliseconds(), uint16(1000)
	for ticks > math.MaxUint16 && perSecond > 1 {
		ticks, perSecond = (ticks+5)/10, perSecond/10
	}
	control := appendNumbers(a.next(), src.Size.X, src.Size.Y, at.X, at.Y)
	control = binary.BigEndian.AppendUint16(control, uint16(min(ticks, math.MaxUint16)))
	control = append(binary.BigEndian.AppendUint16(control, perSecond), 0, 0) // it stays, and replaces what is there
	if blends {
		control[len(control)-1] = 1
	}
	if err := writeChunk(w, "fcTL", control); err != nil {
		return err
	}
	a.frames++
	return deflate(src, RGBA, nil, func(part []byte) error {
		if a.frames == 1 {
			return writeChunk(w, "IDAT", part)
		}
		return writeChunk(w, "fdAT", append(a.next(), part...))
	})
}

func (a *Animator) next() []byte {
	a.sequence++
	return appendNumbers(nil, a.sequence-1)
}

// Ends returns what goes before the frames, and what goes after them.
func (a *Animator) Ends(size image.Point, plays int) (start, end []byte) {
	var before, after bytes.Buffer // which cannot fail
	_ = writeHeader(&before, size, 8, byte(RGBA), 0, 0, 0)
	_ = writeChunk(&before, "acTL", appendNumbers(nil, a.frames, plays))
	_ = writeChunk(&after, "IEND", nil)
	return before.Bytes(), after.Bytes()
}
