package timeline

import (
	"image"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/media/text"
	"example.com/glview/scene"
)

// A lettering is part of a label, and its outline.
type lettering struct {
	matte, outline *scene.Picture
	err            error
}

// A letteringKey identifies a lettering.
type letteringKey struct {
	label uint32
	part  image.Rectangle
}

// letterings measures and draws the labels of a table as they are needed.
type letterings struct {
	words    []string
	fontSize float64
	face     *text.Face
	radius   int           // of an outline
	sizes    []image.Point // zero until measured
	drawn    cache.Cache[letteringKey, lettering]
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
func (l *letterings) get(label uint32, part image.Rectangle) (lettering, error) {
	drawn := l.drawn.Get(letteringKey{label, part}, func() (lettering, int) { return l.draw(label, part), l.bytes(part) })
	if drawn.err != nil {
		*l = letterings{} // a failure must not be remembered
	}
	return drawn, drawn.err
}

func (l *letterings) draw(label uint32, part image.Rectangle) (drawn lettering) {
	drawn.matte, drawn.outline, drawn.err = l.face.DrawOutlined(l.words[label], part, l.radius)
	return drawn
}
