package outfile

import (
	"errors"
	"os"
	"sync"
)

var errShutDown = errors.New("the program is ending")

// drafts holds the files that this process has begun and not finished.
var drafts draftSet

type draftSet struct {
	files sync.Map // of *File

	mu     sync.RWMutex // read-locked while a draft is made or installed
	closed bool
}

// Shutdown is for a program that is about to exit with jobs still running. It
// waits for any file that is being put in its place, removes every other draft,
// and has later ones fail.
func Shutdown() { drafts.close() }

func (s *draftSet) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for f := range s.files.Range {
		f.(*File).Discard()
	}
}

func (s *draftSet) start(f *File) error {
	return s.whileOpen(func() error {
		err := f.openDraft()
		if err == nil {
			s.files.Store(f, nil)
		}
		return err
	})
}

func (s *draftSet) install(f *File) error { return s.whileOpen(f.install) }

func (s *draftSet) whileOpen(step func() error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.closed {
		return errShutDown
	}
	return step()
}

func (s *draftSet) remove(f *File) {
	if f.draft != "" {
		_ = os.Remove(f.draft) // it may have been renamed, or never have had the name
	}
	s.files.Delete(f)
}
