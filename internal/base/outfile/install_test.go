//go:build unix

package outfile

import (
	"errors"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

// otherOwner returns a user and group that this process can give a file, and
// that differ from its own as far as its rights allow.
func otherOwner(t *testing.T) (user, group int) {
	t.Helper()
	if os.Getuid() == 0 {
		return 1234, 5678
	}
	groups, err := os.Getgroups()
	must(t, err)
	groups = append([]int{os.Getgid()}, groups...)
	return os.Getuid(), groups[len(groups)-1]
}

func TestAReplacedFileKeepsItsOwnerAndMode(t *testing.T) {
	t.Chdir(t.TempDir())
	user, group := otherOwner(t)
	must(t, os.WriteFile("out", nil, 0o600))
	must(t, os.Chown("out", user, group))
	must(t, os.Chmod("out", 0o662))
	must(t, Write("out", writeNew))
	info, err := os.Stat("out")
	must(t, err)
	if now := info.Sys().(*syscall.Stat_t); int(now.Uid) != user || int(now.Gid) != group || info.Mode() != 0o662 || info.Size() != 3 {
		t.Errorf("it now belongs to %d:%d, with mode %v and %d bytes", now.Uid, now.Gid, info.Mode(), info.Size())
	}
}

func TestOverwriteKeepsTheFileItself(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("out", []byte("old"), 0o600))
	must(t, os.Link("out", "same"))
	for _, want := range []string{strings.Repeat("longer", 20_000), "short", "equal", ""} {
		must(t, os.WriteFile("draft", []byte(want), 0o600))
		must(t, overwrite("out", "draft"))
		if got, err := os.ReadFile("same"); err != nil || string(got) != want {
			t.Errorf("got %.20q (%v), want %.20q", got, err, want)
		}
	}
}

func TestAPipeIsWrittenToAndKept(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	must(t, Check("pipe")) // which must not wait for a reader
	written := make(chan error)
	go func() { written <- Write("pipe", writeNew) }()
	got, err := os.ReadFile("pipe")
	must(t, errors.Join(err, <-written))
	if string(got) != "new" || !IsStream("pipe") {
		t.Errorf("got %q; still a pipe: %v", got, IsStream("pipe"))
	}
}

func TestClosingRemovesDraftsThatHaveNames(t *testing.T) {
	t.Chdir(t.TempDir())
	var set draftSet
	f := &File{destination: destination{target: "out", draftFolder: "."}}
	must(t, set.start(f))
	if f.hidden {
		must(t, giveName(f.file, f.draft))
	}
	set.close()
	if err := set.install(f); !errors.Is(err, errShutDown) {
		t.Errorf("installing gave %v", err)
	}
	if left, err := os.ReadDir("."); err != nil || len(left) != 0 {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
}
