package fastpng

import (
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"
	"time"
)

// A File is a PNG whose pixels are still packed.
type File struct {
	Size       image.Point
	Depth      int // of a sample
	Interlaced bool
	Stream     []Chunk // of the still picture

	Frames []Frame // nil unless it is animated
	Plays  int     // 0 is for ever

	layout                Layout
	palette, transparency []byte
	promised              int // frames
}

// A Frame is a part of an animation.
type Frame struct {
	Area     image.Rectangle
	Delay    time.Duration
	Disposal uint8
	Blends   bool
	Stream   []Chunk
}

// Read finds a file's parts. Like browsers, it passes over damaged chunks that
// the pixels do not need, and can do without the end marker.
func Read(data []byte) (*File, error) {
	var f *File
	for c := range chunks(data) {
		var err error
		if f == nil {
			f, err = parseHeader(c)
		} else {
			err = f.take(c)
		}
		if err != nil {
			return nil, err
		}
	}
	if f == nil || f.Stream == nil || len(f.Frames) < f.promised {
		return nil, io.ErrUnexpectedEOF
	}
	return f, nil
}

func parseHeader(c Chunk) (*File, error) {
	if c.kind != "IHDR" || len(c.body) != 13 || !c.sound() {
		return nil, errors.New("its header is damaged")
	}
	b := c.body
	f := &File{Size: image.Pt(number(b), number(b[4:])), Depth: int(b[8]), layout: Layout(b[9]), Interlaced: b[12] != 0}
	depths := map[Layout][]int{Grey: {1, 2, 4, 8, 16}, indexed: {1, 2, 4, 8}, RGB: {8, 16}, greyAlpha: {8, 16}, RGBA: {8, 16}}
	if !slices.Contains(depths[f.layout], f.Depth) || b[10] != 0 || b[11] != 0 {
		return nil, errors.New("its kind of pixel is unknown")
	}
	return f, nil
}

func (f *File) take(c Chunk) error {
	switch last := len(f.Frames) - 1; {
	case c.kind == "IDAT":
		f.Stream = append(f.Stream, c)
		if last == 0 { // the still picture is the first frame too
			f.Frames[0].Stream = f.Stream
		}
	case c.kind == "fdAT" && last >= 0 && len(c.body) >= 4:
		c.skip = 4 // its place in the sequence
		f.Frames[last].Stream = append(f.Frames[last].Stream, c)
	case !c.sound():
	case c.kind == "PLTE" && f.palette == nil:
		f.palette = c.body
	case c.kind == "tRNS" && f.Stream == nil:
		f.transparency = c.body
	case c.kind == "acTL" && f.Stream == nil && len(c.body) == 8:
		f.promised, f.Plays = number(c.body), number(c.body[4:])
	case c.kind == "fcTL" && len(f.Frames) < f.promised:
		return f.startFrame(c.body)
	}
	return nil
}

func (f *File) startFrame(control []byte) error {
	if len(control) != 26 || control[24] > 2 {
		return errors.New("a frame's header is damaged")
	}
	area := image.Rect(0, 0, number(control[4:]), number(control[8:])).Add(image.Pt(number(control[12:]), number(control[16:])))
	if area.Empty() || !area.In(image.Rectangle{Max: f.Size}) {
		return errors.New("a frame lies outside the picture")
	}
	ticks, perSecond := binary.BigEndian.Uint16(control[20:]), cmp.Or(binary.BigEndian.Uint16(control[22:]), 100)
	delay := time.Duration(ticks) * time.Second / time.Duration(perSecond)
	f.Frames = append(f.Frames, Frame{Area: area, Delay: delay, Disposal: control[24], Blends: control[25] != 0})
	return nil
}

// Channels returns the number of samples in a pixel.
func (f *File) Channels() int { return f.layout.pixelSize() }

// Opaque reports whether the file has no way to hold transparency.
func (f *File) Opaque() bool {
	return f.layout != RGBA && f.layout != greyAlpha && f.transparency == nil
}
