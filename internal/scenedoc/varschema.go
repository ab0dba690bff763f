package scenedoc

import "maps"

// withVariables adds `vars` to a scene's schema, and lets text with a ${name}
// in it stand for any value.
func withVariables(schema shape) shape {
	schema = admitVariables(schema)
	schema["definitions"].(shape)["variable"] = matching(reference().String())
	schema["properties"].(shape)["vars"] = shape{
		"type":                 "object",
		"additionalProperties": shape{"type": []string{"string", "number", "boolean", "null", "array"}},
		"description":          "the names that values may use as ${name}, and what each is unless it is set",
	}
	return schema
}

// admitVariables returns a copy of s in which the values of mappings and lists
// may be variables. It leaves conditions as they are.
func admitVariables(s shape) shape {
	s = maps.Clone(s)
	for keyword, value := range s {
		switch keyword {
		case "items":
			s[keyword] = orVariable(value.(shape))
		case "properties", "patternProperties":
			s[keyword] = eachShape(value.(shape), orVariable)
		case "definitions":
			s[keyword] = eachShape(value.(shape), admitVariables)
		case "anyOf":
			var choices []shape
			for _, choice := range value.([]shape) {
				choices = append(choices, admitVariables(choice))
			}
			s[keyword] = choices
		}
	}
	return s
}

func orVariable(s shape) shape {
	s = admitVariables(s)
	if s["$ref"] == defined("layer")["$ref"] {
		return s
	}
	if choices, ok := s["anyOf"].([]shape); ok {
		return s.with("anyOf", append(choices, defined("variable")))
	}
	either := anyOf(s, defined("variable"))
	if help, ok := s["description"]; ok {
		delete(s, "description")
		either["description"] = help
	}
	return either
}

func eachShape(byName shape, change func(shape) shape) shape {
	byName = maps.Clone(byName)
	for name, value := range byName {
		if s, ok := value.(shape); ok {
			byName[name] = change(s)
		}
	}
	return byName
}
