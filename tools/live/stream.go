package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/glview/assets"
	"example.com/glview/internal/media/ffmpeg"
)

// A take is a few frames in one light, which are played to and fro. They are made
// beforehand, so that the source costs only its writes.
type take [][]byte

const framesPerTake = 16

func (t take) frame(n int) []byte {
	n %= 2*len(t) - 2
	return t[min(n, 2*len(t)-2-n)]
}

func (t *trial) frameBytes() int { return t.size.X * t.size.Y * 3 / 2 }

// film pans across the studio of the demos, with grain, in two lights.
func (t *trial) film(folder string) (takes []take, background string, err error) {
	for _, name := range []string{"studio.jpg", "garden.png"} {
		data, err := fs.ReadFile(assets.Files(), name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), data, 0o600)
		}
		if err != nil {
			return nil, "", err
		}
	}
	for _, light := range []float64{1, 0.75} {
		filters := fmt.Sprintf("colorchannelmixer=rr=%[3]g:gg=%[3]g:bb=%[3]g,scale=%[1]d+2*%[4]d:%[2]d:out_color_matrix=bt709:out_range=tv,format=yuv420p,"+
			"loop=%[4]d:1,crop=%[1]d:%[2]d:2*n:0,noise=alls=3:allf=t", t.size.X, t.size.Y, light, framesPerTake)
		raw, err := ffmpeg.FFmpeg.Output(context.Background(), "-i", ffmpeg.File(filepath.Join(folder, "studio.jpg")),
			"-vf", filters, "-fps_mode", "passthrough", "-frames:v", fmt.Sprint(framesPerTake), "-f", "rawvideo", "pipe:1")
		if err != nil {
			return nil, "", err
		}
		takes = append(takes, slices.Collect(slices.Chunk(raw, t.frameBytes())))
	}
	return takes, filepath.Join(folder, "garden.png"), nil
}

func (t *trial) send(w io.Writer, takes []take, pid int) error {
	_, err := fmt.Fprintf(w, "YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420mpeg2\n", t.size.X, t.size.Y, t.rate)
	for n := 0; n < t.frames && err == nil; n++ {
		t.waits = append(t.waits, max(time.Since(t.due(n)), 0))
		time.Sleep(time.Until(t.due(n)))
		if _, err = io.WriteString(w, "FRAME\n"); err == nil {
			_, err = w.Write(takes[n*len(takes)/t.frames].frame(n))
		}
		if n%t.rate == 0 {
			t.memory = append(t.memory, residentMiB(pid))
		}
	}
	return err
}

// residentMiB returns 0 off Linux.
func residentMiB(pid int) (size int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	_, _ = fmt.Sscan(rest, &size)
	return size >> 10
}

func (t *trial) receive(r io.Reader) error {
	stream, frame := bufio.NewReader(r), make([]byte, len("FRAME\n")+t.frameBytes())
	if _, err := stream.ReadString('\n'); err != nil {
		return err
	}
	var background []byte
	for n := 0; ; n++ {
		if _, err := io.ReadFull(stream, frame); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		t.delays = append(t.delays, time.Since(t.due(n)))
		top := frame[len("FRAME\n")+t.size.X*t.size.Y/40:][:t.size.X] // a row's worth that the subject never reaches
		if n == 0 {
			background = slices.Clone(top)
		}
		if !alike(top, background) {
			t.unkeyed++
		}
	}
}

func alike(a, b []byte) bool {
	return slices.EqualFunc(a, b, func(a, b byte) bool { return max(a, b)-min(a, b) <= 8 })
}
