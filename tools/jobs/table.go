package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"example.com/glview/internal/base/exact"
)

// The columns that are not peers.
const (
	ours  = "glview"
	floor = "Re-encoding"
)

// A table is jobs of one kind.
type table struct {
	heading string
	columns []string // in the order that they run
	inputs  string   // a script that makes them
	jobs    []job
}

// print runs the jobs, and prints each row as it is known.
func (t table) print(sh shell, patience time.Duration) error {
	if _, err := sh.run(t.inputs); err != nil {
		return err
	}
	printRow(t.heading, t.columns, "Ratio")
	fmt.Printf("|---|%s\n", strings.Repeat("--:|", len(t.columns)+1))
	product := 1.0
	for _, j := range t.jobs {
		times, err := j.race(sh, t.columns, patience)
		if err != nil {
			return err
		}
		cells, ratio := make([]string, len(t.columns)), math.Inf(1)
		for i, column := range t.columns {
			took, ran := times[column]
			if !ran {
				continue
			}
			cells[i] = fmt.Sprintf("%.0f", took.Seconds()*1000)
			if column != ours && column != floor {
				ratio = min(ratio, took.Seconds()/times[ours].Seconds())
			}
		}
		printRow(fmt.Sprintf("`%s`: %s", j.name, j.title), cells, verdict(ratio))
		product *= ratio
	}
	printRow("**Geometric mean**", make([]string, len(t.columns)), fmt.Sprintf("**%.2f**", exact.Pow(product, 1/float64(len(t.jobs)))))
	fmt.Println()
	return nil
}

func printRow(first string, cells []string, last string) {
	fmt.Printf("| %s | %s | %s |\n", first, strings.Join(cells, " | "), last)
}

func verdict(ratio float64) string {
	if ratio < 1 {
		return fmt.Sprintf("%.2f, slower", ratio)
	}
	return fmt.Sprintf("%.2f", ratio)
}
