//go:build cgo

package gl

import (
	"image"
	"reflect"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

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
	fillEntry
	exportEntry
)

// A variant is a program, compiled for just what a pass needs.
type variant struct {
	entry       entry
	some, all   features // that some and all of its draws have
	translucent bool     // the canvas may have alpha below 255
	topDown     bool     // look for hidden draws first
	blends      blendSet
	pass        *texture.Pass // for a program that makes a texture
	resume      bool          // start from the canvas, not the background
	stack       stack         // for a pass that has no lists
	group       image.Point
	column      int
}

// tuned returns a compute variant with its work-group size and column height.
// Where one draw is much work, a taller column would only take longer to compile.
func (v variant) tuned(t Tuning) variant {
	if v.entry != computeEntry {
		return v
	}
	v.group, v.column = t.Group, t.Column
	if v.pass != nil || v.stack.layers == 0 && v.some&(hasFog|isBlended|isLinear|isNearest) != 0 {
		v.column = 1
	}
	return v
}

// sources returns a variant's shaders by stage.
func (v variant) sources(rowShift, drawsPerRound int) map[uint32]string {
	if v.pass != nil {
		return v.passSources()
	}
	settings := glsl.Define("SOME", v.some) + glsl.Define("ALL", v.all) +
		glsl.Define("TRANSLUCENT", v.translucent) + glsl.Define("TOP_DOWN", v.topDown) + glsl.Define("RESUME", v.resume) +
		glsl.Define("ROW_SHIFT", rowShift) + glsl.Define("DRAW_QUADS", drawQuads) + glsl.Define("DRAWS_PER_ROUND", drawsPerRound) +
		v.groupSize() + glsl.Define("COLUMN", max(v.column, 1)) +
		glsl.Define("STACK_QUADS", stackQuads(v.stack.layers)) + glsl.Define("STACK", v.stack.glsl())
	var flags strings.Builder
	for bit, name := range featureNames {
		flags.WriteString(glsl.Define(name, features(1<<bit)))
	}
	file := func(name string) string { return shaders.File("renderer/" + name) }
	records := settings + flags.String() + file("packing.glsl") + file("storage.glsl") + declare[drawRecord]("Draw") + declare[windowRecord]("Window") + declare[fogRecord]("Fog")
	draw := records + shaders.Effects() + v.blends.glsl() + file("draw.glsl")

	walk := file("walk.glsl")
	if v.stack.layers > 0 {
		walk = file("stack.glsl")
	}
	switch v.entry {
	case computeEntry:
		return map[uint32]string{gl.COMPUTE_SHADER: shaders.Join(shaders.GL430, draw, walk, file("composite.comp"))}
	case spriteEntry:
		return map[uint32]string{
			gl.VERTEX_SHADER:   shaders.Join(shaders.GL330, records, file("sprite.vert")),
			gl.FRAGMENT_SHADER: shaders.Join(shaders.GL330, draw, file("sprite.frag")),
		}
	case exportEntry:
		return covering(records, file("export.frag"))
	case fillEntry:
		return covering(file("fill.frag"))
	default:
		return covering(draw, walk, file("composite.frag"))
	}
}

func (v variant) groupSize() string {
	return glsl.Define("GROUP_WIDTH", v.group.X) + glsl.Define("GROUP_HEIGHT", v.group.Y)
}

func declare[R any](name string) string {
	return glsl.Struct[R](name) + glsl.Reader(reflect.TypeFor[R](), name)
}

// covering returns the shaders that run a fragment shader on the whole viewport.
func covering(fragment ...string) map[uint32]string {
	return map[uint32]string{
		gl.VERTEX_SHADER:   shaders.Join(shaders.GL330, shaders.File("renderer/cover.vert")),
		gl.FRAGMENT_SHADER: shaders.Join(shaders.GL330, fragment...),
	}
}
