package render

import (
	"fmt"
	"io"
	"os"
	"slices"
	"sync"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/media/numbered"
)

// A numbering is what a [Batch] knows about one job's output.
type numbering struct {
	pattern numbered.Pattern
	ok      bool // the path has a place for a number
	folders *listings
}

// listings hold folders as they were when first listed, so that a thousand jobs
// do not each read a folder that they are all filling.
type listings struct{ byFolder sync.Map }

func (l *listings) readDir(folder string) ([]os.DirEntry, error) {
	list, _ := l.byFolder.LoadOrStore(folder, sync.OnceValues(func() ([]os.DirEntry, error) { return os.ReadDir(folder) }))
	return list.(func() ([]os.DirEntry, error))()
}

func (o Output) pattern() (numbered.Pattern, bool) {
	if o.numbering != nil {
		return o.numbering.pattern, o.numbering.ok
	}
	return numbered.Parse(o.Path)
}

func (o Output) readDir(folder string) ([]os.DirEntry, error) {
	if o.numbering != nil {
		return o.numbering.folders.readDir(folder)
	}
	return os.ReadDir(folder)
}

// filesAtRisk returns the files that writing a range of frames may replace. It
// lists a folder, as a range can have millions of names.
func (o Output) filesAtRisk(frames Range) []string {
	switch o.kind() {
	case rawPixels, videoStream:
		return nil
	case numberedPictures:
		pattern, _ := o.pattern()
		var paths []string
		for _, n := range pattern.FindAnyCase(o.readDir) {
			if frames.holds(n) {
				paths = append(paths, pattern.Name(n))
			}
		}
		return paths
	default:
		return []string{o.Path}
	}
}

// checkApart refuses to write frames over an input or a read-only file.
func (o Output) checkApart(first, end int) error {
	for _, path := range o.filesAtRisk(Range{first, end}) {
		if err := o.Inputs.CheckApart(path); err != nil {
			return err
		}
		if err := outfile.Check(path); err != nil {
			return err
		}
	}
	return nil
}

// noteLeftovers mentions numbered files past the last of count frames. They
// would be read as part of the sequence, but they may be someone's work.
func (o Output) noteLeftovers(log io.Writer, count int) {
	if o.kind() != numberedPictures {
		return
	}
	pattern, _ := o.pattern()
	found := pattern.Find(o.readDir)
	start, _ := slices.BinarySearch(found, count)
	const advice = "whatever reads the sequence will take"
	switch left := found[start:]; len(left) {
	case 0:
	case 1:
		fmt.Fprintf(log, "glview: %s is left from an earlier run; remove it, or %s it too\n", pattern.Name(left[0]), advice)
	default:
		fmt.Fprintf(log, "glview: %d files, %s to %s, are left from an earlier run; remove them, or %s them too\n",
			len(left), pattern.Name(left[0]), pattern.Name(left[len(left)-1]), advice)
	}
}
