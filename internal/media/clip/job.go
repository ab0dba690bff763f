package clip

import (
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// Recycled returns a clip for those who look at no picture once they have read
// two more. If it is video, later frames take the memory of earlier ones.
func Recycled(c timeline.Clip) timeline.Clip {
	if IsVideo(c) {
		return recycled{c}
	}
	return c
}

type recycled struct{ timeline.Clip }

func (c recycled) Open() timeline.ClipReader {
	opened := c.Clip.Open()
	source := opened
	if keyed, ok := opened.(*keyedReader); ok {
		source = keyed.ClipReader
	}
	source.(*videoReader).frames.Recycle()
	return opened
}

// Unseen returns a clip as long as c that decodes nothing: each picture is the stand-in.
func Unseen(c timeline.Clip, standIn *scene.Picture) timeline.Clip { return unseen{c, standIn} }

type unseen struct {
	timeline.Clip
	standIn *scene.Picture
}

func (c unseen) Open() timeline.ClipReader        { return c }
func (c unseen) Read(int) (timeline.Still, error) { return timeline.Still{Picture: c.standIn}, nil }
func (unseen) Close()                             {}
