// Package conformtest runs conformance cases from a test.
package conformtest

import (
	"maps"
	"slices"
	"testing"

	"example.com/glview/internal/check/conformance"
	"example.com/glview/scene"
)

// Run checks named renderers on each case, as a subtest, and then closes them.
func Run(t *testing.T, cases []conformance.Case, named map[string]scene.Renderer) {
	t.Helper()
	names := slices.Sorted(maps.Keys(named))
	var renderers []scene.Renderer
	for _, name := range names {
		renderers = append(renderers, named[name])
		t.Cleanup(named[name].Close)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			failures, err := conformance.Check(c, renderers)
			if err != nil {
				t.Fatal(err)
			}
			for i, f := range failures {
				if f != nil {
					t.Errorf("%s, step %d: %v", names[i], f.Step, f.Difference)
				}
			}
		})
	}
}
