package tracks

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/geo"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// perDegree is the unit of a map's plane.
const perDegree = timeline.Equator / 360.0

// onPlane takes a point from a projection's plane to the timeline's.
func onPlane(x, y float64) scene.Point {
	east := int32(int64(exact.Round(exact.Mul(x, perDegree)))) << 1 >> 1 // modulo the equator
	return scene.Point{X: scene.Coord(east), Y: scene.Coord(exact.Round(exact.Mul(y, -perDegree)))}
}

// placeOf undoes onPlane.
func placeOf(p scene.Point) geo.Place {
	return geo.Place{Lon: float64(p.X) / perDegree, Lat: float64(-p.Y) / perDegree}
}

// Region returns where a box on a projection's plane is on the timeline's.
func Region(b geo.Box) timeline.Region {
	at := func(x, y float64) timeline.Vec {
		return timeline.Vec{X: exact.Mul(x, perDegree), Y: exact.Mul(y, -perDegree)}
	}
	return timeline.Region{Min: at(b.West, b.North), Max: at(b.East, b.South)}
}

// isMissing reports whether a cell is one of the ways to write that there is no value.
func isMissing(text string) bool {
	if len(text) > len("undefined") || text != "" && isDigit(text[len(text)-1]) {
		return false
	}
	switch strings.ToLower(text) {
	case "", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "nat", "null", "none", "nil", `\n`, "unknown", "undefined":
		return true
	}
	return false
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// parseDecimal reads a number that cannot have thousands, so a comma is a decimal mark.
func parseDecimal(text string) (float64, bool) {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil {
		v, err = strconv.ParseFloat(strings.Replace(strings.Replace(text, ",", ".", 1), "−", "-", 1), 64)
	}
	return v, err == nil && !math.IsNaN(v) && !math.IsInf(v, 0)
}

// parseDegrees reads 51.5, 51.5N, N 51°30.0' or 51°30'00"N. Hemispheres is "NS" or "EW".
func parseDegrees(text, hemispheres string) (degrees float64, ok bool) {
	if degrees, ok = parseDecimal(text); ok {
		return degrees, true
	}
	text = strings.ToUpper(text)
	positive, negative := hemispheres[:1], hemispheres[1:]
	isNegative := strings.HasPrefix(text, negative) || strings.HasSuffix(text, negative)
	bare := strings.TrimSpace(strings.Trim(text, positive+negative))
	if unsigned := strings.TrimLeft(bare, "-−"); unsigned != bare {
		isNegative, bare = true, unsigned
	}
	parts := strings.FieldsFunc(bare, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`°º'"′″’”:`, c) })
	for i, part := range parts {
		v, isNumber := parseDecimal(part)
		if !isNumber || i > 2 || v < 0 || i > 0 && v >= 60 || i+1 < len(parts) && v != math.Trunc(v) {
			return 0, false
		}
		degrees += v / [...]float64{1, 60, 3600}[i]
	}
	if isNegative {
		degrees = -degrees
	}
	return degrees, len(parts) > 0
}

// inDegrees converts from the unit that a column states.
func inDegrees(v float64, unit string) float64 {
	switch unit {
	case "e7":
		return v / 1e7
	case "semicircles":
		return exact.Mul(v, 180.0/(1<<31))
	case "rad", "radians":
		return exact.Mul(v, 180/math.Pi)
	}
	return v
}

// splitPair parts "latitude, longitude", or the "POINT (longitude latitude)" of WKT.
func splitPair(text string) (lon, lat string, ok bool) {
	if kind, inside, isWKT := strings.Cut(text, "("); isWKT && strings.Contains(strings.ToUpper(kind), "POINT") {
		numbers := append(strings.Fields(strings.TrimSuffix(inside, ")")), "", "")
		return numbers[0], numbers[1], !strings.Contains(inside, ",")
	}
	lat, lon, ok = strings.Cut(strings.Trim(text, "()"), ",")
	return strings.TrimSpace(lon), strings.TrimSpace(lat), ok && !strings.Contains(lon, ",") || isMissing(text)
}
