// Command swarm moves a thousand darts over a background by updating one slice
// of placements, and writes the last frame as swarm.png. Each picture is
// prepared and uploaded once, and only what moved is drawn again.
package main

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"math"
	"time"

	"example.com/glview/cpu"
	"example.com/glview/damage"
	"example.com/glview/imagefile"
	"example.com/glview/scene"
)

const darts, frames = 1000, 600

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	renderer, err := cpu.New(cpu.Options{}) // or gl.New(gl.Options{}): the pixels are the same
	if err != nil {
		return err
	}
	defer renderer.Close()

	placements := make([]scene.Placement, darts)
	frame := &scene.Frame{
		Size:       image.Pt(1920, 1080),
		Background: color.NRGBA{R: 16, G: 32, B: 48, A: 255},
		Layers:     []scene.Layer{{Picture: dart(), Anchor: new(scene.Pt(6, 8)), Placements: placements}},
	}
	canvas, err := renderer.NewCanvas(frame.Size)
	if err != nil {
		return err
	}
	defer canvas.Close()

	var tracker damage.Tracker
	start := time.Now()
	for n := range frames {
		for i := range placements {
			radius := 40 + float64(i)/2
			angle := 2.4*float64(i) + 2*float64(n)/radius
			placements[i].At = scene.Pt(960+radius*math.Cos(angle), 540+radius*math.Sin(angle))
			placements[i].Rotate = scene.Deg(angle*180/math.Pi + 180)
		}
		if regions, changed := tracker.Next(frame); changed {
			if err := canvas.Draw(frame, regions...); err != nil {
				return err
			}
		}
	}
	fmt.Printf("%d darts at %.0f frames a second\n", darts, frames/time.Since(start).Seconds())

	img, err := canvas.Read()
	if err != nil {
		return err
	}
	return imagefile.Write("swarm.png", img, imagefile.Options{})
}

// dart is an amber triangle that points up, which is heading 0.
func dart() *scene.Picture {
	img := image.NewNRGBA(image.Rect(0, 0, 12, 16))
	for y := range 16 {
		for x := 5 - y/3; x <= 6+y/3; x++ {
			img.SetNRGBA(x, y, color.NRGBA{R: 255, G: uint8(230 - 6*y), B: 60, A: 255})
		}
	}
	return scene.Adopt(img)
}
