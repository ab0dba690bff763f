package live

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"example.com/glview/internal/base/memory"
	"example.com/glview/timeline"
)

const (
	pngSignature  = "\x89PNG\r\n\x1a\n"
	jpegSignature = "\xff\xd8\xff"

	maxPictureBytes = 2 << 30
)

// readPicture returns all of a pipe that starts with a picture. If that is the
// first of many PNGs or JPEGs, it returns nil and leaves them to ffmpeg.
func (p *pipe) readPicture() ([]byte, error) {
	const step = 1 << 16
	for piece, lookAt := make([]byte, step), 0; ; {
		n, err := p.rest.Read(piece)
		p.seen.Write(piece[:n])
		if size := p.seen.Len(); size >= lookAt || err != nil {
			if format := runOfPictures(p.seen.Bytes()); format != "" {
				p.options = []string{"-f", format, "-framerate", fmt.Sprint(cmp.Or(p.fps, timeline.DefaultFPS))}
				return nil, nil
			}
			if size > maxPictureBytes {
				return nil, fmt.Errorf("the picture is over the limit of %d MiB", maxPictureBytes>>20)
			}
			if err := memory.Check(2 * size); err != nil {
				return nil, fmt.Errorf("the picture %w", err)
			}
			lookAt = size + size/4 // so that looking takes no longer than reading
		}
		if errors.Is(err, io.EOF) {
			return p.seen.Bytes(), nil
		} else if err != nil {
			return nil, err
		}
	}
}

// runOfPictures returns ffmpeg's name for the format, if a second picture follows the first.
func runOfPictures(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte(pngSignature)) && bytes.HasPrefix(afterPNG(data), []byte(pngSignature)):
		return "png_pipe"
	case bytes.HasPrefix(data, []byte(jpegSignature)) && bytes.HasPrefix(bytes.TrimLeft(afterJPEG(data), "\x00"), []byte(jpegSignature)):
		return "mjpeg"
	}
	return ""
}

func afterPNG(data []byte) []byte {
	const framing = 12 // a chunk's length, name and checksum
	for data = data[len(pngSignature):]; len(data) >= framing; {
		name, length := string(data[4:8]), int64(binary.BigEndian.Uint32(data))
		data = data[min(framing+length, int64(len(data))):]
		if name == "IEND" {
			return data
		}
	}
	return nil
}

// afterJPEG returns nothing for a photograph that lists further pictures as its
// own, such as a preview or a gain map.
func afterJPEG(data []byte) []byte {
	const firstRestart, startOfImage, endOfImage, app2 = 0xd0, 0xd8, 0xd9, 0xe2
	for {
		_, data, _ = bytes.Cut(data, []byte{0xff})
		if len(data) < 3 {
			return nil
		}
		switch marker := data[0]; {
		case marker == endOfImage:
			return data[1:]
		case marker == 0, marker == 0xff, marker >= firstRestart && marker <= startOfImage: // these have no body
		case marker == app2 && bytes.HasPrefix(data[3:], []byte("MPF\x00")):
			return nil
		default:
			data = data[min(1+int(binary.BigEndian.Uint16(data[1:])), len(data)):]
		}
	}
}
