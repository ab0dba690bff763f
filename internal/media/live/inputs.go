// Package live plays standard input, named pipes and cameras as layers.
//
// A [Source] is read once, in order, and has only its latest frame. A [Feed] is
// what one layer makes of that. A [Show] moves a scene's sources on, and says the
// time of each frame to draw.
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"weak"

	"golang.org/x/term"

	"example.com/glview/internal/media/ffmpeg"
)

// Stdin is the name of standard input.
const Stdin = "-"

// Is reports whether a path names standard input, a pipe or a camera.
func Is(path string) bool {
	if path == Stdin {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && (info.Mode()&fs.ModeNamedPipe != 0 || isCamera(path, info))
}

// Inputs are those that a program has opened. They stay open while its scene is
// built again, since none can be read twice. Any goroutine may use them.
type Inputs struct {
	ctx   context.Context
	stop  context.CancelFunc
	shown atomic.Bool

	mu     sync.Mutex
	opened map[string]func() (Input, error)
	feeds  map[Layer]weak.Pointer[Feed]
	work   sync.WaitGroup // that has a process to end
}

// An Input is what came down a pipe: a stream, or else one picture file.
type Input struct {
	Source  *Source
	Picture []byte
}

// NewInputs returns Inputs that must be closed.
func NewInputs() *Inputs {
	in := &Inputs{opened: map[string]func() (Input, error){}, feeds: map[Layer]weak.Pointer[Feed]{}}
	in.ctx, in.stop = context.WithCancel(context.Background())
	return in
}

// Open waits for the start of a path that [Is] live, unless it has been opened
// before. Pictures that follow one another state no rate, and get fps unless that is 0.
// Its errors, and those of reading, start with the input's name.
func (in *Inputs) Open(path string, fps float64) (Input, error) {
	key := path
	if absolute, err := filepath.Abs(path); err == nil && path != Stdin {
		key = absolute
	}
	in.mu.Lock()
	if in.opened[key] == nil {
		in.opened[key] = sync.OnceValues(func() (Input, error) { return in.open(path, fps) })
	}
	open := in.opened[key]
	in.mu.Unlock()
	return open()
}

func (in *Inputs) open(path string, fps float64) (Input, error) {
	p := &pipe{inputs: in, name: Name(path), fps: fps}
	err := p.connect(path)
	var input Input
	if err == nil {
		input, err = p.identify()
	}
	if err != nil {
		return Input{}, fmt.Errorf("%s: %w", p.name, cmp.Or(p.camera.failure(), err))
	}
	return input, nil
}

// Name returns what messages call an input.
func Name(path string) string {
	if path == Stdin {
		return "standard input"
	}
	return path
}

func (p *pipe) connect(path string) (err error) {
	file := os.Stdin
	if path == Stdin && term.IsTerminal(int(file.Fd())) {
		return errors.New("it is a terminal; pipe a video or a picture to glview")
	}
	if path != Stdin {
		if info, err := os.Stat(path); err == nil && isCamera(path, info) {
			return p.capture(path)
		}
		if file, err = os.Open(path); err != nil {
			return errors.Unwrap(err)
		}
		context.AfterFunc(p.inputs.ctx, func() { _ = file.Close() }) // it was only read
	}
	ffmpeg.Enlarge(file)
	p.read(file)
	return nil
}

// start runs a program until it is killed, or the inputs are closed.
func (in *Inputs) start(program ffmpeg.Program, args ...string) (*ffmpeg.Process, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	process, err := program.Start(in.ctx, args...)
	if err == nil {
		in.work.Go(func() {
			<-in.ctx.Done()
			process.Kill()
		})
	}
	return process, err
}

// Showing reports whether a [Show] has begun, which Ctrl-C should end and not abandon.
func (in *Inputs) Showing() bool { return in.shown.Load() }

// Close stops every source, and turns cameras off.
func (in *Inputs) Close() {
	in.mu.Lock()
	in.stop()
	in.mu.Unlock()
	in.work.Wait()
}
