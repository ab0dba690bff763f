package render

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// A progress is a bar that counts frames or files. It shows only on a terminal, and only
// once the job has taken a noticeable time.
type progress struct {
	w     io.Writer
	total int
	unit  string
	began time.Time

	report func(done, total int) // may be nil
	status func() string         // unless nil, takes the place of a total that is not known

	mu    sync.Mutex
	done  int
	shown time.Duration // when the bar was last drawn
	width int           // of the longest line so far
}

func newProgress(w io.Writer, total int, unit string) *progress {
	if !isTerminal(w) {
		w = io.Discard
	}
	return &progress{w: w, total: total, unit: unit, began: time.Now()}
}

// step counts one. Any goroutine may call it.
func (p *progress) step() {
	const interval = 100 * time.Millisecond
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	if p.report != nil {
		p.report(p.done, p.total)
	}
	if taken := time.Since(p.began); taken-p.shown >= interval && p.done < p.total {
		var line string
		if p.status != nil {
			line = fmt.Sprintf("%d %s in %v%s", p.done, p.unit, taken.Truncate(time.Second), p.status())
		} else {
			line = progressLine(p.done, p.total, p.unit, taken)
		}
		p.shown, p.width = taken, max(p.width, len(line))
		fmt.Fprintf(p.w, "\r%-*s", p.width, line)
	}
}

func (p *progress) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width, "")
	}
}

func progressLine(done, total int, unit string, taken time.Duration) string {
	const length = 24
	left := taken / time.Duration(done) * time.Duration(total-done)
	return fmt.Sprintf("[%-*s] %d/%d %s, %.0f a second, %v left",
		length, strings.Repeat("#", length*done/total), done, total, unit, float64(done)/taken.Seconds(), left.Round(time.Second))
}
