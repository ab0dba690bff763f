package scene

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"example.com/glview/internal/core/pixel"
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
	budget := MaxPlacements
	return f.checkLayers(0, &budget)
}

// checkLayers charges each group to the budget too, since one may be used many times over.
func (f *Frame) checkLayers(depth int, budget *int) error {
	if depth > MaxNesting {
		return fmt.Errorf("groups nest over the limit of %d deep", MaxNesting)
	}
	for i := range f.Layers {
		l := &f.Layers[i]
		if *budget -= max(len(l.Placements), min(depth, 1)); *budget < 0 {
			return fmt.Errorf("the frame is over the limit of %d placements", MaxPlacements)
		}
		err := l.check()
		for _, group := range [...]*Frame{l.Group, l.MaskGroup} {
			if group != nil && err == nil {
				err = cmp.Or(CheckSize(group.Size), group.checkLayers(depth+1, budget))
			}
		}
		if err != nil {
			return fmt.Errorf("layer %d: %w", i+1, err)
		}
	}
	return nil
}

// checkCombination refuses fields that do not go together.
func (l *Layer) checkCombination() error {
	hasSource, hasMask := l.Picture != nil || l.Group != nil, l.Mask != nil || l.MaskGroup != nil
	switch {
	case int(l.Blend) >= len(pixel.BlendModes) || l.Filter > Nearest:
		return errors.New("unknown Blend or Filter")
	case hasSource && l.Fog != nil || l.Picture != nil && l.Group != nil:
		return errors.New("it has two of Picture, Group and Fog; use two layers")
	case l.Mask != nil && l.MaskGroup != nil:
		return errors.New("it has both a Mask and a MaskGroup")
	case !hasSource && (l.Key != nil || l.Sheet != Sheet{}) || l.Picture == nil && l.AndMask != nil:
		return errors.New("a Key, AndMask or Sheet needs a Picture")
	case l.AndMask != nil && (l.Key != nil || hasMask || l.Fade != 0 || l.Tint != Tint{} || l.Effects != Effects{}):
		return errors.New("an AndMask takes no Key, Mask, Fade, Tint or Effects")
	case l.AndMask != nil && l.Blend != Over && l.Blend != Xor:
		return errors.New("an AndMask takes no Blend but Over and Xor")
	case l.AndMask == nil && l.Blend == Xor:
		return errors.New("the Xor blend needs an AndMask")
	case l.Fog != nil && l.Effects != Effects{}:
		return errors.New("fog takes no Effects; put it in a Group")
	}
	return nil
}

func (l *Layer) check() error {
	if err := cmp.Or(l.checkCombination(), l.Effects.check()); err != nil {
		return err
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
	count := s.Count(l.SourceSize())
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
