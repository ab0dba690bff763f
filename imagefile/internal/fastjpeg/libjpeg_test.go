package fastjpeg

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/glview/internal/base/raster"
)

func filter(t testing.TB, input []byte, command string) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("runs other programs")
	}
	words := strings.Fields(command)
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v", command, err)
	}
	return output
}

func ppm(img *image.NRGBA) []byte {
	file := fmt.Appendf(nil, "P6\n%d %d\n255\n", img.Rect.Dx(), img.Rect.Dy())
	for _, c := range raster.View(img).Pix {
		file = append(file, c.R, c.G, c.B)
	}
	return file
}

func cjpeg(t testing.TB, img *image.NRGBA, options string) []byte {
	t.Helper()
	return filter(t, ppm(img), "cjpeg "+options)
}

func TestPixelsAreLibjpegs(t *testing.T) {
	apart := filepath.Join(t.TempDir(), "scans")
	must(t, os.WriteFile(apart, []byte("0; 1 2;"), 0o600))
	kinds := []string{"-grayscale", "-grayscale -sample 2x2", "-rgb", "-quality 3", "-quality 100 -optimize", "-scans " + apart}
	for sampling := range strings.FieldsSeq("1x1 2x1 1x2 2x2 4x1 1x4 4x2 3x1 3x2 2x2,2x1,1x2 1x1,2x2,2x2 2x2,1x1,2x2 4x1,2x1,1x1") {
		kinds = append(kinds, "-quality 90 -sample "+sampling)
	}
	for _, size := range []image.Point{{1, 1}, {4, 5}, {5, 18}, {211, 147}} {
		img := picture(size)
		for _, kind := range kinds {
			for _, coding := range []string{"", "-restart 3B", "-progressive", "-progressive -restart 2"} {
				data := cjpeg(t, img, coding+" "+kind)
				if !bytes.Equal(ppm(opened(t, data, 0).Decode()), filter(t, data, "djpeg -rgb")) {
					t.Errorf("%v %s %s: the pixels differ", size, coding, kind)
				}
			}
		}
	}
}

func TestLargeFilesAreLibjpegs(t *testing.T) {
	img := picture(image.Pt(1501, 1003))
	for _, data := range [][]byte{cjpeg(t, img, "-quality 98"), cjpeg(t, img, "-quality 98 -rgb"), cjpeg(t, img, "-progressive"), encoded(t, img, 100)} {
		if !bytes.Equal(ppm(opened(t, data, 0).Decode()), filter(t, data, "djpeg")) {
			t.Errorf("the pixels of a file of %d bytes differ", len(data))
		}
	}
}

func TestInksAreLibjpegs(t *testing.T) {
	for _, sampling := range []string{"1x1", "2x2"} {
		data := filter(t, ppm(picture(image.Pt(70, 50))), "convert - -colorspace CMYK -sampling-factor "+sampling+" jpg:-")
		if !bytes.Equal(opened(t, data, 0).Decode().Pix, filter(t, data, "convert jpg:- -depth 8 cmyk:-")) {
			t.Errorf("%s: the inks differ", sampling)
		}
	}
}

func TestHalvingAverages(t *testing.T) {
	img, grid := raster.New(image.Pt(203, 141))
	for i := range grid.Pix {
		x, y := i%grid.Size.X, i/grid.Size.X
		stripe := x / 3 % 2 * 40
		grid.Pix[i] = color.NRGBA{R: uint8(x + stripe), G: uint8(y + stripe), B: uint8(90 + stripe), A: 255}
	}
	for _, sampling := range []string{"1x1", "2x1", "1x2", "2x2", "3x1"} {
		data := cjpeg(t, img, "-quality 95 -sample "+sampling)
		want := opened(t, data, 0).Decode()
		for halvings := 1; halvings <= MaxHalvings; halvings++ {
			got := opened(t, data, halvings).Decode()
			want = averaged(want)
			for i, level := range want.Pix {
				if d := int(got.Pix[i]) - int(level); max(d, -d) > 4 { // it rounds luma and chroma, not their colours
					t.Fatalf("%s halved %d times: byte %d is %d, not %d", sampling, halvings, i, got.Pix[i], level)
				}
			}
		}
	}
}

// averaged halves a picture. It repeats the last row and column, to fill the last squares.
func averaged(src *image.NRGBA) *image.NRGBA {
	const side = 2
	img, _ := raster.New(Halved(src.Rect.Max, 1))
	for i := range img.Pix {
		x, y, sum := i%img.Stride/4*side, i/img.Stride*side, 0
		for n := range side * side {
			sum += int(src.Pix[src.PixOffset(min(x+n%side, src.Rect.Dx()-1), min(y+n/side, src.Rect.Dy()-1))+i%4])
		}
		img.Pix[i] = uint8((sum + side*side/2) / (side * side))
	}
	return img
}
