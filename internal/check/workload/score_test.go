package workload

import (
	"crypto/sha256"
	"fmt"
	"image"
	"io"
	"reflect"
	"testing"

	"example.com/glview/cpu"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// definitions has a hash of the scenes of each version of the score. People
// have published scores by these numbers, so a line is added and never changed.
func definitions() map[int]string {
	return map[int]string{
		1: "2bc2125e49ff9721",
	}
}

func TestTheScoresScenesNeverChange(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it paints the scenes at 4K")
	}
	sum := sha256.New()
	d := describer{sum, map[*scene.Picture]uint32{}}
	for s := range ScoreScenes() {
		fmt.Fprintln(sum, s.Name, s.Checksum, CheckedFrame, s.renews != nil)
		d.describe(reflect.ValueOf(s.frames))
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != definitions()[ScoreVersion] {
		t.Errorf("these are not the scenes of version %d: undo the change, or raise ScoreVersion and add the hash %s", ScoreVersion, got)
	}
}

// A describer writes all that is set in a value, hidden layers included. A
// field that scenes gain later is zero here, and so changes nothing.
type describer struct {
	out      io.Writer
	pictures map[*scene.Picture]uint32
}

func (d describer) describe(v reflect.Value) {
	if v.IsZero() {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		if p, ok := reflect.TypeAssert[*scene.Picture](v); ok {
			fmt.Fprint(d.out, p.Size(), d.checksum(p))
			return
		}
		d.describe(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			d.describe(field)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			d.describe(v.Index(i))
		}
	default:
		fmt.Fprintf(d.out, "%#v", v)
	}
	fmt.Fprint(d.out, ";")
}

func (d describer) checksum(p *scene.Picture) uint32 {
	if _, known := d.pictures[p]; !known {
		texels, stride := p.Pixels()
		d.pictures[p] = Checksum(&image.NRGBA{Pix: raster.Bytes(texels), Stride: 4 * stride, Rect: p.Bounds()})
	}
	return d.pictures[p]
}

// bench stops if the reference ever disagrees with a checksum, and the
// conformance suite holds cpu to the reference.
func TestTheScoresChecksumsAreRight(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it draws the scenes at 4K")
	}
	r, err := cpu.New(cpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	for s := range ScoreScenes() {
		img, err := scene.Render(r, s.Frame(CheckedFrame))
		if err != nil {
			t.Fatal(err)
		}
		if got := Checksum(img); got != s.Checksum {
			t.Errorf("%s has the checksum %#08x, not %#08x; new pixels need a new ScoreVersion", s.Name, got, s.Checksum)
		}
	}
}
