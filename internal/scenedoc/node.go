package scenedoc

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/timeline"
)

// nodeOf spells a [Setting.Value] as a key takes it.
func (c *change) nodeOf(name string, value any) (*yaml.Node, error) {
	_, current := c.settings.slotOf(name)
	if isWhole(current) {
		switch v := value.(type) {
		case float64:
			value = math.Round(v)
		case timeline.Vec:
			value = timeline.Vec{X: math.Round(v.X), Y: math.Round(v.Y)}
		}
	}
	switch v := value.(type) {
	case float64:
		if l, ok := current.(*animated[length]); ok && l.given() && l.value[0].Value.share != 0 { // a percentage stays one
			return plain(numberNode(exact.Mul(v, 100)/float64(c.settings.wholeOf(l, c.canvas))).Value + "%"), nil
		}
		return numberNode(v), nil
	case int:
		return numberNode(float64(v)), nil
	case timeline.Vec:
		return pointNode(v), nil
	case color.NRGBA:
		text := fmt.Sprintf("#%02x%02x%02x", v.R, v.G, v.B)
		if v.A != 255 {
			text += fmt.Sprintf("%02x", v.A)
		}
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text}, nil
	case bool:
		return plain(strconv.FormatBool(v)), nil
	case string:
		return typedNode(name, v), nil
	case Path:
		knowing, path, err := c.document.withFile(v)
		if err == nil {
			c.document = knowing
		}
		return scalar(path), err
	}
	return nil, fmt.Errorf("%s cannot be set to a %T", name, value)
}

// isWords reports whether a key takes any text at all.
func isWords(name string) bool {
	return name == "text" || name == "name" || name == "clock" || name == "font"
}

// typedNode spells a value as a user typed it. What has commas is a list.
func typedNode(name, typed string) *yaml.Node {
	if isWords(name) {
		return textNode(typed)
	}
	parts := split(typed, ", []")
	if !strings.Contains(typed, ",") || strings.Contains(typed, "(") {
		return plain(strings.TrimSpace(typed))
	}
	list := collection(yaml.SequenceNode, yaml.FlowStyle)
	for _, part := range parts {
		list.Content = append(list.Content, plain(part))
	}
	return list
}

// numberNode drops the digits that only a slider or a sum would give.
func numberNode(v float64) *yaml.Node {
	digits := 4
	if math.Abs(v) >= 1 {
		digits = len(strconv.Itoa(int(math.Abs(v)))) + 3
	}
	v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64) // it reads what it wrote
	if v == 0 {
		return plain("0") // and not -0
	}
	return plain(strconv.FormatFloat(v, 'f', -1, 64))
}

func pointNode(v timeline.Vec) *yaml.Node {
	return collection(yaml.SequenceNode, yaml.FlowStyle, numberNode(v.X), numberNode(v.Y))
}
