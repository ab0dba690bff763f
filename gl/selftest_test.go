//go:build cgo

package gl

import (
	"image"
	"testing"

	"example.com/glview/internal/check/conformance"
	"example.com/glview/internal/check/conformance/conformtest"
	"example.com/glview/internal/check/workload"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// A kind is what sets programs apart, beside the effects that they hold.
type kind struct {
	entry                       entry
	stack, tall, crowd, topDown bool
	toVideo                     bool
}

func kindsOf(r scene.Renderer) map[kind]bool {
	kinds := map[kind]bool{}
	for v := range r.(*Renderer).programs {
		kinds[kind{v.entry, v.stack.layers > 0, v.column > 1, v.crowd, v.topDown, v.pass != nil && v.pass.Name == "toChroma"}] = true
	}
	return kinds
}

func TestTheSelfTestRunsEveryKindOfProgramThatJobsUse(t *testing.T) {
	slow(t)
	tested := asForGPU(t, 0, Limits{})
	conformtest.Run(t, conformance.SelfTests(), tested)
	set, err := workload.NewSet(image.Pt(400, 300), 1)
	must(t, err)
	for pipeline, r := range asForGPU(t, 0, Limits{}) {
		defer r.Close()
		for _, name := range []string{"key", "stack", "moving-fog", "sprites-1k", "soft-sprites-1k", "turning-sprites-1k"} {
			w, err := set.New(name)
			must(t, err)
			must(t, conformance.Play(conformance.Repeated(name, conformance.Step{Frame: w.Frame(0), Planes: &prepare.Planes{}}), r))
		}
		for k := range kindsOf(r) {
			if !kindsOf(tested[pipeline])[k] {
				t.Errorf("%s: the self-test runs no program like %+v", pipeline, k)
			}
		}
	}
}
