// Package glversion says which versions of OpenGL glview can draw with.
package glversion

import (
	"fmt"
	"slices"
	"strings"
)

// A Version is one of OpenGL's core profile, or of OpenGL ES.
type Version struct {
	ES           bool
	Major, Minor int
}

var (
	desktop        = Version{Major: 3, Minor: 3}
	desktopCompute = Version{Major: 4, Minor: 3}
	embedded       = Version{ES: true, Major: 3, Minor: 1}
)

// Wanted lists the versions to ask for, best first. Some drivers give just the one asked for.
var Wanted = []Version{desktopCompute, desktop, embedded}

// Parse reads a context's GL_VERSION. Text that is none gives version 0.0.
func Parse(text string) (v Version) {
	text, v.ES = strings.CutPrefix(text, "OpenGL ES ")
	_, _ = fmt.Sscanf(text, "%d.%d", &v.Major, &v.Minor)
	return v
}

// Includes reports whether v has all that other has.
func (v Version) Includes(other Version) bool {
	return v.ES == other.ES && (v.Major > other.Major || v.Major == other.Major && v.Minor >= other.Minor)
}

// Usable reports whether glview can draw with v.
func (v Version) Usable() bool { return slices.ContainsFunc(Wanted, v.Includes) }

// HasCompute reports whether v has compute shaders.
func (v Version) HasCompute() bool { return v.Includes(desktopCompute) || v.Includes(embedded) }
