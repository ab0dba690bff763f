package tiff

import (
	"image"
	"image/color"
	"slices"
)

// unpackLumaChroma gives RGB. The file has groups of luma, each followed by one
// sample of each chroma.
func (p *Page) unpackLumaChroma(src []byte, size image.Point) ([]byte, error) {
	group := append(p.numbers(tagChromaSpacing), 2, 2)[:2]
	if p.samples != 3 || p.planes != 1 || slices.Min(group) < 1 || slices.Max(group) > 4 {
		return nil, UnsupportedError("luma and chroma in an unusual layout")
	}
	w, h := group[0], group[1]
	across, groupSize := (size.X+w-1)/w, w*h+2
	stored := make([]byte, across*((size.Y+h-1)/h)*groupSize)
	if err := p.compression.unpack(p, stored, src, size); err != nil {
		return nil, err
	}
	if p.compression.predicted && p.number(tagPredictor, 1) == bySample {
		for row := range slices.Chunk(stored, across*groupSize) {
			accumulate(row, 3)
		}
	}
	full := p.fullRange()
	rows := make([]byte, 3*size.X*size.Y)
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		g := stored[(y/h*across+x/w)*groupSize:]
		rows[3*i], rows[3*i+1], rows[3*i+2] = color.YCbCrToRGB(full[0][g[y%h*w+x%w]], full[1][g[w*h]], full[2][g[w*h+1]])
	}
	return rows, nil
}

// fullRange returns tables that stretch luma and chroma from the range that the file names.
func (p *Page) fullRange() (tables [3][256]uint8) {
	fractions := p.numbers(tagBlackAndWhite)
	for i, full := range [3][2]int{{0, 255}, {128, 255}, {128, 255}} {
		zero, top := full[0], full[1]
		if len(fractions) == 12 {
			f := fractions[4*i:]
			zero, top = f[0]/max(f[1], 1), f[2]/max(f[3], 1)
		}
		span := max(top-zero, 1)
		for v := range tables[i] {
			level := full[0]*span + (v-zero)*(full[1]-full[0]) + span/2
			tables[i][v] = uint8(min(max(level/span, 0), 255))
		}
	}
	return tables
}
