package tiff

import (
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
)

// What samples mean.
const (
	whiteIsZero = 0
	blackIsZero = 1
	rgb         = 2
	indexed     = 3
	cmyk        = 5
	lumaChroma  = 6
	lab         = 8 // a and b are signed
	iccLab      = 9
)

// How samples are stored.
const (
	unsigned = 1
	signed   = 2
	floating = 3
)

// An UnsupportedError names what a sound file has that cannot be read.
type UnsupportedError string

func (e UnsupportedError) Error() string { return string(e) }

// A Page is the description of a picture, which is stored in strips or tiles.
type Page struct {
	Size image.Point

	directory
	data        []byte
	compression compression
	photometric int

	depth, format    int
	samples, colours int // in a pixel
	alphaAt          int // among its samples; 0 if there is none
	premultiplied    bool

	tile, tiles      image.Point // a strip is a tile as wide as the page
	tiled            bool
	planes           int
	offsets, lengths []int
}

// Parse reads the first directory of a file, and checks that its pixels are all there.
func Parse(data []byte) (*Page, error) {
	d, err := parseDirectory(data)
	if err != nil {
		return nil, err
	}
	p := &Page{directory: d, data: data, Size: image.Pt(d.number(tagWidth, 0), d.number(tagHeight, 0))}
	if p.compression, err = compressionOf(d.number(tagCompression, 1)); err != nil {
		return nil, err
	}
	if err := p.parseSamples(); err != nil {
		return nil, err
	}
	if err := p.parseTiles(); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Page) parseSamples() error {
	p.samples, p.depth, p.format = p.number(tagSamples, 1), p.number(tagDepth, 1), p.number(tagSampleFormat, unsigned)
	p.photometric = p.number(tagPhotometric, whiteIsZero)
	if p.photometric == lab && p.format == floating {
		p.photometric = iccLab // once its floats are made levels
	}
	p.colours = map[int]int{whiteIsZero: 1, blackIsZero: 1, indexed: 1, rgb: 3, lumaChroma: 3, lab: 3, iccLab: 3, cmyk: 4}[p.photometric]
	const mostSamples = 64
	switch {
	case p.colours == 0:
		return UnsupportedError(fmt.Sprintf("colours of type %d, such as a camera's raw data", p.photometric))
	case p.samples < p.colours || p.samples > mostSamples:
		return fmt.Errorf("it has %d samples a pixel", p.samples)
	case slices.ContainsFunc(p.numbers(tagDepth), func(depth int) bool { return depth != p.depth }):
		return UnsupportedError("channels of different depths")
	case !p.knownDepth():
		return UnsupportedError(fmt.Sprintf("%d-bit samples of type %d", p.depth, p.format))
	case p.photometric == indexed && len(p.fields[tagPalette].bytes) < 3*p.fields[tagPalette].width<<p.depth,
		p.photometric == indexed && p.fields[tagPalette].bytes == nil:
		return errors.New("its palette is missing")
	}
	const associated, unassociated = 1, 2
	extras := p.numbers(tagExtraSamples)
	if extras == nil {
		extras = []int{unassociated}
	}
	at := slices.IndexFunc(extras, func(use int) bool { return use == associated || use == unassociated })
	if at >= 0 && p.colours+at < p.samples {
		p.alphaAt, p.premultiplied = p.colours+at, extras[at] == associated
	}
	return nil
}

func (p *Page) knownDepth() bool {
	switch {
	case p.format == floating:
		return (p.depth == 16 || p.depth == 32 || p.depth == 64) && p.photometric != indexed
	case p.photometric == lumaChroma:
		return p.depth == 8
	case p.photometric == indexed:
		return p.depth >= 1 && p.depth <= 16
	}
	return p.depth >= 1 && p.depth <= 32
}

func (p *Page) parseTiles() error {
	p.tile = image.Pt(p.Size.X, min(p.number(tagRowsPerStrip, p.Size.Y), p.Size.Y))
	p.offsets, p.lengths = p.numbers(tagStripOffsets), p.numbers(tagStripLengths)
	if _, p.tiled = p.fields[tagTileWidth]; p.tiled {
		p.tile = image.Pt(p.number(tagTileWidth, 0), p.number(tagTileHeight, 0))
	}
	if offsets := p.numbers(tagTileOffsets); offsets != nil {
		p.offsets, p.lengths = offsets, p.numbers(tagTileLengths)
	}
	const longestSide = 1 << 20 // past any picture's limit; it keeps products small
	if min(p.tile.X, p.tile.Y, p.Size.X, p.Size.Y) < 1 || max(p.tile.X, p.tile.Y, p.Size.X, p.Size.Y) > longestSide {
		return fmt.Errorf("it claims %d×%d pixels in pieces of %d×%d", p.Size.X, p.Size.Y, p.tile.X, p.tile.Y)
	}
	p.tiles = image.Pt((p.Size.X+p.tile.X-1)/p.tile.X, (p.Size.Y+p.tile.Y-1)/p.tile.Y)
	p.planes = 1
	if p.number(tagPlanar, 1) != 1 {
		p.planes = p.samples
	}
	if p.lengths == nil && len(p.offsets) == 1 {
		p.lengths = []int{max(len(p.data)-p.offsets[0], 0)}
	}
	count := p.tiles.X * p.tiles.Y * p.planes
	if min(len(p.offsets), len(p.lengths)) < count {
		return errors.New("some of its pixels have no place in the file")
	}
	for i := range count {
		if p.offsets[i]+p.lengths[i] > len(p.data) {
			return io.ErrUnexpectedEOF
		}
	}
	return nil
}

// IsLab reports whether the picture's channels are those of CIE Lab.
func (p *Page) IsLab() bool { return p.photometric == lab || p.photometric == iccLab }

// LeastBytes returns the length of the shortest file that could hold the page.
func (p *Page) LeastBytes() int {
	area := p.Size.X * p.Size.Y
	if p.tiled {
		area = p.tiles.X * p.tile.X * p.tiles.Y * p.tile.Y
	}
	samples := p.samples
	if p.photometric == lumaChroma {
		samples = 1
	}
	return area * samples * p.depth / 8 / p.compression.bestRatio
}

// WorkingBytes returns about how much memory [Page.Decode] takes, on so many cores.
func (p *Page) WorkingBytes(cores int) int {
	const copies, rowSample, deepestPixel = 3, 10, 8
	tile := p.tile.X * p.samples * (copies*p.tile.Y*p.depth/8 + rowSample)
	working := min(cores, p.tiles.X*p.tiles.Y) * tile
	if p.depth > 8 || p.photometric > rgb {
		working += p.Size.X * p.Size.Y * deepestPixel
	}
	return working
}
