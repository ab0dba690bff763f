package imagefile_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
)

func be(v int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(v)) }

func jpegWith(t *testing.T, img image.Image, marker byte, bodies ...[]byte) []byte {
	t.Helper()
	var plain bytes.Buffer
	must(t, jpeg.Encode(&plain, img, &jpeg.Options{Quality: 100}))
	file := le("\xff\xd8")
	for _, body := range bodies {
		file = le(file, []byte{0xff, marker}, be(len(body) + 2)[2:], body)
	}
	return le(file, plain.Bytes()[2:])
}

func pngWith(t *testing.T, img image.Image, name string, body []byte) []byte {
	t.Helper()
	plain := encoded(t, img)
	return le(plain[:33], be(len(body)), name, body, be(int(crc32.ChecksumIEEE(le(name, body)))), plain[33:])
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	// Upright, the blocks read "abc" over "def".
	for n, rows := range [][]string{
		{"abc", "def"}, {"cba", "fed"}, {"fed", "cba"}, {"def", "abc"},
		{"ad", "be", "cf"}, {"cf", "be", "ad"}, {"fc", "eb", "da"}, {"da", "eb", "fc"},
	} {
		const block = 40
		stored := image.NewGray(image.Rect(0, 0, block*len(rows[0]), block*len(rows)))
		for i := range stored.Pix {
			stored.Pix[i] = rows[i/stored.Stride/block][i%stored.Stride/block]
		}
		exif := le("II*\x00", 8, short(1), short(274), short(3), 1, n+1, 0)
		for _, data := range [][]byte{jpegWith(t, stored, 0xe1, le("Exif\x00\x00", exif)), pngWith(t, stored, "eXIf", exif),
			pngWith(t, stored, "eXIf", le("Exif\x00\x00", exif))} {
			info, err := imagefile.DecodeInfo(data, imagefile.ReadOptions{})
			if err != nil || info.Size != image.Pt(3*block, 2*block) {
				t.Errorf("orientation %d: the header gives %v, %v", n+1, info.Size, err)
			}
			got, err := decode(data)
			must(t, err)
			for i, c := range pixelsOf(got.Picture) {
				if want := "abcdef"[i/(3*block*block)*3+i%(3*block)/block]; c.R != want {
					t.Fatalf("orientation %d of %q: pixel %d is %c, want %c", n+1, data[:4], i, c.R, want)
				}
			}
		}
	}
}

// profile returns an ICC profile with sRGB's curve and these primaries.
func profile(xyz ...float64) []byte {
	fixed := func(values ...float64) (b []byte) {
		for _, v := range values {
			b = append(b, be(int(v*65536))...)
		}
		return b
	}
	const tagsAt = 132 + 6*12
	table, tags := be(6), le("para", 0, be(3<<16), fixed(2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045))
	for i, channel := range []string{"r", "g", "b"} {
		table = le(table, channel+"TRC", be(tagsAt), be(32), channel+"XYZ", be(tagsAt+len(tags)), be(20))
		tags = le(tags, "XYZ ", 0, fixed(xyz[3*i:][:3]...))
	}
	return le(zeros(16), "RGB XYZ ", zeros(104), table, tags)
}

func TestTaggedColoursKeepTheirLook(t *testing.T) {
	p3 := profile(0.5151, 0.2412, -0.0011, 0.2920, 0.6922, 0.0419, 0.1571, 0.0666, 0.7841)
	srgb := profile(0.4361, 0.2225, 0.0139, 0.3851, 0.7169, 0.0971, 0.1431, 0.0606, 0.7141)
	stored, converted := color.NRGBA{R: 200, G: 100, B: 50, A: 255}, color.NRGBA{R: 215, G: 93, B: 31, A: 255}
	img, grid := raster.New(image.Pt(1, 1))
	grid.Pix[0] = stored
	p3Points := le(be(31270), be(32900), be(68000), be(32000), be(26500), be(69000), be(15000), be(6000))
	iCCP := func(profile []byte) []byte {
		body := bytes.NewBufferString("name\x00\x00")
		w := zlib.NewWriter(body)
		_, _ = w.Write(profile)
		must(t, w.Close())
		return pngWith(t, img, "iCCP", body.Bytes())
	}
	for name, c := range map[string]struct {
		data []byte
		keep bool
		want color.NRGBA
	}{
		"PNG":                     {data: iCCP(p3), want: converted},
		"cICP":                    {data: pngWith(t, img, "cICP", []byte{12, 13, 0, 1}), want: converted},
		"JPEG":                    {data: jpegWith(t, img, 0xe2, le("ICC_PROFILE\x00\x02\x02", p3[99:]), le("ICC_PROFILE\x00\x01\x02", p3[:99])), want: converted},
		"BMP":                     {data: le(bmpFile(le(bitmapInfo(124, 1, 1, 24, 0, 0), zeros(16), "DEBM", zeros(52), 128, len(p3), 0), "\x32\x64\xc8\x00"), p3), want: converted},
		"cHRM":                    {data: pngWith(t, img, "cHRM", p3Points), want: converted},
		"gAMA of 1":               {data: pngWith(t, img, "gAMA", be(100_000)), want: color.NRGBA{R: 229, G: 168, B: 122, A: 255}},
		"gAMA that means sRGB":    {data: pngWith(t, img, "gAMA", be(45_455)), want: stored},
		"grey profile on colours": {data: iCCP(greyProfile(1.8)), want: stored},
		"kept":                    {data: iCCP(p3), keep: true, want: stored},
		"sRGB":                    {data: iCCP(srgb), want: stored},
		"damaged":                 {data: iCCP(p3[:220]), want: stored},
	} {
		got, err := imagefile.Decode(c.data, imagefile.ReadOptions{KeepColours: c.keep})
		must(t, err)
		if pixel := got.Picture.Row(0)[0]; pixel != c.want {
			t.Errorf("%s: got %v, want %v", name, pixel, c.want)
		}
	}
}

func greyProfile(gamma float64) []byte {
	return le(zeros(16), "GRAYXYZ ", zeros(104), be(1), "kTRC", be(144), be(14), "curv", 0, be(1), be(int(gamma * 256))[2:])
}

func TestGreyProfile(t *testing.T) {
	got, err := decode(jpegWith(t, &image.Gray{Pix: []byte{100}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}, 0xe2, le("ICC_PROFILE\x00\x01\x01", greyProfile(1.8))))
	must(t, err)
	if pixel := got.Picture.Row(0)[0]; pixel != (color.NRGBA{R: 119, G: 119, B: 119, A: 255}) {
		t.Errorf("got %v", pixel)
	}
}

func TestSixteenBitsAreConvertedBeforeTheyAreRounded(t *testing.T) {
	img := image.NewGray16(image.Rect(0, 0, 1, 1))
	img.SetGray16(0, 0, color.Gray16{Y: 100}) // 0 in eight bits
	got, err := decode(pngWith(t, img, "gAMA", be(100_000)))
	must(t, err)
	if pixel := got.Picture.Row(0)[0]; pixel.G != 5 {
		t.Errorf("got %v", pixel)
	}
}

func TestHighDynamicRangeHasPaperNearWhite(t *testing.T) {
	for transfer, paper := range map[byte]uint8{16: 148, 18: 191} {
		img := &image.Gray{Pix: []byte{0, paper, 255}, Stride: 3, Rect: image.Rect(0, 0, 3, 1)}
		got, err := decode(pngWith(t, img, "cICP", []byte{9, transfer, 0, 1}))
		must(t, err)
		if row := got.Picture.Row(0); row[0].G != 0 || row[1].G < 235 || row[2].G <= row[1].G {
			t.Errorf("curve %d: got %v", transfer, row)
		}
	}
}

func TestWebPOrientationWithOrWithoutAPrefix(t *testing.T) {
	exif := le("II*\x00", 8, short(1), short(274), short(3), 1, 6, 0)
	const wideVP8L = "\x2f\x01\x00\x00\x00\x88\x88\x08" // two clear pixels
	for _, body := range [][]byte{exif, le("Exif\x00\x00", exif)} {
		got, err := decode(webpFile("VP8X", 10, 8, "\x01", zeros(5), "VP8L", len(wideVP8L), wideVP8L, "EXIF", len(body), body))
		must(t, err)
		if size := got.Picture.Size(); size != image.Pt(1, 2) {
			t.Errorf("%q: got %v", body[:4], size)
		}
	}
}
