//go:build cgo

package gl

import (
	"image"
	"reflect"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/glsl"
	"example.com/glview/internal/core/texture"
	"example.com/glview/shaders"
)

// An entry is one of the main functions round the effects.
type entry uint8

const (
	fragmentEntry entry = iota
	computeEntry
	spriteEntry
	exportEntry
	placeEntry
	maskEntry
	listEntry
)

// A variant is a program, compiled for just what a pass needs.
type variant struct {
	entry       entry
	some, all   features // that some and all of its draws have
	translucent bool     // the canvas may have alpha below 255
	topDown     bool     // look for hidden draws first
	blends      blendSet
	pass        *texture.Pass // for a program that makes a texture
	start       start
	fill        bool  // it has no draws
	stack       stack // for a pass that has no lists
	crowd       bool  // the device makes its records or lists
	group       image.Point
	column      int
}

// tuned returns a compute variant with its work-group size and column height.
// Where one draw is much code, a taller column would only take longer to compile.
func (v variant) tuned(t Tuning) variant {
	if v.entry != computeEntry {
		return v
	}
	v.group, v.column = t.Group, t.Column
	if v.pass != nil || v.stack.layers == 0 && v.some.busy() {
		v.column = 1
	}
	return v
}

func file(name string) string { return shaders.File("renderer/" + name) }

// sources returns a variant's shaders by stage.
func (v variant) sources(rowShift, drawsPerRound int) map[uint32]string {
	if v.pass != nil {
		return v.passSources()
	}
	records := v.settings() + glsl.Define("ROW_SHIFT", rowShift) + glsl.Define("DRAWS_PER_ROUND", drawsPerRound) + layouts() +
		file("packing.glsl") + file("storage.glsl") + declare[drawRecord]("Draw") + declare[windowRecord]("Window") + declare[fogRecord]("Fog")
	texel := records + shaders.Effects() + file("texel.glsl")
	place := records + shaders.Constants() + shaders.File("effects/blend.glsl") + file("place.glsl")
	walk := file("walk.glsl")
	if v.stack.layers > 0 || v.fill {
		walk = file("stack.glsl")
	}
	composite := texel + v.blends.glsl() + file("draw.glsl") + walk + file("start.glsl")

	switch v.entry {
	case computeEntry:
		return computing(composite, file("composite.comp"))
	case spriteEntry:
		return map[uint32]string{
			gl.VERTEX_SHADER:   shaders.Join(shaders.GL330, place, file("sprite.vert")),
			gl.FRAGMENT_SHADER: shaders.Join(shaders.GL330, texel, file("sprite.frag")),
		}
	case exportEntry:
		return covering(file("packing.glsl"), file("export.frag"))
	case placeEntry:
		return computing(place, glsl.Writer[drawRecord]("Draw"), glsl.Writer[windowRecord]("Window"), file("place.comp"))
	case maskEntry:
		return computing(records, file("sort.glsl"), file("mask.comp"))
	case listEntry:
		return computing(records, file("sort.glsl"), file("list.comp"))
	default:
		return covering(composite, file("composite.frag"))
	}
}

func (v variant) settings() string {
	text := glsl.Define("SOME", v.some) + glsl.Define("ALL", v.all) + glsl.Define("TRANSLUCENT", v.translucent) +
		glsl.Define("TOP_DOWN", v.topDown) + glsl.Define("RESUME", v.start == fromCanvas) + glsl.Define("BACKDROP", v.start == fromBackdrop) +
		glsl.Define("CROWD", v.crowd) + v.groupSize() + glsl.Define("COLUMN", max(v.column, 1)) +
		glsl.Define("STACK_QUADS", stackQuads(v.stack.layers)) + glsl.Define("STACK", v.stack.glsl())
	switch {
	case v.entry >= placeEntry:
		text += glsl.Define("BUFFER_ACCESS", "restrict")
	case v.entry == computeEntry && v.crowd:
		text += glsl.Define("BUFFER_ACCESS", "readonly")
	}
	return text
}

// layouts returns the numbers that Go and GLSL must agree on.
func layouts() string {
	var text strings.Builder
	for bit, name := range featureNames {
		text.WriteString(glsl.Define(name, features(1<<bit)))
	}
	return text.String() + glsl.Define("DRAW_QUADS", drawQuads) + placementLayout() + sortLayout() +
		glsl.Define("BUCKET_SHIFT", fog.BucketShift) + glsl.Define("FIRST_BUCKET", fog.FirstBucket) +
		glsl.Define("NO_WINDOW", glsl.Zero[windowRecord]("Window")) + glsl.Define("NO_FOG", glsl.Zero[fogRecord]("Fog"))
}

func (v variant) groupSize() string {
	return glsl.Define("GROUP_WIDTH", v.group.X) + glsl.Define("GROUP_HEIGHT", v.group.Y)
}

func declare[R any](name string) string {
	return glsl.Struct[R](name) + glsl.Reader(reflect.TypeFor[R](), name)
}

func computing(parts ...string) map[uint32]string {
	return map[uint32]string{gl.COMPUTE_SHADER: shaders.Join(shaders.GL430, parts...)}
}

// covering returns the shaders that run a fragment shader on the whole viewport.
func covering(fragment ...string) map[uint32]string {
	return map[uint32]string{
		gl.VERTEX_SHADER:   shaders.Join(shaders.GL330, file("cover.vert")),
		gl.FRAGMENT_SHADER: shaders.Join(shaders.GL330, fragment...),
	}
}
