package texture

import (
	"image"
	"math/bits"
	"slices"

	"example.com/glview/internal/base/raster"
)

// placed is an area of a texture in memory. It may reach past the edges.
type placed struct {
	texture *Texture
	area    image.Rectangle
	rows    raster.Rows
}

// A worker makes one tile at a time, with all that it needs of textures that
// are not kept.
type worker struct {
	kernels map[string]func(*Args)
	ready   []placed
	rects   []image.Rectangle // a stack of what the passes in progress are to make
	scratch []byte
	used    int
	args    Args
}

// Run writes a part of a pass's result to dst, in plain Go. It is given as
// much of each input, tables apart, as [Input.Reach] and [Texture.Clamp] say.
func Run(t *Texture, part image.Rectangle, inputs [MaxInputs]raster.Rows, dst raster.Rows) {
	var w worker
	for i, rows := range inputs {
		if in := &t.Inputs[i]; rows.Exist() {
			w.ready = append(w.ready, placed{in.Texture, in.Clamp(in.Reach(part)), rows})
		}
	}
	w.run(t, part, dst)
}

// run writes a part of a pass's result to dst.
func (w *worker) run(t *Texture, part image.Rectangle, dst raster.Rows) {
	before := len(w.rects)
	w.pushWanted(t, part)
	if rects := w.rects[before:]; len(rects) > 0 {
		inputs := w.inputs(t, part)
		row := kernelFor(t.Pass, w.kernels)
		w.args.Params = t.Params
		for _, r := range rects {
			w.rows(t, &inputs, row, r, dst.From(r.Min.X-part.Min.X, r.Min.Y-part.Min.Y))
		}
	}
	w.rects = w.rects[:before]
}

// inputs returns what a part of a pass's result is made from.
func (w *worker) inputs(t *Texture, part image.Rectangle) (inputs [MaxInputs]placed) {
	for i, slot := range t.Pass.Slots {
		switch in := &t.Inputs[i]; {
		case in.Texture == nil || slot.Where:
		case slot.Table:
			inputs[i].rows = in.Memory
		case slot.Inside:
			inputs[i] = w.input(in.Texture, in.Clamp(in.Reach(part)))
		default:
			inputs[i] = w.input(in.Texture, in.Reach(part))
		}
	}
	return inputs
}

// rows runs a pass on each row of a part.
func (w *worker) rows(t *Texture, inputs *[MaxInputs]placed, row func(*Args), part image.Rectangle, dst raster.Rows) {
	a := &w.args
	a.Width, a.X, a.Dst = part.Dx(), int32(part.Min.X), dst
	var level, scaled uint // the inputs that move down with the result, and at a rate of their own, as bits
	for i := range t.Pass.Slots {
		in, from := &t.Inputs[i], &inputs[i]
		if from.texture == nil {
			a.In[i] = from.rows
			continue
		}
		centre := in.Centre(part.Min)
		within := centre.Add(in.Offset).Sub(from.area.Min)
		a.In[i], a.At[i] = from.rows.From(within.X, within.Y), [2]int32{int32(centre.X), int32(centre.Y)}
		if in.Of.Y == 0 {
			level |= 1 << i
		} else {
			scaled |= 1 << i
		}
	}
	for y := part.Min.Y; ; {
		a.Y = int32(y)
		row(a)
		if y++; y == part.Max.Y {
			return // before any pointer leaves its memory
		}
		a.Dst.Down(1)
		for rest := level; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros(rest)
			a.In[i].Down(1)
			a.At[i][1]++
		}
		for rest := scaled; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros(rest)
			centre := y * t.Inputs[i].Per.Y / t.Inputs[i].Of.Y
			a.In[i].Down(centre - int(a.At[i][1]))
			a.At[i][1] = int32(centre)
		}
	}
}

// input returns memory that holds an area of t, in which its edges repeat.
func (w *worker) input(t *Texture, area image.Rectangle) placed {
	// A frame's planes have no slack after them, so their last rows are copied.
	inPlace := t.Format == Pixel || !t.Memory.Exist() || (t.Size.Y-area.Max.Y)*t.Size.X >= Slack
	if p, found := w.find(t, area); found && inPlace {
		return p
	}
	p := placed{t, area, w.allocate(area.Size(), t.Format)}
	own := t.Clamp(area)
	switch from, found := w.find(t, own); {
	case found:
		p.copyClamped(from, own, area)
	case own.In(area):
		w.run(t, own, p.rows.From(own.Min.X-area.Min.X, own.Min.Y-area.Min.Y))
		p.copyClamped(p, own, area)
	default: // the area lies wholly beyond an edge
		p.copyClamped(w.input(t, own), own, area)
	}
	if inPlace {
		w.ready = append(w.ready, p)
	}
	return p
}

func (w *worker) find(t *Texture, area image.Rectangle) (placed, bool) {
	for i := range w.ready {
		if p := &w.ready[i]; p.texture == t && area.In(p.area) {
			return *p, true
		}
	}
	return placed{}, false
}

// copyClamped fills p's area from the nearest texels of own, which from holds.
func (p placed) copyClamped(from placed, own, area image.Rectangle) {
	same := from.rows.Same(p.rows)
	if same && own == area {
		return
	}
	size := p.rows.ElementSize()
	left, right := min(max(own.Min.X-area.Min.X, 0), area.Dx())*size, min(max(area.Max.X-own.Max.X, 0), area.Dx())*size
	for y := area.Min.Y; y < area.Max.Y; y++ {
		nearest := min(max(y, own.Min.Y), own.Max.Y-1)
		src := from.rows.From(own.Min.X-from.area.Min.X, 0).Bytes(nearest-from.area.Min.Y, own.Dx())
		dst := p.rows.Bytes(y-area.Min.Y, area.Dx())
		if !same || y != nearest {
			copy(dst[left:len(dst)-right], src)
		}
		repeat(dst[:left], src[:size])
		repeat(dst[len(dst)-right:], src[len(src)-size:])
	}
}

func repeat(dst, texel []byte) {
	for done := copy(dst, texel); done < len(dst); done *= 2 {
		copy(dst[done:], dst[:done])
	}
}

// allocate returns scratch memory whose rows start on cache lines.
func (w *worker) allocate(size image.Point, format Format) raster.Rows {
	const line = 64
	stride := (size.X*format.Bytes() + line - 1) / line * line
	if stride%1024 == 0 { // or a column would crowd into a few of the cache's sets
		stride += line
	}
	bytes := stride*size.Y + Slack
	if w.used+bytes > len(w.scratch) { // what this tile has taken lives on in the old memory
		w.scratch, w.used = make([]byte, max(2*len(w.scratch), bytes)), 0
	}
	w.used += bytes
	return raster.RowsIn(w.scratch[w.used-bytes:], stride/format.Bytes(), format.Bytes())
}

// tileSize halves an area until a tile's texels fit a core's cache and each
// core has several tiles, unless their margins would then be much of the work.
func tileSize(t *Texture, area image.Rectangle, threads int) image.Point {
	const cacheBytes, leastBytes, mostBytes, leastWidth = 512 << 10, 128 << 10, 32 << 20, 256
	counted := make([]*Texture, 0, 32)
	cost := func(size image.Point) int {
		counted = counted[:0]
		return bytesTouched(t, image.Rectangle{Max: size}.Add(area.Min.Add(area.Size().Sub(size).Div(2))), &counted)
	}
	tile := area.Size()
	for tiles := 1; ; tiles *= 2 {
		bytes := cost(tile)
		if bytes <= leastBytes || bytes <= cacheBytes && tiles >= 4*threads {
			return tile
		}
		shorter, narrower := image.Pt(tile.X, (tile.Y+1)/2), image.Pt((tile.X+31)/32*16, tile.Y)
		cheap := func(half image.Point) bool { return half != tile && 100*cost(half) <= 55*bytes }
		switch must := tiles < threads || bytes > mostBytes; {
		case cheap(shorter):
			tile = shorter
		case tile.X >= 2*leastWidth && cheap(narrower):
			tile = narrower
		case must && tile.Y > 1:
			tile = shorter
		default:
			return tile
		}
	}
}

// bytesTouched returns the size of a part of t, and of what is made on the way to it.
func bytesTouched(t *Texture, part image.Rectangle, counted *[]*Texture) int {
	*counted = append(*counted, t)
	bytes := part.Dx() * part.Dy() * t.Format.Bytes()
	if t.Pass.Where() >= 0 {
		bytes /= sparseness
	}
	for i := range t.Pass.Slots {
		if in := &t.Inputs[i]; in.Texture != nil && !in.Kept && !slices.Contains(*counted, in.Texture) {
			bytes += bytesTouched(in.Texture, in.Clamp(in.Reach(part)), counted)
		}
	}
	return bytes
}
