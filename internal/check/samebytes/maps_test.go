package samebytes

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// longFlights follow great circles, across the date line and near a pole.
const longFlights = `callsign,time,lat,lon
A,2024-03-01T00:00Z,35.55,139.78
A,2024-03-01T09:00Z,37.62,-122.38
B,2024-03-01T00:00Z,25.25,55.36
B,2024-03-01T09:00Z,37.62,-122.38
`

func testMaps(t *testing.T, amd64, arm64 program) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "flights.csv")
	if err := os.WriteFile(path, []byte(longFlights), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, view := range []string{"{projection: mercator}", "{bounds: {0: [-180, -90, 180, 90], 1: [100, 0, 280, 89], ease: true}}"} {
		checkSameFrames(t, fmt.Sprintf(`{size: [320, 200], fps: 7, map: %s, layers: [{color: red, size: [5, 13], instances: %q,
			trail: 5h, speed: {0: 9000, 1: 50000, ease: true}}, {clock: true}]}`, view, path), amd64, arm64)
	}
}
