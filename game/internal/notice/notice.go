// Package notice shows messages over whatever is going on. They never stop play.
package notice

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/ui"
)

// Topic is what a message is about. A new message replaces the last one on its topic.
type Topic string

// The topics. The name of a save file is one too.
const (
	Level    Topic = "level"
	Trees    Topic = "trees"
	Mod      Topic = "mod"
	Files    Topic = "files"
	Replay   Topic = "replay"
	Gamepad  Topic = "gamepad"
	Campaign Topic = "campaign"
)

// Board holds the messages on show.
type Board struct {
	// Log gets warnings and errors in full, since the screen has room for only a few lines.
	Log io.Writer

	shown []message
}

type message struct {
	topic     Topic
	text      string
	tint      color.RGBA
	age, life float64 // in seconds
}

func (b *Board) post(m message) {
	b.Drop(m.topic)
	b.shown = append(b.shown, m)
}

// Drop takes away the message on a topic.
func (b *Board) Drop(topic Topic) {
	b.shown = slices.DeleteFunc(b.shown, func(m message) bool { return m.topic == topic })
}

// Tell shows good news for a moment.
func (b *Board) Tell(topic Topic, s string) {
	b.post(message{topic: topic, text: s, tint: ui.Ice, life: 2})
}

// Warn shows a warning for long enough to be read, and logs it.
func (b *Board) Warn(topic Topic, s string) {
	fmt.Fprintln(b.Log, s)
	b.post(message{topic: topic, text: s, tint: ui.Gold, life: 10})
}

// Fail logs an error, and shows it until its topic is dropped or gets another message.
func (b *Board) Fail(topic Topic, err error) {
	fmt.Fprintln(b.Log, err)
	b.post(message{topic: topic, text: err.Error(), tint: ui.Ember, life: math.Inf(1)})
}

// Shows reports whether a message on the screen contains s.
func (b *Board) Shows(s string) bool {
	return slices.ContainsFunc(b.shown, func(m message) bool { return strings.Contains(m.text, s) })
}

// Update lets dt seconds pass.
func (b *Board) Update(dt float64) {
	for i := range b.shown {
		b.shown[i].age += dt
	}
	b.shown = slices.DeleteFunc(b.shown, func(m message) bool { return m.age > m.life })
}
