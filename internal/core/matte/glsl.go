package matte

import (
	"fmt"
	"strings"
)

// glsl returns the layer's pass with its weights written in, which a GPU
// multiplies by far faster than it could fetch them.
func (l *layer) glsl() string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	list := func(count int, value func(i int) int32) string {
		numbers := make([]string, count)
		for i := range numbers {
			numbers[i] = fmt.Sprint(value(i))
		}
		return strings.Join(numbers, ", ")
	}
	quads := l.Format.Bytes() / 4

	line("ivec4 make(ivec2 at) {")
	line("uvec4 texel; vec4 quad;")
	for n := range quads {
		line("vec4 sum%d = vec4(%s);", n, list(4, func(i int) int32 { return l.bias(4*n + i) }))
	}
	read := 0
	for input, offset := range l.taps() {
		line("texel = uvec4(%s(at + ivec2(%d, %d)));", l.Inputs[input], offset.X, offset.Y)
		for quad := range l.Quads {
			line("quad = vec4(ivec4(unpack(texel[%d])));", quad)
			for n := range quads {
				line("sum%d += mat4(%s) * quad;", n, list(16, func(i int) int32 { return l.weight(read+i/4, 4*n+i%4) }))
			}
			read += 4
		}
	}
	for n := range quads {
		line("ivec4 out%[1]d = clamp(ivec4(sum%[1]d) >> ivec4(%[2]s), 0, 255);", n, list(4, func(i int) int32 { return l.shift(4*n + i) }))
	}
	if quads == 1 {
		line("return out0;")
	} else {
		line("return toMap(out0, out1, out2, out3);")
	}
	line("}")
	return text.String()
}
