package outfile

import (
	"fmt"
	"io/fs"
	"os"
)

// Inputs are the files that a job reads, and so must not write. They are
// grouped so that checking a long sequence against another is quick.
type Inputs map[likeness][]fs.FileInfo

// A likeness is shared by every name of one file.
type likeness struct{ size, modified int64 }

func likenessOf(info fs.FileInfo) likeness { return likeness{info.Size(), info.ModTime().UnixNano()} }

// FindInputs looks up files, passing over any that are not there.
func FindInputs(paths []string) Inputs {
	inputs := Inputs{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			inputs[likenessOf(info)] = append(inputs[likenessOf(info)], info)
		}
	}
	return inputs
}

// CheckApart returns an error if output is one of the inputs, under any name.
func (inputs Inputs) CheckApart(output string) error {
	out, err := os.Stat(output)
	if err != nil {
		return nil //nolint:nilerr // A file that is not there is no input.
	}
	for _, in := range inputs[likenessOf(out)] {
		if os.SameFile(in, out) {
			return fmt.Errorf("%s is also an input; choose another name for the output", output)
		}
	}
	return nil
}
