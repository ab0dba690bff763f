package heif

import (
	"errors"
	"image"
	"io"
	"time"
)

// parseAnimation describes the first track of pictures in a movie box, and its alpha.
func parseAnimation(file []byte, movie boxes) (*File, error) {
	f := &File{}
	for _, b := range movie {
		if b.kind != "trak" {
			continue
		}
		track := parseBoxes(b.body)
		table := parseBoxes(track.find("mdia", "minf", "stbl"))
		handler := versioned(track.find("mdia", "hdlr"))
		handler.number(4)
		var err error
		switch kind := string(handler.bytes(4)); {
		case track.find("tref", "auxl") != nil && f.alpha == nil:
			f.alpha, err = layerOfTrack(file, table)
		case (kind == "pict" || kind == "vide") && f.colour == nil:
			f.premultiplied = track.find("tref", "prem") != nil
			if f.colour, err = layerOfTrack(file, table); err == nil {
				f.Delays, f.Plays = delaysOf(track, table, len(f.colour.pictures)), playsOf(track)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	if f.colour == nil || f.alpha != nil && len(f.alpha.pictures) != len(f.Delays) {
		return nil, errors.New("its frames are missing")
	}
	return f, nil
}

func layerOfTrack(file []byte, table boxes) (*layer, error) {
	const sizeAt, propertiesAt = 24, 78
	descriptions := versioned(table.find("stsd"))
	descriptions.number(4) // their count
	entries := parseBoxes(descriptions.rest)
	if len(entries) == 0 || len(entries[0].body) < propertiesAt {
		return nil, errors.New("a track has no description")
	}
	r := reader{rest: entries[0].body[sizeAt:]}
	size := image.Pt(r.number(2), r.number(2))
	l := &layer{size: size, tile: size, tiles: image.Pt(1, 1), properties: parseBoxes(entries[0].body[propertiesAt:]), moving: true}
	samples, err := samplesOf(file, table)
	for i := 0; i < len(samples) && err == nil; i++ {
		err = l.add(entries[0].kind, l.properties, samples[i:i+1])
	}
	return l, err
}

// samplesOf finds each frame's bytes. They lie end to end in chunks, of which
// each run has so many frames.
func samplesOf(file []byte, table boxes) (samples [][]byte, err error) {
	chunks, offsetSize := versioned(table.find("stco")), 4
	if wide := table.find("co64"); wide != nil {
		chunks, offsetSize = versioned(wide), 8
	}
	perChunk := map[int]int{} // by the first chunk of a run
	runs := versioned(table.find("stsc"))
	runs.times(runs.number(4), func() {
		first := runs.number(4)
		perChunk[first] = runs.number(4)
		runs.number(4) // their description
	})
	sizes := versioned(table.find("stsz"))
	commonSize, total := sizes.number(4), sizes.number(4)
	const mostFrames = 1 << 20
	for chunk, last, count := 1, chunks.number(4), 0; chunk <= last && !chunks.short && total <= mostFrames; chunk++ {
		if n, changes := perChunk[chunk]; changes {
			count = n
		}
		at := chunks.number(offsetSize)
		for range min(count, total-len(samples)) {
			size := commonSize
			if size == 0 {
				size = sizes.number(4)
			}
			if size == 0 || at+size > len(file) {
				return nil, io.ErrUnexpectedEOF
			}
			samples, at = append(samples, file[at:at+size]), at+size
		}
	}
	if len(samples) < max(total, 1) {
		return nil, errors.New("its frames are missing")
	}
	return samples, nil
}

func delaysOf(track, table boxes, frames int) []time.Duration {
	header := versioned(track.find("mdia", "mdhd"))
	header.growing(4, 1) // when it was made,
	header.growing(4, 1) // and changed
	perSecond := max(header.number(4), 1)
	delays, n := make([]time.Duration, frames), 0
	runs := versioned(table.find("stts"))
	runs.times(runs.number(4), func() {
		count, ticks := runs.number(4), runs.number(4)
		for end := min(n+count, frames); n < end; n++ {
			delays[n] = time.Duration(ticks) * time.Second / time.Duration(perSecond)
		}
	})
	return delays
}

// playsOf compares the track's length with that of the edit that it repeats.
func playsOf(track boxes) int {
	edits := versioned(track.find("edts", "elst"))
	if edits.short {
		return 0
	}
	if repeats := edits.flags&1 != 0; !repeats {
		return 1
	}
	edits.number(4) // their count
	header := versioned(track.find("tkhd"))
	header.growing(4, 1) // when it was made,
	header.growing(4, 1) // and changed
	header.bytes(8)      // its number
	once, whole := max(edits.growing(4, 1), 1), header.growing(4, 1)
	const endless = 1<<32 - 1
	if whole >= endless {
		return 0
	}
	return (whole + once - 1) / once
}
