package editor

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/media/numbered"
	"example.com/glview/internal/scenedoc"
)

// quiet is how long files must be left alone before a change is reported. One
// save is often several writes and a rename.
const quiet = 60 * time.Millisecond

// A Watcher reports changes to a document's files. It watches their folders,
// because many programs save by putting a new file in the old one's place.
type Watcher struct {
	events  *fsnotify.Watcher
	stopped chan struct{}

	mu       sync.Mutex
	paths    []string
	places   map[string]bool // the files, and missing folders on the way to them
	patterns []numbered.Pattern
	ours     map[string][]byte // what the document itself has written
}

// Watch calls changed, on another goroutine, when a file of the scene is written,
// made or removed by anything but the document. The caller should then Reload.
// The watcher follows the document through reloads and saves.
func (d *Document) Watch(changed func()) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch the scene's files: %w", err)
	}
	d.watcher = &Watcher{events: events, stopped: make(chan struct{}), ours: map[string][]byte{}}
	d.rewatch()
	go d.watcher.run(changed)
	return d.watcher, nil
}

// Close stops the watcher, and waits for any call that is under way.
func (w *Watcher) Close() {
	_ = w.events.Close() // nothing is lost if it fails
	<-w.stopped
}

func (d *Document) rewatch() {
	if w := d.watcher; w != nil {
		paths := append(d.Files(), d.gather((*scenedoc.Stack).Patterns)...)
		w.mu.Lock()
		defer w.mu.Unlock()
		w.paths = paths
		w.aim()
	}
}

// aim watches the nearest folder that exists above each file, and above the
// file that it is a link to.
func (w *Watcher) aim() {
	w.places, w.patterns = map[string]bool{}, nil
	folders := map[string]bool{}
	for _, path := range w.paths {
		if pattern, ok := numbered.Parse(entryPlace(path)); ok {
			w.patterns = append(w.patterns, pattern)
		}
		for _, place := range []string{entryPlace(path), outfile.Place(path)} {
			for ; !w.places[place]; place = filepath.Dir(place) {
				w.places[place] = true
				if folder := filepath.Dir(place); folders[folder] || w.events.Add(folder) == nil {
					folders[folder], w.places[folder] = true, true
					break
				}
			}
		}
	}
	for _, folder := range w.events.WatchList() {
		if !folders[folder] {
			_ = w.events.Remove(folder) // it may be gone already
		}
	}
}

// entryPlace is [outfile.Place] for the name itself, even if that is a link.
func entryPlace(path string) string {
	folder, name := filepath.Split(path)
	return filepath.Join(outfile.Place(folder+"."), name)
}

func (w *Watcher) expect(path string, data []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ours[outfile.Place(path)] = data
	for folder := filepath.Dir(outfile.Place(path)); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(folder); err != nil {
			w.ours[folder] = nil // the save will make it
		}
	}
}

func (w *Watcher) run(changed func()) {
	defer close(w.stopped)
	var settled <-chan time.Time
	touched := map[string]bool{}
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if w.concerns(event.Name) {
				touched[event.Name], settled = true, time.After(quiet)
			}
		case _, open := <-w.events.Errors:
			if !open {
				return
			}
			touched[""], settled = true, time.After(quiet) // events were lost
		case <-settled:
			if w.anyForeign(touched) {
				changed()
			}
			clear(touched)
		}
	}
}

func (w *Watcher) concerns(path string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.places[path] || w.places[outfile.Place(path)] || slices.ContainsFunc(w.patterns, func(p numbered.Pattern) bool {
		number, before := strings.CutPrefix(path, p.Before)
		number, after := strings.CutSuffix(number, p.After)
		return before && after && strings.Trim(number, "0123456789") == ""
	})
}

// anyForeign reports whether a file holds anything but what the document wrote.
func (w *Watcher) anyForeign(touched map[string]bool) (foreign bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.aim() // folders may have come or gone
	for path := range touched {
		place := outfile.Place(path)
		if written, ok := w.ours[place]; ok {
			if data, err := os.ReadFile(path); written == nil || err == nil && bytes.Equal(data, written) {
				continue
			}
		}
		delete(w.ours, place)
		foreign = true
	}
	return foreign
}
