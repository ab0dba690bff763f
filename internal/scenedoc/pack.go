package scenedoc

import (
	"image"
	"maps"
	"reflect"
	"slices"

	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A packing names the sheet that is made of a clip.
type packing struct {
	cutKey
	tolerance timeline.Number
}

// pack turns a clip into a sheet, so that one frame can show several of its
// pictures.
func (d derived) pack(l *timeline.Layer, s *settings, from cutKey) error {
	want, cell := packing{from, l.Tolerance.At(0)}, l.Picture.Size()
	if d.packs[want].Picture == nil {
		if err := packClip(l, s); err != nil {
			return err
		}
		maps.DeleteFunc(d.packs, func(p packing, _ timeline.Still) bool { return p.cutKey == from }) // a slider would pile them up
		d.packs[want] = l.Still
	}
	l.Still, l.Clip, l.Sheet = d.packs[want], nil, scene.Sheet{Cell: cell}
	return nil
}

func packClip(l *timeline.Layer, s *settings) error {
	count, cell := l.Clip.Len(), l.Picture.Size()
	columns := 1
	for columns < count && (count%columns != 0 || count/columns*cell.Y > scene.MaxSide) {
		columns++
	}
	grid := image.Pt(columns, count/columns)
	for _, p := range [...]*scene.Picture{l.Picture, l.Mask, l.AndMask} {
		if p != nil && scene.CheckSize(tiledSize(p, grid)) != nil {
			return s.image.errorf("its %d pictures are too large to choose among by heading or by row; use smaller or fewer", count)
		}
	}
	reader := l.Clip.Open()
	defer reader.Close()
	stills := make([]timeline.Still, count)
	for i := range stills {
		var err error
		if stills[i], err = reader.Read(i); err != nil {
			return s.image.errorf("%w", err)
		}
		if size := stills[i].Picture.Size(); size != cell {
			return s.image.errorf("cell %d is %d×%d but cell 0 is %d×%d; make them one size", i, size.X, size.Y, cell.X, cell.Y)
		}
		if stills[i].Inverts != l.Inverts {
			return s.image.errorf("only one of cells 0 and %d has inverting pixels; to choose among cells by heading or by row, make them alike", i)
		}
	}
	l.Key = commonKey(stills, uint8(l.Tolerance.At(0)))
	l.Picture = tile(grid, func(i int) *scene.Picture { return stills[i].Picture })
	l.Mask = tile(grid, func(int) *scene.Picture { return stills[0].Mask })
	l.AndMask = tile(grid, func(i int) *scene.Picture { return stills[i].AndMask })
	return nil
}

func tiledSize(p *scene.Picture, grid image.Point) image.Point {
	return image.Pt(p.Size().X*grid.X, p.Size().Y*grid.Y)
}

// tile lays out pictures of one size in a grid. If they are nil, so is it.
func tile(grid image.Point, picture func(int) *scene.Picture) *scene.Picture {
	if picture(0) == nil {
		return nil
	}
	img, pixels := raster.New(tiledSize(picture(0), grid))
	for i := range grid.X * grid.Y {
		p := picture(i)
		cell := pixels.Sub(scene.Sheet{Cell: p.Size()}.Rect(pixels.Size, i))
		for y := range cell.Size.Y {
			copy(cell.Row(y), p.Row(y))
		}
	}
	return scene.Adopt(img)
}

// commonKey returns the key that all the stills have. If their corners differ
// there is none, and it works each one's key into its picture.
func commonKey(stills []timeline.Still, tolerance uint8) *scene.Key {
	if !slices.ContainsFunc(stills, func(s timeline.Still) bool { return !reflect.DeepEqual(s.Key, stills[0].Key) }) {
		return stills[0].Key
	}
	for i, s := range stills {
		if s.Key == nil {
			continue
		}
		source := prepare.Source{Picture: s.Picture, Cell: s.Picture.Bounds(), Keyed: true, Key: scene.Key{Color: s.Key.Color, Tolerance: tolerance}}
		img, pixels := raster.New(s.Picture.Size())
		for y := range pixels.Size.Y {
			source.Cut(pixels.Row(y), y)
		}
		stills[i].Picture = scene.Adopt(img)
	}
	return nil
}
