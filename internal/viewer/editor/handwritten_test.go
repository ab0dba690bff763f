package editor

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/glview/internal/scenedoc"
)

func TestHeadingsStayOverTheirLayers(t *testing.T) {
	const (
		head, heading, fog = "size: [20, 20]\nlayers:\n", "\n# --- in front ---\n\n", "- fog: exp2\n"
		a, b, c            = "- image: a.png\n", "- image: b.png\n", "- image: f0.png\n"
		group              = "# a pair\n- name: Pair\n  layers:\n  - color: red\n  # the top one\n  - color: blue\n"
	)
	for name, test := range map[string]struct {
		edit func(*Document) error
		want string
	}{
		"add":     {func(d *Document) error { return second(d.Add(scenedoc.NewFog, 0)) }, a + fog + group + heading + b + c},
		"delete":  {func(d *Document) error { return d.Delete([]int{0}) }, group + heading + b + c},
		"empty":   {func(d *Document) error { return d.Delete([]int{0, 1}) }, heading[1:] + b + c},
		"last":    {func(d *Document) error { return d.Delete([]int{4, 5}) }, a + group + heading[:len(heading)-1]},
		"raise":   {func(d *Document) error { return second(d.Reorder([]int{0}, -1, 4)) }, group + heading + b + c + a},
		"group":   {func(d *Document) error { return second(d.Group([]int{4, 5})) }, a + group + heading + "- layers:\n    " + b + "    " + c},
		"ungroup": {func(d *Document) error { return second(d.Ungroup([]int{1})) }, a + "# a pair\n- color: red\n# the top one\n- color: blue\n" + heading + b + c},
		"unname":  {func(d *Document) error { return d.Set(1, "name", nil, 0) }, a + strings.Replace(group, "name: Pair\n  ", "", 1) + heading + b + c},
	} {
		t.Run(name, func(t *testing.T) {
			d := open(t, "s.yaml", head+a+group+heading+b+c)
			must(t, test.edit(d))
			wantSaved(t, d, "s.yaml", head+test.want)
		})
	}
}

func TestUngroupingOwnsUpToASizeThatCameFromTheFirstLayer(t *testing.T) {
	for layer, want := range map[string][]string{"{color: red}": {"size"}, "{image: b.png, width: 50%}": {"size"}, "{image: b.png, at: center}": nil} {
		d := open(t, "s.yaml", "size: [40, 30]\nlayers: [{at: [5, 5], layers: [{image: a.png}, "+layer+"]}]")
		before, lost := pixels(t, d.Scene()), d.LostByUngrouping(0)
		must(t, second(d.Ungroup([]int{0})))
		if same := bytes.Equal(before, pixels(t, d.Scene())); !slices.Equal(lost, want) || same != (want == nil) {
			t.Errorf("with %s, %v is said to be lost; the picture is the same: %v", layer, lost, same)
		}
	}
}

func TestAPaneThatFillsItsGroupKeepsItsSizeWhenThatMoves(t *testing.T) {
	d := open(t, "s.yaml", "size: [40, 30]\nlayers: [{layers: [{image: a.png}, {color: '#f008'}]}]")
	before := pixels(t, d.Scene())
	must(t, shift(d, 0, 1, 1))
	must(t, shift(d, 0, -1, -1))
	if !bytes.Equal(before, pixels(t, d.Scene())) {
		t.Error("moving the group there and back changed the picture")
	}
}

func TestAFileNamedLikeAVariableIsNotTakenForAnother(t *testing.T) {
	d := open(t, "s.yaml", "vars: {who: a}\nlayers: [{image: b.png}]")
	write(t, "${who}.png", gradient(t, 9))
	write(t, "${what}.png", gradient(t, 9))
	must(t, second(d.Add(scenedoc.Path("${what}.png"), -1)))
	if _, err := d.Add(scenedoc.Path("${who}.png"), -1); err == nil || !strings.Contains(err.Error(), "rename the file") {
		t.Errorf("the error is %v", err)
	}
}

func TestControlsShowWhatTheFileSays(t *testing.T) {
	d := open(t, "s.yaml", "size: [9, 9]\nfps: 30000/1001\nduration: 3\nlayers: [{text: a, box: black}]")
	shown := map[string]Setting{}
	for _, s := range slices.Concat(d.Settings(0), d.Layers(0)[0].Settings()) {
		shown[s.Key] = s
	}
	if shown["duration"].Value != 3.0 || shown["padding"].Blank != "auto" {
		t.Errorf("the duration is %+v, and the padding %+v", shown["duration"], shown["padding"])
	}
}
