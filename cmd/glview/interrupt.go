package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/media/live"
)

// tidyingTime is how long an interrupted job has to stop by itself.
const tidyingTime = 250 * time.Millisecond

// interruptibly runs a job that Ctrl-C stops at once, with no file left half
// written. A job that cannot stop, because it is decoding a large picture or
// waiting on a pipe, is left behind: the program is about to exit.
//
// But once any of inputs is playing, Ctrl-C only ends the recording, and the job has
// all the time that it needs to finish that. inputs may be nil.
func interruptibly(inputs *live.Inputs, job func(context.Context) error) error {
	return patiently(func(ctx context.Context) error {
		done := make(chan error, 1)
		go func() { done <- job(ctx) }()
		select {
		case err := <-done:
			return err
		case <-ctx.Done():
		}
		if inputs != nil && inputs.Showing() {
			return <-done
		}
		select {
		case err := <-done:
			if err == nil {
				return nil
			}
		case <-time.After(tidyingTime):
			outfile.Shutdown()
		}
		return context.Cause(ctx) // other errors follow from it
	})
}

// repeatTime is how long further signals count as the first. One often comes twice:
// from timeout, from a terminal that closes, or from a key that is held.
const repeatTime = time.Second

// patiently ends a job's context on Ctrl-C, and waits for the job. A later
// Ctrl-C kills the program.
func patiently(job func(context.Context) error) error {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // catching it would undo nohup, for ffmpeg too
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	context.AfterFunc(ctx, func() { time.AfterFunc(repeatTime, stop) })
	return job(ctx)
}
