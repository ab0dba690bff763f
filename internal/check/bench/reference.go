package bench

import (
	"image"
	"math"
	"math/rand/v2"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/compare"
	"example.com/glview/internal/core/warp"
	"example.com/glview/scene"
)

// affordable is how many layer pixels the reference draws in about a second.
const affordable = 70_000_000

// A reference is the right pixels of one frame, within some regions.
type reference struct {
	frame   int
	picture *image.NRGBA
	regions []image.Rectangle // they do not overlap
}

// A verdict is how a picture compares with a reference.
type verdict struct {
	checked    int
	difference *compare.Difference
}

// newReference draws one of the job's frames, for all backends to be held to.
func newReference(job *Job, seed int) (*reference, error) {
	n := job.period + 1 // the first after the warm-up
	f := job.frame(n)
	canvas, err := cpuref.New().NewCanvas(f.Size)
	if err != nil {
		return nil, err
	}
	defer canvas.Close()
	regions := sample(f.Size, affordable/layerPixels(f), seed)
	if err := canvas.Draw(f, regions...); err != nil {
		return nil, err
	}
	picture, err := canvas.Read()
	return &reference{frame: n, picture: picture, regions: regions}, err
}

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
		return []image.Rectangle{{Max: size}}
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

func (r *reference) judge(got *image.NRGBA) (v verdict) {
	for _, region := range r.regions {
		v.checked += region.Dx() * region.Dy()
		switch d := compare.Pictures(part(r.picture, region), part(got, region)); {
		case d == nil:
		case v.difference == nil:
			d.First = d.First.Add(region.Min)
			v.difference = d
		default:
			v.difference.Count += d.Count
		}
	}
	return v
}

func part(img *image.NRGBA, r image.Rectangle) *image.NRGBA { return img.SubImage(r).(*image.NRGBA) }
