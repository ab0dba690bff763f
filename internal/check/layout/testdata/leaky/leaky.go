// Package leaky shows an internal type in three ways, and hides it in a fourth.
package leaky

import "example.com/glview/internal/base/raster"

type Alias = raster.Grid

type Struct struct {
	Field  map[string][]*raster.Grid
	hidden raster.Grid
}

type result struct{}

func (result) Method(func(raster.Grid)) {}

func Func() result { return result{} }
