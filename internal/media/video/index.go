package video

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sort"
)

// An index lists a clip's frames in the order they are shown.
type index struct {
	tick   Ratio   // seconds
	stamps []int64 // when each frame begins, and then the end

	// counted says that the file's timestamps do not identify its frames, which
	// can then only be found by counting from the first.
	counted bool
	keys    []key
	anchors []int // frames that are coded ahead of their turn, for others to refer to
}

// A key is a frame at which decoding can begin.
type key struct {
	frame int
	aim   int64 // seeking to this time lands on it or before it
}

func newIndex(ctx context.Context, path string, file *report, track *stream) (index, error) {
	packets, err := framePackets(ctx, path, file, track)
	if err != nil {
		return index{}, err
	}
	x := index{tick: track.TimeBase}
	if len(packets) == 0 || !x.tick.positive() {
		return x, errNoFrames()
	}
	period := int64(1)
	if track.BaseRate.positive() {
		period = max(period, int64(math.Round(1/track.BaseRate.Float()/x.tick.Float())))
	}
	// In looser containers, interlaced H.264 may have a packet for each field.
	indexed := file.isQuickTime() || file.isMatroska()
	fields := !indexed && track.Codec == "h264" && track.interlaced()
	if fields || !x.list(packets, period) {
		err = x.count(ctx, path, packets, period)
		return x, err
	}
	x.findKeys(packets, indexed)
	if track.Codec == "theora" { // which may end in empty packets
		end := &x.stamps[len(x.stamps)-1]
		*end = max(*end, x.stamps[0]+track.Length)
	}
	return x, nil
}

func errNoFrames() error { return errors.New("the video has no frames that can be decoded") }

// list takes the frames' times from their packets, if each has one of its own.
func (x *index) list(packets []packet, period int64) bool {
	var stamps []int64
	var last packet
	for _, p := range packets {
		if p.PTS == nil || p.isKey() && !p.hidden() && last.PTS != nil && *p.PTS < *last.PTS {
			return false
		}
		if p.hidden() || *p.PTS < *packets[0].PTS {
			continue
		}
		stamps = append(stamps, *p.PTS)
		if last.PTS == nil || *p.PTS > *last.PTS {
			last = p
		}
	}
	slices.Sort(stamps)
	if count := len(stamps); count == 0 || len(slices.Compact(stamps)) < count {
		return false
	}
	stamps = append(stamps, *last.PTS+cmp.Or(max(last.Duration, 0), period))
	x.stamps = stamps
	return true
}

// count decodes the whole clip to list its frames.
func (x *index) count(ctx context.Context, path string, packets []packet, period int64) error {
	file, err := listFrames(ctx, path, packets[0].Stream)
	if err != nil {
		return err
	}
	if len(file.Frames) == 0 {
		return errNoFrames()
	}
	x.counted = true
	if file.Frames[0].Stamp == nil {
		period = cmp.Or(totalDuration(packets)/int64(len(file.Frames)), period)
	}
	var next, shift int64
	for n, f := range file.Frames {
		stamp := next
		if f.Stamp != nil {
			// Where recordings were joined, the clock starts again.
			if n > 0 && *f.Stamp+shift <= x.stamps[n-1] {
				shift = next - *f.Stamp
			}
			stamp = *f.Stamp + shift
		}
		x.stamps, next = append(x.stamps, stamp), stamp+period
	}
	x.stamps = append(x.stamps, next)
	return nil
}

// totalDuration is the surest guide to the rate of a bare stream, for which
// ffprobe may state that of the fields.
func totalDuration(packets []packet) (ticks int64) {
	for _, p := range packets {
		ticks += max(p.Duration, 0)
	}
	return ticks
}

// findKeys works out where to seek for each key frame. Most containers land on
// any packet due before the time asked for. MP4 and Matroska go back to a key
// frame, so there it is best to aim past it, though short of the next.
func (x *index) findKeys(packets []packet, landsOnKeys bool) {
	const shortfall = 0.14 // seconds: ffmpeg may itself aim 3/23 early
	latest := -1
	for _, p := range packets {
		frame, shown := slices.BinarySearch(x.stamps, *p.PTS)
		if !shown || p.hidden() {
			continue
		}
		if frame > latest {
			x.anchors, latest = append(x.anchors, frame), frame
		}
		if !p.isKey() {
			continue
		}
		aim := p.due()
		if landsOnKeys {
			aim = *p.PTS + int64(shortfall/x.tick.Float())
		}
		if n := len(x.keys); n > 0 {
			x.keys[n-1].aim = min(x.keys[n-1].aim, p.due()-1)
		}
		x.keys = append(x.keys, key{frame, aim})
	}
}

func (x *index) keyFrames() []int {
	frames := make([]int, len(x.keys))
	for i, k := range x.keys {
		frames[i] = k.frame
	}
	return frames
}

// keyFor returns where decoding must begin to reach a frame.
func (x *index) keyFor(frame int) key {
	if after := sort.Search(len(x.keys), func(i int) bool { return x.keys[i].frame > frame }); after > 0 {
		return x.keys[after-1]
	}
	return key{}
}

func (x *index) time(frame int) float64 { return x.tick.times(x.stamps[frame] - x.stamps[0]) }

// rate returns the first of the stated rates that the frames keep to, or else
// their average.
func (x *index) rate(stated ...Ratio) (rate Ratio, steady bool) {
	if x.counted {
		stated = append(stated, Ratio{x.tick.Den, x.tick.Num * (x.stamps[1] - x.stamps[0])}.reduced())
	}
	if i := slices.IndexFunc(stated, x.keepsTo); i >= 0 {
		return stated[i], true
	}
	const precision = 1000
	frames := len(x.stamps) - 1
	return Ratio{max(int64(math.Round(float64(frames*precision)/x.time(frames))), 1), precision}, false
}

func (x *index) keepsTo(rate Ratio) bool {
	const rounding = 0.00101 // seconds: Matroska counts in milliseconds
	if !rate.positive() {
		return false
	}
	period, frames := rate.inverse(), len(x.stamps)-1
	for n := range frames {
		if math.Abs(x.time(n)-period.times(int64(n))) > rounding {
			return false
		}
	}
	// The last frame's length is often a guess, and matters only if it is held.
	return x.time(frames) < period.times(int64(frames+1))
}
