package fonts

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/go-text/typesetting/font"
)

var regular = font.Aspect{Style: font.StyleNormal, Weight: font.WeightNormal, Stretch: font.StretchNormal}

// plain leaves out case, spaces and hyphens, in which names of one font differ.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_:", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// family returns the installed face for a name such as "Noto Serif Bold Italic".
func family(name string) (*Font, error) {
	wanted := plain(name)
	switch wanted {
	case "go", "gomedium":
		return Default(), nil
	case "dejavusans", "sans", "sansserif":
		return Backup(), nil
	case "dejavusansbold", "sansbold", "sansserifbold":
		return BoldBackup(), nil
	case "liberationsans":
		return Spare(), nil
	}
	for _, spelling := range append([]string{wanted}, genericFamilies(wanted)...) {
		face, style := bestFace(spelling)
		if face == nil {
			continue
		}
		const nearestWeight = 200
		if aspect, _ := parseStyle(style); style != "" && face.distance(aspect) >= nearestWeight {
			return nil, fmt.Errorf("%s is installed, but not in the style of %q; name a font file that has it", face.Family, name)
		}
		return load(face.path, face.index)
	}
	if like := similarFamily(wanted); like != "" {
		return nil, fmt.Errorf("no font named %q is installed; did you mean %q?", name, like)
	}
	return nil, fmt.Errorf("no font named %q is installed; install it, or name a font file such as Brand.otf", name)
}

// genericFamilies returns what a name such as "serif bold" may stand for.
func genericFamilies(wanted string) (spellings []string) {
	for _, generic := range [][]string{
		{"sansserif", "dejavusans", "notosans", "liberationsans", "arial"},
		{"serif", "dejavuserif", "notoserif", "liberationserif", "timesnewroman"},
		{"monospace", "dejavusansmono", "notosansmono", "liberationmono", "menlo", "consolas"},
	} {
		if style, ok := strings.CutPrefix(wanted, generic[0]); ok {
			for _, name := range generic[1:] {
				spellings = append(spellings, name+style)
			}
		}
	}
	return spellings
}

// bestFace returns the face nearest in style, of the longest family that begins a name.
func bestFace(wanted string) (best *installedFace, bestStyle string) {
	for _, face := range installed() {
		style, inFamily := strings.CutPrefix(wanted, plain(face.Family))
		aspect, isStyle := parseStyle(style)
		if !inFamily || !isStyle {
			continue
		}
		if best == nil || cmp.Or(cmp.Compare(len(style), len(bestStyle)), cmp.Compare(face.distance(aspect), best.distance(aspect))) < 0 {
			best, bestStyle = face, style
		}
	}
	return best, bestStyle
}

var weights = map[string]font.Weight{
	"thin": 100, "extralight": 200, "light": 300, "": 400, "regular": 400, "book": 400, "medium": 500,
	"semibold": 600, "demibold": 600, "bold": 700, "extrabold": 800, "black": 900, "heavy": 900,
}

func parseStyle(style string) (aspect font.Aspect, ok bool) {
	aspect = regular
	for _, slant := range []string{"italic", "oblique"} {
		if rest, slanted := strings.CutSuffix(style, slant); slanted {
			style, aspect.Style = rest, font.StyleItalic
		}
	}
	if rest, narrow := strings.CutPrefix(style, "condensed"); narrow {
		style, aspect.Stretch = rest, font.StretchCondensed
	}
	aspect.Weight, ok = weights[style]
	return aspect, ok
}

// distance is how unlike an aspect the face is. Slant counts most, and weight least.
func (f *installedFace) distance(to font.Aspect) int {
	d := int(math.Abs(float64(f.Aspect.Weight - to.Weight)))
	d += 1000 * int(8*math.Abs(float64(f.Aspect.Stretch-to.Stretch)))
	if f.Aspect.Style != to.Style {
		d += 100_000
	}
	return d
}

// similarFamily returns the installed family that a name may be a slip for.
func similarFamily(wanted string) string {
	faces := installed()
	i := slices.IndexFunc(faces, func(f *installedFace) bool {
		return levenshtein.ComputeDistance(wanted, plain(f.Family)) <= min(2, len(wanted)/4)
	})
	if i < 0 {
		return ""
	}
	return faces[i].Family
}
