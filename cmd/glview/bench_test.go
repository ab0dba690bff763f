package main

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"
)

func TestBenchEndsWithAScore(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it times the score's scenes")
	}
	out, table := glview(t, exitDone, "bench", "--score", "--backend", "cpu", "--json")
	var report struct {
		Score   []struct{ Score, Version int }
		Results []struct {
			Checked int `json:"checked_pixels"`
		}
	}
	must(t, json.Unmarshal([]byte(out), &report))
	lines := strings.Split(strings.TrimSpace(table), "\n")
	if len(report.Score) != 1 || report.Score[0].Score <= 0 || report.Score[0].Version != 1 {
		t.Fatalf("want one score in %s", out)
	}
	wantIn(t, lines[len(lines)-1], "cpu", strconv.Itoa(report.Score[0].Score))
	for _, r := range report.Results {
		if r.Checked != 3840*2160 {
			t.Errorf("only %d pixels were checked", r.Checked)
		}
	}
}

func TestBenchGivesNoScoreOnFewerThreads(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it times the score's scenes")
	}
	table, _ := glview(t, exitDone, "bench", "--score", "--backend", "cpu", "--threads", "1")
	wantIn(t, table, "score1-blur", "void", "takes no --threads")
}

func TestBenchSavesAndComparesTheStandardSet(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it measures the memory's copy rate")
	}
	t.Chdir(t.TempDir())
	out, _ := glview(t, exitDone, "bench", "--scenes", "Key, moving-*", "--sizes", "64x64", "--backend", "cpu", "--time", "0s",
		"-o", "run.json", "-o", "run.CSV")
	wantIn(t, out, "64×64", "key", "moving-fog", "verified", "GB/s")
	sheet, err := os.ReadFile("run.CSV")
	must(t, err)
	wantIn(t, string(sheet), "scene,width,height,", "moving-fog,64,64,cpu")

	out, _ = glview(t, exitDone, "bench", "--compare", "run.json", "run.json")
	wantIn(t, out, "2 within the spread")
	out, _ = glview(t, exitDone, "bench", "--list")
	wantIn(t, out, "layers-16", "3840×2160")

	for cause, args := range map[string][]string{
		"are fixed":        {"--score", "--time", "1s"},
		"--score is for":   {"--score", "window"},
		"--list":           {"--scenes", "stak"},
		"not 1080p":        {"--sizes", "huge"},
		"too small":        {"--sizes", "8x8"},
		".csv or .svg":     {"-o", "run.txt"},
		"takes no INPUT":   {"window", "--sizes", "4K"},
		"needs an INPUT":   {"--size", "64x64"},
		"also an input":    {"--compare", "run.json", "-o", "run.json"},
		"two saved runs":   {"--compare", "run.json", "run.json", "--backend", "cpu"},
		"not a saved benc": {"--compare", "run.CSV"},
	} {
		_, complaint := glview(t, exitError, append([]string{"bench"}, args...)...)
		wantIn(t, complaint, cause)
	}
	_, complaint := glview(t, exitError, "bench", "absent.yaml", "--backend", "cpu")
	wantIn(t, complaint, "absent.yaml")
}
