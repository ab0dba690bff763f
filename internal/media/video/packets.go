package video

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func (p packet) isKey() bool  { return strings.Contains(p.Flags, "K") }
func (p packet) hidden() bool { return strings.Contains(p.Flags, "D") }
func (p packet) due() int64   { return *cmp.Or(p.DTS, p.PTS) }

// framePackets returns the packets of a track that a decoder makes frames of.
func framePackets(ctx context.Context, path string, file *report, track *stream) ([]packet, error) {
	var packets []packet
	for _, p := range file.Packets {
		// An empty packet only says that the frame before it stays.
		if p.Stream == track.Index && p.Size > 0 {
			packets = append(packets, p)
		}
	}
	// What comes before the first key frame cannot be decoded.
	first := slices.IndexFunc(packets, packet.isKey)
	switch {
	case first < 0:
		return nil, nil
	case first > 0 && track.Codec == "h264":
		return packets[first:], hideUnmended(ctx, path, packets)
	}
	return packets[first:], nil
}

// hideUnmended is for a recording that joined a stream midway. With intra refresh,
// the decoder gives no frame until the picture is whole, a key or so later.
func hideUnmended(ctx context.Context, path string, packets []packet) error {
	count := 0
	for keys := 0; count < len(packets) && keys < 4; count++ {
		if packets[count].isKey() {
			keys++
		}
	}
	file, err := listFrames(ctx, path, packets[0].Stream, "-read_intervals", fmt.Sprintf("%%+#%d", count))
	if err != nil || len(file.Frames) == 0 || file.Frames[0].Stamp == nil {
		return err
	}
	for i, p := range packets[:count] {
		if p.PTS != nil && *p.PTS < *file.Frames[0].Stamp {
			packets[i].Flags += "D"
		}
	}
	return nil
}

// listFrames decodes a stream, as quickly as it can, to learn the times of its frames.
func listFrames(ctx context.Context, path string, stream int, options ...string) (*report, error) {
	file, _, err := ask(ctx, path, append(options, "-threads", "0", "-skip_loop_filter", "all",
		"-select_streams", strconv.Itoa(stream), "-show_entries", "frame=best_effort_timestamp")...)
	return file, err
}
