package render

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"unicode"

	"example.com/glview/internal/media/numbered"
	"example.com/glview/internal/scenedoc"
)

// NameField stands for each input's name in the output path of a [Batch].
const NameField = "{name}"

var field = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}/\\]+\}`) })

// Fields returns the names that an output's path has in braces.
func Fields(path string) (names []string) {
	for _, written := range field().FindAllString(path, -1) {
		names = append(names, written[1:len(written)-1])
	}
	return names
}

// FileItem returns an item that is named after an input, and has yet to be given a Run.
func FileItem(input string, reads []string) Item {
	_, err := os.Stat(input)
	return Item{
		Label: input, Fields: map[string]string{"name": scenedoc.Name(input)}, Numbered: err != nil,
		Files: append(reads, input), // one that does not open is still no place to write
	}
}

// SafeName makes any text fit to be part of a file's name. It can then name no
// other folder, nor a hidden file or a device.
func SafeName(text string) string {
	const maxBytes = 200 // disks allow 255, with the rest of the name
	barred := `/\`
	if runtime.GOOS == "windows" {
		barred += `<>:"|?*`
	}
	name := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(barred, r) {
			return '_'
		}
		return r
	}, strings.ToValidUTF8(text[:min(len(text), maxBytes)], ""))
	undotted := strings.TrimLeft(name, ".")
	name = strings.Repeat("_", len(name)-len(undotted)) + undotted
	if !filepath.IsLocal(name) {
		return "_" + name
	}
	return name
}

// outputOf returns where an item's job writes. A % in a field is just a
// character, unless the item is itself numbered files.
func (b Batch) outputOf(item Item) Output {
	var pairs []string
	for name, value := range item.Fields {
		pairs = append(pairs, "{"+name+"}", value)
	}
	fill := strings.NewReplacer(pairs...).Replace
	out := b.Job.Output
	pattern, ok := numbered.Parse(out.Path)
	pattern.Before, pattern.After = fill(pattern.Before), fill(pattern.After)
	out.Path = fill(out.Path)
	if item.Numbered && !ok {
		pattern, ok = numbered.Parse(out.Path)
	}
	out.numbering = &numbering{pattern, ok, b.folders}
	return out
}
