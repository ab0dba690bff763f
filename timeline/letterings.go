package timeline

import (
	"image"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/media/typeset"
	"example.com/glview/scene"
)

// A lettering is part of a label: as mattes of its letters and its outline or,
// if two colours cannot draw it, as one painted picture.
type lettering struct{ matte, outline, painted *scene.Picture }

// A coverage is a lettering whose mattes take a quarter of the memory, and suit no renderer.
type coverage struct {
	letters, outline *image.Alpha
	painted          *image.NRGBA
}

// A letteringKey identifies a lettering.
type letteringKey struct {
	label uint32
	part  image.Rectangle
}

// A paintedKey adds the colours, for a lettering that is painted.
type paintedKey struct {
	letteringKey
	paint typeset.Paint
}

// A labelBox is what is kept of a label's layout. It is zero until measured.
type labelBox struct {
	size     image.Point
	hasColor bool
}

// letterings measures and draws the labels of a table as they are needed.
type letterings struct {
	words   []string
	layout  typeset.Style
	paint   typeset.Paint
	isPlain bool // the labels have the usual outline, and no box
	radius  int  // that an outline adds

	boxes     []labelBox
	drawn     cache.Cache[paintedKey, lettering]
	coverages cache.Cache[paintedKey, coverage]
}

func (l *letterings) use(words []string, style labelStyle) {
	if style.layout != l.layout || l.boxes == nil {
		*l = letterings{words: words, layout: style.layout, boxes: make([]labelBox, len(words))}
	}
	l.paint, l.isPlain, l.radius = style.paint, style.isPlain, style.paint.Margin(style.layout.Padding)
}

// size returns the size of a label's letters, or of its box.
func (l *letterings) size(label uint32) (image.Point, error) {
	if l.boxes[label] == (labelBox{}) {
		block, err := typeset.LayOut(l.words[label], l.layout)
		if err != nil {
			return image.Point{}, err
		}
		l.boxes[label] = labelBox{block.Size, block.HasColor}
	}
	return l.boxes[label].size, nil
}

// outerSize adds the outline.
func (l *letterings) outerSize(label uint32) (image.Point, error) {
	size, err := l.size(label)
	return size.Add(image.Pt(2*l.radius, 2*l.radius)), err
}

func (l *letterings) isPainted(label uint32) bool { return !l.isPlain || l.boxes[label].hasColor }

func (l *letterings) withPaint(key letteringKey) paintedKey {
	if l.isPainted(key.label) {
		return paintedKey{key, l.paint}
	}
	return paintedKey{letteringKey: key}
}

// bytes returns the memory that the lettering of a part takes, at most.
func (l *letterings) bytes(part image.Rectangle) int {
	outline := part.Inset(-l.radius)
	return 4 * (part.Dx()*part.Dy() + outline.Dx()*outline.Dy())
}

// get returns a lettering, and keeps it for the frames that follow.
func (l *letterings) get(key letteringKey) (_ lettering, err error) {
	drawn := l.drawn.Get(l.withPaint(key), func() (lettering, int) {
		var c coverage
		switch c, err = l.draw(key); {
		case err != nil:
			return lettering{}, 0
		case c.painted != nil:
			return lettering{painted: scene.Adopt(c.painted)}, c.bytes()
		}
		return lettering{matte: typeset.MatteOf(c.letters), outline: typeset.MatteOf(c.outline)}, l.bytes(key.part)
	})
	if err != nil {
		l.drawn.Clear() // a failure must not be remembered
	}
	return drawn, err
}

// coverageOf returns a coverage, and may keep it for the frames that follow.
func (l *letterings) coverageOf(key letteringKey, keep bool) (_ coverage, err error) {
	if !keep {
		return l.draw(key)
	}
	c := l.coverages.Get(l.withPaint(key), func() (c coverage, bytes int) {
		if c, err = l.draw(key); err != nil {
			return c, 0
		}
		return c, c.bytes()
	})
	if err != nil {
		l.coverages.Clear()
	}
	return c, err
}

func (l *letterings) draw(key letteringKey) (c coverage, err error) {
	block, err := typeset.LayOut(l.words[key.label], l.layout)
	switch {
	case err != nil:
	case l.isPainted(key.label):
		c.painted, err = block.Draw(typeset.Upright, key.part.Inset(-l.radius), l.paint)
	default:
		c.letters, c.outline, err = block.Outlined(key.part, l.radius)
	}
	return c, err
}

func (c coverage) bytes() int {
	if c.painted != nil {
		return len(c.painted.Pix)
	}
	return len(c.outline.Pix) + len(c.letters.Pix)
}

func (l *letterings) endFrame() {
	l.drawn.EndFrame()
	l.coverages.EndFrame()
}
