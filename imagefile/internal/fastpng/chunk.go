// Package fastpng writes PNG files on all cores, and reads the commonest kinds
// faster than image/png does.
package fastpng

import (
	"encoding/binary"
	"hash/crc32"
	"io"
)

const signature = "\x89PNG\r\n\x1a\n"

// A Layout is the channels that a file stores, numbered as PNG's colour types.
type Layout uint8

// The layouts, all of 8 bits a channel.
const (
	Grey Layout = 0
	RGB  Layout = 2
	RGBA Layout = 6
)

func (l Layout) pixelSize() int {
	switch l {
	case Grey:
		return 1
	case RGB:
		return 3
	default:
		return 4
	}
}

// A chunk is stored as its length, its kind, its body, and a CRC of the last two.
type chunk struct {
	kind string
	body []byte
}

func (c chunk) checksum() uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(c.kind)), crc32.IEEETable, c.body)
}

func (c chunk) writeTo(w io.Writer) error {
	head := append(binary.BigEndian.AppendUint32(nil, uint32(len(c.body))), c.kind...)
	for _, part := range [][]byte{head, c.body, binary.BigEndian.AppendUint32(nil, c.checksum())} {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// cutChunk takes a chunk off the front of data, if it is whole and undamaged.
func cutChunk(data []byte) (c chunk, rest []byte, ok bool) {
	const framing = 12
	if len(data) < framing || int64(binary.BigEndian.Uint32(data)) > int64(len(data)-framing) {
		return chunk{}, nil, false
	}
	end := 8 + int(binary.BigEndian.Uint32(data))
	c = chunk{kind: string(data[4:8]), body: data[8:end]}
	return c, data[end+4:], c.checksum() == binary.BigEndian.Uint32(data[end:])
}
