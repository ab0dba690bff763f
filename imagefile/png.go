package imagefile

import (
	"bytes"
	"compress/zlib"
	"image"
	"image/png"
	"io"

	"example.com/glview/imagefile/internal/fastpng"
	"example.com/glview/imagefile/internal/icc"
)

func measurePNG(data []byte) (claim, error) {
	file, err := fastpng.Read(data)
	if err != nil {
		return claim{}, err
	}
	c := claim{size: file.Size, opaque: file.Opaque(), extraBits: min(file.Channels()*max(file.Depth, 8), 32)}
	if file.Depth == 16 {
		c.extraBits = 64
	}
	if file.Interlaced {
		c.extraBits *= 2
	}
	if a := animationOfPNG(file); a != nil {
		return a.measure(), nil
	}
	c.leastBytes = c.pixels() * file.Channels() * file.Depth / 8 / deflateRatio
	return c, nil
}

func decodePNG(data []byte) (*Image, error) {
	file, err := fastpng.Read(data)
	if err != nil {
		return nil, err
	}
	if a := animationOfPNG(file); a != nil {
		return a.image()
	}
	decoded, err := decodePNGPixels(file, file.Size, file.Stream)
	if err != nil {
		return nil, err
	}
	return imageOf(decoded), nil
}

// decodePNGPixels reads the file's picture, or a frame of its animation.
func decodePNGPixels(file *fastpng.File, size image.Point, stream []fastpng.Chunk) (image.Image, error) {
	if file.IsCommon() {
		return file.Decode(size, stream)
	}
	tidy, err := file.Tidy(size, stream)
	if err != nil {
		return nil, err
	}
	defer tidy.Close()
	return png.Decode(tidy)
}

// animationOfPNG returns nil for a still.
func animationOfPNG(file *fastpng.File) *animation {
	if file.Frames == nil {
		return nil
	}
	a := &animation{size: file.Size, plays: file.Plays}
	for _, f := range file.Frames {
		a.patches = append(a.patches, patch{
			area: f.Area, delay: f.Delay, replaces: !f.Blends, disposal: disposal(f.Disposal),
			decode: func() (image.Image, error) { return decodePNGPixels(file, f.Area.Size(), f.Stream) },
		})
	}
	return a
}

func pngOrientation(data []byte) orientation { return orientationIn(fastpng.Find(data, "eXIf")) }

// pngSpace takes the first tag that it can use, in the standard's order.
func pngSpace(data []byte) *icc.Space {
	if codes := fastpng.Find(data, "cICP"); len(codes) == 4 {
		if space := icc.FromCodes(codes[0], codes[1]); space != nil {
			return space
		}
	}
	if space := icc.Parse(pngProfile(data)); space != nil || fastpng.Find(data, "sRGB") != nil {
		return space
	}
	fraction := func(b []byte) float64 { return float64(be32(b)) / 100_000 }
	var gamma float64
	if body := fastpng.Find(data, "gAMA"); len(body) == 4 {
		gamma = fraction(body)
	}
	var points icc.Chromaticities
	if body := fastpng.Find(data, "cHRM"); len(body) == 32 {
		for i := range 8 {
			points[i/2][i%2] = fraction(body[4*i:])
		}
	}
	return icc.FromGamma(gamma, points)
}

func pngProfile(data []byte) []byte {
	const maxProfileBytes = 4 << 20
	_, packed, _ := bytes.Cut(fastpng.Find(data, "iCCP"), []byte{0, 0}) // the end of its name, and the method
	unpacker, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	profile, _ := io.ReadAll(io.LimitReader(unpacker, maxProfileBytes)) // Parse judges what there is
	return profile
}
