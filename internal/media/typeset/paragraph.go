package typeset

import (
	"slices"
	"sort"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"

	"example.com/glview/internal/media/typeset/fonts"
)

// A paragraph is the letters between two line breaks that the author typed.
type paragraph struct {
	letters     []rune
	rightToLeft bool
	language    language.Language

	breaks   segmenter.Segmenter
	clusters []span
	styles   []runStyle // of each letter
}

// A runStyle is what the letters that are shaped together have in common.
type runStyle struct {
	font   *fonts.Font
	script language.Script
	level  bidi.Level
}

type run struct {
	span
	runStyle
}

func newParagraph(letters []rune, first *fonts.Font, lang language.Language) (*paragraph, error) {
	p := &paragraph{letters: letters, rightToLeft: isRightToLeft(letters), language: lang}
	p.breaks.Init(letters)
	p.clusters = clusters(&p.breaks)
	chosen, err := chooseFonts(first, letters, p.clusters)
	if err != nil {
		return nil, err
	}
	levels, script := levelsOf(letters, p.rightToLeft), language.Latin
	if i := slices.IndexFunc(letters, func(r rune) bool { return language.LookupScript(r).Strong() }); i >= 0 {
		script = language.LookupScript(letters[i])
	}
	p.styles = make([]runStyle, len(letters))
	for i, r := range letters {
		if own := language.LookupScript(r); own.Strong() { // punctuation and accents go with what they follow
			script = own
		}
		p.styles[i] = runStyle{chosen[i], script, levels[i]}
	}
	return p, nil
}

// hanLanguage tells whose forms Chinese characters take, from the letters among them.
func hanLanguage(s string) language.Language {
	for _, r := range s {
		if r < '\u1100' {
			continue
		}
		if script := language.LookupScript(r); script == language.Hiragana || script == language.Katakana {
			return "ja"
		} else if script == language.Hangul {
			return "ko"
		}
	}
	return "zh-cn"
}

// shape appends the glyphs of a line, from left to right. They count their
// letters from its start.
func (p *paragraph) shape(out []fonts.Shaped, line span) (_ []fonts.Shaped, err error) {
	var runs []run
	for i, style := range p.styles[line.start:line.end] {
		if i == 0 || style != runs[len(runs)-1].runStyle {
			runs = append(runs, run{span{i, i}, style})
		}
		runs[len(runs)-1].end++
	}
	reorder(runs)
	for _, r := range runs {
		shaping := fonts.Run{Line: line.of(p.letters), Start: r.start, End: r.end, Script: r.script, RightToLeft: r.level%2 == 1}
		if r.script == language.Han {
			shaping.Language = p.language
		}
		if out, err = r.font.Shape(out, shaping); err != nil {
			return nil, err
		}
	}
	return out, nil
}

// wrap cuts the paragraph into lines of at most a width, given that of each
// letter. A word that is wider by itself is cut between two characters.
func (p *paragraph) wrap(advances []int, width int) (lines []span, cutsWord bool) {
	before := make([]int, len(advances)+1)
	for i, advance := range advances {
		before[i+1] = before[i] + advance
	}
	fits := func(s span) bool { return before[p.trim(s).end]-before[s.start] <= width }
	var line span
	add := func(end int) {
		if !fits(span{line.start, end}) && p.trim(line).end > line.start {
			lines = append(lines, p.trim(line))
			line.start = line.end
		}
		line.end = end
	}
	rest := p.clusters
	for it := p.breaks.LineIterator(); it.Next(); {
		word := span{it.Line().Offset, it.Line().Offset + len(it.Line().Text)}
		add(word.end)
		if fits(line) {
			continue
		}
		cutsWord = true
		for line.end = word.start; len(rest) > 0 && rest[0].end <= word.end; rest = rest[1:] {
			if rest[0].start >= word.start {
				add(rest[0].end)
			}
		}
		line.end = word.end
	}
	return append(lines, p.trim(line)), cutsWord
}

// balance wraps at the least width that takes no more lines, so that the last
// is not one lonely word.
func (p *paragraph) balance(advances []int, width int) []span {
	lines, cutsWord := p.wrap(advances, width)
	if cutsWord || len(lines) == 1 {
		return lines
	}
	lines, _ = p.wrap(advances, sort.Search(width, func(narrower int) bool {
		tried, cutsWord := p.wrap(advances, narrower)
		return !cutsWord && len(tried) <= len(lines)
	}))
	return lines
}

// trim leaves out the spaces at the end of a line.
func (p *paragraph) trim(s span) span {
	for s.end > s.start && (p.letters[s.end-1] == ' ' || p.letters[s.end-1] == '\u3000') {
		s.end--
	}
	return s
}
