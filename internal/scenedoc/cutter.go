package scenedoc

import (
	"cmp"
	"image"

	"example.com/glview/imagefile"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// derived holds pictures made from others. It gives layers that show the same
// pixels the same Picture, so that a renderer prepares it once.
type derived struct {
	indexed       map[indexedPicture]*scene.Picture
	indexedFrames map[indexedPicture][]imagefile.Frame
	crops         map[croppedPicture]*scene.Picture
	clips         map[cutKey]*fileClip
	videos        map[cutKey]*videoClip
	packs         map[packing]timeline.Still
	shots         map[study]*scene.Shot
	screenClips   map[study]*screenClip
}

func newDerived() derived {
	return derived{
		map[indexedPicture]*scene.Picture{}, map[indexedPicture][]imagefile.Frame{}, map[croppedPicture]*scene.Picture{},
		map[cutKey]*fileClip{}, map[cutKey]*videoClip{}, map[packing]timeline.Still{},
		map[study]*scene.Shot{}, map[study]*screenClip{},
	}
}

// A croppedPicture names a part of a picture.
type croppedPicture struct {
	whole *scene.Picture
	part  image.Rectangle
}

func (d derived) crop(whole *scene.Picture, part image.Rectangle) *scene.Picture {
	if part == whole.Bounds() {
		return whole
	}
	want := croppedPicture{whole, part}
	if d.crops[want] == nil {
		d.crops[want] = whole.Crop(part)
	}
	return d.crops[want]
}

// A cutter applies a layer's key, crop and masks to each of its pictures.
type cutter struct {
	*settings
	mask, andMask *scene.Picture
}

// A cutKey identifies a keyed and cropped clip.
type cutKey struct {
	first         *imagefile.Image
	as            reading
	key           colourKey
	crop          image.Rectangle
	trim          period
	mask, andMask *scene.Picture
}

func (c cutter) cutKey(source *request) cutKey {
	return cutKey{source.image, source.as, c.key.value, c.crop.value, c.trim.value, c.mask, c.andMask}
}

func (c cutter) cut(source *imagefile.Image, d derived) (timeline.Still, error) {
	still := timeline.Still{Mask: c.mask, AndMask: c.andMask}
	whole, key, err := d.keyed(c.settings, source)
	if err != nil {
		return still, err
	}
	size, crop := whole.Size(), cmp.Or(c.crop.value, whole.Bounds())
	if !crop.In(whole.Bounds()) {
		return still, c.crop.errorf("it reaches (%d, %d) but %s is %d×%d; write [x, y, width, height] within that",
			crop.Max.X, crop.Max.Y, c.image.value, size.X, size.Y)
	}
	still.Picture, still.Key = d.crop(whole, crop), key
	if c.andMask != nil && c.andMask.Size() == size {
		still.AndMask = d.crop(c.andMask, crop)
	}
	if source.AndMask != nil && c.andMask == nil {
		if e := cmp.Or(c.key.entry, c.settings.mask.entry, c.opacity.entry, c.blend.entry); e != nil {
			return still, e.errorf("%s has pixels that invert what is under them, so it is drawn by its own AND mask; remove this key", c.image.value)
		}
		still.AndMask, still.Inverts = d.crop(source.AndMask, crop), true
	}
	if c.mask != nil && c.mask.Size() == size {
		still.Mask = d.crop(c.mask, crop)
		if isSolidPart(still.Mask, c.mask) {
			still.Mask = nil
		}
	}
	return still, nil
}

// isSolidPart reports whether a part of an alpha mask is solid throughout. On
// its own, that would be read by its grey level.
func isSolidPart(part, mask *scene.Picture) bool {
	return part != mask && part.Alpha() == scene.Opaque && mask.Alpha() != scene.Opaque
}
