//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestTheWholeSiteIsAtMostSixAndAHalfMegabytesGzipped(t *testing.T) {
	var packed bytes.Buffer
	for name, file := range site(t) {
		if name == gameFile { // it is sent as it is
			packed.Write(file.Data)
			continue
		}
		w := gzip.NewWriter(&packed)
		if _, err := w.Write(file.Data); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
	}
	t.Logf("%d bytes", packed.Len())
	if packed.Len() > 6_500_000 {
		t.Errorf("the site is %d bytes gzipped", packed.Len())
	}
}

func TestTheBrowserGetsNoCommandLineAndNoServer(t *testing.T) {
	linked, err := Project{Root: "../../../.."}.goTool(browser, "list", "-deps", ".")
	if err != nil {
		t.Fatal(err)
	}
	for _, heavy := range []string{"net/http", "alecthomas/kong", "coder/websocket", "fsnotify", "internal/tools"} {
		if strings.Contains(linked, heavy) {
			t.Errorf("the browser's build links %s", heavy)
		}
	}
}

func TestPlayByKeyboardThenReloadAndContinue(t *testing.T) {
	v := newVisitor(t, 640, 360)
	v.allowNoErrors()
	v.start("")
	v.want("probe.contexts", "0") // a browser would refuse sound yet, and complain
	v.confirmUntilPlaying()
	v.Until("probe.loudest > 0.01")
	v.walksEastByKey("window")

	for _, code := range []string{"Tab", "Space", "ArrowDown"} {
		v.press(code)
		v.Until("probe.kept." + code)
	}
	v.Do(chromedp.MouseClickXY(400, 180, chromedp.ButtonRight))
	v.Until("probe.kept.menu")

	// A new game would draw another seed.
	const journey = `localStorage["rimefall/progress.json"].match(/"seed": *\d+/)[0] + probe.title`
	before := v.Eval(journey)
	v.start("")
	v.confirmUntilPlaying()
	v.want(journey, before)
}

func TestPlayByTouchWithStorageBlocked(t *testing.T) {
	v := newVisitor(t, 640, 320)
	v.Do(chromedp.EmulateViewport(640, 320, chromedp.EmulateScale(1.25), chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.inject(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }})`)
	v.allowNoErrors()
	v.start("?level=cold-gate")
	v.Until("probe.title")
	v.want(`(({width, height}) => [width, height])(document.querySelector("canvas"))`, "800,400")

	v.walksEast("window", func() {
		v.touch(input.DispatchTouchEventTypeTouchStart, 100, 220)
		v.touch(input.DispatchTouchEventTypeTouchMove, 160, 220)
	})
	v.touch(input.DispatchTouchEventTypeTouchEnd)
	v.want("probe.lastShot", "-1")
	v.touch(input.DispatchTouchEventTypeTouchStart, 440, 140)
	v.touch(input.DispatchTouchEventTypeTouchMove, 500, 140)
	v.Until("probe.lastShot > 0")
	v.touch(input.DispatchTouchEventTypeTouchEnd)
	v.Until("probe.loudest > 0.01")
}

func TestTheLabAndItsDebuggerInAnotherPagesFrame(t *testing.T) {
	v := newVisitor(t, 900, 520)
	v.host.HandleFunc("/blog", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
			<iframe src="%s?level=lab" width="900" height="510" style="border: 0"></iframe>`, subPath)
	})
	v.allowNoErrors()
	v.Visit(strings.TrimSuffix(v.url, subPath) + "/blog")
	v.Until(`/Lab/.test(frames[0].probe?.title)`)

	const link, pane = `frames[0].document.querySelector("#debugger-link")`, `frames[0][0]?.document`
	clickLink := func() {
		x, _ := strconv.ParseFloat(v.Eval(link+".getBoundingClientRect().x"), 64)
		y, _ := strconv.ParseFloat(v.Eval(link+".getBoundingClientRect().y"), 64)
		v.Do(chromedp.MouseClickXY(x+10, y+10))
	}
	clickLink()
	v.Until(`/grunt/i.test(` + pane + `.querySelector("#roster")?.textContent)`)
	v.Until(`frames[0].document.querySelector("canvas").width === 450`)
	v.walksEastByKey("frames[0]") // the game has the keys, also beside the debugger
	clickLink()
	v.Until(`!` + pane + ` && frames[0].document.querySelector("canvas").width === 900`)
}

func TestThePageShowsProgressAndSaysWhatWentWrong(t *testing.T) {
	v := newVisitor(t, 640, 360)
	game, answers, hangUp := site(t)[gameFile].Data, make(chan int, 1), make(chan struct{})
	defer close(hangUp)
	v.host.HandleFunc(subPath+gameFile, func(w http.ResponseWriter, _ *http.Request) {
		status := <-answers
		if w.WriteHeader(status); status == http.StatusOK {
			_, _ = w.Write(game[:len(game)*505/1000])
			_ = http.NewResponseController(w).Flush()
			<-hangUp
		}
	})
	const shown = `document.body.innerText.includes(%q)`

	answers <- http.StatusNotFound
	v.Visit(v.url)
	v.Until(fmt.Sprintf(shown, "answered 404"))

	answers <- http.StatusOK
	v.Visit(v.url)
	v.Until(`document.querySelector("[role=progressbar]").ariaValueNow === "50"`)
	v.want(fmt.Sprintf(shown, fmt.Sprintf(" of %.1f MB", float64(len(game))/1e6)), "true")
	hangUp <- struct{}{}
	v.Until(fmt.Sprintf(shown, "The game didn't load."))

	v.inject(`HTMLCanvasElement.prototype.getContext = () => null`)
	v.Visit(v.url)
	v.Until(fmt.Sprintf(shown, "It needs WebGL 2."))
}
