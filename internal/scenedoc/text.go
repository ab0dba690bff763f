package scenedoc

import (
	"cmp"
	"fmt"
	"image/color"

	"example.com/glview/internal/media/typeset"
	"example.com/glview/internal/media/typeset/fonts"
	"example.com/glview/text"
	"example.com/glview/timeline"
)

// textSettings are the values for text, subtitles and labels.
type textSettings struct {
	text, subtitles, font setting[string]
	clock                 setting[string]
	zone                  setting[int]
	align                 setting[text.Align]

	fontSize, outline, padding animated[float64]
	outlineColor, box          animated[color.NRGBA]
	labelColor, labelOutline   animated[color.NRGBA]
}

// maxPadding is in pixels.
const maxPadding = 1000

func (s *textSettings) textKeys() []key {
	font := pathType()
	font.expects = "the name of a font file, or of an installed family"
	aligns := wordType([]word[text.Align]{{"left", text.Left}, {"center", text.Center}, {"right", text.Right}})
	return []key{
		{"text", textLayer, s.text.as(textType()), "", "subtitles", "the words that a layer shows"},
		{"subtitles", textLayer, s.subtitles.as(pathType()), "", "", "the SRT or WebVTT file whose words a layer shows"},
		{"clock", textLayer, s.clock.as(clockType()), "", "text", "the format in which a layer tells the time of the scene's tracks"},
		{"zone", textLayer, s.zone.as(zoneType()), "clock", "", "the time zone of a clock"},
		{"font", placedLayer, s.font.as(font), "", "", "the font of text or labels"},
		{"font_size", placedLayer, s.fontSize.as(numberType(typeset.MaxSize)), "", "", "the size of text or labels"},
		{"align", placedLayer, s.align.as(aligns), "", "", "how the lines of text or a label line up"},
		{"outline", placedLayer, s.outline.as(numberType(typeset.MaxOutline)), "", "", "the width of the line round text or labels"},
		{"outline_color", textLayer, s.outlineColor.as(colourType()), "", "", "the colour round text"},
		{"box", placedLayer, s.box.as(colourType()), "", "", "the colour behind text or labels"},
		{"padding", placedLayer, s.padding.as(numberType(maxPadding)), "box", "", "the space between letters and the edge of their box"},
		{"label_color", placedLayer, s.labelColor.as(colourType()), "instances", "", "the colour of labels"},
		{"label_outline", placedLayer, s.labelOutline.as(colourType()), "instances", "", "the colour round labels"},
	}
}

func (s *textSettings) hasText() bool {
	return s.text.given() || s.subtitles.given() || s.clock.given()
}

func (s *settings) checkTextKeys() error {
	e := cmp.Or(s.font.entry, s.fontSize.entry, s.align.entry, s.outline.entry, s.box.entry)
	switch {
	case e != nil && !s.hasText() && !s.instances.given():
		return e.errorf("this key does nothing without `text` or `instances`; add one, or remove this")
	case s.clock.given() && s.subtitles.given():
		return s.clock.errorf("this key does nothing beside `subtitles`; remove one of them")
	case s.outlineColor.given() && !s.outline.given() && !s.subtitles.given():
		return s.outlineColor.errorf("this key does nothing without `outline`; add that, or remove this")
	case s.trim.given() && s.hasText() && !s.subtitles.given():
		return s.trim.errorf("this key does nothing on text, as it cuts a video, sound or subtitles; use `from` and `until`")
	}
	return nil
}

// otherFiles lists the keys that name a sound, subtitles or a font, which
// are not among a scene's contents.
func otherFiles(parts []part) (names []*setting[string]) {
	for s := range allLayers(parts) {
		for _, name := range []*setting[string]{&s.audio, &s.subtitles, &s.font} {
			if name.given() && (name != &s.font || fonts.IsFile(name.value)) {
				names = append(names, name)
			}
		}
	}
	return names
}

// setText sets a layer's text, subtitles and labels, and checks that every letter can be drawn.
func (b *builder) setText(l *timeline.Layer, s *settings) error {
	if !s.hasText() && (l.Instances == nil || !l.Instances.Labelled()) {
		return nil
	}
	l.FontSize, l.LabelColor, l.LabelOutline = numbers(&s.fontSize), colours(&s.labelColor), colours(&s.labelOutline)
	l.Text, l.TextStyle = s.text.value, timeline.TextStyle{
		Font: s.font.value, Align: s.align.value, Outline: numbers(&s.outline), OutlineColor: colours(&s.outlineColor),
		Box: colours(&s.box), Padding: numbers(&s.padding), Overflows: b.inMovingGroup,
	}
	if fonts.IsFile(s.font.value) {
		l.TextStyle.Font = fileOf(&s.font).path
		if !fonts.IsFile(l.TextStyle.Font) { // "./Brand" has been cleaned to what looks like a family
			l.TextStyle.Font = "./" + l.TextStyle.Font
		}
	}
	font, err := fonts.Open(l.TextStyle.Font)
	if err != nil {
		return s.font.errorf("%w", err)
	}
	if s.hasText() && !s.color.given() {
		l.Color = timeline.Fixed(timeline.Color{R: 255, G: 255, B: 255, A: 255})
	}
	if l.Instances != nil {
		for label := range l.Instances.Labels() {
			if err := b.checkLetters(label, font); err != nil {
				return s.instances.errorf("%s: in the label %q, %w", s.instances.value, abbreviate(label), err)
			}
		}
	}
	switch {
	case s.subtitles.given():
		return b.setSubtitles(l, s, font)
	case s.clock.given():
		if err := b.setClockText(l, s); err != nil {
			return err
		}
		if err := cmp.Or(b.checkLetters(l.ClockText.At(0), font), b.checkTextSize(l)); err != nil {
			return s.clock.errorf("%w", err)
		}
	case s.text.given():
		if err := cmp.Or(b.checkLetters(l.Text, font), b.checkTextSize(l)); err != nil {
			return s.text.errorf("%w", err)
		}
	}
	return nil
}

// checkTextSize lays text out where it is largest.
func (b *builder) checkTextSize(l *timeline.Layer) error {
	var largest timeline.Keyframe[timeline.Number]
	for _, key := range l.FontSize {
		if key.Value > largest.Value {
			largest = key
		}
	}
	_, err := l.TextSize(b.canvas, largest.Time)
	return err
}

// checkLetters fails if no font has one of the letters, and notes each installed
// font that has to stand in.
func (b *builder) checkLetters(words string, font *fonts.Font) error {
	standIns, err := typeset.StandIns(words, font)
	for _, f := range standIns {
		b.note(fmt.Sprintf("some text is drawn in the installed font %s (%s), so it may differ on another machine", f.Family, f.Path))
	}
	return err
}
