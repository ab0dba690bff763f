package samebytes

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const command = "example.com/glview/cmd/glview"

// A program is the words that start one build of glview.
type program []string

// build compiles glview for a processor, to be emulated if it is not this one.
func build(t *testing.T, arch, emulator string) program {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "glview-"+arch)
	goTool := func(args ...string) []byte {
		cmd := exec.CommandContext(t.Context(), "go", args...)
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH="+arch)
		return output(t, cmd)
	}
	goTool("build", "-buildvcs=false", "-o", binary, command)

	// The test cache watches only what this process reads, not the compiler.
	for folder := range strings.Lines(string(goTool("list", "-buildvcs=false", "-deps", "-f", "{{.Dir}}", command))) {
		if _, err := os.ReadDir(strings.TrimSpace(folder)); err != nil {
			t.Fatal(err)
		}
	}

	if arch == runtime.GOARCH {
		return program{binary}
	}
	if _, err := exec.LookPath(emulator); err != nil {
		t.Fatalf("%v; install the qemu-user package, as `make test` does", err)
	}
	return program{emulator, binary}
}

// run returns what the program prints, and fails the test unless it succeeds.
func (p program) run(t *testing.T, args ...string) []byte {
	t.Helper()
	return output(t, exec.CommandContext(t.Context(), p[0], slices.Concat(p[1:], args)...))
}

func output(t *testing.T, cmd *exec.Cmd) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%.8000s", cmd, err, &stderr, stdout)
	}
	return stdout
}
