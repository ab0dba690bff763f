package imagefile

import "image"

// Info is what the headers of a picture file say.
type Info struct {
	Size   image.Point // upright, as [Decode] gives it
	Frames int         // more than 1 for an animation
	Bytes  int         // that its pictures will take
	Opaque bool        // it surely has no transparency
	Icon   bool        // it may have an [Image.AndMask] or an [Image.HotSpot]
}

// DecodeInfo decodes no pixels. It refuses what [DecodedBytes] does.
func DecodeInfo(data []byte, opts ReadOptions) (Info, error) {
	f, c, err := inspect(data, opts)
	if err != nil {
		return Info{}, err
	}
	info := Info{Size: c.size, Frames: max(c.frames, 1), Bytes: c.decodedBytes(), Icon: f.name == "ICO" || f.name == "CUR"}
	if orientationOf(data, f.exif).transposed() {
		info.Size = image.Pt(c.size.Y, c.size.X)
	}
	if f.name == "PNG" {
		const colourTypeAt, alphaBit = 25, 4
		info.Opaque = data[colourTypeAt]&alphaBit == 0 && pngChunk(data, "tRNS") == nil && info.Frames == 1
	}
	info.Opaque = info.Opaque || f.name == "JPEG"
	return info, nil
}
