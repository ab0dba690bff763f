package timeline

import (
	"cmp"
	"maps"
	"slices"
)

// Labels are kept apart by a plan for each beat of time. It is made from the plan
// before it, so a label stays where it is for as long as it can. Plans start afresh
// with each epoch, which bounds the work for a frame that is asked for by itself.
const (
	beatSeconds  = 0.5
	epochBeats   = 120
	stepsPerBeat = 4

	// horizon is the steps for which a plan finds room: its own beat, and the
	// next. So a label that has to go knows it in time to fade out.
	horizon = 2 * stepsPerBeat
)

// A symbolID names a symbol among all the layers of a list.
type symbolID struct{ layer, symbol int32 }

func (a symbolID) compare(b symbolID) int {
	return cmp.Or(cmp.Compare(a.layer, b.layer), cmp.Compare(a.symbol, b.symbol))
}

// A seat is where a label is during one beat.
type seat struct {
	symbolID
	glide
	leaving    bool // there is no room for it in the next beat
	born, ends bool // so does its symbol in this beat, and the label needs no fade
}

// A beatPlan has the seats of the labels that show, in order.
type beatPlan []seat

func (p beatPlan) find(id symbolID) (_ *seat, found bool) {
	if i, found := slices.BinarySearchFunc(p, id, func(s seat, id symbolID) int { return s.compare(id) }); found {
		return &p[i], true
	}
	return nil, false
}

// A declutterer plans the labels of all the layers in a list that ask for it.
// What it keeps saves work, and never changes a plan.
type declutterer struct {
	layers []*labelSampler
	plans  map[int]beatPlan
	room   room
}

// newDeclutterer returns nil if no layer needs one.
func newDeclutterer(layers []Layer, on stage) *declutterer {
	var samplers []*labelSampler
	for i := range layers {
		if l := &layers[i]; l.declutters() {
			samplers = append(samplers, &labelSampler{index: int32(i), layer: l, stage: on})
		}
	}
	if samplers == nil {
		return nil
	}
	return &declutterer{layers: samplers, plans: map[int]beatPlan{}, room: room{canvas: on.area.Size()}}
}

func (l *Layer) declutters() bool { return l.Declutter && l.Instances != nil && l.Instances.Labelled() }

// plan returns the plan of a beat, after making those of its epoch that lead up to it.
func (d *declutterer) plan(beat int) (beatPlan, error) {
	if plan, isMade := d.plans[beat]; isMade {
		return plan, nil
	}
	first := beat - beat%epochBeats
	maps.DeleteFunc(d.plans, func(b int, _ beatPlan) bool { return b < first-epochBeats || b >= first+2*epochBeats })
	var before, earlier beatPlan
	for b := first; b <= beat; b++ {
		plan, isMade := d.plans[b]
		if !isMade {
			var err error
			if plan, err = d.makePlan(b, before, earlier); err != nil {
				return nil, err
			}
			d.plans[b] = plan
		}
		before, earlier = plan, before
	}
	return before, nil
}

// makePlan first keeps the labels that show, and then lets others in, lowest
// layer first. One that has gone stays away for two beats, or it would blink.
func (d *declutterer) makePlan(beat int, before, earlier beatPlan) (plan beatPlan, err error) {
	d.room.clear()
	samplers := map[int32]*labelSampler{}
	for _, s := range d.layers {
		if err := s.begin(beat); err != nil {
			return nil, err
		}
		samplers[s.index] = s
	}
	var paths []labelPath
	for _, old := range before {
		if old.leaving || old.ends {
			continue
		}
		if path := samplers[old.layer].path(old.symbol); path.sample() {
			plan, paths = append(plan, seat{symbolID: old.symbolID, glide: glide{from: old.end()}}), append(paths, path)
			d.room.take(path.boxes(glide{from: old.end()}), stepsPerBeat)
		}
	}
	for i := range plan {
		d.keep(&plan[i], &paths[i])
	}
	for _, s := range d.layers {
		for symbol := range s.symbols {
			id := symbolID{s.index, symbol}
			_, shows := before.find(id)
			if _, showed := earlier.find(id); !shows && !showed {
				plan = d.admit(plan, id, s.path(symbol))
			}
		}
		err = cmp.Or(err, s.err)
	}
	slices.SortFunc(plan, func(a, b seat) int { return a.compare(b.symbolID) })
	return plan, err
}

// keep finds room in the next beat for a label that has it in this one, by the shortest glide.
func (d *declutterer) keep(s *seat, path *labelPath) {
	staying := path.boxes(s.glide)
	d.room.release(staying, stepsPerBeat)
	s.ends = path.ends()
	for _, spots := range [...]int8{0, -1, 1, -2, 2, -3, 3, -4, 4} {
		if g := (glide{s.from, spots}); d.tryGlide(path, g) {
			s.glide = g
			return
		}
	}
	d.room.take(staying, stepsPerBeat)
	s.leaving = true
}

// admit adds a seat to a plan if there is room for it.
func (d *declutterer) admit(plan beatPlan, id symbolID, path labelPath) beatPlan {
	if !path.sample() {
		return plan
	}
	for _, spot := range spotsByPreference {
		if g := (glide{from: spot}); d.tryGlide(&path, g) {
			return append(plan, seat{symbolID: id, glide: g, born: path.born, ends: path.ends()})
		}
	}
	return plan
}

// tryGlide takes the room for a label, if it is free and leaves the symbol in sight.
func (d *declutterer) tryGlide(path *labelPath, g glide) bool {
	for step := range horizon {
		if !d.room.isFree(path.box(g, step), step) {
			return false
		}
	}
	if path.hidesSymbol(g) {
		return false
	}
	d.room.take(path.boxes(g), horizon)
	return true
}
