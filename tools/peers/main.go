// Command peers times glview's cpu renderer beside pixman, SDL and libyuv on the
// standard workloads, checks their pictures, and prints a Markdown table.
// It is a module of its own so that glview builds without those libraries.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"
	"strings"
	"time"

	"example.com/glview/cpu"
	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/check/workload"
)

func main() {
	var opts cpu.Options
	size := flag.String("size", "1080p", "the canvas: 1080p, 4K, 8K or `WxH`")
	seed := flag.Int("seed", 1, "the seed for pictures and places")
	length := flag.Duration("time", time.Second, "how long to spend on each scene")
	flag.IntVar(&opts.Threads, "threads", 0, "the threads of glview and of each peer (default: one for each core)")
	flag.StringVar(&opts.Instructions, "kernels", "", "glview's kernels: "+strings.Join(cpu.InstructionSets(), ", ")+" (default: the last)")
	table := flag.String("table", "layers", "what to compare: layers, modes or blurs")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*table, *size, *seed, *length, opts); err != nil {
		fmt.Fprintln(os.Stderr, "peers:", err)
		os.Exit(1)
	}
}

func run(table, sizeName string, seed int, length time.Duration, opts cpu.Options) error {
	size, err := parseSize(sizeName)
	if err != nil {
		return err
	}
	set, err := workload.NewSet(size, seed)
	if err != nil {
		return err
	}
	r, err := cpu.New(opts)
	if err != nil {
		return err
	}
	defer r.Close()

	m := &match{renderer: r, set: set, length: length}
	m.pool = parallel.NewPool(min(cmp.Or(opts.Threads, math.MaxInt), runtime.GOMAXPROCS(0)))
	defer m.pool.Close()
	compare := map[string]func() error{"layers": m.compareLayers, "modes": m.compareModes, "blurs": m.compareBlurs}[table]
	if compare == nil {
		return fmt.Errorf("there is no table %q; use layers, modes or blurs", table)
	}
	fmt.Printf("Median milliseconds a frame at %dx%d, seed %d. glview: %s. Each peer has as many threads.\n\n", size.X, size.Y, seed, r.Device())
	return compare()
}

func (m *match) compareLayers() error {
	fmt.Println("| Scene | glview | pixman | SDL | libyuv | Fastest peer / glview |\n|---|--:|--:|--:|--:|--:|")
	all := []peer{pixman, sdl, libyuv}
	common := []string{"key", "mask", "blend", "alpha", "fog", "stack", "sprites-10k", "soft-sprites-10k"}
	product := 1.0
	for _, name := range common {
		times, err := m.race(name, all...)
		if err != nil {
			return err
		}
		product *= printRow(name, times, all...)
	}
	fmt.Printf("| **Geometric mean of the above** | | | | | **%.2f** |\n", math.Pow(product, 1/float64(len(common))))

	const turning = "turning-sprites-10k" // which only pixman can draw
	times, err := m.race(turning, pixman)
	if err == nil {
		printRow(turning, times, all...)
	}
	return err
}

// printRow returns how many times as fast glview is as the fastest peer.
func printRow(name string, times map[string]float64, peers ...peer) float64 {
	fmt.Printf("| %s | %.3f |", name, times["glview"])
	fastest := math.Inf(1)
	for _, p := range peers {
		if ms, raced := times[p.name]; raced {
			fmt.Printf(" %.3f |", ms)
			fastest = min(fastest, ms)
		} else {
			fmt.Print(" - |")
		}
	}
	ratio := fastest / times["glview"]
	fmt.Printf(" %.2f |\n", ratio)
	return ratio
}

func parseSize(text string) (size image.Point, err error) {
	for _, standard := range workload.Sizes() {
		if strings.EqualFold(text, standard.Name) {
			return standard.Point, nil
		}
	}
	if _, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &size.X, &size.Y); err != nil {
		return size, fmt.Errorf("%q is not a size; use 1080p, 4K, 8K or one like 1280x720", text)
	}
	// On less, the peers' rounding under piles of soft sprites fails the check.
	if least := workload.Sizes()[0]; size.X < least.X || size.Y < least.Y {
		return size, fmt.Errorf("%s is too small; use at least %s", text, least.Name)
	}
	return size, nil
}
