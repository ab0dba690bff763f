package scenefile

import (
	"image"
	"image/color"
	"math"

	"go.yaml.in/yaml/v3"

	"example.com/glview/scene"
)

// kinds is a set of the things that a mapping can describe.
type kinds uint8

const (
	wholeScene kinds = 1 << iota
	pictureLayer
	paneLayer
	linearFog
	expFog

	placedLayer = pictureLayer | paneLayer
	fogLayer    = linearFog | expFog
	anyLayer    = placedLayer | fogLayer
)

// String names a single kind.
func (k kinds) String() string {
	return map[kinds]string{
		wholeScene:   "the scene itself",
		pictureLayer: "an image layer",
		paneLayer:    "a pane",
		linearFog:    "linear fog",
		expFog:       "exp or exp2 fog",
	}[k]
}

// settings are the values in one mapping: a scene's or a layer's.
type settings struct {
	size       setting[image.Point]
	background setting[color.NRGBA]
	layers     setting[[]*yaml.Node]

	image     setting[string]
	crop      setting[image.Rectangle]
	key       setting[colourKey]
	tolerance setting[int]
	andMask   setting[string]

	at, anchor setting[position]
	instances  setting[string]
	color      setting[color.NRGBA]
	mask       setting[string]
	blend      setting[scene.Blend]
	opacity    setting[float64]

	fog                 setting[scene.Falloff]
	density, start, end setting[float64]
	origin              setting[position]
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

// keys returns the table, with each row bound to its place in s.
func (s *settings) keys() []key {
	notNegative := numberType(0, math.Inf(1))
	blends := wordType([]word[scene.Blend]{{"over", scene.Over}, {"mix256", scene.Mix256}, {"xor", scene.Xor}})
	falloffs := wordType([]word[scene.Falloff]{{"linear", scene.Ramp}, {"exp", scene.Exp}, {"exp2", scene.Exp2}})
	return []key{
		{"size", wholeScene | paneLayer, s.size.as(sizeType()), "", "", "the width and height of the canvas or a pane"},
		{"background", wholeScene, s.background.as(colourType()), "", "", "the colour that the canvas starts as"},
		{"layers", wholeScene, s.layers.as(listType()), "", "", "the scene's layers, bottom to top"},

		{"image", pictureLayer, s.image.as(pathType()), "", "", "the picture that a layer shows"},
		{"crop", pictureLayer, s.crop.as(rectangleType()), "", "", "the part of a picture to use"},
		{"key", pictureLayer, s.key.as(colourKeyType()), "", "and_mask", "the colour of a picture to make clear"},
		{"tolerance", pictureLayer, s.tolerance.as(wholeType(0, 255)), "key", "", "the largest difference in any channel that still matches the key"},
		{"and_mask", pictureLayer, s.andMask.as(pathType()), "", "", "a picture that is ANDed with the canvas under an image; white hides"},

		{"at", placedLayer, s.at.as(positionType()), "", "", "where the anchor of an image or pane lands"},
		{"anchor", placedLayer, s.anchor.as(positionType()), "", "", "the point of an image or pane that is placed"},
		{"instances", placedLayer, s.instances.as(pathType()), "", "", "a CSV file of places to repeat an image or pane at"},
		{"color", paneLayer | fogLayer, s.color.as(colourType()), "", "", "the colour of a pane or fog"},
		{"mask", anyLayer, s.mask.as(pathType()), "", "and_mask", "a picture whose grey level or alpha limits a layer; white shows"},
		{"blend", anyLayer, s.blend.as(blends), "", "", "how a layer is combined with the canvas"},
		{"opacity", anyLayer, s.opacity.as(numberType(0, 1)), "", "and_mask", "how solid a layer is"},

		{"fog", fogLayer, s.fog.as(falloffs), "", "", "how fog thickens with distance"},
		{"density", expFog, s.density.as(notNegative), "", "", "how fast exp or exp2 fog thickens"},
		{"start", linearFog, s.start.as(notNegative), "", "", "the distance at which linear fog begins"},
		{"end", linearFog, s.end.as(notNegative), "", "", "the distance at which linear fog is solid"},
		{"origin", fogLayer, s.origin.as(positionType()), "", "depth", "where the observer stands in fog"},
		{"depth", fogLayer, s.depth.as(pathType()), "", "", "a picture of distances for fog; black is near"},
		{"invert", fogLayer, s.invert.as(boolType()), "depth", "", "whether white is near in fog's depth picture"},
	}
}

// layerKind tells from the keys present what a layer is, or returns 0.
func (s *settings) layerKind() kinds {
	switch {
	case s.image.given():
		return pictureLayer
	case s.fog.given() && s.fog.value == scene.Ramp:
		return linearFog
	case s.fog.given():
		return expFog
	case s.color.given():
		return paneLayer
	}
	return 0
}
