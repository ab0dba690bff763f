package scenedoc

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/exact"
	"example.com/glview/timeline"
)

// A keyList is the keyframes of one key as they are written, on their way to being edited.
type keyList struct {
	mapping *yaml.Node // that they were read from
	items   []keyItem  // in the order of the text

	usual      timeline.Curve
	curvePair  []*yaml.Node // that states the usual curve, if any does
	curveFirst bool
}

type keyItem struct {
	Keyframe    // in the layer's own time
	name, value *yaml.Node
}

// sameTime allows for times being written to the millisecond.
func sameTime(a, b float64) bool { return math.Abs(a-b) <= 0.001 }

// writtenTime rounds down, so that what starts at a time is in force on the frame that set it.
func writtenTime(time float64) float64 { return math.Floor(exact.Mul(time, 1000)+1e-6) / 1000 }

func timeNode(time float64) *yaml.Node { return numberNode(writtenTime(time)) }

// nested returns the mapping that holds a [Setting.Key], which for a part of an
// effect may be nil, and the key's name there.
func (c *change) nested(key string) (*yaml.Node, string) {
	effect, part, isPart := strings.Cut(key, partSeparator)
	switch e := c.entry(effect); {
	case c.item == backdrop:
		return c.mapping, "background"
	case !isPart:
		return c.mapping, key
	case e == nil || e.value.Kind != yaml.MappingNode:
		return nil, part
	default:
		return ownValue(c.mapping, e), part
	}
}

// written returns a copy of the value of a [Setting.Key], or nil.
func (c *change) written(key string) *yaml.Node {
	if holder, name := c.nested(key); holder != nil {
		if e := c.document.entryOf(holder, name); e != nil {
			return ownValue(holder, e)
		}
	}
	return nil
}

// rewrite replaces the value of a [Setting.Key] that is written.
func (c *change) rewrite(key string, value *yaml.Node) {
	holder, name := c.nested(key)
	holder = withKey(holder, name, value)
	if effect, _, isPart := strings.Cut(key, partSeparator); isPart {
		holder = withKey(c.mapping, effect, holder)
	}
	c.mapping = holder
}

// keyList returns the keyframes of a key that this change has yet to touch.
func (c *change) keyList(key string) *keyList {
	n := c.written(key)
	if n == nil || n.Kind != yaml.MappingNode {
		return &keyList{mapping: collection(yaml.MappingNode, yaml.FlowStyle)}
	}
	if keyIndex(n, "<<") >= 0 {
		n = c.document.withoutKey(n, "<<")
	}
	parsed := c.settings.animatedKeys()[key].keyframes()
	l := &keyList{mapping: n, usual: parsed[0].Curve}
	for pair := range slices.Chunk(n.Content, 2) {
		time, isTime := parseTime(keyName(resolve(pair[0]).Value))
		if i, found := slices.BinarySearchFunc(parsed, Keyframe{Time: time}, byTime); isTime && found {
			l.items = append(l.items, keyItem{parsed[i], pair[0], pair[1]})
		} else {
			l.curvePair, l.curveFirst = append(l.curvePair, pair...), len(l.items) == 0
		}
	}
	return l
}

func byTime(a, b Keyframe) int { return cmp.Compare(a.Time, b.Time) }

func (l *keyList) sorted() []keyItem {
	return slices.SortedFunc(slices.Values(l.items), func(a, b keyItem) int { return byTime(a.Keyframe, b.Keyframe) })
}

// index returns which item is at a time, or -1.
func (l *keyList) index(time float64) int {
	return slices.IndexFunc(l.items, func(k keyItem) bool { return sameTime(k.Time, time) })
}

// put sets the value at a time. A new keyframe has the curve of the stretch that it divides.
func (l *keyList) put(time float64, value *yaml.Node) {
	if i := l.index(time); i >= 0 {
		l.items[i].value = replacing(l.items[i].value, value)
		return
	}
	item, place := keyItem{Keyframe{writtenTime(time), l.usual}, timeNode(time), value}, len(l.items)
	if later := slices.IndexFunc(l.items, func(k keyItem) bool { return k.Time > time }); later >= 0 {
		item.Curve, place = l.items[later].Curve, later
	}
	l.items = slices.Insert(l.items, place, item)
}

func (k *keyItem) retime(time float64) {
	k.name = copyOf(resolve(k.name)) // which keeps its place in the text
	k.Time, k.name.Value, k.name.Tag, k.name.Style = writtenTime(time), timeNode(time).Value, "", 0
}

// bare returns a keyframe's value without its curve.
func (k *keyItem) bare() *yaml.Node {
	if n := resolve(k.value); n.Kind == yaml.MappingNode && keyIndex(n, "value") >= 0 {
		return replacing(k.value, expanded(n.Content[keyIndex(n, "value")+1]))
	}
	return k.value
}

func curveNode(curve timeline.Curve) *yaml.Node {
	return plain([]string{timeline.Linear: "linear", timeline.Hold: "hold", timeline.Ease: "ease"}[curve])
}

// shareCurve states once a curve that all the keyframes have.
func (l *keyList) shareCurve() {
	later := l.sorted()[1:]
	if len(later) == 0 || later[0].Curve == l.usual || slices.ContainsFunc(later, func(k keyItem) bool { return k.Curve != later[0].Curve }) {
		return
	}
	l.usual, l.curvePair, l.curveFirst = later[0].Curve, nil, false
	if l.usual != timeline.Linear {
		l.curvePair = []*yaml.Node{plain("curve"), curveNode(l.usual)}
	}
}

// node writes the list. Only on one line is it put in order: over several, it may have comments.
func (l *keyList) node() *yaml.Node {
	n, items := copyOf(l.mapping), l.items
	if n.Style&yaml.FlowStyle != 0 && !slices.ContainsFunc(n.Content, func(item *yaml.Node) bool { return item.Line > n.Line }) {
		n.Line, items = 0, l.sorted()
	}
	n.Content = nil
	first := l.sorted()[0].Time
	for _, k := range items {
		value := k.bare()
		if k.Curve != l.usual && k.Time != first {
			value = replacing(value, collection(yaml.MappingNode, yaml.FlowStyle, plain("value"), expanded(value), plain("curve"), curveNode(k.Curve)))
		}
		n.Content = append(n.Content, k.name, value)
	}
	if l.curveFirst {
		n.Content = slices.Concat(l.curvePair, n.Content)
	} else {
		n.Content = append(n.Content, l.curvePair...)
	}
	return n
}
