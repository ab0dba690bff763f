package pixel

import "image/color"

// These turn the outputs of the screen keyer's network into a pixel.

// Where the gate's two outputs start to count, and how steeply.
const (
	GateSubjectFrom = 112
	GateDoubtFrom   = 164
	GateCastFrom    = 7
	GateSlope       = 16
)

// Weights turns the gate's outputs for a cell, which say how likely it is to have
// some subject and some screen in it, into shares of 255. Red is for the picture
// as it is, and green for the network's answer. What is left is clear.
// A cell with the screen's cast is never left as it is.
func Weights(gate color.NRGBA, cast uint8) color.NRGBA {
	doubt := max(int32(gate.G)-GateDoubtFrom, int32(cast)-GateCastFrom)
	ramps := saturated((int32(gate.R)-GateSubjectFrom)*GateSlope, doubt*GateSlope, 0, 0)
	network := Mul(ramps.R, ramps.G)
	return color.NRGBA{R: ramps.R - network, G: network}
}

// The network's own noise must not harm a solid: coverage from NearlySolid on
// is raised by up to SolidBoost, and a change of colour within DeadZone is none.
const (
	NearlySolid = 240
	SolidBoost  = 6
	DeadZone    = 2
)

// denoised leaves a change of twice DeadZone or more as it is.
func denoised(change int32) int32 {
	beyond := change - clamp(change, -DeadZone, DeadZone)
	return beyond + clamp(beyond, -DeadZone, DeadZone)
}

// leftOver returns the share of a green plate that is still in c, if c has much
// the same hue: the two sides then agree. Navy before blue is too common to risk.
func (k *Keyer) leftOver(c, plate RGB) int32 {
	left, right := side(c, plate, k.Left), side(c, plate, k.Right)
	least := max(min(left, right), 0)
	return clamp(4*least-max(left, right)*9>>2, 0, least) * (1 - k.Blue) * k.Despill >> 8
}

// Cut returns the keyed pixel. The network's result corrects the first estimate
// and the colour that it leaves, with 128 for no change. It is not read where
// weights, which are from Weights, give it no share.
func (k *Keyer) Cut(own, plate, weights, result color.NRGBA) color.NRGBA {
	held := max(int32(plate.A)-128, 0) * 259 >> 7
	plain := int32(weights.R) + (255-int32(weights.R))*held>>8
	network := int32(weights.G) * (256 - held) >> 8

	c, p, change := Channels(own), Channels(plate), k.asGreen(Channels(result))
	alpha := clamp(clamp(k.Estimate(c, p)-32, 0, 128)*255>>7+2*(int32(result.A)-128), 0, 255)
	alpha = min(alpha+clamp(alpha-NearlySolid, 0, SolidBoost), 255)
	total := 255*plain + alpha*network
	var unmixed RGB // times alpha
	for i := range c {
		unmixed[i] = clamp(c[i]-int32(Div255(uint32((255-alpha)*p[i])))+denoised(change[i]-128)*k.Despill>>8, 0, alpha)
	}
	left, grey := k.leftOver(unmixed, p), min(p[0], p[1], p[2])
	for i := range c {
		kept := max(unmixed[i]-(p[i]-grey)*left>>8, 0)
		c[i] = (255*(c[i]*plain+kept*network) + total>>1) / max(total, 1)
	}

	clipped := clamp((int32(Div255(uint32(total)))-k.Black)*k.ClipSlope>>8, 0, 255)
	coverage := Mul(own.A, uint8(min(max(clipped, held), 2*int32(plate.A), 255)))
	if coverage == 0 {
		return color.NRGBA{}
	}
	return saturated(c[0], c[1], c[2], int32(coverage))
}
