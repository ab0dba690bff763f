//go:build cgo

package gl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/pixel"
	"example.com/glview/shaders"
)

// The size of a compute shader's work group.
const groupWidth, groupHeight = 8, 8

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
	prepare     string   // the step, for a pass that prepares a picture
	resume      bool     // start from the canvas, not the background
}

// sources returns a variant's shaders by stage.
func (v variant) sources(rowShift, drawsPerRound int) map[uint32]string {
	mask := func(f features) string { return fmt.Sprintf("%#xu", uint32(f)) }
	settings := shaders.Define("SOME", mask(v.some)) + shaders.Define("ALL", mask(v.all)) +
		shaders.Define("TRANSLUCENT", v.translucent) + shaders.Define("TOP_DOWN", v.topDown) + shaders.Define("RESUME", v.resume) +
		shaders.Define("ROW_SHIFT", rowShift) + shaders.Define("DRAW_QUADS", drawQuads) + shaders.Define("DRAWS_PER_ROUND", drawsPerRound) +
		shaders.Define("GROUP_WIDTH", groupWidth) + shaders.Define("GROUP_HEIGHT", groupHeight)
	var flags strings.Builder
	for bit, name := range featureNames {
		flags.WriteString(shaders.Define(name, mask(1<<bit)))
	}
	file := func(name string) string { return shaders.File("renderer/" + name) }
	records := settings + flags.String() + file("packing.glsl") + file("storage.glsl") + declare[drawRecord]("Draw") + declare[windowRecord]("Window") + declare[fogRecord]("Fog")
	draw := records + shaders.Effects() + file("draw.glsl")

	if v.prepare != "" {
		return v.preparingSources(settings + file("packing.glsl"))
	}
	switch v.entry {
	case computeEntry:
		return map[uint32]string{gl.COMPUTE_SHADER: shaders.Join(shaders.GL430, draw, file("walk.glsl"), file("composite.comp"))}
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
		return covering(draw, file("walk.glsl"), file("composite.frag"))
	}
}

func (v variant) preparingSources(start string) map[uint32]string {
	file := func(name string) string { return shaders.File("prepare/" + name) }
	step := start + shaders.Define("CONSTANT_QUADS", constantQuads) + file("inputs.glsl") + shaders.VideoEffects() +
		shaders.Reader[pixel.YUVDecoder]("YUVDecoder") + shaders.Reader[pixel.Keyer]("Keyer") + file(v.prepare+".glsl")
	if v.entry == computeEntry {
		return map[uint32]string{gl.COMPUTE_SHADER: shaders.Join(shaders.GL430, step, file("pass.comp"))}
	}
	return covering(step, file("pass.frag"))
}

func declare[R any](name string) string { return shaders.Struct[R](name) + shaders.Reader[R](name) }

// covering returns the shaders that run a fragment shader on the whole viewport.
func covering(fragment ...string) map[uint32]string {
	return map[uint32]string{
		gl.VERTEX_SHADER:   shaders.Join(shaders.GL330, shaders.File("renderer/cover.vert")),
		gl.FRAGMENT_SHADER: shaders.Join(shaders.GL330, fragment...),
	}
}
