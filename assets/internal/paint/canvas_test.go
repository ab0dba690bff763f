package paint

import "testing"

func TestFillCoversEdgePixelsInPartAcrossTiles(t *testing.T) {
	c := NewCanvas(tile+20, 4)
	c.Fill(Grey(1), Rect(1.5, 1, tile+10, 3))
	for x, want := range map[float64]float64{0: 0, 1: 128.0 / 255, 2: 1, tile - 1: 1, tile: 1, tile + 10: 0} {
		if got := c.At(Pt(x, 1)).a; got != want {
			t.Errorf("opacity at x = %v is %v, want %v", x, got, want)
		}
	}
}

func TestDecorateHidesLowerCoatsAtTheEdge(t *testing.T) {
	c := NewCanvas(8, 8)
	c.Place(Pt(8, 0), 2).Mirror().Decorate(Circle(Pt(2, 2), 1.4), func(c Canvas) {
		c.Wash(RGB(0xff0000))
		c.Wash(RGB(0x0000ff))
	})
	if centre := c.At(Pt(4, 4)); centre != RGB(0x0000ff) {
		t.Errorf("the centre is %v, want blue", centre)
	}
	for i, pixel := range c.pixels {
		if pixel.r != 0 {
			t.Fatalf("red shows in pixel %d: %v", i, pixel)
		}
	}
}

func TestCutoutHasNoFringeAndMatchesSilhouette(t *testing.T) {
	green, magenta := RGB(0x00ff00), RGB(0xff00ff)
	c := NewCanvas(16, 16)
	c.Fill(green, Circle(Pt(8, 8), 6.3))
	want := map[Color]Color{Grey(0): green, Grey(1): magenta}
	mask := c.Silhouette()
	for i, pixel := range c.Cutout(magenta).pixels {
		if pixel != want[mask.pixels[i]] {
			t.Fatalf("pixel %d is %v under mask %v", i, pixel, mask.pixels[i])
		}
	}
}
