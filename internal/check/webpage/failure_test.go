package webpage

import (
	"strings"
	"testing"
)

func TestOneWrongPictureFails(t *testing.T) {
	p := pageOf(t, "glass")
	// One level, in one pixel, at one setting.
	p.Effects[0].Exact = strings.Replace(p.Effects[0].Exact, "/ 255.0;\n}", "/ 255.0;\nif (opacity == 0.0 && ivec2(at) == ivec2(0)) result.a -= 1.0 / 255.0;\n}", 1)
	b := open(t, p, "")
	b.want(text("#check"), `(?s)gives other bytes.*: 1 of `)
	b.want(text("#glass .result"), `other bytes at 1 of \d+ settings`)
}

func TestWithoutWebGLTheSourcesShow(t *testing.T) {
	b := open(t, pageOf(t, "glass", "key"), `
		const getContext = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? getContext.call(this, kind) : null; };`)
	b.want(text("#check"), `no WebGL 2`)
	b.want(text("#key pre"), `(?s)keyMatches.*discard`)
	b.want(text("#vertex pre"), `gl_Position`)
	b.click("#glass [value=Float]")
	b.want(text("#glass pre"), `mix\(`)
	b.want(`new Set(bytesOf("key")).size > 200`, `true`)
	b.want(`$$("input:enabled").length`, `^0$`)
}

// works fails unless a section has passed its check, and its first slider moves its picture.
func (b tab) works(id string) {
	b.t.Helper()
	b.want(text("#"+id+" .result"), `^✓ exact`)
	b.want(strings.ReplaceAll(`var before = bytesOf("ID"), slider = $("#ID input"); set(slider, slider.value - 3); differing(before, bytesOf("ID")) > 0`, "ID", id), `true`)
	b.want(text("#"+id+" .difference"), `^The same bytes`)
}

func TestAFailedShaderSparesTheRest(t *testing.T) {
	p := pageOf(t, "glass", "key")
	p.Effects[0].Exact += "nonsense"
	b := open(t, p, "")
	b.want(text("#verdict"), `could not run glass$`)
	b.want(text("#glass .result"), `could not run: .*nonsense`)
	b.want(text("#glass pre"), `void main`)
	b.works("key")

	b.click("#glass [value=Float]")
	b.want(`var before = bytesOf("glass"); set($("#glass input"), 20); differing(before, bytesOf("glass")) > 0`, `true`)
	b.want(text("#glass .problems"), `^$`)
}

// losing takes the context away during the fifth draw, and whenever lose is called.
const losing = `
	let draws = 0, losses = 0, context;
	const lose = () => { losses++; context.getExtension("WEBGL_lose_context").loseContext(); };
	const drawArrays = WebGL2RenderingContext.prototype.drawArrays;
	WebGL2RenderingContext.prototype.drawArrays = function (...all) {
		context = this;
		if (++draws === 5) lose();
		drawArrays.apply(this, all);
	};`

func TestALostContextIsReplaced(t *testing.T) {
	b := open(t, pageOf(t, "glass", "key"), losing)
	b.want(`losses`, `^1$`)
	b.want(text("#verdict"), `the same bytes`)
	b.eval(`lose()`)
	b.works("glass")
	b.works("key")

	// An edited shader may be the cause, so it is not run again unasked.
	b.eval(`draws = 4`)
	b.retype("glass", "void main", "void  main")
	b.await(text("#glass .problems"), `reset the GPU while this shader ran`)
	b.works("glass")

	// After several resets a browser gives no more contexts.
	b.eval(`var last = bytesOf("key"), getContext = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? getContext.call(this, kind) : null; };
		lose(); set($("#key input"), 0)`)
	b.want(text("#key .problems"), `reload the page`)
	b.want(`differing(last, bytesOf("key"))`, `^0$`)
}
