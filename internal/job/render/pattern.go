package render

import (
	"fmt"
	"io"
	"os"
	"slices"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/media/numbered"
)

// A numbering says where an output's path has its place for a number, if it has one.
type numbering struct {
	pattern numbered.Pattern
	ok      bool
}

func (o Output) pattern() (numbered.Pattern, bool) {
	if o.numbering != nil {
		return o.numbering.pattern, o.numbering.ok
	}
	return numbered.Parse(o.Path)
}

// filesAtRisk returns the files that writing a range of frames may replace. It
// lists a folder, as a range can have millions of names.
func (o Output) filesAtRisk(frames Range, readDir func(string) ([]os.DirEntry, error)) []string {
	switch o.kind() {
	case rawPixels:
		return nil
	case numberedPictures:
		pattern, _ := o.pattern()
		var paths []string
		for _, n := range pattern.FindAnyCase(readDir) {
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
	for _, path := range o.filesAtRisk(Range{first, end}, os.ReadDir) {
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
	found := pattern.Find(os.ReadDir)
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
