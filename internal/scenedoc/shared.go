package scenedoc

import (
	"io/fs"
	"sync"
	"sync/atomic"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/media/clip"
	"example.com/glview/timeline"
)

// maxSharedBytes bounds the pictures that wait for a later scene.
const maxSharedBytes = 1 << 30

// Shared holds the files that several scenes name, from when the first decodes
// them until the last has them. Its zero value is ready, for any goroutine.
type Shared struct {
	mu    sync.Mutex
	files map[use]*sharedFile
	bytes int

	clips atomic.Pointer[clip.Library] // of the first scene, with its studies of screens
}

type sharedFile struct {
	users int // the scenes that have yet to take it

	mu       sync.Mutex
	findings *findings // nil until it is read, and while there is no room for it
}

// Expect notes the files of a stack that is to be built.
func (s *Shared) Expect(stack *Stack) {
	parts, _ := stack.read() // its build reports what is wrong
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.files == nil {
		s.files = map[use]*sharedFile{}
	}
	for name := range newContents(parts).byUse {
		if s.files[name] == nil {
			s.files[name] = new(sharedFile)
		}
		s.files[name].users++
	}
}

// Build is [Stack.Build]. It also returns the credit of the photograph that the
// scene is made from, if there is one.
func (s *Shared) Build(stack *Stack) (*timeline.Scene, imagefile.Credit, error) {
	b := &builder{forJob: true}
	b.clips.Earlier = s.clips.Load()
	scene, err := b.build(stack, &decodeCache{shared: s})
	if err != nil {
		return nil, imagefile.Credit{}, err
	}
	if b.clips.Earlier == nil {
		s.clips.Store(new(b.clips))
	}
	return scene, b.credit(), nil
}

// survey is [request.survey], done once for all the scenes. They then have the
// same [clip.File], which decodes once.
func (s *Shared) survey(r *request, demos fs.FS) error {
	f := s.find(r.name)
	if f == nil {
		return r.survey(demos)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	defer s.leave(r.name, f)
	if f.findings != nil {
		r.findings = *f.findings
		return nil
	}
	if err := r.survey(demos); err != nil || !s.reserve(f, r.info.Bytes) {
		return err
	}
	r.shared = true
	var err error
	if r.pictures == nil { // a table or a video
		err = r.decode()
	}
	if err == nil {
		f.findings = new(r.findings)
	}
	return err
}

func (s *Shared) find(name use) *sharedFile {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.files[name]
}

// reserve reports whether another scene wants the file, and there is room to keep it.
func (s *Shared) reserve(f *sharedFile, bytes int) bool {
	if f.users < 2 {
		return false
	}
	room := min(maxSharedBytes, memory.Available()/4)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bytes > 0 && s.bytes+bytes > room {
		return false
	}
	s.bytes += bytes
	return true
}

func (s *Shared) leave(name use, f *sharedFile) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if f.users--; f.users > 0 {
		return
	}
	delete(s.files, name)
	if f.findings != nil {
		s.bytes -= f.findings.info.Bytes
	}
}
