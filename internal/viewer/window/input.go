//go:build cgo && !headless

package window

import (
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"example.com/glview/internal/viewer"
)

// listen passes a window's input on as the viewer's events.
func listen(w *glfw.Window, handle func(viewer.Event)) {
	w.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { handle(viewer.Pointer{X: x, Y: y}) })
	w.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered {
			handle(viewer.Leave{})
		}
	})
	buttons := map[glfw.MouseButton]viewer.MouseButton{
		glfw.MouseButtonLeft: viewer.Left, glfw.MouseButtonRight: viewer.Right, glfw.MouseButtonMiddle: viewer.Middle,
	}
	var last click
	w.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		handle(modifiers(w))
		if which, known := buttons[button]; known {
			handle(viewer.Button{Which: which, Down: action == glfw.Press})
		}
		if button == glfw.MouseButtonLeft && action == glfw.Press && last.isDoubledAt(w.GetCursorPos()) {
			handle(viewer.DoubleClick{})
		}
	})
	w.SetScrollCallback(func(_ *glfw.Window, x, y float64) { handle(viewer.Scroll{X: x, Y: y}) })
	w.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		handle(modifiers(w))
		ctrl := mods&(glfw.ModControl|glfw.ModSuper) != 0
		if name := keyName(key, ctrl); name != "" && action != glfw.Release {
			handle(viewer.Key{Name: name, Ctrl: ctrl, Shift: mods&glfw.ModShift != 0})
			if ctrl && name == "v" {
				handle(viewer.Paste(w.GetClipboardString()))
			}
		}
	})
	w.SetCharCallback(func(_ *glfw.Window, char rune) { handle(viewer.Char(char)) })
	w.SetDropCallback(func(_ *glfw.Window, paths []string) { handle(viewer.Drop(paths)) })
	w.SetCloseCallback(func(*glfw.Window) { handle(viewer.CloseRequest{}) })
}

// A click is when and where the left button went down.
type click struct {
	at   time.Time
	x, y float64
}

// isDoubledAt notes a press, and reports whether it follows the last one closely.
func (c *click) isDoubledAt(x, y float64) bool {
	double := time.Since(c.at) < 400*time.Millisecond && max(math.Abs(x-c.x), math.Abs(y-c.y)) < 5
	if *c = (click{time.Now(), x, y}); double {
		*c = click{} // a third starts again
	}
	return double
}

// modifiers asks for each key, since on X11 an event's own bits do not yet count the key that it is about.
func modifiers(w *glfw.Window) viewer.Modifiers {
	held := func(keys ...glfw.Key) bool {
		return slices.ContainsFunc(keys, func(key glfw.Key) bool { return w.GetKey(key) == glfw.Press })
	}
	return viewer.Modifiers{
		Ctrl:  held(glfw.KeyLeftControl, glfw.KeyRightControl, glfw.KeyLeftSuper, glfw.KeyRightSuper),
		Shift: held(glfw.KeyLeftShift, glfw.KeyRightShift), Alt: held(glfw.KeyLeftAlt, glfw.KeyRightAlt),
	}
}

// keyName returns nothing for a key that arrives as a character instead.
func keyName(key glfw.Key, ctrl bool) string {
	if key > glfw.KeySpace && key <= glfw.KeyGraveAccent && ctrl {
		// Shortcuts follow the layout's letters or, if those are not Latin, the keys' places.
		if name := glfw.GetKeyName(key, 0); len(name) == 1 {
			return name
		}
		return strings.ToLower(string(rune(key)))
	}
	return map[glfw.Key]string{
		glfw.KeyLeft: "left", glfw.KeyRight: "right", glfw.KeyUp: "up", glfw.KeyDown: "down",
		glfw.KeyHome: "home", glfw.KeyEnd: "end", glfw.KeyPageUp: "pageup", glfw.KeyPageDown: "pagedown",
		glfw.KeyEnter: "enter", glfw.KeyKPEnter: "enter", glfw.KeyEscape: "escape", glfw.KeyTab: "tab",
		glfw.KeyBackspace: "backspace", glfw.KeyDelete: "delete", glfw.KeyF1: "f1", glfw.KeyF2: "f2", glfw.KeyF5: "f5", glfw.KeyF11: "f11",
	}[key]
}

func measure(w *glfw.Window) viewer.Resize {
	scale, _ := w.GetContentScale()
	return viewer.Resize{Framebuffer: image.Pt(w.GetFramebufferSize()), Window: image.Pt(w.GetSize()), Scale: float64(scale)}
}
