package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/glview/internal/job/backend"
)

// format numbers the layout of a saved report. New fields keep the number. A
// field that changes its meaning raises it, and Load then converts the old.
const format = 1

// A Report is the results of one run, as they are saved.
type Report struct {
	Format  int             `json:"format"`
	Started time.Time       `json:"started"`
	Host    backend.Machine `json:"host"`
	Cards   []backend.Card  `json:"cards,omitempty"`
	Seed    int             `json:"seed"`
	Tuning  Tuning          `json:"tuning,omitzero"`
	Error   string          `json:"error,omitempty"` // why the run stopped early
	LeftOut []string        `json:"left_out,omitempty"`
	Window  bool            `json:"window,omitzero"`
	Score   []score         `json:"score,omitempty"`
	Drift   []drift         `json:"drift,omitempty"`
	Rounds  []round         `json:"rounds,omitempty"`
	Results []result        `json:"results"`
}

// Tuning is the sizes that OpenGL was told to use. Zero is the usual one.
type Tuning struct {
	Tile   int    `json:"tile"`
	Group  [2]int `json:"group"`
	Column int    `json:"column"`
	Crowd  int    `json:"crowd,omitzero"`
}

// label names a backend, and its device if the run had several.
func (r *Report) label(c contender) string {
	if len(r.Cards) > 1 && c.DeviceNumber > 0 {
		return fmt.Sprintf("%s/%d", printable(c.Backend), c.DeviceNumber)
	}
	return printable(c.Backend)
}

func (r *Report) resultsOf(c contender) []result { return filter(r.Results, c.drew) }

// Verified reports whether every exact backend drew the reference's pixels.
func (r *Report) Verified() bool { return !slices.ContainsFunc(r.Results, result.failed) }

// WriteJSON writes the report for programs, and for [Load].
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// ErrNoResults is wrapped by Load's error for JSON of some other kind.
var ErrNoResults = errors.New("holds no results")

// Load reads a report that this release or an earlier one saved.
func Load(path string) (*Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	const remedy = "save a run with 'glview bench -o run.json'"
	var r Report
	// PowerShell's > adds a byte-order mark, and may write UTF-16.
	err = json.NewDecoder(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))).Decode(&r)
	switch {
	case r.Format > format:
		return nil, fmt.Errorf("%s has format %d, and this glview reads up to %d; use a later release", path, r.Format, format)
	case err != nil:
		return nil, fmt.Errorf("%s is not a saved benchmark (%w); %s", path, err, remedy)
	case len(r.Results) == 0:
		return nil, fmt.Errorf("%s %w; %s", path, ErrNoResults, remedy)
	}
	if i := slices.IndexFunc(r.Results, func(row result) bool { return row.FrameMS <= 0 }); i >= 0 {
		return nil, fmt.Errorf("%s: result %d has no frame_ms; %s", path, i+1, remedy)
	}
	r.recoverRounds()
	return &r, nil
}

// A resultKey is what a result measured, in terms that hold across machines.
type resultKey struct {
	scene, size, backend string
	nth                  int // among results that are alike in those, as on several devices
}

// latest returns the keys in order, and the result of each one's last
// round. A wrong frame is never replaced.
func (r *Report) latest() ([]resultKey, map[resultKey]result) {
	var order []resultKey
	rows, seen, round := map[resultKey]result{}, map[resultKey]int{}, 0
	for _, row := range r.Results {
		if row.Round != round {
			round = row.Round
			clear(seen)
		}
		alike := resultKey{scene: row.Scene, size: row.size(), backend: row.Backend}
		s := alike
		s.nth = seen[alike]
		seen[alike]++
		earlier, known := rows[s]
		if !known {
			order = append(order, s)
		}
		if !known || !earlier.failed() {
			rows[s] = row
		}
	}
	return order, rows
}

// devices describes what drew the results, each once.
func (r *Report) devices() []string {
	var lines []string
	for _, row := range r.Results {
		line := row.Device + ", " + row.Driver
		if row.Software {
			line += " (software OpenGL, not a GPU)"
		}
		if row.DeviceNumber > 0 {
			line = fmt.Sprintf("device %d: %s", row.DeviceNumber, line)
		}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
