//go:build linux

// Command armcount counts the instructions that the cpu renderer takes for each pixel
// of the named scenes, with each set of kernels. scripts/count-arm runs it under qemu.
package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"strings"
	"syscall"

	"example.com/glview/cpu"
	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
)

// size is large enough for pictures to be packed, as they are at 1080p.
var size = image.Pt(640, 480)

func main() {
	log.SetFlags(0)
	if err := printTable(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func printTable(scenes []string) error {
	sets := cpu.InstructionSets()
	fmt.Printf("| Scene | %s | Ratio |\n|---|%s--:|\n", strings.Join(sets, " | "), strings.Repeat("--:|", len(sets)))
	workloads, err := workload.NewSet(size, 1)
	if err != nil {
		return err
	}
	for _, name := range scenes {
		frame, err := framesOf(workloads, name)
		if err != nil {
			return err
		}
		counts := make([]float64, len(sets))
		fmt.Print("| ", name)
		for i, set := range sets {
			if counts[i], err = perPixel(frame, set); err != nil {
				return err
			}
			fmt.Printf(" | %.1f", counts[i])
		}
		fmt.Printf(" | %.1f |\n", counts[0]/counts[len(sets)-1])
	}
	return nil
}

// framesOf knows one more scene than the benchmark: yuv is screen's video, with no key.
func framesOf(workloads *workload.Set, name string) (func(n int) *scene.Frame, error) {
	if name != "yuv" {
		w, err := workloads.New(name)
		return w.Frame, err
	}
	w, err := workloads.New("screen")
	return func(n int) *scene.Frame {
		return &scene.Frame{Size: size, Layers: []scene.Layer{{Picture: w.Frame(n).Layers[1].Picture}}}
	}, err
}

// perPixel counts one whole frame, after those in which pictures are prepared.
func perPixel(frame func(n int) *scene.Frame, set string) (float64, error) {
	r, err := cpu.New(cpu.Options{Threads: 1, Instructions: set})
	if err != nil {
		return 0, err
	}
	defer r.Close()
	canvas, err := r.NewCanvas(size)
	if err != nil {
		return 0, err
	}
	defer canvas.Close()
	var counts [3]uint64
	for n := range counts {
		if err := canvas.Draw(frame(n)); err != nil {
			return 0, err
		}
		if counts[n], err = instructions(); err != nil {
			return 0, err
		}
	}
	return float64(counts[2]-counts[1]) / float64(size.X*size.Y), nil
}

// instructions asks plugin/count.c how many have run.
func instructions() (count uint64, err error) {
	const query = 9999
	answer, file, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer answer.Close()
	_, _, _ = syscall.Syscall(query, file.Fd(), 0, 0) // no kernel knows it, so it always fails
	file.Close()
	if _, err := fmt.Fscan(answer, &count); err != nil {
		return 0, fmt.Errorf("qemu gave no count (%w); run scripts/count-arm", err)
	}
	return count, nil
}
