package text

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/glview/scene"
)

func alphas(t *testing.T, s string) (*scene.Picture, []uint8) {
	t.Helper()
	matte, err := Matte(s, 24)
	if err != nil {
		t.Fatal(err)
	}
	var all []uint8
	for y := range matte.Size().Y {
		for _, c := range matte.Row(y) {
			all = append(all, c.A)
		}
	}
	return matte, all
}

func TestCyrillicHasItsOwnGlyphs(t *testing.T) {
	_, missing := alphas(t, "\u4e2d")
	_, composed := alphas(t, "й")
	if _, zhe := alphas(t, "Ж"); slices.Equal(zhe, missing) || slices.Max(zhe) != 255 {
		t.Error("Ж is not drawn")
	}
	if _, decomposed := alphas(t, "и\u0306"); !slices.Equal(composed, decomposed) {
		t.Error("й typed as two characters looks different")
	}
}

func TestLinesAndOutline(t *testing.T) {
	one, _ := alphas(t, "Gate 4")
	if two, _ := alphas(t, "Gate 4\r\nx\n"); two.Size() != image.Pt(one.Size().X, 2*one.Size().Y) {
		t.Errorf("one line is %v, two are %v", one.Size(), two.Size())
	}
	face, _ := NewFace(24)
	_, outline, err := face.Outlined("Gate 4", one.Bounds(), 2)
	if err != nil {
		t.Fatal(err)
	}
	thick := MatteOf(outline)
	for y := range one.Size().Y {
		for x, c := range one.Row(y) {
			if min(thick.Row(y + 2)[x].A, thick.Row(y + 4)[x+2].A) < c.A {
				t.Fatalf("the outline does not reach two pixels from (%d, %d)", x, y)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for s, size := range map[string]float64{"tiny": 0, "huge": 401, strings.Repeat("W", 5000): 24} {
		if _, err := Matte(s, size); err == nil {
			t.Errorf("%.9q at size %v was drawn", s, size)
		}
	}
}
