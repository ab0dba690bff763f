package imagefile

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"

	"example.com/glview/internal/base/raster"
)

const pcxHeaderSize = 128

type pcxHeader struct {
	size          image.Point
	depth, planes int // each row holds one plane after another
	stride        int // bytes in a row of one plane
	packed        bool
}

func isPCX(data []byte) bool {
	return len(data) >= 4 && data[0] == 10 && data[1] <= 5 && data[2] <= 1 && slices.Contains([]byte{1, 2, 4, 8}, data[3])
}

func parsePCX(data []byte) (pcxHeader, error) {
	if len(data) < pcxHeaderSize {
		return pcxHeader{}, io.ErrUnexpectedEOF
	}
	h := pcxHeader{
		size:  image.Pt(u16(data[8:])-u16(data[4:])+1, u16(data[10:])-u16(data[6:])+1),
		depth: int(data[3]), planes: int(data[65]), stride: u16(data[66:]), packed: data[2] == 1,
	}
	if bits := h.depth * h.planes; !h.trueColour() && (bits < 1 || bits > 4 && (h.depth != 8 || h.planes != 1)) {
		return h, fmt.Errorf("%d planes of %d bits", h.planes, h.depth)
	}
	return h, nil
}

func (h pcxHeader) trueColour() bool { return h.depth == 8 && (h.planes == 3 || h.planes == 4) }

func measurePCX(data []byte) (claim, error) {
	h, err := parsePCX(data)
	least := max(h.stride, h.size.X*h.depth/8) * h.planes * h.size.Y
	if h.packed {
		least = least * 2 / 63
	}
	return claim{size: h.size, leastBytes: pcxHeaderSize + least, extraBits: 8}, err
}

func decodePCX(data []byte) (*Image, error) {
	h, err := parsePCX(data)
	if err != nil {
		return nil, err
	}
	if h.stride*8 < h.size.X*h.depth {
		return nil, errors.New("its rows are shorter than its width")
	}
	rows := pcxRows{pcxHeader: h, rest: data[pcxHeaderSize:], row: make([]byte, h.stride*h.planes)}
	if h.trueColour() {
		return rows.colours()
	}
	img, err := rows.indices()
	if err != nil {
		return nil, err
	}
	if img.Palette, err = h.palette(data, rows.rest); err != nil {
		return nil, err
	}
	if h.isCGA(data, img.Pix) {
		img.Palette = cgaPalette(data)
	}
	return imageOf(img), nil
}

// pcxRows unpacks one row after another. Some programs let a run carry on into
// the next.
type pcxRows struct {
	pcxHeader
	rest, row []byte
	value     byte
	repeats   int
}

func (r *pcxRows) next() error {
	for i := range r.row {
		for r.repeats == 0 {
			switch {
			case len(r.rest) > 0 && (!r.packed || r.rest[0] < 0xc0):
				r.repeats, r.value, r.rest = 1, r.rest[0], r.rest[1:]
			case len(r.rest) > 1:
				r.repeats, r.value, r.rest = int(r.rest[0]&0x3f), r.rest[1], r.rest[2:]
			default:
				return io.ErrUnexpectedEOF
			}
		}
		r.row[i] = r.value
		r.repeats--
	}
	return nil
}

func (r *pcxRows) colours() (*Image, error) {
	img, pixels := raster.New(r.size)
	for y := range r.size.Y {
		if err := r.next(); err != nil {
			return nil, err
		}
		row := pixels.Row(y)
		for x := range row {
			row[x] = color.NRGBA{R: r.row[x], G: r.row[r.stride+x], B: r.row[2*r.stride+x], A: 255}
			if r.planes == 4 {
				row[x].A = r.row[3*r.stride+x]
			}
		}
	}
	return imageOf(img), nil
}

func (r *pcxRows) indices() (*image.Paletted, error) {
	img := image.NewPaletted(image.Rectangle{Max: r.size}, nil)
	for y := range r.size.Y {
		if err := r.next(); err != nil {
			return nil, err
		}
		for plane := range r.planes {
			for x := range r.size.X {
				img.Pix[y*img.Stride+x] |= bitsAt(r.row[plane*r.stride:], x, r.depth) << (plane * r.depth)
			}
		}
	}
	return img, nil
}

// bitsAt returns sample x of a row that is packed from the high bits down.
func bitsAt(row []byte, x, depth int) uint8 { return row[x*depth/8] << (x * depth % 8) >> (8 - depth) }
