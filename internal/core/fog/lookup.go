package fog

import (
	"math"

	"example.com/glview/internal/core/pixel"
)

// A lookup table gives a fog's level in one fetch, where searching its
// thresholds takes eight, each waiting for the last.

// DepthLookup returns the level at each depth.
func (f *Field) DepthLookup() []uint32 {
	levels := make([]uint32, 256)
	for r := range uint32(len(levels)) {
		levels[r] = uint32(pixel.FogLevel(&f.Table, r*r))
	}
	return levels
}

// Squared distances fall into buckets by the leading bits of float(squared+256):
// one for each of the first 256 values, then 256 for each doubling.
const (
	Buckets     = 24 << 8
	BucketShift = 23 - 8
	FirstBucket = (127 + 8) << 8 // the leading bits of 256.0
)

// RadialLookup returns an entry for each bucket, such that the level is
// (entry+squared)>>24: the sum carries at the bucket's threshold. It returns nil
// if the fog is so steep that a bucket has two.
func (f *Field) RadialLookup() []uint32 {
	threshold := func(level int) int64 {
		if level < len(f.Table) {
			return int64(f.Table[level])
		}
		return math.MaxInt64
	}
	start := func(bucket int) int64 { return int64(256+bucket&255) << (bucket >> 8) }
	entries, level := make([]uint32, Buckets), 0
	for bucket := range entries {
		// GPUs may round a float either way, so large buckets overlap a little.
		slack := start(bucket) >> 21
		first, last := start(bucket)-256-slack, start(bucket+1)-257+slack
		for threshold(level+1) <= first {
			level++
		}
		if threshold(level+2) <= min(last, 2*pixel.FogReach*pixel.FogReach) {
			return nil
		}
		entries[bucket] = uint32(int64(level+1)<<24 - min(threshold(level+1), last+1))
	}
	return entries
}
