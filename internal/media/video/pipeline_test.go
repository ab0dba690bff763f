package video

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"testing"

	"example.com/glview/scene"
)

// sweeping is 40 frames in which a white bar moves 4 pixels for each field.
func sweeping(size, scan string) string {
	return fmt.Sprintf("-f lavfi -i color=s=%s:r=50:d=1.6 -vf geq='if(lt(mod(X-4*N,192),24),235,16)':128:128,interlace=lowpass=0:scan=%s ", size, scan)
}

const codedAsFields = "-flags +ilme+ildct "

// combed counts the pixels that are far from the one below.
func combed(p *scene.Picture) (count int) {
	y := p.Size().Y / 2
	for x, c := range p.Row(y) {
		if apart(c, p.Row(y + 1)[x]) > 100 {
			count++
		}
	}
	return count
}

// join lays clips end to end, without encoding them again.
func join(t *testing.T, name string, parts ...string) string {
	var list []byte
	for _, part := range parts {
		list = fmt.Appendf(list, "file '%s'\n", part)
	}
	return encode(t, name, "-f concat -safe 0 -i IN -c copy", save(t, filepath.Join(t.TempDir(), "list"), list))
}

func TestInterlacedClipsAreNotCombed(t *testing.T) {
	slow(t)
	for name, args := range map[string]string{
		"top.mp4":       sweeping("192x48", "tff") + codedAsFields + "-g 12",
		"bottom.mp4":    sweeping("192x48", "bff") + codedAsFields + "-g 12",
		"broadcast.ts":  sweeping("192x48", "tff") + codedAsFields + "-c:v libx264 -g 12",
		"dvd.mpg":       sweeping("192x48", "tff") + codedAsFields + "-c:v mpeg2video -q:v 2 -bf 2 -g 12",
		"untagged.avi":  sweeping("192x48", "tff") + codedAsFields + "-c:v mpeg4 -q:v 2",
		"prores.mov":    sweeping("192x48", "bff") + codedAsFields + "-c:v prores_ks",
		"only-tag.mkv":  sweeping("192x48", "bff") + "-g 12",
		"odd-width.mkv": sweeping("192x48", "tff,crop=191:48:0:0:exact=1") + "-c:v ffv1",
		"rgb.mkv":       sweeping("192x48", "tff") + "-pix_fmt bgr0 -c:v ffv1",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := mustOpen(t, encode(t, name, args))
			frames := readAll(t, c)
			if len(frames) != 40 || c.Rate != (Ratio{25, 1}) {
				t.Fatalf("%d frames at %v", len(frames), c.Rate)
			}
			for n := 1; n < 20; n++ {
				// The bar is where the earlier field has it.
				if bar := boundsOf(frames[n], isWhite); combed(frames[n]) > 0 || bar.Min.X != 8*n || bar.Dx() != 24 {
					t.Errorf("frame %d has %d combed pixels, and its bar at %v", n, combed(frames[n]), bar)
				}
			}
			checkSeeking(t, c, frames, 1, 12, 13, 39)
		})
	}
}

func TestDVIsNotCombed(t *testing.T) {
	slow(t)
	c := mustOpen(t, encode(t, "a.dv", sweeping("720x576", "bff")+"-frames:v 3 -pix_fmt yuv420p"))
	if count := combed(readAlone(t, c, 1)); count > 0 {
		t.Errorf("%d pixels are combed", count)
	}
}

func TestOnlyTheInterlacedPartIsDeinterlaced(t *testing.T) {
	slow(t)
	for _, codec := range []string{"-c:v libx264 -g 12 ", "-c:v mpeg2video -q:v 2 -g 12 "} {
		progressive := encode(t, "p.ts", "-f lavfi -i testsrc2=s=192x48:d=1.6,noise=alls=12:allf=t "+codec)
		interlaced := encode(t, "i.ts", sweeping("192x48", "tff")+codedAsFields+codec)
		c := mustOpen(t, join(t, "mixed.ts", progressive, interlaced, progressive))
		frames, alone := readAll(t, c), readAll(t, mustOpen(t, progressive))
		if !slices.EqualFunc(frames[:39], alone[:39], same) || !slices.EqualFunc(frames[80:], alone, same) {
			t.Errorf("%s: progressive frames changed", codec)
		}
		if count := combed(frames[50]); count > 0 {
			t.Errorf("%s: %d pixels are combed", codec, count)
		}
		checkSeeking(t, c, frames, 39, 40, 41, 79, 80, 100)
	}
}

// square is 10 frames of grey, with a white square in the middle half as high as they are.
func square(width, height int) string {
	return fmt.Sprintf("-f lavfi -i color=0x404040:s=%dx%d:d=0.4,format=yuv444p,drawbox=(iw-ih/2)/2:ih/4:ih/2:ih/2:white:fill,"+
		"noise=c0s=8:c0f=t -pix_fmt yuv420p -g 4 ", width, height)
}

func near(a, b image.Rectangle) bool { return a.In(b.Inset(-2)) && b.In(a.Inset(-2)) }

func TestASizeThatChangesKeepsItsShape(t *testing.T) {
	slow(t)
	const vp8, h264 = "-c:v libvpx ", "-c:v libx264 "
	for name, c := range map[string]struct {
		first image.Point
		codec string
	}{
		"call.webm":     {image.Pt(128, 64), vp8},
		"window.webm":   {image.Pt(129, 65), vp8},
		"stream.ts":     {image.Pt(128, 64), h264},
		"mpeg2.ts":      {image.Pt(128, 64), "-c:v mpeg2video -q:v 2"},
		"full-range.ts": {image.Pt(128, 64), h264 + "-pix_fmt yuvj420p"},
		"fields.ts":     {image.Pt(128, 64), h264 + "-vf setfield=tff " + codedAsFields},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			part := func(width, height int) string { return encode(t, name, square(width, height)+c.codec) }
			first := part(c.first.X, c.first.Y)
			clip := mustOpen(t, join(t, name, first, part(64, 32), part(96, 128), part(256, 64), first))
			frames := readAll(t, clip)
			if len(frames) != 50 || clip.Size != c.first {
				t.Fatalf("%d frames of %v", len(frames), clip.Size)
			}
			for n, p := range frames {
				want, whole := image.Rect(48, 16, 80, 48), p.Bounds()
				switch n / 10 {
				case 2:
					whole = image.Rect(40, 0, 88, 64)
				case 3:
					want, whole = image.Rect(56, 24, 72, 40), image.Rect(0, 16, 128, 48)
				}
				lit := boundsOf(p, func(c color.NRGBA) bool { return c.G > 8 })
				if got := boundsOf(p, isWhite); !near(got, want) || !near(lit, whole) {
					t.Errorf("frame %d: the square is %v in %v, want %v in %v", n, got, lit, want, whole)
				}
			}
			checkSeeking(t, clip, frames, 9, 10, 19, 25, 30, 40, 45)
		})
	}
}

func TestWidePixelsThatTurnSquareKeepTheirShape(t *testing.T) {
	slow(t)
	wide := encode(t, "wide.ts", square(128, 64)+"-vf scale=64:64 -c:v libx264")
	larger := encode(t, "larger.ts", square(256, 128)+"-c:v libx264")
	frames := readAll(t, mustOpen(t, join(t, "a.ts", wide, wide, wide, larger)))
	for _, n := range []int{5, 35} {
		if got := boundsOf(frames[n], isWhite); !near(got, image.Rect(48, 16, 80, 48)) {
			t.Errorf("frame %d: the square is %v", n, got)
		}
	}
}
