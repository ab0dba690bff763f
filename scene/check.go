package scene

import (
	"errors"
	"fmt"
	"image"
	"math"
)

// CheckSize reports whether a picture or canvas may have this size.
func CheckSize(size image.Point) error {
	switch {
	case size.X < 1 || size.Y < 1:
		return fmt.Errorf("size %d×%d is empty: each side must be at least 1", size.X, size.Y)
	case size.X > MaxSide || size.Y > MaxSide:
		return fmt.Errorf("size %d×%d is over the limit of %d pixels a side", size.X, size.Y, MaxSide)
	case size.X*size.Y > MaxPixels:
		return fmt.Errorf("size %d×%d is over the limit of %d megapixels", size.X, size.Y, MaxPixels/1_000_000)
	}
	return nil
}

// Check reports why f cannot be drawn on a canvas of the given size.
// Renderers call it, so they all refuse the same frames.
func (f *Frame) Check(canvas image.Point) error {
	if f.Size != canvas {
		return fmt.Errorf("the frame is %d×%d but the canvas is %d×%d", f.Size.X, f.Size.Y, canvas.X, canvas.Y)
	}
	placements := 0
	for i := range f.Layers {
		if err := f.Layers[i].check(); err != nil {
			return fmt.Errorf("layer %d: %w", i+1, err)
		}
		placements += len(f.Layers[i].Placements)
	}
	if placements > MaxPlacements {
		return fmt.Errorf("%d placements are over the limit of %d", placements, MaxPlacements)
	}
	return nil
}

func (l *Layer) check() error {
	switch {
	case l.Blend > Xor || l.Filter > Nearest:
		return errors.New("unknown Blend or Filter")
	case l.Picture != nil && l.Fog != nil:
		return errors.New("it has both a Picture and Fog; use two layers")
	case l.Picture == nil && (l.Key != nil || l.AndMask != nil || l.Sheet != Sheet{}):
		return errors.New("a Key, AndMask or Sheet needs a Picture")
	case l.AndMask != nil && (l.Key != nil || l.Mask != nil || l.Fade != 0 || l.Blend == Mix256):
		return errors.New("an AndMask takes no Key, Mask, Fade or Mix256")
	case l.AndMask == nil && l.Blend == Xor:
		return errors.New("the Xor blend needs an AndMask")
	}
	if l.Screen != nil {
		if err := l.Screen.check(l); err != nil {
			return err
		}
	}
	pictures := [...]*Picture{l.Picture, l.Mask, l.AndMask, nil}
	if l.Fog != nil {
		if err := l.Fog.check(); err != nil {
			return err
		}
		pictures[3] = l.Fog.Depth
	}
	for _, p := range pictures {
		if p == nil {
			continue
		}
		if err := CheckSize(p.Size()); err != nil {
			return fmt.Errorf("picture %w", err)
		}
	}
	if l.Size != (image.Point{}) {
		if err := CheckSize(l.Size); err != nil {
			return err
		}
	}
	return l.checkCells()
}

func (l *Layer) checkCells() error {
	s := l.Sheet
	if s == (Sheet{}) {
		return nil
	}
	if CheckSize(s.Cell) != nil || min(s.Margin, s.Spacing) < 0 || max(s.Margin, s.Spacing) > MaxSide {
		return errors.New("a Sheet needs a cell size, and a margin and spacing of 0 or more")
	}
	count := s.Count(l.Picture.Size())
	for _, p := range l.Appearances() {
		if int(p.Cell) >= count {
			return fmt.Errorf("there is no cell %d: the sheet has %d, counted from 0", p.Cell, count)
		}
	}
	return nil
}

func (f *Fog) check() error {
	for _, v := range [...]float64{f.Density, f.Start, f.End} {
		if v < 0 || math.IsNaN(v) || math.IsInf(v, 0) {
			return errors.New("the fog's Density, Start and End must be finite and not negative")
		}
	}
	if f.Falloff > Ramp {
		return errors.New("unknown fog Falloff")
	}
	return nil
}
