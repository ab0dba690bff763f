package fastpng

import (
	"bufio"
	"cmp"
	"compress/zlib"
	"image"
	"io"
)

// Tidy returns the picture or a frame as a file of its own, with nothing in it
// that image/png would refuse and browsers overlook. The caller must close it.
func (f *File) Tidy(size image.Point, stream []Chunk) (io.ReadCloser, error) {
	rows, err := inflate(stream)
	if err != nil {
		return nil, err
	}
	r, w := io.Pipe()
	go func() { w.CloseWithError(f.writeTidy(w, size, rows)) }()
	return r, nil
}

func (f *File) writeTidy(w io.Writer, size image.Point, rows io.Reader) error {
	var interlace byte
	if f.Interlaced {
		interlace = 1
	}
	out := bufio.NewWriterSize(w, 64<<10) // it keeps the first error for Flush
	_ = writeHeader(out, size, byte(f.Depth), byte(f.layout), 0, 0, interlace)
	transparency := f.transparency
	if f.layout == indexed {
		entries := min(len(f.palette)/3, 1<<f.Depth)
		transparency = transparency[:min(len(transparency), entries)]
		_ = writeChunk(out, "PLTE", f.palette[:3*entries])
	} else if f.layout != Grey && f.layout != RGB || len(transparency) != 2*f.Channels() {
		transparency = nil
	}
	if len(transparency) > 0 {
		_ = writeChunk(out, "tRNS", transparency)
	}
	stored, err := zlib.NewWriterLevel(pixelChunks{out}, zlib.NoCompression)
	if err != nil {
		return err
	}
	if _, err := io.CopyN(stored, rows, int64(f.filteredSize(size))); err != nil {
		return err
	}
	return cmp.Or(stored.Close(), writeChunk(out, "IEND", nil), out.Flush())
}

// pixelChunks makes a chunk of each write.
type pixelChunks struct{ w io.Writer }

func (p pixelChunks) Write(body []byte) (int, error) { return len(body), writeChunk(p.w, "IDAT", body) }

// filteredSize returns the bytes that a picture's stream should inflate to.
func (f *File) filteredSize(size image.Point) (total int) {
	passes := [][4]int{{0, 0, 1, 1}} // each a first pixel and the steps
	if f.Interlaced {
		passes = [][4]int{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
	}
	for _, p := range passes {
		if across := (size.X - p[0] + p[2] - 1) / p[2]; across > 0 {
			total += (size.Y - p[1] + p[3] - 1) / p[3] * (1 + (across*f.Channels()*f.Depth+7)/8)
		}
	}
	return total
}
