package video

import (
	"fmt"
	"image"
	"testing"

	"example.com/glview/scene"
)

// Chroma is a ramp across and another down, sampled where the tag says. Read
// back, each pixel must have the ramps' values at its own place.
func TestEveryChromaPositionKeepsItsPlace(t *testing.T) {
	slow(t)
	const side, slope, base = 32, 4, 66
	whole := &scene.YUV{Size: image.Pt(side, side), Format: scene.YUVFormat{Matrix: scene.BT601}}
	for i := range side * side {
		whole.Y, whole.Cb, whole.Cr = append(whole.Y, 128), append(whole.Cb, uint8(base+i%side*slope)), append(whole.Cr, uint8(base+i/side*slope))
	}
	want, err := scene.AdoptYUV(whole)
	if err != nil {
		t.Fatal(err)
	}
	for location, site := range map[string][2]float64{
		"left": {0, 0.5}, "center": {0.5, 0.5}, "topleft": {0, 0}, "top": {0.5, 0}, "bottomleft": {0, 1}, "bottom": {0.5, 1},
	} {
		t.Run(location, func(t *testing.T) {
			t.Parallel()
			for format, span := range map[string][2]float64{"yuv420p": {2, 2}, "yuv420p10le": {2, 2}, "yuv422p": {2, 1}, "yuv411p": {4, 1}, "yuv440p": {1, 2}} {
				scale := map[bool]int{false: 1, true: 4}[format == "yuv420p10le"]
				ramp := func(axis string, i int) string {
					return fmt.Sprintf("%d*(%d+%d*(%s*%v+%v))", scale, base, slope, axis, span[i], site[i]*(span[i]-1))
				}
				// Only H.264 can name the lower sites, and only for 4:2:0.
				codec := "-c:v ffv1"
				if span == [2]float64{2, 2} {
					codec = "-qp 0"
				} else if site[1] == 1 {
					continue
				}
				args := fmt.Sprintf("-f lavfi -i color=s=32x32,format=%s,geq=%d:%s:%s -frames:v 1 %s -chroma_sample_location %s",
					format, 128*scale, ramp("X", 0), ramp("Y", 1), codec, location)
				got := readAlone(t, mustOpen(t, encode(t, "a.mkv", args)), 0)
				for _, p := range []image.Point{{12, 12}, {13, 17}, {18, 15}, {19, 20}} {
					if g, w := got.Row(p.Y)[p.X], want.Row(p.Y)[p.X]; apart(g, w) > 2 {
						t.Errorf("%s: %v is %v, want %v", format, p, g, w)
					}
				}
			}
		})
	}
}
