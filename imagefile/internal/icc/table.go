package icc

import (
	"encoding/binary"
	"slices"
)

// A table takes a device's values to XYZ or Lab, through these stages in turn.
// All values lie in [0, one].
type table struct {
	before []*ramp // one for each input
	grid   grid
	middle []*ramp      // with mix; may be unset
	mix    *[3][4]int64 // three weights and an offset for each output
	after  []*ramp

	lab    bool
	oldLab bool // Lab's range ends at 0xff00, as in 16-bit tables of version 2
}

// parseTable reads the perceptual table, which is the one that browsers show.
func parseTable(profile []byte, inputs int, lab bool) *Space {
	data := tag(profile, "A2B0")
	if data == nil {
		data = tag(profile, "A2B1")
	}
	if len(data) < 52 || int(data[8]) != inputs || data[9] != 3 {
		return nil
	}
	t := &table{lab: lab}
	var ok bool
	switch string(data[:4]) {
	case "mft1":
		ok = t.parsePlain(data[48:], inputs, int(data[10]), 256, 256, 1)
	case "mft2":
		be := binary.BigEndian
		t.oldLab = true
		ok = t.parsePlain(data[52:], inputs, int(data[10]), int(be.Uint16(data[48:])), int(be.Uint16(data[50:])), 2)
	case "mAB ":
		ok = t.parseStaged(data, inputs)
	}
	if !ok {
		return nil
	}
	return &Space{table: t}
}

// parsePlain reads input curves, a grid and output curves that lie end to end.
func (t *table) parsePlain(data []byte, inputs, points, inEntries, outEntries, width int) bool {
	ramps := func(data []byte, count, entries int) (all []*ramp) {
		for i := range count {
			all = append(all, newRamp(sampled(data[i*entries*width:][:entries*width], width)))
		}
		return all
	}
	gridAt := inputs * inEntries * width
	if min(inEntries, outEntries) < 2 || gridAt > len(data) {
		return false
	}
	t.grid = parseGrid(data[gridAt:], slices.Repeat([]byte{byte(points)}, inputs), width)
	afterAt := gridAt + len(t.grid.nodes)*3*width
	if t.grid.nodes == nil || afterAt+3*outEntries*width > len(data) {
		return false
	}
	t.before, t.after = ramps(data, inputs, inEntries), ramps(data[afterAt:], 3, outEntries)
	return true
}

// parseStaged reads the table of version 4, whose header says where each stage is.
func (t *table) parseStaged(data []byte, inputs int) bool {
	stage := func(i int) []byte {
		at := int(binary.BigEndian.Uint32(data[12+4*i:]))
		if at == 0 || at > len(data) {
			return nil
		}
		return data[at:]
	}
	after, mix, middle, nodes, before := stage(0), stage(1), stage(2), stage(3), stage(4)
	t.after, t.middle, t.before = parseRamps(after, 3), parseRamps(middle, 3), parseRamps(before, inputs)
	if len(mix) >= 48 {
		t.mix = new([3][4]int64)
		for i := range 3 {
			for j, at := range []int{3 * i, 3*i + 1, 3*i + 2, 9 + i} {
				t.mix[i][j] = int64(int32(binary.BigEndian.Uint32(mix[4*at:])))
			}
		}
	}
	if len(nodes) > 20 {
		t.grid = parseGrid(nodes[20:], nodes[:inputs], int(nodes[16]))
	}
	return t.after != nil && (t.grid.nodes != nil || nodes == nil && inputs == 3)
}

// parseRamps reads curves that each start on a multiple of four bytes.
func parseRamps(data []byte, count int) (all []*ramp) {
	for range count {
		c, length := parseCurve(data)
		if c == nil {
			return nil
		}
		all = append(all, newRamp(c))
		data = data[min((length+3)&^3, len(data)):]
	}
	return all
}

// inputs returns the number of the device's channels.
func (t *table) inputs() int { return max(len(t.grid.points), 3) }

// xyz returns a device colour in XYZ, with D50's white at (one, one, one) if
// the table gives Lab.
func (t *table) xyz(in channels) (x, y, z int64) {
	v := through(t.before, triple{in.first, in.second, in.third})
	if len(t.before) == 4 {
		in.black = t.before[3].at(in.black)
	}
	if t.grid.nodes != nil {
		v = t.grid.at(channels{v.x, v.y, v.z, in.black})
	}
	v = through(t.middle, v)
	if t.mix != nil {
		mix := func(w *[4]int64) int32 {
			return int32(min(max((w[0]*int64(v.x)+w[1]*int64(v.y)+w[2]*int64(v.z)+one/2)>>16+w[3], 0), one))
		}
		v = triple{mix(&t.mix[0]), mix(&t.mix[1]), mix(&t.mix[2])}
	}
	v = through(t.after, v)
	x, y, z = int64(v.x), int64(v.y), int64(v.z)
	switch {
	case !t.lab:
		return 2 * x, 2 * y, 2 * z // XYZ is stored with 1 at half the range
	case t.oldLab:
		return xyzOfLab(x+x>>8, y+y>>8, z+z>>8)
	}
	return xyzOfLab(x, y, z)
}

// through applies a stage's curves, if it has any.
func through(ramps []*ramp, v triple) triple {
	if len(ramps) < 3 {
		return v
	}
	return triple{ramps[0].at(v.x), ramps[1].at(v.y), ramps[2].at(v.z)}
}

// xyzOfLab takes L from 0 to 100, and a and b from -128 to 127, each stretched
// over [0, one]. It gives XYZ as shares of white's.
func xyzOfLab(l, a, b int64) (x, y, z int64) {
	light := func(root int64) int64 {
		if root < 6*one/29 {
			return (116*root - 16*one) * 27 / 24389
		}
		return (root*root*root + 1<<31) >> 32
	}
	root := (100*l + 16*one) / 116
	return light(root + (255*a-128*one)/500), light(root), light(root - (255*b-128*one)/200)
}
