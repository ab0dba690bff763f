package timeline

import (
	"cmp"
	"reflect"
	"sync"

	"example.com/glview/internal/base/memory"
)

// loads reports whether the layer's pictures are read as it plays.
func (l *Layer) loads() bool { return l.Clip != nil || l.Source != nil }

// loadsWithin takes in the layers of its group and mask too.
func (l *Layer) loadsWithin() bool {
	for g := range l.groups {
		for i := range g.Layers {
			if g.Layers[i].loadsWithin() {
				return true
			}
		}
	}
	return l.loads()
}

// pictureBytes returns about what the layer's first pictures take.
func (l *Layer) pictureBytes() (bytes int) {
	for g := range l.groups {
		for i := range g.Layers {
			if g.Layers[i].From == 0 {
				bytes += g.Layers[i].pictureBytes()
			}
		}
	}
	if l.Picture != nil {
		bytes += 4 * l.Picture.Size().X * l.Picture.Size().Y
	}
	return bytes
}

// locate adds to an error where the layer was written, if that is known.
func (l *Layer) locate(err error) error {
	if l.Locate == nil {
		return err
	}
	return l.Locate(err)
}

// rests reports whether the layer's clip stays on this picture from now on.
func (l *Layer) rests(index int, time float64) bool {
	runs := l.Rate > 0 || len(l.CellEnds) > 0
	return time >= l.Cell.end() && (!runs || l.Once && index == l.Poses()-1)
}

// A pictureLoader reads the Clip or the Source of a layer that is playing.
type pictureLoader struct {
	begun      bool
	background sync.WaitGroup // until it is done, the rest is another goroutine's
	failure    error          // of loadNow, not yet reported

	reader ClipReader // nil while the clip rests
	still  Still
	index  int
	loaded bool // still is picture index
}

// get returns the layer's picture at a time.
func (p *pictureLoader) get(l *Layer, time float64) (Still, error) {
	p.begun = true
	p.background.Wait()
	err := p.failure
	p.failure = nil
	if err == nil {
		err = p.read(l, time)
	}
	return p.still, err
}

// loadNow reads a picture for the next get.
func (p *pictureLoader) loadNow(l *Layer, time float64) {
	p.begun = true
	p.failure = p.read(l, time)
}

// loadSoon reads a picture in the background, if there is memory to spare. If it
// fails, get tries again.
func (p *pictureLoader) loadSoon(l *Layer, time float64) {
	p.begun = true
	p.background.Go(func() {
		const spareCopies = 8 // for itself, and for the slides that are needed sooner
		if memory.Check(spareCopies*l.pictureBytes()) == nil {
			_ = p.read(l, time)
		}
	})
}

func (p *pictureLoader) read(l *Layer, time float64) error {
	index := 0
	if l.Clip != nil {
		index = l.poseAt(time)
	}
	if !p.loaded || index != p.index {
		if p.reader == nil {
			p.reader = cmp.Or(l.Clip, l.Source).Open()
		}
		still, err := p.reader.Read(index)
		if err != nil {
			return err
		}
		p.still, p.index, p.loaded = still, index, true
	}
	if l.Clip != nil && l.rests(index, time) {
		p.closeReader() // or each clip that has ended would keep its decoder running
	}
	return nil
}

// inherit takes over what old has read, and its reader.
func (p *pictureLoader) inherit(old *pictureLoader) {
	old.background.Wait()
	p.begun, p.reader, p.still, p.index, p.loaded = old.begun, old.reader, old.still, old.index, old.loaded
	old.reader = nil
}

func (p *pictureLoader) close() {
	p.background.Wait()
	p.closeReader()
}

func (p *pictureLoader) closeReader() {
	if p.reader != nil {
		p.reader.Close()
		p.reader = nil
	}
}

// sameClip allows for clips of a type that cannot be compared.
func sameClip(a, b Clip) bool {
	return a == nil && b == nil || reflect.ValueOf(a).Comparable() && a == b
}
