package scenedoc

import (
	"cmp"
	"fmt"

	"go.yaml.in/yaml/v3"
)

// A valueType is one way of writing a value, such as a colour or a point.
type valueType[T any] struct {
	expects string // finishes the sentence "write …"
	shape   shape
	parse   func(*yaml.Node) (T, bool)
}

// A setting is the value of one key, and where it was written.
type setting[T any] struct {
	value T
	entry *entry // nil if the key is absent
}

func (s *setting[T]) given() bool { return s.entry != nil }

func (s *setting[T]) errorf(format string, args ...any) error { return s.entry.errorf(format, args...) }

// A slot is a setting of any type, ready to be filled.
type slot interface {
	fill(*entry) error
	schema() shape
	held() (*entry, any) // where it was written, if it was, and its keyframes or its value
}

func (s *setting[T]) as(t valueType[T]) slot { return typedSlot[T]{s, t} }

type typedSlot[T any] struct {
	*setting[T]
	valueType[T]
}

func (s typedSlot[T]) schema() shape { return s.shape }

func (s typedSlot[T]) held() (*entry, any) { return s.entry, s.value }

func (s typedSlot[T]) fill(e *entry) (err error) {
	s.entry = e
	s.value, err = s.read(e)
	return err
}

func (t valueType[T]) read(e *entry) (value T, err error) {
	if isNull(e.value) {
		if err := e.document.findSlip(e.line, e.line); err != nil {
			return value, err
		}
		return value, e.errorf("it has no value; write %s", t.expects)
	}
	value, ok := t.parse(e.value)
	if !ok {
		return value, e.errorf("cannot use %s; %s", describe(e.value), cmp.Or(valueAdvice(t, e.value), "write "+t.expects))
	}
	return value, nil
}

// An entry is one key of a mapping, with its value.
type entry struct {
	document *document
	line     int
	name     string // in the table's spelling
	value    *yaml.Node
}

func (e *entry) errorf(format string, args ...any) error {
	implied := e.document.isLonePicture() && e.name == "image"
	return e.document.errorAt(e.line, &KeyError{Key: e.name, Err: fmt.Errorf(format, args...), implied: implied})
}
