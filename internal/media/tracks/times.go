package tracks

import (
	"math"
	"strings"
)

// maxElapsed is the latest time that is not a clock's, which is over eleven days.
const maxElapsed = 1_000_000

// leastUnix is in 1973. It is so far past maxElapsed that no time is in doubt.
const leastUnix = 1e8

// timeState is what the times so far have shown.
type timeState struct {
	stamps     stampReader
	unit       timeUnit
	hasUnit    bool
	seen       bool
	isTimeOnly bool // of day, with no date

	order        dateOrder
	doubtful     string // the first date that could be read either way, while the order is unknown
	doubtfulLine int

	epochs [2]epoch // of Unix and of GPS
}

// timeText returns the row's time, after its date if that has a column of its own.
func (r *reader) timeText() string {
	text := r.cellText(r.time)
	if r.date < 0 || isMissing(text) {
		return text
	}
	date := r.cellText(r.date)
	if r.hasPackedDigits && len(date) == len("YYMMDD") {
		return "20" + date + " " + strings.Repeat("0", max(len("HHMMSS")-len(text), 0)) + text
	}
	if !isTimeOfDay(text) {
		return text
	}
	if isMissing(date) {
		return ""
	}
	return date + " " + text
}

// isTimeOfDay is for a time that may have its date elsewhere.
func isTimeOfDay(text string) bool {
	s := stamp{hasDate: true}
	return (strings.Contains(text, ":") || len(text) == len("HHMMSS")) && s.readTime(text)
}

// readTime returns a time in seconds, or false if the text says that there is none.
// It is the row's own unless isVertex.
func (r *reader) readTime(text string, isVertex bool) (seconds float64, ok bool) {
	if isMissing(text) && r.onMap {
		return 0, false
	}
	timing := Clock
	number, isNumber := 0.0, false
	if !strings.Contains(text, ":") {
		number, isNumber = parseDecimal(text)
	}
	if when, isStamp := r.stampOf(text, number, isNumber); isStamp {
		if seconds, ok = r.unixOf(when, text); !ok {
			return 0, false
		}
	} else {
		if !isNumber && (isVertex || strings.ContainsAny(text, ":/") || r.onMap && strings.ContainsAny(text[1:], "-")) {
			r.refuse("the time is %.40q; write it as in 2024-03-01T13:05:00Z, with any zone as an offset, or in Unix seconds", text)
		}
		if !isVertex && (!isNumber || math.Abs(number) < leastUnix) {
			number = r.numberOfTime()
		}
		if seconds = r.inSeconds(number, isVertex); seconds < leastUnix {
			timing = Elapsed
		}
		if seconds < -maxElapsed || seconds > maxElapsed && timing == Elapsed || seconds > 100*leastUnix {
			r.refuse("the time is %.40q; write seconds from %d to %d, a Unix time, or a date and time", text, -maxElapsed, maxElapsed)
		}
	}
	r.countNearEpochs(seconds)
	if seconds == 0 && timing == Elapsed && r.onMap && !r.isTimeOnly { // only the other times show whether it is the start, or was never set
		return 0, true
	}
	if r.seen && timing != r.set.Timing {
		r.refuse("the time is %.40q, so the file has both clock times and plain seconds; write them all alike", text)
	}
	r.seen, r.set.Timing = true, timing
	return seconds, true
}

// stampOf takes a number for a date only if it has the digits of one, as 20240301 does.
func (r *reader) stampOf(text string, number float64, isNumber bool) (stamp, bool) {
	if digits := len(text); isNumber && (digits != 8 && digits != 12 && digits != 14 || number < 19e6 || r.hasUnit) {
		return stamp{}, false
	}
	return r.stamps.parse(text)
}

// checkTimes refuses a file whose times could mean two things.
func (r *reader) checkTimes() {
	const first, last, mostDays = 20_000, 80_000, 1000 // as spreadsheets number the days from 1954 to 2119
	switch s := r.set; {
	case r.doubtful != "":
		r.RefuseLine(r.doubtfulLine, `the day and month of %.40q could be swapped; write dates as in 2024-03-01, or head their column "time (dd/mm/yyyy)" or "time (mm/dd/yyyy)"`, r.doubtful)
	case s.OnMap && s.Timing == Elapsed && r.Unit(r.time) == "" && s.Start > first && s.End < last && s.End-s.Start < mostDays:
		r.RefuseHeader(`times such as %g could be seconds, or a spreadsheet's days; format them as dates, or head their column "time (s)"`, s.Start)
	}
}
