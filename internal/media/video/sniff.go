package video

import (
	"path/filepath"
	"slices"
	"strings"
)

// SniffBytes is how much of a file's start [Sniff] can use.
const SniffBytes = 12

const endings = ".mp4 .m4v .mov .qt .3gp .mkv .webm .avi .ts .mts .m2ts .mpg .mpeg .m2v .vob " +
	".flv .ogv .wmv .asf .mxf .nut .ivf .dv .y4m .h264 .264 .h265 .hevc"

// Sniff reports whether a file is one for [Open], by its first bytes or, failing
// that, its name. Ask the picture formats first: a PNG may be named .mp4.
func Sniff(header []byte, name string) bool {
	has := func(at int, marks ...string) bool {
		rest := string(header[min(at, len(header)):min(SniffBytes, len(header))])
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(rest, mark) })
	}
	if has(4, "ftyp") {
		// Pictures, still or animated, share MP4's container.
		return !has(8, "avif", "avis", "heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "mif2", "msf1", "crx ")
	}
	return has(0, "\x1a\x45\xdf\xa3", "FLV\x01", "YUV4MPEG2", "DKIF", "\x00\x00\x01\xba", "\x30\x26\xb2\x75", "\x06\x0e\x2b\x34") ||
		has(0, "RIFF") && has(8, "AVI ") ||
		slices.Contains(strings.Fields(endings), strings.ToLower(filepath.Ext(name)))
}
