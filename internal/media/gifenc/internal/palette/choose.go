package palette

// A bin is one occupied cell of a histogram.
type bin struct {
	mass
	level [3]uint8 // of its mean, in each channel
}

// Choose returns at most size colours for the pixels in h. It cuts them into
// boxes, always making the cut that removes the most error, and then lets the
// boxes' means settle by k-means.
func Choose(h *Histogram, size int) *Palette {
	if len(h.masses) == 0 {
		return newPalette([]rgb{{}})
	}
	bins := make([]bin, len(h.masses))
	for i, m := range h.masses {
		c := m.mean()
		bins[i] = bin{m, [3]uint8{uint8(c.r), uint8(c.g), uint8(c.b)}}
	}
	boxes := []box{newBox(bins)}
	for len(boxes) < size {
		best := &boxes[0]
		for i := range boxes {
			if boxes[i].gain > best.gain {
				best = &boxes[i]
			}
		}
		if best.gain == 0 {
			break
		}
		low, high := best.cut()
		*best = low
		boxes = append(boxes, high)
	}
	colours := make([]rgb, len(boxes))
	for i, b := range boxes {
		colours[i] = b.total.mean()
	}
	p := newPalette(colours)
	const rounds = 2
	for range rounds {
		p = p.settle(h)
	}
	return p
}

// settle moves each colour to the mean of the pixels nearest to it.
func (p *Palette) settle(h *Histogram) *Palette {
	var clusters [Most]mass
	for _, m := range h.masses {
		i, _ := p.nearest(m.mean(), -1)
		clusters[i] = clusters[i].plus(m)
	}
	var colours []rgb
	for _, m := range clusters {
		if m.n > 0 {
			colours = append(colours, m.mean())
		}
	}
	return newPalette(colours)
}

// A box is some bins and the best way to cut them in two.
type box struct {
	bins  []bin
	total mass

	channel int
	last    uint8 // the highest level on the low side of the cut
	gain    int64 // the squared error that the cut removes, or 0 for no cut
}

func newBox(bins []bin) box {
	b := box{bins: bins}
	var byLevel [3][256]mass
	for _, in := range bins {
		b.total = b.total.plus(in.mass)
		for channel, level := range in.level {
			byLevel[channel][level] = byLevel[channel][level].plus(in.mass)
		}
	}
	for channel := range byLevel {
		var low mass
		for level, m := range &byLevel[channel] {
			if low = low.plus(m); m.n == 0 || low.n == b.total.n {
				continue
			}
			high := b.total.minus(low)
			gain := int64(low.mean().apart(high.mean())) * (2 * low.n * high.n / b.total.n)
			if gain > b.gain {
				b.channel, b.last, b.gain = channel, uint8(level), gain
			}
		}
	}
	return b
}

func (b *box) cut() (low, high box) {
	n := 0
	for i := range b.bins {
		if b.bins[i].level[b.channel] <= b.last {
			b.bins[i], b.bins[n] = b.bins[n], b.bins[i]
			n++
		}
	}
	return newBox(b.bins[:n]), newBox(b.bins[n:])
}
