package plan

// Bands lists, for each band of rows, the draws that touch it. Unlike [Bins] it
// holds copies, so that the core which takes a band reads them in one sweep.
type Bands struct {
	Lists [][]Draw
	shift uint
}

// Reset makes empty bands that are 1<<shift rows tall, reusing b's memory.
func (b *Bands) Reset(height int, shift uint) {
	count, lists := (height-1)>>shift+1, b.Lists[:cap(b.Lists)]
	b.Lists, b.shift = append(lists, make([][]Draw, max(count-len(lists), 0))...)[:count], shift
	for i := range b.Lists {
		clear(b.Lists[i]) // takes the memory back from the core that read it, in one sweep
		b.Lists[i] = b.Lists[i][:0]
	}
}

// touched returns the lists of the bands that a box touches.
func (b *Bands) touched(box Box) [][]Draw {
	return b.Lists[box.Y0>>(b.shift&15) : (box.Y1-1)>>(b.shift&15)+1]
}

// Add lists a draw in the bands that it touches.
func (b *Bands) Add(d *Draw) {
	lists := b.touched(d.Box)
	for i := range lists {
		lists[i] = append(lists[i], *d)
	}
}

// Placed returns how many draws p would have if its crowds were spelled out, at most.
func (p *Plan) Placed() int {
	count := len(p.Draws)
	for i := range p.Crowds {
		count += len(p.Crowds[i].Placements) - 1
	}
	return count
}

// AddPart adds a plan's draws [from, to), as [Plan.Placed] counts them.
// Its crowds must lie on whole pixels. Several cores may each take a part.
func (b *Bands) AddPart(p *Plan, from, to int) {
	within := func(count int) (first, end int) {
		first, end = min(max(from, 0), count), min(max(to, 0), count)
		from, to = from-count, to-count
		return first, end
	}
	addDraws := func(draws []Draw) {
		for i, end := within(len(draws)); i < end; i++ {
			b.Add(&draws[i])
		}
	}
	next := 0
	for i := range p.Crowds {
		c := &p.Crowds[i]
		addDraws(p.Draws[next:c.draw])
		first, end := within(len(c.Placements))
		b.addCrowd(p, c, first, end)
		next = c.draw + 1
	}
	addDraws(p.Draws[next:])
}

func (b *Bands) addCrowd(p *Plan, c *Crowd, first, end int) {
	whole, area := &p.Draws[c.draw], p.Area.Size()
	d := Draw{Sampling: Direct, Opacity: 255, AfterClear: whole.AfterClear || p.Sources[whole.Source].clears()}
	for i := first; i < end; i++ {
		placement := &c.Placements[i]
		if c.Faded || c.Tinted {
			d.Opacity, d.Tint = shade(whole.Opacity, whole.Tint, placement)
		}
		corner := cornerOf(placement, c.Corner)
		box, shows := boxAt(corner, c.Size, area)
		if !shows || d.Opacity == 0 {
			continue
		}
		lists := b.touched(box)
		for n := range lists {
			lists[n] = append(lists[n], d)
			lists[n][len(lists[n])-1].place(box, corner, c.Cells[placement.Cell])
		}
	}
}
