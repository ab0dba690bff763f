// Package tracks reads where symbols are and when: tables of pixels, and the
// longitudes and latitudes of GPX, GeoJSON and CSV from loggers and archives.
//
// [Read] makes a [Set], which knows no canvas. [Set.Lay] makes that a layer's instances.
package tracks

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/media/table"
	"example.com/glview/scene"
)

// Options say how a file is read. They can be compared.
type Options struct {
	Label  string // the column of the labels, ByID or NoLabel; default: found by its name
	TintBy string // a column, or ByID, each of whose values gets a colour
	OnMap  bool   // a table that has both takes longitude and latitude, and not x and y
}

// What [Options] take in place of a column's name.
const (
	ByID    = "id"
	NoLabel = "none"
)

// A File is to be read.
type File struct {
	Name       string
	Data       *io.SectionReader
	MostPoints int
	ParseColor func(string) (color.NRGBA, bool)
}

// A Set is the symbols of one file. It never changes.
type Set struct {
	OnMap      bool // it has longitudes and latitudes, and not pixels
	Moves      bool
	Timing     Timing
	Start, End float64 // the earliest and the latest time
	Offset     int     // seconds east of UTC, if all the clock times have the same
	Note       string  // on what was left out, if anything was

	name    string
	symbols []*symbol // in the order of drawing; if they stand, each fix is one
	looks   []look    // the first is blank
	labels  []string

	mu   sync.Mutex
	laid *Laid // the latest
}

// CouldBeDegrees reports whether every pixel of a set that is not on a map would do as a longitude and latitude.
func (s *Set) CouldBeDegrees() bool {
	isBeyond := func(f fix) bool {
		return max(f.at.X, -f.at.X) > 180*scene.Pixel || max(f.at.Y, -f.at.Y) > 90*scene.Pixel
	}
	return len(s.symbols) > 0 && !slices.ContainsFunc(s.symbols, func(each *symbol) bool { return slices.ContainsFunc(each.fixes, isBeyond) })
}

// A Timing says what a set's times count.
type Timing uint8

// The timings.
const (
	Elapsed  Timing = iota // seconds, from whenever the file's author chose
	Clock                  // Unix seconds
	Distance               // metres along lines that have no times
)

// A symbol is the rows of one id.
type symbol struct {
	id       string
	fixes    []fix
	breaks   []float64 // the times at which the file starts a new segment
	lastLook uint32    // that was not blank
}

// A fix is one row.
type fix struct {
	time    float64
	at      scene.Point // in pixels, or on the equirectangular plane
	heading scene.Angle
	look    uint32
}

// Read knows a file's format by its content.
func Read(f File, opts Options) (*Set, error) {
	start, _ := io.ReadAll(io.LimitReader(table.Text(f.Data)(), 512)) // reading it all will report any error
	var src source
	var err error
	ending := strings.ToLower(filepath.Ext(f.Name))
	switch start = bytes.TrimLeft(start, " \t\r\n\x1e"); {
	case bytes.HasPrefix(start, []byte("PK\x03\x04")), bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return nil, fmt.Errorf("%s: this is an archive or a workbook; unpack it, or save the sheet as CSV UTF-8", f.Name)
	case bytes.HasPrefix(start, []byte("<")):
		src, err = openFeatures(f, readGPX)
	case bytes.HasPrefix(start, []byte("{")), bytes.HasPrefix(bytes.TrimLeft(start, "[ \t\r\n"), []byte("{")):
		src, err = openFeatures(f, readGeoJSON)
	default:
		src, err = openTable(f, opts)
		if errors.Is(err, errNoColumns) && slices.Contains([]string{".gpx", ".geojson", ".json"}, ending) {
			return nil, fmt.Errorf("%s:1: GPX starts with <, and GeoJSON with {; remove what comes before, or export the file again", f.Name)
		}
	}
	if err != nil {
		return nil, err
	}
	if src.rows > f.MostPoints {
		return nil, fmt.Errorf("%s: its %d rows are over the limit of %d; use fewer", f.Name, src.rows, f.MostPoints)
	}
	const bytesPerRow = 100 // as a fix, and then as a waypoint
	defer memory.WaitForRoom(src.rows * bytesPerRow)()
	if err := memory.Check(src.rows * bytesPerRow); err != nil {
		return nil, fmt.Errorf("%s: a table of %d rows %w; use fewer", f.Name, src.rows, err)
	}
	src.choose(src.Reader, opts)
	set, err := newReader(f, src, opts, unknownOrder).read()
	if errors.Is(err, errMonthFirst) {
		set, err = newReader(f, src, opts, monthFirst).read()
	}
	return set, err
}
