//go:build cgo

package main

import (
	"encoding/json"
	"strings"
	"testing"
)

// With no display to be found, there is no refresh for a time to follow, even
// though the drivers are told to wait for one.
func TestBenchLabelsSoftwareAndNeedsNoDisplay(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it measures the memory's copy rate")
	}
	for name, value := range map[string]string{"DISPLAY": "", "WAYLAND_DISPLAY": "", "vblank_mode": "3", "__GL_SYNC_TO_VBLANK": "1"} {
		t.Setenv(name, value)
	}
	out, table := glview(t, exitDone, "bench", "--scenes", "blend", "--sizes", "64x64", "--time", "0s", "--json")
	var report struct {
		Cards []struct {
			Name     string
			Software bool
		}
		Results []struct {
			Backend, Device   string
			Software, Inexact bool
		}
	}
	must(t, json.Unmarshal([]byte(out), &report))
	if len(report.Cards) != 1 {
		t.Fatalf("want one card in %s", out)
	}
	card := report.Cards[0]
	if strings.Contains(card.Name, "llvmpipe") && !card.Software || strings.Contains(table, "software OpenGL") != card.Software {
		t.Errorf("%+v is labelled wrongly in\n%s", card, table)
	}
	for _, r := range report.Results {
		if r.Software != (card.Software && r.Device == card.Name) || r.Inexact != (r.Backend == "baseline") {
			t.Errorf("%+v is labelled wrongly", r)
		}
	}
	wantIn(t, table, "gl-fragment", "baseline")
}
