package fastpng

import "slices"

const adlerModulus = 65521

// adler returns the Adler-32 of data, a word at a time. Its low half is 1 plus
// the bytes, and its high half the sum of the low half after each byte.
func adler(data []byte) uint32 {
	// A product's top 16 bits are the sum of four bytes, each times a weight.
	const (
		everyOther             = 0x00ff_00ff_00ff_00ff
		once                   = 0x0001_0001_0001_0001
		evenTimes, oddTimes    = 0x0008_0006_0004_0002, 0x0007_0005_0003_0001 // that each is added to the high half
		bytesBeforeOverflowing = 1 << 24
	)
	var low, high uint64 = 1, 0
	for run := range slices.Chunk(data, bytesBeforeOverflowing) {
		for ; len(run) >= wordSize; run = run[wordSize:] {
			even, odd := word(run, 0)&everyOther, word(run, 0)>>8&everyOther
			high += wordSize*low + (even*evenTimes+odd*oddTimes)>>48
			low += (even + odd) * once >> 48
		}
		for _, b := range run {
			low += uint64(b)
			high += low
		}
		low, high = low%adlerModulus, high%adlerModulus
	}
	return uint32(high<<16 | low)
}

// joinAdler returns the Adler-32 of two runs of bytes, end to end. The first
// adds its bytes to the high half once for each later byte.
func joinAdler(first, second uint32, secondSize int) uint32 {
	firstBytes := uint64(first&0xffff) + adlerModulus - 1
	low := firstBytes + uint64(second&0xffff)
	high := uint64(first>>16) + uint64(second>>16) + firstBytes*uint64(secondSize)
	return uint32(high%adlerModulus<<16 | low%adlerModulus)
}
