package conformance

import (
	"errors"
	"image"
	"image/color"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// A YUVQueue is a canvas that can convert a frame for a video encoder. One that
// only wraps another may answer [errors.ErrUnsupported].
type YUVQueue interface {
	SubmitYUV(f *scene.Frame, as prepare.Planes, regions ...image.Rectangle) error
	CollectYUV() ([]byte, error)
}

// checkPlanes compares the planes that a canvas makes of a step, if it can, with
// those of the reference's picture.
func checkPlanes(canvas scene.Canvas, step Step, reference *image.NRGBA) (*Failure, error) {
	queue, can := canvas.(YUVQueue)
	if !can || step.Planes == nil {
		return nil, nil
	}
	if err := queue.SubmitYUV(step.Frame, *step.Planes, step.Regions...); errors.Is(err, errors.ErrUnsupported) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	got, err := queue.CollectYUV()
	if err != nil {
		return nil, err
	}
	var want []byte
	planes := step.Planes.Of(&texture.Texture{Size: reference.Rect.Size()})
	for _, plane := range planes {
		levels := make([]byte, plane.Size.X*plane.Size.Y, plane.Size.X*plane.Size.Y+texture.Slack)
		texture.Run(plane, plane.Bounds(), [texture.MaxInputs]raster.Rows{raster.View(reference).Rows()}, raster.RowsIn(levels, plane.Size.X, 1))
		want = append(want, levels...)
	}
	return differing(asGrey(want, planes[0].Size.X), asGrey(got, planes[0].Size.X)), nil
}

func asGrey(levels []byte, width int) *image.NRGBA {
	img, grid := raster.New(image.Pt(width, (len(levels)+width-1)/width))
	for i, level := range levels {
		grid.Pix[i] = color.NRGBA{R: level, G: level, B: level, A: 255}
	}
	return img
}
