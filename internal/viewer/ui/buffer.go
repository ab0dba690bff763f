package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// longestText is the most bytes that a field takes, which is the most that a scene's value may have.
const longestText = 64 << 10

// A buffer is text that is being edited. Places in it are in bytes.
type buffer struct {
	text          string
	caret, anchor int // the selection lies between them
}

func (b *buffer) selection() (from, to int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

func (b *buffer) selected() string {
	from, to := b.selection()
	return b.text[from:to]
}

func (b *buffer) selectAll() { b.anchor, b.caret = 0, len(b.text) }

func (b *buffer) moveTo(place int, selecting bool) {
	if b.caret = place; !selecting {
		b.anchor = place
	}
}

// replace puts text in place of the selection.
func (b *buffer) replace(with string) {
	from, to := b.selection()
	if len(b.text)-(to-from)+len(with) <= longestText {
		b.text = b.text[:from] + with + b.text[to:]
		b.moveTo(from+len(with), false)
	}
}

// stops returns the places where a caret can be: not within a letter and its
// accents, nor within an emoji.
func stops(text string) []int {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	places := []int{0}
	for graphemes := s.GraphemeIterator(); graphemes.Next(); {
		places = append(places, places[len(places)-1]+len(string(graphemes.Grapheme().Text)))
	}
	return places
}

// beside returns the next place to the left (-1) or right (1) of the caret.
func (b *buffer) beside(way int, byWord bool) int {
	if byWord {
		return b.wordEnd(b.caret, way)
	}
	nearest := 0
	for _, place := range stops(b.text) {
		if way < 0 && place >= b.caret {
			break
		}
		if nearest = place; place > b.caret {
			break
		}
	}
	return nearest
}

func isInWord(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) }

func isBetweenWords(r rune) bool { return !isInWord(r) }

// wordEnd passes over any gap and then a word.
func (b *buffer) wordEnd(from, way int) int {
	if way < 0 {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(b.text[:from], isBetweenWords), isInWord))
	}
	return len(b.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(b.text[from:], isBetweenWords), isInWord))
}

func (b *buffer) selectWord() {
	b.anchor = len(strings.TrimRightFunc(b.text[:b.caret], isInWord))
	b.caret = len(b.text) - len(strings.TrimLeftFunc(b.text[b.caret:], isInWord))
}

// typable makes pasted text fit for a field.
func typable(text string, severalLines bool) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, string(utf8.RuneError)), "\r\n", "\n")
	if !severalLines {
		text = strings.ReplaceAll(strings.Trim(text, "\n"), "\n", " ")
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
}
