package geo

import (
	"math"

	"example.com/glview/internal/base/exact"
)

// A vector points from the globe's centre to a place.
type vector struct{ x, y, z float64 }

func (p Place) vector() vector {
	sinLon, cosLon := exact.SinCos(p.Lon)
	sinLat, cosLat := exact.SinCos(p.Lat)
	return vector{exact.Mul(cosLat, cosLon), exact.Mul(cosLat, sinLon), sinLat}
}

func (v vector) length() float64 { return exact.Hypot(exact.Hypot(v.x, v.y), v.z) }

// Distance returns the metres from a to b along a great circle.
func Distance(a, b Place) float64 {
	u, v := a.vector(), b.vector()
	chord, sum := vector{u.x - v.x, u.y - v.y, u.z - v.z}, vector{u.x + v.x, u.y + v.y, u.z + v.z}
	return exact.Mul(exact.Atan2(chord.length(), sum.length()), 2*MetresPerDegree)
}

// An arc is cut into legs that a map can draw straight. These are in degrees.
const (
	shortLeg   = 0.25 // is straight enough anywhere
	longestLeg = 8
	mostSag    = 0.001 // about 100 metres
)

// maxHalvings ends the search where an arc crosses a pole, and its longitude jumps.
const maxHalvings = 14

// Arc visits, in order, enough places on the great circle from a to b that straight
// lines through them follow it. Each comes with its share of the way. The ends are left out.
func Arc(a, b Place, visit func(at Place, share float64)) { halve(a, b, 0, 1, maxHalvings, visit) }

func halve(a, b Place, from, to float64, halvings int, visit func(Place, float64)) {
	east, north := wrap(b.Lon-a.Lon), b.Lat-a.Lat
	length := max(math.Abs(east), math.Abs(north))
	if length < shortLeg || halvings == 0 {
		return
	}
	straight := Place{wrap(a.Lon + exact.Mul(east, 0.5)), a.Lat + exact.Mul(north, 0.5)}
	middle := straight // between opposite places, any way is the shortest
	u, v := a.vector(), b.vector()
	if sum := (vector{u.x + v.x, u.y + v.y, u.z + v.z}); sum.length() > 1e-9 {
		middle = Place{exact.Atan2(sum.y, sum.x), exact.Atan2(sum.z, exact.Hypot(sum.x, sum.y))}
	}
	sag := max(math.Abs(wrap(middle.Lon-straight.Lon)), math.Abs(middle.Lat-straight.Lat))
	if sag < mostSag && length < longestLeg && math.Abs(north) < 1 { // Mercator stretches a leg unevenly
		return
	}
	share := exact.Lerp(from, to, 0.5)
	halve(a, middle, from, share, halvings-1, visit)
	visit(middle, share)
	halve(middle, b, share, to, halvings-1, visit)
}
