// Package numbered names the files of a sequence, as in walk_%02d.png.
package numbered

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Pattern is a path with a place for a number.
type Pattern struct {
	Before, After string
	Digits        int // the least; shorter numbers get zeros in front
}

var syntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(.*)%(?:0([1-9]\d?)d([^/]*)|([1-9]?)d([^\pL/][^/]*)?)$`)
})

// Parse finds the last %04d, %4d or %d in a path's file name. Any other % is
// just a character, as in 50%.png, 50%done.png and my%20dog.png.
func Parse(path string) (p Pattern, ok bool) {
	if !strings.Contains(path, "%") {
		return Pattern{}, false
	}
	parts := syntax().FindStringSubmatch(path)
	if parts == nil {
		return Pattern{}, false
	}
	digits, _ := strconv.Atoi(parts[2] + parts[4]) // none gives 0
	return Pattern{Before: parts[1], After: parts[3] + parts[5], Digits: digits}, true
}

// Name returns the path of file n.
func (p Pattern) Name(n int) string { return fmt.Sprintf("%s%0*d%s", p.Before, p.Digits, n, p.After) }

// Find returns the numbers of the files that exist, in order. A folder that
// readDir cannot list has none.
func (p Pattern) Find(readDir func(string) ([]fs.DirEntry, error)) []int {
	return p.find(readDir, func(a, b string) bool { return a == b })
}

// FindAnyCase is like [Pattern.Find], but includes names that differ in letter
// case, which some disks ignore.
func (p Pattern) FindAnyCase(readDir func(string) ([]fs.DirEntry, error)) []int {
	return p.find(readDir, strings.EqualFold)
}

func (p Pattern) find(readDir func(string) ([]fs.DirEntry, error), equal func(a, b string) bool) []int {
	folder, prefix := filepath.Split(p.Before)
	entries, _ := readDir(folder + ".")
	var found []int
	for _, e := range entries {
		name := e.Name()
		start, end := len(prefix), len(name)-len(p.After)
		if start >= end || !equal(name[:start], prefix) {
			continue
		}
		n, err := strconv.Atoi(name[start:end])
		if err == nil && n >= 0 && equal(p.Name(n), folder+name) {
			found = append(found, n)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
