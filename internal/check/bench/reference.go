package bench

import (
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"example.com/glview/cpuref"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// affordable is how many layer pixels the reference draws in about a second.
const affordable = 70_000_000

// A reference is the right pixels of one frame, within some regions.
type reference struct {
	frame   *scene.Frame
	number  int               // the frame's, in its job
	regions []image.Rectangle // they do not overlap
	picture *image.NRGBA

	// checksum, for a scene of the score, lets the first right picture stand in
	// for ref's, which would take a small machine minutes.
	checksum uint32
}

// A verdict is how a picture compares with a reference.
type verdict struct {
	checked    int
	difference *compare.Difference
}

// sampledReference chooses as much of one of the job's frames as ref can soon draw.
func sampledReference(job *Job, seed int) *reference {
	n := job.period + 1 // the first after the warm-up
	f := job.frame(n)
	return &reference{frame: f, number: n, regions: sample(f.Size, affordable/layerPixels(f), seed)}
}

func (r *reference) draw() error {
	canvas, err := cpuref.New().NewCanvas(r.frame.Size)
	if err != nil {
		return err
	}
	defer canvas.Close()
	if err := canvas.Draw(r.frame, r.regions...); err != nil {
		return err
	}
	r.picture, err = canvas.Read()
	return err
}

func whole(size image.Point) []image.Rectangle { return []image.Rectangle{{Max: size}} }

// layerPixels estimates the pixels that a frame's layers cover, background included.
func layerPixels(f *scene.Frame) float64 {
	canvas := float64(f.Size.X * f.Size.Y)
	sum := canvas
	for i := range f.Layers {
		shape := warp.ShapeOf(&f.Layers[i], f.Size)
		for _, p := range f.Layers[i].Appearances() {
			pose := shape.Pose(&p)
			sum += min(math.Abs(pose.Width*pose.Height), canvas)
		}
	}
	return sum
}

// sample picks about this share of a canvas, as a region in each quarter. Two
// lie in opposite corners, where clipping goes wrong; the seed places the rest.
func sample(size image.Point, share float64, seed int) []image.Rectangle {
	half := size.Div(2)
	if share >= 1 || half.X == 0 || half.Y == 0 {
		return whole(size)
	}
	shrink := func(side int) int { return int(math.Ceil(float64(side) * math.Sqrt(share))) }
	region := image.Rect(0, 0, shrink(half.X), shrink(half.Y))
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	within := func(quarter image.Point) image.Rectangle {
		room := half.Sub(region.Max)
		return region.Add(quarter).Add(image.Pt(random.IntN(room.X+1), random.IntN(room.Y+1)))
	}
	return []image.Rectangle{region, within(image.Pt(half.X, 0)), within(image.Pt(0, half.Y)), region.Add(size.Sub(region.Max))}
}

func (r *reference) judge(got *image.NRGBA) (verdict, error) {
	if r.picture == nil && workload.Checksum(got) == r.checksum {
		r.picture = raster.Copy(got)
	}
	if r.picture == nil {
		if err := r.draw(); err != nil {
			return verdict{}, err
		}
		if workload.Checksum(r.picture) != r.checksum {
			return verdict{}, errors.New("even ref draws this scene wrongly, so the processor, the memory or this build is at fault")
		}
	}
	return r.compare(got), nil
}

func (r *reference) compare(got *image.NRGBA) (v verdict) {
	for _, region := range r.regions {
		v.checked += region.Dx() * region.Dy()
		switch d := compare.Pictures(part(r.picture, region), part(got, region)); {
		case d == nil:
		case v.difference == nil:
			d.First = d.First.Add(region.Min)
			v.difference = d
		default:
			v.difference.Count += d.Count
			v.difference.TotalError += d.TotalError
			v.difference.MaxError = max(v.difference.MaxError, d.MaxError)
		}
	}
	return v
}

// spoil fills the canvas with a colour that the picture does not start with, and
// checks that it took. It is opaque, so that the baseline can hold it too.
func (r *reference) spoil(canvas scene.Canvas) (verdict, error) {
	var corner color.NRGBA
	if r.picture != nil {
		corner = raster.View(r.picture).Pix[0]
	}
	blank := scene.Frame{Size: r.frame.Size, Background: color.NRGBA{R: ^corner.R, G: corner.G ^ 0x5a, B: corner.B ^ 0xa5, A: 255}}
	if err := canvas.Draw(&blank); err != nil {
		return verdict{}, err
	}
	got, err := canvas.Read()
	if err != nil {
		return verdict{}, err
	}
	picture, grid := raster.New(blank.Size)
	raster.Fill(grid.Pix, blank.Background)
	spoiled := reference{picture: picture, regions: whole(blank.Size)}
	return spoiled.compare(got), nil
}

func part(img *image.NRGBA, r image.Rectangle) *image.NRGBA { return img.SubImage(r).(*image.NRGBA) }
