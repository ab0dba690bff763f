package viewer

import (
	"context"
	"image"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/glview/assets"
	"example.com/glview/cpu"
	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/ui"
	"example.com/glview/scene"
)

// A gallery shows the demos. Their thumbnails arrive from the background, so
// that the window is up at once.
type gallery struct {
	cards []card
	list  ui.List
	stop  context.CancelFunc
	done  sync.WaitGroup
}

type card struct {
	name, about string
	thumbnail   atomic.Pointer[scene.Picture]
}

func newGallery(wake func()) *gallery {
	ctx, stop := context.WithCancel(context.Background())
	g := &gallery{cards: make([]card, len(assets.Demos())), stop: stop}
	for i, name := range assets.Demos() {
		g.cards[i].name, g.cards[i].about = name, about(name)
	}
	g.done.Go(func() {
		for i := 0; i < len(g.cards) && ctx.Err() == nil; i++ {
			// A demo that cannot be drawn keeps a blank card, and says why when opened.
			if picture, err := thumbnail(g.cards[i].name); err == nil {
				g.cards[i].thumbnail.Store(picture)
				wake()
			}
		}
	})
	return g
}

func (g *gallery) close() {
	g.stop()
	g.done.Wait()
}

// about returns the first clause of the comment that heads a demo.
func about(demo string) string {
	text, _ := fs.ReadFile(assets.Files(), demo+".yaml")
	clause := strings.TrimPrefix(string(text), "# ")
	return clause[:max(strings.IndexAny(clause, ".:;,\n"), 0)]
}

// thumbnail draws the middle frame of a demo.
func thumbnail(demo string) (*scene.Picture, error) {
	s, err := scenedoc.Load([]string{demo}, scenedoc.Options{Demos: assets.Files()})
	if err != nil {
		return nil, err
	}
	player := s.Play()
	defer player.Close()
	frame, err := player.Frame(s.Frames() / 2)
	if err != nil {
		return nil, err
	}
	picture, err := draw(frame)
	if err != nil {
		return nil, err
	}
	return scene.Adopt(picture), nil
}

// draw gives the bytes that any backend would.
func draw(frame *scene.Frame) (*image.NRGBA, error) {
	renderer, err := cpu.New(cpu.Options{})
	if err != nil {
		return nil, err
	}
	defer renderer.Close()
	return scene.Render(renderer, frame)
}

func (v *Viewer) drawGallery(a ui.Area) {
	const gap, caption, heading, narrowest = 16, 56, 80, 200
	if v.gallery == nil {
		v.gallery = newGallery(v.opts.Wake)
	}
	s, cards := &v.screen, v.gallery.cards
	columns := min(max((a.Dx()-2*gap)/240, 1), 4)
	width := max(min((a.Dx()-3*gap)/columns-gap, 480), 1)
	rows := (len(cards) + columns - 1) / columns
	if fitting := ((a.Dy()-gap-heading)/rows - caption - gap) * 16 / 9; fitting >= narrowest {
		width = min(width, fitting) // so that none is scrolled out of sight
	}
	height := width*9/16 + caption + gap
	across := columns * (width + gap)
	a = a.Centre(across+gap, min(heading+rows*height, a.Dy()-gap))

	if a.Dy() >= heading+height {
		top := a.Top(heading).Pad(gap, 0)
		s.Text(top.Top(40), "glview", ui.Huge, ui.Bright, ui.Start)
		s.Text(top.Top(26), "Open a demo, or drop pictures and scenes on the window. Press ? for the keys.", ui.Body, ui.Dim, ui.Start)
	}
	s.List(a, &v.gallery.list, rows, max(min(height, a.Dy()), 1), func(row int, a ui.Area) {
		a.Bottom(gap)
		for i := row * columns; i < min((row+1)*columns, len(cards)); i++ {
			a.Left(gap)
			box, c := a.Left(width), &cards[i]
			hot := s.Region(ui.Region{Rect: box, Grip: ui.Pushed, Click: func() { v.playDemo(i) }})
			s.Round(box.Pad(-2, -2), 4, ui.Pick(hot, ui.Accent, ui.Surround))
			s.Fill(box, ui.Pick(hot, ui.Raised, ui.Panel))
			words := box.Bottom(caption).Pad(12, 9)
			s.Text(words.Top(20), c.name, ui.Body, ui.Bright, ui.Start)
			s.Text(words, c.about, ui.Small, ui.Dim, ui.Start)
			if picture := c.thumbnail.Load(); picture != nil {
				s.Picture(box, picture)
			} else {
				s.Fill(box, ui.Raised)
			}
		}
	})
}

func (v *Viewer) playDemo(index int) {
	if v.openOthers(assets.Demos(), index); v.work != nil {
		v.work.head.toggle()
	}
}
