package scenedoc

import (
	"encoding/hex"
	"image/color"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/image/colornames"

	"example.com/glview/scene"
)

func colourType() valueType[color.NRGBA] {
	return valueType[color.NRGBA]{`a colour such as "#ff00ff", magenta or [255, 0, 255]`, defined("colour"), parseColour}
}

func parseColour(n *yaml.Node) (color.NRGBA, bool) {
	name := plainWord(n.Value)
	if c, ok := colornames.Map[name]; ok {
		return color.NRGBA(c), true
	}
	switch name {
	case "transparent", "clear":
		return color.NRGBA{}, true
	case "rebeccapurple": // newer than the list in colornames
		return color.NRGBA{R: 0x66, G: 0x33, B: 0x99, A: 0xff}, true
	}
	text := strings.ToLower(strings.TrimSpace(n.Value))
	if function, arguments, ok := strings.Cut(text, "("); ok {
		c, ok := cssColour(strings.TrimSuffix(arguments, ")"))
		return c, ok && (function == "rgb" || function == "rgba")
	}
	if channels := items(n, ", "); len(channels) > 1 {
		return channelColour(channels)
	}
	return hexColour(text)
}

// channelColour reads red, green, blue and perhaps alpha, each from 0 to 255.
// It refuses 1.0, whose author means a range from 0 to 1.
func channelColour(texts []string) (color.NRGBA, bool) {
	if len(texts) != 3 && len(texts) != 4 {
		return color.NRGBA{}, false
	}
	v := [4]uint8{3: 255}
	for i, text := range texts {
		level, err := strconv.ParseUint(text, 10, 8)
		if err != nil {
			return color.NRGBA{}, false
		}
		v[i] = uint8(level)
	}
	return color.NRGBA{R: v[0], G: v[1], B: v[2], A: v[3]}, true
}

// cssColour reads the inside of rgb(…), where alpha runs from 0 to 1.
func cssColour(arguments string) (color.NRGBA, bool) {
	texts := split(arguments, ", /")
	for i, text := range texts {
		if i == 3 || strings.HasSuffix(text, "%") {
			share, ok := parseShare(text, 0, 1)
			if !ok {
				return color.NRGBA{}, false
			}
			texts[i] = strconv.Itoa(int(scene.Opacity(share).Opacity()))
		}
	}
	return channelColour(texts)
}

// hexColour reads 3, 4, 6 or 8 digits. Without a # it wants six if the text
// could be something else: 255 and 16711935 look decimal, and programs
// disagree on which end of 0x80ff00ff is alpha.
func hexColour(text string) (color.NRGBA, bool) {
	digits, hasHash := strings.CutPrefix(text, "#")
	if !hasHash {
		digits = strings.TrimPrefix(text, "0x")
		if doubtful := digits != text || !strings.ContainsAny(digits, "abcdef"); doubtful && len(digits) != 6 {
			return color.NRGBA{}, false
		}
	}
	if len(digits) <= 4 {
		var doubled []rune
		for _, digit := range digits {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	v, err := hex.DecodeString(digits)
	if err != nil || len(v) != 3 && len(v) != 4 {
		return color.NRGBA{}, false
	}
	v = append(v, 255)
	return color.NRGBA{R: v[0], G: v[1], B: v[2], A: v[3]}, true
}
