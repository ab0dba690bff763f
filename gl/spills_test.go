//go:build cgo && drivers

package gl

import (
	"fmt"
	"image"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/core/glcontext"
)

// What radeonsi and nouveau say of each shader that they compile.
var (
	registersUsed = regexp.MustCompile(`(?:VGPRS|gpr): (\d+)`)
	memoryUsed    = regexp.MustCompile(`(Scratch|Spilled .GPRs|PrivMem VGPRs|local): [1-9]`)
)

// A registerLog fails a test for each shader that spills.
type registerLog struct {
	t             *testing.T
	compiling     string
	shaders, most int
}

func (l *registerLog) hear(_, _, _, _ uint32, _ int32, message string, _ unsafe.Pointer) {
	used := registersUsed.FindStringSubmatch(message)
	if used == nil {
		return
	}
	registers, _ := strconv.Atoi(used[1])
	l.shaders, l.most = l.shaders+1, max(l.most, registers)
	if memoryUsed.MatchString(message) {
		l.t.Errorf("a shader for %s spills: %s", l.compiling, message)
	}
}

// scripts/check-drivers runs this on cards that draw nothing.
func TestNoShaderSpills(t *testing.T) {
	t.Setenv("GALLIUM_THREAD", "0") // or Mesa drops what radeonsi says
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	context, err := glcontext.Open(0)
	must(t, err)
	defer context.Close()
	must(t, glcontext.Bind(context.ProcAddress))
	log := &registerLog{t: t}
	gl.DebugMessageCallback(log.hear, nil)
	gl.Enable(gl.DEBUG_OUTPUT_SYNCHRONOUS)
	gl.Enable(gl.DEBUG_OUTPUT)

	cases := append(benchmarkScenes(t), append(conformance.Suite(true), conformance.SteadyStack())...)
	for _, pipeline := range []Pipeline{Fragment, Compute} {
		r, err := NewInContext(context.ProcAddress, Options{Pipeline: pipeline})
		must(t, err)
		defer r.Close()
		for _, c := range cases {
			log.compiling = c.Name
			must(t, conformance.Play(c, r))
		}
		if pipeline == Compute {
			for _, v := range largestVariants() {
				log.compiling = describe(v)
				must(t, r.do(func() error { _, err := r.use(v); return err }))
			}
		}
	}
	if log.shaders == 0 {
		t.Fatalf("%s reports no shader's registers", currentDevice().Name)
	}
	t.Logf("%s: %d shaders, of at most %d registers", currentDevice().Name, log.shaders, log.most)
}

func describe(v variant) string {
	if v.pass != nil {
		return "the pass " + v.pass.Name
	}
	return fmt.Sprintf("%+v", v)
}

func benchmarkScenes(t *testing.T) (cases []conformance.Case) {
	set, err := workload.NewSet(image.Pt(320, 240), 1)
	must(t, err)
	for _, name := range workload.Names() {
		if strings.HasSuffix(name, "-100k") || strings.HasSuffix(name, "-1m") { // the same programs, and slow to make
			continue
		}
		w, err := set.New(name)
		must(t, err)
		cases = append(cases, conformance.Repeated(name, conformance.Step{Frame: w.Frame(0)}))
	}
	return cases
}
