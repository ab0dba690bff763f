// Live keys a paced green-screen stream from pipe to pipe, and prints the figures
// of docs/live.md: frames in and out, how long each took, and memory. Half way
// through, the light drops by a quarter.
//
//	go run ./tools/live -glview bin/glview -for 5m
//	go run ./tools/live -size 640x360 -for 10s -- --backend gl
package main

import (
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/glview/internal/media/ffmpeg"
)

func main() {
	log.SetFlags(0)
	program := flag.String("glview", "bin/glview", "the `program` to time")
	size := flag.String("size", "1920x1080", "of the frames, as `WxH`")
	rate := flag.Int("fps", 30, "frames a second")
	length := flag.Duration("for", 5*time.Minute, "how long the stream lasts")
	flag.Parse()
	t := &trial{rate: *rate, frames: int(length.Seconds() * float64(*rate))}
	if _, err := fmt.Sscanf(*size, "%dx%d", &t.size.X, &t.size.Y); err != nil || t.size.X%2+t.size.Y%2 != 0 {
		log.Fatal("give -size an even width and height, such as 1280x720")
	}
	if *length < 2*settling || *rate < 1 {
		log.Fatalf("give -for at least %v, and -fps at least 1", 2*settling)
	}
	if err := t.run(*program, flag.Args()); err != nil {
		log.Fatal(err)
	}
	if !t.report() {
		os.Exit(1)
	}
}

// A trial is one run, and what was seen of it.
type trial struct {
	size         image.Point
	rate, frames int

	began    time.Time
	waits    []time.Duration // from when each frame was due until it could start to go in
	delays   []time.Duration // and until all of it had come out
	unkeyed  int             // frames in which the screen showed
	memory   []int           // MiB, each second
	cpuTime  time.Duration
	wallTime time.Duration
}

func (t *trial) due(frame int) time.Time {
	return t.began.Add(time.Duration(frame) * time.Second / time.Duration(t.rate))
}

func (t *trial) run(program string, more []string) error {
	folder, err := os.MkdirTemp("", "glview-live")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	takes, background, err := t.film(folder)
	if err != nil {
		return err
	}
	itsInput, input, err := os.Pipe()
	if err != nil {
		return err
	}
	cmd := exec.Command(program, append([]string{"key", "-", "--over", background, "-o", "-", "--format", "y4m"}, more...)...)
	cmd.Stdin, cmd.Stderr = itsInput, os.Stderr
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = itsInput.Close() // glview has its own
	ffmpeg.Enlarge(input)

	t.began = time.Now()
	var both errgroup.Group
	both.Go(func() error {
		defer input.Close()
		return t.send(input, takes, cmd.Process.Pid)
	})
	both.Go(func() error { return t.receive(output) })
	piping := both.Wait()
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	t.cpuTime, t.wallTime = cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime(), time.Since(t.began)
	return piping
}
