package clip

import (
	"fmt"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/media/video"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Video is a run of the frames of a video file.
type Video struct {
	File         *video.Clip
	First, Count int
	Cut          Cut
}

// IsVideo reports whether a clip is a [Video], with or without a screen key.
func IsVideo(c timeline.Clip) bool {
	if keyed, ok := c.(*keyedClip); ok {
		c = keyed.Clip
	}
	_, ok := c.(Video)
	return ok
}

// Len implements [timeline.Clip].
func (v Video) Len() int { return v.Count }

// Open implements [timeline.Clip].
func (v Video) Open() timeline.ClipReader { return &videoReader{Video: v, frames: v.File.NewReader()} }

// sample returns some cropped frames from a range, as choose picks them.
func (v Video) sample(from, to, count int, choose func(first, end, count int) ([]*scene.Picture, error)) ([]*scene.Picture, error) {
	if err := v.checkRoom(2 * count); err != nil {
		return nil, err
	}
	frames, err := choose(v.First+from, v.First+to, count)
	for i, whole := range frames {
		frames[i] = v.cropped(whole)
	}
	return frames, err
}

func (v Video) cropped(whole *scene.Picture) *scene.Picture {
	if v.Cut.Crop.Empty() || v.Cut.Crop == whole.Bounds() {
		return whole
	}
	return whole.Crop(v.Cut.Crop)
}

// checkRoom asks for the memory of so many frames, as RGBA.
func (v Video) checkRoom(frames int) error {
	size := v.File.Size
	if err := memory.Check(frames * 4 * size.X * size.Y); err != nil {
		return fmt.Errorf("playing a video of %d×%d %w; show fewer at once, or smaller", size.X, size.Y, err)
	}
	return nil
}

// framesHeld is about what a reader's frames come to, counted as RGBA.
const framesHeld = 4

// A videoReader gives the same Picture for as long as a frame stays, so that a
// renderer prepares it once.
type videoReader struct {
	Video
	frames *video.Reader
	cutter cutter
	index  int
	still  timeline.Still // all but the picture is the same for every frame
}

func (r *videoReader) Read(index int) (timeline.Still, error) {
	if r.still.Picture == nil {
		if err := r.begin(index); err != nil {
			return timeline.Still{}, err
		}
	}
	if index != r.index {
		whole, err := r.frames.Read(r.First + index)
		if err != nil {
			return timeline.Still{}, err
		}
		r.index, r.still.Picture = index, r.cropped(whole)
	}
	return r.still, nil
}

// begin finds the masks and the key. A corner's colour is that of the first frame.
func (r *videoReader) begin(index int) (err error) {
	if r.cutter, _, err = r.Cut.load(); err != nil {
		return err
	}
	if err := r.checkRoom(framesHeld); err != nil {
		return err
	}
	first := []*scene.Picture{Blank(r.File.Size)}
	if r.Cut.Key.By == ByCorner && index == 0 {
		first[0], err = r.frames.Read(r.First)
	} else if r.Cut.Key.By == ByCorner {
		first, err = r.File.Sample(r.First, r.First+1, 1)
	}
	if err != nil {
		return err
	}
	r.index = -1
	r.still, err = r.cutter.cut(first[0], nil)
	return err
}

func (r *videoReader) Close() { r.frames.Close() }
