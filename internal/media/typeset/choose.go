package typeset

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"

	"example.com/glview/internal/media/typeset/fonts"
)

// A span is the letters of a paragraph from start up to end.
type span struct{ start, end int }

func (s span) of(letters []rune) []rune { return letters[s.start:s.end] }

// clusters returns what a reader takes for single characters, such as a letter
// with its accents, or a family of emoji.
func clusters(breaks *segmenter.Segmenter) (all []span) {
	for it := breaks.GraphemeIterator(); it.Next(); {
		g := it.Grapheme()
		all = append(all, span{g.Offset, g.Offset + len(g.Text)})
	}
	return all
}

// A chooser finds a font for each letter of a paragraph.
type chooser struct {
	first   *fonts.Font
	letters []rune
	chosen  []*fonts.Font
}

// chooseFonts keeps a word in one font if any has it all, since letters of two
// fonts neither match nor join.
func chooseFonts(first *fonts.Font, letters []rune, clusters []span) ([]*fonts.Font, error) {
	c := chooser{first, letters, make([]*fonts.Font, 0, len(letters))}
	for len(clusters) > 0 {
		word := clusters[:wordLength(letters, clusters)]
		clusters = clusters[len(word):]
		if c.takeUpTo(word[len(word)-1].end) {
			continue
		}
		for _, cluster := range word {
			for c.takeUpTo(cluster.end); len(c.chosen) < cluster.end; {
				if next := len(c.chosen); !c.takeUpTo(next + 1) {
					return nil, errMissing(letters[next])
				}
			}
		}
	}
	return c.chosen, nil
}

// takeUpTo gives one font to the next letters, and reports whether any has them all.
func (c *chooser) takeUpTo(end int) bool {
	f := c.fontFor(c.letters[len(c.chosen):end])
	for f != nil && len(c.chosen) < end {
		c.chosen = append(c.chosen, f)
	}
	return f != nil
}

// wordLength returns how many clusters at the start are letters of one script,
// or else 1. Chinese and its neighbours have no spaces, and nothing to join.
func wordLength(letters []rune, clusters []span) int {
	script := language.LookupScript(letters[clusters[0].start])
	if !script.Strong() || script == language.Han || script == language.Hiragana || script == language.Katakana {
		return 1
	}
	const tatweel = '\u0640' // stretches a join in several scripts
	for i, c := range clusters {
		if r := letters[c.start]; language.LookupScript(r) != script && r != tatweel {
			return i
		}
	}
	return len(clusters)
}

// fontFor returns the best font that has all of some letters, or nil.
func (c *chooser) fontFor(letters []rune) *fonts.Font {
	first := c.first
	if isEmoji(letters) && (!first.HasColor || !first.Has(letters)) {
		if f := first.StandIn(letters, true); f != nil {
			return f
		}
	}
	if first.Has(letters) {
		return first
	}
	for _, builtIn := range []func() *fonts.Font{first.Backup, fonts.Backup, fonts.Default, fonts.Spare} {
		if builtIn().Has(letters) {
			return builtIn()
		}
	}
	if n := len(c.chosen); n > 0 && !language.LookupScript(letters[0]).Strong() && c.chosen[n-1].Has(letters) {
		return c.chosen[n-1] // a full stop that many scripts share
	}
	if f := first.StandIn(letters, false); f != nil {
		return f
	}
	return first.StandIn(letters, true)
}

// olderEmoji are those below U+10000 that are in colour without being asked.
const olderEmoji = "⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕"

// isEmoji reports whether a cluster is meant to be a colour picture.
func isEmoji(cluster []rune) bool {
	const asText, asEmoji, keycap = '\ufe0e', '\ufe0f', '\u20e3'
	return !slices.Contains(cluster, asText) && slices.ContainsFunc(cluster, func(r rune) bool {
		return r == asEmoji || r == keycap || 0x1f000 <= r && r < 0x1fb00 || r >= '⌚' && strings.ContainsRune(olderEmoji, r)
	})
}

func errMissing(r rune) error {
	letter := fmt.Sprintf("%U", r)
	if unicode.IsGraphic(r) {
		letter = fmt.Sprintf("%c (%U)", r, r)
	}
	return fmt.Errorf("no font has the character %s; install a font that has it, such as one of the Noto fonts, or name one as the font", letter)
}

// StandIns returns the installed fonts that s needs beside its own and the
// built-in ones. It fails if no font has one of the letters.
func StandIns(s string, first *fonts.Font) (used []*fonts.Font, err error) {
	letters := []rune(strings.ReplaceAll(clean(s), "\n", " "))
	if first.Has(letters) && !isEmoji(letters) {
		return nil, nil
	}
	var breaks segmenter.Segmenter
	breaks.Init(letters)
	chosen, err := chooseFonts(first, letters, clusters(&breaks))
	for _, f := range chosen {
		if f != first && f.Path != "" && !slices.Contains(used, f) {
			used = append(used, f)
		}
	}
	return used, err
}
