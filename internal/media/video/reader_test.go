package video

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/glview/scene"
)

const uneven = `-vf settb=1/1000,setpts=N*33+floor(N/2)*134 -fps_mode passthrough -enc_time_base 1/1000 `

func TestAFrameIsTheSameHoweverItIsReached(t *testing.T) {
	slow(t)
	for name, args := range map[string]string{
		"b-frames.mp4":     "-g 12 -bf 3 -b_strategy 0",
		"long.mp4":         "-g 250",
		"open.mp4":         "-g 14 -bf 3 -b_strategy 0 -x264-params open-gop=1",
		"refresh.mp4":      "-g 12 -x264-params intra-refresh=1",
		"refresh.mkv":      "-g 15 -bf 0 -x264-params intra-refresh=1",
		"refresh.ts":       "-c:v libx264 -g 15 -x264-params intra-refresh=1",
		"refresh-hevc.mp4": "-c:v libx265 -preset ultrafast -x265-params keyint=14:intra-refresh=1:bframes=0:log-level=none",
		"open.ts":          "-c:v libx264 -g 14 -bf 3 -b_strategy 0 -x264-params open-gop=1",
		"open-hevc.ts":     "-c:v libx265 -preset ultrafast -x265-params keyint=14:log-level=none",
		"open-mpeg2.ts":    "-g 12 -bf 2",
		"open-mpeg2.mpg":   "-c:v mpeg2video -g 12 -bf 2",
		"open-mpeg4.mp4":   "-c:v mpeg4 -g 12 -bf 2",
		"wrapped-clock.ts": "-c:v libx264 -g 12 -output_ts_offset 95441",
		"fragments.mp4":    "-g 12 -movflags frag_keyframe+empty_moov",
		"av1.mkv":          "-c:v libaom-av1 -cpu-used 8 -g 20",
		"flash.flv":        "-c:v libx264 -g 12",
		"windows.wmv":      "-g 12",
		"uneven.mp4":       uneven + "-g 5 -bf 3 -b_strategy 0",
		"uneven.mkv":       uneven + "-g 12 -bf 3",
		"hevc.mov":         "-c:v libx265 -preset ultrafast -x265-params keyint=14:log-level=none",
		"late.ts":          "-c:v libx264 -g 12 -output_ts_offset 100",
		"vp9.webm":         "-g 20 -deadline realtime",
		"unstamped.avi":    "-g 12 -bf 2",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := mustOpen(t, encode(t, name, moving+args))
			frames := readAll(t, c)
			if len(frames) != 90 {
				t.Fatalf("%d frames, want 90", len(frames))
			}
			if same(frames[27], frames[26]) {
				t.Error("the clip does not move")
			}
			checkSeeking(t, c, frames, 20, 27, 44, 57, 89)
			// Decoding from the start would hide a seek that missed.
			seek := c.index.only([]int{60}, c.index.keyFor(60), "")
			if _, err := c.collect(seek, c.layout.pipelines[0]); err != nil && !strings.HasPrefix(name, "refresh") {
				t.Errorf("seeking to frame 60: %v", err)
			}
			picked, _ := c.pick(20, 90, 4)
			if len(picked) < 3 || picked[0] < 20 || picked[len(picked)-1]-picked[0] < 30 {
				t.Errorf("frames %v are not spread from 20 to 90", picked)
			}
		})
	}
}

func TestADroppedFrameShiftsNoOthers(t *testing.T) {
	slow(t)
	for _, timing := range []string{"", uneven} {
		whole := encode(t, "whole.mov", moving+timing+"-c:v mjpeg")
		want := readAll(t, mustOpen(t, whole))
		c := mustOpen(t, encode(t, "damaged.mov", "-i IN -c copy -bsf:v noise=amount=not(n-14)", whole))
		r := c.NewReader()
		for n := range 20 {
			p, err := r.Read(n)
			if (err != nil) != (n == 14) && timing == "" || err == nil && !same(p, want[n]) {
				t.Errorf("%q: frame %d is wrong, with the error %v", timing, n, err)
			}
		}
		r.Close()
	}
}

func TestAGlanceTakesEarlyFramesAndKeyFrames(t *testing.T) {
	slow(t)
	c := mustOpen(t, encode(t, "a.mp4", moving+"-g 80 -sc_threshold 0"))
	frames := readAll(t, c)
	samples, err := c.Glance(0, 90, 5)
	var got []int
	for _, p := range samples {
		got = append(got, slices.IndexFunc(frames, func(f *scene.Picture) bool { return same(p, f) }))
	}
	if err != nil || len(got) != 5 || got[0] < 0 || got[3] >= 60 || got[4] != 80 {
		t.Errorf("got the frames %v, %v", got, err)
	}
}

func TestAnEditListHidesFrames(t *testing.T) {
	slow(t)
	whole := encode(t, "whole.mp4", moving+"-g 12 -bf 3")
	want := readAll(t, mustOpen(t, whole))[15:]
	c := mustOpen(t, encode(t, "cut.mp4", "-ss 0.5 -i IN -c copy", whole))
	if !slices.EqualFunc(readAll(t, c), want, same) || !same(readAlone(t, c, 40), want[40]) {
		t.Errorf("its %d frames are not the last %d of the whole", c.Len(), len(want))
	}
}

func TestARecordingThatStartsBetweenKeyFrames(t *testing.T) {
	slow(t)
	whole := encode(t, "whole.ts", moving+"-c:v libx264 -g 30 -sc_threshold 0")
	want := readAll(t, mustOpen(t, whole))[30:]
	c := mustOpen(t, save(t, whole, load(t, whole)[188*20:]))
	if !slices.EqualFunc(readAll(t, c), want, same) {
		t.Errorf("its %d frames are not the last %d of the whole", c.Len(), len(want))
	}
}

func TestARecordingThatJoinsIntraRefreshMidway(t *testing.T) {
	slow(t)
	whole := encode(t, "whole.ts", moving+"-c:v libx264 -g 15 -x264-params intra-refresh=1")
	want := readAll(t, mustOpen(t, whole))
	c := mustOpen(t, save(t, whole, load(t, whole)[188*20:]))
	frames := readAll(t, c)
	if len(frames) < 45 || !same(frames[len(frames)-1], want[89]) {
		t.Fatalf("its %d frames are not the end of the whole", len(frames))
	}
	checkSeeking(t, c, frames, 1, 30)
}

func runOf(r *Reader) *run { return cmp.Or(r.decoder, new(decoder)).run }

func TestFFmpegRestartsOnlyWhenItMust(t *testing.T) {
	slow(t)
	c := mustOpen(t, encode(t, "a.mp4", moving+"-g 12"))
	frames := readAll(t, c)
	r := c.NewReader()
	defer r.Close()
	for _, step := range []struct {
		frame    int
		restarts bool
	}{
		{0, true}, {1, false}, {1, false}, {2, false}, {20, false}, {80, true},
		{79, true}, {78, false}, {55, false}, {89, false}, {0, true},
		{20, false}, {40, false}, {60, false}, {89, false}, {0, false}, // a loop
	} {
		before := runOf(r)
		if !same(mustRead(t, r, step.frame), frames[step.frame]) {
			t.Errorf("frame %d is wrong", step.frame)
		}
		if restarted := runOf(r) != before; restarted != step.restarts {
			t.Errorf("frame %d: restarted = %v", step.frame, restarted)
		}
	}
	for _, n := range []int{-1, 90} {
		if _, err := r.Read(n); err == nil {
			t.Errorf("read frame %d of 90", n)
		}
	}
}

func TestClosingEndsFFmpegAtOnce(t *testing.T) {
	c := mustOpen(t, encode(t, "a.mp4", "-f lavfi -i color=s=320x240:d=4 -preset ultrafast"))
	r := c.NewReader()
	mustRead(t, r, 0)
	running, start := r.decoder.run, time.Now()
	r.Close()
	// The run's channel closes only once its ffmpeg has been waited for.
	if _, open := <-running.frames; open || running.err == nil || time.Since(start) > time.Second {
		t.Errorf("after %v, open = %v and the run ended with %v", time.Since(start), open, running.err)
	}
}

func TestReadersInStepShareADecoder(t *testing.T) {
	c := mustOpen(t, encode(t, "shared.mp4", moving+"-g 12"))
	want := readAll(t, c)
	first, second := c.NewReader(), c.NewReader()
	first.Recycle()
	second.Recycle()
	for _, step := range []struct{ first, second, decoders int }{
		{0, 0, 1}, {1, 1, 1}, {3, 3, 1}, {4, 40, 2}, {5, 41, 2}, {6, 42, 2}, {0, 0, 1}, {1, 1, 1},
	} {
		a, b := mustRead(t, first, step.first), mustRead(t, second, step.second)
		if !same(a, want[step.first]) || !same(b, want[step.second]) || (a == b) != (step.decoders == 1) || len(c.decoders) != step.decoders {
			t.Errorf("%+v: wrong frames, or %d decoders", step, len(c.decoders))
		}
	}
	first.Close()
	if !same(mustRead(t, second, 2), want[2]) {
		t.Error("closing one reader upset the other")
	}
	if second.Close(); len(c.decoders) != 0 {
		t.Error("a decoder outlives its readers")
	}
}

func TestRecyclingSparesTheLastTwoFramesAndOtherReaders(t *testing.T) {
	c := mustOpen(t, encode(t, "recycled.mp4", moving))
	want := readAll(t, c)
	r, keeper := c.NewReader(), c.NewReader()
	defer r.Close()
	r.Recycle()
	previous, kept := mustRead(t, r, 0), mustRead(t, keeper, 0)
	keeper.Close()
	buffers := map[*uint8]bool{}
	for n := 1; n < c.Len(); n++ {
		latest := mustRead(t, r, n)
		if !same(previous, want[n-1]) {
			t.Fatalf("frame %d changed when the next was read", n-1)
		}
		v, _ := latest.YUV()
		previous, buffers[&v.Y[0]] = latest, true
	}
	if !same(kept, want[0]) || len(buffers) > c.Len()/2 {
		t.Errorf("a kept frame changed, or %d frames took %d buffers", c.Len(), len(buffers))
	}
}
