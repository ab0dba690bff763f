package scenedoc

import (
	"slices"

	"example.com/glview/imagefile"
)

// credit returns that of the photograph that the scene is made from: the first
// that is an input by itself, or else the lowest. A collage has no one author,
// and so gets none.
func (c *contents) credit() imagefile.Credit {
	images := slices.DeleteFunc(slices.Clone(c.requests), func(r *request) bool { return r.first.name != "image" })
	if len(images) == 0 {
		return imagefile.Credit{}
	}
	photo := images[max(slices.IndexFunc(images, (*request).isInput), 0)]
	if slices.ContainsFunc(images, func(r *request) bool { return r.info.Credit != photo.info.Credit && r.rivals(photo) }) {
		return imagefile.Credit{}
	}
	return photo.info.Credit
}

func (r *request) isInput() bool { return r.first.document.isLonePicture() }

// rivals tells a second photograph from a logo: it is opaque, and either has an
// author of its own, or is of a fair size and was given in the same way.
func (r *request) rivals(photo *request) bool {
	const smallestShare = 4
	isPeer := r.isInput() == photo.isInput() && r.info.Bytes*smallestShare >= photo.info.Bytes
	return r.info.Opaque && (isPeer || r.info.Credit != imagefile.Credit{})
}
