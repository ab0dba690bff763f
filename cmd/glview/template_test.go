package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/glview/imagefile"
)

func writeText(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

// filesUnder lists a folder's files, at any depth.
func filesUnder(folder string) (paths []string) {
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error { // a missing folder has none
		if err == nil && !entry.IsDir() {
			paths = append(paths, filepath.ToSlash(path))
		}
		return err
	})
	return paths
}

func wantRow(t *testing.T, path string, want ...color.NRGBA) {
	t.Helper()
	img, err := imagefile.Read(path)
	must(t, err)
	if got, _ := img.Picture.Pixels(); !slices.Equal(got, want) {
		t.Errorf("%s is %v, want %v", path, got, want)
	}
}

func enterTemplate(t *testing.T, table string) {
	t.Helper()
	enterFixtures(t)
	writeText(t, "card.yaml", "vars: {tone: blue, x: 0}\nlayers: [{image: sea.png}, {color: '${tone}', size: [1, 1], at: ['${x}', 0]}]")
	writeText(t, "t.csv", table)
}

func TestEachRowIsAJob(t *testing.T) {
	enterTemplate(t, "name,tone\nAda,yellow\n../../up,magenta\n/root,\n..,red\n50%d,red\n")
	before := filesUnder(".")
	glview(t, exitDone, "render", "card.yaml", "--data", "t.csv", "--set", "x=2", "-o", "out/{name}/{row}.png")
	want := []string{"out/50%d/5.png", "out/Ada/1.png", "out/__/4.png", "out/___.._up/2.png", "out/_root/3.png"}
	if got := filesUnder("out"); !slices.Equal(got, want) || len(filesUnder(".")) != len(before)+len(want) {
		t.Fatalf("wrote %q", got)
	}
	wantRow(t, want[1], blue, blue, yellow)
	wantRow(t, want[3], blue, blue, magenta)
	wantRow(t, want[4], blue, blue, blue)
}

func TestRowsThatAreRefusedWriteNothing(t *testing.T) {
	for _, c := range []struct{ table, out, want string }{
		{"name,tone\nA,red\nB,red\nA,blue", "out/{name}.png", "t.csv:2 and t.csv:4 would both be written to out/A.png"},
		{"name,tone\nA/B,red\nA_B,blue", "out/{name}.png", "would both be written to out/A_B.png"},
		{"name,tone\nA,red\nsea,blue", "{name}.png", "sea.png is also an input"},
		{"name,tone\nA,red\nA1,blue", "out/{name}%d.png", "could get the same name"},
		{"name,tone\nA,red", "out/all.png", "--data needs a column's name in the output"},
		{"name,tone\nA,red", "out/{nmae}.png", `did you mean "name"?`},
	} {
		enterTemplate(t, c.table)
		before := filesUnder(".")
		_, stderr := glview(t, exitError, "render", "card.yaml", "--data", "t.csv", "-o", c.out)
		if wantIn(t, filepath.ToSlash(stderr), c.want); !slices.Equal(filesUnder("."), before) {
			t.Errorf("%s: wrote %q", c.want, filesUnder("."))
		}
	}
}

func TestABadRowStopsNoOther(t *testing.T) {
	enterTemplate(t, "tone\nreddish\n#ffff00\n")
	_, stderr := glview(t, exitError, "render", "card.yaml", "--data", "t.csv", "-o", "{row}.png")
	wantIn(t, stderr, `t.csv:2: card.yaml:2: color: cannot use "reddish"`, "1 of 2 rows failed; 1 written")
	wantRow(t, "2.png", yellow, blue, blue)
}

func TestAMistakeInTheTemplateIsGivenOnce(t *testing.T) {
	enterTemplate(t, "tone\nred\nred\nred\nred\n")
	_, stderr := glview(t, exitError, "render", "card.yaml", "{image: lost.png}", "--data", "t.csv", "-o", "{row}.png")
	if wantIn(t, stderr, "all 4 rows failed: {image: lost.png}"); strings.Count(stderr, "\n") != 1 {
		t.Errorf("got %s", stderr)
	}
}

func TestEachFileHasTheLayersInBraces(t *testing.T) {
	enterFixtures(t)
	writeRow(t, "hole.png", color.NRGBA{}, blue, blue)
	glview(t, exitDone, "render", "--each", "{color: yellow}", "hole.png", `{color: "${c}", size: [1, 1], at: right}`, "sea.png",
		"--set", "c=magenta", "-o", "out/{name}.png")
	if got := filesUnder("out"); len(got) != 2 {
		t.Errorf("wrote %q", got)
	}
	wantRow(t, "out/hole.png", yellow, blue, magenta)
	wantRow(t, "out/sea.png", blue, blue, magenta)

	_, stderr := glview(t, exitError, "render", "--each", "{color: red}", "-o", "out/{name}.png")
	wantIn(t, stderr, "name the files too")
}

func TestAPhotographKeepsItsCreditAndNothingElse(t *testing.T) {
	enterFixtures(t)
	ada, bo := imagefile.Credit{Author: "Ada", Copyright: "© Ada"}, imagefile.Credit{Author: "Bo"}
	photo := image.NewGray(image.Rect(0, 0, 16, 16))
	must(t, imagefile.Write("ada.jpg", photo, imagefile.Options{Credit: ada}))
	must(t, imagefile.Write("bo.jpg", photo, imagefile.Options{Credit: bo}))
	must(t, imagefile.Write("logo.png", image.NewNRGBA(photo.Rect), imagefile.Options{Credit: bo}))
	tagged, err := os.ReadFile("ada.jpg")
	must(t, err)
	writeText(t, "ada.jpg", "\xff\xd8\xff\xfe\x00\x0e51.5N 0.12W "+string(tagged[2:]))

	for _, c := range []struct {
		args []string
		want imagefile.Credit
	}{
		{[]string{"ada.jpg", "-o", "ada.out.jpg"}, ada},
		{[]string{"ada.jpg", "logo.png", "sea.png", "-o", "ada.out.jpg"}, ada},
		{[]string{"--each", "{image: sea.png, fit: cover}", "ada.jpg", "{image: logo.png}", "-o", "{name}.out.jpg"}, ada},
		{[]string{"ada.jpg", "{image: bo.jpg, scale: 0.5}", "-o", "ada.out.jpg"}, imagefile.Credit{}},
	} {
		glview(t, exitDone, append([]string{"render"}, c.args...)...)
		written, err := os.ReadFile("ada.out.jpg")
		must(t, err)
		info, err := imagefile.DecodeInfo(written, imagefile.ReadOptions{})
		if err != nil || info.Credit != c.want || bytes.Contains(written, []byte("51.5N")) {
			t.Errorf("%q: got %q, %v", c.args, info.Credit, err)
		}
	}
}

func TestFlagsOfOtherProgramsGetAdvice(t *testing.T) {
	for flag, want := range map[string]string{"-i": "with no flag", "--crf": "--ffmpeg-args", "--var": "--set", "--set": "give a name and a value"} {
		_, stderr := glview(t, exitError, "render", flag, "x")
		wantIn(t, stderr, want)
	}
}

// A lane draws and encodes only what differs from its last job.
func TestARowIsAsItWouldBeAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	writeText(t, "card.yaml", `size: ["${w}", 90]
vars: {w: 200, name: A, tone: navy}
layers: [{color: "${tone}"}, {text: "${name}", at: center, shadow: true}]`)
	rows := [][3]string{{"200", "Ada", "navy"}, {"200", "Ada", "navy"}, {"200", "Grace Hopper", "navy"}, {"200", "", "navy"}, {"150", "Bo", "navy"}, {"150", "Bo", "red"}}
	table := "w,name,tone\n"
	for _, row := range rows {
		table += strings.Join(row[:], ",") + "\n"
	}
	writeText(t, "t.csv", table)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that one lane has them all
	for _, ending := range []string{".png", ".jpg"} {
		glview(t, exitDone, "render", "card.yaml", "--data", "t.csv", "-o", "{row}"+ending)
		for i, row := range rows {
			glview(t, exitDone, "render", "card.yaml", "--set", "w="+row[0], "--set", "name="+row[1], "--set", "tone="+row[2], "-o", "alone"+ending)
			alone, err := os.ReadFile("alone" + ending)
			must(t, err)
			if inBatch, err := os.ReadFile(fmt.Sprint(i+1, ending)); err != nil || !bytes.Equal(inBatch, alone) {
				t.Errorf("row %d differs as %s (%v)", i+1, ending, err)
			}
		}
	}
}
