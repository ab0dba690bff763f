package viewer

import (
	"os"
	"strings"
	"testing"
)

func TestUndoNamesTheFileThatItMisses(t *testing.T) {
	s := start(t, stage)
	s.send(Key{Name: "delete"})
	s.must(os.Rename("sprite.png", "away.png"))
	if s.ctrl("z"); s.failure == nil || !strings.Contains(s.failure.Error(), "sprite.png") {
		t.Errorf("the failure is %v", s.failure)
	}
	s.must(os.Rename("away.png", "sprite.png"))
	s.ctrl("z")
	s.wantPixel(110, 110, red)
}

func TestDeletingSelectsTheGroupBelowAndNotWhatIsInIt(t *testing.T) {
	s := start(t, "layers: [{layers: [{image: sprite.png}, {image: sprite.png}]}, {fog: exp}]")
	if s.send(Key{Name: "delete"}); s.work.selected != 0 {
		t.Errorf("layer %d is selected", s.work.selected)
	}
}

func TestWordsTypedOutsideAFieldDiscardNothing(t *testing.T) {
	for _, words := range []string{"good", "quad"} {
		s := start(t, stage)
		s.nudge()
		if s.typeText(words); s.work == nil || s.quit {
			t.Errorf("%q lost the edits", words)
		}
	}
}
