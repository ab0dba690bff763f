package video

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strings"

	"example.com/glview/internal/media/ffmpeg"
)

// A report is what ffprobe says of a file.
type report struct {
	Format struct {
		Name     string  `json:"format_name"`
		Start    float64 `json:"start_time,string"`
		Duration float64 `json:"duration,string"`
	}
	Streams      []stream
	Packets      []packet
	PixelFormats []pixelFormat `json:"pixel_formats"`
	Frames       []struct {
		Stamp *int64 `json:"best_effort_timestamp"`
	}
}

type stream struct {
	soundStream
	Index         int
	Kind          string `json:"codec_type"`
	Codec         string `json:"codec_name"`
	Width, Height int
	PixelShape    Ratio  `json:"sample_aspect_ratio"`
	PixelFormat   string `json:"pix_fmt"`
	Range         string `json:"color_range"`
	Matrix        string `json:"color_space"`
	Primaries     string `json:"color_primaries"`
	Transfer      string `json:"color_transfer"`
	Chroma        string `json:"chroma_location"`
	FieldOrder    string `json:"field_order"`
	TimeBase      Ratio  `json:"time_base"`
	BaseRate      Ratio  `json:"r_frame_rate"`
	AverageRate   Ratio  `json:"avg_frame_rate"`
	Length        int64  `json:"duration_ts"`
	Frames        int64  `json:"nb_frames,string"`
	Disposition   struct {
		Default int
		Cover   int `json:"attached_pic"`
	}
	Tags struct {
		AlphaMode string `json:"alpha_mode"`
		Language  string
	}
	SideData []sideData `json:"side_data_list"`
}

type sideData struct {
	Kind          string `json:"side_data_type"`
	DisplayMatrix string
	DolbyProfile  int `json:"dv_profile"`
}

func (s *stream) size() image.Point { return image.Pt(s.Width, s.Height) }

// A packet is one coded frame. Packets come in the order of decoding.
type packet struct {
	soundPacket
	Stream   int `json:"stream_index"`
	PTS, DTS *int64
	Duration int64
	Size     int64  `json:",string"`
	Flags    string // K for a key frame, D for one that an edit list hides
}

type pixelFormat struct {
	Name       string
	Components int `json:"nb_components"`
	ShiftX     int `json:"log2_chroma_w"`
	ShiftY     int `json:"log2_chroma_h"`
	Depths     []struct {
		Bits int `json:"bit_depth"`
	} `json:"components"`
	Flags struct{ RGB, Palette, Alpha int }
}

// UnmarshalText reads 30000/1001 or 4:3.
func (r *Ratio) UnmarshalText(text []byte) error {
	var separator rune
	_, err := fmt.Sscanf(string(text), "%d%c%d", &r.Num, &separator, &r.Den)
	return err
}

// probe learns all that is usually needed in one run, as each takes 60 ms to start.
func probe(ctx context.Context, path string) (*report, error) {
	file, log, err := ask(ctx, path, "-show_streams", "-show_pixel_formats", "-show_entries",
		"format=format_name,start_time,duration:packet=stream_index,pts,dts,duration,size,flags")
	if failure, ok := errors.AsType[*ffmpeg.Error](err); ok {
		switch {
		case strings.Contains(log, "not on whitelist"), isHLS(path):
			return nil, errors.New("it is a playlist or another kind of file that is not read as video; give the video itself, such as an MP4, MOV or WebM")
		case strings.Contains(log, "moov atom not found"):
			return nil, errors.New("it is not a video, or is cut short: it has no index of frames")
		}
		return nil, fmt.Errorf("it is not a video, or is damaged: %s", failure.Reason)
	}
	if err != nil {
		return nil, err
	}
	if file.cutShort(log) {
		return nil, errors.New("the video is cut short; copy it again, or keep what is there with ffmpeg -i IN -c copy OUT")
	}
	return file, nil
}

// isHLS finds the playlists that newer ffprobes know only by their name's ending.
func isHLS(path string) bool {
	const mark = "#EXTM3U"
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(f, int64(len(mark))))
	return string(start) == mark
}

func (r *report) isQuickTime() bool { return strings.HasPrefix(r.Format.Name, "mov") }
func (r *report) isMatroska() bool  { return strings.HasPrefix(r.Format.Name, "matroska") }

func (r *report) cutShort(log string) bool {
	// ffprobe shrinks an AVI's stated length to suit the bytes that are there.
	if track := r.main("video"); track != nil && r.Format.Name == "avi" {
		return track.Length < track.Frames
	}
	// A live recording states no length, and may well stop anywhere.
	return r.Format.Duration > 0 && (strings.Contains(log, "partial file") || strings.Contains(log, "ended prematurely"))
}

// recoverFormat looks further for a first frame that is stored behind much sound.
func (s *stream) recoverFormat(ctx context.Context, path string) error {
	if s.PixelFormat != "" {
		return nil
	}
	file, _, err := ask(ctx, path, "-analyzeduration", "3600M", "-probesize", "200M", "-show_streams")
	if err == nil && s.Index < len(file.Streams) {
		*s = file.Streams[s.Index]
	}
	return err
}

func ask(ctx context.Context, path string, args ...string) (file *report, log string, err error) {
	proc, err := ffmpeg.FFprobe.Start(ctx, append(append(args, "-of", "json=compact=1"), ffmpeg.Input(path)...)...)
	if err != nil {
		return nil, "", err
	}
	defer proc.Kill()
	text, err := io.ReadAll(proc)
	if err != nil {
		return nil, "", err
	}
	if err := proc.Wait(); err != nil {
		return nil, proc.Log(), err
	}
	file = &report{}
	if err := json.Unmarshal(text, file); err != nil {
		return nil, "", fmt.Errorf("reading ffprobe's report: %w", err)
	}
	return file, proc.Log(), nil
}

// main returns the stream of a kind that a player would choose, or nil.
func (r *report) main(kind string) *stream {
	var best *stream
	for i := range r.Streams {
		s := &r.Streams[i]
		if s.Kind == kind && s.Disposition.Cover == 0 && (best == nil || s.Disposition.Default > best.Disposition.Default) {
			best = s
		}
	}
	return best
}
