package timeline

import "image"

// An Origin says which of a scene's layers is behind a layer of a frame.
type Origin struct {
	Layer *Layer // which it draws or labels

	// Group and Mask have one Origin for each layer of those frames.
	Group, Mask []Origin
	Box         image.Rectangle // where the group's Size lies in its frame
}

// Origins returns one Origin for each layer of the frame that was just returned.
func (p *Player) Origins() []Origin { return p.layers.origins() }

func (p *playlist) origins() []Origin {
	origins := make([]Origin, len(p.owners))
	for i, owner := range p.owners {
		o, l := &origins[i], p.playing[owner]
		o.Layer = l.Layer
		if g := l.content; g != nil && p.shown[i].Group == &g.frame {
			o.Group, o.Box = g.origins(), image.Rectangle{Max: l.Group.Size}.Sub(g.area.Min)
		}
		if g := l.matte; g != nil && p.shown[i].MaskGroup == &g.frame {
			o.Mask = g.origins()
		}
	}
	return origins
}
