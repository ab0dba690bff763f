package bench

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"example.com/glview/internal/base/outfile"
)

func writerFor(path string) (func(*Report, io.Writer) error, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".json":
		return (*Report).WriteJSON, nil
	case ".csv":
		return (*Report).writeCSV, nil
	case ".svg":
		return (*Report).writeSVG, nil
	}
	return nil, fmt.Errorf("cannot save results as %s: end its name in .json, .csv or .svg", path)
}

// CheckOutputs says now, rather than after a long run, why a report could not
// be saved to these paths.
func CheckOutputs(paths []string, inputs outfile.Inputs) error {
	for _, path := range paths {
		if _, err := writerFor(path); err != nil {
			return err
		}
		if err := inputs.CheckApart(path); err != nil {
			return err
		}
		draft, err := outfile.Create(path)
		if err != nil {
			return err
		}
		draft.Discard()
	}
	return nil
}

// Save writes the report to each path, in the format that its ending names.
func (r *Report) Save(paths ...string) error {
	var failures []error
	for _, path := range paths {
		write, err := writerFor(path)
		if err == nil {
			err = outfile.Write(path, func(w io.Writer) error { return write(r, w) })
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
