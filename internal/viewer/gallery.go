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
	return drawFrameOf(s, s.Frames()/2)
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

// The measures of the gallery.
const cardGap, cardCaption, galleryHeading = 16, 56, 80

// cardGrid returns the largest cards that leave none out of sight. If those would
// be too small to read, the gallery scrolls.
func cardGrid(room image.Point, count int) (columns, width int) {
	const narrowest, widest = 130, 480
	across := func(columns int) int { return min((room.X-cardGap)/columns-cardGap, widest) }
	for try := 1; try <= count; try++ {
		rows := (count + try - 1) / try
		if fitting := min(across(try), (room.Y/rows-cardCaption-cardGap)*16/9); fitting > width {
			columns, width = try, fitting
		}
	}
	if width < narrowest {
		columns = max((room.X-cardGap)/(narrowest+cardGap), 1)
		width = max(across(columns), 1)
	}
	return columns, width
}

func shortened(name string) string {
	const most = 24
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return name
}

func (v *Viewer) drawGalleryHeading(a ui.Area) {
	s := &v.screen
	buttons := []ui.Button{v.button(openFiles, ui.NoIcon), v.button(startScene, ui.NoIcon)}
	if b := v.bookmark; b != nil {
		buttons = append(buttons, ui.Button{Label: "Back to " + shortened(b.name), Tip: "Back to your own files  (G)", Click: v.leaveGallery})
	}
	for i := range buttons {
		buttons[i].Fill = ui.Pick(i == len(buttons)-1, ui.Primary, ui.Raised)
	}
	top := a.Top(40)
	s.Buttons(top.Right(s.ButtonsWidth(8, buttons)), 8, buttons)
	s.Text(top, "glview", ui.Huge, ui.Bright, ui.Start)
	s.Text(a.Top(26), "Start a scene, try a demo, or drop pictures, clips and scenes on the window. Press ? for the keys.", ui.Body, ui.Dim, ui.Start)
}

func (v *Viewer) drawGallery(a ui.Area) {
	const gap, caption, heading = cardGap, cardCaption, galleryHeading
	if v.gallery == nil {
		v.gallery = newGallery(v.opts.Wake)
	}
	s, cards := &v.screen, v.gallery.cards
	columns, width := cardGrid(image.Pt(a.Dx(), a.Dy()-gap-heading), len(cards))
	rows := (len(cards) + columns - 1) / columns
	height := width*9/16 + caption + gap
	a = a.Centre(columns*(width+gap)+gap, min(heading+rows*height, a.Dy()-gap))
	v.drawGalleryHeading(a.Top(ui.Pick(a.Dy() >= heading+height, heading, 44)).Pad(gap, 0))
	s.List(a, &v.gallery.list, rows, max(min(height, a.Dy()), 1), func(row int, a ui.Area) {
		a.Bottom(gap)
		for i := row * columns; i < min((row+1)*columns, len(cards)); i++ {
			a.Left(gap)
			box, c := a.Left(width), &cards[i]
			hot := s.Region(ui.Region{Rect: box, Grip: ui.Pushed, Click: func() { v.openDemo(i) }})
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
