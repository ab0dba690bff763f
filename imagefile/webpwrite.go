package imagefile

import (
	"errors"
	"image"
	"io"
	"math"
	"time"

	"example.com/glview/imagefile/internal/vp8"
	"example.com/glview/imagefile/internal/vp8l"
	"example.com/glview/internal/base/raster"
)

const webpLongestSide = 16_383

func encodeWebP(w io.Writer, img *image.NRGBA, opts Options) error {
	chunks, err := appendWebPPixels(nil, raster.View(img), opts.Quality)
	if err != nil {
		return err
	}
	tags, flags := opts.Credit.webpChunks()
	if riffChunk(chunks, "ALPH") != nil || tags != nil && !opaque(img) {
		flags |= webpHasAlpha
	}
	var header []byte
	if flags != 0 {
		header = webpExtendedHeader(img.Rect.Size(), flags)
	}
	chunks = append(chunks, tags...)
	_, err = w.Write(append(webpStart(header, len(chunks)), chunks...))
	return err
}

func appendWebPPixels(chunks []byte, src raster.Grid, quality int) ([]byte, error) {
	if quality == 0 {
		return appendRIFFChunk(chunks, "VP8L", vp8l.Encode(src)), nil
	}
	if !opaqueGrid(src) {
		chunks = appendRIFFChunk(chunks, "ALPH", vp8l.EncodeAlpha(src))
	}
	lossy, err := vp8.Encode(src, quality)
	return appendRIFFChunk(chunks, "VP8 ", lossy), err
}

func animateWebP(w io.Writer, _ image.Point, opts Options) animationEncoder {
	return &patchEncoder{w: w, format: &webpPatches{opts: opts, flags: webpAnimated}, exact: opts.Quality == 0}
}

type webpPatches struct {
	opts  Options
	flags byte
}

func (p *webpPatches) writeStill(w io.Writer, img *image.NRGBA) error {
	return encodeWebP(w, img, p.opts)
}

func (p *webpPatches) writePatch(w io.Writer, c change, delay time.Duration) error {
	const longestDelay = 1<<24 - 1
	header := appendU24(nil, c.at.X/2, c.at.Y/2, c.pixels.Size.X-1, c.pixels.Size.Y-1, int(min(delay.Milliseconds(), longestDelay)))
	var flags byte
	if !c.blends {
		flags = webpReplaces
	}
	if !opaqueGrid(c.pixels) {
		p.flags |= webpHasAlpha
	}
	body, err := appendWebPPixels(append(header, flags), c.pixels, p.opts.Quality)
	if err != nil {
		return err
	}
	_, err = w.Write(appendRIFFChunk(nil, "ANMF", body))
	return err
}

func (p *webpPatches) ends(size image.Point, patchBytes int) (start, end []byte, err error) {
	const clearBackground, headerRoom = 0, 64
	if patchBytes > math.MaxUint32-headerRoom {
		return nil, nil, errors.New("the animation is over WebP's limit of 4 GB; shorten it, or write a video")
	}
	loop := appendU32(nil, clearBackground, min(p.opts.Plays, math.MaxUint16))[:6]
	return webpStart(appendRIFFChunk(webpExtendedHeader(size, p.flags), "ANIM", loop), patchBytes), nil, nil
}
