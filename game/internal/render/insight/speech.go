package insight

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/props"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/internal/words"
)

// In seconds of real time.
const (
	readingTime = 1.2 // for which a thought stays, once it has appeared
	turnTime    = 2.5 // after which an enemy with thoughts of its own goes on to the next
)

// speech is the thought on show.
type speech struct {
	thoughts.Thought
	speaker int
	since   float64 // the real time

	spoken    map[int]float64 // seconds for which each enemy has been listened to, so that it goes on where it left off
	updatedAt float64
}

// update has an enemy think again, unless its last thought has yet to be read.
func (sp *speech) update(s *scene.Scene, e *entities.Enemy, o *foresight.Outlook) {
	if sp.spoken == nil {
		sp.spoken = map[int]float64{}
	}
	if e.ID == sp.speaker {
		sp.spoken[e.ID] += min(s.RealTime-sp.updatedAt, readingTime)
	}
	sp.updatedAt = s.RealTime
	if e.ID == sp.speaker && s.RealTime-sp.since < readingTime {
		return
	}
	var forecast *foresight.Forecast
	if o != nil {
		forecast = o.Plain
	}
	thought := look.Current().Thoughts().Of(s.World, e, forecast)
	sp.say(thoughts.InTurn(s.World, e, thought, int(sp.spoken[e.ID]/turnTime)), e.ID, s.RealTime)
}

func (sp *speech) say(thought thoughts.Thought, speaker int, now float64) {
	if speaker != sp.speaker || thought.Text != sp.Text {
		sp.Thought = thought
		sp.speaker = speaker
		sp.since = now
	}
}

// markSubject rings what the thought is about, such as a barrel.
func (sp *speech) markSubject(s *scene.Scene, opacity float64) {
	if sp.Points {
		s.Top.DashedCircle(scene.Up(paint.Snap(scene.Px(sp.At)), 3), 14, 1.3, 9, s.RealTime*40, paint.Paper.Fade(opacity))
	}
}

// plate returns what there is to say in this frame: what the previewed action changes, or else a thought.
func (in *Insight) plate(s *scene.Scene, layout Layout) (p plate, ok bool) {
	outlook := in.subject.Outlook
	switch {
	case outlook != nil && outlook.Preview != nil:
		p = plate{lines: verdict(s.World, outlook), border: gainColor}
		if in.subject.Rewiring && p.lines[0].words == words.NoChange {
			return p, false // beside a caption that says what the cog does, it would read as a wrong choice
		}
		p.owner = squareAt(s.Camera.ToScreen(in.subject.Aim), camera.Tile*s.Camera.Zoom())
		for _, area := range layout.Covered {
			if in.subject.Rewiring && area.Overlaps(p.owner) { // the ring of cogs
				p.owner = p.owner.Union(area)
			}
		}
		return p, true
	case in.speaks():
		p = plate{border: paint.Mist, owner: onScreen(s, in.focus.Bounds()), tail: true}
		for _, line := range wrapThought(in.speech.Text) {
			p.lines = append(p.lines, plateLine{words: line, color: paint.Paper})
		}
		if order := in.speech.Order; order != "" {
			p.lines = append(p.lines, plateLine{words: words.LastOrder, color: paint.Steel.Mix(paint.Mist, 0.5)})
			for _, line := range wrapThought(order) {
				p.lines = append(p.lines, plateLine{words: line, color: paint.Gold})
			}
		}
		return p, len(p.lines) > 0
	}
	return p, false
}

// wrapThought breaks a thought into lines: between its sentences if that makes two that fit, and otherwise evenly.
func wrapThought(thought string) (best []string) {
	lines := text.Wrap(thought, text.Style{Width: plateWidth})
	if len(lines) < 2 {
		return lines
	}
	least := plateWidth * 5 / 4
	for i := 1; i < len(thought); i++ {
		if thought[i] != ' ' || !strings.ContainsRune(".?!", rune(thought[i-1])) {
			continue
		}
		if width := max(textWidth(thought[:i]), textWidth(thought[i+1:])); width < least {
			best = []string{thought[:i], thought[i+1:]}
			least = width
		}
	}
	if best != nil {
		return best
	}
	for width := plateWidth - 8; width > plateWidth/2; width -= 8 {
		narrower := text.Wrap(thought, text.Style{Width: width})
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}

// obstacles returns what a plate should not hide, beside the parts of the screen that are taken.
func (in *Insight) obstacles(s *scene.Scene, near []*characters.VisibleEnemy, taken []image.Rectangle) (list []obstacle) {
	zoom := s.Camera.Zoom()
	for _, area := range taken {
		list = append(list, obstacle{area, 12})
	}
	mage := playerArea(s)
	meter := mage.Add(image.Pt(0, mage.Dy()/2))
	list = append(list, obstacle{meter, 4})
	for _, v := range near {
		if v != in.focus {
			list = append(list, obstacle{onScreen(s, v.Bounds()), 5})
		}
	}
	if in.focus != nil { // the mark over its head
		body := onScreen(s, in.focus.Bounds())
		body.Min.Y -= int(markHeight * zoom)
		list = append(list, obstacle{body, 0.5})
	}
	for _, ghost := range in.future.ghosts {
		list = append(list, obstacle{onScreen(s, ghost), 2.5})
	}
	for _, b := range s.World.Barrels() {
		list = append(list, obstacle{squareAt(s.Camera.ToScreen(b.Pos), 8*zoom), 1.5})
	}
	player := s.World.Player().Pos
	for _, a := range in.future.cast { // the line of fire
		if place, ok := in.future.forecast.Place(a.id, a.tick); ok && a.threat {
			for _, share := range [...]float64{0.25, 0.5, 0.75} {
				list = append(list, obstacle{squareAt(s.Camera.ToScreen(place.Pos.Lerp(player, share)), 5*zoom), 1})
			}
		}
	}
	shots := s.World.Projectiles()
	for i := range shots[:min(len(shots), maxShotLines)] {
		list = append(list, obstacle{squareAt(s.OnScreen(props.ShotPlace(s, &shots[i])), 5*zoom), 0.5})
	}
	return list
}

// reachNote returns what the player is told when a crowd shortens the forecast, or "".
func reachNote(s *scene.Scene, o *foresight.Outlook) string {
	switch {
	case o == nil || o.Reach == foresight.FullReach(s.World):
		return ""
	case o.Reach == 0:
		return words.TooManyToForesee
	}
	return fmt.Sprintf(words.ShortForecast, float64(o.Reach)*entities.TickSeconds)
}

// drawReachNote writes the note at the top of the screen, and adds the room that it takes to taken.
func drawReachNote(o *overlay, note string, screen image.Rectangle, taken []image.Rectangle) []image.Rectangle {
	if note == "" {
		return taken
	}
	p := plate{lines: []plateLine{{words: note, color: paint.Paper}}, border: paint.Steel}
	top := image.Rect(screen.Min.X, screen.Min.Y, screen.Max.X, screen.Min.Y)
	area := beside(top, p.size().Mul(o.scale), image.Pt(0, 1), platePadding*o.scale)
	for area.Max.Y < screen.Dy()/2 && slices.ContainsFunc(taken, area.Overlaps) {
		area = area.Add(image.Pt(0, platePadding*o.scale))
	}
	p.draw(o, area)
	return append(slices.Clip(taken), area)
}
