package ui

import (
	"image"
	"math"
	"sort"
	"strings"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/typeset"
	"example.com/glview/scene"
	"example.com/glview/text"
)

// An Align places text across its area.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Centred
	End
)

// longestLine is more letters than any screen shows in one line.
const longestLine = 600

// A phrase is text to be set, with its em and greatest width in pixels.
type phrase struct {
	words string
	em    float64
	width int
}

func (s *Screen) phrase(words string, size, width int) phrase {
	return phrase{words, min(max(exact.Mul(float64(size), s.scale), 1), typeset.MaxSize), width}
}

func (p phrase) set(words string) *scene.Picture {
	matte, err := text.Draw(words, text.Style{Size: p.em})
	if err != nil { // a message may name the very letter that no font has
		matte, err = text.Draw(strings.Map(drawable, words), text.Style{Size: p.em})
	}
	if err != nil { // too wide for a picture, and so for the screen
		return p.set("…")
	}
	return matte
}

func drawable(letter rune) rune {
	if _, err := text.Draw(string(letter), text.Style{Size: 1}); err != nil {
		return '?'
	}
	return letter
}

// fitting returns how many of the letters fit the width, with a suffix.
func (p phrase) fitting(letters []rune, suffix string) int {
	letters = letters[:min(len(letters), longestLine)]
	return sort.Search(len(letters), func(n int) bool { return p.set(string(letters[:n+1])+suffix).Size().X > p.width })
}

// matte returns a phrase on one line, cut short if it is too wide.
func (s *Screen) matte(p phrase) *scene.Picture {
	return s.words.Get(p, func() (*scene.Picture, int) {
		letters := []rune(strings.ReplaceAll(p.words, "\n", " "))
		matte := p.set(string(letters[:min(len(letters), longestLine)]))
		if matte.Size().X > p.width {
			matte = p.set(string(letters[:p.fitting(letters, "…")]) + "…")
		}
		return matte, matte.Bytes() + len(p.words)
	})
}

// Width returns the room that words need.
func (s *Screen) Width(words string, size int) int {
	return int(math.Ceil(float64(s.matte(s.phrase(words, size, math.MaxInt)).Size().X)/s.scale)) + 1
}

// Text writes one line, midway between the top and bottom of an area.
func (s *Screen) Text(a Area, words string, size int, ink Ink, align Align) {
	box := s.Pixels(a)
	if words == "" || box.Empty() {
		s.pane(image.Rectangle{}, ink)
		return
	}
	matte := s.matte(s.phrase(words, size, math.MaxInt))
	if matte.Size().X > box.Dx() {
		matte = s.matte(s.phrase(words, size, box.Dx()))
	}
	spare := box.Size().Sub(matte.Size())
	s.add(scene.Layer{Color: ink.NRGBA(), Mask: matte, Size: matte.Size(), Placements: placed(box.Min.Add(image.Pt(spare.X*int(align)/2, spare.Y/2)))})
}

// A Paragraph is Body text that has been broken into lines.
type Paragraph []string

// Wrap breaks words into at most six lines of a width, at spaces where it can.
func (s *Screen) Wrap(words string, width int) Paragraph {
	const mostLines = 6
	p := s.phrase(words, Body, s.px(width)-1)
	return s.wraps.Get(p, func() ([]string, int) {
		var lines []string
		rest := strings.Join(strings.Fields(words), " ")
		for rest != "" && len(lines) < mostLines-1 {
			letters := []rune(rest)
			line := string(letters[:max(p.fitting(letters, ""), 1)])
			if space := strings.LastIndexByte(line, ' '); space > 0 && line != rest && rest[len(line)] != ' ' {
				line = line[:space]
			}
			lines, rest = append(lines, line), strings.TrimSpace(rest[len(line):])
		}
		if rest != "" {
			lines = append(lines, rest)
		}
		return lines, 2 * len(words)
	})
}

// Height returns the room that the lines need.
func (p Paragraph) Height() int { return len(p) * leading }

// Paragraph writes lines from the top of an area.
func (s *Screen) Paragraph(a Area, p Paragraph, ink Ink) {
	for _, line := range p {
		s.Text(a.Top(leading), line, Body, ink, Start)
	}
}
