//go:build cgo && !headless

// Command owncontext is a GLFW program that has glview draw into a texture of
// its own, in its own OpenGL context. The pixels never leave the GPU.
package main

import (
	"flag"
	"image"
	"image/color"
	"log"
	"os"
	"runtime"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	glviewgl "example.com/glview/gl"
	"example.com/glview/scene"
)

const width, height = 640, 360

func main() {
	frames := flag.Int("frames", 600, "stop after this many frames")
	flag.Parse()
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		log.Fatal("this example opens a window, so it needs a DISPLAY") // GLFW would panic
	}
	runtime.LockOSThread() // a context is current on one thread
	if err := run(*frames); err != nil {
		log.Fatal(err)
	}
}

func run(frames int) error {
	if err := glfw.Init(); err != nil {
		return err
	}
	defer glfw.Terminate()
	window, err := openWindow()
	if err != nil {
		return err
	}
	texture := newTexture()

	renderer, err := glviewgl.NewInContext(glfw.GetProcAddress, glviewgl.Options{})
	if err != nil {
		return err
	}
	defer renderer.Close()
	pane := []scene.Placement{{At: scene.Pt(240, 100)}}
	frame := &scene.Frame{
		Size:       image.Pt(width, height),
		Background: color.NRGBA{R: 16, G: 32, B: 48, A: 255},
		Layers: []scene.Layer{
			{Color: color.NRGBA{R: 255, G: 170, B: 40, A: 255}, Size: image.Pt(160, 160), Placements: pane},
			{Fog: &scene.Fog{Falloff: scene.Exp2}},
		},
	}
	canvas, err := renderer.NewCanvas(frame.Size)
	if err != nil {
		return err
	}
	defer canvas.Close()

	for n := 0; n < frames && !window.ShouldClose(); n++ {
		pane[0].Rotate = scene.Deg(float64(n))
		if err := canvas.Draw(frame); err != nil {
			return err
		}
		if err := renderer.CopyTo(texture, canvas, frame.Bounds()); err != nil {
			return err
		}
		// The texture's row 0 is the top, and a window's is the bottom.
		w, h := window.GetFramebufferSize()
		gl.BlitFramebuffer(0, 0, width, height, 0, int32(h), int32(w), 0, gl.COLOR_BUFFER_BIT, gl.LINEAR)
		window.SwapBuffers()
		glfw.PollEvents()
	}
	return nil
}

func openWindow() (*glfw.Window, error) {
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err := glfw.CreateWindow(width, height, "glview in your own context", nil, nil)
	if err != nil {
		return nil, err
	}
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	return window, gl.InitWithProcAddrFunc(glfw.GetProcAddress)
}

// newTexture makes an RGBA8 texture, and binds it as the source of blits.
// glview leaves that binding as it finds it.
func newTexture() (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	var framebuffer uint32
	gl.GenFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
	return texture
}
