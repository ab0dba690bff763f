package webpage

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/glview/internal/check/reference"
)

// These share a tab, because the whole page is slow to check without a GPU.
func TestWholePage(t *testing.T) {
	p := pageOf(t)
	ctx := open(t, p, "").ctx
	for _, part := range []struct {
		name string
		test func(tab, *page)
	}{
		{"stands alone", standsAlone},
		{"matches the reference", matchesTheReference},
		{"tries each control's range", triesEachRange},
		{"turns off just the controls that do nothing", turnsOffIdleControls},
		{"fits a phone", fitsAPhone},
	} {
		t.Run(part.name, func(t *testing.T) { part.test(tab{t, ctx}, p) })
	}
}

func standsAlone(b tab, p *page) {
	var html bytes.Buffer
	must(b.t, p.write(&html))
	markup, _, _ := bytes.Cut(html.Bytes(), []byte("<script"))
	if link := regexp.MustCompile(`src=|href="[^#]|url\(|@import`).Find(markup); link != nil {
		b.t.Errorf("the page refers to another file with %q", link)
	}
	b.want(`$$("a").filter((a) => !$(a.hash)).map((a) => a.hash)`, `^$`)
}

func matchesTheReference(b tab, _ *page) {
	b.want(text("#check"), `(?s)gives the same bytes.*: 0 of \d{3}\..*SwiftShader`)
	for _, e := range reference.Effects() {
		float := fmt.Sprintf(` · float form (exact too|off by up to [1-%d] levels?)`, e.FloatLevels())
		if e.FloatDiffers {
			float = ""
		}
		b.want(text("#"+e.Name+" .result"), `^✓ exact at \d+ settings`+float+`$`)
		b.want(text("#"+e.Name+" .difference"), `^The same bytes as the reference$`)
		if len(e.Recipes) > 0 {
			b.want(`$("#`+e.Name+` details").textContent`, regexp.QuoteMeta(e.Recipes[0].Passes[0].State[1]))
		}
	}
}

// Each slider must reach its ends, and stand between them with every choice of every menu.
func triesEachRange(b tab, p *page) {
	for _, e := range p.Effects {
		tried := func(what string, i int, matches func(stops []int) bool) {
			if !slices.ContainsFunc(e.Trials, func(t trial) bool { return matches(t.Stops) }) {
				b.t.Errorf("%s never tries %s %s", e.Name, e.Sliders[i].Name, what)
			}
		}
		for i, s := range e.Sliders {
			last := len(s.Stops) - 1
			tried("at its least", i, func(stops []int) bool { return stops[i] == 0 })
			tried("at its most", i, func(stops []int) bool { return stops[i] == last })
			for j, menu := range e.Sliders {
				for choice, name := range menu.Choices {
					tried("with "+name, i, func(stops []int) bool {
						return stops[j] == choice && (s.Choices != nil || stops[i] > 0 && stops[i] < last)
					})
				}
			}
		}
	}
}

// idleControls lists the sliders that are on but change nothing, or off but
// change something, in some form and at some choice of a menu.
const idleControls = `(function (id) {
  const faults = [], section = $("#" + id), menus = [...section.querySelectorAll("select")];
  const changes = (slider) => {
    const start = slider.value, before = bytesOf(id);
    const changed = [0, slider.max].some((stop) => stop != start && (set(slider, stop), differing(before, bytesOf(id)) > 0));
    set(slider, start);
    return changed;
  };
  const look = (where) => {
    for (const slider of section.querySelectorAll("input")) {
      if (changes(slider) === slider.disabled) faults.push(where + ": " + slider.parentElement.innerText);
    }
  };
  for (const form of section.querySelectorAll("button[value]")) {
    form.click();
    look(form.value);
    for (const menu of menus) {
      for (const option of [...menu.options].slice(1)) {
        set(menu, option.value);
        look(form.value + ", " + option.text);
      }
      set(menu, 0);
    }
  }
  return faults;
})`

func turnsOffIdleControls(b tab, p *page) {
	for _, e := range p.Effects {
		if faults := b.eval(fmt.Sprintf("%s(%q)", idleControls, e.Name)); faults != "" {
			b.t.Errorf("%s: %s", e.Name, faults)
		}
	}
	b.want(`$$("select:disabled").length`, `^0$`)
	b.want(`$$("#screen output").map((o) => o.value)`, `^1,unused,unused$`)
}

func fitsAPhone(b tab, _ *page) {
	b.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile))
	b.want(`$$("details").forEach((d) => d.open = true); document.documentElement.scrollWidth`, `^360$`)
	b.want(`$$("input, select").filter((field) => field.offsetWidth < 300 || field.offsetHeight < 44).length`, `^0$`)
	b.want(`$$("#fog input").at(-1).scrollIntoView({block: "center"}); Math.round($("#fog canvas").getBoundingClientRect().top)`, `^0$`)
}

func TestMasksBadgeHoldsAtEveryOpacity(t *testing.T) {
	b := open(t, pageOf(t, "mask"), "")
	b.want(text("#mask .result"), `float form off by up to 1 level$`)
	b.click("#mask [value=Float]")
	b.want(`const slider = $("#mask input"), worst = new Set();
		for (let stop = 0; stop <= slider.max; stop++) {
			set(slider, stop);
			worst.add($("#mask .difference").innerText.match(/up to (\d+)/)?.[1] ?? "0");
		}
		[...worst].sort()`, `^0,1$`)
}

func TestBadgeLearnsOfAWorseSetting(t *testing.T) {
	p := pageOf(t, "mask")
	p.Effects[0].Trials = p.Effects[0].Trials[:1]
	b := open(t, p, "")
	b.want(text("#mask .result"), `float form exact too`)
	b.click("#mask [value=Float]")
	b.want(`set($("#mask input"), 7); `+text("#mask .result"), `float form off by up to 1 level`)
}

func TestAndModesLookDifferent(t *testing.T) {
	b := open(t, pageOf(t, "mask"), "")
	for _, form := range []string{"Float", "Exact"} {
		b.click("#mask [value=" + form + "]")
		b.want(`set($("#mask select"), 1); var or = bytesOf("mask"); set($("#mask select"), 2);
			bytesOf("mask").filter((v, i) => Math.abs(v - or[i]) > 64).length > or.length / 20`, `true`)
	}
}
