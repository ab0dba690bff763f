package live

import (
	"cmp"
	"context"
	"io"
	"slices"
)

// Next waits for the scene's next frame, and has the feeds show it. It returns
// io.EOF when the sources or the scene have ended.
func (s *Show) Next(ctx context.Context) (Moment, error) {
	for _, source := range s.sources {
		source.sound.forget(s.now.Heard)
	}
	step := s.step
	if !s.begun {
		step = s.begin
	}
	if err := cmp.Or(context.Cause(ctx), step(ctx)); err != nil {
		return s.now, err
	}
	s.begun, s.now.Heard = true, s.now.End
	for _, source := range s.sources {
		if source != s.lead {
			if err := source.follow(ctx, s.now.Start, true); err != nil {
				return s.now, err
			}
		}
		s.now.Heard = min(s.now.Heard, source.heard())
	}
	leaders := s.sources[:s.leaders]
	isOver := len(leaders) > 0 && !slices.ContainsFunc(leaders, func(l *Source) bool { return !l.isOver(s.now.Start) })
	if isOver || s.now.Start+slack >= s.scene.Time(s.scene.Frames()) {
		return s.now, io.EOF
	}
	return s.now, s.refresh()
}

// begin waits for every source's first frame. A camera goes on while its screen
// is studied, and so starts with a later one.
func (s *Show) begin(ctx context.Context) error {
	for _, source := range s.sources {
		if err := source.peek(ctx, true); err != nil {
			return err
		}
		if source.next == nil {
			return source.errNoFrames()
		}
		source.take()
	}
	if err := s.refresh(); err != nil {
		return err
	}
	if s.opts.Rehearse != nil && slices.ContainsFunc(s.sources, func(s *Source) bool { return s.Camera }) {
		s.opts.Rehearse()
	}
	for _, source := range s.sources {
		if !source.Camera {
			continue
		}
		if err := source.follow(ctx, 0, false); err != nil {
			return err
		}
		source.origin = source.time()
		source.dropped.Store(0)
	}
	s.now = Moment{End: s.scene.Time(1)}
	return nil
}

// step moves the time on.
func (s *Show) step(ctx context.Context) error {
	for _, lead := range s.sources[:s.leaders] {
		if !s.paced {
			if lead.Camera { // the frames that it has outrun are lost
				s.tick = max(s.tick, s.scene.FrameAt(lead.time())-1)
			}
			break
		}
		if err := lead.peek(ctx, true); err != nil {
			return err
		}
		if lead.next != nil {
			s.lead = lead
			lead.take()
			start := max(lead.time(), s.now.Start+slack)
			s.now = Moment{Start: start, End: start + lead.period()}
			return nil
		}
	}
	if s.paced {
		return io.EOF
	}
	s.tick++
	s.now = Moment{Start: s.scene.Time(s.tick), End: s.scene.Time(s.tick + 1)}
	return nil
}

// refresh keeps the studies up to date, even of layers that are not on screen yet.
func (s *Show) refresh() error {
	for _, f := range s.feeds {
		if _, err := f.Now(); err != nil {
			return f.locate(err)
		}
	}
	return nil
}
