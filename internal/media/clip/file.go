// Package clip loads the pictures of a scene's layers: stills, numbered files,
// animations and video, cut and keyed as each layer asks.
//
// A clip is a description, which costs nothing until it is read. Equal
// descriptions are equal values, so a player can tell that an edit has left a
// clip alone. What is decoded is shared, and lasts while any reader holds it.
package clip

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"sync"
	"weak"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/scene"
)

// A File is a picture file. Any goroutine may use it.
type File struct {
	name string
	read func() ([]byte, error)
	size image.Point // that its header gave; zero if that was not read

	mu      sync.Mutex
	decoded [colourModes]weak.Pointer[decoded]
	kept    [colourModes]*decoded
}

// NewFile returns a file whose contents come from read, each time that it is
// decoded. Unless size is zero, a picture of any other size is refused.
func NewFile(name string, size image.Point, read func() ([]byte, error)) *File {
	return &File{name: name, size: size, read: read}
}

// A ColourMode says what is done about a file's colour profile.
type ColourMode uint8

// The colour modes.
const (
	Converted ColourMode = iota // to sRGB
	Stored                      // for values that are matched, or are data
	colourModes
)

// An Image is a file and the way to decode it. The zero Image is no picture.
type Image struct {
	File *File
	Mode ColourMode
}

// A FileError is why a file could not be decoded. Its text starts with the name.
type FileError struct {
	File *File
	Err  error
}

func (e *FileError) Error() string { return e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// Decode returns the file's content. With keep, that lasts as long as the File.
func (i Image) Decode(keep bool) (*imagefile.Image, error) {
	d, err := i.load()
	if err != nil {
		return nil, err
	}
	if keep {
		i.File.mu.Lock()
		defer i.File.mu.Unlock()
		i.File.kept[i.Mode] = d
	}
	return d.Image, nil
}

// load returns nil for the zero Image.
func (i Image) load() (*decoded, error) {
	f := i.File
	if f == nil {
		return nil, nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	for mode := range colourModes {
		if d := f.decoded[mode].Value(); d != nil && (mode == i.Mode || !d.Profiled) {
			return d, nil
		}
	}
	img, err := f.decode(i.Mode)
	if err != nil {
		return nil, &FileError{f, err}
	}
	d := &decoded{Image: img}
	f.decoded[i.Mode] = weak.Make(d)
	return d, nil
}

var errChanged = errors.New("the file has changed size since the scene was read; try again")

func (f *File) decode(mode ColourMode) (*imagefile.Image, error) {
	data, err := f.read()
	if err != nil {
		return nil, err
	}
	opts := imagefile.ReadOptions{Name: f.name, KeepColours: mode == Stored}
	info, err := imagefile.DecodeInfo(data, opts)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	const workingCopies = 3 // the picture, the decoder's own form of it, and one turned upright
	defer memory.WaitForRoom(workingCopies * info.Bytes)()
	img, err := imagefile.Decode(data, opts)
	if err == nil && f.size != (image.Point{}) && f.size != img.Picture.Size() {
		err = errChanged
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	return img, nil
}

// loadAll loads images side by side, and reports the first that fails.
func loadAll(images ...Image) ([]*decoded, error) {
	all, errs := make([]*decoded, len(images)), make([]error, len(images))
	var present []int
	for i := range images {
		if images[i].File != nil {
			present = append(present, i)
		}
	}
	parallel.Each(len(present), func(n int) {
		i := present[n]
		all[i], errs[i] = images[i].load()
	})
	return all, cmp.Or(errs...)
}

// Blank returns a clear picture to stand in for one that is not decoded. Its
// rows are all the same memory.
func Blank(size image.Point) *scene.Picture {
	return scene.Adopt(&image.NRGBA{Pix: blankRow(), Rect: image.Rectangle{Max: size}})
}

var blankRow = sync.OnceValue(func() []uint8 { return make([]uint8, 4*scene.MaxSide) })
