package viewer

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// A listing is what a folder holds: its folders and then its files, as people sort them.
type listing struct {
	folder  string
	entries []fileEntry
	err     error
}

type fileEntry struct {
	name     string
	isFolder bool
}

func listFolder(folder string) listing {
	found, err := os.ReadDir(folder)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	l := listing{folder: folder, err: err}
	for _, e := range found {
		l.entries = append(l.entries, fileEntry{e.Name(), e.IsDir() || e.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, e.Name()))})
	}
	order := collate.New(language.Und, collate.Numeric)
	rank := map[bool]int{false: 1}
	slices.SortFunc(l.entries, func(a, b fileEntry) int {
		return cmp.Or(rank[a.isFolder]-rank[b.isFolder], order.CompareString(a.name, b.name))
	})
	return l
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// resolveTyped splits what was typed into the folder that it leads to from another, and the rest.
func resolveTyped(from, typed string) (folder, name string) {
	typed = strings.TrimSpace(typed)
	if len(typed) > 1 && strings.ContainsAny(typed[:1], `"'`) && typed[0] == typed[len(typed)-1] { // as file managers copy it
		typed = typed[1 : len(typed)-1]
	}
	folder, name = filepath.Split(typed)
	if home, err := os.UserHomeDir(); err == nil && (typed == "~" || strings.HasPrefix(filepath.ToSlash(folder), "~/")) {
		folder, name = filepath.Split(home + cmp.Or(typed[1:], "/"))
	}
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(from, folder)
	}
	return filepath.Clean(folder), name
}

// nearby shortens a path that is within the working directory.
func nearby(path string) string {
	here, _ := os.Getwd() // without one, the path stays whole
	if short, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}

// A landmark is a folder that the chooser offers by name.
type landmark struct{ name, folder string }

func landmarks() (found []landmark) {
	add := func(name, folder string) {
		if isFolder(folder) && !slices.ContainsFunc(found, func(l landmark) bool { return l.folder == folder }) {
			found = append(found, landmark{name, folder})
		}
	}
	if home, err := os.UserHomeDir(); err == nil {
		add("Home", home)
		for _, name := range []string{"Desktop", "Documents", "Downloads", "Pictures", "Videos", "Movies", "Music"} {
			add(name, filepath.Join(home, name))
		}
	}
	if here, err := os.Getwd(); err == nil {
		add("Computer", filepath.VolumeName(here)+string(filepath.Separator))
		add(filepath.Base(here), here)
	}
	return found
}
