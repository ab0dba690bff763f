package tracks

import (
	"image/color"
	"io"
	"strings"

	"golang.org/x/image/colornames"

	"example.com/glview/timeline"
)

func readWith(text string, opts Options, most int) (*Set, error) {
	named := func(name string) (color.NRGBA, bool) {
		c, ok := colornames.Map[name]
		return color.NRGBA(c), ok
	}
	return Read(File{"t.csv", io.NewSectionReader(strings.NewReader(text), 0, int64(len(text))), most, named}, opts)
}

func read(text string) (*Set, error) { return readWith(text, Options{}, 1000) }

func readInstances(text string) (*timeline.Instances, error) {
	set, err := read(text)
	if err != nil {
		return nil, err
	}
	laid, err := set.Lay(Layout{})
	if err != nil {
		return nil, err
	}
	return laid.Instances, nil
}
