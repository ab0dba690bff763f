package reference

import (
	"image/color"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/matte"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

func screenKey() Effect {
	return Effect{
		Name: "screen", Summary: "Lifts a subject off a green or blue screen: the keyer's first estimate",
		Controls:     []Control{share("despill", 1), level("clipBlack", 12), level("clipWhite", 0)},
		FloatDiffers: true, stage: stageScreen,
	}
}

// firstEstimate is the keyer's result if its network changed nothing.
func firstEstimate(k *pixel.Keyer, picture, plate *scene.Picture) *scene.Picture {
	unchanged := color.NRGBA{R: 128, G: 128, B: 128, A: 128}
	return prepare.Build(picture.Size(), func(dst []color.NRGBA, y int) {
		for x := range dst {
			dst[x] = k.Cut(picture.Row(y)[x], plate.Row(y)[x], color.NRGBA{G: 255, A: 128}, unchanged)
		}
	})
}

func stageScreen(x *Example, v Values) error {
	x.backdrop("background", "lake.png")
	picture := x.picture("shot", snapshot{file: "studio.jpg"})
	shot, err := remember(x.album, "shot", func() (*scene.Shot, error) {
		return screen.Find([]*scene.Picture{picture}, screen.Options{})
	})
	if err != nil {
		return err
	}
	k := matte.NewKeyer(scene.ScreenKey{Shot: shot, ClipBlack: uint8(v["clipBlack"]), ClipWhite: uint8(v["clipWhite"])})
	k.Linear = 0 // unmixing light takes the network
	x.fade("despill", v["despill"])
	x.lay(scene.Layer{Picture: firstEstimate(&k, picture, shot.Plate)})

	x.Textures = append(x.Textures, Texture{"plate", raster.Copy(shot.Plate)})
	for field, value := range reflect.ValueOf(k).Fields() {
		if c, isColour := reflect.TypeAssert[pixel.RGB](value); isColour {
			x.set("ivec3", "keyer."+field.Name, float64(c[0]), float64(c[1]), float64(c[2]))
		} else {
			x.set("int", "keyer."+field.Name, float64(value.Int()))
		}
	}
	// The screen's dullest part has about half the lead of the whole.
	x.set("float", "clearFrom", float64(shot.Color.G-max(shot.Color.R, shot.Color.B))/(2*255))
	return nil
}
