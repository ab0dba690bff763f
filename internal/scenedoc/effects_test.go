package scenedoc

import (
	"fmt"
	"image"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/glview/scene"
)

func TestEveryBlendHasAWord(t *testing.T) {
	enterFixtures(t)
	for _, blend := range scene.Blends() {
		keys := "blend: " + strings.ToUpper(strings.ReplaceAll(blend.String(), "color", "colour"))
		if blend == scene.Xor {
			keys += ", and_mask: a.png"
		}
		if got := layerOf(t, "{image: a.png, "+keys+"}").Blend; got != blend {
			t.Errorf("%s gives %s", keys, got)
		}
	}
}

func TestEveryEffectTakesKeyframesAndHasAControl(t *testing.T) {
	enterFixtures(t)
	for _, p := range scene.EffectParameters() {
		want := scene.UsualEffects()
		var keyframes string
		switch field := p.Field(&want).(type) {
		case *scene.Factor:
			keyframes, *field = "{0: 0, 0.2: 100%}", scene.Times(0.5)
		case *scene.Coord:
			keyframes, *field = "{0: 1, 0.2: 4}", scene.Px(2.5)
		case *scene.Point:
			keyframes, *field = "{0: [0, 0], 0.2: [2, 6]}", scene.Pt(1, 3)
		case *color.NRGBA:
			keyframes, *field = `{0: "#002000", 0.2: "#004000"}`, color.NRGBA{G: 0x30, A: 255}
		}
		name := p.Effect
		if p.Name != "" {
			keyframes, name = fmt.Sprintf("{%s: %s}", p.Name, keyframes), p.Effect+"."+p.Name
		}
		stack, err := Open([]string{onStage(fmt.Sprintf("{image: a.png, %s: %s}", p.Effect, keyframes))}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		d, err := stack.Draft(nil)
		if err != nil {
			t.Fatal(err)
		}
		got := frameAt(t, play(t, d.Scene()), 1).Layers[0].Effects
		if !reflect.DeepEqual(p.Field(&got), p.Field(&want)) || d.Scene().Frames() != 3 {
			t.Errorf("%s: half way it is %+v, of %d frames", name, got, d.Scene().Frames())
		}
		controls := d.Layers(0.1)[0].Settings()
		i := slices.IndexFunc(controls, func(s Setting) bool { return s.Key == name && s.Keyframed })
		if i < 0 {
			t.Fatalf("%s has no control", name)
		}
		if d, err = d.Set(0, name, controls[i].Value, 0); err != nil {
			t.Fatal(err)
		}
		if set := frameAt(t, play(t, d.Scene()), 0).Layers[0].Effects; set != got {
			t.Errorf("%s was set to %v, which gives %+v", name, controls[i].Value, set)
		}
	}
}

func TestAShadowHasUsualValues(t *testing.T) {
	enterFixtures(t)
	sharp := scene.UsualEffects()
	sharp.Shadow.Blur = 0
	for value, want := range map[string]scene.Effects{"true": scene.UsualEffects(), "false": {}, "{blur: 0}": sharp} {
		if got := layerOf(t, "{color: red, shadow: "+value+"}").Effects; got != want {
			t.Errorf("%s gives %+v", value, got)
		}
	}
	checkRefused(t, map[string]string{
		"{color: red, shadow: 3}":                     "write true, or {blur: …, offset: …, color: …}",
		"{color: red, shadow: {ofset: [1, 1]}}":       `did you mean "offset"?`,
		"{color: red, shadow: {0: true}}":             "keyframes go on its parts",
		"{color: red, shadow: {blur: 1001}}":          "shadow blur: cannot use \"1001\"; write pixels from 0 to 1000",
		"{fog: exp, blur: 2}":                         "put the fog in a group",
		"{image: a.png, and_mask: a.png, blur: 1}":    "does nothing beside `and_mask`",
		"{image: a.png, and_mask: a.png, blend: add}": "add does nothing beside `and_mask`",
	})
}

func TestTints(t *testing.T) {
	enterFixtures(t)
	write(t, "tints.csv", "x,y,tint\n0,0,red\n1,0,\n2,0,#00ff0080\n")
	write(t, "route.csv", "t,x,y,tint\n0,0,0,#ff0000\n0.2,0,0,#0000ff\n0.3,0,0,\n")
	const dot = "size: [1, 1], color: "
	checkAlike(t, [][2]string{
		{"{color: yellow, tint: {0: cyan, 0.1: '#ffffff80'}}", "{color: {0: lime, 0.1: '#ffff0080'}}"},
		{"{" + dot + "white, tint: yellow, instances: tints.csv}", "{" + dot + "red}, {" + dot + "yellow, at: [1, 0]}, {" + dot + "'#00ff0080', at: [2, 0]}"},
		{"{" + dot + "white, instances: route.csv}", "{" + dot + "{0: red, 0.2: blue, 0.3: blue}}"},
	})
	write(t, "bad.csv", "x,y,tint\n0,0,reddish\n")
	checkRefused(t, map[string]string{"{color: red, instances: bad.csv}": `bad.csv:2: tint is "reddish"`})
}

func TestABlurredGroupSpreadsOnlyIfItIsACutOut(t *testing.T) {
	enterFixtures(t)
	write(t, "keyed.png", encode(t, halves(8, 4, red, magenta)))
	checkCovered(t, map[string]image.Rectangle{"{layers: [{image: a.png}], at: [9, 9], blur: 2}": image.Rect(9, 9, 14, 12)})
	if img := pictureAt(t, "{layers: [{image: keyed.png, key: magenta}], at: [9, 9], blur: 2}", 0); img.NRGBAAt(7, 7).A == 0 {
		t.Errorf("the cut-out covers only %v", covered(img))
	}
}

func TestHeadingsFollowEffectsThatChange(t *testing.T) {
	enterFixtures(t)
	checkAlike(t, [][2]string{{"{image: a.png, step: 90, brightness: {0: 1, 0.1: 9}}", "{image: a.png, brightness: {0: 1, 0.1: 9}}"}})
}
