package viewer

import "example.com/glview/internal/viewer/ui"

// takesKey offers a key to a dialog, a menu or a field, before any command has it.
func (v *Viewer) takesKey(key Key) bool {
	s := &v.screen
	switch {
	case v.dialog != nil:
		v.dialogKey(key)
	case v.menu != nil:
		v.menuKey(key.Name)
	case s.Focused() == "" && key.Name != "tab":
		return false
	case !s.Key(key.Name, key.Ctrl, key.Shift) && key.Ctrl: // a command, such as saving, sees what was typed
		s.Blur()
		return false
	}
	v.layOut() // the next key may be for another field
	return true
}

// takesChar is takesKey for a character.
func (v *Viewer) takesChar(c rune) bool {
	if !v.screen.Type(string(c)) && v.dialog != nil {
		v.dialogChar(c)
		return true
	}
	return v.screen.Focused() != "" || v.menu != nil
}

// focus gives the keyboard to a field, if it is in sight.
func (v *Viewer) focus(id string) {
	v.screen.Focus(id)
	v.layOut()
}

func (e Paste) apply(v *Viewer) { v.screen.Type(string(e)) }

func (DoubleClick) apply(v *Viewer) {
	if v.screen.Under().Grip == ui.Surface && v.work != nil && v.work.hasWords() {
		v.screen.Cancel()
		v.editWords()
		return
	}
	v.screen.DoubleClick()
}
