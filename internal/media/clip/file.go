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
	decoded map[Image]weak.Pointer[decoded]
	kept    map[Image]*decoded
}

// NewFile returns a file whose contents come from read, each time that it is
// decoded. Unless size is zero, a picture of any other size is refused.
func NewFile(name string, size image.Point, read func() ([]byte, error)) *File {
	return &File{name: name, size: size, read: read, decoded: map[Image]weak.Pointer[decoded]{}, kept: map[Image]*decoded{}}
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
	File      *File
	Mode      ColourMode
	Reduction Reduction
}

// A Reduction has a picture decoded at less than its size, if it has this one and its format allows.
type Reduction struct {
	From     image.Point
	Halvings int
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
		i.File.kept[i] = d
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
		if d := f.decoded[Image{f, mode, i.Reduction}].Value(); d != nil && (mode == i.Mode || !d.Profiled) {
			return d, nil
		}
	}
	d := new(decoded)
	err := i.open(func(data []byte, opts imagefile.ReadOptions, info imagefile.Info) (err error) {
		d.fullSize = info.Size
		d.Image, err = imagefile.Decode(data, opts)
		return err
	})
	if err != nil {
		return nil, err
	}
	f.decoded[i] = weak.Make(d)
	return d, nil
}

var errChanged = errors.New("the file has changed size since the scene was read; try again")

// open reads the file, and calls decode when there is room. The caller holds the file's lock.
func (i Image) open(decode func([]byte, imagefile.ReadOptions, imagefile.Info) error) error {
	f := i.File
	data, err := f.read()
	if err != nil {
		return &FileError{f, err}
	}
	opts := imagefile.ReadOptions{Name: f.name, KeepColours: i.Mode == Stored}
	info, err := imagefile.DecodeInfo(data, opts)
	if err == nil && f.size != (image.Point{}) && f.size != info.Size {
		err = errChanged
	}
	if err == nil {
		if info.Size == i.Reduction.From {
			opts.Halvings = i.Reduction.Halvings
		}
		const workingCopies = 3 // the picture, the decoder's own form of it, and one turned upright
		defer memory.WaitForRoom(workingCopies * info.Bytes)()
		err = decode(data, opts, info)
	}
	if err != nil {
		return &FileError{f, fmt.Errorf("%s: %w", f.name, err)}
	}
	return nil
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
