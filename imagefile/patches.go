package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"os"
	"time"

	"example.com/glview/internal/base/raster"
)

// A patchFormat holds an animation as the parts of each frame that change.
type patchFormat interface {
	writeStill(w io.Writer, img *image.NRGBA) error
	writePatch(w io.Writer, c change, delay time.Duration) error

	// ends returns what goes before and after patches of so many bytes.
	ends(size image.Point, patchBytes int) (start, end []byte, err error)
}

// A change is what takes one frame to the next.
type change struct {
	pixels raster.Grid
	at     image.Point
	blends bool // it is clear where nothing changes, and else opaque
}

// A patchEncoder runs a frame behind, since only the next tells how long one
// lasts. A file's start counts what follows, so patches wait in a temporary file.
type patchEncoder struct {
	w      io.Writer
	format patchFormat
	exact  bool // pixels that a patch leaves alone are as good as new ones

	held       *image.NRGBA
	change     change        // that shows held
	start, end time.Duration // of held
	spool      *os.File
}

func (e *patchEncoder) Add(img *image.NRGBA, until time.Duration) error {
	start := max(e.end, e.start+tooBrief+time.Millisecond)
	e.end = until.Round(time.Millisecond)
	if e.held == nil {
		e.held = raster.Copy(img)
		e.change = change{pixels: raster.View(e.held)}
		return nil
	}
	area := changedArea(raster.View(e.held), raster.View(img))
	if start >= e.end || area.Empty() {
		return nil
	}
	if err := e.writeHeld(start); err != nil {
		return err
	}
	area.Min = image.Pt(area.Min.X&^1, area.Min.Y&^1) // WebP halves these
	e.hold(raster.View(img).Sub(area), area)
	e.start = start
	return nil
}

// hold copies in a part of the next frame, and works out the change.
func (e *patchEncoder) hold(next raster.Grid, area image.Rectangle) {
	held := raster.View(e.held).Sub(area)
	e.change = change{pixels: held, at: area.Min}
	if e.exact && suitsBlending(held, next) {
		_, e.change.pixels = raster.New(held.Size)
		e.change.blends = true
		for y := range held.Size.Y {
			before, changed := held.Row(y), e.change.pixels.Row(y)
			for x, c := range next.Row(y) {
				if c != before[x] {
					changed[x] = c
				}
			}
		}
	}
	for y := range held.Size.Y {
		copy(held.Row(y), next.Row(y))
	}
}

// suitsBlending reports whether few pixels change, and all of those to opaque ones.
func suitsBlending(before, after raster.Grid) bool {
	changed := 0
	for y := range before.Size.Y {
		old := before.Row(y)
		for x, c := range after.Row(y) {
			if c == old[x] {
				continue
			}
			if c.A != 255 {
				return false
			}
			changed++
		}
	}
	return 2*changed < before.Size.X*before.Size.Y
}

func changedArea(before, after raster.Grid) (area image.Rectangle) {
	for y := range before.Size.Y {
		a, b := before.Row(y), after.Row(y)
		if !sameRow(a, b) {
			left, right := 0, len(a)
			for a[left] == b[left] {
				left++
			}
			for a[right-1] == b[right-1] {
				right--
			}
			area = area.Union(image.Rect(left, y, right, y+1))
		}
	}
	return area
}

func sameRow(a, b []color.NRGBA) bool { return bytes.Equal(raster.Bytes(a), raster.Bytes(b)) }

func (e *patchEncoder) writeHeld(until time.Duration) (err error) {
	if e.spool == nil {
		if e.spool, err = os.CreateTemp("", "glview-*"); err != nil {
			return err
		}
	}
	return e.format.writePatch(e.spool, e.change, max(until-e.start, tooBrief+time.Millisecond))
}

func (e *patchEncoder) Close() error {
	if e.spool == nil {
		return e.format.writeStill(e.w, e.held)
	}
	if err := e.writeHeld(e.end); err != nil {
		return err
	}
	length, err := e.spool.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	start, end, err := e.format.ends(e.held.Rect.Size(), int(length))
	if err != nil {
		return err
	}
	_, err = io.Copy(e.w, io.MultiReader(bytes.NewReader(start), io.NewSectionReader(e.spool, 0, length), bytes.NewReader(end)))
	return err
}

func (e *patchEncoder) discard() {
	if e.spool != nil {
		e.spool.Close()
		_ = os.Remove(e.spool.Name()) // nothing more can be done for it
		e.spool = nil
	}
}
