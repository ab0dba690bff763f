package imagefile

import (
	"errors"
	"runtime"

	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/imagefile/internal/tiff"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

func measureTIFF(data []byte) (claim, error) {
	page, err := tiff.Parse(data)
	if err != nil {
		return claim{}, withTIFFRemedy(err)
	}
	c := claim{size: page.Size, leastBytes: page.LeastBytes()}
	c.extraBits = 8*page.WorkingBytes(runtime.GOMAXPROCS(0))/c.pixels() + 1
	return c, nil
}

func withTIFFRemedy(err error) error {
	if _, sound := errors.AsType[tiff.UnsupportedError](err); sound {
		return unsupportedError("has " + err.Error() + "; save it as RGB with LZW or Deflate compression, or as a PNG")
	}
	return err
}

func tiffSpace(data []byte) *icc.Space {
	if page, err := tiff.Parse(data); err != nil || page.IsLab() {
		return nil
	}
	return icc.Parse(tiff.Profile(data))
}

func decodeTIFF(data []byte) (*Image, error) {
	page, err := tiff.Parse(data)
	if err != nil {
		return nil, err
	}
	decoded, err := page.Decode()
	if err != nil {
		return nil, withTIFFRemedy(err)
	}
	if decoded.Alpha == nil && !page.IsLab() {
		return imageOf(decoded.Image), nil
	}
	straight := raster.Copy(decoded.Image)
	if decoded.Alpha != nil {
		for i, alpha := range decoded.Alpha.Pix {
			straight.Pix[4*i+3] = alpha
		}
	}
	if page.IsLab() { // even if colours are to be kept: these are not RGB at all
		icc.Lab().ToSRGB(raster.View(straight), decoded.Image)
	}
	return withSource(scene.Adopt(straight), decoded.Image), nil
}
