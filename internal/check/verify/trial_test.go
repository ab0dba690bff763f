package verify_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/verify"
	"example.com/glview/internal/job/backend"
	"example.com/glview/scene"
)

// hanging is the reference, except that its second canvas and all after it
// never finish a draw, and nor would closing it.
type hanging struct {
	scene.Canvas
	canvases int
	released <-chan struct{}
}

func (h *hanging) NewCanvas(size image.Point) (_ scene.Canvas, err error) {
	h.canvases++
	h.Canvas, err = cpuref.New().NewCanvas(size)
	return h, err
}

func (h *hanging) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	h.Close()
	return h.Canvas.Draw(f, regions...)
}

func (h *hanging) Close() {
	if h.canvases > 1 {
		<-h.released
	}
}

func TestAHungDrawEndsTheRunAndKeepsItsReport(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := &backend.Backend{Name: "gl-compute", Device: "Stuck 9000", Card: &backend.Card{Number: 3}, Renderer: &hanging{released: t.Context().Done()}}
		b.Watch(time.Minute)
		run, start := verify.Run{Out: io.Discard, Backends: []*backend.Backend{b}}, time.Now()
		ended := run.Check(conformance.SelfTest(), conformance.SelfTest(), conformance.SelfTest())
		verify.Close(run.Backends)
		if !errors.Is(ended, backend.ErrHung) || time.Since(start) != time.Minute {
			t.Fatalf("after %v the run ended with %v", time.Since(start), ended)
		}

		var out bytes.Buffer
		var report struct {
			Verified bool
			Cases    int
			Error    string
			Host     backend.Machine
		}
		if err := errors.Join(run.WriteJSON(&out, ended), json.Unmarshal(out.Bytes(), &report)); err != nil {
			t.Fatal(err)
		}
		if report.Verified || report.Cases != 1 || report.Host.Cores == 0 || !strings.Contains(report.Error, "device 3 (Stuck 9000)") {
			t.Errorf("the report is %s", &out)
		}
	})
}

func TestRoundsLastAsLongAsAsked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for length, want := range map[time.Duration]int{0: 1, 30 * time.Minute: 5} {
			got := 0
			for round := range (verify.Trial{For: length}).Rounds() {
				time.Sleep(7 * time.Minute)
				got = round + 1
			}
			if got != want {
				t.Errorf("%v took %d rounds of 7m, want %d", length, got, want)
			}
		}
	})
}

func TestTrialsThatCannotBeMetAreRefused(t *testing.T) {
	for want, trial := range map[string]verify.Trial{
		"a GPU is required":   {Options: backend.Options{Name: "cpu"}, RequireGPU: true},
		"only 'glview bench'": {Options: backend.Options{Name: backend.Baseline}},
		`no "mmx" kernels`:    {Options: backend.Options{Kernels: "mmx"}},
	} {
		if _, err := trial.Open(io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}
