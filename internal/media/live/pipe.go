package live

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"example.com/glview/imagefile"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/internal/media/video"
)

// A pipe is bytes that are on their way to being known as a picture or a stream.
type pipe struct {
	inputs *Inputs
	name   string
	fps    float64
	camera *camera // or nil

	rest    *bufio.Reader
	seen    bytes.Buffer // what has been taken from rest, and ffmpeg has yet to read
	options []string     // that tell ffmpeg what it is
}

// sniffBytes holds any format's signature, and a Y4M stream's first line.
const sniffBytes = 1024

func (p *pipe) read(r io.Reader) { p.rest = bufio.NewReaderSize(r, 1<<16) }

// identify reads no more than it must, as the bytes may come slowly.
func (p *pipe) identify() (Input, error) {
	start, err := p.rest.Peek(video.SniffBytes)
	switch {
	case len(start) == 0 && errors.Is(err, io.EOF):
		return Input{}, errors.New("nothing came; check the program that writes to it")
	case len(start) == 0:
		return Input{}, err
	case bytes.HasPrefix(start, []byte("#EXTM3U")), bytes.HasPrefix(start, []byte("ffconcat")):
		return Input{}, errors.New("it is a playlist, and those are not followed; pipe the video itself")
	case bytes.HasPrefix(start, []byte(y4mSignature)):
		if source, err := p.plainY4M(); source != nil || err != nil {
			return Input{Source: source}, err
		}
	case !video.Sniff(start, ""):
		start, _ = p.rest.Peek(sniffBytes) // a small picture has fewer
		if _, err := imagefile.DecodeInfo(start, imagefile.ReadOptions{Name: p.name}); errors.Is(err, image.ErrFormat) {
			break
		}
		if picture, err := p.readPicture(); picture != nil || err != nil {
			return Input{Picture: picture}, err
		}
	}
	began := time.Now()
	stream, err := p.probe()
	if err != nil {
		return Input{}, err
	}
	return Input{Source: p.newSource(stream, began, p.decode)}, nil
}

// probe looks further only if it must: one that was joined midway starts with
// frames that cannot be decoded.
func (p *pipe) probe() (stream *video.Stream, err error) {
	const least, most = 500 * time.Millisecond, 32 * time.Second
	const mostBytes = 64 << 20
	options := p.options
	for span := least; span <= most; span *= 2 {
		p.options = slices.Concat(options, []string{"-analyzeduration", fmt.Sprint(span.Microseconds()), "-probesize", fmt.Sprint(mostBytes)})
		report, err := p.ask()
		if err != nil {
			return nil, err
		}
		if stream, err = video.NewStream(report); !errors.Is(err, video.ErrTooLittle) {
			return stream, err
		}
		if p.seen.Len() > mostBytes {
			break
		}
	}
	if start := p.seen.Bytes(); len(start) > 8 && string(start[4:8]) == "ftyp" {
		return nil, errIndexAtEnd
	}
	return nil, video.ErrTooLittle
}

var errIndexAtEnd = errors.New("this MP4 or MOV has its index at the end, so it cannot be piped; name the file itself, or pipe it as Matroska")

// ask shows ffprobe the stream from its start, until that has seen enough.
func (p *pipe) ask() ([]byte, error) {
	process, err := p.inputs.start(ffmpeg.FFprobe, slices.Concat(video.StreamQuestions(), p.options, ffmpeg.PipedInput())...)
	if err != nil {
		return nil, err
	}
	report := make(chan []byte, 1)
	go func() {
		text, _ := io.ReadAll(process) // Wait says what went wrong
		report <- text
	}()
	feed(process, io.MultiReader(bytes.NewReader(p.seen.Bytes()), io.TeeReader(p.rest, &p.seen)))
	text := <-report
	if failure, ok := errors.AsType[*ffmpeg.Error](process.Wait()); ok {
		return nil, fmt.Errorf("it is neither a picture nor a video that can be piped, such as Y4M, Matroska, NUT or MPEG-TS: %s", failure.Reason)
	}
	return text, process.Wait()
}

// feed writes to a program until the bytes end, or it stops reading.
func feed(process *ffmpeg.Process, from io.Reader) {
	defer process.Input().Close()
	// Hiding their other methods keeps both ends to this buffer, which holds much of a frame.
	_, _ = io.CopyBuffer(struct{ io.Writer }{process.Input()}, struct{ io.Reader }{from}, make([]byte, 1<<20))
}
