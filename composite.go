// Package glview lays pictures over one another with colour keys, masks, alpha
// blending and fog, and gives the same bytes on every GPU and CPU.
//
// [Composite] makes one picture and needs no cgo. Package [scene] describes the
// layers. To draw many frames, keep a renderer from package auto, [cpu] or gl,
// which prepares each picture only once.
//
// # Changing pixels
//
// A [scene.Picture] never changes. [scene.NewPicture] copies its image, and
// [scene.Adopt] shares one that will not be written again. New pixels are a new
// Picture.
//
// # Goroutines
//
// Pictures, Shots and loaded scenes may be shared freely. A renderer with its
// canvases, or a Player, is for one goroutine at a time, which need not be the
// one that made it. Renderers run side by side, and so do calls to Composite.
package glview

import (
	"errors"
	"image"

	"example.com/glview/cpu"
	"example.com/glview/scene"
)

// Composite draws layers from bottom to top on a clear canvas, and returns the
// result, which is the caller's to keep or change. The canvas has the size of
// the first picture: its layer's Size if that is set, and for a Sheet one cell.
func Composite(layers ...scene.Layer) (*image.NRGBA, error) {
	size, found := firstPictureSize(layers)
	if !found {
		return nil, errors.New("no layer has a Picture to set the size: add one, or pass scene.Render a Frame with a Size")
	}
	renderer, err := cpu.New(cpu.Options{})
	if err != nil {
		return nil, err
	}
	defer renderer.Close()
	return scene.Render(renderer, &scene.Frame{Size: size, Layers: layers})
}

func firstPictureSize(layers []scene.Layer) (size image.Point, found bool) {
	for _, l := range layers {
		switch {
		case l.Picture == nil:
		case l.Size != image.Point{}:
			return l.Size, true
		case l.Sheet != scene.Sheet{}:
			return l.Sheet.Cell, true
		default:
			return l.Picture.Size(), true
		}
	}
	return image.Point{}, false
}
