package videoenc

import (
	"errors"
	"io"
	"sync"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/media/ffmpeg"
)

// An outlet takes the pipe's bytes, as an [ffmpeg.Process] does.
type outlet interface {
	io.Writer
	WriteInPlace(frame []byte) error
	Wait() error

	// The last call is commit if Wait found nothing wrong, and else discard.
	commit() error
	discard()
}

// A fileOutlet is ffmpeg writing a file.
type fileOutlet struct {
	*ffmpeg.Process
	file *outfile.File
}

func (o fileOutlet) commit() error { return o.file.Commit() }

func (o fileOutlet) discard() {
	o.Kill()
	o.file.Discard()
}

// An encodedOutlet is ffmpeg writing a stream.
type encodedOutlet struct {
	*ffmpeg.Process
	copying sync.WaitGroup
	err     error
}

func newEncodedOutlet(process *ffmpeg.Process, w io.Writer) *encodedOutlet {
	o := &encodedOutlet{Process: process}
	o.copying.Go(func() {
		if _, o.err = io.Copy(w, process); o.err != nil {
			process.Kill()
		}
	})
	return o
}

func (o *encodedOutlet) Wait() error {
	_ = o.Input().Close() // it may be closed already
	o.copying.Wait()
	if failure, failed := errors.AsType[*ffmpeg.Error](o.Process.Wait()); failed {
		return failure
	}
	return o.err
}

func (o *encodedOutlet) commit() error { return nil }
func (o *encodedOutlet) discard()      { o.Kill() }

// A bareOutlet passes the bytes straight on.
type bareOutlet struct {
	w   io.Writer
	err error
}

func (o *bareOutlet) Write(data []byte) (n int, err error) {
	n, o.err = o.w.Write(data)
	return n, o.err
}

// WriteInPlace copies: an unknown reader may pass the pipe's pages on, and look at them much later.
func (o *bareOutlet) WriteInPlace(frame []byte) error {
	_, err := o.Write(frame)
	return err
}

func (o *bareOutlet) Wait() error   { return o.err }
func (o *bareOutlet) commit() error { return nil }
func (o *bareOutlet) discard()      {}
