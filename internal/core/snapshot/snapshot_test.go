package snapshot

import (
	"image/color"
	"reflect"
	"testing"

	"example.com/glview/scene"
)

// changes yields once after each change to a number, pointer or slice within v, and undoes none.
func changes(v reflect.Value, name string, depth int, yield func(name string)) {
	switch {
	case v.Type() == reflect.TypeFor[*scene.Picture]() || v.Type() == reflect.TypeFor[*scene.Shot]():
		v.Set(reflect.New(v.Type().Elem()))
	case v.Type() == reflect.TypeFor[scene.Tint]():
		v.Set(reflect.ValueOf(scene.TintOf(color.NRGBA{R: 9})))
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			changes(value, name+"."+field.Name, depth, yield)
		}
		return
	case v.Kind() == reflect.Pointer && depth < 3:
		v.Set(reflect.New(v.Type().Elem()))
		yield(name)
		changes(v.Elem(), name, depth+1, yield)
		return
	case v.Kind() == reflect.Slice && depth < 3:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		yield(name)
		changes(v.Index(1), name, depth+1, yield)
		return
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.Pointer || v.Kind() == reflect.Slice:
		return
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
	yield(name)
}

// A field that is added to scene.Layer fails this until the package knows it.
func TestEveryFieldCounts(t *testing.T) {
	f := new(scene.Frame)
	before, count := Clone(f), 0
	changes(reflect.ValueOf(f).Elem(), "Frame", 0, func(name string) {
		if Equal(before, f) || Hash(before) == Hash(f) {
			t.Errorf("a change to %s goes unseen", name)
		}
		before, count = Clone(f), count+1
		if !Equal(before, f) || Hash(before) != Hash(f) {
			t.Errorf("after a change to %s, a clone differs", name)
		}
	})
	if count < 100 {
		t.Errorf("only %d fields were changed", count)
	}
}
