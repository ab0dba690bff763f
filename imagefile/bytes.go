package imagefile

import "encoding/binary"

// Numbers have their low byte first, unless the name says otherwise.

func u16(b []byte) int  { return int(binary.LittleEndian.Uint16(b)) }
func u24(b []byte) int  { return u16(b) | int(b[2])<<16 }
func u32(b []byte) int  { return int(binary.LittleEndian.Uint32(b)) }
func be32(b []byte) int { return int(binary.BigEndian.Uint32(b)) }

func appendU24(b []byte, values ...int) []byte {
	for _, v := range values {
		b = append(b, byte(v), byte(v>>8), byte(v>>16))
	}
	return b
}

func appendU32(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.LittleEndian.AppendUint32(b, uint32(v))
	}
	return b
}
