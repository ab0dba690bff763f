package scenedoc

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"

	"example.com/glview/imagefile"
	"example.com/glview/internal/media/clip"
	"example.com/glview/internal/media/live"
	"example.com/glview/internal/media/tracks"
	"example.com/glview/internal/media/video"
)

// A use is a file, and whether it is to be read as a table or as pictures.
type use struct {
	file    file
	isTable bool
	reading tracks.Options // of a table
}

// A request is a use on its way from a name to what the file holds.
type request struct {
	name   use    // as it was asked for
	first  *entry // the key that errors are reported at
	single *entry // a key, if any, that cannot take numbered files or video

	// keep lists the ways in which the file is decoded at once, and for good.
	// Otherwise it is decoded when a layer that shows it comes on screen.
	keep      []clip.ColourMode
	keepWhole bool // even if it is a photo, which would wait for its layers

	data  []byte // from survey until decode
	piped live.Input
	findings
}

// findings are what is known of a file. One build may hand them to the next.
type findings struct {
	// Set by survey.
	file     file // the first, if the name is a pattern
	numbered []file
	isVideo  bool
	info     imagefile.Info
	pictures *clip.Sequence // one file, unless they are numbered
	sum      fingerprint    // only in a [Draft]
	shared   bool           // by the scenes of a batch

	// Set by decode.
	image  *imagefile.Image // of blanks: it tells the size, delays and hot spot
	video  *video.Clip
	tracks *tracks.Set
}

// survey reads the file, and a picture's headers.
func (r *request) survey(demos fs.FS) (err error) {
	if source := r.piped.Source; source != nil {
		r.image, r.info.Opaque = &imagefile.Image{Picture: clip.Blank(source.Size)}, !source.Alpha
		return nil
	}
	if r.numbered, err = r.file.numbered(demos); err != nil {
		return err
	}
	if r.numbered != nil {
		r.file = r.numbered[0]
	}
	if r.isVideo = r.numbered == nil && r.piped.Picture == nil && !r.name.isTable && r.file.isVideo(); r.isVideo || r.name.isTable && r.file.isLargeTable() {
		return nil
	}
	if r.data = r.piped.Picture; r.data == nil {
		if r.data, err = r.file.read(demos, maxDataBytes); err != nil || r.name.isTable {
			return err
		}
	}
	if r.info, err = r.file.inspect(r.data); err != nil {
		return fmt.Errorf("%s: %w", r.file.path, cmp.Or(r.file.otherKind(), err))
	}
	r.pictures = &clip.Sequence{Files: []*clip.File{clip.NewFile(r.file.path, r.info.Size, r.contents(demos))}}
	for i := 1; i < len(r.numbered); i++ {
		r.pictures.Files = append(r.pictures.Files, clip.NewFile(r.numbered[i].path, image.Point{}, r.numbered[i].reader(demos, nil)))
	}
	return nil
}

// contents returns a way to have the file again, which holds on to what survey
// read only if that is about to be used, or cannot be read twice.
func (r *request) contents(demos fs.FS) func() ([]byte, error) {
	data := r.data
	switch {
	case r.piped.Picture != nil, !r.file.inDemos && !r.file.isRegular():
		return func() ([]byte, error) { return data, nil }
	case r.keep == nil:
		data = nil
	}
	return r.file.reader(demos, data)
}

// decode does what cannot wait until the file is shown.
func (r *request) decode() (err error) {
	switch {
	case r.name.isTable && r.tracks == nil:
		err = r.decodeTable()
	case r.isVideo && r.video == nil:
		if r.video, err = video.Open(r.file.path); err == nil {
			r.image = &imagefile.Image{Picture: clip.Blank(r.video.Size)}
		}
	case r.pictures != nil:
		err = r.decodePicture()
	}
	return err
}

func (r *request) decodePicture() error {
	for _, mode := range r.keep {
		if r.isLargeJPEG() && !r.keepWhole {
			break
		}
		if _, err := r.as(mode).Decode(true); err != nil {
			return err
		}
	}
	if r.image != nil {
		return nil
	}
	outline := &imagefile.Image{Picture: clip.Blank(r.info.Size)}
	if r.info.Frames > 1 || r.info.Icon { // headers do not give the delays or the hot spot
		mode := clip.Stored
		if r.keep != nil {
			mode = r.keep[0]
		}
		img, err := r.as(mode).Decode(false)
		if err != nil {
			return err
		}
		outline.HotSpot, outline.Plays = img.HotSpot, img.Plays
		for _, frame := range img.Frames {
			outline.Frames = append(outline.Frames, imagefile.Frame{Picture: outline.Picture, Delay: frame.Delay})
		}
	}
	r.image = outline
	return nil
}

// isSolid reports whether the file's headers say that all its pictures are opaque.
func (r *request) isSolid() bool {
	return r.info.Opaque && r.numbered == nil || r.isVideo && !r.video.Alpha
}

// as returns the first picture file, to be decoded in some way.
func (r *request) as(mode clip.ColourMode) clip.Image {
	return clip.Image{File: r.pictures.Files[0], Mode: mode}
}
