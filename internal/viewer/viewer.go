// Package viewer is the state of `glview view`. It takes events and says what
// to show, and knows nothing of windows or OpenGL.
package viewer

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"example.com/glview/scene"
	"example.com/glview/scenefile"
	"example.com/glview/timeline"
)

// Options say what a viewer opens.
type Options struct {
	Inputs []string // none opens the gallery
	Each   bool     // step through the inputs instead of stacking them
	Load   scenefile.Options

	// Wake is called, from any goroutine, when something has changed in the
	// background. The window answers by calling [Viewer.Display].
	Wake func()
}

// A Viewer is for one goroutine at a time.
type Viewer struct {
	player *timeline.Player
	size   image.Point
	window Resize
	quit   bool
}

// New opens the inputs. Close the viewer when done.
func New(opts Options) (*Viewer, error) {
	s, err := scenefile.Load(opts.Inputs, opts.Load)
	if err != nil {
		return nil, err
	}
	return &Viewer{player: s.Play(), size: s.Size}, nil
}

// Close frees the viewer. Wake is not called after it returns.
func (v *Viewer) Close() { v.player.Close() }

// PreferredSize returns a size for a new window, in points.
func (v *Viewer) PreferredSize() image.Point { return image.Pt(1280, 720) }

// Handle takes one event. Call [Viewer.Display] after a batch of them.
func (v *Viewer) Handle(e Event) { e.apply(v) }

// Display brings the viewer up to the time now, and returns what to show.
func (v *Viewer) Display(time.Time) *Display {
	frame, _ := v.player.Frame(0)
	return &Display{Frame: frame, Revision: 1, Transform: mgl64.Ident3(), Panels: &scene.Frame{Size: v.window.Framebuffer}, Title: "glview", Quit: v.quit}
}

func (e Resize) apply(v *Viewer)     { v.window = e }
func (CloseRequest) apply(v *Viewer) { v.quit = true }
func (e Char) apply(v *Viewer)       { v.quit = e == 'q' }
func (Pointer) apply(*Viewer)        {}
func (Leave) apply(*Viewer)          {}
func (Button) apply(*Viewer)         {}
func (Scroll) apply(*Viewer)         {}
func (Key) apply(*Viewer)            {}
func (Drop) apply(*Viewer)           {}
func (Stats) apply(*Viewer)          {}
func (Differences) apply(*Viewer)    {}
func (Failure) apply(*Viewer)        {}
