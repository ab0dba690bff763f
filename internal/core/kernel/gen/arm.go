package main

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/ir"

	"example.com/glview/internal/core/kernel/gen/neon"
)

// forArm translates the kernels that it can, and returns those. The rest keep their Go form.
func forArm(file *ir.File, set isa, entries []entry) (text []byte, translated []entry, err error) {
	arch := "armv8-a"
	if set.dots { // only what differs from the set below
		arch, entries = "armv8.2-a+dotprod", slices.DeleteFunc(entries, func(e entry) bool { return !slices.ContainsFunc(e.Instructions(), isDot) })
	}
	text = fmt.Appendf(nil, "%s#include \"textflag.h\"\n", header)
	for _, e := range entries {
		switch code, err := neon.Translate(file, e.Function, arch); {
		case errors.Is(err, neon.ErrUnsupported):
			log.Printf("%s is left out, and stays in Go: %v", e.Name, err)
		case err != nil:
			return nil, nil, err
		default:
			text, translated = fmt.Appendf(text, "\n%s", code), append(translated, e)
		}
	}
	return text, translated, nil
}

func isDot(i *ir.Instruction) bool { return strings.Contains(i.Opcode, "dot ") }
