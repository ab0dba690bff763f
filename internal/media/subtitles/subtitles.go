// Package subtitles reads SRT and WebVTT files as plain words and their times.
package subtitles

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/asticode/go-astisub"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/glview/timeline"
)

// A Cue is words, their times, and the line of the file that has those times.
type Cue struct {
	timeline.Subtitle
	Line int
}

// Read returns the cues of a file that have words and last a while, earliest first.
func Read(data []byte) (cues []Cue, err error) {
	content, err := decode(data)
	if err != nil {
		return nil, err
	}
	parse, isWebVTT := astisub.ReadFromSRT, strings.HasPrefix(strings.TrimSpace(content), "WEBVTT")
	if isWebVTT {
		parse = astisub.ReadFromWebVTT
	}
	tidied, timingLines, err := tidy(content, isWebVTT)
	if err != nil {
		return nil, err
	}
	parsed, err := parse(strings.NewReader(tidied))
	if err != nil {
		return nil, err
	}
	if len(parsed.Items) != len(timingLines) || len(timingLines) == 0 && !isWebVTT && strings.TrimSpace(content) != "" {
		return nil, errors.New("this is not SRT or WebVTT; convert it to one of those")
	}
	for i, item := range parsed.Items {
		if item.EndAt < item.StartAt {
			return nil, fmt.Errorf("line %d: this cue ends before it starts; correct its times", timingLines[i])
		}
		if words := wordsOf(item); words != "" && item.EndAt > item.StartAt {
			cues = append(cues, Cue{timeline.Subtitle{From: item.StartAt.Seconds(), Until: item.EndAt.Seconds(), Text: words}, timingLines[i]})
		}
	}
	slices.SortStableFunc(cues, func(a, b Cue) int { return cmp.Compare(a.From, b.From) })
	return cues, nil
}

func wordsOf(item *astisub.Item) string {
	var lines []string
	for _, line := range item.Lines {
		if words := strings.TrimSpace(html.UnescapeString(strings.TrimPrefix(line.String(), guard))); words != "" {
			lines = append(lines, words)
		}
	}
	return strings.Join(lines, "\n")
}

// decode takes UTF-8, UTF-16 with a byte order mark, or the Western code page of Windows.
func decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || utf8.Valid(data) {
		return strings.TrimPrefix(string(data), "\ufeff"), err
	}
	// Western words have few accents, where those of other code pages have no ASCII.
	high, ascii := 0, 0
	for _, b := range data {
		if b >= utf8.RuneSelf {
			high++
		} else if 'a' <= b && b <= 'z' {
			ascii++
		}
	}
	if high > ascii/2 || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not text in UTF-8; save it as that")
	}
	return charmap.Windows1252.NewDecoder().String(string(data))
}
