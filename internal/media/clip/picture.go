package clip

import (
	"example.com/glview/imagefile"
	"example.com/glview/timeline"
)

// A Picture is the pictures of one file: a still, or the frames of an animation.
// With no Image it is only the masks of a pane, or the depth of a fog.
type Picture struct {
	Image  Image
	Frames int // 0 takes only the first
	Cut    Cut
	Depth  Image
}

// Len implements [timeline.Clip].
func (p Picture) Len() int { return max(p.Frames, 1) }

// Open implements [timeline.Clip].
func (p Picture) Open() timeline.ClipReader { return &pictureReader{clip: p} }

// A Backdrop is a Picture that is all of a canvas, just as it is.
type Backdrop struct{ Picture }

// OpenPhoto returns it in a form that need not be in memory whole.
func (b Backdrop) OpenPhoto() (photo *imagefile.Photo, err error) {
	b.Image.File.mu.Lock()
	defer b.Image.File.mu.Unlock()
	err = b.Image.open(func(data []byte, opts imagefile.ReadOptions, _ imagefile.Info) (err error) {
		photo, err = imagefile.OpenPhoto(data, opts)
		return err
	})
	return photo, err
}

type pictureReader struct {
	clip   Picture
	cutter cutter
	files  []*decoded // the image and the depth, once they are loaded
}

func (r *pictureReader) Read(index int) (timeline.Still, error) {
	if r.files == nil {
		cutter, files, err := r.clip.Cut.load(r.clip.Image, r.clip.Depth)
		if err != nil {
			return timeline.Still{}, err
		}
		r.cutter, r.files = cutter, files
	}
	picture, depth := r.files[0], r.files[1]
	if picture == nil {
		return timeline.Still{Mask: r.cutter.mask.picture(), Depth: depth.picture()}, nil
	}
	if picture.Picture.Size() != picture.fullSize {
		return picture.reducedPart(r.clip.Cut, r.clip.Image.Reduction.Halvings)
	}
	return r.cutter.cutFrame(picture, index)
}

func (r *pictureReader) Close() { r.cutter, r.files = cutter{}, nil }
