package main

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.com/glview/internal/base/raster"
)

// blurFrames is how many frames a program blurs in one run.
const blurFrames = 16

// compareBlurs prints a table of blurs beside the vips and ffmpeg programs. Each
// gets opaque RGB in its own layout, and is charged only the time that it takes
// beyond the same run with no blur.
func (m *match) compareBlurs() error {
	folder, err := os.MkdirTemp("", "peers")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	fmt.Println("| Sigma | glview | vips | ffmpeg | Fastest peer / glview |\n|---|--:|--:|--:|--:|")
	threads := m.pool.Workers()
	for _, sigma := range []int{3, 30} {
		w, err := m.set.New(fmt.Sprint("blur-", sigma))
		if err != nil {
			return err
		}
		var file bytes.Buffer
		if err := png.Encode(&file, raster.Copy(w.Frame(0).Layers[1].Picture)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, "in.png"), file.Bytes(), 0o600); err != nil {
			return err
		}
		ffmpeg := fmt.Sprintf("ffmpeg -v error -filter_threads %d -i in.png -vf format=gbrp,loop=%d:1", threads, blurFrames-1)
		vips := fmt.Sprintf("vips --vips-concurrency=%d ", threads)
		if _, err := timed(folder, vips+fmt.Sprint("replicate in.png tall.v 1 ", blurFrames)); err != nil {
			return err
		}
		ours, err := m.raceOn(w, nil)
		if err != nil {
			return err
		}
		byVips, err := extra(folder, vips+fmt.Sprint("gaussblur tall.v out.v ", sigma), vips+"copy tall.v out.v")
		if err != nil {
			return err
		}
		byFFmpeg, err := extra(folder, ffmpeg+fmt.Sprint(",gblur=", sigma, " -f null -"), ffmpeg+" -f null -")
		if err != nil {
			return err
		}
		fmt.Printf("| %d | %.2f | %.2f | %.2f | %.2f |\n", sigma, ours["glview"], byVips, byFFmpeg, min(byVips, byFFmpeg)/ours["glview"])
	}
	return nil
}

// extra returns the median milliseconds a frame that one command takes beyond another.
func extra(folder, with, without string) (float64, error) {
	var c contender
	for range 7 {
		longer, err := timed(folder, with)
		if err != nil {
			return 0, err
		}
		shorter, err := timed(folder, without)
		if err != nil {
			return 0, err
		}
		c.times = append(c.times, (longer-shorter)/blurFrames)
	}
	return c.milliseconds(), nil
}

func timed(folder, command string) (time.Duration, error) {
	words, start := strings.Fields(command), time.Now()
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = folder
	if out, err := cmd.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s: %w: %s", command, err, out)
	}
	return time.Since(start), nil
}
