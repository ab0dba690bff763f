package scenedoc

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"example.com/glview/internal/base/outfile"
)

// A decodeCache is what an earlier build found and decoded.
type decodeCache struct {
	requests map[use]*request
	recheck  bool // the files may have changed since

	indexing sync.Once
	byPlace  map[use]*request

	shared *Shared // in place of those, for the scenes of a batch
}

// A fingerprint tells one version of a file from another.
type fingerprint [sha256.Size]byte

// survey is [request.survey], but it hands over what was found before if that
// still holds. A nil decodeCache has nothing, and takes no fingerprints.
func (k *decodeCache) survey(r *request, demos fs.FS) error {
	if k == nil {
		return r.survey(demos)
	}
	if k.shared != nil {
		return k.shared.survey(r, demos)
	}
	old := k.find(r.name)
	if old == nil || k.recheck {
		if err := r.survey(demos); err != nil {
			return err
		}
		r.sum = r.fingerprint()
		if old == nil || old.sum != r.sum {
			return nil
		}
	}
	r.data, r.findings = nil, old.findings
	return nil
}

// find knows a file by another path too, as when its scene has been saved elsewhere.
func (k *decodeCache) find(name use) *request {
	if old := k.requests[name]; old != nil || k.recheck || len(k.requests) == 0 {
		return old
	}
	k.indexing.Do(func() {
		k.byPlace = map[use]*request{}
		for known, r := range k.requests {
			k.byPlace[known.placed()] = r
		}
	})
	return k.byPlace[name.placed()]
}

func (u use) placed() use {
	if !u.file.inDemos {
		u.file.path = outfile.Place(u.file.path)
	}
	return u
}

// fingerprint covers the bytes that were read, and the size and date of the
// numbered files, video or large table that were not.
func (r *request) fingerprint() fingerprint {
	sum := sha256.New()
	sum.Write(r.data)
	unread := r.numbered
	if r.isVideo || r.name.isTable && r.data == nil {
		unread = []file{r.file}
	}
	for _, f := range unread {
		if info, err := os.Stat(f.path); err == nil && !f.inDemos {
			sum.Write(fmt.Appendln(nil, info.Size(), info.ModTime().UnixNano()))
		}
	}
	return fingerprint(sum.Sum(nil))
}
