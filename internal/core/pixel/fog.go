package pixel

// FogReach is the longest distance along one axis that fog tells apart.
// Two squares of it just fit 32 bits.
const FogReach = 46340

// FogTable holds, for each fog level, the least squared distance that reaches
// it. Comparing squares needs no root and no exponential, so it is exact.
type FogTable [256]uint32

// FogOffset returns the distance along one axis from pixel x to origin, which
// is in 256ths of a pixel. Its unit is 1<<shift of those 256ths.
func FogOffset(x int, origin int32, shift uint) uint32 {
	apart := int64(x)<<8 - int64(origin)
	return uint32(min((max(apart, -apart)+1<<shift>>1)>>shift, FogReach))
}

// FogLevel returns the highest level that a squared distance reaches.
func FogLevel(table *FogTable, squared uint32) uint8 {
	var level uint8
	for step := uint8(128); step > 0; step >>= 1 {
		if table[level+step] <= squared {
			level += step
		}
	}
	return level
}
