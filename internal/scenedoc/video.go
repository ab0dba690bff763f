package scenedoc

import (
	"cmp"
	"image"
	"io"
	"os"

	"example.com/glview/imagefile"
	"example.com/glview/internal/media/video"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// isVideo goes by the file's first bytes and, where they do not tell, by its
// name. It leaves pipes unread.
func (f file) isVideo() bool {
	if info, err := os.Stat(f.path); f.inDemos || err != nil || !info.Mode().IsRegular() {
		return false
	}
	r, err := os.Open(f.path)
	if err != nil {
		return false // reading it as a picture will say why
	}
	defer r.Close()
	header, _ := io.ReadAll(io.LimitReader(r, video.SniffBytes))
	if byContent := video.Sniff(header, ""); byContent || !video.Sniff(header, f.path) {
		return byContent
	}
	const maxMisnamedBytes = 64 << 20
	data, err := f.read(nil, maxMisnamedBytes)
	return err != nil || !f.isPicture(data)
}

// openVideo decodes no frame. A blank of the same size, whose memory is never
// touched, stands in for them while the scene is put together.
func (r *request) openVideo() (err error) {
	if r.video, err = video.Open(r.file.path); err == nil {
		r.image = &imagefile.Image{Picture: scene.Adopt(image.NewNRGBA(image.Rectangle{Max: r.video.Size}))}
	}
	return err
}

// A videoClip is the part of a video that a layer uses.
type videoClip struct {
	excerpt
	crop  image.Rectangle
	still timeline.Still // all but the picture is the same for every frame
}

func (b *builder) setVideo(l *timeline.Layer, source *request, c cutter) error {
	part, err := c.excerptOf(source.video)
	if err != nil {
		return err
	}
	want := c.cutKey(source)
	if b.derived.videos[want] == nil {
		clip := &videoClip{excerpt: part, crop: cmp.Or(c.crop.value, source.image.Picture.Bounds())}
		sample := source.image
		if c.key.value.by == byCorner {
			first, err := part.video.Sample(part.first, part.first+1, 1)
			if err != nil {
				return c.image.errorf("%w", err)
			}
			sample = &imagefile.Image{Picture: first[0]}
		}
		if clip.still, err = c.cut(sample, b.derived); err != nil {
			return err
		}
		b.derived.videos[want] = clip
	}
	clip := b.derived.videos[want]
	if l.Clip, l.Still = clip, clip.still; c.keepsOwnPace() {
		l.CellEnds = clip.ends
	}
	return nil
}

func playsVideo(clip timeline.Clip) bool {
	if keyed, ok := clip.(*screenClip); ok {
		clip = keyed.Clip
	}
	_, ok := clip.(*videoClip)
	return ok
}

func (c *videoClip) Len() int { return len(c.ends) }

func (c *videoClip) Open() timeline.ClipReader {
	return &videoReader{clip: c, frames: c.video.NewReader()}
}

func (c *videoClip) sample(from, to int, choose func(first, end, count int) ([]*scene.Picture, error)) ([]*scene.Picture, error) {
	frames, err := choose(c.first+from, c.first+to, framesPerStudy)
	for i, whole := range frames {
		frames[i] = c.cropped(whole)
	}
	return frames, err
}

func (c *videoClip) cropped(whole *scene.Picture) *scene.Picture {
	if c.crop == whole.Bounds() {
		return whole
	}
	return whole.Crop(c.crop)
}

// A videoReader gives the same Picture for as long as a frame stays, so that a
// renderer prepares it once.
type videoReader struct {
	clip   *videoClip
	frames *video.Reader
	index  int
	still  timeline.Still
}

func (r *videoReader) Read(index int) (timeline.Still, error) {
	if r.still.Picture == nil || index != r.index {
		whole, err := r.frames.Read(r.clip.first + index)
		if err != nil {
			return timeline.Still{}, err
		}
		r.index, r.still = index, r.clip.still
		r.still.Picture = r.clip.cropped(whole)
	}
	return r.still, nil
}

func (r *videoReader) Close() { r.frames.Close() }
