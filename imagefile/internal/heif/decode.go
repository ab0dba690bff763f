package heif

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"os"
	"slices"
	"strconv"

	"example.com/glview/internal/media/ffmpeg"
)

// Decode passes take each frame, cropped but not yet turned: an NRGBA or, past 8
// bits, an NRGBA64. The caller must have checked that the size is one it can afford.
func (f *File) Decode(take func(image.Image)) (Codes, error) {
	var sources []*source
	for _, l := range []*layer{f.colour, f.alpha} {
		if l == nil {
			continue
		}
		s, err := l.open()
		if err != nil {
			return Codes{}, err
		}
		defer s.close()
		sources = append(sources, s)
	}
	for range max(len(f.Delays), 1) {
		for _, s := range sources {
			if err := s.next(); err != nil {
				return Codes{}, err
			}
		}
		take(f.convert(sources))
	}
	for _, s := range sources {
		// More than was expected means that tiles differ in size.
		if n, _ := io.CopyN(io.Discard, s.decoder, 1); n > 0 {
			return Codes{}, errors.New("it has more pixels than its header says")
		}
		if err := s.decoder.Wait(); err != nil {
			return Codes{}, err
		}
	}
	return sources[0].Codes, nil
}

// A source is a layer being decoded.
type source struct {
	*layer
	format
	path    string
	decoder *ffmpeg.Process

	raw     []byte  // one coded picture
	samples []plane // one whole frame
}

type plane struct {
	pix  []uint16
	size image.Point
}

func (p plane) row(y int) []uint16 { return p.pix[y*p.size.X:][:p.size.X] }

func (l *layer) open() (*source, error) {
	file, err := os.CreateTemp("", "glview-*")
	if err != nil {
		return nil, err
	}
	s := &source{layer: l, path: file.Name()}
	_, err = file.Write(l.codec.stream(l))
	if err = cmp.Or(err, file.Close()); err == nil {
		err = s.start()
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *source) start() (err error) {
	const padding = 256 // that an encoder, or ffmpeg, may add to each side
	limit := strconv.Itoa((s.tile.X + padding) * (s.tile.Y + padding))
	input := slices.Concat(s.codec.args, []string{"-max_pixels", limit, "-probesize", "32"}, ffmpeg.Input(s.path))
	strict := []string{"-xerror", "-err_detect", "explode", "-noautorotate"}
	output := []string{"-fps_mode", "passthrough", "-noautoscale", "-f", "rawvideo", "pipe:1"}
	if s.decoder, err = ffmpeg.FFmpeg.Start(context.Background(), slices.Concat(strict, input, output)...); err != nil {
		return err
	}
	if s.format, err = probe(context.Background(), input); err != nil {
		return err
	}
	s.override(s.colourBox("nclx"))
	if s.coded.X < s.tile.X || s.coded.Y < s.tile.Y {
		return errors.New("its coded picture is smaller than its header says")
	}
	total := 0
	for i := range s.planes {
		size, coded := s.scaled(i, s.size), s.scaled(i, s.coded)
		s.samples = append(s.samples, plane{make([]uint16, size.X*size.Y), size})
		total += coded.X * coded.Y
	}
	s.raw = make([]byte, total*s.sampleSize())
	return nil
}

func (s *source) close() {
	if s.decoder != nil {
		s.decoder.Kill()
	}
	_ = os.Remove(s.path) // nothing more can be done for it
}

func (f format) sampleSize() int { return (f.depth + 7) / 8 }

// scaled returns a size or an even place as it is in one of the planes.
func (f format) scaled(plane int, p image.Point) image.Point {
	if plane == 0 {
		return p
	}
	return image.Pt((p.X+f.shift.X)>>f.shift.X, (p.Y+f.shift.Y)>>f.shift.Y)
}

// next fills s.samples. Tiles are joined before chroma is smoothed, so that they leave no seams.
func (s *source) next() error {
	for n := range s.tiles.X * s.tiles.Y {
		if _, err := io.ReadFull(s.decoder, s.raw); err != nil {
			return cmp.Or(s.decoder.Wait(), io.ErrUnexpectedEOF)
		}
		raw := s.raw
		for i, dst := range s.samples {
			corner, coded := s.scaled(i, image.Pt(n%s.tiles.X*s.tile.X, n/s.tiles.X*s.tile.Y)), s.scaled(i, s.coded)
			area := image.Rectangle{corner, corner.Add(s.scaled(i, s.tile))}.Intersect(image.Rectangle{Max: dst.size})
			stride := coded.X * s.sampleSize()
			for y := range area.Dy() {
				s.widen(dst.row(area.Min.Y + y)[area.Min.X:area.Max.X], raw[y*stride:])
			}
			raw = raw[coded.Y*stride:]
		}
	}
	return nil
}

func (f format) widen(dst []uint16, src []byte) {
	if f.depth == 8 {
		for x, v := range src[:len(dst)] {
			dst[x] = uint16(v)
		}
		return
	}
	for x := range dst {
		dst[x] = uint16(src[2*x]) | uint16(src[2*x+1])<<8
	}
}
