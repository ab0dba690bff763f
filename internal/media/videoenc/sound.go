package videoenc

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/internal/media/sound"
)

// soundPlan is how sound reaches the encoder.
type soundPlan struct {
	mixed []*sound.Track // the pipe's tracks after the picture's

	// The options that read the tracks to be copied, and those that write them
	// all. These come after the user's, and so must not undo them.
	in, out Args
}

func planSound(tracks []sound.Track, f format, user Args) (plan soundPlan) {
	if slices.Contains(user, "-an") {
		return plan
	}
	codec, quality := user.value("-c:a", "-codec:a", "-acodec"), user.value("-b:a", "-ab", "-q:a")
	unchanged := codec+quality+user.value("-af", "-filter:a", "-ar", "-ac") == ""
	inputs := 1
	for i := range tracks {
		t := &tracks[i]
		set := func(option, value string) { plan.out = append(plan.out, fmt.Sprint(option, ":a:", i), value) }
		if from := t.Original; from != nil && (codec == "copy" || unchanged && slices.Contains(f.copiesSounds, from.Codec)) {
			// ffmpeg would decode a frame of its picture too, to learn the format.
			reading := Args{"-skip_frame:v", "all", "-copyts", "-itsoffset", fmt.Sprintf("%f", -from.Origin)}
			plan.in = slices.Concat(plan.in, reading, ffmpeg.Input(from.Path))
			plan.out = append(plan.out, "-map", fmt.Sprint(inputs, ":", from.Stream))
			set("-c", "copy")
			inputs++
		} else {
			plan.mixed = append(plan.mixed, t)
			plan.out = append(plan.out, "-map", fmt.Sprint("0:", len(plan.mixed)))
			if codec == "" || codec == "copy" {
				set("-c", f.sound.name)
				if quality == "" && f.sound.kilobits > 0 {
					set("-b", fmt.Sprint(f.sound.kilobits*max(t.Channels, 2), "k"))
				}
			}
		}
		if i == 0 {
			set("-disposition", "default")
		} else {
			set("-disposition", "0")
		}
	}
	// A codec holds some frames back, which may be minutes of a still screen. ffmpeg
	// would tire of waiting and store the sound far ahead, where players lose it.
	if len(tracks) > 0 && !slices.ContainsFunc(tracks, endsEarly) {
		plan.out = append(plan.out, "-max_interleave_delta", "0")
	}
	return plan
}

// endsEarly reports whether waiting for more of a track would keep many frames in memory.
func endsEarly(t sound.Track) bool {
	const patience = 10 // seconds
	return t.Original != nil && t.Original.End-t.Original.Origin+patience < float64(t.Samples)/float64(t.Rate)
}

// A chunk is a short stretch of every mixed track, ready for the pipe.
type chunk struct {
	start time.Duration
	data  []byte
}

const (
	chunkLength = 100 * time.Millisecond
	chunksAhead = 30 // so that no frame waits for a decoder to start
)

// mix sends the tracks' chunks in order, until they end or ctx does.
func mix(ctx context.Context, tracks []*sound.Track, chunks chan<- chunk) error {
	mixers := make([]*sound.Mixer, len(tracks))
	for i, t := range tracks {
		mixers[i] = t.Mix(ctx)
		defer mixers[i].Close()
	}
	var samples []float32
	for n := int64(0); ; n++ {
		c := chunk{start: time.Duration(n) * chunkLength}
		for i, t := range tracks {
			position := func(n int64) int64 { return min(n*int64(t.Rate)/int64(time.Second/chunkLength), t.Samples) }
			count := int(position(n+1)-position(n)) * t.Channels
			if count == 0 {
				continue
			}
			samples = slices.Grow(samples[:0], count)[:count]
			if err := mixers[i].Read(samples); err != nil {
				return err
			}
			start := time.Duration(float64(position(n)) / float64(t.Rate) * float64(time.Second))
			c.data = append(c.data, blockHeader(firstSoundTrack+i, start, 4*count)...)
			for _, sample := range samples {
				c.data = binary.LittleEndian.AppendUint32(c.data, math.Float32bits(sample))
			}
		}
		if c.data == nil {
			return nil
		}
		select {
		case chunks <- c:
		case <-ctx.Done():
			return nil
		}
	}
}
