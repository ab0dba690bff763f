// Package video reads video files through ffmpeg, as frames that are still YUV.
//
// Opening a clip lists its frames without decoding them. ffmpeg is then asked
// for frames by their own timestamps, so a frame is the same however it is reached.
package video

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/big"
	"os"
	"path/filepath"
	"sync"

	"example.com/glview/scene"
)

// A Clip describes a video file. What it says never changes, and any goroutine may use it.
type Clip struct {
	Path  string      // absolute
	Size  image.Point // cropped, upright and in square pixels
	Alpha bool

	Sounds []Sound // the main one first

	// Rate is the frames a second. Unless Steady, it is only their average.
	Rate   Ratio
	Steady bool

	// Start is the first frame's timestamp in seconds, on the clock that ffmpeg
	// keeps with -copyts. FileStart is what it otherwise counts from, as for -ss.
	Start, FileStart float64
	FileLength       float64 // of all its streams together; 0 if it does not say

	name   string // as the user wrote it
	stream int
	layout layout
	index  index

	mu       sync.Mutex
	decoders []*decoder
	spare    sync.Pool // of frames
}

// A Ratio is an exact fraction.
type Ratio struct{ Num, Den int64 }

// Float returns the nearest number.
func (r Ratio) Float() float64 { return r.times(1) }

// String returns the form that ffmpeg takes.
func (r Ratio) String() string { return fmt.Sprintf("%d/%d", r.Num, r.Den) }

func (r Ratio) times(n int64) float64 { return float64(n) * float64(r.Num) / float64(r.Den) }
func (r Ratio) inverse() Ratio        { return Ratio{r.Den, r.Num} }
func (r Ratio) positive() bool        { return r.Num > 0 && r.Den > 0 }

func (r Ratio) reduced() Ratio {
	divisor := new(big.Int).GCD(nil, nil, big.NewInt(r.Num), big.NewInt(r.Den)).Int64()
	return Ratio{r.Num / divisor, r.Den / divisor}
}

// Open examines a video file. It leaves nothing to close. Its errors, and those
// of reading the clip, start with path.
func Open(path string) (*Clip, error) {
	clip, err := open(context.Background(), path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return clip, nil
}

func open(ctx context.Context, name string) (*Clip, error) {
	switch info, err := os.Stat(name); {
	case err != nil:
		return nil, errors.Unwrap(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("a video is read more than once, so it must be an ordinary file")
	case info.Size() == 0:
		return nil, errors.New("the file is empty")
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	file, err := probe(ctx, path)
	if err != nil {
		return nil, err
	}
	track, sound := file.main("video"), file.main("audio")
	switch {
	case track == nil && sound != nil:
		return nil, errors.New("it holds sound but no video; play it with a layer such as '{audio: FILE}'")
	case track == nil:
		return nil, errors.New("it holds no video")
	}
	if err := track.recoverFormat(ctx, path); err != nil {
		return nil, err
	}
	if err := track.recoverColour(ctx, path); err != nil {
		return nil, err
	}
	crop, err := apertureOf(path, file, track)
	if err != nil {
		return nil, err
	}
	c := &Clip{Path: path, FileStart: file.Format.Start, FileLength: file.Format.Duration, name: name, stream: track.Index}
	if c.layout, err = newLayout(file, track, crop); err != nil {
		return nil, err
	}
	if c.index, err = newIndex(ctx, path, file, track); err != nil {
		return nil, err
	}
	c.Size, c.Alpha = c.layout.window.Size(), c.layout.alpha
	c.Rate, c.Steady = c.index.rate(track.BaseRate, track.AverageRate)
	c.Start = track.TimeBase.times(c.index.stamps[0])
	c.Sounds = file.sounds()
	return c, nil
}

// Format returns what the numbers in its frames mean, if they are YUV.
func (c *Clip) Format() scene.YUVFormat { return c.layout.yuv }

// Len returns the number of frames.
func (c *Clip) Len() int { return len(c.index.stamps) - 1 }

// Time returns when frame n begins, in seconds after the first. Time(Len()) is the end.
func (c *Clip) Time(n int) float64 {
	if c.Steady {
		return c.Rate.inverse().times(int64(n))
	}
	return c.index.time(n)
}

// Duration returns the length in seconds.
func (c *Clip) Duration() float64 { return c.Time(c.Len()) }

// Ends returns when each frame ends.
func (c *Clip) Ends() []float64 {
	ends := make([]float64, c.Len())
	for n := range ends {
		ends[n] = c.Time(n + 1)
	}
	return ends
}
