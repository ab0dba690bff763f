package video

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/glview/scene"
)

// colourOf returns what the samples that come down the pipe will mean.
func colourOf(s *stream, stored pixelFormat) scene.YUVFormat {
	f := scene.YUVFormat{Matrix: matrixOf(s), FullRange: s.fullRange(), Primaries: primariesOf(s), Transfer: transferOf(s)}
	if !f.ToneMapped() {
		return f
	}
	// Linear light would show the steps of 8 bits, so whatever more there is is kept.
	f.Deep = stored.isRGB() || len(stored.Depths) > 0 && stored.Depths[0].Bits > 8
	if stored.isRGB() {
		f.Matrix, f.FullRange = scene.BT709, true
	}
	return f
}

func (s *stream) fullRange() bool { return s.Range == "pc" || strings.HasPrefix(s.PixelFormat, "yuvj") }

func matrixOf(s *stream) scene.Matrix {
	switch s.Matrix {
	case "bt709", "smpte240m":
		return scene.BT709
	case "bt470bg", "smpte170m", "fcc":
		return scene.BT601
	case "bt2020nc", "bt2020c":
		return scene.BT2020
	}
	if primariesOf(s) == scene.PrimariesBT2020 {
		return scene.BT2020
	}
	return UsualMatrix(s.size())
}

// UsualMatrix is what players guess for untagged video: each generation has its own.
func UsualMatrix(size image.Point) scene.Matrix {
	if size.X >= 1280 || size.Y > 576 {
		return scene.BT709
	}
	return scene.BT601
}

func primariesOf(s *stream) scene.Primaries {
	switch {
	case s.Primaries == "smpte431", s.Primaries == "smpte432":
		return scene.PrimariesP3
	case s.Primaries == "bt2020", s.Primaries == "" && transferOf(s).HDR():
		return scene.PrimariesBT2020
	}
	return scene.PrimariesSRGB
}

func transferOf(s *stream) scene.Transfer {
	switch s.Transfer {
	case "arib-std-b67":
		return scene.TransferHLG
	case "smpte2084":
		return scene.TransferPQ
	case "iec61966-2-1":
		return scene.TransferSRGB
	}
	return scene.TransferBT1886
}

// checkColour refuses samples that are not Y'CbCr, which would come out in false colours.
func checkColour(s *stream) error {
	if slices.ContainsFunc(s.SideData, func(side sideData) bool { return side.DolbyProfile == 5 }) {
		return errors.New("it is Dolby Vision profile 5, whose colours need Dolby's own decoding; export it as HLG, HDR10 or SDR")
	}
	if s.Matrix == "ictcp" || s.Matrix == "ipt-c2" || strings.HasPrefix(s.Matrix, "ycgco") {
		return fmt.Errorf("its colours are coded as %s; export it with a BT.709 or BT.2020 matrix", s.Matrix)
	}
	return nil
}

// recoverColour finds a ProRes clip's tags when only the container has them:
// the decoder overwrites those with the frames' own, even if they have none.
func (s *stream) recoverColour(ctx context.Context, path string) error {
	if s.Codec != "prores" || s.Matrix != "" && s.Primaries != "" && s.Transfer != "" {
		return nil
	}
	file, _, err := ask(ctx, path, "-nofind_stream_info", "-show_entries", "stream=color_space,color_primaries,color_transfer")
	if err == nil && s.Index < len(file.Streams) {
		tags := file.Streams[s.Index]
		s.Matrix, s.Primaries, s.Transfer = cmp.Or(s.Matrix, tags.Matrix), cmp.Or(s.Primaries, tags.Primaries), cmp.Or(s.Transfer, tags.Transfer)
	}
	return err
}
