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

func (b Batch) outputOf(input string) string {
	return strings.ReplaceAll(b.Job.Output.Path, NameField, scenedoc.Name(input))
}

// checkOutputs refuses a batch in which two jobs would write one file, or any
// would write a file that any reads.
func (b Batch) checkOutputs() error {
	if !strings.Contains(b.Job.Output.Path, NameField) {
		return fmt.Errorf("--each needs %s in the output, as in -o 'out/%[1]s.png'", NameField)
	}
	writers := map[string]string{} // the input whose output lands at each place
	var read []string
	for _, input := range b.Inputs {
		place := outfile.Place(b.outputOf(input))
		if other, taken := writers[place]; taken {
			return fmt.Errorf("%s and %s would both be written to %s; rename one, or render them apart", other, input, b.outputOf(input))
		}
		writers[place] = input
		// An input that does not open is its own job's failure, and still no place to write.
		read = append(append(read, input), b.Task.Files(input)...)
	}
	for _, path := range read {
		if input, taken := writers[outfile.Place(path)]; taken {
			return fmt.Errorf("%s is also an input; choose another name for the output", b.outputOf(input))
		}
	}
	inputs := outfile.FindInputs(read)
	for _, input := range b.Inputs {
		if err := b.checkOutput(input, inputs, writers); err != nil {
			return err
		}
	}
	return nil
}

func (b Batch) checkOutput(input string, inputs outfile.Inputs, writers map[string]string) error {
	pattern, ok := numbered.Parse(b.outputOf(input))
	if !ok || b.Job.Output.kind() == videoFile {
		return inputs.CheckApart(b.outputOf(input))
	}
	// Frame 10 of walk and frame 0 of walk1 are both walk10.
	if name := scenedoc.Name(input); strings.Contains(b.Job.Output.Path, NameField+"%") {
		for end := len(strings.TrimRight(name, "0123456789")); end < len(name); end++ {
			if other, taken := writers[outfile.Place(strings.ReplaceAll(b.Job.Output.Path, NameField, name[:end]))]; taken {
				return fmt.Errorf("frames of %s and %s could get the same name; put _ after %s", other, input, NameField)
			}
		}
	}
	for _, n := range pattern.Find(os.ReadDir) {
		if err := inputs.CheckApart(pattern.Name(n)); err != nil && b.Job.Frames.holds(n) {
			return err
		}
	}
	return nil
}

func (o Output) checkApart(first, end int) error {
	if o.kind() == rawPixels {
		return nil
	}
	if o.kind() != numberedPictures {
		end = first + 1
	}
	for n, name := first, o.names(); n < end; n++ {
		if err := o.Inputs.CheckApart(name(n)); err != nil {
			return err
		}
	}
	return nil
}
