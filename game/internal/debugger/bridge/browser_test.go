//go:build !js

package bridge

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/debugger/browsertest"
)

const gamePage = `<!doctype html><script src="wasm_exec.js"></script><script>
const go = new Go();
WebAssembly.instantiateStreaming(fetch("game.wasm"), go.importObject).then((built) => go.run(built.instance));
</script>`

const sitePage = `<!doctype html><iframe id="game" src="game"></iframe><iframe id="page" src="debugger/" width="1100" height="600"></iframe>
<script>onmessage = (event) => { if (event.data.answers) window.answers = event.data.answers }</script>`

// strangerPage greets the game as the debugger's page does, and tells the site what came back.
const strangerPage = `<!doctype html><script>
const {port1, port2} = new MessageChannel(), answers = [];
port1.onmessage = (event) => answers.push(event.data);
parent[0].postMessage("rimefall-debugger", "*", [port2]);
setTimeout(() => parent.postMessage({answers}, "*"), 1000);
</script>`

// site serves a small game and the debugger's page as plain files, as any web host would.
func site(t *testing.T) *httptest.Server {
	t.Helper()
	wasm := filepath.Join(t.TempDir(), "game.wasm")
	build := exec.Command("go", "build", "-o", wasm, "./testdata/game")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	files := http.NewServeMux()
	for route, file := range map[string]string{"/game.wasm": wasm, "/wasm_exec.js": filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js")} {
		files.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) })
	}
	for route, page := range map[string]string{
		"/game":     gamePage,
		"/stranger": strangerPage,
		"/{$}":      sitePage,
	} {
		files.HandleFunc(route, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) })
	}
	files.Handle("/debugger/", http.StripPrefix("/debugger", http.FileServerFS(debugger.Page())))
	server := httptest.NewServer(files)
	t.Cleanup(server.Close)
	return server
}

func TestBrowserDebugsAGameInAnotherFrameWithNoServer(t *testing.T) {
	b, site := browsertest.Open(t, 1600, 900), site(t)
	b.Visit(site.URL)
	element := func(selector string) string { return fmt.Sprintf("page.contentDocument.querySelector(%q)", selector) }
	pause := func() {
		t.Helper()
		b.Until(element("#mode.live") + " && " + element("#play:enabled"))
		b.Eval(element("#play") + ".click()")
		b.Until("game.contentWindow.holds()")
	}
	b.Until(element("#s0 .status") + `?.textContent.startsWith("Cooldown")`)
	pause()

	// The page finds a game that was reloaded, and starts over on its run, although that too is its first.
	b.Eval(element("#tick-back") + ".click()")
	b.Until(element("#live"))
	b.Eval(`new Promise((done) => (game.onload = done, game.contentWindow.location.reload()))`)
	pause()

	// The same files under another port are another origin, which gets no answer.
	stranger := httptest.NewServer(site.Config.Handler)
	defer stranger.Close()
	b.Eval(fmt.Sprintf(`document.body.append(Object.assign(document.createElement("iframe"), {src: %q}))`, stranger.URL+"/stranger"))
	b.Until(`window.answers`)
	if got := b.Eval("answers"); got != "" {
		t.Errorf("the game sent %q to another origin", got)
	}

	b.Eval("page.remove()")
	b.Until("!game.contentWindow.holds()")
}
