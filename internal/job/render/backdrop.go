package render

import (
	"context"
	"image"
	"slices"

	"example.com/glview/damage"
	"example.com/glview/imagefile"
	"example.com/glview/internal/job/backend"
	"example.com/glview/internal/media/clip"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// Most of a watermarked photo is as it was. Only the rows that other layers touch
// are drawn; the rest go from the decoder to the encoder while they are in cache.

// backdrop returns the scene's lowest layer, if the job can pass that straight on.
func (j Job) backdrop() (_ clip.Backdrop, ok bool) {
	if j.Output.kind() != onePicture || j.Output.HoldsAlpha() || j.Output.Matte || len(j.Scene.Layers) == 0 {
		return clip.Backdrop{}, false
	}
	backdrop, ok := j.Scene.Layers[0].Source.(clip.Backdrop)
	return backdrop, ok
}

// writeOver writes frame n, as a JPEG.
func (j Job) writeOver(ctx context.Context, b *backend.Backend, backdrop clip.Backdrop, n int) error {
	photo, err := backdrop.OpenPhoto()
	if err != nil {
		return j.Scene.Layers[0].Locate(err)
	}
	overlays := *j.Scene
	overlays.Layers = slices.Clone(overlays.Layers)
	overlays.Layers[0] = timeline.Layer{Opacity: timeline.Fixed[timeline.Number](0)} // the others keep their numbers
	player := overlays.Play()
	defer player.Close()
	f, err := player.Frame(n)
	if err != nil {
		return err
	}
	patches, err := j.lane.drawPatches(photo, *f)
	if err != nil {
		return drawingError(n, b, err)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return withRemedy(photo.Write(j.Output.Path, patches, j.Output.Picture))
}

// drawPatches draws overlays on the rows of a photo that they touch. The rest of
// the canvas is never used, and so the system gives it no memory.
func (l *lane) drawPatches(photo *imagefile.Photo, overlays scene.Frame) ([]*image.NRGBA, error) {
	runs := touchedRows(&overlays)
	if len(runs) == 0 {
		return nil, nil
	}
	var under []scene.Layer
	for _, run := range runs {
		under = append(under, scene.Layer{Picture: scene.Adopt(photo.Patch(run.Min.Y, run.Max.Y)), Placements: scene.At(0, float64(run.Min.Y))})
	}
	overlays.Layers = append(under, overlays.Layers...)
	canvas, err := l.canvasOf(overlays.Size)
	if err != nil {
		return nil, err
	}
	l.tracker.Reset()
	if err := canvas.Draw(&overlays, runs...); err != nil {
		return nil, err
	}
	drawn, err := canvas.Read()
	if err != nil {
		return nil, err
	}
	var patches []*image.NRGBA
	for _, run := range runs {
		patches = append(patches, drawn.SubImage(run).(*image.NRGBA))
	}
	return patches, nil
}

// touchedRows returns runs of whole rows, from the top down, that hold all that a frame's layers draw.
func touchedRows(f *scene.Frame) (runs []image.Rectangle) {
	const step = imagefile.PatchRows
	var tracker damage.Tracker
	tracker.Next(&scene.Frame{Size: f.Size, Background: f.Background})
	regions, changed := tracker.Next(f)
	if changed && len(regions) == 0 {
		return []image.Rectangle{f.Bounds()}
	}
	slices.SortFunc(regions, func(a, b image.Rectangle) int { return a.Min.Y - b.Min.Y })
	for _, r := range regions {
		run := image.Rect(0, r.Min.Y/step*step, f.Size.X, (r.Max.Y+step-1)/step*step).Intersect(f.Bounds())
		switch last := len(runs) - 1; {
		case run.Empty():
		case last >= 0 && run.Min.Y <= runs[last].Max.Y:
			runs[last] = runs[last].Union(run)
		default:
			runs = append(runs, run)
		}
	}
	return runs
}
