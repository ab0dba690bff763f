package neon

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// optimise takes out what the translation left of x86's habits.
func (p *program) optimise() {
	p.hoist()
	p.dropRepeats()
	p.dropUnused()
	p.fuse()
	p.dropCopies()
	p.dropComparisons()
}

func isVariable(v *value) bool { return v.variable }

// isFormula reports whether an instruction means the same wherever it stands.
func (i *instruction) isFormula() bool {
	return i.pure && !slices.ContainsFunc(i.values, isVariable) && (i.start == nil || !i.start.variable)
}

// hoist moves what is the same on every step to the start. AVX2 is short of
// registers, so its loops read constants and arguments afresh.
func (p *program) hoist() {
	var start, rest []*instruction
	steady := map[*value]bool{p.pool: true}
	varies := func(v *value) bool { return !steady[v] && v.constant == "" }
	for _, i := range p.code {
		atStart := rest == nil && !i.endsBlock()
		if !atStart && (!i.isFormula() || slices.ContainsFunc(i.inputs(), varies)) {
			rest = append(rest, i)
			continue
		}
		start = append(start, i)
		for _, v := range i.outputs() {
			steady[v] = true
		}
	}
	p.code = slices.Concat(start, rest)
}

// dropRepeats works each thing out once in a run of straight code.
func (p *program) dropRepeats() {
	made, same := map[string]*instruction{}, map[*value]*value{}
	for _, i := range p.code {
		for _, v := range i.inputs() {
			i.replaceInput(v, cmp.Or(same[v], v))
		}
		switch earlier := made[i.key()]; {
		case i.endsBlock():
			clear(made)
		case !i.isFormula():
		case earlier == nil:
			made[i.key()] = i
		default:
			for n, v := range i.outputs() {
				same[v] = earlier.values[n]
			}
		}
	}
}

// key is equal for instructions that do the same to the same values.
func (i *instruction) key() string {
	key := []byte(i.format)
	for _, v := range i.inputs() {
		key = fmt.Appendf(key, " %p", v)
	}
	return string(key)
}

func (p *program) uses() map[*value]int {
	uses := map[*value]int{}
	for _, i := range p.code {
		for _, v := range i.inputs() {
			uses[v]++
		}
	}
	return uses
}

// dropUnused keeps only what leads to a store or a branch.
func (p *program) dropUnused() {
	needed := map[*value]bool{}
	isUnused := func(i *instruction) bool {
		return i.results > 0 && !slices.ContainsFunc(i.outputs(), func(v *value) bool { return needed[v] })
	}
	for before := -1; before != len(needed); {
		before = len(needed)
		for _, i := range slices.Backward(p.code) {
			if isUnused(i) {
				continue
			}
			for _, v := range i.inputs() {
				needed[v] = true
			}
		}
	}
	p.code = slices.DeleteFunc(p.code, isUnused)
}

// maker returns where v is made, if that is in the straight code before position
// at, and nothing in between mentions any of the values to avoid. Otherwise it returns -1.
func (p *program) maker(v *value, at int, avoid ...*value) int {
	for n := at - 1; n >= 0 && !v.variable; n-- {
		i := p.code[n]
		if i != nil && slices.Contains(i.outputs(), v) {
			return n
		}
		if i != nil && (i.endsBlock() || slices.ContainsFunc(avoid, i.mentions)) {
			break
		}
	}
	return -1
}

func (p *program) compact() {
	p.code = slices.DeleteFunc(p.code, func(i *instruction) bool { return i == nil })
}

// accumulating holds the instructions that have a form which adds its result to a sum.
var accumulating = map[string]string{"mul": "mla", "ushr": "usra", "sshr": "ssra"}

// fuse joins an addition with the product or shift that only it uses.
func (p *program) fuse() {
	uses := p.uses()
	for at, add := range p.code {
		_, sum, _ := strings.Cut(add.format, " ")
		if !strings.HasPrefix(add.format, "add v") {
			continue
		}
		for side := range 2 {
			term, other := add.values[2-side], add.values[1+side]
			n := p.maker(term, at)
			if n < 0 || uses[term] > 1 || slices.ContainsFunc(p.code[n].inputs(), isVariable) {
				continue
			}
			mnemonic, operands, _ := strings.Cut(p.code[n].format, " ")
			if accumulating[mnemonic] != "" && operands[:len("v%d.4s")] == sum[:len("v%d.4s")] {
				add.format, add.start = accumulating[mnemonic]+" "+operands, other
				add.values = append(add.values[:1], p.code[n].values[1:]...)
				p.code[n] = nil
				break
			}
		}
	}
	p.compact()
}

// dropCopies makes a result go straight to the variable that it was copied to.
func (p *program) dropCopies() {
	uses := p.uses()
	for at, i := range p.code {
		if !i.isCopy() || uses[i.values[1]] > 1 {
			continue
		}
		to, from := i.values[0], i.values[1]
		n := p.maker(from, at, to)
		if n < 0 {
			continue
		}
		if maker := p.code[n]; maker.start == nil || maker.start == to || !maker.mentions(to) {
			maker.values[slices.Index(maker.values, from)] = to
			p.code[at] = nil
		}
	}
	p.compact()
}

// dropComparisons lets the subtraction that counts a loop down set the flags itself.
func (p *program) dropComparisons() {
	for at, i := range p.code {
		if i.format != "cmp x%d, #0" {
			continue
		}
		if before := p.code[at-1]; before != nil && strings.HasPrefix(before.format, "sub x") && before.values[0] == i.values[0] {
			before.format = strings.Replace(before.format, "sub", "subs", 1)
			p.code[at] = nil
		}
	}
	p.compact()
}
