package neon

import (
	"cmp"
	"slices"
)

// scalarRegisters leaves out R0, which points at the constants; R18, which macOS
// and Windows keep for themselves; and R26 and up, which Go does.
var scalarRegisters = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 19, 20, 21, 22, 23, 24, 25}

func registersFor(v *value) []int {
	if !v.vector {
		return scalarRegisters
	}
	all := make([]int, 32)
	for n := range all {
		all[n] = n
	}
	return all
}

// A life is when a value needs its register. Instruction n reads at time 2n, and writes at 2n+1.
type life struct {
	*value
	from, to int
	cost     float64 // of keeping it in memory instead
	like     *value  // whose register would save a copy
}

// A span is the code between a jump and its label.
type span struct {
	first, last int
	loop        bool
}

func (p *program) spans() (spans []span) {
	places := map[string]int{}
	for n, i := range p.code {
		if i.isLabel() {
			places[i.label] = n
		}
	}
	for n, i := range p.code {
		if target, ok := places[i.label]; ok && !i.isLabel() {
			spans = append(spans, span{min(n, target), max(n, target), target < n})
		}
	}
	return spans
}

// frequencies guesses how often each instruction runs.
func (p *program) frequencies(spans []span) []float64 {
	often := slices.Repeat([]float64{1}, len(p.code))
	for _, s := range spans {
		factor := 0.5
		if s.loop {
			factor = 16
		}
		for n := s.first + 1; n < s.last; n++ {
			often[n] *= factor
		}
	}
	return often
}

// lives returns each value's life, in the order that they begin.
func (p *program) lives() (lives []*life) {
	spans, of := p.spans(), map[*value]*life{}
	often := p.frequencies(spans)
	mention := func(v *value, time int) *life {
		if of[v] == nil {
			of[v] = &life{value: v, from: when(v.constant == "", time, 0)}
			lives = append(lives, of[v])
		}
		of[v].to = max(of[v].to, time)
		of[v].cost += often[time/2]
		return of[v]
	}
	for n, i := range p.code {
		for _, v := range i.inputs() {
			// The start is copied to the result first, which must not overwrite another input.
			mention(v, 2*n+when(i.start != nil && v != i.start, 1, 0))
		}
		for _, v := range i.outputs() {
			if l := mention(v, 2*n+1); i.start != nil || i.isCopy() {
				l.like = i.inputs()[0]
			}
		}
	}
	for _, l := range lives {
		for _, s := range spans {
			if s.loop && l.from < 2*s.first && l.to >= 2*s.first { // the next step needs it again
				l.to = max(l.to, 2*s.last)
			}
		}
	}
	lives = slices.DeleteFunc(lives, func(l *life) bool { return l.value == p.pool })
	slices.SortStableFunc(lives, func(a, b *life) int { return cmp.Compare(a.from, b.from) })
	return lives
}

// allocate gives each value a register, or else a place in memory.
func (p *program) allocate() {
	for {
		lives := p.lives()
		crowd := assignRegisters(lives)
		if crowd == nil {
			p.loadConstants(lives)
			return
		}
		crowd = slices.DeleteFunc(crowd, func(l *life) bool { return l.reloaded })
		worth := func(l *life) float64 { return l.cost / float64(l.to-l.from+1) }
		p.spill(slices.MinFunc(crowd, func(a, b *life) int { return cmp.Compare(worth(a), worth(b)) }).value)
	}
}

// assignRegisters is a linear scan. If they run out, it returns the values that want one just then.
func assignRegisters(lives []*life) (crowd []*life) {
	active := map[bool][]*life{}
	for _, l := range lives {
		rivals := slices.DeleteFunc(active[l.vector], func(other *life) bool { return other.to < l.from })
		isFree := func(register int) bool {
			return !slices.ContainsFunc(rivals, func(other *life) bool { return other.register == register })
		}
		choices := registersFor(l.value)
		if l.like != nil && slices.Contains(choices, l.like.register) {
			choices = append([]int{l.like.register}, choices...)
		}
		n := slices.IndexFunc(choices, isFree)
		active[l.vector] = append(rivals, l)
		if n < 0 {
			return active[l.vector]
		}
		l.register = choices[n]
	}
	return nil
}
