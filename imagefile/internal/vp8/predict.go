package vp8

import "image"

// A mode is a way to guess a square from the samples above it and to its left.
type mode uint8

const (
	fromMean mode = iota
	fromAbove
	fromLeft
	fromGradient
	modes
)

// A square is a macroblock's part of one plane.
type square struct {
	plane
	at   image.Point
	side int
}

func (s square) row(y int) []uint8 { return s.pix[(s.at.Y+y)*s.stride+s.at.X:][:s.side] }

// neighbour returns a sample by its place in the square. Off the picture, the format fixes them.
func (s square) neighbour(x, y int) int32 {
	switch {
	case s.at.Y+y < 0:
		return 127
	case s.at.X+x < 0:
		return 129
	}
	return int32(s.pix[(s.at.Y+y)*s.stride+s.at.X+x])
}

// A guess has rows of 16 samples, however many are used.
type guess [16][16]uint8

func (s square) predict(g *guess, m mode) {
	var above, left [16]int32
	var sum, count int32
	for i := range s.side {
		above[i], left[i] = s.neighbour(i, -1), s.neighbour(-1, i)
		if s.at.Y > 0 {
			sum, count = sum+above[i], count+1
		}
		if s.at.X > 0 {
			sum, count = sum+left[i], count+1
		}
	}
	// Each guess is a part for its column plus a part for its row.
	offset := -s.neighbour(-1, -1)
	switch m {
	case fromMean:
		above, left, offset = [16]int32{}, [16]int32{}, 128
		if count > 0 {
			offset = (sum + count/2) / count
		}
	case fromAbove:
		left, offset = [16]int32{}, 0
	case fromLeft:
		above, offset = [16]int32{}, 0
	}
	for y := range s.side {
		for x := range s.side {
			g[y][x] = clamp(above[x] + left[y] + offset)
		}
	}
}

func clamp(v int32) uint8 { return uint8(min(max(v, 0), 255)) }

// bestMode returns the mode that misses the squares by least.
func bestMode(squares ...square) (best mode) {
	var g guess
	least := int32(-1)
	for m := range modes {
		var cost int32
		for _, s := range squares {
			s.predict(&g, m)
			for y := range s.side {
				for x, v := range s.row(y) {
					miss := int32(v) - int32(g[y][x])
					cost += miss * miss
				}
			}
		}
		if least < 0 || cost < least {
			best, least = m, cost
		}
	}
	return best
}

// misses returns what a guess leaves of the square's nth block.
func (s square) misses(g *guess, n int) (b block) {
	left, top := n%(s.side/4)*4, n/(s.side/4)*4
	for y := range 4 {
		for x, v := range s.row(top + y)[left:][:4] {
			b[4*y+x] = int32(v) - int32(g[top+y][left+x])
		}
	}
	return b
}

// restore is the inverse of misses.
func (s square) restore(g *guess, n int, b *block) {
	left, top := n%(s.side/4)*4, n/(s.side/4)*4
	for y := range 4 {
		row := s.row(top + y)[left:][:4]
		for x := range row {
			row[x] = clamp(int32(g[top+y][left+x]) + b[4*y+x])
		}
	}
}

func (m *macroblock) codeLuma(p plane, at image.Point, index int) {
	s := square{p, at, 16}
	var g guess
	m.lumaMode = bestMode(s)
	s.predict(&g, m.lumaMode)
	var blocks [16]block
	var means block
	for n := range blocks {
		blocks[n] = s.misses(&g, n)
		blocks[n].cosine()
		means[n], blocks[n][0] = blocks[n][0], 0
	}
	means.hadamard(1, 1)
	m.means = means.quantise(2*dcSteps[index], max(acSteps[index]*155/100, 8))
	means.hadamard(3, 3)
	for n := range blocks {
		b := &blocks[n]
		m.luma[n] = b.quantise(1, acSteps[index])
		b[0] = means[n]
		b.inverseCosine()
		s.restore(&g, n, b)
	}
}

func (m *macroblock) codeChroma(planes []plane, at image.Point, index int) {
	const coarsestMean = 132
	squares := []square{{planes[0], at, 8}, {planes[1], at, 8}}
	m.chromaMode = bestMode(squares...)
	var g guess
	for i, s := range squares {
		s.predict(&g, m.chromaMode)
		for n := range m.chroma[i] {
			b := s.misses(&g, n)
			b.cosine()
			m.chroma[i][n] = b.quantise(min(dcSteps[index], coarsestMean), acSteps[index])
			b.inverseCosine()
			s.restore(&g, n, &b)
		}
	}
}
