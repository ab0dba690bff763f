package scenedoc

import (
	"image"
	"image/color"
	"testing"
)

var (
	opaqueBlack = color.NRGBA{A: 255}
	opaqueWhite = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
)

// halves is a picture with one colour on the left, and another on the right.
func halves(width, height int, left, right color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		if img.SetNRGBA(i%width, i/width, left); i%width >= width/2 {
			img.SetNRGBA(i%width, i/width, right)
		}
	}
	return img
}

func TestAnyLayerIsAMask(t *testing.T) {
	enterFixtures(t)
	write(t, "grey.png", encode(t, halves(40, 20, opaqueWhite, opaqueBlack)))
	write(t, "cutout.png", encode(t, halves(40, 20, opaqueBlack, color.NRGBA{})))
	write(t, "keyed.png", encode(t, halves(40, 20, opaqueBlack, magenta)))
	write(t, "small.png", encode(t, halves(2, 1, opaqueWhite, opaqueBlack)))
	const leftHalf = "{color: red, size: [20, 20]}"
	var pairs [][2]string
	for _, mask := range []string{
		"{image: grey.png}", "{image: grey.png, opacity: 1}", "{image: cutout.png, opacity: 1}", "{image: keyed.png, key: magenta}",
		"{image: small.png, filter: nearest}", "{color: white, width: 50%}",
		"{layers: [{image: cutout.png}]}", "{layers: [{color: white}, {color: black, width: 50%, at: right}]}",
	} {
		pairs = append(pairs, [2]string{"{color: red, mask: " + mask + "}", leftHalf})
	}
	checkAlike(t, append(pairs,
		[2]string{"{color: red, mask: {text: Hi, font_size: 16, color: black}}", "{text: Hi, font_size: 16, color: red}"},
		[2]string{"{image: big.png, mask: {color: white, size: [5, 3]}}", "{image: a.png}"},
		[2]string{"{color: red, size: [8, 8], mask: {color: white, size: [2, 2], at: center}}", "{color: red, size: [2, 2], at: [3, 3]}"},
		[2]string{"{color: red, from: 0.1, mask: {color: white, width: {0: 0, 0.2: 40}}}", "{color: red, from: 0.1, width: {0.1: 0, 0.3: 40}}"},
	))
	checkRefused(t, map[string]string{
		"{color: red, mask: {audio: a.mp3}}": "a mask is silent",
		"{color: red, mask: [1, 2]}":         "or a layer such as {text: Hi}",
		"{color: red, mask: {opacity: 1}}":   "this layer shows nothing",
	})
}

func TestAVideoIsAMask(t *testing.T) {
	enterFixtures(t)
	film(t, "v.mp4", "color=red:s=40x20:r=10:d=0.4")
	film(t, "longer.mp4", "color=red:s=40x20:r=10:d=0.5")
	film(t, "wipe.mp4", "color=s=40x20:r=10:d=0.4,format=yuv420p,geq='if(lt(X,8+8*N),235,16)':128:128[out0];sine=d=0.4[out1]", "-qp", "0")
	for layers, widths := range map[string][]int{
		"{color: red, mask: wipe.mp4}":                                           {8, 16, 24, 32},
		"{color: red, mask: {image: wipe.mp4, trim: [0.2, 9]}}":                  {24, 32},
		"{image: v.mp4, trim: [0.1, 0.3], crop: [4, 0, 30, 20], mask: wipe.mp4}": {12, 20},
		"{image: longer.mp4, trim: [0.1, 0.3], mask: wipe.mp4}":                  {16, 24},
		"{image: v.mp4, rate: 5, mask: wipe.mp4}":                                {8, 8, 16, 16, 24, 24, 32, 32},
		"{image: v.mp4, cell: 2, mask: wipe.mp4}":                                {24},
	} {
		s := mustLoad(t, onStage(layers))
		if cues, _ := s.Cues(); len(cues) > 0 || s.Frames() != len(widths) {
			t.Fatalf("%s has %d frames and %d sounds", layers, s.Frames(), len(cues))
		}
		p := play(t, s)
		for n, want := range widths {
			if got := covered(drawn(t, frameAt(t, p, n))).Dx(); got != want {
				t.Errorf("%s shows %d columns in frame %d, want %d", layers, got, n, want)
			}
		}
	}
}

func TestAMovingCutOutMasksByAlphaEvenWhenItIsSolid(t *testing.T) {
	enterFixtures(t)
	write(t, "m1.png", encode(t, halves(40, 20, opaqueBlack, opaqueBlack)))
	write(t, "m2.png", encode(t, halves(40, 20, opaqueBlack, color.NRGBA{})))
	checkAlike(t, [][2]string{{"{color: red, mask: m%d.png}", "{color: red, width: {0: 40, 0.1: 20}}"}})
}

func TestACroppedMaskIsReadAsItsWholeFileIs(t *testing.T) {
	enterFixtures(t)
	write(t, "red.png", encode(t, halves(40, 20, red, red)))
	stray := halves(40, 20, opaqueWhite, opaqueBlack)
	stray.SetNRGBA(39, 0, color.NRGBA{A: 252})
	write(t, "stray.png", encode(t, stray))
	cutOut := halves(40, 20, opaqueBlack, opaqueWhite)
	copy(cutOut.Pix[40*4*10:], make([]uint8, 40*4*10))
	cutOut.SetNRGBA(0, 0, color.NRGBA{A: 254})
	write(t, "cutout.png", encode(t, cutOut))
	checkCovered(t, map[string]image.Rectangle{
		"{image: red.png, mask: stray.png, crop: [15, 5, 10, 5]}": image.Rect(0, 0, 5, 5),
		"{image: red.png, mask: stray.png, crop: [30, 0, 10, 5]}": {},
		"{image: red.png, mask: cutout.png, crop: [0, 0, 40, 5]}": image.Rect(0, 0, 40, 5),
		"{image: red.png, mask: cutout.png, crop: [5, 2, 10, 5]}": image.Rect(0, 0, 10, 5),
	})
}
