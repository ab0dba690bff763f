package outfile

import (
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Claims record which job writes each file, under whatever name. The zero value
// is ready to use, from any goroutine.
type Claims struct {
	mu     sync.Mutex
	byFold map[string][]claim
}

type claim struct{ place, job string }

// Claim gives a file to a job unless another has it, and returns the one that does.
func (c *Claims) Claim(path, job string) (holder string) {
	place := Place(path)
	c.mu.Lock()
	defer c.mu.Unlock()
	if holder, taken := c.find(place); taken {
		return holder
	}
	if c.byFold == nil {
		c.byFold = map[string][]claim{}
	}
	key := fold(place)
	c.byFold[key] = append(c.byFold[key], claim{place, job})
	return job
}

// Holder returns the job that has claimed a file, if any has.
func (c *Claims) Holder(path string) (holder string, taken bool) {
	place := Place(path)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.find(place)
}

func (c *Claims) find(place string) (holder string, taken bool) {
	for _, other := range c.byFold[fold(place)] {
		if other.place == place || diskConfuses(other.place, place) {
			return other.job, true
		}
	}
	return "", false
}

// fold is equal for all the spellings that some disk takes for one name.
func fold(place string) string { return strings.ToLower(norm.NFC.String(place)) }

// diskConfuses reports whether the disk that holds a takes b for the same name,
// as memory cards and network shares do with letter case on any system. Only
// trying it can tell.
func diskConfuses(a, b string) bool {
	scratch := filepath.Join(nearestFolder(a), draftName())
	defer os.RemoveAll(scratch)
	inScratch := func(place string) string { return filepath.Join(scratch, place[len(filepath.VolumeName(place)):]) }
	if err := os.MkdirAll(inScratch(a), 0o700); err != nil {
		return true // the safe answer
	}
	_, err := os.Stat(inScratch(b))
	return err == nil
}
