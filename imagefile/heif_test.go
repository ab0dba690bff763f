package imagefile_test

import (
	"bytes"
	"fmt"
	"image"
	"strings"
	"testing"

	"example.com/glview/imagefile"
)

func TestHEICAndAVIFOfLibheif(t *testing.T) {
	for _, kind := range []string{"-o a.heic", "-A -o a.avif"} {
		for source, options := range map[string]string{
			"opaque.png": "",
			"soft.png":   "-p chroma=444",
			"deep.png":   "-b 10 --full_range_flag 0 --matrix_coefficients 1",
			"grey.png":   "",
			"odd.png":    "--matrix_coefficients 0 -p chroma=444",
		} {
			if source == "deep.png" && strings.HasSuffix(kind, ".avif") {
				continue // libheif fails to write it
			}
			t.Run(kind+" "+source, func(t *testing.T) {
				withTools(t)
				run(t, "convert opaque.png PNG48:deep.png; convert opaque.png -colorspace gray grey.png; convert opaque.png -crop 33x17+0+0 PNG24:odd.png")
				run(t, fmt.Sprintf("heif-enc -q 95 %s %s %s; cp %[3]s want.png", options, kind, source))
				agrees(t, kind[len(kind)-len("a.heic"):], 6)
			})
		}
	}
}

func TestDeepAVIF(t *testing.T) {
	withTools(t)
	run(t, "ffmpeg -i opaque.png -vf scale=out_color_matrix=bt709,format=yuv422p10 -colorspace bt709 -crf 4 -cpu-used 8 a.avif; cp opaque.png want.png")
	agrees(t, "a.avif", 4)
}

func TestAnimatedAVIFWithAlpha(t *testing.T) {
	withTools(t)
	run(t, "ffmpeg -f lavfi -i testsrc=64x48:10:0.5 -vf format=rgba,colorkey=red:0.3:0.3 f%d.png; "+
		"ffmpeg -r 10 -i f%d.png -filter_complex split[a][b];[a]format=gbrp[c];[b]alphaextract,setparams=colorspace=bt709[m] -map [c] -map [m] "+
		"-colorspace:0 rgb -color_range pc -c:v libaom-av1 -cpu-used 8 -aom-params lossless=1 a.avif")
	playsAs(t, read(t, "a.avif"), 0, 0)
}

func box(name string, parts ...any) []byte { return le(be(8+len(le(parts...))), name, le(parts...)) }

// phoneHEIC is laid out as phones do it: a grid, here three by two, of HEVC
// tiles that overhang it, with further properties on the grid.
func phoneHEIC(size image.Point, tiles [][]byte, properties ...[]byte) []byte {
	word := func(v int) []byte { return be(v)[2:] }
	const grid = 7
	start := le(box("ftyp", "heic", 0, "mif1heic"), box("mdat", bytes.Join(tiles, nil)))
	kinds, places := box("infe", be(2<<24), word(grid), word(0), "grid"), le(word(grid), word(1), word(0), word(1), 0, be(8))
	var references, links []byte
	at := len(start) - len(bytes.Join(tiles, nil))
	for i, tile := range tiles {
		kinds = le(kinds, box("infe", be(2<<24), word(i+1), word(0), "hvc1"))
		places = le(places, word(i+1), word(0), word(0), word(1), be(at), be(len(tile)))
		references, links, at = le(references, word(i+1)), le(links, word(i+1), "\x02\x81\x02"), at+len(tile)
	}
	links = le(links, word(grid), []byte{byte(len(properties))}, []byte{3, 4, 5, 6}[:len(properties)])
	return le(start, box("meta", 0,
		box("pitm", 0, word(grid)), box("iinf", 0, word(grid), kinds), box("iloc", be(1<<24), "\x44\x00", word(grid), places),
		box("idat", "\x00\x00\x01\x02", word(size.X), word(size.Y)), box("iref", 0, box("dimg", word(grid), word(len(tiles)), references)),
		box("iprp", box("ipco", box("hvcC", zeros(21), "\x03\x00"), box("ispe", 0, be(64), be(64)), bytes.Join(properties, nil)),
			box("ipma", 0, be(grid), links))))
}

// hevcTiles cuts opaque.png up. Only the streams say that their range is full.
func hevcTiles(t *testing.T) (tiles [][]byte) {
	t.Helper()
	run(t, "convert opaque.png -virtual-pixel edge -define distort:viewport=192x128 -filter point -distort SRT 0 -crop 64x64 +repage -strip PNG24:t%d.png; "+
		"ffmpeg -i t%d.png -pix_fmt yuvj420p -c:v libx265 -x265-params lossless=1:keyint=1:info=0 -f image2 t%d.hevc")
	for i := range 6 {
		var tile []byte
		for _, unit := range bytes.Split(contents(t, fmt.Sprintf("t%d.hevc", i+1)), []byte{0, 0, 1})[1:] {
			unit = bytes.TrimRight(unit, "\x00")
			tile = le(tile, be(len(unit)), unit)
		}
		tiles = append(tiles, tile)
	}
	return tiles
}

func TestPhoneHEIC(t *testing.T) {
	withTools(t)
	tiles := hevcTiles(t)
	crop := box("clap", be(100), be(1), be(51), be(1), be(-15), be(1), be(1), be(2))
	for options, properties := range map[string][][]byte{
		"":                                 nil,
		"-rotate 90":                       {box("irot", "\x03")},
		"-flip":                            {box("imir", "\x00")},
		"-rotate 270 -flop":                {box("irot", "\x01"), box("imir", "\x01")},
		"-crop 100x51+10+10 -rotate 180":   {crop, box("irot", "\x02")},
		"-profile " + profiles + "a98.icc": {box("colr", "prof", contents(t, profiles+"a98.icc"))},
	} {
		run(t, "convert opaque.png "+options+" +repage PNG24:want.png")
		data := phoneHEIC(image.Pt(150, 70), tiles, properties...)
		got, err := decode(data)
		must(t, err)
		info, err := imagefile.DecodeInfo(data, imagefile.ReadOptions{})
		must(t, err)
		within := 4
		if got.Profiled && strings.Contains(options, "a98") {
			within = 25 // sRGB is steep near black
		}
		if d := distance(got.Picture, read(t, "want.png").Picture); d > within || info.Size != got.Picture.Size() {
			t.Errorf("%q: %d levels out; the header says %v", options, d, info.Size)
		}
	}
	tiles[4] = tiles[4][:len(tiles[4])/2]
	if _, err := decode(phoneHEIC(image.Pt(150, 70), tiles)); err == nil {
		t.Error("half a tile was accepted")
	}
}

func emptyHEIC() []byte {
	return phoneHEIC(image.Pt(150, 70), bytes.Fields([]byte("a b c d e f")), box("irot", "\x01"))
}

func TestHEICHeadersNeedNoFFmpeg(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if info, err := imagefile.DecodeInfo(emptyHEIC(), imagefile.ReadOptions{}); err != nil || info.Size != image.Pt(70, 150) {
		t.Errorf("got %+v, %v", info, err)
	}
	if _, err := decode(emptyHEIC()); err == nil || !strings.Contains(err.Error(), "HEIC needs the ffmpeg") {
		t.Errorf("got %v", err)
	}
}

func FuzzHEIF(f *testing.F) {
	f.Setenv("PATH", f.TempDir())
	fuzz(f, "HEIC", emptyHEIC())
}
