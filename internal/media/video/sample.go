package video

import (
	"context"
	"fmt"
	"slices"

	"example.com/glview/scene"
)

// maxSamples keeps the select filter's expression within what ffmpeg will parse.
const maxSamples = 64

// Sample returns up to count frames, spread from frame first to just before
// frame end, and in order. It favours those that are quick to decode, but the
// choice depends on the clip and the arguments alone.
func (c *Clip) Sample(first, end, count int) ([]*scene.Picture, error) {
	first, end = max(first, 0), min(end, c.Len())
	if count = min(count, end-first, maxSamples); count < 1 {
		return nil, fmt.Errorf("%s: there are no frames to sample from %d to %d", c.name, first, end)
	}
	return c.fetch(c.pick(first, end, count))
}

// Glance is like [Clip.Sample], but decodes little however far apart the key
// frames are: it takes those, and makes up the count from the first two seconds.
func (c *Clip) Glance(first, end, count int) ([]*scene.Picture, error) {
	const seconds = 2
	soon := first + max(int(seconds*c.Rate.Float()), count)
	keys := spread(c.index.keyFrames(), first, end, count)
	if soon >= end || enoughKeys(keys, count) {
		return c.Sample(first, end, count)
	}
	keys = slices.DeleteFunc(keys, func(n int) bool { return n < soon })
	early, err := c.Sample(first, soon, count-len(keys))
	if err != nil || len(keys) == 0 {
		return early, err
	}
	late, err := c.fetch(keys, "nokey")
	return append(early, late...), err
}

func enoughKeys(keys []int, count int) bool { return 2*len(keys) > count }

func (c *Clip) fetch(frames []int, skip string) ([]*scene.Picture, error) {
	// The short cuts rest on the file's word, so longer ways stand behind them.
	if filters := c.layout.pipelines[0]; !filters.deinterlaces {
		quick := c.index.only(frames, c.index.keyFor(frames[0]), skip)
		for _, p := range slices.Compact([]pass{quick, c.index.only(frames, key{}, "")}) {
			if pictures, err := c.collect(p, filters); err == nil {
				return pictures, nil
			}
		}
	}
	reader := c.NewReader()
	defer reader.Close()
	pictures := make([]*scene.Picture, len(frames))
	for i, n := range frames {
		var err error
		if pictures[i], err = reader.Read(n); err != nil {
			return nil, err
		}
	}
	return pictures, nil
}

func (c *Clip) collect(p pass, filters pipeline) (pictures []*scene.Picture, err error) {
	err = c.decode(context.Background(), p, filters, func(f *frame) { pictures = append(pictures, f.picture) })
	return pictures, err
}

// pick chooses the frames, and says which kind the decoder can then skip.
func (c *Clip) pick(first, end, count int) (frames []int, skip string) {
	if frames = spread(c.index.keyFrames(), first, end, count); enoughKeys(frames, count) {
		return frames, "nokey"
	}
	reorders := len(c.index.anchors) < c.Len()
	if frames = spread(c.index.anchors, first, end, count); len(frames) == count && reorders && c.layout.codec == "h264" {
		return frames, "noref"
	}
	frames = make([]int, count)
	for part := range frames {
		_, frames[part], _ = partOf(first, end, part, count)
	}
	return frames, ""
}

// spread takes, from each part of a stretch that has any, the candidate nearest its middle.
func spread(candidates []int, first, end, parts int) (frames []int) {
	for part := range parts {
		start, middle, stop := partOf(first, end, part, parts)
		from, _ := slices.BinarySearch(candidates, start)
		to, _ := slices.BinarySearch(candidates, stop)
		if from < to {
			distance := func(n int) int { return max(n-middle, middle-n) }
			frames = append(frames, slices.MinFunc(candidates[from:to], func(a, b int) int { return distance(a) - distance(b) }))
		}
	}
	return frames
}

func partOf(first, end, part, parts int) (start, middle, stop int) {
	start, stop = first+(end-first)*part/parts, first+(end-first)*(part+1)/parts
	return start, (start + stop) / 2, stop
}
