//go:build cgo

package gl

import "github.com/go-gl/gl/v3.3-core/gl"

func current(name uint32) uint32 { return uint32(integer(name)) }

func currentAt(name, index uint32) (values [4]int32) {
	gl.GetIntegeri_v(name, index, &values[0])
	return values
}

func objects() func() {
	program, vertices, unit := current(gl.CURRENT_PROGRAM), current(gl.VERTEX_ARRAY_BINDING), current(gl.ACTIVE_TEXTURE)
	read, draw := current(gl.READ_FRAMEBUFFER_BINDING), current(gl.DRAW_FRAMEBUFFER_BINDING)
	return func() {
		gl.UseProgram(program)
		gl.BindVertexArray(vertices)
		gl.ActiveTexture(unit)
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, read)
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, draw)
	}
}

// replaced is the setting that gives each of some names a harmless value.
func replaced[T any](harmless T, get func(uint32) T, set func(uint32, T), names ...uint32) setting {
	return func() func() {
		saved := make([]T, len(names))
		for i, name := range names {
			saved[i] = get(name)
			set(name, harmless)
		}
		return func() {
			for i, name := range names {
				set(name, saved[i])
			}
		}
	}
}

func disabled(features ...uint32) setting {
	return replaced(false, gl.IsEnabled, func(feature uint32, on bool) {
		if on {
			gl.Enable(feature)
		} else {
			gl.Disable(feature)
		}
	}, features...)
}

// disabledAt is [disabled] for one draw buffer or viewport.
func disabledAt(feature, index uint32) setting {
	return replaced(false, func(i uint32) bool { return gl.IsEnabledi(feature, i) }, func(i uint32, on bool) {
		if on {
			gl.Enablei(feature, i)
		} else {
			gl.Disablei(feature, i)
		}
	}, index)
}

func packing(harmless int32, names ...uint32) setting {
	return replaced(harmless, func(name uint32) int32 { return int32(integer(name)) }, gl.PixelStorei, names...)
}

func bufferBinding(target, binding uint32) setting {
	return replaced(0, func(uint32) uint32 { return current(binding) }, gl.BindBuffer, target)
}

// perUnit is the setting that unbinds something from each texture unit that is used.
func perUnit(binding uint32, bind func(unit, object uint32)) setting {
	units := make([]uint32, unitsUsed)
	for i := range units {
		units[i] = uint32(i)
	}
	return replaced(0, func(unit uint32) uint32 {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		return current(binding)
	}, bind, units...)
}

func textureUnits(target, binding uint32) setting {
	return perUnit(binding, func(unit, texture uint32) {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		gl.BindTexture(target, texture)
	})
}

var samplers = perUnit(gl.SAMPLER_BINDING, gl.BindSampler)

func polygonMode() func() {
	var modes [2]int32 // a core profile may give only the first
	gl.GetIntegerv(gl.POLYGON_MODE, &modes[0])
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	return func() {
		gl.PolygonMode(gl.FRONT_AND_BACK, uint32(modes[0]))
		if modes[1] != 0 && modes[1] != modes[0] {
			gl.PolygonMode(gl.BACK, uint32(modes[1]))
		}
	}
}

// firstDrawBuffer leaves the others as they are.
func firstDrawBuffer() func() {
	restoreBlend, mask := disabledAt(gl.BLEND, 0)(), currentAt(gl.COLOR_WRITEMASK, 0)
	gl.ColorMaski(0, true, true, true, true)
	return func() {
		restoreBlend()
		gl.ColorMaski(0, mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0)
	}
}

func colorMask() func() {
	var mask [4]bool
	gl.GetBooleanv(gl.COLOR_WRITEMASK, &mask[0])
	gl.ColorMask(true, true, true, true)
	return func() { gl.ColorMask(mask[0], mask[1], mask[2], mask[3]) }
}

func viewport() func() {
	var view, scissor [4]int32
	gl.GetIntegerv(gl.VIEWPORT, &view[0])
	gl.GetIntegerv(gl.SCISSOR_BOX, &scissor[0])
	return func() {
		gl.Viewport(view[0], view[1], view[2], view[3])
		gl.Scissor(scissor[0], scissor[1], scissor[2], scissor[3])
	}
}

// indexedViewport is needed for every one, as the plain calls change them all.
func indexedViewport(i uint32) setting {
	test := disabledAt(gl.SCISSOR_TEST, i)
	return func() func() {
		var view [4]float32
		gl.GetFloati_v(gl.VIEWPORT, i, &view[0])
		restoreTest, scissor := test(), currentAt(gl.SCISSOR_BOX, i)
		return func() {
			restoreTest()
			gl.ViewportIndexedfv(i, &view[0])
			gl.ScissorIndexedv(i, &scissor[0])
		}
	}
}

func clipOrigin() func() {
	origin, depth := current(gl.CLIP_ORIGIN), current(gl.CLIP_DEPTH_MODE)
	gl.ClipControl(gl.LOWER_LEFT, depth)
	return func() { gl.ClipControl(origin, depth) }
}

func imageUnit() func() {
	get := func(name uint32) int32 { return currentAt(name, 0)[0] }
	texture, access, format := uint32(get(gl.IMAGE_BINDING_NAME)), uint32(get(gl.IMAGE_BINDING_ACCESS)), uint32(get(gl.IMAGE_BINDING_FORMAT))
	level, layered, layer := get(gl.IMAGE_BINDING_LEVEL), get(gl.IMAGE_BINDING_LAYERED) != 0, get(gl.IMAGE_BINDING_LAYER)
	if texture == 0 { // whose format may be one that OpenGL ES would refuse
		format = gl.R32UI
	}
	return func() { gl.BindImageTexture(0, texture, level, layered, layer, access, format) }
}

func storageBinding(i uint32) setting {
	return func() func() {
		var start, size int64
		gl.GetInteger64i_v(gl.SHADER_STORAGE_BUFFER_START, i, &start)
		gl.GetInteger64i_v(gl.SHADER_STORAGE_BUFFER_SIZE, i, &size)
		buffer := uint32(currentAt(gl.SHADER_STORAGE_BUFFER_BINDING, i)[0])
		if size <= 0 {
			return func() { gl.BindBufferBase(gl.SHADER_STORAGE_BUFFER, i, buffer) }
		}
		return func() { gl.BindBufferRange(gl.SHADER_STORAGE_BUFFER, i, buffer, int(start), int(size)) }
	}
}
