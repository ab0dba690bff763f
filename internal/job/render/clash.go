package render

import (
	"fmt"
	"slices"
	"strings"

	"example.com/glview/internal/base/outfile"
)

// claim refuses a file that another item's job writes.
func (b Batch) claim(path, label string) error {
	if other := b.claims.Claim(path, label); other != label {
		return b.clash(other, label, path)
	}
	return nil
}

func (b Batch) clash(label, other, path string) error {
	return fmt.Errorf("%s and %s would both be written to %s; %s", label, other, path, b.Remedy)
}

// checkOutputs refuses a batch in which two jobs would write one file, or any
// would write a file that any reads. What depends on the scenes' lengths is
// left to the jobs, which claim each numbered file before they write it.
func (b Batch) checkOutputs() error {
	var read []string
	outputs := make([]Output, len(b.Items))
	for i, item := range b.Items {
		outputs[i] = b.outputOf(item)
		path := outputs[i].Path
		if other, taken := b.claims.Holder(path); taken { // even if it is the same input, given twice
			return b.clash(other, item.Label, path)
		}
		b.claims.Claim(path, item.Label)
		read = append(read, item.Files...)
	}
	slices.Sort(read)
	read = slices.Compact(read)
	for _, path := range read {
		if label, taken := b.claims.Holder(path); taken {
			i := slices.IndexFunc(b.Items, func(item Item) bool { return item.Label == label })
			return fmt.Errorf("%s is also an input; choose another name for the output", outputs[i].Path)
		}
	}
	inputs := outfile.FindInputs(read)
	for i, out := range outputs {
		if err := b.checkDigits(out, b.Items[i].Label); err != nil {
			return err
		}
		for _, path := range out.filesAtRisk(b.Job.Frames) {
			if err := inputs.CheckApart(path); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkDigits refuses names that run into the frame number: frame 10 of walk
// and frame 0 of walk1 are both walk10.
func (b Batch) checkDigits(out Output, label string) error {
	const digits = "0123456789"
	if b.Job.Output.kind() != numberedPictures {
		return nil
	}
	p, _ := out.pattern()
	var rivals []string
	for end := len(strings.TrimRight(p.Before, digits)); end < len(p.Before); end++ {
		rivals = append(rivals, p.Before[:end]+out.Path[len(p.Before):])
	}
	for start := len(p.After) - len(strings.TrimLeft(p.After, digits)); start > 0; start-- {
		rivals = append(rivals, strings.TrimSuffix(out.Path, p.After)+p.After[start:])
	}
	for _, rival := range rivals {
		if other, taken := b.claims.Holder(rival); taken {
			return fmt.Errorf("frames of %s and %s could get the same name; put _ between %s and the number", other, label, field().FindString(b.Job.Output.Path))
		}
	}
	return nil
}
