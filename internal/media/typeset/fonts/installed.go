package fonts

import (
	"cmp"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
)

// An installedFace is what is known of a face before it is parsed.
type installedFace struct {
	faceID
	font.Description
	hasColor bool
	letters  func() font.Cmap // nil if they cannot be read
}

// installed lists the system's faces, those that make the best stand-ins first.
// The library's own index needs a folder to write to, and reads far more.
var installed = sync.OnceValue(func() (faces []*installedFace) {
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // there may be none
	seen := map[string]bool{}
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
			path := filepath.Join(folder, name)
			if err == nil && !entry.IsDir() && IsFile(entry.Name()) && !seen[path] {
				seen[path] = true
				faces = append(faces, describe(path)...)
			}
			return nil // what cannot be read is left out
		})
	}
	return byLikeness(faces, regular)
})

var installedForBold = sync.OnceValue(func() []*installedFace {
	bold := regular
	bold.Weight = font.WeightBold
	return byLikeness(installed(), bold)
})

func byLikeness(faces []*installedFace, to font.Aspect) []*installedFace {
	return slices.SortedStableFunc(slices.Values(faces), func(a, b *installedFace) int {
		return cmp.Or(cmp.Compare(a.distance(to), b.distance(to)), cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.Family, b.Family))
	})
}

// withLoaders calls use with the faces of a file, unless that cannot be read.
func withLoaders(path string, use func([]*opentype.Loader)) {
	defer onPanic(func() {})
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	if loaders, err := opentype.NewLoaders(file); err == nil {
		use(loaders)
	}
}

func describe(path string) (faces []*installedFace) {
	withLoaders(path, func(loaders []*opentype.Loader) {
		for i, loader := range loaders {
			face := &installedFace{faceID: faceID{path, i}, hasColor: hasColor(loader)}
			face.Description, _ = font.Describe(loader, nil)
			face.letters = sync.OnceValue(face.readLetters)
			if !drawsPlaceholders(face.Family) {
				faces = append(faces, face)
			}
		}
	})
	return faces
}

// drawsPlaceholders knows the fonts that have a box for every character.
func drawsPlaceholders(family string) bool {
	name := plain(family)
	return strings.Contains(name, "lastresort") || name == "unifontsample" || name == "adobenotdef"
}

func (id faceID) readLetters() (letters font.Cmap) {
	withLoaders(id.path, func(loaders []*opentype.Loader) {
		raw, _ := loaders[id.index].RawTable(opentype.MustNewTag("cmap"))
		if table, _, err := tables.ParseCmap(raw); err == nil {
			letters, _, _ = font.ProcessCmap(table, tables.FPNone)
		}
	})
	return letters
}

// rank is lower for families that go better with the built-in fonts.
func (f *installedFace) rank() int {
	switch name := plain(f.Family); {
	case name == "notosanscjksc": // it has the other countries' forms too
		return 0
	case strings.Contains(name, "mono") || strings.Contains(name, "unifont"):
		return 4
	case strings.HasPrefix(name, "notosans"):
		return 1
	case strings.Contains(name, "sans"):
		return 2
	}
	return 3
}

func (f *installedFace) lists(letters []rune) (all bool) {
	defer onPanic(func() { all = false })
	listed := f.letters()
	return listed != nil && !slices.ContainsFunc(letters, func(r rune) bool {
		_, found := listed.Lookup(r)
		return !found && !IsBlank(r)
	})
}

// A search is for a font that has some letters.
type search struct {
	letters       string
	inColor, bold bool
}

var found sync.Map // from a search to a *Font, which may be nil

// StandIn returns the installed font most like f that has all of some letters,
// in colour or else not, or nil.
func (f *Font) StandIn(letters []rune, inColor bool) *Font {
	key := search{string(letters), inColor, f.IsBold}
	known, _ := found.Load(key)
	other, searched := known.(*Font)
	if !searched {
		other = key.run()
		found.Store(key, other)
	}
	return other
}

func (s search) run() *Font {
	letters, faces := []rune(s.letters), installed
	if s.bold {
		faces = installedForBold
	}
	for _, face := range faces() {
		if face.hasColor != s.inColor || !face.lists(letters) {
			continue
		}
		if f, err := load(face.path, face.index); err == nil && f.Has(letters) {
			return f
		}
	}
	return nil
}
