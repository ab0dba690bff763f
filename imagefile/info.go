package imagefile

import "image"

// Info is what the headers of a picture file say.
type Info struct {
	Size   image.Point // upright, and not halved
	Frames int         // more than 1 for an animation
	Bytes  int         // that its pictures will take
	Opaque bool        // it surely has no transparency
	Icon   bool        // it may have an [Image.AndMask] or an [Image.HotSpot]
	Credit Credit

	MaxHalvings int // the most [ReadOptions.Halvings] that make a difference
}

// DecodeInfo decodes no pixels. It refuses what [DecodedBytes] does.
func DecodeInfo(data []byte, opts ReadOptions) (Info, error) {
	f, c, err := inspect(data, opts)
	if err != nil {
		return Info{}, err
	}
	info := Info{
		Size: c.stored.uprightSize(c.size), Frames: max(c.frames, 1), Bytes: c.decodedBytes(),
		Opaque: c.opaque, Icon: f.name == "ICO" || f.name == "CUR", MaxHalvings: c.maxHalvings,
	}
	if f.credit != nil {
		info.Credit = Credit(f.credit(data))
	}
	return info, nil
}
