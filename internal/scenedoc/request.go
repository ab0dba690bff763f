package scenedoc

import (
	"fmt"
	"io/fs"

	"example.com/glview/imagefile"
	"example.com/glview/internal/media/video"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A reading is a way to take a file.
type reading uint8

const (
	asSeen   reading = iota // a picture, converted from its colour profile
	asStored                // a picture whose values are matched, or are data
	asTable
)

// A use is a file and the way it is to be read.
type use struct {
	file file
	as   reading
}

// twin returns the other way to read a picture. A table has none.
func (u use) twin() use {
	switch u.as {
	case asSeen:
		return use{u.file, asStored}
	case asStored:
		return use{u.file, asSeen}
	default:
		return use{}
	}
}

// A request is a use on its way from a name to what the file holds.
type request struct {
	use           // once surveyed, of the first file if the name is a pattern
	name   use    // as it was asked for
	first  *entry // the key that errors are reported at
	single *entry // a key, if any, that cannot take numbered files or video

	// Set by survey.
	numbered []file
	isVideo  bool
	data     []byte
	bytes    int         // that a picture will take
	sum      fingerprint // only in a [Draft]

	// Set by decode.
	image     *imagefile.Image
	video     *video.Clip
	instances *timeline.Instances
}

func (r *request) servesBothReadings() bool { return r != nil && r.image != nil && !r.image.Profiled }

func (r *request) survey(demos fs.FS) (err error) {
	if r.numbered, err = r.file.numbered(demos); err != nil {
		return err
	}
	if r.numbered != nil {
		r.file = r.numbered[0]
	}
	if r.isVideo = r.numbered == nil && r.as != asTable && r.file.isVideo(); r.isVideo {
		return nil
	}
	if r.data, err = r.file.read(demos, maxDataBytes); err != nil || r.as == asTable {
		return err
	}
	if r.bytes, err = r.file.measure(r.data); err != nil {
		return fmt.Errorf("%s: %w", r.file.path, err)
	}
	return nil
}

func (r *request) decode() (err error) {
	if r.image != nil || r.instances != nil { // kept from an earlier build
		return nil
	}
	if r.isVideo {
		return r.openVideo()
	}
	data := r.data
	if r.data = nil; r.as == asTable {
		r.instances, err = readInstances(r.file.path, data, scene.MaxPlacements)
	} else {
		r.image, err = r.decodeImage(data)
	}
	return err
}

func (u use) decodeImage(data []byte) (*imagefile.Image, error) {
	img, err := imagefile.Decode(data, imagefile.ReadOptions{Name: u.file.path, KeepColours: u.as == asStored})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", u.file.path, err)
	}
	return img, nil
}

// measure returns the bytes that a picture will take, from its header.
func (f file) measure(data []byte) (int, error) {
	return imagefile.DecodedBytes(data, imagefile.ReadOptions{Name: f.path})
}

func (f file) isPicture(data []byte) bool {
	_, err := f.measure(data)
	return err == nil
}
