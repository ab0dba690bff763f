package tracks

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/geo"
	"example.com/glview/scene"
)

func shortestFirst(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// finish puts the symbols in order of id and their fixes in order of time, so
// that the order of the rows never matters.
func (r *reader) finish() (*Set, error) {
	set := r.set
	r.tintCategories()
	r.dropUnsetTimes()
	r.settleBlankID()
	set.Start, set.End = math.Inf(1), math.Inf(-1)
	for _, id := range slices.SortedFunc(maps.Keys(r.byID), shortestFirst) {
		s := r.byID[id]
		if set.Moves {
			slices.SortStableFunc(s.fixes, func(a, b fix) int { return cmp.Compare(a.time, b.time) })
			slices.Sort(s.breaks)
			r.dropNullIsland(s)
			if err := r.dropRepeats(s); err != nil {
				return nil, err
			}
		}
		if len(s.fixes) > 0 {
			set.symbols = append(set.symbols, s)
			set.Start, set.End = min(set.Start, s.fixes[0].time), max(set.End, s.fixes[len(s.fixes)-1].time)
		}
	}
	if len(set.symbols) == 0 {
		set.Start, set.End = 0, 0
	}
	r.checkTimes()
	set.Note = r.tally.note(set.name, r.remarks)
	return set, cmp.Or(r.Err(), r.tally.check(set.name))
}

// settleBlankID gives rows with no id to the only symbol, as in a flight whose
// callsign is not always heard. Among several, they could be anyone's.
func (r *reader) settleBlankID() {
	blank := r.byID[""]
	if blank == nil || len(r.byID) == 1 {
		return
	}
	delete(r.byID, "")
	if len(r.byID) > 1 || !r.idIsName {
		r.tally.skipped[noID].rows = len(blank.fixes)
		return
	}
	for _, only := range r.byID {
		only.fixes = append(only.fixes, blank.fixes...)
	}
}

// dropRepeats keeps the first row of each time. In a table that was made by hand
// or by a program, two different ones are a mistake.
func (r *reader) dropRepeats(s *symbol) error {
	isRecorded, kept := r.onMap || r.set.Timing == Clock, s.fixes[:0]
	for i, f := range s.fixes {
		if i == 0 || f.time != kept[len(kept)-1].time {
			kept = append(kept, f)
			continue
		}
		first := kept[len(kept)-1]
		isSame := f.at == first.at && f.heading == first.heading && r.set.looks[f.look] == r.set.looks[first.look]
		_, isJoint := slices.BinarySearch(s.breaks, f.time)
		switch {
		case isJoint && isSame: // a line that is cut at the date line has that point twice
		case isRecorded:
			r.tally.skip(repeatedTime, 0)
		case !isSame:
			return fmt.Errorf("%s: id %.60q has two different rows at t = %g; remove one, or give each symbol its own id", r.set.name, s.id, f.time)
		}
	}
	s.fixes = kept
	return nil
}

// dropNullIsland drops the 0, 0 that a receiver writes when it has no fix. A route may
// really pass there, so it must be out of reach, by far, of the nearest real fix in time.
func (r *reader) dropNullIsland(s *symbol) {
	isNull := func(f fix) bool { return f.at == scene.Point{} }
	if !r.onMap || !slices.ContainsFunc(s.fixes, isNull) {
		return
	}
	others := slices.DeleteFunc(slices.Clone(s.fixes), isNull)
	const fastestAircraft, margin = 1000, 20 // metres a second, and a factor
	limit := float64(fastestAircraft)
	for i := 1; i < len(others); i++ {
		limit = max(limit, exact.Mul(margin, speedBetween(others[i-1], others[i])))
	}
	s.fixes = slices.DeleteFunc(s.fixes, func(f fix) bool {
		if !isNull(f) {
			return false
		}
		next, _ := slices.BinarySearchFunc(others, f.time, func(o fix, time float64) int { return cmp.Compare(o.time, time) })
		isTooFar := func(o fix) bool { return o.time == f.time || speedBetween(o, f) > limit }
		isLost := len(others) > 1 && slices.ContainsFunc(others[max(next-1, 0):min(next+1, len(others))], isTooFar) ||
			len(others) == 0 && len(r.byID) > 1
		if isLost {
			r.tally.skip(nullIsland, 0)
		}
		return isLost
	})
}

func distance(a, b fix) float64 { return geo.Distance(placeOf(a.at), placeOf(b.at)) }

// speedBetween is 0 for two fixes at one time.
func speedBetween(a, b fix) float64 {
	if a.time == b.time {
		return 0
	}
	return distance(a, b) / math.Abs(b.time-a.time)
}
