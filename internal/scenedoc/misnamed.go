package scenedoc

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func endsIn(path, endings string) bool {
	return slices.Contains(strings.Fields(endings), strings.ToLower(filepath.Ext(path)))
}

// otherKind says where a file that is no picture belongs, if its name tells.
func (f file) otherKind() error {
	for _, kind := range []struct{ endings, advice string }{
		{soundEndings, "this is a sound; play it with `audio`, in a layer of its own"},
		{subtitlesEndings, "these are subtitles; show them with `subtitles`, in a layer of their own"},
		{".ass .ssa .sub .sbv", "these are subtitles; save them as SRT or WebVTT, and show them with `subtitles`"},
		{fontEndings, "this is a font; give it as the `font` of some `text`"},
		{tableEndings, "this is a table; give it as a layer's `instances`, or fill a template from it"},
		{trackEndings, "these are tracks; give them as a layer's `instances`"},
		{".xlsx .xls .ods .numbers", "this is a workbook; save the sheet as CSV UTF-8"},
		{".yaml .yml", "this is a scene; give it as an input of its own, or copy its layers into a group"},
		{".svg .pdf .ai .eps", "this is a drawing; export it as a PNG, at the largest size that it is to have"},
	} {
		if endsIn(f.path, kind.endings) {
			return errors.New(kind.advice)
		}
	}
	return nil
}

// adviseMissing says what to do about a file that is not there.
func (f file) adviseMissing() string {
	slashed := filepath.ToSlash(f.path)
	switch {
	case strings.Contains(slashed, "http:/") || strings.Contains(slashed, "https:/"):
		return "nothing is fetched from the network, so download it first"
	case strings.Contains("/"+slashed, "/~/"):
		return "only a shell knows ~, so write the folder out"
	case strings.Contains(slashed, "*"):
		return "only a shell expands *, and only outside quotes, where some file matches"
	}
	if twin := f.namesake(); twin != "" {
		return fmt.Sprintf("did you mean %q?", twin)
	}
	return "check the name and the folder"
}

// namesake finds the only file whose name differs from f's just in letter case or in its ending.
func (f file) namesake() string {
	const mostEntries = 2000 // a batch may ask for each of its jobs
	folder, err := os.Open(filepath.Dir(f.path))
	if err != nil {
		return ""
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(mostEntries) // with none, there is no advice
	stem := func(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
	wanted := filepath.Base(f.path)
	names = slices.DeleteFunc(names, func(name string) bool { return name == wanted || !strings.EqualFold(stem(name), stem(wanted)) })
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
		return names[i]
	}
	if len(names) != 1 {
		return ""
	}
	return names[0]
}
