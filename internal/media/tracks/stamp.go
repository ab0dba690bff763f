package tracks

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A stamp is a date, a time of day, or both.
type stamp struct {
	year, month, day int
	seconds          float64 // since midnight
	offset           int     // seconds east of UTC
	hasDate, hasTime bool
	maySwap          bool // it is written day/month/year, or else month/day/year
}

// unix reports false for a date that does not exist.
func (s stamp) unix() (float64, bool) {
	if !s.hasDate {
		return s.seconds - float64(s.offset), true
	}
	midnight := time.Date(s.year, time.Month(s.month), s.day, 0, 0, 0, 0, time.UTC)
	return float64(midnight.Unix()-int64(s.offset)) + s.seconds, s.month >= 1 && s.month <= 12 && s.day >= 1 && (s.day <= 28 || midnight.Day() == s.day)
}

// A stampReader reads the dates and times of a file. Rows mostly share their date,
// so it keeps the last, which spares it a regular expression.
type stampReader struct {
	dateText string
	date     stamp
}

func parseStamp(text string) (stamp, bool) { return new(stampReader).parse(text) }

func (r *stampReader) parse(text string) (s stamp, ok bool) {
	rest, isSameDay := strings.CutPrefix(text, r.dateText)
	if !isSameDay || r.dateText == "" || rest != "" && isDigit(rest[0]) {
		r.date, rest = cutDate(text)
		r.dateText = text[:len(text)-len(rest)]
	}
	if s = r.date; s.hasDate {
		rest = strings.TrimLeft(rest, "Tt_, \u00a0")
	}
	if rest == "" {
		return s, s.hasDate
	}
	ok = s.readTime(rest)
	return s, ok
}

// dateForms name their parts y, m and d; or a and b, which are a day and a month in some order.
var dateForms = sync.OnceValue(func() (forms []*regexp.Regexp) {
	const weekday = `(?:[A-Za-z]+\.?,? )??`
	for _, form := range []string{
		`(?P<y>\d{4})[-/.:](?P<m>\d\d?)[-/.:](?P<d>\d\d?)(?:$|\D)`,
		`(?P<y>(?:19|20)\d\d)(?P<m>[01]\d)(?P<d>[0-3]\d)(?:$|[T _]|[0-2]\d[0-5]\d(?:[0-5]\d)?$)`,
		`(?P<a>\d\d?)[-/.] ?(?P<b>\d\d?)[-/.] ?(?P<y>\d{4})(?:$|\D)`,
		weekday + `(?P<d>\d\d?)(?:st|nd|rd|th|\.)?[ -](?P<m>[A-Za-z]{3,9})[.,]?[ -](?P<y>\d{4})(?:$|\D)`,
		weekday + `(?P<m>[A-Za-z]{3,9})\.? (?P<d>\d\d?)(?:st|nd|rd|th)?,? (?P<y>\d{4})(?:$|\D)`,
	} {
		forms = append(forms, regexp.MustCompile("^"+form))
	}
	return forms
})

// cutDate takes any date off the start of a text.
func cutDate(text string) (s stamp, rest string) {
	for _, form := range dateForms() {
		match := form.FindStringSubmatchIndex(text)
		if match == nil {
			continue
		}
		parts := map[string]*int{"y": &s.year, "m": &s.month, "d": &s.day, "a": &s.day, "b": &s.month}
		for i, name := range form.SubexpNames()[1:] {
			*parts[name] = numberOrMonth(text[match[2*i+2]:match[2*i+3]])
		}
		s.hasDate, s.maySwap = true, form.SubexpIndex("a") > 0
		return s, text[match[len(match)-1]:]
	}
	return s, text
}

func numberOrMonth(text string) int {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	for month := time.January; month <= time.December; month++ {
		if strings.HasPrefix(strings.ToLower(month.String()), strings.ToLower(text)) {
			return int(month)
		}
	}
	return 0
}

// readTime reads 13:05, 13:05:09.5, 130509 or 1:05 pm, and any zone. Without
// a date it takes only hours, minutes and seconds, since 1:30 could be either two.
func (s *stamp) readTime(text string) bool {
	var parts [3]int
	count, rest := cutClock(text, &parts)
	hours, minutes, seconds := parts[0], parts[1], float64(parts[2])
	if count == 3 && len(rest) > 1 && (rest[0] == '.' || rest[0] == ',') {
		after := strings.TrimLeft(rest[1:], "0123456789")
		fraction, _ := parseDecimal(rest[:len(rest)-len(after)])
		seconds, rest = seconds+fraction, after
	}
	if rest = strings.ToUpper(strings.TrimSpace(rest)); strings.HasPrefix(rest, "AM") || strings.HasPrefix(rest, "PM") {
		if hours %= 12; rest[0] == 'P' {
			hours += 12
		}
		rest = strings.TrimSpace(rest[2:])
	}
	s.hasTime, s.seconds = true, float64(3600*hours+60*minutes)+seconds
	isWhole := s.hasDate && count > 0 && hours <= 24 || count == 3 && strings.Contains(text, ":")
	return isWhole && minutes < 60 && seconds < 61 && s.readZone(rest)
}

// cutClock reads up to three numbers of one or two digits, with or without colons between.
func cutClock(text string, parts *[3]int) (count int, rest string) {
	for rest = text; count < len(parts) && rest != "" && isDigit(rest[0]); count++ {
		parts[count], rest = int(rest[0]-'0'), rest[1:]
		if rest != "" && isDigit(rest[0]) {
			parts[count], rest = 10*parts[count]+int(rest[0]-'0'), rest[1:]
		}
		if count+1 < len(parts) {
			rest = strings.TrimPrefix(rest, ":")
		}
	}
	return count, rest
}

// readZone reads nothing, Z, UTC, +02, +0200, +02:00 or GMT+2. Names such as CST stand for several zones.
func (s *stamp) readZone(text string) bool {
	text = strings.TrimPrefix(strings.TrimPrefix(text, "UTC"), "GMT")
	if text == "" || text == "Z" {
		return true
	}
	text = strings.Replace(text, "−", "-", 1)
	var parts [3]int
	count, rest := cutClock(text[1:], &parts)
	if s.offset = 3600*parts[0] + 60*parts[1]; text[0] == '-' {
		s.offset = -s.offset
	}
	isNamed := rest == "" || rest[0] == ' ' || rest[0] == '[' // as in "+0100 CET" and "+01:00[Europe/Paris]"
	return (text[0] == '+' || text[0] == '-') && count > 0 && parts[0] <= 18 && parts[1] < 60 && isNamed
}

// ParseZone reads UTC or an offset such as +02:00, as seconds east of UTC.
func ParseZone(text string) (offset int, ok bool) {
	var s stamp
	ok = text != "" && s.readZone(strings.ToUpper(text))
	return s.offset, ok
}
