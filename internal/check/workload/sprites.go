package workload

import "example.com/glview/scene"

const spriteSide = 32

func spriteRecipes() (all []recipe) {
	for _, kind := range []struct {
		name    string
		picture role
		turns   bool
	}{{"sprites", ring, false}, {"soft-sprites", ball, false}, {"turning-sprites", ball, true}} {
		for _, crowd := range []struct {
			name  string
			count int
		}{{"1k", 1e3}, {"10k", 1e4}, {"100k", 1e5}, {"1m", 1e6}} {
			layer := sprites(kind.picture, crowd.count, kind.turns)
			all = append(all, recipe{name: kind.name + "-" + crowd.name, layers: []layerAt{layer}, moves: true})
		}
	}
	return all
}

func sprites(picture role, count int, turns bool) layerAt {
	return func(s *Set, n int) scene.Layer {
		l := scene.Layer{Picture: s.picture(picture), Placements: s.scatter(count, n, turns)}
		if picture == ring {
			l.Key = &scene.Key{Color: magenta()}
		}
		return l
	}
}

// scatter returns the sprites' places in frame n. Each drifts at its own
// speed, and wraps round so as to stay wholly on the canvas.
func (s *Set) scatter(count, n int, turns bool) []scene.Placement {
	dice := newDice(s.seed, placeStream)
	drift := func(start, span, speed int) int { return (start + n*(dice.below(2*speed+1)-speed+span)) % span }
	along := func(side int) scene.Coord {
		span := side - spriteSide + 1
		return scene.Coord(drift(dice.below(span), span, 8)) * scene.Pixel
	}
	placements := make([]scene.Placement, count)
	for i := range placements {
		p := &placements[i]
		p.At = scene.Point{X: along(s.size.X), Y: along(s.size.Y)}
		if turns {
			const turn = int(360 * scene.Degree)
			p.Rotate = scene.Angle(drift(dice.below(turn), turn, turn/36))
		}
	}
	return placements
}
