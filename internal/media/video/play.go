package video

import "context"

// play decodes from frame first to the end.
func (c *Clip) play(ctx context.Context, first int, deliver func(*frame)) error {
	for {
		sent, err := c.advance(ctx, stretch{first: first, end: c.Len(), before: min(first, 1)}, deliver)
		if sent == 0 && c.mayLose(first-1) {
			sent, err = c.advance(ctx, stretch{first: first, end: c.Len()}, deliver)
		}
		if sent == 0 && c.mayLose(first) { // the frame before it stays
			sent, _ = c.advance(ctx, stretch{first: first - 1, end: first, before: min(first-1, 1)}, deliver)
		}
		if err == nil || sent == 0 || ctx.Err() != nil {
			return err
		}
		first += sent
	}
}

// mayLose reports whether frame n can fail to come out of an undamaged file: when an
// MPEG-1 or MPEG-2 stream changes format, the decoder drops the frame it holds.
func (c *Clip) mayLose(n int) bool {
	mpeg := c.layout.codec == "mpeg1video" || c.layout.codec == "mpeg2video"
	return mpeg && n > 0 && c.index.keyFor(n+1).frame == n+1
}

// A stretch is the frames from first to just before end.
type stretch struct {
	first, end int
	before     int // how many earlier frames a deinterlacer is to see
}

// advance finds a way to decode a stretch's first frame, and goes on as far as
// that way leads.
func (c *Clip) advance(ctx context.Context, s stretch, deliver func(*frame)) (sent int, err error) {
	// Not every frame marked as a key can start a decoder, but the file's start can.
	for _, seek := range []bool{true, false} {
		for _, filters := range c.layout.pipelines {
			next, from := s.first, key{}
			if filters.deinterlaces {
				next -= s.before
			}
			if seek {
				from = c.index.keyFor(next)
			}
			if seek && from.frame == 0 {
				continue
			}
			err = c.decode(ctx, c.index.onwards(next, s.end, from), filters, func(f *frame) {
				if next >= s.first {
					deliver(f)
					sent++
				}
				next++
			})
			if sent > 0 || ctx.Err() != nil {
				return sent, err
			}
		}
	}
	return 0, err
}
