package fastpng

// Filters treat every byte alike, so these functions work on the lanes of a
// word at once, taking care that no carry passes from one lane to the next.

const (
	byteOnes = 0x0101010101010101
	byteTops = 0x80 * byteOnes
	byteRest = 0x7f * byteOnes

	// Wide lanes are 16 bits each, which gives sums of bytes room to grow.
	wideOnes  = 0x0001000100010001
	wideBytes = 0xff * wideOnes
)

// add returns a+b in each byte, modulo 256.
func add(a, b uint64) uint64 { return (a&byteRest + b&byteRest) ^ (a^b)&byteTops }

// subtract returns a-b in each byte, modulo 256.
func subtract(a, b uint64) uint64 { return ((a | byteTops) - b&byteRest) ^ (a^^b)&byteTops }

// mean returns (a+b)/2 in each byte, rounded down.
func mean(a, b uint64) uint64 { return a&b + (a^b)>>1&byteRest }

// magnitude sums the absolute values of eight signed bytes.
func magnitude(v uint64) int {
	negative := v >> 7 & byteOnes
	v = (v ^ negative*0xff) + negative
	return int((v&wideBytes + v>>8&wideBytes) * wideOnes >> 48)
}

// widen puts a pixel's four bytes in wide lanes, and narrow takes them out.
func widen(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & wideBytes }
func narrow(wide uint64) uint32 { return uint32(wide | wide>>24) }

// atMost returns 0xff in each wide lane where a <= b, and 0 in the others.
func atMost(a, b uint64) uint64 { return (b + 0x8000*wideOnes - a) >> 15 & wideOnes * 0xff }
