// Package sensors reads a device's temperature, clocks and power, as far as the
// system tells them to any user.
package sensors

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"time"

	"example.com/glview/internal/job/backend"
)

// A Reading has zero for whatever is not known.
type Reading struct {
	Celsius   float64 `json:"celsius,omitzero"`
	MHz       float64 `json:"clock_mhz,omitzero"`
	MemoryMHz float64 `json:"memory_clock_mhz,omitzero"`
	Watts     float64 `json:"watts,omitzero"`
}

// Summarize returns the highest temperature, and the mean of each other value.
func Summarize(all []Reading) Reading {
	var hottest float64
	var clocks, memoryClocks, powers []float64
	for _, r := range all {
		hottest = max(hottest, r.Celsius)
		clocks, memoryClocks, powers = append(clocks, r.MHz), append(memoryClocks, r.MemoryMHz), append(powers, r.Watts)
	}
	return Reading{hottest, meanKnown(clocks), meanKnown(memoryClocks), meanKnown(powers)}
}

func meanKnown(values []float64) float64 {
	sum, known := 0.0, 0.0
	for _, v := range values {
		if v != 0 {
			sum += v
			known++
		}
	}
	return sum / max(known, 1)
}

// Read reads a card's sensors or, for nil or a software renderer, the processor's.
func Read(ctx context.Context, card *backend.Card) Reading {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	run := func(program string, args ...string) string {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.WaitDelay = time.Second
		out, _ := cmd.Output() // a program that is missing tells nothing
		return string(out)
	}
	return system{os.DirFS("/sys"), run}.read(card)
}

// A system is where readings come from.
type system struct {
	sys fs.FS
	run func(program string, args ...string) string
}

func (s system) read(card *backend.Card) Reading {
	if card == nil || card.Software {
		return s.processor()
	}
	if strings.Contains(card.Vendor, "NVIDIA") {
		if r, found := s.nvidia(card.UUID); found {
			return r
		}
	}
	r := s.drmDevice(path.Join("class/drm", path.Base(card.Node), "device"))
	if strings.Contains(card.Name, "V3D") {
		r.Celsius, r.MHz = s.processorCelsius(), s.piClock("v3d") // they are one chip
	}
	return r
}

func (s system) processor() Reading {
	// A Raspberry Pi's firmware slows the cores without telling the kernel.
	mhz := cmp.Or(s.piClock("arm"), meanKnown(s.numbers("devices/system/cpu/cpufreq/policy*/scaling_cur_freq"))/1e3)
	return Reading{Celsius: s.processorCelsius(), MHz: mhz}
}

// nvidia finds the card by its UUID, or with none takes the only card.
func (s system) nvidia(uuid string) (r Reading, found bool) {
	out := s.run("nvidia-smi", "--query-gpu=uuid,temperature.gpu,clocks.gr,clocks.mem,power.draw", "--format=csv,noheader,nounits")
	lines := strings.Split(strings.TrimSpace(out), "\n")
	for _, line := range lines {
		cells := strings.Split(line, ",")
		if len(cells) == 5 && (cells[0] == "GPU-"+uuid || uuid == "" && len(lines) == 1) {
			return Reading{number(cells[1]), number(cells[2]), number(cells[3]), number(cells[4])}, true
		}
	}
	return Reading{}, false
}

// piClock asks a Raspberry Pi's firmware, which answers "frequency(46)=500000992".
func (s system) piClock(name string) (mhz float64) {
	_, hertz, _ := strings.Cut(s.run("vcgencmd", "measure_clock", name), "=")
	return number(hertz) / 1e6
}
