package scenedoc

import (
	"errors"
	"slices"
)

// Files returns the inputs that are not layers in braces.
func Files(inputs []string) []string { return slices.DeleteFunc(slices.Clone(inputs), isInline) }

func inBraces(inputs []string) []string { return slices.DeleteFunc(slices.Clone(inputs), namesFile) }

func namesFile(input string) bool { return !isInline(input) }

// Around returns a function that gives one of the [Files] the layers in braces:
// under it those that come before the first file, and over it the rest.
func Around(inputs []string) func(file string) []string {
	first := max(slices.IndexFunc(inputs, namesFile), 0)
	over := inBraces(inputs[first:])
	return func(file string) []string { return slices.Concat(inputs[:first], []string{file}, over) }
}

// A Job is one of several files, with the layers that they all have.
type Job struct {
	File  string
	Stack *Stack
	Err   error // why there is no Stack
}

// OpenEach opens a stack for each file among the inputs, with the layers that
// are [Around] it. It fails only for what is wrong with them all.
func OpenEach(inputs []string, opts Options) ([]Job, error) {
	files, around := Files(inputs), Around(inputs)
	if len(files) == 0 {
		return nil, errors.New("layers in braces go with every file, but there is none; name the files too")
	}
	for _, input := range inBraces(inputs) {
		if _, err := openInput(input, opts); err != nil {
			return nil, err
		}
	}
	var jobs []Job
	var stacks []*Stack
	for _, file := range files {
		stack, err := open(around(file), opts)
		jobs = append(jobs, Job{file, stack, err})
		if err == nil {
			stacks = append(stacks, stack)
		}
	}
	return jobs, checkVars(stacks...)
}
