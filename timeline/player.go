package timeline

import (
	"errors"
	"fmt"

	"example.com/glview/scene"
)

// A Player turns frame numbers into frames. It is for one goroutine at a time.
type Player struct {
	scene  *Scene
	frame  scene.Frame
	layers []playingLayer
}

// Play returns a player for s. Close it when done.
func (s *Scene) Play() *Player {
	p := &Player{
		scene:  s,
		frame:  scene.Frame{Size: s.Size, Background: s.Background, Layers: make([]scene.Layer, len(s.Layers))},
		layers: make([]playingLayer, len(s.Layers)),
	}
	for i := range s.Layers {
		p.layers[i].Layer = &s.Layers[i]
	}
	return p
}

// Frame returns frame n, counted from 0. It is for reading only, until the
// next call. Its layers match the scene's one for one, visible or not.
func (p *Player) Frame(n int) (*scene.Frame, error) {
	if p.scene == nil {
		return nil, errors.New("the player is closed")
	}
	if count := p.scene.Frames(); n < 0 || n >= count {
		return nil, fmt.Errorf("there is no frame %d: the scene has %d, counted from 0", n, count)
	}
	for i := range p.layers {
		p.frame.Layers[i] = p.layers[i].current()
	}
	return &p.frame, nil
}

// Close frees what the player holds.
func (p *Player) Close() { *p = Player{} }
