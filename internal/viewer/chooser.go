package viewer

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/ui"
)

// A chooser asks for files to read or, with a suggestion, for one to write.
type chooser struct {
	title, body, verb string
	wanted            func(name string) bool // the files that are listed
	several           bool
	suggestion        string // its ending is added to a name that is typed with none
	use               func(paths []string)

	from      string // the folder that what is typed starts in
	typed     field
	listed    listing
	shown     []fileEntry
	shownFor  string
	marked    []int  // among shown; the keys move the last
	markedAt  string // what was typed then; more typing overrules them
	showsAll  bool
	problem   string
	landmarks []landmark
	list      ui.List
	reveal    bool
	preview   preview
}

// ofKinds returns a test for the files that [scenedoc.KindOfFile] calls so.
func ofKinds(kinds ...string) func(string) bool {
	return func(name string) bool { return slices.Contains(kinds, scenedoc.KindOfFile(name)) }
}

// chooseFile starts beside the suggestion, or else where files last came from.
func (v *Viewer) chooseFile(c chooser) {
	from, name := filepath.Split(c.suggestion)
	if c.suggestion == "" && v.work != nil {
		from = filepath.Dir(v.work.doc.Path())
	}
	c.from, _ = filepath.Abs(cmp.Or(ui.Pick(c.suggestion == "", v.panels.folder, ""), from)) // listing it says what is wrong
	c.typed, c.landmarks = field{text: name, hint: ui.Pick(name == "", "Type a name or a path", "")}, landmarks()
	c.preview.making = v.newQuietTask()
	v.showChooser(&c)
}

func (v *Viewer) showChooser(c *chooser) {
	v.ask(dialog{
		title: c.title, body: c.body, field: &c.typed, width: ui.Pick(c.isForSaving(), 680, 820), height: 336,
		content: func(a ui.Area) { v.drawChooser(a, c) }, key: func(key Key) bool { return v.chooserKey(c, key) },
		answers: []answer{{c.verb, func() { v.acceptChoice(c) }}},
	})
}

func (c *chooser) isForSaving() bool { return c.suggestion != "" }

// follow lists the folder that is typed, and what matches the rest.
func (c *chooser) follow() {
	folder, name := resolveTyped(c.from, c.typed.text)
	filter := ui.Pick(c.isForSaving(), "", strings.ToLower(name))
	if folder != c.listed.folder {
		c.listed = listFolder(folder)
	} else if c.shown != nil && filter == c.shownFor {
		return
	}
	c.shown, c.shownFor, c.marked, c.list, c.problem = []fileEntry{}, filter, nil, ui.List{}, ""
	for _, e := range c.listed.entries {
		isHidden := strings.HasPrefix(e.name, ".") && !strings.HasPrefix(filter, ".")
		if (c.showsAll || !isHidden && (e.isFolder || c.wanted(e.name))) && strings.Contains(strings.ToLower(e.name), filter) {
			c.shown = append(c.shown, e)
		}
	}
}

// goTo keeps the name of a file that is to be saved.
func (v *Viewer) goTo(c *chooser, folder string) {
	_, name := resolveTyped(c.from, c.typed.text)
	c.from = folder
	v.retype(ui.Pick(c.isForSaving(), name, ""))
	c.follow()
	c.marked = nil
}

func (v *Viewer) chooserKey(c *chooser, key Key) bool {
	c.follow()
	steps := map[string]int{"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
	switch {
	case key.Name == "backspace" && c.typed.text == "", key.Name == "up" && key.Ctrl:
		v.goTo(c, filepath.Dir(c.listed.folder))
	case len(c.shown) == 0:
		return key.Name == "tab"
	case key.Name == "tab":
		e := c.shown[max(c.current(), 0)]
		folder, _ := filepath.Split(c.typed.text)
		if !c.isForSaving() {
			v.retype(folder + e.name + ui.Pick(e.isFolder, string(filepath.Separator), ""))
		}
	case steps[key.Name] != 0:
		v.mark(c, min(max(c.current()+steps[key.Name], 0), len(c.shown)-1), false, key.Shift)
	default:
		c.marked = ui.Pick(key.Name == "enter", c.marked, nil)
		return false
	}
	return true
}

func (c *chooser) current() int {
	if len(c.marked) == 0 {
		return -1
	}
	return c.marked[len(c.marked)-1]
}

// mark highlights an entry: alone, as well as the others, or with all from the first.
func (v *Viewer) mark(c *chooser, i int, also, upTo bool) {
	switch at := slices.Index(c.marked, i); {
	case c.several && also && at >= 0:
		c.marked = slices.Delete(c.marked, at, at+1)
	case c.several && also:
		c.marked = append(c.marked, i)
	case c.several && upTo && len(c.marked) > 0:
		for c.marked = c.marked[:1]; c.current() != i; {
			c.marked = append(c.marked, c.current()+cmp.Compare(i, c.current()))
		}
	case c.isForSaving() && !c.shown[i].isFolder:
		c.from = c.listed.folder
		v.retype(c.shown[i].name)
		fallthrough
	default:
		c.marked = []int{i}
	}
	c.reveal, c.markedAt = true, c.typed.text
}

// chosen returns what is highlighted, else what is typed, else the only entry that matches that.
func (c *chooser) chosen() (paths []string) {
	c.follow()
	if c.markedAt == c.typed.text {
		for _, i := range slices.Sorted(slices.Values(c.marked)) {
			paths = append(paths, filepath.Join(c.listed.folder, c.shown[i].name))
		}
	}
	if len(paths) > 1 {
		paths = slices.DeleteFunc(paths, isFolder)
	}
	if len(paths) > 0 {
		return paths
	}
	folder, name := resolveTyped(c.from, c.typed.text)
	typed := filepath.Join(folder, name)
	if !c.isForSaving() && c.shownFor != "" && len(c.shown) == 1 && !exists(typed) {
		typed = filepath.Join(c.listed.folder, c.shown[0].name)
	}
	return []string{typed}
}

// acceptChoice goes into a folder, or uses the files.
func (v *Viewer) acceptChoice(c *chooser) {
	paths := c.chosen()
	switch first := paths[0]; {
	case isFolder(first):
		if !c.isForSaving() || c.current() < 0 { // otherwise what is typed is the file's name
			_, c.typed.text = filepath.Split(c.suggestion)
		}
		c.from, c.marked = first, nil
		v.showChooser(c)
		return
	case c.isForSaving():
		paths[0] += ui.Pick(filepath.Ext(first) == "", filepath.Ext(c.suggestion), "")
	case !exists(first) && !strings.Contains(first, "%"): // which would stand for numbered files
		c.problem = "There is no file called " + filepath.Base(first) + " here."
		v.showChooser(c)
		return
	default:
		v.panels.folder = filepath.Dir(first)
	}
	for i, path := range paths {
		paths[i] = nearby(path)
	}
	c.use(paths)
}
