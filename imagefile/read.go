package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"time"

	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// An Image is the content of a picture file.
type Image struct {
	Picture *scene.Picture // of an animation, the first frame
	Frames  []Frame        // nil for a still
	Plays   int            // how many times an animation plays; 0 is for ever

	// Paletted holds the file's palette and indices, or is nil if it has none
	// or is animated. It tells apart entries of the same colour, which Picture
	// cannot.
	Paletted *image.Paletted

	// AndMask is set only for an icon or cursor with pixels that invert what
	// lies under them. Picture is then the sprite to XOR after the mask.
	AndMask *scene.Picture
	HotSpot *image.Point // the pixel that a cursor points with; otherwise nil

	// Profiled is set if the file has a colour profile that changes its values.
	// If not, [ReadOptions.KeepColours] makes no difference.
	Profiled bool

	// Kept until the colours are converted.
	source image.Image // what Picture was made from
	space  *icc.Space

	// Kept for [Image.FramesWithout].
	indexed *animation
	stored  orientation
}

// ReadOptions adjust how a file is read. The zero value suits most uses.
type ReadOptions struct {
	Name        string // the file's name, a hint for content that has no signature
	KeepColours bool   // leave the stored values as they are, whatever the colour profile

	// Halvings has a JPEG decoded at a half, a quarter or an eighth of its size, which
	// is quicker and takes less memory. It counts up to [Info.MaxHalvings]. The size is
	// rounded up, by as much as [scene.Picture.Spare] says.
	Halvings int
}

// A Frame is one whole picture of an animation.
type Frame struct {
	Picture *scene.Picture
	Delay   time.Duration // how long it is shown; never zero
}

// Read decodes the picture file at path. Its errors name the file.
func Read(path string) (*Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	img, err := Decode(data, ReadOptions{Name: path})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return img, nil
}

// Decode decodes the bytes of a picture file, upright and in sRGB. What
// [DecodedBytes] refuses, or the memory at hand cannot hold, is refused before
// any pixels are allocated.
func Decode(data []byte, opts ReadOptions) (*Image, error) {
	f, c, err := inspect(data, opts)
	if err != nil {
		return nil, err
	}
	peak, decode, stored := c.decodedBytes()+c.workingBytes(), f.decode, c.stored
	if f.decodeAs != nil {
		decode = func(data []byte) (*Image, error) { return f.decodeAs(data, c.halvings, c.stored) }
		stored = upright
	}
	if stored != upright {
		peak += 4 * c.pixels()
	}
	if err := c.checkRoom(f, peak); err != nil {
		return nil, err
	}
	img, err := guarded(decode, data)
	if err != nil {
		return nil, f.unreadable(err)
	}
	if f.space != nil {
		img.space = f.space(data)
	}
	img.Profiled = img.space != nil
	if img.Profiled && !opts.KeepColours {
		img.convert()
	}
	img.source, img.space = nil, nil
	stored.correct(img)
	if c.halvings > 0 {
		img.Picture = c.withoutSpare(img.Picture)
	}
	return img, nil
}

// withoutSpare notes that a halved picture's last stored row and column may stand
// for fewer pixels than the others do.
func (c claim) withoutSpare(halved *scene.Picture) *scene.Picture {
	edges := func(pixels int, backwards bool) (start, end scene.Coord) {
		length := scene.Coord(pixels) * scene.Pixel >> c.halvings
		if backwards {
			start = -length & (scene.Pixel - 1)
		}
		return start, start + length
	}
	size := c.stored.uprightSize(c.size)
	mirrored, flipped := c.stored.mirrors()
	left, right := edges(size.X, mirrored)
	top, bottom := edges(size.Y, flipped)
	return halved.CropBetween(scene.Point{X: left, Y: top}, scene.Point{X: right, Y: bottom})
}

// convert works in place: nothing else has seen the pictures yet.
func (img *Image) convert() {
	frames := img.Frames
	if frames == nil {
		frames = []Frame{{Picture: img.Picture}}
	}
	for _, f := range frames {
		pix, stride := f.Picture.Pixels()
		img.space.ToSRGB(raster.Grid{Pix: pix, Stride: stride, Size: f.Picture.Size()}, img.source)
	}
}

// still adapts the decoder of a format that holds one picture.
func still(decode func(io.Reader) (image.Image, error)) func([]byte) (*Image, error) {
	return func(data []byte) (*Image, error) {
		decoded, err := decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		return imageOf(decoded), nil
	}
}

func imageOf(decoded image.Image) *Image { return withSource(adopt(decoded), decoded) }

func withSource(picture *scene.Picture, source image.Image) *Image {
	paletted, _ := source.(*image.Paletted)
	return &Image{Picture: picture, Paletted: paletted, source: source}
}

// An unsupportedError says what a sound file has that cannot be read, and what
// to do. It follows the format's name in a sentence.
type unsupportedError string

func (e unsupportedError) Error() string { return string(e) }

func (f format) unreadable(cause error) error {
	if _, sound := errors.AsType[unsupportedError](cause); sound {
		return fmt.Errorf("this %s %w", f.name, cause)
	}
	return fmt.Errorf("this %s is cut short, damaged or of an unsupported kind (%w)", f.name, cause)
}

// adopt takes over a decoder's buffer if it already holds straight RGBA8.
func adopt(decoded image.Image) *scene.Picture {
	switch img := decoded.(type) {
	case *image.NRGBA:
		return scene.Adopt(img)
	case *image.RGBA:
		// Premultiplying changes nothing where alpha is 255.
		if p := scene.Adopt((*image.NRGBA)(img)); p.Alpha() == scene.Opaque {
			return p
		}
	}
	return scene.NewPicture(decoded)
}
