// Jobs times everyday commands from file to file, beside vips, ffmpeg and
// ImageMagick, and prints the tables of docs/performance.md. It makes its own
// inputs, and stops if a peer's result is not much the same as glview's.
//
//	make jobs
//	make jobs ARGS='-time 20s thumbnail logo'
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/glview/assets"
)

func main() {
	log.SetFlags(0)
	program := flag.String("glview", "bin/glview", "the `program` to time")
	patience := flag.Duration("time", 4*time.Second, "start no more rounds of a job after this long")
	flag.Parse()
	if err := run(*program, *patience, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(program string, patience time.Duration, names []string) error {
	tables, err := choose(names, stillTable(), videoTable())
	if err != nil {
		return err
	}
	if program, err = filepath.Abs(program); err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "glview-jobs")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the command in hand ends instead, and so the folder goes
	if err := os.CopyFS(filepath.Join(folder, "demos"), assets.Files()); err != nil {
		return err
	}
	sh := shell{folder, []string{"GLVIEW=" + program, fmt.Sprint("CORES=", runtime.NumCPU())}}
	if _, err := sh.run(commonInputs); err != nil {
		return err
	}
	for _, t := range tables {
		if err := t.print(sh, patience); err != nil {
			return err
		}
	}
	return nil
}

// choose keeps the jobs that are named, or all if none is.
func choose(names []string, tables ...table) (chosen []table, err error) {
	var known []string
	for _, t := range tables {
		for _, j := range t.jobs {
			known = append(known, j.name)
		}
		t.jobs = slices.DeleteFunc(t.jobs, func(j job) bool { return len(names) > 0 && !slices.Contains(names, j.name) })
		if len(t.jobs) > 0 {
			chosen = append(chosen, t)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no job %q; choose from %s", name, strings.Join(known, ", "))
		}
	}
	return chosen, nil
}
