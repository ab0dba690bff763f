package tracks

import (
	"errors"
	"strings"
)

// A dateOrder says how a file writes dates such as 01/02/2024.
type dateOrder uint8

const (
	unknownOrder dateOrder = iota
	dayFirst
	monthFirst
)

// errMonthFirst asks for a file to be read again, since its first dates were taken the wrong way.
var errMonthFirst = errors.New("the month comes first")

// statedOrder returns the order of dates that the header gives or implies.
func (s *source) statedOrder() dateOrder {
	switch format := s.Unit(s.date) + s.Unit(s.time); {
	case strings.HasPrefix(format, "d") || s.Column(field("type_of_mobile", "")) >= 0: // the Danish archive of AIS
		return dayFirst
	case strings.HasPrefix(format, "m") && strings.Contains(format, "y"):
		return monthFirst
	}
	return unknownOrder
}

// unixOf returns false for the dates that devices write when they know none.
func (r *reader) unixOf(when stamp, text string) (float64, bool) {
	if when.maySwap {
		r.settleOrder(when, text)
	}
	if when.maySwap && r.order == monthFirst {
		when.day, when.month = when.month, when.day
	}
	seconds, exists := when.unix()
	if when.hasDate && (when.year <= 1 || seconds == 0) && r.onMap {
		return 0, false
	}
	if !exists {
		r.refuse("there is no such date as %.40q, or its day and month are not in the order of the others; write it as in 2024-03-01", text)
	}
	if !r.seen {
		r.set.Offset, r.isTimeOnly = when.offset, !when.hasDate
	} else if r.isTimeOnly == when.hasDate {
		r.refuse("the time is %.40q, so only some times have a date; write them all alike", text)
	}
	if when.offset != r.set.Offset {
		r.set.Offset = 0
	}
	return seconds, true
}

// settleOrder learns the order from a date that can be read only one way.
func (r *reader) settleOrder(when stamp, text string) {
	switch {
	case r.order != unknownOrder:
	case when.day > 12:
		r.order, r.doubtful = dayFirst, ""
	case when.month > 12:
		r.order = monthFirst
	case when.day != when.month && r.doubtful == "":
		r.doubtful, r.doubtfulLine = text, r.line
	}
}
