package cpu

import (
	"image"
	"image/color"
	"math"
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

	regions plan.Bands // to draw, as boxes
}

// draw writes regions of an area of a frame to target. With none, it writes all.
// history is nil for a group.
func (r *Renderer) draw(f *scene.Frame, area image.Rectangle, target raster.Grid, regions []image.Rectangle, history *backdrops) {
	p := r.planner.PlanCrowds(f, area, plan.CrowdRule{Least: 256, MaxCells: math.MaxInt, WholePixels: true, Narrow: true})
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
	r.pool.Run(j, len(j.regions.Lists))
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
	parts := min(1+j.plan.Placed()/leastPart, len(j.painters))
	j.bands = slices.Grow(j.bands[:0], len(j.painters))[:parts]
	j.pool.Run((*sorter)(j), parts)
}

type sorter job

func (s *sorter) Do(_, part int) {
	bands, count, parts := &s.bands[part], s.plan.Placed(), len(s.bands)
	bands.Reset(s.target.Size.Y, s.bandShift)
	bands.AddPart(s.plan, part*count/parts, (part+1)*count/parts)
}

// drawsIn returns the draws that touch a band, in order.
func (p *painter) drawsIn(band int) []plan.Draw {
	if len(p.bands) == 1 {
		return p.bands[0].Lists[band]
	}
	p.draws = p.draws[:0]
	for i := range p.bands {
		p.draws = append(p.draws, p.bands[i].Lists[band]...)
	}
	return p.draws
}

func (j *job) sortRegions(regions []image.Rectangle) {
	j.regions.Reset(j.target.Size.Y, j.bandShift)
	if len(regions) == 0 {
		j.regions.Add(&plan.Draw{Box: plan.BoxOf(j.bounds())})
	}
	for _, region := range regions {
		if region = region.Intersect(j.bounds()); !region.Empty() {
			j.regions.Add(&plan.Draw{Box: plan.BoxOf(region)})
		}
	}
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
	p := j.painters[worker]
	p.paintBand(rows, j.regions.Lists[band], p.drawsIn(band))
}
