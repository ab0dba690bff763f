// Package webpage writes the shader reference as one HTML file. It runs each
// effect in WebGL 2, and holds the visitor's GPU to cpuref's results.
package webpage

import (
	"embed"
	"html/template"
	"io"

	"example.com/glview/internal/check/reference"
	"example.com/glview/shaders"
)

//go:embed page.html page.css gpu.js page.js
var files embed.FS

// A page is what the template and, as JSON, the scripts are given.
type page struct {
	Vertex   string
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
	p, pictures := &page{Vertex: shaders.Vertex(shaders.ES300)}, newGallery()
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

func (p *page) write(w io.Writer) error {
	t, err := template.New("page.html").Funcs(template.FuncMap{
		"style":  include[template.CSS],
		"script": include[template.JS],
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
