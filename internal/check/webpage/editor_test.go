package webpage

import (
	"fmt"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/glview/shaders"
)

// retype selects some of a section's source, and presses keys.
func (b tab) retype(id, old, keys string) {
	b.t.Helper()
	b.want(fmt.Sprintf(`var area = $("#%s textarea"), at = area.value.indexOf(%q); area.focus(); area.setSelectionRange(at, at + %d); at >= 0`, id, old, len(old)), `true`)
	b.do(chromedp.KeyEvent(keys))
}

func TestEditsRunAsTheyAreTyped(t *testing.T) {
	p := pageOf(t, "key")
	b := open(t, p, "")
	b.click("#key [value=Float]")
	b.eval(`var usual = bytesOf("key")`)
	b.retype("key", "discard;", "{}")
	b.await(text("#key .difference"), `^\d\d,\d{3} pixels off the reference, by up to \d{3} levels$`)
	const quadsCorner = `bytesOf("key").slice(4 * (10 * 480 + 51)).slice(0, 3)`
	b.want(quadsCorner, `^255,0,255$`)

	b.click("#key .heat")
	b.want(quadsCorner, `^255,40,40$`)
	b.want(`new Set(bytesOf("key").slice(0, 3)).size`, `^1$`) // grey where nothing differs
	b.click("#key .heat")

	// The difference follows the sliders: nothing is keyed, in the reference either.
	b.want(`set($$("#key input")[3], 10); `+text("#key .difference"), `^The same bytes`)
	b.want(`set($$("#key input")[3], 0); `+text("#key .difference"), `pixels off`)

	b.click("#key [value=Exact]")
	b.want(text("#key .difference"), `^The same bytes`)
	b.click("#key [value=Float]")
	b.want(text("#key pre"), `0\.0\) \{\}`)

	b.click("#key .reset")
	b.want(`differing(usual, bytesOf("key")) + " " + $("#key .reset").disabled`, `^0 true$`)
	if got := b.eval(`$("#key textarea").value`); got != p.Effects[0].Float {
		t.Errorf("after a reset the source is:\n%s", got)
	}
}

func TestErrorsLeadToTheirLines(t *testing.T) {
	p := pageOf(t, "glass")
	b := open(t, p, "")
	before, _, _ := strings.Cut(p.Effects[0].Exact, "    bool within")
	line := strings.Count(before, "\n") + 3
	b.eval(`var usual = bytesOf("glass")`)
	b.retype("glass", "bool within", "for (;;) break; /* for ("+kb.Enter+"*/"+kb.Enter+"oops; bool within")
	b.await(text("#glass .problems"), fmt.Sprintf(`^Line %d: 'oops' : undeclared identifier$`, line))
	b.want(text("#glass .wrong"), `^    oops; bool within`)
	b.want(text("#glass .difference"), `does not compile`)
	b.want(`differing(usual, bytesOf("glass"))`, `^0$`)

	b.click("#glass .problems button")
	b.want(`document.activeElement.value.slice(document.activeElement.selectionStart)`, `^    oops`)

	b.retype("glass", "oops;", kb.Backspace)
	b.await(text("#glass .difference"), `^The same bytes`)
	b.want(`$$(".wrong").length`, `^0$`)

	b.retype("glass", "#", kb.Enter+"#")
	b.await(text("#glass .problems li"), `^Line 2: #version directive must`)
}

func TestTheCaretsTextLiesOnTheColouredText(t *testing.T) {
	b := open(t, pageOf(t, "glass"), "")
	b.retype("glass", "out vec4 result;", "out vec4 result; // "+strings.Repeat("wide ", 30)+kb.Enter)
	b.want(`var area = $("#glass textarea"), lines = $("#glass pre");
		[area.scrollWidth - lines.offsetWidth, area.scrollHeight - lines.offsetHeight, area.scrollLeft, area.scrollTop]`, `^0,0,0,0$`)
}

func TestAnEndlessLoopEnds(t *testing.T) {
	b := open(t, pageOf(t, "glass"), "")
	b.retype("glass", "bool within", "while (at.x < 1.0) {} for (int i = 0; at.y < 1.0; ) {} bool within")
	b.await(text("#glass .problems"), `^Here a pixel's loops stop after`)
	b.want(text("#glass .difference"), `^The same bytes`)
}

func TestANewUniformIsExplained(t *testing.T) {
	b := open(t, pageOf(t, "glass"), "")
	b.retype("glass", "uniform float opacity;", "uniform float mine;"+kb.Enter+"#define opacity mine"+kb.Enter)
	b.await(text("#glass .problems"), `no value for the uniform mine`)
	b.want(text("#glass output"), `^unused$`)
}

func TestCopySaysWhatItDid(t *testing.T) {
	p := pageOf(t, "glass")
	b := open(t, p, "")
	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "clipboard-read"}, Setting: cdpbrowser.PermissionSettingGranted,
	})
	must(t, err)
	b.retype("glass", "#version 300 es", "#version 300 es // mine")
	for id, want := range map[string]string{
		"glass":  strings.Replace(p.Effects[0].Exact, "300 es", "300 es // mine", 1),
		"vertex": shaders.Vertex(shaders.ES300), "quad": shaders.Quad(shaders.ES300),
	} {
		b.click("#" + id + " .copy")
		b.await(text("#"+id+" .copy"), `Copied`)
		if got := b.eval(`navigator.clipboard.readText()`); got != want {
			t.Errorf("%s copied:\n%s", id, got)
		}
	}
	b.await(text("#glass .copy"), `^Copy$`)

	b.eval(`delete Navigator.prototype.clipboard`) // as when the page is served without HTTPS
	b.click("#glass .copy")
	b.await(text("#glass .copy"), `^Selected`)
	b.want(`var area = document.activeElement; area.selectionEnd - area.selectionStart === area.value.length`, `true`)
}
