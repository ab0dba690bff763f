package scenedoc

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"example.com/glview/assets"
)

const publishedSchema = "../../docs/scene.schema.json"

func TestThePublishedSchemaIsCurrent(t *testing.T) {
	var want bytes.Buffer
	if err := WriteSchema(&want); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(publishedSchema); err != nil || !bytes.Equal(got, want.Bytes()) {
		t.Errorf("run: go run ./cmd/glview schema > docs/scene.schema.json (%v)", err)
	}
}

// asJSON gives a YAML value the text keys that JSON has, as an editor does.
func asJSON(value any) any {
	switch v := value.(type) {
	case map[any]any:
		object := map[string]any{}
		for key, item := range v {
			object[fmt.Sprint(key)] = item
		}
		return asJSON(object)
	case map[string]any:
		for key, item := range v {
			v[key] = asJSON(item)
		}
	case []any:
		for i, item := range v {
			v[i] = asJSON(item)
		}
	}
	return value
}

func TestTheSchemaJudgesScenes(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(publishedSchema)
	if err != nil {
		t.Fatal(err)
	}
	good := map[string]bool{
		`{$schema: s, x-a: 1, fps: 30000/1001, duration: 250ms, size: 64x48, background: 0xff00ff}`:          true,
		`layers: [{image: a, key: {index: 0}, opacity: {0: 0, 1.5: {value: 50%, curve: hold}}}]`:             true,
		`layers: [{fog: linear, end: 9, color: "#f0f"}, {color: red, at: {0: left, 2: [1, 2], ease: true}}]`: true,

		`sise: [1, 1]`:                                false,
		`size: [40000, 1]`:                            false,
		`layers: [{at: center}]`:                      false,
		`layers: [{image: a, opactiy: 1}]`:            false,
		`layers: [{image: a, opacity: 50}]`:           false,
		`layers: [{image: a, opacity: {soon: 1}}]`:    false,
		`layers: [{image: a, key: null}]`:             false,
		`layers: [{image: a, tolerance: 3}]`:          false,
		`layers: [{image: a, density: 1}]`:            false,
		`layers: [{image: a, and_mask: b, key: red}]`: false,
		`layers: [{fog: exp, end: 5}]`:                false,
		`layers: [{color: pinkish}]`:                  false,
	}
	for _, text := range demoTexts(t) {
		good[text] = true
	}
	for text, want := range good {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(asJSON(value)); (err == nil) != want {
			t.Errorf("%s\nvalid is not %v: %v", text, want, err)
		}
	}
}

func demoTexts(t *testing.T) (texts []string) {
	t.Helper()
	for _, name := range assets.Demos() {
		text, err := fs.ReadFile(assets.Files(), name+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}
