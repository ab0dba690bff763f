package texture

import (
	"image"
	"slices"
	"sync"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// A Host makes textures on the processor. It works in tiles, so that what one
// pass hands to the next stays in cache.
type Host struct {
	*Graph
	Threads int
	Kernels map[string]func(*Args) // faster forms of passes, by name

	// DrawGroup draws an area of a frame. The area's corner is dst's.
	DrawGroup func(f *scene.Frame, area image.Rectangle, dst raster.Grid)

	spare   [][]byte // from textures that are gone
	workers sync.Pool
}

// maxSpare is how many blocks of memory wait to be used again. New memory would
// have to be mapped and cleared, which takes longer than most passes.
const maxSpare = 16

// NewHost returns a Host with a Graph of its own, which uses every core and plain Go.
func NewHost() *Host {
	h := &Host{Threads: parallel.Cores()}
	h.Graph = NewGraph(func(storage any) {
		if h.spare = append(h.spare, storage.([]byte)); len(h.spare) > maxSpare {
			h.spare = slices.Delete(h.spare, 0, 1)
		}
	})
	return h
}

// Texels makes a part of a texture, unless that is done, and returns it. It is
// valid until the end of the frame.
func (h *Host) Texels(t *Texture, part image.Rectangle) raster.Rows {
	if !t.Memory.Exist() && !h.Reserve(t, part) {
		t.Storage = h.allocate(t.Area.Dx()*t.Area.Dy()*t.Format.Bytes() + Slack)
		h.Make(t, t.Area, stored(t, t.Area.Min))
	}
	return stored(t, part.Min)
}

// stored returns a texture's memory from one texel on.
func stored(t *Texture, at image.Point) raster.Rows {
	if t.Memory.Exist() {
		return t.Memory.From(at.X, at.Y)
	}
	return raster.RowsIn(t.Storage.([]byte), t.Area.Dx(), t.Format.Bytes()).From(at.X-t.Area.Min.X, at.Y-t.Area.Min.Y)
}

func (h *Host) allocate(bytes int) []byte {
	for i, memory := range slices.Backward(h.spare) {
		if len(memory) >= bytes && len(memory) <= bytes+bytes/4 {
			h.spare = slices.Delete(h.spare, i, i+1)
			return memory
		}
	}
	return raster.Alloc[byte](bytes)
}

// Make writes an area of a group, or of a pass's result, to dst.
func (h *Host) Make(t *Texture, area image.Rectangle, dst raster.Rows) {
	if t.Group != nil {
		h.DrawGroup(t.Group, area, dst.Grid(area.Size()))
		return
	}
	var kept []placed
	h.makeKept(t, area, &kept)
	tile := tileSize(t, area, h.Threads)
	columns, rows := (area.Dx()+tile.X-1)/tile.X, (area.Dy()+tile.Y-1)/tile.Y
	parallel.EachOn(h.Threads, columns*rows, func(i int) {
		w, _ := h.workers.Get().(*worker)
		if w == nil {
			w = new(worker)
		}
		corner := image.Pt(i%columns*tile.X, i/columns*tile.Y)
		w.kernels, w.ready, w.used = h.Kernels, append(w.ready[:0], kept...), 0
		w.run(t, image.Rectangle{Max: tile}.Add(area.Min.Add(corner)).Intersect(area), dst.From(corner.X, corner.Y))
		clear(w.ready)
		h.workers.Put(w)
	})
}

// makeKept makes the kept textures that a part of t depends on.
func (h *Host) makeKept(t *Texture, part image.Rectangle, kept *[]placed) {
	for i, slot := range t.Pass.Slots {
		in := &t.Inputs[i]
		if in.Texture == nil || slot.Table {
			continue
		}
		need := in.Clamp(in.Reach(part))
		if in.Kept {
			*kept = append(*kept, placed{in.Texture, need, h.Texels(in.Texture, need)})
		} else {
			h.makeKept(in.Texture, need, kept)
		}
	}
}

// Kernel returns the fastest form of a pass.
func (h *Host) Kernel(p *Pass) func(*Args) { return kernelFor(p, h.Kernels) }

func kernelFor(p *Pass, kernels map[string]func(*Args)) func(*Args) {
	if kernel := kernels[p.Name]; kernel != nil {
		return kernel
	}
	return p.Row
}

// NewPicture makes the whole of a texture of pixels, as a picture of its own.
func (h *Host) NewPicture(t *Texture) *scene.Picture {
	if t.picture != nil {
		return t.picture
	}
	img, grid := raster.New(t.Size)
	h.Make(t, t.Bounds(), grid.Rows())
	return scene.Adopt(img)
}
