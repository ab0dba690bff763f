package tracks

import (
	"fmt"
	"strings"
)

// A fault is why a row is left out.
type fault uint8

const (
	noPosition fault = iota
	badLatitude
	badLongitude
	noTime
	noID
	repeatedTime
	nullIsland
	faults
)

func (f fault) String() string {
	return [faults]string{
		"no position", "an impossible latitude", "an impossible longitude", "no time", "no id", "a repeated time", "no position but 0, 0",
	}[f]
}

// A count is of rows, and has the line of the first, unless that is 0.
type count struct{ rows, firstLine int }

func (c *count) count(line int) {
	if c.rows++; c.rows == 1 {
		c.firstLine = line
	}
}

func (c *count) join(other count) {
	if c.rows == 0 || other.firstLine < c.firstLine {
		c.firstLine = other.firstLine
	}
	c.rows += other.rows
}

func (c count) where() string {
	switch {
	case c.firstLine == 0:
		return ""
	case c.rows == 1:
		return fmt.Sprintf(" (line %d)", c.firstLine)
	}
	return fmt.Sprintf(" (from line %d)", c.firstLine)
}

// A tally counts the rows of a file, and those that were not taken as they are.
type tally struct {
	rows    int
	skipped [faults]count
	wrapped count // whose longitude is past 180
}

func (t *tally) skip(why fault, line int) { t.skipped[why].count(line) }

// describe returns how many rows were skipped, and why.
func (t *tally) describe() (skipped int, reasons string) {
	var each []string
	for why, c := range t.skipped {
		if c.rows > 0 {
			skipped, each = skipped+c.rows, append(each, fmt.Sprintf("%d with %s%s", c.rows, fault(why), c.where()))
		}
	}
	return skipped, strings.Join(each, ", ")
}

// note returns all that a file's author should know, in one line.
func (t *tally) note(name string, remarks []string) string {
	var said []string
	if skipped, reasons := t.describe(); skipped > 0 {
		said = append(said, fmt.Sprintf("skipped %d of %d points: %s", skipped, t.rows, reasons))
	}
	if t.wrapped.rows > 0 {
		said = append(said, fmt.Sprintf("took %d with a longitude past 180%s to go on round the globe", t.wrapped.rows, t.wrapped.where()))
	}
	if said = append(said, remarks...); len(said) == 0 {
		return ""
	}
	return name + ": " + strings.Join(said, "; ")
}

// check refuses a file that is mostly not degrees, or has nothing to draw.
func (t *tally) check(name string) error {
	impossible := t.skipped[badLatitude]
	if impossible.rows == 0 {
		impossible = t.skipped[badLongitude]
	}
	if 2*impossible.rows > t.rows {
		return fmt.Errorf("%s:%d: %d of %d points have an impossible latitude or longitude; write degrees, and check that the two are not swapped",
			name, impossible.firstLine, impossible.rows, t.rows)
	}
	if skipped, reasons := t.describe(); skipped > 0 && skipped == t.rows {
		return fmt.Errorf("%s: no point can be drawn: %s", name, reasons)
	}
	return nil
}
