package video

import (
	"fmt"
	"image"
)

// A resizer writes the filters that bring every frame to the stream's own size.
type resizer struct {
	stream *stream
	stored pixelFormat
	alpha  bool
}

// never refuses every frame of another size or shape.
func (r resizer) never() string { return r.scale("iw", refuse, "ih") }

// to fits a frame of another size or shape inside the stream's, between bars.
// The rest get usualWidth.
func (r resizer) to(usualWidth any) string {
	size, span := r.padded(), r.stored.chromaSpan()
	side := func(whole int, share string, unit int) string {
		return fmt.Sprintf("if(%s,%d,max(round(%[2]d*min(%s,1)/%d),1)*%[4]d)", r.sameShape(), whole, share, unit)
	}
	width := side(size.X, "dar/"+r.shape(), span.X)
	height := side(size.Y, r.shape()+"/dar", 2*span.Y) // whole samples in each field
	bars := "black"
	if r.alpha {
		bars = "black@0"
	}
	// An odd number of rows above the picture would swap its fields.
	pad := fmt.Sprintf("pad=%d:%d:(ow-iw)/2:trunc((oh-ih)/4)*2:%s:eval=frame", size.X, size.Y, bars)
	return r.scale(usualWidth, width, fmt.Sprintf("min(%s,%d)", height, size.Y)) + "," + pad + "," + cropFilter(image.Rectangle{Max: r.stream.size()})
}

func (r resizer) scale(usualWidth any, otherWidth, height string) string {
	s := r.stream
	usual := fmt.Sprintf("eq(iw,%d)*eq(ih,%d)*%s", s.Width, s.Height, r.sameShape())
	filter := fmt.Sprintf("scale=w='if(%s,%v,%s)':h='%s':eval=frame:interl=-1:%s", usual, usualWidth, otherWidth, height, scalerFlags)
	if r.stored.isRGB() {
		return filter
	}
	site, format := storedSite(s, r.stored), r.stored.Name
	if r.alpha && r.stored.Flags.Alpha == 0 { // as only libvpx finds it
		format = "yuva420p"
	}
	return filter + planeOptions(s.fullRange(), site, site) + ",format=" + format
}

// padded returns the stream's size in whole chroma samples.
func (r resizer) padded() image.Point {
	return r.stored.wholeSamples(image.Rectangle{Max: r.stream.size()}).Max
}

// shape returns the stream's aspect ratio, as an expression.
func (r resizer) shape() string {
	pixel := r.stream.PixelShape
	if !pixel.positive() {
		pixel = Ratio{1, 1}
	}
	return fmt.Sprintf("(%d/%d*%v)", r.stream.Width, r.stream.Height, pixel)
}

// sameShape allows for sizes that were rounded, such as 854 by 480. Newer ffmpegs
// give all frames the first one's pixel shape, so square pixels are tried too.
func (r resizer) sameShape() string {
	return fmt.Sprintf("lt(min(abs(dar/%[1]s-1),abs(a/%[1]s-1)),0.01)", r.shape())
}

func cropFilter(r image.Rectangle) string {
	return fmt.Sprintf("crop=%d:%d:%d:%d:exact=1", r.Dx(), r.Dy(), r.Min.X, r.Min.Y)
}
