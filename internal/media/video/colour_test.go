package video

import (
	"fmt"
	"image/color"
	"path/filepath"
	"strings"
	"testing"
)

// flat writes a clip of one colour, whose planes hold these samples.
func flat(t *testing.T, name, format, tags, codec string, samples ...uint16) string {
	var raw []byte
	for _, sample := range samples {
		for range 16 * 16 {
			raw = append(raw, byte(sample))
			if strings.HasSuffix(format, "le") {
				raw = append(raw, byte(sample>>8))
			}
		}
	}
	// Given for the input too, the tags make newer ffmpegs convert nothing.
	args := fmt.Sprintf("-f rawvideo -pix_fmt %s -s 16x16 %s -i IN %[2]s %s", format, tags, codec)
	return encode(t, name, args, save(t, filepath.Join(t.TempDir(), "raw"), raw))
}

func TestWideColoursAndHDRAreConverted(t *testing.T) {
	slow(t)
	const (
		bt2020 = "-colorspace bt2020nc -color_primaries bt2020 -color_range tv -color_trc "
		p3     = "-colorspace bt709 -color_primaries smpte432 -color_range pc -color_trc iec61966-2-1"
		hevc   = "-c:v libx265 -x265-params lossless=1:log-level=none -pix_fmt yuv420p10le"
	)
	white, orange := color.NRGBA{238, 238, 238, 255}, color.NRGBA{200, 100, 50, 255}
	for _, c := range []struct {
		name, format, tags, codec string
		samples                   []uint16
		want                      color.NRGBA
	}{
		{"hlg.mov", "yuv444p10le", bt2020 + "arib-std-b67", hevc, []uint16{721, 512, 512}, white},
		{"pq.mp4", "yuv444p10le", bt2020 + "smpte2084", hevc, []uint16{573, 512, 512}, white},
		{"pq-orange.mp4", "yuv444p10le", bt2020 + "smpte2084", hevc, []uint16{419, 451, 560}, orange},
		{"hlg-prores.mov", "yuv444p10le", bt2020 + "arib-std-b67", "-c:v prores_ks -profile:v 4444", []uint16{441, 414, 606}, orange},
		{"hlg-8-bit.mp4", "yuv444p", bt2020 + "arib-std-b67", "-qp 0", []uint16{180, 128, 128}, white},
		{"only-transfer.mkv", "yuv444p10le", "-color_trc smpte2084", "-c:v ffv1", []uint16{419, 451, 560}, orange},
		{"pq-alpha.mkv", "yuva444p10le", bt2020 + "smpte2084", "-c:v ffv1", []uint16{573, 512, 512, 514}, color.NRGBA{238, 238, 238, 128}},
		{"2020.mkv", "yuv444p10le", bt2020 + "bt2020-10", "-c:v ffv1", []uint16{491, 400, 625}, orange},
		{"p3.mp4", "yuvj444p", p3, "-qp 0", []uint16{120, 97, 171}, orange},
		{"p3-white.mp4", "yuvj444p", p3, "-qp 0", []uint16{255, 128, 128}, color.NRGBA{255, 255, 255, 255}},
		{"p3-rgb.mkv", "gbrp", "-color_primaries smpte432 -color_trc iec61966-2-1", "-c:v ffv1", []uint16{105, 62, 187}, orange},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			clip := mustOpen(t, flat(t, c.name, c.format, c.tags, c.codec, c.samples...))
			if got := readAlone(t, clip, 0).Row(8)[8]; apart(got, c.want) > 2 {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func TestFalseColoursAreRefused(t *testing.T) {
	for _, s := range []stream{{Matrix: "ictcp"}, {Matrix: "ycgco"}, {SideData: []sideData{{DolbyProfile: 5}}}} {
		if checkColour(&s) == nil {
			t.Errorf("%+v was accepted", s)
		}
	}
	if err := checkColour(&stream{Matrix: "bt2020nc", SideData: []sideData{{DolbyProfile: 8}}}); err != nil {
		t.Errorf("a phone's Dolby Vision: %v", err)
	}
}
