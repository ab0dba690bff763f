package imagefile

import (
	"image"
	"io"
	"time"

	"example.com/glview/imagefile/internal/fastpng"
	"example.com/glview/internal/base/raster"
)

func encodePNG(w io.Writer, img *image.NRGBA, opts Options) error {
	layout := fastpng.RGBA
	if opts.grey {
		layout = fastpng.Grey
	} else if opaque(img) {
		layout = fastpng.RGB
	}
	return fastpng.Encode(opts.Credit.inPNG(w), raster.View(img), layout, opts.memory)
}

func animatePNG(w io.Writer, _ image.Point, opts Options) animationEncoder {
	return &patchEncoder{w: w, format: &pngPatches{opts: opts}, exact: true}
}

type pngPatches struct {
	opts     Options
	animator fastpng.Animator
}

func (p *pngPatches) writeStill(w io.Writer, img *image.NRGBA) error {
	return encodePNG(w, img, p.opts)
}

func (p *pngPatches) writePatch(w io.Writer, c change, delay time.Duration) error {
	return p.animator.WriteFrame(w, c.pixels, c.at, delay, c.blends)
}

func (p *pngPatches) ends(size image.Point, _ int) (start, end []byte, err error) {
	start, end = p.animator.Ends(size, p.opts.Plays)
	return start, end, nil
}
