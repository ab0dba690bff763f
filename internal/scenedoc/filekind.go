package scenedoc

import (
	"io"
	"os"

	"example.com/glview/imagefile"
	"example.com/glview/internal/media/video"
)

func (f file) inspect(data []byte) (imagefile.Info, error) {
	return imagefile.DecodeInfo(data, imagefile.ReadOptions{Name: f.path})
}

func (f file) isPicture(data []byte) bool {
	_, err := f.inspect(data)
	return err == nil
}

func (f file) isRegular() bool {
	info, err := os.Stat(f.path)
	return !f.inDemos && err == nil && info.Mode().IsRegular()
}

// isVideo goes by the file's first bytes and, where they do not tell, by its
// name. It leaves pipes unread.
func (f file) isVideo() bool {
	if !f.isRegular() {
		return false
	}
	r, err := os.Open(f.path)
	if err != nil {
		return false // reading it as a picture will say why
	}
	defer r.Close()
	header, _ := io.ReadAll(io.LimitReader(r, video.SniffBytes))
	if byContent := video.Sniff(header, ""); byContent || !video.Sniff(header, f.path) {
		return byContent
	}
	const maxMisnamedBytes = 64 << 20
	data, err := f.read(nil, maxMisnamedBytes)
	return err != nil || !f.isPicture(data)
}
