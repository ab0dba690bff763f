package bench

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"example.com/glview/cpuref"
	"example.com/glview/internal/backend"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Report collects results. The zero value is empty and ready to use.
type Report struct {
	results []result
}

// A result is the time of one scene on one backend.
type result struct {
	Scene      string  `json:"scene"`
	Width      int     `json:"width"`
	Height     int     `json:"height"`
	Backend    string  `json:"backend"`
	Device     string  `json:"device"`
	Driver     string  `json:"driver"`
	Software   bool    `json:"software"`
	FrameMS    float64 `json:"frame_ms"`
	PrepareMS  float64 `json:"prepare_ms"`
	Draws      int     `json:"draws"`
	Verified   bool    `json:"verified"`
	Difference string  `json:"difference,omitempty"`
}

// Add times the middle frame of s on each backend for about the budget, and
// records it under name.
func (r *Report) Add(name string, s *timeline.Scene, backends []*backend.Backend, budget time.Duration) error {
	player := s.Play()
	defer player.Close()
	f, err := player.Frame(s.Frames() / 2)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	reference := cpuref.New()
	defer reference.Close()
	want, err := scene.Render(reference, f)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, b := range backends {
		t, err := measure(b, f, want, budget)
		if err != nil {
			return fmt.Errorf("%s on %s: %w", name, b.Name, err)
		}
		row := result{
			Scene: name, Width: f.Size.X, Height: f.Size.Y,
			Backend: b.Name, Device: b.Device, Driver: b.Driver, Software: b.Software,
			FrameMS: milliseconds(t.median), PrepareMS: milliseconds(t.prepare), Draws: t.draws,
			Verified: t.difference == nil,
		}
		if !row.Verified {
			row.Difference = t.difference.String()
		}
		r.results = append(r.results, row)
	}
	return nil
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Verified reports whether every result had the reference's pixels.
func (r *Report) Verified() bool {
	return !slices.ContainsFunc(r.results, func(row result) bool { return !row.Verified })
}

// WriteJSON writes the report for programs.
func (r *Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		OS      string   `json:"os"`
		Arch    string   `json:"arch"`
		Cores   int      `json:"cores"`
		Results []result `json:"results"`
	}{runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), r.results})
}

// WriteTable writes the report for people.
func (r *Report) WriteTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "scene\tsize\tbackend\t frame ms\t frames/s\tprepare ms\tpixels")
	for _, row := range r.results {
		verdict := "verified"
		if !row.Verified {
			verdict = "WRONG: " + row.Difference
		}
		fmt.Fprintf(table, "%s\t%d×%d\t%s\t%9.3f\t%9.1f\t%10.2f\t%s\n",
			row.Scene, row.Width, row.Height, row.Backend, row.FrameMS, 1000/row.FrameMS, row.PrepareMS, verdict)
	}
	return table.Flush()
}
