package main

// #include "peers.h"
import "C"

import (
	"fmt"
	"image"
	"time"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/check/workload"
	"example.com/glview/scene"
)

var pixmanOps = map[scene.Blend]C.pixman_op_t{
	scene.Multiply: C.PIXMAN_OP_MULTIPLY, scene.Screen: C.PIXMAN_OP_SCREEN, scene.Overlay: C.PIXMAN_OP_OVERLAY,
	scene.Darken: C.PIXMAN_OP_DARKEN, scene.Lighten: C.PIXMAN_OP_LIGHTEN,
	scene.ColorDodge: C.PIXMAN_OP_COLOR_DODGE, scene.ColorBurn: C.PIXMAN_OP_COLOR_BURN,
	scene.HardLight: C.PIXMAN_OP_HARD_LIGHT, scene.SoftLight: C.PIXMAN_OP_SOFT_LIGHT,
	scene.Difference: C.PIXMAN_OP_DIFFERENCE, scene.Exclusion: C.PIXMAN_OP_EXCLUSION,
	scene.Add: C.PIXMAN_OP_ADD, scene.Erase: C.PIXMAN_OP_OUT_REVERSE, scene.Atop: C.PIXMAN_OP_ATOP,
}

// A banded frame has pixman draw on several threads, in bands that stay in cache.
type banded struct {
	*stage
	blits []C.Blit
	op    C.pixman_op_t
}

const bandRows = 32

func (b *banded) Do(_, band int) {
	C.blend_pixman(b.canvas, &b.blits[0], b.op, C.int(band*bandRows), bandRows)
}

// compareModes prints a table of the blend modes, with the same threads for both.
func compareModes(r scene.Renderer, set *workload.Set, length time.Duration, threads int) error {
	pool := parallel.NewPool(threads)
	defer pool.Close()
	fmt.Printf("\nBlend modes. pixman has %d threads too.\n\n| Mode | glview | pixman | pixman / glview |\n|---|--:|--:|--:|\n", threads)
	for _, blend := range scene.Blends() {
		op, known := pixmanOps[blend]
		if !known {
			continue
		}
		w, err := set.New("blend-" + blend.String())
		if err != nil {
			return err
		}
		contenders, err := race(r, w, length, func(s *stage) []*contender {
			frame := &banded{stage: s, op: op}
			return []*contender{{
				name: "pixman", premultiplied: true, read: func() (*image.NRGBA, error) { return s.picture, nil },
				draw: func(n int) error {
					frame.blits = s.frames[n%len(s.frames)]
					pool.Run(frame, (s.picture.Rect.Dy()+bandRows-1)/bandRows)
					return nil
				},
			}}
		})
		if err != nil {
			return fmt.Errorf("%s: %w", blend, err)
		}
		ours, theirs := contenders[0].milliseconds(), contenders[1].milliseconds()
		fmt.Printf("| %s | %.3f | %.3f | %.2f |\n", blend, ours, theirs, theirs/ours)
	}
	return nil
}
