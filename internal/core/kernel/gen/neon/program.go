package neon

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A program is one kernel.
type program struct {
	code      []*instruction
	pool      *value // the address of the data, in R0
	data      []byte
	constants map[string]*value
	frame     int // bytes on the stack
	labels    int
}

func newProgram(frame int) program {
	return program{pool: new(value), constants: map[string]*value{}, frame: alignUp(frame)}
}

func alignUp(bytes int) int { return (bytes + 15) &^ 15 }

var (
	registerName = regexp.MustCompile(`\b([vqdshbxw])(\d+)\b`)
	writesNone   = regexp.MustCompile(`^(st|cmp|cmn|tst)`)
	accumulates  = regexp.MustCompile(`^([su]?ml[as]l?2?|[su]r?sra|[su]adalp|[su]dot|s[lr]i|tbx|bsl|ins|movk|\w+n2) `)
	variesByTime = regexp.MustCompile(`^(ld|csel)`) // by memory or flags
)

// emit adds instructions, written in Arm's syntax and parted by semicolons. The
// registers numbered from 1 are the arguments, and other numbers are free to use.
// Writing to one makes a new value, so arguments stay as they are. emit returns
// the last value made.
func (p *program) emit(code string, arguments ...*value) (result *value) {
	named := map[int]*value{}
	for n, argument := range arguments {
		named[n+1] = argument
	}
	for line := range strings.SplitSeq(code, ";") {
		i := parse(strings.TrimSpace(line), named)
		p.code = append(p.code, i)
		if i.results > 0 {
			result = i.values[0]
		}
	}
	return result
}

func parse(line string, named map[int]*value) *instruction {
	i := &instruction{format: registerName.ReplaceAllString(line, "$1%d"), results: 1}
	switch {
	case writesNone.MatchString(line):
		i.results = 0
	case strings.HasPrefix(line, "ldp"):
		i.results = 2
	}
	i.pure = i.results > 0 && !variesByTime.MatchString(line)
	var first int
	for n, name := range registerName.FindAllStringSubmatch(line, -1) {
		number, _ := strconv.Atoi(name[2])
		v := named[number]
		if n == 0 {
			first = number
		}
		if n < i.results {
			v = &value{vector: name[1] != "x" && name[1] != "w", mask: strings.HasPrefix(line, "cm")}
		}
		i.values = append(i.values, v)
	}
	if accumulates.MatchString(line) && !strings.HasPrefix(line, "trn2") {
		i.start = named[first]
	}
	if slices.Contains(i.values, nil) {
		panic(line + " reads a register that nothing has set")
	}
	if i.results > 0 {
		named[first] = i.values[0]
	}
	return i
}

func (p *program) last() *instruction { return p.code[len(p.code)-1] }

// assign copies a value to a variable, or to a new value.
func (p *program) assign(to, from *value) *value {
	p.code = append(p.code, copyOf(to, from))
	return to
}

// constant returns the vector whose byte i is at(i).
func (p *program) constant(at func(i int) byte) *value {
	var bytes [16]byte
	for i := range bytes {
		bytes[i] = at(i)
	}
	key := string(bytes[:])
	if p.constants[key] == nil {
		p.constants[key] = &value{vector: true, constant: key}
	}
	return p.constants[key]
}

func (p *program) filled(b byte) *value { return p.constant(func(int) byte { return b }) }

// number returns a scalar constant.
func (p *program) number(n int64) *value {
	if -1<<16 <= n && n < 1<<16 {
		return p.emit(fmt.Sprintf("mov x0, #%d", n))
	}
	v := p.emit(fmt.Sprintf("mov x0, #%#x", uint16(n)))
	for shift := 16; shift < 64; shift += 16 {
		if part := uint16(n >> shift); part != 0 {
			v = p.emit(fmt.Sprintf("movk x1, #%#x, lsl #%d", part, shift), v)
		}
	}
	return v
}

func (p *program) place(label string) { p.code = append(p.code, &instruction{label: label}) }

// jump adds a branch, in Go's syntax, so that Go's assembler knows the flow.
func (p *program) jump(format, label string, values ...*value) {
	p.code = append(p.code, &instruction{format: format, values: values, label: label, forGo: true})
}

// ifBit runs the code of then if a scalar has this bit set.
func (p *program) ifBit(bits *value, bit int, then func()) {
	p.labels++
	skip := fmt.Sprint("bitClear", p.labels)
	p.jump(fmt.Sprintf("TBZ $%d, R%%d,", bit), skip, bits)
	then()
	p.place(skip)
}
