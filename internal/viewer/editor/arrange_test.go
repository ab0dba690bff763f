package editor

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"example.com/glview/assets"
	"example.com/glview/internal/scenedoc"
)

const commented = `# the scene
size: [20, 20]

layers:
  # first
  - image: a.png   # one
    at: [1,  1]
    # opacity: 0.5

  # second
  - {image: b.png} # two

  - color: red
    size: [2, 2]
# the end
`

func second(_ any, err error) error { return err }

// wantSaved also checks that the file shows what the document did.
func wantSaved(t *testing.T, d *Document, path, want string) {
	t.Helper()
	shown := pixels(t, d.Scene())
	must(t, d.Overwrite(path))
	if got := read(t, path); got != want || !bytes.Equal(pixels(t, d.Scene()), shown) {
		t.Errorf("the picture changed, or the file is\n%s\nand not\n%s", got, want)
	}
}

func TestLayersTakeTheirCommentsAlong(t *testing.T) {
	const (
		head, foot = "# the scene\nsize: [20, 20]\n\nlayers:\n", "# the end\n"
		a, b, c    = "  # first\n  - image: a.png   # one\n    at: [1,  1]\n    # opacity: 0.5\n", "  # second\n  - {image: b.png} # two\n", "  - color: red\n    size: [2, 2]\n"
	)
	inGroup := func(s string) string { return "    " + strings.ReplaceAll(s[:len(s)-1], "\n", "\n    ") + "\n" }
	for name, test := range map[string]struct {
		edit func(*Document) error
		want string
	}{
		"reorder":   {func(d *Document) error { return second(d.Reorder([]int{0}, -1, 3)) }, head + b + "\n" + c + "\n" + a + foot},
		"delete":    {func(d *Document) error { return d.Delete([]int{1}) }, head + a + "\n" + c + foot},
		"clear":     {func(d *Document) error { return d.Delete([]int{0, 1, 2}) }, strings.TrimSuffix(head, "\n") + " []\n" + foot},
		"duplicate": {func(d *Document) error { return second(d.Duplicate([]int{1})) }, head + a + "\n" + b + "\n  - {image: b.png}\n\n" + c + foot},
		"group":     {func(d *Document) error { return second(d.Group([]int{0, 1})) }, head + "  - layers:\n" + inGroup(a+b) + "\n" + c + foot},
		"add":       {func(d *Document) error { return second(d.Add(scenedoc.NewFog, -1)) }, head + a + "\n" + b + "\n" + c + "\n  - fog: exp2\n" + foot},
		"name":      {func(d *Document) error { return d.Set(2, "name", "Red box", 0) }, strings.Replace(commented, "- color", "- name: Red box\n    color", 1)},
		"fps":       {func(d *Document) error { return d.Set(-1, "fps", "30000/1001", 0) }, strings.Replace(commented, "20]\n", "20]\nfps: 30000/1001\n", 1)},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			t.Run(name, func(t *testing.T) {
				d := open(t, "s.yaml", strings.ReplaceAll(commented, "\n", newline))
				must(t, test.edit(d))
				wantSaved(t, d, "s.yaml", strings.ReplaceAll(test.want, "\n", newline))
			})
		}
	}
}

func TestANewSceneTakesItsFirstPicturesSize(t *testing.T) {
	open(t, "s.yaml", "layers: [{image: a.png}]")
	d, err := Open([]string{scenedoc.Blank}, scenedoc.Options{})
	must(t, err)
	must(t, second(d.Add(scenedoc.Path("a.png"), -1)))
	must(t, d.Set(-1, "size", "16, 16", 0))
	must(t, second(d.Add(scenedoc.Path("b.png"), -1)))
	must(t, d.Set(-1, "background", "navy", 0))
	wantSaved(t, d, "out/new.yaml", `size: [16, 16]
background: navy
layers:
  - image: ../a.png
    fit: cover
  - image: ../b.png
    at: center
`)
	for _, want := range []image.Point{{16, 16}, {16, 16}, {8, 6}, {1280, 720}} {
		if d.Undo() != nil || d.Scene().Size != want {
			t.Errorf("undone, the canvas is %v, want %v", d.Scene().Size, want)
		}
	}
}

func TestTheCanvasOutlivesThePictureThatSizedIt(t *testing.T) {
	d := open(t, "s.yaml", "layers:\n- image: a.png\n- color: red\n")
	must(t, d.Delete([]int{0}))
	wantSaved(t, d, "s.yaml", "size: [8, 6]\nlayers:\n- color: red\n")
}

func TestAnInsetFollowsItsLayerToAnotherCorner(t *testing.T) {
	d := open(t, "s.yaml", "size: [30, 30]\nlayers: [{image: a.png, at: top-left, inset: 2, width: {0: 8, 1: 16}}]")
	must(t, d.Set(0, "at", "bottom-right", 0))
	got := map[string]any{}
	for _, s := range d.Layers(1)[0].Settings() {
		got[s.Key] = s.Value
	}
	if got["inset"] != 2.0 || got["height"] != 12.0 {
		t.Errorf("a second in, the inset is %v and the height %v", got["inset"], got["height"])
	}
}

func TestTypedTextStaysText(t *testing.T) {
	for _, scene := range []string{"size: [9, 9]\nlayers:\n- text: a\n", "size: [9, 9]\nlayers: [{text: a}]\n"} {
		d := open(t, "s.yaml", scene)
		for _, words := range []string{
			"${x}", "yes", "No", "#1", "a #1", "null", "~", "none", "010", "1e3", "1:30", "2027-01-04", "a: b", "- a", "[a, b]", "{a}", "*a", "&a", "!a", "<<", "a, b",
			`it's "so" \n`, " padded ", "two\n  lines", "Tiếng Việt", "שלום", "R&D <b>", "---", "...", "%", "@", "|", ">", "?", "-", "=", "a\u2028b", "a\ufeffb",
		} {
			for _, target := range []string{"s.yaml", "s.json"} {
				must(t, d.Set(0, "text", words, 0))
				must(t, d.Set(0, "name", words, 0))
				must(t, d.Overwrite(target))
				var other struct{ Layers []map[string]any }
				must(t, yaml.Unmarshal([]byte(read(t, target)), &other))
				if l := d.Layers(0)[0]; l.Layer.Text != words || l.Name != words || other.Layers[0]["text"] != words {
					t.Errorf("%q was saved as\n%s", words, read(t, target))
				}
				d = open(t, "s.yaml", scene)
			}
		}
	}
}

func TestADemoTakesPicturesFromDisk(t *testing.T) {
	open(t, "s.yaml", "layers: [{image: a.png}]")
	for _, inputs := range [][]string{{"fog"}, {"fog", "b.png"}} {
		d, err := Open(inputs, scenedoc.Options{Demos: assets.Files()})
		must(t, err)
		must(t, second(d.Add(scenedoc.Path("a.png"), 0)))
		must(t, d.Overwrite("mine/s.yaml"))
		if got := read(t, "mine/s.yaml"); !strings.Contains(got, "image: ../a.png") || !strings.Contains(got, "image: valley.png") {
			t.Errorf("%v was saved as\n%s", inputs, got)
		}
	}
}

func TestLayersStayPutWhenTheyChangeGroups(t *testing.T) {
	d := open(t, "s.yaml", "size: [30, 30]\nlayers:\n- {image: a.png, at: [2, 3]}\n- {color: red, size: [4, 4], at: center}\n- {image: b.png, at: [20, 10]}\n")
	must(t, second(d.Group([]int{0, 1})))
	must(t, shift(d, 0, 3, 5))
	want := pixels(t, d.Scene())
	must(t, second(d.Reorder([]int{3}, 0, 2)))
	inside, lost := pixels(t, d.Scene()), d.LostByUngrouping(0)
	must(t, second(d.Ungroup([]int{0})))
	if !bytes.Equal(inside, want) || !bytes.Equal(pixels(t, d.Scene()), want) || lost != nil || len(d.Scene().Layers) != 3 {
		t.Errorf("a layer moved, or %v was lost", lost)
	}
}

// Whatever is done, the file shows the same, has the comments of the layers that are left, and undoes to its first text.
func TestRandomEditsSurviveSaving(t *testing.T) {
	scenes := []string{
		commented,
		"x-a: &a {image: a.png}\nsize: [20, 20]\nlayers:\n- *a # one\n- &b\n  <<: *a\n  at: [3, 3]\n- *b\n-\n  layers:   # inner\n  - text: |\n      - hi\n      # there\n  - {color: red, size: [2,\n     2]}\n  mask: {layers: [{image: b.png}]}\n",
		"{\n  \"size\": [20, 20],\n  \"layers\": [\n    {\"image\": \"a.png\"},\n    {\n      \"layers\": [{\"image\": \"b.png\"}],\n      \"opacity\": 0.5\n    }\n  ]\n}\n",
		"size: [20, 20]\nlayers: [] # none yet\n",
		"size: [20, 20]   # no layers",
	}
	for seed := range uint64(25) {
		r, text := rand.New(rand.NewPCG(seed, 1)), scenes[int(seed)%len(scenes)]
		d := open(t, "s.yaml", text)
		for range 8 {
			count := len(d.Layers(0))
			some := []int{r.IntN(max(count, 1)), r.IntN(max(count, 1))}[r.IntN(2):]
			_ = []func() error{ // some are refused
				func() error { return second(d.Add(scenedoc.NewPane, some[0])) },
				func() error { return second(d.Add(scenedoc.Path("b.png"), -1)) },
				func() error { return d.Delete(some[:1]) },
				func() error { return second(d.Duplicate(some)) },
				func() error { return second(d.Group(some)) },
				func() error { return second(d.Ungroup(some)) },
				func() error { return second(d.Reorder(some, r.IntN(count+2)-2, r.IntN(4))) },
				func() error { return d.Set(some[0], "name", "a: b", 0) },
				func() error { return d.Set(some[0], "at", nil, 0) },
				func() error { return shift(d, some[0], 1, 2) },
			}[r.IntN(10)]()
			if r.IntN(3) > 0 {
				continue
			}
			shown, layers := pixels(t, d.Scene()), d.Layers(0)
			must(t, d.Overwrite("s.yaml"))
			saved := read(t, "s.yaml")
			sameIDs := slices.EqualFunc(layers, d.Layers(0), func(a, b Layer) bool { return a.ID == b.ID })
			if !bytes.Equal(pixels(t, d.Scene()), shown) || !sameIDs || !strings.HasPrefix(saved, strings.Split(text, "20]")[0]) ||
				text == commented && (strings.Contains(saved, "# first") != strings.Contains(saved, "   # one") || !strings.HasSuffix(saved, "\n# the end\n")) {
				t.Fatalf("seed %d: the file is\n%s", seed, saved)
			}
		}
		undoAll(t, d)
		wantSaved(t, d, "s.yaml", text)
	}
}
