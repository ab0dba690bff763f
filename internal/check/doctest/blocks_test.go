//go:build cgo

package doctest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestBlocksWork(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it builds glview and runs the whole manual")
	}
	checkout, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	folder{T: t, dir: checkout}.run("go", "build", "-buildvcs=false", "-o", bin, "./cmd/glview")

	for _, p := range readManual(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			f := folder{dir: t.TempDir(), checkout: checkout, bin: bin, rows: p.firstBlock("csv")}
			for _, b := range p.blocks {
				if try := b.trial(); try != nil {
					t.Run(fmt.Sprint("line ", b.line), func(t *testing.T) {
						f.T = t
						try(f, b.text)
					})
				}
			}
		})
	}
}

// A folder is where one page's blocks are tried.
type folder struct {
	*testing.T
	dir, checkout, bin string
	rows               string // the table that the page shows, for --data and for maps
}

// trial returns the way to try a block, or nil if it is only for reading.
func (b block) trial() func(folder, string) {
	switch {
	case b.language == "sh":
		return folder.tryCommands
	case b.language == "yaml" && matches(`(?m)^(layers:|- )`, b.text) != nil:
		return folder.tryScene
	case b.language == "go" && matches(`(?m)^(package main)$`, b.text) != nil:
		return folder.tryProgram
	}
	return nil
}

func (f folder) tryScene(text string) {
	name := append(matches(`^# (\S+\.yaml)\n`, text), "block.yaml")[0]
	if matches(`(?m)^(layers):`, text) == nil {
		text = "size: [320, 180]\nlayers:\n" + text
	}
	f.furnish(text)
	f.write(name, text)
	f.shell("glview render " + name + " --frames 0 -o - >/dev/null")
}

func (f folder) tryProgram(text string) {
	f.dir = f.TempDir()
	f.furnish(text)
	f.write("main.go", text)
	f.run("cp", filepath.Join(f.checkout, "go.sum"), ".") // so that no checksum has to be fetched
	f.run("go", "mod", "init", "example.com/reader")
	f.run("go", "mod", "edit", "-require=example.com/glview@v0.0.0", "-replace=example.com/glview="+f.checkout)
	f.run("go", "run", "-mod=mod", ".")
}

func (f folder) write(name, text string) {
	path := filepath.Join(f.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		f.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		f.Fatal(err)
	}
}

// shell runs a line with glview on the PATH, and the folder for a home.
func (f folder) shell(line string) {
	f.Helper()
	f.run("env", "HOME="+f.dir, "PATH="+f.bin+":"+os.Getenv("PATH"), "bash", "-o", "pipefail", "-c", line)
}

func (f folder) run(program string, args ...string) {
	f.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(f.Context(), program, args...)
	cmd.Dir, cmd.Stderr = f.dir, &stderr
	if stdout, err := cmd.Output(); err != nil {
		f.Errorf("%s … %s: %v\n%s%.500q", filepath.Base(program), args[len(args)-1], err, &stderr, stdout)
	}
}

// firstBlock returns the text of the page's first block in a language, if it has one.
func (p page) firstBlock(language string) string {
	for _, b := range p.blocks {
		if b.language == language {
			return b.text
		}
	}
	return ""
}
