// Package snapshot copies and compares frames, which their owners may change
// between one draw and the next. It is the one place that lists a layer's fields.
package snapshot

import (
	"hash/maphash"
	"image"
	"image/color"
	"slices"
	"unsafe"

	"example.com/glview/scene"
)

// Settings are all of a layer but its placements and groups, as a comparable value.
type Settings struct {
	picture, mask, andMask *scene.Picture

	color   color.NRGBA
	sheet   scene.Sheet
	effects scene.Effects
	blend   scene.Blend
	fade    scene.Fade
	tint    scene.Tint
	size    image.Point
	filter  scene.Filter
	byAlpha bool
	placed  bool // or else it is drawn once

	key            optional[scene.Key]
	screen         optional[scene.ScreenKey]
	fog            optional[scene.Fog]
	origin, anchor optional[scene.Point]
}

type optional[T comparable] struct {
	value T
	given bool
}

func optionalOf[T comparable](p *T) optional[T] {
	if p == nil {
		return optional[T]{}
	}
	return optional[T]{*p, true}
}

// SettingsOf returns a layer's Settings.
func SettingsOf(l *scene.Layer) Settings {
	s := Settings{
		picture: l.Picture, mask: l.Mask, andMask: l.AndMask,
		color: l.Color, sheet: l.Sheet, effects: l.Effects, blend: l.Blend, fade: l.Fade, tint: l.Tint,
		size: l.Size, filter: l.Filter, byAlpha: l.MaskByAlpha, placed: l.Placements != nil,
		key: optionalOf(l.Key), screen: optionalOf(l.Screen), fog: optionalOf(l.Fog), anchor: optionalOf(l.Anchor),
	}
	s.origin, s.fog.value.Origin = optionalOf(s.fog.value.Origin), nil
	return s
}

// Clone returns a copy of f, which may be nil, that shares only its pictures.
func Clone(f *scene.Frame) *scene.Frame {
	if f == nil {
		return nil
	}
	c := &scene.Frame{Size: f.Size, Background: f.Background, Layers: slices.Clone(f.Layers)}
	for i := range c.Layers {
		l := &c.Layers[i]
		l.Group, l.MaskGroup, l.Placements = Clone(l.Group), Clone(l.MaskGroup), slices.Clone(l.Placements)
		l.Key, l.Screen, l.Anchor, l.Fog = copyOf(l.Key), copyOf(l.Screen), copyOf(l.Anchor), copyOf(l.Fog)
		if l.Fog != nil {
			l.Fog.Origin = copyOf(l.Fog.Origin)
		}
	}
	return c
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}

// Equal reports whether two frames, which may be nil, say the same.
func Equal(a, b *scene.Frame) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	if a.Size != b.Size || a.Background != b.Background || len(a.Layers) != len(b.Layers) {
		return false
	}
	for i := range a.Layers {
		x, y := &a.Layers[i], &b.Layers[i]
		if SettingsOf(x) != SettingsOf(y) || !slices.Equal(x.Placements, y.Placements) ||
			!Equal(x.Group, y.Group) || !Equal(x.MaskGroup, y.MaskGroup) {
			return false
		}
	}
	return true
}

var seed = maphash.MakeSeed()

// Hash returns a number that is the same for [Equal] frames.
func Hash(f *scene.Frame) uint64 {
	if f == nil {
		return 0
	}
	type frameHead struct {
		size       image.Point
		background color.NRGBA
	}
	sum := maphash.Comparable(seed, frameHead{f.Size, f.Background})
	for i := range f.Layers {
		l := &f.Layers[i]
		placements := l.Placements // which have no padding
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(placements))), len(placements)*int(unsafe.Sizeof(scene.Placement{})))
		sum = maphash.Comparable(seed, [...]uint64{sum, maphash.Comparable(seed, SettingsOf(l)), maphash.Bytes(seed, bytes), Hash(l.Group), Hash(l.MaskGroup)})
	}
	return sum
}

// Bytes returns about how much memory a clone of f keeps alive.
func Bytes(f *scene.Frame) (total int) {
	if f == nil {
		return 0
	}
	for i := range f.Layers {
		l := &f.Layers[i]
		total += int(unsafe.Sizeof(*l)) + len(l.Placements)*int(unsafe.Sizeof(scene.Placement{})) + Bytes(l.Group) + Bytes(l.MaskGroup)
		for _, p := range [...]*scene.Picture{l.Picture, l.Mask, l.AndMask} {
			if p != nil {
				total += p.Bytes()
			}
		}
	}
	return total
}
