package webpage

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"example.com/glview/internal/check/reference"
)

// patience is for a busy machine. Only a test that fails waits so long.
const patience = 5 * time.Minute

var stopBrowser = func() {}

// browser starts one Chromium for all tests, on SwiftShader, whose GLSL compiler
// owes nothing to Mesa's. chromedp turns the sandbox off only for root.
var browser = sync.OnceValues(func() (context.Context, error) {
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"), chromedp.StartTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
	)...)
	ctx, quit := chromedp.NewContext(allocator)
	stopBrowser = func() {
		quit()
		stop()
	}
	return ctx, chromedp.Do(ctx)
})

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
}

// pageOf returns a page of some effects, or of all.
func pageOf(t *testing.T, names ...string) *page {
	t.Helper()
	if testing.Short() {
		t.Skip("slow: it needs a browser")
	}
	var effects []reference.Effect
	for _, name := range names {
		e, err := reference.Find(name)
		must(t, err)
		effects = append(effects, e)
	}
	if effects == nil {
		effects = reference.Effects()
	}
	p, err := newPage(effects)
	must(t, err)
	return p
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// helpers are what the tests' scripts may call.
const helpers = `
const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
const $ = (selector) => document.querySelector(selector), $$ = (selector) => [...document.querySelectorAll(selector)];
const bytesOf = (id) => $("#" + id + " canvas").getContext("2d").getImageData(0, 0, 480, 270).data;
const differing = (a, b) => a.reduce((n, v, i) => n + (v !== b[i]), 0);
const set = (field, stop) => { field.value = stop; field.dispatchEvent(new Event("input")); };
`

// A tab shows a page, and fails its test if anything goes wrong.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// open shows a page, after running a script of the test's, and waits for its verdict.
func open(t *testing.T, p *page, first string) tab {
	t.Helper()
	var html strings.Builder
	must(t, p.write(&html))
	path := filepath.Join(t.TempDir(), "shaders.html")
	must(t, os.WriteFile(path, []byte(strings.Replace(html.String(), "</head>", "<script>"+helpers+first+"</script></head>", 1)), 0o644))
	ctx, err := browser()
	if err != nil {
		t.Fatalf("chromium, which `make test` installs: %v", err)
	}
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 2*patience)
	t.Cleanup(cancel)
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate("file://"+path))
	t.Cleanup(func() { b.want(`errors.join()`, `^$`) })
	b.await(`$("#check").dataset.verdict + errors.join()`, `exact|differs|failed|Error`)
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func (b tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// eval returns a script's result as text.
func (b tab) eval(script string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](fmt.Sprintf("Promise.resolve((0, eval)(%q)).then(String)", script), chromedp.EvalAwaitPromise))
	must(b.t, err)
	return text
}

func (b tab) want(script, pattern string) {
	b.t.Helper()
	if got := b.eval(script); !regexp.MustCompile(pattern).MatchString(got) {
		b.t.Errorf("%s\nis %q, which does not match %q", script, got, pattern)
	}
}

// await is want for something that takes time.
func (b tab) await(script, pattern string) {
	b.t.Helper()
	wanted, start := regexp.MustCompile(pattern), time.Now()
	for got := b.eval(script); !wanted.MatchString(got); got = b.eval(script) {
		if time.Since(start) > patience {
			b.t.Fatalf("%s\nstays %q, which does not match %q", script, got, pattern)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// text returns the script for what an element shows.
func text(selector string) string { return fmt.Sprintf("$(%q).innerText", selector) }
