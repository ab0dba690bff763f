package texture

import (
	"image"
	"unsafe"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/snapshot"
	"example.com/glview/scene"
)

// A Graph holds one renderer's textures. It is for one goroutine at a time.
type Graph struct {
	loaded cache.Cache[loadedKey, *Texture]
	made   cache.Cache[madeKey, *Texture]

	free    func(storage any)
	retired []any // storage that this frame may still be reading
	frame   uint64
}

type loadedKey struct {
	owner any
	index [2]int
}

type madeKey struct {
	pass   *Pass
	size   image.Point
	inputs Inputs
	params Params
	group  uint64
}

// NewGraph returns a Graph that hands [Texture.Storage] to free when done with it.
func NewGraph(free func(storage any)) *Graph {
	g := &Graph{free: free}
	g.loaded.Evicted, g.made.Evicted = g.Drop, g.Drop
	return g
}

func entry(t *Texture) (*Texture, int) { return t, t.Bytes() }

// Picture returns the texture of a picture's own pixels.
func (g *Graph) Picture(p *scene.Picture) *Texture {
	return g.loaded.Get(loadedKey{owner: p}, func() (*Texture, int) {
		pix, stride := p.Pixels()
		return entry(&Texture{Size: p.Size(), Memory: raster.RowsOf(pix, stride), Kept: true, picture: p, held: p.Bytes()})
	})
}

// Plane returns the texture of a video frame's plane, which has no gaps between rows.
// It is given as a field of the frame, whose address tells it from a later one in the same memory.
func (g *Graph) Plane(plane *[]byte, size image.Point, format Format) *Texture {
	return g.loaded.Get(loadedKey{owner: plane}, func() (*Texture, int) {
		return entry(&Texture{Size: size, Format: format, Memory: raster.RowsIn(*plane, size.X, format.Bytes()), Kept: true, held: len(*plane)})
	})
}

// TableShift is the logarithm of a table's width: a GPU holds it in rows.
const TableShift = 9

// Table returns a list of texels that passes read by index. It calls build only
// if it has no table of this owner, which is a pointer, and these numbers.
func Table[E any](g *Graph, owner any, numbers [2]int, format Format, build func() []E) *Texture {
	return g.loaded.Get(loadedKey{owner, numbers}, func() (*Texture, int) {
		list := build()
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(&list[0])), len(list)*int(unsafe.Sizeof(list[0])))
		size := image.Pt(1<<TableShift, (len(bytes)/format.Bytes()-1)>>TableShift+1)
		memory := make([]byte, size.X*size.Y*format.Bytes()+Slack)
		copy(memory, bytes)
		return entry(&Texture{Size: size, Format: format, Memory: raster.RowsIn(memory, size.X, format.Bytes()), Kept: true, IsTable: true, held: len(memory)})
	})
}

// Apply returns the texture that a pass makes. alpha says what it can hold.
func (g *Graph) Apply(p *Pass, size image.Point, alpha scene.AlphaKind, params Params, inputs ...Input) *Texture {
	key := madeKey{pass: p, size: size, params: params}
	copy(key.inputs[:], inputs)
	return g.made.Get(key, func() (*Texture, int) {
		t := &Texture{Size: size, Format: p.Format, Pass: p, Inputs: key.inputs, Params: params, alpha: alpha}
		for _, in := range key.inputs {
			if in.Texture != nil {
				t.held = max(t.held, in.held)
			}
		}
		return entry(t)
	})
}

// Group returns the texture of a frame as it is now.
func (g *Graph) Group(f *scene.Frame) *Texture {
	for key := (madeKey{group: snapshot.Hash(f)}); ; key.group++ { // past any other frame with its hash
		t := g.made.Get(key, func() (*Texture, int) {
			return entry(&Texture{Size: f.Size, Group: snapshot.Clone(f), Kept: true, alpha: groupAlpha(f), held: snapshot.Bytes(f)})
		})
		if snapshot.Equal(t.Group, f) {
			return t
		}
	}
}

func groupAlpha(f *scene.Frame) scene.AlphaKind {
	for i := range f.Layers {
		if pixel.BlendModes[f.Layers[i].Blend].Clears {
			return scene.SoftAlpha
		}
	}
	if f.Background.A == 255 {
		return scene.Opaque
	}
	return scene.SoftAlpha
}

// Reserve reports whether t's storage holds part. If not, it drops the storage
// and sets the Area that the renderer is to make.
func (g *Graph) Reserve(t *Texture, part image.Rectangle) (held bool) {
	inUse := t.usedIn == g.frame
	t.usedIn = g.frame
	if t.Storage != nil && part.In(t.Area) {
		return true
	}
	if t.Storage != nil { // a camera is moving, or draws want different parts: leave room for more
		if inUse {
			part = part.Union(t.Area)
		}
		room := part.Size().Div(4)
		part = image.Rectangle{Min: part.Min.Sub(room), Max: part.Max.Add(room)}.Intersect(t.Bounds())
	}
	g.Drop(t)
	t.Area = part
	return false
}

// Drop lets go of a texture's storage. It stays valid to the end of the frame.
func (g *Graph) Drop(t *Texture) {
	if t.Storage != nil {
		g.retired = append(g.retired, t.Storage)
		t.Storage = nil
	}
}

// EndFrame frees what has not been used for a while.
func (g *Graph) EndFrame() {
	g.loaded.EndFrame()
	g.made.EndFrame()
	for _, storage := range g.retired {
		g.free(storage)
	}
	clear(g.retired)
	g.retired = g.retired[:0]
	g.frame++
}

// Clear frees everything.
func (g *Graph) Clear() {
	g.loaded.Clear()
	g.made.Clear()
	g.EndFrame()
}
