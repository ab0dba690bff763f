package imagefile_test

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/glview/imagefile"
	"example.com/glview/internal/base/raster"
	"example.com/glview/scene"
)

// These tests read what other programs write, and compare with what they read.

const profiles = "/usr/share/color/icc/ghostscript/"

// withTools moves to a folder that holds opaque.png and soft.png, the same
// gradients without and with alpha.
func withTools(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("runs other programs")
	}
	t.Chdir(t.TempDir())
	img, grid := raster.New(image.Pt(150, 70))
	for name, fade := range map[string]int{"opaque.png": 0, "soft.png": 1} {
		for i := range grid.Pix {
			x, y := i%grid.Size.X, i/grid.Size.X
			grid.Pix[i] = color.NRGBA{R: uint8(40 + x), G: uint8(20 + 3*y), B: uint8(230 - x - y), A: uint8(255 - fade*x)}
		}
		must(t, imagefile.Write(name, img, imagefile.Options{}))
	}
}

// run runs commands that are parted by semicolons.
func run(t *testing.T, commands string) {
	t.Helper()
	for command := range strings.SplitSeq(commands, "; ") {
		args := strings.Fields(command)
		if out, err := exec.CommandContext(t.Context(), args[0], args[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", command, err, out)
		}
	}
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func read(t *testing.T, path string) *imagefile.Image {
	t.Helper()
	img, err := imagefile.Read(path)
	must(t, err)
	return img
}

// distance returns the largest difference in any channel of what shows.
func distance(a, b *scene.Picture) (most int) {
	if a.Size() != b.Size() {
		return 256
	}
	others := pixelsOf(b)
	for i, p := range pixelsOf(a) {
		q := others[i]
		if p.A == 0 && q.A == 0 {
			continue
		}
		for _, d := range []int{int(p.R) - int(q.R), int(p.G) - int(q.G), int(p.B) - int(q.B), int(p.A) - int(q.A)} {
			most = max(most, d, -d)
		}
	}
	return most
}

// agrees checks a file against want.png, and against its own header. It must be
// refused if it is cut short.
func agrees(t *testing.T, path string, within int) {
	t.Helper()
	got, data := read(t, path), contents(t, path)
	if d := distance(got.Picture, read(t, "want.png").Picture); d > within {
		t.Errorf("%s is %d levels out; at most %d were expected", path, d, within)
	}
	info, err := imagefile.DecodeInfo(data, imagefile.ReadOptions{})
	if err != nil || info.Size != got.Picture.Size() || info.Opaque && got.Picture.Alpha() != scene.Opaque {
		t.Errorf("its header says %+v, %v", info, err)
	}
	if _, err := decode(data[:len(data)*2/3]); err == nil {
		t.Error("two thirds of it were accepted")
	}
}

func TestTIFFsOfOrdinaryTools(t *testing.T) {
	const fax = "convert opaque.png -ordered-dither o4x4 -monochrome -depth 1 b.tif; "
	for commands, within := range map[string]int{
		"convert opaque.png -colors 3 -type palette a.tif":                                     1,
		"convert opaque.png -colorspace gray -depth 4 a.tif":                                   0,
		"convert opaque.png -depth 12 -compress none a.tif":                                    0,
		"convert soft.png -colorspace gray a.tif":                                              0,
		"convert soft.png -colors 20 -type PaletteAlpha a.tif":                                 1,
		"convert soft.png -define tiff:alpha=associated a.tif":                                 1,
		"convert soft.png -depth 16 -compress lzw -define tiff:endian=msb a.tif":               0,
		"convert soft.png -depth 32 -compress zip a.tif":                                       0,
		"convert soft.png -depth 32 -define quantum:format=floating-point -compress zip a.tif": 0,
		"convert soft.png -depth 16 -define quantum:format=floating-point -compress lzw a.tif": 1,
		"convert soft.png -interlace plane -compress rle a.tif":                                0,
		"convert soft.png -colorspace CMYK a.tif":                                              1,
		"convert opaque.png -colorspace CMYK -compress jpeg a.tif":                             3,
		"convert opaque.png -compress jpeg a.tif":                                              1,
		"convert soft.png -colorspace gray -compress jpeg a.tif":                               1,
		"convert opaque.png -orient right-top a.tif":                                           0,
		"convert opaque.png b.tif; tiffcp -c jpeg -r 16 b.tif a.tif":                           3,
		"convert opaque.png b.tif; tiffcp -c jpeg -t -w 64 -l 32 b.tif a.tif":                  3,
		"convert soft.png b.tif; tiffcp -8 -c zstd -t -w 32 -l 16 -p separate b.tif a.tif":     0,
		"convert soft.png b.tif; tiffcp -c lzw:2 -f lsb2msb -r 9 b.tif a.tif":                  0,
		fax + "tiffcp -c g3:1d b.tif a.tif":                                                    0,
		fax + "tiffcp -c g3:2d:fill -f lsb2msb -r 20 b.tif a.tif":                              0,
		fax + "tiffcp -c g4 b.tif a.tif":                                                       0,
	} {
		t.Run(commands, func(t *testing.T) {
			withTools(t)
			run(t, commands+"; convert a.tif -auto-orient -colorspace sRGB -strip PNG64:want.png")
			agrees(t, "a.tif", within)
		})
	}
}

// ImageMagick misreads these.
func TestTIFFsAgainstTheirSource(t *testing.T) {
	for _, commands := range []string{
		"convert soft.png -compress jpeg -quality 100 a.tif; cp soft.png want.png",
		"ffmpeg -i opaque.png -pix_fmt yuv420p a.tif; cp opaque.png want.png",
	} {
		t.Run(commands, func(t *testing.T) {
			withTools(t)
			run(t, commands)
			agrees(t, "a.tif", 5)
		})
	}
}

func TestFaxRunsOfEveryLength(t *testing.T) {
	withTools(t)
	const side = 2700
	img := image.NewGray(image.Rect(0, 0, side, side))
	for i := range img.Pix {
		if i%side < i/side {
			img.Pix[i] = 255
		}
	}
	must(t, imagefile.Write("want.png", raster.Copy(img), imagefile.Options{}))
	run(t, "convert want.png -depth 1 -compress fax a.tif")
	agrees(t, "a.tif", 0)
}

func TestProfilesAsLittleCMSReadsThem(t *testing.T) {
	for name, options := range map[string]string{
		"inks.jpg":  "-colorspace CMYK -profile " + profiles + "default_cmyk.icc -quality 100",
		"inks.tif":  "-profile " + profiles + "srgb.icc -profile " + profiles + "default_cmyk.icc",
		"deep.tif":  "-depth 16 -profile " + profiles + "srgb.icc -profile " + profiles + "rommrgb.icc",
		"grey.tif":  "-colorspace gray -profile " + profiles + "sgray.icc",
		"adobe.jpg": "-profile " + profiles + "a98.icc -quality 100",
	} {
		t.Run(name, func(t *testing.T) {
			withTools(t)
			run(t, "convert opaque.png "+options+" "+name+"; convert "+name+" -profile "+profiles+"srgb.icc -strip PNG48:want.png")
			within := 2
			if strings.HasSuffix(name, ".jpg") {
				within = 14 // decoders differ by a level, and sRGB is steep near black
			}
			agrees(t, name, within)
		})
	}
}

func TestJPEGSamplings(t *testing.T) {
	for _, sampling := range []string{"3x1", "1x3", "1x4", "2x2,1x1,2x2", "1x1,2x2,2x2", "2x2,2x1,1x2", "3x2", "2x1 -colorspace CMYK"} {
		for _, interlace := range []string{"none", "line"} {
			t.Run(sampling+" "+interlace, func(t *testing.T) {
				withTools(t)
				run(t, "convert opaque.png -interlace "+interlace+" -sampling-factor "+sampling+" a.jpg; convert a.jpg -colorspace sRGB PNG24:want.png")
				agrees(t, "a.jpg", strings.Count(sampling, "CMYK")) // the two round inks apart
			})
		}
	}
}

func TestProgressiveJPEGCutBetweenScans(t *testing.T) {
	withTools(t)
	run(t, "convert opaque.png -interlace line a.jpg")
	data := contents(t, "a.jpg")
	got, err := decode(data[:len(data)-2])
	must(t, err)
	if d := distance(got.Picture, read(t, "a.jpg").Picture); d != 0 {
		t.Errorf("with no end marker it is %d levels out", d)
	}
	if _, err := decode(data[:strings.LastIndex(string(data), "\xff\xda")]); err == nil {
		t.Error("it was accepted without its last scan")
	}
}

func TestAnimationsOfOtherPrograms(t *testing.T) {
	const frames = "ffmpeg -f lavfi -i testsrc=64x48:10:0.5 -vf format=rgba,colorkey=red:0.3:0.3 f%d.png; "
	for name, command := range map[string]string{
		"a.apng": "ffmpeg -r 10 -i f%d.png -plays 3 a.apng",
		"a.webp": "img2webp -loop 3 -d 100 f1.png f2.png f3.png f4.png f5.png -o a.webp",
	} {
		t.Run(name, func(t *testing.T) {
			withTools(t)
			run(t, frames+command)
			playsAs(t, read(t, name), 3, 0)
		})
	}
}

// playsAs checks an animation against f1.png to f5.png, at ten a second.
func playsAs(t *testing.T, got *imagefile.Image, plays, within int) {
	t.Helper()
	if len(got.Frames) != 5 || got.Plays != plays {
		t.Fatalf("%d frames, %d plays", len(got.Frames), got.Plays)
	}
	for i, f := range got.Frames {
		if d := distance(f.Picture, read(t, "f"+string(rune('1'+i))+".png").Picture); d > within || f.Delay.Milliseconds() != 100 {
			t.Errorf("frame %d is %d levels out, and lasts %v", i, d, f.Delay)
		}
	}
}
