//go:build cgo && !headless

package window

import (
	"errors"
	"image"
	"math"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/damage"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// A sheet keeps a run of frames ready for the screen. Its zero value is empty.
type sheet struct {
	drawing
	bounds      image.Rectangle
	tiles       []tile
	displayMode shader
}

// A drawing is the part of a sheet that needs no OpenGL, unless its renderer does.
type drawing struct {
	by       *backend.Backend
	canvas   scene.Canvas
	damage   damage.Tracker
	drawTime time.Duration // of the last frame that was composited

	size    image.Point
	changed []image.Rectangle // by the last frame
	err     error
}

// update makes the sheet show f, and returns the regions that have changed.
// No frame empties it, and so does an error. It does not need the compositor.
func (s *sheet) update(on *stage, f *scene.Frame, displayMode shader) ([]image.Rectangle, error) {
	s.fit(f)
	s.draw(on.aside, f)
	return s.show(on, displayMode)
}

// fit empties the sheet unless it has f's size.
func (s *sheet) fit(f *scene.Frame) {
	if f == nil || f.Bounds() != s.bounds {
		s.free()
	}
}

// draw composites f, if there is one.
func (d *drawing) draw(by *backend.Backend, f *scene.Frame) {
	if d.changed = nil; f == nil {
		return
	}
	if d.canvas == nil {
		canvas, err := by.NewCanvas(f.Size)
		if d.err = err; err != nil {
			return
		}
		d.by, d.canvas, d.size = by, canvas, f.Size
	}
	start := time.Now()
	regions, changed := d.damage.Next(f)
	if !changed {
		return
	}
	d.err = d.canvas.Draw(f, regions...)
	d.drawTime, d.changed = time.Since(start), regions
	if len(regions) == 0 {
		d.changed = []image.Rectangle{f.Bounds()}
	}
}

// show takes what was last drawn to the tiles, and returns the regions that have changed.
func (s *sheet) show(on *stage, displayMode shader) ([]image.Rectangle, error) {
	regions, err := s.changed, s.err
	if err == nil && s.canvas != nil && s.empty() {
		err = s.allocate(on)
	}
	if err == nil && !s.empty() {
		if s.displayMode != displayMode {
			s.displayMode, regions = displayMode, []image.Rectangle{s.bounds}
		}
		err = s.present(on, regions)
	}
	if err != nil {
		s.free()
	}
	return regions, err
}

func (s *sheet) empty() bool { return s.tiles == nil }

func (s *sheet) allocate(on *stage) error {
	size := s.size
	s.bounds = image.Rectangle{Max: size}
	whole := on.scratch.bounds()
	for y := 0; y < size.Y; y += whole.Dy() {
		for x := 0; x < size.X; x += whole.Dx() {
			area := whole.Add(image.Pt(x, y)).Intersect(s.bounds)
			s.tiles = append(s.tiles, tile{target: newTarget(area.Size()), area: area})
		}
	}
	if gl.GetError() == gl.OUT_OF_MEMORY {
		return errors.New("the GPU has no room for a picture this large: give a smaller --size")
	}
	return nil
}

// present takes regions of the canvas through the display mode to the tiles.
func (s *sheet) present(on *stage, regions []image.Rectangle) error {
	for i := range s.tiles {
		t := &s.tiles[i]
		parts := plan.Disjoint(regions, t.area)
		if len(parts) == 0 {
			continue
		}
		if err := on.fetch(s.by, s.canvas, t.area, parts); err != nil {
			return err
		}
		if _, err := on.programs.use(s.displayMode); err != nil {
			return err
		}
		t.drawTo()
		gl.BindTexture(gl.TEXTURE_2D, on.scratch.texture)
		for _, part := range parts {
			cover(part.Sub(t.area.Min))
		}
		t.mipmaps = 0
	}
	return nil
}

// lay draws the sheet with p, in those of the screen's regions that are within clip.
func (s *sheet) lay(p program, transform mgl64.Mat3, regions []image.Rectangle, clip image.Rectangle) {
	for i := range s.tiles {
		t := &s.tiles[i]
		if visible := onScreen(t.area, transform).Intersect(clip); !visible.Empty() {
			t.bind(p, transform)
			for _, r := range regions {
				cover(r.Intersect(visible))
			}
		}
	}
}

func (s *sheet) free() {
	if s.canvas != nil {
		s.canvas.Close()
	}
	for i := range s.tiles {
		s.tiles[i].free()
	}
	*s = sheet{}
}

// onScreen returns the screen's pixels whose centres lie in a part of the picture.
func onScreen(part image.Rectangle, transform mgl64.Mat3) image.Rectangle {
	corner := func(p image.Point) image.Point {
		v := transform.Mul3x1(mgl64.Vec3{float64(p.X), float64(p.Y), 1})
		return image.Pt(int(math.Ceil(v.X()-0.5)), int(math.Ceil(v.Y()-0.5)))
	}
	return image.Rectangle{Min: corner(part.Min), Max: corner(part.Max)}
}
