package videoenc

import (
	"fmt"
	"slices"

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
