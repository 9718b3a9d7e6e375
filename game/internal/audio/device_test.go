//go:build !js

package audio

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"github.com/ebitengine/oto/v3"

	"github.com/rimefall/rimefall/assets"
)

// This fails if an update of oto renames its guard, which go:linkname wouldn't notice.
func TestOtosGuardAgainstASecondContextIsTheOneThatWeClear(t *testing.T) {
	otoHasContext = true
	t.Cleanup(func() { otoHasContext = false })
	_, _, err := oto.NewContext(&oto.NewContextOptions{SampleRate: assets.SampleRate, ChannelCount: 2})
	if err == nil || !strings.Contains(err.Error(), "already created") {
		t.Errorf("with the guard set, oto answers %v", err)
	}
}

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
