package clip

import (
	"image"
	"image/color"

	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
)

// maskPart returns a part of a mask that is read as the whole is, by grey level
// or by alpha, whatever the part looks like. It is nil if that hides nothing.
func maskPart(mask *scene.Picture, part image.Rectangle) *scene.Picture {
	if mask.Alpha() == scene.Opaque {
		return mask.Crop(part)
	}
	whole := prepare.Matte(mask, mask.Size())
	black := prepare.Build(part.Size(), func(dst []color.NRGBA, y int) { // which has no grey to be read by
		for x, texel := range whole.Row(part.Min.Y + y)[part.Min.X:part.Max.X] {
			dst[x] = color.NRGBA{A: texel.A}
		}
	})
	if black.Alpha() == scene.Opaque {
		return nil
	}
	return black
}

// maskPart makes each part of the file's picture once.
func (d *decoded) maskPart(part image.Rectangle) *scene.Picture {
	if part == d.Picture.Bounds() {
		return d.Picture
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.mattes == nil {
		d.mattes = map[image.Rectangle]*scene.Picture{}
	}
	if _, made := d.mattes[part]; !made {
		d.mattes[part] = maskPart(d.Picture, part)
	}
	return d.mattes[part]
}
