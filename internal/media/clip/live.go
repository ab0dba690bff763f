package clip

import (
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A live source is no clip, but its frames are cut and studied as a clip's are.

// Frame cuts a frame of video. All but the picture then holds for later frames too.
func (c Cut) Frame(whole *scene.Picture) (timeline.Still, error) {
	cutter, _, err := c.load()
	if err != nil {
		return timeline.Still{}, err
	}
	return cutter.cut(whole, nil)
}

// Study finds the screen in some cropped frames. It has no use for the Clip.
func (s Screen) Study(frames []*scene.Picture) (*scene.Shot, error) {
	opts, err := s.options()
	if err != nil {
		return nil, err
	}
	return s.find(frames, opts)
}
