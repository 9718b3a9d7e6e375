package audio

import (
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/rimefall/rimefall/assets"
)

// player is kept because oto stops one that nothing refers to.
var player *oto.Player

// connect plays m on the sound device, if there is one. It uses oto itself
// because Ebitengine's audio package ends the game when there is none.
func connect(m *mixer) {
	prepareDevice()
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
	awaitDevice(ready)
	if device.Err() != nil {
		return
	}
	player = device.NewPlayer(m)
	// Just enough for the most that the device takes at once; any more is delay.
	player.SetBufferSize(bufferFrames * frameBytes)
	player.Play()
}
