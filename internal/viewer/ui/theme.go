package ui

import "image/color"

// An Ink is a colour written as 0xRRGGBBAA.
type Ink uint32

// The palette. Its greys are nearly neutral, so as not to tint the picture.
const (
	Surround Ink = 0x131416ff
	Panel    Ink = 0x1e2023ff
	Well     Ink = 0x16171aff
	Raised   Ink = 0x2b2e33ff
	Hover    Ink = 0x373b42ff
	Rule     Ink = 0x2e3136ff
	Track    Ink = 0x41454dff
	Bright   Ink = 0xe8eaedff
	Dim      Ink = 0xa0a6b0ff
	Faint    Ink = 0x7f858fff
	Accent   Ink = 0x62a8ffff
	Guide    Ink = 0xff4fa3ff
	Chosen   Ink = 0x28425fff
	Selected Ink = 0x2f5a8fff // behind text
	Primary  Ink = 0x2f6fc4ff
	Alarm    Ink = 0x4a2023ff
	Shade    Ink = 0x000000a8
)

// Sizes of text.
const (
	Small = 11
	Body  = 13
	Large = 16
	Huge  = 26
)

// Measures that the widgets share.
const (
	Margin  = 14 // between a panel's edge and its content
	Row     = 28 // the height of a control
	Corner  = 6
	leading = 19 // from one line of Body text to the next
)

// InkOf returns c as an Ink.
func InkOf(c color.NRGBA) Ink { return Ink(c.R)<<24 | Ink(c.G)<<16 | Ink(c.B)<<8 | Ink(c.A) }

// NRGBA returns the colour.
func (i Ink) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(i >> 24), G: uint8(i >> 16), B: uint8(i >> 8), A: uint8(i)}
}

// Pick returns yes or no, as the condition says.
func Pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
