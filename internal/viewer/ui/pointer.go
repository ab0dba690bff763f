package ui

// A Point is a position in pixels.
type Point struct{ X, Y float64 }

// A Region is a part of the screen that answers the pointer, and hides the
// regions made before it. Any of its functions may be nil.
type Region struct {
	Rect    Area
	Tip     string
	Grip    Grip
	Press   func(Point)
	Drag    func(Point) // for each move between Press and Release
	Release func()
	Click   func() // on a release within Rect
	Drop    func() // on a release anywhere, but not if the press is cancelled
	Double  func() // after the Press that is the second of a double click
	Scroll  func(notches float64)

	field string // its ID, if it is one
}

// A Grip says how a region is handled, which decides the cursor.
type Grip uint8

// The grips.
const (
	Inert Grip = iota
	Pushed
	Slid
	Typed
	Surface // the caller's own, such as a canvas
)

// Region adds r, and reports whether the pointer is on it or holds it.
func (s *Screen) Region(r Region) (hot bool) {
	s.regions = append(s.regions, r)
	return r.Rect == s.hot
}

// Under returns the region that holds the pointer, or else the top one under it.
func (s *Screen) Under() Region {
	if s.held != nil {
		return *s.held
	}
	return s.top(func(*Region) bool { return true })
}

func (s *Screen) top(wanted func(*Region) bool) Region {
	for i := len(s.regions) - 1; i >= 0 && s.inside; i-- {
		if r := &s.regions[i]; s.points(r) && wanted(r) {
			return *r
		}
	}
	return Region{}
}

func (s *Screen) points(r *Region) bool {
	box, p := s.Pixels(r.Rect), s.pointer
	return p.X >= float64(box.Min.X) && p.X < float64(box.Max.X) && p.Y >= float64(box.Min.Y) && p.Y < float64(box.Max.Y)
}

// Hovers reports whether the region under the pointer is an area, or within it.
func (s *Screen) Hovers(a Area) bool { return !s.hot.Empty() && s.hot.In(a.Rectangle) }

// Pointer returns where the pointer last was.
func (s *Screen) Pointer() Point { return s.pointer }

// Holding reports whether a press has yet to be released.
func (s *Screen) Holding() bool { return s.held != nil }

// Move moves the pointer.
func (s *Screen) Move(to Point) {
	moved := to != s.pointer
	s.pointer, s.inside = to, true
	if moved && s.held != nil && s.held.Drag != nil {
		s.held.Drag(to)
	}
}

// Leave takes the pointer off the screen. A drag goes on.
func (s *Screen) Leave() { s.inside = false }

// Press gives the pointer to r until it is released.
func (s *Screen) Press(r Region) {
	s.Cancel()
	if !s.KeepsFocus(r) {
		s.Blur()
	}
	if s.held, s.pressed = &r, r.Rect; r.Press != nil {
		r.Press(s.pointer)
	}
}

// DoubleClick says that the press under way is the second of two.
func (s *Screen) DoubleClick() {
	if s.held != nil && s.held.Double != nil {
		s.held.Double()
	}
}

// KeepsFocus reports whether a press on r would leave the keyboard where it is.
func (s *Screen) KeepsFocus(r Region) bool { return r.field == s.Focused() }

// Release ends a press.
func (s *Screen) Release() {
	r := s.held
	s.Cancel()
	if r != nil && r.Drop != nil {
		r.Drop()
	}
	if r != nil && r.Click != nil && s.points(r) {
		r.Click()
	}
}

// Cancel ends a press with no click.
func (s *Screen) Cancel() {
	r := s.held
	if s.held = nil; r != nil && r.Release != nil {
		r.Release()
	}
}

// Scroll turns the wheel. It passes through controls to what they lie on.
func (s *Screen) Scroll(notches float64) {
	if r := s.top(func(r *Region) bool { return r.Scroll != nil || r.Grip == Inert }); r.Scroll != nil {
		r.Scroll(notches)
	}
}
