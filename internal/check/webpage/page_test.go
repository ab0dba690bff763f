package webpage

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/glview/internal/check/reference"
	"example.com/glview/shaders"
)

// browse returns a page's document, less its scripts, once Chromium has run it
// on SwiftShader, whose GLSL compiler owes nothing to Mesa's.
func browse(t *testing.T, html []byte, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "shaders.html")
	if err := os.WriteFile(path, html, 0o644); err != nil {
		t.Fatal(err)
	}
	flags = append(flags, "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
		"--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--user-data-dir="+t.TempDir(), "--virtual-time-budget=60000", "--dump-dom", "file://"+path)
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // it refuses to start as root otherwise
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	var log bytes.Buffer
	chromium := exec.CommandContext(ctx, "chromium", flags...)
	chromium.Stderr = &log
	dom, err := chromium.Output()
	if err != nil {
		t.Fatalf("chromium, which `make test` installs: %v\n%s", err, &log)
	}
	visible, _, _ := strings.Cut(string(dom), "<script")
	return visible
}

// expect fails unless the section with an id has a verdict, and text that matches.
func expect(t *testing.T, dom, id, verdict, text string) {
	t.Helper()
	section := regexp.MustCompile(`(?s)<section id="` + id + `".*?(<canvas|</section>)`).FindString(dom)
	if !strings.Contains(section, `data-verdict="`+verdict+`"`) || !regexp.MustCompile(text).MatchString(section) {
		t.Errorf("%s should be %q and say %q, but is:\n%s", id, verdict, text, section)
	}
}

func TestWebGLMatchesTheReference(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts a browser")
	}
	var html bytes.Buffer
	if err := Write(&html); err != nil {
		t.Fatal(err)
	}
	markup, _, _ := bytes.Cut(html.Bytes(), []byte("<script"))
	if link := regexp.MustCompile(`src=|href="[^#]|url\(|@import`).Find(markup); link != nil {
		t.Errorf("the page refers to another file with %q", link)
	}
	dom := browse(t, html.Bytes())
	expect(t, dom, "check", "exact", `(?s): 0 in [1-9][\d,]+ pixels.*SwiftShader`)
	for _, e := range reference.Effects() {
		if e.FloatDiffers {
			expect(t, dom, e.Name, "exact", `exact<`)
		} else {
			expect(t, dom, e.Name, "exact", fmt.Sprintf(`exact · float form off by at most [0-%d]<`, e.FloatLevels()))
		}
	}
}

// glassPage returns a page of one effect, with the last byte of the last expected
// picture off by some levels.
func glassPage(t *testing.T, off uint8) []byte {
	t.Helper()
	glass, err := reference.Find("glass")
	if err != nil {
		t.Fatal(err)
	}
	pictures := newGallery()
	described, err := describe(glass, pictures)
	if err != nil {
		t.Fatal(err)
	}
	pix := pictures.images[described.Trials[len(described.Trials)-1].Expected].Pix
	pix[len(pix)-1] -= off
	p := page{Vertex: shaders.Vertex(shaders.ES300), Effects: []effect{described}}
	if p.Pictures, err = pictures.pack(); err != nil {
		t.Fatal(err)
	}
	var html bytes.Buffer
	if err := p.write(&html); err != nil {
		t.Fatal(err)
	}
	return html.Bytes()
}

func TestOneAlteredByteFails(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts a browser")
	}
	dom := browse(t, glassPage(t, 1))
	expect(t, dom, "check", "differs", `: 1 in `)
	expect(t, dom, "glass", "differs", `1 pixel off, by up to 1`)
}

func TestNoWebGLIsExplained(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts a browser")
	}
	expect(t, browse(t, glassPage(t, 0), "--disable-3d-apis"), "check", "failed", `no WebGL 2`)
}

// visitor slides the glass's opacity to 1, picks the float form, and reports what it sees.
const visitor = `<script>
new MutationObserver(() => {
  const find = (selector) => document.querySelector("#glass " + selector);
  find("input").value = find("input").max;
  find("input").dispatchEvent(new Event("input"));
  const centre = find("canvas").getContext("2d").getImageData(240, 135, 1, 1).data;
  const shown = [...document.querySelectorAll("#glass output")].map((o) => o.value);
  find("button[value=Float]").click();
  document.querySelector("#detail").textContent = [
    "opacity " + shown[0], "tinted " + (centre.slice(0, 3).join() === shown.slice(1).join()), "float " + find("pre").textContent.includes("mix("),
  ].join(", ");
}).observe(document.querySelector("#check"), { attributes: true });
</script>`

func TestControlsRedraw(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it starts a browser")
	}
	expect(t, browse(t, append(glassPage(t, 0), visitor...)), "check", "exact", `opacity 1, tinted true, float true`)
}
