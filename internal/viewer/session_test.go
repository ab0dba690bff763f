package viewer

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/viewer/ui"
)

const stage = `# a stage
size: [800, 600]
layers:
  - color: "#102030"
  - image: sprite.png  # red on green
    at: [100, 100]
`

var (
	navy    = color.NRGBA{0x10, 0x20, 0x30, 255}
	red     = color.NRGBA{255, 0, 0, 255}
	green   = color.NRGBA{0, 255, 0, 255}
	nothing color.NRGBA
)

// A session is a viewer in a folder of its own, with a clock that the test winds.
type session struct {
	*Viewer
	t     *testing.T
	clock time.Time
	shown *Display
	woken chan struct{}
}

// start opens scene.yaml, unless opts says otherwise. Beside it is sprite.png,
// 40 pixels square, red in its top half and green below.
func start(t *testing.T, text string, opts ...Options) *session {
	t.Helper()
	t.Chdir(t.TempDir())
	s := &session{t: t, clock: time.Unix(1000, 0), woken: make(chan struct{}, 64)}
	sprite, grid := raster.New(image.Pt(40, 40))
	for y := range 40 {
		raster.Fill(grid.Row(y), ui.Pick(y < 20, red, green))
	}
	s.must(imagefile.Write("sprite.png", sprite, imagefile.Options{}))
	s.write("scene.yaml", text)
	chosen := append(opts, Options{Inputs: []string{"scene.yaml"}})[0]
	chosen.Wake = func() {
		select {
		case s.woken <- struct{}{}:
		default: // like a window's, it never waits
		}
	}
	var err error
	s.Viewer, err = New(chosen)
	s.must(err)
	t.Cleanup(s.Close)
	s.send(Resize{image.Pt(1280, 720), image.Pt(1280, 720), 1})
	return s
}

func (s *session) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *session) write(name, text string) { s.must(os.WriteFile(name, []byte(text), 0o600)) }

func (s *session) read(name string) string {
	text, err := os.ReadFile(name)
	s.must(err)
	return string(text)
}

func (s *session) send(events ...Event) {
	for _, e := range events {
		s.Handle(e)
		s.wait(0)
	}
}

func (s *session) wait(d time.Duration) {
	s.clock = s.clock.Add(d)
	s.shown = s.Display(s.clock)
}

func (s *session) awaitWake() {
	s.t.Helper()
	select {
	case <-s.woken:
		s.wait(0)
	case <-time.After(time.Minute):
		s.t.Fatal("the viewer was never woken")
	}
}

func (s *session) typeText(text string) {
	for _, c := range text {
		s.send(ui.Pick[Event](c == '\n', Key{Name: "enter"}, Char(c)))
	}
}

func (s *session) ctrl(name string) { s.send(Key{Name: name, Ctrl: true}) }

// drag presses at the first place and lets go at the last; with one, it clicks.
func (s *session) drag(path ...Pointer) {
	s.send(path[0], Button{Left, true})
	for _, p := range path[1:] {
		s.send(p)
	}
	s.send(Button{Left, false})
}

// over returns where a pixel of the picture is, at one pixel to a window unit.
func (s *session) over(x, y float64) Pointer {
	p := s.camera.toScreen(x+0.5, y+0.5)
	return Pointer{p.X, p.Y}
}

// find returns the middle of the highest control whose tip starts so.
func (s *session) find(tip string) Pointer {
	s.t.Helper()
	for y := 0.0; y < 720; y += 10 {
		for x := 0.0; x < 1280; x += 10 {
			s.Handle(Pointer{x, y})
			if r := s.screen.Under(); strings.HasPrefix(r.Tip, tip) {
				middle := half(r.Rect.Min.Add(r.Rect.Max))
				return Pointer{middle.X(), middle.Y()}
			}
		}
	}
	s.t.Fatalf("no control has the tip %q", tip)
	return Pointer{}
}

func (s *session) wantPixel(x, y int, want color.NRGBA) {
	s.t.Helper()
	picture, err := draw(s.shown.Frame)
	s.must(err)
	if got := picture.NRGBAAt(x, y); got != want {
		s.t.Errorf("pixel (%d, %d) is %v, want %v", x, y, got, want)
	}
}

func (s *session) wantDialog(title string) {
	s.t.Helper()
	if s.dialog == nil || !strings.HasPrefix(s.dialog.title, title) {
		s.t.Fatalf("the dialog is %+v, want %q", s.dialog, title)
	}
}

// nudge makes an edit: the sprite goes 100 pixels to the right.
func (s *session) nudge() {
	s.typeText("1")
	s.drag(s.over(110, 110), s.over(150, 110), s.over(210, 110))
}
