// Package timeline holds a scene in the terms its author used, and works out
// the [scene.Frame] for each frame number.
//
// It knows no file formats. A frame depends on the scene and its number alone,
// so frames may be asked for in any order, and by several players at once. The
// exception is a [Feed], which has only the present.
package timeline

import (
	"image"

	"example.com/glview/scene"
)

// A Scene is a canvas and the layers on it. It must not change while it plays.
type Scene struct {
	Size       image.Point
	Background Track[Color] // default: clear
	Layers     []Layer      // bottom to top

	FPS      float64 // frames a second; 0 is DefaultFPS
	Duration float64 // in seconds; 0 is as long as anything moves

	// FrameEnds, unless nil, is when each frame ends, in place of FPS and Duration.
	FrameEnds []float64

	Plays int // how many times it plays as a GIF, WebP or animated PNG; 0 is for ever

	Notes []string // for its author, such as which installed fonts it depends on
}

// A Layer is a picture, a clip, a group, text, a fog or, with none of them, a
// pane of one colour. Fields that [scene.Layer] has too mean the same here. Times
// are in seconds from the start of the scene, or of the group that the layer is in.
type Layer struct {
	Still
	Clip  Clip // takes the place of Still; its pictures are the layer's cells
	Feed  Feed // likewise
	Group *Group
	Text  string
	Fog   *Fog
	Color Track[Color] // of a pane, text or fog; a clear one draws nothing

	Subtitles *Subtitles // take the place of Text
	ClockText *ClockText // likewise

	MaskGroup   *Group // takes the place of Mask, and is silent
	MaskByAlpha bool

	Effects []Effect
	Tint    Track[Color] // default: white; its alpha multiplies Opacity

	Tolerance Track[Number] // replaces the Key's
	Screen    Screen
	Blend     scene.Blend
	Opacity   Track[Number] // default: 1
	From      float64       // when it appears, and its cells start to run
	Until     float64       // when it is gone; 0 is never
	Hidden    bool          // it is not drawn, but is still heard, and the scene is as long

	// Source is a clip of one picture, which takes the place of Still while the
	// layer is on screen. Beside a Source, a Clip or a Feed, Picture may be a
	// blank that only tells the size.
	Source Clip
	Opaque bool              // its pictures are solid and of that size, and stay so; what they cover is not loaded
	Locate func(error) error // unless nil, adds to an error where the layer was written

	Sheet         scene.Sheet
	Cell          Track[Number]
	Rate          float64   // cells a second, looping
	CellEnds      []float64 // with no Rate: when each cell of the loop ends
	Paced         bool      // the CellEnds are a video's, from which the scene's frames were chosen
	Once          bool      // the cells do not loop: the last one stays
	CellByHeading bool      // the cells are turned already: rotation picks one

	Size     Track[Vec] // of a pane; default: the canvas's
	Fit      Fit
	Anchor   Track[Spot]
	At       Track[Vec]    // where the anchor lands
	Scale    Track[Vec]    // default: 1; 0 draws nothing
	Rotate   Track[Number] // degrees clockwise
	FacePath bool          // turn to the direction of travel; heading 0 is up
	Headings int           // unless 0, rotation snaps to so many
	Filter   scene.Filter

	// Width and Height are in pixels, and take the place of the canvas in Fit.
	// With one alone the layer keeps its proportions. Text wraps at Width, and shrinks to fit Height.
	Width, Height Track[Number]

	Inset  Track[Number] // times Inward, is added to At
	Inward Track[Vec]

	Sound *Sound // nil is silence; a layer may have nothing else

	Instances *Instances // repeat the layer; nil draws it once
	Clock     *Clock     // times their waypoints; with nil, those have the layer's own time
	Trail     Trail
	Declutter bool // their labels keep off others that have this, and inside the canvas

	// Map is the part of a map's plane that the canvas shows. It places instances that
	// are on a map, or else a picture that Covers a region.
	Map    Track[Region]
	Covers *Region

	TextStyle    TextStyle
	FontSize     Track[Number] // of text and labels, in pixels
	LabelColor   Track[Color]  // default: white
	LabelOutline Track[Color]  // default: black or white, to suit LabelColor
}

// A Still is a picture with what cuts it out.
type Still struct {
	Picture *scene.Picture
	Key     *scene.Key
	Shot    *scene.Shot // of a screen to key out, in place of a Key
	Mask    *scene.Picture
	AndMask *scene.Picture
	Depth   *scene.Picture // takes the place of a fog's
	Inverts bool           // it is XORed after its AndMask, whatever the layer's Blend

	// FullSize, unless zero, is the size that Picture has been reduced from. The
	// layer is placed and sized as if it had not been.
	FullSize image.Point
}

// A Clip is a run of pictures that need not all be in memory.
type Clip interface {
	// Len returns the number of pictures.
	Len() int
	// Open returns a reader for one player. The first read reports any failure.
	Open() ClipReader
}

// A ClipReader gives a clip's pictures in any order, and quickest in sequence.
type ClipReader interface {
	Read(index int) (Still, error)
	Close()
}
