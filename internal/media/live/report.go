package live

import "fmt"

func (s *Source) errNoFrames() error {
	return fmt.Errorf("%s: it ended before its first frame", s.Name)
}

// Dropped returns how many of the cameras' frames came too fast to be shown.
func (s *Show) Dropped() (frames int) {
	for _, source := range s.sources {
		frames += int(source.dropped.Load())
	}
	return frames
}

// NoScreen returns an error for the first layer that has yet to show the screen that it keys.
func (s *Show) NoScreen() error {
	for _, f := range s.feeds {
		if err := f.NoScreen(); err != nil {
			return f.locate(err)
		}
	}
	return nil
}

// Notes returns what the user should know at the end.
func (s *Show) Notes() (notes []string) {
	for _, source := range s.sources {
		if source.ended && source.cutShort {
			notes = append(notes, source.Name+" ended in the middle of a frame, which is left out")
		}
		if dropped := source.dropped.Load(); dropped > 0 {
			notes = append(notes, fmt.Sprintf("%s: frames dropped, as they came faster than they could be drawn and written: %d", source.Name, dropped))
		}
	}
	return notes
}
