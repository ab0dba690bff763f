//go:build cgo && !headless

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/glview/internal/base/raster"
)

// A desktop is an X server of the test's own, with one viewer on it.
type desktop struct {
	t           *testing.T
	env         []string
	framebuffer string // a file that the server draws in
	viewer      *exec.Cmd
	exited      chan struct{}
}

func newDesktop(t *testing.T) *desktop { return desktopOfDepth(t, 24) }

func desktopOfDepth(t *testing.T, bits int) *desktop {
	if testing.Short() {
		t.Skip("slow: it starts an X server")
	}
	folder := t.TempDir()
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprint("1280x720x", bits),
		"-fbdir", folder, "-nocursor", "-noreset", "-nolisten", "tcp")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	announcement, err := server.StdoutPipe()
	must(t, err)
	if err := server.Start(); err != nil {
		t.Fatalf("%v; install the xvfb package, as `make test` does", err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	var number int
	_, err = fmt.Fscan(announcement, &number)
	must(t, err)
	return &desktop{
		t: t, framebuffer: filepath.Join(folder, "Xvfb_screen0"),
		env: append(os.Environ(), fmt.Sprintf("DISPLAY=:%d", number), asProgram+"=1"),
	}
}

// view starts the viewer, and returns when its window has the keyboard.
func (d *desktop) view(args ...string) { d.start(append([]string{"view"}, args...)...) }

// start is view for any command that opens a window.
func (d *desktop) start(args ...string) {
	self, err := os.Executable()
	must(d.t, err)
	d.viewer = exec.CommandContext(d.t.Context(), self, args...)
	d.viewer.Env, d.viewer.Stderr = d.env, d.t.Output()
	must(d.t, d.viewer.Start())
	d.exited = make(chan struct{})
	go func() {
		_ = d.viewer.Wait()
		close(d.exited)
	}()
	d.t.Cleanup(func() { <-d.exited })
	d.until("the first frame", func() bool { return d.screenshot().NRGBAAt(1, 1) != color.NRGBA{A: 255} })
	d.do("search --class glview windowfocus")
}

// do runs a chain of xdotool's commands.
func (d *desktop) do(format string, args ...any) {
	d.t.Helper()
	cmd := exec.CommandContext(d.t.Context(), "xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
	cmd.Env = d.env
	if out, err := cmd.CombinedOutput(); err != nil {
		d.t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
}

func (d *desktop) drag(button int, from, to image.Point) {
	d.do("mousemove %d %d mousedown %d mousemove %d %d mouseup %d", from.X, from.Y, button, to.X, to.Y, button)
}

func (d *desktop) running() bool {
	select {
	case <-d.exited:
		return false
	default:
		return true
	}
}

func (d *desktop) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		running := d.running()
		if done() {
			return
		}
		if !running || time.Now().After(deadline) {
			d.t.Fatalf("waited in vain for %s; the viewer is running: %t", what, running)
		}
	}
}

// screenshot reads the server's XWD file, which ends with the pixels as BGRX.
func (d *desktop) screenshot() *image.NRGBA {
	file, err := os.ReadFile(d.framebuffer)
	must(d.t, err)
	img, grid := raster.New(image.Pt(int(binary.BigEndian.Uint32(file[16:])), int(binary.BigEndian.Uint32(file[20:]))))
	pixels := file[len(file)-len(img.Pix):]
	for i := range grid.Pix {
		grid.Pix[i] = color.NRGBA{R: pixels[4*i+2], G: pixels[4*i+1], B: pixels[4*i], A: 255}
	}
	return img
}

// await returns when the screen holds a picture, byte for byte.
func (d *desktop) await(what string, want *image.NRGBA) {
	d.t.Helper()
	d.until(what, func() bool { return holds(raster.View(d.screenshot()), raster.View(want)) })
}

func (d *desktop) awaitAt(what string, want *image.NRGBA, corner image.Point) {
	d.t.Helper()
	d.until(what, func() bool { return holds(raster.View(d.screenshot()).Sub(want.Rect.Add(corner)), raster.View(want)) })
}

func holds(screen, want raster.Grid) bool {
	for y := range screen.Size.Y - want.Size.Y + 1 {
		offset := bytes.Index(raster.Bytes(screen.Row(y)), raster.Bytes(want.Row(0)))
		if offset < 0 {
			continue
		}
		where, rows := image.Rectangle{Max: want.Size}.Add(image.Pt(offset/4, y)), 0
		for there := screen.Sub(where); rows < want.Size.Y && bytes.Equal(raster.Bytes(there.Row(rows)), raster.Bytes(want.Row(rows))); {
			rows++
		}
		if rows == want.Size.Y {
			return true
		}
	}
	return false
}

// extent returns the smallest rectangle round the screen's pixels of one colour.
func (d *desktop) extent(c color.NRGBA) image.Rectangle { return d.extentFrom(0, c) }

// extentFrom passes over the columns before left.
func (d *desktop) extentFrom(left int, c color.NRGBA) (r image.Rectangle) {
	screen := raster.View(d.screenshot())
	for y := range screen.Size.Y {
		for x, pixel := range screen.Row(y) {
			if pixel == c && x >= left {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

// ticks returns the processor time that the viewer has used, in the user's code and the system's.
func (d *desktop) ticks() string {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", d.viewer.Process.Pid))
	must(d.t, err)
	const user, system = 13, 14
	fields := strings.Fields(string(stat))
	return fields[user] + "+" + fields[system]
}
