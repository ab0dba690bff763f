package bench

import (
	"context"
	"fmt"
	"image"
	"runtime/debug"
	"slices"
	"strings"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/job/backend"
)

// tourScene is timed at every size, and most others at the usual one.
const tourScene = "stack"

// slowScenes take seconds a frame on a small machine, so the tour passes them by.
func slowScenes() []string {
	return []string{"soft-sprites-1m", "turning-sprites-100k", "turning-sprites-1m"}
}

// lightScenes are all that the tour gives to a slow backend.
func lightScenes() []string {
	return []string{"key", "alpha", "moving-fog", "stack", "layers-16", "sprites-10k", "soft-sprites-10k"}
}

// slowPoints is the speed under which the whole tour would take many minutes.
const slowPoints = 1000

// isSlow goes by the score's scenes, void or not. All backends of a device get
// the same answer, so that the baseline is there for each of the others.
func (r *Run) isSlow(b *backend.Backend) bool {
	rows := filter(r.Results, func(row result) bool {
		return row.scored() && !row.Inexact && row.DeviceNumber == contenderOf(b).DeviceNumber
	})
	return b.Software || len(rows) > 0 && points(meanMS(rows)) < slowPoints
}

// roomFor allows for the stack's six pictures, and for the backends' copies of them.
func roomFor(size image.Point) bool {
	const pictures, copies = 6, 3
	debug.FreeOSMemory()
	return pictures*copies*workload.PictureBytes(size) < memory.Available()
}

// Tour times as much of the standard set as takes about a minute.
func (r *Run) Tour(ctx context.Context) error {
	r.LeftOut = append(r.LeftOut, strings.Join(slowScenes(), ", "), "sizes other than 1080p, except for "+tourScene)
	var slow []string
	for _, b := range filter(r.backends, r.isSlow) {
		slow = append(slow, r.label(contenderOf(b)))
	}
	if on := "on " + strings.Join(slow, ", "); len(slow) > 0 {
		r.LeftOut = append(r.LeftOut, on+": sizes over 1080p", on+": all but "+strings.Join(lightScenes(), ", "))
	}
	for _, size := range StandardSizes() {
		names := []string{tourScene}
		if size == usualSize() {
			names = filter(workload.Names(), func(name string) bool { return !slices.Contains(slowScenes(), name) })
		}
		isHeavy := func(name string) bool { return size.X > usualSize().X || !slices.Contains(lightScenes(), name) }
		if len(slow) == len(r.backends) { // painting them for nobody would take gigabytes
			names = slices.DeleteFunc(names, isHeavy)
		}
		if len(names) > 0 && !roomFor(size) {
			r.LeftOut = append(r.LeftOut, fmt.Sprintf("%d×%d, for lack of memory", size.X, size.Y))
			continue
		}
		if err := r.timeAll(ctx, 0, standardJobs(names, size, r.Seed, isHeavy)); err != nil {
			return err
		}
	}
	return nil
}
