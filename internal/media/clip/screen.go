package clip

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"example.com/glview/internal/base/memory"
	"example.com/glview/scene"
	"example.com/glview/screen"
	"example.com/glview/timeline"
)

// A Screen describes a clip with its green or blue screen keyed out. It has all
// that the study of the screen depends on, and nothing that has a slider.
type Screen struct {
	Clip    timeline.Clip
	Still   bool // Clip is one picture, and not a frame of anything
	Seconds int  // how long Clip lasts

	Colour                  color.NRGBA // clear unless it is given
	Plate, Garbage, HoldOut Image
	Whole                   image.Point     // the size of the file
	Crop                    image.Rectangle // the part of it that Clip has

	Keep bool // the latest study lasts as long as the clip
}

// A StudyError is why a screen could not be studied.
type StudyError struct{ Err error }

func (e *StudyError) Error() string { return e.Err.Error() }
func (e *StudyError) Unwrap() error { return e.Err }

const framesPerStudy = 5

// study finds the screen in a range of the clip.
func (s Screen) study(from, to int) (*scene.Shot, error) {
	opts, err := s.options()
	if err != nil {
		return nil, err
	}
	find := func(frames []*scene.Picture, err error) (*scene.Shot, error) {
		if err != nil {
			return nil, err
		}
		return s.find(frames, opts)
	}
	v, isVideo := s.Clip.(Video)
	if !isVideo {
		return find(s.sample(from, to))
	}
	shot, err := find(v.sample(from, to, framesPerStudy, v.File.Glance))
	if errors.Is(err, screen.ErrNoScreen) { // the range may open with a title or a fade
		return find(v.sample(from, to, framesPerStudy, v.File.Sample))
	}
	return shot, err
}

func (s Screen) find(frames []*scene.Picture, opts screen.Options) (*scene.Shot, error) {
	if err := s.checkRoom(); err != nil {
		return nil, err
	}
	shot, err := screen.Find(frames, opts)
	if err != nil {
		return nil, &StudyError{err}
	}
	return shot, nil
}

// checkRoom asks for the plate, the keyed picture and the keyer's working space.
func (s Screen) checkRoom() error {
	const copies = 4
	if err := memory.Check(copies * 4 * s.Crop.Dx() * s.Crop.Dy()); err != nil {
		return fmt.Errorf("keying a screen of %d×%d %w; crop or shrink it", s.Crop.Dx(), s.Crop.Dy(), err)
	}
	return nil
}

// sample returns a few pictures from across a range.
func (s Screen) sample(from, to int) ([]*scene.Picture, error) {
	reader := s.Clip.Open()
	defer reader.Close()
	frames := make([]*scene.Picture, min(framesPerStudy, to-from))
	for i := range frames {
		still, err := reader.Read(from + (2*i+1)*(to-from)/(2*len(frames)))
		if err != nil {
			return nil, err
		}
		frames[i] = still.Picture
	}
	return frames, nil
}

func (s Screen) options() (screen.Options, error) {
	files, err := loadAll(s.Plate, s.Garbage, s.HoldOut)
	if err != nil {
		return screen.Options{}, err
	}
	opts := screen.Options{
		Plate: s.cropPlate(files[0].picture()), Garbage: s.cropMask(files[1].picture()), HoldOut: s.cropMask(files[2].picture()),
		Still: s.Still,
	}
	if s.Colour != (color.NRGBA{}) {
		opts.Color = &s.Colour
	}
	return opts, nil
}

// cropPlate allows for a plate that shows the same view at another size.
func (s Screen) cropPlate(plate *scene.Picture) *scene.Picture {
	if plate == nil {
		return nil
	}
	size := plate.Size()
	at := func(p image.Point, up int) image.Point {
		return image.Pt((p.X*size.X+up*(s.Whole.X-1))/s.Whole.X, (p.Y*size.Y+up*(s.Whole.Y-1))/s.Whole.Y)
	}
	return plate.Crop(image.Rectangle{Min: at(s.Crop.Min, 0), Max: at(s.Crop.Max, 1)})
}

func (s Screen) cropMask(mask *scene.Picture) *scene.Picture {
	if mask == nil || mask.Size() != s.Whole {
		return mask
	}
	if part := maskPart(mask, s.Crop); part != nil {
		return part
	}
	return scene.Adopt(&image.NRGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
}
