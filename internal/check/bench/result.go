package bench

import (
	"fmt"
	"slices"
	"time"

	"example.com/glview/internal/check/bench/sensors"
	"example.com/glview/internal/job/backend"
)

// A result is the time of one scene on one backend. The manual explains each field.
type result struct {
	Scene   string `json:"scene"`
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Backend string `json:"backend"`
	Round   int    `json:"round"`

	FrameMS     float64 `json:"frame_ms"`
	SpreadMS    float64 `json:"spread_ms"`
	PrepareMS   float64 `json:"prepare_ms"`
	ReadMS      float64 `json:"read_ms"`
	Draws       int     `json:"draws"`
	FPS         float64 `json:"frames_per_second"`
	Gigapixels  float64 `json:"gigapixels_per_second"`
	Bytes       int64   `json:"bytes"`
	CopyRate    float64 `json:"copy_bytes_per_second"`
	CopyShare   float64 `json:"copy_share"`
	VsBaseline  float64 `json:"times_baseline"`
	Verified    bool    `json:"verified"`
	Inexact     bool    `json:"inexact"`
	Checked     int     `json:"checked_pixels"`
	WrongPixels int     `json:"wrong_pixels"`
	Difference  string  `json:"difference"`

	DeviceNumber int    `json:"device_number"`
	Device       string `json:"device"`
	Driver       string `json:"driver"`
	Software     bool   `json:"software"`

	// These are left out where they do not apply, or were never measured.
	Queued    int     `json:"queued_frames,omitzero"`
	GPUMS     float64 `json:"gpu_ms,omitzero"`
	MeanError float64 `json:"mean_error,omitzero"`
	MaxError  int     `json:"max_error,omitzero"`
	Elapsed   float64 `json:"elapsed_s,omitzero"`
	sensors.Reading
}

func (r *Run) result(job *Job, b *backend.Backend, round int, t timing) result {
	frame := max(t.laps.host.median(), time.Nanosecond) // a coarse clock may see no time pass
	device := contenderOf(b).DeviceNumber
	fps, copyRate, bytes := 1/frame.Seconds(), r.copyRates[device], job.traffic.Whole
	if b.Name == "cpu" {
		bytes = job.traffic.Packed
	}
	row := result{
		Scene: job.name, Width: job.size.X, Height: job.size.Y, Backend: b.Name, Round: round,
		FrameMS: milliseconds(frame), SpreadMS: milliseconds(t.laps.host.spread()), Draws: len(t.laps.host) * t.depth,
		PrepareMS: milliseconds(t.prepare), ReadMS: milliseconds(t.reads.median()),
		FPS: fps, Gigapixels: fps * float64(job.size.X*job.size.Y) / 1e9,
		Bytes: bytes, CopyRate: copyRate, CopyShare: fps * float64(bytes) / copyRate,
		Verified: t.verdict.difference == nil, Inexact: b.Inexact, Checked: t.verdict.checked,
		DeviceNumber: device, Device: b.Device, Driver: b.Driver, Software: b.Software,
		Elapsed: time.Since(r.began).Round(time.Millisecond).Seconds(), Reading: t.reading,
	}
	if job.scored {
		row.Queued = t.depth
	}
	// A software renderer's clock is the host's, less some of the work.
	if believed := filter(t.laps.device, func(d time.Duration) bool { return d > 0 }); !b.Software && 2*len(believed) > len(t.laps.device) {
		row.GPUMS = milliseconds(believed.median())
	}
	if d := t.verdict.difference; d != nil {
		row.WrongPixels, row.Difference = d.Count, d.String()
		row.MeanError, row.MaxError = float64(d.TotalError)/float64(d.Count), d.MaxError
	}
	return row
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func (r result) size() string { return fmt.Sprintf("%d×%d", r.Width, r.Height) }

// failed reports wrong pixels from a backend that promises right ones.
func (r result) failed() bool { return !r.Verified && !r.Inexact }

// scored reports whether this is one of the score's scenes.
func (r result) scored() bool { return r.Queued > 0 }

// A contender is a backend on a device. The processor is device 0.
type contender struct {
	Backend      string `json:"backend"`
	DeviceNumber int    `json:"device_number"`
}

func contenderOf(b *backend.Backend) contender {
	if b.Card == nil {
		return contender{Backend: b.Name}
	}
	return contender{b.Name, b.Card.Number}
}

func (r result) contender() contender { return contender{r.Backend, r.DeviceNumber} }

func (c contender) drew(row result) bool { return row.contender() == c }

func (c contender) isBaseline() bool { return c.Backend == backend.Baseline }

// contenders returns what drew the rows, each once.
func contenders(rows []result) (all []contender) {
	for _, row := range rows {
		if !slices.Contains(all, row.contender()) {
			all = append(all, row.contender())
		}
	}
	return all
}

func filter[S ~[]E, E any](all S, keep func(E) bool) (kept S) {
	for _, one := range all {
		if keep(one) {
			kept = append(kept, one)
		}
	}
	return kept
}
