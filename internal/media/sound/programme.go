package sound

import (
	"fmt"
	"strings"

	"example.com/glview/timeline"
)

// The numbers of channels that a mix can have. Each layout starts with the one
// before, mono apart, so a narrower sound is added channel by channel.
const (
	mono     = 1
	stereo   = 2
	fiveOne  = 6
	sevenOne = 8
)

// A programme is the tracks of a file that are heard together: one, or a
// camera's mono tracks, which are left and right in turn.
type programme []timeline.SoundTrack

func programmesOf(tracks []timeline.SoundTrack) (programmes []programme) {
	monos := map[string]int{} // the programme of each language's mono tracks
	for _, track := range tracks {
		if track.Channels == mono {
			if i, found := monos[track.Language]; found {
				programmes[i] = append(programmes[i], track)
				continue
			}
			monos[track.Language] = len(programmes)
		}
		programmes = append(programmes, programme{track})
	}
	return programmes
}

// channels returns the narrowest layout that holds the programme.
func (p programme) channels() int {
	switch count := p[0].Channels; {
	case len(p) > 1 || p.isUnplaced():
		return stereo
	case count <= stereo:
		return count
	case count <= fiveOne:
		return fiveOne
	}
	return sevenOne
}

// isUnplaced reports whether the channels are so many microphones, as on a field recorder.
func (p programme) isUnplaced() bool {
	count := p[0].Channels
	return !p[0].Speakers && count > stereo && count != fiveOne && count != sevenOne
}

// filters returns the graph that makes the programme into one stream, whose
// time 0 is start on the file's clock.
func (p programme) filters(start float64, channels, rate int) string {
	head := func(track timeline.SoundTrack) string {
		clock := "PTS"
		if track.Restarts {
			clock = "if(lt(PTS,PREV_INPTS-0.1/TB),st(0,PREV_OUTPTS+NB_SAMPLES-PTS));PTS+ld(0)"
		}
		return fmt.Sprintf("[0:%d]asetpts='%s',asetpts='PTS-round(%f/TB)',", track.Stream, clock, start)
	}
	tail := fmt.Sprintf(",aresample=%d,atrim=start=0", rate)
	if len(p) == 1 {
		return head(p[0]) + p.routing(channels) + tail
	}
	var graph, inputs strings.Builder
	for i, track := range p {
		sides := fmt.Sprintf("c%d=c0", i%2)
		if i%2 == 0 && i == len(p)-1 {
			sides = "c0=c0|c1=c0"
		}
		// amix ignores timestamps, so each track has its gaps filled first.
		fmt.Fprintf(&graph, "%saresample=async=1:min_hard_comp=%g:first_pts=0,pan=stereo|%s[t%d];", head(track), leastGap, sides, i)
		fmt.Fprintf(&inputs, "[t%d]", i)
	}
	return fmt.Sprintf("%s%samix=inputs=%d:normalize=0%s", &graph, &inputs, len(p), tail)
}

// routing returns the filter that gives a lone track so many channels, at its own level.
func (p programme) routing(channels int) string {
	const asFloats = "aformat=sample_fmts=flt"
	switch {
	case p[0].Channels == mono && channels == stereo:
		return asFloats + ",pan=stereo|c0=c0|c1=c0"
	case p.isUnplaced():
		var sides [stereo][]string
		for i := range p[0].Channels {
			sides[i%2] = append(sides[i%2], fmt.Sprint("c", i))
		}
		return fmt.Sprintf("%s,pan=stereo|c0=%s|c1=%s", asFloats, strings.Join(sides[0], "+"), strings.Join(sides[1], "+"))
	}
	return asFloats + ":channel_layouts=" + map[int]string{mono: "mono", stereo: "stereo", fiveOne: "5.1", sevenOne: "7.1"}[channels]
}
