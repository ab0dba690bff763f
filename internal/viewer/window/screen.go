//go:build cgo && !headless

package window

import (
	"image"
	"image/color"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/plan"
	"example.com/glview/internal/viewer"
)

// A layout is all that decides the screen, beside the sheets' pixels.
type layout struct {
	size            image.Point
	picture, before *sheet
	values          *sheet // whose numbers are written on picture
	grid            viewer.Grid
	bounds          image.Rectangle // the picture's
	wipe            int             // the first column that shows picture
	transform       mgl64.Mat3
	surround        color.NRGBA
	backdrop        viewer.Backdrop
}

// A screen is a lasting copy of the window's pixels, since a swap leaves the
// window's own undefined.
type screen struct {
	target
	layout layout
	glyphs glyphs
	stale  []image.Rectangle
}

// spoil notes that regions of a picture have changed.
func (s *screen) spoil(regions []image.Rectangle, transform mgl64.Mat3) {
	reach := 0
	if transform.At(0, 0) < 1 {
		reach = 5 // two texels of the coarser mipmap, rounded up
	}
	for _, r := range regions {
		s.stale = append(s.stale, onScreen(r, transform).Inset(-reach))
	}
}

// repaint redraws what is stale, and reports whether there was any.
func (s *screen) repaint(on *stage, l layout, panels, badge *sheet, badgePlace mgl64.Mat3) (bool, error) {
	if l.size != s.size {
		s.free()
		s.target = newTarget(l.size)
		if !glcontext.Version().ES { // in the window's own byte order, a software blit is a plain copy
			gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(l.size.X), int32(l.size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
		}
	}
	if l != s.layout {
		s.layout, s.stale = l, append(s.stale[:0], s.bounds())
	}
	regions := plan.Disjoint(s.stale, s.bounds()) // or the panels would be blended twice
	if s.stale = s.stale[:0]; len(regions) == 0 {
		return false, nil
	}
	if err := s.glyphs.fit(l.grid.Em); err != nil {
		return false, err
	}
	s.drawTo()
	if err := s.paintPicture(on, regions); err != nil {
		return false, err
	}
	p, err := on.programs.use(overScreen)
	if err != nil {
		return false, err
	}
	gl.Enable(gl.BLEND)
	defer gl.Disable(gl.BLEND)
	panels.lay(p, mgl64.Ident3(), regions, s.bounds())
	badge.lay(p, badgePlace, regions, s.bounds())
	return true, nil
}

func (s *screen) paintPicture(on *stage, regions []image.Rectangle) error {
	l := &s.layout
	shown := onScreen(l.bounds, l.transform)
	red, green, blue := unit(l.surround)
	gl.ClearColor(red, green, blue, 1)
	for _, r := range regions {
		if !r.In(shown) {
			gl.Scissor(box(r))
			gl.Clear(gl.COLOR_BUFFER_BIT)
		}
	}

	hasGrid, laying := strings.HasSuffix(string(l.values.displayMode), string(straight)), overBackdrop
	if hasGrid { // by what the sheets hold, which may lag behind the zoom
		laying = underGrid
	}
	p, err := on.programs.use(laying)
	if err != nil {
		return err
	}
	p.setColour("even", l.backdrop.Even)
	p.setColour("odd", l.backdrop.Odd)
	gl.Uniform1f(p.Uniform("squareSide"), float32(max(l.backdrop.Square, 1)))
	gl.Uniform2f(p.Uniform("boardOrigin"), float32(shown.Min.X), float32(shown.Min.Y))
	left, right := s.bounds(), s.bounds()
	left.Max.X, right.Min.X = l.wipe, l.wipe
	if hasGrid {
		s.layGrid(p, l.before, l.before, regions, left)
		s.layGrid(p, l.picture, l.values, regions, right)
		return nil
	}
	l.before.lay(p, l.transform, regions, left)
	l.picture.lay(p, l.transform, regions, right)
	return nil
}

// copyToWindow turns the screen over, as a window's row 0 is the bottom one.
func (s *screen) copyToWindow() {
	_, _, width, height := box(s.bounds())
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, s.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	gl.Disable(gl.SCISSOR_TEST)
	defer gl.Enable(gl.SCISSOR_TEST)
	gl.BlitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}
