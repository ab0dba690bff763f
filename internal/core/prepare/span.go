package prepare

import "example.com/glview/scene"

// A span is a row or a column, less parts of its first and last texels.
type span struct {
	texels        int
	before, after scene.Coord
}

func (s span) key() int { return s.texels<<16 | int(s.before)<<8 | int(s.after) }

func (s span) filters(to int) []int32 {
	length := float64(s.texels) - (s.before + s.after).Pixels()
	return resample(s.texels, to, length/float64(to), s.before.Pixels()-0.5)
}
