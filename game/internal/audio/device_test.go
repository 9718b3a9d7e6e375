//go:build !js

package audio

import (
	"bytes"
	"encoding/binary"
	"testing"
)

func TestTheDeviceReadsTheMixAsStereoFloats(t *testing.T) {
	read, mixed := offline(), offline()
	read.mixer.play("nova", placement{gain: 1, pan: .5})
	mixed.mixer.play("nova", placement{gain: 1, pan: .5})
	buffer := make([]byte, bufferFrames*frameBytes)
	for i := range 5 {
		n, err := read.mixer.Read(buffer)
		want, _ := binary.Append(nil, binary.LittleEndian, mixed.mixer.next())
		if err != nil || !bytes.Equal(buffer[:n], want) {
			t.Fatalf("block %d differs: %d bytes, error %v", i, n, err)
		}
	}
}
