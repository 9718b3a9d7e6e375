//go:build !js

package audio

import (
	"encoding/binary"
	"io"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/rimefall/rimefall/assets"
)

const (
	bufferFrames = 1280 // 40 ms
	frameBytes   = 8    // two float32s
)

// player is kept because oto stops one that nothing refers to.
var player *oto.Player

// connect plays m on the sound device, if there is one. It uses oto itself
// because Ebitengine's audio package ends the game when there is none.
func connect(m *mixer) {
	silenceDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      assets.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferFrames * time.Second / assets.SampleRate,
		ApplicationName: "Rimefall",
	})
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil {
		return
	}
	player = device.NewPlayer(m)
	// Just enough for the most that the device takes at once; any more is delay.
	player.SetBufferSize(bufferFrames * frameBytes)
	player.Play()
}

// Read mixes one block however much is asked for, as oto would queue all it
// gets and every sound would be late.
func (m *mixer) Read(p []byte) (int, error) {
	if len(p) < blockFrames*frameBytes {
		return 0, io.ErrShortBuffer
	}
	for i, frame := range m.next() {
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(frame[0]))
		binary.LittleEndian.PutUint32(p[i*frameBytes+4:], math.Float32bits(frame[1]))
	}
	return blockFrames * frameBytes, nil
}
