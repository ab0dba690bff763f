package scene

// Primaries say which red, green and blue a video frame is mixed from.
type Primaries uint8

// The primaries.
const (
	PrimariesSRGB Primaries = iota // also those of BT.709
	PrimariesP3                    // Display P3
	PrimariesBT2020
)

// A Transfer is the function from a video frame's signal to light.
type Transfer uint8

// The transfer functions.
const (
	TransferBT1886 Transfer = iota // ordinary video: a gamma of 2.4
	TransferSRGB
	TransferHLG
	TransferPQ
)

// HDR reports whether the signal reaches above reference white.
func (t Transfer) HDR() bool { return t == TransferHLG || t == TransferPQ }

// ToneMapped reports whether a frame is converted by way of linear light.
// Otherwise its matrix alone gives the pixels.
func (f YUVFormat) ToneMapped() bool {
	return f.Deep || f.Transfer.HDR() || f.Primaries != PrimariesSRGB
}
