package jpegkernel

import "image/color"

func widen(dst, near, far []byte, bias [2]uint16) {
	near, far = near[:len(dst)/2+2], far[:len(dst)/2+2]
	column := func(x int) uint16 { return 3*uint16(near[x]) + uint16(far[x]) }
	left, centre := column(0), column(1)
	for x := range len(dst) / 2 {
		right := column(x + 2)
		dst[2*x], dst[2*x+1] = byte((3*centre+left+bias[0])>>4), byte((3*centre+right+bias[1])>>4)
		left, centre = centre, right
	}
}

// halve rounds ties down and up by turns, so that the picture gets no lighter.
func halve(dst, upper, lower []byte) {
	for x := range dst {
		dst[x] = byte((int(upper[2*x]) + int(upper[2*x+1]) + int(lower[2*x]) + int(lower[2*x+1]) + 1 + x&1) >> 2)
	}
}

func toRGB(dst []color.NRGBA, y, cb, cr []byte) {
	y, cb, cr = y[:len(dst)], cb[:len(dst)], cr[:len(dst)]
	for x := range dst {
		luma, blue, red := int32(y[x])<<16+1<<15, int32(cb[x])-128, int32(cr[x])-128
		r, g, b := (luma+91881*red)>>16, (luma-22554*blue-46802*red)>>16, (luma+116130*blue)>>16
		if uint32(r|g|b) > 255 {
			r, g, b = int32(toByte(r)), int32(toByte(g)), int32(toByte(b))
		}
		dst[x] = color.NRGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 255}
	}
}
