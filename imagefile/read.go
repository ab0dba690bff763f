package imagefile

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"os"
	"time"

	"example.com/glview/scene"
)

// An Image is the content of a picture file.
type Image struct {
	Picture *scene.Picture // of an animation, the first frame
	Frames  []Frame        // nil for a still

	// Paletted holds the file's palette and indices, or is nil if it has none
	// or is animated. It tells apart entries of the same colour, which Picture
	// cannot.
	Paletted *image.Paletted

	// AndMask is set only for an icon or cursor with pixels that invert what
	// lies under them. Picture is then the sprite to XOR after the mask.
	AndMask *scene.Picture
	HotSpot *image.Point // the pixel that a cursor points with; otherwise nil
}

// ReadOptions adjust how a file is read. The zero value suits most uses.
type ReadOptions struct {
	Name        string // the file's name, a hint for content that has no signature
	KeepColours bool   // leave the stored values as they are, whatever the colour profile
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

// Decode decodes the bytes of a picture file. A picture over the limits of
// [scene.CheckSize] is refused before any pixels are allocated.
func Decode(data []byte, _ ReadOptions) (*Image, error) {
	f, err := formatOfContent(data)
	if err != nil {
		return nil, err
	}
	header, err := f.header(bytes.NewReader(data))
	if err != nil {
		return nil, f.unreadable(err)
	}
	size := image.Pt(header.Width, header.Height)
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	if f.vet != nil {
		if data, err = f.vet(data, size); err != nil {
			return nil, err
		}
	}
	img, err := f.decode(data)
	if err != nil {
		return nil, f.unreadable(err)
	}
	return img, nil
}

// still adapts the decoder of a format that holds one picture.
func still(decode func(io.Reader) (image.Image, error)) func([]byte) (*Image, error) {
	return func(data []byte) (*Image, error) {
		decoded, err := decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		paletted, _ := decoded.(*image.Paletted)
		return &Image{Picture: adopt(decoded), Paletted: paletted}, nil
	}
}

func (f format) unreadable(cause error) error {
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
