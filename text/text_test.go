package text_test

import (
	"math"
	"strings"
	"testing"

	"example.com/glview/text"
)

func TestThePictureHoldsTheOutline(t *testing.T) {
	plain, err := text.Draw("Hi", text.Style{})
	if err != nil {
		t.Fatal(err)
	}
	outlined, err := text.Draw("Hi", text.Style{Outline: 4.5})
	if err != nil || outlined.Size() != plain.Bounds().Inset(-5).Size() {
		t.Errorf("%v became %v: %v", plain.Size(), outlined.Size(), err)
	}
}

func TestRefusals(t *testing.T) {
	for want, style := range map[string]text.Style{
		"font size": {Size: 500}, "outline": {Outline: math.NaN()}, "width": {Width: -1}, "gone.ttf": {Font: "gone.ttf"},
	} {
		if _, err := text.Draw("Hi", style); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", style, err)
		}
	}
}
