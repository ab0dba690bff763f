package main

import (
	"testing"

	"example.com/glview/internal/check/reference"
	"example.com/glview/shaders"
)

func TestShadersListsTheEffects(t *testing.T) {
	list, _ := glview(t, exitDone, "shaders")
	wantIn(t, list, "key ", "screen ", "mask ", "blend ", "dissolve ", "glass ", "fog ")
}

func TestShadersPrintsTheFormAskedFor(t *testing.T) {
	fog, err := reference.Find("fog")
	must(t, err)
	for want, args := range map[string][]string{
		fog.Source(shaders.GL330, shaders.Exact): {"shaders", "Fog"},
		fog.Source(shaders.ES300, shaders.Exact): {"shaders", "fog", "--es"},
		fog.Source(shaders.GL330, shaders.Float): {"shaders", "fog", "--float"},
		shaders.Vertex(shaders.GL330):            {"shaders", "--vertex"},
		shaders.Vertex(shaders.ES300):            {"shaders", "fog", "--vertex", "--es"},
		shaders.Quad(shaders.GL330):              {"shaders", "key", "--vertex"},
	} {
		if got, _ := glview(t, exitDone, args...); got != want {
			t.Errorf("%q printed:\n%s", args, got)
		}
	}
}

func TestShadersSaysWhatIsWrong(t *testing.T) {
	for want, args := range map[string][]string{
		`no shader "mist"; choose from key, screen`: {"shaders", "mist"},
		"one shader at a time":                      {"shaders", "fog", "key"},
		"need the name of a shader":                 {"shaders", "--float"},
	} {
		_, message := glview(t, exitError, args...)
		wantIn(t, message, want)
	}
}
