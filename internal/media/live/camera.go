package live

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"example.com/glview/internal/media/ffmpeg"
)

// isCamera goes by the name, since merely opening some other devices sets them off.
func isCamera(path string, info fs.FileInfo) bool {
	target, _ := filepath.EvalSymlinks(path) // as from /dev/v4l/by-id
	named := func(path string) bool { return strings.HasPrefix(filepath.Base(path), "video") }
	return info.Mode()&fs.ModeCharDevice != 0 && (named(path) || named(target))
}

// A camera is ffmpeg passing on a device's frames as they are. They are then read
// like any pipe's, and the device is opened only once.
type camera struct {
	process *ffmpeg.Process
	err     chan error // holds why it stopped, once it has
}

func (p *pipe) capture(device string) error {
	device, err := filepath.Abs(device) // which cannot be taken for an option or a URL
	if err != nil {
		return err
	}
	process, err := p.inputs.start(ffmpeg.FFmpeg, "-f", "v4l2", "-i", device,
		"-map", "0:v", "-c", "copy", "-f", "nut", "-write_index", "0", "-flush_packets", "1", "pipe:1")
	if err != nil {
		return err
	}
	p.camera = &camera{process, make(chan error, 1)}
	p.read(p.camera)
	return nil
}

func (c *camera) Read(b []byte) (int, error) {
	n, err := c.process.Read(b)
	if err == nil {
		return n, nil
	}
	if failed, ok := errors.AsType[*ffmpeg.Error](c.process.Wait()); ok && len(c.err) == 0 {
		c.err <- fmt.Errorf("the camera gives no pictures; check that it is plugged in, that no other program has it, and that you may use it: %w", failed)
	}
	return n, io.EOF
}

// failure returns why the camera stopped, if c is one and that was a fault.
func (c *camera) failure() error {
	if c == nil || len(c.err) == 0 {
		return nil
	}
	return <-c.err
}
