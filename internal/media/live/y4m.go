package live

import (
	"bytes"
	"errors"
	"io"
	"time"

	"example.com/glview/internal/media/video"
)

const y4mSignature = "YUV4MPEG2 "

var errNotY4MFrame = errors.New("a frame does not start where the stream's header says; check the program that writes it")

// plainY4M returns nil for a stream that needs ffmpeg after all.
func (p *pipe) plainY4M() (*Source, error) {
	header, err := p.rest.ReadSlice('\n')
	p.seen.Write(header)
	if err != nil {
		return nil, errors.New("its Y4M header has no end")
	}
	stream, err := video.PlainY4M(string(header))
	if stream == nil {
		return nil, err
	}
	source := p.newSource(stream, time.Now(), p.readY4M)
	source.start(false) // it has no sound to choose, and its writer may have another pipe to start
	return source, nil
}

func (p *pipe) readY4M(s *Source, _ bool) error {
	for n := int64(0); ; n++ {
		line, err := p.rest.ReadSlice('\n')
		switch {
		case errors.Is(err, io.EOF) && len(line) == 0:
			return nil
		case errors.Is(err, io.EOF):
			return io.ErrUnexpectedEOF
		case len(line) > 0 && !bytes.HasPrefix(line, []byte("FRAME")):
			return errNotY4MFrame
		case err != nil:
			return err
		}
		pixels, err := s.readPixels(p.rest)
		if err != nil {
			return err
		}
		if !s.send(frame{pixels: pixels, time: s.timeOf(n)}) {
			return nil
		}
	}
}
