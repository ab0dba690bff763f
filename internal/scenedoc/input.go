package scenedoc

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/media/live"
)

// name returns what the caller knows one of the options as.
func (o Options) name(field string) string {
	switch {
	case !o.Flags:
		return "Options." + field
	case field == "Vars":
		return "--set"
	}
	return "--" + strings.ToLower(field)
}

// errNoSize is for a scene that has neither a size nor a picture.
func (o Options) errNoSize() error {
	option := o.name("Size")
	if o.Flags {
		option += " 1280x720"
	}
	return fmt.Errorf("there is no picture to take the size from; give one with %s, or `size: [1280, 720]` at the top of a scene file", option)
}

// openInput works out what kind of input this is, and returns its tree.
func openInput(input string, opts Options) (*document, error) {
	if isInline(input) {
		d := &document{name: abbreviate(input)}
		if input == Blank {
			d.name, d.awaitsSize = "", true
		}
		return d, d.parse([]byte(input))
	}
	f, err := locate(input, opts.Demos)
	if err != nil {
		return nil, err
	}
	switch strings.ToLower(filepath.Ext(f.path)) {
	case ".yaml", ".yml", ".json":
		text, err := f.read(opts.Demos, maxSceneBytes)
		if err != nil {
			return nil, err
		}
		d := &document{name: f.path, file: f}
		if err := d.parse(text); err == nil || !f.isPicture(text) {
			return d, err
		}
	}
	if d := cmp.Or(soundDocument(input), subtitlesDocument(input), trackDocument(input)); d != nil {
		return d, nil
	}
	return pictureDocument(input, opts)
}

func isInline(input string) bool {
	return strings.HasPrefix(strings.TrimSpace(input), "{") && !isFile(input)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// locate finds the file or, failing that, the demo of this name.
func locate(input string, demos fs.FS) (file, error) {
	if demos == nil || input == live.Stdin || isFile(input) || strings.ContainsAny(input, `./\`) {
		return file{path: input}, nil
	}
	names, err := fs.Glob(demos, "*.yaml")
	if err != nil {
		return file{}, err
	}
	for i, path := range names {
		if names[i] = Name(path); strings.EqualFold(names[i], input) {
			return file{path: path, inDemos: true}, nil
		}
	}
	if _, err := os.Stat(input); errors.Is(err, fs.ErrNotExist) && len(names) > 0 {
		if strings.Contains(input, ": ") {
			return file{}, fmt.Errorf("there is no file called %q; a layer goes in braces, as in '{%[1]s}'", abbreviate(input))
		}
		return file{}, fmt.Errorf("there is no file or demo called %q; %s", input, suggest(input, "demos", names))
	}
	return file{path: input}, nil
}

// pictureDocument returns the tree of a layer that shows one picture.
func pictureDocument(path string, opts Options) (*document, error) {
	if path == "" {
		return nil, errors.New("an input is empty: name a scene file, a picture or a demo")
	}
	layer := &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{scalar("image"), scalar(path)}}
	if key := strings.TrimSpace(opts.Key); key != "" {
		value := scalar(key)
		if key[0] == '{' || key[0] == '[' {
			option := &document{name: opts.name("Key") + " " + abbreviate(key)}
			if err := option.parse([]byte(key)); err != nil {
				return nil, err
			}
			value = option.root
		}
		if layer.Content = append(layer.Content, scalar("key"), value); opts.Tolerance != 0 {
			layer.Content = append(layer.Content, scalar("tolerance"), plain(strconv.Itoa(opts.Tolerance)))
		}
	}
	return &document{root: layer}, nil
}

func scalar(text string) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
}
