package clip

import (
	"cmp"

	"example.com/glview/timeline"
)

// A Library gives the same clip for the same description, where reading one is
// work that layers should share. Its zero value is ready.
type Library struct {
	packs   map[Pack]*packedClip
	screens map[Screen]*keyedClip

	// Earlier, unless nil, is where clips are taken from before they are made.
	Earlier *Library
}

// Packed returns a clip whose one picture is the sheet.
func (l *Library) Packed(p Pack) timeline.Clip {
	return share(&l.packs, l.earlier().packs, p, func(p Pack) *packedClip { return &packedClip{Pack: p} })
}

// Keyed returns a clip with its screen keyed out.
func (l *Library) Keyed(s Screen) Keyed {
	return share(&l.screens, l.earlier().screens, s, newKeyedClip)
}

func (l *Library) earlier() *Library { return cmp.Or(l.Earlier, &Library{}) }

func share[K comparable, V any](now *map[K]*V, earlier map[K]*V, key K, build func(K) *V) *V {
	value := cmp.Or((*now)[key], earlier[key])
	if value == nil {
		value = build(key)
	}
	if *now == nil {
		*now = map[K]*V{}
	}
	(*now)[key] = value
	return value
}
