package heif

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"image"
	"regexp"
	"strconv"
	"strings"

	"example.com/glview/internal/media/ffmpeg"
)

// Codes are the code points of ITU-T H.273 that say what colours samples stand for.
type Codes struct {
	Primaries, Transfer uint8

	matrix    uint8
	fullRange bool
}

const unspecified = 2

// A format is how a layer's pictures come out of ffmpeg.
type format struct {
	Codes
	coded  image.Point
	planes int
	shift  image.Point // from a luma sample's place to its chroma's
	depth  int
}

// probe asks for what only the coded stream says.
func probe(ctx context.Context, input []string) (format, error) {
	const entries = "stream=width,height,pix_fmt,color_range,color_space,color_primaries,color_transfer"
	out, err := ffmpeg.FFprobe.Output(ctx, append([]string{"-of", "json", "-show_entries", entries}, input...)...)
	if err != nil {
		return format{}, err
	}
	var found struct {
		Streams []struct {
			Width, Height int
			Layout        string `json:"pix_fmt"`
			Range         string `json:"color_range"`
			Matrix        string `json:"color_space"`
			Primaries     string `json:"color_primaries"`
			Transfer      string `json:"color_transfer"`
		}
	}
	if json.Unmarshal(out, &found) != nil || len(found.Streams) == 0 || found.Streams[0].Layout == "" {
		return format{}, errors.New("its coded picture cannot be read")
	}
	s := found.Streams[0]
	layout := regexp.MustCompile(`^(?:gray|gbrp|yuvj?(420|422|444)p)(?:(9|10|12)le)?$`).FindStringSubmatch(s.Layout)
	if layout == nil {
		return format{}, UnsupportedError("samples laid out as " + s.Layout)
	}
	f := format{coded: image.Pt(s.Width, s.Height), planes: 3, shift: map[string]image.Point{"420": {1, 1}, "422": {1, 0}}[layout[1]]}
	if strings.HasPrefix(s.Layout, "gray") {
		f.planes = 1
	}
	f.depth, _ = strconv.Atoi(cmp.Or(layout[2], "8")) // the pattern allows only numbers
	code := func(name string, codes map[string]uint8) uint8 {
		if n, ok := codes[name]; ok {
			return n
		}
		return unspecified
	}
	f.Codes = Codes{
		Primaries: code(s.Primaries, map[string]uint8{"bt2020": 9, "smpte431": 11, "smpte432": 12}),
		Transfer:  code(s.Transfer, map[string]uint8{"bt470m": 4, "linear": 8, "smpte2084": 16, "arib-std-b67": 18}),
		matrix:    code(s.Matrix, map[string]uint8{"gbr": 0, "bt709": 1, "fcc": 4, "smpte240m": 7, "ycgco": 8, "bt2020nc": 9}),
		fullRange: s.Range == "pc",
	}
	return f, nil
}

// override puts the container's codes, where it has any, in place of the stream's.
func (c *Codes) override(nclx []byte) {
	if len(nclx) < 7 {
		return
	}
	for i, code := range []*uint8{&c.Primaries, &c.Transfer, &c.matrix} {
		if given := nclx[2*i+1]; given != unspecified {
			*code = given
		}
	}
	c.fullRange = nclx[6]&0x80 != 0
}
