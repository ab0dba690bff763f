package main

import (
	"fmt"
	"slices"
	"time"
)

const (
	// settling is how long glview has to start, and study the screen.
	settling = 2 * time.Second

	mostDelay = 100 * time.Millisecond
)

// report prints the figures, and says whether every frame came out in time.
func (t *trial) report() (passed bool) {
	settled := int(settling.Seconds()) * t.rate
	late := 0 // a source with no room to queue frames would have dropped these
	for _, wait := range t.waits[settled:] {
		if wait > time.Second/time.Duration(t.rate) {
			late++
		}
	}
	fmt.Printf("%d×%d at %d a second\n", t.size.X, t.size.Y, t.rate)
	fmt.Printf("frames: %d in, %d out, %d kept waiting for over a frame, %d with the screen showing\n", len(t.waits), len(t.delays), late, t.unkeyed)
	if len(t.delays) != t.frames {
		return false
	}
	change := t.frames / 2
	fmt.Printf("first frame: %v\n", t.delays[0].Round(time.Millisecond))
	fmt.Printf("delay after %v: %s\n", settling, spread(t.delays[settled:]))
	fmt.Printf("delay in the 5s after the light changes: %s\n", spread(t.delays[change:min(change+5*t.rate, t.frames)]))
	fmt.Printf("processor: %.2f cores\n", t.cpuTime.Seconds()/t.wallTime.Seconds())
	fmt.Print("memory in MiB, the most in each tenth of the run:")
	for part := range slices.Chunk(t.memory, (len(t.memory)+9)/10) {
		fmt.Print(" ", slices.Max(part))
	}
	fmt.Println()
	return late == 0 && slices.Max(t.delays[settled:]) < mostDelay
}

func spread(delays []time.Duration) string {
	sorted := slices.Sorted(slices.Values(delays))
	at := func(percent int) time.Duration {
		return sorted[(len(sorted)-1)*percent/100].Round(time.Millisecond / 10)
	}
	return fmt.Sprintf("median %v, 99th percentile %v, worst %v", at(50), at(99), at(100))
}
