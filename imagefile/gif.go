package imagefile

import (
	"image"
	"io"
	"time"
)

// GIF is read here, as browsers read it: image/gif refuses a frame that
// overhangs, spare pixels, stray bytes and indices past the palette.

func measureGIF(data []byte) (claim, error) {
	a, err := parseGIF(data)
	return a.measure(), err
}

func decodeGIF(data []byte) (*Image, error) {
	a, err := parseGIF(data)
	if err != nil {
		return nil, err
	}
	if len(a.patches) > 1 {
		return a.image()
	}
	only := &a.patches[0]
	indices, err := only.decode()
	if err != nil {
		return nil, err
	}
	only.decode = func() (image.Image, error) { return indices, nil }
	img, err := a.image()
	if paletted, ok := indices.(*image.Paletted); ok && err == nil {
		img.Paletted = padded(paletted, img.Picture.Bounds())
	}
	return img, err
}

// padded gives indices to the margin round a GIF's only frame. It is clear, so
// no key changes it and any index will do.
func padded(part *image.Paletted, whole image.Rectangle) *image.Paletted {
	if part.Rect == whole {
		return part
	}
	img := image.NewPaletted(whole, part.Palette)
	for y := range part.Rect.Dy() {
		copy(img.Pix[img.PixOffset(part.Rect.Min.X, part.Rect.Min.Y+y):], part.Pix[y*part.Stride:][:part.Rect.Dx()])
	}
	return img
}

// A gifParser walks a file without decoding.
type gifParser struct {
	animation
	rest    []byte
	short   bool   // it has run off the end
	palette []byte // for frames that have none
	control []byte // for the next frame
}

func parseGIF(data []byte) (*animation, error) {
	p := gifParser{animation: animation{plays: 1}, rest: data}
	header := p.take(13)
	p.size, p.palette = image.Pt(u16(header[6:]), u16(header[8:])), p.takePalette(header[10])
	// Some programs leave out the closing byte.
	for len(p.rest) > 0 && p.rest[0] != ';' && len(p.patches) <= maxFrames {
		switch p.take(1)[0] {
		case '!':
			p.takeExtension()
		case ',':
			p.takeFrame()
		}
	}
	if p.short || len(p.patches) == 0 || len(p.rest) == 0 && p.control != nil {
		return &animation{}, io.ErrUnexpectedEOF
	}
	return &p.animation, nil
}

// take gives zeros past the end.
func (p *gifParser) take(n int) []byte {
	if n > len(p.rest) {
		p.short, p.rest = true, make([]byte, n)
	}
	taken := p.rest[:n]
	p.rest = p.rest[n:]
	return taken
}

func (p *gifParser) takePalette(flags byte) []byte { return p.take(int(flags>>7) * 6 << (flags & 7)) }

// takeBlocks returns a run of blocks, each of which follows its length.
func (p *gifParser) takeBlocks() (blocks [][]byte) {
	for {
		n := int(p.take(1)[0])
		if n == 0 {
			return blocks
		}
		blocks = append(blocks, p.take(n))
	}
}

func (p *gifParser) takeExtension() {
	const control, application = 0xf9, 0xff
	label := p.take(1)[0]
	switch blocks := p.takeBlocks(); {
	case label == control && len(blocks) > 0 && len(blocks[0]) >= 4:
		p.control = blocks[0]
	case label != application || len(blocks) < 2 || len(blocks[1]) < 3 || blocks[1][0] != 1:
	case string(blocks[0]) == "NETSCAPE2.0" || string(blocks[0]) == "ANIMEXTS1.0":
		p.plays = u16(blocks[1][1:])
		if p.plays > 0 {
			p.plays++ // it counts repeats
		}
	}
}

func (p *gifParser) takeFrame() {
	const interlaced = 0x40
	header := p.take(9)
	f := gifFrame{size: image.Pt(u16(header[4:]), u16(header[6:])), interlaced: header[8]&interlaced != 0, transparent: noEntry}
	f.palette = p.takePalette(header[8])
	if len(f.palette) == 0 {
		f.palette = p.palette
	}
	f.depth = int(p.take(1)[0])
	f.blocks = p.takeBlocks()

	area := image.Rectangle{Max: f.size}.Add(image.Pt(u16(header), u16(header[2:])))
	if len(p.patches) == 0 { // the screen grows to hold the first frame, and cuts off later ones
		p.size = image.Pt(max(p.size.X, area.Max.X), max(p.size.Y, area.Max.Y))
	}
	f.shown = area.Intersect(image.Rectangle{Max: p.size})
	next := patch{area: f.shown}
	if c := p.control; c != nil {
		next.delay = time.Duration(u16(c[1:])) * 10 * time.Millisecond
		next.disposal = [8]disposal{2: wipe, 3: undo, 4: undo}[c[0]>>2&7]
		if c[0]&1 != 0 {
			f.transparent = int(c[3])
		}
	}
	next.decode = f.decode
	p.patches, p.control = append(p.patches, next), nil
}
