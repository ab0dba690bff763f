package scenedoc

import (
	"image"
	"image/color"
	"math"
	"slices"

	"go.yaml.in/yaml/v3"

	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// kinds is a set of the things that a mapping can describe.
type kinds uint8

const (
	wholeScene kinds = 1 << iota
	pictureLayer
	paneLayer
	textLayer
	linearFog
	expFog
	audioLayer
	groupLayer

	placedLayer = pictureLayer | paneLayer | textLayer | groupLayer
	fogLayer    = linearFog | expFog
	shownLayer  = placedLayer | fogLayer
	playedLayer = pictureLayer | audioLayer
	anyLayer    = shownLayer | audioLayer
)

// String names a single kind.
func (k kinds) String() string {
	return map[kinds]string{
		wholeScene:   "the scene itself",
		pictureLayer: "an image layer",
		paneLayer:    "a pane",
		textLayer:    "text",
		linearFog:    "linear fog",
		expFog:       "exp or exp2 fog",
		audioLayer:   "an audio layer",
		groupLayer:   "a group",
	}[k]
}

// settings are the values in one mapping: a scene's or a layer's.
type settings struct {
	size          setting[image.Point]
	background    animated[color.NRGBA]
	fps, duration setting[float64]
	layers        setting[[]*yaml.Node]

	name setting[string]

	children  []*settings // those layers, in a group
	maskLayer *settings
	inMask    bool

	image     setting[string]
	crop      setting[image.Rectangle]
	key       setting[colourKey]
	tolerance animated[int]
	andMask   setting[string]

	audio       setting[string]
	trim        setting[period]
	loop, sound setting[bool]
	volume      animated[float64]

	screen                      setting[color.NRGBA]
	plate, garbage, holdOut     setting[string]
	clipBlack, clipWhite, spill animated[float64]
	shrink                      animated[int]

	sheet           setting[image.Point]
	margin, spacing setting[int]
	cell            animated[int]
	rate            setting[float64]

	paneSize             animated[image.Point] // or a group's
	width, height, inset animated[length]
	at, anchor           animated[position]
	fit                  setting[timeline.Fit]
	scale                animated[timeline.Vec]
	rotate               animated[float64]
	step                 setting[int]
	filter               setting[scene.Filter]
	instances            setting[string]

	textSettings
	mapSettings

	color, tint animated[color.NRGBA]
	effects     []effectSetting // nil, or one for each parameter
	mask        setting[*yaml.Node]
	blend       setting[scene.Blend]
	opacity     animated[float64]
	from, until setting[float64]

	fog                 setting[scene.Falloff]
	density, start, end animated[float64]
	origin              animated[position]
	depth               setting[string]
	invert              setting[bool]
}

// A key is one row of the table that defines the file format.
type key struct {
	name    string
	on      kinds
	value   slot
	needs   string // a key without which this one does nothing
	notWith string // a key beside which this one does nothing
	help    string
}

// adjustsScreen reports whether the key needs `key` to be screen.
func (k key) adjustsScreen() bool { return k.needs == "key" && k.name != "tolerance" }

// keys returns the table, with each row bound to its place in s.
func (s *settings) keys() []key {
	notNegative := numberType(math.Inf(1))
	falloffs := wordType([]word[scene.Falloff]{{"linear", scene.Ramp}, {"exp", scene.Exp}, {"exp2", scene.Exp2}})
	fits := wordType([]word[timeline.Fit]{{"cover", timeline.Cover}, {"contain", timeline.Contain}, {"stretch", timeline.Stretch}})
	filters := wordType([]word[scene.Filter]{{"linear", scene.Linear}, {"nearest", scene.Nearest}})
	return append([]key{
		{"size", wholeScene, s.size.as(sizeType(1)), "", "", "the width and height of the canvas"},
		{"size", paneLayer | groupLayer, s.paneSize.as(sizeType(0)), "", "", "the width and height of a pane or group"},
		{"background", wholeScene | groupLayer, s.background.as(colourType()), "", "", "the colour that the canvas or a group starts as"},
		{"fps", wholeScene, s.fps.as(rateType()), "", "", "the number of frames a second"},
		{"duration", wholeScene, s.duration.as(timeType()), "", "", "how long the scene lasts"},
		{"layers", wholeScene | groupLayer, s.layers.as(listType()), "", "", "the layers of the scene or of a group, bottom to top"},

		{"image", pictureLayer, s.image.as(pathType()), "", "", "the picture or video that a layer shows"},
		{"crop", pictureLayer, s.crop.as(rectangleType()), "", "", "the part of a picture to use"},
		{"key", pictureLayer, s.key.as(colourKeyType()), "", "and_mask", "the colour of a picture to make clear, or screen for a green or blue screen"},
		{"tolerance", pictureLayer, s.tolerance.as(wholeType(255)), "key", "", "the largest difference in any channel that still matches the key"},
		{"and_mask", pictureLayer, s.andMask.as(pathType()), "", "", "a picture that is ANDed with the canvas under an image; white hides"},

		{"screen", pictureLayer, s.screen.as(colourType()), "key", "", "the colour of the screen, roughly"},
		{"plate", pictureLayer, s.plate.as(pathType()), "key", "", "a picture of the screen without the subject"},
		{"garbage", pictureLayer, s.garbage.as(pathType()), "key", "", "a mask of what to remove along with the screen; white removes"},
		{"holdout", pictureLayer, s.holdOut.as(pathType()), "key", "", "a mask of what to keep though it looks like the screen; white keeps"},
		{"clip_black", pictureLayer, s.clipBlack.as(numberType(1)), "key", "", "the coverage up to which the screen is clear"},
		{"clip_white", pictureLayer, s.clipWhite.as(numberType(1)), "key", "", "the coverage from which the subject is solid"},
		{"shrink", pictureLayer, s.shrink.as(wholeType(scene.MaxShrink)), "key", "", "the pixels to take off the subject's outline"},
		{"spill", pictureLayer, s.spill.as(numberType(1)), "key", "", "how much of the screen's cast to take off the subject"},

		{"sheet", pictureLayer, s.sheet.as(sizeType(1)), "", "", "the size of the cells that a picture is cut into"},
		{"margin", pictureLayer, s.margin.as(wholeType(scene.MaxSide)), "sheet", "", "the pixels before a sheet's first row and column"},
		{"spacing", pictureLayer, s.spacing.as(wholeType(scene.MaxSide)), "sheet", "", "the pixels between a sheet's cells"},
		{"cell", pictureLayer, s.cell.as(wholeType(scene.MaxPixels)).or("heading"), "", "", "which cell of an image shows"},
		{"rate", pictureLayer, s.rate.as(rateType()), "", "", "how many cells of an image show in a second"},
		{"loop", playedLayer, s.loop.as(boolType()), "", "", "whether a video, animation or sound starts again at its end"},
		{"trim", playedLayer | textLayer, s.trim.as(periodType()), "", "", "the part of a video, sound or subtitles to use, in seconds"},

		{"audio", audioLayer, s.audio.as(pathType()), "", "", "the sound that a layer plays"},
		{"volume", playedLayer | groupLayer, s.volume.as(volumeType()), "", "", "how loud a video or sound is; 1 is its own level"},
		{"sound", pictureLayer, s.sound.as(boolType()), "", "", "whether a video is heard; true also has it set the frame times"},

		{"fit", pictureLayer | groupLayer, s.fit.as(fits), "", "", "how an image or group is sized to the canvas"},
		{"width", placedLayer, s.width.as(lengthType(0)), "", "", "how wide a layer is, or where text wraps"},
		{"height", placedLayer, s.height.as(lengthType(0)), "", "", "how high a layer is, or what text shrinks to fit"},
		{"scale", placedLayer, s.scale.as(scaleType()), "", "", "how much an image, pane or text is enlarged"},
		{"rotate", placedLayer, s.rotate.as(angleType()).or("path"), "", "", "how far an image, pane or text is turned"},
		{"step", placedLayer, s.step.as(stepType()), "", "", "the angle that rotation snaps to"},
		{"filter", placedLayer, s.filter.as(filters), "", "", "how a turned or scaled layer is sampled"},
		{"at", placedLayer, s.at.as(positionType()), "", "", "where the anchor of an image or pane lands"},
		{"inset", placedLayer, s.inset.as(lengthType(-scene.MaxSide)), "", "", "how far a layer is from the edges that `at` names"},
		{"anchor", placedLayer, s.anchor.as(positionType()), "", "", "the point of an image or pane that is placed"},
		{"instances", placedLayer, s.instances.as(pathType()), "", "", "a CSV, GPX or GeoJSON file of places to repeat a layer at"},
		{"color", paneLayer | textLayer | fogLayer, s.color.as(colourType()), "", "", "the colour of a pane, text or fog"},
		{"mask", shownLayer, s.mask.as(maskType()), "", "and_mask", "a picture, video or layer whose grey level or alpha limits a layer; white shows"},
		{"blend", shownLayer, s.blend.as(blendType()), "", "", "how a layer is combined with the canvas"},
		{"opacity", shownLayer, s.opacity.as(numberType(1)), "", "and_mask", "how solid a layer is"},
		{"tint", shownLayer, s.tint.as(colourType()).or("id"), "", "and_mask", "the colour that a layer's colours are multiplied by; id gives each instance its own"},
		{"name", anyLayer, s.name.as(textType()), "", "", "what the viewer calls a layer"},
		{"from", anyLayer, s.from.as(timeType()), "", "", "when a layer appears"},
		{"until", anyLayer, s.until.as(timeType()), "", "", "when a layer is gone"},

		{"fog", fogLayer, s.fog.as(falloffs), "", "", "how fog thickens with distance"},
		{"density", expFog, s.density.as(notNegative), "", "", "how fast exp or exp2 fog thickens"},
		{"start", linearFog, s.start.as(notNegative), "", "", "the distance at which linear fog begins"},
		{"end", linearFog, s.end.as(notNegative), "", "", "the distance at which linear fog is solid"},
		{"origin", fogLayer, s.origin.as(positionType()), "", "depth", "where the observer stands in fog"},
		{"depth", fogLayer, s.depth.as(pathType()), "", "", "a picture of distances for fog; black is near"},
		{"invert", fogLayer, s.invert.as(boolType()), "depth", "", "whether white is near in fog's depth picture"},
	}, slices.Concat(s.textKeys(), s.mapKeys(), s.effectKeys())...)
}

func blendType() valueType[scene.Blend] {
	var words []word[scene.Blend]
	for _, blend := range scene.Blends() {
		words = append(words, word[scene.Blend]{blend.String(), blend})
	}
	return wordType(words)
}

// layerKind tells from the keys present what a layer is, or returns 0.
func (s *settings) layerKind() kinds {
	switch {
	case s.layers.given():
		return groupLayer
	case s.image.given():
		return pictureLayer
	case s.audio.given():
		return audioLayer
	case s.hasText():
		return textLayer
	case s.fog.given() && s.fog.value == scene.Ramp:
		return linearFog
	case s.fog.given():
		return expFog
	case s.color.given():
		return paneLayer
	}
	return 0
}
