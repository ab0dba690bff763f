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

// An axis is how far a colour lies into its cell along one input.
type axis struct{ share, stride int32 }

// at interpolates within a tetrahedron of the last three inputs, so that greys
// depend on greys alone, and in a straight line along a fourth.
func (g *grid) at(in [4]int32) [3]int32 {
	var axes [4]axis
	corner := int32(0)
	for i, points := range g.points {
		place := in[i] * (points - 1)
		cell := min(place>>16, points-2)
		corner += cell * g.strides[i]
		axes[i] = axis{place - cell<<16, g.strides[i]}
	}
	n := len(g.points)
	a, b, c := axes[n-3], axes[n-2], axes[n-1]
	if a.share < b.share {
		a, b = b, a
	}
	if b.share < c.share {
		b, c = c, b
	}
	if a.share < b.share {
		a, b = b, a
	}
	out := g.tetrahedron(corner, a, b, c)
	if n == 4 {
		for i, far := range g.tetrahedron(corner+axes[0].stride, a, b, c) {
			out[i] += int32((int64(far-out[i])*int64(axes[0].share) + one/2) >> 16)
		}
	}
	return out
}

// tetrahedron walks from a cell's corner to the opposite one, along the axes
// from the largest share to the smallest.
func (g *grid) tetrahedron(corner int32, a, b, c axis) (out [3]int32) {
	p, q := &g.nodes[corner], &g.nodes[corner+a.stride]
	r, s := &g.nodes[corner+a.stride+b.stride], &g.nodes[corner+a.stride+b.stride+c.stride]
	wp, wq, wr, ws := int64(one-a.share), int64(a.share-b.share), int64(b.share-c.share), int64(c.share)
	for i := range out {
		out[i] = int32((wp*int64(p[i]) + wq*int64(q[i]) + wr*int64(r[i]) + ws*int64(s[i]) + one/2) >> 16)
	}
	return out
}
