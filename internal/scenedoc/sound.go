package scenedoc

import (
	"cmp"
	"math"

	"go.yaml.in/yaml/v3"

	"example.com/glview/internal/base/parallel"
	"example.com/glview/internal/media/video"
	"example.com/glview/timeline"
)

func volumeType() valueType[float64] { return factorType(0, 100) }

// checkVideoKeys refuses the keys that do nothing on what the layer shows.
func (s *settings) checkVideoKeys(source *request) error {
	forSound := cmp.Or(s.sound.entry, s.volume.entry)
	switch e := cmp.Or(s.trim.entry, forSound); {
	case e != nil && source.video == nil:
		return e.errorf("%s is not a video; remove this key", s.image.value)
	case forSound != nil && !s.keepsOwnPace():
		return forSound.errorf("a video with a `rate` or `cell` is silent; remove one of them")
	case s.volume.given() && s.isMuted():
		return s.volume.errorf("this key does nothing beside `sound: false`; remove one of them")
	}
	return nil
}

func (s *settings) isMuted() bool { return s.sound.given() && !s.sound.value }

// soundDocument returns the tree of a layer that plays an input, or nil if its
// name is not that of a sound.
func soundDocument(path string) *document {
	if !endsIn(path, soundEndings) {
		return nil
	}
	return &document{name: path, root: &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{scalar("audio"), scalar(path)}}}
}

// audioLayers lists the layers that have an `audio` key.
func audioLayers(parts []part) (layers []*settings) {
	for s := range allLayers(parts) {
		if s.audio.given() {
			layers = append(layers, s)
		}
	}
	return layers
}

func (s *settings) audioFile() file { return fileOf(&s.audio) }

// openSounds lists the tracks of each audio layer's file, but for those that
// are known, which an edit has not changed.
func openSounds(parts []part, known map[file][]video.Sound) (map[file][]video.Sound, error) {
	sounds := map[file][]video.Sound{}
	var unknown []*settings
	for _, s := range audioLayers(parts) {
		f := s.audioFile()
		if f.inDemos {
			return nil, s.audio.errorf("ffmpeg reads sound only from files on disk; load the scene from one")
		}
		if _, seen := sounds[f]; !seen && known[f] == nil {
			unknown = append(unknown, s)
		}
		sounds[f] = known[f]
	}
	tracks, errs := make([][]video.Sound, len(unknown)), make([]error, len(unknown))
	parallel.Each(len(unknown), func(i int) { tracks[i], errs[i] = video.OpenSounds(unknown[i].audioFile().path) })
	for i, s := range unknown {
		if errs[i] != nil {
			return nil, s.audio.errorf("%w", errs[i])
		}
		sounds[s.audioFile()] = tracks[i]
	}
	return sounds, nil
}

// soundOf returns what a layer plays, or nil.
func (b *builder) soundOf(s *settings) (*timeline.Sound, error) {
	switch {
	case s.audio.given():
		return s.audioSound(b.sounds[s.audioFile()])
	case b.sourceOf(s) != nil:
		return s.liveSound(b.sourceOf(s)), nil
	case b.playsAtOwnPace(s) && !s.isMuted() && !s.inMask:
		return s.clipSound(b.byKey[&s.image].video)
	}
	return nil, nil
}

func (s *settings) audioSound(tracks []video.Sound) (*timeline.Sound, error) {
	sound := s.newSound(s.audioFile().path, tracks, tracks[0].Start)
	if sound.Skip = s.trim.value.from; sound.Skip >= sound.Length {
		return nil, s.trim.errorf("%s lasts only %.3f seconds; start before that", s.audio.value, tracks[0].End-tracks[0].Start)
	}
	sound.Length -= sound.Skip
	return sound, nil
}

// clipSound is cut where the pictures are. It may outlast the last of them, unless they loop.
func (s *settings) clipSound(v *video.Clip) (*timeline.Sound, error) {
	part, err := s.excerptOf(v)
	if err != nil || v.Sounds == nil {
		return nil, err
	}
	sound := s.newSound(v.Path, v.Sounds, v.Start)
	sound.Skip = part.start
	if sound.Length -= sound.Skip; sound.Loop || s.trim.given() && s.trim.value.to <= v.Duration() {
		sound.Length = part.ends[len(part.ends)-1]
	}
	return sound, nil
}

// newSound plays the tracks from origin to their end, or that of `trim`.
func (s *settings) newSound(path string, tracks []video.Sound, origin float64) *timeline.Sound {
	sound := &timeline.Sound{Path: path, Tracks: tracks, Origin: origin, Loop: s.loop.value, Volume: numbers(&s.volume)}
	for _, track := range tracks {
		sound.Length = max(sound.Length, track.End-origin)
	}
	sound.Length = min(sound.Length, cmp.Or(s.trim.value.to, math.Inf(1)))
	return sound
}
