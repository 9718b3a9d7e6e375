//go:build !js

package btdebug

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
)

func serve(t *testing.T, d *Debugger) *Server {
	t.Helper()
	s, err := Listen(d)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func connect(t *testing.T, s *Server) *websocket.Conn {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), s.URL()+socketPath, nil)
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(maxReply)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func say(t *testing.T, conn *websocket.Conn, message string) (string, error) {
	_ = conn.Write(t.Context(), websocket.MessageText, []byte(message)) // reading tells why it was closed
	_, reply, err := conn.Read(t.Context())
	return string(reply), err
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that " + what)
		}
	}
}

func TestItListensOnLoopbackWithAFreshToken(t *testing.T) {
	a, b := serve(t, New()), serve(t, New())
	if !a.address.IP.IsLoopback() || a.token == b.token || len(a.token) != 26 {
		t.Errorf("it listens on %v, with the tokens %s and %s", a.address, a.token, b.token)
	}
}

// Every request goes to the test's own server. Only its headers name other hosts.
func TestGuards(t *testing.T) {
	d := New()
	s := serve(t, d)
	own, token := "127.0.0.1:"+s.port(), "/"+s.token
	for name, c := range map[string]struct {
		path, host, origin string
		want               int
	}{
		"the page":                     {path: token + "/", want: http.StatusOK},
		"as localhost":                 {path: token + "/main.js", host: "localhost:" + s.port(), want: http.StatusOK},
		"without the last slash":       {path: token, want: http.StatusFound},
		"its own page's socket":        {path: token + "/socket", origin: "http://" + own, want: http.StatusSwitchingProtocols},
		"the record":                   {path: token + "/record", want: http.StatusOK},
		"no token for the record":      {path: "/record", want: http.StatusForbidden},
		"no token":                     {path: "/", want: http.StatusForbidden},
		"no token for a file":          {path: "/main.js", want: http.StatusForbidden},
		"no token for the socket":      {path: "/socket", want: http.StatusForbidden},
		"a token cut short":            {path: token[:20] + "/", want: http.StatusForbidden},
		"a token too long":             {path: token + "A/socket", want: http.StatusForbidden},
		"another host":                 {path: token + "/", host: "site.example:" + s.port(), want: http.StatusForbidden},
		"another host's socket":        {path: token + "/socket", host: "site.example", origin: "http://site.example", want: http.StatusForbidden},
		"another origin":               {path: token + "/main.js", origin: "http://site.example", want: http.StatusForbidden},
		"another port's origin":        {path: token + "/socket", origin: "http://127.0.0.1:1", want: http.StatusForbidden},
		"a sandboxed origin":           {path: token + "/socket", origin: "null", want: http.StatusForbidden},
		"a file that isn't the page's": {path: token + "/server.go", want: http.StatusNotFound},
		"a file above the page's":      {path: token + "/%2e%2e/doc.go", want: http.StatusNotFound},
	} {
		t.Run(name, func(t *testing.T) {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+own+c.path, nil)
			if err != nil {
				t.Fatal(err)
			}
			request.Host = c.host
			if c.origin != "" {
				request.Header.Set("Origin", c.origin)
			}
			if strings.HasSuffix(c.path, socketPath) {
				for key, value := range map[string]string{
					"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
				} {
					request.Header.Set(key, value)
				}
			}
			response, err := direct.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			if response.StatusCode != c.want {
				t.Fatalf("got %s, want %d", response.Status, c.want)
			}
			if c.want == http.StatusOK && (response.Header.Get("Content-Security-Policy") != policy || response.Header.Get("Referrer-Policy") != "no-referrer") {
				t.Errorf("the headers are %v", response.Header)
			}
			if c.want == http.StatusForbidden {
				if body, _ := io.ReadAll(response.Body); strings.Contains(string(body), s.token) {
					t.Errorf("the refusal gives the token away: %s", body)
				}
			}
		})
	}
}

func TestAnOversizedMessageEndsThatPageOnly(t *testing.T) {
	s := serve(t, New())
	other := connect(t, s)
	if reply, err := say(t, connect(t, s), strings.Repeat(" ", MaxRequest+1)); err == nil {
		t.Errorf("it was answered with %s", reply)
	}
	if _, err := say(t, other, `{"do":"frame"}`); err != nil {
		t.Error(err)
	}
}

func TestOnlyAFewPagesGetASession(t *testing.T) {
	s := serve(t, New())
	for i := range maxPages + 1 {
		_, err := say(t, connect(t, s), `{"do":"frame"}`)
		if refused := websocket.CloseStatus(err) == websocket.StatusTryAgainLater; refused != (i == maxPages) {
			t.Fatalf("page %d: %v", i+1, err)
		}
	}
}

type counted struct {
	local
	answered *atomic.Int64
}

func (c counted) answer(ctx context.Context, message []byte) ([]byte, error) {
	defer c.answered.Add(1)
	return c.local.answer(ctx, message)
}

func TestAPageThatNeverReadsDoesNotHoldUpTheProgram(t *testing.T) {
	g := newHouse(t, 1)
	g.session.Close()
	var answered atomic.Int64
	s, err := start(Page(), func(context.Context) (answerer, error) { return counted{local{g.debugger.Connect()}, &answered}, nil })
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	conn := connect(t, s)
	g.play(300)
	const asked = 1000 // their replies are far more than a socket's buffers hold
	for range asked {
		if err := conn.Write(t.Context(), websocket.MessageText, []byte(`{"do":"track","run":1,"agent":1,"until":300}`)); err != nil {
			t.Fatal(err)
		}
	}
	eventually(t, "the replies backed up", func() bool {
		before := answered.Load()
		time.Sleep(200 * time.Millisecond)
		return before > 0 && answered.Load() == before
	})
	if answered.Load() == asked {
		t.Error("the server went on making replies that nobody reads")
	}
	if g.play(3000); g.debugger.record.span().Last != 3300 {
		t.Errorf("the program got to tick %d", g.debugger.record.span().Last)
	}
}

// slowWriter is an answerer whose work goes on for a while after its page is dropped.
type slowWriter struct {
	began chan struct{}
	done  atomic.Bool
}

func (w *slowWriter) answer(ctx context.Context, _ []byte) ([]byte, error) {
	close(w.began)
	<-ctx.Done()
	time.Sleep(50 * time.Millisecond)
	w.done.Store(true)
	return nil, ctx.Err()
}

func (*slowWriter) Close() {}

func TestClosingWaitsForARequestThatIsUnderWay(t *testing.T) {
	writer := &slowWriter{began: make(chan struct{})}
	s, err := start(Page(), func(context.Context) (answerer, error) { return writer, nil })
	if err != nil {
		t.Fatal(err)
	}
	if err := connect(t, s).Write(t.Context(), websocket.MessageText, []byte("{}")); err != nil {
		t.Fatal(err)
	}
	<-writer.began
	if err := s.Close(); err != nil || !writer.done.Load() {
		t.Errorf("Close gave %v, and the request had ended: %v", err, writer.done.Load())
	}
}

func TestAPageThatVanishesLeavesTheProgramRunning(t *testing.T) {
	g := newHouse(t, 1)
	g.session.Close()
	s := serve(t, g.debugger)
	relay, err := Relay(t.Context(), s.URL(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer relay.Close()
	for _, by := range []*Server{s, relay} {
		eventually(t, "the last page left", func() bool { return !g.debugger.HasPage() })
		conn := connect(t, by)
		if reply, err := say(t, conn, `{"do":"pause","run":1}`); err != nil || !g.debugger.Paused() {
			t.Fatalf("the program isn't paused: %s %v", reply, err)
		}
		_ = conn.CloseNow()
		eventually(t, "the program went on", func() bool { return !g.debugger.Paused() })
	}
}

func TestAnAddressMustBeAProgramOnThisComputer(t *testing.T) {
	for address, want := range map[string]string{
		"http://site.example:80/TOKEN/":           "on this computer",
		"http://127.0.0.1.site.example:80/TOKEN/": "on this computer",
		"https://127.0.0.1:80/TOKEN/":             "on this computer",
		"127.0.0.1:80":                            "lacks the token",
	} {
		if _, err := socketURL(address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", address, err, want)
		}
	}
	if got, err := socketURL("LocalHost:80/TOKEN/index.html"); err != nil || *got != (url.URL{Scheme: "ws", Host: "127.0.0.1:80", Path: "/TOKEN/socket"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestRelaySaysWhyItGetsNoProgram(t *testing.T) {
	s := serve(t, New())
	redirect := httptest.NewServer(http.RedirectHandler(s.URL()+socketPath, http.StatusFound))
	defer redirect.Close()
	for address, want := range map[string]string{
		strings.Replace(s.URL(), s.token, "OLD", 1): "refuses that token",
		redirect.URL + "/TOKEN/":                    "no program answers",
	} {
		if _, err := Relay(t.Context(), address, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", address, err, want)
		}
	}
}
