package screen

// Reaches are tallied in steps of 8 from leastReach, below which a colour is
// taken for glass and not for a solid with spill on it.
const leastReach, reachStep, reachSteps = 192, 8, 128

// learnReach finds, for each direction from the screen's colour, the nearest
// solid colour of the subject. Without it, a red ball at half coverage over
// green would pass for a solid brown one. Solid colours are those that come in
// level patches; a mix changes from cell to cell.
func (s *study) learnReach() {
	k := s.keyer()
	var level, all [len(s.shot.Reach)]tally
	for _, t := range s.thumbs {
		rough, directions := newGrid[int64](t.size), make([]int32, len(t.cells))
		ones := newGrid[int64](t.size)
		for i, c := range t.cells {
			coverage, direction := k.Rough(k.Light(c), k.Light(s.plate.cells[i]))
			rough.cells[i], directions[i], ones.cells[i] = int64(coverage), direction, 1
		}
		mean, counts := boxSums(rough, 1), boxSums(ones, 1)
		for i := range mean.cells {
			mean.cells[i] /= counts.cells[i]
		}
		for i, m := range mean.cells {
			if m < leastReach || t.ignored[i] {
				continue
			}
			dx, dy := mean.at(i, 1, 0)-mean.at(i, -1, 0), mean.at(i, 0, 1)-mean.at(i, 0, -1)
			// The weight has halved at a slope of about 1% a cell.
			steep := 10_000 * (dx*dx + dy*dy) / (m * m)
			if level[directions[i]] == nil {
				level[directions[i]], all[directions[i]] = make(tally, reachSteps), make(tally, reachSteps)
			}
			level[directions[i]].add(int32(m-leastReach)/reachStep, int(256*30/(30+steep*steep)))
			all[directions[i]].add(int32(m-leastReach)/reachStep, 256)
		}
	}

	// pool adds up a direction's votes and its neighbours', of which none may
	// drown the others.
	votes, enough := make(tally, reachSteps), 256*len(s.thumbs)
	pool := func(seen []tally, direction int) {
		clear(votes)
		neighbours(direction, func(other, weight int) {
			total := max(seen[other].total(), 32*enough)
			for step, n := range seen[other] {
				votes[step] += n * weight * 8 * enough / total
			}
		})
	}
	for direction := range s.shot.Reach {
		// With no evidence a subject is as far as grey, and with no level
		// patch, as in hair, about as far as the densest that was seen.
		pool(all[:], direction)
		votes.add((256-leastReach)/reachStep, 2*enough)
		densest := max(votes.quantile(850), (256-leastReach)/reachStep)
		pool(level[:], direction)
		votes.add(densest, 40*enough)
		// Any fair sign of a solid with spill on it is heeded.
		reach := leastReach + reachStep*votes.quantile(150)
		if reach > 256 {
			reach = leastReach + reachStep*votes.quantile(400)
		}
		s.shot.Reach[direction] = uint16(reach)
	}
}

// neighbours visits a direction and those next to it, the nearer with more weight.
func neighbours(direction int, visit func(other, weight int)) {
	for n := range 27 {
		other, weight := 0, 1
		for _, shift := range [...]int{0, 4, 8} {
			step := n%3 - 1
			channel := direction>>shift&15 + step
			if n /= 3; channel < 0 || channel > 15 {
				weight = 0
				break
			}
			other, weight = other|channel<<shift, weight*(2-step*step)
		}
		if weight > 0 {
			visit(other, weight)
		}
	}
}
