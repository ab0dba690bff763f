//go:build cgo && !headless

package window

import (
	"fmt"
	"image"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/cpu"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/internal/core/windowing"
	"example.com/glview/scene"
)

// A Window shows pictures, and never waits for the display's refresh.
type Window struct {
	pane     *glfw.Window
	renderer *cpu.Renderer // fits a picture of any size to the pane
	shown    image.Point   // the size of the texture that holds the result
	closing  chan struct{}
}

// Open opens a window. It calls quit when the user closes that, or presses Esc or Q.
func Open(quit func()) (*Window, error) {
	renderer, err := cpu.New(cpu.Options{})
	if err != nil {
		return nil, err
	}
	w := &Window{renderer: renderer, closing: make(chan struct{})}
	if err := windowing.Do(func() error { return w.open(quit) }); err != nil {
		renderer.Close()
		return nil, fmt.Errorf("%w: check DISPLAY, or leave out --window", err)
	}
	go w.answerEvents()
	return w, nil
}

func (w *Window) open(quit func()) (err error) {
	if err := windowing.Start(); err != nil {
		return err
	}
	if w.pane, err = windowing.NewWindow(paneSize()); err != nil {
		return err
	}
	w.pane.MakeContextCurrent()
	glfw.SwapInterval(0)
	if err := glcontext.Bind(glfw.GetProcAddress); err != nil {
		return err
	}
	var texture, framebuffer uint32 // they stay bound, and go with the context
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.GenFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)

	w.pane.SetTitle("glview bench")
	w.pane.SetCloseCallback(func(*glfw.Window) { quit() })
	w.pane.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
		if action == glfw.Press && (key == glfw.KeyEscape || key == glfw.KeyQ) {
			quit()
		}
	})
	w.pane.SetRefreshCallback(func(*glfw.Window) { w.present() })
	w.pane.Show()
	return w.show(nil, "Making the scenes…")
}

// paneSize suits a 16:9 picture and its caption, as far as the desktop allows.
func paneSize() image.Point {
	size := image.Pt(1280, 757)
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		_, _, across, down := monitor.GetWorkarea()
		size = image.Pt(min(size.X, across), min(size.Y, down))
	}
	return size
}

// answerEvents keeps the window alive while scenes are made and slow frames drawn.
func (w *Window) answerEvents() {
	for tick := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-w.closing:
			return
		case <-tick:
			_ = windowing.Do(func() error { // it has worked before, so it cannot fail
				glfw.PollEvents()
				return nil
			})
		}
	}
}

// Show returns when the picture is in the window, and the device has no more to do for it.
func (w *Window) Show(picture *image.NRGBA, caption string) error {
	return windowing.Do(func() error { return w.show(picture, caption) })
}

func (w *Window) show(picture *image.NRGBA, caption string) error {
	size := image.Pt(w.pane.GetFramebufferSize())
	if size.X == 0 || size.Y == 0 { // it is minimised
		return nil
	}
	f, err := layout(size, picture, caption)
	if err != nil {
		return err
	}
	img, err := scene.Render(w.renderer, f)
	if err != nil {
		return err
	}
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(img.Stride/4))
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(img.Pix))
	w.shown = size
	w.present()
	return glcontext.Err()
}

// present turns the texture over, as a window's row 0 is the bottom one.
func (w *Window) present() {
	if w.shown == (image.Point{}) {
		return
	}
	width, height := w.pane.GetFramebufferSize()
	gl.BlitFramebuffer(0, 0, int32(w.shown.X), int32(w.shown.Y), 0, int32(height), int32(width), 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	w.pane.SwapBuffers()
	gl.Finish()
}

// Close takes the window away. GLFW stays, since backends may share it.
func (w *Window) Close() {
	w.closing <- struct{}{}
	_ = windowing.Do(func() error {
		w.pane.Destroy()
		return nil
	})
	w.renderer.Close()
}
