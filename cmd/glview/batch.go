package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/glview/internal/job/render"
	"example.com/glview/internal/scenedoc"
)

// fileBatch does a job for each item, whose output is named after an input.
func fileBatch(job render.Job, items []render.Item) render.Batch {
	return render.Batch{Job: job, Items: items, Noun: "inputs", Remedy: "rename one, or render them apart"}
}

// eachFile plans the jobs of --each.
func eachFile(job render.Job, inputs []string, opts scenedoc.Options) (render.Batch, error) {
	if !strings.Contains(job.Output.Path, render.NameField) {
		return render.Batch{}, fmt.Errorf("--each needs %s in the output, as in -o 'out/%[1]s.png'", render.NameField)
	}
	jobs, err := scenedoc.OpenEach(inputs, opts)
	if err != nil {
		return render.Batch{}, err
	}
	shared := new(scenedoc.Shared)
	var items []render.Item
	for _, j := range jobs {
		var reads []string
		if j.Err == nil {
			reads = j.Stack.Files()
			shared.Expect(j.Stack)
		}
		item := render.FileItem(j.File, reads)
		item.Run = func(ctx context.Context, job render.Job, admit func(int) error) error {
			if j.Err != nil {
				return j.Err
			}
			return draw(ctx, job, j.Stack.With(nil).Admitted(admit), shared)
		}
		items = append(items, item)
	}
	return fileBatch(job, items), nil
}

// eachRow plans the jobs of --data.
func eachRow(job render.Job, inputs []string, opts scenedoc.Options, table string) (render.Batch, error) {
	batch := render.Batch{Job: job, Noun: "rows", Remedy: "change one, or put {" + scenedoc.RowField + "} or another column in the output"}
	fields := render.Fields(job.Output.Path)
	if len(fields) == 0 {
		return batch, errors.New("--data needs a column's name in the output, as in -o 'out/{name}.png', or {row} for the row's number")
	}
	template, err := scenedoc.Open(inputs, opts)
	if err != nil {
		return batch, err
	}
	rows, note, err := template.ReadRows(table, fields)
	if err != nil {
		return batch, err
	}
	if note != "" {
		fmt.Fprintln(job.Log, "glview:", note)
	}
	shared := new(scenedoc.Shared)
	for _, row := range rows {
		for name, cell := range row.Fields {
			row.Fields[name] = render.SafeName(cell)
		}
		stack := template.With(row.Values)
		shared.Expect(stack)
		batch.Items = append(batch.Items, render.Item{
			Label: row.Place, Fields: row.Fields, Files: append(stack.Files(), table),
			Run: func(ctx context.Context, job render.Job, admit func(int) error) error {
				// Read again, as a large table's settings would not all fit in memory.
				return draw(ctx, job, template.With(row.Values).Admitted(admit), shared)
			},
		})
	}
	return batch, nil
}

// draw builds a stack's scene, and runs the job on it.
func draw(ctx context.Context, job render.Job, stack *scenedoc.Stack, shared *scenedoc.Shared) (err error) {
	if job.Scene, job.Output.Picture.Credit, err = shared.Build(stack); err != nil {
		return err
	}
	return job.Run(ctx)
}
