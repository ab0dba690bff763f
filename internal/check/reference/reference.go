// Package reference describes the effects as fragment shaders that stand alone:
// their source, their uniforms, and an example of each with the frame that
// glview draws for it. The command line, the WebGL page and the manual all
// come from it.
//
// Every shader is one pass: draw it with [Effect.Vertex], blending off, to
// an RGBA8 target. Textures are uploaded top row first and the picture comes out
// upright, so glReadPixels returns its bottom row first.
package reference

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/glview/shaders"
)

// An Effect is one entry in the reference.
type Effect struct {
	Name, Summary string
	Controls      []Control

	// Quad says that the effect is a sprite, drawn as a strip of four vertices on
	// a target that holds the background. Others are one triangle over all of it.
	Quad bool

	Recipes []Recipe // how fixed functions give the effect, if that is usual

	// FloatDiffers says that the Float form is a simpler method. Otherwise it
	// is within [Effect.FloatLevels] of the Exact form.
	FloatDiffers bool
	roundsTwice  bool // the Exact form makes a texel of bytes, and then blends it

	// Family says that each choice of the first control is an effect of its
	// own, which the manual shows beside the others.
	Family bool

	stage func(*Example, Values) error
	album *album
}

// FloatLevels returns how far rounding can set the two forms apart.
func (e Effect) FloatLevels() uint8 {
	if e.roundsTwice {
		return 2
	}
	return 1
}

// A Control is a setting of an example, fit for a slider. Most set the uniform
// of the same name; others go into a table or several uniforms.
type Control struct {
	Name                    string
	Default, Min, Max, Step float64
	Choices                 []string // if any, the names of the values from 0
	Needs                   Values   // if any, it does nothing unless other controls are so
}

// Values holds controls' values by name. One left out has its default.
type Values map[string]float64

// Effects returns every effect. Each keeps its pictures for further examples.
func Effects() []Effect {
	effects := []Effect{
		key(), screenKey(), mask(), blend(), modes(), dissolve(), glass(), fogEffect(),
		tint(), adjust(), blur(), shadow(), radius(),
	}
	pictures := new(album)
	for i := range effects {
		effects[i].album = pictures
	}
	return effects
}

// Find returns the effect of a name, in any letter case.
func Find(name string) (Effect, error) {
	var names []string
	for _, e := range Effects() {
		if strings.EqualFold(e.Name, name) {
			return e, nil
		}
		names = append(names, e.Name)
	}
	return Effect{}, fmt.Errorf("there is no shader %q; choose from %s", name, strings.Join(names, ", "))
}

// Source returns the fragment shader.
func (e Effect) Source(d shaders.Dialect, f shaders.Form) string {
	source, err := shaders.Fragment(e.Name, d, f)
	if err != nil {
		panic(err) // every effect has its files
	}
	return source
}

// Vertex returns the vertex shader.
func (e Effect) Vertex(d shaders.Dialect) string {
	if e.Quad {
		return shaders.Quad(d)
	}
	return shaders.Vertex(d)
}

// A Declaration is a uniform as a shader declares it.
type Declaration struct{ Name, Type, Meaning string }

// Uniforms returns what a form and its vertex shader declare, samplers included, in order.
func (e Effect) Uniforms(f shaders.Form) []Declaration {
	var all []Declaration
	source := e.Source(shaders.GL330, f) + e.Vertex(shaders.GL330)
	for _, m := range regexp.MustCompile(`(?m)^uniform (\w+) (\w+); *// (.*)`).FindAllStringSubmatch(source, -1) {
		all = append(all, Declaration{Name: m[2], Type: m[1], Meaning: m[3]})
	}
	return all
}
