package table

import (
	"regexp"
	"strconv"
	"strings"
)

// decimalMarks gathers what a file shows about how it writes numbers. A lone
// point or comma is always read as a decimal mark. That is in doubt for 1,234
// and 1.234, so the rest of the file has to bear it out.
type decimalMarks struct{ point, comma markUse }

type markUse struct {
	decimal      bool   // some number has it as a decimal mark for certain
	doubtful     string // the first number in which it might group thousands
	doubtfulLine int
}

// Number returns the number in a cell of the current row, which must lie
// within the given limits.
func (r *Reader) Number(c Column, least, most float64) float64 {
	v, err := strconv.ParseFloat(r.plainNumber(strings.TrimSuffix(r.Text(c), "°")), 64)
	return r.checked(c, v, err, least, most)
}

// Share is like [Reader.Number], but also takes a percentage.
func (r *Reader) Share(c Column, least, most float64) float64 {
	text, percent := strings.CutSuffix(r.Text(c), "%")
	v, err := strconv.ParseFloat(r.plainNumber(strings.TrimSpace(text)), 64)
	if unit := r.Unit(c); percent || unit == "%" || unit == "percent" || unit == "pct" {
		v /= 100
	}
	return r.checked(c, v, err, least, most)
}

func (r *Reader) checked(c Column, v float64, err error, least, most float64) float64 {
	text := r.Text(c)
	switch {
	case text == "":
		r.fail(r.errorf("%s is empty; fill it in, or remove the row", r.header[c].text))
	case err != nil || !(v >= least && v <= most):
		r.fail(r.errorf("%s is %.40q; write a number from %.0f to %.0f", r.header[c].text, text, least, most))
	}
	return v
}

// grouped matches the numbers whose thousands are beyond doubt, by the mark
// that groups them.
var grouped = regexp.MustCompile(`^[-+]?\d{1,3}(?:` +
	`(?:([ '’\x{a0}\x{202f}])\d{3})+(?:[.,]\d*)?|` +
	`(?:(,)\d{3})+(?:\.\d*|,\d{3})|` +
	`(?:(\.)\d{3})+(?:,\d*|\.\d{3}))$`)

// plainNumber rewrites a number with a decimal point and no grouping.
func (r *Reader) plainNumber(text string) string {
	marks, at, odd := 0, 0, false
	for i := range len(text) {
		switch c := text[i]; {
		case c == '.' || c == ',':
			marks, at = marks+1, i
		case c < '0' && c != '-' || c > '9':
			odd = true
		}
	}
	certain := odd || marks > 1
	if certain {
		text = strings.Replace(text, "−", "-", 1)
		if m := grouped.FindStringSubmatch(text); m != nil {
			text = strings.ReplaceAll(text, m[1]+m[2]+m[3], "")
		} else {
			certain = false
		}
		at = strings.LastIndexAny(text, ".,")
	}
	if marks == 0 || at < 0 {
		return text
	}
	use := &r.marks.point
	if text[at] == ',' {
		use = &r.marks.comma
	}
	if certain || !mightGroup(text, at) {
		use.decimal = true
	} else if use.doubtful == "" {
		use.doubtful, use.doubtfulLine = text, r.Line()
	}
	return strings.Replace(text, ",", ".", 1)
}

// mightGroup reports whether the only mark in text could be one for thousands.
func mightGroup(text string, mark int) bool {
	whole := strings.TrimLeft(text[:mark], "+-")
	return len(text)-mark == 4 && len(whole) >= 1 && len(whole) <= 3 && whole[0] != '0'
}

// checkMarks refuses a doubtful number unless its mark is the file's decimal
// one. With nothing else to go by, semicolons imply decimal commas.
func (r *Reader) checkMarks() error {
	point, comma := r.marks.point, r.marks.comma
	if !point.decimal && !comma.decimal {
		comma.decimal = r.separator == ';'
		point.decimal = !comma.decimal
	}
	for _, use := range [...]markUse{point, comma} {
		if use.doubtful != "" && !use.decimal {
			return r.errorAt(use.doubtfulLine, "%s could be thousands or a fraction; save the table without thousands separators, or write %[1]s0", use.doubtful)
		}
	}
	return nil
}
