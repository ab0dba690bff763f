package reference

import (
	"reflect"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/internal/core/texture"
)

// params returns the struct that a renderer gives to a pass of the top layer, so
// that a shader gets the same numbers. It is not valid if there is no such pass.
func (x *Example) params(pass string) reflect.Value {
	layer := &x.Frame.Layers[len(x.Frame.Layers)-1]
	shape := prepare.ShapeOf(layer, x.Frame.Size)
	cache := prepare.Cache{Graph: texture.NewHost().Graph}
	source := cache.Source(layer, &shape, 0, shape.Texture(&layer.Appearances()[0]))
	made := madeBy(pass, source.Picture)
	if made == nil {
		return reflect.Value{}
	}
	return reflect.NewAt(made.Pass.Params, reflect.ValueOf(&made.Params).UnsafePointer()).Elem()
}

// madeBy searches a texture's recipe for the result of a pass.
func madeBy(pass string, t *texture.Texture) *texture.Texture {
	if t == nil || t.Pass == nil {
		return nil
	}
	if t.Pass.Name == pass {
		return t
	}
	for _, in := range t.Inputs {
		if found := madeBy(pass, in.Texture); found != nil {
			return found
		}
	}
	return nil
}
