package neon

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/mmcloughlin/avo/ir"
)

// assemble returns the kernel for Go's assembler. That lacks most of NEON, so all
// but the branches are words, each beside its meaning.
func (p *program) assemble(f *ir.Function, arch string) (string, error) {
	p.settleCopies()
	var source strings.Builder
	for _, i := range p.code {
		if !i.isLabel() && !i.forGo {
			fmt.Fprintln(&source, i)
		}
	}
	words, err := encode(source.String(), arch)
	if err != nil {
		return "", err
	}

	var text strings.Builder
	name, frame := f.Name, when(p.frame > 0, localsAt+p.frame, 0)
	fmt.Fprintf(&text, "TEXT ·%s(SB), $%d-%d\n", name, frame, f.ArgumentBytes())
	if len(p.data) > 0 {
		fmt.Fprintf(&text, "\tMOVD $%sPool<>(SB), R%d\n", name, p.pool.register)
	}
	for _, i := range p.code {
		switch {
		case i.isLabel():
			fmt.Fprintf(&text, "%s:\n", i.label)
		case i.forGo:
			fmt.Fprintf(&text, "\t%s\n", strings.TrimSpace(i.String()+" "+i.label))
		default:
			fmt.Fprintf(&text, "\tWORD $0x%08x // %s\n", binary.LittleEndian.Uint32(words), i)
			words = words[4:]
		}
	}
	if len(p.data) > 0 {
		for at := 0; at < len(p.data); at += 8 {
			fmt.Fprintf(&text, "\nDATA %sPool<>+%d(SB)/8, $0x%016x", name, at, binary.LittleEndian.Uint64(p.data[at:]))
		}
		fmt.Fprintf(&text, "\nGLOBL %sPool<>(SB), RODATA|NOPTR, $%d\n", name, len(p.data))
	}
	return text.String(), nil
}

// settleCopies leaves just the copies that the choice of registers calls for.
func (p *program) settleCopies() {
	var code []*instruction
	for _, i := range p.code {
		if i.start != nil && i.start.register != i.values[0].register {
			code = append(code, copyOf(i.values[0], i.start))
		}
		if !i.isCopy() || i.values[0].register != i.values[1].register {
			code = append(code, i)
		}
	}
	p.code = code
}

func (i *instruction) String() string {
	numbers := make([]any, len(i.values))
	for n, v := range i.values {
		numbers[n] = v.register
	}
	return fmt.Sprintf(i.format, numbers...)
}

// assembler is GNU's. It also refuses any instruction that the architecture lacks.
const assembler = "aarch64-linux-gnu-as"

func encode(source, arch string) (words []byte, err error) {
	folder, err := os.MkdirTemp("", "neon")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	object := filepath.Join(folder, "kernel.o")
	command := exec.Command(assembler, "-march="+arch, "-o", object)
	command.Stdin = strings.NewReader(source)
	switch complaints, err := command.CombinedOutput(); {
	case errors.Is(err, exec.ErrNotFound):
		return nil, fmt.Errorf("%w; install binutils-aarch64-linux-gnu, as `make test` does", err)
	case err != nil || len(complaints) > 0:
		return nil, fmt.Errorf("%w that %s accepts: %.400s", ErrUnsupported, assembler, bytes.TrimSpace(complaints))
	}
	file, err := elf.Open(object)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Section(".text").Data()
}
