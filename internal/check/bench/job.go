package bench

import (
	"fmt"
	"image"
	"iter"
	"time"

	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Job is a scene to be timed.
type Job struct {
	name        string
	size        image.Point
	frame       func(n int) *scene.Frame
	period      int // frames after which the scene repeats
	firstFrames int // those after which every picture has been seen
	traffic     workload.Traffic
	want        *reference    // nil until it is needed
	heavy       bool          // too much for a slow backend in a short run
	scored      bool          // it is one of the score's
	budget      time.Duration // if it is scored
}

// Jobs are made one at a time, since each can take gigabytes.
type Jobs = iter.Seq2[*Job, error]

// everyRound gives each round the same jobs.
func everyRound(jobs iter.Seq[*Job]) func(round int) Jobs {
	return func(int) Jobs {
		return func(yield func(*Job, error) bool) {
			jobs(func(job *Job) bool { return yield(job, nil) })
		}
	}
}

// Inputs returns a job for the middle frame of each scene that load makes.
func Inputs(inputs []string, load func(input string) (name string, s *timeline.Scene, err error)) Jobs {
	return func(yield func(*Job, error) bool) {
		for _, input := range inputs {
			name, s, err := load(input)
			if err != nil {
				yield(nil, err)
				return
			}
			if !yieldMiddle(yield, name, s) {
				return
			}
		}
	}
}

func yieldMiddle(yield func(*Job, error) bool, name string, s *timeline.Scene) bool {
	player := s.Play()
	defer player.Close()
	f, err := player.Frame(s.Frames() / 2)
	if err != nil {
		return yield(nil, fmt.Errorf("%s: %w", name, err))
	}
	bytes := bytesMoved(f)
	return yield(&Job{
		name: name, size: f.Size, frame: func(int) *scene.Frame { return f }, period: 1, firstFrames: 1,
		traffic: workload.Traffic{Whole: bytes, Packed: bytes},
	}, nil)
}

// bytesMoved estimates a frame's traffic: the canvas, and each picture once,
// up to the canvas's size.
func bytesMoved(f *scene.Frame) int64 {
	canvas := 4 * int64(f.Size.X) * int64(f.Size.Y)
	sum, seen := canvas, map[*scene.Picture]bool{nil: true}
	for _, l := range f.Layers {
		for _, p := range []*scene.Picture{l.Picture, l.Mask, l.AndMask} {
			if !seen[p] {
				seen[p] = true
				sum += min(int64(p.Bytes()), canvas)
			}
		}
	}
	return sum
}
