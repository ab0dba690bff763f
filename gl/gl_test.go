//go:build cgo

package gl

import (
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/conformance/conformtest"
	"example.com/glview/scene"
)

// open fails, and never skips, where there is no OpenGL.
func open(t *testing.T, opts Options) *Renderer {
	t.Helper()
	r, err := New(opts)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// slow leaves a test to the full run.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles many shaders")
	}
}

func bothPipelines(t *testing.T, limits Limits) map[string]scene.Renderer {
	t.Helper()
	return map[string]scene.Renderer{
		"fragment": open(t, Options{Pipeline: Fragment, Limits: limits}),
		"compute":  open(t, Options{Pipeline: Compute, Limits: limits}),
	}
}

func TestConformance(t *testing.T) {
	cases := conformance.Suite(false)
	if testing.Short() { // compiling the programs is most of the time
		cases = []conformance.Case{conformance.SelfTest(), conformance.Camera()}
	}
	conformtest.Run(t, cases, bothPipelines(t, Limits{}))
}

// With these limits, small scenes need many panels, pool fillings and rounds.
func TestBeyondTheLimits(t *testing.T) {
	slow(t)
	cases := []conformance.Case{conformance.SelfTest(), conformance.Video(12), conformance.Camera()}
	for seed := range 16 {
		cases = append(cases, conformance.Random(seed), conformance.RandomGroups(seed))
	}
	for name, limits := range map[string]Limits{
		"buffers":     {TextureSide: 50, BufferTexels: 600, DrawsPerRound: 3},
		"2D textures": {TextureSide: 64, BufferTexels: 512, DrawsPerRound: 7, SamplesPerRun: 5000},
	} {
		t.Run(name, func(t *testing.T) { conformtest.Run(t, cases, bothPipelines(t, limits)) })
	}
}

// Mesa reads its settings once, so each other driver needs a process of its own.
func TestOtherDrivers(t *testing.T) {
	slow(t)
	const marker = "GLVIEW_TEST_DRIVER"
	if want := os.Getenv(marker); want != "" {
		r := open(t, Options{})
		if d := r.Device(); !strings.Contains(d.Name+" "+d.Driver, want) {
			t.Fatalf("wanted %q, got %s, %s", want, d.Name, d.Driver)
		}
		if _, err := New(Options{Pipeline: Compute}); (err == nil) != r.Device().HasCompute {
			t.Errorf("asking for compute shaders on %s gave error %v", r.Device().Driver, err)
		}
		conformtest.Run(t, conformance.Suite(want == "softpipe"), map[string]scene.Renderer{want: r})
		return
	}
	for want, setting := range map[string]string{"3.3 (Core": "MESA_GL_VERSION_OVERRIDE=3.3", "softpipe": "GALLIUM_DRIVER=softpipe"} {
		t.Run(setting, func(t *testing.T) {
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestOtherDrivers$")
			child.Env = append(os.Environ(), setting, marker+"="+want)
			if out, err := child.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

func TestPicturesAreUploadedOnce(t *testing.T) {
	r := open(t, Options{})
	defer r.Close()
	for step := range conformance.SelfTest().Steps() {
		if _, err := scene.Render(r, step.Frame); err != nil {
			t.Fatal(err)
		}
		first := r.pool.uploads
		step.Frame.Layers[0].Placements[0].At.X += scene.Pixel
		if _, err := scene.Render(r, step.Frame); err != nil {
			t.Fatal(err)
		}
		if first == 0 || r.pool.uploads != first {
			t.Errorf("%d uploads after one frame, %d after two", first, r.pool.uploads)
		}
	}
}

func TestUnknownDevice(t *testing.T) {
	if _, err := New(Options{Device: 99}); err == nil || !strings.Contains(err.Error(), "no device 99") {
		t.Errorf("got error %v", err)
	}
}

func TestSubmittedFramesComeBackInOrder(t *testing.T) {
	r := open(t, Options{Limits: Limits{TextureSide: 32}})
	defer r.Close()
	f := slices.Collect(conformance.SelfTest().Steps())[0].Frame
	canvas, err := r.NewCanvas(f.Size)
	if err != nil {
		t.Fatal(err)
	}
	defer canvas.Close()
	queue, layers := canvas.(scene.Queue), f.Layers
	var wanted []*image.NRGBA
	for n := range 6 {
		f.Layers = layers[:3*n+1]
		want, _ := scene.Render(cpuref.New(), f)
		if wanted = append(wanted, want); queue.Submit(f) != nil || n > 0 && queue.Submit(f) == nil {
			t.Fatalf("frame %d: the queue does not hold just two", n)
		}
		if n == 0 {
			continue
		}
		got, err := queue.Collect()
		if err != nil {
			t.Fatal(err)
		}
		if d := compare.Pictures(wanted[n-1], got); d != nil {
			t.Fatalf("frame %d: %v", n-1, d)
		}
	}
}

func TestTuningChangesNoPixel(t *testing.T) {
	slow(t)
	conformtest.Run(t, []conformance.Case{conformance.SelfTest(), conformance.SteadyStack(), conformance.Random(3)}, map[string]scene.Renderer{
		"as for a GPU": open(t, Options{Tuning: Tuning{Tile: 64}.orUsual(Device{})}),
		"odd sizes":    open(t, Options{Tuning: Tuning{Tile: 8, Group: image.Pt(5, 3), Column: 4}}),
	})
	if _, err := New(Options{Tuning: Tuning{Column: 3}}); err == nil {
		t.Error("a column of 3 was accepted")
	}
}
