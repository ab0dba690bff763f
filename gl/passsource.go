//go:build cgo

package gl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glsl"
	"example.com/glview/internal/core/texture"
	"example.com/glview/shaders"
)

const constantQuads = len(texture.Params{}) / 4

// passSources returns the shaders of a pass: its own file, after the formulas
// that its first line says it uses, and a function for each of its inputs.
func (v variant) passSources() map[uint32]string {
	p, own := v.pass, ownSource(v.pass)
	parts := []string{
		v.groupSize(), v.unknownZero(), shaders.Constants(), glsl.Define("CONSTANT_QUADS", constantQuads), glsl.Define("TABLE_SHIFT", texture.TableShift),
		glsl.Define("TARGET_FORMAT", formats[p.Format].layout), glsl.Define("STORED", conversion(p.Format, "toPixel", "uvec4")),
		shaders.File("renderer/packing.glsl"), shaders.File("renderer/pass.glsl"), shaders.File("effects/blend.glsl"),
	}
	if p.Params == nil {
		parts = append(parts, glsl.Define("READ_PARAMS", ""))
	} else {
		name := p.Params.Name()
		parts = append(parts, glsl.Structs(p.Params), glsl.Reader(p.Params, name), name+" p;", glsl.Define("READ_PARAMS", "p = read"+name+"(0);"))
	}
	firstLine, _, _ := strings.Cut(own, "\n")
	if uses, found := strings.CutPrefix(firstLine, "// uses:"); found {
		for name := range strings.FieldsSeq(uses) {
			parts = append(parts, shaders.File("effects/"+name+".glsl"))
		}
	}
	for i, slot := range p.Slots {
		parts = append(parts, slotSource(i, slot))
	}
	wanted := "true"
	if where := p.Where(); where >= 0 {
		wanted = fmt.Sprintf("%s(ivec2((vec2(at + whereLead) + 0.5) / vec2(whereOf))).r != 0", p.Slots[where].Name)
		parts = append(parts, "uniform ivec2 whereOf, whereLead;")
	}
	parts = append(parts, "bool wanted(ivec2 at) { return "+wanted+"; }", own)
	if v.entry == computeEntry {
		return map[uint32]string{gl.COMPUTE_SHADER: shaders.Join(shaders.GL430, append(parts, shaders.File("renderer/pass.comp"))...)}
	}
	return covering(append(parts, shaders.File("renderer/pass.frag"))...)
}

// unknownZero defines a zero that a compute shader's compiler cannot foresee, to
// be mixed into uniforms. Zink can compile in the value of one that alone decides
// a branch, and in a compute shader it then misses some later changes.
func (v variant) unknownZero() string {
	if v.entry == computeEntry {
		return glsl.Define("UNKNOWN_ZERO", "gl_WorkGroupID.z")
	}
	return glsl.Define("UNKNOWN_ZERO", "0u")
}

func ownSource(p *texture.Pass) string {
	if p.Source != nil {
		return p.Source()
	}
	return shaders.File("passes/" + p.Name + ".glsl")
}

func slotSource(i int, slot texture.Slot) string {
	reader := "ivec4 %[2]s(ivec2 at) { return %[3]s(nearestTexel(input%[1]d, at + shift%[1]d)); }"
	if slot.Table {
		reader = "ivec4 %[2]s(int i) { return %[3]s(tableEntry(input%[1]d, i)); }"
	}
	return fmt.Sprintf("uniform usampler2D input%[1]d;\nuniform ivec2 shift%[1]d;\n"+reader, i, slot.Name, conversion(slot.Format, "fromPixel", "ivec4"))
}

func conversion(f texture.Format, ofPixel, ofOthers string) string {
	if f == texture.Pixel {
		return ofPixel
	}
	return ofOthers
}
