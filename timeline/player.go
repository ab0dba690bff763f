package timeline

import (
	"errors"
	"fmt"
	"image/color"
	"sort"

	"example.com/glview/scene"
)

// A Player turns frame numbers into frames. It is for one goroutine at a time.
type Player struct {
	scene  *Scene
	count  int
	frame  scene.Frame
	layers []playingLayer
	starts []int // of each scene layer among the frame's, and then their number
}

// Play returns a player for s. Close it when done.
func (s *Scene) Play() *Player {
	p := &Player{scene: s, count: s.Frames(), layers: make([]playingLayer, len(s.Layers)), starts: []int{0}}
	for i := range s.Layers {
		p.layers[i].start(&s.Layers[i], s.Size)
		p.starts = append(p.starts, p.starts[i]+1+layersPerLabel*len(p.layers[i].labels))
	}
	p.frame = scene.Frame{Size: s.Size, Layers: make([]scene.Layer, p.starts[len(s.Layers)])}
	return p
}

// Switch has p play another scene, such as an edit of its own. It keeps the
// text, headings and decoded clips that still hold, as the same pictures.
func (p *Player) Switch(s *Scene) {
	next := s.Play()
	for i := range min(len(p.layers), len(next.layers)) {
		next.layers[i].inherit(&p.layers[i])
	}
	p.Close()
	*p = *next
}

// Frame returns frame n, counted from 0. It is for reading only, until the
// next call. Every frame has the same layers in the same order, visible or not:
// each of the scene's, followed by those that draw its labels.
func (p *Player) Frame(n int) (*scene.Frame, error) {
	if p.scene == nil {
		return nil, errors.New("the player is closed")
	}
	if n < 0 || n >= p.count {
		return nil, fmt.Errorf("there is no frame %d: the scene has %d, counted from 0", n, p.count)
	}
	time := p.scene.Time(n)
	p.frame.Background = color.NRGBA(p.scene.Background.At(time))
	for i := range p.layers {
		if err := p.layers[i].show(p.frame.Layers[p.starts[i]:p.starts[i+1]], time); err != nil {
			return nil, &LayerError{i, err}
		}
	}
	return &p.frame, nil
}

// A LayerError is why one of a scene's layers could not be shown.
type LayerError struct {
	Index int // in [Scene.Layers]
	Err   error
}

func (e *LayerError) Error() string { return fmt.Sprintf("layer %d: %v", e.Index+1, e.Err) }
func (e *LayerError) Unwrap() error { return e.Err }

// SceneLayer returns the index of the scene's layer that a frame's layer draws
// or labels.
func (p *Player) SceneLayer(frameLayer int) int { return sort.SearchInts(p.starts, frameLayer+1) - 1 }

// Close frees what the player holds.
func (p *Player) Close() {
	for i := range p.layers {
		if clip := p.layers[i].clip; clip != nil {
			clip.Close()
		}
	}
	*p = Player{}
}
