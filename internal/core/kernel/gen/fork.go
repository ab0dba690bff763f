package main

// A fork is a question whose answer holds for a whole row. The loop over a long
// row is written once for each answer, so that no vector has to ask.
type fork struct {
	ask             func() // sets the zero flag for yes
	settled, answer bool
}

func (a *asm) newFork(ask func()) *fork {
	f := &fork{ask: ask}
	a.forks = append(a.forks, f)
	return f
}

// either writes the code for a fork's answer, or for both if that is not settled.
func (a *asm) either(f *fork, yes, no func()) {
	switch {
	case !f.settled:
		f.ask()
		a.branch(a.JNE, yes, no)
	case f.answer:
		yes()
	default:
		no()
	}
}

// eachWay writes code once for each way through some forks.
func (a *asm) eachWay(forks []*fork, code func()) {
	if len(forks) == 0 || a.heavy {
		code()
		return
	}
	f := forks[0]
	settle := func(answer bool) func() {
		return func() {
			f.settled, f.answer = true, answer
			a.eachWay(forks[1:], code)
			f.settled = false
		}
	}
	a.either(f, settle(true), settle(false))
}
