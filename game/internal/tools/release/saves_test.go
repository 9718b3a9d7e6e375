//go:build !js

package main

import (
	cdppage "github.com/chromedp/cdproto/page"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// What the game has stored, as expressions.
const (
	storedProgress = `JSON.parse(localStorage["rimefall/progress.json"] ?? "{}")`
	storedSettings = `JSON.parse(localStorage["rimefall/settings.json"] ?? "{}")`
)

const tabWidth, tabHeight = 560, 320

func (v *visitor) newTab() *visitor {
	tab := *v
	tab.Browser = v.NewTab(tabWidth, tabHeight)
	tab.inject(probeScript)
	return &tab
}

func (v *visitor) click(at geom.Vec) {
	v.t.Helper()
	v.mouse(mousePressed, at.X, at.Y, true)
	v.frames(1)
	v.mouse(input.DispatchMouseEventTypeMouseReleased, at.X, at.Y, false)
	v.frames(2)
}

func (v *visitor) pressEach(codes ...string) {
	v.t.Helper()
	for _, code := range codes {
		v.press(code)
	}
}

func TestTwoTabsKeepEachOthersProgress(t *testing.T) {
	horde := newVisitor(t, tabWidth, tabHeight)
	horde.allowNoErrors()
	horde.start("?seed=1") // it reads the storage while that is empty

	story := horde.newTab()
	story.start("")
	story.confirmUntilPlaying()
	story.Until(storedProgress + ".campaign")
	story.Visit("about:blank")

	send(horde, cdppage.BringToFront, cdp.Empty{})
	horde.frames(5)
	horde.click(titleButton(savedAt("cold-gate"), words.Horde)) // its title now has Continue too
	horde.Until(`probe.title == "The Last Stand"`)
	for turn := 0; horde.Eval(storedProgress+".horde.score") == "0"; turn++ {
		if turn == 500 {
			t.Fatal("no record was stored during the fight")
		}
		// It fires all round. The nova finishes whoever comes close, and Enter tries again after a death.
		aim := geom.V(tabWidth/2, tabHeight/2).Add(geom.Dir(float64(15 * turn)).Scale(100))
		horde.mouse(mouseMoved, aim.X, aim.Y, true)
		if turn%10 == 0 {
			horde.mouse(mousePressed, aim.X, aim.Y, true)
			horde.pressEach("KeyE", "Enter")
		}
		if turn%10 == 9 {
			horde.mouse(input.DispatchMouseEventTypeMouseReleased, aim.X, aim.Y, false)
		}
		horde.frames(3)
	}
	horde.want(storedProgress+".campaign?.level", "cold-gate")

	horde.press("Escape")
	record := horde.Eval(storedProgress + ".horde.score")
	horde.Visit("about:blank")
	send(story, cdppage.BringToFront, cdp.Empty{})
	story.start("")
	story.confirmUntilPlaying()
	story.want("probe.title", "The Cold Gate")
	story.want(storedProgress+".horde.score", record)
}

func TestASettingAndAKeySurviveAReloadWithTheirMenuOpen(t *testing.T) {
	v := newVisitor(t, tabWidth, tabHeight)
	v.allowNoErrors()
	for range 2 { // the second time goes on from the first
		v.start("")
		v.click(titleButton(campaign.NewProgress(), words.Settings))
		v.press("ArrowLeft") // less volume
	}
	v.want(storedSettings+".volume", "60")

	v.pressEach("ArrowUp", "ArrowUp", "Enter") // Controls
	v.pressEach("Enter", "KeyI")               // for moving up
	v.start("?level=cold-gate")
	v.want(storedSettings+".controls.up[0]", "I")
	v.want(storedSettings+".volume", "60")
}

func savedAt(level string) campaign.Progress {
	progress := campaign.NewProgress()
	progress.NewGame(&campaign.Playthrough{Level: level})
	return progress
}

// titleButton returns where an item is on the title, in a browser with some progress.
func titleButton(progress campaign.Progress, label string) geom.Vec {
	screen := ui.Fit(tabWidth, tabHeight, 1)
	studio := staging.NewStudio(screen)
	stored := func() campaign.Progress { return progress }
	studio.Open(screens.NewTitle(screens.NewCatalog(mod.BuiltIn(), studio.Order), stored, screens.TitleActions{Mods: func() {}}))
	menu := studio.Menu()
	return screen.Area(menu.Items[slices.Index(uitest.Labels(menu), label)].Box).Centre()
}

func TestADoubleClickOnNewGameLeavesTheCampaignAlone(t *testing.T) {
	v := newVisitor(t, tabWidth, tabHeight)
	v.allowNoErrors()
	v.inject(`localStorage["rimefall/progress.json"] ??= '{"version": 1, "campaign": {"level": "glass-lake"}}'`)
	v.start("")
	at := titleButton(savedAt("glass-lake"), words.NewGame)
	v.click(at)
	v.click(at)
	v.frames(10)
	v.press("Enter") // the difficulty that has the focus, which is not the one under the mouse
	v.want(storedProgress+".campaign.level", "glass-lake")
	v.pressEach("ArrowRight", "Enter") // the answer to the question
	v.Until(storedProgress + `.campaign.level == "cold-gate"`)
	v.want(storedProgress+".campaign.difficulty", "normal")
}

func TestAnUnknownLevelInTheAddressNamesTheLevelsAndNoCommand(t *testing.T) {
	v := newVisitor(t, tabWidth, tabHeight)
	v.start("?level=nope")
	told := v.Eval("probe.log")
	if !strings.Contains(told, `"nope"`) || !strings.Contains(told, "cold-gate") || strings.Contains(told, "rimefall levels") {
		t.Errorf("the player is told %q", told)
	}
	v.confirmUntilPlaying()
}
