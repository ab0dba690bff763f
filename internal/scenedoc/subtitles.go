package scenedoc

import (
	"cmp"
	"image"
	"math"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/media/subtitles"
	"example.com/glview/internal/media/typeset"
	"example.com/glview/internal/media/typeset/fonts"
	"example.com/glview/text"
	"example.com/glview/timeline"
)

// maxSubtitleBytes is a hundred films' worth.
const maxSubtitleBytes = 32 << 20

// subtitlesDocument returns the tree of a layer that shows an input, or nil if
// its name is not that of subtitles.
func subtitlesDocument(path string) *document {
	if !endsIn(path, subtitlesEndings) {
		return nil
	}
	return &document{name: path, root: &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{scalar("subtitles"), scalar(path)}}}
}

func (b *builder) setSubtitles(l *timeline.Layer, s *settings, font *fonts.Font) error {
	f := fileOf(&s.subtitles)
	data, err := f.read(b.demos, maxSubtitleBytes)
	if err != nil {
		return s.subtitles.errorf("%w", err)
	}
	all, err := subtitles.Read(data)
	if err != nil {
		return s.subtitles.errorf("%s: %w", f.path, err)
	}
	var cues []timeline.Subtitle
	from, to := s.trim.value.from, cmp.Or(s.trim.value.to, math.Inf(1))
	for _, c := range all {
		if c.Until <= from || c.From >= to {
			continue
		}
		if err := b.checkLetters(c.Text, font); err != nil {
			return s.subtitles.errorf("%s: line %d: %w", f.path, c.Line, err)
		}
		cues = append(cues, timeline.Subtitle{From: max(c.From, from) - from, Until: min(c.Until, to) - from, Text: c.Text})
	}
	l.Subtitles = timeline.NewSubtitles(cues)
	b.styleSubtitles(l, s)
	return nil
}

// styleSubtitles fills in what makes subtitles legible on any picture, at any size.
func (b *builder) styleSubtitles(l *timeline.Layer, s *settings) {
	side := min(b.canvas.X, b.canvas.Y)
	if !s.fontSize.given() {
		l.FontSize = timeline.Fixed(timeline.Number(min(max(side/20, 12), typeset.MaxSize)))
	}
	if !s.outline.given() && (!s.box.given() || s.outlineColor.given()) {
		for _, key := range l.FontSize {
			key.Value = max(key.Value/16, 1)
			l.TextStyle.Outline = append(l.TextStyle.Outline, key)
		}
	}
	l.TextStyle.Align = cmp.Or(s.align.value, text.Center)

	placed := *s
	if !s.at.given() {
		across := map[text.Align]int{text.Left: 0, text.Center: 1, text.Right: 2}[l.TextStyle.Align]
		placed.at.entry, placed.at.value = s.subtitles.entry, []timeline.Keyframe[position]{{Value: spotAt(image.Pt(across, 2))}}
	}
	if !s.inset.given() {
		placed.inset.entry, placed.inset.value = s.subtitles.entry, []timeline.Keyframe[length]{{Value: length{share: 0.05}}}
	}
	b.place(l, &placed)
}
