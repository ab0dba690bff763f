package video

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/media/ffmpeg"
)

const barWidth = 32

func bars() []color.NRGBA {
	return []color.NRGBA{
		{0, 177, 64, 255}, {191, 191, 191, 255}, {191, 191, 0, 255}, {0, 191, 191, 255}, {191, 0, 191, 255},
		{191, 0, 0, 255}, {0, 0, 191, 255}, {0, 0, 0, 255}, {255, 255, 255, 255}, {200, 100, 50, 128},
	}
}

func encodeBars(t *testing.T, name string, height int, args string) string {
	img, grid := raster.New(image.Pt(barWidth*len(bars()), height))
	for i := range grid.Pix {
		grid.Pix[i] = bars()[i%grid.Size.X/barWidth]
	}
	raw := save(t, filepath.Join(t.TempDir(), "bars"), img.Pix)
	return encode(t, name, fmt.Sprintf("-f rawvideo -pix_fmt rgba -s %dx%d -i IN %s", grid.Size.X, height, args), raw)
}

func TestColoursComeBack(t *testing.T) {
	slow(t)
	as := func(matrix, levels, format string) string {
		return fmt.Sprintf("-vf scale=out_color_matrix=%s:out_range=%s:flags=accurate_rnd,format=%s ", matrix, levels, format)
	}
	tagged := func(matrix, levels, format string) string {
		return as(matrix, levels, format) + "-colorspace " + matrix + " -color_range " + levels + " "
	}
	for _, c := range []struct {
		name, args string
		height     int
		alpha      bool
	}{
		{"601.mp4", tagged("smpte170m", "tv", "yuv420p") + "-qp 0", 720, false},
		{"601-full.mp4", tagged("smpte170m", "pc", "yuv420p") + "-qp 0", 16, false},
		{"709.mp4", tagged("bt709", "tv", "yuv420p") + "-qp 0", 16, false},
		{"709-full.mp4", tagged("bt709", "pc", "yuv420p") + "-qp 0", 16, false},
		{"untagged-small.mp4", as("bt601", "tv", "yuv420p") + "-qp 0", 16, false},
		{"untagged-large.mp4", as("bt709", "tv", "yuv420p") + "-qp 0", 720, false},
		{"2020-deep.mkv", as("bt2020", "tv", "yuv420p10le") + "-colorspace bt2020nc -c:v ffv1", 16, false},
		{"deep-full.mkv", tagged("bt709", "pc", "yuv422p10le") + "-c:v ffv1", 16, false},
		{"odd.mkv", tagged("bt709", "tv", "yuv420p") + "-c:v ffv1", 17, false},
		{"411.mkv", tagged("smpte170m", "tv", "yuv411p") + "-c:v ffv1", 16, false},
		{"packed.avi", as("bt601", "tv", "yuyv422") + "-c:v rawvideo", 16, false},
		{"jpeg.avi", as("bt601", "pc", "yuvj422p") + "-c:v mjpeg -q:v 1", 16, false},
		{"prores.mov", tagged("bt709", "tv", "yuva444p10le") + "-color_primaries bt709 -color_trc bt709 -c:v prores_ks -profile:v 4444", 16, true},
		{"vp9.webm", tagged("bt709", "tv", "yuva420p") + "-lossless 1", 16, true},
		{"rgba.mov", "-c:v qtrle", 16, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			clip := mustOpen(t, encodeBars(t, c.name, c.height, c.args))
			if clip.Alpha != c.alpha {
				t.Errorf("alpha = %v", clip.Alpha)
			}
			row := readAlone(t, clip, 0).Row(c.height - 1)
			for i, want := range bars() {
				if !c.alpha {
					want.A = 255
				}
				if got := row[i*barWidth+barWidth/2]; apart(got, want) > 2 {
					t.Errorf("got %v, want %v", got, want)
				}
			}
		})
	}
}

func TestPlanesArriveAsStored(t *testing.T) {
	slow(t)
	for _, format := range []string{"yuv420p", "yuvj420p", "yuv422p", "yuv444p"} {
		path := encode(t, "a.mp4", moving+"-frames:v 1 -pix_fmt "+format)
		want, err := ffmpeg.FFmpeg.Output(t.Context(), append(ffmpeg.Input(path), "-f", "rawvideo", "pipe:1")...)
		if err != nil {
			t.Fatal(err)
		}
		v, _ := readAlone(t, mustOpen(t, path), 0).YUV()
		if !bytes.Equal(bytes.Join([][]byte{v.Y, v.Cb, v.Cr}, nil), want) || v.Format.CentredX {
			t.Errorf("%s changed on the way, to %+v", format, v.Format)
		}
	}
}

// withMatrix rewrites an MP4's display matrix, which takes (x, y) to (ax + cy, bx + dy).
func withMatrix(t *testing.T, mp4 []byte, m [4]int) string {
	matrix := mp4[bytes.LastIndex(mp4, []byte("tkhd"))+44:]
	for i, at := range []int{0, 4, 12, 16} {
		binary.BigEndian.PutUint32(matrix[at:], uint32(m[i]<<16))
	}
	return save(t, filepath.Join(t.TempDir(), "turned.mp4"), mp4)
}

// The colours are a steep ramp, on which chroma half a pixel astray shows plainly.
func TestClipsStandUprightWithChromaInPlace(t *testing.T) {
	slow(t)
	for _, format := range []string{"yuv420p", "yuv422p"} {
		path := encode(t, "a.mp4", "-f lavfi -i color=s=16x12,format=yuv444p,geq=128:40+12*X:60+12*Y -frames:v 1 -qp 0 -pix_fmt "+format)
		stored := readAlone(t, mustOpen(t, path), 0)
		for _, m := range [][4]int{{0, 1, -1, 0}, {-1, 0, 0, -1}, {0, -1, 1, 0}, {-1, 0, 0, 1}, {1, 0, 0, -1}, {0, 1, 1, 0}, {0, -1, -1, 0}} {
			turn := func(x, y int) image.Point { return image.Pt(m[0]*x+m[2]*y, m[1]*x+m[3]*y) }
			box := image.Rectangle{Max: turn(15, 11)}.Canon()
			c := mustOpen(t, withMatrix(t, load(t, path), m))
			if c.Size != box.Size().Add(image.Pt(1, 1)) {
				t.Fatalf("%s by %v: size %v", format, m, c.Size)
			}
			upright := readAlone(t, c, 0)
			for _, p := range []image.Point{{5, 4}, {6, 7}, {10, 5}} {
				to := turn(p.X, p.Y).Sub(box.Min)
				if got, want := upright.Row(to.Y)[to.X], stored.Row(p.Y)[p.X]; apart(got, want) > 4 {
					t.Errorf("%s by %v: %v is %v, want %v", format, m, to, got, want)
				}
			}
		}
	}
}

func TestPixelsAreMadeSquare(t *testing.T) {
	c := mustOpen(t, encodeBars(t, "a.mp4", 16, "-vf setsar=2,format=yuv420p -qp 0"))
	if c.Size != image.Pt(640, 16) {
		t.Fatalf("size %v", c.Size)
	}
	if got := readAlone(t, c, 0).Row(8)[2*5*barWidth+barWidth]; apart(got, bars()[5]) > 2 {
		t.Errorf("got %v, want %v", got, bars()[5])
	}
}
