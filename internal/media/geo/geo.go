// Package geo has the geometry of maps: projections, great circles, the bounds
// that hold some points, and world files. It gives the same bits on every processor.
package geo

import (
	"math"

	"example.com/glview/internal/base/exact"
)

// A Place is on the globe, in degrees east and north.
type Place struct{ Lon, Lat float64 }

// A Projection lays the globe out on a plane, whose x is the longitude. Its y
// points north, and has the same unit at the equator.
type Projection uint8

// The projections.
const (
	Equirectangular Projection = iota
	Mercator                   // Web Mercator, which takes the globe for a sphere
)

func (p Projection) String() string { return [...]string{"equirectangular", "mercator"}[p] }

// MaxY bounds the plane. Mercator reaches it one degree from a pole.
const MaxY = 270

const (
	degreesPerRadian = 180 / math.Pi
	earthRadius      = 6378137 // metres, as Web Mercator has it

	// MetresPerDegree holds along the equator and, nearly, along any meridian.
	MetresPerDegree = earthRadius / degreesPerRadian
)

// Y returns where a latitude is on the plane.
func (p Projection) Y(lat float64) float64 {
	if p == Equirectangular {
		return lat
	}
	sin, _ := exact.SinCos(min(max(lat, -89.9), 89.9))
	return min(max(exact.Mul(exact.Log((1+sin)/(1-sin)), degreesPerRadian/2), -MaxY), MaxY)
}

// Latitude undoes [Projection.Y].
func (p Projection) Latitude(y float64) float64 {
	if p == Equirectangular {
		return y
	}
	return exact.Mul(2, exact.Atan2(exact.Pow(math.E, y/degreesPerRadian), 1)) - 90
}

// A Box is a rectangle. East is more than West, so one that crosses the date line goes past 180.
type Box struct{ West, South, East, North float64 }

// Width returns the degrees from west to east.
func (b Box) Width() float64 { return b.East - b.West }

// Height returns the distance from south to north.
func (b Box) Height() float64 { return b.North - b.South }

// Box returns where a box of longitudes and latitudes is on the plane.
func (p Projection) Box(b Box) Box { return Box{b.West, p.Y(b.South), b.East, p.Y(b.North)} }

// wrap returns a longitude, or a difference of two, from -180 to 180.
func wrap(lon float64) float64 { return lon - exact.Mul(360, exact.Round(lon/360)) }
