package damage

// searchDepth is how many items in a row may come or go, beside the change in
// their number, before the rest are no longer recognised.
const searchDepth = 4

// match pairs the items of an old list with those of a new one, in order, and
// calls differ on each pair that is not the same. An item that has come or gone
// is paired with -1. Any pairing gives a right picture; a good one redraws less.
// Unless it is nil, similar helps where no items are the same. It stops when
// differ returns false.
func match(was, now int, same, similar, differ func(i, j int) bool) {
	for i, j := 0, 0; i < was || j < now; {
		gone, come := was-i, now-j
		if gone > 0 && come > 0 {
			if same(i, j) {
				i, j = i+1, j+1
				continue
			}
			gone, come = skips(i, j, was, now, same)
			if gone == 0 && come == 0 && similar != nil && !similar(i, j) {
				gone, come = skips(i, j, was, now, similar)
			}
		}
		if gone == 0 && come == 0 {
			if !differ(i, j) {
				return
			}
			i, j = i+1, j+1
		}
		for ; gone > 0; gone, i = gone-1, i+1 {
			if !differ(i, -1) {
				return
			}
		}
		for ; come > 0; come, j = come-1, j+1 {
			if !differ(-1, j) {
				return
			}
		}
	}
}

// skips returns how many items to pass in one list to be in step with the other.
// Both are zero if the two items seem to be one that has changed.
func skips(i, j, was, now int, same func(i, j int) bool) (gone, come int) {
	surplus := (was - i) - (now - j)
	switch {
	case surplus > 0 && same(i+surplus, j):
		return surplus, 0
	case surplus < 0 && same(i, j-surplus):
		return 0, -surplus
	}
	for n := 1; n <= searchDepth; n++ {
		if i+n < was && same(i+n, j) {
			return n, 0
		}
		if j+n < now && same(i, j+n) {
			return 0, n
		}
	}
	return 0, 0
}
