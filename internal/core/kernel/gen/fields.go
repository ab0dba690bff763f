package main

import (
	"fmt"
	"reflect"
	"strings"
	"unsafe"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"example.com/glview/internal/core/kernel"
	"example.com/glview/internal/core/texture"
)

// words returns how many lanes a texel of the pass's result takes.
func (a *asm) words() int { return a.pass.Format.Bytes() / 4 }

// field returns a field of the Block by its path, such as "Window.Cos". For a
// pass, the path starts with a slot, a parameter or a field of texture.Args.
// Offsets come from the Go types, so the two cannot drift apart.
func (a *asm) field(path string) mem {
	t, offset := reflect.TypeFor[kernel.Block](), 0
	if a.pass != nil {
		t, offset, path = a.passRoot(path)
	}
	for name := range strings.SplitSeq(path, ".") {
		f, found := t.FieldByName(name)
		if !found {
			panic(t.String() + " has no " + name)
		}
		t, offset = f.Type, offset+int(f.Offset)
	}
	return mem{Base: a.block, Disp: offset}
}

// passRoot returns the type and offset that a pass's path starts from, and the rest of the path.
func (a *asm) passRoot(path string) (t reflect.Type, offset int, rest string) {
	var args texture.Args
	first, rest, _ := strings.Cut(path, ".")
	for i, slot := range a.pass.Slots {
		if slot.Name == first {
			return reflect.TypeOf(args.In[i]), int(unsafe.Offsetof(args.In) + uintptr(i)*unsafe.Sizeof(args.In[i])), rest
		}
	}
	if _, found := reflect.TypeOf(args).FieldByName(first); found {
		return reflect.TypeOf(args), 0, path
	}
	return a.pass.Params, int(unsafe.Offsetof(args.Params)), path
}

// at returns texture.Args.At for a slot, along an axis.
func (a *asm) at(slot, axis int) mem { return a.field("At").Offset(8*slot + 4*axis) }

// scalar loads a 32-bit number, with its sign.
func (a *asm) scalar(m mem) reg.GPVirtual {
	r := a.GP64()
	a.MOVLQSX(m, r)
	return r
}

// stream returns the address, in the current row, of the vector in hand.
func (a *asm) stream(field string, scale uint8) mem {
	row := a.GP64()
	a.MOVQ(a.field(field+".corner"), row)
	a.streams = append(a.streams, stream{row, field})
	return mem{Base: row, Index: a.x, Scale: scale}
}

func (a *asm) pixels(field string) mem { return a.stream(field, 4) }

func (a *asm) label(name string) operand.LabelRef {
	a.labels++
	return operand.LabelRef(fmt.Sprint(name, a.labels))
}
