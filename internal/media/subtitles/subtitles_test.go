package subtitles

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const (
		plain = "1\n00:00:01,000 --> 00:00:02,500\nCafé\nnoir\n\n2\n01:00:03,000 --> 01:00:04,000\n42\n"
		both  = `1-2.5 "Café\nnoir" 3603-3604 "42" `
		times = "00:00:01.000 --> 00:00:02.000\n"
	)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for file, want := range map[string]string{
		plain: both, wide: both,
		"\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"): both,
		strings.ReplaceAll(plain, "\n", "\r"):              both,
		strings.ReplaceAll(plain, "é", "\xe9"):             both,
		strings.ReplaceAll(plain, "\n\n", "\n"):            both,
		strings.ReplaceAll(plain, "\n", " \n\n"):           both,

		"":         "",
		"WEBVTT\n": "",

		"0:00:05,5-->0:00:06,25  X1:1 X2:2\nlate\n\n0:00:01,000 --> 0:00:09,000\nearly": `1-9 "early" 5.5-6.25 "late" `,
		times + "\n" + "00:00:03,000 --> 00:00:03,000\nnever":                           "",
		times + `{\an8}<i>a</i> <B>b</B> <font color="#f00">c</font><br>d\Ne`:           `1-2 "a b c\nd\ne" `,
		times + "a<b & R&D <3 --> <John> {x} &amp;lt; &#233;":                           `1-2 "a<b & R&D <3 --> <John> {x} &lt; é" `,

		"WEBVTT - title\nKind: captions\n\nREGION\nid:r\n\nSTYLE\n::cue {color: red}\n\nNOTE one\nmore\n\nintro\n" +
			"00:01.000 --> 00:02.000 region:r align:start\n \n<v Ann Lee>NOTE this</v><00:00:01.500><c.red> &lt;i&gt;</c>\nSTYLE\n\nNOTE two\n": `1-2 "NOTE this <i>\nSTYLE" `,
	} {
		cues, err := Read([]byte(file))
		got := ""
		for _, c := range cues {
			got += fmt.Sprintf("%g-%g %q ", c.From, c.Until, c.Text)
		}
		if err != nil || got != want {
			t.Errorf("%q: got %s, %v; want %s", file, got, err, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for file, want := range map[string]string{
		"Just words":                                      "not SRT or WebVTT",
		"1\n00:00:01,000 -->\nHi":                         "line 2: these times",
		"1\n00:00:01,000 -> 00:00:02,000\nHi":             "line 2: these times",
		"\n1\n00:00:05,000 --> 00:00:02,000\nHi":          "line 3: this cue ends before",
		"00:00:01,000 --> 00:00:02,000\n\xcf\xf0\xe8\xe2": "UTF-8",
	} {
		if _, err := Read([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}
