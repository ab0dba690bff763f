package render

import (
	"fmt"
	"os"
	"strings"

	"example.com/glview/internal/base/outfile"
	"example.com/glview/internal/media/numbered"
	"example.com/glview/internal/scenedoc"
)

// NameField stands for each input's name in the output path of a [Batch].
const NameField = "{name}"

const digits = "0123456789"

// outputOf returns where an input's job writes. A % in the input's name is just
// a character, unless the input is itself numbered files.
func (b Batch) outputOf(input string) Output {
	out := b.outputNamed(scenedoc.Name(input))
	if _, err := os.Stat(input); err != nil && !out.numbering.ok {
		out.numbering.pattern, out.numbering.ok = numbered.Parse(out.Path)
	}
	return out
}

func (b Batch) outputNamed(name string) Output {
	fill := strings.NewReplacer(NameField, name).Replace
	out := b.Job.Output
	pattern, ok := numbered.Parse(out.Path)
	pattern.Before, pattern.After = fill(pattern.Before), fill(pattern.After)
	out.Path, out.numbering = fill(out.Path), &numbering{pattern, ok, b.folders}
	return out
}

// claim refuses a file that another input's job writes.
func (b Batch) claim(path, input string) error {
	if other := b.claims.Claim(path, input); other != input {
		return clash(other, input, path)
	}
	return nil
}

func clash(input, other, path string) error {
	return fmt.Errorf("%s and %s would both be written to %s; rename one, or render them apart", input, other, path)
}

// checkOutputs refuses a batch in which two jobs would write one file, or any
// would write a file that any reads. What depends on the scenes' lengths is
// left to the jobs, which claim each numbered file before they write it.
func (b Batch) checkOutputs() error {
	if !strings.Contains(b.Job.Output.Path, NameField) {
		return fmt.Errorf("--each needs %s in the output, as in -o 'out/%[1]s.png'", NameField)
	}
	var read []string
	for _, input := range b.Inputs {
		path := b.outputOf(input).Path
		if other, taken := b.claims.Holder(path); taken { // even if it is the same input, given twice
			return clash(other, input, path)
		}
		b.claims.Claim(path, input)
		// An input that does not open is its own job's failure, and still no place to write.
		read = append(append(read, input), b.Task.Files(input)...)
	}
	for _, path := range read {
		if input, taken := b.claims.Holder(path); taken {
			return fmt.Errorf("%s is also an input; choose another name for the output", b.outputOf(input).Path)
		}
	}
	inputs := outfile.FindInputs(read)
	for _, input := range b.Inputs {
		if err := b.checkDigits(input); err != nil {
			return err
		}
		for _, path := range b.outputOf(input).filesAtRisk(b.Job.Frames) {
			if err := inputs.CheckApart(path); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkDigits refuses names that run into the frame number: frame 10 of walk
// and frame 0 of walk1 are both walk10.
func (b Batch) checkDigits(input string) error {
	if b.Job.Output.kind() != numberedPictures {
		return nil
	}
	template, _ := b.Job.Output.pattern()
	name := scenedoc.Name(input)
	var rivals []string
	if strings.HasSuffix(strings.TrimRight(template.Before, digits), NameField) {
		for end := len(strings.TrimRight(name, digits)); end < len(name); end++ {
			rivals = append(rivals, name[:end])
		}
	}
	if strings.HasPrefix(strings.TrimLeft(template.After, digits), NameField) {
		for start := len(name) - len(strings.TrimLeft(name, digits)); start > 0; start-- {
			rivals = append(rivals, name[start:])
		}
	}
	for _, rival := range rivals {
		if other, taken := b.claims.Holder(b.outputNamed(rival).Path); taken {
			return fmt.Errorf("frames of %s and %s could get the same name; put _ between %s and the number", other, input, NameField)
		}
	}
	return nil
}
