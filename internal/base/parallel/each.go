// Package parallel spreads loops over the processor's cores.
package parallel

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"
)

// Limit returns how many threads the process is held to, or 0 if it may use
// every core. It is for passing on to another program.
func Limit() int {
	if threads := runtime.GOMAXPROCS(0); threads < runtime.NumCPU() {
		return threads
	}
	return 0
}

// backgroundJobs counts the calls of [Background] that are running.
var backgroundJobs atomic.Int64

// Cores returns how many cores a loop takes, unless it is told.
func Cores() int {
	if backgroundJobs.Load() > 0 {
		return max(runtime.GOMAXPROCS(0)/2, 1)
	}
	return runtime.GOMAXPROCS(0)
}

// Background runs a job beside work that has a deadline, and halves [Cores] meanwhile.
// Goroutines have no priorities: with every core taken, each step of that work would
// wait out a time slice. A renderer keeps the threads that it was opened with.
func Background(job func()) {
	backgroundJobs.Add(1)
	defer backgroundJobs.Add(-1)
	job()
}

// Each calls do(i) for every i in [0, n) on [Cores] cores, and waits.
func Each(n int, do func(i int)) { EachOn(Cores(), n, do) }

// EachOn is [Each] on so many cores.
func EachOn(cores, n int, do func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			do(i)
		}
	}
	var helpers sync.WaitGroup
	for range min(n, cores) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// Bands cuts a picture into bands of rows [y0, y1), each worth waking a core
// for, and calls do on them in parallel.
func Bands(size image.Point, do func(y0, y1 int)) { BandsOn(Cores(), size, do) }

// BandsOn is [Bands] on so many cores.
func BandsOn(cores int, size image.Point, do func(y0, y1 int)) {
	const pixelsPerBand = 1 << 16
	height := pixelsPerBand/max(size.X, 1) + 1
	EachOn(cores, (size.Y+height-1)/height, func(i int) { do(i*height, min((i+1)*height, size.Y)) })
}

// Rows calls do for each row of a picture, in parallel.
func Rows(size image.Point, do func(y int)) { RowsOn(Cores(), size, do) }

// RowsOn is [Rows] on so many cores.
func RowsOn(cores int, size image.Point, do func(y int)) {
	BandsOn(cores, size, func(y0, y1 int) {
		for y := y0; y < y1; y++ {
			do(y)
		}
	})
}
