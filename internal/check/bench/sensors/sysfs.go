package sensors

import (
	"cmp"
	"io/fs"
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// drmDevice reads what Linux tells of the card in a folder.
func (s system) drmDevice(folder string) Reading {
	first := func(pattern string) float64 { return cmp.Or(s.numbers(path.Join(folder, pattern))...) }
	r := Reading{
		Celsius: first("hwmon/*/temp[12]_input") / 1e3,
		MHz: cmp.Or(
			first("hwmon/*/freq1_input")/1e6,   // amdgpu
			first("drm/card*/gt_act_freq_mhz"), // i915
			first("tile0/gt0/freq0/act_freq"),  // xe
			first("devfreq/*/cur_freq")/1e6,    // Mali and Adreno
		),
		MemoryMHz: first("hwmon/*/freq2_input") / 1e6,
		Watts:     cmp.Or(first("hwmon/*/power1_average"), first("hwmon/*/power1_input")) / 1e6,
	}
	r.Celsius = cmp.Or(r.Celsius, s.hottest("class/thermal/*/type", `^gpu`, "temp"))
	return r
}

func (s system) processorCelsius() float64 {
	return cmp.Or(
		s.hottest("class/hwmon/*/name", `^(coretemp|k10temp|zenpower)$`, "temp1_input"),
		s.hottest("class/thermal/*/type", `^(cpu|soc|x86_pkg)`, "temp"),
	)
}

// hottest reads a file of millidegrees beside each label that matches.
func (s system) hottest(labels, wanted, file string) (celsius float64) {
	paths, _ := fs.Glob(s.sys, labels)
	for _, label := range paths {
		if regexp.MustCompile(wanted).MatchString(strings.ToLower(s.text(label))) {
			celsius = max(celsius, number(s.text(path.Join(path.Dir(label), file)))/1e3)
		}
	}
	return celsius
}

func (s system) numbers(pattern string) (all []float64) {
	paths, _ := fs.Glob(s.sys, pattern)
	for _, file := range paths {
		all = append(all, number(s.text(file)))
	}
	return all
}

func (s system) text(file string) string {
	content, _ := fs.ReadFile(s.sys, file) // a sensor that is off fails to be read
	return strings.TrimSpace(string(content))
}

// number returns zero for text such as "[N/A]".
func number(text string) float64 {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0
	}
	return v
}
