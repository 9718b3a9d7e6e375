package insight

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	maxBadges   = 12
	badgeHeight = 13 // font pixels
)

// fate is what will happen to a body. Of several, its badge shows the last in this list.
type fate uint8

const (
	lured fate = iota + 1
	notices
	stunned
	frozen
	ringsAlarm
	hurt
	bursts
	destroyed
	spared // the player, by the previewed action
	hit    // the player
	killed // the player
)

var fateIcons = [...]string{
	lured: "lure", notices: "notice", stunned: "stun", frozen: "freeze", ringsAlarm: "alarm", hurt: "hurt",
	bursts: "burst", destroyed: "death", spared: "safe", hit: "hit", killed: "death",
}

// badge marks a body's fate. An enemy wears it now, and the player's stands where the hit will come.
type badge struct {
	id     int
	fate   fate
	at     geom.Vec // in tiles
	radius float64  // of the body
	tick   int
	push   geom.Vec // of the hit
	damage float64
}

// fateOf returns what an event means for the body that it happens to, or 0.
func fateOf(e foresight.Event) fate {
	player := e.ID == entities.PlayerID
	switch {
	case e.Kind == entities.Damaged && player:
		return hit
	case e.Kind == entities.Died && player:
		return killed
	case e.Kind == entities.BarrelBurst:
		return bursts
	case e.ID <= 0 || e.Kind == entities.Noticed && e.Name == "enemy":
		return 0
	}
	return enemyFates[e.Kind]
}

var enemyFates = map[entities.EventKind]fate{
	entities.Searched: lured, entities.Noticed: notices, entities.Stunned: stunned, entities.Froze: frozen,
	entities.Alarmed: ringsAlarm, entities.Damaged: hurt, entities.Died: destroyed,
}

// markEvents gathers a badge for each body to which something happens, and rings the places of hits.
func (f *future) markEvents(o *foresight.Outlook) {
	s := f.scene
	for _, e := range f.forecast.Events {
		fate := fateOf(e)
		switch {
		case fate == 0 || e.Tick <= s.World.Tick() || !s.Shows(e.Pos, 0):
		case fate == lured && o.Preview == nil: // that an enemy loses sight of the player is no news
		case fate == hurt && e.Source == entities.PlayerID: // nor that a bolt in flight lands
		case fate == notices && !isUnaware(s.World.Enemy(e.ID)):
		default:
			f.addBadge(e, fate)
		}
	}
	player := s.World.Player()
	if o.Preview != nil && o.Preview.Tally().PlayerDamage == 0 && o.Plain.Tally().PlayerDamage > 0 {
		f.badges = append(f.badges, badge{id: player.ID, fate: spared, at: player.Pos, radius: player.Radius})
	}
	slices.SortStableFunc(f.badges, func(a, b badge) int { return int(b.fate) - int(a.fate) })
	f.badges = f.badges[:min(len(f.badges), maxBadges)]
	for _, b := range f.badges {
		if b.fate >= hit {
			f.drawHitRing(b)
		}
	}
}

func isUnaware(e *entities.Enemy) bool { return e != nil && e.Mind.Mood() == ai.Calm }

func (f *future) addBadge(e foresight.Event, fate fate) {
	i := slices.IndexFunc(f.badges, func(b badge) bool { return b.id == e.ID })
	if i < 0 {
		i = len(f.badges)
		f.badges = append(f.badges, badge{id: e.ID, radius: 0.4})
	}
	b := &f.badges[i]
	if e.Enemy != nil {
		b.radius = e.Enemy.Radius
	}
	if e.Kind == entities.Damaged {
		b.damage += e.Amount
	}
	if fate > b.fate {
		b.fate = fate
		b.at = e.Pos
		b.tick = e.Tick
		b.push = e.Dir
	}
	if enemy := f.scene.World.Enemy(e.ID); enemy != nil {
		b.at = f.scene.Position(&enemy.Body)
	}
}

// drawHitRing rings the place where the player will be hit. The ring closes as the moment comes.
func (f *future) drawHitRing(b badge) {
	const radius = 15 // level pixels
	layer := &f.scene.Warnings
	at := scene.Up(paint.Snap(scene.Px(b.at)), 4)
	c := threatColor.Fade(f.opacity)
	left := (float64(b.tick) - f.now()) / float64(foresight.FullReach(f.scene.World))
	layer.Circle(at, radius+1, 4, paint.Ink.Fade(0.7*f.opacity))
	layer.Circle(at, radius, 2, c.Fade(0.4))
	layer.Arc(at, radius-2, radius, -90, 360*paint.Clamp01(1-left), c, c)
	for degrees := 45.0; degrees < 360; degrees += 90 {
		out := geom.Dir(degrees)
		layer.Line(at.Add(out.Scale(radius)), at.Add(out.Scale(radius+5)), 2, c, c)
	}
}

func (b badge) color() paint.Color {
	switch b.fate {
	case hit, killed, notices, ringsAlarm:
		return threatColor
	case spared:
		return paint.Green
	case frozen:
		return paint.Chill
	}
	return gainColor
}

// caption returns what is written beside the icon, given the time of the frame in ticks.
func (b badge) caption(now float64) string {
	switch b.fate {
	case hit, killed:
		return fmt.Sprintf(words.HitIn, max((float64(b.tick)-now)*entities.TickSeconds, 0.1))
	case hurt:
		return fmt.Sprintf(words.Loses, math.Ceil(b.damage))
	}
	return ""
}

// sides returns the sides of its body on which the badge may lie, the best first. The player's
// keeps off the side from which the hit comes, and off the meter below.
func (b badge) sides() []image.Point {
	const steep = 0.5
	switch {
	case b.id != entities.PlayerID:
		return []image.Point{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}
	case b.push.Y < steep:
		return []image.Point{{0, -1}}
	case b.push.X < 0:
		return []image.Point{{-1, 0}}
	}
	return []image.Point{{1, 0}}
}

// drawBadges writes the badges by their bodies, and adds the room that they take to taken.
// One that would cover another, a name or the mage on every side is left out.
func (f *future) drawBadges(o *overlay, s *scene.Scene, names, taken []image.Rectangle) []image.Rectangle {
	placed := append([]image.Rectangle{playerArea(s)}, names...)
	for _, b := range f.badges {
		caption := b.caption(f.now())
		size := image.Pt(badgeHeight, badgeHeight)
		if caption != "" {
			size.X += textWidth(caption) + 3
		}
		half := 6 + 26*b.radius // level pixels
		body := squareAt(s.OnScreen(scene.Up(scene.Px(b.at), 4)), half*s.Camera.Zoom())
		for _, side := range b.sides() {
			area := beside(body, size.Mul(o.scale), side, 2*o.scale)
			if b.id != entities.PlayerID && slices.ContainsFunc(placed, area.Overlaps) {
				continue
			}
			placed = append(placed, area)
			o.origin = area.Min
			o.card(image.Rectangle{Max: size}, paint.Ink.Fade(0.85), b.color())
			o.icon(paint.Animation("foresight/"+fateIcons[b.fate]).At(0), image.Pt(6, 6), 1)
			o.write(caption, image.Pt(badgeHeight, 1), b.color().Mix(paint.White, 0.5), text.Style{})
			break
		}
	}
	return append(taken, placed[1+len(names):]...)
}
