package timeline

import (
	"image"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/media/text"
	"example.com/glview/scene"
)

// A lettering is part of a label, and its outline.
type lettering struct{ matte, outline *scene.Picture }

// A coverage is a lettering in a quarter of the memory, which no renderer takes.
type coverage struct{ letters, outline *image.Alpha }

// A letteringKey identifies a lettering.
type letteringKey struct {
	label uint32
	part  image.Rectangle
}

// letterings measures and draws the labels of a table as they are needed.
type letterings struct {
	words     []string
	fontSize  float64
	face      *text.Face
	radius    int           // of an outline
	sizes     []image.Point // zero until measured
	drawn     cache.Cache[letteringKey, lettering]
	coverages cache.Cache[letteringKey, coverage]
}

func (l *letterings) use(words []string, fontSize float64) error {
	if fontSize == l.fontSize {
		return nil
	}
	face, err := text.NewFace(fontSize)
	if err != nil {
		return err
	}
	*l = letterings{words: words, fontSize: fontSize, face: face, radius: 1 + int(fontSize)/20, sizes: make([]image.Point, len(words))}
	return nil
}

// size returns the size of a label's letters.
func (l *letterings) size(label uint32) (_ image.Point, err error) {
	if l.sizes[label] == (image.Point{}) {
		l.sizes[label], err = l.face.Measure(l.words[label])
	}
	return l.sizes[label], err
}

// bytes returns the memory that the lettering of a part takes.
func (l *letterings) bytes(part image.Rectangle) int {
	outline := part.Inset(-l.radius)
	return 4 * (part.Dx()*part.Dy() + outline.Dx()*outline.Dy())
}

// get returns a lettering, and keeps it for the frames that follow.
func (l *letterings) get(key letteringKey) (_ lettering, err error) {
	drawn := l.drawn.Get(key, func() (lettering, int) {
		var c coverage
		if c, err = l.coverageOf(key, false); err != nil {
			return lettering{}, 0
		}
		return lettering{text.MatteOf(c.letters), text.MatteOf(c.outline)}, l.bytes(key.part)
	})
	if err != nil {
		l.drawn.Clear() // a failure must not be remembered
	}
	return drawn, err
}

// coverageOf returns a coverage, and may keep it for the frames that follow.
func (l *letterings) coverageOf(key letteringKey, keep bool) (_ coverage, err error) {
	draw := func() (c coverage, bytes int) {
		c.letters, c.outline, err = l.face.Outlined(l.words[key.label], key.part, l.radius)
		return c, l.bytes(key.part) / 4
	}
	if !keep {
		c, _ := draw()
		return c, err
	}
	c := l.coverages.Get(key, draw)
	if err != nil {
		l.coverages.Clear()
	}
	return c, err
}

func (l *letterings) endFrame() {
	l.drawn.EndFrame()
	l.coverages.EndFrame()
}
