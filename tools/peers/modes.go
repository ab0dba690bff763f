package main

// #include "peers.h"
import "C"

import (
	"fmt"

	"example.com/glview/scene"
)

var pixmanOps = map[scene.Blend]C.pixman_op_t{
	scene.Over:     C.PIXMAN_OP_OVER,
	scene.Multiply: C.PIXMAN_OP_MULTIPLY, scene.Screen: C.PIXMAN_OP_SCREEN, scene.Overlay: C.PIXMAN_OP_OVERLAY,
	scene.Darken: C.PIXMAN_OP_DARKEN, scene.Lighten: C.PIXMAN_OP_LIGHTEN,
	scene.ColorDodge: C.PIXMAN_OP_COLOR_DODGE, scene.ColorBurn: C.PIXMAN_OP_COLOR_BURN,
	scene.HardLight: C.PIXMAN_OP_HARD_LIGHT, scene.SoftLight: C.PIXMAN_OP_SOFT_LIGHT,
	scene.Difference: C.PIXMAN_OP_DIFFERENCE, scene.Exclusion: C.PIXMAN_OP_EXCLUSION,
	scene.Add: C.PIXMAN_OP_ADD, scene.Erase: C.PIXMAN_OP_OUT_REVERSE, scene.Atop: C.PIXMAN_OP_ATOP,
}

// compareModes prints a table of the blend modes.
func (m *match) compareModes() error {
	fmt.Print("| Mode | glview | pixman | pixman / glview |\n|---|--:|--:|--:|\n")
	for _, blend := range scene.Blends() {
		if _, known := pixmanOps[blend]; !known || blend == scene.Over {
			continue
		}
		times, err := m.race("blend-"+blend.String(), pixman)
		if err != nil {
			return err
		}
		printRow(blend.String(), times, pixman)
	}
	return nil
}
