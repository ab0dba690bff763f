package timeline

import "strings"

// A Subtitle is words that show for a time, which counts from their layer's From.
type Subtitle struct {
	From, Until float64
	Text        string
}

// Subtitles are cues, ready to be played by any number of players.
type Subtitles struct {
	cues  []Subtitle
	times schedule
	end   float64
}

// NewSubtitles takes over cues. Those that show together are stacked in this order.
func NewSubtitles(cues []Subtitle) *Subtitles {
	s, spans := &Subtitles{cues: cues}, make([]span, len(cues))
	for i, c := range cues {
		spans[i] = span{c.From, c.Until}
		s.end = max(s.end, c.Until)
	}
	s.times = newSchedule(spans)
	return s
}

// A cueReader follows subtitles. While time goes forwards, only the cues that
// show cost anything.
type cueReader struct {
	of    *Subtitles
	times schedule
	words string
}

func (r *cueReader) wordsAt(s *Subtitles, time float64) string {
	if r.of != s {
		*r = cueReader{of: s, times: s.times}
	}
	if r.times.seek(time + slack) {
		lines := make([]string, len(r.times.active))
		for i, cue := range r.times.active {
			lines[i] = s.cues[cue].Text
		}
		r.words = strings.Join(lines, "\n")
	}
	return r.words
}

// addCues takes in the times at which a layer's subtitles change.
func (m *motion) addCues(s *Subtitles, from float64, shown span) {
	for _, c := range s.cues {
		for _, time := range [...]float64{from + c.From, from + c.Until} {
			if shown.contains(time) {
				m.jumps = append(m.jumps, time)
			}
		}
	}
}
