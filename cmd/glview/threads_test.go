package main

import (
	"bytes"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
)

// A threadWatcher notes how many threads could run while a command was printing.
type threadWatcher struct{ most int }

func (w *threadWatcher) Write(text []byte) (int, error) {
	w.most = max(w.most, runtime.GOMAXPROCS(0))
	return len(text), nil
}

func TestThreadsBoundsEveryCommand(t *testing.T) {
	enterFixtures(t)
	for _, line := range []string{"render ship.yaml -o -", "render ship.yaml --backend ref -o -", "diff sea.png sea.png", "schema"} {
		var w threadWatcher
		if status := run(append(strings.Fields(line), "--threads", "1"), &w, io.Discard); status != exitDone || w.most != 1 {
			t.Errorf("%s: status %d, on %d threads", line, status, w.most)
		}
	}
}

func TestThreadsChangesNoByte(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, format := range []string{"png", "jpg", "webp"} {
		var files [2][]byte
		for i, threads := range []string{"1", "0"} {
			first, second := threads+"a."+format, threads+"b."+format
			glview(t, exitDone, "render", "{color: navy}", "{fog: exp2}", "--size", "600x400", "--threads", threads, "-o", first)
			glview(t, exitDone, "render", "{image: "+first+", blur: 2}", "--threads", threads, "-o", second)
			var err error
			files[i], err = os.ReadFile(second)
			must(t, err)
		}
		if !bytes.Equal(files[0], files[1]) {
			t.Errorf("%s differs on one thread", format)
		}
	}
}
