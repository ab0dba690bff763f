package scenedoc

import (
	"encoding/json"
	"io"
)

// WriteSchema writes a JSON Schema for scene files, made from the table of keys.
// It is of draft 7, the newest that editors generally support.
func WriteSchema(w io.Writer) error {
	table := new(settings).keys()
	schema := mappingShape(table, wholeScene)
	schema["$schema"], schema["title"] = "http://json-schema.org/draft-07/schema#", "glview scene"
	schema["definitions"] = sharedShapes().with("layer", layerShape(table))
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(withVariables(schema))
}

// mappingShape admits the keys that suit any of the given kinds.
func mappingShape(table []key, kind kinds) shape {
	properties, dependencies := shape{}, shape{}
	for _, k := range table {
		if k.on&kind == 0 {
			continue
		}
		properties[k.name] = k.value.schema().with("description", k.help)
		switch {
		case k.needs != "":
			dependencies[k.name] = having(k.needs)
		case k.notWith != "":
			dependencies[k.name] = shape{"not": having(k.notWith)}
		}
	}
	return mappingOf(properties).with("dependencies", dependencies).with("patternProperties", shape{`^(x[-_]|<<$|\$schema$)`: true})
}

// layerShape tells a layer's kind as [settings.layerKind] does, and then bars
// the keys that do nothing on it.
func layerShape(table []key) shape {
	signs := []struct {
		kind kinds
		sign shape
	}{
		{groupLayer, having("layers")},
		{pictureLayer, having("image")},
		{audioLayer, having("audio")},
		{textLayer, having("text")},
		{textLayer, having("subtitles")},
		{textLayer, having("clock")},
		{linearFog, having("fog").with("properties", shape{"fog": oneWord("linear")})},
		{expFog, having("fog")},
		{paneLayer, having("color")},
	}
	layer := mappingShape(table, anyLayer)
	branch := layer
	for _, s := range signs {
		barred := shape{}
		for _, k := range table {
			if k.on&anyLayer != 0 && k.on&s.kind == 0 {
				barred[k.name] = false
			}
		}
		otherwise := shape{}
		branch["if"], branch["then"], branch["else"] = s.sign, shape{"properties": barred}, otherwise
		branch = otherwise
	}
	branch["anyOf"] = []shape{having("image"), having("audio"), having("text"), having("subtitles"), having("clock"), having("color"), having("fog"), having("layers"), having("<<")}
	return layer
}
