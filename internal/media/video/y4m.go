package video

import (
	"cmp"
	"strconv"
	"strings"
)

// PlainY4M describes a YUV4MPEG2 stream by its first line, if its frames are raw
// frames just as they stand. Otherwise it returns nil, and they need ffmpeg.
func PlainY4M(header string) (*Stream, error) {
	tags := map[string]string{}
	for _, word := range strings.Fields(header)[1:] {
		name, value, isNamed := strings.Cut(word, "=")
		if !isNamed {
			name, value = word[:1], word[1:]
		}
		tags[name] = value
	}
	s := stream{Kind: "video", Codec: "rawvideo"}
	s.Width, _ = strconv.Atoi(tags["W"]) // ffmpeg will say what is wrong
	s.Height, _ = strconv.Atoi(tags["H"])
	_ = s.AverageRate.UnmarshalText([]byte(tags["F"]))
	if tags["XCOLORRANGE"] == "FULL" {
		s.Range = "pc"
	}
	stored := pixelFormat{Components: 3}
	switch cmp.Or(tags["C"], strings.ToLower(tags["XYSCSS"]), "420") {
	case "420", "420jpeg":
		stored.Name, stored.ShiftX, stored.ShiftY, s.Chroma = "yuv420p", 1, 1, "center"
		if tags["C"] == "" {
			s.Chroma = ""
		}
	case "420mpeg2":
		stored.Name, stored.ShiftX, stored.ShiftY, s.Chroma = "yuv420p", 1, 1, "left"
	case "422":
		stored.Name, stored.ShiftX = "yuv422p", 1
	case "444":
		stored.Name = "yuv444p"
	}
	across, down, _ := strings.Cut(tags["A"], ":")
	interlaced := tags["I"] != "" && tags["I"] != "p" && tags["I"] != "?"
	if stored.Name == "" || across != down || interlaced || s.Width <= 0 || s.Height <= 0 {
		return nil, nil
	}
	s.PixelFormat = stored.Name
	return newStream(&report{Streams: []stream{s}, PixelFormats: []pixelFormat{stored}})
}
