//go:build cgo

package gl

import (
	"image"
	"testing"

	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/conformance/conformtest"
	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
)

// asForGPU opens both pipelines with a card's sizes, which a software driver does not get by itself.
func asForGPU(t *testing.T, crowd int, limits Limits) map[string]scene.Renderer {
	t.Helper()
	tuning := Tuning{Crowd: crowd}.orUsual(Device{})
	return map[string]scene.Renderer{
		"fragment": open(t, Options{Pipeline: Fragment, Tuning: tuning, Limits: limits}),
		"compute":  open(t, Options{Pipeline: Compute, Tuning: tuning, Limits: limits}),
	}
}

func TestTheDevicePlacesAndSorts(t *testing.T) {
	slow(t)
	cases := []conformance.Case{conformance.Crowds(), conformance.SelfTest()}
	for seed := range 4 {
		cases = append(cases, conformance.Random(seed), conformance.RandomGroups(seed))
	}
	t.Run("crowds", func(t *testing.T) { conformtest.Run(t, cases[:1], asForGPU(t, 0, Limits{})) })
	t.Run("every layer", func(t *testing.T) { conformtest.Run(t, cases, asForGPU(t, 1, Limits{})) })
	t.Run("beyond the limits", func(t *testing.T) {
		conformtest.Run(t, cases[:1], asForGPU(t, 0, Limits{TextureSide: 100, BufferTexels: 900, DrawsPerRound: 60, SamplesPerRun: 400_000}))
	})
}

// The host's share of a crowd is to copy it: it makes no record and no list.
func TestCrowdsGoUpAsTheyAre(t *testing.T) {
	const sprites = 10_000
	w, err := workload.New("sprites-10k", image.Pt(160, 120), 1)
	if err != nil {
		t.Fatal(err)
	}
	for name, renderer := range asForGPU(t, 0, Limits{}) {
		r := renderer.(*Renderer)
		canvas, err := r.NewCanvas(w.Frame(0).Size)
		if err != nil {
			t.Fatal(err)
		}
		before := 0
		for n := range 2 {
			before = r.traffic
			if err := canvas.Draw(w.Frame(n)); err != nil {
				t.Fatal(err)
			}
		}
		if got, want := r.traffic-before, 4*placementWords*sprites+16*drawQuads; got != want {
			t.Errorf("%s: %d bytes went up, want %d", name, got, want)
		}
		r.Close()
	}
}
