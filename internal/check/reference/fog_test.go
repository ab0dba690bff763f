//go:build cgo

package reference_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/glview/internal/core/fog"
	"example.com/glview/internal/core/pixel"
	"example.com/glview/scene"
	"example.com/glview/shaders"
)

// fogHost runs the comment's lines for each line of settings, and writes what they upload, and shift.
const fogHost = `#include <math.h>
#include <stdint.h>
#include <stdio.h>

enum { GL_TEXTURE_2D, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE };

void glTexImage2D(int target, int level, int inner, int w, int h, int border, int format, int type, const void *texels) {
    fwrite(texels, 4, w * h, stdout);
}

int main(void) {
    double density, x, y;
    int falloff, radial, width, height;
    while (scanf("%lf %d %d %lf %lf %d %d", &density, &falloff, &radial, &x, &y, &width, &height) == 7) {
LINES
        fwrite(&shift, 4, 1, stdout);
    }
}
`

func TestFogsCommentMakesItsTable(t *testing.T) {
	var lines []string
	for _, m := range regexp.MustCompile(`(?m)^//     (.*)`).FindAllStringSubmatch(find(t, "fog").Source(shaders.GL330, shaders.Exact), -1) {
		lines = append(lines, m[1])
	}
	program := filepath.Join(t.TempDir(), "fog")
	compile := exec.CommandContext(t.Context(), "gcc", "-std=c99", "-Wall", "-Werror", "-o", program, "-x", "c", "-", "-lm")
	compile.Stdin = strings.NewReader(strings.Replace(fogHost, "LINES", strings.Join(lines, "\n"), 1))
	if report, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, report)
	}

	var settings []string
	var fields []*fog.Field
	dice := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		size, radial := image.Pt(2+dice.IntN(4000), 2+dice.IntN(4000)), i%2
		f := &scene.Fog{
			Falloff: scene.Falloff(i % 3), Density: float64(1+dice.IntN(60)) / []float64{10, 100, 10000}[dice.IntN(3)],
			Origin: new(scene.Pt(float64(dice.IntN(24000)-4000)/4, float64(dice.IntN(24000)-4000)/4)),
		}
		f.End = 1 / f.Density
		if radial == 0 {
			f.Depth = scene.Adopt(image.NewNRGBA(image.Rect(0, 0, 1, 1)))
		}
		fields = append(fields, fog.Describe(f, 255, size, f.Depth).Field())
		settings = append(settings, fmt.Sprintln(f.Density, int(f.Falloff), radial, f.Origin.X.Pixels(), f.Origin.Y.Pixels(), size.X, size.Y))
	}
	run := exec.CommandContext(t.Context(), program)
	run.Stdin = strings.NewReader(strings.Join(settings, ""))
	output, err := run.Output()
	if err != nil {
		t.Fatal(err)
	}
	made := make([]struct {
		Table pixel.FogTable
		Shift uint32
	}, len(fields))
	if err := binary.Read(bytes.NewReader(output), binary.LittleEndian, made); err != nil {
		t.Fatal(err)
	}
	for i, want := range fields {
		if made[i].Table != want.Table || uint(made[i].Shift) != want.Shift {
			t.Errorf("the table or shift differs from the renderer's for %s", settings[i])
		}
	}
}
