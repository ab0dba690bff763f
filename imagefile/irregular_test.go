package imagefile_test

import (
	"bytes"
	"compress/lzw"
	"compress/zlib"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"strings"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
)

func plainJPEG(t testing.TB) string {
	var file strings.Builder
	if err := jpeg.Encode(&file, noise(255), nil); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestIrregularJPEGsKeepTheirPixels(t *testing.T) {
	plain := plainJPEG(t)
	tables, scan := strings.Index(plain, "\xff\xc4"), strings.Index(plain, "\xff\xda")
	sameIDs := strings.NewReplacer("\x02\x11\x01\x03\x11\x01", "\x01\x11\x01\x01\x11\x01", "\x02\x11\x03\x11\x00", "\x01\x11\x01\x11\x00")
	want, err := decode([]byte(plain))
	must(t, err)
	for name, data := range map[string]string{
		"no end marker":           plain[:len(plain)-2],
		"no Huffman tables":       plain[:tables] + plain[scan:],
		"a second start marker":   plain[:tables] + "\xff\xd8\xff\x01" + plain[tables:],
		"a line count at the end": plain[:len(plain)-2] + "\xff\xdc\x00\x04\x00\x15\xff\xd9",
		"channels of one id":      sameIDs.Replace(plain),
	} {
		if got, err := decode([]byte(data)); err != nil || distance(got.Picture, want.Picture) != 0 {
			t.Errorf("%s: wrong pixels, or %v", name, err)
		}
	}
	for n := range len(plain) - 2 {
		if _, err := decode([]byte(plain[:n])); err == nil {
			t.Fatalf("%d of %d bytes were accepted", n, len(plain))
		}
	}
}

func TestJPEGRestartsOutOfTurn(t *testing.T) {
	t.Chdir(t.TempDir())
	img, grid := raster.New(image.Pt(1000, 300))
	for i := range grid.Pix {
		grid.Pix[i] = color.NRGBA{R: uint8(i / 1000), G: uint8(i % 1000 / 4), A: 255}
	}
	must(t, imagefile.Write("a.jpg", img, imagefile.Options{}))
	got, err := decode(bytes.Replace(contents(t, "a.jpg"), []byte("\xff\xd1"), []byte("\xff\xff\xd5"), 1))
	if err != nil || distance(got.Picture, read(t, "a.jpg").Picture) != 0 {
		t.Errorf("wrong pixels, or %v", err)
	}
}

func chunk(name string, parts ...any) []byte {
	body := le(parts...)
	return le(be(len(body)), name, body, be(int(crc32.ChecksumIEEE(le(name, body)))))
}

func deflated(rows string) []byte {
	var stream bytes.Buffer
	w := zlib.NewWriter(&stream)
	_, _ = w.Write([]byte(rows))
	_ = w.Close()
	return stream.Bytes()
}

// pngFile is two pixels wide.
func pngFile(depth, kind byte, chunks ...[]byte) []byte {
	return le("\x89PNG\r\n\x1a\n", chunk("IHDR", be(2), be(1), []byte{depth, kind, 0, 0, 0}), slices.Concat(chunks...))
}

// gifFile is two pixels wide, and has red and blue.
func gifFile(blocks ...any) []byte {
	return le("GIF89a", short(2), short(1), "\x80\x00\x00\xff\x00\x00\x00\x00\xff", le(blocks...))
}

func gifFrame(x, width short, indices ...byte) []byte {
	var packed bytes.Buffer
	w := lzw.NewWriter(&packed, lzw.LSB, 2)
	_, _ = w.Write(indices)
	_ = w.Close()
	return le(",", x, short(0), width, short(1), []byte{0, 2, byte(packed.Len())}, packed.Bytes(), "\x00")
}

// irregularFiles all end as red beside blue.
func irregularFiles() map[string][]byte {
	const colours = "\xff\x00\x00\x00\x00\xff"
	rgb, end := deflated("\x00"+colours), chunk("IEND")
	palette, indices := chunk("PLTE", colours), chunk("IDAT", deflated("\x00\x40"))
	return map[string][]byte{
		"PNG with no end":              pngFile(8, 2, chunk("IDAT", rgb)),
		"PNG with a damaged comment":   pngFile(8, 2, le(be(1), "tEXt!", 0), chunk("IDAT", rgb), end),
		"PNG with spare rows":          pngFile(1, 3, palette, chunk("IDAT", deflated("\x00\x40\x00\x40")), end),
		"PNG with a wrong Adler-32":    pngFile(8, 2, chunk("IDAT", rgb[:len(rgb)-4], 0), end),
		"PNG with too long a palette":  pngFile(1, 3, chunk("PLTE", colours, colours), indices, end),
		"PNG with too much alpha":      pngFile(1, 3, palette, chunk("tRNS", "\xff\xff\x00"), indices, end),
		"PNG with a key of wrong size": pngFile(8, 2, chunk("tRNS", "\xff"), chunk("IDAT", rgb), end),
		"PNG with its pixels apart":    pngFile(8, 2, chunk("IDAT", rgb[:5]), chunk("tEXt", "a"), chunk("IDAT", rgb[5:]), end),

		"GIF with no end":               gifFile(gifFrame(0, 2, 0, 1)),
		"GIF with spare pixels":         gifFile(gifFrame(0, 2, 0, 1, 1, 1, 0), ";"),
		"GIF that lacks its last pixel": gifFile(gifFrame(0, 2, 1, 1), "!\xf9\x04\x01\x00\x00\x03\x00", gifFrame(0, 2, 0), ";"),
		"GIF with stray bytes":          gifFile("\x00\x00!\x99\x01?\x00", gifFrame(0, 2, 0, 1), "\x00;"),
		"GIF whose frame overhangs":     gifFile(gifFrame(0, 2, 0, 0), gifFrame(1, 3, 1, 0, 0), gifFrame(7, 1, 0), ";"),
		"GIF with an index too high":    gifFile(gifFrame(0, 2, 0, 0), gifFrame(0, 2, 3, 1), ";"),
		"GIF whose screen has no size":  le("GIF89a", 0, gifFile(gifFrame(0, 2, 0, 1), ";")[10:]),
	}
}

func TestIrregularFilesThatBrowsersShow(t *testing.T) {
	for name, data := range irregularFiles() {
		got, err := decode(data)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		last := got.Picture
		if got.Frames != nil {
			last = got.Frames[len(got.Frames)-1].Picture
		}
		if !slices.Equal(pixelsOf(last), []color.NRGBA{red, blue}) {
			t.Errorf("%s: got %v", name, pixelsOf(last))
		}
	}
}

func TestGIFCutInAFrameIsRefused(t *testing.T) {
	first := gifFile(gifFrame(0, 2, 0, 1))
	whole := le(first, "!\xf9\x04\x00\x00\x00\x00\x00", gifFrame(0, 2, 1, 1))
	for n := range whole {
		if _, err := decode(whole[:n]); (err == nil) != (n == len(first)) {
			t.Errorf("%d of %d bytes: %v", n, len(whole), err)
		}
	}
}

// animatedPNG shows red, lays faint blue on its right and takes that back, then
// wipes its left. Its still picture is no part of that.
func animatedPNG() []byte {
	control := func(x, width int, disposal, blend byte) []byte {
		return chunk("fcTL", 0, be(width), be(1), be(x), 0, "\x00\x01\x00\x04", []byte{disposal, blend})
	}
	frame := func(pixels string) []byte { return chunk("fdAT", 0, deflated("\x00"+pixels)) }
	return pngFile(8, 6, chunk("acTL", be(3), be(2)), chunk("IDAT", deflated(string(zeros(9)))),
		control(0, 2, 0, 0), frame("\xff\x00\x00\xff\xff\x00\x00\xff"),
		control(1, 1, 2, 1), frame("\x00\x00\xff\x33"),
		control(0, 1, 0, 0), frame("\x00\x00\x00\x00"))
}

func TestAnimatedPNG(t *testing.T) {
	data := animatedPNG()
	got, err := decode(data)
	must(t, err)
	for i, want := range [][]color.NRGBA{{red, red}, {red, {R: 204, B: 51, A: 255}}, {none, red}} {
		if f := got.Frames[i]; !slices.Equal(pixelsOf(f.Picture), want) || f.Delay.Milliseconds() != 250 || got.Plays != 2 {
			t.Errorf("frame %d: %v for %v, %d plays", i, pixelsOf(f.Picture), f.Delay, got.Plays)
		}
	}
	for n := range data {
		if _, err := decode(data[:n]); err == nil {
			t.Errorf("%d of %d bytes were accepted", n, len(data))
		}
	}
}

func irregular(format string) (files [][]byte) {
	for name, data := range irregularFiles() {
		if strings.HasPrefix(name, format) {
			files = append(files, data)
		}
	}
	return files
}

func FuzzGIF(f *testing.F)  { fuzz(f, "GIF", irregular("GIF")...) }
func FuzzPNG(f *testing.F)  { fuzz(f, "PNG", append(irregular("PNG"), animatedPNG())...) }
func FuzzWebP(f *testing.F) { fuzz(f, "WebP") }
func FuzzJPEG(f *testing.F) { fuzz(f, "JPEG", []byte(strings.TrimSuffix(plainJPEG(f), "\xff\xd9"))) }
