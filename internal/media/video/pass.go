package video

import (
	"fmt"
	"math"
	"strings"
)

// A pass is one run of ffmpeg: where it starts, and which frames it sends.
type pass struct {
	from    key    // the zero key is the start of the file
	skip    string // frames not worth decoding, as -skip_frame names them
	first   int    // the first frame that is wanted
	choose  string // all those that are, as an expression for the select filter
	follows string // for setpts: holds if no frame went missing before this one
	frames  int    // how many to send
	strict  bool   // stop at any damage, as follows cannot tell if it cost a frame
}

// intra holds, in the select filter, for a frame that needs no others. Some
// decoders do not name the type at all.
const intra = "not(eq(pict_type,P)+eq(pict_type,B))"

// stamp returns the timestamp by which the filters know frame n.
func (x *index) stamp(n int) int64 {
	if x.counted {
		return int64(n)
	}
	return x.stamps[n]
}

// onwards returns the pass from frame first up to end. Raw frames carry no
// times, so if the decoder misses or drops one, ffmpeg must send no more: those
// after it would each be taken for the one before.
func (x *index) onwards(first, end int, from key) pass {
	p := pass{from: from, first: first, choose: fmt.Sprintf("gte(pts,%d)", x.stamp(first)), follows: "1", frames: end - first}
	if x.counted { // then only frames that decode were listed
		return p
	}
	widest, narrowestHole := int64(0), int64(math.MaxInt64)
	starts := x.stamps[first : len(x.stamps)-1]
	for i := 1; i < len(starts); i++ {
		widest = max(widest, starts[i]-starts[i-1])
		if i > 1 {
			narrowestHole = min(narrowestHole, starts[i]-starts[i-2])
		}
	}
	p.follows = fmt.Sprintf("lte(PTS-PREV_INPTS,%d)", widest)
	p.strict = narrowestHole <= widest
	return p
}

// only returns the pass for a few frames, in order. If one is missing, the pass
// ends short.
func (x *index) only(frames []int, from key, skip string) pass {
	tests := make([]string, len(frames))
	for i, n := range frames {
		tests[i] = fmt.Sprintf("eq(pts,%d)", x.stamp(n))
	}
	choose := strings.Join(tests, "+")
	if skip == "nokey" {
		choose = fmt.Sprintf("(%s)*%s", choose, intra)
	}
	return pass{from: from, skip: skip, first: frames[0], choose: choose, follows: "1", frames: len(frames)}
}

// gate returns the filters that let a pass's frames through. They end the run at
// the first frame that is not as it should be, by giving it a time past the end.
func (x *index) gate(p pass, stopIfInterlaced bool) string {
	const end = int64(1) << 40
	choose, lead, dropped := p.choose, p.first, 0
	// With intra refresh, a frame marked as a key only begins to mend the picture.
	// So the key frame must itself come through, and be whole.
	if p.from.frame > 0 {
		lead = p.from.frame
		choose = fmt.Sprintf("if(eq(pts,%d),%s,%s)", x.stamp(lead), intra, choose)
	}
	if lead != p.first {
		dropped = 1
	}
	expected := fmt.Sprintf("if(gt(N,%d),%s,eq(PTS,if(N,%d,%d)))", dropped, p.follows, x.stamp(p.first), x.stamp(lead))
	if stopIfInterlaced {
		expected += "*not(INTERLACED)"
	}
	gate := fmt.Sprintf("select='%s',setpts='if(%s,N,%d)',trim=start_pts=%d:end_pts=%[3]d", choose, expected, end, dropped)
	if x.counted {
		return "setpts=N," + gate
	}
	return gate
}
