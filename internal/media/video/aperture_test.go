package video

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"path/filepath"
	"slices"
	"testing"
)

// marked is 128 by 64, and has a white square from (48, 16) to (80, 48).
const marked = "-f lavfi -i color=black:s=128x64:d=0.2,drawbox=48:16:32:32:white:fill -qp 0 "

// withClap gives a QuickTime file a clean aperture: width, height and two offsets, as fractions.
func withClap(t *testing.T, mov []byte, fractions ...int32) string {
	clap, err := binary.Append([]byte("\x00\x00\x00\x28clap"), binary.BigEndian, fractions)
	if err != nil {
		t.Fatal(err)
	}
	at := bytes.LastIndex(mov, []byte("moov"))
	for _, name := range []string{"moov", "trak", "mdia", "minf", "stbl", "stsd", "avc1"} {
		at += bytes.Index(mov[at:], []byte(name))
		binary.BigEndian.PutUint32(mov[at-4:], binary.BigEndian.Uint32(mov[at-4:])+uint32(len(clap)))
	}
	at += bytes.Index(mov[at:], []byte("avcC")) - 4
	return save(t, filepath.Join(t.TempDir(), "cropped.mov"), slices.Insert(mov, at, clap...))
}

// element returns a Matroska element.
func element(id uint32, body ...[]byte) []byte {
	joined := bytes.Join(body, nil)
	name := bytes.TrimLeft(binary.BigEndian.AppendUint32(nil, id), "\x00")
	return slices.Concat(name, binary.BigEndian.AppendUint64(nil, 1<<56|uint64(len(joined))), joined)
}

// withPixelCrop writes one frame of VP8 as WebM, with more elements in its track's Video.
func withPixelCrop(t *testing.T, frame []byte, numbers map[uint32]byte) string {
	video := slices.Concat(element(0xb0, []byte{128}), element(0xba, []byte{64}))
	for id, n := range numbers {
		video = append(video, element(id, []byte{n})...)
	}
	track := element(trackEntryID, element(0xd7, []byte{1}), element(0x83, []byte{1}), element(0x86, []byte("V_VP8")), element(videoID, video))
	cluster := element(0x1f43b675, element(0xe7, []byte{0}), element(0xa3, []byte{0x81, 0, 0, 0x80}, frame))
	file := slices.Concat(element(0x1a45dfa3, element(0x4282, []byte("webm"))), element(segmentID, element(tracksID, track), cluster))
	return save(t, filepath.Join(t.TempDir(), "cropped.webm"), file)
}

func checkCrop(t *testing.T, name, path string, size image.Point, square image.Rectangle) {
	t.Helper()
	c := mustOpen(t, path)
	frame := readAlone(t, c, 0)
	if got := boundsOf(frame, isWhite); c.Size != size || frame.Size() != size || got != square {
		t.Errorf("%s: the square is %v in %v, want %v in %v", name, got, frame.Size(), square, size)
	}
}

func TestACleanApertureIsApplied(t *testing.T) {
	slow(t)
	plain := encode(t, "a.mov", marked)
	checkCrop(t, "middle", withClap(t, load(t, plain), 64, 1, 64, 1, 0, 1, 0, 1), image.Pt(64, 64), image.Rect(16, 16, 48, 48))
	checkCrop(t, "too large", withClap(t, load(t, plain), 640, 1, 64, 1, 0, 1, 0, 1), image.Pt(128, 64), image.Rect(48, 16, 80, 48))
	checkCrop(t, "no denominator", withClap(t, load(t, plain), 64, 0, 64, 1, 0, 1, 0, 0), image.Pt(128, 64), image.Rect(48, 16, 80, 48))

	// From (23, 9) to (94, 58), which splits chroma samples on three sides.
	odd := withClap(t, load(t, plain), 142, 2, 49, 1, -11, 2, 3, 2)
	checkCrop(t, "odd", odd, image.Pt(71, 49), image.Rect(25, 7, 57, 39))
	checkCrop(t, "quarter turn", withMatrix(t, load(t, odd), [4]int{0, 1, -1, 0}), image.Pt(49, 71), image.Rect(10, 25, 42, 57))
	checkCrop(t, "half turn", withMatrix(t, load(t, odd), [4]int{-1, 0, 0, -1}), image.Pt(71, 49), image.Rect(14, 10, 46, 42))

	wide := encode(t, "wide.mov", marked+"-vf setsar=2")
	checkCrop(t, "wide pixels", withClap(t, load(t, wide), 64, 1, 64, 1, 3, 1, 0, 1), image.Pt(128, 64), image.Rect(26, 16, 90, 48))
}

func TestAPixelCropIsApplied(t *testing.T) {
	slow(t)
	const ivfHeaders = 32 + 12
	frame := load(t, encode(t, "a.ivf", marked+"-frames:v 1"))[ivfHeaders:]
	crop := map[uint32]byte{cropLeftID: 40, cropRightID: 24, cropTopID: 3, cropBottomID: 1}
	checkCrop(t, "no display size", withPixelCrop(t, frame, crop), image.Pt(64, 60), image.Rect(8, 13, 40, 45))
	crop[displayWidthID], crop[displayHeightID] = 64, 60
	checkCrop(t, "square pixels", withPixelCrop(t, frame, crop), image.Pt(64, 60), image.Rect(8, 13, 40, 45))
	crop[displayWidthID] = 128
	checkCrop(t, "wide pixels", withPixelCrop(t, frame, crop), image.Pt(128, 60), image.Rect(16, 13, 80, 45))
}

func FuzzContainersNeverPanic(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x00moov\x00\x00\x00\x01trak\xff\xff\xff\xff\xff\xff\xff\xff"))
	f.Add(element(segmentID, element(tracksID, element(trackEntryID, element(videoID, element(cropTopID, bytes.Repeat([]byte{255}, 9)))))))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, s := io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), &stream{Width: 16, Height: 16}
		cleanAperture(file, s)
		if crop := pixelCrop(file, s).rect; crop.Min.X < 0 || crop.Max.X > 16 {
			t.Errorf("the crop %v adds to the frame", crop)
		}
	})
}
