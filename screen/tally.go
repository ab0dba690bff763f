package screen

// A tally counts small whole numbers.
type tally []int

func (t tally) add(v int32, weight int) { t[min(max(int(v), 0), len(t)-1)] += weight }

func (t tally) total() (n int) {
	for _, count := range t {
		n += count
	}
	return n
}

// quantile returns the least value that so many thousandths do not exceed.
func (t tally) quantile(thousandths int) int32 {
	wanted := t.total() * thousandths
	for v, count := range t {
		if wanted -= 1000 * count; wanted <= 0 {
			return int32(v)
		}
	}
	return 0
}

func abs(v int32) int32 { return max(v, -v) }
