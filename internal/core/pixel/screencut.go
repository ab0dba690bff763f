package pixel

import "image/color"

// These turn the outputs of the screen keyer's network into a pixel.

// Where the gate's first two outputs start to count, and how steeply.
const (
	GateSubjectFrom = 144
	GateDoubtFrom   = 152
	GateSlope       = 16
)

// Weights turns the gate's outputs for a cell into what Cut needs. The first two
// say how likely it is to have some subject and some screen in it, and become
// shares of 255: red for the picture, and green for the network's answer. What
// is left is clear. Blue and alpha are the spill, as despilled takes it.
func Weights(gate color.NRGBA) color.NRGBA {
	g := Channels(gate)
	w := saturated((g[0]-GateSubjectFrom)*GateSlope, (g[1]-GateDoubtFrom)*GateSlope, g[2]-128, min(int32(gate.A)-64, 128))
	w.G = Mul(w.R, w.G)
	w.R -= w.G
	return w
}

// The network's own noise must not harm a solid: coverage from NearlySolid on
// is raised by up to SolidBoost, and a change of colour within DeadZone is none.
const (
	NearlySolid = 228
	SolidBoost  = 14
	DeadZone    = 2
)

// denoised leaves a change of twice DeadZone or more as it is.
func denoised(change int32) int32 {
	beyond := change - clamp(change, -DeadZone, DeadZone)
	return beyond + clamp(beyond, -DeadZone, DeadZone)
}

// leftOver returns the cast that a colour loses whatever the network says, given
// its products with Left and Right. They agree if it has the screen's own hue.
func (k *Keyer) leftOver(left, right int32) int32 {
	left, right = left*k.HueLeft>>8, right*k.HueRight>>8
	least := min(left, right)
	return min(4*least-max(left, right, 0)*9>>2-8, least)
}

// despilled takes the screen's light off a colour times alpha: weights.B 512ths of
// its brightness, and weights.A 128ths of how far it strays from grey towards the
// screen's hue, or away from it like a bruise. Of that, 256ths are strength.
func (k *Keyer) despilled(c RGB, alpha int32, weights color.NRGBA, strength int32) RGB {
	left, right := c.Dot(k.Left), c.Dot(k.Right)
	stray := clamp(0, min(left, right), max(left, right))
	spill := int32(weights.B)*(k.asGreen(c)[1]+alpha>>3)>>2 + int32(weights.A)*stray
	spill = denoised((spill + 64) >> 7)
	if least := k.leftOver(left, right); least > 0 {
		spill = max(spill, least)
	}
	spill = spill * strength >> 8
	for i := range c {
		c[i] = clamp(c[i]-spill*k.Tint[i]>>8, 0, 255)
	}
	return c
}

// unmixed returns the colour times alpha, and the alpha, that are left of c without
// the plate. The network's result corrects both, with 128 for no change.
func (k *Keyer) unmixed(c, plate RGB, result color.NRGBA) (RGB, int32) {
	alpha := clamp((k.Estimate(c, plate)-32)*255>>7+2*(int32(result.A)-128), 0, 255)
	alpha = min(alpha+clamp(alpha-NearlySolid, 0, SolidBoost), 255)
	for i, change := range k.asGreen(Channels(result)) {
		c[i] = clamp(c[i]-by255((255-alpha)*plate[i])+denoised(change-128)*k.Despill>>8, 0, 255)
	}
	return c, alpha
}

func by255(v int32) int32 { return int32(Div255(uint32(v))) }

// Cut returns the keyed pixel. The network's result counts for nothing where
// weights, which are from Weights, give it no share.
func (k *Keyer) Cut(own, plate, weights, result color.NRGBA) color.NRGBA {
	held := max(int32(plate.A)-128, 0) * 259 >> 7
	plain := int32(weights.R) + (255-int32(weights.R))*held>>8
	network := min(int32(weights.G)*(256-held)>>8, 255-plain) // which rounding can pass

	c, alpha := k.unmixed(Channels(own), Channels(plate), result)
	for i, seen := range Channels(own) {
		c[i] = by255(seen*plain + c[i]*network)
	}
	alpha = plain + by255(alpha*network)
	c = k.despilled(c, alpha, weights, k.Despill*(256-held)>>8)
	for i := range c {
		c[i] = (255*c[i] + alpha>>1) / max(alpha, 1)
	}

	clipped := clamp((min(alpha, 2*(alpha-k.Floor))-k.Black)*k.ClipSlope>>8, 0, 255)
	coverage := Mul(own.A, uint8(min(max(clipped, held), 2*int32(plate.A), 255)))
	if coverage == 0 {
		return color.NRGBA{}
	}
	return saturated(c[0], c[1], c[2], int32(coverage))
}
