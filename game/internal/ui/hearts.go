package ui

import (
	"image"
	"math"
)

const (
	// HeartPitch is the distance from one heart to the next.
	HeartPitch = 14
	// HeartHealth is the health that one heart stands for.
	HeartHealth = 2
)

// HeartCount returns how many hearts it takes to show some health.
func HeartCount(health float64) int { return int(math.Ceil(health / HeartHealth)) }

// Hearts draws health as a row of hearts, from the middle of the first.
func (c Canvas) Hearts(first image.Point, health, maxHealth float64) {
	for i := range HeartCount(maxHealth) {
		name := "ui/heart/empty"
		left := health - float64(i*HeartHealth)
		switch {
		case left > 1:
			name = "ui/heart/full"
		case left > 0:
			name = "ui/heart/half"
		}
		c.Icon(name, first.Add(image.Pt(i*HeartPitch, 0)))
	}
}
