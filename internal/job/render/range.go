package render

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Range is a run of frames. The zero value is all of them.
type Range struct {
	first int
	end   int // excluded; 0 is the scene's end
}

// ParseRange reads "A:B", which leaves B out, or "A:", ":B" or "N".
func ParseRange(text string) (Range, error) {
	from, to, isRun := strings.Cut(text, ":")
	first, okFirst := frameNumber(from, isRun)
	end, okEnd := frameNumber(to, true)
	switch {
	case !okFirst || !okEnd:
		return Range{}, errors.New("give a frame number, or a run such as 30:60, 30: or :60; frames count from 0")
	case !isRun:
		end = first + 1
	case end <= first && strings.TrimSpace(to) != "":
		return Range{}, fmt.Errorf("that is no frames, as the second number is left out; frame %d alone is %[1]d:%d", first, first+1)
	}
	return Range{first, end}, nil
}

func frameNumber(text string, optional bool) (n int, ok bool) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, optional
	}
	number, err := strconv.ParseUint(text, 10, 30)
	return int(number), err == nil
}

// Within returns the range's part of a scene of count frames. A given end may
// lie past the scene's, so that equal shares of a job need not divide it evenly.
func (r Range) Within(count int) (first, end int, err error) {
	if r.first >= count {
		return 0, 0, fmt.Errorf("there is no frame %d: the scene has %d, counted from 0", r.first, count)
	}
	if r.end == 0 {
		return r.first, count, nil
	}
	return r.first, min(r.end, count), nil
}

func (r Range) holds(n int) bool { return n >= r.first && (r.end == 0 || n < r.end) }
