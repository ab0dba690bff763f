package prepare

import (
	"image"
	"image/color"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/texture"
	"example.com/glview/scene"
)

// RowFunc writes row y of some picture to dst. It may be called from several
// goroutines at once.
type RowFunc func(dst []color.NRGBA, y int)

// Build makes a picture row by row, on all cores.
func Build(size image.Point, row RowFunc) *scene.Picture {
	img, grid := raster.New(size)
	parallel.Rows(size, func(y int) { row(grid.Row(y), y) })
	return scene.Adopt(img)
}

// bake makes a texture once, on the host, for use outside any renderer.
func bake(describe func(*Cache) *texture.Texture) *scene.Picture {
	host := texture.NewHost()
	return host.NewPicture(describe(&Cache{Graph: host.Graph}))
}

// Keyed returns a picture with a key worked into its alpha.
func Keyed(p *scene.Picture, key scene.Key) *scene.Picture {
	return bake(func(c *Cache) *texture.Texture {
		return c.cut(Source{Picture: c.Picture(p), Cell: p.Bounds(), Keyed: true, Key: key})
	})
}

// Matte returns a mask stretched to size, with its coverage as alpha.
func Matte(mask *scene.Picture, size image.Point) *scene.Picture { return fitMask(mask, asMatte, size) }
