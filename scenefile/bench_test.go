package scenefile_test

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"example.com/glview/cpu"
	"example.com/glview/imagefile"
	"example.com/glview/scenefile"
	"example.com/glview/timeline"
)

const vessels, reportsEach = 5000, 1000

// writeDayOfAIS writes a table as MarineCadastre does: in order of time, with all its columns.
// Every vessel is under way all day, at 6 to 20 knots, and wanders.
func writeDayOfAIS(b *testing.B, path string) {
	b.Helper()
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	type vessel struct{ lon, lat, course, knots float64 }
	rng, fleet, out := rand.New(rand.NewPCG(1, 2)), make([]vessel, vessels), bufio.NewWriter(file)
	for i := range fleet {
		fleet[i] = vessel{-97 + 16*rng.Float64(), 22.5 + 7*rng.Float64(), 360 * rng.Float64(), 6 + 14*rng.Float64()}
	}
	fmt.Fprintln(out, "MMSI,BaseDateTime,LAT,LON,SOG,COG,Heading,VesselName,IMO,CallSign,VesselType,Status,Length,Width,Draft,Cargo,TransceiverClass")
	const interval = 24 * time.Hour / reportsEach
	for report := range reportsEach {
		for i := range fleet {
			v := &fleet[i]
			when := time.Date(2024, 3, 1, 0, 0, i*80/vessels, 0, time.UTC).Add(time.Duration(report) * interval)
			fmt.Fprintf(out, "%d,%s,%.5f,%.5f,%.1f,%.1f,%.1f,VESSEL %d,IMO%d,WD%d,70,0,182,28,9.5,70,A\n",
				367000000+i, when.Format("2006-01-02T15:04:05"), v.lat, v.lon, v.knots, v.course, math.Floor(v.course), i, 9000000+i, i)
			if v.course += 4 * rng.NormFloat64(); v.lon < -97 || v.lon > -81 || v.lat < 22.5 || v.lat > 29.5 {
				v.course = math.Atan2(-89-v.lon, 26-v.lat) * 180 / math.Pi
			}
			v.course = math.Mod(v.course+360, 360)
			sin, cos := math.Sincos(v.course * math.Pi / 180)
			v.lon, v.lat = v.lon+sin*v.knots*interval.Hours()/54, v.lat+cos*v.knots*interval.Hours()/60
		}
	}
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
}

// writeChartAndShip writes an opaque map, and an arrowhead 16 pixels long.
func writeChartAndShip(b *testing.B, folder string) {
	b.Helper()
	chart, ship := image.NewNRGBA(image.Rect(0, 0, 1920, 1080)), image.NewNRGBA(image.Rect(0, 0, 10, 16))
	draw.Draw(chart, chart.Rect, image.NewUniform(color.NRGBA{16, 40, 72, 255}), image.Point{}, draw.Src)
	for y := range 16 {
		draw.Draw(ship, image.Rect(4-y/4, y, 6+y/4, y+1), image.White, image.Point{}, draw.Src)
	}
	for name, img := range map[string]*image.NRGBA{"chart.png": chart, "ship.png": ship} {
		if err := imagefile.Write(filepath.Join(folder, name), img, imagefile.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkDayOfVessels loads five million rows, and draws their whole day in 600 frames at 1080p.
func BenchmarkDayOfVessels(b *testing.B) {
	folder := b.TempDir()
	writeDayOfAIS(b, filepath.Join(folder, "ais.csv"))
	writeChartAndShip(b, folder)
	for _, c := range []struct{ name, keys string }{
		{"trails", "trail: 15min, label: none"},
		{"long-trails", "trail: 1h, label: none"},
		{"trails-and-labels", "trail: 15min"},
	} {
		b.Run(c.name, func(b *testing.B) {
			path := filepath.Join(folder, "day.yaml")
			text := "{fps: 60, duration: 10, map: {bounds: [-97.5, 21.7, -80.5, 30.3], projection: mercator}, layers: [{image: chart.png}," +
				"{image: ship.png, instances: ais.csv, tint: id, " + c.keys + "}, {clock: true}]}"
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				runtime.GC()
				start := time.Now()
				s, err := scenefile.Load([]string{path}, scenefile.Options{})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(time.Since(start).Seconds(), "s-to-load")
				start = time.Now()
				drawAll(b, s)
				b.ReportMetric(float64(s.Frames())/time.Since(start).Seconds(), "frames/s")
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB-at-most")
		})
	}
}

func drawAll(b *testing.B, s *timeline.Scene) {
	b.Helper()
	renderer, err := cpu.New(cpu.Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer renderer.Close()
	canvas, err := renderer.NewCanvas(s.Size)
	if err != nil {
		b.Fatal(err)
	}
	defer canvas.Close()
	player := s.Play()
	defer player.Close()
	for n := range s.Frames() {
		f, err := player.Frame(n)
		if err == nil {
			err = canvas.Draw(f)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
