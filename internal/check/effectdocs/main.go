// Command effectdocs brings the manual's effect pages up to date, in the folder
// named by its argument. It draws each page's picture and rewrites all that
// follows its marker. Run it with "go generate ./internal/check/effectdocs".
package main

//go:generate go run . ../../../docs/effects

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"

	"example.com/glview/imagefile"
	"example.com/glview/internal/check/reference"
)

// marker ends the part of a page that is written by hand.
const marker = "<!-- The rest is written by `go generate ./internal/check/effectdocs`. -->\n"

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: effectdocs FOLDER")
		os.Exit(2)
	}
	for _, e := range reference.Effects() {
		if err := update(e, os.Args[1]); err != nil {
			fmt.Fprintln(os.Stderr, "effectdocs:", err)
			os.Exit(2)
		}
	}
}

func update(e reference.Effect, folder string) error {
	stem := filepath.Join(folder, e.Name)
	old, err := os.ReadFile(stem + ".md")
	if err != nil {
		return err
	}
	text, picture, err := revise(e, old)
	if err != nil {
		return err
	}
	if err := imagefile.Write(stem+".png", picture, imagefile.Options{}); err != nil {
		return err
	}
	return os.WriteFile(stem+".md", text, 0o644)
}

// revise returns a page as it should be, and its picture. A page with no marker
// is all prose, and gains one.
func revise(e reference.Effect, old []byte) ([]byte, *image.NRGBA, error) {
	usual, err := draw(e, nil)
	if err != nil {
		return nil, nil, err
	}
	values, err := workedValues(e, usual)
	if err != nil {
		return nil, nil, err
	}
	prose, _, _ := bytes.Cut(old, []byte(marker))
	page := bytes.NewBufferString(string(prose) + marker)
	if err := writeTail(page, e, usual.Example, values); err != nil {
		return nil, nil, err
	}
	if !e.Family {
		return page.Bytes(), usual.result, nil
	}
	sheet, err := contactSheet(e)
	return page.Bytes(), sheet, err
}
