package assets

import (
	"image"
	"maps"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/assets/internal/art"
	"github.com/rimefall/rimefall/assets/internal/pixel"
)

// Atlas is every sprite in one image, with animations found by name.
//
// Characters are named KIND/LAYER/STATE and face right.
//
//	KIND   mage grunt stomper hound gunner ram tinker watcher furnace,
//	       and furnace2, furnace3 for the boss's later phases
//	LAYER  legs body weapon, drawn in that order
//	STATE  idle walk windup attack hurt death, and dash for the mage and those that rush
//
// Legs and body have their pivot on the floor between the feet. The weapon is drawn with its pivot
// on each of the body frame's Mounts, turned towards the aim by at most its Swivel; one that
// points up looks best behind the body. Layers may play different states: legs that walk under a
// body that winds up. In death the body holds the whole character and ends as a wreck, and the other
// layers are empty. Each kind also has:
//
//	KIND/shadow        under the feet
//	KIND/frost/1 to 3  chill by the stack, with its pivot on the body frame's Head
//	KIND/ice           the block round a frozen character, with its pivot between the feet
//	KIND/captive       the character in that block, without it
//
// The other names, with their pivot in the middle unless it says otherwise:
//
//	shot/     frost shard lance bell hostile/bolt hostile/bullet hostile/orb; they fly right
//	mark/     stun stagger notice search home flee heal alarm ally grudge elite, with the pivot on a Head; spawn;
//	          disarmed, which goes over a cog's sign
//	fx/       muzzle/frost muzzle/fire (they point right from the pivot), spark/frost spark/fire
//	          smoke dust explosion frostburst shatter slam snowflake ember gear shadow glow pixel;
//	          variants: scrap ice
//	decal/    variants: frost scorch crack oil trail
//	door/     LOOK/h and LOOK/v for auto, key and sealed, from shut to open. An h door is part of
//	          a wall that runs left to right. The pivot is the middle of the tile.
//	          lock hangs on a key door, and kin on one that opens only for an enemy.
//	object/   exit/closed exit/open vent/idle vent/warning vent/erupting hatch (shut to open) slick;
//	          standing on the pivot: heart key barrel/fire barrel/frost alarm/idle alarm/ringing.
//	          The slick's frame number is the sum of the sides where the ice goes on:
//	          1 up, 2 right, 4 down, 8 left; add 16, 32 or 48 for other scratches.
//	          slick/nook is the rim at an inner corner: top left, top right, bottom left, bottom right.
//	ui/       logo appicon heart/full heart/half heart/empty key exit star crown crosshair pointer (pivot at the tip);
//	          to cut in nine, a third each way: panel card card/focus button button/focus bossbar
//	ability/  bolt nova bell dash insight rewire wear, 16 px
//	behavior/ chase search return_to_aggro patrol idle flee heal attack, 11 px
//	cog/      the sign of each cog, by its icon, and unknown for the rest; 15 px
//	wheel/    common rare socket, 26 px, on which a sign goes; small small/rare; floor/small floor/large
//	badge/    tempered armour
//	foresight/ hit death hurt burst safe freeze stun notice lure alarm
//	upgrade/  one for each upgrade's id, 24 px
type Atlas struct {
	// Image is premultiplied, and has at least one clear pixel round every frame.
	Image      *image.RGBA
	animations map[string]*Animation
}

// Animation is a run of frames, or a set of variants to choose from when FrameTime is 0.
type Animation struct {
	Frames    []Frame
	FrameTime float64 // seconds
	Loop      bool
	Swivel    float64 // for a weapon: how far it may turn up or down from level, in radians
}

// Frame is one picture of the atlas. Its attachment points are in pixels from the pivot.
type Frame struct {
	Rect  image.Rectangle // in Atlas.Image; never empty, though it may be all clear
	Pivot image.Point     // from Rect.Min to the point that goes on the thing's position

	Mounts []image.Point // on a body: where weapons are held
	Head   image.Point   // on a body: the top of the head
	Light  image.Point   // on a body: where its fire glows
	Muzzle image.Point   // on a weapon: where shots leave
}

// Sprites returns the atlas, which the first call bakes. It is shared: do not change it.
func Sprites() *Atlas { return sprites() }

var sprites = sync.OnceValue(bakeSprites)

// Animation returns the named animation, or nil if there is none.
func (a *Atlas) Animation(name string) *Animation { return a.animations[name] }

// Names lists the animations in alphabetical order.
func (a *Atlas) Names() []string { return slices.Sorted(maps.Keys(a.animations)) }

// Duration returns the seconds that one pass takes.
func (a *Animation) Duration() float64 { return a.FrameTime * float64(len(a.Frames)) }

// Index returns which frame shows after some seconds. Without Loop, the last frame stays.
func (a *Animation) Index(seconds float64) int {
	if a.FrameTime == 0 {
		return 0
	}
	i := max(int(seconds/a.FrameTime), 0)
	if a.Loop {
		return i % len(a.Frames)
	}
	return min(i, len(a.Frames)-1)
}

// At returns the frame that shows after some seconds.
func (a *Animation) At(seconds float64) *Frame { return &a.Frames[a.Index(seconds)] }

func bakeSprites() *Atlas {
	drawn := art.All()
	var pictures []pixel.Picture
	for _, a := range drawn {
		for _, f := range a.Frames {
			pictures = append(pictures, f.Picture)
		}
	}
	sheet, places := pixel.Pack(pictures)

	atlas := &Atlas{Image: sheet, animations: make(map[string]*Animation, len(drawn))}
	for _, a := range drawn {
		frames := make([]Frame, len(a.Frames))
		for i, f := range a.Frames {
			frames[i] = Frame{
				Rect: places[i].Rect, Pivot: places[i].Pivot,
				Mounts: f.Mounts, Head: f.Head, Light: f.Light, Muzzle: f.Muzzle,
			}
		}
		places = places[len(frames):]
		atlas.animations[a.Name] = &Animation{Frames: frames, FrameTime: a.FrameTime, Loop: a.Loop, Swivel: a.Swivel}
	}
	return atlas
}
