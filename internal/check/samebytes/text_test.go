package samebytes

import (
	"bytes"
	"testing"
)

// textScene has built-in and installed fonts, and every way of drawing them.
const textScene = `{size: [640, 480], duration: 0.2, layers: [
  {text: "Nguyễn Қазақ سَلَام שלום श्री 你好 👍🏽", font_size: 37.3, outline: 1.5, box: "#0048", width: 500},
  {text: "Wåffle AV ế 🔥", font: DejaVu Serif Bold, rotate: {0: 3, 0.2: 200}, scale: {0: 1.1, 0.2: 4.7}, at: center, outline: 2},
  {text: "g&", font_size: 400, scale: 2.3, rotate: 17, at: center, color: "#f008"},
  {text: "Step 世界", step: 5, rotate: 33, scale: 2, at: bottom, shadow: true}]}`

func testText(t *testing.T, amd64, arm64 program) {
	t.Helper()
	checkSameFrames(t, textScene, amd64, arm64)
}

func checkSameFrames(t *testing.T, scene string, amd64, arm64 program) {
	t.Helper()
	args := []string{"render", scene, "--backend", "cpu", "-o", "-"}
	if a, b := amd64.run(t, args...), arm64.run(t, args...); len(a) == 0 || !bytes.Equal(a, b) {
		t.Errorf("the %d bytes from amd64 differ from the %d from arm64", len(a), len(b))
	}
}
