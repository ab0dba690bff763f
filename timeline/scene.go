// Package timeline holds a scene in the terms its author used, and works out
// the [scene.Frame] for each frame number.
//
// It knows no file formats. A frame depends on the scene and its number alone,
// so frames may be asked for in any order, and by several players at once.
package timeline

import (
	"image"
	"image/color"

	"example.com/glview/scene"
)

// A Scene is a canvas and the layers on it. It must not change while it plays.
type Scene struct {
	Size       image.Point
	Background color.NRGBA // the zero value is clear
	Layers     []Layer     // bottom to top
}

// Frames returns the number of frames. A still has one.
func (s *Scene) Frames() int { return 1 }

// A Layer is a picture, a fog or, with neither, a pane of one colour. Fields
// that [scene.Layer] has too mean the same here.
type Layer struct {
	Picture *scene.Picture
	Fog     *Fog
	Color   color.NRGBA // of a pane or fog; a clear one draws nothing

	Key     *scene.Key
	Mask    *scene.Picture
	AndMask *scene.Picture
	Blend   scene.Blend
	Fade    scene.Fade

	Size   image.Point
	Anchor *scene.Point
	At     scene.Point // where the anchor lands

	// Instances repeat the layer, each moved by At. A nil slice draws it once;
	// an empty one draws nothing.
	Instances []scene.Placement
}

// Fog is a [scene.Fog] in which zero is an ordinary value, and nil asks for
// the default.
type Fog struct {
	Falloff scene.Falloff
	Density *float64 // 0 is no fog
	Start   float64
	End     *float64 // 0 hides everything but the observer's own spot

	Origin *scene.Point
	Depth  *scene.Picture
	Invert bool
}
