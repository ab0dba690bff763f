package fastpng

import (
	"bytes"
	"hash/adler32"
	"testing"
)

func TestAdlerIsTheLibrarys(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("seven b"), []byte("a few words and a tail"), bytes.Repeat([]byte{255}, 1<<24+11)} {
		if got, want := adler(data), adler32.Checksum(data); got != want {
			t.Errorf("%d bytes: got %x, want %x", len(data), got, want)
		}
	}
}
