package live

import (
	"image"

	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
)

// A light is a frame in cells, each the mean of enough pixels to have no grain.
type light []pixel.RGB

const (
	cellsAcross, cellsDown = 48, 27
	pixelsInCell           = 3 // each way
)

func lightOf(p *scene.Picture) light {
	size := image.Pt(cellsAcross, cellsDown).Mul(pixelsInCell)
	p = thinned(p, size)
	cells := make(light, cellsAcross*cellsDown)
	for y := range size.Y {
		row := p.Row(spread(y, size.Y, p.Size().Y))
		for x := range size.X {
			for i, level := range pixel.Channels(row[spread(x, size.X, len(row))]) {
				cells[y/pixelsInCell*cellsAcross+x/pixelsInCell][i] += level
			}
		}
	}
	for n := range cells {
		for i := range cells[n] {
			cells[n][i] /= pixelsInCell * pixelsInCell
		}
	}
	return cells
}

// isCutFrom reports whether much of the picture is plainly different, as after a cut or a step of a fade.
func (l light) isCutFrom(before light) bool {
	const plainly = 24 // levels
	changed := 0
	for n := range before {
		if distance(l[n], before[n]) > plainly {
			changed++
		}
	}
	return 3*changed > len(l)
}

// spread returns the middle of part i of so many.
func spread(i, parts, length int) int { return (2*i + 1) * length / (2 * parts) }

// thinned keeps only so many of a video frame's pixels, so that few need converting.
func thinned(p *scene.Picture, size image.Point) *scene.Picture {
	from, part := p.YUV()
	if from == nil {
		return p
	}
	to := &scene.YUV{Size: size, Format: from.Format}
	to.Format.HalfX, to.Format.HalfY = false, false
	bytes, chroma := from.Format.SampleBytes(), from.Format.ChromaSize(from.Size)
	for _, plane := range []*[]byte{&to.Y, &to.Cb, &to.Cr} {
		*plane = make([]byte, 0, bytes*size.X*size.Y)
	}
	for n := range size.X * size.Y {
		at := part.Min.Add(image.Pt(spread(n%size.X, size.X, part.Dx()), spread(n/size.X, size.Y, part.Dy())))
		to.Y = append(to.Y, from.Y[bytes*(at.Y*from.Size.X+at.X):][:bytes]...)
		i := bytes * (at.Y*chroma.Y/from.Size.Y*chroma.X + at.X*chroma.X/from.Size.X)
		to.Cb, to.Cr = append(to.Cb, from.Cb[i:][:bytes]...), append(to.Cr, from.Cr[i:][:bytes]...)
	}
	small, _ := scene.AdoptYUV(to) // its planes are of its size
	return small
}
