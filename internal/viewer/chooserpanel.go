package viewer

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/glview/internal/scenedoc"
	"example.com/glview/internal/viewer/ui"
)

func (v *Viewer) drawChooser(a ui.Area, c *chooser) {
	s := &v.screen
	c.follow()
	bar := a.Top(ui.Row)
	a.Top(8)
	everything := ui.Button{Label: "All files", On: c.showsAll, Tip: "List files of any kind, and hidden ones", Click: func() { c.showsAll, c.shown = !c.showsAll, nil }}
	s.Button(bar.Right(s.ButtonWidth(everything)), everything)
	s.Button(bar.Left(ui.Row), ui.Button{Icon: ui.Up, Tip: "The folder above", Click: func() { v.goTo(c, filepath.Dir(c.listed.folder)) }})
	v.drawCrumbs(bar.Pad(4, 0), c)

	if a.Dx() > 420 {
		side := a.Left(140)
		side.Right(10)
		for _, l := range c.landmarks[:min(len(c.landmarks), side.Dy()/ui.Row)] {
			v.drawEntry(side.Top(ui.Row), ui.Folder, l.name, l.folder == c.listed.folder, ui.Region{Click: func() { v.goTo(c, l.folder) }})
		}
	}
	if a.Dx() > 500 && !c.isForSaving() {
		path := ""
		if i := c.current(); i >= 0 {
			path = filepath.Join(c.listed.folder, c.shown[i].name)
		}
		v.drawPreview(a.Right(170), &c.preview, path)
		a.Right(10)
	}
	s.Round(a, ui.Corner, ui.Well)
	a = a.Pad(4, 4)
	if remark := c.remark(); remark != "" {
		s.Text(ui.Pick(len(c.shown) == 0, a, a.Bottom(ui.Row)), remark, ui.Body, ui.Dim, ui.Centred)
	}
	const rowHeight = 26
	if c.reveal {
		c.list.Reveal(c.current(), a.Dy()/rowHeight)
	}
	c.reveal = false
	s.List(a, &c.list, len(c.shown), rowHeight, func(i int, row ui.Area) {
		e := c.shown[i]
		v.drawEntry(row, ui.Pick(e.isFolder, ui.Folder, iconOf(scenedoc.KindOfFile(e.name))), e.name, slices.Contains(c.marked, i), ui.Region{
			Press:  func(ui.Point) { v.mark(c, i, v.mods.Ctrl, v.mods.Shift) },
			Double: func() { v.answer(v.dialog.answers[1]) },
		})
	})
}

func (c *chooser) remark() string {
	switch {
	case c.isForSaving() && errors.Is(c.listed.err, fs.ErrNotExist):
		return "This folder will be made."
	case c.listed.err != nil:
		return "This folder cannot be read: " + c.listed.err.Error() + "."
	case len(c.shown) == 0:
		return cmp.Or(c.problem, ui.Pick(c.shownFor == "", "No files of this kind here.", "Nothing here has that in its name."))
	}
	return c.problem
}

func (v *Viewer) drawEntry(a ui.Area, icon ui.Icon, name string, on bool, r ui.Region) {
	s := &v.screen
	r.Rect, r.Grip = a, ui.Pushed
	s.Round(a, ui.Corner, ui.Pick(on, ui.Chosen, ui.Pick(s.Region(r), ui.Raised, 0)))
	s.Icon(a.Left(32), icon, ui.Pick(icon == ui.Folder, ui.Accent, ui.Dim))
	s.Text(a, name, ui.Body, ui.Bright, ui.Start)
}

// drawCrumbs shows as many as fit of the folders that lead to the listed one.
func (v *Viewer) drawCrumbs(a ui.Area, c *chooser) {
	const gap = 14
	s := &v.screen
	var crumbs []ui.Button
	for folder, last := c.listed.folder, ""; folder != last; folder, last = filepath.Dir(folder), folder {
		crumb := ui.Button{Label: strings.TrimSpace(filepath.Base(folder)), Fill: ui.Pick(last == "", ui.Raised, 0), Click: func() { v.goTo(c, folder) }}
		if last != "" && s.ButtonsWidth(gap, crumbs)+gap+s.ButtonWidth(crumb) > a.Dx() {
			break
		}
		crumbs = append(crumbs, crumb)
	}
	for i, crumb := range slices.Backward(crumbs) {
		s.Button(a.Left(s.ButtonWidth(crumb)), crumb)
		s.Text(a.Left(gap), ui.Pick(i > 0, "›", ""), ui.Body, ui.Faint, ui.Centred)
	}
}

// iconOf stands for a kind of file or layer.
func iconOf(kind string) ui.Icon {
	return cmp.Or(map[string]ui.Icon{
		"image": ui.Photo, "video": ui.Film, "audio": ui.Note, "text": ui.Letter, "subtitles": ui.Letter, "font": ui.Letter,
		"pane": ui.Pane, "fog": ui.Fog, "group": ui.Grouping,
	}[kind], ui.Page)
}
