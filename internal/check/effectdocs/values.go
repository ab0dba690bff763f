package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"example.com/glview/cpuref"
	"example.com/glview/internal/check/reference"
	"example.com/glview/scene"
)

// A drawing is an example with cpuref's picture of it.
type drawing struct {
	*reference.Example
	result *image.NRGBA
}

func draw(e reference.Effect, values reference.Values) (drawing, error) {
	example, err := e.Example(values)
	if err != nil {
		return drawing{}, err
	}
	renderer := cpuref.New()
	defer renderer.Close()
	result, err := scene.Render(renderer, example.Frame)
	return drawing{example, result}, err
}

// workedValues returns a table, heading first: a few pixels of the usual
// drawing, and one for each other choice of each control.
func workedValues(e reference.Effect, usual drawing) ([][]string, error) {
	heading := []string{"Setting", "Pixel"}
	for _, t := range usual.pictures() {
		heading = append(heading, "`"+t.Name+"`")
	}
	table := [][]string{append(heading, "Result")}
	for _, at := range slices.Compact([]image.Point{usual.best(untouched), usual.best(mixed), usual.best(changed)}) {
		table = append(table, usual.row("the picture's", at))
	}
	for _, c := range e.Controls {
		for value, name := range c.Choices {
			if float64(value) == c.Default {
				continue
			}
			other, err := draw(e, reference.Values{c.Name: float64(value)})
			if err != nil {
				return nil, err
			}
			table = append(table, other.row(name+": "+other.uniformsUnlike(usual), other.best(mixed)))
		}
	}
	return table, nil
}

// pictures returns the textures that are not tables. The background is first.
func (d drawing) pictures() []reference.Texture {
	return slices.DeleteFunc(slices.Clone(d.Textures), func(t reference.Texture) bool { return t.Image.Rect.Dy() == 1 })
}

// A score rates a pixel by how far its result is from each picture's texel.
type score func(distances []int) int

func untouched(distances []int) int { return -distances[0] }
func changed(distances []int) int   { return distances[0] }

// mixed is highest for a result unlike all that went into it. Where results are
// only copies, it is as changed.
func mixed(distances []int) int { return slices.Min(distances)<<10 + changed(distances) }

// best returns the first pixel with the highest score, of those that all the pictures cover.
func (d drawing) best(rate score) (at image.Point) {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	pictures, highest := d.pictures(), math.MinInt
	distances := make([]int, len(pictures))
	covered := d.result.Rect
	for _, t := range pictures {
		covered = covered.Intersect(t.Image.Rect)
	}
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		for x := covered.Min.X; x < covered.Max.X; x++ {
			for i, t := range pictures {
				a, b := t.Image.NRGBAAt(x, y), d.result.NRGBAAt(x, y)
				distances[i] = apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
			}
			if rating := rate(distances); rating > highest {
				at, highest = image.Pt(x, y), rating
			}
		}
	}
	return at
}

// uniformsUnlike lists the uniforms that d sets otherwise than another drawing.
func (d drawing) uniformsUnlike(other drawing) string {
	var list []string
	for _, u := range d.Uniforms {
		if value := valueOf(u.Name, d.Example); value != valueOf(u.Name, other.Example) {
			list = append(list, "`"+u.Name+"` "+value)
		}
	}
	return strings.Join(list, ", ")
}

func (d drawing) row(setting string, at image.Point) []string {
	row := []string{setting, fmt.Sprintf("%d, %d", at.X, at.Y)}
	for _, t := range d.pictures() {
		row = append(row, channels(t.Image.NRGBAAt(at.X, at.Y)))
	}
	return append(row, channels(d.result.NRGBAAt(at.X, at.Y)))
}

func channels(c color.NRGBA) string {
	if c.A == 255 {
		return fmt.Sprintf("%d %d %d", c.R, c.G, c.B)
	}
	return fmt.Sprintf("%d %d %d %d", c.R, c.G, c.B, c.A)
}
