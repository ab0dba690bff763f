// Package ffmpeg runs the ffmpeg and ffprobe programs, which only video needs.
package ffmpeg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"

	"example.com/glview/internal/base/parallel"
)

// A Program is found on the PATH by this name.
type Program string

// The programs.
const (
	FFmpeg  Program = "ffmpeg"
	FFprobe Program = "ffprobe"
)

// ErrMissing is in the error for a program that is not installed.
var ErrMissing = errors.New("install ffmpeg (apt install ffmpeg, or brew install ffmpeg) and put it on the PATH")

// The user's own settings come after these, and so win.
const (
	// keepFrames has glibc keep the memory of freed frames, where it would hand it back and fault it in again.
	keepFrames = "GLIBC_TUNABLES=glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=268435456"

	// noBLAS is for an ffmpeg that links OpenBLAS, as Debian's may. Its threads
	// would spin on every core for the first tenth of a second.
	noBLAS = "OPENBLAS_NUM_THREADS=1"
)

// Threads returns the options that hold a codec to this process's own limit, if it has one.
func Threads() []string {
	if limit := parallel.Limit(); limit > 0 {
		return []string{"-threads", strconv.Itoa(limit)}
	}
	return nil
}

// A Process is a running program. Writing feeds its "pipe:0" and reading drains
// its "pipe:1". It must be ended with Wait or Kill.
type Process struct {
	stdin, stdout *os.File
	cancel        context.CancelFunc
	log           tail
	wait          func() error
}

// Start runs the program, which logs only errors and is killed when ctx ends.
// File names in args must come from [Input] or [File].
func (p Program) Start(ctx context.Context, args ...string) (*Process, error) {
	path, err := exec.LookPath(string(p))
	if err != nil {
		return nil, fmt.Errorf("video needs the %s program, which was not found: %w", p, ErrMissing)
	}
	quiet := []string{"-hide_banner", "-loglevel", "error"}
	if p == FFmpeg {
		quiet = append(quiet, "-nostdin", "-nostats")
	}
	ctx, cancel := context.WithCancel(ctx)
	proc := &Process{cancel: cancel}
	cmd := exec.CommandContext(ctx, path, append(quiet, args...)...)
	cmd.Stderr, cmd.SysProcAttr = &proc.log, ownGroup()
	cmd.Env = slices.Concat([]string{keepFrames, noBLAS}, os.Environ(), []string{"AV_LOG_FORCE_NOCOLOR=1"})
	if err := proc.launch(cmd); err != nil {
		proc.release()
		return nil, fmt.Errorf("starting %s: %w", p, err)
	}
	proc.wait = sync.OnceValue(func() error {
		defer proc.release()
		proc.stdin.Close()
		switch err := cmd.Wait(); {
		case err == nil && !proc.log.lostOutput():
			return nil
		case ctx.Err() != nil:
			return context.Cause(ctx)
		default:
			return &Error{Program: p, Reason: proc.log.reason(args, fmt.Sprint(err))}
		}
	})
	return proc, nil
}

// Output runs the program to its end and returns what it printed.
func (p Program) Output(ctx context.Context, args ...string) ([]byte, error) {
	proc, err := p.Start(ctx, args...)
	if err != nil {
		return nil, err
	}
	proc.stdin.Close()
	out, err := io.ReadAll(proc)
	if err != nil {
		proc.Kill()
		return nil, err
	}
	return out, proc.Wait()
}

func (p *Process) launch(cmd *exec.Cmd) error {
	var itsInput, itsOutput *os.File
	var err error
	if itsInput, p.stdin, err = os.Pipe(); err != nil {
		return err
	}
	defer itsInput.Close()
	if p.stdout, itsOutput, err = outputPipe(); err != nil {
		return err
	}
	defer itsOutput.Close()
	Enlarge(itsInput)
	cmd.Stdin, cmd.Stdout = itsInput, itsOutput
	return cmd.Start()
}

func (p *Process) release() {
	p.cancel()
	p.stdin.Close()
	p.stdout.Close()
}

// Read reads the program's output. At its end, Wait says whether all went well.
func (p *Process) Read(b []byte) (int, error) { return p.stdout.Read(b) }

// Write feeds the program. If it has failed, the error is its own reason.
func (p *Process) Write(b []byte) (int, error) {
	n, err := p.stdin.Write(b)
	if err != nil {
		if reason := p.Wait(); reason != nil {
			err = reason
		}
	}
	return n, err
}

// Input returns the program's input, for a goroutine that feeds it while another
// reads. Unlike Write, a failure to write there leaves the output to be read.
func (p *Process) Input() io.WriteCloser { return p.stdin }

// WriteInPlace is Write for a frame, which the program may read where it lies.
// It must not change until another of its size has been written, or Wait returns.
func (p *Process) WriteInPlace(frame []byte) error {
	_, err := p.Write(frame[splice(p.stdin, frame):])
	return err
}

// Wait ends the program's input and waits for it to finish. The error is an
// [*Error], or the context's. Every call gives the same answer.
func (p *Process) Wait() error { return p.wait() }

// Kill stops the program, if it is still running, and waits until it has gone.
func (p *Process) Kill() {
	p.cancel()
	_ = p.wait() // It only says that the program was killed.
}
