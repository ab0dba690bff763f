package cpu_test

import (
	"image"
	"runtime"
	"runtime/metrics"
	"testing"

	"example.com/glview/cpu"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/conformance/conformtest"
	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
)

func open(t testing.TB, opts cpu.Options) *cpu.Renderer {
	t.Helper()
	r, err := cpu.New(opts)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestConformance(t *testing.T) {
	renderers := everySet(t)
	renderers["one thread"] = open(t, cpu.Options{Threads: 1})
	cases := conformance.Suite(testing.Short())
	for seed := 0; seed < 500 && !testing.Short(); seed++ {
		cases = append(cases, conformance.Random(10_000+seed), conformance.RandomGroups(10_000+seed))
	}
	conformtest.Run(t, cases, renderers)
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	r := open(t, cpu.Options{})
	defer r.Close()
	for step := range conformance.SelfTest().Steps() {
		canvas, err := r.NewCanvas(step.Frame.Size)
		if err != nil {
			t.Fatal(err)
		}
		draw := func() {
			step.Frame.Layers[0].Placements[0].At.X ^= scene.Pixel
			if err := canvas.Draw(step.Frame); err != nil {
				t.Fatal(err)
			}
		}
		draw()
		if n := testing.AllocsPerRun(20, draw); n != 0 {
			t.Errorf("a frame made %v allocations", n)
		}
	}
}

func TestOneThreadStartsNoGoroutine(t *testing.T) {
	var frames []*scene.Frame
	set, err := workload.NewSet(image.Pt(640, 360), 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"stack", "screen", "blend-erase"} {
		w, err := set.New(name)
		if err != nil {
			t.Fatal(err)
		}
		frames = append(frames, w.Frame(0), w.Frame(1), w.Frame(1))
	}
	started := func() uint64 {
		sample := []metrics.Sample{{Name: "/sched/goroutines-created:goroutines"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC() // which starts its own
	before := started()
	r := open(t, cpu.Options{Threads: 1})
	defer r.Close()
	for _, f := range frames {
		if _, err := scene.Render(r, f); err != nil {
			t.Fatal(err)
		}
	}
	if n := started() - before; n > 0 {
		t.Errorf("%d goroutines were started", n)
	}
}

func TestRefusals(t *testing.T) {
	if _, err := cpu.New(cpu.Options{Instructions: "MMX"}); err == nil {
		t.Error("unknown kernels were accepted")
	}
	r := open(t, cpu.Options{})
	canvas, err := r.NewCanvas(image.Pt(4, 4))
	if err != nil {
		t.Fatal(err)
	}
	if canvas.Draw(&scene.Frame{Size: image.Pt(5, 4)}) == nil {
		t.Error("a frame of another size was drawn")
	}
	r.Close()
	if canvas.Draw(&scene.Frame{Size: image.Pt(4, 4)}) == nil {
		t.Error("a closed renderer drew")
	}
}
