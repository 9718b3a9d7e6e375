// Soundcheck writes every effect, and every theme at every intensity, to a
// folder as WAV files, and prints what it measures in each:
//
//	go run ./assets/internal/soundcheck FOLDER
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/rimefall/rimefall/assets/internal/music"
	"github.com/rimefall/rimefall/assets/internal/sfx"
	"github.com/rimefall/rimefall/assets/internal/synth"
	"github.com/rimefall/rimefall/assets/internal/synth/meter"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: soundcheck FOLDER")
		os.Exit(2)
	}
	if err := writeAll(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "soundcheck:", err)
		os.Exit(1)
	}
}

func writeAll(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	fmt.Printf("%-16s %7s %7s %8s %9s %7s\n", "name", "seconds", "peak", "loudness", "centre Hz", "too loud")
	for _, e := range sfx.Effects {
		clip := e.Clip()
		samples := clip.Samples(clip.Len())
		loudness := describe(e.Name, samples, sfx.Window)
		fmt.Printf(" %+7.1f\n", loudness-float64(e.Loudness))
		err := writeWAV(filepath.Join(folder, e.Name+".wav"), 1, samples)
		if err != nil {
			return err
		}
	}
	for _, s := range music.Scores {
		for intensity := range s.Intensities() {
			name := fmt.Sprintf("music_%s_%d", s.Name, intensity)
			player := music.NewPlayer(s)
			frames := make([][2]float32, int(s.Seconds()*synth.Rate))
			player.SetIntensity(intensity)
			player.Read(frames)
			var left, both []float32
			for _, f := range frames {
				left = append(left, f[0])
				both = append(both, f[0], f[1])
			}
			describe(name, left, s.Seconds())
			fmt.Println()
			if err := writeWAV(filepath.Join(folder, name+".wav"), 2, both); err != nil {
				return err
			}
		}
	}
	return nil
}

func describe(name string, samples []float32, window float64) (loudness float64) {
	loudness = meter.Loudness(samples, window)
	fmt.Printf("%-16s %7.2f %7.1f %8.1f %9.0f", name, float64(len(samples))/synth.Rate,
		meter.Peak(samples), loudness, meter.Brightness(samples))
	return loudness
}

// writeWAV writes interleaved samples as 16-bit PCM.
func writeWAV(path string, channels uint16, samples []float32) error {
	pcm := make([]int16, len(samples))
	for i, x := range samples {
		pcm[i] = int16(math.Round(float64(max(-1, min(x, 1))) * math.MaxInt16))
	}
	size := uint32(2 * len(pcm))
	frameSize := 2 * channels
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16),
		uint16(1), channels, uint32(synth.Rate), synth.Rate * uint32(frameSize), frameSize, uint16(16),
		[]byte("data"), size, pcm,
	} {
		if err := binary.Write(&file, binary.LittleEndian, field); err != nil {
			return err
		}
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
