package outfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"example.com/glview/internal/base/outfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func text(s string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return errors.Join(err, result)
	}
}

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestFailureKeepsTheOldFileAndLeavesNoLitter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "folder", "out")
	must(t, outfile.Write(path, text("old", nil)))
	if err := outfile.Write(path, text("new", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got error %v", err)
	}
	wantContent(t, path, "old")
	if files, err := os.ReadDir(filepath.Dir(path)); err != nil || len(files) != 1 {
		t.Errorf("the folder holds %v (%v)", files, err)
	}
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("private", nil, 0o600))
	must(t, os.Symlink("private", "link"))
	must(t, outfile.Write("link", text("new", nil)))
	wantContent(t, "private", "new")
	info, err := os.Stat("private")
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestCheckApartSeesThroughNames(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("in", nil, 0o600))
	must(t, os.WriteFile("other", nil, 0o600))
	must(t, os.Symlink("in", "link"))
	for output, refused := range map[string]bool{"in": true, "./in": true, "link": true, "other": false, "new": false} {
		if err := outfile.FindInputs([]string{"absent", "in"}).CheckApart(output); (err != nil) != refused {
			t.Errorf("%s: got %v", output, err)
		}
	}
}

func TestAFailureLeavesNoNewFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := outfile.Write("new/deeper/out.png", func(io.Writer) error { return io.ErrShortWrite }); err == nil {
		t.Error("the failure went unreported")
	}
	if left, err := os.ReadDir("."); err != nil || len(left) != 0 {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
}
