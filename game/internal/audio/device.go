//go:build !js

package audio

import (
	"encoding/binary"
	"io"
	"math"
	"time"
	_ "unsafe" // for go:linkname

	"github.com/ebitengine/oto/v3"

	"github.com/rimefall/rimefall/assets"
)

const (
	bufferFrames = 1280 // 40 ms
	frameBytes   = 8    // two float32s
)

// connect plays m on the sound device, if there is one, and doesn't return while it does.
func connect(m *mixer) {
	silenceDriver()
	keepPlaying(m, otoDriver{}, reopensDevice)
}

// otoDriver uses oto itself, because Ebitengine's audio package ends the game when there is no device.
type otoDriver struct{}

// otoHasContext is oto's guard against a second context. On Windows oto looks for a lost
// device for ten seconds, and then its context is dead and has released all that it held.
// It offers no way to replace that context, so open clears the guard.
//
//go:linkname otoHasContext github.com/ebitengine/oto/v3.contextCreated
var otoHasContext bool

func (otoDriver) hasDevice() bool { return hasDevice() }

func (otoDriver) open(m *mixer) (output, error) {
	otoHasContext = false
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      assets.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferFrames * time.Second / assets.SampleRate,
		ApplicationName: "Rimefall",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(m)
	// Just enough for the most that the device takes at once; any more is delay.
	player.SetBufferSize(bufferFrames * frameBytes)
	player.Play()
	return otoOutput{context, player}, nil
}

type otoOutput struct {
	context *oto.Context
	player  *oto.Player
}

func (o otoOutput) lost() bool { return o.context.Err() != nil }
func (o otoOutput) stop()      { o.player.Pause() }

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
