// Package matte is the screen keyer: a small network, in integer arithmetic on
// bytes, laid out as passes.
//
// It looks at three scales. Cells of 4×4 pixels and regions of 4×4 cells give it
// context, and decide where the answer is in doubt. Only there does it look at
// each pixel. A map is a texture of sixteen bytes a texel, one for each channel.
package matte

import (
	_ "embed"
	"image"

	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// weights is made by tools/keyer, whose network.py has the same layers.
//
//go:embed weights.bin
var weights string

// A network's layers are in the order of its weights.
type network struct {
	cellEdges, regionNear, regionFar, cellMix, context, gate *layer
	edges, mix, shapes, refine, finish, result               *layer
}

func readNetwork(r *reader) network {
	return network{
		r.layer(Edges, dense), r.layer(Spatial, dense), r.layer(Spatial, dense), r.layer(Mix, dense), r.layer(Spatial, dense), r.layer(Head, dense),
		r.layer(Edges, sparse), r.layer(Mix, sparse), r.layer(Spatial, sparse), r.layer(Mix, sparse), r.layer(Mix, sparse), r.layer(Head, sparse),
	}
}

var net = readNetwork(&reader{weights})

// Ratio is how many pixels lie along a cell, and cells along a region.
const Ratio = 4

// Key returns a picture with its screen removed. It ignores the key's Shrink.
func Key(g *texture.Graph, picture *texture.Texture, key scene.ScreenKey) *texture.Texture {
	picture.Keep() // it is read at two scales
	b := &builder{Graph: g}
	plate, size := g.Picture(key.Shot.Plate), picture.Size
	// The settings affect only the cut, so changing them does not run the coarse layers again.
	shot := params{Keyer: NewKeyer(scene.ScreenKey{Shot: key.Shot})}
	pooled := params{Keyer: shot.Keyer, Pooled: 1}

	cellSize := reduced(size)
	cellsOf := func(t *texture.Texture) texture.Input {
		return same(b.apply(cellsPass, cellSize, shot, blocks(t)).Keep())
	}
	cells := b.apply(featuresPass[dense], cellSize, pooled, cellsOf(picture), cellsOf(plate))
	cellEdges := b.run(net.cellEdges, cells).Keep()
	regions := b.apply(poolPass, reduced(cellSize), params{}, blocks(cellEdges)).Keep()
	regions = b.run(net.regionFar, b.run(net.regionNear, regions)).Keep()
	cellMix := b.run(net.cellMix, cellEdges, b.apply(enlargePass[dense], cellSize, params{}, between(regions)), cells).Keep()
	context := b.run(net.context, cellMix).Keep()
	shares := b.apply(weightsPass, cellSize, params{}, same(b.run(net.gate, context, cellMix))).Keep()
	doubt := b.apply(doubtPass, cellSize.Add(one), params{}, around(shares)).Keep()
	nearDoubt := b.apply(nearDoubtPass, cellSize, params{}, texture.Input{Texture: doubt, Beyond: one}).Keep()

	b.where = texture.Input{Texture: nearDoubt, Per: one, Of: one.Mul(Ratio)}
	pixels := b.apply(featuresPass[sparse], size, shot, same(picture), same(plate))
	edges := b.run(net.edges, pixels)
	mix := b.run(net.mix, edges, b.apply(enlargePass[sparse], size, params{}, between(context)), pixels)
	b.where = texture.Input{Texture: doubt, Per: one, Of: one.Mul(Ratio), Beyond: one}
	shapes := b.run(net.shapes, mix)
	refined := b.run(net.refine, shapes, mix, pixels)
	result := b.run(net.result, b.run(net.finish, refined, shapes, edges), refined)

	spread := b.apply(spreadPass, size, params{}, between(shares))
	return b.apply(cutPass, size, params{Keyer: NewKeyer(key)}, same(picture), same(plate), same(spread), same(result))
}

// A builder applies passes, and tells the sparse ones where they are needed.
type builder struct {
	*texture.Graph
	where texture.Input
}

func (b *builder) apply(pass *texture.Pass, size image.Point, p params, inputs ...texture.Input) *texture.Texture {
	if pass.Where() >= 0 {
		inputs = append(make([]texture.Input, 0, texture.MaxInputs), inputs...) // on the stack
		inputs = append(inputs, b.where)
	}
	return b.Apply(pass, size, scene.SoftAlpha, texture.Pack(p), inputs...)
}

func (b *builder) run(l *layer, maps ...*texture.Texture) *texture.Texture {
	inputs := make([]texture.Input, 0, texture.MaxInputs)
	inputs = append(inputs, same(texture.Table(b.Graph, l, [2]int{}, texture.Word, l.table)))
	for _, m := range maps {
		inputs = append(inputs, texture.Input{Texture: m, Margin: one.Mul(l.Side / 2)})
	}
	return b.apply(l.pass, maps[0].Size, params{}, inputs...)
}

var one = image.Pt(1, 1)

func reduced(size image.Point) image.Point { return size.Add(one.Mul(Ratio - 1)).Div(Ratio) }

// These are the ways in which the passes read their inputs.

func same(t *texture.Texture) texture.Input   { return texture.Input{Texture: t} }
func around(t *texture.Texture) texture.Input { return texture.Input{Texture: t, Margin: one} }

func blocks(t *texture.Texture) texture.Input {
	return texture.Input{Texture: t, Per: one.Mul(Ratio), Of: one, Beyond: one.Mul(Ratio - 1)}
}

func between(t *texture.Texture) texture.Input {
	return texture.Input{Texture: t, Per: one, Of: one.Mul(Ratio), Margin: one}
}
