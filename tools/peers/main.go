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
	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
)

func main() {
	var opts cpu.Options
	size := flag.String("size", "1080p", "the canvas: 1080p, 4K, 8K or `WxH`")
	seed := flag.Int("seed", 1, "the seed for pictures and places")
	length := flag.Duration("time", time.Second, "how long to spend on each scene")
	flag.IntVar(&opts.Threads, "threads", 0, "glview's threads (default: one for each core)")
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

	fmt.Printf("Median milliseconds a frame at %dx%d, seed %d. glview: %s.\n", size.X, size.Y, seed, r.Device())
	switch threads := cmp.Or(opts.Threads, runtime.GOMAXPROCS(0)); table {
	case "layers":
		return compareLayers(r, set, length)
	case "modes":
		return compareModes(r, set, length, threads)
	case "blurs":
		return compareBlurs(r, set, length, threads)
	}
	return fmt.Errorf("there is no table %q; use layers, modes or blurs", table)
}

func compareLayers(r scene.Renderer, set *workload.Set, length time.Duration) error {
	fmt.Print("\nEach peer has one thread.\n\n")
	fmt.Println("| Scene | glview | pixman | SDL | libyuv | Fastest peer / glview |\n|---|--:|--:|--:|--:|--:|")
	// All the peers can draw these. The mean leaves out what only one can.
	common := []string{"key", "mask", "blend", "alpha", "fog", "stack", "sprites-10k", "soft-sprites-10k"}
	product := 1.0
	for i, name := range append(common, "turning-sprites-10k") {
		w, err := set.New(name)
		if err != nil {
			return err
		}
		contenders, err := race(r, w, length, (*stage).peers)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		product *= printRow(name, contenders)
		if i == len(common)-1 {
			fmt.Printf("| **Geometric mean of the above** | | | | | **%.2f** |\n", math.Pow(product, 1/float64(len(common))))
		}
	}
	return nil
}

// printRow returns how many times as fast glview is as the fastest peer.
func printRow(name string, contenders []*contender) float64 {
	cells, fastest := []string{"-", "-", "-", "-"}, math.Inf(1)
	for i, c := range contenders {
		cells[i] = fmt.Sprintf("%.3f", c.milliseconds())
		if i > 0 {
			fastest = min(fastest, c.milliseconds())
		}
	}
	ratio := fastest / contenders[0].milliseconds()
	fmt.Printf("| %s | %s | %.2f |\n", name, strings.Join(cells, " | "), ratio)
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
