package timeline

import (
	"errors"
	"fmt"
	"image/color"

	"example.com/glview/scene"
)

// A Player turns frame numbers into frames. It is for one goroutine at a time.
//
// It loads a layer's pictures when they come on screen, or just before if frames
// are asked for in order, and drops them when they have gone.
type Player struct {
	scene  *Scene
	count  int
	frame  scene.Frame
	latest int     // the number of frame, or else noFrame
	owners []int32 // the scene's layer for each of frame's
	layers *playlist

	// replaced was playing before Switch. Until the next frame it holds on to its
	// decoded files, which the new layers may share.
	replaced *playlist
}

// noFrame comes just before no frame.
const noFrame = -2

var errClosed = errors.New("the player is closed")

// aheadSeconds is how early pictures are loaded, at a usual frame rate.
const aheadSeconds = 2

// Play returns a player for s. Close it when done.
func (s *Scene) Play() *Player {
	return &Player{scene: s, count: s.Frames(), frame: scene.Frame{Size: s.Size}, latest: noFrame, layers: newPlaylist(s.Layers, stageOf(s.Size))}
}

// Switch has p play another scene, such as an edit of its own. It keeps the
// text, headings and decoded clips that still hold, as the same pictures.
func (p *Player) Switch(s *Scene) {
	next := s.Play()
	next.owners = p.owners
	if p.layers != nil {
		next.layers.inherit(p.layers)
	}
	if p.replaced == nil {
		next.replaced = p.layers
	} else {
		next.replaced = p.replaced
		p.layers.close()
	}
	*p = *next
}

// Frame returns frame n, counted from 0. It is for reading only, until the
// next call. It has the layers that are on screen, in the scene's order, each
// after one that draws its trails, and followed by those that draw its labels.
func (p *Player) Frame(n int) (*scene.Frame, error) {
	if p.scene == nil {
		return nil, errClosed
	}
	if n < 0 || n >= p.count {
		return nil, fmt.Errorf("there is no frame %d: the scene has %d, counted from 0", n, p.count)
	}
	return p.FrameAt(n, p.scene.Time(n))
}

// FrameAt is [Player.Frame] for a scene whose frames come when a [Feed]'s do.
// Frame n then has whatever time it is given.
func (p *Player) FrameAt(n int, time float64) (*scene.Frame, error) {
	if p.scene == nil {
		return nil, errClosed
	}
	layers, err := p.layers.show(time)
	p.replaced.close()
	p.replaced = nil
	if err != nil {
		return nil, err
	}
	if n == p.latest+1 {
		horizon := max(time+aheadSeconds, p.scene.Time(n+aheadLayers))
		p.layers.loadAhead(time, min(horizon, p.scene.Time(p.count-1)))
	}
	p.latest, p.owners = n, append(p.owners[:0], p.layers.owners...)
	p.frame.Background, p.frame.Layers = color.NRGBA(p.scene.Background.At(time)), layers
	return &p.frame, nil
}

// A LayerError is why one of a scene's layers could not be shown.
type LayerError struct {
	Index int // in [Scene.Layers]
	Err   error
}

func (e *LayerError) Error() string { return fmt.Sprintf("layer %d: %v", e.Index+1, e.Err) }
func (e *LayerError) Unwrap() error { return e.Err }

// SceneLayer returns the index of the scene's layer that a layer of the latest
// frame draws or labels. Past that frame's last layer, it is past the scene's.
func (p *Player) SceneLayer(frameLayer int) int {
	if frameLayer >= len(p.owners) {
		return len(p.scene.Layers)
	}
	return int(p.owners[frameLayer])
}

// Close frees what the player holds.
func (p *Player) Close() {
	p.layers.close()
	p.replaced.close()
	*p = Player{}
}
