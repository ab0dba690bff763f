//go:build cgo

package baseline

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/glcontext"
	"example.com/glview/scene"
)

type renderer struct {
	thread   *glcontext.Thread
	programs map[features]*glcontext.Program
	textures textures
	onES     bool
}

// New opens an OpenGL device, numbered from 1.
func New(device int) (scene.Renderer, error) {
	thread, err := glcontext.Start(device)
	if err != nil {
		return nil, err
	}
	r := &renderer{thread: thread, programs: map[features]*glcontext.Program{}}
	if err := r.do(r.setUp); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (r *renderer) setUp() error {
	r.onES = glcontext.Version().ES
	describePlacements()
	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.Disable(gl.DITHER)
	gl.Enable(gl.SCISSOR_TEST)
	return nil
}

func (r *renderer) do(call func() error) error {
	return r.thread.Do(func() error { return cmp.Or(call(), glcontext.Err()) })
}

func (r *renderer) NewCanvas(size image.Point) (scene.Canvas, error) {
	if err := scene.CheckSize(size); err != nil {
		return nil, err
	}
	c := &canvas{renderer: r, size: size}
	if err := r.do(c.allocate); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (r *renderer) Close() { r.thread.Stop() }

// A canvas is a premultiplied texture whose row 0 is the top one.
type canvas struct {
	*renderer
	size                 image.Point
	texture, framebuffer uint32
	translucent          bool // a frame has left alpha for Read to divide by
	img                  *image.NRGBA
}

func (c *canvas) allocate() error {
	c.texture = newTexture(c.size, gl.RGBA8, gl.RGBA, nil)
	if err := glcontext.Err(); err != nil {
		return fmt.Errorf("the baseline cannot make a texture of %d×%d: %w", c.size.X, c.size.Y, err)
	}
	gl.GenFramebuffers(1, &c.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, c.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, c.texture, 0)
	return c.paint(&scene.Frame{Size: c.size}, image.Rectangle{Max: c.size})
}

func (c *canvas) Draw(f *scene.Frame, regions ...image.Rectangle) error {
	return c.do(func() error {
		defer gl.Finish()
		return c.issue(f, regions)
	})
}

// DrawBurst draws the frames whole, as [glcontext.Burst] does.
func (c *canvas) DrawBurst(frames []*scene.Frame) (busy time.Duration, err error) {
	err = c.do(func() (err error) {
		busy, err = glcontext.Burst(len(frames), func(n int) error { return c.issue(frames[n], nil) })
		return err
	})
	return busy, err
}

// issue gives the driver a frame's commands, and does not wait for them.
func (c *canvas) issue(f *scene.Frame, regions []image.Rectangle) error {
	if err := f.Check(c.size); err != nil {
		return err
	}
	if len(regions) == 0 {
		regions, c.translucent = []image.Rectangle{f.Bounds()}, false
	}
	c.translucent = c.translucent || f.Background.A != 255
	for _, region := range regions {
		if err := c.paint(f, region.Intersect(f.Bounds())); err != nil {
			return err
		}
	}
	c.textures.endFrame()
	return nil
}

func (c *canvas) paint(f *scene.Frame, region image.Rectangle) error {
	gl.BindFramebuffer(gl.FRAMEBUFFER, c.framebuffer)
	gl.Viewport(0, 0, int32(c.size.X), int32(c.size.Y))
	gl.Scissor(int32(region.Min.X), int32(region.Min.Y), int32(region.Dx()), int32(region.Dy()))
	background := unit(premultiplied(f.Background))
	gl.ClearBufferfv(gl.COLOR, 0, &background[0])
	for i := range f.Layers {
		if err := c.drawLayer(&f.Layers[i], c.size); err != nil {
			return err
		}
	}
	return nil
}

func (c *canvas) Read() (*image.NRGBA, error) {
	if c.img == nil {
		c.img, _ = raster.New(c.size)
	}
	err := c.do(func() error {
		gl.BindFramebuffer(gl.FRAMEBUFFER, c.framebuffer)
		gl.ReadPixels(0, 0, int32(c.size.X), int32(c.size.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(c.img.Pix))
		return nil
	})
	if c.translucent && !raster.Opaque(raster.View(c.img).Pix) {
		return raster.Copy((*image.RGBA)(c.img)), err
	}
	return c.img, err
}

func (c *canvas) Close() {
	_ = c.do(func() error { // a failure to free has no remedy
		gl.DeleteFramebuffers(1, &c.framebuffer)
		gl.DeleteTextures(1, &c.texture)
		return nil
	})
}
