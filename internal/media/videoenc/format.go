package videoenc

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/media/ffmpeg"
)

// A format is a container, and what goes in it unless the user says otherwise.
type format struct {
	muxer        Args
	codec        string
	settings     Args       // of the codec
	quicker      Args       // follow the settings, to keep up with a live source
	sound        soundCodec // for sound that cannot be copied
	copiesSounds []string   // the codecs that its players know
}

type soundCodec struct {
	name     string
	kilobits int // a second, for each channel of two or more; 0 if it is lossless
}

func formatOf(path string) (format, bool) {
	h264, quickH264 := Args{"-preset", "fast", "-crf", "18"}, Args{"-preset", "veryfast"}
	aac := soundCodec{"aac", 96}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".mp4", ".m4v":
		return format{Args{"-f", "mp4", "-movflags", "+faststart+write_colr"}, "libx264", h264, quickH264, aac, []string{"aac", "mp3"}}, true
	case ".mov":
		return format{
			Args{"-f", "mov", "-movflags", "+faststart+write_colr"}, "prores_ks", Args{"-profile:v", "4444", "-qscale:v", "4"}, nil,
			soundCodec{"pcm_s24le", 0}, []string{"aac", "alac", "pcm_s16le", "pcm_s16be", "pcm_s24le", "pcm_s24be"},
		}, true
	case ".webm":
		return format{
			matroskaMuxer("webm"), "libvpx-vp9", Args{"-crf", "24", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"},
			Args{"-deadline", "realtime", "-cpu-used", "7"},
			soundCodec{"libopus", 80}, []string{"opus", "vorbis"},
		}, true
	case ".mkv":
		return format{
			matroskaMuxer("matroska"), "libx264", h264, quickH264,
			soundCodec{"flac", 0}, []string{"aac", "mp3", "ac3", "eac3", "opus", "vorbis", "flac", "pcm_s16le", "pcm_s24le"},
		}, true
	}
	return format{}, false
}

// Sound starts a little before 0, and ffmpeg would delay every frame to suit it.
func matroskaMuxer(name string) Args { return Args{"-f", name, "-avoid_negative_ts", "disabled"} }

// Endings lists the usual endings for which [IsName] holds.
const Endings = ".mp4, .mov, .webm, .mkv"

// IsName reports whether path's ending asks for video.
func IsName(path string) bool {
	_, ok := formatOf(path)
	return ok
}

// A coding is how pictures reach the encoder, and what it does with them.
type coding struct {
	codec      string
	name       string // for messages
	args       Args
	layout     layout
	holdsAlpha bool
	evenSize   bool
}

// coding picks the layout nearest to what the encoder will store, so that ffmpeg
// has little or nothing to convert, and never a matrix to choose.
func (f format) coding(user Args) coding {
	c := coding{args: user}
	if len(user) == 0 {
		c.args = f.settings
	}
	codec := user.value("-c:v", "-codec:v", "-vcodec", "-c", "-codec")
	if codec == "" {
		codec = f.codec
		c.args = slices.Concat(Args{"-c:v", codec}, c.args)
	}
	c.codec, c.name, c.layout, c.evenSize = codec, codec, yuv420, true
	switch profile := user.value("-profile:v", "-profile", "-vprofile"); {
	case codec == "libx264" || codec == "h264":
		c.name = "H.264"
	case hasAny(codec, "vp8", "vp9", "libvpx"):
		c.evenSize, c.holdsAlpha = false, !strings.Contains(codec, "_") // hardware encoders have no alpha
	case hasAny(codec, "prores") && hasAny(profile, "0", "1", "2", "3", "proxy", "lt", "standard", "hq"):
		c.name, c.layout = "ProRes 422", yuv444
		c.args = slices.Concat(Args{"-pix_fmt", "yuv422p10le"}, c.args)
	case hasAny(codec, "prores"):
		c.layout, c.holdsAlpha = yuv444, true
	case hasAny(codec, "png", "qtrle", "ffv1", "utvideo", "huffyuv", "magicyuv", "rawvideo", "rgb"):
		c.layout, c.holdsAlpha = rgba, !hasAny(codec, "264")
	}
	if stored := c.args.value("-pix_fmt", "-pix_fmt:v"); stored != "" {
		c.store(stored)
	} else if c.layout != yuv420 {
		c.evenSize = false
	}
	return c
}

// store adapts the coding to one of ffmpeg's pixel formats.
func (c *coding) store(pixelFormat string) {
	if c.holdsAlpha && !hasAny(pixelFormat, "yuva", "rgba", "bgra", "argb", "abgr", "gbrap") {
		c.name, c.holdsAlpha = pixelFormat, false
	}
	c.evenSize = c.evenSize && hasAny(pixelFormat, "420", "422", "nv12", "p010")
	switch {
	case slices.Contains([]string{"yuv420p", "yuva420p", "yuvj420p", "nv12"}, pixelFormat):
		c.layout = yuv420
	case c.layout != rgba || !hasAny(pixelFormat, "rgb", "bgr", "gbr"):
		c.layout = yuv444
	}
}

func (c *coding) planes(opts Options) prepare.Planes {
	return prepare.Planes{Alpha: opts.Alpha && c.holdsAlpha, Centred: opts.Centred && c.layout == yuv420}
}

// threads returns the options that hold the encoder to the process's own limit.
func (c *coding) threads() Args {
	args := ffmpeg.Threads()
	if args != nil && c.codec == "libx265" { // which has a pool of its own
		args = append(args, "-x265-params", fmt.Sprint("pools=", parallel.Limit()))
	}
	return args
}

func hasAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
