package render

import (
	"errors"
	"fmt"
	"runtime"
	"syscall"

	"example.com/glview/internal/media/videoenc"
)

// A streamSink writes video to standard output. That cannot be begun again, so
// the first frame decides whether it has alpha.
type streamSink struct {
	start   func(videoenc.Options) (*videoenc.Encoder, error)
	opts    videoenc.Options
	encoder *videoenc.Encoder // nil until then
}

func (*streamSink) lanes() int { return 0 }

func (s *streamSink) put(f frame) (err error) {
	if s.encoder == nil {
		s.opts.Alpha = s.opts.Alpha || f.planes == nil && !f.forEncoder().IsOpaque()
		if s.encoder, err = s.start(s.opts); err != nil {
			return err
		}
	}
	const remedy = "put a background under the result, such as the layer '{color: black}'"
	switch err = s.encoder.Add(f.forEncoder()); {
	case errors.Is(err, videoenc.ErrNoAlpha):
		return fmt.Errorf("%w; %s", err, remedy)
	case errors.Is(err, videoenc.ErrNeedsAlpha):
		return fmt.Errorf("frame %d is transparent, but the first was not, so the stream has no alpha; give --format rgba, or %s", f.number, remedy)
	}
	return err
}

func (s *streamSink) finish() error { return s.encoder.Close() }

func (s *streamSink) abandon() {
	if s.encoder != nil {
		s.encoder.Abandon()
	}
}

// isBrokenPipe reports whether a write failed because the reader has gone.
func isBrokenPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}
