package scenedoc

import "go.yaml.in/yaml/v3"

// A Layer is one that a program describes, in place of a scene's author. Each
// field is the key of that name, with its value as a user typed it. An empty
// one is left out.
type Layer struct {
	Image, Color    string
	Fit, Crop, Trim string

	Key, Screen, Plate, Garbage, Holdout string
	ClipBlack, ClipWhite, Shrink, Spill  string
}

// Open returns a stack of the layer alone. What is wrong with a value comes
// from [Stack.Build], or from playing the scene, as a [*KeyError].
func (l Layer) Open(opts Options) *Stack {
	root := &yaml.Node{Kind: yaml.MappingNode}
	for _, e := range []struct{ key, value string }{
		{"image", l.Image}, {"color", l.Color}, {"fit", l.Fit}, {"crop", l.Crop}, {"trim", l.Trim},
		{"key", l.Key}, {"screen", l.Screen}, {"plate", l.Plate}, {"garbage", l.Garbage}, {"holdout", l.Holdout},
		{"clip_black", l.ClipBlack}, {"clip_white", l.ClipWhite}, {"shrink", l.Shrink}, {"spill", l.Spill},
	} {
		if e.value != "" {
			root.Content = append(root.Content, scalar(e.key), scalar(e.value))
		}
	}
	return newStack(opts, []*document{{root: root}})
}

// IsColour reports whether text can be a [Layer]'s Color.
func IsColour(text string) bool {
	_, ok := parseColour(scalar(text))
	return ok
}

// A KeyError is a fault in the value of one key, or in a file that it names.
type KeyError struct {
	Key string // as the manual spells it
	Err error

	implied bool // the user never wrote the key, so the message leaves it out
}

func (e *KeyError) Error() string {
	if e.implied {
		return e.Err.Error()
	}
	return e.Key + ": " + e.Err.Error()
}

func (e *KeyError) Unwrap() error { return e.Err }
