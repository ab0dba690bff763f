package scenedoc

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"

	"example.com/glview/imagefile"
	"example.com/glview/scene"
	"example.com/glview/timeline"
)

// A decodeCache is what an earlier build decoded.
type decodeCache struct {
	requests map[use]*request
	recheck  bool // the files may have changed since
}

// A fingerprint tells one version of a file from another.
type fingerprint [sha256.Size]byte

// survey is [request.survey], but it hands over what was decoded before if that
// still holds. A nil decodeCache has nothing, and takes no fingerprints.
func (k *decodeCache) survey(r *request, demos fs.FS) error {
	if k == nil {
		return r.survey(demos)
	}
	old := k.requests[r.name]
	if twin := k.requests[r.name.twin()]; old == nil && twin.servesBothReadings() {
		old = twin
	}
	if old == nil || k.recheck {
		if err := r.survey(demos); err != nil {
			return err
		}
		if r.sum = r.fingerprint(); old == nil || old.sum != r.sum {
			return nil
		}
	}
	r.file, r.numbered, r.bytes, r.sum = old.file, old.numbered, old.bytes, old.sum
	r.data, r.image, r.instances = nil, old.image, old.instances
	r.isVideo, r.video = old.isVideo, old.video
	return nil
}

// fingerprint covers the bytes that were read, and the size and date of the
// numbered files or video that were not.
func (r *request) fingerprint() fingerprint {
	sum := sha256.New()
	sum.Write(r.data)
	unread := r.numbered
	if r.isVideo {
		unread = []file{r.file}
	}
	for _, f := range unread {
		if info, err := os.Stat(f.path); err == nil && !f.inDemos {
			sum.Write(fmt.Appendln(nil, info.Size(), info.ModTime().UnixNano()))
		}
	}
	return fingerprint(sum.Sum(nil))
}

// within returns a copy of d without what was made from pictures that are gone,
// or the studies of screens that are not shown.
func (d derived) within(c *contents, shown *timeline.Scene) derived {
	images, pictures := map[*imagefile.Image]bool{}, map[*scene.Picture]bool{}
	addFrames := func(frames []imagefile.Frame) {
		for _, f := range frames {
			pictures[f.Picture] = true
		}
	}
	for _, r := range c.requests {
		if img := r.image; img != nil {
			images[img], pictures[img.Picture], pictures[img.AndMask] = true, true, true
			addFrames(img.Frames)
		}
	}
	live := newDerived()
	for from, picture := range d.indexed {
		if images[from.source] {
			live.indexed[from], pictures[picture] = picture, true
		}
	}
	for from, frames := range d.indexedFrames {
		if images[from.source] {
			live.indexedFrames[from] = frames
			addFrames(frames)
		}
	}
	maps.Copy(live.crops, d.crops)
	maps.DeleteFunc(live.crops, func(from croppedPicture, _ *scene.Picture) bool { return !pictures[from.whole] })
	maps.Copy(live.clips, d.clips)
	maps.DeleteFunc(live.clips, func(from cutKey, _ *fileClip) bool { return !images[from.first] })
	maps.Copy(live.packs, d.packs)
	maps.DeleteFunc(live.packs, func(from packing, _ timeline.Still) bool { return !images[from.first] })
	maps.Copy(live.videos, d.videos)
	maps.DeleteFunc(live.videos, func(from cutKey, _ *videoClip) bool { return !images[from.first] })

	shots, clips := map[*scene.Shot]bool{}, map[*screenClip]bool{}
	for _, l := range shown.Layers { // or a colour picker would pile them up
		clip, _ := l.Clip.(*screenClip)
		shots[l.Shot], clips[clip] = true, true
	}
	maps.Copy(live.shots, d.shots)
	maps.DeleteFunc(live.shots, func(_ study, shot *scene.Shot) bool { return !shots[shot] })
	maps.Copy(live.screenClips, d.screenClips)
	maps.DeleteFunc(live.screenClips, func(_ study, clip *screenClip) bool { return !clips[clip] })
	return live
}
