package neon

import "slices"

// A value is what will be given an Arm register. It is set once, unless it is a variable.
type value struct {
	vector   bool
	variable bool
	mask     bool   // each byte has all its bits set, or none
	constant string // the 16 bytes of a vector that no instruction makes
	readOnly bool   // it points at what never changes
	reloaded bool   // it holds a spilled value for a moment
	register int
}

// An instruction is one of Arm's, or a label.
type instruction struct {
	format  string   // with %d for each register's number
	values  []*value // in those registers
	results int      // how many of them it writes
	start   *value   // what the result holds beforehand, if the instruction adds to it
	pure    bool     // the results depend on nothing but the other values

	label string // its own if there is no format, else where it jumps
	forGo bool   // the format is in Go's syntax, not Arm's
}

func (i *instruction) outputs() []*value { return i.values[:i.results] }

func (i *instruction) inputs() []*value {
	if i.start == nil {
		return i.values[i.results:]
	}
	return append([]*value{i.start}, i.values[i.results:]...)
}

func (i *instruction) mentions(v *value) bool { return i.start == v || slices.Contains(i.values, v) }

func (i *instruction) replaceInput(old, replacement *value) {
	if i.start == old {
		i.start = replacement
	}
	for n := i.results; n < len(i.values); n++ {
		if i.values[n] == old {
			i.values[n] = replacement
		}
	}
}

func (i *instruction) isLabel() bool { return i.format == "" }

// endsBlock reports whether the code may be entered or left here.
func (i *instruction) endsBlock() bool { return i.isLabel() || i.forGo && i.results == 0 }

func copyOf(to, from *value) *instruction {
	return &instruction{format: copyFormat(to), values: []*value{to, from}, results: 1, pure: true}
}

func copyFormat(v *value) string {
	if v.vector {
		return "mov v%d.16b, v%d.16b"
	}
	return "mov x%d, x%d"
}

func (i *instruction) isCopy() bool { return i.results == 1 && i.format == copyFormat(i.values[0]) }
