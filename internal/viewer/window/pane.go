//go:build cgo && !headless

package window

import (
	"fmt"
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/internal/core/windowing"
	"example.com/glview/internal/viewer"
	"example.com/glview/internal/viewer/ui"
)

// A pane is the system's window, and what it was last told.
type pane struct {
	*glfw.Window
	title    string
	cursor   viewer.Cursor
	cursors  map[viewer.Cursor]*glfw.Cursor // the arrow is nil
	windowed image.Rectangle                // where it goes when it leaves full screen
}

// newPane makes a hidden window whose context is current.
func newPane() (*pane, error) {
	w, err := windowing.NewWindow(image.Pt(leastWidth, leastHeight))
	if err != nil {
		return nil, fmt.Errorf("%w: install its driver, or %s", err, useRender)
	}
	w.MakeContextCurrent()
	glfw.SwapInterval(1)
	w.SetSizeLimits(leastWidth, leastHeight, glfw.DontCare, glfw.DontCare)
	scale := pointsToUnits(w)
	drawn := func(icon ui.Icon, degrees float64) *glfw.Cursor { // GLFW 3.3 has no such shapes
		img := ui.CursorImage(icon, degrees, scale)
		return glfw.CreateCursor(img, img.Rect.Dx()/2, img.Rect.Dy()/2)
	}
	return &pane{Window: w, cursors: map[viewer.Cursor]*glfw.Cursor{
		viewer.Hand:          glfw.CreateStandardCursor(glfw.HandCursor),
		viewer.Crosshair:     glfw.CreateStandardCursor(glfw.CrosshairCursor),
		viewer.Caret:         glfw.CreateStandardCursor(glfw.IBeamCursor),
		viewer.ResizeAcross:  drawn(ui.TwoWays, 0),
		viewer.ResizeFalling: drawn(ui.TwoWays, 45),
		viewer.ResizeUpright: drawn(ui.TwoWays, 90),
		viewer.ResizeRising:  drawn(ui.TwoWays, 135),
		viewer.Turn:          drawn(ui.Turning, 0),
	}}, nil
}

const leastWidth, leastHeight = 320, 240

// pointsToUnits returns how many of a window's own units make a point.
func pointsToUnits(w *glfw.Window) float64 {
	m := measure(w)
	return m.Scale * float64(m.Window.X) / float64(m.Framebuffer.X)
}

// open shows the window at a size in points, or as near as the desktop allows.
func (p *pane) open(points image.Point) {
	units := pointsToUnits(p.Window)
	width, height := int(float64(points.X)*units), int(float64(points.Y)*units)
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		_, _, roomAcross, roomDown := monitor.GetWorkarea()
		width, height = min(width, roomAcross), min(height, roomDown)
	}
	p.SetSize(max(width, leastWidth), max(height, leastHeight))
	p.Show()
}

// dress gives the window the title, cursor and extent that d asks for.
func (p *pane) dress(d *viewer.Display) {
	if p.title != d.Title {
		p.title = d.Title
		p.SetTitle(d.Title)
	}
	if p.cursor != d.Cursor {
		p.cursor = d.Cursor
		p.SetCursor(p.cursors[d.Cursor])
	}
	switch full := p.GetMonitor() != nil; {
	case d.FullScreen && !full:
		p.windowed = image.Rectangle{Max: image.Pt(p.GetSize())}.Add(image.Pt(p.GetPos()))
		if monitor := monitorAt(p.windowed.Min.Add(p.windowed.Max).Div(2)); monitor != nil {
			mode := monitor.GetVideoMode()
			p.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
		}
	case !d.FullScreen && full:
		p.SetMonitor(nil, p.windowed.Min.X, p.windowed.Min.Y, p.windowed.Dx(), p.windowed.Dy(), glfw.DontCare)
	}
}

func monitorAt(point image.Point) *glfw.Monitor {
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil && point.Sub(image.Pt(monitor.GetPos())).In(image.Rect(0, 0, mode.Width, mode.Height)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}
