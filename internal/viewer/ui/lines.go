package ui

import (
	"sort"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"example.com/glview/internal/media/typeset"
	"example.com/glview/internal/media/typeset/fonts"
)

// A span is one line of a field, as places in its text.
type span struct{ from, to int }

func (l span) in(text string) string { return text[l.from:l.to] }

func lineOf(lines []span, place int) int {
	return sort.Search(len(lines)-1, func(i int) bool { return place < lines[i+1].from })
}

// advance returns the pixels that Body text takes, with any spaces at its ends.
func (s *Screen) advance(words string) int {
	p := s.phrase(words, Body, 0)
	return s.advances.Get(p, func() (int, int) {
		width := func(words string) int {
			style := typeset.Style{Font: fonts.Default(), Size: p.em}
			block, err := typeset.LayOut(words, style)
			if err != nil {
				if block, err = typeset.LayOut(strings.Map(drawable, words), style); err != nil {
					return s.frame.Size.X // it is longer than any line may be
				}
			}
			return block.Size.X
		}
		return width("|"+words+"|") - width("||"), len(words)
	})
}

// nearStops are the stops of as much of a text as could be in sight.
func nearStops(text string) []int {
	letters := 0
	for place := range text {
		if letters++; letters > longestLine {
			return stops(text[:place])
		}
	}
	return stops(text)
}

// fitting returns how many bytes of a text fit a width in pixels.
func (s *Screen) fitting(text string, width int) int {
	places := nearStops(text)
	return places[sort.Search(len(places)-1, func(i int) bool { return s.advance(text[:places[i+1]]) > width })]
}

// linesOf breaks text at its newlines and, unless width is 0, at spaces to fit so many pixels.
func (s *Screen) linesOf(text string, width int) (lines []span) {
	from := 0
	for paragraph := range strings.SplitSeq(text, "\n") {
		for _, l := range s.wrapped(paragraph, width) {
			lines = append(lines, span{from + l.from, from + l.to})
		}
		from += len(paragraph) + 1
	}
	return lines
}

func (s *Screen) wrapped(paragraph string, width int) []span {
	return s.spans.Get(s.phrase(paragraph, Body, width), func() (lines []span, _ int) {
		for from := 0; ; {
			rest := paragraph[from:]
			length := len(rest)
			if width > 0 && rest != "" {
				length = max(s.fitting(rest, width), nearStops(rest)[1])
			}
			if length == len(rest) {
				return append(lines, span{from, len(paragraph)}), len(paragraph)
			}
			gap := 0
			if space := strings.LastIndexByte(rest[:length+1], ' '); space > 0 {
				length, gap = space, 1
			}
			lines, from = append(lines, span{from, from + length}), from+length+gap
		}
	})
}

// isRightToLeft goes by the first letter that has a direction.
func isRightToLeft(text string) bool {
	for _, letter := range text {
		if p, _ := bidi.LookupRune(letter); p.Class() == bidi.L || p.Class() == bidi.R || p.Class() == bidi.AL {
			return p.Class() != bidi.L
		}
	}
	return false
}

// offsetOf returns how many pixels a place is from the left of its line.
func (s *Screen) offsetOf(text string, line span, place int) int {
	offset := s.advance(text[line.from:min(max(place, line.from), line.to)])
	if isRightToLeft(line.in(text)) {
		return s.advance(line.in(text)) - offset
	}
	return offset
}

// placeAt is the reverse of offsetOf.
func (s *Screen) placeAt(text string, line span, offset int) int {
	words := line.in(text)
	if isRightToLeft(words) {
		offset = s.advance(words) - offset
	}
	places := nearStops(words)
	return line.from + places[sort.Search(len(places)-1, func(i int) bool {
		return s.advance(words[:places[i]])+s.advance(words[:places[i+1]]) > 2*offset
	})]
}
