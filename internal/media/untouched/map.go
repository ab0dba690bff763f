package untouched

import (
	"encoding/binary"
	"image"
	"slices"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// A Map says where each part of a frame comes from. It never changes.
type Map struct {
	Pairs  [][]Run // for each pair of rows, from side to side
	Videos []Video

	regions []image.Rectangle
}

// A Run is a stretch of two rows. It starts on an even column, and unless it is
// drawn it ends on one.
type Run struct {
	Start, End int
	Video      int // in [Map.Videos], or Drawn
}

// Drawn marks a run that comes from the canvas.
const Drawn = -1

// A Video is a stored frame, and where its corner lies on the canvas.
type Video struct {
	*scene.YUV
	Corner image.Point

	layer int             // in the frame, or inGroup
	shown image.Rectangle // of the canvas, by its layer's picture
}

const inGroup = -1

// rescan returns a copy of pairs with the rows of some regions read again, or with none all.
func rescan(pairs [][]Run, silhouettes raster.Grid, regions []image.Rectangle) [][]Run {
	size := silhouettes.Size
	if len(regions) == 0 {
		pairs = make([][]Run, (size.Y+1)/2)
	}
	pairs = slices.Clone(pairs)
	for _, r := range regions {
		clear(pairs[r.Min.Y/2 : (r.Max.Y+1)/2])
	}
	parallel.Rows(image.Pt(2*size.X, len(pairs)), func(pair int) {
		if pairs[pair] == nil {
			pairs[pair] = scanPair(silhouettes, 2*pair)
		}
	})
	return pairs
}

// scanPair gives a video each square of four pixels that is wholly its own.
func scanPair(silhouettes raster.Grid, y int) (runs []Run) {
	add := func(x, end, video int) {
		if n := len(runs); n > 0 && runs[n-1].Video == video {
			runs[n-1].End = end
		} else {
			runs = append(runs, Run{x, end, video})
		}
	}
	x, width := 0, silhouettes.Size.X
	if y+1 < silhouettes.Size.Y {
		upper, lower := raster.Bytes(silhouettes.Row(y)), raster.Bytes(silhouettes.Row(y+1))
		square := func(x int) [2]uint64 {
			return [2]uint64{binary.LittleEndian.Uint64(upper[4*x:]), binary.LittleEndian.Uint64(lower[4*x:])}
		}
		for x+1 < width {
			start, first := x, square(x)
			for x+1 < width && square(x) == first {
				x += 2
			}
			add(start, x, videoOf(first))
		}
	}
	if x < width {
		add(x, width, Drawn)
	}
	return runs
}

func videoOf(square [2]uint64) int {
	upper := square[0]
	if upper != square[1] || uint32(upper) != uint32(upper>>32) || uint8(upper) != 255 {
		return Drawn
	}
	return int(uint8(upper >> 8))
}
