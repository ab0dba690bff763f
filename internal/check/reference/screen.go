package reference

import (
	"image"
	"reflect"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

func screenKey() Effect {
	return Effect{
		Name: "screen", Summary: "Lifts a subject off a photographed green or blue screen",
		Controls:     []Control{share("despill", 1), level("clipBlack", 0), level("clipWhite", 0)},
		FloatDiffers: true, stage: stageScreen,
	}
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
	k := &scene.ScreenKey{
		Shot: shot, ClipBlack: uint8(v["clipBlack"]), ClipWhite: uint8(v["clipWhite"]),
		KeepSpill: uint8(x.fade("despill", v["despill"])),
	}
	x.lay(scene.Layer{Picture: picture, Screen: k})

	prepared, reaches := prepare.NewScreen(*k), prepare.Reaches(shot)
	x.Textures = append(x.Textures, Texture{"plate", raster.Copy(shot.Plate)})
	x.table("reaches", image.Pt(64, 64), func(i int) uint32 { return uint32(reaches[i]) })
	x.set("int", "radius", float64(prepared.Radius))
	for field, value := range reflect.ValueOf(prepared.Keyer).Fields() {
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
