package typeset

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

func classOf(r rune) classes.Class {
	properties, _ := classes.LookupRune(r)
	return properties.Class()
}

// isRightToLeft goes by the first letter that has a direction.
func isRightToLeft(letters []rune) bool {
	for _, r := range letters {
		if class := classOf(r); class == classes.L || class == classes.R || class == classes.AL {
			return class != classes.L
		}
	}
	return false
}

// levelsOf returns how deeply each letter is nested in changes of direction.
// Odd levels run from right to left.
func levelsOf(letters []rune, rightToLeft bool) []bidi.Level {
	direction := bidi.LeftToRight
	if rightToLeft {
		direction = bidi.RightToLeft
	}
	levels := make([]bidi.Level, len(letters))
	runs := new(bidi.Paragraph).Segment(letters, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		// The library joins a number that ends a Hebrew phrase to the English after it.
		if digits := numberLength(letters[run.Start:run.End]); !rightToLeft && run.Level == 2 && digits > 0 {
			run.End = run.Start + digits
		}
		for j := run.Start; j < run.End; j++ {
			levels[j] = run.Level
		}
	}
	return levels
}

// numberLength returns how many letters at the start are a number such as $1,200.50.
func numberLength(letters []rune) int {
	isDigit := func(i int) bool {
		return i < len(letters) && (classOf(letters[i]) == classes.EN || classOf(letters[i]) == classes.AN)
	}
	for i, r := range letters {
		class := classOf(r)
		joinsDigits := (class == classes.CS || class == classes.ES) && isDigit(i+1)
		if !isDigit(i) && !joinsDigits && class != classes.ET && class != classes.NSM {
			return i
		}
	}
	return len(letters)
}

// reorder puts the runs of a line as they are seen, from left to right.
func reorder(runs []run) {
	var deepest bidi.Level
	for _, r := range runs {
		deepest = max(deepest, r.level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}
