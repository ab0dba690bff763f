package pixel

import (
	"image/color"
	"testing"
)

// Shaders and kernels divide by multiplying. The largest sum they meet is
// 255*255 + 127.
func TestDiv255ByMultiplying(t *testing.T) {
	for v := range uint32(65_408) {
		if got := (v + 128) * 257 >> 16; got != Div255(v) {
			t.Fatalf("%d gives %d, want %d", v, got, Div255(v))
		}
	}
}

// The formulas are rearranged from their published forms; all inputs must agree.
func TestBlendsMatchTheirDefinitions(t *testing.T) {
	for i := range 1 << 24 {
		s, d, c := i&255, i>>8&255, i>>16
		sample, canvas := Cover(color.NRGBA{R: uint8(s), A: uint8(c)}, 255), color.NRGBA{R: uint8(d), A: 255}
		if got, want := Over(sample, canvas), (2*(s*c+d*(255-c))+255)/510; int(got.R) != want || got.A != 255 {
			t.Fatalf("over(%d, %d, %d) = %v, want %d", s, d, c, got, want)
		}
		if got, want := Mix256(sample, canvas), (s-d)*c>>8+d; int(got.R) != want {
			t.Fatalf("mix256(%d, %d, %d) = %v, want %d", s, d, c, got, want)
		}
		da := (s*31 + d*17) % 255
		canvas.A = uint8(da)
		if total := 255*c + da*(255-c); c > 0 {
			got, want := Over(sample, canvas), (2*(255*s*c+d*da*(255-c))+total)/(2*total)
			if int(got.R) != want || int(got.A) != (2*total+255)/510 {
				t.Fatalf("over(%d, %d at %d, %d) = %v, want %d", s, d, da, c, got, want)
			}
		}
	}
}
