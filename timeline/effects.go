package timeline

import (
	"image/color"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/scene"
)

// An Effect animates one of [scene.EffectParameters], by the track that suits its type.
type Effect struct {
	Parameter int // its index in that list

	Number Track[Number]
	Point  Track[Vec]
	Color  Track[Color]
}

func (e *Effect) set(to *scene.Effects, time float64) {
	switch field := scene.EffectParameters()[e.Parameter].Field(to).(type) {
	case *scene.Factor:
		*field = factor(float64(e.Number.At(time)))
	case *scene.Coord:
		*field = scene.Px(float64(e.Number.At(time)))
	case *scene.Point:
		*field = e.Point.At(time).point()
	case *color.NRGBA:
		*field = color.NRGBA(e.Color.At(time))
	}
}

func (l *Layer) setEffects(to *scene.Effects, time float64) {
	for i := range l.Effects {
		l.Effects[i].set(to, time)
	}
}

func (l *Layer) effectsVary() bool {
	return slices.ContainsFunc(l.Effects, func(e Effect) bool { return e.Number.varies() || e.Point.varies() || e.Color.varies() })
}

func (l *Layer) tintAt(time float64) color.NRGBA {
	return color.NRGBA(l.Tint.atOr(time, Color{255, 255, 255, 255}))
}

// opacityAt takes in the alpha of the layer's tint.
func (l *Layer) opacityAt(time float64) float64 {
	return exact.Mul(float64(l.Opacity.atOr(time, 1)), float64(l.tintAt(time).A)/255)
}

// tintBetween returns a tint that is a share of the way from a to b.
func tintBetween(a, b scene.Tint, share float64) scene.Tint {
	if a == b {
		return a
	}
	return scene.TintOf(color.NRGBA(Color(a.Color()).towards(Color(b.Color()), share)))
}
