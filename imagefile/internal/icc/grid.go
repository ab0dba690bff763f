package icc

// A grid holds three outputs at evenly spaced points of three or four inputs.
// The last input changes fastest.
type grid struct {
	points  []int32 // along each input
	strides [4]int32
	nodes   [][3]int32
}

// parseGrid returns a grid with no nodes if data cannot hold them.
func parseGrid(data, points []byte, width int) grid {
	g, count := grid{points: make([]int32, len(points))}, 1
	for i := len(points) - 1; i >= 0; i-- {
		g.points[i], g.strides[i] = int32(points[i]), int32(count)
		count *= int(points[i])
		if points[i] < 2 || width != 1 && width != 2 || 3*count*width > len(data) {
			return grid{}
		}
	}
	g.nodes = make([][3]int32, count)
	for i := range 3 * count {
		g.nodes[i/3][i%3] = widen(wordAt(data, i, width))
	}
	return g
}

// Values go from stage to stage as structs, which Go keeps in registers. It
// copies arrays through memory, and that took most of the time.
type (
	triple   struct{ x, y, z int32 }
	channels struct{ first, second, third, black int32 } // a device's; only inks have black
)

// An axis is how far a colour lies into its cell along one input.
type axis struct{ share, stride int32 }

// locate returns how many nodes onwards a value's cell starts along input i.
func (g *grid) locate(i int, v int32) (offset int32, _ axis) {
	points, stride := g.points[i], g.strides[i&3]
	place := v * (points - 1)
	cell := min(place>>16, points-2)
	return cell * stride, axis{place - cell<<16, stride}
}

// at interpolates within a tetrahedron of the last three inputs, so that greys
// depend on greys alone, and in a straight line along a fourth.
func (g *grid) at(in channels) triple {
	i, first := g.locate(0, in.first)
	j, second := g.locate(1, in.second)
	k, third := g.locate(2, in.third)
	if len(g.points) == 3 {
		return g.tetrahedron(i+j+k, pathOf(first, second, third))
	}
	l, black := g.locate(3, in.black)
	corner, p := i+j+k+l, pathOf(second, third, black)
	near, far := g.tetrahedron(corner, p), g.tetrahedron(corner+first.stride, p)
	between := func(a, b int32) int32 { return a + int32((int64(b-a)*int64(first.share)+one/2)>>16) }
	return triple{between(near.x, far.x), between(near.y, far.y), between(near.z, far.z)}
}

// A path goes from a cell's corner to the opposite one, along the axes from the
// largest share to the smallest.
type path struct{ a, b, c axis }

// pathOf sorts each share and stride as one number, which needs no branch.
func pathOf(a, b, c axis) path {
	pack := func(v axis) int64 { return int64(v.share)<<32 | int64(v.stride) }
	unpack := func(v int64) axis { return axis{int32(v >> 32), int32(v)} }
	x, y, z := pack(a), pack(b), pack(c)
	most, least := max(x, y, z), min(x, y, z)
	return path{unpack(most), unpack(x + y + z - most - least), unpack(least)}
}

func (g *grid) tetrahedron(corner int32, along path) triple {
	a, b, c := along.a, along.b, along.c
	p, q := &g.nodes[corner], &g.nodes[corner+a.stride]
	r, s := &g.nodes[corner+a.stride+b.stride], &g.nodes[corner+a.stride+b.stride+c.stride]
	wp, wq, wr, ws := int64(one-a.share), int64(a.share-b.share), int64(b.share-c.share), int64(c.share)
	mix := func(i int) int32 {
		return int32((wp*int64(p[i]) + wq*int64(q[i]) + wr*int64(r[i]) + ws*int64(s[i]) + one/2) >> 16)
	}
	return triple{mix(0), mix(1), mix(2)}
}
