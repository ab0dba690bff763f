// Package webpage writes the shader reference as one HTML file. It runs each
// effect in WebGL 2 as the visitor edits it, and holds the visitor's GPU to cpuref's results.
package webpage

import (
	"embed"
	"html/template"
	"io"
	"strings"

	"example.com/glview/internal/check/reference"
	"example.com/glview/shaders"
)

//go:embed page.html *.css *.js
var files embed.FS

// A page is what the template and, as JSON, the scripts are given.
type page struct {
	Effects  []effect
	Pictures []picture
}

// Write writes the page, which needs no other file and no network.
func Write(w io.Writer) error {
	p, err := newPage(reference.Effects())
	if err != nil {
		return err
	}
	return p.write(w)
}

func newPage(effects []reference.Effect) (*page, error) {
	p, pictures := new(page), newGallery()
	for _, e := range effects {
		described, err := describe(e, pictures)
		if err != nil {
			return nil, err
		}
		p.Effects = append(p.Effects, described)
	}
	var err error
	p.Pictures, err = pictures.pack()
	return p, err
}

// A vertexShader has a section that is only to be read.
type vertexShader struct{ Name, Summary, Source string }

// VertexShaders is for the template.
func (*page) VertexShaders() []vertexShader {
	return []vertexShader{
		{"quad", "The vertex shader of a sprite, such as key", shaders.Quad(shaders.ES300)},
		{"vertex", "The vertex shader of every other effect", shaders.Vertex(shaders.ES300)},
	}
}

func (p *page) write(w io.Writer) error {
	t, err := template.New("page.html").Funcs(template.FuncMap{
		"style":  include[template.CSS],
		"script": include[template.JS],
		"join":   strings.Join,
	}).ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

// include returns one of the embedded files, marked as needing no escaping.
func include[T template.CSS | template.JS](name string) (T, error) {
	text, err := files.ReadFile(name)
	return T(text), err
}
