package main

import (
	"os"
	"strings"
	"testing"
)

func TestAReadOnlyOutputIsRefusedBeforeAnyWork(t *testing.T) {
	enterFixtures(t)
	must(t, os.WriteFile("long.yaml", []byte("{duration: 1, layers: [{image: sea.png}]}"), 0o600))
	for _, name := range []string{"kept.png", "kept.mp4", "f_20.png"} {
		must(t, os.WriteFile(name, []byte("old"), 0o444))
	}
	for _, line := range []string{
		"render absent.png -o kept.png", "render absent.png -o kept.mp4", "key absent.png -o kept.png",
		"sheet absent.png --step 90 -o kept.png", "diff sea.png ship.png --diff kept.png",
		"render --each in/kept.bmp -o {name}.png",
		"render long.yaml -o f_%d.png",
	} {
		_, log := glview(t, exitError, strings.Fields(line)...)
		wantIn(t, line+": "+log, "read-only")
	}
	wantCount(t, "f_*", 1)
}

func TestAPercentInAnInputsNameIsJustACharacter(t *testing.T) {
	enterFixtures(t)
	inputs := []string{"50%d.png", "500.png", "%03d.png", "d.png"}
	for _, name := range inputs {
		writeRow(t, name, blue)
	}
	for output, want := range map[string][]string{
		"a/{name}.png":    {"a/50%d.png", "a/500.png", "a/%03d.png", "a/d.png"},
		"b/%{name}.png":   {"b/%50%d.png", "b/%500.png", "b/%%03d.png", "b/%d.png"},
		"c/%d_{name}.png": {"c/0_50%d.png", "c/0_500.png", "c/0_%03d.png", "c/0_d.png"},
	} {
		glview(t, exitDone, append([]string{"render", "--each", "-o", output}, inputs...)...)
		for _, name := range want {
			wantCount(t, name, 1)
		}
	}
}

func TestEachKeepsTheNumbersOfNumberedInputs(t *testing.T) {
	enterFixtures(t)
	writeRow(t, "f_0.png", blue)
	writeRow(t, "f_1.png", yellow)
	glview(t, exitDone, "render", "--each", "f_%d.png", "-o", "out/{name}.bmp")
	wantCount(t, "out/f_[01].bmp", 2)
}

func TestTwoJobsNeverWriteOneFile(t *testing.T) {
	enterFixtures(t)
	writeRow(t, "1sea.png", blue)
	writeRow(t, "f_0.png", blue)
	writeRow(t, "other/f_0.png", yellow)
	must(t, os.Symlink("new.png", "to_sea.png"))
	must(t, os.Symlink("new.png", "to_ship.png"))
	must(t, os.Symlink("sea_0.png", "ship_0.png"))
	for line, want := range map[string]string{
		"sea.png sea.png -o out/{name}.png":        "would both be written",
		"sea.png ship.png -o to_{name}.png":        "would both be written",
		"sea.png ship.png -o {name}_%d.png":        "would both be written",
		"f_%d.png other/f_0.png -o out/{name}.png": "would both be written",
		"sea.png 1sea.png -o out/%d{name}.png":     "could get the same name",
	} {
		_, log := glview(t, exitError, append([]string{"render", "--each"}, strings.Fields(line)...)...)
		wantIn(t, line+": "+log, want)
	}
}

func TestASequenceStartsAtAnyNumber(t *testing.T) {
	t.Chdir(t.TempDir())
	const fade = "{color: {0: red, 2: blue}}"
	glview(t, exitDone, "render", fade, "--size", "1x1", "--frames", "30:33", "-o", "f_%04d.png")
	want, _ := glview(t, exitDone, "render", fade, "--size", "1x1", "--frames", "30:33", "-o", "-")
	if got, _ := glview(t, exitDone, "render", "f_%04d.png", "-o", "-"); got != want {
		t.Errorf("got % x, want % x", got, want)
	}
}

func TestFilesLeftFromALongerRunAreMentioned(t *testing.T) {
	t.Chdir(t.TempDir())
	render := func(seconds string, more ...string) (note string) {
		scene := "{fps: 1, size: [1, 1], duration: " + seconds + ", layers: [{color: red}]}"
		_, note = glview(t, exitDone, append([]string{"render", scene, "-o", "f_%d.png"}, more...)...)
		return note
	}
	if note := render("6") + render("6", "--frames", "0:2"); note != "" {
		t.Errorf("every file is the scene's, yet: %s", note)
	}
	wantIn(t, render("5"), "f_5.png is left")
	wantIn(t, render("3"), "3 files, f_3.png to f_5.png")
	wantCount(t, "f_*", 6)
}
