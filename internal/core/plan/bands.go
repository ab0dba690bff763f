package plan

// Bands lists, for each band of rows, the draws that touch it. Unlike [Bins] it
// holds copies, so that the core which takes a band reads them in one sweep.
type Bands [][]Draw

// Sort fills b with bands 1<<shift rows tall, reusing its memory.
func (b *Bands) Sort(draws []Draw, height int, shift uint) {
	count := (height-1)>>shift + 1
	bands := (*b)[:cap(*b)]
	bands = append(bands, make(Bands, max(count-len(bands), 0))...)[:count]
	for i := range bands {
		bands[i] = bands[i][:0]
	}
	shift &= 15
	for i := range draws {
		d := &draws[i]
		for band := d.Box.Y0 >> shift; band <= (d.Box.Y1-1)>>shift; band++ {
			bands[band] = append(bands[band], *d)
		}
	}
	*b = bands
}
