package live

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
	"example.com/glview/screen"
)

// studio is a screen of some brightness, with a subject before it from x on.
func studio(green uint8, x int) *scene.Picture {
	return prepare.Build(image.Pt(96, 54), func(row []color.NRGBA, y int) {
		for i := range row {
			if row[i] = (color.NRGBA{0, green, green / 3, 255}); i >= x && i < x+24 && y > 12 {
				row[i] = color.NRGBA{200, 120, 90, 255}
			}
		}
	})
}

// takeovers plays ten frames a second, and returns those on which a new study is first used.
func takeovers(t *testing.T, delay time.Duration, frames []*scene.Picture) (numbers []int, last *scene.Shot) {
	t.Helper()
	s := studies{find: func(frames []*scene.Picture) (*scene.Shot, error) {
		time.Sleep(delay)
		return screen.Find(frames, screen.Options{})
	}}
	for n, p := range frames {
		shot, err := s.shotFor(p, float64(n)/10, true)
		if err != nil {
			t.Fatal(err)
		}
		if shot != last {
			numbers, last = append(numbers, n), shot
		}
	}
	return numbers, last
}

func repeat(p *scene.Picture, count int) []*scene.Picture {
	return slices.Repeat([]*scene.Picture{p}, count)
}

func TestStudiesTakeOverByTheStreamsTime(t *testing.T) {
	frames := slices.Concat(repeat(studio(200, 30), 50), repeat(studio(140, 30), 50))
	quick, shot := takeovers(t, 0, frames)
	slow, _ := takeovers(t, 20*time.Millisecond, frames)
	// The first frame and five; then relit at once, and the same two again.
	if len(quick) != 5 || quick[0] != 0 || quick[2] != 50 || !slices.Equal(quick, slow) {
		t.Errorf("studies took over at %v, and slower ones at %v", quick, slow)
	}
	if shot.Color.G != 140 {
		t.Errorf("the screen is taken to be %v", shot.Color)
	}
}

func TestAFadeIsFollowedFrameByFrame(t *testing.T) {
	var frames []*scene.Picture
	for green := uint8(220); green >= 130; green -= 10 {
		frames = append(frames, studio(green, 30))
	}
	numbers, shot := takeovers(t, 0, frames)
	if got := shot.Plate.Row(2)[2].G; len(numbers) != len(frames) || got < 129 || got > 131 {
		t.Errorf("the plate changed at %v, and ends at %d", numbers, got)
	}
}

func TestASubjectWhoMovesIsNoChangeOfLight(t *testing.T) {
	var frames []*scene.Picture
	for n := range 70 {
		frames = append(frames, studio(200, n))
	}
	if numbers, _ := takeovers(t, 0, frames); len(numbers) != 2 {
		t.Errorf("studies took over at %v", numbers)
	}
}

func TestAScreenMayComeLateAndBeCovered(t *testing.T) {
	dark := repeat(studio(0, 30), 31) // which ends between two looks
	numbers, shot := takeovers(t, 0, slices.Concat(dark, repeat(studio(200, 30), 5), dark))
	if !slices.Equal(numbers, []int{31}) || shot.Color.G != 200 {
		t.Errorf("studies took over at %v, the last with %v", numbers, shot.Color)
	}
}
