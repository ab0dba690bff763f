package workload

// dice are SplitMix64, which is quick to seed: every row has its own, so rows
// can be painted in any order.
type dice uint64

// A stream keeps apart the random numbers for different purposes.
type stream int

const (
	placeStream stream = iota
	grainStream
	fieldStream
)

func newDice(seed int, purpose stream, keys ...int) dice {
	d := dice(seed)
	d = dice(d.roll()) + dice(purpose)
	for _, key := range keys {
		d = dice(d.roll()) + dice(key)
	}
	return d
}

func (d *dice) roll() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (d *dice) below(n int) int { return int(d.roll() >> 32 * uint64(n) >> 32) }

// A field is smooth noise: random levels on a square lattice, joined by slopes.
type field struct {
	seed, id int
	cell     int // the lattice's spacing in pixels
}

// The levels stop short of 0 and 255, so that with grain added a colour is
// never a key and an alpha never clear or solid.
const (
	grainLevels = 8
	lowestLevel = 1
	levels      = 255 - lowestLevel - grainLevels + 1
)

// row fills dst with row y of the field.
func (f field) row(dst []uint8, y int) {
	above, below := newDice(f.seed, fieldStream, f.id, y/f.cell), newDice(f.seed, fieldStream, f.id, y/f.cell+1)
	down := y % f.cell
	next := func() int { // in 65,536ths
		return lowestLevel<<16 + (above.below(levels)*(f.cell-down)+below.below(levels)*down)<<16/f.cell
	}
	left := next()
	for ; len(dst) > 0; dst = dst[min(f.cell, len(dst)):] {
		right := next()
		level, slope := left, (right-left)/f.cell
		for x := range dst[:min(f.cell, len(dst))] {
			dst[x] = uint8(level >> 16)
			level += slope
		}
		left = right
	}
}
