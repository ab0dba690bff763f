package editor

import (
	"os"
	"testing"
	"time"
)

func TestWatcherSeesOthersAndNotUs(t *testing.T) {
	d := open(t, "s.yaml", "layers: [{image: f%d.png}]")
	changes := make(chan struct{}, 16)
	w, err := d.Watch(func() { changes <- struct{}{} })
	must(t, err)
	defer w.Close()
	await := func(what string) {
		t.Helper()
		select {
		case <-changes:
		case <-time.After(10 * time.Second):
			t.Fatalf("%s went unseen", what)
		}
	}

	must(t, shift(d, 0, 1, 1))
	must(t, d.Save("s.yaml"))
	must(t, d.Save("made/s.yaml"))
	must(t, d.Overwrite("s.yaml"))
	write(t, "unrelated.txt", "")
	select {
	case <-changes:
		t.Fatal("our own save, or another file, was reported")
	case <-time.After(4 * quiet):
	}

	write(t, "f2.png", gradient(t, 0))
	await("another numbered file")
	write(t, "draft", "layers: [{image: new/c.png}]")
	must(t, os.Rename("draft", "s.yaml"))
	await("a save by renaming")
	for d.Reload() != nil {
		write(t, "new/c.png", gradient(t, 0))
		await("a file in a new folder")
	}
}
