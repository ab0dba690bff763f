package fastpng

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// picture is noise above and stripes below, so that both levels are used.
func picture(size image.Point, layout Layout) *image.NRGBA {
	img, grid := raster.New(size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	for i, c := range grid.Pix {
		if i > len(grid.Pix)/2 {
			c = color.NRGBA{R: uint8(i % size.X / 9), G: uint8(i / size.X), B: 7, A: 200}
		}
		switch layout {
		case Grey:
			c = color.NRGBA{R: c.R, G: c.R, B: c.R, A: 255}
		case RGB:
			c.A = 255
		}
		grid.Pix[i] = c
	}
	return img
}

func encoded(t *testing.T, img *image.NRGBA, layout Layout) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, Encode(&file, raster.View(img), layout, nil))
	return file.Bytes()
}

func TestEncodeLosesNothing(t *testing.T) {
	for _, layout := range []Layout{Grey, RGB, RGBA} {
		for _, size := range []image.Point{{1, 1}, {2, 3}, {7, 40}, {701, 600}} {
			want := picture(size, layout)
			data := encoded(t, want, layout)
			got, err := png.Decode(bytes.NewReader(data))
			must(t, err)
			if d := compare.Pictures(want, raster.Copy(got)); d != nil {
				t.Errorf("layout %d, %v: %v", layout, size, d)
			}
			agree(t, data)
		}
	}
}

func TestBytesDoNotDependOnCores(t *testing.T) {
	img := picture(image.Pt(1000, 1400), RGB)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := encoded(t, img, RGB)
	runtime.GOMAXPROCS(8)
	if !bytes.Equal(one, encoded(t, img, RGB)) {
		t.Error("one core and eight wrote different files")
	}
}

func TestRepeatedTilesShrink(t *testing.T) {
	tile := raster.View(picture(image.Pt(32, 64), RGBA))
	img, grid := raster.New(image.Pt(1024, 512))
	for i := range grid.Pix {
		grid.Pix[i] = tile.Row(i / 1024 % 32)[i%32]
	}
	if size := len(encoded(t, img, RGBA)); size > len(img.Pix)/20 {
		t.Errorf("%d bytes became %d", len(img.Pix), size)
	}
}

// assemble wraps a zlib stream in sound chunks.
func assemble(t testing.TB, width, height int, layout Layout, stream []byte) []byte {
	file := bytes.NewBufferString(signature)
	header := binary.BigEndian.AppendUint64(nil, uint64(width)<<32|uint64(height))
	half := len(stream) / 2
	for _, c := range []Chunk{
		{kind: "IHDR", body: append(header, 8, byte(layout), 0, 0, 0)},
		{kind: "IDAT", body: stream[:half]}, {kind: "IDAT", body: stream[half:]}, {kind: "IEND"},
	} {
		must(t, c.writeTo(file))
	}
	return file.Bytes()
}

func deflated(t testing.TB, rows []byte) []byte {
	var stream bytes.Buffer
	w, err := zlib.NewWriterLevel(&stream, zlib.NoCompression)
	must(t, err)
	_, err = w.Write(rows)
	must(t, err)
	must(t, w.Close())
	return stream.Bytes()
}

// agree checks that whatever image/png reads is either read alike or left to it.
func agree(t *testing.T, data []byte) {
	t.Helper()
	file, err := Read(data)
	if err != nil || !file.IsCommon() || !file.Size.In(image.Rect(1, 1, 1<<10, 1<<10)) {
		return
	}
	got, err := file.Decode(file.Size, file.Stream)
	if want, refused := png.Decode(bytes.NewReader(data)); refused == nil {
		must(t, err)
		if d := compare.Pictures(raster.Copy(want), got); d != nil {
			t.Error(d)
		}
	}
}

func TestDamageIsNoticed(t *testing.T) {
	reads := func(data []byte) bool {
		file, err := Read(data)
		if err == nil {
			_, err = file.Decode(file.Size, file.Stream)
		}
		return err == nil
	}
	rows := []byte{filterSub, 1, 2, 3, filterUp, 4, 5, 6}
	for name, stream := range map[string][]byte{
		"too few rows":   deflated(t, rows[:4]),
		"unknown filter": deflated(t, []byte{5, 1, 2, 3, 0, 4, 5, 6}),
	} {
		if reads(assemble(t, 1, 2, RGB, stream)) {
			t.Errorf("%s went unnoticed", name)
		}
	}
	const endMarkerSize = 12
	good := assemble(t, 1, 2, RGB, deflated(t, rows))
	for i := len(signature); i < len(good)-endMarkerSize; i++ {
		bad := slices.Clone(good)
		bad[i] ^= 1
		if reads(bad) || reads(good[:i]) {
			t.Errorf("damage at byte %d went unnoticed", i)
		}
	}
}

func TestEncodeStopsAtAWriteError(t *testing.T) {
	r, w := io.Pipe()
	go func() {
		_, err := io.CopyN(io.Discard, r, 1000)
		r.CloseWithError(err)
	}()
	if err := Encode(w, raster.View(picture(image.Pt(701, 600), RGB)), RGB, nil); err == nil {
		t.Error("no error")
	}
}

// FuzzDecode tries its bytes as a file, as a zlib stream and as filtered rows.
func FuzzDecode(f *testing.F) {
	noise := picture(image.Pt(100, 100), RGBA).Pix[:20_000]
	ties := slices.Clone(noise) // small values, between which Paeth must break ties
	for i := range ties {
		ties[i] &= 3
	}
	for _, alpha := range []bool{false, true} {
		stream := deflated(f, make([]byte, 4))
		for _, seed := range [][]byte{noise, ties, noise[:200], stream, assemble(f, 1, 1, RGB, stream)} {
			f.Add(seed, uint8(4), alpha)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, across uint8, alpha bool) {
		width, layout := int(across)+1, RGB
		if alpha {
			layout = RGBA
		}
		agree(t, data)
		agree(t, assemble(t, width, 1, layout, data))

		rowSize := 1 + width*layout.pixelSize()
		rows := slices.Clone(data[:len(data)/rowSize*rowSize])
		for at := 0; at < len(rows); at += rowSize {
			rows[at] = byte((int(rows[at]) + at/rowSize) % (filterPaeth + 1))
		}
		agree(t, assemble(t, width, len(rows)/rowSize, layout, deflated(t, rows)))
	})
}
