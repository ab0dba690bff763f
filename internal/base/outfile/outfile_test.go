package outfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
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

func TestALinkToANewFileIsFollowed(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("deep/links", 0o700))
	must(t, os.Symlink("deep/links", "short"))
	must(t, os.Symlink("second", "short/first"))
	must(t, os.Symlink("../new/out", "short/second"))
	must(t, os.Symlink("elsewhere", "folder"))
	for path, target := range map[string]string{"short/first": "deep/new/out", "folder/out": "elsewhere/out"} {
		if outfile.Place(path) != outfile.Place(target) {
			t.Errorf("%s is placed at %s", path, outfile.Place(path))
		}
		must(t, outfile.Write(path, text("new", nil)))
		wantContent(t, target, "new")
		wantContent(t, path, "new")
	}
}

func TestWhatCannotBeWrittenIsRefusedAtTheStart(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("kept", []byte("old"), 0o444))
	must(t, os.Symlink("kept", "link"))
	must(t, os.Symlink("loop", "loop"))
	for path, want := range map[string]string{"kept": "read-only", "link": "read-only", ".": "folder", "loop": "links", "kept/out": "not a directory"} {
		_, err := outfile.Create(path)
		for _, err := range []error{err, outfile.Check(path)} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %s", path, err, want)
			}
		}
	}
	wantContent(t, "kept", "old")
}

func TestOtherHardLinksKeepTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("out", []byte("old"), 0o600))
	must(t, os.Link("out", "backup"))
	must(t, outfile.Write("out", text("new", nil)))
	wantContent(t, "out", "new")
	wantContent(t, "backup", "old")
}

func TestClaimsFollowTheDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("probe", nil, 0o600))
	_, absent := os.Stat("PROBE")
	must(t, os.Symlink("new/a", "link"))
	var claims outfile.Claims
	claims.Claim("new/a", "first")
	for path, taken := range map[string]bool{"./new/a": true, "link": true, "new/b": false, "new/A": absent == nil} {
		if holder := claims.Claim(path, "second"); (holder == "first") != taken {
			t.Errorf("%s went to the %s job", path, holder)
		}
	}
	if left, err := os.ReadDir("."); err != nil || len(left) != 2 {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
}
