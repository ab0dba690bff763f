package outfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Place returns one spelling for all the paths that lead to a file, whether or
// not it exists yet.
func Place(path string) string {
	place := followLinks(path)
	if absolute, err := filepath.Abs(place); err == nil {
		place = followLinks(absolute) // the working folder may have links of its own
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return strings.ToLower(place) // their usual file systems ignore case
	}
	return place
}

// followLinks is [filepath.EvalSymlinks] for a path whose end may not exist yet.
func followLinks(path string) string {
	hopsLeft := 255 // ends a loop of links, which opening the path then reports
	var follow func(path string) string
	follow = func(path string) string {
		if found, err := filepath.EvalSymlinks(path); err == nil {
			return found
		}
		folder, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
		if name == "" {
			return path
		}
		folder = follow(folder)
		path = filepath.Join(folder, name)
		link, err := os.Readlink(path)
		if err != nil || hopsLeft == 0 {
			return path
		}
		hopsLeft--
		if !filepath.IsAbs(link) {
			link = folder + string(filepath.Separator) + link // Join would cancel ".." against a link
		}
		return follow(link)
	}
	return follow(path)
}
