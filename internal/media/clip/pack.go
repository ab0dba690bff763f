package clip

import (
	"cmp"
	"fmt"
	"image"
	"reflect"
	"slices"

	"example.com/glview/internal/base/cache"
	"example.com/glview/internal/base/memory"
	"example.com/glview/internal/base/raster"
	"example.com/glview/internal/core/prepare"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A Pack describes a sheet of all a clip's pictures, so that one frame can show
// several of them.
type Pack struct {
	Clip      timeline.Clip
	Cell      image.Point // the size of each
	Tolerance uint8       // of a key that differs from one to the next
}

// grid returns how many cells lie across and down.
func (p Pack) grid() image.Point {
	count, columns := p.Clip.Len(), 1
	for columns < count && (count%columns != 0 || count/columns*p.Cell.Y > scene.MaxSide) {
		columns++
	}
	return image.Pt(columns, count/columns)
}

// Size returns the size of the sheet.
func (p Pack) Size() (image.Point, error) { return p.tiledSize(p.Cell) }

func (p Pack) tiledSize(cell image.Point) (image.Point, error) {
	grid := p.grid()
	size := image.Pt(cell.X*grid.X, cell.Y*grid.Y)
	if scene.CheckSize(size) != nil {
		return size, fmt.Errorf("its %d pictures are too large to choose among by heading or by row; use smaller or fewer", p.Clip.Len())
	}
	return size, nil
}

// A packedClip has one picture: the sheet.
type packedClip struct {
	Pack
	sheet cache.Shared[timeline.Still]
}

func (c *packedClip) Len() int                  { return 1 }
func (c *packedClip) Open() timeline.ClipReader { return &packedReader{clip: c} }

type packedReader struct {
	clip  *packedClip
	sheet *timeline.Still
}

func (r *packedReader) Read(int) (_ timeline.Still, err error) {
	if r.sheet, err = r.clip.sheet.Get(r.clip.build); err != nil {
		return timeline.Still{}, err
	}
	return *r.sheet, nil
}

func (r *packedReader) Close() { r.sheet = nil }

func (p Pack) build() (*timeline.Still, error) {
	stills, err := p.readAll()
	if err != nil {
		return nil, err
	}
	sheet := &timeline.Still{Key: commonKey(stills, p.Tolerance), Inverts: stills[0].Inverts}
	var errs [3]error
	sheet.Picture, errs[0] = p.tile(func(i int) *scene.Picture { return stills[i].Picture })
	sheet.Mask, errs[1] = p.tile(func(int) *scene.Picture { return stills[0].Mask })
	sheet.AndMask, errs[2] = p.tile(func(i int) *scene.Picture { return stills[i].AndMask })
	return sheet, cmp.Or(errs[:]...)
}

func (p Pack) readAll() ([]timeline.Still, error) {
	stills := make([]timeline.Still, p.Clip.Len())
	const copies = 2 // the pictures, and the sheet
	if err := p.checkRoom(copies * len(stills) * 4 * p.Cell.X * p.Cell.Y); err != nil {
		return nil, err
	}
	reader := p.Clip.Open()
	defer reader.Close()
	for i := range stills {
		var err error
		if stills[i], err = reader.Read(i); err != nil {
			return nil, err
		}
		if size := stills[i].Picture.Size(); size != p.Cell {
			return nil, fmt.Errorf("cell %d is %d×%d but cell 0 is %d×%d; make them one size", i, size.X, size.Y, p.Cell.X, p.Cell.Y)
		}
		if stills[i].Inverts != stills[0].Inverts {
			return nil, fmt.Errorf("only one of cells 0 and %d has inverting pixels; to choose among cells by heading or by row, make them alike", i)
		}
	}
	return stills, nil
}

func (p Pack) checkRoom(bytes int) error {
	if err := memory.Check(bytes); err != nil {
		return fmt.Errorf("choosing among its %d pictures by heading or by row %w; use smaller or fewer", p.Clip.Len(), err)
	}
	return nil
}

// tile lays out pictures of one size. If they are nil, so is the result.
func (p Pack) tile(picture func(int) *scene.Picture) (*scene.Picture, error) {
	if picture(0) == nil {
		return nil, nil
	}
	size, err := p.tiledSize(picture(0).Size())
	if err != nil {
		return nil, err
	}
	if err := p.checkRoom(4 * size.X * size.Y); err != nil {
		return nil, err
	}
	img, pixels := raster.New(size)
	for i := range p.Clip.Len() {
		from := picture(i)
		cell := pixels.Sub(scene.Sheet{Cell: from.Size()}.Rect(size, i))
		for y := range cell.Size.Y {
			copy(cell.Row(y), from.Row(y))
		}
	}
	return scene.Adopt(img), nil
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
		stills[i].Picture = prepare.Keyed(s.Picture, scene.Key{Color: s.Key.Color, Tolerance: tolerance})
	}
	return nil
}
