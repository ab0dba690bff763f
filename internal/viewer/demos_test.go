package viewer

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/glview/assets"
)

func TestTheGalleryLeadsBackToTheUsersFiles(t *testing.T) {
	s := start(t, stage, Options{Inputs: []string{"scene.yaml", "sprite.png"}, Each: true})
	s.typeText("ng")
	s.openDemo(0)
	s.typeText("g")
	s.drag(s.find("Back to your own files"))
	if !strings.HasPrefix(s.shown.Title, "sprite.png") {
		t.Fatalf("the title is %q", s.shown.Title)
	}
	if s.typeText("ngg"); !strings.HasPrefix(s.shown.Title, "scene.yaml") {
		t.Errorf("the next file is %q", s.shown.Title)
	}
}

func TestTheNextDemoPlays(t *testing.T) {
	s := start(t, "", Options{})
	s.openDemo(slices.Index(assets.Demos(), "walk") - 1)
	if s.typeText(" n"); !s.work.head.playing || s.work.name != "walk" {
		t.Errorf("%s is paused", s.work.name)
	}
}

func TestEveryDemoIsInSight(t *testing.T) {
	count := len(assets.Demos())
	for _, room := range []image.Point{{1280, 600}, {1280, 480}, {1024, 460}, {800, 460}, {700, 900}, {2560, 1300}} {
		columns, width := cardGrid(room, count)
		rows := (count + columns - 1) / columns
		if size := image.Pt(columns*(width+cardGap), rows*(width*9/16+cardCaption+cardGap)); size.X > room.X || size.Y > room.Y {
			t.Errorf("the cards take %v of %v", size, room)
		}
	}
}
