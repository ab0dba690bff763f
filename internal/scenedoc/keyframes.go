package scenedoc

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/glview/timeline"
)

// An animated setting is one value, or keyframes in order of time.
type animated[T any] struct {
	setting[[]timeline.Keyframe[T]]
	follows bool // it is the slot's word, and has no values
}

type animatedSlot[T any] struct {
	*animated[T]
	valueType valueType[T]
	word      string
}

func (a *animated[T]) as(t valueType[T]) animatedSlot[T] { return animatedSlot[T]{a, t, ""} }

// or lets the slot take one word in place of values.
func (s animatedSlot[T]) or(word string) slot {
	s.word = word
	return s
}

func (s animatedSlot[T]) schema() shape {
	value := s.valueType.shape
	if s.word != "" {
		return anyOf(value, keyframesOf(value), oneWord(s.word))
	}
	return anyOf(value, keyframesOf(value))
}

func (s animatedSlot[T]) held() (*entry, any) { return s.entry, s.animated }

func (s animatedSlot[T]) fill(e *entry) error {
	s.entry = e
	if e.value.Kind == yaml.MappingNode {
		return s.fillKeyframes(e)
	}
	if s.word != "" {
		s.valueType.expects += ", or " + s.word
		if s.follows = plainWord(e.value.Value) == s.word; s.follows {
			return nil
		}
	}
	value, err := s.valueType.read(e)
	s.value = []timeline.Keyframe[T]{{Value: value}}
	return err
}

// fillKeyframes reads {seconds: value, …}, with a curve for them all among them.
func (s animatedSlot[T]) fillKeyframes(e *entry) error {
	curve, others, err := e.takeCurve(timeline.Linear)
	if err != nil {
		return err
	}
	for _, item := range others {
		key := timeline.Keyframe[T]{Curve: curve}
		var ok bool
		if key.Time, ok = parseTime(item.name); !ok {
			return e.within(item).errorf("%q is not a time; write keyframes as {seconds: value, …}, with a space after each colon, or just %s",
				abbreviate(item.name), s.valueType.expects)
		}
		if key.Value, err = s.readKeyframe(e.within(item), &key.Curve); err != nil {
			return err
		}
		s.value = append(s.value, key)
	}
	if len(s.value) == 0 {
		return e.errorf("there are no keyframes; write {seconds: value, …}")
	}
	slices.SortFunc(s.value, func(a, b timeline.Keyframe[T]) int { return cmp.Compare(a.Time, b.Time) })
	for i, key := range s.value[1:] {
		if key.Time == s.value[i].Time {
			return e.errorf("two keyframes are at %g seconds; for a jump, give one `curve: hold`", key.Time)
		}
	}
	if s.value[0].Curve != curve {
		return e.errorf("a curve is the way to a keyframe, so it does nothing on the first; move it to the next")
	}
	return nil
}

// readKeyframe reads a value, or {value: …, curve: …}.
func (s animatedSlot[T]) readKeyframe(e *entry, curve *timeline.Curve) (value T, err error) {
	if e.value.Kind != yaml.MappingNode {
		return s.valueType.read(e)
	}
	var others []*entry
	if *curve, others, err = e.takeCurve(*curve); err != nil {
		return value, err
	}
	if len(others) != 1 || others[0].name != "value" {
		return value, e.errorf("cannot use %s as a keyframe; write a value, or {value: …, curve: ease}", describe(e.value))
	}
	return s.valueType.read(e.within(others[0]))
}

// within returns an item of e's mapping, to be reported under e's name.
func (e *entry) within(item *entry) *entry { return &entry{e.document, item.line, e.name, item.value} }

// takeCurve finds `curve: ease` or `ease: true` in e's mapping, and returns
// the other entries.
func (e *entry) takeCurve(usual timeline.Curve) (curve timeline.Curve, others []*entry, err error) {
	all, err := e.document.entries(e.value)
	if err != nil {
		return usual, nil, err
	}
	curves := curveType()
	curve = usual
	for _, item := range all {
		named, isCurve := curves.parse(scalar(item.name))
		switch {
		case item.name == "curve":
			curve, err = curves.read(item)
		case isCurve:
			var on bool
			if on, err = boolType().read(item); on {
				curve = named
			} else if curve == named {
				curve = timeline.Linear
			}
		default:
			others = append(others, item)
		}
		if err != nil {
			return usual, nil, err
		}
	}
	if len(all)-len(others) > 1 {
		return usual, nil, e.errorf("there are two curves; keep one")
	}
	return curve, others, nil
}

func curveType() valueType[timeline.Curve] {
	return wordType([]word[timeline.Curve]{{"linear", timeline.Linear}, {"hold", timeline.Hold}, {"ease", timeline.Ease}})
}

// maxSeconds is the latest time in a scene, which is over eleven days.
const maxSeconds = 1_000_000

func timeType() valueType[float64] {
	form := anyOf(between(0, maxSeconds), matching(timePattern))
	return valueType[float64]{fmt.Sprintf("seconds from 0 to %d, such as 1.5, 250ms or 1:30", maxSeconds), form, func(n *yaml.Node) (float64, bool) {
		return parseTime(n.Value)
	}}
}

func parseTime(text string) (float64, bool) {
	if colon := strings.LastIndex(text, ":"); colon >= 0 {
		return parseClock(text[:colon], text[colon+1:])
	}
	if number, ok := strings.CutSuffix(text, "ms"); ok {
		v, ok := parseNumber(number, 0, maxSeconds*1000)
		return v / 1000, ok
	}
	return parseNumber(strings.TrimSuffix(text, "s"), 0, maxSeconds)
}

// parseClock reads a time such as 1:30 or 1:02:03.5, parted at its last colon.
// Seconds have two digits there, so 2:5 is no time.
func parseClock(front, back string) (float64, bool) {
	hoursText, minutesText, hasHours := strings.Cut(front, ":")
	if !hasHours {
		hoursText, minutesText = "0", front
	}
	hours, okHours := parseWhole(hoursText, maxSeconds)
	minutes, okMinutes := parseWhole(minutesText, maxSeconds)
	seconds, okSeconds := parseNumber(back, 0, math.Nextafter(60, 0))
	whole, _, _ := strings.Cut(back, ".")
	time := float64(3600*hours+60*minutes) + seconds
	return time, okHours && okMinutes && okSeconds && len(whole) == 2 && time <= maxSeconds
}

// track converts each value of a setting. An absent one gives an empty track.
func track[T any, V timeline.Value[V]](a *animated[T], convert func(T) V) timeline.Track[V] {
	var keys timeline.Track[V]
	for _, key := range a.value {
		keys = append(keys, timeline.Keyframe[V]{Time: key.Time, Value: convert(key.Value), Curve: key.Curve})
	}
	return keys
}

func numbers[T int | float64](a *animated[T]) timeline.Track[timeline.Number] {
	return track(a, func(v T) timeline.Number { return timeline.Number(v) })
}

func colours(a *animated[color.NRGBA]) timeline.Track[timeline.Color] {
	return track(a, func(c color.NRGBA) timeline.Color { return timeline.Color(c) })
}
