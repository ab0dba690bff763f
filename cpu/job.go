package cpu

import (
	"image"
	"image/color"
	"slices"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/plan"
	"example.com/glview/scene"
)

// A job is a plan on its way to a canvas, or to a group's texture.
type job struct {
	*Renderer
	plan       *plan.Plan
	target     raster.Grid
	bandShift  uint
	bands      []plan.Bands  // for each part of the draws
	background []color.NRGBA // one row
	stream     bool

	// The regions to draw, as boxes, and sorted into bands.
	boxes   []plan.Draw
	regions plan.Bands
}

// draw writes regions of an area of a frame to target. With none, it writes all.
// history is nil for a group.
func (r *Renderer) draw(f *scene.Frame, area image.Rectangle, target raster.Grid, regions []image.Rectangle, history *backdrops) {
	p := r.planner.Plan(f, area)
	defer r.planner.Release(p)
	var inPlace *plan.Source
	if history != nil && len(regions) == 0 {
		inPlace = history.makeInPlace(r.host, p, target)
	}
	for i := range p.Sources { // which draws any groups, and so comes before the job is set up
		if s := &p.Sources[i]; s != inPlace {
			s.Texels(r.host, s.Cell)
		}
	}
	r.sprites.compile(p.Sources, inPlace, target)

	j, size := &r.job, target.Size
	j.plan, j.target, j.bandShift = p, target, bandShift(size, len(r.painters))
	j.stream = len(regions) == 0 && inPlace == nil && outgrowsCache(size, p.Sources)
	j.sortRegions(regions)
	j.sortDraws()
	if len(j.background) < size.X || j.background[0] != f.Background {
		j.background = append(j.background, make([]color.NRGBA, max(size.X-len(j.background), 0))...)
		raster.Fill(j.background, f.Background)
	}
	for _, painter := range r.painters {
		painter.reserve(size.X)
	}
	r.pool.Run(j, len(j.regions))
	j.target = raster.Grid{}
}

// bandShift makes bands as tall as possible, since a sprite on a border is set
// up twice, while one still fits a core's cache and each core gets several.
func bandShift(size image.Point, threads int) uint {
	const bandBytes, bandsPerThread, minShift, maxShift = 512 << 10, 4, 3, 7
	shift := uint(maxShift)
	for shift > minShift && (4*size.X<<shift > bandBytes || size.Y>>shift < bandsPerThread*threads) {
		shift--
	}
	return shift
}

func (j *job) bounds() image.Rectangle { return image.Rectangle{Max: j.target.Size} }

// sortDraws sorts the draws into bands. If they are many, each core takes a part.
func (j *job) sortDraws() {
	const leastPart = 2048
	parts := min(1+len(j.plan.Draws)/leastPart, len(j.painters))
	j.bands = slices.Grow(j.bands[:0], len(j.painters))[:parts]
	j.pool.Run((*sorter)(j), parts)
}

type sorter job

func (s *sorter) Do(_, part int) {
	draws, parts := s.plan.Draws, len(s.bands)
	s.bands[part].Sort(draws[part*len(draws)/parts:(part+1)*len(draws)/parts], s.target.Size.Y, s.bandShift)
}

// drawsIn returns the draws that touch a band, in order.
func (j *job) drawsIn(band int) []plan.Draw {
	all := &j.bands[0][band]
	for _, part := range j.bands[1:] {
		*all = append(*all, part[band]...)
	}
	return *all
}

func (j *job) sortRegions(regions []image.Rectangle) {
	j.boxes = j.boxes[:0]
	if len(regions) == 0 {
		j.boxes = append(j.boxes, plan.Draw{Box: plan.BoxOf(j.bounds())})
	}
	for _, region := range regions {
		if region = region.Intersect(j.bounds()); !region.Empty() {
			j.boxes = append(j.boxes, plan.Draw{Box: plan.BoxOf(region)})
		}
	}
	j.regions.Sort(j.boxes, j.target.Size.Y, j.bandShift)
}

// outgrowsCache reports whether a frame touches more memory than a last-level
// cache is likely to hold. Then the canvas is better written past it.
func outgrowsCache(canvas image.Point, sources []plan.Source) bool {
	const cachePixels = 7 << 20
	pixels := canvas.X * canvas.Y
	for i := range sources {
		pixels += sources[i].Cell.Dx() * sources[i].Cell.Dy()
	}
	return pixels > cachePixels
}

// Do draws one band. Bands share no pixels, so regions may overlap.
func (j *job) Do(worker, band int) {
	rows := j.bounds()
	rows.Min.Y = band << j.bandShift
	rows.Max.Y = min(rows.Min.Y+1<<j.bandShift, rows.Max.Y)
	j.painters[worker].paintBand(rows, j.regions[band], j.drawsIn(band))
}
