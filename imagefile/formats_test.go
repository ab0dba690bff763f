package imagefile_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
)

var (
	black = color.NRGBA{A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
)

// le joins strings and bytes as they are, an int as 32 bits and a short as 16.
func le(parts ...any) (b []byte) {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			b = append(b, part...)
		case []byte:
			b = append(b, part...)
		case short:
			b = binary.LittleEndian.AppendUint16(b, uint16(part))
		case int:
			b = binary.LittleEndian.AppendUint32(b, uint32(part))
		}
	}
	return b
}

type short int

func zeros(n int) []byte { return make([]byte, n) }

func bitmapInfo(infoSize, w, h int, depth short, method, colours int) []byte {
	return le(infoSize, w, h, short(1), depth, method, 0, 0, 0, colours, 0)
}

func bmpFile(info []byte, pixels string) []byte { return le("BM", 0, 0, 14+len(info), info, pixels) }

func pcxFile(w, h short, depth, planes byte, stride short, palette, body string) []byte {
	return le([]byte{10, 5, 1, depth}, 0, w-1, h-1, 0, palette, zeros(49-len(palette)), []byte{planes}, stride, zeros(60), body)
}

func tgaFile(kind byte, w, h short, depth, descriptor byte, body string) []byte {
	return le([]byte{0, 0, kind}, zeros(9), w, h, []byte{depth, descriptor}, body)
}

func iconFile(kind short, pictures ...[]byte) []byte {
	directory, at := le(short(0), kind, short(len(pictures))), 6+16*len(pictures)
	for _, p := range pictures {
		directory, at = le(directory, 0, short(1), short(2), len(p), at), at+len(p)
	}
	return le(directory, slices.Concat(pictures...))
}

// monoIcon is four pixels wide.
func monoIcon(sprite, mask byte) []byte {
	return le(bitmapInfo(40, 4, 2, 1, 0, 0), 0, 0xffffff, int(sprite), int(mask))
}

// tiffFile holds one strip. Its tags are numbers.
func tiffFile(tags map[short]int, strip string) []byte {
	tags[273], tags[279] = 8+2+12*(len(tags)+2)+4, len(strip)
	file := le("II*\x00", 8, short(len(tags)))
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		file = le(file, tag, short(4), 1, tags[tag])
	}
	return le(file, 0, strip)
}

func webpFile(chunks ...any) []byte { return le("RIFF", 4+len(le(chunks...)), "WEBP", le(chunks...)) }

type sample struct {
	data []byte
	want []color.NRGBA // row after row
}

func samples() map[string]sample {
	faint := color.NRGBA{R: 200, G: 100, B: 50, A: 2}
	const faintBGRA, redBGR, blueBGR = "\x32\x64\xc8\x02", "\x00\x00\xff", "\xff\x00\x00"
	return map[string]sample{
		"BMP, fourth bytes 0": {bmpFile(bitmapInfo(40, 1, 2, 32, 0, 0), redBGR+"\x00"+blueBGR+"\x00"), []color.NRGBA{blue, red}},
		"BMP V5 with alpha": {
			bmpFile(le(bitmapInfo(124, 1, -1, 32, 3, 0), 0xff0000, 0xff00, 0xff, 0xff000000, zeros(68)), faintBGRA),
			[]color.NRGBA{faint},
		},
		"BMP RLE": {bmpFile(le(bitmapInfo(40, 1, 2, 8, 1, 2), 0xff, 0xff00), "\x01\x00\x00\x00\x01\x01"), []color.NRGBA{green, blue}},

		"PCX 24-bit, a run across rows": {pcxFile(1, 2, 8, 3, 1, "", "\xc1\xff\xc4\x00\xc1\xff"), []color.NRGBA{red, blue}},
		"PCX planar":                    {pcxFile(2, 1, 1, 2, 1, "\x00\x00\x00\xff\x00\x00\x00\xff", "\x80\x40"), []color.NRGBA{red, green}},
		"PCX packed":                    {pcxFile(2, 1, 4, 1, 1, "\x00\x00\x00\xff\x00\x00\x00\xff", "\x21"), []color.NRGBA{green, red}},
		"PCX with CGA's settings": {
			pcxFile(4, 1, 2, 1, 1, "\x10\x00\x00\x60", "\x1b"),
			[]color.NRGBA{{B: 0xaa, A: 255}, {R: 0x55, G: 255, B: 255, A: 255}, {R: 255, G: 0x55, B: 255, A: 255}, white},
		},
		"PCX of two bits and two colours": {pcxFile(2, 1, 2, 1, 1, "\xff\x00\x00\x00\xff", "\x10"), []color.NRGBA{red, green}},
		"PCX mono, no palette":            {pcxFile(2, 1, 1, 1, 1, "", "\x80"), []color.NRGBA{white, black}},
		"PCX 256 colours":                 {le(pcxFile(1, 1, 8, 1, 2, "", "\x01\x00\x0c"), zeros(3), "\xff", zeros(764)), []color.NRGBA{red}},

		"TGA that starts like a CUR": {tgaFile(2, 1, 2, 24, 0, redBGR+blueBGR), []color.NRGBA{blue, red}},
		"TGA from the top right":     {tgaFile(2, 2, 1, 24, 48, redBGR+blueBGR), []color.NRGBA{blue, red}},
		"TGA RLE with alpha":         {tgaFile(10, 1, 2, 32, 8, "\x81"+faintBGRA), []color.NRGBA{faint, faint}},
		"TGA, alpha unused":          {tgaFile(2, 1, 1, 32, 0, redBGR+"\x00"), []color.NRGBA{red}},
		"TGA 16-bit":                 {tgaFile(2, 1, 1, 16, 1, "\xe0\x03"), []color.NRGBA{green}},
		"TGA palette from entry 5":   {le("\x00\x01\x01", short(5), short(1), "\x18", 0, short(1), short(1), "\x08\x00", redBGR, "\x05"), []color.NRGBA{red}},

		"ICO with a mask":               {iconFile(1, monoIcon(0x40, 0x30)), []color.NRGBA{black, white, none, none}},
		"ICO, white under all its mask": {iconFile(1, monoIcon(0x10, 0x10)), []color.NRGBA{black, black, black, {R: 255, G: 255, B: 255}}},
		"ICO, the deepest, its alpha before its mask": {
			iconFile(1, le(bitmapInfo(40, 1, 2, 24, 0, 0), 0, 0), le(bitmapInfo(40, 1, 2, 32, 0, 0), faintBGRA)),
			[]color.NRGBA{faint},
		},

		// One row of eight pixels in a single run, whose bits are 0.
		"TIFF fax, black is zero": {tiffFile(map[short]int{256: 8, 257: 1, 259: 4, 262: 1}, "\x80"), slices.Repeat([]color.NRGBA{black}, 8)},
		"TIFF fax, white is zero": {tiffFile(map[short]int{256: 8, 257: 1, 259: 4, 262: 0}, "\x80"), slices.Repeat([]color.NRGBA{white}, 8)},
		"TIFF, low bit first":     {tiffFile(map[short]int{256: 2, 257: 1, 262: 1, 266: 2}, "\x01"), []color.NRGBA{white, black}},
		"TIFF premultiplied grey": {
			tiffFile(map[short]int{256: 1, 257: 1, 258: 8, 262: 1, 277: 2, 338: 1}, "\x33\x33"), []color.NRGBA{{R: 255, G: 255, B: 255, A: 0x33}},
		},
		"TIFF with a spare channel": {tiffFile(map[short]int{256: 1, 257: 1, 258: 8, 262: 2, 277: 4, 338: 0}, "\xff\x00\x00\x07"), []color.NRGBA{red}},
		"TIFF CMYK, no profile":     {tiffFile(map[short]int{256: 1, 257: 1, 258: 8, 262: 5, 277: 4}, "\xff\x00\xff\x00"), []color.NRGBA{green}},
		"TIFF Lab": {
			tiffFile(map[short]int{256: 2, 257: 1, 258: 8, 262: 8, 277: 3}, "\xff\x00\x00\x8a\x52\x48"), []color.NRGBA{white, red},
		},
		"TIFF runs":   {tiffFile(map[short]int{256: 3, 257: 1, 258: 8, 259: 32773, 262: 1}, "\xff\xff\x00\x00"), []color.NRGBA{white, white, black}},
		"TIFF 16-bit": {tiffFile(map[short]int{256: 2, 257: 1, 258: 16, 262: 1}, "\xff\xff\x00\x00"), []color.NRGBA{white, black}},

		"WebP lossy black":                 {webpFile("VP8 ", len(blackVP8), blackVP8), []color.NRGBA{black}},
		"WebP whose header promises alpha": {webpFile("VP8X", 10, 16, zeros(6), "VP8 ", len(blackVP8), blackVP8), []color.NRGBA{black}},
		"WebP lossy with alpha": {
			webpFile("VP8X", 10, 16, zeros(6), "ALPH", 2, "\x00\x80", "VP8 ", len(blackVP8), blackVP8),
			[]color.NRGBA{{A: 128}},
		},
	}
}

// blackVP8 is one pixel whose luma is 16.
const blackVP8 = "\x30\x01\x00\x9d\x01\x2a\x01\x00\x01\x00\x00\x00\x00\x25\xa4\x00\x03\x70\x00\xfe\xff\xdf\x6e\xd4\x00\x00"

func pixelsOf(img image.Image) []color.NRGBA { return raster.View(raster.Copy(img)).Pix }

func TestEveryFormat(t *testing.T) {
	for name, s := range samples() {
		if got, err := decode(s.data); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !slices.Equal(pixelsOf(got.Picture), s.want) || got.AndMask != nil {
			t.Errorf("%s: got %v, want %v", name, pixelsOf(got.Picture), s.want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for name, s := range samples() {
		for n := range s.data {
			if _, err := decode(s.data[:n:n]); err == nil || strings.Contains(err.Error(), "runtime error") {
				t.Errorf("%s, %d of %d bytes: %v", name, n, len(s.data), err)
			}
		}
	}
}

func TestHeadersThatClaimTooMuch(t *testing.T) {
	for side, want := range map[int]string{60_000: "over the limit", 15_000: "cannot hold"} {
		for name, data := range map[string][]byte{
			"BMP":     bmpFile(bitmapInfo(40, side, side, 24, 0, 0), ""),
			"BMP RLE": bmpFile(bitmapInfo(40, side, side, 8, 1, 0), "\x00\x01"),
			"PCX":     pcxFile(short(side), short(side), 8, 1, short(side), "", ""),
			"TGA":     tgaFile(10, short(side), short(side), 24, 0, ""),
			"ICO":     iconFile(1, bitmapInfo(40, side, 2*side, 32, 0, 0)),
			"TIFF":    tiffFile(map[short]int{256: side, 257: side, 259: 5}, ""),
			"JPEG":    le("\xff\xd8\xff\xc0\x00\x0b\x08", bytes.Repeat([]byte{byte(side >> 8), byte(side)}, 2), "\x01\x01\x11\x00\xff\xda\x00\x08"),
		} {
			if _, err := decode(data); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s of %d: got %v, want %q", name, side, err, want)
			}
		}
	}
}

func TestUnsupportedKindsAreNamed(t *testing.T) {
	for want, data := range map[string][]byte{
		"TIFF has LZMA compression":  tiffFile(map[short]int{256: 1, 257: 1, 259: 34925}, ""),
		"JPEG has arithmetic coding": le("\xff\xd8\xff\xc9\x00\x0b\x08\x00\x01\x00\x01\x01\x01\x11\x00"),
	} {
		if _, err := decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCursorThatInverts(t *testing.T) {
	got, err := decode(iconFile(2, monoIcon(0x50, 0x30)))
	must(t, err)
	sprite, mask := pixelsOf(got.Picture), pixelsOf(got.AndMask)
	if !slices.Equal(sprite, []color.NRGBA{black, white, black, white}) ||
		!slices.Equal(mask, []color.NRGBA{black, black, white, white}) || *got.HotSpot != image.Pt(1, 2) {
		t.Errorf("sprite %v, mask %v, hot spot %v", sprite, mask, got.HotSpot)
	}
}

func TestBMPLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for depth, want := range map[byte]*image.NRGBA{32: noise(0), 24: noise(255)} {
		must(t, imagefile.Write("a.bmp", want, imagefile.Options{}))
		data, err := os.ReadFile("a.bmp")
		must(t, err)
		got, err := decode(data)
		must(t, err)
		if d := compare.Pictures(want, raster.Copy(got.Picture)); d != nil || data[28] != depth {
			t.Errorf("%d bits, want %d; difference %v", data[28], depth, d)
		}
	}
}

// fuzz fails on any panic, even one that Decode turns into an error.
func fuzz(f *testing.F, format string, seeds ...[]byte) {
	f.Helper()
	for _, seed := range seeds {
		f.Add(seed)
	}
	for name, s := range samples() {
		if strings.HasPrefix(name, format) {
			f.Add(s.data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		claimed, _ := imagefile.DecodedBytes(data, imagefile.ReadOptions{})
		if claimed > 1<<20 {
			return
		}
		img, err := decode(data)
		if err != nil && strings.Contains(err.Error(), "runtime error") {
			t.Fatal(err)
		}
		if err == nil && len(pixelsOf(img.Picture))*4 > claimed {
			t.Errorf("%v pixels from a claim of %d bytes", img.Picture.Size(), claimed)
		}
	})
}

func FuzzPCX(f *testing.F)  { fuzz(f, "PCX") }
func FuzzTGA(f *testing.F)  { fuzz(f, "TGA") }
func FuzzIcon(f *testing.F) { fuzz(f, "ICO") }
func FuzzBMP(f *testing.F)  { fuzz(f, "BMP") }
func FuzzTIFF(f *testing.F) { fuzz(f, "TIFF") }

func TestTGAThatSaysItHasNoAlpha(t *testing.T) {
	got, err := decode(le(tgaFile(2, 1, 1, 32, 0, "\x00\x00\xff\x07"), short(495), zeros(493), 22, 0, "TRUEVISION-XFILE.\x00"))
	if err != nil || got.Picture.Row(0)[0] != red {
		t.Errorf("got %+v, %v", got, err)
	}
}
