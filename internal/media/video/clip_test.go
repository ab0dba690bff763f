package video

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSteadyRatesStayRatios(t *testing.T) {
	slow(t)
	for _, name := range []string{"a.mp4", "a.mkv", "a.ts", "a.h264"} {
		c := mustOpen(t, encode(t, name, moving))
		if !c.Steady || c.Rate != (Ratio{30000, 1001}) || c.Duration() != 3.003 || c.Sounds != nil || c.Alpha {
			t.Errorf("%s: steady %v, rate %v, %v s, sound %v, alpha %v", name, c.Steady, c.Rate, c.Duration(), c.Sounds, c.Alpha)
		}
	}
}

func TestUnevenTimesAreKept(t *testing.T) {
	for _, name := range []string{"a.mp4", "a.mkv"} {
		c := mustOpen(t, encode(t, name, moving+uneven+"-frames:v 4"))
		if ends := c.Ends(); c.Steady || len(ends) != 4 || !slices.Equal(ends[:3], []float64{0.033, 0.2, 0.233}) || ends[3] <= ends[2] {
			t.Errorf("%s: steady %v, frames end at %v", name, c.Steady, ends)
		}
	}
}

func TestSoundIsPlacedAgainstTheFirstFrame(t *testing.T) {
	c := mustOpen(t, encode(t, "a.mkv", "-f lavfi -i sine=d=1 -itsoffset 0.4 -f lavfi -i color=s=16x16:d=1 "+
		"-fps_mode passthrough -c:a pcm_s16le -output_ts_offset 10"))
	if len(c.Sounds) != 1 || c.Sounds[0].Codec != "pcm_s16le" || c.Start != 10.4 || c.FileStart != 10 || c.Time(0) != 0 {
		t.Errorf("sound %+v, first frame at %v, file from %v", c.Sounds, c.Start, c.FileStart)
	}
}

func TestNamesAreOnlyNames(t *testing.T) {
	slow(t)
	data := load(t, encode(t, "a.mp4", moving+"-frames:v 2"))
	t.Chdir(t.TempDir())
	for _, name := range []string{"-i.mp4", "-", "concat:a.mp4", "pipe:0", "a%d.mp4", "it's [a], b;é?*#.mp4"} {
		if frames := readAll(t, mustOpen(t, save(t, name, data))); len(frames) != 2 {
			t.Errorf("%s has %d frames", name, len(frames))
		}
	}
}

func TestBadFilesGetOneLine(t *testing.T) {
	slow(t)
	good := encode(t, "good.ts", moving)
	file := func(name, text string) string { return save(t, filepath.Join(filepath.Dir(good), name), []byte(text)) }
	half := func(name, args string) string {
		data := load(t, encode(t, name, moving+args))
		return file(name, string(data[:len(data)/2]))
	}
	for path, want := range map[string]string{
		filepath.Join(t.TempDir(), "absent.mp4"):         "no such file",
		t.TempDir():                                      "ordinary file",
		file("empty.mp4", ""):                            "empty",
		file("words.mp4", "Dear diary"):                  "not a video",
		file("words.webm", "Dear diary"):                 "not a video",
		half("late-index.mp4", ""):                       "cut short",
		half("early-index.mp4", "-movflags faststart"):   "cut short",
		half("half.mkv", ""):                             "cut short",
		half("half.avi", ""):                             "cut short",
		encode(t, "sound.mp4", "-f lavfi -i sine=d=0.1"): "sound but no video",
		encode(t, "wide.nut", "-f lavfi -i color=s=40000x2 -frames:v 1 -c:v rawvideo"):              "over the limit",
		file("script.mp4", "ffconcat version 1.0\nfile good.ts\n"):                                  "playlist",
		file("list.mp4", "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\ngood.ts\n#EXT-X-ENDLIST\n"): "playlist",
	} {
		_, err := Open(path)
		if err == nil {
			t.Errorf("%s opened", path)
		} else if reason, named := strings.CutPrefix(err.Error(), path+": "); !named || !strings.Contains(reason, want) || strings.Contains(reason, "\n") {
			t.Errorf("got %q, want the path and %q", err, want)
		}
	}
}

func TestAFileThatGoesAwayIsReported(t *testing.T) {
	c := mustOpen(t, encode(t, "a.mp4", moving))
	if err := os.Remove(c.Path); err != nil {
		t.Fatal(err)
	}
	if _, err := c.NewReader().Read(0); err == nil || !strings.Contains(err.Error(), "No such file") {
		t.Errorf("got %v", err)
	}
}

func TestSniff(t *testing.T) {
	for _, c := range []struct {
		header, name string
		want         bool
	}{
		{"\x00\x00\x00\x20ftypisom", "download", true},
		{"\x1a\x45\xdf\xa3", "a.bin", true},
		{"RIFF....AVI LIST", "a", true},
		{"", "00001.MTS", true},
		{"\x00\x00\x00\x20ftypavif", "a.avif", false},
		{"\x00\x00\x00\x20ftypavis", "a.avif", false},
		{"\x00\x00\x00\x20ftypmsf1", "a.heic", false},
		{"RIFF....WEBP", "a.webp", false},
		{"layers:", "a.yaml", false},
	} {
		if got := Sniff([]byte(c.header), c.name); got != c.want {
			t.Errorf("Sniff(%q, %q) = %v", c.header, c.name, got)
		}
	}
}

func TestAFirstFrameBehindMuchSoundIsFound(t *testing.T) {
	slow(t)
	c := mustOpen(t, encode(t, "a.mkv", "-f lavfi -i color=s=64x64:r=1:d=302,select='lt(t,2)+gt(t,299)' "+
		"-f lavfi -i sine=d=302:r=8000 -fps_mode passthrough -c:a flac"))
	if frames := readAll(t, c); len(frames) != 4 {
		t.Errorf("%d frames, want 4", len(frames))
	}
}

// Theora sends an empty packet for a frame that repeats. Not every ffmpeg can
// write Theora, so the listing is made up here.
func TestEmptyPacketsHoldTheFrameBefore(t *testing.T) {
	file := &report{}
	for stamp, size := range []int64{9, 0, 0, 15, 15, 0, 0} {
		file.Packets = append(file.Packets, packet{PTS: new(int64(stamp)), Duration: 1, Size: size, Flags: "K"})
	}
	x, err := newIndex(t.Context(), "", file, &stream{Codec: "theora", TimeBase: Ratio{1, 25}, Length: 7})
	if want := []int64{0, 3, 4, 7}; err != nil || !slices.Equal(x.stamps, want) {
		t.Errorf("got the times %v and %v, want %v", x.stamps, err, want)
	}
}
